"""Range, line of sight and the order of battle, from one view of Valley of Tears."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.surveyor import Element, Measure, Surveyor, Viewpoint, groups
from sinaiwar.games.valley.basics.zones import VISIBILITY
from sinaiwar.games.valley.combat.barrage import HERMON_OP
from sinaiwar.games.valley.data.roster import hq_id
from sinaiwar.games.valley.display import words
from sinaiwar.games.valley.display.faces import air_counter, counter
from sinaiwar.games.valley.ground import Land, Obstacle
from sinaiwar.games.valley.position import SIDE_NAMES, Position, Theatre
from sinaiwar.games.valley.state import AirUnit, Formation, Piece, State
from sinaiwar.hexes import Hex

_ROLES = ("hq", "combat", "bridge", "trains")


class ValleySurveyor(Surveyor):
    MOVES = frozenset((
        "BCS 4.0a", "BCS 4.6a", "BCS 4.7a", "BCS 4.7b", "BCS 4.7e", "BCS 4.7h", "BCS 4.7i",
        "BCS 4.8a", "BCS 5.5a", "BCS 5.5d", "BCS 5.5e", "BCS 5.6a", "BCS 5.6b", "BCS 6.1c",
        "BCS 6.1f", "VoT 2.4",
    ))  # fmt: skip

    def __init__(self, theatre: Theatre, state: State) -> None:
        self._position = Position(theatre, state)

    def measure(self, start: Viewpoint, end: Viewpoint) -> Measure:
        ground = self._position.ground(self._position.front_of(start.place))
        land, obstacles = ground.land, ground.obstacles(start.place, end.place)
        distance = land.map.grid.distance(start.place, end.place)
        return Measure(
            distance,
            not obstacles,
            f"The line of sight is {'blocked' if obstacles else 'clear'} (BCS 4.5c)",
            tuple(_limits(land, start.place, end.place, distance, clear=not obstacles)),
            {
                "/".join(filter(None, (each.hex, each.across))): _describe(land, each)
                for each in obstacles
            },
        )

    def order_of_battle(self) -> Sequence[Element]:
        return [Element(SIDE_NAMES[side], parts=tuple(self._army(side))) for side in SIDES]

    def _army(self, side: str) -> list[Element]:
        state = self._position.state
        fronts = {f"{front.title()} Front": self._front(side, front) for front in state.fronts}
        ground = groups(fronts) if len(fronts) > 1 else next(iter(fronts.values()))
        air = [self._air_unit(unit) for unit in state.air.values() if unit.side == side]
        return ground + groups({"Air Units": air})

    def _front(self, side: str, front: str) -> list[Element]:
        position = self._position
        members: dict[str | None, list[Element]] = defaultdict(list)
        seen = (piece for piece in position.state.pieces.values() if not piece.hidden)
        for piece in sorted(seen, key=lambda piece: _ROLES.index(position.role(piece))):
            if (piece.side, piece.front) == (side, front):
                members[piece.formation].append(self._unit(piece))
        formations = (f for f in position.state.formations.values() if f.id in members)
        listed = [self._formation(formation, members[formation.id]) for formation in formations]
        return listed + groups({"Unassigned": members[None]})

    def _formation(self, formation: Formation, members: list[Element]) -> Element:
        position = self._position
        in_play = formation.status in ("unused", "used", "done")
        state = [words.STATUSES[formation.status], *words.conditions(formation) * in_play]
        hq = position.state.pieces.get(hq_id(formation.id))
        whereabouts, hex = self._whereabouts(hq) if hq else ("", None)
        name = position.title(formation)
        return Element(name, ", ".join(state), whereabouts, hex, parts=tuple(members))

    def _unit(self, piece: Piece) -> Element:
        position = self._position
        unit, shown = position.unit(piece), counter(position, piece)
        state = []
        if unit.role == "combat":
            state += [f"{piece.steps} of {unit.steps} steps"] * (unit.steps > 1)
            state += [f"{piece.face.title()} side"] * bool(piece.hex and len(unit.faces) > 1)
            state += ["Screen"] * piece.screen
            state += ["Out of Command"] * ("Out of Command" in shown.notes)
        elif unit.role == "trains" and (formation := position.formation_of(piece)):
            state += ["Ghost"] * formation.ghost
        state += ["emplaced"] * bool(piece.across)
        return Element(
            unit.name, ", ".join(state), *self._whereabouts(piece), shown, aliases=unit.aka
        )

    def _whereabouts(self, piece: Piece) -> tuple[str, Hex | None]:
        position = self._position
        if piece.hex:
            return piece.hex, piece.hex
        if piece.place == "due" and piece.arrival is not None:
            day = position.theatre.arrivals[piece.arrival].day
            return f"Due {words.short_day(day)}" if day else "In reserve", None
        formation = position.formation_of(piece)
        with_hq = formation and piece.place == "support" and position.hq(formation).hex
        return words.PLACES[piece.place], with_hq or next(iter(piece.entries), None)

    def _air_unit(self, unit: AirUnit) -> Element:
        where = f"Back on {words.short_day(unit.back_on)}" if unit.back_on else "Air display"
        return Element(
            unit.type,
            ("destroyed", "Reduced", "Full")[unit.steps],
            where if unit.steps else words.PLACES["dead"],
            counter=air_counter(self._position, unit),
        )


def _describe(land: Land, obstacle: Obstacle) -> str:
    kind, hex, across = obstacle
    if kind == "suez_canal":
        return f"The Suez Canal, unbridged at {hex}–{across} (VoT 1.1d)"
    if across:
        return f"The escarpment at {hex}–{across} (BCS 4.5c)"
    kinds = (each for each in land.terrain(hex) if land.chart.cell(each, "sight") == "yes")
    return f"{words.listed([land.chart.row(each).label for each in kinds])} in {hex} (BCS 4.5c)"


def _limits(land: Land, start: Hex, end: Hex, distance: int, *, clear: bool) -> Iterator[str]:
    if distance > VISIBILITY:
        yield f"Nothing can spot or Engage beyond {VISIBILITY} hexes (BCS 5.4f)"
    elif clear and distance > 1 and land.cover(end) != "open":
        yield f"{end} has cover, so it can be Engaged only from next door (BCS 5.2b)"
    if start == HERMON_OP and (distance > VISIBILITY or not clear):
        yield "From Mt. Hermon a unit spots for Air Strikes on any hex (VoT 1.1h)"
