"""Why a flight cannot reach a hex: the rules are lifted one by one until it can."""

from collections.abc import Iterator

from msgspec.structs import replace

from sinaiwar.engine.asking import count
from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.geometry import BAND_NAMES, DECK, LOW, distance, hexes_of
from sinaiwar.games.elusive.guide.reach import Node, explore, wanted_band
from sinaiwar.games.elusive.movement import course, launch, move
from sinaiwar.games.elusive.movement.steps import Stepper, Stride
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import Flight, Pose
from sinaiwar.hexes import Hex

_LIFTED = ("speed", "stacking", "escort", "landing", "bait", "altitude", "path", "ridge")


def _starts(
    position: Position, flight: Flight, *, any_speed: bool
) -> Iterator[tuple[Stepper, Pose]]:
    if under_way := position.state.move:
        yield move.stepper_for(position, under_way), under_way.pose
        return
    fragile = sheets.has_bombs(log_of(flight)) and not any_speed
    for word in launch.speed_words(position, flight, landing=False):
        if not (fragile and int(word[1:]) > launch.FASTEST_WITH_BOMBS):
            yield launch.prepare(position, flight, word)


def _reaches(position: Position, flight: Flight, hex: Hex, lifted: tuple[str, ...]) -> bool:
    for stepper, pose in _starts(position, flight, any_speed=lifted == ("speed",)):
        if "stacking" in lifted:
            stepper.friends = []
        if "escort" in lifted:
            stepper.charges = []
        if "landing" in lifted:
            stepper.fields = None
        stepper.is_bait &= "bait" not in lifted
        if "altitude" in lifted:
            freed = replace(flight, sheet=replace(log_of(flight), any_height=True))
            stepper.course = course.Course(position, freed)
        if "path" in lifted:
            stepper.course.path = []
        start = replace(pose, band=LOW) if "ridge" in lifted and pose.band == DECK else pose
        if hex in explore(stepper, Node(Stride("", "", start), None)):
            return True
    return False


def cannot_reach(position: Position, flight: Flight, hex: Hex) -> Refusal:
    under_way = position.state.move
    if under_way and under_way.must_descend:
        return Refusal("Anti-Radar Tactics must first take it down to Low or the Deck", "15.26")
    stepper, pose = max(_starts(position, flight, any_speed=True), key=lambda each: each[1].left)
    if not pose.left:
        return Refusal("It has no MP left", "6.31")
    gap = distance(flight.spot, hex)
    if pose.spot and hex in hexes_of(pose.spot):
        return Refusal(f"It has {pose.left} MP to fly, and cannot stay where it is", "6.31")
    if pose.spot and gap > pose.left:
        most = "left" if under_way else "at most"
        return Refusal(
            f"That is {count(gap, 'hex')} away, and it has {pose.left} MP {most}", "6.31"
        )
    if _reaches(position, flight, hex, ()):
        if (wanted := wanted_band(flight)) is not None:
            return Refusal(
                f"It cannot get there while its path makes for {BAND_NAMES[wanted]}", "6.31"
            )
        return Refusal("It can fly there, but has nothing to do there", "6.31")
    goal = stepper.course.goal(pose.leg, flight.spot)
    band = stepper.course.band(pose.leg, flight.spot)
    plotted = BAND_NAMES[pose.band if band is None else band]
    reasons = {
        "speed": Refusal("It would need a speed that ruins its ordnance", "16.22"),
        "stacking": Refusal("It may not end its move with a friend in the same band", "6.4"),
        "escort": Refusal(f"It must end within {course.ESCORT_RANGE} hexes of its charges", "8.34"),
        "landing": Refusal("It is landing, and must end lined up with a runway", "9.14"),
        "bait": Refusal("As bait, it must stay west of the canal for now", "28.1"),
        "altitude": Refusal(f"It must first get to its plotted altitude, {plotted}", "8.53"),
        "path": Refusal(
            "It must keep to its flight path" + f", towards {goal}" * bool(goal), "8.32"
        ),
        "ridge": Refusal("A ridge bars the way on the Deck. Set its path to climb (H)", "6.34"),
    }
    for number, rule in enumerate(_LIFTED, 1):
        if _reaches(position, flight, hex, _LIFTED[:number]):
            return reasons[rule]
    if not pose.spot:
        return Refusal(f"It enters near {flight.spot}, and cannot get that far", "6.36")
    return Refusal("It cannot turn tightly enough to get there", "6.32")
