"""The umpire at the table: what he may pick, what he has in hand, and where he can rewind to."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from sinaiwar.controller.controller import Controller
from sinaiwar.engine import history
from sinaiwar.engine.interventions import Edit, Intervention
from sinaiwar.engine.log import EVERYTHING, readable
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.umpire import MOVE, Setting, Subject
from sinaiwar.hexes import Hex


class Moment(NamedTuple):
    after: int
    """An entry of the history."""
    words: str


class Umpiring:
    """It knows only what the table's viewer does."""

    def __init__(self, controller: Controller) -> None:
        assert controller.table.game
        self._controller, self._table = controller, controller.table
        self._game = controller.table.game
        self.picked = ""
        self.hex: Hex | None = None
        """The hex whose contents are listed."""
        self.carrying = False
        """The next hex that is clicked is where the picked piece goes."""
        self.message, self.refused = "", False
        self._way_back: list[int] = []
        self.look_again()

    def look_again(self) -> None:
        self._umpire = self._game.rules.umpire(self._game.known_to(self._table.viewer))
        self._subjects = list(self._umpire.subjects())

    @property
    def subject(self) -> Subject | None:
        return self._umpire.subject(self.picked)

    @property
    def settings(self) -> list[Setting]:
        if (subject := self.subject) is None:
            return []
        viewer, player = self._table.viewer, self._game.player(self._table.viewer)
        owns = subject.player == player if subject.player else subject.side == viewer
        return [s for s in subject.settings() if owns or viewer == EVERYTHING or not s.secret]

    def tracks(self) -> list[Subject]:
        return [subject for subject in self._subjects if not subject.where]

    def pieces(self, words: str = "") -> list[Subject]:
        """Those whose name or place has all the words; with none, those of the hex in hand."""
        if self.hex and not words:
            place = self._umpire.hex_subject(self.hex)
            return self.at(self.hex) + ([place] if place else [])
        wanted = words.casefold().split()
        found = [
            subject
            for subject in self._subjects
            if subject.where
            and all(w in f"{subject.name} {subject.where}".casefold() for w in wanted)
        ]
        place = self._umpire.hex_subject(words.strip().upper())
        return found + ([place] if place else [])

    def at(self, hex: Hex) -> list[Subject]:
        """From the top of the stack down."""
        depth = {counter.id: n for n, counter in enumerate(self._table.shared.at(hex))}
        here = (subject for subject in self._subjects if subject.hex == hex or subject.id in depth)
        return sorted(here, key=lambda subject: depth.get(subject.id, len(depth)))

    def pick(self, id: str) -> None:
        self.picked, self.carrying, self.message = id, False, ""

    def click(self, hex: Hex) -> None:
        if self.carrying:
            self.change(MOVE, hex)
            return
        self.hex = hex
        ids = [subject.id for subject in self.pieces()]
        self.pick(ids[(ids.index(self.picked) + 1) % len(ids)] if self.picked in ids else "")
        self.picked = self.picked or next(iter(ids), "")

    def drag(self, start: Hex, end: Hex) -> None:
        """It moves the picked piece if that is in the stack, and otherwise the top one."""
        ids = [subject.id for subject in self.at(start)]
        self.pick(self.picked if self.picked in ids else ids[0])
        self.hex = start
        self.change(MOVE, end)

    def change(self, setting: str, value: str = "") -> None:
        before = len(self._game.history) - 1
        if self._do(Intervention(Edit(self.picked, setting, value))):
            self._way_back.append(before)
            if setting == MOVE and self.hex:
                self.hex = value

    @property
    def can_take_back(self) -> bool:
        return bool(self._way_back)

    def take_back(self) -> None:
        if self._way_back and self._do(Intervention(rewind=self._way_back[-1])):
            self._way_back.pop()

    def rewind(self, index: int) -> None:
        before = len(self._game.history) - 1
        if self._do(Intervention(rewind=index)):
            self._way_back.append(before)

    def show_as(self, viewer: str | None) -> None:
        """A look at a side's secrets goes into the log. None is the view that play would give."""
        if viewer in SIDES and viewer != self._table.viewer:
            self._do(Intervention(look=viewer))
        self._table.lend_to(viewer)

    def _do(self, what: Intervention) -> bool:
        start = len(self._game.clerk.entries)
        refusal = self._controller.intervene(what)
        viewer = self._table.viewer
        told = readable(self._game.clerk.entries[start:], viewer, self._game.player(viewer))
        self.message, self.refused = refusal or str(told[0]), bool(refusal)
        self.carrying &= self.refused
        return not refusal

    def moments(self) -> Iterator[Moment]:
        """The latest first, each named for what came next in the viewer's log.

        Actions that left no line there are not listed: their number could be a secret.
        """
        game, viewer = self._game, self._table.viewer
        lengths, player = [history.skim(line).log for line in game.history], game.player(viewer)
        if len(lengths) > 1:
            yield Moment(len(lengths) - 2, "The last action")
        end = len(game.clerk.entries)
        while (index := bisect_right(lengths, end - 1) - 1) >= 0:
            lines = readable(game.clerk.entries[lengths[index] : end], viewer, player)
            if line := next((each for each in lines if each.dice), lines[0] if lines else None):
                dice = f"  [{' '.join(map(str, line.dice))}]" * bool(line.dice)
                yield Moment(index, line.text + dice)
            end = lengths[index]
