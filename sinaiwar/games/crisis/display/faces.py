"""A piece as a counter: its two sides, its markers, and what the stack panel says of it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sinaiwar.engine.scene import Badge, Counter, Face
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.air import fleet
from sinaiwar.games.crisis.basics import command, stacking, strongpoints, supply
from sinaiwar.games.crisis.canal import prefab
from sinaiwar.games.crisis.data.roster import Roster
from sinaiwar.games.crisis.display.printing import air_face, unit_face
from sinaiwar.games.crisis.movement import effort
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import Air, Piece, State


@lru_cache(maxsize=2048)
def _face(roster: Roster, unit: str, kind: str, steps: int, back: bool) -> Face:
    return unit_face(roster, roster.units[unit], roster.kinds[kind], steps, back=back)


@lru_cache(maxsize=128)
def _air_face(roster: Roster, type: str, steps: int) -> Face:
    return air_face(roster.aircraft[type], steps)


def _roles(state: State) -> Iterator[tuple[str, str]]:
    """Who has a part in the attack or bombardment that is being put together, the chief first."""
    yield from ((id, "FIRES") for id in (state.barrage.guns if state.barrage else ()))
    if battle := state.battle:
        yield from ((id, f"AT {hex}") for id, hex in battle.fire.items())
        for force in (battle.attack, battle.defence):
            yield from ((id, "SUPPORTS") for id in force.guns)
            yield from ((force.leader, "LEADS"), (force.hq, "COMMANDS"))
        yield from ((id, "ATTACKS") for id in battle.attack.units)


def roles(position: Position) -> dict[str, str]:
    return dict(reversed(list(_roles(position.state))))


class _Condition(NamedTuple):
    badge: Badge | None
    note: str
    private: bool = False
    """The enemy is not told of it (1.2)."""


def _any_buried(position: Position, pieces: list[Piece]) -> bool:
    seen = stacking.in_sight(position, position.at(pieces[0].hex, pieces[0].side))
    return any(piece not in seen for piece in pieces)


class Wants(NamedTuple):
    """The pieces of a hex that are Out of Supply, and those that are Out of Command."""

    supply: frozenset[str] = frozenset()
    command: frozenset[str] = frozenset()


def _wants_of(position: Position, piece: Piece) -> Wants:
    led = piece.side in position.state.unseen or command.in_command(position, piece)
    fed = supply.in_supply(position, piece)
    return Wants(frozenset([piece.id] * (not fed)), frozenset([piece.id] * (not led)))


def _conditions(position: Position, piece: Piece, wants: Wants) -> Iterator[_Condition]:
    own, garrison = piece.side not in position.state.unseen, position.arm(piece) == "garrison"
    if piece.id in wants.supply:
        yield _Condition(Badge("OOS", "bad"), "Out of Supply (7.0)")
    if piece.id in wants.command:
        yield _Condition(Badge("OOC", "mixed"), "Out of Command (4.0)", private=True)
    if piece.hasty:
        yield _Condition(Badge("HASTY", "mixed", "top"), "Hasty Attack marker (9.1.1)")
    if piece.fired and piece.id not in roles(position):
        yield _Condition(Badge("FIRED", "plain", "top"), "Fired (10.1)")
    if piece.exploits or piece.dispatches:
        yield _Condition(Badge("BKTH", "good", "top"), "Breakthru marker (9.3.3)")
    if strongpoints.is_inside(position, piece) and (own or garrison):
        yield _Condition(None, "In the strongpoint (16.1)", private=not garrison)
    if piece.carrier:
        word = "TOWED" if position.arm(piece) == "bridging" else "ABOARD"
        head = position.head(piece)
        note = f"With {position.name(head)}"
        yield _Condition(Badge(word, "info"), note, _any_buried(position, [piece, head]))
    elif load := position.load(piece):
        badge = Badge("TOWS" if position.arm(piece) == "tank" else "LOADED", "info")
        yield _Condition(badge, position.names(load), _any_buried(position, [piece, *load]))
    if prefab.is_assembling(position, piece):
        ready = f"Ready on {calendar.turn_name(piece.due)} (15.2.2)"
        yield _Condition(Badge("ASSEMBLY", "info"), ready)
    if own and piece.ferried_on == position.state.turn:
        yield _Condition(None, "Has ferried in this turn (14.1.1)")
    if own and (done := piece.effort):
        most = effort.allowance(position, piece, done)
        spent = f"{done.spent} of {most} MPs spent"
        yield _Condition(None, "Has finished moving" if done.stopped else spent)


def _is_spent(position: Position, piece: Piece) -> bool:
    done = piece.effort
    return (piece.fought and piece.side == position.state.phasing) or bool(
        done and (done.hexes or done.stopped)
    )


def counter(position: Position, piece: Piece, wants: Wants | None = None) -> Counter:
    kind, unit, roster = position.kind(piece), position.unit(piece), position.roster
    id, steps = position.kind_id(piece), piece.steps or 1
    two_faced = kind.arm in ("hq", "commander", "bridging")
    turned = piece.replacement or piece.committed or piece.works is not None
    other_steps = steps if two_faced else steps - 1 if (kind.steps - steps) % 2 == 0 else steps + 1
    back = (
        _face(roster, unit.id, id, other_steps, two_faced and not turned) if other_steps else None
    )
    conditions: list[_Condition] = []
    if piece.hex:
        conditions += _conditions(position, piece, wants or _wants_of(position, piece))
    badges = [each.badge for each in conditions if each.badge]
    if role := roles(position).get(piece.id):
        badges = [Badge(role, "bad", "top"), *(badge for badge in badges if badge.place != "top")]
    notes = [kind.name + f", {piece.steps} of {kind.steps} steps" * (kind.steps > 1)]
    notes += [f"Enters at {', '.join(piece.entries)}"] * bool(piece.entries)
    if piece.place == "eliminated" and kind.pool:
        notes.append(f"Can be rebuilt at an {'HQ' if kind.arm == 'tank' else 'Entry Hex'} (12.1.2)")
    notes += [each.note for each in conditions] + [kind.note] * bool(kind.note)
    private = [each.note for each in conditions if each.private]
    private += [each.badge.text for each in conditions if each.private and each.badge]
    owned = position.theatre.components.owners_note(f"kind {id}", unit.id)
    return Counter(
        piece.id,
        piece.side,
        _face(roster, unit.id, id, steps, turned),
        position.name(piece),
        back,
        tuple(badges),
        (*notes, *owned),
        "owner" if owned else kind.provenance,
        _is_spent(position, piece),
        private=tuple(private),
    )


def air_counter(position: Position, air: Air) -> Counter:
    type, mission, steps = position.air_type(air), position.state.mission, air.steps or 1
    badges = [Badge("2nd", "plain")] * (air.box == "ready2")
    if mission:
        lists = {
            mission.kind.upper(): mission.units,
            "ESCORT": mission.escorts,
            "INTERCEPT": mission.interceptors,
        }
        badges += [Badge(name, "bad", "top") for name, ids in lists.items() if air.id in ids]
    notes = ["Damaged"] * fleet.is_damaged(position, air)
    notes += {
        "ready1": ["Ready 1: two missions left"],
        "ready2": ["Ready 2: one mission left"],
    }.get(air.box, [])
    back = _air_face(position.roster, air.type, 3 - steps) if type.steps > 1 else None
    face = _air_face(position.roster, air.type, steps)
    owned = position.theatre.components.owners_note(f"aircraft {air.type}")
    return Counter(
        air.id, air.side, face, position.air_name(air), back, tuple(badges),
        (*notes, *owned), "owner" if owned else "reconstructed",
    )  # fmt: skip
