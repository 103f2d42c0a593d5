"""Everything that the window shows on and around the map."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import structs

from sinaiwar.engine.reasons import signed
from sinaiwar.engine.ruleset import DRAW
from sinaiwar.engine.scene import Badge, Counter, Overlay, RosterLine, Scene, Stack, Stage, Tone
from sinaiwar.games.elusive import sequence
from sinaiwar.games.elusive.data.components import MAP
from sinaiwar.games.elusive.display import marks
from sinaiwar.games.elusive.display.faces import flight_counter, site_counter
from sinaiwar.games.elusive.display.printing import marker_face
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.flights.tasks import TASK_NAMES
from sinaiwar.games.elusive.geometry import BAND_NAMES, Spot, hexes_of
from sinaiwar.games.elusive.position import SIDE_NAMES, Position, label_of
from sinaiwar.games.elusive.state import DESTROYED, Flight, Site
from sinaiwar.games.elusive.victory import score
from sinaiwar.hexes import Hex

_ON_THE_MAP = ("air", "entering", "jamming", "ground")
_SITES_FROM_THE_TOP = (
    "sam",
    "ewr",
    "armor",
    "mechanized",
    "infantry",
    "aaa",
    "fire_can",
    "gun_dish",
)
_PLACES = {
    "entering": "entering", "jamming": "jamming", "warning": "off the map", "home": "home",
    "gone": "lost",
}  # fmt: skip


def scene(position: Position) -> Scene:
    state = position.state
    flights = {flight.id: _counter(position, flight) for flight in position.flights()}
    piles = _piles(position, flights)
    off_map = piles.pop("", [])
    fight = state.fight and (hexes_of(state.fight[0])[0], hexes_of(state.fight[1])[0])
    return Scene(
        stacks=tuple(_stack(spot, counters) for spot, counters in piles.items()),
        marks=tuple(marks.marks(position)),
        overlays=(*_shroud(position), *marks.lines(position)),
        off_map=tuple(off_map),
        map=MAP,
        initiative=state.mover if state.move else "",
        headline=_headline(position),
        turn=f"turn {state.turn} of {position.scenario.turns}" if state.turn else "planning",
        score=_score(position),
        stages=tuple(_stages(position)),
        roster=tuple(_roster(position, flights)),
        combat=fight,
        frame=_frame(position),
    )


def _shroud(position: Position) -> list[Overlay]:
    if position.grid is position.sky.map.grid:
        return []
    return [Overlay("Playing area", MAP, tuple(position.grid.axial), "shroud", "plain")]


def _counter(position: Position, flight: Flight) -> Counter:
    counter = flight_counter(position, flight)
    if flight.place != "jamming":
        return counter
    face = marker_face(flight.side, "jammer", label_of(flight.id))
    return structs.replace(counter, face=face, badges=(), facing=flight.heading)


def _is_as_printed(position: Position, site: Site) -> bool:
    """The map shows printed AAA well enough, until something can happen to it."""
    tended = marks.planner(position, "ground") or marks.planner(position, "admin")
    changed = site.on or site.damage or site.suppression or site.density != "light"
    return site.printed and not changed and site.side != tended


def _piles(position: Position, flights: dict[str, Counter]) -> dict[Spot, list[Counter]]:
    """From the top down: flights by altitude, markers, parked flights, ground units, wreckage."""
    state, moving = position.state, position.state.move and position.state.move.flight
    ranked: list[tuple[tuple[int, ...], Spot, Counter]] = []
    for flight in position.flights():
        spot = flight.spot if flight.place in _ON_THE_MAP else ""
        rank = (2,) if flight.place == "ground" else (0, flight.id != moving, -flight.band)
        ranked.append((rank if spot else (2,), spot, flights[flight.id]))
    ranked += [((1,), hex, marker) for hex, marker in marks.loose_markers(position)]
    for site in (site for site in state.sites.values() if not _is_as_printed(position, site)):
        rank = 3, site.damage == DESTROYED, _SITES_FROM_THE_TOP.index(site.kind)
        ranked.append((rank, site.hex, site_counter(position, site)))
    piles: dict[Spot, list[Counter]] = defaultdict(list)
    for _, spot, counter in sorted(ranked, key=lambda each: each[0]):
        piles[spot].append(counter)
    return piles


def _stack(spot: Spot, counters: list[Counter]) -> Stack:
    """A SAM or a radar is named under whatever covers it."""
    hex, *across = hexes_of(spot)
    tags = [
        Badge(each.face.title, "plain", owner=each.id)
        for each in counters[1:]
        if each.face.symbol in ("sam", "sam_warning", "radar", "flak_tank") and not each.face.struck
    ]
    return Stack(MAP, hex, tuple(counters), across[0] if across else None, tuple(tags[:2]))


def _frame(position: Position) -> tuple[Hex, ...]:
    """A route must be seen whole. Ground units are better seen close, where they can be read."""
    if side := marks.planner(position, "plan"):
        points = [point.hex for raid in position.state.commands[side].raids for point in raid.path]
        placed = (f.spot for f in position.flights(side) if f.place in ("air", "ground") and f.spot)
        return (*points, *(hexes_of(spot)[0] for spot in placed))
    return ()


def _headline(position: Position) -> str:
    state, campaign = position.state, position.scenario.campaign
    if outcome := state.outcome:
        result = "A draw" if outcome.winner == DRAW else f"{SIDE_NAMES[outcome.winner]} victory"
        return f"Game over · {result}"
    raid = f"Day {state.day + 1}, raid {state.raids_flown + 1}" if campaign else ""
    return " · ".join(filter(None, (raid, SIDE_NAMES.get(state.mover), state.phase)))


def _score(position: Position) -> str:
    return f"IAF {signed(score.margin(position))} VP" + " as known" * bool(position.state.unseen)


def _stages(position: Position) -> Iterator[Stage]:
    state = position.state
    phases = sequence.BEFORE if state.phase in sequence.BEFORE else sequence.TURN
    now = phases.index(state.phase) if state.phase in phases and not state.outcome else None
    yield Stage(SIDE_NAMES.get(state.mover, ""), phases, now)


def _status(position: Position, flight: Flight) -> tuple[str, Tone]:
    state = position.state
    if state.move and state.move.flight == flight.id:
        return "moving", "mixed"
    due = flight.place in ("air", "entering") and not (flight.moved or flight.wheel)
    if due and state.mover == flight.side:
        return "to move", "good"
    if flight.place == "waiting" and flight.sheet:
        return f"turn {flight.sheet.turn}", "plain"
    if flight.place == "ground":
        return flight.readiness, "plain"
    return _PLACES.get(flight.place, BAND_NAMES[flight.band]), "plain"


def _detail(position: Position, flight: Flight) -> str:
    sheet, seen = flight.sheet, flight.seen
    if sheet and sheet.dummy:
        return "Dummy"
    if sheet:
        task = "aborted" if sheet.aborted else TASK_NAMES[sheet.task]
        return f"{sheets.flying(sheet)} {position.card(flight).family}, {task}"
    if seen and seen.type:
        return f"{seen.aircraft} {position.cards.aircraft[seen.type].family}"
    return "detected" if flight.detected else "undetected"


def _roster(position: Position, counters: dict[str, Counter]) -> Iterator[RosterLine]:
    """The viewer's own flights, and then those of the enemy's that are in the air."""
    listed = (f for f in position.flights() if f.sheet or f.place in ("air", "entering"))
    for flight in sorted(listed, key=lambda f: (not f.sheet, f.place in ("home", "gone"), f.side)):
        hex = hexes_of(flight.spot)[0] if flight.place in _ON_THE_MAP else None
        yield RosterLine(
            counters[flight.id], MAP, hex, _detail(position, flight), *_status(position, flight),
            position.name(flight),
        )  # fmt: skip


def describe(position: Position, hex: Hex) -> str:
    sky, state = position.sky, position.state
    if hex not in sky.grid:
        return "not in play"
    parts = [", ".join(sky.map.terrain.get(hex) or ("desert",)).capitalize()]
    ways = {"canal": sky.canal, "highway": sky.highways, "beside a ridge": sky.beside_ridges}
    parts += [name for name, hexes in ways.items() if hex in hexes]
    parts += dict.fromkeys(place.name for place in sky.map.features.places if place.hex == hex)
    if field := sky.airfields.get(hex):
        runways = "/".join(f"{heading:03}" for heading in field.headings)
        parts.append(f"{field.name} airfield, {runways}" + ", closed" * (hex in state.closed))
    parts += ["Printed AAA" for site in state.sites.values() if site.printed and site.hex == hex]
    parts += [f"held by the {name}" for s, name in SIDE_NAMES.items() if hex in position.held_by(s)]
    for target in (target for target in state.targets.values() if target.hex == hex):
        parts.append(", ".join(filter(None, (f"Target: {target.name}", marks.target_news(target)))))
    return " · ".join(parts)
