"""The middle of the screen: the map or a page in its place, and the cards that float over it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from sinaiwar.engine.ruleset import Ruleset
from sinaiwar.hexes import Hex
from sinaiwar.ui.citations import cite_from, help_of
from sinaiwar.ui.controls import Button
from sinaiwar.ui.map.view import MapView
from sinaiwar.ui.panels import Tray
from sinaiwar.ui.table.cards import BriefingCard, ChoiceCard, ResultCard
from sinaiwar.ui.table.dock import Dock
from sinaiwar.ui.table.layout import Home, Layout, Page

if TYPE_CHECKING:
    from sinaiwar.ui.table.pages import Displays
    from sinaiwar.ui.table.panes import Pane
    from sinaiwar.ui.table.reference import Charts, RulesHelp

__all__ = ["Page", "Stage"]

_GAP = 10


class Stage(QWidget):
    turned = Signal()
    """A page has been opened, closed or moved."""
    displays_built = Signal()
    carried_from_tray = Signal(object)
    dropped_from_tray = Signal(object)

    def __init__(
        self, rules: Ruleset[Any], layout: Layout, close_briefing: Callable[[], object]
    ) -> None:
        super().__init__()
        self._game, self._charts_in_play, self._layout = rules.game, rules.charts, layout
        cite_from(self._game.name)
        self.page: Page = "map"
        """The one in the map's place. Others may be open in the dock."""
        self.cited_on: Page | None = None
        """The page whose rule number led to the rules help, which Esc then leaves."""
        self.dock = Dock(self, layout)
        self.dock.window_closed.connect(self.close_page)
        self.panes: dict[Page, Pane] = {}
        self.map = MapView()
        self._displays: Displays | None = None
        self._charts: Charts | None = None
        self._rules: RulesHelp | None = None
        self._pages = QStackedLayout(self)
        self._pages.addWidget(self.map)
        self.tray = Tray(self.map)
        self.tray.hide()
        self.tray.installEventFilter(self)
        self.front_button = Button(key="W")
        self.front_button.setParent(self.map)
        self.front_button.hide()
        self.results = ResultCard(self.map)
        self.results.rule_clicked.connect(self.show_rule)
        self.briefing = BriefingCard(self.map, close_briefing)
        self.piece_card = ChoiceCard(self.map, across=True)
        self.aim_card = ChoiceCard(self.map, across=False)
        self.list_card = ChoiceCard(self, across=False)
        self.aimed: tuple[Hex | None, Hex] | None = None
        """The attacker's hex and the target's, beside which the aim card stands."""
        self.selected: Hex | None = None
        """The hex that the piece card keeps clear of."""
        self.map.camera_changed.connect(self._place_aim_card)
        self.map.camera_changed.connect(self._place_piece_card)

    @property
    def displays(self) -> "Displays":
        """Like the other pages, it is imported and built only when it is first wanted."""
        if self._displays is None:
            from sinaiwar.ui.table.pages import Displays

            displays = self._displays = Displays()
            self._frame("displays", displays)
            displays.tabs.reflowed.connect(self.arrange, Qt.ConnectionType.QueuedConnection)
            displays.view.rule_clicked.connect(self.show_rule)
            self.displays_built.emit()
        return self._displays

    @property
    def charts(self) -> "Charts":
        if self._charts is None:
            from sinaiwar.ui.table.reference import Charts

            self._frame("charts", charts := Charts(self._charts_in_play()))
            charts.view.rule_clicked.connect(self.show_rule)
            charts.left.connect(self.take_focus)
            self._charts = charts
        return self._charts

    @property
    def rules(self) -> "RulesHelp":
        if self._rules is None:
            from sinaiwar.ui.table.reference import RulesHelp

            self._frame("rules", rules := RulesHelp(help_of(self._game.name)))
            rules.left.connect(self.take_focus)
            self._rules = rules
        return self._rules

    def _frame(self, page: Page, content: QWidget) -> None:
        from sinaiwar.ui.table.panes import Pane

        move, close = partial(self.move_page, page), partial(self.close_page, page)
        pane = self.panes[page] = Pane(page.title(), content, move, close)
        pane.setParent(self)
        pane.hide()

    def _pane(self, page: Page) -> "Pane":
        getattr(self, page)
        self.panes[page].show_home(self._layout.home(page))
        return self.panes[page]

    def shows(self, page: Page) -> bool:
        return page == self.page or page in self.dock.open

    def shows_rule(self, number: str) -> bool:
        return self.shows("rules") and self.rules.asked_for == number

    def turn_to(self, page: Page) -> None:
        """Open it wherever the players keep it."""
        self.cited_on = None
        if self._layout.home(page) == "full":
            self._fill_with(page)
        else:
            self.dock.take(page, self._pane(page))
            self._note_open()
            if page == "displays" and self.page != "map":
                self._fill_with("map")  # a decision's list of choices stands over it
        self.turned.emit()

    def _fill_with(self, page: Page) -> None:
        self.page = page
        widget = self.map if page == "map" else self._pane(page)
        if self._pages.indexOf(widget) < 0:
            self._pages.addWidget(widget)
        self._pages.setCurrentWidget(widget)
        self.list_card.setVisible(bool(self.list_card.row.choices) and page in ("map", "displays"))
        self.list_card.raise_()
        self.take_focus()

    def take_focus(self) -> None:
        (self.map if self.page == "map" else self).setFocus()

    def close_page(self, page: Page) -> None:
        self.cited_on = None
        self.dock.give_up(page)
        self._note_open()
        self._fill_with("map" if self.page == page else self.page)
        self.turned.emit()

    def move_page(self, page: Page, home: Home) -> None:
        self.close_page(page)
        self._pages.removeWidget(self._pane(page))
        self._layout.kept.homes[page] = home
        self._layout.changed()
        self.turn_to(page)

    def _note_open(self) -> None:
        if self._layout.kept.open != list(self.dock.open):
            self._layout.kept.open = list(self.dock.open)
            self._layout.changed()

    def reopen_pages(self) -> None:
        for page in self._layout.kept.open:
            if self._layout.home(page) != "full":
                self.dock.take(page, self._pane(page))

    def reset_layout(self) -> None:
        for page, pane in self.panes.items():
            self.close_page(page)
            self._pages.removeWidget(pane)
        while self.dock.windows:
            self.dock.windows.popitem()[1].deleteLater()
        self._layout.forget()

    def show_rule(self, number: str) -> None:
        origin = self.cited_on if self.shows("rules") else self.page
        self.rules.turn_to(number)
        self.turn_to("rules")
        self.cited_on = origin

    def play_goes_on(self) -> None:
        """Rules that were opened beside the map by a link now stay until they are closed."""
        if self.page != "rules":
            self.cited_on = None

    def leave_rule(self) -> bool:
        """Go back from a rule that a link has just opened. False if none has."""
        origin = self.cited_on
        if origin:
            self.close_page("rules")
            self.turn_to(origin)
        return origin is not None

    def forget_reading(self) -> None:
        """What one player has looked up in private could tell the other what he is planning."""
        for page in filter(None, (self._charts, self._rules)):
            page.start_afresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A counter dragged out of the tray is carried over the map."""
        if isinstance(event, QMouseEvent) and not self.tray.rect().contains(
            event.position().toPoint()
        ):
            hex = self.map.hex_at(self.tray.mapToParent(event.position()))
            if event.type() == QEvent.Type.MouseButtonRelease:
                self.dropped_from_tray.emit(hex)
            elif event.buttons():
                self.carried_from_tray.emit(hex)
        return False

    def showEvent(self, event: QShowEvent) -> None:
        cite_from(self._game.name)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        width, height = self.width(), self.height()
        beside_list = 0 if self.list_card.isHidden() else self.list_card.width() + 2 * _GAP
        if self._displays:
            here = self.page == "displays"
            self._displays.sheet.setContentsMargins(0, 0, beside_list * here, 0)
        self.tray.setGeometry(0, 0, min(self.tray.sizeHint().width(), width), self.tray.height())
        top = _GAP + (0 if self.tray.isHidden() else self.tray.height())
        self.results.place(_GAP, top)
        below = top + (0 if self.results.isHidden() else self.results.height() + _GAP)
        wanted = self.briefing.sizeHint()
        self.briefing.setGeometry(
            _GAP, below, wanted.width(), min(wanted.height(), (height - below) * 2 // 3)
        )
        list_top = top
        if self.page == "displays":
            list_top = self.panes["displays"].bar.height() + self.displays.tabs.height()
        self.list_card.move(width - self.list_card.width() - _GAP, list_top)
        self._place_piece_card()
        front = self.front_button.sizeHint()
        self.front_button.setGeometry(
            _GAP, height - front.height() - _GAP, front.width(), front.height()
        )
        self._place_aim_card()

    def _place_piece_card(self) -> None:
        """At the foot of the map, or above the selected stack if that is where it stands."""
        hex_map, card = self.map.hex_map, self.piece_card
        place = card.rect()
        place.moveTo((self.width() - card.width()) // 2, self.height() - card.height() - _GAP)
        if self.selected and hex_map and self.selected in hex_map.grid:
            point, half = self.map.point_of(self.selected), 6 + self.map.zoom_percent * 36 // 100
            if place.intersects(QRect(point - QPoint(half, half), point + QPoint(half, half))):
                place.moveBottom(point.y() - 4 * half)  # clear of the next hexes too
        card.move(place.topLeft())

    def _place_aim_card(self) -> None:
        """Beside the target, on the side away from the attacker."""
        hex_map, card = self.map.hex_map, self.aim_card
        if self.aimed is None or hex_map is None or self.aimed[1] not in hex_map.grid:
            return
        attacker, target = (self.map.point_of(hex or self.aimed[1]) for hex in self.aimed)
        clearance = 12 + self.map.zoom_percent * 42 // 100
        right, left = target.x() + clearance, target.x() - clearance - card.width()
        fits_right = right + card.width() < self.width()
        x = right if (fits_right and attacker.x() <= target.x()) or left < 0 else left
        if x <= attacker.x() <= x + card.width():  # there is room only on the attacker's side
            x = attacker.x() + clearance if x == right else attacker.x() - clearance - card.width()
        y = min(max(target.y() - card.height() // 2, _GAP), self.height() - card.height() - _GAP)
        card.move(QPoint(max(min(x, self.width() - card.width()), 0), y))
        card.raise_()
