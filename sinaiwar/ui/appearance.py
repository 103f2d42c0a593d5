"""The choice of theme and text size, which is remembered and takes effect at once."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QApplication, QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.controls import recolour
from sinaiwar.ui.settings import remember, setting

TEXT_SIZES = (100, 115, 130, 150, 175, 200)
"""Per cent."""
_LEAST_WIDTH, _LEAST_HEIGHT = 1024, 520
"""The room that the table needs at 100%."""


class Appearance(QObject):
    changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.light = setting("appearance/light", False)
        wanted = setting("appearance/text_size", 100)
        self._wanted = wanted if wanted in TEXT_SIZES else 100
        self._apply(self._wanted)

    @property
    def text_size(self) -> int:
        """The one chosen, or the largest that fits the window."""
        return min(self._wanted, self.sizes_that_fit[-1])

    @property
    def sizes_that_fit(self) -> list[int]:
        room = min(self._window.width() / _LEAST_WIDTH, self._window.height() / _LEAST_HEIGHT)
        return [size for size in TEXT_SIZES if size <= max(room, 1) * 100]

    def toggle_light(self) -> None:
        self.light = not self.light
        remember("appearance/light", self.light)
        self.fit()

    def choose_text_size(self, size: int) -> None:
        self._wanted = size
        remember("appearance/text_size", size)
        self.fit()

    def step_text_size(self, step: int) -> None:
        sizes = self.sizes_that_fit
        if 0 <= (place := sizes.index(self.text_size) + step) < len(sizes):
            self.choose_text_size(sizes[place])

    def fit(self) -> None:
        self._apply(self.text_size)

    def _apply(self, size: int) -> None:
        before = theme.scale()
        if (self.light, size / 100) == (theme.is_light(), before):
            return
        theme.choose(light=self.light, scale=size / 100)
        dress_application()
        widgets = sorted(QApplication.allWidgets(), key=_depth, reverse=True)
        for widget in widgets:
            _resize_font(widget, before)
            recolour(widget)
        for widget in widgets:  # children first, as a parent measures them
            if restyle := getattr(widget, "restyle", None):
                restyle()
            QWidget.update(widget)
        self.changed.emit()


def _depth(widget: QWidget) -> int:
    parent = widget.parentWidget()
    return 1 + _depth(parent) if parent else 0


def _resize_font(widget: QWidget, old_scale: float) -> None:
    """`theme.px` never maps two sizes to one, so the size that was asked for can be worked back."""
    font = widget.font()
    if widget.testAttribute(Qt.WidgetAttribute.WA_SetFont) and font.pixelSize() > 0:
        font.setPixelSize(theme.px(round(font.pixelSize() / old_scale)))
        widget.setFont(font)


def dress_application() -> None:
    """The font and colours of Qt's own widgets."""
    QApplication.setFont(theme.font("window", 14))
    palette, role = QPalette(theme.RAISED, theme.PANEL), QPalette.ColorRole
    for roles, colour in (
        ((role.WindowText, role.Text, role.ButtonText), theme.TEXT),
        ((role.Base, role.AlternateBase), theme.PANEL),
        ((role.Highlight,), theme.ACCENT),
        ((role.HighlightedText,), theme.PANEL),
        ((role.PlaceholderText,), theme.DIM),
    ):
        for each in roles:
            palette.setColor(each, colour)
    greyed = theme.DIM.lighter(165) if theme.is_light() else theme.DIM.darker(140)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, greyed)
    QApplication.setPalette(palette)
