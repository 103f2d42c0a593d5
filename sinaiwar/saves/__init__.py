"""Saved games: the file format, and autosave."""

from sinaiwar.saves.game import Game, load, new_game

__all__ = ["Game", "load", "new_game"]
