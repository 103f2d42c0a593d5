"""The table screen: joins the widgets to the controller, and redraws after every gesture."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QSplitter, QWidget

from sinaiwar.controller import cues
from sinaiwar.controller.controller import Controller, Grouping
from sinaiwar.controller.table import Table
from sinaiwar.engine.log import LogEntry
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Choice, box, set_ground
from sinaiwar.ui.panels import SequenceBar
from sinaiwar.ui.panels.surface import Surface
from sinaiwar.ui.table import showing
from sinaiwar.ui.table.bars import PromptBar, StatusBar
from sinaiwar.ui.table.cards import Notice
from sinaiwar.ui.table.follow import Follower
from sinaiwar.ui.table.handover import Handover
from sinaiwar.ui.table.keeper import Gesture, Keeper
from sinaiwar.ui.table.layout import Layout, Page
from sinaiwar.ui.table.offers import Offers
from sinaiwar.ui.table.pointing import Pointing
from sinaiwar.ui.table.side import SidePanels
from sinaiwar.ui.table.stage import Stage
from sinaiwar.ui.table.toolbar import PAGE_KEYS, Toolbar

if TYPE_CHECKING:
    from sinaiwar.ui.aids.kit import Kit

__all__ = ["PAGE_KEYS", "VERDICT_BOARD", "TableScreen"]

VERDICT_BOARD = "victory"
_NO_KEYS = Qt.KeyboardModifier.NoModifier
_AIDS_FOLLOW = 300
"""Milliseconds. The aids must not hold up the first frame."""


class TableScreen(QWidget):
    fault = Signal(str)
    finished = Signal()
    parted = Signal()
    """Another copy of the program is playing the same game."""
    unsaved = Signal(str)
    """The autosave has begun to fail, for this reason."""
    game_wanted = Signal(object)
    """Another game is to take the place of this one."""

    def __init__(self, table: Table, menu: QMenu, when_idle: Sequence[Choice]) -> None:
        """`when_idle` are the buttons shown when there is nothing to decide."""
        super().__init__()
        self.table, self.controller = table, Controller(table)
        self.offers, self._when_idle = Offers(), when_idle
        self._menu, self._laid_over = menu, list[QWidget]()
        self.pointing, self._handover = Pointing(self), Handover(self)
        self.overlays_on, self.lift_curtain = self.pointing.overlays_on, self._handover.lift
        self.keeper, self._failing = Keeper(self), False
        self._build(menu)
        self.follower: Follower = Follower(self.stage, self.controller)
        self._connect()
        self.pointing.held = True
        self.stage.reopen_pages()
        self.refresh()
        QTimer.singleShot(_AIDS_FOLLOW, self, lambda: self.aids)

    @cached_property
    def aids(self) -> "Kit":
        from sinaiwar.ui.aids.kit import Kit

        return Kit(self, self._menu)

    @property
    def aids_so_far(self) -> "Kit | tuple[()]":
        return self.aids if "aids" in vars(self) else ()

    @property
    def in_view(self) -> bool:
        """Whether the players are looking at the table, and not at the curtain or a notice."""
        return getattr(self.window(), "playing", None) is self

    @property
    def in_play(self) -> bool:
        """Whether it is in view with nothing laid over it."""
        return self.in_view and all(page.isHidden() for page in self._laid_over)

    def lay_over(self, page: QWidget) -> None:
        """Show a widget over the whole screen, beneath the curtain, until it hides itself."""
        if page not in self._laid_over:
            self._laid_over.append(page)
            page.destroyed.connect(lambda: self._laid_over.remove(page))
            page.setParent(self)
        page.setGeometry(self.rect())
        page.show()
        page.stackUnder(self.curtain)

    def keep_beneath_covers(self, card: QWidget) -> None:
        """For a child of the screen itself, which would otherwise lie above the curtain."""
        covers = (self.curtain, *self._laid_over)
        card.stackUnder(min(covers, key=self.children().index))

    def put_away(self) -> None:
        self.arrangement.flush()
        if "aids" in vars(self):
            for aid in self.aids:
                aid.covered()
            self.aids.leave_menu()

    def _build(self, menu: QMenu) -> None:
        game = self.table.rules.game
        set_ground(self, theme.BAR)
        self.arrangement = Layout(self)
        self.stage = Stage(
            self.table.rules, self.arrangement, partial(self.do, self._close_briefing)
        )
        self.map, self.side = self.stage.map, SidePanels(self.stage.map, self.arrangement)
        self.sequence, self.prompt, self.status = SequenceBar(), PromptBar(), StatusBar()
        bar = self.toolbar = Toolbar(self, menu)
        self.headline, self.menu_button, self.undo_button = bar.headline, bar.menu, bar.undo
        self.peek_button, self.overlay_button, self.page_buttons = bar.peek, bar.overlays, bar.pages
        self.show_overlay_menu: Callable[[], None] = bar.show_overlay_menu
        middle, dock, columns = QWidget(), self.stage.dock, QSplitter()
        box(middle, self.sequence, self.prompt, dock).setStretchFactor(dock, 1)
        columns.addWidget(middle)
        columns.addWidget(self.side)
        columns.setHandleWidth(2)
        columns.setCollapsible(0, False)
        self.arrangement.keep_split("columns", columns, [7800, 2200])
        box(self, bar.row, columns, self.status).setStretchFactor(columns, 1)
        self.curtain = Notice(self, opaque=True)
        for log in (self.side.log, self.stage.briefing.log):
            log.set_side_colours(game.side_colours, game.side_names)

    def _connect(self) -> None:
        controller, side, stage, gesture = self.controller, self.side, self.stage, self._gesture
        pointing = self.pointing
        self.headline.score_left_out.connect(self.status.score.setVisible)
        self.map.hovered.connect(pointing.at_hex)
        self.map.clicked.connect(gesture(self._click))
        self.map.double_clicked.connect(gesture(self._click))
        self.map.context_clicked.connect(gesture(self._right_click))
        self.map.drag_started.connect(gesture(controller.start_drag))
        self.map.dropped.connect(gesture(controller.drop))
        self.map.camera_changed.connect(
            lambda: self.status.zoom.setText(f"zoom {self.map.zoom_percent} %")
        )
        side.stack.counter_clicked.connect(gesture(self._click_counter))
        stage.tray.counter_clicked.connect(gesture(partial(self._click_counter, grouping="stack")))
        side.roster.line_clicked.connect(gesture(self._click_roster))
        side.roster.line_hovered.connect(pointing.at_roster)
        stage.tray.counter_hovered.connect(pointing.at_counter)
        for card in (stage.aim_card, stage.piece_card, stage.list_card):
            card.row.hovered.connect(pointing.at_option)
        self.prompt.buttons.hovered.connect(pointing.at_option)
        for log in (side.log, stage.briefing.log):
            log.entry_clicked.connect(self._find_entry)
        panels = (panel.rule_clicked for panel in self.findChildren(Surface))
        for cited in (self.prompt.rule_clicked, *panels):
            cited.connect(stage.show_rule)
        self.prompt.remember.toggled.connect(lambda on: setattr(controller, "remember", on))
        stage.carried_from_tray.connect(self._carry_from_tray)
        stage.dropped_from_tray.connect(gesture(controller.drop))
        stage.front_button.action = partial(self.do, self.follower.show_other_map)
        stage.turned.connect(self._show_pages)
        stage.displays_built.connect(self._connect_displays)

    def _connect_displays(self) -> None:
        """In a window of their own, they can be clicked while the table is out of sight."""
        controller, board = self.controller, self.stage.displays.view

        def gesture(handler: Callable[..., object]) -> Callable[..., None]:
            run = self._gesture(handler)
            return lambda *arguments: run(*arguments) if self.in_play else None

        board.counter_clicked.connect(gesture(controller.click_piece))
        board.counter_picked.connect(gesture(controller.select))
        board.counter_dropped.connect(gesture(self._put_in_box))
        board.box_clicked.connect(
            gesture(lambda id, cell: self._put_in_box(controller.selected, id, cell))
        )
        board.counter_hovered.connect(self.pointing.at_counter)

    def _gesture(self, handler: Callable[..., object]) -> Callable[..., None]:
        return lambda *arguments: self.do(partial(handler, *arguments))

    def do(self, gesture: Gesture) -> None:
        if self.keeper.held is not None:
            self.keeper.held.append(gesture)
            return
        later = self.keeper.before_gesture()
        self._carry_out(gesture)
        for each in later:
            self.do(each)

    def _carry_out(self, gesture: Gesture) -> None:
        was_over, selected = self.table.decision is None, self.controller.selected
        self.pointing.let_go()
        if gesture != self.lift_curtain:
            _ = self.aids  # they must have seen the position before it changes
        decision, viewer, in_view = self.table.decision, self.table.viewer, self.in_view
        try:
            gesture()
        except Exception:
            self.table.keep_soon()  # it may have acted, and not got as far as the journal
            raise
        self.stage.play_goes_on()
        # Not when the viewer changes: his secrets must leave the screen all at once.
        if self.table.viewer != viewer or self.table.curtain:
            self.side.drop_waiting()
        elif in_view and self.table.decision is not decision:
            self.side.let_decision_go_first()
        self.refresh()
        if self.controller.selected != selected or self.controller.stepped:
            self.controller.stepped = False
            if not self.pointing.held:
                self.follower.follow_selection()
        self.tell_of_keeping()
        if fault := self.controller.fault:
            self.controller.fault = ""
            self.fault.emit(fault)
        if self.table.decision is None and not was_over:
            self.finished.emit()

    def tell_of_keeping(self) -> None:
        was_failing, self._failing = self._failing, bool(self.table.trouble)
        if self._failing and not was_failing:
            self.unsaved.emit(self.table.trouble)
        if self.table.parted:
            self.table.parted = False
            self.parted.emit()

    def refresh(self) -> None:
        # Buttons that go and a map that moves would each ask for the cues, which come last.
        self.pointing.held = True
        if self._handover.falls():
            return  # nothing beneath changes, or can be seen, until the seat is taken
        try:
            showing.show_position(self, self._when_idle)
        finally:
            self.pointing.held = False
        self.pointing.show()
        for aid in self.aids_so_far:
            aid.refreshed()
        self._handover.uncover()

    def _show_pages(self) -> None:
        if not self.pointing.held:
            showing.show_pages(self)

    def _click(
        self, hex: Hex, counter: str | None = None, keys: Qt.KeyboardModifier = _NO_KEYS
    ) -> None:
        if any(aid.click(hex, counter, keys) for aid in self.aids):
            return
        shift, control = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier
        self.controller.click(hex, counter, waypoint=shift in keys, insist=control in keys)

    def _click_counter(self, id: str, grouping: Grouping = "alone") -> None:
        if Qt.KeyboardModifier.ShiftModifier in QApplication.keyboardModifiers():
            self.controller.toggle_companion(id)
        else:
            self.controller.click_piece(id, grouping)

    def _right_click(self, hex: Hex) -> None:
        if len(self.table.own.at(hex)) > 1:
            self.controller.toggle_fan(hex)
        else:
            self.controller.cancel()

    def _click_roster(self, id: str) -> None:
        line = next(line for line in self.table.own.scene.roster if line.counter.id == id)
        if line.hex:
            self.show_hex(line.hex)
        if id in self.controller.menu.pieces:
            self.controller.click_piece(id, "formation")

    def _put_in_box(self, piece: str | None, id: str, cell: int) -> None:
        boxes = {box.id: box.cells for box in self.stage.displays.board.boxes}
        if (cells := boxes.get(id)) is None:  # the display has changed beneath the pointer
            return
        there = (
            [c.id for c in cells[cell].counters if c.id != piece] if 0 <= cell < len(cells) else []
        )
        self.controller.put_in_box(piece, id, next(iter(there), None))

    def _close_briefing(self) -> None:
        self.table.briefing = ()

    def _carry_from_tray(self, hex: Hex | None) -> None:
        self.controller.lift_from_tray()
        self.pointing.at_hex(hex)

    def _find_entry(self, entry: LogEntry) -> None:
        if entry.hexes:
            self.show_hex(entry.hexes[-1])
            self.pointing.show()

    def turn_to(self, page: Page) -> None:
        """The rules open at one that has just refused a click. A page beside the map closes."""
        stage, refusal = self.stage, self.controller.refusal
        if page == "rules" and refusal and refusal.rule and not stage.shows_rule(refusal.rule):
            stage.show_rule(refusal.rule)
        elif stage.shows(page) and self.arrangement.home(page) == "beside":
            stage.close_page(page)
        else:
            stage.turn_to(page)
            if page == "charts":
                self._open_charts()
            elif page == "rules" and (decision := self.table.decision) and decision.rule:
                stage.rules.begin_at(decision.rule)

    def _open_charts(self) -> None:
        """At the one that is about to be rolled on, or else the one that just was."""
        odds = cues.forecast(self.controller) or cues.amended_forecast(self.controller)
        rolled = any(entry.cells for entry in self.table.results)
        if (decision := self.table.decision) and (self.controller.aim or not rolled):
            self.stage.charts.turn_to(odds.rule if odds else "", decision.rule)

    def back_out(self) -> None:
        decision, stage = self.table.decision, self.stage
        on_board = decision and decision.board and self.arrangement.home("displays") == "full"
        usual: Page = "displays" if on_board else "map"
        if stage.leave_rule():
            pass
        elif stage.page not in ("map", usual):
            stage.turn_to(usual)
        elif self.table.briefing:
            self._close_briefing()
        else:
            self.controller.cancel()

    def show_hex(self, hex: Hex) -> None:
        self.pointing.beacon = hex
        self.follower.show_hex(hex)

    def show_verdict_board(self) -> None:
        self.stage.displays.current = VERDICT_BOARD
        self.stage.turn_to("displays")

    def colour_of(self, side: str | None) -> QColor:
        return QColor(self.table.rules.game.side_colours.get(side or "", theme.SELECTED.name()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        for page in (self.curtain, *self._laid_over):
            page.setGeometry(self.rect())
        self.toolbar.fit(self.width())
