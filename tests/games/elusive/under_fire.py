"""Short ways to bring a flight under the guns and missiles of the bench.

Flights start in 4020 heading east, over flat ground, so their first step is into 4021.
"""

from sinaiwar.games.elusive.geometry import MEDIUM
from tests.games.dice import two_dice

MISS = (1, 1)
"""Two dice that fail on any table."""
ONE_HURT = (1, 10, 10)
"""The first aircraft takes the damage, and the flight's morale holds."""


def totals(*sums):
    return [face for total in sums for face in two_dice(total)]


def phantoms(bench, band=MEDIUM, spot="4020", **fields):
    return bench.flight("f4e", spot, band=band, **fields)


def start(bench, flight, *then):
    """Begin its move at speed 3 or 4, which no table modifies for."""
    bench.state.mover, bench.state.chit, bench.state.phase = flight.side, -1, "Movement"
    bench.run("move", *then)
    bench.do("speed", flight, word="c4" if bench.offered("speed", flight, word="c4") else "c3")


def act(bench, flight, steps="ahead", dice=()):
    """Take these steps and ask for one more, so that they draw their fire. All dice must go."""
    bench.roll(*dice)
    start(bench, flight)
    bench.steps(f"{steps} ahead")
    assert not bench.dice.script, f"unrolled: {bench.dice.script}"


def acquire(bench, site, flight, dice):
    bench.roll(*dice)
    bench.run(("acquire", site.side))
    bench.do("acquire", site, word=flight.id)
    assert not bench.dice.script, f"unrolled: {bench.dice.script}"
    return hold_of(site)


def hold_of(site):
    return "Full" if site.full else "Partial" if site.lock else "none"


def locked_on(bench, flight, hex="4025", type="sa2", **fields):
    """A SAM with Full Acquisition and orders to fire at its first chance."""
    side = "israeli" if type == "hawk" else "arab"
    usual = {"lock": flight.id, "full": True, "orders": {"sam": "first"}, "shots": 2}
    return bench.site(type, hex, side, **usual | fields)


def ask(bench, side="arab"):
    bench.state.commands[side].asks = True


def lines(bench, words):
    return [entry for entry in bench.clerk.entries if words in entry.text]


def modifiers_of(bench, words):
    """The values of the modifiers in the last line of the log that has these words, by rule."""
    found = {}
    for modifier in lines(bench, words)[-1].modifiers:
        found[modifier.rule] = found.get(modifier.rule, 0) + modifier.value
    return found


def seen(bench, viewer="israeli"):
    return bench.game.view(viewer).state
