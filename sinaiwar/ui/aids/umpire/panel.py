"""The umpire's panel, which lies over the right of the map, or the side panels if that is small."""

from collections.abc import Callable
from functools import partial
from typing import Literal, get_args

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QScrollArea, QWidget

from sinaiwar.controller.umpiring import Moment, Umpiring
from sinaiwar.engine.log import PUBLIC
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.umpire import GAME, HEX, MOVE, Setting, Subject
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.aids import berth
from sinaiwar.ui.aids.umpire.form import Form, Menu
from sinaiwar.ui.aids.umpire.hand import Hand
from sinaiwar.ui.controls import Button, box, label, set_ground, set_ink
from sinaiwar.ui.table.cards import Card
from sinaiwar.ui.table.screen import TableScreen

Tab = Literal["Pieces", "Tracks", "Rewind"]
_VIEWERS = (None, PUBLIC, *SIDES)
_GAP = 6
_HINTS: dict[Tab, str] = {
    "Pieces": "Every change goes into the log for both players.",
    "Tracks": "Every change goes into the log for both players.",
    "Rewind": "Play goes back to just before the line that you pick, with new dice.",
}


class UmpirePanel(Card):
    def __init__(self, screen: TableScreen, close: Callable[[], object], piece: str | None) -> None:
        super().__init__(screen.stage)
        self._screen, self.umpiring = screen, Umpiring(screen.controller)
        self.tab: Tab = "Pieces"
        self._hand = Hand(screen, self.umpiring, self.click_hex)
        self._subjects: list[Subject] = []
        self._moments: list[Moment] = []
        self._last_changed = ""
        self.umpiring.picked, self.umpiring.hex = (
            piece or "",
            screen.table.own.hexes.get(piece or ""),
        )
        self.setAccessibleName("Umpire’s tools")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._build(close)
        screen.stage.installEventFilter(self)

    def _build(self, close: Callable[[], object]) -> None:
        do, umpiring = self._screen.do, self.umpiring
        self.tabs = {t: Button(t, partial(do, partial(self._turn_to, t))) for t in get_args(Tab)}
        for button in self.tabs.values():
            button.setCheckable(True)
        self.search, self.list, self._scroll = QLineEdit(), QListWidget(), QScrollArea()
        self.search.setPlaceholderText("Find a piece or hex, or click the map")
        self.search.setAccessibleName("Find a piece or hex")
        self.search.textEdited.connect(self._search)
        self.search.returnPressed.connect(self._take_first)
        self.list.setFont(theme.font("window", 13))
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setUniformItemSizes(True)
        self.list.setMinimumHeight(theme.px(60))
        self.list.currentRowChanged.connect(self._row_picked)
        self._scroll.setWidgetResizable(True)
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.name = label("", theme.font("window", 14, bold=True), theme.ACCENT, wrap=True)
        self.message = label("", theme.font("window", 13), theme.DIM, wrap=True)
        self._rewind = Button("Rewind to before this", partial(do, self._go_back), look="gold")
        self._take_back = Button("Take back", partial(do, umpiring.take_back))
        self.viewer, names = (
            Menu("Whose secrets are shown"),
            self._screen.table.rules.game.side_names,
        )
        self.viewer.addItems(["Show what play shows", "Show only what both know"])
        self.viewer.addItems([f"Show {names[side]} secrets (this is logged)" for side in SIDES])
        self.viewer.activated.connect(lambda row: do(partial(umpiring.show_as, _VIEWERS[row])))
        self._column = box(
            self,
            box(None, *self.tabs.values(), across=True, spacing=5),
            self.search,
            self.list,
            self.name,
            self._scroll,
            self._rewind,
            self.message,
            self.viewer,
            box(None, self._take_back, Button("Done", close, key="Esc"), across=True, spacing=5),
            margins=(10, 10, 10, 10),
            spacing=6,
        )
        self._column.setStretchFactor(self.list, 1)
        self._column.setStretchFactor(self._scroll, 3)

    def put_away(self) -> None:
        self._screen.stage.removeEventFilter(self)
        self._hand.put_away()
        self.hide()
        self.deleteLater()

    def cover(self) -> None:
        """Whoever lifts the curtain must not find what the last player had in hand."""
        self.hide()
        self.search.clear()
        self.umpiring.pick("")
        self.umpiring.hex = self._hand.marked = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.restyle()
        return False

    def restyle(self) -> None:
        screen, stage, width = self._screen, self._screen.stage, theme.px(340)
        place = QRect(stage.width() - width - _GAP, _GAP, width, stage.height() - 2 * _GAP)
        if aside := berth.is_cramped(screen, width):
            place = berth.side_column(screen, width)
        berth.stand(self, screen, place, on_stage=not aside)

    def click_hex(self, hex: Hex, counter: str | None) -> None:
        self.tab, carrying = "Pieces", self.umpiring.carrying
        self.search.clear()
        self.umpiring.click(hex)
        if counter and not carrying:
            self.umpiring.pick(counter)

    def _turn_to(self, tab: Tab) -> None:
        self.tab, self.umpiring.hex = tab, None
        self.umpiring.pick("")

    def _search(self) -> None:
        self.umpiring.hex = None
        self._show()

    def _take_first(self) -> None:
        """While a piece is in hand, the name of a hex puts it there."""
        first = next(iter(self._subjects), None)
        place = next((s for s in self._subjects if s.id.startswith(HEX)), None)
        if self.umpiring.carrying and place and place.hex:
            self._screen.do(partial(self.click_hex, place.hex, None))
        elif first:
            self.list.setCurrentRow(0)

    def _row_picked(self, row: int) -> None:
        if self.tab == "Rewind":
            self._rewind.setEnabled(row >= 0)
        elif row >= 0:
            subject = self._subjects[row]
            if self.umpiring.carrying and subject.id.startswith(HEX):
                self._take_first()
                return
            self.umpiring.pick(subject.id)
            if subject.hex and subject.hex != self.umpiring.hex:
                self._screen.follower.show_hex(subject.hex)
                self._screen.map.centre_on(subject.hex)
            self._show_subject()

    def _go_back(self) -> None:
        self.umpiring.rewind(self._moments[self.list.currentRow()].after)

    def _change(self, setting: Setting, value: str) -> None:
        umpiring, self._last_changed = self.umpiring, setting.id
        if setting.id == MOVE:
            umpiring.carrying, umpiring.message = not umpiring.carrying, ""
            self._screen.stage.turn_to("map")
            self._show_subject()
        else:
            self._screen.do(partial(umpiring.change, setting.id, value))

    def refresh(self) -> None:
        table = self._screen.table
        self.umpiring.look_again()
        self.viewer.setVisible(table.has_secrets)
        self.viewer.setCurrentIndex(_VIEWERS.index(table.lent_to))
        self._take_back.setEnabled(self.umpiring.can_take_back)
        self._show()
        self.restyle()
        self.show()

    def _show(self) -> None:
        umpiring, rewinding = self.umpiring, self.tab == "Rewind"
        for tab, button in self.tabs.items():
            button.setChecked(tab == self.tab)
        self.search.setVisible(self.tab == "Pieces")
        self._rewind.setVisible(rewinding)
        self._rewind.setEnabled(False)
        self.list.setAccessibleName("Moments to go back to" if rewinding else self.tab)
        if rewinding:
            self._moments, self._subjects = list(umpiring.moments()), []
            rows = [moment.words for moment in self._moments]
        else:
            tracks = self.tab == "Tracks"
            umpiring.picked = umpiring.picked or GAME * tracks
            self._subjects = umpiring.tracks() if tracks else umpiring.pieces(self.search.text())
            rows = [" · ".join(filter(None, (s.name, s.where))) for s in self._subjects]
        ids = [subject.id for subject in self._subjects]
        self.list.blockSignals(True)
        self.list.clear()
        self.list.addItems(rows)
        self.list.setCurrentRow(ids.index(umpiring.picked) if umpiring.picked in ids else -1)
        self.list.blockSignals(False)
        self._show_subject()

    def _show_subject(self) -> None:
        umpiring = self.umpiring
        subject = None if self.tab == "Rewind" else umpiring.subject
        self._hand.marked = subject.hex if subject else None
        self._screen.map.update()
        self.name.setText(subject.name if subject else "")
        self.name.setVisible(subject is not None)
        self._scroll.setVisible(subject is not None)
        self._replace_form(Form(umpiring.settings, self._change, carrying=umpiring.carrying))
        hint = "Click the hex, or type its name above." if umpiring.carrying else _HINTS[self.tab]
        refused = bool(umpiring.message) and umpiring.refused
        self.message.setText("Refused. " * refused + (umpiring.message or hint))
        set_ink(self.message, theme.TONE_TEXT["bad"] if refused else theme.SOFT)

    def _replace_form(self, form: Form) -> None:
        """The old one may be in the middle of reporting a click."""
        focus, scrolled = self.window().focusWidget(), self._scroll.verticalScrollBar().value()
        old: QWidget | None = self._scroll.takeWidget()
        had_focus = old is not None and focus is not None and old.isAncestorOf(focus)
        if old is not None:
            old.deleteLater()
        self.form = form
        self._scroll.setWidget(form)
        for widget in (form, self._scroll.viewport()):
            set_ground(widget, theme.BAR)
        if control := form.controls.get(self._last_changed):
            self._scroll.verticalScrollBar().setValue(scrolled)
            if had_focus:
                control.setFocus()
        self._last_changed = ""
