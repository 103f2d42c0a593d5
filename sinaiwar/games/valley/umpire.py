"""What the umpire may change in Valley of Tears."""

from collections.abc import Iterator
from datetime import timedelta
from functools import partial

from sinaiwar.engine import umpire
from sinaiwar.engine.log import Clerk
from sinaiwar.engine.ruleset import SIDES, Outcome
from sinaiwar.engine.umpire import Entries, Fields, Members, Refused, Setting, Subject, act
from sinaiwar.games.valley import victory
from sinaiwar.games.valley.basics.control import take_off_map
from sinaiwar.games.valley.basics.safe_paths import settle_dropped_support
from sinaiwar.games.valley.basics.supply import establish_routes
from sinaiwar.games.valley.position import SIDE_NAMES, Play, Theatre
from sinaiwar.games.valley.sequence import PHASES
from sinaiwar.games.valley.state import (
    EXHAUSTED,
    FRESH,
    Activation,
    AirUnit,
    Formation,
    Front,
    Piece,
    Place,
    State,
)
from sinaiwar.games.valley.tracking import EDITS, setting_changed
from sinaiwar.games.valley.turn import seats
from sinaiwar.hexes import Hex

_PLACES = {
    "support": "Support",
    "due": "the Order of Arrival",
    "arriving": "the arrivals",
    "held": "the arrivals",
    "waiting": "beside the map",
    "retreated": "retreat",
    "off_edge": "retreat",
    "pool": "the Independents",
    "cut_off": "off the map",
    "dead": "the Dead Pile",
    "rebuilt": "the rebuilt units",
    "disbanded": "the box",
    "exited": "off the map",
    "gone": "the box",
}
_STATUSES = {"unused": "Unused", "used": "Used", "done": "Done"}
_FATIGUE = {FRESH: "Fresh"} | {level: str(level) for level in range(EXHAUSTED + 1)}
_AIR_STATES = ("the Dead Pile", "Reduced", "Full")
_MOST = 99
_MOST_TURNS = 26


