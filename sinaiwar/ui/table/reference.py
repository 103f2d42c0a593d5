"""The charts and the rules help."""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea, QWidget

from sinaiwar.content.charts import Chart, ChartCell
from sinaiwar.content.rules_help import RuleHelp, find_rules
from sinaiwar.engine.log import LogEntry
from sinaiwar.ui import theme
from sinaiwar.ui.boards import ChartView
from sinaiwar.ui.boards.paper import SEPIA
from sinaiwar.ui.citations import citations, scenario_help
from sinaiwar.ui.controls import box, label, set_ground
from sinaiwar.ui.link_label import LinkLabel
from sinaiwar.ui.table.finder import Entry, Finder

_STATUS = {
    "enforced": "The program enforces this rule.",
    "descriptive": "This rule has no effect on play.",
    "missing": "This rule is not available yet.",
}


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


class Charts(Finder):
    """It turns to the chart of each new roll. Every chart has its own last roll marked."""

    def __init__(self, charts: Mapping[str, Chart]) -> None:
        self._tables = sorted(
            (chart.table for chart in charts.values()),
            key=lambda table: (_place_in_book(table.rule), table.rule),
        )
        self.view = ChartView()
        self._log: Sequence[LogEntry] = ()
        self._followed: LogEntry | None = None
        self._pointed: LogEntry | None = None
        """One that was asked about, which is marked in place of the last."""
        self._turned_for: tuple[str, ...] = ()
        entries = [
            Entry(
                f"{table.rule}   {table.title}",
                " ".join(
                    (
                        table.heading,
                        *(column.label for column in table.columns),
                        *(" ".join((row.label, row.rule, *row.cells)) for row in table.rows),
                        *table.notes,
                    )
                ),
            )
            for table in self._tables
        ]
        super().__init__("charts", entries, self.view)

    def show_entry(self, number: int | None) -> None:
        if number is None:
            self.view.set_chart(None)
            return
        table = self._tables[number]

        def is_here(entry: LogEntry | None) -> bool:
            return entry is not None and any(cell.chart == table.chart for cell in entry.cells)

        if is_here(self._pointed):
            self.view.set_chart(table, self._pointed, "Asked about", self.words)
        else:
            roll = next(filter(is_here, reversed(self._log)), None)
            self.view.set_chart(table, roll, "Last roll", self.words)

    def follow(self, log: Sequence[LogEntry]) -> None:
        self._log = log
        newest = next((entry for entry in reversed(log) if entry.cells and entry.dice), None)
        if newest is not self._followed:
            self._followed, self._pointed, self._turned_for = newest, None, ()
            if newest and not self.words:
                self._turn_to_cell(newest.cells[0])
        self.show_entry(self.current)

    def point_out(self, entry: LogEntry) -> None:
        self._pointed = entry
        self._turn_to_cell(entry.cells[0])

    def _turn_to_cell(self, cell: ChartCell) -> None:
        names = [table.chart for table in self._tables]
        if cell.chart in names:
            self.choose(names.index(cell.chart))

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
                self.choose(kinships.index(best))
                return

    def start_afresh(self) -> None:
        self._log, self._turned_for = (), ()
        self._followed = self._pointed = None
        super().start_afresh()


class RulesHelp(Finder):
    def __init__(self, rules: list[RuleHelp]) -> None:
        self._rules, self.asked_for, self._begun_at = list(rules), "", ""
        self.title = label("", theme.font("map", 32, bold=True), theme.INK, wrap=True)
        self.summary = LinkLabel("", theme.font("map", 22), theme.INK, wrap=True)
        self.ruling = LinkLabel("", theme.font("map", 22, italic=True), SEPIA, wrap=True)
        self.status = label("", theme.font("window", 13), SEPIA, wrap=True)
        sheet, self._scroller = QWidget(), QScrollArea()
        set_ground(sheet, theme.PAPER)
        self._text = box(sheet, self.title, self.summary, self.ruling, self.status, None)
        self._scroller.setWidget(sheet)
        self._scroller.setWidgetResizable(True)
        self._scroller.setFrameShape(QScrollArea.Shape.NoFrame)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setAccessibleName("The rule")
        super().__init__("rules", [_entry(rule) for rule in rules], self._scroller)
        for text in (self.summary, self.ruling):
            text.rule_clicked.connect(self.turn_to)

    def fit_sheet(self, *, narrow: bool) -> None:
        title, text, margin = (23, 18, 16) if narrow else (32, 22, 44)
        self.title.setFont(theme.font("map", title, bold=True))
        self.summary.setFont(theme.font("map", text))
        self.ruling.setFont(theme.font("map", text, italic=True))
        self._text.setContentsMargins(margin, margin * 3 // 4, margin, margin * 3 // 4)
        self._text.setSpacing(margin * 2 // 5 + 2)

    def begin_at(self, number: str) -> None:
        """Unless the player has already turned to a rule, or is looking for one."""
        if not self.words and (self.current == 0 or self.asked_for == self._begun_at != ""):
            self.turn_to(number)
            self._begun_at = number

    def turn_to(self, number: str) -> None:
        """The first, if several are given. One that has no entry is searched for."""
        first = next((citation.number for citation in citations(number)), number)
        found = find_rules(self._rules, first)
        if not found and (scenario := scenario_help(first)):
            found = [scenario]
            self._rules.append(scenario)
            self.add(_entry(scenario))
        if found:
            self.choose(self._rules.index(found[0]))
        else:
            self.search.setText(number)
        self.asked_for = number

    def show_entry(self, number: int | None) -> None:
        rule, self.asked_for = None if number is None else self._rules[number], ""
        self.title.setText(f"{rule.number}  {rule.title}" if rule else "No rule has those words")
        self.summary.setText(rule.summary if rule else "")
        self.ruling.setText(f"Our ruling: {rule.ruling}" if rule and rule.ruling else "")
        self.ruling.setVisible(bool(self.ruling.text()))
        self.status.setText(
            f"{_STATUS[rule.status]} The summary is ours, not the rulebook’s text." if rule else ""
        )
        self._scroller.verticalScrollBar().setValue(0)


def _entry(rule: RuleHelp) -> Entry:
    return Entry(f"{rule.number}   {rule.title}", f"{rule.summary} {rule.ruling}")
