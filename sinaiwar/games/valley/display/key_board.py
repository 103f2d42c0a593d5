"""The key: how to read the counters and the marks on the map."""

from sinaiwar.engine.boards import Board, Box, Table
from sinaiwar.games.valley.display.layout import (
    BROWN,
    HALF,
    HALVES,
    board,
    foot,
    levelled,
    table_box,
)

_UNITS = (
    ("Left figure", "Armor Value, with its range raised; or the Assault Arrow"),
    ("Its colour", "Red: Red AV. Outline: Limited. White: Light. Black: Stand Off"),
    ("Middle figure", "Action Rating. A yellow dot: it cannot be rebuilt"),
    ("Right figure", "Movement Allowance. Red: Tac. White: Leg. Black: Truck"),
    ("Boxed figure", "Steps at full strength. A red disc gives the steps left"),
    ("Chevrons", "The Move side is up; without them, the Deployed side"),
    ("Yellow", "A Hard unit"),
    ("Top stripe", "Its Formation, whose number is in the corner"),
)
_STAFF = (
    ("HQ figures", "Command Radius, Second Activation roll, Movement Allowance"),
    ("Disc on an HQ", "Its own Arty Points"),
    ("White band", "The Formation has activated this turn"),
    ("Tags on an HQ", "Fatigue, Prepared Defense, Coordination, MSR Blocked, Support"),
    ("Faint truck", "Ghost Combat Trains"),
    ("Tag under a stack", "An HQ or Combat Trains lies beneath"),
    ("Dimmed, with a tick", "It can do no more in this Activation but spot"),
    ("Question mark", "A unit beneath the top of an enemy stack"),
)
_MAP = (
    ("Red star", "A victory hex that the Arabs score; blue, the Israelis"),
    ("Flag", "The side that scores the hex holds it"),
    ("Lettered square", "An Entry Area, which is also a Supply Source"),
    ("Red, white, dashed", "Primary Road, Secondary Road, Track"),
    ("Black line with teeth", "The anti-tank ditch"),
    ("Brown hachures", "An escarpment; they point downhill"),
    ("Green dots and discs", "The SAM Boundary, and the SAM Controls"),
)
_LIGHTS = (
    ("Pale blue glow", "A stack with a unit that can act"),
    ("Blue hexes", "Where the selected unit can go, with the MPs spent"),
    ("Red square cost", "The unit must STOP there"),
    ("Figures for Trains", "Road steps from the HQ, where that is an Optimal Distance"),
    ("Red brackets", "A target"),
    ("Ring", "The suggested hex, or the place of a log line"),
    ("Outlines", "Dark: Command Radius. Dotted amber: OBJ Zones"),
)


def key() -> Board:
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
    return board("key", "Key", "Key", "to the counters and the map", boxes)
