"""A list of tables, the one that is being edited, and its preview."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtWidgets import QLineEdit, QListWidget, QMenu, QSplitter, QWidget

from sinaiwar.content.errors import FileError
from sinaiwar.content.provenance import MEANING
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, box, label, squeezable
from sinaiwar.ui.file_dialogs import ask_for_file
from sinaiwar.ui.workshop.bench import Bench
from sinaiwar.ui.workshop.tables.commands import Command, Commands, Offer
from sinaiwar.ui.workshop.tables.grid import MARKS, Grid
from sinaiwar.ui.workshop.tables.model import SheetModel
from sinaiwar.workshop.desk import Desk
from sinaiwar.workshop.tables.cell_text import wanted
from sinaiwar.workshop.tables.faults import Review, review
from sinaiwar.workshop.tables.ledger import Ledger, Spot

_CSV = "Tables (*.csv *.tsv *.txt);;All files (*)"
_KEY = "    ".join(f"{mark} {state}" for state, (mark, _) in MARKS.items())


class TableBench(Bench):
    widths = (190, 730, 410)
    """Of the list, the table and the preview, in a small window."""

    def __init__(self, desk: Desk, parts: list[str], preview: QWidget) -> None:
        super().__init__(desk)
        self._ledgers = {part: self._read(part, None) for part in parts}
        self._tables = [(p, id) for p, (ledger, _) in self._ledgers.items() for id in ledger.sheets]
        self._tables.sort(key=self._rank)
        self.model = SheetModel(self._type)
        self.grid, self.menu = Grid(self.model), QMenu(self)
        self.commands = Commands(self.grid)
        self.list, self.finder = QListWidget(), QLineEdit()
        self.detail = label("", theme.font("window", 13), theme.SOFT, wrap=True)
        self.trouble = label("", theme.font("window", 13), theme.TONE_TEXT["bad"], wrap=True)
        self._lay_out(preview)
        self.list.currentRowChanged.connect(self._choose)
        self.list.itemClicked.connect(lambda _: self.grid.setFocus())  # ready for typing or a paste
        self.finder.textChanged.connect(self._show)
        self.grid.moved.connect(self._describe)
        self.grid.cleared.connect(lambda: self.run(self.commands.clear))
        self.grid.pasted.connect(lambda block: self.run(partial(self.commands.paste, block)))
        self.grid.customContextMenuRequested.connect(self._offer_all)
        desk.listeners.append(self._changed)
        self.list.setCurrentRow(0)

    def _rank(self, table: tuple[str, str]) -> str:
        ledger = self._ledgers[table[0]][0]
        return ledger.sheets[table[1]].title.casefold() if ledger.is_chart else ""

    def _read(self, part: str, old: Ledger | None) -> tuple[Ledger, Review]:
        ledger = Ledger(self.desk, part, old.shipped if old else None)
        return ledger, review(ledger)

    def _lay_out(self, preview: QWidget) -> None:
        self.list.setAccessibleName("Tables")
        self.list.setFont(theme.font("window", 13))
        self.list.setFrameShape(QListWidget.Shape.NoFrame)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setWordWrap(True)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setSpacing(2)
        self.list.addItems([""] * len(self._tables))
        self.finder.setPlaceholderText("Find a row")
        self.finder.setAccessibleName("Find a row")
        self.finder.setClearButtonEnabled(True)
        key = squeezable(label(_KEY, theme.font("window", 12), theme.DIM))
        tools = box(
            None,
            self.finder,
            self._menu_button("Confirm…", self.commands.confirming),
            self._menu_button("Reset…", self.commands.resetting),
            self._menu_button("Rows and columns…", self.commands.shaping),
            Button("Import CSV…", self._ask_to_import),
            Button("Export CSV…", self._ask_to_export),
            key,
            across=True,
            spacing=8,
        )
        tools.setStretchFactor(key, 1)
        middle, self._splitter = QWidget(), QSplitter()
        box(middle, self.grid, self.trouble, self.detail, spacing=6).setStretchFactor(self.grid, 1)
        for place, pane in enumerate((self.list, middle, preview)):
            self._splitter.addWidget(pane)
            self._splitter.setStretchFactor(place, (0, 2, 1)[place])
        self._splitter.setChildrenCollapsible(False)
        self._splitter.setHandleWidth(8)
        self._splitter.setSizes([theme.px(self.widths[0]), *self.widths[1:]])
        column = box(self, tools, self._splitter, margins=(10, 8, 10, 6), spacing=8)
        column.setStretchFactor(self._splitter, 1)
        self.restyle()

    def restyle(self) -> None:
        self.finder.setFixedSize(theme.px(190), theme.px(32))
        self.detail.setFixedHeight(theme.px(52))
        self.detail.setAlignment(Qt.AlignmentFlag.AlignTop)

    def _menu_button(self, text: str, offer: Callable[[], Offer]) -> Button:
        def drop() -> None:
            self._offer(button.mapToGlobal(button.rect().bottomLeft()), offer)

        button = Button(text, drop)
        return button

    def _offer(self, where: QPoint, *offers: Callable[[], Offer]) -> None:
        self.grid.finish_editing()
        self.menu.clear()
        for offer in offers:
            self.menu.addSeparator()
            for text, command in offer().items():
                self.menu.addAction(text, partial(self.run, command)).setEnabled(bool(command))
        self.menu.popup(where)

    def _offer_all(self, point: QPoint) -> None:
        def clipboard() -> Offer:
            return {
                "Cop&y": partial(_quietly, self.grid.copy),
                "&Paste": partial(_quietly, self.grid.paste),
            }

        commands, where = self.commands, self.grid.viewport().mapToGlobal(point)
        self._offer(where, clipboard, commands.confirming, commands.resetting, commands.shaping)

    def run(self, command: Command | None) -> None:
        try:
            if command and (text := command()):
                self.said.emit(text)
        except FileError as error:
            self.complained.emit(str(error))

    def _type(self, spot: Spot, text: str) -> None:
        before = self.model.ledger
        try:
            self.said.emit(self.commands.type(spot, text))
        except FileError as error:
            self.complained.emit(str(error))
            if self.model.ledger is before:  # the disk refused it
                QTimer.singleShot(0, self, partial(self.grid.offer_again, spot, text))

    def _ask_to_import(self) -> None:
        self._ask("Import into", self.commands.import_file, "")

    def _ask_to_export(self) -> None:
        name = self.model.sheet.id or self.model.ledger.part.rpartition("/")[2]
        self._ask("Export", self.commands.export_file, f"{self.desk.game}-{name}.csv")

    def _ask(self, verb: str, command: Callable[[Path], str], name: str) -> None:
        self.grid.finish_editing()
        title = f"{verb} {self.model.sheet.title}"
        ask_for_file(self, title, _CSV, lambda path: self.run(partial(command, path)), save_as=name)

    def undo(self) -> None:
        self.grid.finish_editing()
        super().undo()

    def redo(self) -> None:
        self.grid.finish_editing()
        super().redo()

    def turn_to(self, place: str) -> None:
        """`charts/combat`, or `counters/units#LINE`."""
        table, _, line = place.partition("#")
        names = [f"{part}/{id}".rstrip("/") for part, id in self._tables]
        if table in names:
            self.list.setCurrentRow(names.index(table))
            self.finder.clear()
            ledger, sheet = self.model.ledger, self.model.sheet
            ids = [line] if line else [each.id for each in sheet.lines]
            spots = [spot for id in ids for spot in ledger.values(sheet.id, id)]
            ours = (spot for spot in spots if ledger.provenance(spot) == "reconstructed")
            self.grid.go_to(*next(ours, ("", line, ""))[1:])
            self.grid.setFocus()

    def _changed(self, part: str) -> None:
        if part in self._ledgers:
            self._ledgers[part] = self._read(part, self._ledgers[part][0])
            if self.isVisible() and part != self.model.ledger.part:  # by an undo
                self.list.setCurrentRow([each for each, _ in self._tables].index(part))
            self._show()

    def _choose(self) -> None:
        self.grid.finish_editing()
        self.finder.clear()
        self._show()
        if self.model.ledger.is_chart:
            self.grid.setCurrentIndex(self.model.index(1, 1))

    def _show(self) -> None:
        part, id = self._tables[self.list.currentRow()]
        (ledger, found), spot = self._ledgers[part], self.grid.spot
        same = spot and (self.model.ledger.part, spot[0]) == (part, id)
        here = self.grid.currentIndex()
        if self.model.show(ledger, found, id, self.finder.text()):
            for header in (self.grid.horizontalHeader(), self.grid.verticalHeader()):
                header.setVisible(not ledger.is_chart)
            self.grid.restyle()
            if spot and same and (spot[:2] not in ledger.lines or not ledger.cell(spot)):
                self.grid.go_near(here.row(), here.column())  # it was renamed or removed
            else:
                self.grid.go_to(*(spot[1:] if spot and same else ("", "")))
        elif ledger.is_chart:  # small enough to be measured after every change
            self.grid.restyle()
        self._name_tables()
        self._describe()

    def _name_tables(self) -> None:
        for row, (part, id) in enumerate(self._tables):
            ledger, found = self._ledgers[part]
            faulty = found.trouble or any(spot[0] == id for spot in found.faults)
            own = ledger.is_owned and (ledger.is_chart or any(s[0] == id for s in ledger.touched))
            mark = MARKS["faulty"][0] if faulty else MARKS["changed"][0] if own else ""
            self.list.item(row).setText(f"{ledger.sheets[id].title} {mark}".strip())

    def _describe(self) -> None:
        ledger, spot = self.model.ledger, self.grid.spot
        lines = [_account(ledger, spot)] if spot and ledger.cell(spot) else []
        self.detail.setText("\n".join([*lines, self.model.sheet.hint]))
        warning = _warning(ledger, self.model.review, spot)
        self.trouble.setText(warning)
        self.trouble.setVisible(bool(warning))
        self.preview()

    def preview(self) -> None:
        """Show the table, or its current line, as the players will see it."""
        raise NotImplementedError


def _quietly(act: Callable[[], None]) -> str:
    act()
    return ""


def _warning(ledger: Ledger, found: Review, spot: Spot | None) -> str:
    """Of the current cell if it is faulty, and otherwise of the first that is."""
    text, more = found.trouble, len(found.faults)
    if spot in found.faults or (more and not text):
        spot = spot if spot and spot in found.faults else next(iter(found.faults))
        text, more = f"{ledger.name(spot)}: {found.faults[spot]}", more - 1
    text += f" (and {more} more)" * bool(more)
    return text and f"{MARKS['faulty'][0]} {text}. No new game can start until this is mended."


def _account(ledger: Ledger, spot: Spot) -> str:
    standing, source, cell = ledger.standing(spot), ledger.provenance(spot), ledger.cell(spot)
    ours = f"we had {shipped}" if (shipped := ledger.shipped.text(spot)) else "we had nothing here"
    whose = {"changed": f"yours; {ours}", "confirmed": "confirmed as in your box"}.get(standing)
    whose = whose or (f"{source}, {MEANING[source]}" if source else "as shipped")
    takes = f" It takes {kind}." if cell and (kind := wanted(cell.type)) else ""
    return f"{ledger.name(spot)}: {whose}.{takes}"
