"""The Assignment Phase (BCS 2.3, 1.5c)."""

from collections.abc import Iterator

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.games.valley import fog
from sinaiwar.games.valley.asking import pick_hex
from sinaiwar.games.valley.basics import command
from sinaiwar.games.valley.basics.control import take_off_map
from sinaiwar.games.valley.basics.safe_paths import has_safe_path, joins_hq
from sinaiwar.games.valley.basics.supply import supply
from sinaiwar.games.valley.basics.zones import zones_for
from sinaiwar.games.valley.position import Play, Position
from sinaiwar.games.valley.state import Formation, Piece, Task
from sinaiwar.games.valley.turn import placing
from sinaiwar.hexes import Hex


def _arty_options(position: Position, formation: Formation) -> Iterator[Option]:
    hq = position.hq(formation).id
    if position.forces(formation.front, formation.side).arty_free:
        yield Option("add_arty", hq, label="Assign an Arty Point")
    if formation.arty:
        yield Option("remove_arty", hq, label="Unassign an Arty Point")


def _stays_put(position: Position, piece: Piece, formation: Formation) -> bool:
    hq = position.hq(formation).hex
    if piece.hex is None or hq is None:
        return False
    near = position.grid(piece.front).distance(piece.hex, hq) <= command.radius(position, formation)
    return near or position.role(piece) == "bridge"


def _may_join(position: Position, piece: Piece, formation: Formation) -> bool:
    if _stays_put(position, piece, formation):
        return True
    reachable = piece.hex is None or joins_hq(position, piece, formation)
    return reachable and bool(placing.assembly_hexes(position, piece, formation))


def _independent_options(
    position: Position, piece: Piece, supplied: list[Formation]
) -> Iterator[Option]:
    unit = position.unit(piece)
    if unit.formation or unit.traits & {"static", "raider"} or piece.place not in ("map", "pool"):
        return  # BCS 1.3b, 2.3e, VoT 3.4a
    if piece.formation:
        if has_safe_path(position, piece):
            yield Option("unassign", piece.id, label="Unassign")
        return
    for formation in [] if piece.reassigned else supplied:  # BCS 2.3a
        if _may_join(position, piece, formation):
            yield Option(
                "assign",
                piece.id,
                word=formation.id,
                label=f"Assign to {position.title(formation)}",
            )
    if piece.hex and unit.role == "combat":
        yield Option("pull", piece.id, label="Pull off the map")


def _release_hexes(position: Position, piece: Piece, formation: Formation) -> list[Hex]:
    zoc = zones_for(position, piece).zoc
    return [hex for hex in placing.assembly_hexes(position, piece, formation) if hex not in zoc]


def _support_options(position: Position, piece: Piece) -> Iterator[Option]:
    """BCS 1.5b, 1.5c, VoT 1.2d: only for a counter with a Support side and a Real one."""
    faces, formation = position.unit(piece).faces, position.formation_of(piece)
    if formation is None or piece.changed_support or "support" not in faces or len(faces) == 1:
        return
    if piece.place == "support" and _release_hexes(position, piece, formation):
        yield Option("leave_support", piece.id, label="Leave Support")
    elif command.in_command(position, piece) and has_safe_path(position, piece, "tac"):
        yield Option("enter_support", piece.id, label="Enter Support")


def options(position: Position, front: str, side: str) -> list[Option]:
    supplied = [f for f in position.in_play(front, side) if supply(position, f).complete]
    listed = [option for formation in supplied for option in _arty_options(position, formation)]
    for piece in position.state.pieces.values():
        if (piece.front, piece.side) == (front, side):
            listed += [
                *_independent_options(position, piece, supplied),
                *_support_options(position, piece),
            ]
    return listed


async def assignment(play: Play, task: Task) -> bool:
    forces, done = play.forces(task.front, task.side), Option("done", label="Finish assignments")
    listed = options(play, task.front, task.side)
    pieces, there = play.state.pieces, play.on_front(task.front)
    decision = Decision(
        task.side,
        "assignment",
        f"Assign {count(forces.arty_free, 'free Arty Point')}{there}."
        if forces.arty_free
        else f"Change any assignments{there}.",
        "BCS 2.3a",
        (done, *listed),
        "Select a lit HQ for Arty Points, or a lit unit to assign it or change its Support role.",
        done,
        hexes=tuple(filter(None, (pieces[option.piece or ""].hex for option in listed))),
        routine="" if forces.arty_free else "Assignments, when no Arty Point is free",
    )
    choice = await ask(decision, always=bool(play.in_play(task.front, task.side)))
    if choice.piece is None:
        return True
    piece = pieces[choice.piece]
    formation = play.state.formations.get(choice.word or piece.formation or "")
    if formation is None:
        take_off_map(piece, "pool")
        play.log(f"{play.name(piece)} is pulled off the map", "BCS 2.3d", piece.side)
    elif choice.verb in ("add_arty", "remove_arty"):
        _move_arty(play, formation, 1 if choice.verb == "add_arty" else -1)
    else:
        await _change(play, piece, formation, choice.verb)
    return False


def _move_arty(play: Play, formation: Formation, change: int) -> None:
    forces = play.forces(formation.front, formation.side)
    formation.arty += change
    forces.arty_free -= change > 0
    forces.arty_resting += change < 0
    total = command.arty_points(play, formation)
    text = f"{play.title(formation)} now has {count(total, 'Arty Point')}"
    play.log(
        text, "BCS 5.4b", formation.side, play.hq(formation).hex, thread=f"arty {formation.id}"
    )
    if not total:
        command.lose_prepared_defense(play, formation, "it has no Arty Point")


async def _change(play: Play, piece: Piece, formation: Formation, verb: str) -> None:
    name, title = play.name(piece), play.title(formation)
    if verb == "enter_support":
        placing.enter_support(play, piece, formation, "BCS 1.5c")
    elif verb == "leave_support":
        piece.changed_support, hexes = True, _release_hexes(play, piece, formation)
        choice = await pick_hex(piece, "assemble", f"Place {name}.", "BCS 1.5c", hexes)
        placing.set_down(play, piece, choice.hex or hexes[0], "BCS 1.5c")
    elif verb == "unassign":
        piece.formation, piece.reassigned, piece.tower = None, True, None
        play.log(
            f"{name} leaves {title}",
            "BCS 2.3a",
            piece.side,
            piece.hex,
            secret=fog.is_buried(play, piece),
        )
    else:
        stays, piece.formation = _stays_put(play, piece, formation), formation.id
        play.log(
            f"{name} joins {title}",
            "BCS 2.3b",
            piece.side,
            piece.hex,
            secret=fog.is_buried(play, piece),
        )
        if not stays:
            await placing.place_at_hq(play, piece, formation, "BCS 2.3b", either_side=False)
