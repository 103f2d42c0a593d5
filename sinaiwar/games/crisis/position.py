"""A state with its components: `Position` reads it, and `Play` also changes it."""

from bisect import insort
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from operator import attrgetter
from typing import Any, Literal, TypeVar

from sinaiwar.content.charts import ChartCell
from sinaiwar.content.reader import Document
from sinaiwar.engine.dice import roll
from sinaiwar.engine.log import Clerk, LogEntry
from sinaiwar.engine.reasons import Modifier
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.data.components import Components
from sinaiwar.games.crisis.data.roster import AirType, Kind, Unit
from sinaiwar.games.crisis.data.scenario import Chapter, Scenario, Special, SpecialName
from sinaiwar.games.crisis.data.scenario_reader import OWN, Opening, read_later_start
from sinaiwar.games.crisis.ground import Land
from sinaiwar.games.crisis.options import Variant
from sinaiwar.games.crisis.state import (
    ARAB,
    ISRAELI,
    Air,
    Movement,
    Piece,
    Place,
    Presence,
    State,
)
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import Lazy

T = TypeVar("T")

SIDE_NAMES = {ISRAELI: "Israeli", ARAB: "Egyptian"}
NATIONS = {ISRAELI: "Israel", ARAB: "Egypt"}
_ID = attrgetter("id")


class Theatre:
    """Everything about a scenario that play does not change."""

    def __init__(
        self, components: Components, scenario: Scenario, land: Land, source: Document
    ) -> None:
        assert scenario.set_up
        self.components, self.scenario, self.land, self._source = components, scenario, land, source
        self._openings = {OWN: Opening(scenario.set_up, scenario.special, scenario.lessons)}
        self.schedule = components.schedule.with_arrivals(scenario.arrivals)
        units, kinds = components.roster.units, components.roster.kinds
        # By a piece's id. Few things are asked so often.
        self.units: dict[str, Unit] = Lazy(lambda id: units.get(id) or units[id.partition("+")[0]])
        self.printed_kinds: dict[str, Kind] = Lazy(lambda id: kinds[self.units[id].kind])
        self.hq_ids = [id for id, unit in units.items() if kinds[unit.kind].arm == "hq"]
        self._owners: dict[str, dict[Hex, str]] = {}

    def opening(self, name: str) -> Opening:
        if name not in self._openings:
            self._openings[name] = read_later_start(self._source, name, self.components, self.land)
        return self._openings[name]

    def first_owners(self, name: str) -> dict[Hex, str]:
        """20.1.3: whose side of the front line each hex is on."""
        if name not in self._owners:
            west = self.land.west
            owners = {hex: ARAB if hex in west else ISRAELI for hex in self.land.grid.axial}
            for side, hexes in self.opening(name).set_up.ground_held.items():
                owners.update(dict.fromkeys(hexes, side))
            self._owners[name] = owners
        return self._owners[name]


def where(piece: Piece) -> Hex:
    assert piece.hex, f"{piece.id} is not on the map"
    return piece.hex


