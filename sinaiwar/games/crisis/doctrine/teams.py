"""The pieces of a stack, sorted into the teams that move together."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from sinaiwar.games.crisis.basics import commanders, losses
from sinaiwar.games.crisis.doctrine.clock import materiel
from sinaiwar.games.crisis.movement import effort
from sinaiwar.games.crisis.movement.gait import OFF_MAP
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import ARAB, Piece
from sinaiwar.hexes import Hex

Role = Literal["line", "bridge", "sappers", "train", "staff", "guns"]
"""In the order in which they move: HQs and guns follow the troops that they serve."""
_ORDER = get_args(Role)
SECOND_WAVE = range(8, 15)
"""The days of October on which the mobile divisions that need no Release go over too."""
_ROLES: dict[str, Role] = {
    "bridging": "bridge", "engineer": "sappers", "ferry": "sappers", "artillery": "guns",
    "hq": "staff", "commander": "staff",
}  # fmt: skip


class Team(NamedTuple):
    turn: tuple[int, str]
    """Its place in the order of moving."""
    role: Role
    hex: Hex
    heads: tuple[Piece, ...]
    chief: Piece
    """The strongest, by whose command and supply the team is judged."""
    ready: bool
    """It may still move."""
    attack: int
    defence: int
    antitank: int
    steps: int
    tanks: int
    infantry: int
    """Both in steps."""
    mounted: bool
    price: float
    """Of a step lost."""
    leader: int
    battalions: int

    @property
    def weight(self) -> float:
        """What it adds to a line."""
        return self.defence + self.antitank / 2 if self.role == "line" else 0


def _chief_first(chief: Piece, heads: Sequence[Piece]) -> tuple[Piece, ...]:
    return tuple(sorted(heads, key=lambda head: head.id != (chief.carrier or chief.id)))


def team_of(position: Position, role: Role, heads: Sequence[Piece], *, ready: bool) -> Team:
    pieces = position.with_loads(heads)
    troops = [p for p in pieces if position.arm(p) not in ("transport", "commander", "bridging")]
    fighters = [p for p in troops if not position.kind(p).defends_only]
    staff = [p for p in pieces if role == "staff" and position.arm(p) == "hq"]
    chief = max(staff or fighters or troops or pieces, key=position.combat)
    steps = {
        arm: sum(p.steps for p in troops if position.arm(p) == arm) for arm in ("tank", "infantry")
    }
    cheapest = min(losses.step_worth(position, p) for p in fighters or [chief])
    return Team(
        (2 * _ORDER.index(role) + (not position.is_brigade(chief)), chief.id),
        role, chief.hex or OFF_MAP, _chief_first(chief, heads), chief, ready,
        sum(map(position.combat, fighters)), sum(map(position.combat, troops)),
        sum(map(position.antitank, troops)), sum(p.steps for p in troops),
        steps["tank"], steps["infantry"],
        any(position.arm(p) == "tank" or position.has(p, "mech") for p in heads),
        cheapest + materiel(position), max(position.unit(p).rating for p in pieces),
        sum(position.kind(p).size == "battalion" for p in troops),
    )  # fmt: skip


def part_of(position: Position, team: Team, heads: Sequence[Piece]) -> Team:
    return team_of(position, team.role, heads, ready=team.ready)._replace(turn=team.turn)


def role_of(position: Position, piece: Piece) -> Role:
    arm = position.arm(piece)
    if arm == "transport":
        return "line" if position.load(piece) else "train"
    if arm == "tank" and position.load(piece):
        return "bridge"
    return _ROLES.get(arm, "line")


def is_mounted(position: Position, piece: Piece) -> bool:
    return position.kind(piece).move != "leg"


def is_mobile(position: Position, piece: Piece) -> bool:
    """Of an Egyptian formation that has no engineers, and so no part in the first crossing."""
    roster = position.roster
    formation = roster.formations.get(position.unit(piece).formation)
    if piece.side != ARAB or formation is None:
        return False
    return not any(roster.kinds[unit.kind].arm == "engineer" for unit in formation.units)


def is_reserve(position: Position, piece: Piece) -> bool:
    """Egypt keeps some troops on the west bank, since what has crossed cannot come back (6.5.2)."""
    if (piece.hex and piece.hex not in position.land.west) or not is_mobile(position, piece):
        return False
    box = position.schedule.box_of(piece.id)
    second_wave = box.released if box else position.unit(piece).stripe
    return not (second_wave and position.october in SECOND_WAVE)


def _egyptian_keys(position: Position, line: Sequence[Piece]) -> dict[str, str]:
    """Battalions keep with a brigade, unless they have to queue for a bridge."""
    brigades = [piece for piece in line if position.is_brigade(piece)]
    keys = {}
    for piece in line:
        queues = piece.hex in position.land.west and not is_reserve(position, piece)
        leaders = [
            b for b in brigades if is_mounted(position, piece) or not is_mounted(position, b)
        ]
        follows = leaders and piece not in brigades and not queues
        keys[piece.id] = leaders[0].id if follows else piece.id
    return keys


def _israeli_keys(position: Position, line: list[Piece], hqs: Sequence[Piece]) -> dict[str, str]:
    """A brigade HQ leads its own vehicles and any strays, or else those who march."""
    present, keys = [hq.id for hq in hqs], {}
    for piece in line:
        own = position.unit(piece).hq
        if not is_mounted(position, piece):
            keys[piece.id] = "on foot"
        elif position.has(piece, "road_only") or position.kind(piece).size == "company":
            keys[piece.id] = piece.id
        else:
            keys[piece.id] = own if own in present else present[0] if present else "mounted"
    for id in present:
        if id in keys.values():
            keys[id] = id
        elif keys:
            keys[id] = next(iter(keys.values()))
    return keys


def _sort(position: Position, heads: Sequence[Piece]) -> list[tuple[Role, list[Piece]]]:
    roles = {piece.id: role_of(position, piece) for piece in heads}
    line = [piece for piece in heads if roles[piece.id] == "line"]
    if heads[0].side == ARAB:
        keys = _egyptian_keys(position, line)
    else:
        brigades = [piece for piece in heads if position.kind(piece).level == "brigade"]
        keys = _israeli_keys(position, line, brigades)
    places: dict[str, tuple[Role, str]] = {id: ("line", key) for id, key in keys.items()}
    for piece in heads:
        role, unit = roles[piece.id], position.unit(piece)
        battery = f"{unit.stripe} {position.kind(piece).range}"
        places.setdefault(piece.id, (role, battery if role == "guns" else piece.id))
    for piece in heads:
        arm = position.arm(piece)
        own = commanders.hq_id(position, piece) if arm == "commander" else position.unit(piece).hq
        if own in places and (arm == "commander" or (arm == "antitank" and piece.side != ARAB)):
            places[piece.id] = places[own]
    found: dict[tuple[Role, str], list[Piece]] = {}
    for piece in heads:
        found.setdefault(places[piece.id], []).append(piece)
    return [(role, members) for (role, _), members in found.items()]


def is_ready(position: Position, piece: Piece) -> bool:
    """The computer moves a piece only once in a phase."""
    moved = piece.effort is not None and piece.effort.hexes > 0
    return bool(position.state.movement) and not (moved or effort.refuse_moving(position, piece))


def _teams(position: Position, stack: Sequence[Piece]) -> list[Team]:
    heads = [p for p in stack if not p.carrier and position.arm(p) != "garrison"]
    ready = [piece for piece in heads if is_ready(position, piece)]
    return [
        team_of(position, role, members, ready=batch is ready)
        for batch in (ready, [piece for piece in heads if piece not in ready])
        if batch
        for role, members in _sort(position, batch)
    ]


def muster(position: Position, side: str) -> list[Team]:
    """All of a side's teams, with those that wait to enter, in the order of moving."""
    movement = position.state.movement
    setting = position.state.turn, movement and (movement.side, movement.mode, [*movement.movers])
    stacks = position.stacks[side]
    found = position.sift(("teams", side), side, setting, lambda h: _teams(position, stacks[h]))
    columns: dict[tuple[str, ...], list[Piece]] = {}
    for piece in position.state.pieces.values():
        if piece.side == side and piece.place in ("due", "lift") and is_ready(position, piece):
            columns.setdefault((position.unit(piece).formation, *piece.entries), []).append(piece)
    lists = [*found.values(), *(_teams(position, column) for column in columns.values())]
    return sorted((team for teams in lists for team in teams), key=lambda team: team.turn)
