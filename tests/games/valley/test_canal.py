"""The Suez Canal, its bridges, and amphibious units.

B20.23 and B20.24 are on the west bank; B21.23 and B21.24 face them. The Egyptian bridge from
B20.23 to B21.23 opens on 7 October.
"""

import pytest

from sinaiwar.games.valley.basics.safe_paths import has_safe_path
from sinaiwar.games.valley.basics.support import support_for
from tests.games.valley.field import Field, spent

INFANTRY, TANKS, ISRAELI_TANKS = "eg-2/10-4", "eg-2/239", "il-252/46-401"
BRIDGE, FERRY = "il-sinai/630", "il-sinai/634"


def israeli(field, id, hex, **fields):
    return field.unit(id, hex, formation="il-143", **fields)


@pytest.mark.rule("VoT 1.1d")
@pytest.mark.parametrize(("crossing", "open"), [(None, False), (FERRY, False), (BRIDGE, True)])
def test_only_a_bridge_opens_the_canal_to_zocs_fire_attacks_and_spotting(crossing, open):
    for enemy, fire in ((INFANTRY, "fire"), (TANKS, "engage")):
        field = Field("sinai", day=6)
        if crossing:
            israeli(field, crossing, "B21.24", across="B20.24")
        dual = israeli(field, "il-143/87-m", "B21.24")
        field.unit(enemy, "B20.24")
        field.activities("il-143", objectives=["B20.24"])
        acts = {"attack", "barrage", fire}
        assert field.verbs(dual) & acts == (acts if open else set())
        assert ("B21.24" in field.overlay("Enemy ZOCs")) == open


@pytest.mark.rule("VoT 1.1d")
def test_an_assist_may_be_across_the_canal():
    field = Field("sinai", day=6)
    field.unit("il-sinai/budapest", "B21.24")
    attacker, assist = field.unit(INFANTRY, "B21.23"), field.unit(TANKS, "B20.23")
    field.activities("eg-2", objectives=["B21.24"])
    assert field.attack(attacker, "B21.24", 2, assist=assist)["BCS 5.1i"] == 1


@pytest.mark.rule("VoT 1.2d", "BCS 1.5i", "BCS 4.1f")
@pytest.mark.parametrize(("snafu", "cost"), [("full", 3), ("partial", 2)])
def test_infantry_wades_over_with_its_saggers_and_waits_for_a_bridge_for_the_rest(snafu, cost):
    field = Field("sinai", day=6)
    field.arab.prepared_defense = True
    support = [field.unit(f"eg-2/{id}") for id in ("33-atgm", "364-at", "tank")]
    infantry, tanks = field.unit(INFANTRY, "B20.24"), field.unit(TANKS, "B20.24")
    assert "B21.24" not in field.activities("eg-2", snafu=snafu).steps(tanks)
    field.move(infantry, "B21.24")
    assert spent(infantry) == cost
    assert support_for(field.position, infantry) == support[:1]
    field.state.day = field.state.day.replace(day=7)
    field.do("finish")
    assert support_for(field.position, infantry) == support


@pytest.mark.rule("VoT 1.1d")
@pytest.mark.parametrize(("hq", "flips"), [("B10.23", True), ("B9.23", False)])
def test_infantry_that_waded_needs_a_crossing_in_radius_to_mount_up(hq, flips):
    field = Field("sinai", day=7)
    field.hq(field.arab).hex = hq
    infantry = field.unit(INFANTRY, "B21.24", waded=True)
    assert bool(field.activities("eg-2").offered("flip", infantry)) == flips
    if flips:
        field.do("flip", infantry)
        assert not infantry.waded


def test_an_egyptian_bridge_is_no_friendly_crossing_to_israelis_who_have_not_taken_it():
    field = Field("sinai", day=7)
    infantry = israeli(field, "il-162/86-460", "B20.24", waded=True)
    assert not field.activities("il-143").offered("flip", infantry)


