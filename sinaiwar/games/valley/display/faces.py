"""Pieces, Air Units and markers as counters: the printed face, its badges and its notes."""

from functools import lru_cache

from msgspec import structs

from sinaiwar.engine.asking import count
from sinaiwar.engine.scene import Badge, Colour, Counter, Face, Tone
from sinaiwar.games.valley.air.tasking import flies_freely
from sinaiwar.games.valley.basics.command import arty_points, in_command
from sinaiwar.games.valley.basics.support import support_units
from sinaiwar.games.valley.data.components import Components
from sinaiwar.games.valley.display import words
from sinaiwar.games.valley.display.efforts import effort_notes, is_spent
from sinaiwar.games.valley.display.printing import (
    LIVERIES,
    air_face,
    home_nation,
    hq_face,
    marker_face,
    trains_face,
    unit_face,
)
from sinaiwar.games.valley.fog import is_buried
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import FRESH, AirUnit, Formation, Piece, Place

_MISSIONS = {"as": "Air Superiority", "sead": "SEAD", "deep": "Deep Strikes", "cas": "CAS"}
_TRAITS = {
    "hard": "Hard",
    "recon": "Recon",
    "breakthrough": "Breakthrough",
    "amphibious": "Amphibious",
    "static": "Static",
    "atgm": "Missiles",
    "bmp": "BMP",
    "raider": "Raider",
    "towed": "Moves only when towed",
    "no_rebuild": "Cannot be rebuilt",
    "zvika": "Returns when killed",
}
_Marker = tuple[str, Tone, str]
"""A badge's text and tone, and what it means."""
_SCREEN: _Marker = ("SCREEN", "info", "Screening")
_DROPPED: _Marker = ("DROPPED", "bad", "Support Dropped until it has a Tac Safe Path")
_DROPPED_FOR_NOW: _Marker = ("DROP", "mixed", "Support Dropped for this Activation")
_HOLDING_FIRE: _Marker = ("NO SUP", "mixed", "It has Dropped its own Support for now")
_IN_TOW: _Marker = ("IN TOW", "info", "Being towed")
_ABANDONED: _Marker = ("LEFT", "mixed", "Its towing unit retreated or was destroyed")
_SAGGERS_DROPPED: _Marker = ("DROP", "mixed", "Saggers Dropped for the moment")


def counter(position: Position, piece: Piece) -> Counter:
    if piece.hidden:
        face = Face(LIVERIES[home_nation(piece.side, piece.front)], "blank")
        return Counter(piece.id, piece.side, face, "Unseen unit", notes=("Beneath the top unit",))
    role, formation = position.role(piece), position.formation_of(piece)
    if formation and role == "hq":
        return _hq(position, piece, formation)
    if formation and role == "trains":
        return _trains(position, piece, formation)
    markers = [_SCREEN] if piece.screen else []
    if piece.dropped or piece.dropped_for_now or piece.saggers_dropped:
        temporary = _DROPPED_FOR_NOW if piece.dropped_for_now else _SAGGERS_DROPPED
        markers.append(_DROPPED if piece.dropped else temporary)
    if piece.holding_fire:
        markers.append(_HOLDING_FIRE)
    markers += [_IN_TOW] if seen_in_tow(position, piece) else [_ABANDONED] * piece.abandoned
    notes = effort_notes(position, piece)
    if formation and piece.hex and not in_command(position, piece):
        notes += ("Out of Command",)
    return _unit(
        position.theatre.components,
        piece.id,
        "emplaced" if piece.across else piece.face,
        piece.formation,
        piece.steps,
        piece.place,
        tuple(markers),
        notes,
        is_spent(position, piece),
    )


def seen_in_tow(position: Position, piece: Piece) -> bool:
    """Not if that would tell an onlooker what lies beneath the top of the stack."""
    return piece.tower is not None and not is_buried(position, position.state.pieces[piece.tower])


def printed_counter(
    components: Components, id: str, formation: str | None, *notes: str, turned: bool = False
) -> Counter:
    """A unit as it comes out of the box, which gives away nothing about the game."""
    unit = components.roster.units[id]
    if formation and unit.role in ("hq", "trains"):
        face = (hq_face if unit.role == "hq" else trains_face)(components, formation, turned)
    else:
        face = unit_face(components, id, next(iter(unit.faces)), formation)
    return Counter(id, unit.side, face, unit.name, notes=notes, provenance=unit.provenance)


def air_counter(position: Position, air: AirUnit) -> Counter:
    components = position.theatre.components
    printed = position.roster.aircraft[air.nation][air.type]
    notes = [
        ("Destroyed", "Reduced: flies only in a pair", "Full strength")[air.steps],
        "Flies " + words.listed([_MISSIONS[mission] for mission in printed.missions]),
        *components.owners_note(f"{air.nation} {air.type}"),
    ]
    if air.back_on:
        notes.append(f"Sidelined until {words.long_day(air.back_on)}")
    if len(position.lands) > 1:
        front = None if flies_freely(position, air.side) else air.front
        notes.append(f"Serves the {front.title()} Front" if front else "Serves either Front")
    return Counter(
        air.id,
        air.side,
        air_face(components, air.nation, air.type, air.steps),
        air.type,
        air_face(components, air.nation, air.type, 1 if air.steps == 2 else 2),
        notes=tuple(notes),
        provenance=printed.provenance,
    )


