"""The table screen: joins the widgets to the controller, and redraws after every gesture."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QSplitter, QWidget

from sinaiwar.controller import cues, prompting
from sinaiwar.controller.controller import Controller, Grouping
from sinaiwar.controller.table import Table
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.scene import Counter, Overlay
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, Choice, box, set_ground
from sinaiwar.ui.panels import SequenceBar
from sinaiwar.ui.panels.surface import Surface
from sinaiwar.ui.table.bars import Headline, PromptBar, StatusBar
from sinaiwar.ui.table.cards import Notice
from sinaiwar.ui.table.follow import Follower
from sinaiwar.ui.table.offers import Offers, offers
from sinaiwar.ui.table.side import SidePanels
from sinaiwar.ui.table.stage import Page, Stage

if TYPE_CHECKING:
    from sinaiwar.ui.aids.kit import Kit

PAGE_KEYS: dict[Page, str] = {"map": "M", "displays": "D", "charts": "C", "rules": "R"}
VERDICT_BOARD = "victory"
_ROOMY = 1600
_AIDS_FOLLOW = 300
"""Milliseconds. The aids must not hold up the first frame."""


class TableScreen(QWidget):
    fault = Signal(str)
    finished = Signal()
    game_wanted = Signal(object)
    """Another game is to take the place of this one."""

    def __init__(self, table: Table, menu: QMenu, when_idle: Sequence[Choice]) -> None:
        """`when_idle` are the buttons shown when there is nothing to decide."""
        super().__init__()
        self.table, self.controller = table, Controller(table)
        self.offers, self._when_idle = Offers(), when_idle
        self._hovered_option: Option | None = None
        self._hovered_counter: Counter | None = None
        self._beacon: Hex | None = None
        self._last_roll: LogEntry | None = None
        self._refreshing = False
        self._overlays: dict[str | None, tuple[Overlay, ...]] = {}
        """Those switched on, for each piece that they have been about since the last gesture."""
        offered = cues.overlays(self.controller, only=())
        self._all_overlays = list(dict.fromkeys(overlay.title for overlay in offered))
        self.overlays_on = {overlay.title for overlay in offered if overlay.on_at_first}
        self._build(menu)
        self.follower = Follower(self.stage, self.controller)
        self._connect()
        self._menu, self._laid_over = menu, list[QWidget]()
        self.refresh()
        QTimer.singleShot(_AIDS_FOLLOW, self, lambda: self.aids)

    @cached_property
    def aids(self) -> "Kit":
        from sinaiwar.ui.aids.kit import Kit

        return Kit(self, self._menu)

    @property
    def _aids_so_far(self) -> "Kit | tuple[()]":
        return self.aids if "aids" in vars(self) else ()

    @property
    def in_view(self) -> bool:
        """Whether the players are looking at the table, and not at the curtain or a notice."""
        return getattr(self.window(), "playing", None) is self

    def lay_over(self, page: QWidget) -> None:
        """Show a widget over the whole screen, beneath the curtain, until it hides itself."""
        if page not in self._laid_over:
            self._laid_over.append(page)
            page.setParent(self)
        page.setGeometry(self.rect())
        page.show()
        page.stackUnder(self.curtain)

    def put_away(self) -> None:
        if "aids" in vars(self):
            for aid in self.aids:
                aid.covered()
            self.aids.leave_menu()

    def _build(self, menu: QMenu) -> None:
        rules = self.table.rules
        set_ground(self, theme.BAR)
        self.stage = Stage(rules.game, partial(self.do, self._close_briefing))
        self.map, self.side = self.stage.map, SidePanels(self.stage.map)
        self.headline = Headline(rules.game.title, f"{rules.listing.number} {rules.listing.title}")
        self.sequence, self.prompt, self.status = SequenceBar(), PromptBar(), StatusBar()
        self.menu_button = Button("Menu", lambda: _drop_down(menu, self.menu_button))
        self.undo_button = Button("Undo", partial(self.do, self.controller.undo))
        self.peek_button = Button("Peek", partial(self.do, self.controller.toggle_peek), key="P")
        self.overlay_button = Button("Overlays", self.show_overlay_menu, key="O")
        self.page_buttons = {
            page: Button(page.title(), partial(self.turn_to, page), key=key)
            for page, key in PAGE_KEYS.items()
        }
        for button in (self.peek_button, *self.page_buttons.values()):
            button.setCheckable(True)
        tools = (
            self.undo_button,
            self.peek_button,
            self.overlay_button,
            *self.page_buttons.values(),
        )
        top = box(
            None,
            self.menu_button,
            self.headline,
            *tools,
            across=True,
            margins=(8, 0, 8, 0),
            spacing=6,
        )
        top.insertSpacing(1, 10)
        top.setStretchFactor(self.headline, 1)
        self.headline.setFixedHeight(48)
        middle = QWidget()
        box(middle, self.sequence, self.prompt, self.stage).setStretchFactor(self.stage, 1)
        self._columns = QSplitter()
        self._columns.addWidget(middle)
        self._columns.addWidget(self.side)
        self._columns.setHandleWidth(2)
        self._columns.setCollapsible(0, False)
        self._columns.setSizes([7800, 2200])
        box(self, top, self._columns, self.status).setStretchFactor(self._columns, 1)
        self.curtain = Notice(self, opaque=True)
        for log in (self.side.log, self.stage.briefing.log):
            log.set_side_colours(rules.game.side_colours)

    def _connect(self) -> None:
        controller, side, stage, gesture = self.controller, self.side, self.stage, self._gesture
        self.headline.score_left_out.connect(self.status.score.setVisible)
        self.map.hovered.connect(self._point_at)
        self.map.clicked.connect(gesture(self._click))
        self.map.double_clicked.connect(gesture(controller.click))
        self.map.context_clicked.connect(gesture(self._right_click))
        self.map.drag_started.connect(gesture(controller.start_drag))
        self.map.dropped.connect(gesture(controller.drop))
        self.map.camera_changed.connect(
            lambda: self.status.zoom.setText(f"zoom {self.map.zoom_percent} %")
        )
        side.stack.counter_clicked.connect(gesture(self._click_counter))
        stage.tray.counter_clicked.connect(gesture(partial(self._click_counter, grouping="stack")))
        side.roster.line_clicked.connect(gesture(self._click_roster))
        side.roster.line_hovered.connect(self._hover_roster)
        stage.tray.counter_hovered.connect(self._hover_counter)
        for row in (
            self.prompt.buttons,
            stage.aim_card.row,
            stage.piece_card.row,
            stage.list_card.row,
        ):
            row.hovered.connect(self._hover_option)
        for log in (side.log, stage.briefing.log):
            log.entry_clicked.connect(self._find_entry)
        panels = (panel.rule_clicked for panel in self.findChildren(Surface))
        for cited in (self.prompt.rule_clicked, *panels):
            cited.connect(stage.show_rule)
        self.prompt.remember.toggled.connect(lambda on: setattr(controller, "remember", on))
        stage.carried_from_tray.connect(self._carry_from_tray)
        stage.dropped_from_tray.connect(gesture(controller.drop))
        stage.front_button.action = partial(self.do, self.follower.show_other_map)
        stage.turned.connect(self._show_page)
        stage.displays_built.connect(self._connect_displays)

    def _connect_displays(self) -> None:
        controller, board, gesture = self.controller, self.stage.displays.view, self._gesture
        board.counter_clicked.connect(gesture(controller.click_piece))
        board.counter_picked.connect(gesture(controller.select))
        board.counter_dropped.connect(gesture(self._put_in_box))
        board.box_clicked.connect(
            gesture(lambda id, cell: self._put_in_box(controller.selected, id, cell))
        )
        board.counter_hovered.connect(self._hover_counter)

    def _gesture(self, handler: Callable[..., object]) -> Callable[..., None]:
        return lambda *arguments: self.do(partial(handler, *arguments))

    def do(self, gesture: Callable[[], object]) -> None:
        was_over, selected = self.table.decision is None, self.controller.selected
        self._beacon = self._hovered_option = self._hovered_counter = None
        _ = self.aids  # they must have seen the position before it changes
        gesture()
        self.refresh()
        if self.controller.selected != selected or self.controller.stepped:
            self.controller.stepped = False
            self.follower.follow_selection()
        if fault := self.controller.fault:
            self.controller.fault = ""
            self.fault.emit(fault)
        if self.table.decision is None and not was_over:
            self.finished.emit()

    def _click(self, hex: Hex, counter: str | None, keys: Qt.KeyboardModifier) -> None:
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
        cells = next(box for box in self.stage.displays.board.boxes if box.id == id).cells
        there = (
            [c.id for c in cells[cell].counters if c.id != piece] if 0 <= cell < len(cells) else []
        )
        self.controller.put_in_box(piece, id, next(iter(there), None))

    def _close_briefing(self) -> None:
        self.table.briefing = ()

    def turn_to(self, page: Page) -> None:
        """The rules open at the one that has just refused a click."""
        refusal = self.controller.refusal
        if page == "rules" and refusal and refusal.rule:
            self.stage.show_rule(refusal.rule)
            return
        if page == "charts" and (decision := self.table.decision):
            odds = cues.forecast(self.controller) or cues.amended_forecast(self.controller)
            self.stage.charts.turn_to(odds.rule if odds else "", decision.rule)
        self.stage.turn_to(page)

    def back_out(self) -> None:
        decision = self.table.decision
        if self.stage.cited_on:
            self.stage.turn_to(self.stage.cited_on)
        elif self.stage.page != "map" and not (
            decision and decision.board and self.stage.page == "displays"
        ):
            self.stage.turn_to("displays" if decision and decision.board else "map")
        elif self.table.briefing:
            self._close_briefing()
        else:
            self.controller.cancel()

    def show_overlay_menu(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for title in self._all_overlays:
            action = menu.addAction(
                title,
                partial(self.do, partial(self.overlays_on.symmetric_difference_update, [title])),
            )
            action.setCheckable(True)
            action.setChecked(title in self.overlays_on)
        _drop_down(menu, self.overlay_button)

    def show_hex(self, hex: Hex) -> None:
        self._beacon = hex
        self.follower.show_hex(hex)

    def _carry_from_tray(self, hex: Hex | None) -> None:
        self.controller.lift_from_tray()
        self._point_at(hex)

    def _find_entry(self, entry: LogEntry) -> None:
        if entry.hexes:
            self.show_hex(entry.hexes[-1])
            self._show_cues()

    def _point_at(self, hex: Hex | None) -> None:
        self.controller.pointer = hex
        if hex != self.controller.refused_at:
            self.controller.refused_at = None
        self._show_cues()

    def _hover_option(self, option: Option | None) -> None:
        self._hovered_option = option
        self._show_cues()

    def _hover_counter(self, counter: Counter | None) -> None:
        self._hovered_counter = counter
        self._show_cues()

    def _hover_roster(self, id: str | None) -> None:
        self._hovered_counter = self.table.own.counters.get(id or "")
        self._hover_option(self.controller.menu.sole_pick(id) if id else None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for page in (self.curtain, *self._laid_over):
            page.setGeometry(self.rect())
        for button in (self.peek_button, self.overlay_button, *self.page_buttons.values()):
            button.show_key(self.width() >= _ROOMY)

    def _colour(self, side: str | None) -> QColor:
        return QColor(self.table.rules.game.side_colours.get(side or "", theme.SELECTED.name()))

    def refresh(self) -> None:
        table = self.table
        if side := table.curtain:
            for aid in self._aids_so_far:
                aid.covered()
            # Nothing beneath changes, and nothing beneath can be seen, until the seat is taken.
            lift = Choice(
                f"I am the {prompting.title_of(table, side)}",
                partial(self.do, self.controller.lift_curtain),
                "Space",
                gold=True,
            )
            self.curtain.tell(*prompting.curtain(table, side), [lift], self._colour(side))
            return
        self._refreshing = True
        try:
            self._show_position()
        finally:
            self._refreshing = False
        self._show_cues()
        for aid in self._aids_so_far:
            aid.refreshed()
        self.curtain.hide()

    def _show_position(self) -> None:
        """Buttons that go and a map that moves would each ask for the cues, which come last."""
        table, decision = self.table, self.table.decision
        scene = table.outward.scene
        self._overlays.clear()
        if scene is not self.map.scene:
            self.map.set_scene(scene)
        self.follower.follow_decision()
        headline = scene.headline if table.game else f"Set-up · {table.rules.listing.dates}"
        colour = self._colour(decision.side if decision else None)
        self.headline.show_scene(scene, headline, colour, with_score=len(table.rules.maps) == 1)
        self.sequence.set_stages(scene.stages if table.game else ())
        self.status.score.setText(scene.score)
        self._show_roster()
        log = table.log
        self.side.log.set_entries(log)
        self.side.log.set_title("Log", "click a line to see it on the map")
        self._last_roll = next((e for e in (*table.results[:1], *reversed(log)) if e.dice), None)
        self.undo_button.setVisible(table.game is not None)
        self.undo_button.configure("Undo", look="dark" if table.can_undo else "barred")
        self.peek_button.setVisible(table.hotseat)
        self.peek_button.setEnabled(not (decision and decision.secret))
        self.peek_button.setChecked(table.peeking)
        self.status.saved.setText(
            f"Not saved: {table.trouble}"
            if table.trouble
            else "Saved after every action"
            if table.game
            else ""
        )
        self._show_prompt()
        self._show_cards()
        self._show_page()

    def _show_roster(self) -> None:
        """The map on show comes first, and on it the Formations that are acting or may act."""
        lit, shown = frozenset(self.controller.menu.pieces) - self.table.unlit, self.map.hex_map
        lines = sorted(
            self.table.own.scene.roster,
            key=lambda line: (
                shown is None or line.map != shown.id,
                line.tone != "mixed",
                line.counter.id not in lit,
            ),
        )
        self.side.roster.set_lines(lines, lit)

    def show_verdict_board(self) -> None:
        self.stage.displays.current = VERDICT_BOARD
        self.stage.turn_to("displays")

    def _show_prompt(self) -> None:
        prompt, bar = prompting.prompt(self.controller), self.prompt
        self.offers = offers(self.controller, self.do, self.stage.show_rule)
        bar.show_prompt(prompt, self._colour(prompt.side))
        bar.remember.setChecked(self.controller.remember)
        bar.show_choices(self.offers.bar if self.table.decision else self._when_idle)

    def _show_cards(self) -> None:
        stage, controller, table = self.stage, self.controller, self.table
        waiting = cues.off_map(controller)
        stage.tray.setVisible(bool(waiting))
        if waiting:
            stage.tray.set_counters("Off the map", waiting, controller.selected)
        chosen = table.own.counters.get(controller.selected or "")
        target = controller.aim[0].hex if controller.aim else None
        stage.selected = table.own.hexes.get(controller.selected or "")
        stage.aimed = (stage.selected, target) if target else None
        stage.aim_card.offer(f"Hex {target}", self.offers.aim)
        more = f" and {len(controller.company)} more" * bool(controller.company)
        stage.piece_card.offer(chosen.name + more if chosen else "", self.offers.piece)
        listed = () if target else self.offers.listed  # it could cover the aimed hex or its card
        stage.list_card.offer("Start from" if table.plan else "Choose", listed)
        # A stack that is spread out must not lie beneath them.
        told = table.decision and table.decision.secret and table.briefing
        stage.results.show_entries(() if controller.fan or told else table.results)
        stage.briefing.show_entries("While you waited", () if controller.fan else table.briefing)
        stage.arrange()

    def _show_page(self) -> None:
        stage, controller, plan = self.stage, self.controller, self.table.plan
        for page, button in self.page_buttons.items():
            button.setChecked(page == stage.page)
        if hex_map := self.map.hex_map:
            maps = self.table.rules.maps
            self.side.heading.set_text("Overview", hex_map.features.title)
            stage.front_button.configure(maps[self.follower.other_map()].features.title, key="W")
            stage.front_button.setVisible(len(maps) > 1)
        if stage.page == "displays":
            stage.displays.set_boards(self.table.shared.boards)
            boxes = frozenset(dict(plan) if plan and controller.selected else ())
            stage.displays.view.set_highlights(
                frozenset(controller.menu.pieces), controller.selected, boxes
            )
        stage.arrange()

    def _overlays_shown(self) -> tuple[Overlay, ...]:
        subject = cues.overlay_subject(self.controller, self._hovered_counter)
        if subject not in self._overlays:
            every = cues.overlays(self.controller, subject, self.overlays_on)
            self._overlays[subject] = tuple(overlay for overlay in every if overlay.hexes)
        return self._overlays[subject]

    def _show_cues(self) -> None:
        controller, table, hex = self.controller, self.table, self.controller.pointer
        if self._refreshing or table.curtain or self.map.hex_map is None:
            return
        odds = cues.forecast(controller, self._hovered_option)
        overlays = self._overlays_shown()
        beacon = cues.place_of(controller, self._hovered_option) or self._beacon
        self.map.set_highlights(cues.highlights(controller, odds, overlays, beacon))
        if odds is None and self._hovered_option is None:
            odds = cues.amended_forecast(controller)
        self.side.forecast.show_forecast(odds)
        self.side.forecast.show_result(self._last_roll)
        shown = cues.inspection(controller, self._hovered_counter)
        lit = frozenset(controller.company or controller.menu.pieces)
        self.side.stack.show_counters(
            shown.title, shown.note, shown.counters, lit, controller.selected
        )
        self.status.legend.show_overlays(self.map.hex_map.id, table.own.scene.overlays, overlays)
        self.status.hex.setText(hex or "")
        areas = (overlay for overlay in overlays if overlay.style != "line")
        inside = (f"in {overlay.title}" for overlay in areas if hex in overlay.hexes)
        self.status.ground.setText(
            " · ".join([table.own.guide.describe(hex), *inside]) if hex else ""
        )


def _drop_down(menu: QMenu, button: QWidget) -> None:
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
