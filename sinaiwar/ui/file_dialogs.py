"""Asking which file to read or write, without holding up the window."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFileDialog, QHeaderView, QToolButton, QWidget

from sinaiwar.ui import theme

_ARROWS = ("backButton", "forwardButton", "toParentButton")


def ask_for_file(
    parent: QWidget,
    title: str,
    kinds: str,
    chosen: Callable[[Path], object],
    *,
    save_as: str = "",
    folder: Path | None = None,
) -> QFileDialog:
    """A file to read or, given a name to suggest, one to write. `kinds` is Qt's filter.

    The window's `dialog` is the last that was opened.
    """
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    dialog = QFileDialog(parent.window(), title, str(folder or documents), kinds)
    vars(parent.window())["dialog"] = dialog
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    if columns := dialog.findChild(QHeaderView):  # Qt's own dialog, which cuts them short
        columns.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        dialog.resize(theme.px(860), theme.px(480))
        _ink_arrows(dialog)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix[1:])
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    # Qt's names are UTF-8 in any locale.
    dialog.fileSelected.connect(lambda name: chosen(Path(os.fsdecode(name.encode()))))
    dialog.open()
    return dialog


def _ink_arrows(dialog: QFileDialog) -> None:
    """Qt's are black, whatever the theme."""
    for button in dialog.findChildren(QToolButton):
        if button.objectName() in _ARROWS:
            arrow = button.icon().pixmap(button.iconSize(), dialog.devicePixelRatioF())
            with QPainter(arrow) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
                painter.fillRect(arrow.rect(), theme.TEXT)
            button.setIcon(arrow)
