"""The Egyptian Command Sectors (4.2)."""

from collections.abc import Sequence

from sinaiwar.games.crisis.ground import column, row
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import ARAB, Piece
from sinaiwar.hexes import Hex

SECTORS = ("port_said", "second", "third")
SECTOR_NAMES = {"port_said": "Port Said Force", "second": "2nd Army", "third": "3rd Army"}


def last_row(markers: Sequence[Hex], at_column: int) -> int:
    """The last row north of a boundary. Its first marker also serves the columns west of it."""
    found = markers[0]
    for marker in markers:
        if column(marker) <= at_column:
            found = marker
    return row(found)


def sector_of(position: Position, hex: Hex) -> str:
    north, south = position.state.boundaries
    x, y = column(hex), row(hex)
    return SECTORS[0 if y <= last_row(north, x) else 1 if y <= last_row(south, x) else 2]


def sector_hq(position: Position, hex: Hex) -> Piece | None:
    """The HQ of the Sector that holds this hex, if it is on the map."""
    by_sector = position.keep(
        "sector hqs",
        position.edits[ARAB],
        lambda: {
            position.unit(hq).army: hq for hq in position.hqs(ARAB) if not position.kind(hq).radius
        },
    )
    return by_sector.get(sector_of(position, hex))  # type: ignore[call-overload,no-any-return]


def answers_to(position: Position, piece: Piece, hq: Piece) -> bool:
    """For an Independent unit and a Sector's HQ (4.3.2, 7.1.3)."""
    return position.unit(piece).army in (position.unit(hq).army, "ghq", "allies")
