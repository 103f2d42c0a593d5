"""Ask why: works out what is being asked about, and puts the answer on a card."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QCursor, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from sinaiwar.engine.log import LogEntry
from sinaiwar.hexes import Hex
from sinaiwar.ui.aids.aid import Aid, Command
from sinaiwar.ui.controls import Button
from sinaiwar.ui.panels.surface import Surface

if TYPE_CHECKING:
    from sinaiwar.controller.answers import Inquiry, Subject
    from sinaiwar.controller.sources import Sources
    from sinaiwar.ui.aids.asking.card import AnswerCard
    from sinaiwar.ui.table.screen import TableScreen


class Why(Aid):
    KEYS = (
        ("?", "Ask why, of whatever is under the pointer or the cursor"),
        ("1 to 9", "In an answer: ask further"),
        ("Backspace", "In an answer: go back"),
    )

    def __init__(self, screen: "TableScreen") -> None:
        super().__init__(screen)
        self._asked: list[Subject] = []
        """The way to the answer on the card. Empty while that is closed."""
        self._armed = False
        """The next click asks, and does nothing else."""
        self._clicked: Hex | None = None
        self._fresh = False
        self._seen: tuple[object, str] = None, ""
        side = screen.side
        side.forecast.modifier_clicked.connect(self._ask_of_modifier)
        for panel in (side.stack, side.roster, side.forecast, side.log, screen.stage.briefing.log):
            self._answer_right_clicks(panel)
        screen.stage.displays_built.connect(self._watch_displays)
        if "displays" in screen.stage.panes:
            self._watch_displays()

    def commands(self) -> Sequence[Command]:
        return (Command("Too&ls", "Ask why…", self.toggle),)

    def _watch_displays(self) -> None:
        self._answer_right_clicks(self.screen.stage.displays.view)

    def _answer_right_clicks(self, panel: QWidget) -> None:
        panel.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        panel.customContextMenuRequested.connect(partial(self._ask_at, panel))

    @cached_property
    def card(self) -> "AnswerCard":
        from sinaiwar.ui.aids.asking.card import AnswerCard

        card = AnswerCard(self.screen, self._go_back, self.close)
        card.view.rule_clicked.connect(self.screen.stage.show_rule)
        card.view.further_wanted.connect(self._ask_further)
        card.view.chart_wanted.connect(self._show_on_chart)
        return card

    @cached_property
    def _sources(self) -> "Sources":
        from sinaiwar.controller.sources import Sources

        return Sources(self.table.rules)

    def _inquiry(self) -> "Inquiry":
        from sinaiwar.controller.answers import Inquiry

        return Inquiry(self.screen.controller, self._sources)

    def toggle(self) -> None:
        """By the button: wait to be shown something."""
        if self._armed:
            self.close()
        else:
            self._arm(True)
            self._asked = [None]
            self._show()

    def ask(self, subject: "Subject") -> None:
        if self.screen.in_play:
            self._arm(False)
            self._asked, self._clicked = [subject], None
            self._show()

    def close(self) -> None:
        self._arm(False)
        self._asked, self._clicked = [], None
        if self.card.isAncestorOf(QApplication.focusWidget() or self.screen):
            self.screen.stage.take_focus()
        self.card.clear()

    def _arm(self, armed: bool) -> None:
        self.screen.toolbar.why.setChecked(armed)
        if armed == self._armed:
            return
        self._armed = armed
        if armed:
            QApplication.setOverrideCursor(Qt.CursorShape.WhatsThisCursor)
        else:
            QApplication.restoreOverrideCursor()
        for widget in (self.screen, *self._askable()):
            (widget.installEventFilter if armed else widget.removeEventFilter)(self)

    def _askable(self) -> list[QWidget]:
        """All but the map."""
        stage, side = self.screen.stage, self.screen.side
        rows = (self.screen.prompt.buttons, stage.aim_card, stage.piece_card, stage.list_card)
        found: list[QWidget] = [each for row in rows for each in row.findChildren(Button)]
        found += (side.stack, side.roster, side.forecast, side.log, stage.tray, stage.briefing.log)
        return [*found, stage.displays.view] if "displays" in stage.panes else found

    def _show(self) -> None:
        screen, subject = self.screen, self._asked[-1]
        self._seen = self.table.decision, self.table.viewer
        hex = self.table.own.hexes.get(getattr(subject, "id", ""))
        hex, shown = subject if isinstance(subject, str) else hex, screen.map.hex_map
        clear_of = screen.map.point_of(hex) if hex and shown and hex in shown.grid else None
        answer = self._inquiry().invitation() if self._armed else self._inquiry().answer(subject)
        self.card.inviting = self._armed
        self.card.tell(answer, clear_of, may_go_back=len(self._asked) > 1)

    def _ask_further(self, subject: "Subject") -> None:
        self._asked = [subject] if self._armed else [*self._asked, subject]
        self._arm(False)
        self._show()

    def _go_back(self) -> None:
        if len(self._asked) > 1:
            self._asked.pop()
            self._show()

    def _show_on_chart(self, entry: LogEntry) -> None:
        self.screen.stage.turn_to("charts")
        self.screen.stage.charts.point_out(entry)

    def _ask_of_modifier(self, reason: str) -> None:
        self.ask(self._subject_in(self.screen.side.forecast, reason))

    def _ask_at(self, widget: QWidget, point: QPoint) -> None:
        self.ask(self._subject_at(widget, point))

    def _subject_at(self, widget: QWidget, point: QPoint) -> "Subject":
        screen, pointing = self.screen, self.screen.pointing
        if isinstance(widget, Surface):
            return self._subject_in(widget, widget.item_at(QPointF(point)))
        if "displays" in screen.stage.panes and widget is screen.stage.displays.view:
            return screen.stage.displays.view.counter_at(point)
        return pointing.forecast if pointing.option else None

    def _subject_in(self, panel: Surface, item: str | None) -> "Subject":
        screen, table, pointing = self.screen, self.table, self.screen.pointing
        if panel is screen.side.forecast:
            odds = pointing.forecast
            shown = odds or pointing.last_roll
            listed = (*(shown.modifiers if shown else ()), odds.net if odds else None)
            return next((each for each in listed if each and each.reason == item), shown)
        if item is None:
            return None
        if panel in (screen.side.log, screen.stage.briefing.log):
            return (table.log if panel is screen.side.log else table.briefing)[int(item)]
        lines = {line.counter.id: line.counter for line in table.own.scene.roster}
        return table.own.counters.get(item) or lines.get(item) or table.shared.counters.get(item)

    def _pointed_at(self) -> "Subject":
        """What the keyboard has come to goes before what the mouse rests on."""
        screen, controller, focus = self.screen, self.screen.controller, QApplication.focusWidget()
        pointing, side = screen.pointing, screen.side
        if isinstance(focus, Surface) and focus in self._askable():
            keyed = focus.keyed
            return self._subject_in(focus, keyed.id if keyed and keyed.kind == "item" else None)
        for panel in (side.stack, side.forecast, side.log, screen.stage.briefing.log):
            if panel.underMouse():
                return self._subject_at(panel, panel.mapFromGlobal(QCursor.pos()))
        if pointing.counter or pointing.option:
            return pointing.counter or pointing.forecast
        if hex := controller.aim[0].hex if controller.aim else controller.pointer:
            return self._inquiry().at(hex)
        return self.table.own.counters.get(controller.selected or "")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Installed only while armed."""
        if watched is self.screen:
            if event.type() == QEvent.Type.Hide:
                self.close()
        elif isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress:
            assert isinstance(watched, QWidget)
            self._ask_at(watched, event.position().toPoint())
            return True
        return False

    def click(self, hex: Hex, counter: str | None, keys: Qt.KeyboardModifier) -> bool:
        """The second half of a double click asks again, rather than moving anything."""
        doubled = hex == self._clicked
        if not (self._armed or doubled or Qt.KeyboardModifier.AltModifier in keys):
            return False
        self.ask(self._inquiry().at(hex, counter))
        self._fresh, self._clicked = True, None if doubled else hex
        return True

    def press(self, event: QKeyEvent) -> bool:
        text, key = event.text(), event.key()
        if text == "?" or key == Qt.Key.Key_Question:
            self.ask(self._pointed_at())
        elif not self._asked:
            return False
        elif key == Qt.Key.Key_Escape:
            if not self.screen.stage.leave_rule():
                self.close()
        elif key == Qt.Key.Key_Backspace:
            self._go_back()
        elif text and text in "123456789":
            self.card.view.item_clicked(text)
        else:
            return False
        return True

    def refreshed(self) -> None:
        """An answer lasts until the next gesture, but for a Peek, which fills it out."""
        if not self._asked:
            return
        decision, viewer = self._seen
        fresh, self._fresh = self._fresh, False
        if decision is self.table.decision and viewer != self.table.viewer:
            subject = self._asked[-1]
            self._asked = [self.table.own.counters.get(getattr(subject, "id", ""), subject)]
            self._show()
        elif not fresh:
            self.close()

    def covered(self) -> None:
        if self._asked:
            self.close()
