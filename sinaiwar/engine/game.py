"""A game in progress: its decisions, commands, views, history and undo."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence, Sized
from contextlib import contextmanager
from typing import Any, Generic

import msgspec
from msgspec import Struct, field

from sinaiwar.engine import history
from sinaiwar.engine.actions import SUGGESTED, Action, StandingOrder, well_formed
from sinaiwar.engine.decisions import Decision, IllegalChoice, Option, Plan, rolled
from sinaiwar.engine.dice import Dice
from sinaiwar.engine.footing import NoFooting, account_after, footing_of, runner_after
from sinaiwar.engine.interventions import FRESH_DICE, OWN_DICE, Edit, Intervention, OwnDice
from sinaiwar.engine.log import EVERYTHING, PUBLIC, Clerk, LogEntry, Reading, readable
from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import SIDES, Outcome, Ruleset, S, other
from sinaiwar.engine.runner import RestPoint, Runner

MOST_ANSWERS_BY_ORDER = 1_000
_HANDED_OVER = "play has passed to the other side"
_WHO_ROLLS = {
    "": "The program rolls the dice from now on",
    "open": "The players roll their own dice from now on. The program still makes the secret rolls",
    "all": "The players roll their own dice from now on",
}


class RuleFault(RuntimeError):
    """A rule failed. The game stands as it did before the action."""


@contextmanager
def _listing() -> Iterator[None]:
    """What an outline has left out is listed too late for the action to be taken back."""
    try:
        yield
    except Exception as error:
        raise RuleFault(f"A rule failed in listing the options: {error!r}") from error


class Account(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What the engine keeps beside the position."""

    decisions: int = 0
    orders: tuple[StandingOrder, ...] = ()
    resigned: str | None = None


class View(msgspec.Struct, Generic[S], frozen=True):
    """All that one viewer may know."""

    viewer: str
    state: S
    log: tuple[LogEntry, ...]
    orders: tuple[StandingOrder, ...]
    outcome: Outcome | None


class _Checkpoint(Struct):
    rest_point: RestPoint
    tail: list[Option]
    account: Account
    log_length: int
    last_entry: list[LogEntry]
    rules_used: Counter[str]
    history_length: int
    action: Action = field(default_factory=Action)


