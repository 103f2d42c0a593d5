"""The strip beneath the map that tells what is under the cursor."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from sinaiwar.ui import theme
from sinaiwar.ui.panels.page import PADDING, Page
from sinaiwar.ui.panels.surface import PageView
from sinaiwar.ui.panels.typeset import BODY, NAME, SMALL

_LINES, _LEFT = 3, 118


class Caption(PageView):
    wheel_step = 2 * BODY.leading

    def __init__(self, *hints: str) -> None:
        super().__init__()
        self._hints = hints
        self.hex = self.text = ""
        self.setAccessibleName("The hex under the cursor")
        self.restyle()

    def restyle(self) -> None:
        self.setFixedHeight(theme.px(_LINES * BODY.leading + 6))
        super().restyle()

    def tell(self, hex: str, sentences: Sequence[str]) -> bool:
        """False if it said so already."""
        text = " ".join(f"{sentence.rstrip('.')}." for sentence in sentences)
        if (hex, text) == (self.hex, self.text):
            return False
        self.hex, self.text = hex, text
        self.bar.setValue(0)
        self.rearrange()
        return True

    def paint_ground(self, painter: QPainter) -> None:
        painter.fillRect(self.rect(), theme.PANEL)

    def compose(self, width: int, height: int) -> Page:
        page = Page(width)
        page.text(NAME, f"Hex {self.hex}" if self.hex else "", PADDING, 12, theme.ACCENT, cited=())
        for line, hint in enumerate(self._hints):
            page.text(SMALL, hint, PADDING, 31 + 16 * line, theme.DIM)
        page.height = page.paragraph(BODY, self.text, _LEFT, 3, width - _LEFT - PADDING, theme.TEXT)
        return page
