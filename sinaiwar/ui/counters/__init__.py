"""Counters, badges, icons and dice, drawn from their descriptions at any size."""

from sinaiwar.ui.counters.badges import overhang, paint_badge
from sinaiwar.ui.counters.icons import paint_die, paint_icon
from sinaiwar.ui.counters.piece import FAR_BELOW, paint_counter, paint_face, paint_glow
from sinaiwar.ui.counters.pixmaps import counter_pixmap, margin, stamp_counter, stamp_die

__all__ = [
    "FAR_BELOW",
    "counter_pixmap",
    "margin",
    "overhang",
    "paint_badge",
    "paint_counter",
    "paint_die",
    "paint_face",
    "paint_glow",
    "paint_icon",
    "stamp_counter",
    "stamp_die",
]
