"""The About page, the icon, and files that the desktop hands over."""

import re
import sys
import tomllib
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import sinaiwar
from sinaiwar.cli import main
from sinaiwar.ui.aids.about import topics
from sinaiwar.ui.aids.about.page import AboutPage
from sinaiwar.ui.desktop import FinderFiles
from sinaiwar.ui.main_window import MainWindow

ROOT = Path(__file__).parents[2]


def test_the_library_leads_to_the_credits_and_every_licence(hands, home):
    hands.window.show_library()
    hands.press("About")
    page = hands.window.findChild(AboutPage)
    for tab, words in {
        "Your folders": [str(home / "autosaves")],
        "Font licences": ["Inter Project Authors", "Open Font License", "TERMS AND CONDITIONS"],
        "Qt’s licence": ["GNU LESSER GENERAL PUBLIC LICENSE", "GNU GENERAL PUBLIC LICENSE"],
        "Library licences": ["NumPy Developers", "GEOS", "Kirill Simonov"],
        "Credits": ["GeoNames", "CC BY 4.0", "unofficial"],
    }.items():
        hands.press(tab)
        assert all(each in page.reader.toPlainText() for each in words), tab
    hands.window.resize(1366, 768)
    hands.settle()
    assert page.size() == hands.window.size()
    hands.click(hands.window.library.cards[0].hotseat)
    assert hands.screen is None
    hands.key(Qt.Key.Key_Escape)
    assert page.isHidden()


def test_no_key_plays_the_game_beneath_it(hands):
    hands.window.start("valley/aryeh-dov", solo=True)
    hands.take_the_seat()
    menu, before = hands.window.menu, hands.game.account.decisions
    assert hands.screen.aids
    hands.key(Qt.Key.Key_F10)
    line = next(action for action in menu.actions() if "bout and" in action.text())
    QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(line).center())
    hands.window.activateWindow()
    hands.settle()
    page = hands.window.findChild(AboutPage)
    assert page.isVisible()
    hands.key(Qt.Key.Key_Return)
    assert hands.game.account.decisions == before
    hands.press("Back")
    assert page.isHidden()
    hands.key(Qt.Key.Key_Return)
    assert hands.game.account.decisions > before


def test_every_dependency_has_its_licence_shown():
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    names = {re.split("[<>=]", each)[0] for each in needed}
    assert names == {"PySide6-Essentials", *topics.LIBRARIES}


@pytest.fixture
def save(tmp_path):
    sinaiwar.new_game("valley/aryeh-dov", seed=7).save(path := tmp_path / "6 October.sinaiwar")
    return path


@pytest.fixture
def launch(qapp, qtbot, monkeypatch):
    """Runs the command until its window has an icon, and returns that window."""
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr("sinaiwar.ui.app._collect_from_now_on", lambda: None)

    def launch(*arguments):
        earlier = QApplication.topLevelWidgets()
        made = []

        def run_for_a_while():
            windows = (each for each in QApplication.topLevelWidgets() if each not in earlier)
            made.append(next(each for each in windows if isinstance(each, MainWindow)))
            qtbot.addWidget(made[0])
            qtbot.waitUntil(lambda: not made[0].windowIcon().pixmap(32).isNull())
            return 0

        monkeypatch.setattr(qapp, "exec", run_for_a_while)
        assert main([str(each) for each in arguments]) == 0
        return made[0]

    return launch


def test_a_file_dropped_on_the_program_is_opened(launch, save):
    assert launch(save).screen_in_play.table.game.seed == 7


def test_a_bad_file_from_the_desktop_is_reported_in_the_window(launch, save):
    save.write_text("shopping: [eggs]")
    window = launch("open", save)
    assert window.screen_in_play is None and window.notice.isVisible()


def test_a_file_from_the_finder(hands, qapp, save):
    finder = FinderFiles(qapp, hands.window.open)
    QApplication.sendEvent(qapp, QFileOpenEvent(str(save)))
    qapp.removeEventFilter(finder)
    assert hands.game.seed == 7
