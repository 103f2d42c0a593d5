"""A hex in words: all that the map and its cues tell of it, and no more."""

from collections.abc import Iterator, Sequence

from sinaiwar.controller.highlights import Highlights
from sinaiwar.controller.sight import Sight
from sinaiwar.controller.table import Table
from sinaiwar.engine.scene import Badge, Counter, Mark
from sinaiwar.hexes import Hex

_BEARINGS = (
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
)
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def describe(table: Table, lit: Highlights, map: str, hex: Hex) -> list[str]:
    """What can be done in it, its ground, its counters from the top down, and its markers."""
    scene = table.outward.scene
    stacks = (s for s in scene.stacks if s.map == map and hex in (s.hex, s.across))
    areas = (
        overlay.title
        for overlay in (*scene.overlays, *lit.overlays)
        if overlay.map == map and overlay.style != "line" and hex in overlay.hexes
    )
    sentences = [
        *_cues(lit, hex),
        *ground(table, map, hex),
        *(describe_counter(table, counter) for counter in _counters(table, lit, hex)),
        *(f"Marked {_badge(tag)}" for stack in stacks for tag in stack.tags),
        *markers(table, map, hex),
        f"Overlays: {titles}" if (titles := ", ".join(dict.fromkeys(areas))) else "",
    ]
    return _capitalised(sentences)


def ground(table: Table, map: str, hex: Hex) -> list[str]:
    owned = ["changed by the owner"] * (hex in table.rules.maps[map].owned)
    return [table.own.guide.describe(hex), *owned]


def describe_past(table: Table, sight: Sight, map: str, hex: Hex) -> list[str]:
    """The same of a moment in the replay, where nothing can be done."""
    marks = (m for m in sight.scene.marks if hex in (m.hex, m.across) and m.map == map)
    counters = (describe_counter(table, counter, sight) for counter in sight.at(hex))
    return _capitalised([sight.guide.describe(hex), *counters, *(_mark(m, hex) for m in marks)])


def _capitalised(sentences: Sequence[str]) -> list[str]:
    return [sentence[0].upper() + sentence[1:] for sentence in sentences if sentence]


def markers(table: Table, map: str, hex: Hex) -> list[str]:
    marks = table.outward.scene.marks
    return [_mark(m, hex) for m in marks if hex in (m.hex, m.across) and m.map == map]


def _cues(lit: Highlights, hex: Hex) -> Iterator[str]:
    def among(*places: str | None) -> bool:
        return any(hex in place.split("/") for place in places if place)

    if among(lit.selected):
        yield f"Selected: {lit.lifted.name}" if lit.lifted else "Selected"
    elif among(*lit.may_act):
        yield "May act"
    if hex in lit.reach:
        cost = f", cost {lit.reach[hex]}" if lit.reach[hex] else ""
        yield f"In reach{cost}{', and the move ends here' * (hex in lit.stops)}"
    if among(*lit.targets):
        yield "Target"
    elif hex in lit.choices:
        yield "May be chosen"
    if lit.tip and lit.tip[0] == hex:
        yield ": ".join(filter(None, lit.tip[1:]))


def _counters(table: Table, lit: Highlights, hex: Hex) -> Sequence[Counter]:
    """Like the stack panel, it keeps the player's own stack from an onlooker until it is spread."""
    if lit.fan and lit.fan.hex == hex:
        return lit.fan.counters
    stack = table.own.at(hex)
    return table.openly_at(hex) if stack and stack[0].side == table.seat else stack


def describe_counter(table: Table, counter: Counter, sight: Sight | None = None) -> str:
    face, side = counter.face, table.rules.game.side_names.get(counter.side or "", "")
    name = counter.name or face.title or "face-down counter"
    figures = " ".join(
        f.text + f.raised.translate(_RAISED) for f in face.figures if f.text and f.style != "icon"
    )
    facts = [figures, *counter.notes, *map(_badge, counter.badges), "spent" * counter.spent]
    if counter.facing is not None:
        facts.append(f"facing {_BEARINGS[round(counter.facing / 45) % 8]} ({counter.facing}°)")
    astride = (sight or table.own).astride.get(counter.id)
    facts.append(f"on hexside {astride}" if astride else "")
    told = "; ".join(dict.fromkeys(fact.rstrip(".") for fact in facts if fact))
    whose = "" if name.startswith(side) else f"{side} "
    return f"{whose}{name}{f' ({told})' * bool(told)}"


def _badge(badge: Badge) -> str:
    return f"die showing {badge.text}" if badge.place == "die" else badge.text


def _mark(mark: Mark, hex: Hex) -> str:
    kind = {"tag": "Marker", "cross": "Crossed out"}.get(mark.shape, mark.shape.capitalize())
    other = mark.across if mark.hex == hex else mark.hex
    return " ".join(filter(None, (kind, mark.text, other and f"towards {other}")))
