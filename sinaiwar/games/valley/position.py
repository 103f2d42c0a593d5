"""A state together with the components that give it meaning."""

from collections.abc import Callable, Mapping
from functools import cached_property, wraps
from typing import Any, TypeVar, cast

from msgspec import Struct, structs

from sinaiwar.engine.log import Clerk, LogEntry
from sinaiwar.engine.reasons import Modifier
from sinaiwar.games.valley.data.components import Components
from sinaiwar.games.valley.data.roster import FormationEntry, Unit, Values, hq_id, trains_id
from sinaiwar.games.valley.data.scenario import Arrival, Scenario
from sinaiwar.games.valley.ground import Crossing, Ground, Land
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.stacks import Stacks, stacks_of
from sinaiwar.games.valley.state import (
    ARAB,
    ISRAELI,
    Activation,
    Forces,
    Formation,
    Piece,
    State,
)
from sinaiwar.games.valley.tracking import EDITS
from sinaiwar.games.valley.turn import seats
from sinaiwar.hexes import Grid, Hex

F = TypeVar("F", bound=Callable[..., Any])
"""A function of a position, and of hashable arguments that are passed by place."""
_UNKNOWN: Any = object()

SIDE_NAMES = {ISRAELI: "Israeli", ARAB: "Arab"}
_ON_FRONT = {"golan": " on the Golan", "sinai": " in the Sinai"}
_GROUNDS_KEPT = 24
STACKING_LIMIT = 2
UNKNOWN = Unit(
    "?",
    "Unseen unit",
    "",
    "",
    "",
    None,
    "unknown",
    "combat",
    1,
    frozenset(),
    {"move": Values()},
    "printed",
)
"""What a placeholder in a view stands for."""


class Theatre(Struct, eq=False, dict=True):
    """What stays fixed through a game: components, scenario and playing area."""

    components: Components
    scenario: Scenario
    grounds: dict[tuple[str, tuple[Crossing, ...]], Ground] = {}
    recent_zones: dict[object, Any] = {}

    @cached_property
    def lands(self) -> dict[str, Land]:
        chart = self.components.charts["terrain"]
        fronts = self.scenario.fronts
        return {id: Land(self.components.map(id), front, chart) for id, front in fronts.items()}

    @cached_property
    def arrivals(self) -> list[Arrival]:
        """The Order of Arrival, then the parts of every reserve group. `Piece.arrival` and
        `State.arrivals_made` count along this list."""
        groups = (group for front in self.scenario.fronts.values() for group in front.reserves)
        return self.scenario.arrivals + [part for group in groups for part in group.parts]

    def forget(self) -> None:
        for ground in self.grounds.values():
            ground.forget()


def derived(compute: F) -> F:
    """Remember a function of the position until a piece, a Formation or the cursor changes."""

    @wraps(compute)
    def remembered(position: "Position", *args: object) -> Any:
        if position.known_at != EDITS.any:
            position.known, position.known_at = {}, EDITS.any
        key = (compute, args)
        found = position.known.get(key, _UNKNOWN)
        if found is _UNKNOWN:
            found = position.known[key] = compute(position, *args)
        return found

    return cast(F, remembered)


class _Kept(Struct):
    value: Any
    stamp: object
    checked_at: int
    """Until there is another edit of any kind, the stamp need not be taken again."""


def lasting(stamp: Callable[..., object]) -> Callable[[F], F]:
    """Remember a function of the position for as long as `stamp`, given its arguments, holds."""

    def decorate(compute: F) -> F:
        @wraps(compute)
        def remembered(position: "Position", *args: object) -> Any:
            key = (compute, args)
            kept = position.kept.get(key)
            if kept is None or kept.checked_at != EDITS.any:
                now = stamp(*args)
                if kept is None or kept.stamp != now:
                    kept = position.kept[key] = _Kept(compute(position, *args), now, EDITS.any)
                kept.checked_at = EDITS.any
            return kept.value

        return cast(F, remembered)

    return decorate


def setting_stamp(*_: object) -> object:
    return EDITS.setting


def muster_stamp(*_: object) -> object:
    return EDITS.muster


def places_stamp(*_: object) -> object:
    return EDITS.places


