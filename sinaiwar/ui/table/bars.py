"""The bars above and below the map."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QWidget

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
from sinaiwar.ui.focus import announce
from sinaiwar.ui.link_label import LinkLabel
from sinaiwar.ui.panels.typeset import Style
from sinaiwar.ui.table.legend import Legend

_MIDDLE = Qt.AlignmentFlag.AlignVCenter
_NARROW, _WIDE, _HEIGHT, _ANSWERS = 950, 1100, 62, 28
_LEAST_FOR_WORDS, _GAP = 400, 10
_HINT = theme.INK.lighter(220)


class Headline(QWidget):
    """The game's name, and where it stands. What does not fit is left out, the least first."""

    score_left_out = Signal(bool)

    def __init__(self, game: str, scenario: str) -> None:
        super().__init__()
        self._game, self._scenario = game.upper(), scenario
        self.text = self._turn = self._score = ""
        self._colour = theme.DIM
        self._pill_width = self._score_width = 0
        self.setAccessibleName(f"{game}, {scenario}")

    def show_scene(self, scene: Scene, headline: str, colour: QColor, *, with_score: bool) -> None:
        shown = (headline, scene.turn, colour, scene.score if with_score else "")
        self.setAccessibleDescription(f"{headline}, {scene.turn}, {scene.score}")
        if shown != (self.text, self._turn, self._colour, self._score):
            self.text, self._turn, self._colour, self._score = shown
            self.restyle()

    def restyle(self) -> None:
        plain = QFontMetrics(theme.font("window", 14))
        bold = QFontMetrics(theme.font("window", 15, bold=True))
        self._pill_width = (
            bold.horizontalAdvance(self.text) + plain.horizontalAdvance(self._turn) + 76
        )
        self._score_width = plain.horizontalAdvance(self._score) + 20
        self.setFixedHeight(theme.px(22) + 26)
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
                (self._game, title, theme.ACCENT),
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
            shape = QRectF(x, 7, min(pill, self.width()), self.height() - 14)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.RAISED)
            painter.drawRoundedRect(shape, shape.height() / 2, shape.height() / 2)
            painter.setPen(theme.LINE)
            painter.setBrush(self._colour)
            painter.drawEllipse(QRectF(x + 10, shape.center().y() - 8, 16, 16))
            painter.setFont(bold)
            painter.setPen(theme.TEXT)
            painter.drawText(shape.adjusted(36, 0, 0, 0), _MIDDLE, self.text)
            if pill > self.width():
                return
            painter.setFont(plain)
            painter.setPen(theme.DIM)
            painter.drawText(
                shape.adjusted(0, 0, -16, 0), _MIDDLE | Qt.AlignmentFlag.AlignRight, self._turn
            )
            painter.setPen(theme.ACCENT)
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
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(116 if self.player else 92), 40)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self._colour)
            painter.setFont(theme.font("window", 14, bold=True, spacing=1))
            painter.setPen(theme.INK)
            centre, line = Qt.AlignmentFlag.AlignCenter, self.rect()
            if self.player:
                line.setRect(0, 3, self.width(), theme.px(22))
            painter.drawText(line, centre, self.text.upper())
            painter.setFont(theme.font("window", 12))
            below = self.rect().adjusted(4, theme.px(23), -4, -3)
            painter.drawText(below, centre | Qt.TextFlag.TextWordWrap, self.player)


