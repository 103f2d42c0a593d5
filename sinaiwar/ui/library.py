"""The first screen: the scenarios, and the games to go on with."""

import re
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QWidget

from sinaiwar import games
from sinaiwar.controller.lessons import lesson_file
from sinaiwar.engine.ruleset import Listing
from sinaiwar.saves.recent import recent_games
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, ButtonRow, Choice, box, label, set_ground, squeezable
from sinaiwar.ui.map.picture import Thumbnail

if TYPE_CHECKING:
    from sinaiwar.ui.main_window import MainWindow

_CARD = QSize(340, 372)
_PICTURE = QSize(_CARD.width(), 150)
_GAP = 16
_MARGIN = 350
_RECENT_SHOWN, _RECENT_LINE, _ABOUT_THE_LIST = 8, 55, 370


def _margin_width() -> int:
    """It has slack at the usual text size, so it need not grow as fast as the text."""
    return max(_MARGIN, theme.px(_MARGIN - 50))


class Picture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.thumbnails: list[Thumbnail] = []
        self.restyle()

    def restyle(self) -> None:
        self.setFixedSize(_PICTURE * theme.scale())

    def draw(self, scenario: str) -> None:
        """Its maps side by side."""
        rules = games.open_scenario(games.find_scenario(scenario))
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


