"""What the tests of movement, command and supply share."""

from sinaiwar.games.crisis.basics import command, supply
from sinaiwar.games.crisis.movement import effort
from tests.games.crisis.bench import Bench
from tests.games.dice import two_dice

NIGHT = 4
OCTOBER_11 = 11
LATERAL = ["3121", "3120", "3119", "3118", "3018", "3017", "3016", "3015", "3014", "2913"]
"""The Lateral Road, north from Tasa through sand."""
CAIRO_ROAD = ["0834", "0934", "1034", "1134", "1234", "1334", "1434", "1534", "1634", "1734"]
"""Eastwards, through clear desert in the 3rd Army's Sector."""


def israelis(**settings):
    """With a division HQ at Tasa, which commands its own units and one stack within ten hexes."""
    bench = Bench(**settings)
    bench.unit("HQ-252", "3121")
    return bench


def egyptians(**settings):
    """With both army HQs in supply, far to the west."""
    bench = Bench(**settings)
    bench.unit("HQ-2Army", "0121")
    bench.unit("HQ-3Army", "0134")
    return bench


def points(bench, piece):
    """The MPs that it has left, or would start with."""
    return effort.points_left(bench.position, piece)


def commanded(bench, *pieces):
    return not command.judge(bench.position, pieces)[0]


def supplied(bench, piece):
    return supply.in_supply(bench.position, piece)


def steps(bench, *pieces):
    """The hexes that they could step into. They are put down again."""
    bench.lead(*pieces)
    hexes = bench.hexes("move")
    if bench.decision.topic == "moving":
        bench.do("done")
    return hexes


def why_not(bench, piece, hex):
    return bench.guide().why_not(bench.decision, piece.id, hex)


def fight(bench, hex, *dice):
    """Attack as proposed. Both Snafu Checks pass, and then come these dice."""
    bench.roll(*two_dice(2), *two_dice(2), *dice)
    bench.do("attack", hex=hex)
    bench.do("declare")


def combat_entry(bench):
    return next(entry for entry in bench.clerk.entries if entry.kind == "combat")
