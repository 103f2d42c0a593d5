"""The chances of a SAM acquiring a flight, and of hitting it (15)."""

from collections.abc import Sequence

from sinaiwar.engine.dice import outcomes
from sinaiwar.engine.reasons import Forecast, Modifier, total
from sinaiwar.engine.scene import Tone
from sinaiwar.games.elusive.defences import acquisition, missiles
from sinaiwar.games.elusive.geometry import Spot
from sinaiwar.games.elusive.guide import guesses, odds
from sinaiwar.games.elusive.guide.air_forecasts import HIT_NAMES, HITS
from sinaiwar.games.elusive.position import Position
from sinaiwar.games.elusive.sensing import jamming
from sinaiwar.games.elusive.state import Flight, Site

_LOCKS: dict[str, tuple[str, Tone]] = {
    "Full": ("Full Acquisition", "good"),
    "Partial": ("Partial Acquisition", "mixed"),
    "-": ("Nothing", "bad"),
}
_BREAKS, _NO_LOCK = -1, -2
_RESULTS: dict[int, tuple[str, Tone]] = {
    **{level: name for level, name in HIT_NAMES.items() if level},
    _BREAKS: ("The flight must break", "mixed"),
    0: ("No effect", "bad"),
    _NO_LOCK: ("It fails to lock on", "bad"),
}


def _jamming(position: Position, site: Site, flight: Flight, spot: Spot) -> dict[int, float]:
    """19.22, 19.42: the chance of each strength after burn-through."""
    strength = jamming.against_sams(position, flight)
    reach = jamming.slant_range(position, site, spot, flight.band)
    if not strength or reach > jamming.BURN_THROUGH:
        return {strength: 1}
    if reach < jamming.BURN_THROUGH or not position.advanced:
        return {0: 1}
    burnt = odds.passes(position, "burn_through")
    return {0: burnt, strength: 1 - burnt}


def _locks(
    position: Position, site: Site, flight: Flight, terms: Sequence[Modifier]
) -> dict[str, float]:
    column = acquisition.column_for(site, flight)
    return odds.then(
        _jamming(position, site, flight, flight.spot),
        lambda strength: odds.on_chart(position, "acquisition", total(terms) - strength, column),
    )


def acquire(position: Position, site: Site, flight: Flight) -> Forecast:
    terms = acquisition.open_modifiers(position, site, flight)
    terms += acquisition.quick_modifiers(position, site)
    found, jammed = (
        _locks(position, site, flight, terms),
        _jamming(position, site, flight, flight.spot),
    )
    terms.append(jamming.defensive(max(jammed)))
    doubts = max(jammed), not flight.detected, jamming.jammers_of(position, site)
    unsure = flight.sheet is None and any(doubts)
    notes = {
        f"It burns through the jamming {odds.percent(jammed.get(0, 0))} of the time (19.42).": len(
            jammed
        )
        > 1,
        "The strength of any jamming is the enemy’s secret.": unsure,
        "Trying switches its radar on.": not site.on,
    }
    return Forecast(
        f"{position.name(site)} on {position.name(flight)}", "15.23",
        f"The {acquisition.column_for(site, flight).title()} column", odds.listed(found, _LOCKS),
        odds.counted(terms), odds.net(terms, "15.23"),
        tuple(note for note, holds in notes.items() if holds), estimate=unsure,
    )  # fmt: skip


def _results(
    position: Position, site: Site, seen: Flight, *, full: bool, salvo: bool
) -> dict[int, float]:
    flight, hex = guesses.stand_in(position, seen), missiles.aim_point(position, site, seen)
    terms = missiles.attack_modifiers(position, site, flight, hex, full=full, salvo=salvo)
    hit, shift = (
        odds.passes(position, "sam_hit", total(terms)),
        total(missiles.defense_modifiers(position, site, flight)),
    )
    column = "full" if full else "partial"
    harm = outcomes(
        1, lambda die: max(map(HITS.index, position.look_up("sam-damage", die, column))), 10
    )

    def after(defense: str) -> dict[int, float]:
        if defense == "Miss":
            return {0: 1}
        if defense == "Avoid" and not position.can(flight, "poor_sam_defense"):
            return {_BREAKS: 1}
        return odds.then({True: hit, False: 1 - hit}, lambda hits: harm if hits else {0: 1})

    defenses = odds.then(
        _jamming(position, site, seen, hex),
        lambda jams: odds.on_chart(position, "sam-defense", shift, "jamming" if jams else "plain"),
    )
    return odds.then(defenses, after)


def fire(position: Position, site: Site, flight: Flight, *, salvo: bool) -> Forecast:
    blind, hex = site.lock != flight.id, missiles.aim_point(position, site, flight)
    locks: dict[str, float] = {"Full" if site.full else "Partial": 1}
    terms = missiles.attack_modifiers(position, site, flight, hex, full=site.full, salvo=salvo)
    if blind:
        terms = [*acquisition.open_modifiers(position, site, flight), position.modifier("loal")]
        locks = _locks(position, site, flight, terms)

    def after(lock: str) -> dict[int, float]:
        if lock == "-":
            return {_NO_LOCK: 1}
        return _results(position, site, flight, full=lock == "Full", salvo=salvo)

    notes = {
        "The modifiers are those of the roll to lock on.": blind,
        "The flight’s warning receiver, jamming and disorder are guessed.": flight.sheet is None,
        "It may be a dummy.": flight.sheet is None and not flight.identified,
    }
    rule = "15.41" if blind else "15.32"
    return Forecast(
        f"{position.name(site)} at {position.name(flight)}", rule,
        f"{'A salvo' if salvo else 'One shot'}, of {site.shots} left",
        odds.listed(odds.then(locks, after), _RESULTS), odds.counted(terms), odds.net(terms, rule),
        tuple(note for note, holds in notes.items() if holds), estimate=flight.sheet is None,
    )  # fmt: skip
