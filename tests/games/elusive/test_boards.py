"""The displays beside the map, on every view."""

from itertools import combinations

import msgspec
import pytest

import sinaiwar
from sinaiwar.engine.boards import BOARD_WIDTH
from sinaiwar.games.elusive.state import DAMAGED, Score
from tests.games.elusive.bench import Bench

VIEWERS = ("israeli", "arab", "public", "all")


def shown(game, viewer):
    view = game.known_to(viewer)
    before = msgspec.msgpack.encode(view)
    boards = {board.id: board for board in game.rules.guide(view).boards()}
    assert msgspec.msgpack.encode(view) == before
    return boards


def words(board):
    rows = (row for box in board.boxes if box.table for row in box.table.rows)
    lines = (line for box in board.boxes for line in (box.title, *box.lines))
    return " | ".join((*lines, *(cell for row in rows for cell in row)))


def assert_tidy(game):
    for viewer in VIEWERS:
        for board in shown(game, viewer).values():
            assert len({box.id for box in board.boxes}) == len(board.boxes) > 0
            rects = [box.rect for box in board.boxes]
            assert all(x + w <= BOARD_WIDTH and y + h <= board.height for x, y, w, h in rects)
            for (x, y, w, h), (a, b, c, d) in combinations(rects, 2):
                assert x + w <= a or a + c <= x or y + h <= b or b + d <= y, board.id


@pytest.mark.parametrize("name", ["bridges", "c-canal", "mansoura"])
def test_boards_before_and_during_play(name):
    game = sinaiwar.new_game(f"elusive/{name}", seed=2)
    assert_tidy(game)
    while game.runner.state.turn < 2:
        game.choose(game.decision.options[0])
    assert_tidy(game)


def test_the_victory_board_gives_the_result():
    bench = Bench()
    bench.raid("4022").damage = 3
    game = bench.run("verdict").game
    assert_tidy(game)
    text = words(shown(game, "public")["victory"])
    assert bench.state.outcome.reason in text
    assert "Damage to The target" in text


def test_like_scores_share_a_line():
    bench = Bench()
    bench.state.scores = [Score("arab", 4, "A loss", "28.82")] * 2
    assert "8 | A loss × 2" in words(shown(bench.run().game, "public")["victory"])


def test_a_log_shows_the_enemy_only_what_he_has_seen():
    bench = Bench()
    flight = bench.flight("f4e", "4020", size=2, fuel=3)
    flight.sheet.aircraft[1] = DAMAGED
    game = bench.run().game
    own, enemy = (words(shown(game, side)["flights/israeli"]) for side in ("israeli", "arab"))
    assert "[OK] [DMG]" in own
    assert "7 of 10 left" in own
    assert "Not identified" in enemy
    assert "F-4" not in enemy
    flight.identified = True
    enemy = words(shown(game, "arab")["flights/israeli"])
    assert "[OK] [DMG]" in enemy
    assert "Fuel" not in enemy


def test_the_sam_log_keeps_shots_and_hidden_sites_secret():
    bench = Bench()
    bench.site("sa2", "4020", shots=1)
    bench.site("sa6", "4121", shown="hidden")
    game = bench.run().game
    own, enemy = (words(shown(game, side)["defences"]) for side in ("arab", "israeli"))
    for secret in ("1 of 3", "4121"):
        assert secret in own
        assert secret not in enemy
