"""HQs and Combat Trains: moving them, Jumping them, and Voluntary Retreats."""

import pytest

from tests.games.valley.field import (
    ISRAELI_INFANTRY,
    ISRAELI_TANKS,
    SYRIAN_INFANTRY,
    SYRIAN_TANKS,
    Field,
    column,
    ring,
    row,
)


@pytest.mark.rule("BCS 4.7a", "BCS 3.1b")
def test_an_hq_may_cross_country_but_ends_on_a_road_or_track_supplied_or_not():
    roads = [("track", column(30, 14, 16)), ("railroad", column(35, 14, 16))]
    field = Field(bare=True, roads=[("secondary", column(33, 1, 15)), *roads])
    hq = field.hq(field.arab)
    field.activities("sy-7")
    assert set(field.reach(hq)) == set(column(33, 1, 14) + column(30, 14, 16))
    reach = field.guide().reach(hq.id)
    assert "MSR" in reach.route("30.15").warning
    assert not reach.route("33.12").warning
    field.move(hq, "32.15")
    assert "finish" not in field.verbs()


@pytest.mark.rule("BCS 4.7a")
def test_even_an_hq_on_foot_goes_only_where_trucks_can():
    field = Field(terrain={"lajat": ["34.10"]})
    hq = field.hq(field.formation("sy-cdo", "33.10"))
    assert field.activities("sy-cdo").steps(hq) == field.around("33.10") - {"34.10"}


@pytest.mark.rule("BCS 4.7b")
@pytest.mark.parametrize("snafu", ["full", "fail"])
def test_trains_are_placed_once_wherever_they_complete_the_msr(snafu):
    field = Field(roads=[("track", row(10, 33, 36))])
    field.unit("il-golan/102-fort", "33.20")
    trains = field.trains(field.arab)
    field.activities("sy-7", snafu=snafu)
    assert set(field.reach(trains)) == {*column(33, 1, 19), "34.10"} - {"33.08"}
    field.go(trains, "33.07")
    assert not field.reach(trains)
    field.do("finish")
    assert field.arab.ghost


@pytest.mark.rule("BCS 4.7b")
def test_trains_cannot_move_out_of_a_hex_that_has_ceased_to_be_legal():
    field = Field()
    field.trains(field.arab).hex = "33.25"
    field.unit(ISRAELI_INFANTRY, "33.26")
    assert not field.activities("sy-7").offered("relocate")


@pytest.mark.rule("BCS 4.7b", "BCS 4.7c", "BCS 3.5")
@pytest.mark.parametrize(
    ("hq", "ghost"), [("33.14", False), ("33.13", False), ("33.12", True), ("33.24", True)]
)
@pytest.mark.parametrize("was_ghost", [True, False])
def test_trains_that_stand_still_are_ghost_unless_at_optimal_distance(hq, ghost, was_ghost):
    field = Field()
    field.arab.ghost = was_ghost
    field.activities("sy-7").go(field.hq(field.arab), hq)
    field.do("finish")
    assert field.arab.ghost == ghost


def raid(start, hex, **features):
    """77/7 drives into a hex of 7 Div's road. Its Engagement Zone is two hexes deep."""
    field = Field(**features)
    field.hq(field.israeli).hex = "26.20"
    tanks = field.unit(ISRAELI_TANKS, start, face="move")
    return field, lambda: field.activities("il-36").move(tanks, hex)


@pytest.mark.rule("BCS 4.7", "BCS 4.7d", "BCS 4.7e", "BCS 3.1b")
def test_a_jumped_hq_falls_back_three_or_more_hexes_along_its_msr():
    field, jump = raid("33.16", "33.15")
    field.arab.prepared_defense = True
    jump()
    assert field.decision.side == "arab"
    assert field.hexes("place") == set(column(33, 1, 12))
    field.do("place", hex="33.12")
    formation = field.arab
    assert (formation.ghost, formation.coordination, formation.prepared_defense) == (1, 1, 0)
    assert (field.hq(formation).hex, field.hq(formation).steps) == ("33.12", 1)
    assert formation.status == "unused"


@pytest.mark.rule("BCS 4.7e", "BCS 4.5a")
def test_a_jumped_hq_does_not_end_in_an_engagement_zone():
    field, jump = raid("33.16", "33.15")
    field.unit("il-36/71-7", "35.11")
    jump()
    assert field.hexes("place") == {*column(33, 1, 9)}


@pytest.mark.rule("BCS 4.7e", "BCS 4.7a")
def test_a_jumped_hq_puts_a_complete_msr_before_the_direction():
    elsewhere = ("secondary", column(62, 2, 10))  # Legal, and away from the enemy
    field, jump = raid("33.14", "33.15", roads=[elsewhere])
    jump()
    assert field.hexes("place") == set(column(33, 1, 12))


