"""What the ruler says."""

import pytest

from sinaiwar.engine.surveyor import Viewpoint
from tests.games.valley.bench import Bench


def measure(bench, start, end):
    return bench.rules.surveyor(bench.state).measure(Viewpoint(start), Viewpoint(end))


@pytest.mark.rule("BCS 4.5c")
def test_terrain_blocks_between_the_ends_and_not_in_them():
    bench = Bench(plain=True, terrain={"village": ["30.20"]})
    blocked = measure(bench, "30.18", "30.21")
    assert (blocked.range, blocked.clear) == (3, False)
    assert blocked.obstacles == {"30.20": "Village in 30.20 (BCS 4.5c)"}
    into = measure(bench, "30.18", "30.20")
    assert into.clear and "BCS 5.2b" in into.notes[0]


@pytest.mark.rule("BCS 4.5c")
@pytest.mark.parametrize("villages", [["31.20"], ["31.21"], ["31.20", "31.21"]])
def test_a_line_along_a_hexside_is_blocked_only_by_both_hexes(villages):
    found = measure(Bench(plain=True, terrain={"village": villages}), "30.20", "32.20")
    assert (found.clear, [*sorted(found.obstacles)]) == (
        (False, villages) if len(villages) == 2 else (True, [])
    )


@pytest.mark.rule("BCS 5.4f", "VoT 1.1h")
def test_a_line_the_length_of_the_map_is_too_long_for_all_but_mount_hermon():
    bench = Bench("golan", keep=True)
    assert measure(bench, "2.20", "60.20").range == 58
    assert "BCS 5.4f" in measure(bench, "2.20", "60.20").notes[0]
    assert "VoT 1.1h" in measure(bench, "50.24", "20.20").notes[-1]


@pytest.mark.rule("VoT 1.1d")
def test_the_canal_blocks_even_a_neighbour():
    bench = Bench("sinai", day=6)
    ground = bench.position.ground("sinai")
    near, far = next(pair for pair in ground.land.hexsides if ground.canal_between(*pair))
    found = measure(bench, near, far)
    assert not found.clear and "Suez Canal" in found.obstacles[f"{near}/{far}"]
