"""The paper margin round the map, with its rules, its title and the key to the symbols."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from sinaiwar.ui import theme
from sinaiwar.ui.map_art import aeronautical, symbols
from sinaiwar.ui.map_art.courses import WATERWAYS
from sinaiwar.ui.map_art.graticule import paint_graduations
from sinaiwar.ui.map_art.ink import HEX, Patch, grown, pen, placed, polygon, polyline, shape
from sinaiwar.ui.map_art.layout import MARGIN
from sinaiwar.ui.map_art.linework import (
    BOUNDARY_INK,
    OTHER_INK,
    STROKES,
    WATERWAY_WIDTH,
    Strokes,
    paint_border,
)
from sinaiwar.ui.map_art.palette import DESK, terrain_tint
from sinaiwar.ui.map_art.sheet import Sheet
from sinaiwar.ui.map_art.typeset import Run, Type

_TITLE = Type(54, capitals=True, tracking=0.35, halo=0)
_KEY = Type(17, halo=0)
_MODERN_TITLE = Type(50, "#ffffff", "window", capitals=True, tracking=0.3, halo=0)
_MODERN_KEY = Type(17, "#1c2f45", "counter", halo=0)
_CHART_TITLE = Type(56, "#1b2c52", "window", capitals=True, tracking=0.42, halo=0)
_CHART_KEY = Type(19, "#1b2c52", "window", halo=0)
_SAMPLE_WIDTH = 52
_LINE_SAMPLES: dict[str, Strokes] = {
    "highway": [("#5c2418", 6.6, ()), ("#cf6a42", 4.4, ())],
    "road": [("#5f4a30", 5, ()), ("#fff6d8", 2.9, ())],
    "track": [("#654a2c", 1.6, (6.5, 4))],
    "railway": [("#3d3832", 1.2, ()), ("#3d3832", 5.2, (1.1, 9))],
    "border": [(BOUNDARY_INK["border"], 2.1, (13, 4, 2.5, 4))],
    "dotted": [(BOUNDARY_INK["dotted"], 2.2, (2.2, 4.4))],
    **STROKES,
}


def _between(outer: QRectF, inner: QRectF) -> QPainterPath:
    path = QPainterPath()
    path.addRect(outer)
    path.addRect(inner)
    return path


def paint_frame(patch: Patch, sheet: Sheet) -> None:
    painter, face, look = patch.painter, sheet.face, sheet.look
    if face.contains(patch.near(4)):
        return
    painter.fillPath(_between(grown(patch.area.united(face), HEX), face), QColor(DESK))
    painter.fillPath(_between(sheet.paper, face), QColor(look.paper))
    if look.modern:
        band = QRectF(face.left(), face.top() - 0.88 * MARGIN, face.width(), 0.64 * MARGIN)
        painter.fillRect(band.adjusted(-12, 0, 12, 0), QColor(look.ink))
    for inner, width in ((0.0, 1.6), (8.0, 4.0)):
        edge = grown(face, inner * patch.weight)
        painter.fillPath(_between(grown(edge, width * patch.weight), edge), QColor(look.ink))
    paint_graduations(patch, sheet)
    type = _CHART_TITLE if look.chart else _MODERN_TITLE if look.modern else _TITLE
    title = type.cased(sheet.features.title)
    type = type.scaled(min(1.0, face.width() / max(type.width(title), 1)))
    rise = 0.62 if look.chart else 0.56
    run = Run(title, type, complex(face.center().x(), face.top() - rise * MARGIN))
    if run.box.intersects(patch.near(20)):
        run.paint(painter)
    if patch.hex_pixels >= 13 and patch.area.bottom() > face.bottom():
        _paint_key(patch, sheet)


def _paint_key(patch: Patch, sheet: Sheet) -> None:
    type = _CHART_KEY if sheet.look.chart else _MODERN_KEY if sheet.look.modern else _KEY
    entries = [
        (kind, entry.label, _SAMPLE_WIDTH + type.width(entry.label) + 36)
        for kind, entry in sheet.features.legend.items()
        if entry.style not in ("hidden", "rose")
    ]
    half = (len(entries) + 1) // 2
    for row, depth in ((entries[:half], 0.38), (entries[half:], 0.72)):
        width = sum(width for _, _, width in row)
        scale = min(1.0, sheet.face.width() / max(width, 1))
        x = sheet.face.center().x() - width * scale / 2
        y = sheet.face.bottom() + depth * MARGIN
        for kind, label, room in row:
            if x < patch.area.right() + 4 and x + room > patch.area.left():
                with placed(patch.painter, complex(x + 22 * scale, y), scale):
                    _paint_sample(patch.painter, sheet, kind)
                    centre = _SAMPLE_WIDTH - 22 + type.width(label) / 2
                    Run(label, type, centre).paint(patch.painter)
            x += room * scale


def _paint_sample(painter: QPainter, sheet: Sheet, kind: str) -> None:
    style, line = sheet.style(kind), polyline([-20, 20])
    strokes = _LINE_SAMPLES.get(style, [])
    if style in WATERWAYS:
        look, width = sheet.look, WATERWAY_WIDTH[style]
        water = look.terrain["water"] if style == "lagoon" else look.waterway
        ties: Strokes = [(look.shore, 11, (1.3, 8))] if style == "feeder" else []
        strokes = [*ties, (look.shore, width + 2, ()), (water, width, ())]
    if strokes:
        for colour, width, dashes in strokes:
            ink = pen(colour, width, dashes)
            ink.setCapStyle(Qt.PenCapStyle.FlatCap)
            painter.strokePath(line, ink)
    elif style in ("slope", "ditch"):
        colour, gap, length = ("#5a3b1e", 4, 13j) if style == "slope" else ("#3b342c", 8, 5j)
        painter.strokePath(line.translated(0, -4), pen(colour, 1.6))
        for x in range(-16, 17, gap):
            tooth = polygon([x - gap / 3 - 4j, x + gap / 3 - 4j, x + length - 4j])
            painter.fillPath(tooth, QColor(colour))
    elif style in ("zone", "limit"):
        paint_border(painter, style, [(-20, 20)])
    elif style in symbols.PLAIN_SITES:
        symbols.PLAIN_SITES[style](painter)
    elif style in aeronautical.AERODROMES:
        with placed(painter, 0, 0.8):
            aeronautical.paint_aerodrome(painter, style, "90")
    elif style == "flak":
        aeronautical.paint_flak(painter, "light")
    elif style == "fort":
        symbols.paint_fort(painter)
    elif style == "bridge":
        symbols.paint_bridge(painter)
    elif style == "missile":
        symbols.paint_missile(painter)
    elif style in ("star", "entry"):
        for side, x in ((0, -11), (1, 12)):
            with placed(painter, x):
                if style == "star":
                    symbols.paint_victory(painter, side)
                else:
                    symbols.paint_entry(painter, side, "AB"[side])
    elif style in sheet.hexes:
        swatch = polygon(corner * 0.42 for corner in sheet.lattice.corners)
        shape(painter, swatch, terrain_tint(sheet.look, style), theme.INK)
    else:
        painter.strokePath(line, pen(OTHER_INK, 3))
