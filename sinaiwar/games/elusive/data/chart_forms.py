"""What the rules expect of each chart."""

from collections.abc import Iterable

from sinaiwar.content.chart_forms import (
    ANY_COUNT,
    ANY_NUMBER,
    Form,
    Kind,
    Scale,
    amount,
    at_least,
    like,
    modifier,
    one_of,
    prose,
    rolls,
    yes_or_no,
)
from sinaiwar.content.charts import Chart

DIE, TWO_DICE = range(1, 11), range(2, 21)
EVENTS = (
    "IAF fault", "EAF fault", "Fratricide", "Ambush", "EAF confusion", "None", "IAF confusion",
    "Observer", "Radar fault", "Dust", "Cloud",
)  # fmt: skip


def _degrees(text: str) -> str:
    if int(modifier(text)) % 30:
        raise ValueError("a multiple of 30 degrees")
    return modifier(text).lstrip("+")


def _banded(usual: Kind, bands: range = ANY_NUMBER, **kinds: Kind) -> Form:
    return Form(usual, kinds, bands, "free")


_COUNT, _HITS = at_least(0), like("-|[DCK]+", "letters from D, C and K, or -")
_BY_ATTACK = Scale(
    "an attack value such as 0.5 or 12", amount, lambda value: f"{float(value):g}", ("pgm", "arm")
)
_FORMS = {
    "aaa": Form(one_of("-", otherwise=_COUNT)),
    "aaa-points": Form(_COUNT, {"cost": at_least(1)}),
    "acquisition": _banded(one_of("-", "Partial", "Full")),
    "allocation": _banded(like("C?[1-4]", "an aircraft such as 2 or C3"), DIE),
    "bombing": Form(_COUNT, rows="exact", scale=_BY_ATTACK),
    "chits": Form(like("([0-9] )*[1-9]( [0-9])*", "chits such as '0 1 2', not all 0")),
    "damage": _banded(like(r"[-SHT]\*?", "one of -, S, H and T, with or without *"), TWO_DICE),
    "detection": Form(_COUNT),
    "early-warning": _banded(
        prose,
        seen=one_of("-", "Deck", "Low", "Medium", "High"),
        airborne=one_of("none", "one", "half", "all"),
        told=one_of("nothing", "edge", "ingress", "timing"),
    ),
    "engagement": Form(_COUNT),
    "events": _banded(prose, TWO_DICE, event=one_of(*EVENTS)),
    "flak-damage": _banded(_HITS),
    "flak-modifiers": Form(modifier),
    "maneuver": _banded(_COUNT),
    "modifiers": Form(modifier, {"to": prose}),
    "morale": _banded(like("-|[JDA]+", "letters from J, D and A, or -"), aggression=modifier),
    "quality": _banded(modifier, TWO_DICE),
    "rolls": Form(rolls, {"dice": at_least(1)}),
    "sam-damage": _banded(_HITS, DIE),
    "sam-defense": _banded(one_of("-", "Avoid", "Miss")),
    "scatter": _banded(yes_or_no, DIE, turn=_degrees),
    "shots": _banded(_HITS),
    "track": _banded(like(r"-|[HSD]+|\([HSD]+\)", "suits such as HS or (D), or -"), TWO_DICE),
    "turns": _banded(_degrees, ANY_COUNT),
    "victory": Form(_COUNT),
    "victory-levels": _banded(prose, winner=one_of("israeli", "arab", "draw")),
}


def fit_chart(chart: Chart, shipped: Chart, aircraft: Iterable[str]) -> None:
    forms = _FORMS | {"type-rolls": _banded(one_of(*aircraft), DIE)}
    forms[shipped.table.chart].fit(chart, shipped)
    for index, column in enumerate(chart.table.columns * (shipped.table.chart == "bombing")):
        # The rules take a label that begins with a figure for an attack value.
        if column.id in _BY_ATTACK.named and not column.label[:1].isalpha():
            raise chart.document.error("this column's label must be a name", "columns", index)
