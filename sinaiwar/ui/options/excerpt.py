"""The help for one rule or section, on a slip of paper beside the options."""

from collections.abc import Sequence
from string import ascii_lowercase

from PySide6.QtGui import QColor, QPainter

from sinaiwar.content.rules_help import RuleHelp
from sinaiwar.ui import theme
from sinaiwar.ui.boards.paper import SEPIA
from sinaiwar.ui.panels.page import Page
from sinaiwar.ui.panels.surface import PageView
from sinaiwar.ui.panels.typeset import STRONG, Style

_PADDING = 16
_TITLE = Style(20, "map", bold=True)
_TEXT = Style(17, "map")
_ASIDE = Style(17, "map", italic=True)
_AT_FIRST = (
    "Tick the rules that you want to play with. They hold for the whole game.",
    "Click a rule’s number to read it here.",
)


class Excerpt(PageView):
    def __init__(self, rules: list[RuleHelp]) -> None:
        super().__init__()
        self._rules = rules
        self.setAccessibleName("The rule")
        self._shown: Sequence[RuleHelp] = ()
        self.rule_clicked.connect(self.turn_to)

    def turn_to(self, number: str) -> None:
        """A section is shown with its lettered parts."""
        self._shown = [
            rule
            for rule in self._rules
            if number in (rule.number, rule.number.rstrip(ascii_lowercase))
        ]
        self.bar.setValue(0)
        self.rearrange()

    def paint_ground(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), theme.PAPER)

    def compose(self, width: int, height: int) -> Page:
        page, room = Page(width, _PADDING), width - 2 * _PADDING

        def add(style: Style, text: str, ink: QColor) -> None:
            page.height = page.paragraph(style, text, _PADDING, page.height, room, ink) + 6

        for text in () if self._shown else _AT_FIRST:
            add(_ASIDE, text, SEPIA)
        for rule in self._shown:
            page.text(STRONG, rule.number, _PADDING, page.height + 8, SEPIA, cited=())
            page.height += STRONG.leading
            add(_TITLE, rule.title, theme.INK)
            add(_TEXT, rule.summary, theme.INK)
            if rule.ruling:
                add(_ASIDE, f"Our ruling: {rule.ruling}", SEPIA)
            page.height += 12
        return page
