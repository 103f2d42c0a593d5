"""The bars above and below the map."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QWidget

from sinaiwar.controller.prompting import Prompt
from sinaiwar.engine.scene import Scene
from sinaiwar.ui import theme
from sinaiwar.ui.controls import (
    Button,
    ButtonRow,
    Choice,
    box,
    label,
    set_ground,
    set_ink,
    squeezable,
)
from sinaiwar.ui.link_label import LinkLabel
from sinaiwar.ui.panels.typeset import Style
from sinaiwar.ui.table.legend import Legend

_MIDDLE = Qt.AlignmentFlag.AlignVCenter
_NARROW, _WIDE, _HEIGHT, _ANSWERS = 950, 1100, 62, 28
_LEAST_FOR_WORDS = 400


class Headline(QWidget):
    """The game's name, and where it stands. What does not fit is left out, the least first."""

    score_left_out = Signal(bool)

    def __init__(self, game: str, scenario: str) -> None:
        super().__init__()
        self._game, self._scenario = game.upper(), scenario
        self.text = self._turn = self._score = ""
        self._colour = theme.DIM
        self._pill_width = self._score_width = 0

    def show_scene(self, scene: Scene, headline: str, colour: QColor, *, with_score: bool) -> None:
        shown = (headline, scene.turn, colour, scene.score if with_score else "")
        self.setAccessibleName(f"{headline}, {scene.turn}, {scene.score}")
        if shown != (self.text, self._turn, self._colour, self._score):
            self.text, self._turn, self._colour, self._score = shown
            plain = QFontMetrics(theme.font("window", 14))
            bold = QFontMetrics(theme.font("window", 15, bold=True))
            self._pill_width = (
                bold.horizontalAdvance(headline) + plain.horizontalAdvance(scene.turn) + 76
            )
            self._score_width = plain.horizontalAdvance(self._score) + 20
            self.score_left_out.emit(not self.shows_score)
            self.update()

    @property
    def shows_score(self) -> bool:
        return bool(self._score) and self._pill_width + self._score_width <= self.width()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.score_left_out.emit(not self.shows_score)

    def paintEvent(self, event: QPaintEvent) -> None:
        plain, bold = theme.font("window", 14), theme.font("window", 15, bold=True)
        title = theme.font("map", 21, bold=True, spacing=1.5)
        pill, score = self._pill_width, self._score_width
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            x = 0.0
            for text, font, colour in (
                (self._game, title, theme.SELECTED),
                (self._scenario, plain, theme.DIM),
            ):
                width = QFontMetrics(font).horizontalAdvance(text) + 22
                if x + width + pill + score > self.width():
                    break
                painter.setFont(font)
                painter.setPen(colour)
                painter.drawText(QRectF(x, 0, width, self.height()), _MIDDLE, text)
                x += width
            x = max(x, x + (self.width() - x - pill - score) / 2)
            shape = QRectF(x, 7, pill, self.height() - 14)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.RAISED)
            painter.drawRoundedRect(shape, shape.height() / 2, shape.height() / 2)
            painter.setBrush(self._colour)
            painter.drawEllipse(QRectF(x + 10, shape.center().y() - 8, 16, 16))
            painter.setFont(bold)
            painter.setPen(theme.TEXT)
            painter.drawText(shape.adjusted(36, 0, 0, 0), _MIDDLE, self.text)
            painter.setFont(plain)
            painter.setPen(theme.DIM)
            painter.drawText(
                shape.adjusted(0, 0, -16, 0), _MIDDLE | Qt.AlignmentFlag.AlignRight, self._turn
            )
            painter.setPen(theme.SELECTED)
            if not self.shows_score:
                return
            painter.drawText(
                QRectF(shape.right() + 18, 0, score, self.height()), _MIDDLE, self._score
            )


class SideTag(QWidget):
    """Whose decision it is, in colour and in words."""

    def __init__(self) -> None:
        super().__init__()
        self.text, self.player, self._colour = "", "", theme.DIM

    def set_side(self, text: str, player: str, colour: QColor) -> None:
        if (text, player, colour) == (self.text, self.player, self._colour):
            return
        self.text, self.player, self._colour = text, player, colour
        self.setAccessibleName(f"{text} {player}".strip())
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(116 if self.player else 92, 40)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self._colour)
            painter.setFont(theme.font("window", 14, bold=True, spacing=1))
            painter.setPen(theme.INK)
            centre, line = Qt.AlignmentFlag.AlignCenter, self.rect()
            if self.player:
                line.setRect(0, 3, self.width(), 22)
            painter.drawText(line, centre, self.text.upper())
            painter.setFont(theme.font("window", 12))
            below = self.rect().adjusted(4, 23, -4, -3)
            painter.drawText(below, centre | Qt.TextFlag.TextWordWrap, self.player)


