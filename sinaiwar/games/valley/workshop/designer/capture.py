"""A scenario that starts where a game stands."""

from typing import get_args

from msgspec import structs

from sinaiwar.engine.designer import LeftBehind
from sinaiwar.games.valley.data.roster import Side
from sinaiwar.games.valley.data.scenario import (
    AirSetUp,
    Arrival,
    Fatigue,
    FormationSetUp,
    Placement,
    Scenario,
    Stores,
)
from sinaiwar.games.valley.data.scenario_arrivals import ANY_HQ
from sinaiwar.games.valley.data.scenario_muster import ISRAEL
from sinaiwar.games.valley.data.scenario_reader import LATEST_START
from sinaiwar.games.valley.ground import crossing_key
from sinaiwar.games.valley.position import Position, Theatre
from sinaiwar.games.valley.state import FRESH, ISRAELI, Formation, Piece, State
from sinaiwar.games.valley.workshop.designer.order import is_empty, unplace_if_idle, without_hq

_SIDES: tuple[Side, ...] = get_args(Side)
_FATIGUES: tuple[Fatigue, ...] = get_args(Fatigue)
_COMING_BACK = ("arriving", "held", "waiting", "retreated", "off_edge", "pool", "rebuilt")
_ALWAYS = (
    "The day starts again from its beginning, with a new Air Phase but no Repls or Assignments. "
    "Formations that have activated stay Used or Done.",
    "Supply routes are traced afresh. Written Orders and the count of losses are not carried over.",
)


def capture(theatre: Theatre, state: State, scenario: Scenario) -> LeftBehind:
    taking = _Capture(Position(theatre, state), scenario)
    taking.set_up()
    taking.arrivals()
    taking.records()
    return taking.lost


