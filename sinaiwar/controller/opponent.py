"""Carries out what the computer has decided."""

from sinaiwar.controller import seating
from sinaiwar.controller.controller import Controller
from sinaiwar.engine.actions import Action
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.game import RuleFault
from sinaiwar.engine.interventions import Intervention
from sinaiwar.players.guard import Guard, NoAdvice


class Opponent:
    def __init__(self, controller: Controller) -> None:
        assert controller.table.game
        self._controller, self._table = controller, controller.table
        self._game = controller.table.game
        self.guard = Guard(self._game)

    def act(self, answer: Advice | NoAdvice) -> None:
        controller, table, game = self._controller, self._table, self._game
        decision, fallbacks = game.decision, len(self.guard.fallbacks)
        assert decision and table.waiting
        player = table.decider or ""

        def advise() -> Advice:
            if isinstance(answer, NoAdvice):
                raise answer
            return answer

        try:
            controller.computer_said = player, self.guard.act(advise, table.act).reason
        except RuleFault as fault:  # no option will do, and the umpire is wanted
            controller.computer_paused = True
            controller.fault = table.report(fault, Action(decision.options[-1:]))
        else:
            if len(self.guard.fallbacks) > fallbacks and game.decision:
                error = self.guard.fallbacks[-1].error
                cause = error if isinstance(error, NoAdvice) else "its choice could not be played"
                note = f"The computer fell back on a plain action, since {cause}"
                table.intervene(Intervention(note=note))
        controller.reset()

    def give_way(self) -> None:
        """A person takes the side that is to decide."""
        game, decision = self._game, self._table.decision
        assert decision
        seat = next(each for each in seating.SEATS if seating.side_of(game, each) == decision.side)
        self._controller.hand_over(seat, to_computer=False)
