"""The chances of engaging a flight, and of a shot from beyond visual range (11)."""

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Forecast, Modifier, total
from sinaiwar.engine.scene import Tone
from sinaiwar.games.elusive.combat import dogfight, engagement, shooting
from sinaiwar.games.elusive.flights import losses
from sinaiwar.games.elusive.geometry import Arc
from sinaiwar.games.elusive.guide import guesses, odds
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import Flight, Move

HITS = "-DCK"
HIT_NAMES: dict[int, tuple[str, Tone]] = {
    3: ("An aircraft shot down", "good"),
    2: ("An aircraft crippled", "good"),
    1: ("An aircraft damaged", "mixed"),
    0: ("No hit", "bad"),
}
_MEETINGS: dict[tuple[bool, bool], tuple[str, Tone]] = {
    (True, False): ("A fight, with surprise", "good"),
    (True, True): ("A fight, without surprise", "mixed"),
    (False, True): ("Only the enemy engages, if he wishes", "bad"),
    (False, False): ("No contact", "plain"),
}


def _chance(position: Position, flight: Flight, enemy: Flight, terms: list[Modifier]) -> float:
    return odds.at_least(engagement.needs(position, flight, enemy) - total(terms))


def _terms(
    position: Position, flight: Flight, enemy: Flight, spirit: int, *, slash: bool = False
) -> list[Modifier]:
    usual = engagement.modifiers(position, flight, enemy, {"forward"}, spirit)
    return usual + position.modifiers(engage_slash=slash)


def _answers(position: Position, enemy: Flight, flight: Flight, arcs: set[Arc]) -> float:
    return sum(
        share
        * _chance(
            position, enemy, flight, engagement.modifiers(position, enemy, flight, arcs, spirit)
        )
        for spirit, share in guesses.aggressions(position, enemy).items()
    )


def _is_real(flight: Flight) -> bool:
    return flight.sheet is not None and not flight.sheet.dummy


def _untried(flight: Flight) -> list[str]:
    note = "Its Aggression is not rolled yet; the chances allow for every value (28.4)."
    return [note] * (log_of(flight).aggression is None)


def _shot(position: Position, terms: list[Modifier]) -> dict[int, float]:
    results = odds.on_chart(position, "shots", total(terms), None)
    return odds.then(results, lambda hits: {max(map(HITS.index, hits)): 1})


def _gunnery(position: Position, flight: Flight, enemy: Flight, *, slash: bool) -> str:
    """What a fight would bring, with the loads that both now carry."""
    aims = {w: shooting.shot_modifiers(position, flight, enemy, w) for w in log_of(flight).weapons}
    weapon = max(aims, key=lambda name: total(aims[name]))
    column = str(dogfight.column_for(position, flight, attacking=True))

    def shots(spirit: int) -> dict[str, float]:
        terms = dogfight.maneuver_modifiers(position, flight, enemy, spirit)
        return odds.on_chart(position, "maneuver", total(terms), column)

    found = odds.then(guesses.aggressions(position, flight), shots)
    fires = sum(chance for number, chance in found.items() if int(number) > slash)
    kills = _shot(position, aims[weapon]).get(HITS.index("K"), 0)
    return (
        f"Without surprise, and as both are loaded now, it gets a shot {odds.percent(fires)} of"
        f" the time. A shot with the {weapon} kills {odds.percent(kills)} of the time (11.3)."
    )


def shot(position: Position, option: Option) -> Forecast | None:
    """With the weapon that is the option's verb."""
    by, at, *far = (option.word or "").split()
    flight, seen = position.state.flights.get(by), position.state.flights.get(at)
    if not (flight and flight.sheet and seen):
        return None
    weapon, enemy = option.verb, guesses.stand_in(position, seen)
    terms = shooting.shot_modifiers(position, flight, enemy, weapon, bvr=bool(far))
    found = _shot(position, terms)
    hits, kills = 1 - found.get(0, 0), found.get(HITS.index("K"), 0)
    return Forecast(
        f"{weapon} at {position.name(seen)}", "11.33",
        f"Hits {odds.percent(hits)}, kills {odds.percent(kills)}",
        odds.listed(found, HIT_NAMES), odds.counted(terms), odds.net(terms, "11.33"),
        (f"Its depletion number is {position.card(flight).weapons[weapon]} (11.34).",),
    )  # fmt: skip


