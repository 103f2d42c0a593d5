"""The moment of attack, where the forecasts that a player would be shown decide."""

from collections.abc import Iterator

from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.reasons import Forecast, total
from sinaiwar.games.elusive.attack import bombing, runs, targets
from sinaiwar.games.elusive.combat import shooting
from sinaiwar.games.elusive.doctrine import duels, strikes
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.doctrine.patrols import Purpose
from sinaiwar.games.elusive.doctrine.peril import Peril
from sinaiwar.games.elusive.geometry import LOW, distance
from sinaiwar.games.elusive.guide import odds
from sinaiwar.games.elusive.guide.ground_forecasts import DAMAGE_NAMES
from sinaiwar.games.elusive.position import log_of
from sinaiwar.games.elusive.state import Flight
from sinaiwar.tactics.choosing import Bid, expected

_LEVELS = {name: level for level, (name, _) in DAMAGE_NAMES.items()}
AMPLE = 12
"""An attack value beyond which more bombs add little."""


def advise(outlook: Outlook, flight: Flight, purpose: Purpose, peril: Peril) -> Advice | None:
    """The next step of a run, the attack at its end, or a long shot at another flight."""
    position, run, id = outlook.position, flight.run, flight.id
    name, move = position.name(flight), position.state.move
    if run is None or move is None:
        why = f"{name} can fire from beyond visual range, at no risk to itself."
        return outlook.advise("bvr", id, None, why)
    high = run.kind == "dive" and run.arrived and flight.band > max(purpose.errand.band, LOW)
    if high and (lower := outlook.advise("descend", id, None, f"{name} dives, for a better aim.")):
        return lower
    if bids := list(_bids(outlook, flight, peril)):
        return max(bids, key=lambda bid: bid[0])[1]
    if run.kind != "recon":
        missed = distance(flight.spot, run.hex) < min(runs.PROFILES[run.kind].release)
        if run.arrived or runs.refuse_attacking(flight, move) or (missed and run.kind == "toss"):
            return None
    why = f"{name} holds its run on {run.target or run.hex}."
    return outlook.advise("ahead" if move.pose.left else "end", id, None, why)


def _worth(forecast: Forecast, gains: strikes.Gains) -> float:
    return expected(forecast, lambda chance: gains[_LEVELS[chance.result]])


def _bids(outlook: Outlook, flight: Flight, peril: Peril) -> Iterator[Bid]:
    position = outlook.position
    prey = (
        {each.id: each for each in bombing.prey_of(position, flight, flight.run)}
        if flight.run
        else {}
    )
    for option in [*outlook.offered("attack"), *outlook.offered("press")]:
        forecast, target = outlook.guide.forecast(option), prey[option.word or ""]
        assert forecast
        gains, pressed = strikes.gains(outlook, target), option.verb == "press"
        gain = _worth(forecast, gains)
        on_a_run = position.modifier("barrage_run").value
        risk = pressed * peril.flak(flight.spot, flight.band, on_a_run, round(gain))
        hits = odds.percent(_worth(forecast, [0, 1, 1, 1]))
        way = "presses home on" if pressed else "attacks"
        why = f"{position.name(flight)} {way} {strikes.mention(target)}: {hits} to damage it."
        yield gain - risk, Advice((option,), why)


def how_much(outlook: Outlook) -> Advice | None:
    """Half of a heavy load is kept for another target, since the table pays little for more."""
    position, move = outlook.position, outlook.position.state.move
    flight = position.state.flights[move.flight] if move else None
    if flight and flight.detected and not flight.run and outlook.decision.rule == "16.14":
        return outlook.advise("x1", None, None, "The launch is seen, so one will silence it.")
    if flight is None or flight.run is None or outlook.decision.rule != "16.12":
        return None
    prey, half = bombing.prey_of(position, flight, flight.run), log_of(flight).strength / 2
    values = (bombing.attack_value(position, flight, flight.run, each, half) for each in prey)
    others = (
        each
        for each in targets.of_flight(position, flight)
        if each.target and each.hex != flight.run.hex and distance(each.hex, flight.spot) <= 4
    )
    peril = Peril(outlook, flight)
    seconds = filter(None, (strikes.best_strike(outlook, flight, each, peril) for each in others))
    if min(values, default=0) < AMPLE or not any(s.gain > 2 * s.risk for s in seconds):
        return None
    wanted = f"x{half:g}"
    return outlook.advise(
        wanted, None, None, "Half is ample here. Keep the rest for another target."
    )


def which_weapon(outlook: Outlook) -> Advice | None:
    """11.13: a missile if it is as good, since only the gun tells against a flight on the Deck."""
    position, usual = outlook.position, outlook.decision.options[0]
    weapons = position.cards.weapons
    if usual.verb not in weapons or not usual.word or usual.word.endswith("bvr"):
        return None
    firer, target = (position.state.flights[id] for id in usual.word.split())

    def aim(name: str) -> int:
        return total(shooting.shot_modifiers(position, firer, duels.likely(outlook, target), name))

    missiles = (name for name in log_of(firer).weapons if weapons[name].kind != "gun")
    name = next((name for name in missiles if aim(name) >= aim(usual.verb)), "")
    return outlook.advise(name, None, None, f"The {name} is as good here, and saves the gun.")