@pytest.mark.rule("VoT 1.4b", "VoT 1.2i")
@pytest.mark.parametrize(("day", "open"), [(6, False), (7, True)])
@pytest.mark.parametrize("side", ["arab", "israeli"])
def test_an_egyptian_bridge_opens_on_its_day_as_a_road_for_either_side(day, open, side):
    field = Field("sinai", day=day)
    near, far = ("B20.23", "B21.23") if side == "arab" else ("B21.23", "B20.23")
    tanks = field.unit(TANKS, near) if side == "arab" else israeli(field, ISRAELI_TANKS, near)
    field.activities(getattr(field, side).id)
    assert field.reach(tanks).get(far) == ("½" if open else None)
    if open:
        field.go(tanks, far)
        assert field.front.bridge_control == {"B20.23|B21.23": side}


@pytest.mark.rule("VoT 1.2j", "VoT 1.2i")
@pytest.mark.parametrize("trains", ["B18.23", "B21.23"])
@pytest.mark.parametrize("crossing", ["none", "bridge", "ferry"])
def test_a_bridge_or_ferry_carries_any_part_of_an_msr_and_is_no_track(crossing, trains):
    field = Field("sinai", day=7 if crossing == "bridge" else 6)
    if crossing == "ferry":
        field.unit(FERRY, "B21.23", across="B20.23")
    field.hq(field.arab).hex, field.trains(field.arab).hex = "B26.23", trains
    found = set(field.activate("eg-2").snafu()) - {"VoT 1.2f"}
    assert found == {"BCS 3.1" if crossing == "none" else "BCS 3.2f"}


def with_bridge(hex="B24.23"):
    field = Field("sinai", day=6)
    bridge, tanks = israeli(field, BRIDGE, hex), israeli(field, ISRAELI_TANKS, hex, face="move")
    return field, bridge, tanks


@pytest.mark.rule("VoT 1.4c")
def test_a_towed_bridge_sets_the_pace_and_keeps_its_tower_out_of_the_fight():
    field, bridge, tanks = with_bridge("B30.23")
    infantry = israeli(field, "il-162/86-460", "B30.23")
    field.unit(TANKS, "B30.21")
    field.activities("il-143")
    assert not field.steps(bridge)
    assert not field.offered("tow", infantry)
    assert field.offered("engage", tanks)
    field.do("tow", tanks)
    assert not field.offered("engage", tanks)
    assert "B30.22" not in field.steps(tanks), "an EZOC"
    assert field.reach(tanks)["B22.23"] == "4"
    assert "B21.23" not in field.reach(tanks)
    field.move(tanks, "B29.23")
    assert bridge.hex == "B29.23"
    assert not field.offered("unhitch")


@pytest.mark.rule("VoT 1.4c")
@pytest.mark.parametrize(("id", "cost"), [(BRIDGE, "½"), (FERRY, "4½")])
def test_an_emplaced_bridge_works_at_once_and_never_moves_again(id, cost):
    field = Field("sinai", day=6)
    bridge, tanks = (
        israeli(field, id, "B21.24"),
        israeli(field, ISRAELI_TANKS, "B21.24", face="move"),
    )
    field.activities("il-143")
    assert {option.word for option in field.offered("emplace")} == {"B20.23", "B20.24", "B21.25"}
    assert bool(field.steps(bridge)) == (id == FERRY)
    field.do("emplace", bridge, word="B20.24")
    assert field.reach(tanks)["B20.24"] == cost
    field.reactivate(field.israeli).snafu()
    field.accept("objective")
    assert not field.verbs(bridge)


@pytest.mark.rule("VoT 1.4c")
def test_a_bridge_is_hurt_only_by_shellfire_and_its_crossing_dies_with_it():
    field = Field("sinai", day=6)
    bridge = israeli(field, BRIDGE, "B21.24", across="B20.24", steps=1)
    cavalry = field.unit("eg-2/102", "B20.24")
    field.activities("eg-2", objectives=["B21.24"])
    found = {option.verb for option in field.decision.options if option.hex == "B21.24"}
    assert found == {"move", "fire", "barrage"}
    field.roll(6)
    field.do("fire", cavalry)
    assert bridge.place == "dead"
    assert "B21.24" not in field.steps(cavalry)


