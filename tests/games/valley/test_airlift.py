import pytest

from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import golan, ids, morning, piece, pieces_offered


def paratroops_ready(level="israeli1", points=1):
    bench = golan("golan", day=11)
    bench.state.fronts["golan"].air_level, bench.state.airlift_points = level, points
    bench.formation("il-317", hq="26.30")
    bench.unit("il-36/77-7", "26.27")
    bench.unit("sy-7/151-68", "40.30")
    return bench, bench.unit("il-317/471", "26.30")


def board(bench, passenger):
    bench.activities("il-36").do("airlift")
    bench.do("passenger", passenger)


@pytest.mark.rule("VoT 2.4")
def test_only_hqs_and_paratroops_on_foot_whose_formation_has_yet_to_act_are_lifted():
    bench, paratroops = paratroops_ready()
    bench.unit("il-36/269", "26.27")
    bench.formation("il-210", hq="26.31")
    bench.unit("il-210/42-4", "26.31")

    bench.activities("il-36").do("airlift")

    assert pieces_offered(bench, "passenger") == ids(paratroops, piece(bench, "il-317/hq"))


@pytest.mark.rule("VoT 2.4", "VoT 1.8b")
@pytest.mark.parametrize(("level", "points"), [("even", 1), ("israeli1", 0)])
def test_a_lift_needs_a_point_and_the_right_air_table_column(level, points):
    bench, _ = paratroops_ready(level, points)

    assert not bench.activities("il-36").offered("airlift")


@pytest.mark.rule("VoT 2.4", "VoT 1.9")
def test_it_lands_more_than_ten_hexes_from_working_sams_and_clear_of_the_enemy():
    bench, paratroops = paratroops_ready()
    front = bench.state.fronts["golan"]
    front.sam_controls_destroyed, front.control = ["53.08"], {"30.27": "arab", "30.33": "israeli"}

    board(bench, paratroops)

    hexes = bench.hexes("place")
    assert {"38.21", "53.11", "30.33"} <= hexes
    assert not hexes & {"38.20", "30.27", *bench.within("40.30", 1)}


@pytest.mark.rule("VoT 2.4")
def test_a_lifted_unit_shows_its_move_side_and_sits_out_the_turn():
    bench, paratroops = paratroops_ready()
    board(bench, paratroops)

    bench.do("place", hex="28.30")

    assert (paratroops.face, bench.state.airlift_points) == ("move", 0)
    assert not bench.activities("il-317").offered("move", paratroops)


@pytest.mark.rule("VoT 2.4")
def test_a_lifted_hq_lands_on_a_road_and_is_done():
    bench, _ = paratroops_ready()
    board(bench, piece(bench, "il-317/hq"))
    assert {hex[:2] for hex in bench.hexes("place")} == {"26"}

    bench.do("place")

    assert bench.state.formations["il-317"].status == "done"


@pytest.mark.rule("VoT 2.4")
@pytest.mark.parametrize("level", ["israeli1", "even"])
def test_the_brigade_that_enters_by_air_waits_for_a_day_that_allows_it(level):
    bench = morning(17, "stouthearted-men")
    bench.state.fronts["sinai"].air_level = level

    bench.run(Task("arrivals", "israeli"), Task("fly_in", front="sinai"))
    while bench.decision.topic != "air_display":
        bench.do("place")

    flown = level == "israeli1"
    assert [bool(piece(bench, f"il-35/{id}").hex) for id in ("hq", "trains", "890")] == [flown] * 3
    assert bench.state.airlift_points == (0 if flown else 2)


@pytest.mark.rule("VoT 2.4")
def test_an_unassigned_battalion_may_be_lifted():
    bench, paratroops = paratroops_ready()
    paratroops.formation = None
    bench.unit("il-317/567", "26.30")
    board(bench, paratroops)

    bench.do("place", hex="28.30")

    assert paratroops.hex == "28.30"


@pytest.mark.rule("VoT 2.4")
def test_a_lift_may_be_made_in_an_activation_that_is_spent_resting():
    bench, paratroops = paratroops_ready()
    bench.activate("il-36").do("airlift")
    bench.do("passenger", paratroops)
    bench.do("place", hex="28.30")

    bench.do("recover")

    assert (paratroops.hex, bench.state.formations["il-36"].status) == ("28.30", "done")
