"""Aircraft and missions for the bench."""

from sinaiwar.games.crisis.state import Air
from tests.games.crisis.bench import Bench
from tests.games.dice import two_dice

TENTH = 9
"""The daylight turn of 10 October, when no date modifies SAM Fire."""
UNDER_SAMS, BEYOND_SAMS, WEST_BANK = "2420", "3020", "1519"
"""Open ground in the Ismailia Radar Zone."""
UNSEEN = (6, 6)


def totals(*sums):
    return [face for total in sums for face in two_dice(total)]


def planes(bench, *ids, box="ready1", steps=None):
    roster, made = bench.position.roster, []
    for id in ids:
        type = roster.air_units[id]
        values = roster.aircraft[type]
        made.append(Air(id, type, values.side, box, values.steps if steps is None else steps))
        bench.state.air[id] = made[-1]
    return made


def skies(*ids, turn=TENTH):
    bench = Bench(turn=turn)
    return bench, *planes(bench, *ids)


def assign(bench, verb, units):
    """Replace the proposed `crew`, `escort` or `intercept`, filling the spaces in this order."""
    field = {"crew": "units", "escort": "escorts", "intercept": "interceptors"}[verb]
    for id in list(getattr(bench.state.mission, field)):
        bench.do(verb, bench.state.air[id])
    for air in units:
        bench.do(verb, air)


def fly(bench, *dice, crew=None, escort=()):
    assign(bench, "escort", ())
    if crew:
        assign(bench, "crew", crew)
    assign(bench, "escort", escort)
    bench.roll(*dice)
    bench.do("fly")


def strike(bench, side, target, hex=None):
    """Open the side's Strike Phase and begin to plan a mission."""
    bench.play(side, "strike").do("strike", hex=hex, word=target)


def offered_units(bench, verb):
    return {option.piece for option in bench.offered(verb)}


def entries(bench, rule):
    return [entry for entry in bench.clerk.entries if entry.rule == rule]
