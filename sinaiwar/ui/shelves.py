"""The library's shelves, with a card for each scenario."""

import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from sinaiwar import games
from sinaiwar.content.errors import FileError
from sinaiwar.controller.lessons import lesson_file
from sinaiwar.engine.ruleset import Listing
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, box, label, set_ground, squeezable
from sinaiwar.ui.map.picture import Thumbnail

if TYPE_CHECKING:
    from sinaiwar.ui.library import Library

CARD = QSize(302, 384)
"""Three stand abreast in a window 1366 wide."""
GAP = 16
_PICTURE = QSize(CARD.width(), 140)
_LONGEST_TITLE = 48


class Picture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.thumbnails: list[Thumbnail] = []
        self.restyle()

    def restyle(self) -> None:
        self.setFixedSize(_PICTURE * theme.scale())

    def draw(self, scenario: str) -> None:
        """Its maps side by side."""
        rules = games.preview(scenario)
        scene = rules.guide(rules.laid_out()).scene()
        size = QSize(self.width() // len(rules.maps), self.height())
        for id, hex_map in rules.maps.items():
            stacks = [stack for stack in scene.stacks if stack.map == id]
            # Where counters fly, they and their targets say more than the ground units do.
            hexes = [stack.hex for stack in stacks if stack.counters[0].facing is not None]
            hexes += [mark.hex for mark in scene.marks if (mark.map, mark.shape) == (id, "target")]
            hexes = hexes or [stack.hex for stack in stacks]
            thumbnail = Thumbnail(hex_map, scene, size, hexes, self.devicePixelRatioF(), self)
            thumbnail.changed.connect(self.update)
            self.thumbnails.append(thumbnail)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.RAISED)
            for index, thumbnail in enumerate(self.thumbnails):
                width = self.width() / len(self.thumbnails)
                painter.drawImage(QRectF(index * width, 0, width, self.height()), thumbnail.image)


