"""The players at the table: whose view is on the screen, and the curtain."""

from itertools import takewhile
from typing import Any, Literal

from msgspec.structs import replace

from sinaiwar.controller import seating
from sinaiwar.controller.discretion import Outward, in_sight, outward
from sinaiwar.controller.filing import Filing
from sinaiwar.controller.sight import Sight
from sinaiwar.engine.actions import Action
from sinaiwar.engine.decisions import Decision, Plan
from sinaiwar.engine.game import RuleFault
from sinaiwar.engine.interventions import Intervention
from sinaiwar.engine.log import EVERYTHING, PUBLIC, LogEntry, readable
from sinaiwar.engine.ruleset import Ruleset
from sinaiwar.engine.scene import Counter
from sinaiwar.hexes import Hex
from sinaiwar.saves import Game
from sinaiwar.saves.autosave import Autosave
from sinaiwar.saves.format import Seating

LONGEST_BRIEFING = 200
"""Log entries. After a game played without a window, a player has seen none of them."""


class Table(Filing):
    """A game in progress, or with no game a set-up laid out for study."""

    IN_OUTLINE = True
    """A person's units have their buttons listed one at a time, which makes a move quicker."""

    def __init__(self, rules: Ruleset[Any], game: Game | None = None) -> None:
        super().__init__(rules, game)
        if game and self.IN_OUTLINE:
            game.in_outline = lambda side: not seating.is_computers(game, side)
        self.results: tuple[LogEntry, ...] = ()
        """The last dice, and what came of them."""
        self.briefing: tuple[LogEntry, ...] = ()
        """After a hand-over, what the other player did."""
        self.lent_to: str | None = None
        """The viewer whom the umpire has put in place of the usual one."""
        self._behind_curtain: str | None = None
        self._peeker: str | None = None
        self._last_go: str | None = None
        self._hurried: set[str] = set()
        """The players who left the seat before they could see what came of their last act."""
        self._earlier_sketches: list[Plan] = []
        self._sights: dict[str, Sight] = {}
        self._outward: tuple[Sight, Outward] | None = None
        self._veiled: tuple[Decision, Decision] | None = None
        if game and game.runner.own_dice == "all" and self.has_secrets:
            self.set_own_dice(True)
        if game and (self.by_chance or self.computer):
            game.close_undo(game.why_no_undo)  # the journal may hold choices that no person made
            if self._play_by_itself():
                self.keep()
        self._brief()

    @property
    def decision(self) -> Decision | None:
        """In outline. Of one that is the computer's, the window is told only whose it is."""
        game = self.game
        decision = game.pending if game else None
        if game is None or decision is None or not (game.seating.computer and self.waiting):
            return decision
        if self._veiled is None or self._veiled[0] is not decision:
            self._veiled = decision, Decision(decision.side, "computer", "The computer’s go", "")
        return self._veiled[1]

    @property
    def whole_decision(self) -> Decision | None:
        return self.game.decision if self.game and not self.waiting else self.decision

    @property
    def computer(self) -> tuple[str, ...]:
        """The seats that it has, while the game lasts."""
        game = self.game
        return game.seating.computer if game and game.seating.computer and game.pending else ()

    @property
    def waiting(self) -> bool:
        """Whether the computer is to decide. Dice that are rolled by hand are the person's."""
        game = self.game
        decision = game.pending if game and game.seating.computer else None
        return bool(
            game and decision and not decision.roll and seating.is_computers(game, decision.side)
        )

    @property
    def _mode(self) -> str:
        """How people alone are playing; empty if they are not."""
        game = self.game
        return game.seating.mode if game and game.pending and not game.seating.computer else ""

    @property
    def hotseat(self) -> bool:
        return self._mode == "hotseat"

    @property
    def by_chance(self) -> str:
        """In solo, the side whose secret choices are left to chance, if any."""
        return self.game.seating.by_chance if self.game and self._mode == "solo" else ""

    @property
    def has_secrets(self) -> bool:
        """Whether anything is kept from whoever sits at the screen."""
        if self.game and self.computer:
            return seating.onlooker(self.game) != EVERYTHING
        seats = self.game.seating if self.game and self.game.pending else None
        return bool(seats and (seats.mode == "hotseat" or seats.fog or seats.by_chance))

    @property
    def may_peek(self) -> bool:
        """Whether the secrets of the side to decide lie covered until they are asked for."""
        if (mode := self._mode) != "solo":
            return mode == "hotseat"
        return bool((decision := self.decision) and decision.side == self.by_chance)

    @property
    def decider(self) -> str | None:
        """Who is to decide: his name if the players change sides, and otherwise his side."""
        game, decision = self.game, self.decision
        return game.player(decision.side) or decision.side if game and decision else None

    @property
    def curtain(self) -> str | None:
        """The side whose player must take the seat alone before anything is shown."""
        decision = self.decision
        waiting = decision and decision.secret and self._behind_curtain != self.decider
        return decision.side if decision and waiting and self.hotseat else None

    def lift_curtain(self) -> None:
        self._behind_curtain = self.decider if self.curtain else None
        self.lent_to = None

    @property
    def peeking(self) -> bool:
        """The player to decide has asked to see his own secrets during this go."""
        return self._peeker is not None and self.may_peek and self.decider == self._peeker

    def toggle_peek(self) -> None:
        self._peeker = None if self.peeking else self.decider

    @property
    def discreet(self) -> bool:
        """Whether the other player may be watching."""
        return self.viewer == PUBLIC

    @property
    def seat(self) -> str:
        """Whose knowledge reach, forecasts and refusals may use."""
        if self.curtain:
            return PUBLIC
        if self.game and self.computer:
            return self.lent_to or seating.onlooker(self.game)
        decision = self.decision
        return self.lent_to or decision.side if decision and self.has_secrets else EVERYTHING

    @property
    def viewer(self) -> str:
        """Whose knowledge may stand open on the screen."""
        return PUBLIC if self._is_watched else self.seat

    @property
    def _is_watched(self) -> bool:
        if self.lent_to or not self.may_peek or self.peeking:
            return False
        return not ((decision := self.decision) and decision.secret)

    def lend_to(self, viewer: str | None) -> None:
        """Afterwards nobody is known to have the seat, so a secret decision needs the curtain."""
        if self.lent_to and viewer is None:
            self._behind_curtain = self._peeker = None
        self.lent_to = viewer

    @property
    def own(self) -> Sight:
        seat = self.seat
        sight = self._sight(seat)
        return sight.watched(lambda: self.shared.guide) if seat != self.viewer else sight

    @property
    def shared(self) -> Sight:
        return self._sight(self.viewer)

    @property
    def outward(self) -> Outward:
        """The deciding side's position, as it may lie open on the map."""
        own = self.own
        if not self.discreet:
            return Outward(own.scene)
        if self._outward is None or self._outward[0] is not own:
            self._outward = own, outward(own.scene)
        return self._outward[1]

    def openly_at(self, hex: Hex | None) -> tuple[Counter, ...]:
        """A stack as it may lie open. Where it can, this spares making a second view."""
        stack = self.own.stacks.get(hex or "")
        if stack is None or not self.discreet:
            return stack.counters if stack else ()
        return in_sight(stack) if stack.buried or len(stack.counters) == 1 else self.shared.at(hex)

    @property
    def replying(self) -> bool:
        """Whether the decision is a question put during the other player's go."""
        return self.decision is not None and self._is_reply(self.decision)

    @property
    def unlit(self) -> frozenset[str]:
        """The pieces that must not draw the eye, since the other player is waiting to go on."""
        return self.outward.buried if self.replying else frozenset()

    def _sight(self, viewer: str) -> Sight:
        if viewer not in self._sights:
            rules, game = self.rules, self.game
            guide = (
                rules.guide_for(game.runner.state, viewer)
                if game
                else rules.guide(rules.laid_out())
            )
            decision, plan = self.decision, self.plan
            if decision and decision.draft and plan:
                in_the_open = decision.draft.on_board and not decision.secret
                if in_the_open or viewer in (decision.side, EVERYTHING):
                    guide = guide.arranged(decision, plan)
            self._sights[viewer] = Sight(guide)
        return self._sights[viewer]

    @property
    def log(self) -> tuple[LogEntry, ...]:
        return self.game.log(self.viewer) if self.game else ()

    @property
    def plan(self) -> Plan | None:
        """The pending draft, as far as it has been edited."""
        draft = self.decision.draft if self.decision else None
        if self.game is None or draft is None:
            return None
        sketch = self.game.seating.sketch
        return (
            sketch if sketch and _contents(sketch) == _contents(draft.proposal) else draft.proposal
        )

    def edit(self, plan: Plan) -> None:
        assert self.game and self.plan
        self._earlier_sketches.append(self.plan)
        self._sketch(plan)

    def _sketch(self, plan: Plan) -> None:
        assert self.game
        self.game.seating.sketch = plan
        self._sights.clear()
        self._keep(Autosave.record_sketch)

    def set_solo(self, solo: bool) -> None:
        assert self.game
        self.reseat(replace(self.game.seating, mode="solo" if solo else "hotseat"))

    def set_solo_sight(self, *, fog: bool, by_chance: Literal["", "israeli", "arab"]) -> None:
        """It also makes the game a solo one."""
        assert self.game
        self.reseat(replace(self.game.seating, mode="solo", fog=fog, by_chance=by_chance))

    def reseat(self, seats: Seating) -> None:
        assert self.game
        if seats.computer != self.game.seating.computer:
            self._behind_curtain = self._peeker = None
        seating.reseat(self.game, seats)
        self._earlier_sketches = []
        self._stepped_back_or_forth()
        if self.game.runner.own_dice:
            self.set_own_dice(True)
        if self.by_chance or self.computer:
            self._play_by_itself()
        self._stepped_back_or_forth()
        self.keep_soon()

    def set_own_dice(self, on: bool) -> None:
        """Secret rolls stay with the program wherever there are secrets: to ask would show them."""
        assert self.game
        which = Intervention(own_dice="" if not on else "open" if self.has_secrets else "all")
        if which.own_dice != self.game.runner.own_dice and self.decision:
            self.intervene(which)

    def intervene(self, what: Intervention) -> None:
        """Raises what `Game.perform` raises, and then nothing has changed."""
        game, action = self.game, Action(intervention=what)
        assert game
        game.perform(action)
        actions = [action, *self._play_by_itself()]
        if action.ends_drafting:
            game.seating.sketch, self._earlier_sketches = None, []
            self._behind_curtain = self._peeker = self.lent_to = None
        if what.own_dice is None and what.note is None:
            self._stepped_back_or_forth()
        self._sights.clear()
        self._keep(lambda autosave: autosave.record(*actions))

    def act(self, action: Action) -> None:
        """Raises what `Game.perform` raises, and then nothing has changed."""
        game, decision, decider = self.game, self.decision, self.decider
        assert game and decision and decider
        replying, start = self._is_reply(decision), len(game.clerk.entries)
        by_computer = self.waiting
        game.perform(action)
        backing_out = any(option.verb == "cancel" for option in action.options)
        actions = [action, *self._play_by_itself(hasten=not backing_out)]
        if by_computer or (self.computer and seating.is_computers(game, decision.side)):
            game.close_undo("the computer has moved")
        if action.options:
            game.seating.sketch, self._earlier_sketches = None, []
        if not replying:
            # A named player may come back on the other side, so his own deeds are skipped now.
            own = takewhile(lambda e: e.side in (None, decision.side), game.clerk.entries[start:])
            game.seating.seen[decider] = start + (decider != decision.side) * len(list(own))
        news = readable(game.clerk.entries[start:], PUBLIC if self.hotseat else self.viewer)
        first_roll = next((i for i, entry in enumerate(news) if entry.dice), None)
        rolled = news[first_roll:] if first_roll is not None else ()
        carried = (*self.results, *news) if replying and self.results else ()
        carried = carried or self.results * by_computer
        self.results = tuple(entry for entry in rolled or carried if entry.kind != "heading")
        self._moved_on()
        if decision.secret and self.decider != decider and not self.computer:
            self._hurried.add(decider)
        self._keep(lambda autosave: autosave.record(*actions))

    def _play_by_itself(self, *, hasten: bool = False) -> list[Action]:
        """Answer all that the players are not to be asked."""
        game, done = self.game, list[Action]()
        while game and (decision := game.pending):
            if decision.secret and decision.side == self.by_chance:
                from sinaiwar.players.chance import secret_choice

                action = Action((secret_choice(game, len(done)),))
            elif self._goes_without_asking(decision) or (hasten and self._may_pass(decision)):
                action = Action(decision.options[:1])
            else:
                break
            try:
                game.perform(action)
            except RuleFault:  # the player meets it himself, and is offered the umpire
                break
            done.append(action)
            if decision.secret and decision.side == game.seating.by_chance:
                game.seating.sketch = None
                game.close_undo("a secret choice has been made by chance")
        return done

    def _may_pass(self, decision: Decision) -> bool:
        return decision.formality and not self.waiting

    def _goes_without_asking(self, decision: Decision) -> bool:
        if decision.roll and self.game:  # it was asked for before the dice changed hands
            own = self.game.runner.own_dice
            return not own or (decision.roll.secret and own != "all")
        # A solo player has nobody to mislead, but the computer has.
        return decision.bluff and not (self.hotseat or self.waiting)

    @property
    def can_undo(self) -> bool:
        return bool(self.game and (self._earlier_sketches or self.game.can_undo))

    def undo(self) -> bool:
        if self.game and self._earlier_sketches:
            self._sketch(self._earlier_sketches.pop())
            return True
        if self.game is None or not self.game.undo():
            return False
        self._stepped_back_or_forth()
        self._keep(Autosave.record_undo)
        return True

    def redo(self) -> bool:
        if self.game is None or (action := self.game.undone) is None:
            return False
        self.game.redo()
        self._stepped_back_or_forth()
        if self.game.seating.sketch:  # the journal's line would end the draft
            self.keep_soon()
        else:
            self._keep(lambda autosave: autosave.record(action))
        return True

    def _stepped_back_or_forth(self) -> None:
        self.results = self.briefing = ()
        self._sights.clear()

    def _is_reply(self, decision: Decision) -> bool:
        return self.own.scene.initiative not in ("", decision.side)

    def _moved_on(self) -> None:
        self._sights.clear()
        decision = self.decision
        # The other player does not come back to watch a routine question.
        alone = decision and decision.routine and self.decider == self._behind_curtain
        if decision is None or not (decision.secret or alone):
            self._behind_curtain = None
        if self.hotseat and self.decider != self._peeker:  # the other player is at the screen
            self._peeker = None
        self.briefing = ()
        self._brief()

    def _brief(self) -> None:
        """At a hand-over, rather than after a mere question to the other player."""
        game, decision, decider = self.game, self.decision, self.decider
        if not (game and decision and decider):
            return
        if decider == self._last_go or self._is_reply(decision):
            return
        self._last_go, self._peeker = decider, None
        if self.hotseat or (self.computer and not seating.is_computers(game, decision.side)):
            reader = PUBLIC if self.hotseat else decision.side
            unseen = game.clerk.entries[game.seating.seen.get(decider, 0) :]
            since = readable(unseen, reader, game.player(reader))
            watched = () if decider in self._hurried else (None, decider)
            self._hurried.discard(decider)
            theirs = (e for e in since if e.side not in watched and e.hexes)
            first = next(theirs, None)
            self.briefing = since[since.index(first) :][-LONGEST_BRIEFING:] if first else ()

    def _progress(self) -> tuple[str, str]:
        scene = self.own.scene
        return scene.turn, scene.headline


def _contents(plan: Plan) -> tuple[list[str], list[str]]:
    return [box for box, _ in plan], sorted(id for _, ids in plan for id in ids)
