"""Choosing the optional rules and house rules before a game starts."""

from sinaiwar.ui.options.page import OptionsPage

__all__ = ["OptionsPage"]
