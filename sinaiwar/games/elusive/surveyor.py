"""Range, line of sight and the order of battle, from one view of Elusive Victory."""

from collections.abc import Iterator, Sequence

from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.surveyor import Element, Measure, Surveyor, Viewpoint, groups
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.display.faces import DAMAGE_NAMES, flight_counter, site_counter
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.flights.tasks import TASK_NAMES
from sinaiwar.games.elusive.geometry import BAND_NAMES, Spot, hexes_of
from sinaiwar.games.elusive.position import ARMY, SIDE_NAMES, Position, Theatre
from sinaiwar.games.elusive.sensing import sight
from sinaiwar.games.elusive.state import DESTROYED, Flight, Site, State
from sinaiwar.hexes import Hex

_HEADINGS = {"sam": "SAMs", "ewr": "Radars"} | dict.fromkeys(ARMY, "Army units")
_OFF_THE_MAP = {
    "jamming": "Jams from off the map", "warning": "Jams from off the map",
    "home": "Has left the map", "gone": "Lost",
}  # fmt: skip


class ElusiveSurveyor(Surveyor):
    MOVES = frozenset(("6.31", "13.2", "27.1"))

    def __init__(self, theatre: Theatre, state: State) -> None:
        self._position = Position(theatre, state)

    def arrival(self, entry: LogEntry) -> str | None:
        """A line's hexes never hold a hexside, so that is taken from its words if it is there."""
        hex = super().arrival(entry)
        words = entry.text.split() if hex else ()
        return next((word for word in words if hex in word.split("/")), hex)

    def viewpoints(self, hex: Hex) -> Sequence[Viewpoint]:
        """A flight on a hexside is offered in both its hexes."""
        position = self._position
        here = (flight for flight in position.aloft() if hex in hexes_of(flight.spot))
        flights = [
            Viewpoint(f.spot, f.band, f"{position.name(f)}, {BAND_NAMES[f.band]}")
            for f in sorted(here, key=lambda f: (f.spot != hex, -f.band))
        ]
        names = ("Ground or Deck", *BAND_NAMES[1:])
        return flights + [Viewpoint(hex, band, name) for band, name in enumerate(names)]

    def measure(self, start: Viewpoint, end: Viewpoint) -> Measure:
        position, a, b = self._position, start.place, end.place
        clear = sight.in_sight(position, a, start.height, b, end.height)
        ridges = [] if clear or start.height != end.height else self._ridges(a, b)
        obstacles = {r: f"The Ridgeline at {'–'.join(hexes_of(r))} (22.1)" for r in ridges}
        notes = [*self._weather(start, end)]
        notes += [f"Bearing {round(geometry.bearing(a, b)) % 360:03}"] * (a != b)
        verdict = f"The line of sight is {'clear' if clear else 'blocked'} (22.1)"
        return Measure(geometry.distance(a, b), clear, verdict, tuple(notes), obstacles)

    def _ridges(self, a: Spot, b: Spot) -> list[Spot]:
        (ax, ay), (bx, by) = geometry.xy(a), geometry.xy(b)
        line, features = ((3 * ax, 3 * ay), (3 * bx, 3 * by)), self._position.sky.map.features
        pairs = (
            pair for group in features.hexsides if group.kind == "ridge" for pair in group.pairs
        )
        crossed = [
            f"{one}/{another}"
            for one, another in pairs
            if geometry.touches(*line, *{*geometry.corners(one)} & {*geometry.corners(another)})
        ]
        return sorted(crossed, key=lambda ridge: geometry.span(a, ridge))

    def _weather(self, start: Viewpoint, end: Viewpoint) -> Iterator[str]:
        position, (low, high) = self._position, sorted((start.height, end.height))
        for layer in sorted(position.state.clouds):
            if low <= layer < high:
                where = f"between {BAND_NAMES[layer]} and {BAND_NAMES[layer + 1]}"
                if position.scenario.dense_cloud:
                    yield f"Dense cloud lies {where} (22.31)"
                else:
                    limit = f"hides what is over {sight.THROUGH_BROKEN_CLOUD} hexes off"
                    yield f"Broken cloud {where} {limit} (22.1)"
        if sight.in_haze(position, low):
            yield f"Haze reaches up to {BAND_NAMES[position.state.haze]} (22.2)"
        if position.night:
            yield "Nothing is sighted by eye at night (23.12)"

    def order_of_battle(self) -> Sequence[Element]:
        return [Element(SIDE_NAMES[side], parts=tuple(self._force(side))) for side in SIDES]

    def _force(self, side: str) -> list[Element]:
        members = {"Flights": [*map(self._flight, self._position.flights(side))]}
        members |= {heading: [] for heading in ("SAMs", "Radars", "AAA", "Army units")}
        for site in self._position.state.sites.values():
            if site.side == side:
                members[_HEADINGS.get(site.kind, "AAA")].append(self._site(site))
        return groups(members)

    def _flight(self, flight: Flight) -> Element:
        position, sheet, seen = self._position, flight.sheet, flight.seen
        if sheet and not sheet.dummy:
            task = "aborted" if sheet.aborted else TASK_NAMES[sheet.task]
            state = [f"{sheets.flying(sheet)} {position.card(flight).family}", task]
            state += ["disordered"] * sheet.disordered
        elif seen and seen.type:
            state = [f"{seen.aircraft} {position.cards.aircraft[seen.type].family}"]
        else:
            state = ["dummy" if sheet or flight.identified else "not identified"]
        state += ["detected"] * (flight.detected and flight.place == "air")
        shown, callsign = flight_counter(position, flight), (sheet.name,) if sheet else ()
        return Element(
            shown.name, ", ".join(state), *self._whereabouts(flight), shown, aliases=callsign
        )

    def _whereabouts(self, flight: Flight) -> tuple[str, Hex | None]:
        hex = hexes_of(flight.spot)[0] or None
        if flight.place in _OFF_THE_MAP:
            return _OFF_THE_MAP[flight.place], hex if flight.place == "jamming" else None
        if flight.place == "waiting" or hex is None:
            return f"Due on turn {flight.sheet.turn}" if flight.sheet else "Due", None
        if flight.place == "ground":
            return f"{hex}, {flight.readiness}", hex
        entering = "Enters at " * (flight.place == "entering")
        return f"{entering}{flight.spot}, {BAND_NAMES[flight.band]}", hex

    def _site(self, site: Site) -> Element:
        state = [DAMAGE_NAMES[site.damage].lower()] * bool(site.damage)
        if site.damage < DESTROYED:
            switch = ("inactive", "active") if site.kind == "aaa" else ("radar off", "radar on")
            state += [switch[site.on]] * (site.kind not in ARMY)
            state += {"hidden": ["hidden"], "warning": ["not located"]}.get(site.shown, [])
            state += ["suppressed"] * bool(site.suppression)
        state += ["dummy"] * bool(site.dummy)
        shown = site_counter(self._position, site)
        return Element(shown.name, ", ".join(state), site.hex, site.hex or None, shown)