class ScenarioCard(QWidget):
    def __init__(self, listing: Listing, library: "Library") -> None:
        super().__init__()
        set_ground(self, theme.PANEL)
        self.restyle()
        self.listing, self.picture = listing, Picture()
        heading = f"{listing.number}  {listing.title}"
        one_line = QFontMetrics(theme.font("map", 21, bold=True)).horizontalAdvance(heading)
        pixels = min(max(21 * (self.width() - 32) // one_line, 17), 21)
        title = label(heading, theme.font("map", pixels, bold=True), theme.TEXT, wrap=True)
        when = label(f"{listing.dates} · {listing.length}", theme.font("window", 13), theme.ACCENT)
        about = label(listing.description, theme.font("window", 13), theme.SOFT, wrap=True)
        about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.hotseat = Button("Hotseat", partial(library.play.emit, listing.id, False), look="gold")
        self.solo = Button("Solo", partial(library.play.emit, listing.id, True))
        self.browse = Button("View set-up", partial(library.browse.emit, listing.id))
        self.options = Button("Options…", partial(library.choose_options.emit, listing.id))
        for button in (self.hotseat, self.solo, self.browse, self.options):
            button.setAccessibleName(f"{button.words}: {listing.title}")
        corner = box(None, None, self.browse, across=True)
        box(self.picture, None, corner, margins=(8, 8, 14, 8))
        buttons = box(None, self.hotseat, self.solo, across=True, spacing=8)
        if games.game_box(listing.game).options:
            buttons.addWidget(self.options)
        words = box(None, title, when, about, buttons, margins=(14, 10, 14, 14), spacing=6)
        words.setStretchFactor(about, 1)
        box(self, self.picture, words)

    def restyle(self) -> None:
        self.setFixedSize(_CARD * theme.scale())


def _in_order(listing: Listing) -> list[int]:
    """20.10 comes after 20.9."""
    return [int(part) for part in re.findall("[0-9]+", listing.number)]


class Shelf(QWidget):
    """One game's scenarios."""

    def __init__(self, name: str, listings: list[Listing], library: "Library") -> None:
        super().__init__()
        game = games.game_box(name)
        self.cards = [ScenarioCard(listing, library) for listing in sorted(listings, key=_in_order)]
        self.title = label(game.title, theme.font("map", 32, bold=True), theme.TEXT)
        self.caveat = label(game.caveat, theme.font("window", 14), theme.SOFT, wrap=True)
        self._grid = QGridLayout()
        self._grid.setSpacing(_GAP)
        self._grid.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.learn = Button("Learn to play", partial(library.learn.emit, name), look="gold")
        self.learn.setAccessibleName(f"Learn to play {game.title}")
        offer = label("A guided first game, about 15 minutes", theme.font("window", 13), theme.SOFT)
        lesson = (self.learn, squeezable(offer)) if lesson_file(name).exists() else ()
        heading = box(None, self.title, *lesson, across=True, spacing=14)
        heading.setStretchFactor(offer, 1)
        column = box(self, heading, self.caveat, spacing=4)
        column.addSpacing(10)
        column.addLayout(self._grid)
        self.caveat.setVisible(bool(game.caveat))

    def arrange(self, columns: int) -> None:
        for index, card in enumerate(self.cards):
            self._grid.addWidget(card, *divmod(index, columns))


class Library(QWidget):
    play = Signal(str, bool)
    """A scenario, and whether to play it solo."""
    learn = Signal(str)
    """The game whose lesson is wanted."""
    browse = Signal(str)
    choose_options = Signal(str)
    resume = Signal(object)
    """The path of a save."""
    open_file = Signal()
    go_back = Signal()

    def __init__(self) -> None:
        super().__init__()
        set_ground(self, theme.BAR)
        listings = games.listings()
        self.shelves = [
            Shelf(name, [each for each in listings if each.game == name], self)
            for name in games.GAMES
        ]
        self.cards = [card for shelf in self.shelves for card in shelf.cards]
        self._undrawn, self._columns = list(self.cards), 0
        self._painter = QTimer(self, interval=30)
        self._painter.timeout.connect(self._draw_next)
        self.recent = ButtonRow(across=False)
        self.back = Button("Back to the game", self.go_back.emit, look="gold")
        self.back.hide()
        self._no_games = label(
            "None yet. Every game is saved as you play.",
            theme.font("window", 13),
            theme.DIM,
            wrap=True,
        )
        self._scroller = self._build_shelves()
        self._scroller.verticalScrollBar().valueChanged.connect(lambda _: self._painter.start())
        self.tabs = [
            Button(f"{shelf.title.text()} ({len(shelf.cards)})", partial(self._turn_to, shelf))
            for shelf in self.shelves
        ]
        tabs = QWidget()
        self.about = Button("About", self._show_about)
        self.menu = Button("Menu", self._open_menu, key="F10")
        box(
            tabs,
            *self.tabs,
            None,
            self.about,
            self.menu,
            across=True,
            margins=(28, 14, 28, 10),
            spacing=8,
        )
        self._margin = self._build_margin()
        box(self, self._margin, box(None, tabs, self._scroller), across=True)

    def _show_about(self) -> None:
        from sinaiwar.ui.aids.about import show_over

        show_over(self)

    def _open_menu(self) -> None:
        cast("MainWindow", self.window()).open_menu()

    def _turn_to(self, shelf: Shelf) -> None:
        self._scroller.verticalScrollBar().setValue(shelf.y() - _GAP)

    def _build_margin(self) -> QWidget:
        margin = QWidget()
        margin.setFixedWidth(_margin_width())
        set_ground(margin, theme.PANEL)
        small = theme.font("window", 12)
        plain = "An unofficial client. Its maps, art and some values are rebuilt; "
        plain += "each chart and counter says where its values come from."
        box(
            margin,
            label("SINAIWAR", theme.font("map", 44, bold=True, spacing=4), theme.ACCENT),
            label(
                "The October War, every rule enforced",
                theme.font("map", 18, italic=True),
                theme.TEXT,
            ),
            self.back,
            Button("Open a saved game or scenario…", self.open_file.emit),
            label(
                "GO ON WITH A RECENT GAME",
                theme.font("window", 12, bold=True, spacing=1.5),
                theme.ACCENT,
            ),
            self._no_games,
            self.recent,
            None,
            label(plain, small, theme.DIM, wrap=True),
            margins=(24, 28, 24, 20),
            spacing=14,
        )
        return margin

    def _build_shelves(self) -> QScrollArea:
        shelves = QWidget()
        set_ground(shelves, theme.BAR)
        box(shelves, *self.shelves, None, margins=(28, _GAP, 28, 28), spacing=36)
        scroller = QScrollArea()
        scroller.setAccessibleName("Scenarios")
        scroller.setWidget(shelves)
        scroller.setWidgetResizable(True)
        scroller.setFrameShape(QScrollArea.Shape.NoFrame)
        return scroller

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def restyle(self) -> None:
        self._margin.setFixedWidth(_margin_width())
        self._arrange()
        self._list_recent_games()

    def _arrange(self) -> None:
        room = self.width() - _margin_width() - 56
        columns = max(room // (theme.px(_CARD.width()) + _GAP), 1)
        if columns != self._columns:
            self._columns = columns
            for shelf in self.shelves:
                shelf.arrange(columns)
        self._painter.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._painter.start()
        self._list_recent_games()

    def _list_recent_games(self) -> None:
        """As many as there is room for."""
        most = (self.window().height() - theme.px(_ABOUT_THE_LIST)) // theme.px(_RECENT_LINE)
        choices = [
            Choice(
                game.title if game.automatic else game.path.stem[:28],
                partial(self.resume.emit, game.path),
                key=f"{game.played:%d %b %H:%M}",
                detail=game.progress[:48],
                gold=place == 0 and self.back.isHidden(),  # the one to go on with
            )
            for place, game in enumerate(recent_games()[: min(max(most, 2), _RECENT_SHOWN)])
        ]
        self.recent.set_choices(choices)
        self._no_games.setVisible(not choices)

    def _draw_next(self) -> None:
        """One picture at a time, so that the library answers clicks from the first moment.

        Only those in view: each opens its scenario, and so loads its game.
        """
        in_view = (card for card in self._undrawn if not card.picture.visibleRegion().isEmpty())
        if card := next(in_view, None):
            self._undrawn.remove(card)
            card.picture.draw(card.listing.id)
        else:
            self._painter.stop()
