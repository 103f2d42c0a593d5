"""A strike on the bench: flights fly east along row 40, over flat ground, at a target in 4022."""

from sinaiwar.games.elusive.geometry import LOW
from tests.games.dice import two_dice
from tests.games.elusive.bench import Bench

TARGET = "4022"


def strike(type="f4e", out=1, band=LOW, load=("bombs",), *, bench=None, aim=None, **fields):
    """A bench, its target, and a bomber `out` hexes short of it with no flight path to bind it."""
    bench = bench or Bench()
    target = bench.raid(TARGET, **aim or {})
    flight = bench.flight(
        type, f"40{22 - out}", 90, band, load=load, **{"task": "bombing"} | fields
    )
    flight.sheet.raid = 0  # after loading, so that its combat radius does not lighten the load
    return bench, target, flight


def totals(bench, *rolls):
    """Load rolls of two dice."""
    for roll in rolls:
        bench.roll(*two_dice(roll))


def bomb(bench, prey, *rolls, kind="dive", amount=None, verb="attack"):
    """From the Initial Point one hex out: begin the run, fly in, and attack with these rolls."""
    totals(bench, *rolls)
    bench.do("run", hex=TARGET, word=kind)
    bench.do("ahead")
    bench.do(verb, word=prey.id)
    if bench.decision.topic == "amount":
        bench.do(f"x{amount}" if amount else bench.decision.options[0].verb)


def attacks(bench):
    """The column, net modifier and success of each attack roll so far."""
    return [
        (e.detail.split()[-1], sum(m.value for m in e.modifiers), int(e.text[-1]))
        for e in bench.clerk.entries
        if e.rule == "17.42"
    ]


def runs_offered(bench):
    return {option.word for option in bench.offered("run")}


def barrages(bench):
    return sum(e.rule == "14.31" and " fires at " in e.text for e in bench.clerk.entries)