def _title(text: str) -> QLabel:
    text = text if len(text) <= _LONGEST_TITLE else f"{text[:_LONGEST_TITLE]}…"
    one_line = QFontMetrics(theme.font("map", 21, bold=True)).horizontalAdvance(text)
    pixels = min(max(21 * (theme.px(CARD.width()) - 32) // max(one_line, 1), 17), 21)
    return label(text, theme.font("map", pixels, bold=True), theme.TEXT, wrap=True)


def _paragraph(text: str) -> QLabel:
    """It takes the room that is left, however long it is."""
    made = label(text, theme.font("window", 13), theme.SOFT, wrap=True)
    made.setAlignment(Qt.AlignmentFlag.AlignTop)
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return made


class Card(QWidget):
    def __init__(self) -> None:
        super().__init__()
        set_ground(self, theme.PANEL)
        self.restyle()

    def restyle(self) -> None:
        self.setFixedSize(CARD * theme.scale())


class ScenarioCard(Card):
    def __init__(self, listing: Listing, library: "Library", *, own: bool = False) -> None:
        super().__init__()
        self.listing, self.picture, self.own, id = listing, Picture(), own, listing.id
        title = _title(f"{listing.number}  {listing.title}".strip())
        facts = f"{'Your own · ' * own}{listing.dates} · {listing.length}"
        when = label(facts, theme.font("window", 13), theme.ACCENT, wrap=own)
        about = _paragraph(listing.description)
        self.hotseat = Button("Hotseat", partial(library.play.emit, id, False), look="gold")
        self.solo = Button("Solo", partial(library.play.emit, id, True))
        self.computer = Button("Computer", partial(library.choose_sides.emit, id))
        self.browse = Button("View set-up", partial(library.browse.emit, id))
        self.options = Button("Options…", partial(library.choose_options.emit, id))
        ways = [self.hotseat, self.solo, self.computer]
        corner = [self.options] * bool(games.game_box(listing.game).options) + [self.browse]
        edit = [Button("Edit", partial(library.design, id))] if own else []
        for button in (*ways, *corner, *edit):
            button.setAccessibleName(f"{button.words}: {listing.title}")
        rows = (box(None, None, *row, across=True, spacing=6) for row in (edit, corner))
        box(self.picture, next(rows), None, next(rows), margins=(8, 8, 12, 8))
        buttons = box(None, *ways, across=True, spacing=6)
        words = box(None, title, when, about, buttons, margins=(12, 10, 12, 12), spacing=6)
        words.setStretchFactor(about, 1)
        box(self, self.picture, words)


class UnsoundCard(Card):
    """One of the user's own that cannot be played as it is."""

    def __init__(self, id: str, error: FileError, library: "Library") -> None:
        super().__init__()
        warning = "Your own · cannot be played yet"
        self.fault = _paragraph(f"{error.cause}\n\n{error.file}")
        if error.line:
            self.fault.setText(f"{self.fault.text()}, line {error.line}")
        edit = Button("Edit", partial(library.design, id), look="gold")
        edit.setAccessibleName(f"Edit: {id}")
        heading = _title(id), label(warning, theme.font("window", 13), theme.TONE_TEXT["bad"])
        column = box(self, *heading, self.fault, edit, margins=(12, 12, 12, 12), spacing=6)
        column.setStretchFactor(self.fault, 1)


def _in_order(listing: Listing) -> list[int]:
    """20.10 comes after 20.9."""
    return [int(part) for part in re.findall("[0-9]+", listing.number)]


class Shelf(QWidget):
    """One game's scenarios, with the user's own before the shipped ones."""

    def __init__(self, name: str, listings: list[Listing], library: "Library") -> None:
        super().__init__()
        game, self.name, self._library, self._columns = games.game_box(name), name, library, 1
        self.cards = [ScenarioCard(listing, library) for listing in sorted(listings, key=_in_order)]
        self.own: dict[str, Card] = {}
        self.title = label(game.title, theme.font("map", 32, bold=True), theme.TEXT)
        self.caveat = label(game.caveat, theme.font("window", 14), theme.SOFT, wrap=True)
        self._grid = QGridLayout()
        self._grid.setSpacing(GAP)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.learn = Button("Learn to play", partial(library.learn.emit, name), look="gold")
        self.learn.setAccessibleName(f"Learn to play {game.title}")
        offer = label("A guided first game, about 15 minutes", theme.font("window", 13), theme.SOFT)
        lesson = (self.learn, squeezable(offer)) if lesson_file(name).exists() else ()
        self.design = Button("Design a scenario", partial(library.design, f"{name}/"))
        self.design.setAccessibleName(f"Design a scenario of {game.title}")
        heading = box(None, self.title, *lesson, self.design, across=True, spacing=14)
        heading.setStretchFactor(offer, 1)
        column = box(self, heading, self.caveat, spacing=4)
        column.addSpacing(10)
        column.addLayout(self._grid)
        self.caveat.setVisible(bool(game.caveat))

    def arrange(self, columns: int = 0) -> None:
        self._columns = columns or self._columns
        for index, card in enumerate([*self.own.values(), *self.cards]):
            self._grid.removeWidget(card)
            self._grid.addWidget(card, *divmod(index, self._columns))

    def _discard(self, card: Card) -> None:
        self._grid.removeWidget(card)
        card.hide()
        card.deleteLater()

    def stock_own(self, files: dict[str, Path]) -> list[ScenarioCard]:
        """Returns the cards whose pictures are to be drawn."""
        while self.own:
            self._discard(self.own.popitem()[1])
        for id, path in files.items():
            try:
                self.own[id] = ScenarioCard(games.own_listing(id, path), self._library, own=True)
            except FileError as error:
                self.own[id] = UnsoundCard(id, error, self._library)
        self.arrange()
        return [card for card in self.own.values() if isinstance(card, ScenarioCard)]

    def condemn(self, id: str, error: FileError) -> None:
        """For a fault that shows only when the scenario is set up."""
        self._discard(self.own[id])
        self.own[id] = UnsoundCard(id, error, self._library)
        self.arrange()
