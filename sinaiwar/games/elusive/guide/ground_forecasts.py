"""The chances of an attack on the ground (17, 18)."""

from msgspec.structs import replace

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.dice import outcomes
from sinaiwar.engine.reasons import Forecast, Modifier, total
from sinaiwar.engine.ruleset import other
from sinaiwar.engine.scene import Tone
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.attack import bombing, runs, shrike
from sinaiwar.games.elusive.attack.targets import Prey
from sinaiwar.games.elusive.defences import flak
from sinaiwar.games.elusive.flights.sheets import EOGBS
from sinaiwar.games.elusive.geometry import BAND_NAMES, distance
from sinaiwar.games.elusive.guide import odds
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import Flight, Move, Run

_SILENT = -1
DAMAGE_NAMES: dict[int, tuple[str, Tone]] = {
    3: ("Destroyed", "good"),
    2: ("Heavy damage", "good"),
    1: ("Slight damage", "mixed"),
    0: ("No effect", "bad"),
    _SILENT: ("The radar shuts down in time", "mixed"),
}


def successes_of(position: Position, column: str, terms: list[Modifier]) -> dict[int, float]:
    shift = total(terms)
    return outcomes(2, lambda roll: bombing.success_of(position, column, roll + shift), 10)


def damage_from(position: Position, successes: dict[int, float], *, weak: bool) -> dict[int, float]:
    results = odds.then(successes, lambda n: odds.on_chart(position, "damage", 0, str(n)))
    return odds.then(results, lambda result: {max("-SHT".index(result[0]) - weak, 0): 1})


def _flak_may_grow(position: Position, flight: Flight, run: Run) -> bool:
    """Guns that are hidden, or shown but not yet active, would add to the modifier."""
    enemy = other(flight.side)
    hidden = enemy in position.state.unseen and position.force(enemy).aaa > 0
    quiet = any(not s.on and distance(s.hex, run.hex) <= 2 for s in position.sites(enemy, "aaa"))
    return runs.PROFILES[run.kind].visual and run.kind not in EOGBS and (hidden or quiet)


def _attack(
    position: Position,
    flight: Flight,
    run: Run,
    prey: Prey,
    notes: list[str],
    *,
    pressed: bool = False,
    unsure: bool,
) -> Forecast:
    sheet, profile = log_of(flight), runs.PROFILES[run.kind]
    if run.kind in EOGBS:
        column, shots = "pgm", sheet.guided[run.kind]
        summary = f"The worst damage of all {shots} shots" if shots > 1 else "One shot"
    else:
        value = bombing.attack_value(position, flight, run, prey, sheet.strength)
        column, shots = bombing.column_for(position, value), 1
        summary = f"Attack value {value:g}" + ", with the whole load" * (run.kind != "strafe")
    terms = bombing.modifiers(position, flight, run, prey, pressed=pressed)
    successes = successes_of(position, column, terms)
    spread = ", ".join(f"{n}: {odds.percent(chance)}" for n, chance in sorted(successes.items()))
    notes = [*notes, f"Success {spread}."]
    if prey.target and prey.target.kind == "structure":
        notes.append("The damage is not rolled until it is assessed (18.1).")
    if prey.hex in position.sky.urban or (
        prey.target and prey.target.major and position.special("collateral")
    ):
        notes.append("A poor attack here risks collateral damage (18.3).")
    if unsure:
        notes.append("Flak that has yet to open fire would lower these chances (14.32).")
    found = odds.worst_of(damage_from(position, successes, weak=False), shots)
    return Forecast(
        f"{profile.name}: {prey.name}", profile.rule, summary, odds.listed(found, DAMAGE_NAMES),
        odds.counted(terms), odds.net(terms, "17.42"), tuple(notes), estimate=unsure,
    )  # fmt: skip


def attack(position: Position, move: Move, flight: Flight, option: Option) -> Forecast | None:
    run, pressed, notes = flight.run, option.verb == "press", []
    if run is None:
        return None
    prey = next(p for p in bombing.prey_of(position, flight, run) if p.id == option.word)
    # The defences fire at the action under way before the bombs fall.
    for band in (move.from_band, flight.band) if move.pose.action else ():
        here = flak.bombing_modifier(position, flight.side, flight.spot, band)
        run = replace(run, flak=min(run.flak, here))
    if pressed:
        harms = [
            flak.chance_of_harm(
                position,
                flak.barrage_shot(position, flight, site, column, flight.spot, flight.band),
            )
            for site, column in flak.zones(position, flight.spot)
            if site.side != flight.side
        ]
        harm = odds.percent(max(harms, default=0))
        notes.append(f"It first takes another barrage; known flak harms it {harm} of the time.")
    unsure = bool(move.pose.action) and _flak_may_grow(position, flight, run)
    return _attack(position, flight, run, prey, notes, pressed=pressed, unsure=unsure)


def run(position: Position, move: Move | None, flight: Flight, option: Option) -> Forecast | None:
    """The attack that it leads to, from the last point of release and the highest band allowed."""
    kind = next((each for each in runs.PROFILES if each == option.word), None)
    if kind is None or kind == "recon" or not option.hex:
        return None
    band = max(b for b in runs.release_bands(position, flight, kind) if b <= flight.band)
    spot, worst = (
        flight.spot,
        flak.bombing_modifier(position, flight.side, flight.spot, flight.band),
    )
    for _ in range(runs.PROFILES[kind].start - min(runs.PROFILES[kind].release)):
        spot = geometry.ahead(spot, flight.heading)
        for each in (flight.band, band):
            worst = min(worst, flak.bombing_modifier(position, flight.side, spot, each))
    planned = Run(kind, option.hex, worst)
    prey = bombing.prey_of(position, flight, planned)[0]
    notes = [f"If it flies straight on and attacks from {BAND_NAMES[band]}, unharmed."]
    there = replace(flight, spot=spot, band=band, run=planned)
    return _attack(
        position, there, planned, prey, notes, unsure=_flak_may_grow(position, flight, planned)
    )


def anti_radiation(position: Position, move: Move, flight: Flight, option: Option) -> Forecast:
    site, shots = (
        position.state.sites[option.word or ""],
        min(log_of(flight).guided["shrike"], shrike.SALVO),
    )
    lofted = shrike.delivery(flight.spot, flight.heading, flight.band, site) == "lofted"
    terms = shrike.modifiers(position, site, lofted=lofted, early=not site.on)
    surprise = total(position.modifiers(unseen_launch=not flight.detected))
    stays_on = (1 - odds.passes(position, "arm_check", surprise)) ** shots
    hits = odds.worst_of(
        damage_from(position, successes_of(position, "arm", terms), weak=True), shots
    )
    found = {damage: chance * stays_on for damage, chance in hits.items()} | {_SILENT: 1 - stays_on}
    harms = sum(chance for damage, chance in found.items() if damage > 0)
    warned = flight.detected and shrike.may_take_cover(position, site)
    notes = {
        "Every missile gives the crew another chance to shut down (17.53).": shots > 1,
        "The launch will be seen, so the enemy may choose to shut down (17.53).": warned,
        "Only if the radar comes on this turn; otherwise they are wasted (17.56).": not site.on,
    }
    return Forecast(
        f"Shrike at {position.name(site)}", "17.5",
        f"{count(shots, 'missile')}: {odds.percent(harms)} to damage it",
        odds.listed(found, DAMAGE_NAMES), odds.counted(terms), odds.net(terms, "17.42"),
        tuple(note for note, holds in notes.items() if holds),
        estimate=warned or not site.on,
    )  # fmt: skip
