"""Choices that deserve a second thought, and why."""

from msgspec.structs import replace

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.reasons import total
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.flights import fuel, sheets
from sinaiwar.games.elusive.guide import odds
from sinaiwar.games.elusive.movement import launch
from sinaiwar.games.elusive.planning import muster, siting
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import ISRAELI, SOUND, Flight

_RADARS = ("sam", "ewr", "fire_can", "gun_dish")


def caution(position: Position, decision: Decision, option: Option) -> str:
    if option.verb == "done":
        return _unspent(position, decision)
    if option.verb == "leave" and not any(s.on for s in position.sites(decision.side, *_RADARS)):
        return "Every radar will be off, so a SAM can try only a quick acquisition (15.22)."
    flight = position.state.flights.get(option.piece or "")
    if flight is None or flight.sheet is None or flight.sheet.dummy:
        return ""
    name, sheet = position.name(flight), flight.sheet
    if option.verb == "speed":
        return _speed(position, flight, option.word or "")
    if option.verb == "abort":
        return f"{name} will start no more attacks or fights. An abort is for good (8.4)."
    if option.verb == "jettison":
        aborts = sheet.task == "bombing" and sheets.has_bombs(sheet) and not sheet.has_attacked
        return f"{name} loses its load{', and so aborts' * aborts} (16.23)."
    if option.verb == "ahead" and not position.sky.holds(
        geometry.ahead(flight.spot, flight.heading)
    ):
        return _leaving(position, flight)
    if option.verb == "end" and any(each.verb == "attack" for each in decision.options):
        return f"{name} can attack from here, and has not (17.4)."
    if option.verb == "end" and any(each.verb == "engage" for each in decision.options):
        return f"{name} could try to engage from here (11.21)." * (sheet.task != "bombing")
    return ""


def _risk(position: Position, flight: Flight) -> float:
    """20.2: of each undamaged aircraft being lost on the way home."""
    shift = total(fuel.recovery_modifiers(position, flight, SOUND))
    return 1 - odds.passes(position, "recovery", shift)


def _speed(position: Position, flight: Flight, word: str) -> str:
    sheet, name, notes = log_of(flight), position.name(flight), []
    speed = launch.prepare(position, flight, word)[0].speed
    if speed > launch.FASTEST_WITH_BOMBS and sheets.has_bombs(sheet) and not sheet.ruined:
        notes.append(f"Speed {speed} ruins the ordnance of {name} (16.22).")
    burnt = replace(flight, sheet=replace(sheet, fuel=sheet.fuel + 1))
    if word[0] == "d" and not sheet.tanks and (over := fuel.over(position, burnt)):
        notes.append(
            f"Dash takes {name} {count(over, 'point')} beyond its fuel. The chance of losing each"
            f" aircraft on the way home becomes {odds.percent(_risk(position, burnt))} (20.2)."
        )
    return " ".join(notes)


def _leaving(position: Position, flight: Flight) -> str:
    sheet, name, notes = log_of(flight), position.name(flight), []
    if sheets.has_bombs(sheet) and not (sheet.aborted or sheet.ruined or sheet.has_attacked):
        notes.append(f"{name} still has its bombs, and cannot come back (6.36).")
    egress = fuel.egress_of(position, flight)
    gap = geometry.distance(flight.spot, egress) if egress else 0
    if flight.side == ISRAELI and gap > fuel.NEAR_EGRESS:
        risk = odds.percent(_risk(position, replace(flight, place="home")))
        notes.append(
            f"{name} is {gap} hexes from its egress hex, {egress}, so every aircraft rolls to get"
            f" home. The chance of losing an undamaged one is {risk} (8.11)."
        )
    return " ".join(notes)


def _unspent(position: Position, decision: Decision) -> str:
    side = decision.side
    if side in position.state.unseen or all(option.verb != "buy" for option in decision.options):
        return ""
    if decision.topic == "ground_plan":
        return (
            f"You leave {count(siting.points_left(position, side), 'AAA point')} unspent (14.11)."
        )
    # A campaign keeps what is not spent for its later raids.
    if decision.topic == "air_plan" and not position.scenario.campaign:
        return f"You leave {count(muster.purse(position, side), 'MAP')} unspent (28.21)."
    return ""