class PromptBar(QWidget):
    """Who is to do what, and the buttons for what has no place on the map."""

    rule_clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        set_ground(self, theme.PAPER)
        self.side = SideTag()
        self.prompt = LinkLabel("", theme.font("window", 18, bold=True), theme.INK)
        self.hint = LinkLabel("", theme.font("window", 13), theme.INK, wrap=True)
        self.rule = Button(action=lambda: self.rule_clicked.emit(self.rule.words), look="link")
        for words in (self.prompt, self.hint):
            words.rule_clicked.connect(self.rule_clicked)
        self.remember = QCheckBox("Don’t ask again")
        self.remember.setFont(theme.font("window", 13))
        self.remember.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.remember.setPalette(QPalette(theme.PAPER))
        self.buttons = ButtonRow()
        text = box(None, squeezable(self.prompt), squeezable(self.hint), margins=(4, 2, 0, 1))
        answers = self._answers = box(
            None, None, self.rule, self.remember, self.buttons, across=True, spacing=10
        )
        self._body = box(None, text, answers, across=True)
        self._body.setStretchFactor(text, 1)
        layout = box(self, self.side, self._body, across=True, margins=(0, 0, 12, 0), spacing=10)
        layout.setStretchFactor(self._body, 1)
        self._narrow: bool | None = None
        self.prompt.installEventFilter(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """In a narrow window the buttons go under the words; in a middling one, if they must."""
        narrow, directions = self.width() < _NARROW, QBoxLayout.Direction
        if _NARROW <= self.width() < _WIDE:
            taken = self.side.sizeHint().width() + self._answers.sizeHint().width()
            narrow = self.width() - taken < _LEAST_FOR_WORDS
        if narrow == self._narrow:
            return
        self._narrow = narrow
        self._body.setDirection(directions.TopToBottom if narrow else directions.LeftToRight)
        self._body.setSpacing(0 if narrow else 10)
        self._body.setContentsMargins(0, 0, 0, 4 * narrow)
        self.setFixedHeight(_HEIGHT + _ANSWERS * narrow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_prompt()
        return False

    def _fit_prompt(self) -> None:
        """Long text is set smaller, and then on two lines, sooner than cut short."""
        text, room = self.prompt.text(), self.prompt.width() - 4
        style = Style(18, bold=True).fitted(text, room, 14)
        self.prompt.setFont(theme.font("window", style.pixels, bold=True))
        self.prompt.setWordWrap(style.width(text) > room)
        most_lines = 1 if self.height() > _HEIGHT else 2
        sizes = (n for n in (13, 12) if len(Style(n).wrapped(self.hint.text(), room)) <= most_lines)
        self.hint.setFont(theme.font("window", next(sizes, 11)))

    def show_prompt(self, prompt: Prompt, colour: QColor) -> None:
        complaint = prompt.complaint
        self.side.set_side(prompt.tag, prompt.player, colour)
        self.prompt.setText(prompt.text)
        self.hint.setText(f"× {complaint.reason}." if complaint else prompt.hint)
        self._fit_prompt()
        self.hint.setVisible(bool(self.hint.text()))
        set_ink(self.hint, theme.TONE_FILL["bad"] if complaint else theme.INK.lighter(220))
        self.rule.configure((complaint.rule if complaint else "") or prompt.rule, look="link")
        self.remember.setVisible(prompt.may_remember)

    def show_choices(self, choices: Sequence[Choice]) -> None:
        self.buttons.set_choices(choices)
        self._arrange()


class StatusBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        set_ground(self, theme.BAR)
        self.setFixedHeight(28)
        font = theme.font("window", 13)
        self.hex = label("", theme.font("window", 13, bold=True), theme.SELECTED)
        self.ground, self.saved = label("", font, theme.TEXT), label("", font, theme.DIM)
        self.score = label("", font, theme.SELECTED)
        self.zoom, self.legend = label("", font, theme.TEXT), Legend()
        self.hex.setFixedWidth(52)
        self.zoom.setFixedWidth(80)
        layout = box(
            self,
            self.hex,
            squeezable(self.ground),
            self.legend,
            self.score,
            self.saved,
            self.zoom,
            across=True,
            margins=(14, 0, 8, 0),
            spacing=14,
        )
        layout.setStretchFactor(self.ground, 1)
