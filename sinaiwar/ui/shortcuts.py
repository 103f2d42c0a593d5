"""The list of shortcuts, gathered from the commands themselves."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QKeySequence, QPainter
from PySide6.QtWidgets import QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, box, label, set_ground
from sinaiwar.ui.map_art.ink import rounded
from sinaiwar.ui.panels.page import Page
from sinaiwar.ui.panels.surface import PageView
from sinaiwar.ui.panels.typeset import BODY, CAPITALS, STRONG
from sinaiwar.ui.table import keys
from sinaiwar.ui.table.screen import TableScreen

Line = tuple[str, str]
"""The keys, and what they do."""
Sections = dict[str, list[Line]]

_MOUSE = (
    ("Click", "Select a lit unit, move it to a lit hex, or aim at a target"),
    ("Click again", "Strike the target, or spread the stack"),
    ("Drag", "Move a lit unit; elsewhere, pan the map"),
    ("Shift+click", "Set a waypoint; on a counter, take it along or leave it"),
    ("Ctrl+click", "Move onto another lit unit"),
    ("Right-click", "Spread a stack, or back out"),
    ("Wheel, pinch", "Zoom"),
    ("Blue number", "Read the rule"),
)
_IN_A_PANEL = (
    ("Tab, Shift+Tab", "The next control, or the one before"),
    ("Arrows", "From button to button, or from line to line; across a list, its rule numbers"),
    ("PgUp, PgDown, Home, End", "Scroll"),
    ("Space, Enter", "Press what has the ring"),
    ("Esc", "Back to the map"),
)
_ON_THE_MAP = (("Arrows", "Pan the map"), ("+, −", "Zoom"))
_MARGIN, _GAP, _INSET, _NARROWEST, _KEYS = 16, 12, 12, 330, 112


def _plain(text: str) -> str:
    return text.replace("&&", "\0").replace("&", "").replace("\0", "&")


def _spelt(sequences: Sequence[QKeySequence]) -> str:
    return ", ".join(each.toString(QKeySequence.SequenceFormat.NativeText) for each in sequences)


def _of_decision(screen: TableScreen) -> Iterator[Line]:
    offers = screen.offers
    for choice in (*offers.aim, *offers.piece, *offers.listed, *offers.bar):
        if choice.key and not choice.barred and offers.for_key(choice.key) is choice:
            yield choice.key, choice.text


def gather(window: QWidget, screen: TableScreen | None) -> Sections:
    sections: Sections = {
        "Just now": list(_of_decision(screen)) if screen and screen.in_view else [],
        "Mouse": list(_MOUSE),
        "At the table": [*((name, key.does) for name, key in keys.KEYS.items()), *_ON_THE_MAP],
        "Anywhere": [
            (_spelt(action.shortcuts()[:2]), _plain(action.text()))
            for action in window.actions()
            if action.shortcuts()
        ],
        "In a panel": list(_IN_A_PANEL),
    }
    for aid in reversed(screen.aids if screen else []):  # the hex cursor, which is last, leads
        commands = aid.commands()
        for command in filter(lambda command: command.shortcut, commands):
            line = _spelt([QKeySequence(command.shortcut)]), _plain(command.text)
            sections.setdefault(_plain(command.menu) or "At the table", []).append(line)
        menu = next((_plain(command.menu) for command in commands), "")
        sections.setdefault(menu or "At the table", []).extend(aid.KEYS)
    return {title: lines for title, lines in sections.items() if lines}


class _Sheet(PageView):
    def __init__(self, sections: Sections) -> None:
        super().__init__()
        self._sections = sections
        self.setAccessibleName("Shortcuts")

    def paint_ground(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), theme.BAR)

    def compose(self, width: int, height: int) -> Page:
        page, room = Page(width), width - 2 * _MARGIN + _GAP
        feet = [float(_MARGIN)] * min(max(room // (_NARROWEST + _GAP), 1), 5)
        pitch = room // len(feet)
        for title, lines in self._sections.items():
            column = feet.index(min(feet))
            place = QRectF(_MARGIN + column * pitch, feet[column], pitch - _GAP, 0)
            feet[column] = _add_section(page, title, lines, place) + _GAP
        page.height = max(feet)
        return page


def _add_section(page: Page, title: str, lines: Sequence[Line], place: QRectF) -> float:
    left, top = place.left() + _INSET, place.top() + 32
    page.text(CAPITALS, title.upper(), left, place.top() + 18, theme.ACCENT)
    room = place.width() - 2 * _INSET - _KEYS - 8
    for names, does in lines:
        named = page.paragraph(STRONG, names, left, top, _KEYS, theme.TEXT)
        top = max(named, page.paragraph(BODY, does, left + _KEYS + 8, top, room, theme.SOFT)) + 3
    place.setBottom(top + 7)
    page.add_beneath(place, lambda painter: painter.fillPath(rounded(place, 8), theme.PANEL))
    return place.bottom()


class ShortcutsPage(QWidget):
    go_back = Signal()

    def __init__(self, sections: Sections) -> None:
        super().__init__()
        set_ground(self, theme.PANEL)
        self.sections, self.sheet = sections, _Sheet(sections)
        title = label("MOUSE AND KEYS", theme.font("map", 28, bold=True, spacing=3), theme.ACCENT)
        back = Button("Back", self.go_back.emit, key="Esc", look="gold")
        head = box(None, title, None, back, across=True, margins=(18, 8, 16, 8))
        box(self, head, self.sheet).setStretchFactor(self.sheet, 1)
        self.setFocusProxy(self.sheet)

    def press(self, key: str) -> None:
        if key in ("Esc", "Enter"):
            self.go_back.emit()
