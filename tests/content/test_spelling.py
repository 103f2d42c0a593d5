"""Fitting what people type to a schema."""

from datetime import date
from typing import Annotated, Literal

import pytest
from msgspec import Meta

from sinaiwar import FileError
from sinaiwar.content.reader import Record, parse


class Unit(Record):
    name: str
    steps: Annotated[int, Meta(ge=1, le=9)] = 1


class Army(Record):
    units: dict[str, str | Unit]
    drm: int = 0
    dug_in: bool = False
    kind: Literal["task_force", "brigade"] = "brigade"
    day: date | None = None
    hexes: list[str] = []
    arty: dict[Literal["israeli", "arab"], int] = {}


def army(text):
    return parse(f"units: {{}}\n{text}", "army.yaml").convert(Army)


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        *((f"drm: {n}", "drm", 8) for n in ("+8", "08", "8.0", "8.00", "8,0", "8,", "' 8 '")),
        *((f"drm: {n}", "drm", -2) for n in ("-2", "−2", "–2")),
        *((f"dug_in: {word}", "dug_in", True) for word in ("yes", "TRUE", "On", "Y")),
        ("Dug In: yes", "dug_in", True),
        ("dug-in: No", "dug_in", False),
        ("kind: Task Force", "kind", "task_force"),
        ("kind:", "kind", "brigade"),
        ("hexes: 36.20", "hexes", ["36.20"]),
        ("arty: {Arab: +1}", "arty", {"arab": 1}),
    ],
)
def test_other_spellings(text, field, value):
    assert getattr(army(text), field) == value


@pytest.mark.parametrize(
    "day",
    [
        *("1973/10/06", "1973-10-6", "19731006", "1973-10-06 00:00:00", "1973-10-06T00:00:00Z"),
        *("6 Oct 1973", "6th October 1973", "06-Oct-73", "October 6, 1973"),
    ],
)
def test_dates(day):
    assert army(f"day: {day}").day == date(1973, 10, 6)


def test_a_heading_with_nothing_under_it_is_empty():
    assert parse("units:\n", "army.yaml").convert(Army).units == {}


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("drm: 1.5", 2, "'drm' must be a whole number, not '1.5'"),
        ("drm: 1,000", 2, "'drm' must be a whole number"),
        ("drm: [1]", 2, "not a list"),
        ("dug_in: perhaps", 2, "true or false"),
        ("dugin: yes", 2, "unknown key 'dugin' (did you mean 'dug_in'?)"),
        ("kind: brigadde", 2, "did you mean 'brigade'"),
        ("day: 06/10/1973", 2, "either number could be the month"),
        ("day: 31 Nov 1973", 2, "a date such as"),
        ("drm: 1\nDRM: 2", 3, "'drm' is given twice"),
        ("arty:\n  arab: 1\n  Arab: 2", 4, "'arab' is given twice"),
        ("hexes:\n  - a\n  - {b: c}", 4, "must be text, not a mapping"),
    ],
)
def test_a_misfit_names_its_line(text, line, cause):
    with pytest.raises(FileError) as caught:
        army(text)
    assert (caught.value.line, cause in caught.value.cause) == (line, True), caught.value


@pytest.mark.parametrize(
    ("unit", "message"),
    [
        ("name: B\n    steps: 12", "line 5: 'steps' must be at most 9"),
        ("steps: 2", "line 3: 'name' is missing"),
    ],
)
def test_a_misfit_is_found_inside_mappings_and_unions(unit, message):
    with pytest.raises(FileError, match=message):
        parse(f"units:\n  a: A\n  b:\n    {unit}", "army.yaml").convert(Army)


def test_a_line_is_found_however_its_keys_are_spelled():
    document = parse("units: {}\nDug In: yes\nARTY:\n  Arab: 3", "army.yaml")
    assert (document.line("dug_in"), document.line("arty", "arab")) == (2, 4)
    assert document.convert(int, "arty", "arab") == 3
