"""The players' words for things in the state."""

from datetime import date

from sinaiwar.games.valley.state import FRESH, Formation, Place

PLACES: dict[Place, str] = {
    "map": "On the map",
    "support": "In Support",
    "due": "Yet to arrive",
    "arriving": "Arriving now",
    "held": "Arrives when its Formation activates",
    "waiting": "Waiting at its Entry Area",
    "retreated": "Returns to its HQ next turn",
    "off_edge": "Returns at an Entry Area next turn",
    "pool": "Unassigned, off the map",
    "cut_off": "Off the map, until they can complete an MSR",
    "dead": "In the Dead Pile",
    "rebuilt": "Rebuilt, and waiting for a Complete MSR",
    "disbanded": "Withdrawn with its Formation",
    "exited": "Has left by the enemy's edge",
    "gone": "Out of the game",
}
COMING: tuple[Place, ...] = (
    "due",
    "arriving",
    "held",
    "waiting",
    "retreated",
    "off_edge",
    "rebuilt",
)
"""Where a unit waits to come on to the map."""
STATUSES = {
    "due": "yet to arrive",
    "unused": "ready",
    "used": "used",
    "done": "done",
    "destroyed": "destroyed",
    "exited": "exited",
}
_MONTHS = {10: "October", 11: "November"}
"""Spelled here, since `strftime` would follow the user's locale."""


def long_day(day: date) -> str:
    return f"{day.day} {_MONTHS.get(day.month, day.month)}"


def short_day(day: date) -> str:
    return long_day(day)[: len(str(day.day)) + 4]


def listed(words: list[str], last: str = "and") -> str:
    return f" {last} ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def fatigue(formation: Formation) -> str:
    return "Fresh" if formation.fatigue == FRESH else f"Fatigue {formation.fatigue}"


def conditions(formation: Formation) -> list[str]:
    """What the markers on an HQ say."""
    marked = {
        "Prepared Defense": formation.prepared_defense,
        "Coordination": formation.coordination,
        f"MSR Blocked {formation.msr_blocked}": formation.msr_blocked,
    }
    return [fatigue(formation), *(words for words, applies in marked.items() if applies)]