class Position:
    def __init__(self, theatre: Theatre, state: State) -> None:
        self.theatre, self.state = theatre, state
        self.land, self.grid, self.scenario = theatre.land, theatre.land.grid, theatre.scenario
        components = theatre.components
        self.roster, self.charts = components.roster, components.charts
        self.schedule = theatre.schedule
        self._kinds, self._printed_kinds = components.roster.kinds, theatre.printed_kinds
        self.opening = theatre.opening(state.set_up)
        self.first_owners = theatre.first_owners(state.set_up)
        self.stacks: dict[str, dict[Hex, list[Piece]]] = {side: {} for side in SIDES}
        """The order of the hexes depends on how play went, so a rule that cares must sort them."""
        self.edits = dict.fromkeys(SIDES, 0)
        """Counts the changes to where each side's pieces are, and to what they are."""
        self.presences: dict[str, dict[Hex, Presence]] = {side: {} for side in SIDES}
        self._kept: dict[Hashable, tuple[object, Any]] = {}
        for piece in state.pieces.values():
            if piece.hex:
                self.stacks[piece.side].setdefault(piece.hex, []).append(piece)
        for stacks in self.stacks.values():
            for stack in stacks.values():
                stack.sort(key=_ID)

    def keep(self, key: Hashable, stamp: object, work_out: Callable[[], T]) -> T:
        """A result that lasts for as long as its stamp is the same."""
        kept = self._kept.get(key)
        if kept is None or kept[0] != stamp:
            kept = self._kept[key] = stamp, work_out()
        result: T = kept[1]
        return result

    def recall(self, key: Hashable, inputs: object, work_out: Callable[[], T]) -> T:
        """A result that depends only on `inputs`, which may hold pieces and other parts of the
        state. These change in play, so only a `Snapshot` can keep it."""
        return work_out()

    def sift(
        self, key: Hashable, side: str, setting: object, judge: Callable[[Hex], T]
    ) -> dict[Hex, T]:
        """A verdict on each of a side's stacks that depends only on the stack and on `setting`.
        Empty verdicts are left out."""
        known: dict[Hex, tuple[list[Piece], T]] = self.recall(key, setting, dict)
        found = {}
        for hex, stack in self.stacks[side].items():
            kept = known.get(hex)
            if kept is None or kept[0] != stack:
                kept = known[hex] = stack, judge(hex)
            if kept[1]:
                found[hex] = kept[1]
        return found

    @property
    def night(self) -> bool:
        return calendar.is_night(self.state.turn)

    @property
    def october(self) -> int:
        return calendar.october(self.state.turn)

    @property
    def movement(self) -> Movement:
        assert self.state.movement, "nobody is moving"
        return self.state.movement

    def uses(self, variant: Variant) -> bool:
        return variant in self.state.options

    def plays(self, chapter: Chapter) -> bool:
        return chapter not in self.scenario.without

    def special(self, name: SpecialName, side: str) -> Special | None:
        """The scenario's rule of this kind that binds this side on this turn."""
        for rule in self.opening.special:
            if rule.rule == name and rule.side == side:  # noqa: SIM102
                if not rule.turns or self.state.turn in rule.turns:
                    return rule
        return None

    def modifier(self, id: str) -> Modifier:
        row = self.charts["modifiers"].row(id)
        return Modifier(int(row.cells[0]), row.label, row.rule)

    def unit(self, piece: Piece) -> Unit:
        return self.theatre.units[piece.id]

    def kind_id(self, piece: Piece) -> str:
        return piece.kind or self.unit(piece).kind

    def kind(self, piece: Piece) -> Kind:
        return self._kinds[piece.kind] if piece.kind else self._printed_kinds[piece.id]

    def arm(self, piece: Piece) -> str:
        return (self._kinds[piece.kind] if piece.kind else self._printed_kinds[piece.id]).arm

    def has(self, piece: Piece, trait: str) -> bool:
        return trait in self.kind(piece).traits

    def name(self, piece: Piece) -> str:
        unit, (_, _, second) = self.unit(piece), piece.id.partition("+")
        name = f"{unit.title} {self.kind(piece).name}" if piece.kind else unit.name
        return f"{name} ({second})" if second else name

    def names(self, pieces: Iterable[Piece]) -> str:
        return ", ".join(map(self.name, pieces))

    def combat(self, piece: Piece) -> int:
        """As printed on the side that is up."""
        return self.kind(piece).combat[-piece.steps]

    def antitank(self, piece: Piece) -> int:
        figures = self.kind(piece).antitank
        return figures[-piece.steps] if figures else 0

    def full_steps(self, piece: Piece) -> int:
        return 1 if piece.half else self.kind(piece).steps

    def is_brigade(self, piece: Piece) -> bool:
        return self.kind(piece).size == "brigade"

    def is_combat_unit(self, piece: Piece) -> bool:
        return self.combat(piece) > 0 and self.arm(piece) != "hq"

    def infiltrates(self, piece: Piece) -> bool:
        """17.1.3, 17.3."""
        traits = self.kind(piece).traits
        return "commando" in traits or "infiltrator" in traits

    def self_reliant(self, piece: Piece) -> bool:
        """4.0, 7.0: it needs neither command nor supply."""
        kind = self.kind(piece)
        return kind.arm == "garrison" or "commando" in kind.traits

    def at(self, hex: Hex | None, side: str) -> list[Piece]:
        return list(self.stacks[side].get(hex or "", ()))

    def on_map(self, side: str) -> Iterator[Piece]:
        return (p for p in self.state.pieces.values() if p.hex and p.side == side)

    def pieces(self, ids: Iterable[str]) -> list[Piece]:
        """Those of them that are on the map, as far as this position knows."""
        found = map(self.state.pieces.get, ids)
        return [piece for piece in found if piece and piece.hex]

    def standing(self, id: str) -> Piece | None:
        piece = self.state.pieces.get(id)
        return piece if piece and piece.hex else None

    def load(self, carrier: Piece) -> list[Piece]:
        """Its passengers, or the equipment that it tows."""
        stack = self.stacks[carrier.side].get(carrier.hex or "", ())
        return [piece for piece in stack if piece.carrier == carrier.id]

    def head(self, piece: Piece) -> Piece:
        """The piece that does the moving."""
        return self.state.pieces.get(piece.carrier, piece)

    def with_loads(self, heads: Iterable[Piece]) -> list[Piece]:
        return [piece for head in heads for piece in (head, *self.load(head))]

    def hqs(self, side: str) -> list[Piece]:
        return self.keep(
            ("hqs", side),
            self.edits[side],
            lambda: [p for p in self.pieces(self.theatre.hq_ids) if p.side == side],
        )

    def air_type(self, air: Air) -> AirType:
        return self.roster.aircraft[air.type]

    def air_name(self, air: Air) -> str:
        return f"{self.air_type(air).name} {air.id.rpartition('-')[2]}"


