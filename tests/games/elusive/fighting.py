"""Helpers for the tests of detection and air combat."""

from sinaiwar.engine.log import readable
from sinaiwar.games.elusive import fog
from sinaiwar.games.elusive.geometry import MEDIUM
from tests.games.dice import two_dice

AHEAD, LEFT_DOWN, ABOUT, RIGHT = 5, 2, 6, 8
"""Faces of the scatter die."""
STEADY = (10, 10)
"""A morale roll that disorders nobody."""
KILLED = 1
"""A crewman's bail-out roll."""


def sums(*totals):
    """The faces of so many rolls of two dice."""
    return [face for total in totals for face in two_dice(total)]


def close_in(bench, attacker, speed="c3"):
    """Fly it one step ahead, so that it may attack."""
    bench.fly(attacker, speed)
    bench.do("ahead")


def duel(bench, attacker="mirage_iiicj", defender="mig21mf", band=MEDIUM, ours=(), **theirs):
    """The attacker in 4020 has flown up behind a detected defender in 4021. Both head east, and
    these two types have the same rating at Medium."""
    first = bench.flight(attacker, "4019", **{"band": band} | dict(ours))
    second = bench.flight(defender, "4021", **{"band": band, "detected": True} | theirs)
    close_in(bench, first, "c4" if attacker == "f4e" else "c3")
    return first, second


def bloodless(bench, *, surprise=False, morale=(20, 20)):
    """Load a whole dogfight in which nobody gets a shot and both scatter straight ahead."""
    bench.roll(*sums(20, 2 if surprise else 20, 2, 2, *morale), AHEAD, AHEAD)


def entries(bench, rule):
    return [entry for entry in bench.clerk.entries if entry.rule == rule]


def modified(bench, rule):
    """The sum of the modifiers of each roll that was made under this rule."""
    rolls = (entry for entry in entries(bench, rule) if entry.dice)
    return [sum(modifier.value for modifier in entry.modifiers) for entry in rolls]


def said(bench, words):
    return any(words in line for line in bench.log)


def read_by(bench, side):
    return readable(bench.clerk.entries, side)


def as_seen(bench, flight):
    """What its enemy knows of it."""
    return fog.sighting(bench.position, flight)
