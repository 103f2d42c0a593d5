"""The enemy's fighters: how likely each is to catch a flight, and what that would cost."""

from typing import NamedTuple

from sinaiwar.games.elusive.doctrine import duels
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.geometry import DECK, Spot, distance, off_nose
from sinaiwar.games.elusive.position import log_of
from sinaiwar.games.elusive.state import Flight

TWO_MOVES = 12
REAL = 0.7
"""The chance that a counter which has not been detected is no dummy."""
RALLIED = 0.2
"""Likewise that a flight which seems disordered is not."""
FIRST = 0.6
"""Likewise that it moves first in the next turn, or can keep up if it does not."""
TRACKED = (0.6, 0.75, 0.8, 0.8)
"""10.3: likewise that a track is kept, by band."""


class Hunter(NamedTuple):
    flight: Flight
    speed: int
    cost: float
    """Of an attack by it, allowing for the chance that it can make none."""


def near(outlook: Outlook, flight: Flight, enemies: list[Flight], mission: float) -> list[Hunter]:
    position, found = outlook.position, []
    for enemy in () if log_of(flight).dummy else enemies:
        if distance(enemy.spot, flight.spot) > TWO_MOVES or duels.is_a_helicopter(outlook, enemy):
            continue
        duel = duels.Duel(outlook, flight, enemy)
        able = (1 if enemy.detected or enemy.identified else REAL) * (
            1 - duels.bomb_chance(outlook, enemy)
        )
        able *= RALLIED if log_of(duel.enemy).disordered else 1
        speed = max(speed for each in sheets.speeds(position, duel.enemy) for speed in each)
        if (cost := able * duel.ambushed(mission)) > 0:
            found.append(Hunter(enemy, speed, cost))
    return found


def _reaches(hunter: Hunter, gap: float, band: int) -> float:
    """11.21: it must come next to its prey, and no lower."""
    short = gap - 1 + 1.5 * max(band - hunter.flight.band, 0) - hunter.speed
    return min(max(0.6 - 0.4 * short, 0), 1)


def threat(outlook: Outlook, flight: Flight, hunters: list[Hunter], spot: Spot, band: int) -> float:
    """Of ending a move there: an attack in this turn, if it is detected now, or in the next."""
    position, costs = outlook.position, []
    masked = band == DECK and position.sky.is_rough(spot)
    found = outlook.reckoner.detection(position.force(outlook.enemy).detection, band) / (1 + masked)
    unseen = (1 - found) * (1 - flight.detected * TRACKED[band] * (not masked))
    for hunter in hunters:
        enemy, now = hunter.flight, 0.0
        gap, turning = distance(spot, enemy.spot), off_nose(enemy.spot, enemy.heading, spot) / 100
        if not enemy.moved:
            now = flight.detected * _reaches(hunter, gap + turning, band)
            gap, turning = max(gap - hunter.speed + 1, 1), 0
        sighted = outlook.reckoner.sighting(gap, band, turning > 0.9) * (not position.night)
        known = 1 - unseen * (1 - sighted)
        later = FIRST * known * _reaches(hunter, gap + turning, band)
        costs.append(hunter.cost * (now + (1 - now) * later))
    # Each has other flights to choose from, and a fight ends the track (13.3).
    return sum(cost / 2**n for n, cost in enumerate(sorted(costs, reverse=True)))
