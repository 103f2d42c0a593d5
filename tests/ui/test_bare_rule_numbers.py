"""Rule numbers are read against the help of the game on the screen, and no other."""

import pytest

from sinaiwar.ui import citations as module
from sinaiwar.ui.citations import citations, cite_from

HELP = {"first": ["6.0", "9.2.5", "2.5"], "second": ["6.0", "7.1"]}


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """The games whose help has been read."""
    games, real = [], module.rule_numbers

    def rule_numbers(game):
        games.append(game)
        return HELP[game] if game in HELP else real(game)

    monkeypatch.setattr(module, "rule_numbers", rule_numbers)
    module._rulebook.cache_clear()
    module._citations.cache_clear()
    yield games
    cite_from(None)


def cited(text):
    return [text[start:end] for start, end, _ in citations(text)]


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("See 9.2.5.", ["9.2.5"]),
        ("(6.0, 9.2.5) and 6.0–9.2.5", ["6.0", "9.2.5", "6.0", "9.2.5"]),
        ("9.2, 9.2.51, 19.2.5, 9.2.5.1, 7.1, B6.0", []),
        ("2.5 miles, +2.5, 2.5:1, 1:2.5, 2.5%", []),
        ("BCS 5.2d", []),
    ],
)
def test_a_bare_number_is_a_link_if_the_help_has_it(text, numbers):
    cite_from("first")
    assert cited(text) == numbers


def test_the_same_text_follows_the_game():
    text, found = "7.1, 9.2.5 and BCS 5.2d", []
    for game in ("first", "second", "valley", None):
        cite_from(game)
        found.append(cited(text))
    assert found == [["9.2.5"], ["7.1"], ["BCS 5.2d"], []]


def test_help_is_read_only_for_the_game_shown_and_only_for_a_number(opened):
    cite_from("second")
    assert (cited("No number here"), opened) == ([], [])
    assert (cited("6.0"), opened) == (["6.0"], ["second"])


def test_going_back_to_the_table_restores_its_game(hands):
    hands.window.browse("valley/duel-for-the-golan")
    hands.window.show_library()
    cite_from("first")
    hands.window.library.go_back.emit()
    hands.settle()
    assert cited("BCS 5.2d, 6.0") == ["BCS 5.2d"]
