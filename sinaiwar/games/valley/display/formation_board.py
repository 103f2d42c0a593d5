"""A Front's Formations: for each, its HQ and Support beside an account of its condition."""

from math import ceil

from msgspec import structs

from sinaiwar.engine.asking import count
from sinaiwar.engine.boards import Board, Box, Cell, Table
from sinaiwar.engine.layout import (
    AMBER,
    GREY,
    HALF,
    HALVES,
    SIDE_COLOURS,
    SLATE,
    foot,
    levelled,
    tray,
    without_tags,
)
from sinaiwar.engine.reasons import signed, total
from sinaiwar.engine.scene import Colour, Counter
from sinaiwar.games.valley.activation import snafu
from sinaiwar.games.valley.basics.blobs import mixed_with
from sinaiwar.games.valley.basics.supply import supply
from sinaiwar.games.valley.basics.support import support_units
from sinaiwar.games.valley.combat.odds import share
from sinaiwar.games.valley.display import words
from sinaiwar.games.valley.display.army_boards import unseen_units
from sinaiwar.games.valley.display.cups import cups
from sinaiwar.games.valley.display.faces import counter
from sinaiwar.games.valley.display.layout import front_board
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import SIDE_NAMES, Position
from sinaiwar.games.valley.state import ARAB, ISRAELI, Formation
from sinaiwar.games.valley.turn.orders import wording

_TRAY_WIDTH, _JOIN, _LABEL_WIDTH = 270, 3, 100
_FRAME, _LINE, _LETTERS_IN_A_LINE = 36, 29, 54
_DRMS = {
    "Coordination marker": "Coordination",
    "Mixed with another Formation": "Mixed",
    "Trains at Optimal Distance": "Optimal",
    "Crossing the Streams": "Streams",
    "Ghost Trains": "Ghost",
    "MSR uses a Track": "Track",
    "The day’s modifier": "Day",
    "Dominique strikes": "Dominique",
}
"""Shorter names for the SNAFU modifiers."""


def formation_board(position: Position, front: str) -> Board:
    boxes, unseen = cups(position, front), unseen_units(position)
    for row in _rows(position, front):
        top, cards = foot(boxes), list[Box]()
        for left, formation in zip(HALVES.values(), row, strict=False):
            cards += _card(position, formation, left, top, len(unseen.get(formation.id, ())))
        boxes += levelled(cards)
    top = foot(boxes)
    absent = (_absent(position, front, side, top) for side in (ISRAELI, ARAB))
    boxes += levelled([box for box in absent if box])
    veiled = any(piece.hidden and piece.front == front for piece in position.state.pieces.values())
    remark = "steps, Mixing and odds go by the units in sight" * veiled
    return front_board(position, front, "formations", "Formations", "Formations", boxes, remark)


def _rows(position: Position, front: str) -> list[list[Formation]]:
    """Israelis at the left and Arabs at the right, until the longer list takes both columns."""
    israeli, arab = (position.in_play(front, side) for side in (ISRAELI, ARAB))
    rows = [list(pair) for pair in zip(israeli, arab, strict=False)]
    rest = israeli[len(rows) :] + arab[len(rows) :]
    return rows + [rest[at : at + 2] for at in range(0, len(rest), 2)]


def _card(position: Position, formation: Formation, left: int, top: int, unseen: int) -> list[Box]:
    rows = [("Supply", _supply(position, formation))]
    rows.append(("Units", _strength(position, formation, unseen)))
    if markers := _markers(position, formation):
        rows.append(("Markers", markers))
    if position.uses(Variant.ORDERS):
        rows.append(("Order", wording(formation.order) if formation.order else "Secret"))
    rows += _snafu(position, formation)
    lines = sum(ceil(len(text) / _LETTERS_IN_A_LINE) for _, text in rows)
    height, (state, colour) = _FRAME + lines * _LINE, _state(position, formation)
    pieces = (position.hq(formation), *support_units(position, formation.id))
    shown = (structs.replace(counter(position, piece), spent=False) for piece in pieces)
    cell = Cell(tuple(map(without_tags, shown)))
    beside, lit = _TRAY_WIDTH + _JOIN, None if formation.status == "done" else len(rows) - 1
    return [
        Box(
            formation.id,
            position.title(formation),
            (left, top, _TRAY_WIDTH, height),
            colour,
            cells=(cell,),
        ),
        Box(
            f"{formation.id}-condition",
            f"{state} · {words.fatigue(formation)}",
            (left + beside, top, HALF - beside, height),
            colour,
            "table",
            table=Table((), tuple(rows), lit, first_width=_LABEL_WIDTH),
            note=_artillery(position, formation),
        ),
    ]


