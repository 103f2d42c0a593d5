"""Finds every faulty cell of a part, where its reader would stop at the first."""

from contextlib import suppress
from typing import Any

from msgspec import Struct

from sinaiwar.content.charts import ChartFile, mark_owned, read_chart
from sinaiwar.content.component_set import CHARTS
from sinaiwar.content.errors import FileError
from sinaiwar.content.proof import Proof
from sinaiwar.content.spelling import Path
from sinaiwar.workshop.spreadsheets import mangling
from sinaiwar.workshop.tables.cell_text import misfit
from sinaiwar.workshop.tables.ledger import Ledger, Spot

_MOST_READINGS = 40
"""Of the counter file. A chart is quick enough to be read once for each of its cells."""


class Review(Struct, frozen=True):
    faults: dict[Spot, str]
    trouble: str
    """A fault that lies in no one cell."""
    mended: Any
    """The data with our values in place of the faulty ones, if that makes it sound."""


def _first_fault(ledger: Ledger, data: Any) -> tuple[str, Path] | None:
    proof = Proof(ledger.part, "", data)
    try:
        ledger.read(proof)
    except FileError as error:
        return proof.faults[-1] if proof.faults else (error.cause, ())
    return None


def _stand_in(ledger: Ledger, spot: Spot) -> Any:
    """For a new line or column, which has no shipped value, that of its first."""
    shipped, (sheet, line, column) = ledger.shipped, spot
    if (sheet, line) not in shipped.lines:
        line = shipped.sheets[sheet].lines[-1].id
    if shipped.cell((sheet, line, column)) is None:
        column = shipped.sheets[sheet].columns[-1].id
    return shipped.node((sheet, line, column))


def _is_within(ledger: Ledger, spot: Spot, path: Path) -> bool:
    cell = ledger.cell(spot)
    return cell is not None and all(a == b for a, b in zip(cell.path, path, strict=False))


def _culprits(ledger: Ledger, data: Any, fault: tuple[str, Path], spots: list[Spot]) -> list[Spot]:
    """Those at the place of the fault, or else anywhere, without which it would not be there."""
    near = [spot for spot in spots if _is_within(ledger, spot, fault[1])]
    if len(near) == 1 and (cell := ledger.cell(near[0])) and len(cell.path) <= len(fault[1]):
        return near
    for spot in [*near, *(spot for spot in spots if spot not in near)][:_MOST_READINGS]:
        other = _first_fault(ledger, ledger.putting(data, spot, _stand_in(ledger, spot)))
        misfits = other and other[1] and spot not in near and _is_within(ledger, spot, other[1])
        if other != fault and not misfits:  # our value may not suit the owner's table
            return [spot]
    return near if fault[1][1:] else []


def review(ledger: Ledger) -> Review:
    if not ledger.is_owned or ledger.is_unreadable:
        return Review({}, _trouble(ledger), ledger.data)
    faults, data, spots = dict[Spot, str](), ledger.data, list(ledger.touched)

    def blame(spot: Spot, cause: str) -> None:
        nonlocal data
        hint = mangling(ledger.text(spot))
        faults[spot] = f"{cause}; {hint}" if hint else cause
        data = ledger.putting(data, spot, _stand_in(ledger, spot))
        spots.remove(spot)

    for spot in ledger.touched:
        if (cell := ledger.cell(spot)) and (cause := misfit(ledger.node(spot), cell.type)):
            blame(spot, cause)
    for _ in range(len(spots) + 1 if ledger.is_chart else _MOST_READINGS):
        if (fault := _first_fault(ledger, data)) is None:
            return Review(faults, "" if faults else _trouble(ledger), data)
        if not (culprits := _culprits(ledger, data, fault, spots)):
            return Review(faults, fault[0] if faults else _trouble(ledger) or fault[0], None)
        for spot in culprits:
            blame(spot, fault[0])
    return Review(faults, "there may be more faults than are marked", None)


def _trouble(ledger: Ledger) -> str:
    problems = ledger.desk.problems(ledger.part) if ledger.is_owned or ledger.desk.strays else []
    return "; ".join(map(str, problems))


def drawn_chart(ledger: Ledger) -> ChartFile:
    """As it is in play or, while it has faults, as it is written."""
    desk, name = ledger.desk, ledger.part.removeprefix(CHARTS)
    shipped = ledger.shipped_components.chart(name).table
    with suppress(FileError):
        return desk.box.components(desk.own).chart(name).table
    with suppress(FileError):
        table = read_chart(Proof(ledger.part, "", ledger.data)).table
        mark_owned(table, shipped, desk.own.document(ledger.part).confirmed)
        return table
    return shipped
