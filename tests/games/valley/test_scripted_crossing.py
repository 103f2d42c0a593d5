"""The Israeli crossing and the encirclement of the Third Army, played from the shipped set-ups.

It takes two games, because Operation Stouthearted Men is played on Map B alone and the Suez–Cairo
road is on Map C. Africa begins where that scenario ends. Neither set-up is altered.
"""

from datetime import timedelta
from itertools import pairwise

import pytest

from sinaiwar.games.valley.basics.supply import network
from tests.games.valley.staff import Staff

MATZMED, FAR_BANK, SAM_CONTROL = "B23.10", "B22.10", "B9.15"
BLOCKERS = "B25.11"
"""The Egyptian battalion whose ZOC closes the road to Matzmed."""
BRIDGE, TOWER, HQ = "il-sinai/630", "il-143/599-421", "il-143/hq"
TANKS = ("il-143/79-14", "il-143/184-14", "il-143/407-600")


def open_the_road(staff):
    """143 Div's first Activation. It ends with the bridge half way to the canal."""
    staff.activate("il-143", [BLOCKERS, BLOCKERS])
    tanks, tower = staff.piece("il-143/407-600"), staff.piece(TOWER)
    staff.go(tanks, "B26.10")
    staff.strike("engage", tanks, BLOCKERS)
    staff.strike("shock", tanks, BLOCKERS)
    assert tanks.hex == BLOCKERS
    staff.go(staff.piece(HQ), "B28.10")
    staff.do("tow", tower)
    staff.head_for(tower, MATZMED)
    for id in TANKS[:2]:
        staff.go(staff.piece(id), "B26.09")


@pytest.mark.rule("VoT 1.4c", "VoT 1.2j", "VoT 1.9", "VoT 3.3a", "VoT 3.3b")
def test_sharon_bridges_the_canal_and_breaks_out():
    staff = Staff("stouthearted-men")
    front, bridge, tower, hq = staff.state.fronts["sinai"], *map(staff.piece, (BRIDGE, TOWER, HQ))
    tanks, start = [staff.piece(id) for id in TANKS], bridge.hex
    open_the_road(staff)
    assert bridge.hex == tower.hex not in (start, MATZMED)

    staff.again()
    staff.go(tower, MATZMED)
    assert bridge.hex == MATZMED
    assert FAR_BANK not in staff.reach(tanks[0]).costs
    staff.do("emplace", bridge, word=FAR_BANK)
    assert bridge.across == FAR_BANK

    assert front.reserves_triggered is None
    staff.go(tanks[0], FAR_BANK)
    assert front.reserves_triggered == staff.state.day
    staff.go(hq, "B20.10")
    staff.go(tanks[1], "B19.10")
    staff.go(tanks[2], "B20.10")
    staff.go(staff.piece("il-143/trains"), "B27.10")
    msr = staff.msr("il-143")
    assert msr.complete
    assert (FAR_BANK, MATZMED) in pairwise(msr.route)

    staff.idle_until_asked("reserves")
    assert staff.state.day == front.reserves_triggered + timedelta(days=1)
    staff.do("release")
    assert staff.state.formations["eg-182"].status != "due"

    assert not front.sam_controls_destroyed
    staff.march("il-143", {HQ: "B15.10", TANKS[1]: SAM_CONTROL})
    assert front.sam_controls_destroyed == [SAM_CONTROL]
    assert (FAR_BANK, MATZMED) in pairwise(staff.msr("il-143").route)


@pytest.mark.rule("BCS 3.1", "BCS 3.1c")
def test_adan_and_magen_cut_off_the_third_army():
    """The Suez–Cairo road is cut last, so that it is seen to be what does it."""
    staff = Staff("africa")
    infantry = staff.state.formations["eg-7"]
    roads = staff.rules.maps["sinai"].features.roads
    cairo_road = next(road.path for road in roads if road.name == "Cairo - Suez road")
    ismailia_road, asor_road, gulf_road = "C26.31", "C21.26", "C31.11"
    staff.march(
        "il-162",
        {
            "il-162/hq": "C19.27",
            "il-162/113-217": ismailia_road,
            "il-162/126-217": asor_road,
            "il-162/271": "C19.27",
        },
    )
    staff.march("il-252", {"il-252/hq": "C34.20", "il-252/46-401": gulf_road})
    staff.activate("il-162")
    assert staff.msr("eg-7").complete
    assert staff.msr("eg-19").complete
    lifeline = network(staff.position, "sinai", "arab").rear_path(staff.piece("eg-7/trains").hex)
    assert lifeline[-1] == cairo_road[0]

    block = "C17.21"
    assert block in cairo_road
    staff.go(staff.piece("il-162/271"), block)
    assert not staff.msr("eg-7").complete
    assert not staff.msr("eg-19").complete

    staff.idle_until(lambda: infantry.msr_blocked)
    assert "7 Inf Div has no Complete MSR: its Trains leave the map" in staff.log
