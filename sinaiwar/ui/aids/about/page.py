"""The About page's widgets."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QTextCursor, QTextDocument
from PySide6.QtWidgets import QLabel, QTextBrowser, QWidget

from sinaiwar.ui import theme
from sinaiwar.ui.aids.about.topics import Topic, topics, version_of
from sinaiwar.ui.controls import Button, box, label, set_ground
from sinaiwar.ui.desktop import ICON


def _typeset(document: QTextDocument, markdown: str) -> None:
    """Qt leaves no room between paragraphs when the font is sized in pixels."""
    document.setMarkdown(markdown, QTextDocument.MarkdownFeature.MarkdownDialectCommonMark)
    cursor = QTextCursor(document)
    while cursor.movePosition(QTextCursor.MoveOperation.NextBlock):
        shape = cursor.blockFormat()
        shape.setTopMargin(theme.px(22 if shape.headingLevel() else 7))
        cursor.setBlockFormat(shape)


class AboutPage(QWidget):
    def __init__(self, host: QWidget) -> None:
        super().__init__(host)
        self._host = host
        host.installEventFilter(self)
        set_ground(self, theme.BAR)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.reader = QTextBrowser()
        self.reader.setFrameShape(QTextBrowser.Shape.NoFrame)
        self.reader.document().setDocumentMargin(24)
        self.setFocusProxy(self.reader)
        self.tabs = {each: Button(each.title, partial(self._turn_to, each)) for each in topics()}
        for tab in self.tabs.values():
            tab.setCheckable(True)
        icon = QLabel()
        icon.setPixmap(QIcon(str(ICON)).pixmap(64))
        icon.setAccessibleName("The icon of sinaiwar")
        title = label("SINAIWAR", theme.font("map", 34, bold=True, spacing=3), theme.ACCENT)
        version = label(f"Version {version_of('sinaiwar')}", theme.font("window", 14), theme.SOFT)
        back = Button("Back", self._close, key="Esc", look="gold")
        head = box(None, icon, title, version, None, back, across=True, spacing=16)
        tabs = box(None, *self.tabs.values(), None, spacing=8)
        body = box(None, tabs, self.reader, across=True, spacing=16)
        body.setStretchFactor(self.reader, 1)
        box(self, head, body, margins=(18, 8, 16, 16), spacing=8)
        self._turn_to(next(iter(self.tabs)))

    def open(self) -> None:
        self.setGeometry(self._host.rect())
        self.show()
        self.raise_()
        self.setFocus()

    def _close(self) -> None:
        self.hide()

    def _turn_to(self, topic: Topic) -> None:
        self._topic = topic
        for each, tab in self.tabs.items():
            tab.setChecked(each is topic)
        self.reader.setAccessibleName(topic.title)
        self.restyle()

    def restyle(self) -> None:
        self.reader.setFont(theme.font("window", 14))
        self.reader.clear()  # or plain text would keep the look of the last heading
        if self._topic.markdown:
            _typeset(self.reader.document(), self._topic.text())
        else:
            self.reader.setPlainText(self._topic.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._close()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.setGeometry(self._host.rect())
        elif event.type() == QEvent.Type.Hide and not event.spontaneous():
            self.hide()
        return False
