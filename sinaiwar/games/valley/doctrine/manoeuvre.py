"""Moving one Combat Unit to the best hex that it can reach."""

from collections.abc import Iterator, Sequence
from math import inf

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.valley.basics import command
from sinaiwar.games.valley.basics.supply import enemy_victory_hexes
from sinaiwar.games.valley.doctrine import missions, worth
from sinaiwar.games.valley.doctrine.appraisal import Appraiser
from sinaiwar.games.valley.doctrine.corridor import chokes, corridor
from sinaiwar.games.valley.doctrine.mobility import Posture, posture
from sinaiwar.games.valley.doctrine.outlook import Outlook
from sinaiwar.games.valley.doctrine.siting import Siting
from sinaiwar.games.valley.ground import MP
from sinaiwar.games.valley.movement import moves, tether
from sinaiwar.games.valley.movement.effort import (
    FIRE_EVENTS,
    effort,
    fire_events_left,
    refuse_moving,
    remaining,
)
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex
from sinaiwar.tactics.choosing import best_after_costs

_INERTIA = 0.15
"""A move must gain more than this, or units would shuffle about."""
_OUT_OF_COMMAND = 3.0
_WORTH_A_TEMPO_PLACE = 0.6
_SORTIE = 0.2
"""What a shot on the way must gain, since the way on may prove dearer than it looked."""


def _postures(outlook: Outlook, piece: Piece, offered: Sequence[Option]) -> Iterator[Posture]:
    position = outlook.position
    starts = [piece.hex] if piece.hex else [o.hex for o in offered if o.verb == "enter" and o.hex]
    faces = [piece.face, *(moves.other_face(position, piece) for o in offered if o.verb == "flip")]
    moving = not refuse_moving(position, piece)
    for start in starts:
        for face in faces if piece.hex else faces[:1]:
            yield posture(outlook, piece, start, face or "", moving=moving)


def _ends(outlook: Outlook, way: Posture) -> tuple[list[Hex], bool]:
    """Those in Command Radius, and True; failing any, the nearest to it (BCS 1.4e)."""
    position, land = outlook.position, outlook.land
    hq, radius = position.hq(position.active).hex, command.radius(position, position.active)
    ends = way.search.ends()
    if position.has(way.piece, "amphibious"):
        ends = [hex for hex in ends if not land.is_water(hex)]
    if hq is None:
        return ends, True
    commanded = outlook.recall(
        "command", (hq, radius), lambda: set(outlook.grid.within(hq, radius))
    )
    if near := [hex for hex in ends if hex in commanded]:
        return near, True
    clear = [hex for hex in ends if hex not in outlook.zones.zoc]
    gap = min((outlook.grid.distance(hex, hq) for hex in clear), default=0)
    return [
        h
        for h in ends
        if h == way.piece.hex or (h in clear and outlook.grid.distance(h, hq) == gap)
    ], False


def _sorties(outlook: Outlook, way: Posture, siting: Siting, end: Hex) -> dict[Hex, float]:
    """Where a tank could fire once and still go on to `end`, since only its last shot STOPs it."""
    position, passing = outlook.position, way.search.passing
    if not (outlook.plan.sorties and siting.long_shots) or end in siting.long_shots:
        return {}
    if fire_events_left(position, way.piece) < FIRE_EVENTS:
        return {}
    onward, budget = posture(outlook, way.piece, end).search.passing, remaining(position, way.piece)
    return {
        hex: gain - _SORTIE
        for hex, (gain, _) in siting.long_shots.items()
        if hex in passing and hex in onward and passing[hex][0] + onward[hex][0] + MP <= budget
    }


