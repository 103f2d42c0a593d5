"""Shorthand for the tests of movement."""

from sinaiwar.games.elusive.data.scenario import Force
from sinaiwar.games.elusive.turn import admin
from tests.games.elusive.bench import Bench

BOMBS = ("bombs",)


def bench_with(side, *, options=(), changes=(), **force):
    """A bench on which one side's force has these fields."""
    raids = Bench().position.force(side).raids
    return Bench(options=options, **{side: Force(gci=9, raids=raids, **force)}, **dict(changes))


def flying(type="f4e", speed="c4", spot="4020", *place, **fields):
    """One flight, alone on the map, that has declared its speed."""
    bench = Bench()
    flight = bench.flight(type, spot, *place, **fields)
    return bench.fly(flight, speed), flight


def to_move(bench, side):
    """Stop where the side is to choose a flight."""
    bench.state.mover, bench.state.chit, bench.state.phase = side, -1, "Movement"
    return bench.run("move")


def next_turn(bench):
    admin.close_turn(bench.position)
    bench.state.turn += 1
    for command in bench.state.commands.values():
        command.passed = False
    return bench


def speeds(bench, flight):
    """Those on offer, such as `c3`, `d5` or, for landing, `l1`."""
    return {option.word for option in bench.offered("speed", flight)}


def where(flight):
    return flight.spot, flight.heading, flight.band


def mp_left(bench):
    return bench.state.move.pose.left


def verbs(bench):
    return {option.verb for option in bench.decision.options}
