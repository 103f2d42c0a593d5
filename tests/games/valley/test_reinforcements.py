import pytest

from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import morning, piece, pieces_offered


def arrive(bench, side, front="golan"):
    """Play up to the placing of the units, with the HQs and Trains where the game suggests."""
    bench.run(Task("arrivals", side), Task("place", side, front))
    while bench.decision.topic in ("hq_entry", "trains_entry", "arty_front"):
        bench.game.choose(bench.decision.default)
    return bench


@pytest.mark.rule("BCS 2.1a")
def test_a_day_brings_its_units_aircraft_and_guns_and_no_later_ones():
    bench = arrive(morning(7), "israeli")

    assert len(pieces_offered(bench, "place")) == 3 + 3 + 7
    assert bench.position.forces("golan", "israeli").arty_free == 8
    assert sum(unit.type == "F-4E" for unit in bench.state.air.values()) == 8
    assert piece(bench, "il-146/hq").hex is None


@pytest.mark.rule("BCS 2.1a")
@pytest.mark.parametrize("place", ["map", "dead"])
def test_a_withdrawn_unit_leaves_from_wherever_it_is(place):
    bench = morning(9)
    tanks = piece(bench, "il-36/82-188")
    if place == "dead":
        tanks.place, tanks.hex, tanks.steps = "dead", None, 0

    arrive(bench, "israeli")

    assert (tanks.place, tanks.hex) == ("gone", None)


@pytest.mark.rule("BCS 2.1a")
def test_the_owner_picks_the_arty_points_that_are_withdrawn():
    bench = arrive(morning(14, "iraqi-intervention"), "israeli")

    assert pieces_offered(bench, "assigned") == {"il-36/hq", "il-210/hq", "il-146/hq"}
    for _ in range(2):
        bench.do("assigned", piece(bench, "il-146/hq"))
    assert [bench.state.formations[id].arty for id in ("il-36", "il-146")] == [4, 0]


@pytest.mark.rule("BCS 2.1b", "BCS 2.1d", "BCS 1.0e")
def test_the_hq_comes_on_at_once_with_any_units_and_the_rest_wait_for_their_activation():
    bench = arrive(morning(7), "israeli")
    first, second = piece(bench, "il-210/39-4"), piece(bench, "il-210/96-179")
    assert piece(bench, "il-210/hq").hex == "19.35"
    assert bench.hexes("place", first) == {"19.35"}

    bench.do("place", first)
    bench.do("done")
    assert (first.hex, second.hex) == ("19.35", None)
    bench.activities("il-36")
    assert not bench.offered("enter", second)
    bench.activities("il-210").do("enter", second, "19.35")

    assert (second.hex, second.effort.spent) == ("19.35", 0)


@pytest.mark.rule("BCS 2.1d", "BCS 2.1e")
@pytest.mark.parametrize(
    ("enemy_hex", "open_hexes"), [("44.34", {"44.35", "37.35"}), ("44.35", {"37.35"})]
)
def test_an_enemy_closes_the_entry_hex_that_it_stands_in_but_not_one_beside_it(
    enemy_hex, open_hexes
):
    bench = morning(7)
    piece(bench, "sy-7/i-78").hex = enemy_hex
    infantry = piece(arrive(bench, "israeli"), "il-36/12-1")
    assert bench.hexes("place", infantry) == open_hexes

    bench.do("done")
    bench.activities("il-36")

    assert bench.hexes("enter", infantry) == open_hexes


@pytest.mark.rule("BCS 2.1d")
def test_an_hq_chooses_its_entry_hex_in_the_reinforcement_phase():
    bench = morning(13, "iraqi-intervention")
    bench.run(Task("arrivals", "arab"))

    assert bench.hexes("place", piece(bench, "jo-3/hq")) == {"1.06", "1.10"}


