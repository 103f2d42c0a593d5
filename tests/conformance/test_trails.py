"""The lines of the log that a game calls moves are its pieces' real moves, whatever their words."""

import pytest

from sinaiwar import new_game
from sinaiwar.players.random_player import random_choice

GAMES = [
    ("valley/duel-for-the-golan", 120),
    ("crisis/botzer", 120),
    ("elusive/lake", 60),
    pytest.param("valley/stouthearted-men", 1200, marks=pytest.mark.slow),
    pytest.param("crisis/badr", 600, marks=pytest.mark.slow),
]


def places(game):
    return {p.id: (p.side, p.hex) for p in game.rules.pieces(game.runner.state) if p.hex}


@pytest.mark.parametrize(("scenario", "decisions"), GAMES)
def test_a_piece_that_changes_hex_leaves_a_trail_and_no_other_line_does(scenario, decisions):
    game, moves = new_game(scenario, 3), 0
    arrival = game.rules.surveyor(game.known_to("public")).arrival
    for number in range(decisions):
        if game.decision is None:
            break
        before, lines, planning = places(game), len(game.clerk.entries), not game.turn
        game.choose(random_choice(game, number))
        news = game.clerk.entries[max(lines - 1, 0) :]
        told = {(line.side, line.hexes[-1]) for line in news if arrival(line)}
        moved = {now for id, now in places(game).items() if before.get(id, now) != now}
        put_down = {(line.side, line.hexes[0]) for line in news if len(set(line.hexes)) == 1}
        assert planning or moved <= told | put_down, news
        moves += len(moved & told)
        for index, line in list(enumerate(news))[1:]:
            if end := arrival(line):
                went_on = any(
                    line.hexes[-1] in later.hexes or later.thread for later in news[index + 1 :]
                )
                assert line.hexes[-1] in end.split("/")
                assert went_on or (line.side, line.hexes[-1]) in places(game).values(), line
    assert moves > 10
