"""Each side's dice, against what was to be expected."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import QEvent, QLineF, QObject, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from sinaiwar.controller.luck import Luck, luck_in
from sinaiwar.engine.asking import count
from sinaiwar.engine.log import PUBLIC
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.ui import theme
from sinaiwar.ui.aids import berth
from sinaiwar.ui.controls import Button, box, label
from sinaiwar.ui.table.cards import Card
from sinaiwar.ui.table.screen import TableScreen

_GAP = 10


class _Faces(QWidget):
    """A bar for each face, and a dashed line where fair dice would put them all."""

    def __init__(self) -> None:
        super().__init__()
        self._sides, self._seen = 6, Counter[int]()

    def show_faces(self, sides: int, seen: Counter[int]) -> None:
        self._sides, self._seen = sides, seen
        told = (f"{face}: {count(seen[face], 'time')}" for face in range(1, sides + 1))
        self.setAccessibleName(f"Faces rolled. {', '.join(told)}")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(240), theme.px(110))

    def paintEvent(self, event: QPaintEvent) -> None:
        line, pitch = theme.px(17), self.width() / self._sides
        foot, centre = self.height() - line, Qt.AlignmentFlag.AlignCenter
        unit = (foot - line) / max(self._seen.values(), default=1)
        with QPainter(self) as painter:
            for place in range(self._sides):
                left, times = place * pitch, self._seen[place + 1]
                bar = QRectF(left + 3, foot - times * unit, pitch - 6, times * unit)
                painter.fillRect(bar, theme.LINK)
                painter.setFont(theme.font("window", 11))
                painter.setPen(theme.DIM)
                painter.drawText(QRectF(left, 0, pitch, line), centre, f"{times}×")
                painter.setFont(theme.font("window", 12, bold=True))
                painter.setPen(theme.TEXT)
                painter.drawText(QRectF(left, foot, pitch, line), centre, str(place + 1))
            fair = foot - self._seen.total() / self._sides * unit
            painter.setPen(QPen(theme.TEXT, 1.5, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(0, fair, self.width(), fair))


class SideLuck(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self._name, self._faces = name, _Faces()
        self.verdict = label("", theme.font("window", 15, bold=True), theme.TEXT)
        self.figures = label("", theme.font("window", 13), theme.SOFT)
        box(self, self.verdict, self.figures, self._faces, None, spacing=6)

    def show_luck(self, luck: Luck) -> None:
        self.verdict.setText(f"{self._name}: {luck.verdict.lower()}")
        self._faces.setVisible(bool(luck.rolls))
        self.figures.setVisible(bool(luck.rolls))
        if not luck.rolls:
            return
        sides, seen = max(luck.faces.items(), key=lambda kind: kind[1].total())
        self._faces.show_faces(sides, seen)
        way = "better" if luck.pips >= 0 else "worse"
        self.figures.setText(
            f"{count(luck.rolls, 'roll')}, {abs(luck.pips):g} pips {way} than expected\n"
            f"Luckier than {min(max(luck.better_than, 0.01), 0.99):.0%} of games\n"
            f"Average die {luck.average(sides):.2f}, expected {(sides + 1) / 2:g}"
        )


class StatisticsCard(Card):
    def __init__(self, screen: TableScreen, close: Callable[[], object]) -> None:
        super().__init__(screen.stage)
        self._screen, self._counted = screen, (0, "")
        names = screen.table.rules.game.side_names
        self.sides = {side: SideLuck(names[side]) for side in SIDES}
        self.note = label("", theme.font("window", 12), theme.DIM, wrap=True)
        title = label("Dice statistics", theme.font("window", 15, bold=True), theme.ACCENT)
        box(
            self,
            box(None, title, None, Button("Close", close, key="Esc"), across=True),
            box(None, *self.sides.values(), across=True, spacing=24),
            self.note,
            margins=(16, 12, 16, 12),
            spacing=10,
        )
        self.setAccessibleName("Dice statistics")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        screen.stage.installEventFilter(self)

    def count(self) -> None:
        table = self._screen.table
        assert table.game
        wanted = len(table.game.history), table.viewer
        if wanted != self._counted or self.isHidden():
            self._counted = wanted
            luck = luck_in(table.log, table.rules.umpire(table.game.known_to(PUBLIC)).wish)
            for side, column in self.sides.items():
                column.show_luck(luck[side])
            others = count(luck[None].rolls, "other roll")
            self.note.setText(
                "Each die counts the way that its side wanted it, high or low. The dashed line "
                f"is where fair dice would lie. Left out: {others} with no plain best for one side"
                + ", and the secret rolls that you cannot read in the log" * table.has_secrets
                + "."
            )
        self.show()
        self.restyle()

    def restyle(self) -> None:
        screen, width = self._screen, theme.px(580)
        place = QRect(screen.stage.width() - width - _GAP, _GAP, width, self.heightForWidth(width))
        if aside := berth.is_cramped(screen, width):
            place.moveRight(berth.side_column(screen, width).right())
            place.moveTop(screen.stage.mapTo(screen, place.topLeft()).y())  # below the prompt
        elif screen.controller.paused:  # the umpire's panel is on the right
            place.moveLeft(_GAP)
        berth.stand(self, screen, place, on_stage=not aside)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.restyle()
        return False
