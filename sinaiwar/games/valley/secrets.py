"""Changes what one side may not know (BCS 1.10, VoT 1.6), so that the fog can be tested.

This says afresh what is secret, from the rules, and must not lean on `fog.redact`.
"""

from random import Random

from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley.basics.command import uses_prepared_defense
from sinaiwar.games.valley.basics.zones import zoc_of
from sinaiwar.games.valley.fog import stacking_order
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Position, where
from sinaiwar.games.valley.state import Forces, Formation, Order, Piece
from sinaiwar.games.valley.turn import seats


def vary(position: Position, viewer: str, random: Random) -> bool:
    state, enemy = position.state, other(viewer)
    varied = []
    for front in state.fronts.values():
        mine = seats.player(state, viewer, front.id) == seats.player(state, viewer)
        side = enemy if mine else viewer  # VoT 5.2
        for piece in _unseen_units(position, front.id, side):
            varied += [_vary_steps(position, piece, random), _vary_face(position, piece, random)]
        varied += [_vary_order(position, f) for f in position.in_play(front.id, side)]
        forces = front.forces[side]
        varied.append(_vary_air_points(forces, random))
        if not front.tasking_shown:
            varied.append(_vary_tasking(forces, random))
    if enemy in state.violators:  # VoT 4.2b
        state.violators.remove(enemy)
        varied.append(True)
    return any(varied)


def _unseen_units(position: Position, front: str, side: str) -> list[Piece]:
    state = position.state
    in_sight = {*state.revealed, state.activation.mover if state.activation else None}
    return [
        piece
        for hex in position.stacks()
        for piece in stacking_order(position, position.combat_units(hex, side))[1:]
        if piece.front == front and piece.id not in in_sight and not piece.screen
    ]


def _vary_order(position: Position, formation: Formation) -> bool:
    """BCS 2.4a."""
    activation, order = position.state.activation, formation.order
    shown = activation is not None and activation.formation == formation.id
    if not position.uses(Variant.ORDERS) or shown or order is None:
        return False
    formation.order = Order(defend=order.defend, recover=not order.recover)
    return True


def _vary_steps(position: Position, piece: Piece, random: Random) -> bool:
    others = [n for n in range(1, position.unit(piece).steps + 1) if n != piece.steps]
    if others:
        piece.steps = random.choice(others)
    return bool(others)


def _vary_face(position: Position, piece: Piece, random: Random) -> bool:
    """Flip the unit, if nothing that its owner must show or announce is changed by that."""
    was, face = piece.face, "deployed" if piece.face == "move" else "move"
    if face not in position.unit(piece).faces or random.random() < 0.5:
        return False
    if not position.ground(piece.front).can_stand(where(piece), position.mode(piece, face)):
        return False
    before = _announced(position, piece)
    piece.face = "deployed" if was == "move" else "move"
    if _announced(position, piece) != before:
        piece.face = was
    return piece.face != was


def _announced(position: Position, piece: Piece) -> tuple[str, int, bool]:
    """The top unit of its stack, the strongest ZOC there, and whether that ZOC is dug in."""
    stack = stacking_order(position, position.combat_units(where(piece), piece.side))
    strongest = max(stack, key=lambda unit: zoc_of(position, unit))
    return stack[0].id, zoc_of(position, strongest), uses_prepared_defense(position, strongest)


def _vary_air_points(forces: Forces, random: Random) -> bool:
    before = forces.air_points, forces.outside_air_points
    if not any(before):
        return False
    forces.air_points, forces.outside_air_points = (random.randrange(n or 1) for n in before)
    return True


def _vary_tasking(forces: Forces, random: Random) -> bool:
    """Keep the slots of one mission at home."""
    flown = [mission for mission, slots in forces.missions.items() if slots]
    if flown:
        del forces.missions[random.choice(flown)]
    return bool(flown)