class PromptBar(QWidget):
    """Who is to do what, and the buttons for what has no place on the map.

    It places its own parts: with a layout, every new prompt would lay out the whole screen.
    """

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
        self.remember.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.remember.setPalette(QPalette(theme.PAPER))
        self.buttons = ButtonRow()
        for part in (self.side, self.prompt, self.hint, self.rule, self.remember, self.buttons):
            part.setParent(self)
        self._shown: object = None
        self._arranged_for: object = None
        self.setFixedHeight(theme.px(_HEIGHT))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def restyle(self) -> None:
        self.show_choices(self.buttons.choices)

    def _arrange(self) -> None:
        """In a narrow window the buttons go under the words; in a middling one, if they must."""
        width = self.width()
        if self._arranged_for == (
            wanted := (self._shown, self.buttons.sizes, width, theme.edition())
        ):
            return
        self._arranged_for = wanted
        parts = (self.buttons, self.remember, self.rule)
        answers = [(part, part.sizeHint()) for part in parts if not part.isHidden()]
        left, right = self.side.sizeHint().width() + _GAP + 4, width - 12
        room = right - left - sum(size.width() + _GAP for _, size in answers)
        narrow = width < theme.px(_NARROW)
        narrow |= width < theme.px(_WIDE) and room < theme.px(_LEAST_FOR_WORDS)
        height = theme.px(_HEIGHT + _ANSWERS * narrow)
        self.setFixedHeight(height)
        self.side.setGeometry(0, 0, self.side.sizeHint().width(), height)
        beneath = (max(size.height() for _, size in answers) + 4) * narrow
        middle = height - beneath // 2 - 2 if narrow else height // 2
        self._place_words(QRect(left, 2, right - left if narrow else room, height - beneath - 3))
        for part, size in answers:
            right -= size.width()
            part.setGeometry(right, middle - size.height() // 2, size.width(), size.height())
            right -= _GAP

    def _place_words(self, place: QRect) -> None:
        """Long text is set smaller, and then on two lines, sooner than cut short."""
        text, hint, zoom = self.prompt.text(), self.hint.text(), theme.scale()
        room = max(place.width() / zoom - 8, 50)
        style = Style(18, bold=True).fitted(text, room, 14)
        wraps = style.width(text) > room
        needed = style.leading * (1 + wraps)
        for pixels in (13, 12, 11):
            below = Style(pixels).leading * len(Style(pixels).wrapped(hint, room))
            if needed + below <= place.height() / zoom + 2:
                break
        _set_pixels(self.prompt, style.pixels)
        _set_pixels(self.hint, pixels)
        if wraps != self.prompt.wordWrap():
            self.prompt.setWordWrap(wraps)
        spare = max(place.height() - round((needed + below) * zoom), 0)
        place = place.adjusted(0, spare // 3, 0, -spare // 3)
        upper = round(place.height() * needed / (needed + below))
        self.prompt.setGeometry(place.x(), place.y(), place.width(), upper)
        self.hint.setGeometry(place.adjusted(0, upper, 0, 0))

    def show_prompt(self, prompt: Prompt, colour: QColor) -> None:
        """Follow it with `show_choices`."""
        if self._shown == (prompt, colour):
            return
        self._shown, complaint = (prompt, colour), prompt.complaint
        self.side.set_side(prompt.tag, prompt.player, colour)
        self.prompt.setText(prompt.text)
        self.hint.setText(f"× {complaint.reason}." if complaint else prompt.hint)
        set_ink(self.hint, theme.TONE_FILL["bad"] if complaint else _HINT)
        self.rule.configure((complaint.rule if complaint else "") or prompt.rule, look="link")
        self.rule.setVisible(bool(self.rule.words))
        self.remember.setVisible(prompt.may_remember)
        announce(self, self.hint.text() if complaint else f"{prompt.tag}: {prompt.text}")

    def show_choices(self, choices: Sequence[Choice]) -> None:
        self.buttons.set_choices(choices)
        self._arrange()


def _set_pixels(widget: QWidget, pixels: int) -> None:
    font = widget.font()
    if font.pixelSize() != theme.px(pixels):
        font.setPixelSize(theme.px(pixels))
        widget.setFont(font)


class StatusBar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        set_ground(self, theme.BAR)
        font = theme.font("window", 13)
        self.hex = label("", theme.font("window", 13, bold=True), theme.ACCENT)
        self.ground, self.saved = label("", font, theme.TEXT), label("", font, theme.DIM)
        self.score = label("", font, theme.ACCENT)
        self.zoom, self.legend = label("", font, theme.TEXT), Legend()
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
        squeezable(self)  # however much it has to say, it must not widen the window
        self._troubled = False
        self.restyle()

    def show_trouble(self, troubled: bool) -> None:
        if troubled != self._troubled:
            self._troubled = troubled
            set_ink(self.saved, theme.TONE_TEXT["bad"] if troubled else theme.DIM)

    def restyle(self) -> None:
        height = theme.px(20) + 8
        self.setFixedHeight(height)
        self.hex.setFixedSize(theme.px(52), height)
        self.zoom.setFixedSize(theme.px(80), height)