@pytest.mark.rule("BCS 2.1d")
def test_units_told_to_use_one_entry_area_follow_their_hq():
    bench = morning(20, "africa")
    bench.run(Task("arrivals", "israeli"), Task("place", "israeli", "sinai"))
    bench.do("place", hex="C62.14")
    bench.do("place")

    assert bench.hexes("place") == {"C62.14", "C62.27"}


@pytest.mark.rule("BCS 2.1h", "BCS 2.1g")
def test_arriving_trains_go_to_any_hex_that_completes_the_msr_and_are_not_ghost():
    bench = morning(8)
    piece(bench, "sy-7/i-78").hex = "27.35"
    bench.state.formations["il-146"].ghost = True
    bench.run(Task("arrivals", "israeli"))
    hexes = bench.hexes("place", piece(bench, "il-146/trains"))

    assert {"3.35", "19.35", "44.35"} <= hexes
    assert not {"26.35", "27.35", "33.01", "20.35"} & hexes
    bench.do("place", hex="19.35")
    assert not bench.state.formations["il-146"].ghost


@pytest.mark.rule("BCS 2.1g")
def test_a_unit_arrives_on_either_side_or_in_support_if_it_has_that_side():
    bench = arrive(morning(6), "arab")
    bench.do("done")  # the raiders land first
    tanks, dispersed = piece(bench, "sy-1/377-76"), piece(bench, "sy-1/370-58")
    assert pieces_offered(bench, "support") == {dispersed.id}

    bench.do("support", dispersed)
    bench.do("flip", tanks)
    bench.do("place", tanks)

    assert (dispersed.place, tanks.hex, tanks.face) == ("support", "33.01", "deployed")


@pytest.mark.rule("BCS 2.1c")
def test_a_unit_due_at_its_hq_is_placed_there_now_or_when_the_formation_activates():
    bench = arrive(morning(9), "israeli")
    tanks = piece(bench, "il-36/ben-hanan")
    assert bench.hexes("place", tanks) == bench.within("32.27", 1)

    bench.do("hold", tanks)
    assert tanks.hex is None
    bench.activate("il-36")

    assert not bench.offered("hold")
    bench.do("place", tanks, "32.28")
    assert (tanks.hex, bench.decision.topic) == ("32.28", "preparation")


@pytest.mark.rule("BCS 2.1c")
def test_it_waits_for_the_first_morning_on_which_the_hq_has_a_complete_msr():
    bench = morning(9)
    trains, tanks = piece(bench, "il-36/trains"), piece(bench, "il-36/ben-hanan")
    trains.place, trains.hex = "cut_off", None
    assert not arrive(bench, "israeli").offered("place")

    trains.place, trains.hex = "map", "28.31"
    arrive(bench, "israeli").do("done")

    assert tanks.hex in bench.within("32.27", 1)


@pytest.mark.rule("BCS 2.1c")
@pytest.mark.parametrize("held", [False, True])
def test_a_unit_due_in_a_named_hex_never_comes_if_the_enemy_holds_it(held):
    bench = morning(13, "sinai")
    if held:
        piece(bench, "eg-2/239").hex = "B35.16"

    if arrive(bench, "israeli", "sinai").offered("place"):
        bench.do("done")

    bridge = piece(bench, "il-sinai/605")
    assert (bridge.place, bridge.hex) == (("gone", None) if held else ("map", "B35.16"))


@pytest.mark.rule("BCS 2.1c")
def test_an_independent_due_at_any_hq_may_join_either_of_two_that_stand_together():
    bench = morning(10, "sinai")
    for id, hex in (("il-275/hq", "C62.27"), ("il-275/trains", "C62.27")):
        piece(bench, id).hex = hex
    paratroops = piece(arrive(bench, "israeli", "sinai"), "il-sinai/564")

    assert {o.word for o in bench.offered("place", paratroops, "C62.27")} == {"il-252", "il-275"}
    bench.do("place", paratroops, "C62.27", "il-252")
    assert paratroops.formation == "il-252"
