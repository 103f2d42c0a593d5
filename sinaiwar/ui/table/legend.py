"""The key to the overlays that are on the map."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sinaiwar.engine.scene import Overlay, Tone
from sinaiwar.ui import theme
from sinaiwar.ui.map.regions import DASHES, is_urgent
from sinaiwar.ui.map_art.ink import pen, tint

_SWATCH, _GAP = 26, 12


class Legend(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.entries: dict[str, tuple[Tone, bool, bool]] = {}
        """Each title with its tone, whether it is a wash, and whether its line is bold."""
        self.setFont(theme.font("window", 12))

    def show_overlays(self, map: str, fixed: Sequence[Overlay], chosen: Sequence[Overlay]) -> None:
        """`fixed` are the scene's own, and `chosen` those that are switched on."""
        entries = {
            each.title: (
                each.tone,
                each.style == "wash",
                each.style == "route" or (group is fixed and is_urgent(each)),
            )
            for group in (fixed, chosen)
            for each in group
            if each.hexes and each.map == map and each.style != "shroud"
        }
        if entries != self.entries:
            self.entries = entries
            self.setAccessibleName(", ".join(entries))
            self.updateGeometry()
            self.update()

    def _width(self, title: str) -> int:
        return _SWATCH + 5 + QFontMetrics(self.font()).horizontalAdvance(title) + _GAP

    def sizeHint(self) -> QSize:
        return QSize(sum(map(self._width, self.entries)), theme.px(20))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            x, middle = 0, self.height() // 2
            for title, (tone, wash, bold) in self.entries.items():
                colour, swatch = theme.TONE_FILL[tone], QRectF(x, middle - 7, _SWATCH, 14)
                painter.fillRect(swatch, theme.PAPER)
                painter.fillRect(swatch, tint(colour, 0.4 * wash))
                painter.setPen(pen(colour, 4) if bold else pen(colour, 2, DASHES.get(tone, ())))
                painter.drawLine(QPointF(x + 2, middle), QPointF(x + _SWATCH - 2, middle))
                painter.setPen(theme.TEXT)
                words = QRectF(x + _SWATCH + 5, 0, self.width(), self.height())
                painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, title)
                x += self._width(title)