@pytest.mark.rule("VoT 1.4c")
def test_a_bridge_whose_tower_is_driven_off_waits_for_an_initial_activation():
    field, bridge, tanks = with_bridge()
    bridge.tower, tanks.steps = tanks.id, 3
    firer = field.invent("eg-2", "guns", "B23.23", deployed={"av": 12, "av_type": "red", "ar": 5})
    field.activities("eg-2").engage(firer, "B24.23", 12)
    assert (bridge.hex, field.distance(tanks.hex, "B24.23")) == ("B24.23", 3)
    tanks.hex, firer.effort = "B24.23", None
    assert not field.activities("il-143", kind="second").offered("tow")
    assert field.activities("il-143").offered("tow", tanks)


@pytest.mark.rule("VoT 1.4c")
def test_a_first_tow_may_begin_in_a_second_activation_but_never_in_mid_move():
    field, _, tanks = with_bridge()
    assert field.activities("il-143", kind="second").offered("tow", tanks)
    field.move(tanks, "B25.23", "B24.23")
    assert not field.offered("tow")


LAKE = [f"B{column}.{number}" for column in (14, 15) for number in range(24, 35)]


def amphibians(hex="B13.27"):
    field = Field("sinai", day=6, terrain={"sea_lake": LAKE})
    field.formation("eg-130", "B12.23", "B5.23")
    return field, field.unit("eg-130/602", hex, face="move")


@pytest.mark.rule("VoT 1.4a")
def test_amphibians_swim_lakes_and_the_canal_but_do_not_stop_afloat():
    field, swimmers = amphibians()
    reach = field.activities("eg-130").reach(swimmers)
    assert reach["B16.27"] == "8"  # 2 for each lake hex, 2 for the shore and 2 to climb it
    assert set(reach).isdisjoint(LAKE)
    field.move(swimmers, "B14.27")
    assert "finish" not in field.verbs()
    field, swimmers = amphibians("B20.24")
    assert field.activities("eg-130").reach(swimmers)["B21.24"] == "4"


@pytest.mark.rule("VoT 1.4a")
@pytest.mark.parametrize(("dice", "hex"), [(12, "B16.27"), (2, None)])
def test_an_amphibian_that_attacks_from_a_lake_gets_ashore_or_dies(dice, hex):
    field, swimmers = amphibians()
    field.unit("il-sinai/masrek", "B16.27")
    assert "B15.27" not in field.activities("eg-130").reach(swimmers), "it could not attack"
    field.activities("eg-130", objectives=["B16.27"]).go(swimmers, "B15.27")
    field.attack(swimmers, "B16.27", dice)
    assert swimmers.hex == hex


@pytest.mark.rule("VoT 1.4a")
def test_an_amphibians_safe_path_may_cross_water():
    field, swimmers = amphibians("B21.24")
    tanks = field.unit(TANKS, "B21.24", formation="eg-130")
    field.activate("eg-130", stage="isolation")
    assert (swimmers.steps, tanks.steps) == (4, 2)
    assert has_safe_path(field.position, swimmers, "tac"), "for AV Repls too"


@pytest.mark.rule("VoT 3.1c")
@pytest.mark.parametrize(
    ("id", "trains", "expected"),
    [
        ("eg-130", "B17.23", {"BCS 3.2f", "BCS 3.2i"}),
        ("eg-130", "B22.23", {"BCS 3.1"}),
        ("eg-24", "B17.23", {"BCS 3.1"}),
    ],
)
def test_130_brigade_alone_traces_to_its_trains_over_water_as_if_by_track(id, trains, expected):
    field = Field("sinai", day=6)
    field.formation(id, "B24.23", trains)
    assert set(field.activate(id).snafu()) - {"VoT 1.2f"} == expected


@pytest.mark.rule("VoT 1.4c")
@pytest.mark.parametrize(("neighbour", "hex"), [(False, "B30.22"), (True, "B30.23")])
def test_a_tower_that_attacks_does_not_advance_its_bridge_into_an_ezoc(neighbour, hex):
    field = Field("sinai", day=6)
    bridge, dual = israeli(field, BRIDGE, "B30.23"), israeli(field, "il-143/87-m", "B30.23")
    field.unit(INFANTRY, "B30.22", steps=1)
    if neighbour:
        field.unit("eg-2/11-4", "B30.21")
    field.activities("il-143", objectives=["B30.22"]).do("tow", dual)
    field.attack(dual, "B30.22", 12)
    assert (dual.hex, bridge.hex) == (hex, hex)


