import pytest

from tests.ui.hands import Hands


@pytest.fixture
def hands(qtbot):
    """The real window. pytest-qt fails the test on any exception in a slot or a paint."""
    made = Hands()
    qtbot.addWidget(made.window)
    return made
