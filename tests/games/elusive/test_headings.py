"""Spots, headings, distances and arcs."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.geometry import HEADINGS, ahead, arcs, distance, hexes_of, on_hexside
from tests.games.elusive.bench import Bench

TWO_STEPS_FROM_4020 = {
    0: ("4119/4120", "4220"), 30: ("4120", "4221"), 60: ("4021/4120", "4121"),
    90: ("4021", "4022"), 120: ("3920/4021", "3921"), 150: ("3920", "3821"),
    180: ("3919/3920", "3820"), 210: ("3919", "3819"), 240: ("3919/4019", "3918"),
    270: ("4019", "4018"), 300: ("4019/4119", "4118"), 330: ("4119", "4219"),
}  # fmt: skip

seeded = settings(max_examples=50, derandomize=True, deadline=None, database=None)
hexes = st.builds("{:02}{:02}".format, st.integers(5, 74), st.integers(5, 48))
headings = st.sampled_from(HEADINGS)
to_corners = st.sampled_from(HEADINGS[::2])
spots = hexes | st.builds(ahead, hexes, to_corners)


@pytest.mark.rule("6.11")
@pytest.mark.parametrize("heading", HEADINGS)
def test_two_steps_on_each_heading(heading):
    first = ahead("4020", heading)
    assert (first, ahead(first, heading)) == TWO_STEPS_FROM_4020[heading]


@pytest.mark.rule("2.21")
def test_b1_g7_distance_counts_the_hexes_entered():
    assert [distance("4020", hex) for hex in ("4021", "4022", "4023")] == [1, 2, 3]
    assert distance("3010", "4049") == 44


@pytest.mark.rule("2.21")
def test_g5_g6_distance_is_from_the_nearer_hex_of_a_hexside():
    others = ("4122", "4020", "4120", "4121/4122")
    assert [distance("4119/4120", spot) for spot in others] == [2, 1, 0, 1]


@pytest.mark.rule("2.21")
def test_a_hexside_on_the_border_is_off_the_map():
    sky = Bench().position.sky
    assert sky.holds("4052") and sky.holds("4151/4152")
    assert not sky.holds("4053") and not sky.holds("4152/4153")


@pytest.mark.rule("2.22")
def test_terrain_reaches_to_the_hexsides():
    sky = Bench().position.sky

    def border(of):
        pairs = ((a, b) for a in sorted(of) for b in sky.grid.neighbours[a])
        return next(pair for pair in pairs if pair[1] not in of | sky.canal)

    rough, flat = border(sky.rough)
    assert sky.is_rough(f"{flat}/{rough}") and not sky.is_rough(flat)
    sea, shore = border(sky.water)
    assert sky.is_wet(sea) and not sky.is_wet(f"{sea}/{shore}")


@pytest.mark.parametrize(
    ("heading", "arc", "targets"),
    [
        (90, "forward", "4021 4121 3921"),
        (90, "forward beam", "4120 4222 4220"),
        (90, "rear beam", "4119"),
        (90, "rear", "4118 4019"),
        (0, "forward", "4119 4120 4220"),
        (0, "forward beam", "4021"),
        (0, "rear beam", "3921"),
        (0, "rear", "3920 3820"),
    ],
)
def test_g8_g9_arcs(heading, arc, targets):
    assert all(arcs("4020", heading, target) == {arc} for target in targets.split())


@pytest.mark.parametrize(("heading", "counts"), [(90, [1, 3, 3, 5]), (0, [2, 3, 4, 5])])
def test_g10_the_forward_arc_widens_with_range(heading, counts):
    near = Bench().position.grid.within("4020", 4)
    ranges = [distance("4020", h) for h in near if geometry.in_forward_arc("4020", heading, h)]
    assert [ranges.count(gap) for gap in (1, 2, 3, 4)] == counts


@seeded
@given(hexes, hexes)
def test_distance_agrees_with_the_grid(a, b):
    (q, r), (s, t) = (Bench().position.grid.axial[hex] for hex in (a, b))
    assert distance(a, b) == max(abs(q - s), abs(r - t), abs(q - s + r - t))


@seeded
@given(spots, hexes, spots)
def test_distance_is_symmetric_and_no_detour_is_shorter(a, via, b):
    assert distance(a, b) == distance(b, a) <= distance(a, via) + distance(via, b)


@seeded
@given(hexes, headings)
def test_two_steps_go_two_hexes_straight_and_can_be_retraced(hex, heading):
    first, back = ahead(hex, heading), (heading + 180) % 360
    second = ahead(first, heading)
    assert (distance(hex, second), geometry.bearing(hex, second)) == (2, heading)
    assert (ahead(second, back), ahead(first, back)) == (first, hex)


@pytest.mark.rule("6.1")
@seeded
@given(hexes, to_corners)
def test_g1_a_flight_on_a_hexside_points_along_it(hex, heading):
    side = ahead(hex, heading)
    left, right = (geometry.after_turn(side, heading, way) for way in (False, True))
    assert on_hexside(side) and {left, right} == set(hexes_of(side))
    assert geometry.bearing(left, right) == (heading + 90) % 360


@seeded
@given(hexes, headings, hexes)
def test_what_is_in_the_forward_arc_is_in_the_rear_after_turning_about(hex, heading, target):
    behind = arcs(hex, (heading + 180) % 360, target) == {"rear"}
    assert geometry.in_forward_arc(hex, heading, target) == behind


@seeded
@given(hexes, st.sampled_from(HEADINGS[1::2]))
def test_a_step_to_a_neighbour_crosses_the_side_that_they_share(hex, heading):
    to = ahead(hex, heading)
    side = set(geometry.corners(hex)) & set(geometry.corners(to))
    step = [tuple(3 * each for each in geometry.xy(end)) for end in (hex, to)]
    assert len(side) == 2 and geometry.touches(*step, *side)
