"""Bomb runs and recon runs (17.2, 17.3, 24)."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.attack import targets
from sinaiwar.games.elusive.attack.targets import Prey
from sinaiwar.games.elusive.defences import flak
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.flights.sheets import EOGBS
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM, Spot, distance, hexes_of
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.position import Play, Position, log_of
from sinaiwar.games.elusive.sensing import sight
from sinaiwar.games.elusive.state import Flight, Move, Pose, Run, RunKind
from sinaiwar.hexes import Hex

TOSS_SPEED = 4
YEAR_OF_HIGH_CBU = 1970
DUST_SETTLES = 5
ANY_BAND = (DECK, LOW, MEDIUM, HIGH)


class Profile(NamedTuple):
    name: str
    rule: str
    start: int
    """Hexes from the Initial Point to the target."""
    release: tuple[int, ...]
    bands: tuple[int, ...]
    visual: bool = True
    level: bool = False
    """No change of altitude is allowed; otherwise only climbing is barred."""


PROFILES: dict[RunKind, Profile] = {
    "dive": Profile("Dive bombing", "17.31", 1, (0,), (LOW, MEDIUM, HIGH)),
    "level": Profile("Level bombing", "17.32", 1, (0,), ANY_BAND, level=True),
    "radar": Profile("Radar bombing", "17.33", 2, (0,), ANY_BAND, visual=False, level=True),
    "toss": Profile("Toss bombing", "17.34", 4, (2,), ANY_BAND, visual=False, level=True),
    "walleye": Profile("Walleye", "17.35", 3, (1, 2), (DECK, LOW, MEDIUM)),
    "maverick": Profile("Maverick", "17.35", 2, (1,), (DECK, LOW, MEDIUM)),
    "strafe": Profile("Strafing", "17.36", 1, (0,), (DECK,)),
    "recon": Profile("Recon", "24.1", 2, (), (DECK, LOW, MEDIUM), level=True),
}


def load_of(position: Position, flight: Flight) -> str:
    """Under the standard rules, every kind of bomb is just a bomb."""
    return log_of(flight).load if position.advanced else "bombs"


def release_bands(position: Position, flight: Flight, kind: RunKind) -> tuple[int, ...]:
    """17.61, 17.63, 17.64: none if its load cannot be delivered in that way."""
    bands = PROFILES[kind].bands
    if kind in (*EOGBS, "strafe", "recon"):
        return bands
    allowed = {
        "rockets": {"dive": (LOW,), "level": (DECK,)}.get(kind, ()),
        "dibbers": (DECK, LOW) * (kind == "level"),
        "cbu": (DECK, LOW, MEDIUM) if position.date.year >= YEAR_OF_HIGH_CBU else (DECK,),
    }.get(load_of(position, flight), bands)
    return tuple(band for band in bands if band in allowed)


def kinds_for(position: Position, flight: Flight, *, speed: int, dash: bool) -> Iterator[RunKind]:
    sheet, kinds = log_of(flight), list[RunKind]()
    if sheet.strength and not sheet.ruined:
        kinds += ["level"] if position.can(flight, "no_dive_bombing") else ["dive", "level"]
        if position.can(flight, "radar_bombing"):
            kinds += ["radar", "toss"] if speed >= TOSS_SPEED else ["radar"]
    kinds += [kind for kind in EOGBS if sheet.guided.get(kind) and not sheet.ruined]
    gun = sheets.gun(position, sheet)
    if gun and position.cards.weapons[gun].strafe and not dash:
        kinds.append("strafe")
    return (kind for kind in kinds if not (position.night and PROFILES[kind].visual))


def suits(kind: RunKind, prey: Prey) -> bool:
    """17.12."""
    if kind in EOGBS:
        return prey.target is not None
    return kind != "strafe" or prey.profile != "A"


def refuse_attacking(flight: Flight, move: Move) -> Refusal | None:
    """17.1."""
    sheet = log_of(flight)
    if sheet.disordered or sheet.aborted:
        return Refusal(f"It is {'disordered' if sheet.disordered else 'aborted'}", "17.1")
    if flight.avoided or flight.anti_radar:
        return Refusal("It has been dodging SAMs this turn", "17.1")
    if move.attacked:
        return Refusal("It has made its attack for this turn", "17.1")
    return None if sheets.sound(sheet) else Refusal("All its aircraft are damaged", "12.21")


def is_dead_ahead(spot: Spot, heading: int, hex: Hex, hexes: int) -> bool:
    return (
        distance(spot, hex) == hexes and spot != hex and not geometry.off_nose(spot, heading, hex)
    )


def _can_see(position: Position, kind: RunKind, spot: Spot, band: int, hex: Hex) -> bool:
    if kind in EOGBS and sight.cloud_between(position, band, DECK):
        return False
    return not PROFILES[kind].visual or sight.in_sight(position, spot, band, hex)


def may_begin(position: Position, flight: Flight, kind: RunKind, pose: Pose, hex: Hex) -> bool:
    profile, bands = PROFILES[kind], release_bands(position, flight, kind)
    if not is_dead_ahead(pose.spot, pose.heading, hex, profile.start):
        return False
    reachable = pose.band in bands if profile.level else any(band <= pose.band for band in bands)
    return reachable and _can_see(position, kind, pose.spot, pose.band, hex)


def photo_runs(position: Position, flight: Flight, pose: Pose) -> Iterator[tuple[Hex, Hex]]:
    """24.1, 24.11: each hex that it could fly a run over, with the target hex that it shows."""
    sheet, raid = log_of(flight), position.raid_of(flight)
    if sheet.task != "recon" or sheet.aborted or raid is None or position.night:
        return
    over = geometry.ahead(geometry.ahead(pose.spot, pose.heading), pose.heading)
    if geometry.on_hexside(over):
        over = geometry.ahead(over, pose.heading)
    if over not in position.grid or not is_dead_ahead(pose.spot, pose.heading, over, 2):
        return
    top = DECK if sight.in_haze(position, DECK) else MEDIUM
    for hex in course.target_hexes(position, raid):
        beside = 0 < distance(over, hex) <= course.SIDE_LOOK[pose.band]
        abeam = beside and all("beam" in arc for arc in geometry.arcs(over, pose.heading, hex))
        lined_up = (
            pose.band <= top if hex == over else abeam and course.looks_sideways(position, flight)
        )
        if lined_up and sight.in_sight(position, pose.spot, pose.band, hex):
            yield over, hex


@lru_cache(maxsize=1 << 8)
def _line_ahead(spot: Spot, heading: int) -> frozenset[Spot]:
    """All that a run could be aimed at. Facing a corner, every other step is a hexside."""
    steps = range(2 * max(profile.start for profile in PROFILES.values()))
    return frozenset(geometry.along(spot, heading, number + 1) for number in steps)


def offers(position: Position, flight: Flight, move: Move) -> Iterator[Option]:
    pose, run = move.pose, flight.run
    for over, hex in () if run else photo_runs(position, flight, pose):
        label = "Recon run" + f", looking at {hex}" * (hex != over)
        yield Option("run", flight.id, over, f"recon {hex}", label, "strike")
    sheet = log_of(flight)
    if sheet.disordered or sheet.aborted or not sheets.sound(sheet):
        return
    found = list(targets.of_flight(position, flight, _line_ahead(pose.spot, pose.heading)))
    for kind in kinds_for(position, flight, speed=flight.speed, dash=sheet.dash) if found else ():
        for hex in dict.fromkeys(prey.hex for prey in found if suits(kind, prey)):
            fresh = run is None or (run.kind, run.hex) != (kind, hex)
            if fresh and may_begin(position, flight, kind, pose, hex):
                yield Option("run", flight.id, hex, kind, f"{PROFILES[kind].name} run", "strike")


async def begin(play: Play, move: Move, flight: Flight, choice: Option) -> None:
    word, _, seen = (choice.word or "").partition(" ")
    kind, hex = next(each for each in PROFILES if each == word), choice.hex or ""
    worst = flak.bombing_modifier(play, flight.side, flight.spot, flight.band)
    flight.run = Run(kind, hex, worst, seen)
    text = f"{play.name(flight)} begins a run on {hex}"
    play.log(
        text, PROFILES[kind].rule, flight.side, spots=[flight.spot, hex], detail=PROFILES[kind].name
    )
    play.clerk.cite(*(["24", *["24.11"] * (seen != hex)] if kind == "recon" else ["17.2", "17.3"]))


def follow(play: Play, flight: Flight, before: Pose, after: Pose) -> None:
    """After each step: a run is flown straight, and ends once the target is behind."""
    run = flight.run
    if run is None:
        return
    profile = PROFILES[run.kind]
    if run.arrived and after.spot != run.hex:
        complete_recon(play, flight)
        flight.run = None
    elif (
        after.heading != before.heading
        or after.band > before.band
        or (profile.level and after.band != before.band)
    ):
        flight.run = None
    else:
        run.arrived |= after.spot == run.hex


def review(play: Play, flight: Flight) -> None:
    """17.3: a visual attack needs a Line of Sight throughout."""
    run = flight.run
    if run and not _can_see(play, run.kind, flight.spot, flight.band, run.target or run.hex):
        flight.run = None
        play.log(f"{play.name(flight)} loses sight of its target", "22.1", flight.side)


def clear_from(position: Position, hex: Hex) -> int:
    """24.1: the first turn on which the dust lets a hex be photographed."""
    attacks = (t.attacked for t in position.state.targets.values() if t.hex == hex and t.attacked)
    return max((turn + DUST_SETTLES for turn in attacks), default=0)


def complete_recon(play: Play, flight: Flight) -> None:
    run, turn = flight.run, play.state.turn
    if run is None or run.kind != "recon" or not run.arrived:
        return
    if turn < clear_from(play, run.target):
        play.note(flight, f"photographs only dust over {run.target}", "24.1")
    else:
        log_of(flight).photos[run.target] = turn
        play.note(flight, f"photographs {run.target}", "24.1")


def is_at_release(position: Position, flight: Flight, run: Run) -> bool:
    gap = distance(flight.spot, run.hex)
    placed = gap in PROFILES[run.kind].release and (gap > 0 or hexes_of(flight.spot) == (run.hex,))
    return placed and flight.band in release_bands(position, flight, run.kind)
