"""Ways for a test to look at the scene and the boards."""

from itertools import combinations

from sinaiwar.engine.boards import BOARD_WIDTH
from sinaiwar.games.valley.display.boards import boards
from sinaiwar.games.valley.display.scene import scene
from sinaiwar.games.valley.fog import redact
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.set_up import first_state
from tests.games.valley.shipped_scenarios import theatre


def opening_with(name, *options):
    return Position(theatre(name), first_state(theatre(name), options))


def view(position, side):
    """What a side sees. This uses the position up."""
    return Position(position.theatre, redact(position, side))


def badges(counter):
    return [badge.text for badge in counter.badges]


def stack_in(position, hex):
    return next(stack for stack in scene(position).stacks if stack.hex == hex)


def boxes(position, id):
    board = next(board for board in boards(position) if board.id == id)
    return {box.id: box for box in board.boxes}


def ids_in(box):
    return [counter.id for cell in box.cells for counter in cell.counters]


def marks(position, shape):
    return [mark for mark in scene(position).marks if mark.shape == shape]


def assert_well_laid_out(sheets):
    for board in sheets:
        assert len({box.id for box in board.boxes}) == len(board.boxes)
        for x, y, width, height in (box.rect for box in board.boxes):
            assert 0 < x < x + width < BOARD_WIDTH
            assert 100 <= y < y + height < board.height
        for (ax, ay, aw, ah), (bx, by, bw, bh) in combinations((b.rect for b in board.boxes), 2):
            assert ax + aw <= bx or bx + bw <= ax or ay + ah <= by or by + bh <= ay, board.id
