"""The panels round the map."""

from sinaiwar.ui.panels.forecast import ForecastPanel
from sinaiwar.ui.panels.heading import PanelHeading
from sinaiwar.ui.panels.log import LogPanel
from sinaiwar.ui.panels.roster import RosterPanel
from sinaiwar.ui.panels.sequence import SequenceBar
from sinaiwar.ui.panels.stack import StackPanel
from sinaiwar.ui.panels.tray import Tray

__all__ = [
    "ForecastPanel",
    "LogPanel",
    "PanelHeading",
    "RosterPanel",
    "SequenceBar",
    "StackPanel",
    "Tray",
]
