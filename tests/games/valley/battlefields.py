"""Benches set out for the tests of combat and of the turn, and ways to name their pieces."""

from sinaiwar.games.valley.state import Task
from tests.games.valley.bench import Bench

ISRAELI_ROAD = [f"26.{row}" for row in range(35, 22, -1)]
SYRIAN_ROAD = [f"33.{row:02}" for row in range(1, 15)]
INFANTRY = {
    "deployed": {"arrow": True, "ar": 2, "ma": 4},
    "move": {"ar": 1, "ma": 12, "ma_type": "truck"},
}


def golan(scenario="duel-for-the-golan", *, roads=(), **features):
    """Open ground, with 36 Div and the Syrian 7 Div in supply and in command around 30.20."""
    roads = [("primary", ISRAELI_ROAD), ("primary", SYRIAN_ROAD), *roads]
    bench = Bench(scenario, plain=True, roads=roads, **features)
    bench.formation("il-36", hq="26.27", trains="26.33")
    bench.formation("sy-7", hq="33.13", trains="33.06")
    return bench


def sinai(host_hex="B26.30"):
    """10/4 in Prepared Defense with all three Supports. Open ground; B33.30 is Outside."""
    bench = Bench("sinai", day=8)
    bench.formation("il-162", hq="B38.30")
    bench.formation("eg-2", hq="B24.30", prepared_defense=True)
    for support in ("33-atgm", "364-at", "tank-arm"):
        bench.unit(f"eg-2/{support}")
    return bench, bench.unit("eg-2/10-4", host_hex)


def morning(day, scenario="duel-for-the-golan", **features):
    """The scenario's set-up, with only this day's arrivals to come."""
    bench = Bench(scenario, day=day, keep=True, **features)
    lines = enumerate(bench.position.scenario.arrivals)
    earlier = [index for index, line in lines if line.day < bench.state.day]
    bench.state.arrivals_made = earlier
    for each in bench.state.pieces.values():
        if each.arrival in earlier:
            each.place, each.arrival = "gone", None
    return bench


def begin_turn(bench):
    """Start play at the top of a turn, and pass the question that holds the bench open."""
    bench.run(Task("turn_start")).do("continue")
    return bench


def gun(av, ar, range=1, *, av_type="red", arrow=False):
    """The Move-side of an invented AV unit."""
    values = {"av": av, "av_type": av_type, "ar": ar, "range": range, "arrow": arrow}
    return values | {"ma": 16, "ma_type": "tac"}


def piece(bench, id):
    """A piece of the bench, by the start of its id."""
    pieces = bench.state.pieces
    (found,) = [p for key, p in pieces.items() if key == id or key.startswith(f"{id}-")]
    return found


def pieces_offered(bench, verb):
    return {option.piece for option in bench.offered(verb)}


def ids(*pieces):
    return {each.id for each in pieces}
