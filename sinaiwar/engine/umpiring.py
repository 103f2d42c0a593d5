"""Fits the umpire's edit into a game that may stand in mid-procedure, or refuses it.

All is tried on copies, so a refusal changes nothing.
"""

import contextlib
import copy
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.interventions import Edit
from sinaiwar.engine.log import EVERYTHING, PUBLIC, Clerk, LogEntry
from sinaiwar.engine.ruleset import SIDES, Ruleset
from sinaiwar.engine.runner import RestPoint, Runner
from sinaiwar.engine.umpire import REMOVE, Refused, Setting, Subject

_DECISIONS_TRIED = 6
_OPTIONS_TRIED = 8
_IN_THE_MIDDLE = (
    "The rules are in the middle of something that they could not finish after this. "
    "Answer the question first, call off what is under way, or rewind to before it."
)
_NO_WAY_ON = "Play could not go on after this. Try it at another moment, or another way."


@dataclass(frozen=True)
class Course:
    """Where play goes on from."""

    point: RestPoint
    tail: Sequence[Option] | None
    """None if the step is to begin afresh, writing its log."""
    retold: int = 0
    """How many lines of that log are there already."""

    def runner(self, rules: Ruleset[Any], seed: int, clerk: Clerk) -> Runner[Any]:
        if self.tail is not None:
            return Runner.resume(rules, seed, self.point, self.tail, clerk)
        runner, start = Runner.at(rules, seed, self.point, clerk), len(clerk.entries)
        runner.run()
        del clerk.entries[start : start + self.retold]
        length = max(runner.rest_point.log_length - self.retold, start)
        runner.rest_point = msgspec.structs.replace(runner.rest_point, log_length=length)
        return runner


