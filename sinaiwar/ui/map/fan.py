"""A stack spread out on a tray, so that each of its counters can be seen and clicked."""

import math

from PySide6.QtCore import QRectF

from sinaiwar.engine.scene import Counter, Stack
from sinaiwar.ui import theme
from sinaiwar.ui.map.canvas import Canvas
from sinaiwar.ui.map.stacks import Glow
from sinaiwar.ui.map_art.ink import SMOOTH, box_round, placed, polygon, qpoint, rounded, shape, tint

_MOST_COLUMNS = 5
_EDGE = 4
_PADDING = 5
_NOTCH = 9


class Fan:
    def __init__(self, stack: Stack, anchor: complex, hex_pixels: int, view: complex) -> None:
        self.stack, self._anchor = stack, anchor
        count = max(len(stack.counters), 1)
        self._size = min(max(round(hex_pixels * 56 / 78), 56), 84)
        room = view - 2 * (_EDGE + _PADDING) * (1 + 1j)
        while True:
            pitch = complex(round(self._size * 1.25), round(self._size * 1.38))
            most_rows = max(int(room.imag // pitch.imag), 1)
            rows = min(math.ceil(count / _MOST_COLUMNS), most_rows)
            columns = math.ceil(count / rows)
            if columns * pitch.real <= room.real or self._size <= 24:
                break
            self._size -= 4
        width, height = columns * pitch.real + 2 * _PADDING, rows * pitch.imag + 2 * _PADDING
        gap = hex_pixels * 0.42 + _NOTCH
        above = anchor.imag - gap - height
        top = above if above >= _EDGE else anchor.imag + gap
        self.tray = QRectF(
            round(max(min(anchor.real - width / 2, view.real - width - _EDGE), _EDGE)),
            round(max(min(top, view.imag - height - _EDGE), _EDGE)),
            width,
            height,
        )
        first = complex(self.tray.left() + _PADDING, self.tray.top() + _PADDING) + pitch / 2
        self.points = {
            counter.id: first + complex(i % columns * pitch.real, i // columns * pitch.imag)
            for i, counter in enumerate(stack.counters)
        }

    def covers(self, point: complex) -> bool:
        return self.tray.contains(qpoint(point))

    def counter_at(self, point: complex) -> str | None:
        side = self._size * 1.2
        hits = (
            id
            for id, at in self.points.items()
            if box_round(at, side, side).contains(qpoint(point))
        )
        return next(hits, None)

    def paint(self, canvas: Canvas, lifted: Counter | None) -> None:
        ground, tray, anchor = rounded(self.tray, 9), self.tray, self._anchor
        if tray.left() + 16 < anchor.real < tray.right() - 16 and not self.covers(anchor):
            down = anchor.imag > tray.bottom()
            base = complex(anchor.real, tray.bottom() - 1 if down else tray.top() + 1)
            point = base + (_NOTCH + 1) * (1j if down else -1j)
            ground = ground.united(polygon([base - _NOTCH, point, base + _NOTCH]))
        with placed(canvas.painter, 0):
            canvas.painter.setRenderHints(SMOOTH)
            canvas.painter.fillPath(ground.translated(2, 4), tint(theme.INK, 0.3))
            shape(canvas.painter, ground, theme.TONE_FILL["plain"], theme.SELECTED, 1.2)
        for counter in reversed(self.stack.counters):
            if lifted and counter.id == lifted.id:
                canvas.stamp(Glow(theme.SELECTED.name(), self._size), self.points[counter.id])
            canvas.stamp_counter(counter, self.points[counter.id], self._size)
