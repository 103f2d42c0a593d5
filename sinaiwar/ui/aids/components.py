"""Lets the players bring the owner's present components into the game in hand."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from sinaiwar.content.errors import FileError
from sinaiwar.ui.aids.aid import Aid, Command
from sinaiwar.ui.controls import Choice
from sinaiwar.ui.table.cards import Notice

if TYPE_CHECKING:
    from sinaiwar.saves.take_up import Proposal

_MOST_COMPONENTS, _MOST_VALUES = 4, 8
"""That a notice has room for."""


class OwnComponents(Aid):
    def commands(self) -> Sequence[Command]:
        def in_play() -> bool:
            game = self.table.game
            return self.table.decision is not None and not (game and game.margin.lesson)

        return (Command("U&mpire", "Take up my &components…", self._offer, enabled=in_play),)

    def _tell(self, title: str, text: str, *choices: Choice) -> None:
        notice = self.screen.window().findChild(Notice)
        assert notice
        notice.tell(title, text, choices or [Choice("OK", lambda: None, "Enter", gold=True)])

    def _offer(self) -> None:
        from sinaiwar.saves.take_up import Impossible, Proposal

        assert self.table.game
        try:
            proposal = Proposal(self.table.game)
        except FileError as error:
            self._tell("Your components have a fault", f"{error}\nThis game is as it was.")
            return
        if proposal.is_empty:
            self._tell("Nothing would change", "This game has the values that the workshop has.")
            return
        try:
            proposal.check()
        except Impossible as refusal:
            why = proposal.told_to(self.table.viewer, refusal)
            text = f"{why[0].upper()}{why[1:]}.\nThis game is as it was."
            self._tell("Your components cannot be taken up now", text)
            return
        self._tell(
            "Take up your components?",
            _what_changes(proposal),
            Choice("Take them up", partial(self._take_up, proposal)),
            Choice("Play on as before", lambda: None, "Enter", gold=True),
        )

    def _take_up(self, proposal: "Proposal") -> None:
        """The table is laid anew, since the map and the counters may look different."""
        from sinaiwar.saves.take_up import Impossible

        game, autosave = self.table.game, self.table.autosave
        assert game and autosave
        try:
            game.take_up(proposal.rules.own)
        except Impossible:  # the computer has played on behind the notice
            self._offer()
            return
        self.table.keep()
        game.path, game.notices = game.path or autosave.path, []
        self.screen.game_wanted.emit(game)


def _what_changes(proposal: "Proposal") -> str:
    from sinaiwar.saves.take_up import by_component, summary

    listed = by_component(proposal.differences)
    shown, others = listed[:_MOST_COMPONENTS], len(listed) - _MOST_COMPONENTS
    lines = [f"{title}: {summary(each, _MOST_VALUES // len(shown))}." for title, each in shown]
    lines += [f"And {others} more of the components."] * (others > 0)
    lines += ["No value that the rules use is changed."] * (not lines)
    return "\n".join([*lines, "", "It goes into the log, and what has been played stands."])


AIDS: tuple[type[Aid], ...] = (OwnComponents,)