def best_move(
    outlook: Outlook, appraiser: Appraiser, piece: Piece, offered: Sequence[Option]
) -> Advice | None:
    """None if the unit does best as it is. `offered` is its own options."""
    position, bids = outlook.position, []
    flips = tuple(option for option in offered if option.verb == "flip")
    if piece.hex is None and flips and piece.face == "move" and _entry_is_held(outlook, piece):
        return Advice(flips, f"{position.name(piece)} deploys, to fight its way on to the map.")
    obliged = piece.hex is None or bool(tether.must_move(position, piece, trusting_hq=False))
    wary = outlook.keeps_to_its_side
    for way in _postures(outlook, piece, offered):
        siting, (ends, in_command) = Siting(outlook, appraiser, way.piece), _ends(outlook, way)
        hopes = siting.hopes(ends)
        if not in_command:
            for hex in hopes:
                hopes[hex] -= _OUT_OF_COMMAND + command.distance_to_hq(position, piece, hex) / 2
        if not way.opening and piece.hex in hopes:
            tempo = position.activation.kind == "tempo"
            hopes[piece.hex] += _WORTH_A_TEMPO_PLACE if tempo else _INERTIA

        def cost(hex: Hex, way: Posture = way, siting: Siting = siting) -> float:
            if not way.opening:
                first = way.route(hex)[:1]
                if not (_is_offered(first[0], offered) if first else not obliged):
                    return inf
                if first and not tether.may_halt(position, piece, hex):
                    return inf
            rouses = wary and any(at in outlook.land.arab_side for at, _ in way.search.path(hex))
            return siting.cost(hex) + worth.VICTORY_HEX * rouses

        if found := best_after_costs(hopes, cost):
            bids.append((*found, way, siting, in_command))
            if in_command and (
                sortie := best_after_costs(_sorties(outlook, way, siting, found[1]), cost)
            ):
                bids.append((found[0] + sortie[0], sortie[1], way, siting, in_command))
    if not bids:
        return None
    _, end, way, siting, in_command = max(bids, key=lambda bid: bid[0])
    if not (route := way.route(end)):
        return None
    gain, deed = siting.gains.get(end, (0.0, ""))
    if not in_command:
        deed = "makes for its HQ, to get back in command"
    elif end == piece.hex and gain < 1:
        deed = "deploys to fight" if way.piece.face == "deployed" else "mounts up"
    elif gain < _INERTIA:
        deed = f"moves to {end}, to help {missions.wording(outlook, siting.aim)}"
    if way.piece.face != piece.face and end != piece.hex:
        deed = f"flips to its {way.piece.face.title()} side and {deed}"
    return Advice(route, f"{position.name(piece)} {deed}.")


def screen(outlook: Outlook, piece: Piece, offered: Sequence[Option]) -> Advice | None:
    """A scout Screens at the end of its move, and stops when it is next to act (BCS 4.6)."""
    name, hex = outlook.position.name(piece), piece.hex or ""
    toggles = tuple(option for option in offered if option.verb == "screen")
    if not toggles or piece.screen == effort(piece).began:
        return None
    if piece.screen:
        return Advice(toggles, f"{name} stops Screening, to be free to fight.")
    needs_zoc = (
        hex in outlook.stakes or hex in corridor(outlook).pickets or hex in outlook.zones.zoc
    )
    if needs_zoc or hex in chokes(outlook) or not outlook.threat(hex):
        return None
    if tether.must_move(outlook.position, piece):
        return None
    return Advice(toggles, f"{name} Screens, which slows the enemy and spares it his Barrages.")


def _entry_is_held(outlook: Outlook, piece: Piece) -> bool:
    """Only a unit with an Assault Arrow can attack its Entry hex (BCS 6.3a)."""
    position = outlook.position
    deployed = position.unit(piece).faces["deployed"]
    barred = outlook.zones.occupied | enemy_victory_hexes(position, outlook.front, outlook.side)
    return deployed.arrow and not position.values(piece).arrow and barred.issuperset(piece.entries)


def _is_offered(step: Option, offered: Sequence[Option]) -> bool:
    return any(option.verb == step.verb and option.hex == step.hex for option in offered)
