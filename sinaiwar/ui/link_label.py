"""A label of plain text in which the rule numbers are links."""

from collections.abc import Iterator

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QLabel

from sinaiwar.ui import theme
from sinaiwar.ui.citations import Citation, citations
from sinaiwar.ui.controls import set_ink
from sinaiwar.ui.focus import PRESS_KEYS, paint_ring


class LinkLabel(QLabel):
    rule_clicked = Signal(str)

    def __init__(self, text: str, font: QFont, colour: QColor, *, wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setFont(font)
        self.setWordWrap(wrap)
        self.setMouseTracking(True)
        set_ink(self, colour)
        self._kept: tuple[object, QTextLayout] | None = None
        self._keyed = 0
        """Which of its links has the keyboard, when the label has."""

    def setText(self, text: str) -> None:
        if text != self.text():
            super().setText(text)
            self._keyed = 0
            policy = Qt.FocusPolicy
            self.setFocusPolicy(policy.TabFocus if citations(text) else policy.NoFocus)

    @property
    def cited(self) -> list[Citation]:
        """With their places in Qt's measure, which counts some characters twice."""
        text = self.text()

        def place(index: int) -> int:
            return index + sum(ord(character) > 0xFFFF for character in text[:index])

        return [Citation(place(start), place(end), rule) for start, end, rule in citations(text)]

    def point_of_rule(self, rule: str) -> QPoint | None:
        return next((r.center().toPoint() for r, number in self._links() if number == rule), None)

    def _laid_out(self) -> QTextLayout:
        """Kept, as one that lies over the map is painted with every frame."""
        ink = self.palette().color(QPalette.ColorRole.WindowText)
        look = self.font(), self.alignment(), self.wordWrap(), ink, theme.edition()
        wanted = self.text(), self.size(), self.cited, look
        if self._kept is None or self._kept[0] != wanted:
            self._kept = wanted, self._lay_out(theme.link_among(ink))
        return self._kept[1]

    def _lay_out(self, link_colour: QColor) -> QTextLayout:
        layout = QTextLayout(self.text().replace("\n", "\N{LINE SEPARATOR}"), self.font())
        option = QTextOption(self.alignment() & Qt.AlignmentFlag.AlignHorizontal_Mask)
        modes = QTextOption.WrapMode
        option.setWrapMode(modes.WordWrap if self.wordWrap() else modes.NoWrap)
        layout.setTextOption(option)
        formats = []
        for start, end, _ in self.cited:
            link = QTextLayout.FormatRange()
            link.start, link.length = start, end - start
            link.format.setForeground(link_colour)
            formats.append(link)
        layout.setFormats(formats)
        layout.beginLayout()
        foot = 0.0
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.width())
            line.setPosition(QPointF(0, foot))
            foot += line.height()
        layout.endLayout()
        if self.alignment() & Qt.AlignmentFlag.AlignVCenter:
            layout.setPosition(QPointF(0, max((self.height() - foot) // 2, 0)))
        return layout

    def _links(self) -> Iterator[tuple[QRectF, str]]:
        layout = self._laid_out()
        for line in map(layout.lineAt, range(layout.lineCount())):
            first, last = line.textStart(), line.textStart() + line.textLength()
            for start, end, number in self.cited:
                if start < last and end > first:
                    runs = line.glyphRuns(max(start, first), min(end, last) - max(start, first))
                    for run in runs:
                        yield run.boundingRect().translated(layout.position()), number

    def _rule_at(self, event: QMouseEvent) -> str | None:
        return next((rule for rect, rule in self._links() if rect.contains(event.position())), None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._rule_at(event):
            self.setCursor(Qt.CursorShape.PointingHandCursor)
        else:
            self.unsetCursor()
        super().mouseMoveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (rule := self._rule_at(event)):
            self.unsetCursor()
            self.rule_clicked.emit(rule)
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cited = self.cited
        step = (event.key() == Qt.Key.Key_Right) - (event.key() == Qt.Key.Key_Left)
        if event.key() in PRESS_KEYS and cited:
            self.rule_clicked.emit(cited[self._keyed].number)
        elif step and 0 <= self._keyed + step < len(cited):
            self._keyed += step
            self.update()
        else:
            event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not citations(self.text()):
            super().paintEvent(event)
            return
        with QPainter(self) as painter:
            self._laid_out().draw(painter, QPointF())
            for rect, rule in self._links() if self.hasFocus() else ():
                if rule == self.cited[self._keyed].number:
                    ring = rect.adjusted(-5, -3, 5, 3).intersected(QRectF(self.rect()))
                    paint_ring(painter, ring, 3)