@pytest.mark.rule("BCS 4.7e", "BCS 3.1b")
def test_with_no_msr_to_be_had_a_jumped_hq_takes_a_legal_hex_away_from_the_enemy():
    legal = ("secondary", column(62, 2, 4))
    stranded = ("secondary", column(40, 20, 22))
    field, jump = raid("33.14", "33.15", roads=[legal, stranded])
    field.take_trains_off(field.arab)
    jump()
    assert field.hexes("place") == set(column(62, 2, 4))


@pytest.mark.rule("BCS 4.7f")
def test_a_jumped_hq_may_join_one_of_its_units_in_a_pocket():
    field, jump = raid("33.14", "33.15", terrain={"hill": ["33.16"]})
    field.unit(SYRIAN_INFANTRY, "33.17")
    field.unit("sy-7/241-68", "35.20")  # off the road
    jump()
    assert field.hexes("place") - set(column(33, 1, 12)) == {"33.17"}


@pytest.mark.rule("BCS 4.7d", "BCS 1.1d")
def test_unprepared_units_and_hqs_cannot_jump():
    field = Field()
    field.hq(field.israeli).hex = "33.16"
    walkers = field.unit("il-36/269", "32.15", face="move")
    field.activities("il-36")
    assert "33.15" not in field.steps(walkers) | field.steps(field.hq(field.israeli))
    field.do("flip", walkers)
    assert "33.15" in field.steps(walkers)


BYPASS = [("secondary", ["33.28", "34.27", *column(35, 27, 3), "34.02", "33.02"])]


@pytest.mark.rule("BCS 4.7", "BCS 4.7h")
@pytest.mark.parametrize("bypass", [True, False])
def test_jumped_trains_go_ten_road_hexes_back_or_off_the_map(bypass):
    field, jump = raid("32.18", "33.18", roads=BYPASS * bypass)
    field.hq(field.arab).hex, field.trains(field.arab).hex = "33.28", "33.18"
    jump()
    if bypass:
        assert field.hexes("place") & set(column(33, 1, 30)) == set(column(33, 1, 8))
        field.do("place", hex="33.08")
    assert field.trains(field.arab).place == ("map" if bypass else "cut_off")
    assert field.arab.ghost


@pytest.mark.rule("BCS 4.7g", "BCS 4.8b", "BCS 4.8c", "BCS 1.8c")
@pytest.mark.parametrize("snafu", ["full", "fail"])
def test_an_hq_may_retreat_toward_its_trains_for_a_level_of_fatigue(snafu):
    field = Field()
    field.arab.prepared_defense, hq = True, field.hq(field.arab)
    tanks = field.unit(SYRIAN_TANKS, "33.12")
    field.activities("sy-7", snafu=snafu, kind="second")
    assert bool(field.offered("withdraw", tanks)) == (snafu == "full")
    field.do("withdraw", hq)
    assert field.hexes("place") == set(column(33, 2, 12))
    field.do("place", hex="33.10")
    assert not field.verbs(hq)
    assert (field.arab.coordination, field.arab.prepared_defense, hq.steps) == (True, False, 1)
    field.do("finish")
    assert field.arab.fatigue == 1


@pytest.mark.rule("BCS 4.8", "BCS 4.8a", "BCS 3.4g")
def test_a_surrounded_unit_may_retreat_three_hexes_for_a_step():
    field = Field(terrain={"sea_lake": ring("30.19", but=["30.20"])})
    infantry = field.unit(SYRIAN_INFANTRY, "30.19")
    field.unit(ISRAELI_TANKS, "30.20")
    field.activities("sy-7").do("withdraw", infantry)
    assert {field.distance(hex, "30.19") for hex in field.hexes("place")} == {3}
    field.accept("retreat")
    assert (infantry.steps, infantry.face) == (5, "move")
    assert infantry.effort.finished


@pytest.mark.rule("BCS 4.8")
def test_a_voluntary_retreat_is_instead_of_a_move():
    field = Field()
    infantry = field.unit(SYRIAN_INFANTRY, "30.19")
    field.activities("sy-7").move(infantry, "30.18")
    assert not field.offered("withdraw", infantry)


@pytest.mark.rule("BCS 4.8a", "BCS 5.5h")
@pytest.mark.parametrize(("hex", "offered"), [("30.22", False), ("30.34", True)])
def test_a_voluntary_retreat_needs_somewhere_to_end_if_only_off_the_map(hex, offered):
    field = Field(terrain={"sea_lake": [h for h in ring(hex, 3) if not h.startswith("26.")]})
    tanks = field.unit("il-36/77-7", hex)
    assert bool(field.activities("il-36").offered("withdraw", tanks)) == offered
    if offered:
        field.do("withdraw", tanks)
        assert (tanks.place, tanks.steps) == ("off_edge", 2)


@pytest.mark.rule("BCS 4.8b")
def test_an_hq_with_no_hex_to_go_to_is_offered_no_retreat():
    field = Field(bare=True)
    sources = field.position.lands["golan"].sources["israeli"]
    for hex in sources:
        field.invent("sy-7", hex, hex, deployed={"arrow": True, "ma": 4})
    assert not field.activities("il-36").offered("withdraw", field.hq(field.israeli))
