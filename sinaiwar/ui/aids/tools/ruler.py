"""Measures the range and the line of sight between two hexes."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox

from sinaiwar.engine.asking import count
from sinaiwar.engine.surveyor import Measure, Surveyor, Viewpoint
from sinaiwar.hexes import Hex
from sinaiwar.ui import theme
from sinaiwar.ui.aids.tools.card import ToolCard, field
from sinaiwar.ui.aids.tools.drawing import paint_measure, paint_ring
from sinaiwar.ui.controls import box, label, squeezable
from sinaiwar.ui.link_label import LinkLabel
from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.table.screen import TableScreen

_MOST_OBSTACLES = 3


class End:
    """The controls for one end of the line."""

    def __init__(self, name: str, changed: Callable[[], object]) -> None:
        self.hex, self.height = field(f"{name} hex", "hex", most=12), QComboBox()
        self._viewpoints: list[Viewpoint] = []
        self._chosen = ""
        """The height that the player picked, which is kept from hex to hex."""
        self._caption = label(name, theme.font("window", 13), theme.DIM)
        self.restyle()
        self.height.setAccessibleName(f"{name} altitude")
        self.row = box(
            None, self._caption, self.hex, squeezable(self.height), across=True, spacing=6
        )
        self.row.setStretchFactor(self.height, 100)
        self.row.addStretch(1)
        self.height.textActivated.connect(self._choose)
        self.height.textActivated.connect(lambda _: changed())

    def restyle(self) -> None:
        self._caption.setFixedWidth(theme.px(38))
        self.hex.setFixedWidth(theme.px(84))

    def _choose(self, text: str) -> None:
        self._chosen = text

    def viewpoint(self, surveyor: Surveyor, hex: Hex | None) -> Viewpoint | None:
        viewpoints = list(surveyor.viewpoints(hex)) if hex else []
        if viewpoints != self._viewpoints:
            self._viewpoints = viewpoints
            self.height.clear()
            self.height.addItems([each.label for each in viewpoints])
            self.height.setCurrentIndex(max(self.height.findText(self._chosen), 0))
        self.height.setVisible(len(viewpoints) > 1)
        return viewpoints[self.height.currentIndex()] if viewpoints else None


class Ruler(ToolCard):
    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen)
        self.start, self.finish = End("From", self.refresh), End("To", self.refresh)
        self.line: tuple[Viewpoint, Viewpoint, Measure] | None = None
        self._pinned = False
        """The far end no longer follows the pointer."""
        self.range = label("", theme.font("window", 17, bold=True), theme.TEXT)
        self.verdict = LinkLabel("", theme.font("window", 14, bold=True), theme.TEXT, wrap=True)
        self.notes = LinkLabel("", theme.font("window", 13), theme.SOFT, wrap=True)
        self.hint = label("", theme.font("window", 12), theme.DIM, wrap=True)
        words = (self.range, self.verdict, self.notes, self.hint)
        self.lay_out("Line of sight and range", self.start.row, self.finish.row, *words)
        for cited in (self.verdict, self.notes):
            cited.rule_clicked.connect(screen.stage.show_rule)
        for end in (self.start, self.finish):
            end.hex.textEdited.connect(self._typed)
        self.start.hex.returnPressed.connect(self.finish.hex.setFocus)
        self.finish.hex.returnPressed.connect(lambda: self.go_to(self.hex_in(self.finish.hex)))
        self.map.hovered.connect(self._follow)
        selected = self.table.own.hexes.get(screen.controller.selected or "")
        self.start.hex.setText(selected or "")

    def end(self) -> None:
        self.map.hovered.disconnect(self._follow)
        super().end()

    def restyle(self) -> None:
        self.start.restyle()
        self.finish.restyle()
        super().restyle()

    def _typed(self) -> None:
        self._pinned = bool(self.finish.hex.text())
        self.refresh()

    def _follow(self, hex: Hex | None) -> None:
        if hex and self.hex_in(self.start.hex) and not self._pinned:
            self.finish.hex.setText(hex)
            self.refresh()

    def take_click(self, hex: Hex) -> bool:
        self._pinned = bool(self.hex_in(self.start.hex)) and not self._pinned
        self.finish.hex.setText(hex * self._pinned)
        if not self._pinned:
            self.start.hex.setText(hex)
        return True

    def refresh(self) -> None:
        hexes = self.hex_in(self.start.hex), self.hex_in(self.finish.hex)
        start = self.start.viewpoint(self.surveyor, hexes[0])
        finish = self.finish.viewpoint(self.surveyor, hexes[1])
        self.line, texts = None, ("", "", "")
        if start and finish and self.map_of(hexes[0]) is self.map_of(hexes[1]):
            self.line = start, finish, self.surveyor.measure(start, finish)
            texts = _reading(self.line[2])
        for widget, text in zip((self.range, self.verdict, self.notes), texts, strict=True):
            widget.setText(text)
            widget.setVisible(bool(text))
        self.hint.setText(self._hint(*hexes))
        self.setAccessibleDescription(". ".join(filter(None, texts)))
        self.map.update()
        super().refresh()

    def _hint(self, start: Hex | None, finish: Hex | None) -> str:
        for end, hex in ((self.start, start), (self.finish, finish)):
            if end.hex.text() and hex is None:
                return f"There is no hex {end.hex.text()}."
        if start and finish and self.line is None:
            return "These hexes are on different maps."
        if start is None or self._pinned:
            return f"Click {'another' if start else 'the first'} hex to measure from, or type it."
        return "Point at the other hex. A click holds the line there."

    def paint_on(self, canvas: Canvas) -> None:
        if self.line:
            paint_measure(canvas, self.line[0].place, self.line[1].place, self.line[2])
        elif start := self.hex_in(self.start.hex):
            paint_ring(canvas, start)


def _reading(measure: Measure) -> tuple[str, str, str]:
    lines = [*measure.obstacles.values()]
    if (more := len(lines) - _MOST_OBSTACLES) > 1:
        lines[_MOST_OBSTACLES:] = [f"… and {more} more, crossed on the map"]
    notes = "\n".join([*lines, *measure.notes])
    return f"Range {count(measure.range, 'hex')}", measure.verdict, notes
