"""Asks for the faces of the players' own dice, one at a time."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from sinaiwar.controller.rolls import purpose
from sinaiwar.engine.decisions import THROW, Decision, Option, rolled
from sinaiwar.engine.dice import Roll
from sinaiwar.engine.reasons import signed
from sinaiwar.ui import theme
from sinaiwar.ui.citations import help_of
from sinaiwar.ui.controls import Button, box, label
from sinaiwar.ui.counters import paint_die
from sinaiwar.ui.focus import paint_ring
from sinaiwar.ui.link_label import LinkLabel
from sinaiwar.ui.table.cards import Card
from sinaiwar.ui.table.screen import TableScreen

_MOST_SIDES = 10
_GAP = 10
_SECRET_ROLLS = "The program makes any secret rolls: to ask for one would give it away."


class FaceButton(Button):
    def __init__(self, face: int) -> None:
        super().__init__(str(face))
        self.face, self.numeral, self.repeats = face, False, True

    def sizeHint(self) -> QSize:
        return QSize(theme.px(46), theme.px(46))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            side = min(self.width(), self.height()) - (2 if self.underMouse() else 8)
            square = QRectF(0, 0, side, side)
            square.moveCenter(QRectF(self.rect()).center())
            paint_die(painter, square, self.face, numeral=self.numeral)
            if self.hasFocus():
                paint_ring(painter, QRectF(self.rect()), 5)


class RollCard(Card):
    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen.stage)
        self._screen = screen
        self._asked: tuple[Decision | None, str] = None, ""
        self._roll, self._faces = Roll(0, 0, secret=False), list[int]()
        self.title = LinkLabel("", theme.font("window", 15, bold=True), theme.ACCENT, wrap=True)
        self.title.rule_clicked.connect(screen.stage.show_rule)
        self.about = label("", theme.font("window", 13), theme.SOFT, wrap=True)
        self.progress = label("", theme.font("window", 14, bold=True), theme.TEXT)
        self.dice = [FaceButton(face + 1) for face in range(_MOST_SIDES)]
        for die in self.dice:
            die.action = partial(self._enter, die.face)
        self._back = Button("Back", self._take_back)
        for_me = Button(THROW.label, partial(self._answer, THROW), key="Enter")
        box(
            self,
            self.title,
            self.about,
            box(None, None, *self.dice, None, across=True, spacing=2),
            box(None, self.progress, None, self._back, for_me, across=True, spacing=6),
            margins=(14, 10, 14, 10),
            spacing=6,
        )
        self.setAccessibleName("Your dice")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        screen.stage.installEventFilter(self)

    def ask(self, decision: Decision) -> None:
        assert decision.roll
        viewer = self._screen.table.viewer
        if decision is not self._asked[0] or viewer != self._asked[1]:
            self._asked, self._roll, self._faces = (decision, viewer), decision.roll, []
            for die in self.dice:
                die.numeral = self._roll.sides == _MOST_SIDES
                die.setVisible(die.face <= self._roll.sides)
            self._describe()
        self._count()
        self.show()
        self.restyle()
        self.raise_()

    def _describe(self) -> None:
        table = self._screen.table
        assert table.game
        why, game = purpose(table.game, table.viewer), table.rules.game
        rule = next((rule for rule in help_of(game.name) if rule.number == why.rule), None)
        self.title.setText(f"{rule.title} ({rule.number})" if rule else f"Roll {self._roll}")
        if why.rule and self._screen.stage.shows("charts"):
            self._screen.stage.charts.turn_to(why.rule)
        whose = f"{game.side_names[why.side]} roll" if why.side else ""
        told = (whose, why.text * (rule is None or why.text != rule.title), why.detail)
        lines = [" · ".join(filter(None, told))]
        lines.append(", ".join(f"{m.reason} {signed(m.value)}" for m in why.modifiers))
        if not any(lines) and table.log:
            lines = [f"After: {table.log[-1].text}"]
        lines += [_SECRET_ROLLS] * (table.game.runner.own_dice != "all")
        self.about.setText("\n".join(filter(None, lines)))

    def _count(self) -> None:
        dice, entered = self._roll.dice, "  ".join(map(str, self._faces))
        words = f"Die {len(self._faces) + 1} of {dice}" if dice > 1 else "One die"
        self.progress.setText(words + f".  So far: {entered}" * bool(entered))
        self._back.setEnabled(bool(entered))

    def restyle(self) -> None:
        stage = self._screen.stage
        width = min(theme.px(520), stage.width() - 2 * _GAP)
        height = self.heightForWidth(width)
        self.setGeometry(
            (stage.width() - width) // 2, stage.height() - height - _GAP, width, height
        )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.restyle()
        return False

    def press(self, event: QKeyEvent) -> bool:
        digit = event.key() - Qt.Key.Key_0
        if event.key() == Qt.Key.Key_Backspace:
            self._take_back()
        elif not 0 <= digit <= 9:
            return False
        elif (digit or _MOST_SIDES) <= self._roll.sides and not event.isAutoRepeat():
            self._enter(digit or _MOST_SIDES)
        return True

    def _enter(self, face: int) -> None:
        self._faces.append(face)
        if len(self._faces) < self._roll.dice:
            self._count()
        else:
            self._answer(rolled(*self._faces))

    def _take_back(self) -> None:
        del self._faces[-1:]
        self._count()

    def _answer(self, option: Option) -> None:
        self._faces = []
        self._screen.do(partial(self._screen.controller.take, option))
