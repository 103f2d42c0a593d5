"""What the rules expect of each chart."""

from fractions import Fraction

from sinaiwar.content.chart_forms import (
    ANY_COUNT,
    ANY_NUMBER,
    ONE_DIE,
    TWO_DICE,
    Form,
    at_least,
    check_bands,
    modifier,
    one_of,
    prose,
    rolls,
    yes_or_no,
)
from sinaiwar.content.charts import ENDLESS, Chart


def _points(text: str) -> str:
    text = text.strip().replace(",", ".")
    text = {"¼": "1/4", "½": "1/2"}.get(text, text)
    try:
        quarters = Fraction(text) * 4
    except (ValueError, ZeroDivisionError):
        quarters = Fraction(0)
    if quarters <= 0 or quarters.denominator != 1:
        raise ValueError("a cost in whole quarters of a point")
    return text


_DAYS = range(6, ENDLESS)
_COUNT = at_least(0)
_ENGAGEMENT = Form(
    _COUNT, {"effect": one_of("none", "traffic", "drop", "retreat")}, ANY_NUMBER, "free"
)
_FORMS = {
    "air": Form(at_least(1), {"dice": rolls, "airlift": yes_or_no}),
    "air-advantage": Form(modifier, bands=ANY_NUMBER, rows="free"),
    "air-loss": Form(prose, bands=ONE_DIE, rows="exact"),
    "air-points": Form(_COUNT, bands=TWO_DICE, rows="free"),
    "air-split": Form(rolls, bands=_DAYS, rows="free"),
    "barrage": Form(rolls),
    "combat": Form(
        _COUNT,
        {"retreat": one_of("none", "situational", "automatic"), "traffic": yes_or_no},
        ANY_NUMBER,
        "free",
    ),
    "combat-modifiers": Form(modifier, {"side": prose}),
    "dominique": Form(modifier, bands=ANY_COUNT, rows="free"),
    "engagement": _ENGAGEMENT,
    "engagement-modifiers": Form(modifier, {"side": prose, "cap": _COUNT}),
    "engagement-support": _ENGAGEMENT,
    "fatigue": Form(rolls),
    "isolation": Form(_COUNT),
    "replacements": Form(_COUNT, bands=ONE_DIE, rows="free"),
    "sideline": Form(prose, bands=ONE_DIE, rows="exact"),
    "snafu": Form(_COUNT, {"result": prose}, ANY_NUMBER, "exact"),
    "snafu-modifiers": Form(modifier),
    "terrain": Form(
        one_of("P", "ot", "STOP", "ALL", otherwise=_points),
        {
            "combat": one_of("open", "terrain", "city"),
            "sight": yes_or_no,
            "key": yes_or_no,
            "open": _points,
        },
    ),
    "turn-record": Form(modifier, {"ceasefire": one_of("none", otherwise=rolls)}, _DAYS, "free"),
}


def fit_chart(chart: Chart, shipped: Chart) -> None:
    name = shipped.table.chart
    _FORMS[name].fit(chart, shipped)
    if name == "air":
        check_bands(chart, [("dice", cell) for cell in chart.row("dice").cells], TWO_DICE)