class _Capture:
    def __init__(self, position: Position, scenario: Scenario) -> None:
        self.position, self.state, self.scenario = position, position.state, scenario
        self.lost = LeftBehind(*_ALWAYS)
        self.kept: set[str] = set()
        """The Formations and units that are in the new scenario."""
        self.today = scenario.first_day = min(self.state.day, LATEST_START)

    def _note(self, why: str, piece: Piece) -> None:
        self.lost.note(why, self.position.name(piece))

    def set_up(self) -> None:
        position, fronts = self.position, self.scenario.fronts
        for set_up in fronts.values():
            set_up.formations, set_up.independents = {}, {}
        for formation in self.state.formations.values():
            if position.hq(formation).hex and formation.front == position.printed(formation).front:
                fronts[formation.front].formations[formation.id] = self._formation(formation)
                self.kept.add(formation.id)
        for piece in self.state.pieces.values():
            unit, set_up = position.unit(piece), fronts[piece.front]
            if unit.role in ("hq", "trains") or piece.place not in ("map", "support", "dead"):
                continue
            start = set_up.formations.get(piece.formation or "")
            if piece.front == unit.front and (
                start or not (unit.formation or piece.place == "support")
            ):
                (start.units if start else set_up.independents)[piece.id] = self._placement(piece)
                self.kept.add(piece.id)
            elif piece.place != "dead":
                self._note("Left out, since their HQ is not on its own Front’s map", piece)

    def _formation(self, formation: Formation) -> FormationSetUp:
        hq, trains = self.position.hq(formation), self.position.trains(formation)
        if not trains.hex:
            self._note("Off the map, and now with their HQ", trains)
        start = FormationSetUp(
            hq.hex or "", trains.hex or hq.hex or "", _FATIGUES[formation.fatigue - FRESH], {},
            formation.arty, formation.prepared_defense, formation.ghost,
            coordination=formation.coordination, msr_blocked=formation.msr_blocked,
        )  # fmt: skip
        if formation.status in ("used", "done") and not self.state.outcome:
            start.status = "used" if formation.status == "used" else "done"
        return start

    def _placement(self, piece: Piece) -> Placement:
        unit = self.position.unit(piece)
        at = Placement(piece.hex or piece.place, across=piece.across, screen=piece.screen)
        at.steps = piece.steps if 0 < piece.steps < unit.steps else None
        tower = self.state.pieces.get(piece.tower or "")
        if tower and piece.hex and (tower.hex, tower.formation) == (piece.hex, piece.formation):
            at.towed_by = tower.id
        at.dropped = piece.dropped and piece.place != "dead"
        if piece.hex and piece.face != "support" and {"deployed", "move"} <= unit.faces.keys():
            at.face = piece.face
        return at

    def arrivals(self) -> None:
        """The scenario's own list of lines counts as `Theatre.arrivals` does."""
        scenario, lines = self.scenario, []
        parts = [p for front in scenario.fronts.values() for g in front.reserves for p in g.parts]
        to_come = {
            id(part)
            for front, set_up in scenario.fronts.items()
            for group in set_up.reserves
            for part in group.parts
            if group.group > self.state.fronts[front].reserves_released
        }
        for index, line in enumerate([*scenario.arrivals, *parts]):
            line.front = self.position.theatre.arrivals[index].front
            self._trim(line, made=index in self.state.arrivals_made)
            if id(line) not in to_come and not is_empty(line):
                line.day = max(line.day or self.today, self.today)
                lines.append(line)
        for front, set_up in scenario.fronts.items():
            released = set_up.reserves_released = self.state.fronts[front].reserves_released
            set_up.reserves = [group for group in set_up.reserves if group.group > released]
        scenario.arrivals = lines + self._returns()
        for line in [*scenario.arrivals, *parts]:
            self._forget_the_fallen(line)
        scenario.arrivals = [line for line in scenario.arrivals if not is_empty(line)]

    def _trim(self, line: Arrival, *, made: bool) -> None:
        pieces, formation = self.state.pieces, self.state.formations.get(line.formation or "")
        waiting = [pieces[id] for id in line.units if pieces[id].place == "due"]
        line.units = [piece.id for piece in waiting]
        line.steps = {p.id: p.steps for p in waiting if p.steps < self.position.unit(p).steps}
        if made:
            line.remove, line.arty, line.air, line.air_repls = [], 0, [], {}
        if line.fatigue and formation and formation.status != "due":
            without_hq(line)
        elif line.fatigue and formation:
            self.kept.add(formation.id)
        self.kept.update(line.units)
        unplace_if_idle(line)

    def _returns(self) -> list[Arrival]:
        lines = []
        for piece in self.state.pieces.values():
            unit = self.position.unit(piece)
            if piece.place not in _COMING_BACK or unit.role in ("hq", "trains"):
                continue
            side: Side = "arab" if piece.side == "arab" else "israeli"
            line = Arrival(side, self.today, unit.front, piece.formation, units=[piece.id])
            line.steps = {piece.id: piece.steps} if 0 < piece.steps < unit.steps else {}
            sites = self.position.lands[unit.front].map.sites("entry")
            ways_in = {site.hex: site.label for site in sites if site.side == side}
            first = (
                self.position.theatre.arrivals[piece.arrival] if piece.arrival is not None else None
            )
            if first and first.near:
                line.near, line.radius = first.near, first.radius
            elif piece.front != unit.front or "raider" in unit.traits:
                self._note("Left out, since they have no way to arrive", piece)
                continue
            elif piece.entries:
                line.entry = list(dict.fromkeys(ways_in.get(hex, hex) for hex in piece.entries))
            elif first and first.hex:
                line.hex = first.hex
            else:
                line.hq = piece.formation or ANY_HQ
            self._note("Off the map, and now arrivals of the first day", piece)
            self.kept.add(piece.id)
            lines.append(line)
        return lines

    def _forget_the_fallen(self, line: Arrival) -> None:
        line.remove = [id for id in line.remove if id in self.kept]
        if line.hq and line.hq not in self.kept:
            line.hq = ANY_HQ
        if line.formation and line.formation not in self.kept:
            for id in line.units:
                self._note("Left out, since their Formation is gone", self.state.pieces[id])
            line.formation, line.units, line.steps, line.remove = None, [], {}, []
            unplace_if_idle(line)

    def records(self) -> None:
        scenario, state = self.scenario, self.state
        scenario.options, scenario.airlift_points = (
            list(state.options),
            min(state.airlift_points, 99),
        )
        scenario.ceasefires = min(state.ceasefires - state.ceasefire_today, 1)
        scenario.air_repls = {name: count for name, count in state.air_repls.items() if count}
        scenario.last_day = scenario.last_day and max(scenario.last_day, self.today)
        for id, set_up in scenario.fronts.items():
            front, control = state.fronts[id], state.fronts[id].control
            sources = self.position.lands[id].sources
            for side in _SIDES:
                taken = [
                    h
                    for h, by in front.entry_control.items()
                    if by == side and h not in sources[side]
                ]
                set_up.held[side] = [hex for hex in control if control[hex] == side] + taken
                forces = front.forces[side]
                arty = forces.arty_free + forces.arty_resting
                set_up.stores[side] = Stores(
                    *(min(n, 99) for n in (arty, forces.av_repls, forces.other_repls))
                )
            set_up.sam_controls_destroyed = list(front.sam_controls_destroyed)
            set_up.crossings_taken = [
                site.hex
                for site in self.position.lands[id].map.sites("egyptian_bridge")
                if front.bridge_control.get(crossing_key(site)) == ISRAELI
            ]
            set_up.arab_best_turn = front.arab_best_turn
            set_up.arab_bonus += state.homeland and id == "golan"
            if front.to_act:
                set_up.first_player = "arab" if front.to_act == "arab" else "israeli"
            if any(front.awarded.values()):
                self.lost.note("The umpire’s points are not carried over", id.title())
        if state.homeland:
            self.lost.note("The Homeland is a point in hand, and can be triggered again", "Golan")
        scenario.air = self._aircraft() or scenario.air

    def _aircraft(self) -> list[AirSetUp]:
        lines: dict[tuple[object, ...], AirSetUp] = {}
        for unit in self.state.air.values():
            split = self.position.roster.aircraft[unit.nation][unit.type].split
            front = unit.front if unit.nation == ISRAEL and not split else None
            back_on = unit.back_on if unit.back_on and unit.back_on > self.today else None
            key = unit.nation, unit.type, front, back_on
            line = lines.get(key) or AirSetUp(unit.nation, unit.type, 0, 0, 0, front, back_on)
            lines[key] = structs.replace(
                line,
                count=line.count + 1,
                reduced=line.reduced + (unit.steps == 1),
                dead=line.dead + (unit.steps == 0),
            )
        return list(lines.values())