def engage(position: Position, move: Move, flight: Flight, option: Option) -> Forecast:
    seen, slash = position.state.flights[option.word or ""], option.verb == "slash"
    enemy = guesses.stand_in(position, seen)
    attacks = sum(
        share
        * _chance(position, flight, enemy, _terms(position, flight, enemy, spirit, slash=slash))
        for spirit, share in guesses.aggressions(position, flight).items()
    )
    lead = dogfight.leader(losses.wheel_of(position, seen)) if _is_real(seen) else enemy
    answers = _answers(position, lead, flight, engagement.aspect(move, flight, enemy))
    surprise = attacks * (1 - answers) * (not enemy.wheel)
    found = {
        (True, False): surprise,
        (True, True): attacks - surprise,
        (False, True): (1 - attacks) * answers,
        (False, False): (1 - attacks) * (1 - answers),
    }
    terms = _terms(position, flight, enemy, log_of(flight).aggression or 0, slash=slash)
    notes = [*_untried(flight), _gunnery(position, flight, enemy, slash=slash)]
    notes += ["The enemy’s roll is judged from his air force’s usual quality."] * (not seen.sheet)
    return Forecast(
        f"{'Slash at' if slash else 'Engage'} {position.name(seen)}", "11.52" if slash else "11.22",
        f"Needs {engagement.needs(position, flight, enemy)} on two dice: {odds.percent(attacks)}",
        odds.listed(found, _MEETINGS), odds.counted(terms), odds.net(terms, "11.23"), tuple(notes),
        estimate=seen.sheet is None,
    )  # fmt: skip


def double(position: Position, move: Move, flight: Flight, option: Option) -> Forecast:
    one, two = (position.state.flights[id] for id in (option.word or "").split())

    def rolls(spirit: int) -> dict[int, float]:
        a, b = (
            _chance(position, flight, e, _terms(position, flight, e, spirit)) for e in (one, two)
        )
        return {3: a * b, 1: a * (1 - b), 2: (1 - a) * b, 0: (1 - a) * (1 - b)}

    names: dict[int, tuple[str, Tone]] = {
        3: ("It engages both", "good"),
        1: (f"Only {position.name(one)}", "mixed"),
        2: (f"Only {position.name(two)}", "mixed"),
        0: ("Neither", "bad"),
    }
    spirit = log_of(flight).aggression or 0
    first, second = (odds.counted(_terms(position, flight, e, spirit)) for e in (one, two))
    terms = [term for term in first if term in second]
    for enemy, own, others in ((one, first, second), (two, second, first)):
        name = position.name(enemy)
        terms += [Modifier(t.value, f"{name}: {t.reason}", t.rule) for t in own if t not in others]
    needs = " and ".join(str(engagement.needs(position, flight, enemy)) for enemy in (one, two))
    notes = (
        "A flight that it misses may still engage it (11.24).",
        "It fights each as a single aircraft, and ends disordered (11.51).",
    )
    return Forecast(
        f"Engage {position.name(one)} and {position.name(two)}", "11.51",
        f"A roll for each, needing {needs}",
        odds.listed(odds.then(guesses.aggressions(position, flight), rolls), names), tuple(terms),
        notes=(*_untried(flight), *notes),
    )  # fmt: skip


def beyond_visual_range(position: Position, move: Move, flight: Flight, option: Option) -> Forecast:
    seen = position.state.flights[option.word or ""]
    enemy, weapon = (
        guesses.stand_in(position, seen),
        engagement.bvr_weapon(position, flight, move, seen),
    )
    aspect = position.modifiers(bvr_aspect="forward" not in engagement.aspect(move, flight, enemy))
    shots = odds.then(
        guesses.aggressions(position, flight),
        lambda spirit: odds.on_chart(position, "maneuver", spirit + total(aspect), "bvr"),
    )
    shot = _shot(position, shooting.shot_modifiers(position, flight, enemy, weapon, bvr=True))
    found = odds.then(shots, lambda number: odds.worst_of(shot, int(number)))
    terms = [Modifier(log_of(flight).aggression or 0, "Aggression", "11.31"), *aspect]
    note = (
        f"It gets a shot {odds.percent(1 - shots.get('0', 0))} of the time, and each shot hits"
        f" {odds.percent(1 - shot.get(0, 0))} of the time."
    )
    doubtful = seen.sheet is None and not (seen.seen and seen.seen.aircraft)
    return Forecast(
        f"{weapon} at {position.name(seen)}", "11.53",
        f"{odds.percent(1 - found.get(0, 0))} to hit",
        odds.listed(found, HIT_NAMES), odds.counted(terms), odds.net(terms, "11.31"),
        (*_untried(flight), note, *["The target may be a dummy."] * doubtful), estimate=doubtful,
    )  # fmt: skip
