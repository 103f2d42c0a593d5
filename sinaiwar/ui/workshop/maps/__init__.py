"""The bench at which a map is repainted, and the owner's scans are laid under it."""

from sinaiwar.ui.workshop.maps.bench import MapBench

__all__ = ["MapBench"]
