"""Drives a game's procedures from one question to the next."""

import hashlib
from collections.abc import Coroutine, Sequence
from typing import Any, Generic

import msgspec

from sinaiwar.engine.decisions import Option, Question
from sinaiwar.engine.dice import Dice, Roll
from sinaiwar.engine.history import Parts
from sinaiwar.engine.log import Clerk
from sinaiwar.engine.ruleset import Ruleset, S

MOST_STEPS_WITHOUT_A_QUESTION = 10_000


class RestPoint(msgspec.Struct, frozen=True):
    """The game between two steps, when no procedure is under way."""

    state: bytes | Parts
    open_rolls: int
    secret_rolls: int
    log_length: int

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
        self._procedure: Coroutine[Any, Any, None] | None = None
        self.rest_point = self._snapshot()

    @classmethod
    def at(cls, rules: Ruleset[S], seed: int, point: RestPoint, clerk: Clerk) -> "Runner[S]":
        """A runner that stands at a rest point, and has yet to be run."""
        state = msgspec.msgpack.decode(point.packed, type=rules.state_type)
        return cls(rules, state, Dice(seed, point.open_rolls, point.secret_rolls), clerk)

    @classmethod
    def resume(
        cls, rules: Ruleset[S], seed: int, point: RestPoint, tail: Sequence[Option], clerk: Clerk
    ) -> "Runner[S]":
        """Go back to a rest point and give the same answers again, writing no log."""
        runner = cls.at(rules, seed, point, clerk)
        entries, used = clerk.entries, clerk.rules_used
        clerk.entries, clerk.rules_used = [], type(used)()
        try:
            runner.run()
            for answer in tail:
                option = runner.question.match(answer) if runner.question else None
                if option is None:
                    raise TailError(f"'{answer}' is not a legal answer")
                runner.run(option)
        finally:
            clerk.entries, clerk.rules_used, clerk.point_of_no_return = entries, used, ""
        runner.rest_point, runner.tail = point, list(tail)
        return runner

    def _snapshot(self) -> RestPoint:
        state = self.rules.pack(self.state)
        dice = self.dice
        return RestPoint(state, dice.open_rolls, dice.secret_rolls, len(self.clerk.entries))

    def run(self, answer: Option | None = None) -> None:
        """Answer the pending question, and go on to the next one or to the end of the game."""
        if answer is not None:
            self.tail.append(answer.answer)
        reply: object = answer
        self.question = None
        for _ in range(MOST_STEPS_WITHOUT_A_QUESTION):
            if self._procedure is None:
                self.rest_point, self.tail = self._snapshot(), []
                if self.rules.outcome(self.state):
                    return
                self._procedure, reply = self.rules.step(self.state, self.clerk), None
            try:
                request = self._procedure.send(reply)
            except StopIteration:
                self._procedure = None
                continue
            if isinstance(request, Roll):
                reply = self.dice.throw(request)
                self.clerk.point_of_no_return = "dice have been rolled"
            elif (reply := self._only_option(request)) is None:
                self.question = request
                return
        raise RuntimeError("the rules go round in a circle without asking anything")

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