class Hearing:
    """One edit, and the runner that it is meant for."""

    def __init__(self, runner: Runner[Any], edit: Edit) -> None:
        self._runner, self._edit, self._seed = runner, edit, runner.dice.seed
        self._rules = copy.copy(runner.rules)  # it keeps caches for the state that it last served
        self._before = self._copy(runner.state)
        umpire = self._rules.umpire(self._before)
        self._subject, self._setting = umpire.find(edit.subject, edit.setting)
        self._after = self._edited(runner.state)

    def course(self) -> Course:
        """Raises `Refused` if play could not go on."""
        self._require_sound(self._after)
        runner = self._runner
        if runner.question is None or self._setting.breaks_off or self._step_is_untouched():
            point = msgspec.structs.replace(
                runner.snapshot(), state=msgspec.msgpack.encode(self._after)
            )
            return self._tried(Course(point, None))
        if course := self._as_if_from_the_start():
            return self._tried(course)
        return self._tried(Course(runner.rest_point, [*runner.tail, self._edit.mark]), stale=True)

    def _copy(self, state: Any) -> Any:
        return msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=self._rules.state_type)

    def _edited(self, state: Any) -> Any:
        edit, state = self._edit, self._copy(state)
        self._rules.umpire(state).apply(edit.subject, edit.setting, edit.value)
        return self._copy(state)

    def _at_rest(self) -> Any:
        return msgspec.msgpack.decode(self._runner.rest_point.packed, type=self._rules.state_type)

    def _step_is_untouched(self) -> bool:
        runner, replace = self._runner, msgspec.structs.replace
        counts = (replace(each, state=b"") for each in (runner.rest_point, runner.snapshot()))
        return not runner.tail and next(counts) == next(counts) and self._at_rest() == self._before

    def _as_if_from_the_start(self) -> Course | None:
        """The step is run again on the edited rest point, so that its question takes in the edit.

        That serves only if all that the step has done so far comes out as it did.
        """
        runner = self._runner
        with contextlib.suppress(Exception):
            state = msgspec.msgpack.encode(self._edited(self._at_rest()))
            point = msgspec.structs.replace(runner.rest_point, state=state)
            was, now = map(self._replayed, (runner.rest_point, point))
            if _progress(now) == _progress(was) and now.state == self._after:
                return Course(point, runner.tail)
            # It may go further than it did, when the edit leaves nothing to ask.
            told = was.clerk.entries
            if not runner.tail and now.clerk.entries[: len(told)] == told and self._left_alone():
                return Course(point, None, len(told))
        return None

    def _replayed(self, point: RestPoint) -> Runner[Any]:
        again = Runner.at(self._rules, self._seed, point, Clerk())
        again.replay(self._runner.tail)
        return again

    def _left_alone(self) -> bool:
        """Whether the step has so far done nothing to the edit's subject."""
        then, _ = self._rules.umpire(self._at_rest()).find(self._edit.subject, self._edit.setting)
        looks = [
            [(s.id, s.value, s.told) for s in each.settings()] for each in (then, self._subject)
        ]
        return looks[0] == looks[1]

    def _require_sound(self, state: Any) -> None:
        old = self._rules.faults(self._before)
        if new := [fault for fault in self._rules.faults(state) if fault not in old]:
            raise Refused(f"That cannot be: {self._plainly(new[0])}")

    def _plainly(self, fault: str) -> str:
        """With names in place of ids, unless it is about some other piece that is hidden."""
        seen = {subject.id for subject in self._rules.umpire(self._public(self._before)).subjects()}
        for subject in self._rules.umpire(self._before).subjects():
            if fault.startswith((f"{subject.id}:", f"{subject.id} ")):
                if subject.id not in (*seen, self._subject.id):
                    return "it clashes with something hidden"
                return subject.name + fault.removeprefix(subject.id)
        return fault

    def _tried(self, course: Course, *, stale: bool = False) -> Course:
        """`stale` is for a question that was put before the edit, so that any answer may fail."""
        if self._opens(course, stale=stale):
            # Mending a fault may take several edits, so none is blamed for what failed before it.
            as_it_was = Course(self._runner.rest_point, self._runner.tail)
            if self._plays(course, stale=stale) or not self._plays(as_it_was, stale=stale):
                return course
        raise Refused(_IN_THE_MIDDLE if stale else _NO_WAY_ON)

    def _opens(self, course: Course, *, stale: bool) -> bool:
        try:
            self._show(runner := course.runner(self._rules, self._seed, Clerk()))
        except Exception:
            return False
        options = runner.question.listed().options if stale and runner.question else ()
        offered = any(option.piece == self._edit.subject for option in options)
        return not (offered and self._setting.id == REMOVE)

    def _plays(self, course: Course, *, stale: bool) -> bool:
        try:
            first = course.runner(self._rules, self._seed, Clerk())
            others = list(self._doubtful(first)) if stale else []
            self._play_on(first, None)
            for option in others:
                self._play_on(course.runner(self._rules, self._seed, Clerk()), option)
        except Exception:
            return False
        return True

    def _doubtful(self, runner: Runner[Any]) -> Iterator[Option]:
        """The other answers, those that name the edit's piece or hex first."""
        named = {self._edit.subject, self._edit.value}
        options = runner.question.listed().options[1:] if runner.question else ()
        ordered = sorted(options, key=lambda option: named.isdisjoint((option.piece, option.hex)))
        yield from ordered[:_OPTIONS_TRIED]

    def _show(self, runner: Runner[Any]) -> None:
        if runner.question:
            runner.question.listed()
        for viewer in (*SIDES, EVERYTHING):
            state = self._copy(runner.state)
            guide = self._rules.guide(
                state if viewer == EVERYTHING else self._rules.redact(state, viewer)
            )
            guide.scene()
        guide.boards()

    def _play_on(self, runner: Runner[Any], option: Option | None) -> None:
        runner.own_dice = ""
        for _ in range(_DECISIONS_TRIED):
            if runner.question is None:
                break
            listed = runner.question.listed()
            runner.run(option or listed.options[0])
            option = None
        if runner.question:
            runner.question.listed()
        self._require_sound(runner.state)

    def _public(self, state: Any) -> Any:
        return self._rules.redact(self._copy(state), PUBLIC)

    def entry(self) -> LogEntry:
        """Both players read that the umpire acted, but the details only if both can see them."""
        subject, setting, rules = self._subject, self._setting, self._rules
        states = (self._public(self._before), self._public(self._after))
        seen = [rules.umpire(state).subject(subject.id) for state in states]
        text = f"Umpire: {_told(subject, setting, self._edit.value)}"
        was, now = rules.outcome(self._before), rules.outcome(self._after)
        detail = now.reason if now and now != was else ""
        in_the_open = any(seen) if setting.id == REMOVE else all(seen)
        if subject.side is None or (in_the_open and not setting.secret):
            hexes = dict.fromkeys(each.hex for each in seen if each and each.hex)
            return LogEntry(text, side=subject.side, detail=detail, hexes=tuple(hexes))
        whose = rules.game.side_names[subject.side]
        return LogEntry(
            text,
            side=subject.side,
            secret=True,
            player=subject.player,
            cover=f"Umpire: a change to something that only the {whose} side can see",
        )


def _progress(runner: Runner[Any]) -> object:
    topic = runner.question and runner.question.decision.topic
    return runner.clerk.entries, runner.dice, topic, runner.tail


def _told(subject: Subject, setting: Setting, value: str) -> str:
    if setting.kind == "act":
        return f"{subject.name} {setting.told}"
    if setting.kind == "hex":
        return f"{subject.name} is moved from {subject.where} to {value}"
    change = f"from {setting.words(setting.value)} to {setting.words(value)}"
    return f"{subject.name}: {setting.label} is changed {change}"