@pytest.mark.rule("VoT 1.4a")
@pytest.mark.parametrize(("dice", "hex"), [(12, "B16.27"), (2, None)])
def test_two_amphibians_may_gather_afloat_to_attack_and_assist(dice, hex):
    field, first = amphibians()
    second = field.unit("eg-130/603", "B13.27", face="move")
    field.unit("il-sinai/masrek", "B16.27")
    field.activities("eg-130", objectives=["B16.27"])
    for swimmers in (first, second):
        field.go(swimmers, "B15.27")
    field.attack(second, "B16.27", dice, assist=first)
    field.accept("advance")
    assert (first.hex, second.hex) == (hex, hex)


@pytest.mark.rule("VoT 1.4a")
def test_an_amphibian_left_afloat_is_lost_when_the_activities_end():
    field, swimmers = amphibians()
    other = field.unit("eg-130/603", "B12.24", face="move")
    field.unit("il-sinai/masrek", "B16.27")
    field.activities("eg-130", objectives=["B16.27"]).go(swimmers, "B15.27")
    field.move(other, "B12.25")
    assert swimmers.hex == "B15.27"
    field.do("finish")
    assert swimmers.place == "dead"


@pytest.mark.rule("VoT 1.4a")
def test_a_shock_attack_from_a_lake_that_fails_is_as_fatal():
    slipway = [("track", ["B15.27", "B16.27"])]  # an unmade shore costs too much to Shock
    field = Field("sinai", day=6, terrain={"sea_lake": LAKE}, roads=slipway)
    field.formation("eg-130", "B12.23", "B5.23")
    swimmers = field.unit("eg-130/602", "B13.27", face="move")
    field.unit("il-sinai/masrek", "B16.27")
    field.activities("eg-130", objectives=["B16.27"]).go(swimmers, "B15.27")
    field.attack(swimmers, "B16.27", 2, verb="shock")
    assert swimmers.place == "dead"


@pytest.mark.rule("VoT 1.1d")
@pytest.mark.parametrize("bridged", [False, True])
def test_a_water_barrier_shelters_from_an_amphibian_only_at_a_bridge(bridged):
    def net(**features):
        field = Field("sinai", day=6, roads=[("track", ["B13.26", "B13.27"])] * bridged, **features)
        field.formation("eg-130", "B12.23", "B5.23")
        swimmers = field.unit("eg-130/602", "B13.26")
        field.unit("il-sinai/masrek", "B13.27")
        field.activities("eg-130", objectives=["B13.27"])
        return sum(field.attack(swimmers, "B13.27", 2).values())

    assert net(hexsides={"water_barrier": ["B13.26|B13.27"]}) == net() - bridged


def towed_to_the_bank():
    field = Field("sinai", day=6)
    bridge, dual = israeli(field, BRIDGE, "B22.24"), israeli(field, "il-143/87-m", "B22.24")
    other = israeli(field, "il-162/86-460", "B21.24")
    field.unit(INFANTRY, "B20.24", steps=1)
    field.activities("il-143", objectives=["B20.24"]).do("tow", dual)
    field.move(dual, "B21.24")
    field.do("emplace", bridge, word="B20.24")
    return field, dual, other


@pytest.mark.rule("VoT 1.4c")
def test_a_unit_that_has_towed_does_not_assist_once_its_bridge_is_emplaced():
    field, _, other = towed_to_the_bank()
    field.do("attack", other, "B20.24")
    assert not field.offered("assist")


@pytest.mark.rule("VoT 1.4c")
def test_a_unit_that_has_towed_ends_the_activation_with_the_emplaced_bridge():
    field, dual, _ = towed_to_the_bank()
    field.attack(dual, "B20.24", 12)
    assert dual.hex == "B21.24"
