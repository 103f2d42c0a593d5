"""The list of what is wrong with a design."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from sinaiwar.engine.design_forms import Page
from sinaiwar.engine.designer import Placed
from sinaiwar.ui import theme
from sinaiwar.ui.controls import box, label, set_ground, set_ink, squeezable
from sinaiwar.workshop.design_review import Problem, in_the_pages_words, piece_at, place_of

_MOST_PLACED = 40
"""Finding a problem's page takes a search."""


def _whereabouts(problem: Problem, pages: Sequence[Page], pieces: Sequence[Placed]) -> str:
    if piece := piece_at(pieces, problem.path):
        return piece.hex if len(piece.path) > len(problem.path) else piece.counter.name
    place = place_of(pages, problem.path)
    return " ▸ ".join(place.titles[-2:]) if place else ""


class Problems(QWidget):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        set_ground(self, theme.PANEL)
        self.problems: Sequence[Problem] = ()
        self.verdict = label("", theme.font("window", 13, bold=True), theme.TEXT)
        self.list = QListWidget()
        self.list.setAccessibleName("Problems")
        self.list.setFont(theme.font("window", 13))
        self.list.setFrameShape(QListWidget.Shape.NoFrame)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setWordWrap(True)
        self.list.itemClicked.connect(self._choose)
        self.list.itemActivated.connect(self._choose)
        box(self, squeezable(self.verdict), self.list, margins=(10, 4, 10, 4), spacing=2)
        self.restyle()

    def restyle(self) -> None:
        self.setFixedHeight(theme.px(92))

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen.emit(self.problems[self.list.row(item)])

    def present(
        self, problems: Sequence[Problem], pages: Sequence[Page], pieces: Sequence[Placed]
    ) -> None:
        self.problems, many, fatal = problems, len(problems), any(each.fatal for each in problems)
        counted = f"{many} problem{'s' * (many > 1)}"
        self.verdict.setText(
            f"{counted}{', so it cannot be played yet' * fatal}. Click one to go there."
            if problems
            else "No problems. It is ready to play."
        )
        set_ink(self.verdict, theme.TONE_TEXT["bad" if fatal else "mixed" if many else "good"])
        self.list.clear()
        for index, problem in enumerate(problems):
            where, text = "", problem.text
            if index < _MOST_PLACED:
                where = _whereabouts(problem, pages, pieces)
                text = in_the_pages_words(problem, pages)
            placed = where and not text.startswith(where)
            self.list.addItem(f"{where}: {text}" if placed else text[:1].upper() + text[1:])
