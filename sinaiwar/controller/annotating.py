"""Writing notes and arrows on the map."""

from sinaiwar.controller import remarks
from sinaiwar.controller.table import Table
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.saves.margin import MapNote


def legible(table: Table) -> list[MapNote]:
    game = table.game
    return remarks.map_notes(game, table.viewer) if game and game.margin.map_notes else []


def writer(table: Table) -> str:
    """Whose a private note would be. Once the game is over there are no secrets."""
    game, decision = table.game, table.decision
    if not (game and decision):
        return ""
    return remarks.author_for(game, table.viewer if table.viewer in SIDES else decision.side)


def name_of(table: Table, author: str) -> str:
    return table.rules.game.side_names.get(author, author)


def rewrite(table: Table, old: MapNote | None, new: MapNote | None) -> None:
    """Add, change or delete a note, and save the game."""
    assert table.game
    notes = table.game.margin.map_notes
    at = notes.index(old) if old is not None and old in notes else len(notes)
    notes[at : at + 1] = [new] if new else []
    table.keep_soon()