class Play(Position):
    def __init__(self, theatre: Theatre, state: State, clerk: Clerk) -> None:
        super().__init__(theatre, state)
        self.clerk = clerk

    def touch(self, piece: Piece) -> None:
        """To be called when a piece changes in a way that its stack's Presence could show."""
        self.edits[piece.side] += 1
        self.presences[piece.side].pop(piece.hex or "", None)

    def forget(self) -> None:
        """Drop all that has been worked out, after the umpire has changed anything at all."""
        self._kept.clear()
        for side in SIDES:
            self.edits[side] += 1
            self.presences[side].clear()

    def put(self, piece: Piece, hex: Hex) -> None:
        self.remove(piece, "map")
        piece.hex = hex
        insort(self.stacks[piece.side].setdefault(hex, []), piece, key=_ID)
        self.touch(piece)

    def remove(self, piece: Piece, place: Place) -> None:
        self.touch(piece)
        if piece.hex:
            stacks = self.stacks[piece.side]
            stacks[piece.hex] = [other for other in stacks[piece.hex] if other is not piece]
            if not stacks[piece.hex]:
                del stacks[piece.hex]
        piece.hex, piece.place = None, place

    def log(
        self,
        text: str,
        rule: str,
        side: str | None = None,
        *,
        hexes: Iterable[Hex | None] = (),
        dice: Sequence[int] = (),
        cells: Iterable[ChartCell] = (),
        modifiers: Iterable[Modifier] = (),
        detail: str = "",
        kind: Literal["note", "heading", "combat"] = "note",
        secret: bool = False,
        thread: str = "",
        loss: str = "",
    ) -> None:
        places, counted = tuple(filter(None, hexes)), tuple(m for m in modifiers if m.value)
        self.clerk.write(
            LogEntry(
                text, rule, side, detail, tuple(dice), counted, places, kind, secret, thread=thread,
                cells=tuple(cells), loss=loss,
            )
        )  # fmt: skip

    def tested(self, *ids: str) -> list[ChartCell]:
        """Where `test` reads, for the log."""
        return [self.charts["rolls"].at(id, "rolls") for id in ids if id]

    async def test(self, id: str, modifier: int = 0) -> tuple[bool, tuple[int, ...]]:
        """One of the chart of single rolls: whether it succeeds, and the dice."""
        chart = self.charts["rolls"]
        dice = await roll(chart.number(id, "dice"))
        return sum(dice) + modifier in chart.rolls(id), dice
