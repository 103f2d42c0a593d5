import shiboken6
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QVBoxLayout, QWidget, QWidgetItem

from sinaiwar.ui.traversal import controls


def panel_of_three(qtbot):
    """Made in the reverse of reading order, and with the first two in a layout of their own."""
    panel = QWidget()
    qtbot.addWidget(panel)
    third, second, first = (QPushButton(panel) for _ in range(3))
    columns, left = QHBoxLayout(panel), QVBoxLayout()
    left.addWidget(first)
    left.addWidget(second)
    columns.addLayout(left)
    columns.addWidget(third)
    panel.show()
    return panel, [first, second, third]


def test_controls_follow_the_order_of_nested_layouts(qtbot):
    panel, buttons = panel_of_three(qtbot)
    assert controls(panel) == buttons


def test_a_deleted_control_leaves_no_wrapper_to_be_taken_for_a_later_widget(qtbot):
    panel, buttons = panel_of_three(qtbot)
    controls(panel)
    shiboken6.delete(buttons[0])
    assert not [each for each in shiboken6.getAllValidWrappers() if isinstance(each, QWidgetItem)]