class Game(Generic[S]):
    def __init__(self, runner: Runner[S], account: Account, past: Iterable[str]) -> None:
        self.runner, self.account, self.history = runner, account, history.History(past)
        self.rules, self.clerk = runner.rules, runner.clerk
        self.why_no_undo = "nothing has been done since the game was opened"
        self.in_outline: Callable[[str], bool] = lambda side: False
        """Whether `pending` may leave out buttons of that side's, as the window has it do."""
        self._undo: list[_Checkpoint] = []
        self._redo: list[Action] = []
        self._readings: dict[tuple[str, str], Reading] = {}
        self._acting = ""
        """The player whose action is under way, where players change sides."""
        self._remember_position()
        if isinstance(past, Sized) and not past:
            self.record_position()

    @staticmethod
    def first_runner(rules: Ruleset[S], seed: int, options: Sequence[str] = ()) -> Runner[S]:
        runner = Runner(rules, rules.start(options), Dice(seed), Clerk())
        runner.run()
        return runner

    @property
    def seed(self) -> int:
        return self.runner.dice.seed

    @property
    def decision(self) -> Decision | None:
        """What must be decided next; None once the game is over."""
        question = self.runner.question
        with _listing():
            return question.listed() if question and not self.account.resigned else None

    @property
    def pending(self) -> Decision | None:
        """The decision, with as many of its options as `in_outline` asks for."""
        question = self.runner.question
        if question is None or self.account.resigned:
            return None
        return question.outlined() if self.in_outline(question.decision.side) else question.listed()

    def options_of(self, piece: str) -> list[Option]:
        """All of them, even where `pending` is an outline."""
        with _listing():
            return self.runner.question.options_of(piece) if self.runner.question else []

    @property
    def outcome(self) -> Outcome | None:
        if side := self.account.resigned:
            winner = self.rules.seat(self.runner.state, other(side))
            reason = f"{self._who_plays(side)} resigned."
            return Outcome(winner, reason, victor=self.player(other(side)))
        return None if self.runner.question else self.rules.outcome(self.runner.state)

    @property
    def winner(self) -> str | None:
        return self.outcome.winner if self.outcome else None

    @property
    def score(self) -> int:
        return self.rules.score(self.runner.state)

    @property
    def turn(self) -> int:
        return self.rules.turn(self.runner.state)

    @property
    def options(self) -> tuple[str, ...]:
        """The optional rules and house rules in force."""
        return tuple(self.rules.options_in(self.runner.state))

    def player(self, side: str) -> str:
        return self.rules.player(self.runner.state, side) if side in SIDES else ""

    def _who_plays(self, side: str) -> str:
        player = self.player(side)
        return (
            f"The player with {player}"
            if player
            else f"The {self.rules.game.side_names[side]} player"
        )

    def log(self, viewer: str) -> tuple[LogEntry, ...]:
        reader = viewer, self.player(viewer)
        return self._readings.setdefault(reader, Reading(*reader)).of(self.clerk.entries)

    def view(self, viewer: str = EVERYTHING) -> View[S]:
        """The game as a side, the `public` or `all` may know it."""
        if viewer not in (*SIDES, PUBLIC, EVERYTHING):
            raise ValueError(f"'{viewer}' is none of {', '.join(SIDES)}, {PUBLIC}, {EVERYTHING}")
        state = self.known_to(viewer)
        owner = (viewer, self.player(viewer))
        orders = (
            o for o in self.account.orders if viewer == EVERYTHING or owner == (o.side, o.player)
        )
        return View(viewer, state, self.log(viewer), tuple(orders), self.outcome)

    def known_to(self, viewer: str) -> S:
        """A copy of the state, less all that the viewer may not know."""
        packed = msgspec.msgpack.encode(self.rules.pack(self.runner.state))
        state = msgspec.msgpack.decode(packed, type=self.rules.state_type)
        return state if viewer == EVERYTHING else self.rules.redact(state, viewer)

    def position_after(self, index: int) -> S:
        """The state after entry `index` of the history, rebuilt without running a rule."""
        position = history.position_after(self.history, index)
        return msgspec.convert(position, self.rules.state_type, str_keys=True)

    def check(self, plan: Plan) -> Sequence[Refusal]:
        """What is wrong with a plan for the pending draft."""
        question = self.runner.question
        if question is None or question.check is None:
            return [Refusal("There is no draft to commit")]
        return question.check(plan)

    def choose(self, option: Option) -> None:
        """Answer the pending decision. Anything but a legal option raises `IllegalChoice`."""
        self.follow([option])

    def follow(self, options: Sequence[Option]) -> None:
        """Take options in turn as one undoable action, halting as soon as anything happens."""
        self.perform(Action(tuple(options)))

    def give_order(self, order: StandingOrder, then: Option | None = None) -> None:
        """Set a standing order, at any time; optionally answer the pending decision too."""
        self.perform(Action(() if then is None else (then,), order=order))

    def cancel_order(self, order: StandingOrder) -> None:
        self.perform(Action(cancel=order))

    def resign(self, side: str) -> None:
        self.perform(Action(resign=side))

    def edit(self, subject: str, setting: str, value: object = "") -> None:
        """Change something as the umpire, at any time. `Ruleset.umpire` lists what there is."""
        self.perform(Action(intervention=Intervention(Edit(subject, setting, str(value)))))

    def rewind(self, index: int) -> None:
        """Go on from an entry of the history, with new dice. The log and history keep it all."""
        self.perform(Action(intervention=Intervention(rewind=index)))

    def use_own_dice(self, which: OwnDice) -> None:
        """From now on such rolls are decisions, with `Decision.roll` set."""
        self.perform(Action(intervention=Intervention(own_dice=which)))

    def enter_dice(self, *faces: int) -> None:
        self.choose(rolled(*faces))

    def perform(self, action: Action) -> None:
        action = well_formed(action)
        if action.intervention:
            self._intervene(action.intervention)
        else:
            self._act(action)
        self._redo.clear()

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    @property
    def undone(self) -> Action | None:
        """What `redo` would do again."""
        return self._redo[-1] if self._redo else None

    def undo(self) -> bool:
        """Take back the last action. If that is not allowed, return False: see `why_no_undo`."""
        if not self._undo:
            return False
        checkpoint = self._undo.pop()
        self._restore(checkpoint)
        self._redo.append(checkpoint.action)
        return True

    def redo(self) -> bool:
        if not self._redo:
            return False
        self._act(self._redo[-1])
        self._redo.pop()
        return True

    def close_undo(self, why: str) -> None:
        self._undo.clear()
        self.why_no_undo = why

    def record_position(self) -> None:
        """Put the whole position into the history."""
        entry = history.Entry(log=len(self.clerk.entries), position=self._whole_position())
        entry.footing = footing_of(self.runner, self._position, self.account.decisions)
        entry.account = msgspec.to_builtins(self.account)
        self.history.append(history.encode(entry))

    def _act(self, action: Action) -> None:
        question = self.runner.question
        if question is None or self.account.resigned:
            raise IllegalChoice("the game is over")
        side, turn, checkpoint = question.decision.side, self.turn, self._checkpoint(action)
        self.clerk.point_of_no_return = self.clerk.binding = ""
        self._acting = self.player(side)
        try:
            if action.options:
                question.require(action.options[0])
            self._command(action)
            chosen = self._answer(action.options, side)
            self._obey_orders(side)
            _ = self.pending  # now, while a fault in listing can be taken back
        except IllegalChoice:
            raise
        except Exception as error:
            self._restore(checkpoint)
            raise RuleFault(f"A rule failed, and the action was taken back: {error!r}") from error
        except KeyboardInterrupt:
            self._restore(checkpoint)
            raise
        actor = side if chosen else action.commander or side
        self._write_history(actor, chosen, self.turn != turn, checkpoint)
        if why := self._irrevocable(side) or self.clerk.binding:
            self.close_undo(why)
        else:
            self._undo.append(checkpoint)

    def _intervene(self, what: Intervention) -> None:
        """It closes undo, which would take its line out of the log. A rewind takes it back."""
        turn, checkpoint, runner = self.turn, self._checkpoint(Action()), self.runner
        why = "the umpire has stepped in, and only his rewind goes back past that"
        try:
            if what.edit:
                self._edit(what.edit)
            elif what.rewind is not None:
                self._rewind(what.rewind)
            elif what.look:
                whose = self.rules.game.side_names[what.look]
                self.clerk.write(LogEntry(f"Umpire: the {whose} side’s secrets are looked at"))
            elif what.note is not None:
                why = "something has been put on record"
                self.clerk.write(LogEntry(what.note))
            else:
                why = "the dice have changed hands"
                self.clerk.write(LogEntry(_WHO_ROLLS[what.own_dice or ""]))
                runner.intervene(Option(OWN_DICE, word=what.own_dice))
        except IllegalChoice:
            raise
        except Exception as error:
            self._restore(checkpoint)
            raise RuleFault(f"The umpire failed, and nothing has changed: {error!r}") from error
        self._write_history("", (), self.turn != turn or what.rewind is not None, checkpoint)
        self.close_undo(why)

    def _edit(self, edit: Edit) -> None:
        from sinaiwar.engine.umpiring import Hearing

        if self.account.resigned:
            raise IllegalChoice("A player has resigned. Rewind to before that first")
        hearing = Hearing(self.runner, edit)
        course = hearing.course()
        self.clerk.write(hearing.entry())
        self.runner = course.runner(self.rules, self.seed, self.clerk)

    def _rewind(self, index: int) -> None:
        if not 0 <= index < len(self.history) - 1:
            raise IllegalChoice(f"The history has no earlier entry {index}")
        try:
            runner = self._runner_after(index)
        except NoFooting as error:
            raise IllegalChoice(str(error)) from None
        account = account_after(self.history, index) | {"decisions": self.account.decisions}
        dice = self.runner.dice
        if runner.dice != dice:  # the players have seen how the old ones fall
            runner.intervene(Option(FRESH_DICE, word=f"{dice.open_rolls}={dice.secret_rolls}"))
        if runner.own_dice != self.runner.own_dice:
            runner.intervene(Option(OWN_DICE, word=self.runner.own_dice))
        undone = readable(self.clerk.entries[history.skim(self.history[index]).log :], PUBLIC)
        self.runner, self.account = runner, msgspec.convert(account, Account)
        point = f"just before “{undone[0].text}”" if undone else "a moment ago"
        self.clerk.write(LogEntry(f"Umpire: play goes back to {point}"))
        length = len(self.clerk.entries)  # or a save that fell back on it would cut the log
        runner.rest_point = msgspec.structs.replace(runner.rest_point, log_length=length)

    def _runner_after(self, index: int) -> Runner[S]:
        return runner_after(self.rules, self.seed, self.history, index, self.clerk)

    def change_rules(self, rules: Ruleset[S], told: Iterable[LogEntry]) -> None:
        """For the same scenario with other components, which must suit the position."""
        checkpoint, runner = self._checkpoint(Action()), self.runner
        self.runner = Runner.resume(rules, self.seed, runner.rest_point, runner.tail, self.clerk)
        self.rules = rules
        for entry in told:
            self.clerk.write(entry)
        length = len(self.clerk.entries)  # or a save that fell back on it would cut the log
        self.runner.rest_point = msgspec.structs.replace(runner.rest_point, log_length=length)
        self._write_history("", (), False, checkpoint)
        self.close_undo("other components have been taken up")
        self._redo.clear()

    def _write_history(
        self, side: str, chosen: tuple[Option, ...], new_turn: bool, since: _Checkpoint
    ) -> None:
        before = self._position
        self._remember_position()
        entry = history.Entry(side, chosen, len(self.clerk.entries))
        entry.footing = footing_of(self.runner, self._position, self.account.decisions)
        if msgspec.structs.replace(since.account, decisions=self.account.decisions) != self.account:
            entry.account = msgspec.to_builtins(self.account)
        last_line = self.clerk.entries[max(since.log_length - 1, 0) : since.log_length]
        entry.amends = last_line != since.last_entry
        if new_turn:
            entry.position = self._whole_position()
        else:
            entry.changed = history.difference(before, self._position)
        self.history.append(history.encode(entry))

    def _command(self, action: Action) -> None:
        if order := action.order or action.cancel:
            order = msgspec.structs.replace(order, player=order.player or self.player(order.side))
            subject = (order.side, order.topic, order.player)
            kept = [o for o in self.account.orders if (o.side, o.topic, o.player) != subject]
            orders = (*kept, order) if action.order else tuple(kept)
            self.account = msgspec.structs.replace(self.account, orders=orders)
            text = "Standing order" if action.order else "Standing order cancelled"
            text = f"{text}: {order.description}"
            self.clerk.write(LogEntry(text, side=order.side, secret=True, player=order.player))
        if action.resign:
            self.account = msgspec.structs.replace(self.account, resigned=action.resign)
            text = f"{self._who_plays(action.resign)} resigns"
            self.clerk.write(LogEntry(text, side=action.resign))

    def _answer(self, options: Sequence[Option], side: str) -> tuple[Option, ...]:
        chosen = []
        for wanted in options:
            question = self.runner.question
            option = question.match(wanted) if question and not self._irrevocable(side) else None
            if option is None:
                break
            self._give(option)
            chosen.append(option.answer)
        return tuple(chosen)

    def _give(self, option: Option) -> None:
        assert self.runner.question
        self.clerk.cite(self.runner.question.decision.rule)
        self.account = msgspec.structs.replace(self.account, decisions=self.account.decisions + 1)
        self.runner.run(option)

    def _obey_orders(self, side: str) -> None:
        for _ in range(MOST_ANSWERS_BY_ORDER):
            option = self._ordered_option()
            if option is None:
                return
            # Play may come straight back, but the other side's secret order has been shown.
            self.clerk.point_of_no_return = self._irrevocable(side)
            self._give(option)
        raise RuntimeError("a standing order answers the same question without end")

    def _ordered_option(self) -> Option | None:
        question = self.runner.question
        if question is None or not question.decision.routine or self.account.resigned:
            return None
        decision = question.listed()
        subject = (decision.side, decision.topic, self.player(decision.side))
        for order in self.account.orders:
            if (order.side, order.topic, order.player) == subject:
                if order.verb == SUGGESTED:
                    return decision.default
                return next((o for o in decision.options if o.verb.lower() == order.verb), None)
        return None

    def _irrevocable(self, side: str) -> str:
        question = self.runner.question
        if question is None or self.account.resigned:
            return "the game is over"  # and so its secrets lie open
        handed_over = question.decision.side != side or self.player(side) != self._acting
        return self.clerk.point_of_no_return or (_HANDED_OVER if handed_over else "")

    def _checkpoint(self, action: Action) -> _Checkpoint:
        entries = self.clerk.entries
        return _Checkpoint(
            self.runner.rest_point,
            list(self.runner.tail),
            self.account,
            len(entries),
            entries[-1:],
            self.clerk.rules_used.copy(),
            len(self.history),
            action,
        )

    def _restore(self, point: _Checkpoint) -> None:
        self.clerk.entries[max(point.log_length - 1, 0) :] = point.last_entry
        self.clerk.rules_used = point.rules_used
        self.history.cut_to(point.history_length)
        self.account = point.account
        self.runner = Runner.resume(self.rules, self.seed, point.rest_point, point.tail, self.clerk)
        self._remember_position()

    def _remember_position(self) -> None:
        self._position = self.rules.pack(self.runner.state)

    def _whole_position(self) -> dict[str, Any]:
        whole: dict[str, Any] = msgspec.to_builtins(self.runner.state, str_keys=True)
        return whole
