"""The destinations that the guide shows are exactly those that the step options lead to."""

import heapq
import random

import msgspec
import pytest

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.dice import Dice
from sinaiwar.engine.log import Clerk
from sinaiwar.engine.runner import Runner
from sinaiwar.games.valley.activation.activities import refuse_starting
from sinaiwar.games.valley.ground import points
from sinaiwar.games.valley.movement.tether import legal_steps
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import State
from tests.games.valley.field import SYRIAN_INFANTRY, SYRIAN_TANKS, Field, column, row

SYRIANS = ("i-78", "ii-78", "iv-78", "174-121", "151-68", "241-68", "at", "183")
ISRAELIS = ("77-7", "a-53", "12-1", "13-1", "269")
TERRAIN = ("sand_dunes", "lajat", "mountain", "hill", "swamp", "sea_lake")
FACES = ("deployed", "move")


def skirmish(chance):
    """At the edge of 7 Div's radius, and astride the only road of 36 Div."""
    hexes = [hex for number in range(24, 33) for hex in column(number, 20, 31)]
    rough = {kind: chance.sample([h for h in hexes if h[:2] != "26"], 4) for kind in TERRAIN}
    field = Field(
        terrain=rough,
        hexsides={"at_ditch": [f"{number}.24|{number}.25" for number in range(27, 34)]},
        roads=[("track", row(22, 27, 33)), ("track", row(10, 10, 26))],
    )
    field.hq(field.israeli).hex, field.trains(field.israeli).hex = "10.10", "20.10"
    field.hq(field.arab).hex = chance.choice(["33.13", "33.16", "33.19"])
    free = [hex for hex in hexes if not any(hex in each for each in rough.values())]
    chance.shuffle(free)
    if chance.random() < 0.5:
        field.guns(field.israeli, "red")
    theirs = [hex for hex in free if hex > "28"][:3]
    for id, hex in zip(chance.sample(ISRAELIS, 3), theirs, strict=True):
        field.unit(f"il-36/{id}", hex, face=chance.choice(FACES))
    if chance.random() < 0.3:  # afloat, since pushing it back would change the map in mid-move
        field.scouts(field.israeli, rough["sea_lake"][0], screen=True)
    ours = [hex for hex in free if hex not in theirs][:8]
    field.front.control = {ours.pop(): "israeli"}
    for id in SYRIANS:
        field.unit(f"sy-7/{id}", chance.choice(ours), face=chance.choice(FACES))
    return field.activities("sy-7", snafu="partial", objectives=theirs[:1])


def step(field, state, id, hex):
    """The state after one step option, and whether a roll then ended the move."""
    copy = msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=State)
    runner = Runner(field.rules, copy, Dice(0), Clerk())
    runner.run()
    runner.run(runner.question.match(Option("move", id, hex)))
    while runner.question.decision.topic == "lift_screen":
        runner.run(runner.question.decision.default)
    duelled = runner.question.decision.topic != "activities" or runner.dice.open_rolls
    return copy, duelled


def walk(field, id):
    """Follow the step options everywhere, cheapest first. Returns where the move could end."""
    start = field.state.pieces[id]
    ends, walked, frontier = {}, {start.hex}, []

    def offer(state):
        position = Position(field.position.theatre, state)
        piece = state.pieces[id]
        for hex, cost in legal_steps(position, piece).items():
            key = (cost.stop, piece.effort.spent + cost.quarters, hex, piece.hex)
            heapq.heappush(frontier, (*key, state))

    offer(field.state)
    while frontier:
        _, cost, hex, _, before = heapq.heappop(frontier)
        if hex not in walked:
            walked.add(hex)
            state, duelled = step(field, before, id, hex)
            position = Position(field.position.theatre, state)
            if duelled or not refuse_starting(position, position.trains(position.active)):
                ends[hex] = points(cost)
            if not duelled:
                offer(state)
    return ends


def compare(seed):
    chance = random.Random(seed)
    field = skirmish(chance)
    pieces = [*field.position.troops(field.arab), field.hq(field.arab)]
    chance.shuffle(pieces)
    for piece in pieces[:3]:
        reach, walked = field.reach(piece), walk(field, piece.id)
        assert set(reach) == set(walked), piece.id
        stops = field.guide().reach(piece.id).stops if reach else set()
        assert all(reach[hex] == walked[hex] for hex in set(reach) - stops), piece.id
        guide = field.guide("arab")
        for hex in sorted(field.within(piece.hex, 3) - set(reach) - {piece.hex}):
            if not any(option.hex == hex for option in field.decision.options):
                assert "does not answer" not in guide.why_not(field.decision, piece.id, hex).reason
        if quiet := sorted(set(reach) - stops - field.overlay("Enemy ZOCs")):
            # Its move ties the HQ, or the HQ's move the others, for the next comparison.
            for option in guide.reach(piece.id).route(chance.choice(quiet)).options:
                field.game.choose(option)
                field.accept("lift_screen")


@pytest.mark.parametrize("seed", range(12))
def test_the_reach_of_a_unit_is_where_its_steps_can_end(seed):
    compare(seed)


def test_a_route_passes_its_waypoints():
    field = Field()
    infantry = field.unit(SYRIAN_INFANTRY, "30.15")
    reach = field.activities("sy-7").guide("arab").reach(infantry.id, ["30.18"])
    assert set(reach.costs) == field.within("30.18", 1)
    assert [option.hex for option in reach.route("29.19").options] == [
        *column(30, 16, 18),
        "29.19",
    ]


def test_a_waiting_unit_counts_from_its_entry_hex():
    field = Field()
    tanks = field.unit(SYRIAN_TANKS, place="waiting", entries=["33.01"])
    assert field.activities("sy-7").reach(tanks)["33.09"] == "4"
    assert field.why_not(tanks, "33.10") == "BCS 4.0a"
    field.go(tanks, "33.09")
