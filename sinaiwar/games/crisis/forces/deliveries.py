"""What the schedule and the airlifts bring on a turn (12.2.1, 21.1.2)."""

from sinaiwar.games.crisis.position import Position


def airlift_day(position: Position, side: str) -> int:
    """0 until it has begun."""
    began, turn = position.state.armies[side].airlift, position.state.turn
    return (turn - began) // 2 + 1 if 0 < began <= turn else 0


def airlift_row(position: Position, day: int) -> int:
    days = len(position.charts["airlifts"].table.rows)
    return day - 1 if day <= days else max(days - 1 - (day - days) % 2, 0)


def due(position: Position, side: str) -> list[tuple[str, list[str]]]:
    """The codes, under the rule that brings them."""
    if position.night or not position.plays("reinforcements"):
        return []
    calendar, airlifts = position.charts["calendar"], position.charts["airlifts"]
    found = [("12.2.1", calendar.cell(calendar.row_for(position.october).id, side).split())]
    if day := airlift_day(position, side):
        cell = airlifts.cell(airlifts.table.rows[airlift_row(position, day)].id, side)
        found.append(("12.2.2", cell.replace(",", " ").split()))
    return found