class ValleyUmpire(umpire.Umpire):
    HIGH_IS_GOOD = frozenset((
        "BCS 1.8b", "BCS 2.5h", "BCS 3.2", "BCS 4.4", "BCS 5.1h", "BCS 5.1m", "BCS 5.2", "BCS 5.3d",
        "BCS 5.4h", "VoT 1.2a", "VoT 1.8a", "VoT 1.8d", "VoT 2.3",
    ))  # fmt: skip
    LOW_IS_GOOD = frozenset(("BCS 3.3g",))

    def __init__(self, theatre: Theatre, state: State) -> None:
        self.play, self.state = Play(theatre, state, Clerk()), state

    def subjects(self) -> Iterator[Subject]:
        state, play = self.state, self.play
        yield Subject(umpire.GAME, "The game", self._game)
        if state.activation:
            name = f"The Activation of {play.title(play.active)}"
            yield Subject("activation", name, partial(self._activation, state.activation))
        for id, front in state.fronts.items():
            yield Subject(id, f"The {id.title()} Front", partial(self._front, front))
            for side in SIDES:
                name = f"{SIDE_NAMES[side]} tracks and score{play.on_front(id)}"
                settings, player = partial(self._forces, front, side), seats.player(state, side, id)
                yield Subject(f"{side}-{id}", name, settings, side, player=player)
        for piece in state.pieces.values():
            if not piece.hidden:
                where, settings = piece.hex or _PLACES[piece.place], partial(self._piece, piece)
                player = seats.player(state, piece.side, piece.front)
                yield Subject(
                    piece.id, play.name(piece), settings, piece.side, where, piece.hex, player
                )
        for unit in state.air.values():
            name = f"{unit.type} {unit.id.rpartition('-')[2]} ({unit.nation.title()})"
            where = "Air Units" if unit.steps else _AIR_STATES[0]
            yield Subject(unit.id, name, partial(self._air, unit), unit.side, where)

    def hex_subject(self, hex: Hex) -> Subject | None:
        front = next((f for f in self.state.fronts.values() if hex in self.play.grid(f.id)), None)
        if front is None:
            return None
        return Subject(umpire.HEX + hex, f"Hex {hex}", partial(self._hex, front, hex), hex=hex)

    def settle(self) -> None:
        state = self.state
        EDITS.any += 1  # lists and mappings are changed in place, which is not counted
        setting_changed()
        settle_dropped_support(self.play)
        establish_routes(self.play)
        if state.outcome and not umpire.is_by_ruling(state.outcome):
            state.sudden_death = victory.sudden_death(self.play)
            state.outcome = victory.verdict(self.play)

    def _game(self) -> Iterator[Setting]:
        state, scenario, fields = self.state, self.play.scenario, Fields(self.state)
        if not state.outcome:
            phase = f"the {PHASES[state.agenda[0].name]} phase"
            yield umpire.skip(state, phase, self._stop_everything)
        last = (scenario.last_day - scenario.first_day).days + 1 if scenario.last_day else 0
        yield fields.number("turn", "Turn", 1, last or _MOST_TURNS, then=self._date_the_turn)
        yield fields.number("airlift_points", "Airlift Points", 0, _MOST)
        for type in state.air_repls:
            yield Fields(Entries(state.air_repls, None)).number(
                type, f"{type} Air Repls", 0, _MOST, f"air_repls {type}"
            )
        yield fields.switch("homeland", "Homeland triggered")
        yield fields.switch("ceasefire_today", "Ceasefire this turn")
        yield umpire.verdict(state.outcome, SIDE_NAMES, self._end)

    def _date_the_turn(self) -> None:
        self.state.day = self.play.scenario.first_day + timedelta(days=self.state.turn - 1)

    def _stop_everything(self) -> None:
        self._end_activation()
        self.state.plotting = None

    def _end(self, outcome: Outcome) -> None:
        self._end_activation()
        self.state.outcome, self.state.sudden_death = outcome, None

    def _activation(self, activation: Activation) -> Iterator[Setting]:
        fields = Fields(activation)
        if activation.assault:
            stop = partial(setattr, activation, "assault", None)
            yield act("call_off", "Call off the attack", "loses its attack", stop, breaks_off=True)
        yield act("end", "End it", "is ended", self._end_activation, breaks_off=True)
        if activation.snafu in ("full", "partial"):
            yield fields.choice("snafu", "SNAFU", {"full": "Full", "partial": "Partial"})
        yield fields.number("objectives_left", "OBJ markers left", 0, 2)
        yield fields.number("arty", "Arty Points left", 0, _MOST)

    def _end_activation(self) -> None:
        if self.state.activation is None:
            return
        if self.play.active.status in _STATUSES:
            self.play.active.status = "done"
        self.state.activation, self.state.plotting = None, None
        for piece in self.state.pieces.values():
            piece.effort = None
            piece.dropped_for_now = piece.saggers_dropped = piece.holding_fire = False

    def _front(self, front: Front) -> Iterator[Setting]:
        fields = Fields(front)
        if front.to_act:
            yield fields.choice("to_act", "Next to activate", SIDE_NAMES)
        yield fields.number("sead", "SEAD", 0, _MOST)
        yield fields.number("dominique", "Dominique", 0, _MOST)
        groups = len(self.play.scenario.fronts[front.id].reserves)
        yield fields.number("reserves_released", "Reserve Groups released", 0, groups)
        if front.id == "golan":
            yield fields.number("arab_best_turn", "Arab victory hexes on the best turn", 0, _MOST)

    def _forces(self, front: Front, side: str) -> Iterator[Setting]:
        forces, most = front.forces[side], umpire.MOST_AWARDED
        awarded, secret = Fields(Entries(front.awarded, 0)), Fields(forces, secret=True)
        yield awarded.number(side, "VPs awarded by the umpire", -most, most, "score")
        yield Fields(forces).number("arty_free", "Free Arty Points", 0, _MOST)
        yield secret.number("av_repls", "AV Repls", 0, _MOST)
        yield secret.number("other_repls", "Non-AV Repls", 0, _MOST)
        yield secret.number("air_points", "Air Points", 0, _MOST)
        yield secret.number("outside_air_points", "Air Points outside the SAMs", 0, _MOST)

    def _hex(self, front: Front, hex: Hex) -> Iterator[Setting]:
        land, activation = self.play.lands[front.id], self.state.activation
        held = {"Victory hex": front.control, "Entry Area": front.entry_control}
        for label, holders in held.items():
            if hex in holders:
                id = label.split()[0].lower()
                yield Fields(Entries(holders, None)).choice(hex, f"{label} held by", SIDE_NAMES, id)
        for crossing in front.bridge_control:
            if hex in crossing.split("|"):
                bridges, label = Fields(Entries(front.bridge_control, None)), "Bridge held by"
                yield bridges.choice(crossing, label, SIDE_NAMES, f"bridge {crossing}")
        if hex in land.sites("sam_control"):
            destroyed = Fields(Members(front.sam_controls_destroyed))
            yield destroyed.switch(hex, "SAM Control destroyed", "sam_control")
        if hex in land.urban:
            markers = Fields(Entries(front.partial_control, ""))
            yield markers.choice(hex, "Control marker", {"": "None"} | SIDE_NAMES, "urban")
        if activation and self.play.active.front == front.id:
            objectives = Fields(Entries(activation.objectives, 0))
            yield objectives.number(hex, "OBJ markers", 0, 2, "objectives")
            yield Fields(Members(activation.traffic)).switch(hex, "Traffic", "traffic")
            yield Fields(Members(activation.attacked)).switch(hex, "Attacked", "attacked")
            yield Fields(Members(activation.barraged)).switch(hex, "Barraged", "barraged")

    def _piece(self, piece: Piece) -> Iterator[Setting]:
        unit, fields, play = self.play.unit(piece), Fields(piece), self.play
        if unit.faces.keys() != {"support"}:
            yield umpire.move(piece.hex, partial(self._put, piece), back=not piece.steps)
        if piece.hex and {"deployed", "move"} <= unit.faces.keys():
            face = "move" if piece.face == "deployed" else "deployed"
            flip = partial(setattr, piece, "face", face)
            yield act("flip", "Flip", f"is flipped to its {face.title()}-side", flip)
        if piece.steps and unit.role == "combat":
            yield from umpire.steps(piece, unit.steps, partial(self._remove, piece))
        if piece.place not in ("dead", "gone", "disbanded", "cut_off"):
            yield umpire.remove(partial(self._remove, piece))
        formation = play.formation_of(piece)
        in_play = formation and formation.status in _STATUSES
        if in_play and "support" in unit.faces and piece.place != "support":
            support = partial(self._take_off, piece, "support")
            yield act("support", "Into Support", "goes into Support", support)
        if piece.hex and unit.role == "bridge":
            yield from self._bridge(piece, piece.hex)
        if piece.hex and unit.role == "combat":
            yield fields.switch("dropped", "Support Dropped")
            if play.has(piece, "recon"):
                yield fields.switch("screen", "Screen")
        if piece.effort:
            yield from self._effort(piece)
        if formation and unit.role == "hq" and in_play:
            yield from self._formation(formation)
        if formation and unit.role == "trains" and piece.hex:
            yield Fields(formation).switch("ghost", "Ghost")

    def _bridge(self, bridge: Piece, hex: Hex) -> Iterator[Setting]:
        land = self.play.lands[bridge.front]
        words: dict[Hex | None, str] = {None: "Not emplaced"}
        words.update({bank: bank for bank in land.grid.neighbours[hex] if land.is_canal(hex, bank)})
        unhitch = partial(setattr, bridge, "tower", None)
        yield Fields(bridge).choice("across", "Spans the canal to", words, then=unhitch)

    def _effort(self, piece: Piece) -> Iterator[Setting]:
        fields = Fields(piece.effort)
        most = 4 * max(face.ma for face in self.play.unit(piece).faces.values())
        spent = {quarters: f"{quarters / 4:g}" for quarters in range(most + 1)}
        yield fields.choice("spent", "MPs spent", spent)
        yield fields.number("fired", "Fire Events used", 0, 2)
        yield fields.switch("stopped", "Stopped")
        yield fields.switch("finished", "Finished")

    def _formation(self, formation: Formation) -> Iterator[Setting]:
        fields = Fields(formation)
        yield fields.choice("status", "Formation is", _STATUSES)
        yield fields.choice("fatigue", "Fatigue", _FATIGUE)
        yield fields.switch("prepared_defense", "Prepared Defense")
        yield fields.switch("coordination", "Coordination")
        yield fields.number("msr_blocked", "MSR Blocked", 0, 2)
        yield fields.number("arty", "Assigned Arty Points", 0, _MOST)

    def _put(self, piece: Piece, hex: Hex) -> None:
        play, formation = self.play, self.play.formation_of(piece)
        if hex not in play.grid(piece.front):
            raise Refused(f"{hex} is not in the playing area of the {piece.front.title()} Front")
        if any(other.side != piece.side for other in play.at(hex)):
            raise Refused(f"The enemy is in {hex}")
        if formation and formation.status not in _STATUSES:
            self._bring_back(piece, formation)
        if piece.face == "support":
            piece.face = "deployed" if "deployed" in play.unit(piece).faces else "move"
        self._part(piece)
        piece.place, piece.hex, piece.entries, piece.arrival = "map", hex, [], None
        piece.steps, piece.returning = piece.steps or 1, False

    def _bring_back(self, piece: Piece, formation: Formation) -> None:
        """A Formation without troops would be destroyed again at once, so they come first."""
        role, title = self.play.role(piece), self.play.title(formation)
        if role == "hq":
            formation.status = "unused"
            if (trains := self.play.trains(formation)).place in ("disbanded", "exited"):
                trains.place = "cut_off"
        elif role != "combat" or formation.status == "due":
            raise Refused(f"{title} is not in play. Put its HQ on the map first")

    def _remove(self, piece: Piece) -> None:
        role, formation = self.play.role(piece), self.play.formation_of(piece)
        if role == "trains":
            self._take_off(piece, "cut_off")
        elif role == "hq" and formation:
            self._disband(formation)
        else:
            self._take_off(piece, "dead")
            piece.steps = 0

    def _disband(self, formation: Formation) -> None:
        if self.play.troops(formation):
            title = self.play.title(formation)
            raise Refused(
                f"An HQ leaves only with its Formation. Remove the units of {title} first"
            )
        formation.status = "destroyed"
        for piece in self.play.members(formation):
            if self.play.role(piece) in ("hq", "trains") or piece.place == "support":
                self._take_off(piece, "disbanded")

    def _take_off(self, piece: Piece, place: Place) -> None:
        self._part(piece)
        take_off_map(piece, place)
        piece.entries, piece.arrival = [], None
        if place == "support":
            piece.face, piece.steps = "support", piece.steps or 1
        if (activation := self.state.activation) and activation.mover == piece.id:
            activation.mover = None

    def _part(self, piece: Piece) -> None:
        """From the bridge that it tows, or from its towing unit and the far bank."""
        piece.tower = piece.across = None
        for bridge in self.state.pieces.values():
            if bridge.tower == piece.id:
                bridge.tower = None

    def _air(self, unit: AirUnit) -> Iterator[Setting]:
        remove = partial(self._ground, unit)
        yield from umpire.steps(unit, len(_AIR_STATES) - 1, remove)
        if unit.steps:
            yield umpire.remove(remove)
        if unit.back_on:
            recall = partial(setattr, unit, "back_on", None)
            yield act("recall", "End its sidelining", "is no longer sidelined", recall)

    def _ground(self, unit: AirUnit) -> None:
        unit.steps, unit.back_on = 0, None
        unit.lost_on = unit.flew_on or unit.front or min(self.state.fronts)
