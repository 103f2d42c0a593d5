"""A click that does nothing is answered with the rule that forbids it."""

import pytest

from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    SYRIAN_TANKS,
    Field,
)


@pytest.fixture
def field():
    field = Field(terrain={"mountain": ["29.19"]})
    field.front.control = {"30.17": "israeli"}
    field.unit(ISRAELI_TANKS, "30.20")
    field.unit(ISRAELI_INFANTRY, "33.18")
    field.scouts(field.israeli, "38.15", screen=True)
    return field


@pytest.mark.parametrize(
    ("id", "face", "start", "hex", "rule"),
    [
        pytest.param(SYRIAN_TANKS, "move", "29.18", "29.19", "BCS 4.1d", id="terrain"),
        pytest.param(SYRIAN_TANKS, "move", "30.16", "30.17", "BCS 3.3a", id="victory hex"),
        pytest.param(SYRIAN_TANKS, "deployed", "30.10", "30.13", "BCS 4.0a", id="too far"),
        pytest.param(SYRIAN_TANKS, "move", "30.18", "30.20", "BCS 5.2a", id="out of range"),
        pytest.param(SYRIAN_TANKS, "move", "38.12", "38.15", "BCS 4.6a", id="a Screen"),
        pytest.param(SYRIAN_INFANTRY, "move", "38.11", "38.12", "BCS 4.6d", id="Screen Zone"),
        pytest.param(SYRIAN_INFANTRY, "move", "26.27", "26.28", "BCS 4.7d", id="an HQ"),
        pytest.param(SYRIAN_INFANTRY, "deployed", "33.17", "33.18", "BCS 3.3a", id="no OBJ"),
        pytest.param(SYRIAN_INFANTRY, "deployed", "45.32", "45.33", "BCS 1.4e", id="straying"),
    ],
)
def test_a_hex_that_a_unit_cannot_have(field, id, face, start, hex, rule):
    unit = field.unit(id, start, face=face)
    assert field.activities("sy-7").why_not(unit, hex) == rule


def test_from_one_ezoc_to_another(field):
    tanks = field.unit(SYRIAN_TANKS, "30.19")
    assert field.activities("sy-7", snafu="partial").why_not(tanks, "31.20") == "BCS 4.3d"


@pytest.mark.parametrize(
    ("hex", "rule"),
    [("32.14", "BCS 4.7a"), ("33.17", "BCS 4.3d"), ("30.18", "BCS 4.5a"), ("33.18", "BCS 4.0a")],
)
def test_a_hex_that_an_hq_cannot_have(field, hex, rule):
    assert field.activities("sy-7").why_not(field.hq(field.arab), hex) == rule


def test_a_unit_that_cannot_move_at_all(field):
    first, second = field.unit(SYRIAN_TANKS, "30.10"), field.unit(SYRIAN_INFANTRY, "33.16")
    field.formation("sy-9", "33.03")
    idle = field.unit("sy-9/211-43", "33.04")
    field.activities("sy-7").move(first, "30.11")
    field.move(second, "33.17")
    assert [field.why_not(unit, "30.12") for unit in (first, second, idle)] == [
        "BCS 3.4f",
        "BCS 3.4e",
        "BCS 3.4a",
    ]


def test_after_a_fail(field):
    tanks = field.unit(SYRIAN_TANKS, "30.10")
    assert field.activities("sy-7", snafu="fail").why_not(tanks, "30.11") == "BCS 3.2k"


def test_finishing_with_a_unit_still_to_come_back(field):
    field.unit(SYRIAN_TANKS, "33.28")
    assert field.activities("sy-7").why_not() == "BCS 1.4e"
