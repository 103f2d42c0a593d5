"""Taking the keyboard from control to control, and from panel to panel.

Qt's own chain follows the order of making, and runs on beneath notices and the curtain.
"""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLabel, QLayout, QScrollArea, QSplitter, QWidget

_VISITED = "visited_by_keyboard"


def controls(within: QWidget) -> list[QWidget]:
    """All that can take the keyboard and is not covered, in reading order."""
    inner = [control for child in _uncovered_children(within) for control in controls(child)]
    policy = within.focusPolicy()
    if policy == Qt.FocusPolicy.NoFocus or (inner and isinstance(within, QScrollArea)):
        return inner
    only_selectable = isinstance(within, QLabel) and policy == Qt.FocusPolicy.ClickFocus
    return inner if only_selectable or within.focusProxy() else [within, *inner]


def _children(parent: QWidget) -> list[QWidget]:
    """From the bottom up."""
    return [
        child
        for child in parent.children()
        if isinstance(child, QWidget)
        and not (child.isHidden() or child.isWindow() or child.size().isEmpty())
        and not child.testAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    ]


def cover_of(parent: QWidget) -> QWidget | None:
    """The uppermost child that lies over the whole of it."""
    whole = parent.rect()
    return next((each for each in _children(parent)[::-1] if each.geometry() == whole), None)


def _uncovered_children(parent: QWidget) -> list[QWidget]:
    children, cover = _children(parent), cover_of(parent)
    children = [
        each for each in children[children.index(cover) if cover else 0 :] if each.isEnabled()
    ]
    layout = parent.layout()

    def reading_order(child: QWidget) -> tuple[bool, list[int], int, int]:
        place = _place_in(layout, child) if layout else []
        return not place, place, _row(child), child.x()

    return sorted(children, key=reading_order)


def _row(widget: QWidget) -> int:
    return widget.geometry().center().y() // 24


def _place_in(layout: QLayout, widget: QWidget) -> list[int]:
    """Its index in each nested layout, from the outermost. Empty if it is in none.

    Not by `itemAt`: PySide keeps that item's wrapper after Qt frees the item, and later hands it
    out in place of whatever is made at the same address.
    """
    if (index := layout.indexOf(widget)) >= 0:
        return [index]
    for inner in layout.children():
        if isinstance(inner, QLayout) and (place := _place_in(inner, widget)):
            return [layout.indexOf(inner), *place]
    return []


def _panel(control: QWidget) -> QWidget | None:
    """Buttons that stand together are one panel. Any other control is a panel by itself."""
    together = isinstance(control, QAbstractButton | QLabel)
    if not together or isinstance(control.parentWidget(), QSplitter):
        return control
    return _scroll_area(control) or control.parentWidget()


def _scroll_area(widget: QWidget) -> QScrollArea | None:
    parent = widget.parentWidget()
    return parent if isinstance(parent, QScrollArea | None) else _scroll_area(parent)


def give_keyboard(control: QWidget) -> None:
    control.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)  # Qt's ring shows
    if area := _scroll_area(control):
        area.ensureWidgetVisible(control, 20, 80)
    control.setProperty(_VISITED, True)
    control.setFocus(Qt.FocusReason.TabFocusReason)


def is_visited(control: QWidget) -> bool:
    """Whether the player has brought the keyboard here, as against its panel taking it."""
    return bool(control.property(_VISITED))


def move_on(
    window: QWidget,
    step: int,
    *,
    by_panel: bool = False,
    past: QWidget | None = None,
    beyond: QWidget | None = None,
) -> None:
    """To the next control or, with a step of -1, the one before. `past` is never stopped at.

    From the last, it goes on to the window `beyond`, if there is one.
    """
    ring, now = controls(window), window.focusWidget()
    if by_panel:
        here = _panel(now) if now is not None and now in ring else None
        panels = {_panel(each): each for each in reversed(ring)}
        ring = [each for each in ring if panels[_panel(each)] is each]
        now = panels[here] if here else now
    ring = ring[::step]
    if beyond and ring[-1:] == [now]:
        beyond.activateWindow()
        ring = controls(beyond)[::step]
        ring = [each for each in ring if each is not beyond]
    elif now is not None and now in ring:
        ring = ring[ring.index(now) + 1 :] + ring[: ring.index(now) + 1]
    elif now is not None:  # a page has the keyboard, so begin with what is on it
        ring.sort(key=lambda each: not now.isAncestorOf(each))
    if control := next((each for each in ring if each is not past), None):
        give_keyboard(control)


def move_toward(control: QWidget, direction: complex) -> None:
    """To the nearest button of the same panel that lies that way."""

    def centre(widget: QWidget) -> complex:
        point = widget.mapTo(widget.window(), widget.rect().center())
        return complex(point.x(), point.y())

    offsets = {
        each: (centre(each) - centre(control)) / direction
        for each in controls(control.window())
        if _panel(each) is _panel(control)
    }
    ahead = [each for each, offset in offsets.items() if offset.real > 8]
    if ahead:
        give_keyboard(min(ahead, key=lambda each: offsets[each].real + 4 * abs(offsets[each].imag)))
