"""The first screen: the scenarios, and the games to go on with."""

from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from sinaiwar import games
from sinaiwar.content.errors import FileError
from sinaiwar.saves.files import Stamp, stamp_of
from sinaiwar.saves.recent import recent_games
from sinaiwar.ui import theme
from sinaiwar.ui.controls import Button, ButtonRow, Choice, box, label, set_ground
from sinaiwar.ui.shelves import CARD, GAP, ScenarioCard, Shelf

if TYPE_CHECKING:
    from sinaiwar.ui.main_window import MainWindow

_MARGIN, _BESIDE_THE_CARDS = 350, 72
_RECENT_SHOWN, _RECENT_LINE, _ABOUT_THE_LIST = 8, 55, 418


def _margin_width() -> int:
    """It has slack at the usual text size, so it need not grow as fast as the text."""
    return max(_MARGIN, theme.px(_MARGIN - 50))


class Library(QWidget):
    play = Signal(str, bool)
    """A scenario, and whether to play it solo."""
    learn = Signal(str)
    """The game whose lesson is wanted."""
    browse = Signal(str)
    choose_options = Signal(str)
    choose_sides = Signal(str)
    """A scenario that is to be played against the computer."""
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
        self._own_files: dict[str, Stamp] = {}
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

    def design(self, id: str) -> None:
        """`GAME/NAME` is one of the user's own, and `GAME/` a new one."""
        game, _, name = id.partition("/")
        cast("MainWindow", self.window()).show_workshop("Scenarios", name or "/", game)

    def _turn_to(self, shelf: Shelf) -> None:
        self._scroller.verticalScrollBar().setValue(shelf.y() - GAP)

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
            Button("Workshop", lambda: cast("MainWindow", self.window()).show_workshop()),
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
        box(shelves, *self.shelves, None, margins=(28, GAP, 28, 28), spacing=36)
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
        room = self.width() - _margin_width() - _BESIDE_THE_CARDS + GAP
        columns = max(room // (theme.px(CARD.width()) + GAP), 1)
        if columns != self._columns:
            self._columns = columns
            for shelf in self.shelves:
                shelf.arrange(columns)
        self._painter.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._painter.start()
        self._list_recent_games()
        self._shelve_own_scenarios()

    def _shelve_own_scenarios(self) -> None:
        files = games.own_scenarios()
        if (stamps := {id: stamp_of(path) for id, path in files.items()}) == self._own_files:
            return
        self._own_files = stamps
        self._undrawn = [card for card in self._undrawn if not card.own]
        for shelf, tab in zip(self.shelves, self.tabs, strict=True):
            own = {id: path for id, path in files.items() if path.parent.name == shelf.name}
            self._undrawn[:0] = shelf.stock_own(own)
            tab.configure(f"{shelf.title.text()} ({len(shelf.cards) + len(own)})")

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
            self._draw(card)
        else:
            self._painter.stop()

    def _draw(self, card: ScenarioCard) -> None:
        id = card.listing.id
        try:
            if card.own:
                games.first_state(games.preview(id))
            card.picture.draw(id)
        except Exception as error:
            if not card.own and not isinstance(error, FileError):
                raise
            if card.own:  # a shipped one tells of its fault when it is chosen
                unforeseen = FileError(id, f"it cannot be set up: {error!r}")
                shelf = self.shelves[games.GAMES.index(card.listing.game)]
                shelf.condemn(id, error if isinstance(error, FileError) else unforeseen)
