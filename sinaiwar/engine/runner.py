"""Drives a game's procedures from one question to the next."""

import hashlib
from collections.abc import Coroutine, Sequence
from typing import Any, Generic

import msgspec

from sinaiwar.engine import interventions
from sinaiwar.engine.decisions import THROW, Decision, IllegalChoice, Option, Question, faces_of
from sinaiwar.engine.dice import Dice, Roll
from sinaiwar.engine.history import Parts
from sinaiwar.engine.log import Clerk
from sinaiwar.engine.ruleset import SIDES, Ruleset, S

MOST_STEPS_WITHOUT_A_QUESTION = 10_000
_ROLLED = "dice have been rolled"


class RestPoint(msgspec.Struct, frozen=True):
    """The game between two steps, when no procedure is under way."""

    state: bytes | Parts
    open_rolls: int
    secret_rolls: int
    log_length: int
    own_dice: str = ""
    """One of `OwnDice`."""
    roller: str = ""
    """With own dice, the side that was last asked anything, which is asked for the next roll."""

    @property
    def packed(self) -> bytes:
        """Few rest points are ever gone back to, so their parts are joined only then."""
        return self.state if isinstance(self.state, bytes) else msgspec.msgpack.encode(self.state)


class TailError(Exception):
    """The answers given since a rest point do not fit today's rules."""


class Runner(Generic[S]):
    """The live position: the last rest point, and the answers given since."""

    def __init__(self, rules: Ruleset[S], state: S, dice: Dice, clerk: Clerk) -> None:
        self.rules, self.state, self.dice, self.clerk = rules, state, dice, clerk
        self.question: Question | None = None
        self.tail: list[Option] = []
        self.own_dice = self._roller = ""
        self._procedure: Coroutine[Any, Any, None] | None = None
        self.rest_point = self.snapshot()

    @classmethod
    def at(cls, rules: Ruleset[S], seed: int, point: RestPoint, clerk: Clerk) -> "Runner[S]":
        """A runner that stands at a rest point, and has yet to be run."""
        state = msgspec.msgpack.decode(point.packed, type=rules.state_type)
        runner = cls(rules, state, Dice(seed, point.open_rolls, point.secret_rolls), clerk)
        runner.own_dice, runner._roller = point.own_dice, point.roller
        return runner

    @classmethod
    def resume(
        cls, rules: Ruleset[S], seed: int, point: RestPoint, tail: Sequence[Option], clerk: Clerk
    ) -> "Runner[S]":
        """Go back to a rest point and give the same answers again, writing no log."""
        runner = cls.at(rules, seed, point, clerk)
        entries, used = clerk.entries, clerk.rules_used
        clerk.entries, clerk.rules_used = [], type(used)()
        try:
            runner.replay(tail)
        finally:
            clerk.entries, clerk.rules_used, clerk.point_of_no_return = entries, used, ""
        runner.rest_point, runner.tail = point, list(tail)
        return runner

    def replay(self, tail: Sequence[Option]) -> None:
        """Run from the rest point, and give these answers."""
        self.run()
        for answer in tail:
            if answer.verb in interventions.VERBS:
                self.intervene(answer)
                continue
            option = self.question.match(answer) if self.question else None
            if option is None:
                raise TailError(f"'{answer}' is not a legal answer")
            self.run(option)

    def intervene(self, mark: Option) -> None:
        """Change the game beneath the pending question, which stays as it is."""
        first, _, second = (mark.word or "").partition("=")
        try:
            if mark.verb == interventions.EDIT:
                self.rules.umpire(self.state).apply(mark.piece or "", first, second)
            elif mark.verb == interventions.OWN_DICE:
                self.own_dice = first
            else:
                self.dice.open_rolls, self.dice.secret_rolls = int(first), int(second)
        except (IllegalChoice, ValueError) as error:
            raise TailError(f"'{mark}' cannot be done again: {error}") from None
        self.tail.append(mark)

    def snapshot(self) -> RestPoint:
        """It is a true rest point only between steps."""
        state, dice, own = self.rules.pack(self.state), self.dice, self.own_dice
        length, roller = len(self.clerk.entries), own and self._roller
        return RestPoint(state, dice.open_rolls, dice.secret_rolls, length, own, roller)

    def run(self, answer: Option | None = None) -> None:
        """Answer the pending question, and go on to the next one or to the end of the game."""
        if answer is not None:
            self.tail.append(answer.answer)
        reply: object = answer
        if answer and self.question and (roll := self.question.decision.roll):
            thrown = self.dice.throw(roll)  # even if unused, so that no die of the seed comes twice
            reply, self.clerk.point_of_no_return = faces_of(answer, roll) or thrown, _ROLLED
        self.question = None
        for _ in range(MOST_STEPS_WITHOUT_A_QUESTION):
            if self._procedure is None:
                self.rest_point, self.tail = self.snapshot(), []
                if self.rules.outcome(self.state):
                    return
                self._procedure, reply = self.rules.step(self.state, self.clerk), None
            try:
                request = self._procedure.send(reply)
            except StopIteration:
                self._procedure = None
                continue
            if isinstance(request, Roll):
                self.clerk.point_of_no_return = _ROLLED
                if self.own_dice and self._ask_for(request):
                    return
                reply = self.dice.throw(request)
            elif (reply := self._only_option(request)) is None:
                self.question, self._roller = request, request.decision.side
                return
        raise RuntimeError("the rules go round in a circle without asking anything")

    def _ask_for(self, roll: Roll) -> bool:
        if not roll.is_of_real_dice or (roll.secret and self.own_dice != "all"):
            return False
        side, prompt = self._roller or SIDES[0], f"Roll {roll}"
        decision = Decision(side, "dice", prompt, "", (THROW,), default=THROW, roll=roll)
        self.question = Question(decision)
        return True

    def _only_option(self, question: Question) -> Option | None:
        if question.offers:
            return None
        decision = question.listed()
        must_ask = question.always or decision.secret or decision.draft
        return None if must_ask or len(decision.options) > 1 else decision.options[0]

    def digest(self) -> str:
        topic = self.question.decision.topic if self.question else ""
        text = msgspec.json.encode([self.state, self.dice, topic], order="sorted")
        return hashlib.sha256(text).hexdigest()[:24]
