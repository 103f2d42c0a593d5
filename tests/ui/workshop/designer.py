"""A designer's hands at the scenario bench."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest

from sinaiwar.engine.designer import Stock
from tests.ui.hands import LEFT, NO_KEYS

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


class Designer:
    def __init__(self, hands):
        self.hands = hands

    @property
    def bench(self):
        return self.hands.window.workshop.bench

    @property
    def editor(self):
        return self.bench.editor

    @property
    def scenario(self):
        return self.editor.design.designer.scenario

    @property
    def status(self):
        return self.hands.window.workshop.status.text()

    def sit_down(self, game):
        self.hands.window.show_workshop("Scenarios", game=game)
        self.hands.settle()
        return self

    def start_from(self, title):
        self.select(self.bench.start_page.shipped, title)
        self.hands.press("From this shipped")
        return self

    def type(self, widget, text, *, enter=True):
        self.hands.click(widget)
        self.hands.key(Key.Key_A, CONTROL)
        self.hands.key(Key.Key_Backspace)
        QTest.keyClicks(widget, text)
        if enter:
            self.hands.key(Key.Key_Return)

    def select(self, menu, text):
        self.hands.click(menu)
        view, row = menu.view(), menu.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert row >= 0, f"no '{text}' to choose"
        QTest.keyClick(view, Key.Key_Home)
        for key in (*[Key.Key_Down] * row, Key.Key_Return):
            QTest.keyClick(view, key)
        self.hands.window.activateWindow()
        self.hands.settle()

    def _scroll_to(self, widget):
        panel = self.editor.panel
        edge = QPointF(panel.scroller.mapTo(self.hands.window, QPoint(2, 20)))
        for _ in range(60):
            self.hands.settle()
            if widget.visibleRegion().boundingRect().height() >= min(widget.height(), 60):
                return widget
            above = widget.mapTo(panel.scroller, QPoint()).y() < 0
            QTest.wheelEvent(
                self.hands.window.windowHandle(), edge, QPoint(0, 120 if above else -120)
            )
        raise AssertionError(f"{widget} cannot be scrolled into view")

    def control(self, label):
        return self._scroll_to(self.editor.panel.controls[label])

    def turn_to(self, tab, *pages):
        self.hands.click(self.editor.panel.tabs[tab])
        for words in pages:
            found = (
                w for w in self.editor.panel.widgets if getattr(w, "words", "").startswith(words)
            )
            self.hands.click(self._scroll_to(next(found)))

    def set(self, label, value):
        control = self.control(label)
        if control.field.kind == "choice":
            self.select(control.menu, value)
        elif control.field.kind == "ticks":
            self.hands.click(self._scroll_to(control.ticks[value]), QPoint(8, 8))
        elif control.field.kind == "switch":
            self.hands.click(control.tick, QPoint(8, 8))
        else:
            self.type(
                control.input, str(value), enter=control.field.kind not in ("text", "paragraphs")
            )

    def point_of(self, hex):
        self.editor.board.open_at(hex, 60)
        self.hands.settle()
        return self.editor.board.point_of(hex)

    def click_hex(self, hex, keys=NO_KEYS):
        self.hands.click(self.editor.board, self.point_of(hex), keys)

    def pick(self, label, *hexes):
        self.hands.click(self.control(label).picker)
        for hex in hexes:
            self.click_hex(hex)
        self.hands.key(Key.Key_Escape)

    def find(self, words):
        """The point in the tray of the first counter that a search finds."""
        tray = self.editor.tray
        self.type(tray.search, words, enter=False)
        self.hands.settle()
        rows = tray.list.rows
        row = next(n for n, each in enumerate(rows.rows) if isinstance(each, Stock))
        return tray.list.visualRect(rows.index(row)).center()

    def drag_out(self, words, hex):
        start, end = self.find(words), self.point_of(hex)
        window, handle = self.hands.window, self.hands.window.windowHandle()
        start = self.editor.tray.list.viewport().mapTo(window, start)
        end = self.editor.board.mapTo(window, end)
        QTest.mousePress(handle, LEFT, NO_KEYS, start)
        for point in (start + QPoint(20, 0), (start + end) / 2, end):
            QTest.mouseMove(handle, point)
        QTest.mouseRelease(handle, LEFT, NO_KEYS, end)
        self.hands.settle()

    def drag(self, start, end):
        board = self.editor.board
        self.hands.drag(board, self.point_of(start), board.point_of(end))

    def problems(self):
        """Once the list has caught up."""
        while self.editor._checker.isActive():
            QTest.qWait(20)
        listed = self.editor.problems.list
        return [listed.item(row).text() for row in range(listed.count())]

    def click_problem(self, row):
        listed = self.editor.problems.list
        listed.scrollToItem(listed.item(row))
        self.hands.click(listed.viewport(), listed.visualItemRect(listed.item(row)).center())

    def from_the_menu(self):
        self.hands.key(Key.Key_F10)
        QTest.keyClick(self.hands.window.menu, Key.Key_X)
        self.hands.window.activateWindow()
        self.hands.settle()
