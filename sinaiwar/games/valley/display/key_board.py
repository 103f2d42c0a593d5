"""The key: how to read the counters and the marks on the map."""

from sinaiwar.engine.boards import Board, Box, Table
from sinaiwar.engine.layout import (
    BROWN,
    HALF,
    HALVES,
    LEFT,
    WIDTH,
    board,
    foot,
    levelled,
    table_box,
)
from sinaiwar.games.valley.activation.selection import uses_chits
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Position

_UNITS = (
    ("Left figure", "Armor Value, with its range raised; or the Assault Arrow"),
    ("Its colour", "Red: Red AV. Outline: Limited. White: Light. Black: Stand Off"),
    ("Middle figure", "Action Rating. A yellow dot: it cannot be rebuilt"),
    ("Right figure", "Movement Allowance. Red: Tac. White: Leg. Black: Truck"),
    ("Boxed figure", "Steps at full strength. A red disc gives the steps left"),
    ("Chevrons", "The Move side is up; without them, the Deployed side"),
    ("Yellow", "A Hard unit"),
    ("Top stripe", "Its Formation, whose number is in the corner"),
    ("DROP, DROPPED", "Its Support is gone for now; or until it has a Tac Safe Path"),
)
_STAFF = (
    ("HQ figures", "Command Radius, Second Activation roll, Movement Allowance"),
    ("Disc on an HQ", "Its own Arty Points"),
    ("White band", "The Formation has activated this turn"),
    ("Tags on an HQ", "Fatigue, Prepared Defense, Coordination, MSR Blocked, Support"),
    ("Grey heading", "On the Formations display: done. Amber: active"),
    ("Faint truck", "Ghost Combat Trains"),
    ("Tag under a stack", "An HQ, Combat Trains or a bridge lies beneath"),
    ("Dimmed, with a tick", "It can do no more in this Activation but spot"),
    ("Question mark", "A unit beneath the top of an enemy stack"),
)
_MAP = (
    ("Red star", "A victory hex that the Arabs score; blue, the Israelis"),
    ("Flag", "The side that scores the hex holds it"),
    ("Lettered square", "An Entry Area, which is also a Supply Source"),
    ("SUPPLY tag", "A Supply Source that the scenario adds"),
    ("Red, white, dashed", "Primary Road, Secondary Road, Track"),
    ("Black line with teeth", "The anti-tank ditch"),
    ("Brown hachures", "An escarpment; they point downhill"),
    ("Green dots and discs", "The SAM Boundary, and the SAM Controls"),
    ("IN TOW, LEFT", "A bridge on the move, or one whose towing unit was lost"),
    ("Red cross", "A destroyed SAM Control, or a bridge that has yet to open"),
    ("Bridge", "Orange or blue for the side that was last over it"),
    ("PARTIAL tag", "That side has Partial Control of an Urban hex"),
)
_LIGHTS = (
    ("Pale blue glow", "A stack with a unit that can act"),
    ("Blue hexes", "Where the selected unit can go, with the MPs spent"),
    ("Red square cost", "The unit must STOP there"),
    ("Figures for Trains", "Road steps from the HQ, where that is an Optimal Distance"),
    ("Red brackets", "A target"),
    ("Ring", "The suggested hex, or the place of a log line"),
    ("Outlines", "Dark: Command Radius. Dotted amber: OBJ Zones"),
    ("Amber crosshair", "An OBJ marker"),
    ("Lines", "Green: the supply route. Blue: a Safe Path"),
    ("Tints", "Purple: a Blob. Red: enemy ZOCs; dashed, Engagement Zones"),
)
_ORDERS = (
    ("Purple line and crosshair", "The route of an HQ Move order, and its March OBJ"),
    ("Green tint", "The march corridor: units keep to it once beyond the HQ’s Radius at start"),
    (
        "MARCH, DEFEND, REST, STAY",
        "On an HQ: HQ Move, Prepared Defense, Fatigue Recovery, No Orders",
    ),
)
_CHITS = (("Chit", "On the Formations display, a Formation that has yet to activate"),)
_SMOOTHING = (
    ("ACTIVATE 1 or 2", "How many Formations the larger side activates when it is drawn"),
)
_SELF_DROPPED = (("NO SUP", "The unit has Dropped its own Support for the moment"),)


def key(position: Position) -> Board:
    boxes: list[Box] = []
    for pair in (
        (("Combat Units", _UNITS), ("HQs, Trains and stacks", _STAFF)),
        (("The map", _MAP), ("While you play", _LIGHTS)),
    ):
        top = foot(boxes)
        boxes += levelled(
            [
                table_box(title, title, (left, top, HALF), BROWN, Table((), rows))
                for left, (title, rows) in zip(HALVES.values(), pair, strict=True)
            ]
        )
    if optional := _optional(position):
        corner = (LEFT, foot(boxes), WIDTH)
        boxes.append(table_box("options", "Optional rules", corner, BROWN, Table((), optional)))
    return board("key", "Key", "Key", "to the counters and the map", boxes)


def _optional(position: Position) -> tuple[tuple[str, str], ...]:
    uses = position.uses
    return (
        _ORDERS * uses(Variant.ORDERS)
        + _CHITS * uses_chits(position)
        + _SMOOTHING * uses(Variant.SMOOTHING)
        + _SELF_DROPPED * (uses(Variant.REALISTIC_TARGETS) or uses(Variant.STAND_OFF))
    )