def dropped_stamp(*_: object) -> object:
    return EDITS.setting, EDITS.dropped


def hex_stamp(hex: Hex, *_: object) -> object:
    return EDITS.setting, EDITS.hex[hex]


def formation_stamp(formation: str | None, *_: object) -> object:
    return EDITS.setting, EDITS.formation[formation]


def army_stamp(front: str, side: str, *_: object) -> object:
    return EDITS.setting, EDITS.army[front, side]


def enemy_stamp(front: str, side: str, *_: object) -> object:
    return EDITS.setting, EDITS.army[front, ARAB if side == ISRAELI else ISRAELI]


def formation_and_enemy_stamp(front: str, side: str, formation: str) -> object:
    enemy = ARAB if side == ISRAELI else ISRAELI
    return EDITS.setting, EDITS.army[front, enemy], EDITS.formation[formation]


def front_stamp(front: str, *_: object) -> object:
    return EDITS.setting, EDITS.army[front, ISRAELI], EDITS.army[front, ARAB]


class Position:
    """Answers plain questions about a state, or about a view of one."""

    def __init__(self, theatre: Theatre, state: State) -> None:
        self.theatre, self.state = theatre, state
        self.scenario, self.lands = theatre.scenario, theatre.lands
        self.roster, self.charts = theatre.components.roster, theatre.components.charts
        self.known: dict[object, Any] = {}
        self.known_at = -1
        self.kept: dict[object, _Kept] = {}
        self.recalled: dict[str, Any] | None = None
        """For one of the window's views, `Recall.kept`."""
        self._by_hex: dict[Hex, list[Piece]] = {}
        self._by_hex_at = -1
        self._units = self.roster.units

    def uses(self, variant: Variant) -> bool:
        return variant in self.state.options

    def unit(self, piece: Piece) -> Unit:
        return UNKNOWN if piece.hidden else self._units[piece.id]

    def values(self, piece: Piece) -> Values:
        """BCS 1.1c: only the side that shows counts."""
        return (UNKNOWN if piece.hidden else self._units[piece.id]).faces[piece.face]

    def has(self, piece: Piece, trait: str) -> bool:
        return not piece.hidden and trait in self._units[piece.id].traits

    def is_hard_red(self, piece: Piece) -> bool:
        """A Hard unit with a Red AV."""
        return self.has(piece, "hard") and self.values(piece).av_type == "red"

    def role(self, piece: Piece) -> str:
        return "combat" if piece.hidden else self._units[piece.id].role

    def name(self, piece: Piece) -> str:
        return self.unit(piece).name

    def mode(self, piece: Piece, face: str | None = None) -> str:
        """The column of the terrain chart that the piece moves by."""
        unit = self.unit(piece)
        return (
            "amphibious" if "amphibious" in unit.traits else unit.faces[face or piece.face].ma_type
        )

    def printed(self, formation: Formation) -> FormationEntry:
        return self.roster.formations[formation.id]

    def title(self, formation: Formation) -> str:
        return self.printed(formation).name

    def on_front(self, front: str) -> str:
        """The words that tell the Fronts apart in a sentence; none if there is only one."""
        return _ON_FRONT[front] if len(self.state.fronts) > 1 else ""

    def formation_of(self, piece: Piece) -> Formation | None:
        return self.state.formations[piece.formation] if piece.formation else None

    def hq(self, formation: Formation) -> Piece:
        return self.state.pieces[hq_id(formation.id)]

    def trains(self, formation: Formation) -> Piece:
        return self.state.pieces[trains_id(formation.id)]

    def members(self, formation: Formation) -> list[Piece]:
        """Every piece of a Formation, wherever it is."""
        return self._members().get(formation.id, [])

    def troops(self, formation: Formation) -> list[Piece]:
        """A Formation's Combat Units on the map."""
        return [p for p in self.members(formation) if p.hex and self.role(p) == "combat"]

    def in_play(self, front: str, side: str | None = None) -> list[Formation]:
        return [
            formation
            for formation in self.state.formations.values()
            if formation.front == front
            and side in (None, formation.side)
            and formation.status in ("unused", "used", "done")
        ]

    def forces(self, front: str, side: str) -> Forces:
        return self.state.fronts[front].forces[side]

    def grid(self, front: str) -> Grid:
        return self.lands[front].grid

    def front_of(self, hex: Hex) -> str:
        return next(id for id, land in self.lands.items() if hex in land.map.grid)

    def at(self, hex: Hex) -> list[Piece]:
        return self.by_hex().get(hex) or []

    def by_hex(self) -> Mapping[Hex, list[Piece]]:
        """For looking up. It is in no fixed order, and may hold empty stacks: see `stacks`."""
        if self._by_hex_at != EDITS.places:
            stacks = self._stacks()
            stacks.catch_up()
            self._by_hex, self._by_hex_at = stacks.by_hex, EDITS.places
        return self._by_hex

    def combat_units(self, hex: Hex, side: str) -> list[Piece]:
        return [p for p in self.at(hex) if p.side == side and self.role(p) == "combat"]

    def over_stacked(self, piece: Piece) -> bool:
        """BCS 4.2."""
        if piece.hex is None or len(self.at(piece.hex)) <= STACKING_LIMIT:
            return False
        return len(self.combat_units(piece.hex, piece.side)) > STACKING_LIMIT

    @property
    def activation(self) -> Activation:
        assert self.state.activation, "no Formation is active"
        return self.state.activation

    @property
    def active(self) -> Formation:
        state = self.state
        assert state.activation, "no Formation is active"
        return state.formations[state.activation.formation]

    def with_piece_in(self, piece: Piece, hex: Hex) -> "tuple[Position, Piece]":
        """A position to look ahead on, in which one piece stands elsewhere."""
        moved = structs.replace(piece, place="map", hex=hex)
        state = structs.replace(self.state, pieces={**self.state.pieces, piece.id: moved})
        return Position(self.theatre, state), moved

    def modifier(self, chart: str, row: str, times: int = 1, reason: str = "") -> Modifier:
        table = self.charts[chart]
        found = table.row(row)
        return Modifier(table.number(row) * times, reason or found.label, found.rule)

    @lasting(muster_stamp)
    def on_map(self, front: str, side: str) -> list[Piece]:
        pieces = self.state.pieces.values()
        return [p for p in pieces if p.hex and p.side == side and p.front == front]

    @lasting(muster_stamp)
    def _members(self) -> dict[str, list[Piece]]:
        members: dict[str, list[Piece]] = {}
        for piece in self.state.pieces.values():
            if piece.formation:
                members.setdefault(piece.formation, []).append(piece)
        return members

    @lasting(places_stamp)
    def stacks(self) -> dict[Hex, list[Piece]]:
        return stacks_of(self.state.pieces)

    @lasting(setting_stamp)
    def _stacks(self) -> Stacks:
        return Stacks(self.state.pieces)

    @lasting(setting_stamp)
    def ground(self, front: str) -> Ground:
        land, day = self.lands[front], self.state.day
        open_sides = [
            (site.hex, site.across, False)
            for site in land.map.sites("egyptian_bridge")
            if site.across and site.hex in land.grid and (site.opens or day) <= day  # VoT 1.4b
        ] + [
            (piece.hex, piece.across, self.unit(piece).kind == "ferry")
            for piece in self.state.pieces.values()
            if piece.across and piece.hex and piece.front == front
        ]
        crossings = tuple(Crossing(min(a, b), max(a, b), ferry) for a, b, ferry in open_sides)
        grounds = self.theatre.grounds
        ground = grounds.pop((front, crossings), None) or Ground(land, crossings)
        grounds[front, crossings] = ground
        if len(grounds) > _GROUNDS_KEPT:
            del grounds[next(iter(grounds))]
        return ground


class Play(Position):
    """The true position, while a rule is changing it."""

    def __init__(self, theatre: Theatre, state: State, clerk: Clerk) -> None:
        super().__init__(theatre, state)
        self.clerk = clerk

    def log(
        self, text: str, rule: str, side: str | None = None, *hexes: Hex | None, **more: Any
    ) -> None:
        if side and more.get("secret"):
            more["player"] = seats.player(self.state, side)
        self.clerk.write(LogEntry(text, rule, side, hexes=tuple(filter(None, hexes)), **more))


def where(piece: Piece) -> Hex:
    assert piece.hex, f"{piece.id} is not on the map"
    return piece.hex