def _state(position: Position, formation: Formation) -> tuple[str, Colour]:
    activation = position.state.activation
    if activation and activation.formation == formation.id:
        return f"Active, {activation.snafu.title()}" if activation.snafu else "Active", AMBER
    colour = GREY if formation.status == "done" else SIDE_COLOURS[formation.side]
    return words.STATUSES[formation.status].capitalize(), colour


def _artillery(position: Position, formation: Formation) -> str:
    printed = position.printed(formation).hq.arty
    return f"Arty: {printed} printed, {formation.arty} assigned"


def _supply(position: Position, formation: Formation) -> str:
    msr, hq = supply(position, formation), position.hq(formation)
    if msr.complete:
        length = len(msr.route) - 1
        parts = [
            "Complete, " + {0: "Trains with the HQ", 1: "1 hex"}.get(length, f"{length} hexes")
        ]
        parts += ["Optimal"] * msr.optimal + ["Track"] * msr.tracks
    elif hq.hex is None:
        parts = ["No MSR", "HQ off the map"]
    else:
        parts = ["No MSR", "route cut" if position.trains(formation).hex else "Trains off the map"]
    parts += ["Ghost"] * bool(formation.ghost and position.trains(formation).hex)
    return " · ".join(parts + [f"Blocked {formation.msr_blocked}"] * bool(formation.msr_blocked))


def _strength(position: Position, formation: Formation, unseen: int) -> str:
    units = [piece for piece in position.members(formation) if position.role(piece) == "combat"]
    seen = [piece for piece in units if piece.hex]
    steps, full = sum(p.steps for p in seen), sum(position.unit(p).steps for p in seen)
    where = "in sight" if unseen else "on the map"
    parts = [f"{len(seen)} {where}, {steps} of {count(full, 'step')}" if seen else f"None {where}"]
    others = {
        "unseen": unseen,
        "to come": sum(piece.place in words.COMING for piece in units),
        "dead": sum(piece.place == "dead" for piece in units),
    }
    return " · ".join(parts + [f"{number} {what}" for what, number in others.items() if number])


def _markers(position: Position, formation: Formation) -> str:
    parts = ["Prepared Defense"] * formation.prepared_defense
    parts += ["Coordination"] * formation.coordination
    if others := mixed_with(position, formation):
        parts.append(f"Mixed with {words.listed([position.title(each) for each in others])}")
    return " · ".join(parts)


def _snafu(position: Position, formation: Formation) -> list[tuple[str, str]]:
    odds = snafu.forecast(position, formation, formation.prepared_defense)
    drms = (f"{_DRMS.get(m.reason, m.reason)} {signed(m.value)}" for m in odds.modifiers)
    full, partial, fail = (share(odds.chances, tone) for tone in ("good", "mixed", "bad"))
    chances = f"Full {full} · Partial {partial} · Fail {fail}"
    return [
        ("DRMs", " · ".join(drms) or "None"),
        (f"SNAFU {signed(total(odds.modifiers))}", chances),
    ]


def _absent(position: Position, front: str, side: str, top: int) -> Box | None:
    in_play, groups = position.in_play(front, side), dict[str, list[Counter]]()
    for formation in position.state.formations.values():
        if (formation.front, formation.side) == (front, side) and formation not in in_play:
            hq = position.hq(formation)
            held_back = formation.status == "due" and (hq.arrival or 0) >= len(
                position.scenario.arrivals
            )
            label = "In reserve" if held_back else words.STATUSES[formation.status].capitalize()
            groups.setdefault(label, []).append(without_tags(counter(position, hq)))
    cells = [Cell(tuple(hqs), label) for label, hqs in groups.items()]
    title, corner = f"{SIDE_NAMES[side]} Formations not in play", (HALVES[side], top, HALF)
    return tray(f"{side}-absent", title, corner, SLATE, cells, size=54) if cells else None
