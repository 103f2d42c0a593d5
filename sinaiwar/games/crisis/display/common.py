"""The markers, dates and phrases that several boards use."""

from collections.abc import Iterable, Sequence

from sinaiwar.engine.scene import Counter
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.display.faces import counter
from sinaiwar.games.crisis.display.printing import marker_face
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import Piece


def marker(side: str | None, title: str, big: object, name: str, symbol: str = "") -> Counter:
    return Counter(f"marker/{name}", side, marker_face(side, symbol, title, str(big)), name)


def counters(position: Position, pieces: Iterable[Piece]) -> tuple[Counter, ...]:
    return tuple(counter(position, piece) for piece in pieces)


def placed(position: Position, side: str, place: str) -> list[Piece]:
    return [p for p in position.state.pieces.values() if p.side == side and p.place == place]


def last_turn(position: Position) -> int:
    """As things stand: a ceasefire may bring it nearer, and a violation puts it off."""
    state = position.state
    if position.scenario.ceasefire == "fixed":
        return state.ceasefire
    return min(state.ceasefire or position.scenario.last_turn, position.scenario.last_turn)


def now(position: Position) -> str:
    return f"Turn {position.state.turn}, {calendar.turn_name(position.state.turn)}"


def daily(position: Position, october: int, column: str) -> str:
    chart = position.charts["calendar"]
    return chart.cell(chart.row_for(october).id, column)


def either(words: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))
