"""The strip with a gold title at the top of a panel."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtWidgets import QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.panels.page import PADDING, Page
from sinaiwar.ui.panels.surface import PageView
from sinaiwar.ui.panels.typeset import CAPITALS, NOTE

HEADING_HEIGHT = 26
_STRIP = theme.changing("#2c3338", "#e2ded2")


@lru_cache(maxsize=24)
def heading_page(width: int, title: str, note: str, rule: str = "") -> Page:
    page = Page(width, HEADING_HEIGHT)
    page.fill(QRectF(0, 0, width, HEADING_HEIGHT), _STRIP)
    middle, right = HEADING_HEIGHT / 2, float(width - PADDING)
    if rule:
        right = page.link(rule, right, middle, 1, width / 3).left() - 10
    titled = page.text(CAPITALS, title.upper(), PADDING, middle, theme.ACCENT, 0, right - PADDING)
    room = right - titled.right() - 12
    if room >= min(NOTE.width(note), 50):
        page.text(NOTE, note, right, middle, theme.DIM, 1, room)
    return page.kept()


class HeadedView(PageView):
    fixed_lead = HEADING_HEIGHT
    heading = ("", "", "")
    """Title, note and rule."""

    def compose_lead(self) -> Page:
        return heading_page(ceil(self.extent.width()), *self.heading)


class PanelHeading(HeadedView):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.restyle()

    def restyle(self) -> None:
        self.setFixedHeight(theme.px(HEADING_HEIGHT))
        super().restyle()

    def set_text(self, title: str, note: str = "") -> None:
        if self.heading != (title, note, ""):
            self.heading = (title, note, "")
            self.setAccessibleName(title)
            self.rearrange()

    def compose(self, width: int, height: int) -> Page:
        return Page(width)
