"""What happens when a widget fails, and making it fail again from the report."""

import contextlib
import sys
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from types import FrameType
from typing import cast, get_args

from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from sinaiwar.saves import Game, faults
from sinaiwar.saves.format import Gesture
from sinaiwar.ui.controls import Button
from sinaiwar.ui.main_window import MainWindow
from sinaiwar.ui.table.layout import Page
from sinaiwar.ui.table.screen import TableScreen

_LARGEST_WINDOW = 8000
_SETTLING = 10
"""Milliseconds."""


def survive(window: MainWindow, error: BaseException, told: dict[str, str]) -> None:
    """Keep the game, report the fault and tell the players. `told` holds the faults so far."""
    screen, gesture = window.screen_in_play, None
    place = f"{id(screen)}{traceback.format_tb(error.__traceback__)[-1:]}"
    with contextlib.suppress(Exception):  # the fault may come again in any of this
        gesture = _gesture(window, screen, error) if screen else None
    if place not in told:
        traceback.print_exception(error)
        if screen:
            with contextlib.suppress(Exception):
                screen.table.keep()
        told[place] = faults.report(error, screen.table.game if screen else None, gesture=gesture)
    elif not (gesture and (gesture.mouse_button or gesture.key or gesture.button)):
        return  # a fault in painting comes with every frame, and the notice could never be closed
    trouble = screen.table.trouble if screen else ""
    safety = f"The game is not saved: {trouble}" if trouble else "The game is safe."
    text = f"{error!r}\n{safety} You can play on.\n{told[place]}"
    QTimer.singleShot(0, window, partial(window.tell, "Something went wrong", text))


def _frames(error: BaseException) -> Iterator[FrameType]:
    """Those under way. Reading the input from them spares every other click from recording it."""
    yield from (frame for frame, _ in traceback.walk_tb(error.__traceback__))
    yield from (frame for frame, _ in traceback.walk_stack(sys._getframe()))


def _gesture(window: MainWindow, screen: TableScreen, error: BaseException) -> Gesture:
    gesture = Gesture(
        (window.width(), window.height()),
        screen.stage.page,
        screen.map.hex_map.id if screen.map.hex_map else "",
        curtain=screen.curtain.isVisible(),
        peeking=screen.table.peeking,
        selected=screen.controller.selected or "",
        hex=screen.controller.pointer or "",
    )
    for frame in _frames(error):
        owner, event = frame.f_locals.get("self"), frame.f_locals.get("event")
        if isinstance(owner, TableScreen) and frame.f_code is TableScreen.do.__code__:
            gesture.selected = frame.f_locals.get("selected") or ""  # as the gesture found it
        elif isinstance(owner, Button) and frame.f_code is Button._pressed.__code__:
            gesture.button = owner.words
        elif isinstance(event, QKeyEvent):
            gesture.key, gesture.text = event.key(), event.text()
            gesture.modifiers = event.modifiers().value
        elif isinstance(event, QMouseEvent) and isinstance(owner, QWidget):
            gesture.mouse_button, gesture.modifiers = event.button().value, event.modifiers().value
            at = window.mapFromGlobal(event.globalPosition().toPoint())
            hex = screen.map.hex_at(event.position()) if owner is screen.map else None
            gesture.hex, gesture.point = hex or "", None if hex else (at.x(), at.y())
    return gesture


def reproduce(game: Game, gesture: Gesture) -> BaseException | None:
    """Lay the table as it was and repeat the gesture. Returns the first fault, if there is one."""
    raised: list[BaseException] = []
    hook, sys.excepthook = sys.excepthook, lambda kind, error, trace: raised.append(error)
    window = MainWindow()
    window.resize(*(min(side, _LARGEST_WINDOW) for side in gesture.size))
    steps: list[Callable[[], object]] = [
        partial(window.play, game),
        window.show,
        partial(_lay_out, window, gesture),
        window.update,
        partial(_repeat, window, gesture),
        window.update,
    ]
    try:
        for step in steps:
            if not raised:
                step()
                _settle()
    except Exception as error:
        raised.append(error)
    finally:
        window.hide()
        window.deleteLater()
        sys.excepthook = hook
    return next(iter(raised), None)


def _settle() -> None:
    """Under `processEvents`, PySide would raise a fault in whatever Python it came to next."""
    loop = QEventLoop()
    QTimer.singleShot(_SETTLING, loop.quit)
    loop.exec()


def _lay_out(window: MainWindow, gesture: Gesture) -> None:
    screen = window.screen_in_play
    assert screen
    window.notice.hide()
    if gesture.curtain:
        return
    screen.do(screen.lift_curtain)
    if gesture.peeking:
        screen.do(screen.table.toggle_peek)
    if gesture.selected in screen.table.own.counters:
        screen.do(partial(screen.controller.select, gesture.selected))
    if gesture.map in screen.table.rules.maps:
        screen.follower.show_map(gesture.map)
    if gesture.page in get_args(Page):
        screen.stage.turn_to(cast(Page, gesture.page))


def _repeat(window: MainWindow, gesture: Gesture) -> None:
    screen, keys = window.screen_in_play, Qt.KeyboardModifier(gesture.modifiers)
    assert screen
    if gesture.key:
        event = QKeyEvent(QEvent.Type.KeyPress, gesture.key, keys, gesture.text)
        QApplication.sendEvent(QApplication.focusWidget() or window, event)
    elif gesture.button:
        shown = (each for each in window.findChildren(Button) if each.isVisible())
        if button := next((each for each in shown if each.words == gesture.button), None):
            button.click()
    elif gesture.point:
        point = QPoint(*gesture.point)
        widget = window.childAt(point) or window
        _use_mouse(widget, widget.mapFrom(window, point), gesture)
    elif screen.map.hex_map and (hex := screen.map.hex_map.find(gesture.hex)):
        screen.map.centre_on(hex)
        _use_mouse(screen.map, screen.map.point_of(hex), gesture)


def _use_mouse(widget: QWidget, point: QPoint, gesture: Gesture) -> None:
    button, none = Qt.MouseButton(gesture.mouse_button), Qt.MouseButton.NoButton
    keys, on_screen = Qt.KeyboardModifier(gesture.modifiers), widget.mapToGlobal(point)
    events = [
        (QEvent.Type.MouseMove, none, none),
        (QEvent.Type.MouseButtonPress, button, button),
        (QEvent.Type.MouseButtonRelease, button, none),
    ]
    for kind, changed, held in events[: 3 if gesture.mouse_button else 1]:
        QApplication.sendEvent(widget, QMouseEvent(kind, point, on_screen, changed, held, keys))
