"""The library's shelves."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from sinaiwar import games
from sinaiwar.ui.library import Library
from sinaiwar.ui.shelves import Picture

COUNTS = {"first": 8, "second": 8, "third": 20}


@pytest.fixture
def drawn(monkeypatch):
    scenarios = []
    monkeypatch.setattr(Picture, "draw", lambda _, scenario: scenarios.append(scenario))
    return scenarios


@pytest.fixture
def library(qtbot, monkeypatch, drawn):
    model = games.listings()[0]
    listings = [
        replace(model, id=f"{game}/{n}", game=game, number=f"20.{n}")
        for game, count in COUNTS.items()
        for n in sorted(range(1, count + 1), key=str)
    ]

    def game_box(name):
        return SimpleNamespace(
            title=name.title(), caveat="Rebuilt." * (name == "second"), options=()
        )

    monkeypatch.setattr(games, "GAMES", tuple(COUNTS))
    monkeypatch.setattr(games, "listings", lambda: listings)
    monkeypatch.setattr(games, "game_box", game_box)
    made = Library()
    qtbot.addWidget(made)
    made.resize(1500, 900)
    made.show()
    qtbot.waitUntil(lambda: bool(drawn))
    return made


def test_each_game_has_a_shelf_with_its_title_and_any_caveat(library):
    shown = [(s.title.text(), s.caveat.isVisible(), len(s.cards)) for s in library.shelves]
    assert shown == [("First", False, 8), ("Second", True, 8), ("Third", False, 20)]


def test_scenarios_stand_in_the_order_of_their_numbers(library):
    numbers = [card.listing.number for card in library.shelves[2].cards]
    assert numbers == [f"20.{n}" for n in range(1, 21)]


def test_a_tab_brings_its_shelf_into_view_and_only_then_is_it_drawn(library, drawn, qtbot):
    qtbot.waitUntil(lambda: not library._painter.isActive())
    assert {scenario.partition("/")[0] for scenario in drawn} == {"first"}
    library.tabs[2].click()
    assert not library.shelves[2].title.visibleRegion().isEmpty()
    qtbot.waitUntil(lambda: "third/1" in drawn)
