"""What the umpire may change in Elusive Victory."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from msgspec import structs

from sinaiwar.engine import umpire
from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.log import Clerk, LogEntry
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.umpire import Entries, Fields, Members, Refused, Setting, Subject, act
from sinaiwar.games.elusive.data.scenario import BANDS, Density
from sinaiwar.games.elusive.display.faces import DAMAGE_NAMES
from sinaiwar.games.elusive.flights import counters, sheets
from sinaiwar.games.elusive.geometry import BAND_NAMES, HEADINGS, hexes_of
from sinaiwar.games.elusive.position import SIDE_NAMES, Play, Theatre, log_of
from sinaiwar.games.elusive.state import (
    DESTROYED,
    LOST,
    SOUND,
    Chute,
    Flight,
    Readiness,
    Score,
    Sheet,
    Site,
    State,
    Target,
)
from sinaiwar.games.elusive.victory import score
from sinaiwar.hexes import Hex

_PLACES = {
    "waiting": "the flights yet to enter",
    "jamming": "jamming duty",
    "warning": "early warning duty",
    "home": "home",
    "gone": "the lost flights",
}
_CONDITIONS = {"0": "Undamaged", "1": "Damaged", "2": "Crippled", "3": "Lost"}
_DAMAGE = dict(enumerate(DAMAGE_NAMES))
_SHOWN = {"hidden": "Hidden", "warning": "SAM Warning", "located": "Located"}
_MARKERS = {
    "maneuver": "Maneuver marker",
    "anti_radar": "Anti-Radar Tactics",
    "moved": "Has moved this turn",
}
_MOST = 99
_MOST_CHUTES = 8


class ElusiveUmpire(umpire.Umpire):
    HIGH_IS_GOOD = frozenset((
        "10.2", "10.21", "10.22", "10.3", "11.22", "11.31", "11.33", "11.34", "13.1", "13.11",
        "13.12", "14.31", "15.13", "17.42", "18.21", "20.2", "23.22", "26.1", "26.11", "26.2",
        "28.4", "28.51",
    ))  # fmt: skip
    LOW_IS_GOOD = frozenset(("15.23", "15.24"))

    def __init__(self, theatre: Theatre, state: State) -> None:
        self.play, self.state = Play(theatre, state, Clerk()), state

    def wish(self, entry: LogEntry) -> int:
        """A SAM's open rolls are the firer's. The secret ones are logged for its target."""
        return int(not entry.secret) if entry.rule == "15.32" else super().wish(entry)

    def by_chance(self, decision: Decision, maybe_seen: bool) -> Option:
        """The game's own proposals are sound, and are drawn in secret."""
        afresh = (option for option in decision.options if maybe_seen and option.verb == "propose")
        return next(afresh, decision.default or decision.options[0])

    def subjects(self) -> Iterator[Subject]:
        state, name = self.state, self.play.name
        yield Subject(umpire.GAME, "The game", self._game)
        for side in SIDES:
            title = f"{SIDE_NAMES[side]} tracks and score"
            yield Subject(side, title, partial(self._command, side), side)
        for flight in state.flights.values():
            on_map = flight.place in ("air", "ground", "entering")
            where = flight.spot if on_map else _PLACES[flight.place]
            hex, settings = hexes_of(where)[0] if on_map else None, partial(self._flight, flight)
            yield Subject(flight.id, name(flight), settings, flight.side, where, hex)
        for site in state.sites.values():
            settings = partial(self._site, site)
            yield Subject(site.id, name(site), settings, site.side, site.hex, site.hex)
        for target in state.targets.values():
            title, settings = f"Target: {target.name}", partial(self._target, target)
            yield Subject(
                f"target {target.id}", title, settings, target.side, target.hex, target.hex
            )

    def hex_subject(self, hex: Hex) -> Subject | None:
        if hex not in self.play.grid:
            return None
        return Subject(umpire.HEX + hex, f"Hex {hex}", partial(self._hex, hex), hex=hex)

    def settle(self) -> None:
        state = self.state
        for site in state.sites.values():
            site.on &= site.damage < DESTROYED
            if not site.on:
                site.lock = ""
            site.full &= bool(site.lock)
        if state.move and (flight := state.flights.get(state.move.flight)):
            pose = state.move.pose
            if flight.place == "air" and pose.spot:
                where = {"spot": flight.spot, "heading": flight.heading, "band": flight.band}
                state.move.pose = structs.replace(pose, **where)
        if state.outcome and not umpire.is_by_ruling(state.outcome):
            state.outcome = score.verdict(self.play)

    def _game(self) -> Iterator[Setting]:
        state, fields = self.state, Fields(self.state)
        if state.move:
            yield act(
                "stop", "End this move", "ends the move under way", self._stop, breaks_off=True
            )
        if state.turn and not state.outcome:
            yield umpire.skip(state, f"the {state.phase} Phase", self._stop_everything)
        if state.turn:
            yield fields.number("turn", "Turn", 1, self.play.scenario.turns)
        yield fields.choice("haze", "Haze up to", {-1: "None"} | dict(enumerate(BAND_NAMES)))
        for band in range(len(BANDS) - 1):
            cloud = partial(self._set_cloud, band)
            label, now = f"Cloud above {BAND_NAMES[band]}", band in state.clouds
            yield umpire.switch(f"cloud {band}", label, now, cloud)
        yield umpire.verdict(state.outcome, SIDE_NAMES, partial(setattr, state, "outcome"))

    def _set_cloud(self, band: int, there: bool) -> None:
        self.state.clouds = sorted({*self.state.clouds} - {band} | ({band} if there else set()))

    def _stop(self) -> None:
        state = self.state
        if state.move and (flight := state.flights.get(state.move.flight)):
            flight.moved, flight.run = True, None
        state.move = state.fight = None

    def _stop_everything(self) -> None:
        self._stop()
        self.state.chit, self.state.on_autopilot = 0, False

    def _command(self, side: str) -> Iterator[Setting]:
        command, most = self.state.commands[side], umpire.MOST_AWARDED
        given = [s for s in self.state.scores if (s.side, s.reason) == (side, umpire.AWARDED)]

        def award(points: str) -> None:
            kept = [each for each in self.state.scores if each not in given]
            new = [Score(side, int(points), umpire.AWARDED, "")] * bool(int(points))
            self.state.scores = kept + new

        now, span = str(sum(each.points for each in given)), range(-most, most + 1)
        yield Setting("score", "VPs awarded by the umpire", "number", award, now, span=span)
        yield Fields(command, secret=True).number("points", "MAPs in hand", 0, _MOST)
        yield Fields(command, secret=True).switch("alerted", "Alerted")
        yield Fields(command).number("confused", "Detection is confused until turn", 0, _MOST)
        yield Fields(command).number("jammed", "Detection columns lost to jamming", 0, 9)

    def _hex(self, hex: Hex) -> Iterator[Setting]:
        state = self.state
        if hex in self.play.sky.airfields and not self.play.scenario.campaign:  # 29.43
            yield Fields(Entries(state.closed, 0)).choice(hex, "Runway", _DAMAGE, "runway")
        yield Fields(Members(state.collateral)).switch(hex, "Collateral damage", "collateral")
        yield from (self._chutes(hex, side) for side in SIDES)

    def _chutes(self, hex: Hex, side: str) -> Setting:
        return umpire.pile(
            f"chutes {side}", f"{SIDE_NAMES[side]} parachutes", self.state.chutes,
            lambda chute: (chute.hex, chute.side) == (hex, side),
            partial(Chute, side, hex, 1), _MOST_CHUTES,
        )  # fmt: skip

    def _flight(self, flight: Flight) -> Iterator[Setting]:
        fields, gone = Fields(flight), flight.place == "gone"
        yield umpire.move(
            flight.spot * (flight.place == "air"), partial(self._fly, flight), back=gone
        )
        if gone:
            return
        if flight.place == "air":
            told = f"is flipped to {'Undetected' if flight.detected else 'Detected'}"
            yield act("flip", "Flip", told, partial(self._flip, flight))
        # Whether it is a dummy is a secret, so these are offered for every counter.
        yield act(
            "reduce", "Reduce", "loses an aircraft", partial(self._reduce, flight), secret=True
        )
        restore = partial(self._restore, flight)
        yield act("restore", "Restore", "has an aircraft made whole", restore, secret=True)
        yield umpire.remove(partial(self._remove, flight))
        if flight.place == "air":
            turn, headings = partial(self._leave_hexside, flight), {h: f"{h:03}" for h in HEADINGS}
            yield fields.choice("heading", "Heading", headings, then=turn)
            yield fields.choice("band", "Altitude", dict(enumerate(BAND_NAMES)))
            yield fields.switch("identified", "Identified")
            yield from (fields.switch(*each) for each in _MARKERS.items())
            yield fields.number("avoidance", "SAM Avoidance, in MPs", 0, 9)
        if flight.place == "ground":
            states = {each: each.title() for each in get_args(Readiness)}
            yield fields.choice("readiness", "Readiness", states)
        if flight.sheet and not flight.sheet.dummy:
            yield from self._sheet(flight, flight.sheet)

    def _sheet(self, flight: Flight, sheet: Sheet) -> Iterator[Setting]:
        fields = Fields(sheet, secret=True)
        for index, condition in enumerate(sheet.aircraft):
            id, put = f"aircraft {index + 1}", partial(self._set_aircraft, flight, index)
            yield Setting(id, id.title(), "choice", put, str(condition), _CONDITIONS, secret=True)
        yield fields.number("fuel", "Fuel spent", 0, _MOST)
        yield fields.switch("disordered", "Disordered")
        yield fields.switch("aborted", "Aborted")
        if sheet.load:
            halves = {half / 2: f"{half / 2:g}" for half in range(25)}
            words = halves | {sheet.strength: f"{sheet.strength:g}"}
            yield fields.choice("strength", "Bomb strength", words)
        for kind in self.play.card(flight).guided:
            shots = Fields(Entries(sheet.guided, None), secret=True)
            yield shots.number(kind, f"{kind.title()} shots", 0, _MOST, f"guided {kind}")
        for weapon in self.play.card(flight).weapons:
            weapons = Fields(Members(sheet.weapons), secret=True)
            yield weapons.switch(weapon, weapon, f"weapon {weapon}")

    def _fly(self, flight: Flight, hex: Hex) -> None:
        if hex not in self.play.grid:
            raise Refused(f"{hex} is not on the map")
        if not self.state.turn:
            raise Refused("Until the raid begins, flights are moved in their owner’s plan")
        sheet = log_of(flight)
        if sheet.aircraft and not sheets.flying(sheet):
            sheet.aircraft[0] = SOUND
        if flight.place != "air":
            flight.jamming, flight.first_band = None, flight.band
        if self.state.move and self.state.move.flight == flight.id:
            self.state.move.must_land = False
        flight.stage = ""
        flight.place, flight.spot, flight.run, flight.wheel = "air", hex, None, False

    def _leave_hexside(self, flight: Flight) -> None:
        flight.spot = hexes_of(flight.spot)[0]

    def _flip(self, flight: Flight) -> None:
        if log_of(flight).dummy:  # 4.12: to detect it is to take it off
            self._remove(flight)
        else:
            flight.detected = not flight.detected

    def _reduce(self, flight: Flight) -> None:
        aircraft = log_of(flight).aircraft
        if not (flying := [index for index, state in enumerate(aircraft) if state != LOST]):
            raise Refused("It has no aircraft")
        self._set_aircraft(flight, max(flying, key=aircraft.__getitem__), str(LOST))

    def _restore(self, flight: Flight) -> None:
        aircraft = log_of(flight).aircraft
        if not any(aircraft):
            raise Refused("It has nothing to restore")
        aircraft[aircraft.index(max(aircraft))] = SOUND

    def _set_aircraft(self, flight: Flight, index: int, condition: str) -> None:
        log_of(flight).aircraft[index] = int(condition)
        if not sheets.flying(log_of(flight)):
            self._remove(flight)

    def _remove(self, flight: Flight) -> None:
        state, sheet = self.state, log_of(flight)
        counters.take_off_map(self.play, flight)
        flight.place, sheet.aircraft = "gone", [LOST] * len(sheet.aircraft)
        state.launches = [launch for launch in state.launches if launch.flight != flight.id]
        for site in state.sites.values():
            site.aim = "" if site.aim == flight.id else site.aim
        if sheet.dummy:
            del state.flights[flight.id]

    def _site(self, site: Site) -> Iterator[Setting]:
        fields, standing = Fields(site), site.damage < DESTROYED
        if not site.printed:
            yield umpire.move(site.hex * standing, partial(self._shift, site), back=not standing)
        if standing and site.kind in ("sam", "aaa", "fire_can", "gun_dish", "ewr"):
            told = f"is flipped to {'off' if site.on else 'on'}"
            yield act("flip", "Flip", told, partial(setattr, site, "on", not site.on))
        for id, label, damage in (
            ("reduce", "Reduce", site.damage + 1),
            ("restore", "Restore", site.damage - 1),
            ("remove", "Remove", DESTROYED),
        ):
            if damage in _DAMAGE and damage != site.damage:
                told = f"is now: {_DAMAGE[damage].lower()}"
                yield act(id, label, told, partial(self._harm, site, damage))
        if not standing:
            return
        shown = {k: w for k, w in _SHOWN.items() if k != "warning" or site.kind == "sam"}
        yield fields.choice("shown", "The enemy sees it as", shown)
        yield fields.number("suppression", "Suppression", 0, DESTROYED)
        yield fields.switch("fired", "Has fired this turn")
        if site.kind == "aaa":
            yield fields.choice("density", "Density", {d: d.title() for d in get_args(Density)})
        if site.kind == "sam":
            yield fields.switch("shut_down", "Shut down")
            yield Fields(site, secret=True).number("shots", "Shots left", 0, _MOST)
        if site.kind == "sam" and site.on:
            prey = {flight.id: self.play.name(flight) for flight in self.play.enemies(site)}
            yield fields.choice("lock", "Has acquired", {"": "Nothing"} | prey)
            yield from [fields.switch("full", "Full Acquisition")] * bool(site.lock)

    def _shift(self, site: Site, hex: Hex) -> None:
        if hex not in self.play.grid or hex in self.play.sky.water:
            raise Refused(f"{hex} is not on land")
        site.hex = hex
        for target in self.state.targets.values():
            target.hex = hex if target.site == site.id else target.hex
        if site.damage == DESTROYED:
            self._harm(site, 0)

    def _harm(self, site: Site, damage: int) -> None:
        site.damage, site.suppression = damage, min(site.suppression, damage)
        site.on &= not damage
        for target in self.state.targets.values():
            target.damage = damage if target.site == site.id else target.damage

    def _target(self, target: Target) -> Iterator[Setting]:
        if target.assessed:  # otherwise neither player may know it, or only the defender
            close = partial(self._close_runway, target)
            yield Fields(target).choice("damage", "Damage", _DAMAGE, then=close)
        if target.successes:
            told = "loses its Attack Success markers"
            yield act("clear", "Remove its Success markers", told, target.successes.clear)
        yield Fields(target, secret=True).switch("photographed", "Photographed")

    def _close_runway(self, target: Target) -> None:
        if target.kind == "runway":
            setattr(Entries(self.state.closed, 0), target.hex, target.damage)
