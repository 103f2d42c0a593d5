"""What a player is told about the canal."""

import pytest

from tests.games.valley.bench import Bench


def tank_at_bridge_site(day):
    """An Egyptian tank on the west bank of the last bridge to open."""
    bench = Bench("sinai", day=day, plain=True)
    land = bench.position.lands["sinai"]
    site = max(land.map.sites("egyptian_bridge"), key=lambda site: site.opens)
    west, east = sorted((site.hex, site.across), key=lambda hex: hex not in land.arab_side)
    bench.formation("eg-2", west)
    values = {"av": 2, "av_type": "red", "ar": 3, "range": 1, "ma": 2, "ma_type": "tac"}
    tank = bench.invent("eg-2", "slow-tank", west, move=values)
    bench.activities("eg-2")
    return bench, tank, east, site


@pytest.mark.rule("VoT 1.4b")
def test_a_bridge_that_is_not_yet_open_gives_its_date():
    bench, tank, east, site = tank_at_bridge_site(6)
    refusal = bench.guide().why_not(bench.decision, tank.id, east)
    assert (refusal.rule, f"{site.opens.day} October" in refusal.reason) == ("VoT 1.4b", True)
    assert "bridge" not in bench.guide().describe(east)


def test_an_open_bridge_is_described():
    bench, tank, east, _ = tank_at_bridge_site(12)
    assert bench.offered("move", tank, east)
    assert "bridge" in bench.guide().describe(east)