def marker(title: str, big: object, colour: Colour, name: str = "", icon: str = "") -> Counter:
    face = marker_face(title.upper(), str(big), colour, icon)
    return Counter(f"marker/{title.lower()}", None, face, name or title)


def formation_badges(formation: Formation) -> list[Badge]:
    """The markers that bear on a fight with any of a Formation's units."""
    badges = [Badge("PD", "good", "top")] if formation.prepared_defense else []
    if formation.coordination:
        badges.append(Badge("COORD", "special", "top"))
    if formation.msr_blocked:
        badges.append(Badge(f"MSR {formation.msr_blocked}", "bad", "top"))
    return badges


@lru_cache(maxsize=2048)
def _unit(
    components: Components,
    id: str,
    side_up: str,
    formation: str | None,
    steps: int,
    place: Place,
    markers: tuple[_Marker, ...],
    more_notes: tuple[str, ...],
    spent: bool,
) -> Counter:
    unit, owner = components.roster.units[id], components.roster.formations.get(formation or "")
    belongs = ("" if unit.formation else "Assigned to ") + owner.name if owner else "Independent"
    other_side = next((side for side in unit.faces if side != side_up), None)
    showing = f"{side_up.title()} side up" if other_side else ""
    traits = [text for trait, text in _TRAITS.items() if trait in unit.traits]
    notes = (
        f"{belongs} · {steps} of {count(unit.steps, 'step')}",
        " · ".join(filter(None, (showing if place == "map" else words.PLACES[place], *traits))),
        *(meaning for _, _, meaning in markers),
        *more_notes,
        *components.owners_note(id),
    )
    badges = [Badge(str(steps), "bad", "right")] if 0 < steps < unit.steps else []
    face = unit_face(components, id, side_up, formation)
    return Counter(
        id,
        unit.side,
        face if steps else structs.replace(face, faded=True),
        unit.name,
        unit_face(components, id, other_side, formation) if other_side else None,
        (*badges, *(Badge(text, tone) for text, tone, _ in markers)),
        tuple(filter(None, notes)),
        unit.provenance,
        spent,
    )


def _hq(position: Position, piece: Piece, formation: Formation) -> Counter:
    components, printed = position.theatre.components, position.printed(formation).hq
    support = support_units(position, formation.id)
    badges = formation_badges(formation)
    if formation.fatigue:
        fresh = formation.fatigue == FRESH
        badges.append(Badge("FRESH", "good") if fresh else Badge(f"FAT {formation.fatigue}"))
    if formation.arty:
        badges.append(Badge(f"+{formation.arty} ARTY", "info"))
    if support:  # BCS 1.5e: the marker shows the best type
        red = any(position.values(unit).av_type == "red" for unit in support)
        badges.append(Badge("RED SUP", "bad") if red else Badge("LTD SUP", "mixed"))
    arty = count(arty_points(position, formation), "Arty Point")
    status = words.STATUSES[formation.status].capitalize()
    notes = [
        " · ".join(
            [status if piece.hex else words.PLACES[piece.place], *words.conditions(formation)]
        ),
        f"Command Radius {printed.radius} · activates again on {printed.activation} or more",
        f"{arty}, {formation.arty} of them assigned" if formation.arty else arty,
        *(_support_note(position, unit) for unit in support),
        *effort_notes(position, piece),
        *components.owners_note(piece.id),
    ]
    used = formation.status in ("used", "done")
    return Counter(
        piece.id,
        piece.side,
        hq_face(components, formation.id, used),
        position.name(piece),
        hq_face(components, formation.id, not used),
        tuple(badges),
        tuple(notes),
        position.unit(piece).provenance,
        is_spent(position, piece),
    )


def _support_note(position: Position, piece: Piece) -> str:
    values = position.values(piece)
    strength = f"{str(values.av_type).title()} AV {values.av}, {count(piece.steps, 'step')}"
    return f"In Support: {position.name(piece)} ({strength})"


def _trains(position: Position, piece: Piece, formation: Formation) -> Counter:
    components, ghost = position.theatre.components, formation.ghost
    state = "Ghost: a penalty on SNAFU rolls" if ghost else "Regular side up"
    return Counter(
        piece.id,
        piece.side,
        trains_face(components, formation.id, ghost),
        position.name(piece),
        trains_face(components, formation.id, not ghost),
        notes=(state if piece.hex else words.PLACES[piece.place],),
        provenance=position.unit(piece).provenance,
    )
