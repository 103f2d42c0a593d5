"""What the rules expect of each chart."""

import re
from fractions import Fraction

from sinaiwar.content.chart_forms import (
    ANY_COUNT,
    ANY_NUMBER,
    Form,
    Scale,
    at_least,
    banded,
    like,
    modifier,
    odds,
    one_of,
    prose,
    rolls,
)
from sinaiwar.content.charts import ENDLESS, Chart
from sinaiwar.content.names import proper_name
from sinaiwar.games.crisis.data.roster import Roster

RESULT = re.compile(r"ROUT|BKTH|BLAR|BLDR|EX2?|[AD][0-9]?R[0-9]?|[AD][0-9]")
ODDS = re.compile(r"([0-9]{1,2}) ?[:-] ?([0-9]{1,2})")
POOLS = {"T": "tank", "Ti": "ti67", "I": "infantry", "AT": "antitank", "Art": "artillery"}
_BRIDGES = ("PMP", "TPP", "LPP", "Uniflote")


def _share(text: str) -> str:
    try:
        share = Fraction(text.strip())
    except (ValueError, ZeroDivisionError):
        share = Fraction(-1)
    if not 0 <= share <= 1:
        raise ValueError("a fraction such as 2/3")
    return str(share)


def _codes(text: str) -> str:
    known = {code.lower(): code for code in (*POOLS, "SAM", "-")}
    words = text.replace(",", " ").lower().split()
    if not all(word in known for word in words):
        raise ValueError(f"codes from {', '.join(known.values())}")
    return " ".join(known[word] for word in words) or "-"


def _odds(text: str) -> Fraction | None:
    ratio = odds(text)
    return ratio if ratio and max(ratio.as_integer_ratio()) < 100 else None


_COUNT = at_least(0)
_AIR_RESULT = one_of("-", "X", "D", "A", "DA", "+1", "+2")
_BY_COUNT, _BY_STRENGTH = banded(ANY_COUNT), banded(range(1, ENDLESS))
_BY_ODDS = Scale("odds such as 3:1", _odds, lambda ratio: f"{ratio.numerator}:{ratio.denominator}")
_CEASEFIRE = Form(_COUNT, bands=ANY_COUNT, rows="free", scale=_BY_COUNT)
_FORMS = {
    "air-combat": Form(_AIR_RESULT, bands=ANY_NUMBER, rows="free", scale=banded(ANY_NUMBER)),
    "air-defence": Form(at_least(1), rows="exact"),
    "airlifts": Form(prose, rows="free"),
    "antitank": Form(_COUNT, bands=ANY_NUMBER, rows="free", scale=_BY_STRENGTH),
    "bridges": Form(like(r"[0-9]+(,? [0-9]+)*", "costs such as '3 6 9'")),
    "calendar": Form(
        _codes,
        {"release": _COUNT, "golan": modifier, "ussr": one_of("-", otherwise=rolls)},
        range(6, ENDLESS),
        "free",
    ),
    "ceasefire-us": _CEASEFIRE,
    "ceasefire-ussr": _CEASEFIRE,
    "combat": Form(
        like(RESULT, "a result such as D1R2 or EX"), bands=ANY_NUMBER, rows="free", scale=_BY_ODDS
    ),
    "golan": Form(_share, bands=ANY_NUMBER, rows="free"),
    "modifiers": Form(modifier, {"to": prose}),
    "radar": Form(
        like(r"(-|[Ii][Ss]?|[Ss])\*?", "a result such as IS, s or -*", keep_case=True),
        bands=ANY_NUMBER,
        rows="free",
        scale=_BY_COUNT,
    ),
    "rolls": Form(rolls, {"dice": at_least(1)}),
    "sam": Form(_AIR_RESULT, bands=ANY_NUMBER, rows="free", scale=_BY_COUNT),
    "sam-shifts": Form(_COUNT, bands=ANY_COUNT, rows="free"),
    "scatter": Form(_COUNT, bands=ANY_NUMBER, rows="free"),
    "snafu": Form(
        like(r"-|[0-9]/[0-9]( [CRS])*", "a result such as '1/2 C', or -"),
        bands=ANY_NUMBER,
        rows="free",
    ),
    "strike": Form(like(r"-?[0-9](/-?[0-9])?", "a roll, or two such as 3/1"), scale=_BY_STRENGTH),
    "terrain": Form(one_of("P", otherwise=_COUNT), {"combat": _COUNT}),
    "us-backstop": Form(rolls, bands=ANY_COUNT, rows="free"),
    "victory": Form(_COUNT),
}


def fit_deliveries(chart: Chart, roster: Roster) -> None:
    """The airlifts bring aircraft too, which only the counters can name."""
    for index, row in enumerate(chart.table.rows):
        for place, column in enumerate(chart.table.columns):
            types = [id for id, type in roster.aircraft.items() if type.side == column.id]
            codes = [*POOLS, "SAM", "-", *_BRIDGES, *types]
            row.cells[place] = " ".join(
                proper_name(chart.document, word, codes, "delivery", "rows", index, "cells", place)
                for word in row.cells[place].replace(",", " ").split()
            )


def fit_chart(chart: Chart, shipped: Chart) -> None:
    _FORMS[shipped.table.chart].fit(chart, shipped)
