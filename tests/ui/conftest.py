import pytest
import shiboken6
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tests.ui.hands import Hands


@pytest.fixture
def hands(qtbot):
    """The real window. pytest-qt fails the test on any exception in a slot or a paint."""
    made = Hands()
    qtbot.addWidget(made.window)
    yield made
    if menu := QApplication.activePopupWidget():  # it would take the next test's first click
        menu.close()
    if shiboken6.isValid(made.window):  # a late timer would list its game in the next test's home
        for timer in made.window.findChildren(QTimer):
            timer.stop()
