"""What is printed on the counters."""

import pytest

from sinaiwar.content.folders import RESOURCES
from sinaiwar.content.reader import read
from sinaiwar.games.crisis.data.roster import read_roster
from sinaiwar.games.crisis.display.printing import air_face, unit_face

ROSTER = read_roster(read(RESOURCES / "crisis" / "counters.yaml"))


def face(unit, steps=None, back=False):
    kind = ROSTER.kinds[unit.kind]
    return unit_face(ROSTER, unit, kind, steps or kind.steps, back=back)


def first(kind):
    return next(unit for unit in ROSTER.units.values() if unit.kind == kind)


def figures(printed):
    marks = {"square": "[{}]", "circle": "<{}>"}
    return " ".join(
        marks.get(f.style, "{}").format(f.text) + f"^{f.raised}" * bool(f.raised)
        for f in printed.figures
    )


@pytest.mark.rule("2.2.2", "2.2.5")
@pytest.mark.parametrize(
    ("kind", "steps", "back", "expected"),
    [
        ("il_tank", 4, False, "6 [15]"),
        ("il_tank", 3, False, "4 [15]"),
        ("il_sherman", 2, False, "3 [15]"),
        ("eg_inf_bde", 4, False, "8^6 6"),
        ("eg_div_arty", 2, False, "(1)^1 4 <12>"),
        ("truck", 1, False, "(0) 1 <15>"),
        ("il_div_hq", 1, False, "(1) 10 [15]"),
        ("il_div_hq", 1, True, "(1) 8 [15]"),
        ("eg_army_hq", 1, False, "(1) * [12]"),
        ("commander", 1, True, "Committed [18]"),
        ("eg_pmp", 1, True, "Building"),
    ],
)
def test_figures(kind, steps, back, expected):
    assert figures(face(first(kind), steps, back)) == expected


@pytest.mark.rule("2.2.3", "2.2.4")
def test_each_army_has_its_colour_and_each_hq_its_stripe():
    units = ROSTER.units.values()
    bodies = {(u.side, u.army, bool(u.formation), face(u).livery.body) for u in units}
    assert len(bodies) == len({body for *_, body in bodies}) == 8
    stripes = {(u.stripe, (u.side, face(u).stripe)) for u in units if u.stripe}
    assert len(stripes) == len({colour for _, colour in stripes})
    assert all((face(u).stripe is None) == (not u.stripe) for u in units)


@pytest.mark.rule("2.2.7")
def test_an_air_unit_has_its_own_silhouette_and_its_ratings():
    types = ROSTER.aircraft
    assert len({air_face(type, 1).symbol for type in types.values()}) == len(types)
    damaged = air_face(types["Phantom"], 1)
    assert (damaged.boxed, figures(damaged), damaged.band) == ("−1", "2 ½ 2", True)
