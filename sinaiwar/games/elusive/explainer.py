"""Answers "why?" from one view of Elusive Victory."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.explainer import Act, Explainer, Reason, barred, first_fault, unoffered
from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import Route, other
from sinaiwar.games.elusive.attack import runs
from sinaiwar.games.elusive.combat import engagement
from sinaiwar.games.elusive.defences import acquisition, flak
from sinaiwar.games.elusive.flights import airfields, sheets
from sinaiwar.games.elusive.flights.tasks import BOMBERS, SUPPRESSORS
from sinaiwar.games.elusive.geometry import BAND_NAMES, DECK, distance, hexes_of
from sinaiwar.games.elusive.guide import alternatives, refusals, standing
from sinaiwar.games.elusive.movement import launch, move
from sinaiwar.games.elusive.position import Position, Theatre, log_of
from sinaiwar.games.elusive.state import CRIPPLED, Flight, Move, State
from sinaiwar.hexes import Hex

_SPENDING = {
    "enter": ("Entering the map", "6.36"),
    "ahead": ("Flying ahead, at 1 MP a hex", "6.31"),
    "climb": ("Climbing: 1 MP a band, and 2 for a zoom climb (6.33)", "6.31"),
    "dive": ("Diving", "6.31"),
    "wait": ("Hanging back", "6.36"),
}
_TURNING = "Turning", "6.32"
_AIR_TO_AIR = ("engage", "slash", "bvr", "double")


class ElusiveExplainer(Explainer):
    def __init__(self, theatre: Theatre, state: State) -> None:
        self._position, self._state = Position(theatre, state), state

    def standing(self, piece: str) -> Iterable[Reason]:
        position, state = self._position, self._state
        if piece in state.flights:
            return standing.of_flight(position, state.flights[piece])
        return standing.of_site(position, state.sites[piece]) if piece in state.sites else ()

    def _own(self, decision: Decision, id: str | None) -> Flight | None:
        flight = self._state.flights.get(id or "")
        return flight if flight and flight.sheet and flight.side == decision.side else None

    def withheld(self, decision: Decision, piece: str | None) -> Iterable[Reason]:
        position, under_way, flight = self._position, self._state.move, self._own(decision, piece)
        if flight is None or decision.topic not in ("flights", "takeoffs", "move"):
            return ()
        if under_way and under_way.flight == flight.id:
            return unoffered(decision, piece, _in_flight(position, flight, under_way))
        if flight.place == "ground":
            why = airfields.refuse_takeoff(position, flight)
            return [barred("Take off", why)] if why else []
        return _before_moving(position, decision, flight)

    def against(self, decision: Decision, piece: str | None, hex: Hex) -> Iterable[Reason]:
        position, site = self._position, self._state.sites.get(piece or "")
        enemies = [
            each for each in position.aloft(other(decision.side)) if hex in hexes_of(each.spot)
        ]
        if decision.side in self._state.unseen:
            return ()
        if site and site.kind == "sam" and site.side == decision.side:
            tried = ((each, acquisition.refuse(position, site, each)) for each in enemies)
            return [barred(f"Acquire {position.name(each)}", why) for each, why in tried if why]
        flight, under_way = self._own(decision, piece), self._state.move
        if flight is None or decision.topic not in ("flights", "move"):
            return ()
        if under_way and under_way.flight == flight.id:
            found = alternatives.ruled_out(position, flight.id, hex)
            return [barred(act, why) for act, why in found]
        why = engagement.refuse_to_start(position, flight)
        unseen = Refusal("The enemy is undetected", "11.21")
        unmoved = Refusal("It must first move a hex or change altitude", "11.21")
        return [
            barred(f"Engage {position.name(each)}", why or (unmoved if each.detected else unseen))
            for each in enemies
        ]

    def ground(self, hex: Hex, side: str | None) -> Iterator[Reason]:
        position, sky = self._position, self._position.sky
        if hex not in sky.grid:
            yield Reason("Not in play", "It is off the map", "2.2", "bad")
            return
        yield Reason("1 MP to enter", "Terrain costs a flight nothing", "6.31")
        if sky.is_rough(hex):
            text = "A flight on the Deck here is harder to detect, and sheds SAM acquisitions"
            yield Reason("Rough", text, "15.25")
        if hex in sky.beside_ridges:
            yield Reason("Beside a ridge", "A flight on the Deck cannot cross it", "6.34")
        for site, column in flak.zones(position, hex):
            rolls = (
                (name, flak.needs(position, column, band)) for band, name in enumerate(BAND_NAMES)
            )
            text = ", ".join(f"{needs} at {name}" for name, needs in rolls if needs)
            lead = f"Under the flak of {position.name(site)}"
            yield Reason(
                lead, f"It hits on {text}", "14.31", "bad" if site.side != side else "plain"
            )
        sams = [
            site for site in position.sites(other(side) if side else "", "sam") if not site.damage
        ]
        if near := [s for s in sams if distance(s.hex, hex) <= position.system(s).attack_range]:
            names = ", ".join(map(position.name, near))
            yield Reason(f"Within the range of {count(len(near), 'SAM')}", names, "15.3", "bad")

    def cost(self, pieces: Sequence[str], route: Route) -> Iterator[Reason]:
        position, under_way = self._position, self._state.move
        flight = self._state.flights.get(pieces[0])
        speed = next((option.word for option in route.options if option.verb == "speed"), None)
        if not (flight and flight.sheet and (speed or under_way)):
            return
        if under_way:
            stepper, pose = move.stepper_for(position, under_way), under_way.pose
            paid = "Already spent", "6.31"
        else:
            stepper, pose = launch.prepare(position, flight, speed or "")
            paid = "Paying off its markers", "6.35" if flight.maneuver else "15.33"
        spent = Counter({paid: stepper.speed - pose.left})
        for option in route.options:
            for stride in stepper.all_strides(pose):
                if move.stride_option(flight, pose, stride).answer == option.answer:
                    spent[_SPENDING.get(stride.verb, _TURNING)] += pose.left - stride.pose.left
                    pose = stride.pose
                    break
        for (what, rule), points in (+spent).items():
            sharply = f" by more than the {stepper.free}° that come free with a step"
            yield Reason(f"{points} MP", what + sharply * ((what, rule) == _TURNING), rule)
        if speed and speed[0] == "d":
            yield Reason("It needs dash", "Combat throttle would not get it there", "6.22", "mixed")


def _before_moving(position: Position, decision: Decision, flight: Flight) -> Iterator[Reason]:
    sheet, own = log_of(flight), [each for each in decision.options if each.piece == flight.id]
    speeds = [option.word or "" for option in own if option.verb == "speed"]
    if not own:
        yield barred("Move", refusals.why_not(position, decision, flight.id, None))
    if speeds and all(word[0] != "d" for word in speeds):
        if CRIPPLED in sheet.aircraft:
            yield barred("Dash", Refusal("It has a crippled aircraft", "12.22"))
        else:
            yield barred("Dash", Refusal("It has no dash speed, as it is now", "6.22"))
    if speeds and (why := engagement.refuse_to_start(position, flight)):
        yield barred("Start a dogfight", why)


def _in_flight(position: Position, flight: Flight, under_way: Move) -> Iterator[Act]:
    sheet, pose = log_of(flight), under_way.pose
    if not pose.spot:
        return
    stepper = move.stepper_for(position, under_way)
    spent = {"It has no MP left": not pose.left}
    course = Refusal("Its flight path, or the way that its move must end, forbids it", "8.32")
    if pose.left:
        ridge = {"A ridge bars the way on the Deck": stepper.forward(pose) is None}
        yield "ahead", "Fly ahead", first_fault(ridge, "6.34") or course
        yield "end", "End the move", Refusal(f"It has {pose.left} MP still to fly", "6.31")
    turns = {
        "It has already turned in this hex and band": pose.locked,
        f"It has turned the {stepper.most}° that its speed allows": abs(pose.turned)
        >= stepper.most,
        "It has no MP for a further turn": not pose.left,
    }
    yield "left right", "Turn", first_fault(turns, "6.32") or course
    plotted = Refusal("Its plotted altitude, or the way that its move must end, forbids it", "8.53")
    climbs = {
        f"{BAND_NAMES[pose.band]} is its ceiling": pose.band >= stepper.ceiling,
        "It is using Anti-Radar Tactics": flight.anti_radar,
        "It has dived in this hex": pose.vertical == "dive",
        "It cannot make a zoom climb (6.33)": pose.climbs and not stepper.zooms,
        "It has too few MP": pose.left < 1 + bool(pose.climbs),
    }
    yield "climb", "Climb", first_fault(climbs, "6.31") or plotted
    dives = {
        "It is on the Deck": pose.band == DECK,
        "It has climbed here": pose.vertical == "climb",
    }
    yield "dive descend", "Go lower", first_fault(dives | spent, "6.31") or plotted
    if sheet.dummy:
        return
    tried = (
        engagement.refuse(position, flight, under_way, each) for each in _by_range(position, flight)
    )
    why = next(tried, None) or engagement.refuse_to_start(position, flight)
    yield " ".join(_AIR_TO_AIR), "Engage", why or Refusal("No enemy flight is near", "11.21")
    if sheet.task in (*BOMBERS, *SUPPRESSORS):
        faults = {
            "It has no ordnance left": not (
                sheets.has_ordnance(sheet) or sheets.gun(position, sheet)
            )
        }
        far = "It has not come to the point of release" if flight.run else "No target is lined up"
        why = runs.refuse_attacking(flight, under_way) or first_fault(faults, "17.2", far)
        grounded = all(option.verb in _AIR_TO_AIR for option in move.acts(position, under_way))
        yield "", "Attack the ground", why if grounded else None
    if position.acquirers(flight):
        faults = {
            "It has no RWR": not sheets.rwr(position, flight),
            "Its type has Poor SAM Defense": position.can(flight, "poor_sam_defense"),
        }
        late = "They are declared only as a move starts"
        yield "evade", "Anti-Radar Tactics", first_fault(faults, "15.26", late)


def _by_range(position: Position, flight: Flight) -> list[Flight]:
    return sorted(position.enemies(flight), key=lambda each: distance(flight.spot, each.spot))
