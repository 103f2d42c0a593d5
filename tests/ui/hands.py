"""A player's hands: everything here reaches the program as a mouse or key event."""

import random

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from sinaiwar.players.random_player import random_choice
from sinaiwar.ui.app import application
from sinaiwar.ui.controls import Button
from sinaiwar.ui.main_window import MainWindow

LEFT, NO_KEYS = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Hands:
    practised = False
    """Whether they know the shortcuts: to play on past a briefing, and standing orders."""

    def __init__(self, size=(1600, 900)):
        application()
        self.window = MainWindow()
        self.window.resize(*size)
        self.window.show()
        self.window.activateWindow()
        self.clicks = 0
        self.settle()

    @property
    def screen(self):
        return self.window.screen_in_play

    @property
    def game(self):
        return self.screen.table.game

    @property
    def controller(self):
        return self.screen.controller

    def settle(self):
        self.let_it_draw()
        screen = self.window.screen_in_play
        while screen and screen.table.autosave and screen.table.autosave.behind:
            QTest.qWait(1)

    def let_it_draw(self):
        QApplication.processEvents()
        QApplication.processEvents()

    # Events go to the window, as the system's do, so that only what is on top receives them.
    def _on_window(self, widget, point):
        return widget.mapTo(self.window, point)

    def point(self, widget, point):
        QTest.mouseMove(self.window.windowHandle(), self._on_window(widget, point))
        self.settle()

    def click(self, widget, point=None, keys=NO_KEYS, button=LEFT):
        self.settle()
        point = self._on_window(widget, point or widget.rect().center())
        QTest.mouseMove(self.window.windowHandle(), point)
        QTest.mouseClick(self.window.windowHandle(), button, keys, point)
        self.clicks += 1
        self.settle()

    def drag(self, widget, start, end):
        handle = self.window.windowHandle()
        start, end = self._on_window(widget, start), self._on_window(widget, end)
        QTest.mousePress(handle, LEFT, NO_KEYS, start)
        for point in (start + QPoint(14, 14), (start + end) / 2, end):
            QTest.mouseMove(handle, point)
        QTest.mouseRelease(handle, LEFT, NO_KEYS, end)
        self.clicks += 1
        self.settle()

    def key(self, key, keys=NO_KEYS):
        QTest.keyClick(self.window.windowHandle(), key, keys)
        self.settle()

    def scroll_to(self, widget):
        """Turn the wheel until a widget further down a scrolling page is in full view."""
        self.settle()
        for _ in range(100):
            if widget.visibleRegion().boundingRect() == widget.rect():
                return
            middle = QPointF(self.window.rect().center())
            QTest.wheelEvent(self.window.windowHandle(), middle, QPoint(0, -120))
            self.settle()
        raise AssertionError(f"{widget} cannot be scrolled into view")

    def buttons(self):
        return [button for button in self.window.findChildren(Button) if button.isVisible()]

    def press(self, words):
        found = [button for button in self.buttons() if button.words.startswith(words)]
        assert found, f"no '{words}' among {[button.words for button in self.buttons()]}"
        self.click(found[-1])

    def type_file_name(self, path):
        self.settle()
        field = self.window.dialog.findChild(QLineEdit, "fileNameEdit")
        field.selectAll()
        QTest.keyClicks(field, str(path))
        QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()
        self.window.activateWindow()
        self.settle()

    def is_clear(self, hex):
        view = self.screen.map
        point = view.point_of(hex)
        listed = self.screen.stage.list_card
        covered = view.childAt(point) or (listed.isVisible() and listed.geometry().contains(point))
        return view.rect().adjusted(50, 50, -50, -50).contains(point) and not covered

    def bring_into_view(self, hex):
        """Pan with the arrow keys until the hex is on the screen and under no card."""
        view = self.screen.map
        if not view.isVisible():
            self.key(Qt.Key.Key_M)
        for _ in range(200):
            if self.is_clear(hex):
                return view.point_of(hex)
            self._pan_toward(view.point_of(hex))
        raise AssertionError(f"{hex} cannot be brought into view")

    def _pan_toward(self, point):
        off = point - self.screen.map.rect().center()
        if abs(off.x()) > abs(off.y()):
            self.key(Qt.Key.Key_Right if off.x() > 0 else Qt.Key.Key_Left)
        else:
            self.key(Qt.Key.Key_Down if off.y() > 0 else Qt.Key.Key_Up)

    def _uncover_fanned(self, piece):
        """A stack can spread out under a card, though its hex is clear."""
        view = self.screen.map
        for _ in range(20):
            if not view.childAt(point := view.point_of_fanned(piece)):
                return point
            self._pan_toward(point)
        raise AssertionError(f"{piece} cannot be brought out from under a card")

    def click_hex(self, hex, keys=NO_KEYS, button=LEFT):
        self.click(self.screen.map, self.bring_into_view(hex), keys, button)

    def point_at(self, hex):
        self.point(self.screen.map, self.bring_into_view(hex))

    def click_piece(self, piece):
        stage, own = self.screen.stage, self.screen.table.own
        hex = own.hexes.get(piece)
        if self.game.decision.board:
            self.click(stage.displays.view, stage.displays.view.point_of_counter(piece))
        elif hex is None:
            self.click(stage.tray, stage.tray.point_of(piece))
        elif len(own.at(hex)) > 1:
            for _ in range(2):  # the first may only close another stack that is spread over it
                if self.controller.fan != hex:
                    self.click_hex(hex, button=Qt.MouseButton.RightButton)
            self.click(stage.map, self._uncover_fanned(piece))
        else:
            if self.controller.selected:
                self.key(Qt.Key.Key_Escape)
            self.click_hex(hex)

    def select(self, piece):
        if self.controller.selected != piece:
            self.click_piece(piece)
        assert self.controller.selected == piece

    def move(self, piece, destination, *, by_drag=False):
        self.select(piece)
        start, view = self.screen.table.own.hexes.get(piece), self.screen.map
        end = self.bring_into_view(destination)
        if by_drag and start and self.is_clear(start):
            self.drag(view, view.point_of(start), end)
        else:
            self.click(view, end, Qt.KeyboardModifier.ControlModifier)

    def _press_offer(self, option):
        stage = self.screen.stage
        for row in (
            self.screen.prompt.buttons,
            stage.aim_card.row,
            stage.piece_card.row,
            stage.list_card.row,
        ):
            for button, choice in zip(row.buttons, row.choices, strict=True):
                if choice.subject == option:
                    self.click(button)
                    return True
        return False

    def take(self, option):
        """Take any option but a step, the way a person would."""
        if option.plan and option.verb != "commit":
            assert self._press_offer(option)
            option = self.game.decision.default
        if folder := self.screen.table.own.guide.folder(option):
            self.press(folder)
        if option.hex is None and self._press_offer(option):
            return
        if option.piece and self.controller.menu.sole_pick(option.piece):
            self.click_piece(option.piece)
            return
        if option.piece:
            self.select(option.piece)
        elif self.controller.selected and option.manner == "strike":
            self.key(Qt.Key.Key_Escape)
        if option.hex:
            self.click_hex(option.hex)
        if self.controller.aim or option.hex is None:
            assert self._press_offer(option), f"{option!r} is not on the screen"

    def take_the_seat(self):
        """Lift the curtain and put away the briefing, if they are up."""
        if self.screen.curtain.isVisible():
            self.press("I am the")
        if self.screen.stage.briefing.isVisible() and not self.practised:
            self.press("Got it")

    def stop_being_asked(self):
        """A practised player makes his next answer a standing order."""
        if self.practised and (box := self.screen.prompt.remember).isVisible():
            self.click(box, QPoint(8, box.height() // 2))
            assert self.controller.remember

    def play_one(self, seed, choose=random_choice, steer=None):
        """One act, by default of the random player's choosing. Returns the verb.

        `steer` is given the piece and the lit hexes, and may say which of them it moves to.
        """
        self.take_the_seat()
        before, option = self.game.account.decisions, choose(self.game, seed)
        if option.manner == "step":
            self.select(option.piece)
            lit = list(self.screen.map.highlights.reach)
            home = self.screen.table.own.hexes.get(option.piece)
            if lit in ([], [home]):  # it could only go out and come back
                return self.play_one(seed + 1, choose, steer)
            chance = random.Random(before)
            end = (steer and steer(option.piece, lit)) or self._destination(option, chance)
            self.move(option.piece, end, by_drag=chance.random() < 0.5)
        else:
            if self.screen.table.discreet and self.screen.table.own.guide.is_private(option):
                self.press("Peek")
            self.take(option)
            if self.controller.doubted:
                self.press("Yes")
        assert self.game.account.decisions > before, f"{option!r}: {self.controller.refusal}"
        assert not self.controller.fault
        return option.verb

    def _destination(self, step, chance):
        """The lit hex nearest the enemy for a fighting unit; for any other, one close by."""
        view, side = self.screen.map, self.game.decision.side
        lit, distance = list(view.highlights.reach), view.hex_map.grid.distance
        if step.hex is None:
            return chance.choice([hex for hex in lit if view.highlights.reach[hex]] or lit)
        if view.highlights.lifted.face.layout == "headquarters":
            return min(lit, key=lambda hex: distance(hex, step.hex))
        stacks = (stack for stack in view.scene.stacks if stack.map == view.hex_map.id)
        enemies = [stack.hex for stack in stacks if stack.counters[0].side != side] or [step.hex]
        prey = min(enemies, key=lambda hex: distance(hex, step.hex))
        crowded = {stack.hex for stack in view.scene.stacks if len(stack.counters) > 1}
        return min(lit, key=lambda hex: distance(hex, prey) + 2 * (hex in crowded))
