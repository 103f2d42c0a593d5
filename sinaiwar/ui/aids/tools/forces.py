"""The order of battle as a tree."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QTreeWidgetItem

from sinaiwar.controller.table import Table
from sinaiwar.engine.log import EVERYTHING
from sinaiwar.engine.scene import Counter
from sinaiwar.engine.surveyor import Element, Surveyor
from sinaiwar.ui import theme
from sinaiwar.ui.aids.tools.card import ToolCard, listing
from sinaiwar.ui.controls import label
from sinaiwar.ui.counters import paint_face
from sinaiwar.ui.table.screen import TableScreen

_ICON = 24


def blind_spot(table: Table) -> str:
    if table.viewer == EVERYTHING:
        return ""
    return "Hidden units are left out" + ("; Peek (P) adds your own." if table.discreet else ".")


class Row(QTreeWidgetItem):
    """Its parts get rows only when it is opened, and keep them while they keep their places."""

    element: Element | None = None

    def set_element(self, element: Element, ratio: float) -> None:
        before, self.element = self.element, element
        if element == before:
            return
        for column, text in enumerate((element.name, element.state, element.whereabouts)):
            self.setText(column, text)
        self.setIcon(0, _icon(element.counter, ratio) if element.counter else QIcon())
        policy = QTreeWidgetItem.ChildIndicatorPolicy
        self.setChildIndicatorPolicy(
            policy.ShowIndicator if element.parts else policy.DontShowIndicator
        )
        if self.childCount() or self.isExpanded():
            fill(self, element.parts, ratio)


def rows_of(parent: QTreeWidgetItem) -> Iterator[Row]:
    children = (parent.child(index) for index in range(parent.childCount()))
    return (child for child in children if isinstance(child, Row))


def fill(parent: QTreeWidgetItem, elements: Sequence[Element], ratio: float) -> None:
    """Rows are matched by name, so that what is open stays open as units come and go."""
    names = {element.name for element in elements}
    for row in [row for row in rows_of(parent) if row.text(0) not in names]:
        parent.removeChild(row)
    for index, element in enumerate(elements):
        there = parent.child(index) if index < parent.childCount() else None
        if not isinstance(there, Row) or there.text(0) != element.name:
            parent.insertChild(index, there := Row())
        there.set_element(element, ratio)
    while parent.childCount() > len(elements):
        parent.takeChild(len(elements))


def _icon(counter: Counter, ratio: float) -> QIcon:
    size = theme.px(_ICON)
    picture = QPixmap(QSize(size, size) * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_face(painter, counter.face, QRectF(1, 1, size - 2, size - 2))
    return QIcon(picture)


class Forces(ToolCard):
    WIDTH, HEIGHT = 500, 760

    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen)
        self._listed: Surveyor | None = None
        self.tree = listing("Order of battle", "Unit", "State", "Where")
        self.tree.setIndentation(theme.px(13))
        self.tree.setIconSize(QSize(theme.px(_ICON), theme.px(_ICON)))
        self.tree.setUniformRowHeights(False)
        self.tree.setExpandsOnDoubleClick(False)
        self.detail = label("", theme.font("window", 12), theme.SOFT, wrap=True)
        self.detail.setMinimumHeight(theme.px(48))
        self.lay_out("Order of battle", self.tree, self.detail)
        self.tree.itemExpanded.connect(self._open)
        self.tree.itemClicked.connect(self._go)
        self.tree.itemActivated.connect(self._go)
        self.tree.currentItemChanged.connect(self._describe)

    def begin(self) -> None:
        super().begin()
        for side in rows_of(self.tree.invisibleRootItem()):
            side.setExpanded(True)
        for column, share in enumerate((0.38, 0.35)):
            self.tree.setColumnWidth(column, round(share * (self.width() - 24)))
        self.tree.setFocus()

    def refresh(self) -> None:
        if self._listed is not self.surveyor:
            self._listed, root = self.surveyor, self.tree.invisibleRootItem()
            fill(root, self.surveyor.order_of_battle(), self.devicePixelRatioF())
            self._describe()
        super().refresh()

    def _open(self, row: Row) -> None:
        if row.element:
            fill(row, row.element.parts, self.devicePixelRatioF())

    def _go(self, row: Row) -> None:
        if row.element:
            row.setExpanded(True)
            self.go_to(row.element.hex)

    def _describe(self) -> None:
        """In full, since the columns may cut it short."""
        row = self.tree.currentItem()
        element = row.element if isinstance(row, Row) else None
        if element is None or not (element.counter or element.state):
            self.detail.setText(f"Click a line to go there. {blind_spot(self.table)}")
            return
        notes = element.counter.notes if element.counter else (element.state,)
        parts = filter(None, dict.fromkeys((element.whereabouts, *notes)))
        self.detail.setText(f"{element.name}: {' · '.join(parts)}")
