"""The cards that float over the map: choices, results, notices and the curtain."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QMouseEvent,
    QMoveEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from sinaiwar.engine.log import LogEntry
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, ButtonRow, Choice, box, label, set_ground
from sinaiwar.ui.counters import paint_die
from sinaiwar.ui.focus import announce
from sinaiwar.ui.link_label import LinkLabel
from sinaiwar.ui.panels import LogPanel

_GOT_IT = "Got it (or just play on)"


class Card(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hide()

    def paint_ground(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(theme.BAR)
        painter.setPen(QPen(theme.LINE, 1))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_ground(painter)

    def fit(self) -> None:
        if layout := self.layout():
            layout.invalidate()
            layout.activate()
        self.resize(self.sizeHint())


class ChoiceCard(Card):
    def __init__(self, parent: QWidget, *, across: bool) -> None:
        super().__init__(parent)
        self.title = label("", theme.font("window", 13, bold=True), theme.ACCENT)
        self.row = ButtonRow(across=across, most_down=7, repeats=across)
        self._across = across
        self._fitted_to: tuple[str, list[QSize], int] | None = None
        set_ground(
            self.row, theme.BAR
        )  # being opaque, it is not painted with each frame of the map
        box(
            self,
            self.title,
            self.row,
            across=across,
            margins=(12, 8, 10, 8),
            spacing=12 if across else 6,
        )

    def restyle(self) -> None:
        hidden = self.isHidden()
        self.offer(self.title.text(), self.row.choices)
        self.setHidden(hidden)

    def moveEvent(self, event: QMoveEvent) -> None:
        """It is moved whenever the map is resized, and may then need more lines or fewer."""
        parent = self.parentWidget()
        if self._across and parent and self._fitted_to and self._fitted_to[2] != parent.width():
            foot = self.geometry().bottom()
            self.restyle()
            self.move((parent.width() - self.width()) // 2, foot + 1 - self.height())

    def offer(self, title: str, choices: Sequence[Choice]) -> None:
        if choices or self.row.choices:
            self.title.setText(title)
            self.row.set_choices(choices)
            parent = self.parentWidget()
            room = parent.width() if parent else 0
            if choices and self._fitted_to != (wanted := (title, self.row.sizes, room)):
                self._fitted_to = wanted
                if self._across:
                    self.row.wrap(room - self.title.sizeHint().width() - 50)
                self.fit()
            self.setVisible(bool(choices))


class ResultCard(Card):
    """The last dice and what came of them. Clicks pass through it, but for its rule numbers."""

    rule_clicked = Signal(str)
    MOST_LINES, MOST_DICE = 6, 8

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.entries: Sequence[LogEntry] = ()
        self.links: list[LinkLabel] = []
        """They are the map's children, since this card's own would let clicks through as well."""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAccessibleName("Result")
        self.restyle()

    def restyle(self) -> None:
        self._fonts = (theme.font("window", 14), theme.font("window", 14, bold=True))
        self._line, self._die = theme.px(28), theme.px(22)
        self._fill()

    def show_entries(self, entries: Sequence[LogEntry]) -> None:
        if len(entries) > self.MOST_LINES:
            more = LogEntry(f"… and {len(entries) - self.MOST_LINES + 1} more lines in the log")
            entries = [*entries[: self.MOST_LINES - 1], more]
        if entries != self.entries:
            self.entries = entries
            self._fill()
            self.setAccessibleDescription(". ".join(entry.text for entry in entries))
            announce(self, self.accessibleDescription())

    def _fill(self) -> None:
        entries = self.entries
        self._picture: QPixmap | None = None
        while len(self.links) < len(entries):
            self.links.append(link := LinkLabel("", theme.font("window", 12), theme.DIM))
            link.setParent(self.parentWidget())
            link.stackUnder(self)
            self.stackUnder(link)
            link.rule_clicked.connect(self.rule_clicked)
        for row, link in enumerate(self.links):
            link.setText(entries[row].rule if row < len(entries) else "")
            link.resize(link.sizeHint().width(), self._line)
            link.setVisible(bool(link.text()))
        self.resize(self.sizeHint())
        self.setVisible(bool(entries))
        self.update()

    def place(self, x: int, y: int) -> None:
        self.move(x, y)
        for row, link in enumerate(self.links):
            link.move(x + self.width() - link.width() - 12, y + 6 + row * self._line)

    @property
    def _gutter(self) -> int:
        dice = max((min(len(entry.dice), self.MOST_DICE) for entry in self.entries), default=0)
        return 16 + dice * (self._die + 4)

    def sizeHint(self) -> QSize:
        widths = (
            QFontMetrics(self._fonts[bool(e.dice)]).horizontalAdvance(e.text) for e in self.entries
        )
        cited = max((link.width() + 8 for link in self.links if link.text()), default=0)
        return QSize(
            self._gutter + max(widths, default=0) + cited + 18, len(self.entries) * self._line + 12
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._picture is None or self._picture.devicePixelRatio() != ratio:
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            self._print(self._picture)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _print(self, picture: QPixmap) -> None:
        with QPainter(picture) as painter:
            self.paint_ground(painter)
            for row, entry in enumerate(self.entries):
                top = 6 + row * self._line
                for index, pips in enumerate(entry.dice[: self.MOST_DICE]):
                    square = QRectF(10 + index * (self._die + 4), top + 3, self._die, self._die)
                    paint_die(painter, square, pips, red=bool(index % 2), numeral=entry.numerals)
                painter.setFont(self._fonts[bool(entry.dice)])
                painter.setPen(theme.ACCENT if entry.kind == "combat" else theme.TEXT)
                line = QRectF(self._gutter, top, self.width(), self._line)
                painter.drawText(line, Qt.AlignmentFlag.AlignVCenter, entry.text)


class BriefingCard(Card):
    """What the other player did while this one waited."""

    def __init__(self, parent: QWidget, close: Callable[[], object]) -> None:
        super().__init__(parent)
        self.log, self.close_button = LogPanel(), Button(_GOT_IT, close, key="Esc")
        self._entries: Sequence[LogEntry] = ()
        box(self, self.log, self.close_button, margins=(6, 6, 6, 6), spacing=6)

    def show_entries(self, title: str, entries: Sequence[LogEntry]) -> None:
        if entries and entries is not self._entries:
            self.log.set_title(title, "click a line to find it")
            self.log.set_entries(entries)
            QTimer.singleShot(0, self, lambda: self.log.bar.setValue(0))  # once it has its size
        self._entries = entries
        self.setVisible(bool(entries))

    def sizeHint(self) -> QSize:
        return QSize(380, 90 + 46 * len(self._entries)) * theme.scale()


class Notice(QWidget):
    """Covers its parent with a message until a button is pressed. Opaque, it is the curtain."""

    def __init__(self, parent: QWidget, *, opaque: bool = False) -> None:
        super().__init__(parent)
        self._opaque, self._colour = opaque, theme.SELECTED
        self.title = label("", theme.font("map", 40, bold=True), theme.TEXT, wrap=True)
        self.text = LinkLabel("", theme.font("window", 16), theme.SOFT, wrap=True)
        self.row, self._sheet = ButtonRow(), QWidget()
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        box(
            self._sheet,
            self.title,
            self.text,
            box(None, None, self.row, None, across=True),
            margins=(40, 40, 40, 36),
            spacing=22,
        )
        box(self, None, box(None, None, self._sheet, None, across=True), None)
        if opaque:
            set_ground(self, theme.BAR)
        self.hide()

    def tell(
        self, title: str, text: str, choices: Sequence[Choice], colour: QColor = theme.SELECTED
    ) -> None:
        self._colour = colour
        self.title.setText(title)
        self.text.setText(text)
        if self.text.cited:
            self.text.setTextInteractionFlags(Qt.TextInteractionFlag.NoTextInteraction)
        else:
            self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text.setFocusPolicy(
            Qt.FocusPolicy.TabFocus if self.text.cited else Qt.FocusPolicy.ClickFocus
        )
        lines = text.count("\n") > 2
        self.text.setAlignment(
            Qt.AlignmentFlag.AlignLeft if lines else Qt.AlignmentFlag.AlignCenter
        )
        self.row.set_choices([self._closing(choice) for choice in choices])
        if parent := self.parentWidget():
            self.setGeometry(parent.rect())
        self.restyle()
        self.show()
        self.raise_()
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        self.setFocus()  # or keys would go on reaching what lies beneath

    def restyle(self) -> None:
        usual = min(theme.px(680), self.width() - 24)  # an undocked window can be narrow
        self._sheet.setFixedWidth(max(usual, self.row.sizeHint().width() + 80))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def _closing(self, choice: Choice) -> Choice:
        def action() -> None:
            self.hide()
            if choice.action:
                choice.action()

        return Choice(choice.text, action, choice.key, gold=choice.gold)

    def press(self, key: str) -> None:
        for choice in self.row.choices:
            if choice.key == key and choice.action:
                choice.action()
                return

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not self._opaque:
                painter.fillRect(self.rect(), QColor(10, 12, 14, 150))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBrush(theme.PANEL)
            painter.setPen(QPen(self._colour, 2))
            painter.drawRoundedRect(QRectF(self._sheet.geometry()), 12, 12)
