"""The whole map in miniature, with a dot for each stack and a frame round what is in view."""

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.map.canvas import align_to_device
from sinaiwar.ui.map.miniature import Miniature
from sinaiwar.ui.map.tiled import Tiled
from sinaiwar.ui.map.view import MapView
from sinaiwar.ui.map_art.ink import SMOOTH, grown, pen, qpoint, rounded, spot_of
from sinaiwar.ui.map_art.sheet import Sheet, sheet_of

_RANK = 6
"""It is small, so it goes ahead of all but the middle of the main view."""
_MOST_CHOICES = 150
_FOLLOWS_EVERY = 40
"""Milliseconds. In that time a pan moves its frame by a pixel or two."""


class Overview(QWidget):
    def __init__(self, view: MapView, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._view = view
        self._picture: QPixmap | None = None
        self._has_waited = False
        self._miniature = Miniature(self, _RANK)
        self._miniature.improved.connect(self._redraw)
        self._dots: object = None
        self._noted_map: object = None
        self._put_off = False
        view.contents_changed.connect(self._note_contents)
        self._following = QTimer(self, singleShot=True, interval=_FOLLOWS_EVERY)
        self._following.timeout.connect(self.update)
        view.camera_changed.connect(self._follow)
        view.choices_changed.connect(self.update)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumSize(60, 60)
        self.setAccessibleName("Overview map")

    def sizeHint(self) -> QSize:
        return QSize(130, 230)

    def cover(self, covers: dict[str, Tiled]) -> None:
        """Show what lies over each map's art, as it now is."""
        self._miniature.covers = covers
        self._miniature.improved.emit()

    def _follow(self) -> None:
        if not self._following.isActive():
            self._following.start()

    def put_off(self) -> None:
        """Leave the dots as they are until `catch_up`."""
        self._put_off = True

    def catch_up(self) -> None:
        if self._put_off:
            self._put_off = False
            self._note_contents()

    def _note_contents(self) -> None:
        """Most actions leave every stack where it was."""
        if self._noted_map is self._view.hex_map and self._put_off:
            return
        self._noted_map = self._view.hex_map
        shown = self._view.hex_map
        stacks = (s for s in self._view.scene.stacks if shown and s.map == shown.id and s.counters)
        dots = shown, {stack.hex: stack.counters[0].face.livery for stack in stacks}
        if dots != self._dots:
            self._dots = dots
            self._redraw()

    def _redraw(self) -> None:
        self._picture = None
        self.update()

    def _from_map(self, face: QRectF) -> QTransform:
        scale = min(self.width() / face.width(), self.height() / face.height())
        shift = QRectF(self.rect()).center() - face.center() * scale
        return QTransform(scale, 0, 0, scale, shift.x(), shift.y())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._view.hex_map is None:
            return
        if not self._has_waited:  # the first frame is for the map itself
            self._has_waited = True
            QTimer.singleShot(0, self, self.update)
            return
        sheet, ratio = sheet_of(self._view.hex_map), self.devicePixelRatioF()
        from_map = self._from_map(sheet.face)
        box = from_map.mapRect(sheet.face).toRect()
        if box.isEmpty():
            return
        if self._picture is None or self._picture.size() != box.size() * ratio:
            image = self._miniature.image(sheet, self._view.scene, sheet.face, box.size(), ratio)
            self._picture = QPixmap.fromImage(image)
        with QPainter(self) as painter:
            align_to_device(painter)
            painter.drawPixmap(box.topLeft(), self._picture)
            painter.setRenderHints(SMOOTH)
            self._paint_choices(painter, sheet, from_map)
            seen = from_map.mapRect(self._view.visible_area).intersected(grown(QRectF(box), -1.5))
            painter.strokePath(rounded(seen, 1.5), pen(theme.INK, 3.4))
            painter.strokePath(rounded(seen, 1.5), pen(theme.SELECTED, 1.8))

    def _paint_choices(self, painter: QPainter, sheet: Sheet, from_map: QTransform) -> None:
        """Some may lie far outside the frame. Where there are very many, none is a surprise."""
        choices = self._view.highlights.choices
        if 0 < len(choices) <= _MOST_CHOICES:
            spots = (sheet.spots[hex] for hex in choices if hex in sheet.map.grid)
            points = from_map.map(QPolygonF([qpoint(spot) for spot in spots]))
            for colour, width in ((theme.PAPER, 6), (theme.REACH, 4)):
                painter.setPen(pen(colour, width))
                painter.drawPoints(points)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._view.hex_map is not None:
            to_map, _ = self._from_map(sheet_of(self._view.hex_map).face).inverted()
            self._view.look_at(spot_of(to_map.map(event.position())))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self.mousePressEvent(event)
