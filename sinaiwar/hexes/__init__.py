"""Hex grid geometry: neighbours, distances, sight lines, hulls and searches."""

from sinaiwar.hexes.grid import Grid, Hex, Point

__all__ = ["Grid", "Hex", "Point"]
