"""Themes, text sizes, and names for those who cannot see the controls."""

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QComboBox, QHeaderView, QLabel, QMenu, QWidget

from sinaiwar.saves.game import new_game
from sinaiwar.ui import theme
from sinaiwar.ui.traversal import controls
from tests.ui.hands import Hands

K, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
LIGHT = K.Key_L, CONTROL | Qt.KeyboardModifier.ShiftModifier
SCENARIOS = ["valley/duel-for-the-golan", "crisis/botzer", "elusive/mitla"]


@pytest.fixture(autouse=True)
def usual_theme():
    yield
    theme.choose(light=False, scale=1)


def sit(hands, scenario=SCENARIOS[1]):
    hands.window.play(new_game(scenario, seed=1))
    hands.settle()
    hands.take_the_seat()


def picture(widget):
    return widget.grab().toImage()


def contrast(one, other):
    """As the Web Content Accessibility Guidelines reckon it."""

    def luminance(colour):
        linear = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()
        )
        return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=False))

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("light", [False, True])
def test_all_text_stands_out_from_the_panels(light):
    theme.choose(light=light, scale=1)
    for ink in (theme.SOFT, theme.DIM, *theme.TONE_TEXT.values()):
        for ground in (theme.BAR, theme.PANEL, theme.RAISED):
            assert contrast(ink, ground) >= 4.5, (ink.name(), ground.name())


def test_a_live_switch_looks_as_the_next_evening_does(qtbot, hands):
    sit(hands)
    screen = hands.screen
    hands.key(*LIGHT)
    for _ in range(2):
        hands.key(K.Key_Equal, CONTROL)
    assert picture(screen.side.log).pixelColor(2, screen.side.log.height() - 2) == theme.PANEL
    assert theme.PANEL.lightness() > 200 and theme.scale() == 1.3
    live = [picture(part) for part in (screen.prompt, screen.sequence, screen.headline)]
    theme.choose(light=False, scale=1)
    later = Hands()
    qtbot.addWidget(later.window)
    sit(later)
    screen = later.screen
    assert [picture(part) for part in (screen.prompt, screen.sequence, screen.headline)] == live


def test_the_map_is_the_same_in_both_themes(hands):
    sit(hands)
    hands.key(K.Key_Tab)

    def bare_map():
        image = picture(hands.screen.map)
        image.fill(0)
        hands.screen.map.render(image, renderFlags=QWidget.RenderFlag.IgnoreMask)
        return image

    def unchanged_by_a_switch():
        before, was_light = bare_map(), theme.is_light()
        hands.key(*LIGHT)
        return theme.is_light() != was_light and bare_map() == before

    assert any(unchanged_by_a_switch() for _ in range(60)), "not even once its art had all come"


def test_text_grows_no_larger_than_fits_and_a_magnified_panel_is_clicked_true(hands):
    sit(hands)
    hands.window.resize(3840, 2160)
    hands.settle()
    hands.window.appearance.choose_text_size(200)
    assert hands.screen.status.ground.font().pixelSize() == 26
    hands.window.resize(1366, 768)
    hands.settle()
    hands.key(K.Key_Equal, CONTROL)
    assert (theme.scale(), hands.window.width()) == (1.3, 1366)
    roster, clicked = hands.screen.side.roster, []
    roster.line_clicked.connect(clicked.append)
    last = hands.screen.table.own.scene.roster[-1].counter.id
    hands.click(roster, roster.point_of(last))
    assert clicked == [last]
    hands.key(K.Key_0, CONTROL)
    assert hands.screen.status.ground.font().pixelSize() == 13


def test_unusable_settings_are_passed_over(qtbot, home):
    home.mkdir(exist_ok=True)
    (home / "settings.ini").write_text("[appearance]\nlight=perhaps\ntext_size=9000\n")
    qtbot.addWidget(Hands().window)
    assert (theme.is_light(), theme.scale()) == (False, 1)


def unnamed(window):
    """Qt's own parts, such as a spin box's field, go by the name of the whole."""
    faults = []
    for widget in window.findChildren(QWidget):
        parent = widget.parentWidget()
        part = widget.objectName().startswith("qt_") or isinstance(widget, QHeaderView | QMenu)
        part |= parent.inherits("QLineEdit") or isinstance(parent.window().parent(), QComboBox)
        part |= parent.inherits("QAbstractItemView") or isinstance(parent, QComboBox)
        operable = widget.focusPolicy() != Qt.FocusPolicy.NoFocus or widget.inherits(
            "QAbstractButton"
        )
        worded = isinstance(widget, QAbstractButton | QLabel) and widget.text()
        if widget.isVisible() and operable and not (part or worded or widget.accessibleName()):
            faults.append(f"{type(widget).__name__} in {type(parent).__name__}")
    return faults


def out_of_reach(window):
    """Buttons that the mouse could press and the keyboard could not, or that are cut off."""
    reached, faults = controls(window), []
    for button in window.findChildren(QAbstractButton):
        place = QRect(button.mapTo(window, QPoint()), button.size())
        if not (button.isVisible() and button.isEnabled() and button.window() is window):
            continue
        if window.childAt(place.center()) is button and not button.parent().inherits("QLineEdit"):
            faults += [f"{button.accessibleName()}: no keys"] * (button not in reached)
            faults += [f"{button.accessibleName()}: cut"] * (not window.rect().contains(place))
    return faults


def test_the_library_and_options_name_their_controls(hands):
    for turn in (hands.window.show_library, lambda: hands.window.choose_options(SCENARIOS[0])):
        turn()
        hands.settle()
        assert unnamed(hands.window) == []


OPENERS = [
    *[(key, Qt.KeyboardModifier.NoModifier) for key in (K.Key_F2, K.Key_D, K.Key_C, K.Key_R)],
    *[(key, CONTROL) for key in (K.Key_U, K.Key_D, K.Key_K, K.Key_L, K.Key_F, K.Key_G, K.Key_M)],
    *[(key, Qt.KeyboardModifier.NoModifier) for key in (K.Key_Question, K.Key_F5, K.Key_F1)],
]


@pytest.mark.parametrize(
    "scenario",
    [pytest.param(s, marks=[pytest.mark.slow] * (n != 1)) for n, s in enumerate(SCENARIOS)],
)
def test_every_panel_is_named_reached_and_fits_the_smallest_screen_in_large_text(hands, scenario):
    window, faults = hands.window, {}
    window.resize(1366, 700)
    hands.settle()
    window.appearance.choose_text_size(130)
    sit(hands, scenario)
    assert hands.screen.aids
    for opener in OPENERS:
        hands.key(*opener)
        found = unnamed(window) + out_of_reach(window)
        found += ["too large"] * (window.size().toTuple() != (1366, 700))
        faults |= {opener: found} if found else {}
        hands.key(K.Key_Escape)
        for page in ("displays", "charts", "rules"):
            if hands.screen.stage.shows(page):
                hands.screen.stage.close_page(page)
    assert faults == {}
