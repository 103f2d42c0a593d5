"""The Egyptian GHQ Reserve (13.2)."""

from collections.abc import Iterator

from sinaiwar.content.charts import ChartCell
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.dice import outcomes, roll
from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.games.crisis.basics import supply
from sinaiwar.games.crisis.basics.zones import controller
from sinaiwar.games.crisis.data.scenario import GhqBox
from sinaiwar.games.crisis.ground import column
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Piece

_MOST_NAMED = 2


def held_in(position: Position, box: GhqBox) -> list[Piece]:
    found = map(position.state.pieces.get, box.units)
    return [piece for piece in found if piece and piece.place == "ghq"]


def may_try(position: Position, box: GhqBox) -> bool:
    state = position.state
    allowed = state.turn >= box.earliest and (state.israel_crossed or not box.after_crossing)
    return allowed and bool(held_in(position, box))


def supplied_across(position: Position) -> list[Piece]:
    west, seen = position.land.west, ISRAELI in position.state.unseen
    return [
        piece
        for hex in sorted(west.intersection(position.stacks[ISRAELI]))
        for piece in position.at(hex, ISRAELI)
        if (not piece.unsupplied if seen else _is_supplied(position, piece))
    ]


def _is_supplied(position: Position, piece: Piece) -> bool:
    """Paratroops are In Supply on the turn that they land (7.0). Commandos only do without."""
    dropped = piece.landed_on == position.state.turn and not position.self_reliant(piece)
    return dropped or supply.line_to(position, where(piece), ISRAELI)


def _release_cell(position: Position) -> ChartCell:
    across = supplied_across(position)
    for hex in position.land.entries(ARAB).values():
        near = any(position.grid.distance(hex, where(piece)) <= 1 for piece in across)
        if column(hex) == 1 and near and controller(position, hex) == ISRAELI:
            return position.charts["rolls"].at("cairo_threatened", "rolls")
    return position.charts["calendar"].rolled(position.october, "release")


def terms(position: Position) -> tuple[int, list[Modifier]]:
    """The Release Value, and what is added to the dice."""
    cell = _release_cell(position)
    chart = position.charts[cell.chart]
    if cell.chart == "rolls":
        return chart.rolls(cell.row).start, []
    across = bool(supplied_across(position))
    return chart.number(cell.row, cell.column), [position.modifier("release")] * across


def offers(position: Position) -> Iterator[Option]:
    for box in position.schedule.ghq:
        if not position.movement.release_tried and may_try(position, box):
            label = f"Ask GHQ for box {box.box}: {_contents(position, box)}"
            yield Option("release", word=box.box, label=label)


def _contents(position: Position, box: GhqBox) -> str:
    pieces = held_in(position, box)
    if len(pieces) <= _MOST_NAMED:
        return position.names(pieces)
    chief = max(pieces, key=lambda piece: (position.arm(piece) == "hq", position.combat(piece)))
    return f"{position.name(chief)} and {len(pieces) - 1} more"


def chance(position: Position) -> float:
    value, modifiers = terms(position)
    return outcomes(2, lambda pips: pips + total(modifiers) >= value).get(True, 0.0)


async def release(play: Play, option: Option) -> None:
    box = next(box for box in play.schedule.ghq if box.box == option.word)
    play.movement.release_tried = True
    value, modifiers = terms(play)
    dice = await roll(2)
    granted = sum(dice) + total(modifiers) >= value
    text = f"GHQ {'releases' if granted else 'withholds'} box {box.box}"
    detail, cells = f"needs {value}", [_release_cell(play)]
    play.log(text, "13.2.2", ARAB, dice=dice, modifiers=modifiers, detail=detail, cells=cells)
    if granted:
        let_go(play, box, play.state.turn)


def let_go(play: Play, box: GhqBox, turn: int) -> None:
    play.state.released[box.box] = turn
    for piece in held_in(play, box):
        piece.place, piece.due, piece.entries = "due", turn + box.delay, list(box.entries)


def release_scheduled(play: Play) -> None:
    for box in play.schedule.ghq:
        if box.released and box.released <= play.state.turn and held_in(play, box):
            play.log(f"GHQ box {box.box} is released on schedule", "13.2.1", ARAB)
            let_go(play, box, play.state.turn)
