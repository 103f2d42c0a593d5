"""The pages that take the map's place: displays, charts and the rules help."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from sinaiwar.content.charts import Chart
from sinaiwar.content.rules_help import RuleHelp, find_rules
from sinaiwar.engine.boards import Board
from sinaiwar.ui import theme
from sinaiwar.ui.boards import BoardView, ChartView
from sinaiwar.ui.boards.paper import SEPIA
from sinaiwar.ui.citations import citations, scenario_help
from sinaiwar.ui.controls import ButtonRow, Choice, box, label, set_ground, squeezable
from sinaiwar.ui.link_label import LinkLabel

_STATUS = {
    "enforced": "The program enforces this rule.",
    "descriptive": "This rule has no effect on play.",
    "missing": "This rule is not available yet.",
}


def _index(width: int) -> QListWidget:
    made = QListWidget()
    made.setFixedWidth(width)
    made.setFont(theme.font("window", 14))
    made.setFrameShape(QListWidget.Shape.NoFrame)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
    made.setSpacing(3)
    return made


class Tabs(ButtonRow):
    """They run on to further lines, so that all are in sight."""

    reflowed = Signal()
    _HEIGHT, _GAP = 28, 5

    def __init__(self) -> None:
        super().__init__()
        self._layout.setEnabled(False)
        squeezable(self)

    def set_choices(self, choices: Sequence[Choice]) -> None:
        super().set_choices(choices)
        self._flow()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._flow()
        self.reflowed.emit()

    def _flow(self) -> None:
        x = y = self._GAP
        for button in self.buttons:
            width = button.sizeHint().width() - 14
            if x > self._GAP and x + width > self.width():
                x, y = self._GAP, y + self._HEIGHT + self._GAP
            button.setGeometry(x, y, width, self._HEIGHT)
            x += width + self._GAP
        self.setFixedHeight(y + self._HEIGHT + self._GAP)


class Displays(QWidget):
    def __init__(self) -> None:
        super().__init__()
        set_ground(self, theme.BAR)
        self.view, self.tabs = BoardView(), Tabs()
        self.current = ""
        self._boards: Sequence[Board] = ()
        self.sheet = box(None, self.view)
        box(self, self.tabs, self.sheet).setStretchFactor(self.sheet, 1)

    @property
    def board(self) -> Board:
        return next((board for board in self._boards if board.id == self.current), self._boards[0])

    def set_boards(self, boards: Sequence[Board]) -> None:
        self._boards = boards
        self.turn_to(self.current)

    def turn_to(self, id: str) -> None:
        self.current = id
        shown = self.board
        self.tabs.set_choices(
            [Choice(b.tab, partial(self.turn_to, b.id), gold=b is shown) for b in self._boards]
        )
        self.view.set_board(shown)


def _place_in_book(rule: str) -> tuple[str, list[int]]:
    """The name of its rulebook, and the parts of the first number."""
    found = re.match(r"(\D*)([\d.]*)", rule)
    assert found
    return found[1], [int(part) for part in found[2].split(".") if part]


def _kinship(rule: str, other: str) -> tuple[int, int]:
    """How many leading parts two numbers share, and then how near they are in the next."""
    (book, ours), (other_book, theirs) = _place_in_book(rule), _place_in_book(other)
    pairs = list(zip(ours, theirs, strict=False)) if book == other_book else []
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    if shared < len(pairs):
        return shared, -abs(ours[shared] - theirs[shared])
    return shared, int(rule == other) if ours == theirs else -2


class Charts(QWidget):
    def __init__(self, charts: dict[str, Chart]) -> None:
        super().__init__()
        self._tables = sorted(
            (chart.table for chart in charts.values()),
            key=lambda table: (_place_in_book(table.rule), table.rule),
        )
        self.index, self.view = _index(330), ChartView()
        self._turned_for: tuple[str, ...] = ()
        self.index.addItems([f"{table.rule}   {table.title}" for table in self._tables])
        self.index.currentRowChanged.connect(lambda row: self.view.set_chart(self._tables[row]))
        self.index.setCurrentRow(0)
        box(self, self.index, self.view, across=True).setStretchFactor(self.view, 1)

    def turn_to(self, *rules: str) -> None:
        """To the chart of the first rule that has one in its section.

        Asked the same again, it stays at whichever the player has since chosen.
        """
        if rules == self._turned_for:
            return
        self._turned_for = rules
        for rule in rules:
            kinships = [_kinship(rule, table.rule) for table in self._tables]
            if (best := max(kinships))[0] >= 2 or best == (1, 1):
                self.index.setCurrentRow(kinships.index(best))
                return


class RulesHelp(QWidget):
    def __init__(self, rules: list[RuleHelp]) -> None:
        super().__init__()
        self._rules = self._listed = rules
        self.search, self.index = QLineEdit(), _index(380)
        self.search.setPlaceholderText("Search the rules")
        self.search.setFont(theme.font("window", 15))
        self.search.setFixedWidth(380)
        self.search.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self._filter)
        self.index.currentRowChanged.connect(self._show_row)
        self.title = label("", theme.font("map", 32, bold=True), theme.INK, wrap=True)
        self.summary = LinkLabel("", theme.font("map", 22), theme.INK, wrap=True)
        self.ruling = LinkLabel("", theme.font("map", 22, italic=True), SEPIA, wrap=True)
        for text in (self.summary, self.ruling):
            text.rule_clicked.connect(self.turn_to)
        self.status = label("", theme.font("window", 13), theme.INK.lighter(250), wrap=True)
        sheet = QWidget()
        set_ground(sheet, theme.PAPER)
        box(
            sheet,
            self.title,
            self.summary,
            self.ruling,
            self.status,
            None,
            margins=(48, 40, 48, 40),
            spacing=18,
        )
        box(self, box(None, self.search, self.index), sheet, across=True).setStretchFactor(sheet, 1)
        self._filter("")

    def turn_to(self, number: str) -> None:
        """The first, if several are given. One that has no entry is searched for."""
        first = next((citation.number for citation in citations(number)), number)
        found = find_rules(self._rules, first)
        if not found and (scenario := scenario_help(first)):
            found, self._rules = [scenario], [*self._rules, scenario]
            self._filter("")
        self.search.setText("" if found else number)
        if found:
            self.index.setCurrentRow(self._rules.index(found[0]))

    def _filter(self, text: str) -> None:
        words = text.lower().split()

        def matches(rule: RuleHelp) -> bool:
            whole = f"{rule.number} {rule.title} {rule.summary} {rule.ruling}".lower()
            return all(word in whole for word in words)

        self.index.clear()
        self._listed = list(filter(matches, self._rules))
        self.index.addItems([f"{rule.number}   {rule.title}" for rule in self._listed])
        self.index.setCurrentRow(0)

    def _show_row(self, row: int) -> None:
        rule = self._listed[row] if 0 <= row < len(self._listed) else None
        self.title.setText(f"{rule.number}  {rule.title}" if rule else "No rule has those words")
        self.summary.setText(rule.summary if rule else "")
        self.ruling.setText(f"Our ruling: {rule.ruling}" if rule and rule.ruling else "")
        self.status.setText(
            f"{_STATUS[rule.status]} The summary is ours, not the rulebook’s text." if rule else ""
        )
