"""The weaker side's fighters. Each gets one fight, and keeps it for a laden bomber."""

from sinaiwar.games.elusive.doctrine import duels
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.flights import counters
from sinaiwar.games.elusive.geometry import DECK, Spot, distance
from sinaiwar.games.elusive.position import log_of
from sinaiwar.games.elusive.state import Flight

OVERDUE = 18
"""The turn after which a raid that has not been seen is no longer waited for."""
LIKELY = 0.25
"""The least chance that a counter is a laden bomber, for a fighter to go for it."""
UMBRELLA = 6
"""What the missiles over a target must be worth, for it to be left to them."""
NEAR, FAR = 4, 10
"""Hexes from a target at which a raid is met, with such an umbrella and without."""
NOTICE = 5
"""The hexes that a raid covers while a flight takes off."""


def is_outclassed(outlook: Outlook) -> bool:
    """Whether the enemy's best pilots are better than the side's own."""

    def best(side: str) -> int:
        force = outlook.position.force(side)
        named = (group.quality for group in force.groups if group.quality)
        qualities = force.quality, *force.qualities.values(), *named
        return max(map(outlook.reckoner.aggression, qualities))

    return best(outlook.enemy) > best(outlook.side)


def _expects_bombers(outlook: Outlook) -> bool:
    """Some are in sight, or the enemy's raid has yet to show itself."""
    position = outlook.position
    struck = any(t.struck for t in position.state.targets.values() if t.side == outlook.enemy)
    due = not struck and position.state.turn < OVERDUE and outlook.once(duels.share_of_bombers) > 0
    return due or any(duels.bomb_chance(outlook, enemy) > 0.2 for enemy in outlook.bogeys)


def lies_in_wait(outlook: Outlook) -> bool:
    return bool(outlook.stakes) and outlook.once(is_outclassed) and outlook.once(_expects_bombers)


def is_needed_at_home(outlook: Outlook) -> bool:
    """Whether the weaker side's escorts, with no bombers left, still have a raid to meet."""
    about = (
        duels.is_inbound(outlook, enemy) or _gap(outlook, enemy.spot) <= FAR
        for enemy in outlook.bogeys
    )
    return bool(outlook.stakes) and outlook.once(is_outclassed) and any(about)


def _gap(outlook: Outlook, spot: Spot) -> int:
    return min(distance(spot, hex) for hex in outlook.stakes)


def has_an_umbrella(outlook: Outlook) -> bool:
    """Over the targets on average, by what the missiles left would do even on the Deck."""
    position, type = outlook.position, duels.usual_bomber(outlook)
    worth = sum(
        share * site.shots * outlook.reckoner.launch(site.type, DECK, "full", type, 0, False)
        for site in position.sites(outlook.side, "sam")
        for hex, share in outlook.stakes.items()
        if not site.damage and distance(site.hex, hex) <= position.system(site).attack_range
    )
    return worth >= UMBRELLA * sum(outlook.stakes.values())


def _reach(outlook: Outlook) -> int:
    return NEAR if outlook.once(has_an_umbrella) else FAR


def _raiders(outlook: Outlook) -> list[Flight]:
    return [enemy for enemy in outlook.bogeys if duels.bomb_chance(outlook, enemy) > 0.3]


def is_left_to_the_sams(outlook: Outlook) -> bool:
    """15.31: a fighter would mask them. It is needed only if the raid creeps in under them."""
    held, raiders = {site.lock for site in outlook.position.sites(outlook.side)}, _raiders(outlook)
    exposed = any(enemy.band > DECK or enemy.id in held for enemy in raiders)
    creeping = any(_gap(outlook, enemy.spot) <= 2 * FAR for enemy in raiders) and not exposed
    return outlook.once(has_an_umbrella) and not creeping


def is_fair_game(outlook: Outlook, enemy: Flight) -> bool:
    """Fighters and Shrikes lead a raid and keep off, so what comes right in is likely laden."""
    chance = duels.bomb_chance(outlook, enemy)
    near = _gap(outlook, enemy.spot) <= (FAR if chance == 1 else _reach(outlook))
    return chance >= LIKELY and near and not outlook.once(is_left_to_the_sams)


def would_scramble(outlook: Outlook, flight: Flight) -> bool:
    """At the last moment, since on the ground it is safe and masks no SAM (15.31)."""
    position = outlook.position
    queue = sum(
        (each.place, each.spot) == ("ground", flight.spot) and "landed" not in log_of(each).deeds
        for each in counters.real(position, flight.side)
    )
    notice = _gap(outlook, flight.spot) + _reach(outlook) - NEAR + NOTICE + 2 * queue
    due = any(_gap(outlook, enemy.spot) <= notice for enemy in _raiders(outlook))
    return due and not outlook.once(is_left_to_the_sams)
