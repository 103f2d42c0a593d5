"""Why a click did nothing."""

from collections.abc import Iterator

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.attack import runs, shrike, targets
from sinaiwar.games.elusive.combat import engagement
from sinaiwar.games.elusive.defences import acquisition
from sinaiwar.games.elusive.flights import airfields
from sinaiwar.games.elusive.flights.tasks import BOMBERS, SUPPRESSORS, TASK_NAMES
from sinaiwar.games.elusive.geometry import BAND_NAMES, distance, hexes_of
from sinaiwar.games.elusive.guide import placing_refusals
from sinaiwar.games.elusive.guide.flying_refusals import cannot_reach
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import Flight, Move, Site
from sinaiwar.hexes import Hex

_LONGEST_RUN = max(profile.start for profile in runs.PROFILES.values())


def why_not(position: Position, decision: Decision, id: str | None, hex: Hex | None) -> Refusal:
    state, topic = position.state, decision.topic
    id = id or (decision.piece if hex else None) or ""
    piece = state.flights.get(id) or state.sites.get(id)
    why = None
    if piece and piece.side != decision.side:
        why = _enemy(position, piece)
    elif decision.side in state.unseen:
        pass
    elif topic in ("ground_plan", "air_plan", "placing"):
        why = placing_refusals.refuse(position, decision.side, id, hex)
    elif topic in ("flights", "takeoffs", "move") and isinstance(piece, Flight):
        why = _cannot_start(position, piece) or (_flying(position, piece, hex) if hex else None)
    elif topic == "acquisition" and isinstance(piece, Site):
        why = _acquiring(position, piece, hex)
    return why or Refusal(decision.prompt, decision.rule)


def _enemy(position: Position, piece: Flight | Site) -> Refusal:
    return Refusal(f"{position.name(piece)} is the enemy’s. Pick a piece of your own first")


def _cannot_start(position: Position, flight: Flight) -> Refusal | None:
    move = position.state.move
    if move and move.flight == flight.id:
        return None
    if move:
        mover = position.name(position.state.flights[move.flight])
        return Refusal(f"{mover} must finish its move first", "5.2")
    if flight.moved:
        return Refusal("It has moved this turn", "5.2")
    if flight.place == "ground":
        usual = Refusal("It must first take off: choose a runway", "9.13")
        return airfields.refuse_takeoff(position, flight) or usual
    if flight.place == "waiting":
        return Refusal(f"It does not arrive until turn {log_of(flight).turn}", "28.32")
    if flight.place in ("jamming", "warning"):
        return Refusal("It jams from off the map", "19.33")
    if flight.place in ("home", "gone"):
        return Refusal("It is out of this raid", "6.36")
    if flight.wheel:
        return Refusal("It stays in its Defensive Wheel for this turn", "7.11")
    if flight.stage in ("approach", "final"):
        return Refusal("It is landing, and can only go on to the runway", "9.14")
    return Refusal("It must first take off", "25") if flight.stage == "down" else None


def _flying(position: Position, flight: Flight, hex: Hex) -> Refusal:
    """A click on an enemy that is close by is taken for an attack, and any other for a move."""
    move = position.state.move
    if move and move.pose.spot:
        gap = distance(flight.spot, hex)
        for enemy in position.enemies(flight) if gap <= move.pose.left + 1 else ():
            if hex in hexes_of(enemy.spot) and (
                why := engagement.refuse(position, flight, move, enemy)
            ):
                return why
        near = gap <= (1 if move.pose.left else _LONGEST_RUN)
        if near or (flight.run and flight.run.hex == hex):
            for why in _attacking(position, flight, move, hex):
                return why
    return cannot_reach(position, flight, hex)


def _attacking(position: Position, flight: Flight, move: Move, hex: Hex) -> Iterator[Refusal]:
    """The first is the one that matters. There are none if nothing there could be attacked."""
    sheet, run = log_of(flight), flight.run
    prey = [each for each in targets.of_flight(position, flight) if each.hex == hex]
    sites = [site for site in position.sites(other(flight.side)) if site.hex == hex]
    aims = [t for t in position.state.targets.values() if (t.hex, t.side) == (hex, flight.side)]
    if sheet.task == "recon" and aims:
        yield Refusal("A recon run starts two hexes away, facing the target, below High", "24.1")
    if not (prey or aims or sites) or sheet.task == "recon":
        return
    if sheet.dummy:
        yield Refusal("A dummy cannot attack", "4.12")
    if sheet.task not in (*BOMBERS, *SUPPRESSORS):
        yield Refusal(f"A flight tasked {TASK_NAMES[sheet.task]} may not attack the ground", "8.2")
    if why := runs.refuse_attacking(flight, move):
        yield why
    radars = [site for site in shrike.sites_for(position, flight) if site.hex == hex]
    kinds = list(runs.kinds_for(position, flight, speed=flight.speed, dash=sheet.dash))
    if sheet.guided.get("shrike") and radars and not (prey and sheet.strength):
        yield shrike.why_no_launch(flight, move, radars[0])
    if not prey and any(site.shown != "located" for site in sites):
        yield Refusal("That site has not been located", "15.13")
    if not prey:
        yield Refusal("That is not among the targets that its task allows", "8.2")
    kinds = [kind for kind in kinds if any(runs.suits(kind, each) for each in prey)]
    if not kinds and sheet.ruined:
        yield Refusal("Its speed has ruined its ordnance", "16.22")
    if not kinds:
        rule = "23.33" if position.night and sheet.strength else "17.12"
        yield Refusal("It has nothing with which it could attack that now", rule)
    if run and run.hex == hex:
        profile, bands = runs.PROFILES[run.kind], runs.release_bands(position, flight, run.kind)
        gaps = " or ".join(map(str, profile.release))
        place = "over the target" if gaps == "0" else f"at a range of {gaps}"
        heights = " or ".join(BAND_NAMES[band] for band in bands)
        yield Refusal(f"This run attacks {place}, from {heights}", profile.rule)
    start = count(runs.PROFILES[kinds[0]].start, "hex")
    yield Refusal(f"It must first begin a run, {start} from the target and facing it", "17.2")


def _acquiring(position: Position, site: Site, hex: Hex | None) -> Refusal:
    if site.kind != "sam":
        return Refusal("Only a SAM acquires targets", "15.21")
    if site.rolled:
        return Refusal("It has had its roll in this phase", "15.22")
    flights = [f for f in position.enemies(site) if hex is None or hex in hexes_of(f.spot)]
    for flight in sorted(flights, key=lambda flight: distance(site.hex, flight.spot)):
        if why := acquisition.refuse(position, site, flight):
            return why
    return Refusal("Click an enemy flight for it to acquire", "15.22")
