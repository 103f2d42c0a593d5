import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from sinaiwar.engine.scene import Badge, Counter, Face, Figure, Livery
from sinaiwar.ui.counters import counter_pixmap, margin, paint_counter, paint_die
from sinaiwar.ui.counters.lettering import letter
from sinaiwar.ui.counters.pixmaps import PixmapCache

pytestmark = pytest.mark.usefixtures("qapp")

BLUE = Livery("#b3d3ea", "#14243a", "#f4f8fb", "disc")
FIGURES = (Figure("8", "red", "2"), Figure("5"), Figure("16"))
FACE = Face(BLUE, title="77/7", stripe="#1f4f9a", symbol="infantry", figures=FIGURES)
UNIT = Counter("a", "blue", FACE)
SYMBOLS = {
    "unit": "infantry mech bmp armor armored_cavalry airborne commando mountain engineer atgm "
    "antitank amphibious static fort bridge ferry centurion patton sherman t55 t62 t34 "
    "assault_gun truck",
    "aircraft": "phantom skyhawk delta mig21 swept sukhoi trainer mystere",
    "marker": "crosshair bolt factory bomb trench gun wrench star flag",
}


def picture(counter, size=80):
    return counter_pixmap(counter, size, 1).toImage()


def with_face(**changes):
    return replace(UNIT, face=replace(FACE, **changes))


def drawn(side, draw):
    image = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        draw(painter)
    return image


def inked_columns(image):
    rows = range(image.height())
    return [x for x in range(image.width()) if any(image.pixel(x, y) for y in rows)]


@pytest.mark.parametrize("layout", SYMBOLS)
def test_every_symbol_has_a_picture_of_its_own(layout):
    names = [*SYMBOLS[layout].split(), "unheard_of"]
    pictures = [picture(with_face(layout=layout, symbol=name)) for name in names]
    assert len({bytes(image.constBits()) for image in pictures}) == len(names)


@pytest.mark.parametrize(
    "change",
    [
        {"title": "82"},
        {"corner": "36"},
        {"stripe": None},
        {"symbol_fill": "#f6d84a"},
        {"echelon": "platoon"},
        {"boxed": "3"},
        {"chevrons": True},
        {"arrow": True},
        {"band": True},
        {"faded": True},
        {"layout": "headquarters"},
        {"livery": replace(BLUE, emblem="star")},
        {"figures": (*FIGURES[:2], Figure("16", "white"))},
        {"figures": (*FIGURES[:2], Figure("16", dot="#f6d84a"))},
    ],
    ids=lambda change: next(iter(change)),
)
def test_every_part_of_a_face_shows(change):
    assert picture(with_face(**change)) != picture(UNIT)


@pytest.mark.parametrize("size", [20, 30, 80])
@pytest.mark.parametrize(
    "change",
    [{"spent": True}, {"facing": 60}]
    + [{"badges": (Badge("2", place=place),)} for place in ("right", "foot", "top", "die")],
)
def test_state_shows_at_any_size(change, size):
    assert picture(replace(UNIT, **change), size) != picture(UNIT, size)


def test_a_face_down_counter_gives_nothing_away():
    plain = Counter("b", "blue", Face(BLUE, "blank"))
    assert picture(with_face(layout="blank")) == picture(plain)


def test_the_far_form_drops_the_small_print():
    renamed = with_face(title="82", figures=())
    assert picture(renamed, 27) == picture(UNIT, 27)
    assert picture(renamed, 28) != picture(UNIT, 28)


@pytest.mark.parametrize("size", [14, 20, 32, 40, 56, 72, 112])
@pytest.mark.parametrize("bare", [True, False])
def test_nothing_is_cut_off_by_the_margin(size, bare):
    badges = [Badge("COORD", place=place) for place in ("foot", "top") for _ in range(5)]
    badges += [Badge("3", place=place) for place in ("right", "die") for _ in range(3)]
    laden = replace(UNIT, badges=tuple(badges), spent=True, facing=45)
    image = picture(UNIT if bare else laden, size)
    last = image.width() - 1
    rim = [point for at in range(last) for point in ((at, 0), (at, last), (0, at), (last, at))]
    assert max(image.pixelColor(*point).alpha() for point in rim) == 0


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_a_pixmap_has_the_pixels_of_its_screen(ratio):
    pixmap = counter_pixmap(UNIT, 56, ratio)
    assert pixmap.devicePixelRatio() == ratio
    assert pixmap.width() == (56 + 2 * margin(UNIT, 56)) * ratio


def test_the_pixmap_is_the_vector_drawing():
    rect = QRectF(margin(UNIT, 80), margin(UNIT, 80), 80, 80)
    cached = picture(UNIT)
    assert drawn(cached.width(), lambda painter: paint_counter(painter, UNIT, rect)) == cached


def test_counters_that_look_alike_share_a_picture():
    twin = replace(UNIT, id="b", name="Twin", notes=("tired",), back=FACE, provenance="printed")
    assert counter_pixmap(twin, 56, 1).cacheKey() == counter_pixmap(UNIT, 56, 1).cacheKey()


def test_the_cache_forgets_what_was_used_longest_ago():
    cache, made = PixmapCache(2 * 400), []
    for key in "abacab":
        cache.picture(key, QRectF(0, 0, 10, 10), 1, lambda _, key=key: made.append(key))
    assert made == list("abcb")
    assert cache.bytes == 2 * 400


def test_long_lettering_shrinks_to_its_room():
    text = "Mutawakkil Brigade"
    image = drawn(100, lambda on: letter(on, text, 50, 50, 19, QColor("red"), room=60))
    columns = inked_columns(image)
    assert 19 <= columns[0] <= 23
    assert 77 <= columns[-1] <= 80


@pytest.mark.parametrize("pips", range(1, 7))
def test_a_die_shows_its_number_of_pips(pips):
    image = drawn(100, lambda painter: paint_die(painter, QRectF(0, 0, 100, 100), pips))
    spots = [image.pixelColor(x, y).lightness() < 80 for x in (26, 50, 74) for y in (26, 50, 74)]
    assert sum(spots) == pips
