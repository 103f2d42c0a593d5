"""An owner at the workshop's tables. All that he does is a mouse or key event."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from sinaiwar import games

KEY, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


class Owner:
    def __init__(self, hands):
        self.hands = hands

    @property
    def page(self):
        return self.hands.window.workshop

    @property
    def bench(self):
        return self.page.bench

    @property
    def told(self):
        return self.page.status.text()

    def sit_down(self, game, tab, table=""):
        self.hands.window.show_workshop(tab, game=game)
        self.hands.settle()
        if table:
            self.open_table(table)
        return self

    def come_from_the_menu(self, game):
        menu = self.hands.window.menu
        self.hands.key(KEY.Key_F10)
        QTest.keyClick(menu, KEY.Key_H)
        self.hands.window.activateWindow()
        self.page.chooser.setFocus()
        self.hands.settle()
        self.hands.key(KEY.Key_Home)
        for _ in range(games.GAMES.index(game)):
            self.hands.key(KEY.Key_Down)

    def open_table(self, title):
        tables = self.bench.list
        item = tables.findItems(title, Qt.MatchFlag.MatchStartsWith)[0]
        tables.scrollToItem(item)
        self.hands.click(tables.viewport(), tables.visualItemRect(item).center())

    def index(self, line, column):
        index = self.bench.model.index_of(line, column)
        assert self.bench.model.spot(index)[1:] == (line, column)
        return index

    def text(self, line, column):
        return self.index(line, column).data()

    def state(self, line, column):
        return self.index(line, column).data(Qt.ItemDataRole.AccessibleDescriptionRole)

    def click(self, line, column, keys=Qt.KeyboardModifier.NoModifier):
        grid, index = self.bench.grid, self.index(line, column)
        grid.scrollTo(index)
        self.hands.click(grid.viewport(), grid.visualRect(index).center(), keys)

    def write(self, text):
        for letter in text:
            QTest.keyClick(self.hands.window.windowHandle(), letter)
        self.hands.settle()

    def type(self, line, column, text):
        self.click(line, column)
        self.write(text)
        self.hands.key(KEY.Key_Return)

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.hands.key(KEY.Key_V, CONTROL)

    def choose(self, button, words):
        self.hands.press(button)
        menu = self.bench.menu
        action = next(a for a in menu.actions() if a.text().replace("&", "") == words)
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
        self.hands.window.activateWindow()
        self.hands.settle()

    def file(self, button, path):
        self.hands.press(button)
        self.hands.type_file_name(path)
