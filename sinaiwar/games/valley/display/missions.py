"""The Mission Boxes and the tracks that record their results (VoT 1.7, 1.8)."""

from typing import NamedTuple

from msgspec import structs

from sinaiwar.engine.boards import Box, Cell
from sinaiwar.engine.layout import AMBER, RED, SIDE_COLOURS, SKY, Rect, track
from sinaiwar.engine.reasons import signed
from sinaiwar.engine.scene import Badge
from sinaiwar.games.valley.air.missions import MOST_DEEP_STRIKES, interval
from sinaiwar.games.valley.air.tasking import MISSIONS
from sinaiwar.games.valley.display.faces import air_counter, marker
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import Mission, Slot


class Heading(NamedTuple):
    title: str
    icon: str
    rule: str


HEADINGS: dict[Mission, Heading] = {
    "as": Heading("Air Superiority", "crosshair", "VoT 1.8b"),
    "sead": Heading("SEAD", "bolt", "VoT 1.8c"),
    "ram": Heading("RAM", "factory", "VoT 1.8d"),
    "dominique": Heading("Dominique", "factory", "VoT 1.8d"),
    "cas_inside": Heading("CAS inside the SAM Boundary", "bomb", "VoT 1.8e"),
    "cas_outside": Heading("CAS outside the SAM Boundary", "bomb", "VoT 1.8e"),
    "cas": Heading("Close Air Support", "bomb", "VoT 1.8e"),
}
_RESULTS = {
    "abort": Badge("ABORT"),
    "loss": Badge("STEP LOSS", "bad"),
    "grounded": Badge("GROUNDED", "mixed"),
}
_SLOT_WIDTH = 96


def mission_box(position: Position, front: str, side: str, mission: Mission, rect: Rect) -> Box:
    """The slots in order, then empty ones to fill the row; always at least one."""
    heading, cells = HEADINGS[mission], slot_cells(position, front, side, mission)
    count = max(len(cells) + 1, (rect[2] - 14) // _SLOT_WIDTH - _pairs(cells))
    cells += [Cell(label=str(number)) for number in range(len(cells) + 1, count + 1)]
    return Box(
        mission,
        heading.title,
        rect,
        SIDE_COLOURS[side],
        "slots",
        tuple(cells),
        note=" · ".join(filter(None, (who_rolls(position, front, side, mission), heading.rule))),
        number=str(MISSIONS[side].index(mission) + 1),
        icon=heading.icon,
    )


def _pairs(cells: list[Cell]) -> int:
    return sum(len(cell.counters) > 1 for cell in cells)


def slot_cells(position: Position, front: str, side: str, mission: Mission) -> list[Cell]:
    slots = position.forces(front, side).missions.get(mission, [])
    return [_cell(position, slot, number) for number, slot in enumerate(slots, 1)]


def _cell(position: Position, slot: Slot, number: int) -> Cell:
    counters = [air_counter(position, position.state.air[id]) for id in slot.units]
    badges = [_RESULTS[slot.result]] if slot.result else []
    if slot.result:
        counters = [structs.replace(c, face=structs.replace(c.face, faded=True)) for c in counters]
    if slot.die:
        badges.append(Badge(str(slot.die), "bad", "die"))
    if counters:
        counters[-1] = structs.replace(counters[-1], badges=tuple(badges))
    return Cell(tuple(counters), str(number))


def who_rolls(position: Position, front: str, side: str, mission: Mission) -> str:
    """VoT 1.8a. Empty until the turn's column of the Air Table is known."""
    if mission == "cas_outside":
        return "never rolls"
    if position.state.fronts[front].air_level is None:
        return ""
    every = interval(position, front, side, mission)
    ordinal = {2: "2nd", 3: "3rd"}.get(every, f"{every}th")
    return "all roll" if every == 1 else f"every {ordinal} rolls"


def sead_track(position: Position, front: str, rect: Rect) -> Box:
    sead = position.state.fronts[front].sead
    token = marker("SEAD", signed(sead), AMBER, "Successful SEAD slots")
    labels = [signed(value) for value in range(6)]
    return track("sead-track", "SEAD track", rect, labels, sead, token, "spares Inside CAS")


def ram_track(position: Position, front: str, rect: Rect) -> Box:
    hits = min(position.state.fronts[front].ram, MOST_DEEP_STRIKES)
    token = marker("RAM", hits, SKY, "Successful RAM strikes")
    labels = [str(value) for value in range(MOST_DEEP_STRIKES + 1)]
    return track("ram-track", "RAM track", rect, labels, hits, token, "Arab Air Units hit")


def dominique_track(position: Position, front: str, rect: Rect) -> Box:
    chart, hits = position.charts["dominique"], position.state.fronts[front].dominique
    labels = [signed(chart.number(chart.row_for(n).id)) for n in range(MOST_DEEP_STRIKES + 1)]
    token = marker("SNAFU", labels[min(hits, MOST_DEEP_STRIKES)], RED, "Dominique: Arab SNAFU DRM")
    note = f"Arab SNAFU · {chart.table.provenance}"
    return track("dominique-track", "Dominique track", rect, labels, hits, token, note)
