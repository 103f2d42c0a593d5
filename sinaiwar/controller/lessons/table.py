"""A table at which the player has one side, and a coach advises him and plays the other."""

from collections.abc import Iterator

from msgspec import Struct

from sinaiwar.controller.lessons.deeds import Deed, Prospect
from sinaiwar.controller.lessons.script import SUGGESTED, Act, Lesson, Step
from sinaiwar.controller.sight import Sight
from sinaiwar.controller.table import LONGEST_BRIEFING, Table
from sinaiwar.engine.actions import Action
from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.game import RuleFault
from sinaiwar.engine.interventions import Intervention
from sinaiwar.engine.log import LogEntry, readable
from sinaiwar.saves import Game
from sinaiwar.saves.format import Seating

_MOST_SCRIPTED = 150
"""Of the opponent's acts in a row. Then he takes first options, which always end his go."""
_UNSCRIPTED = Step(
    title="Your decision",
    text="The lesson has no more to say about this one. The line above the map says what is "
    "asked, and its rule number opens the rule. Any answer will do; here is a sound one.",
    take=SUGGESTED,
)


class Cue(Struct, frozen=True):
    """What the coach has to say just now."""

    step: Step
    id: str = ""
    """Empty for advice, which is not one of the lesson's steps."""
    deed: Deed | None = None


class LessonTable(Table):
    IN_OUTLINE = False  # a step may ask for any unit's button

    def __init__(self, game: Game, lesson: Lesson) -> None:
        self.lesson, self._game = lesson, game
        self._cue: tuple[Sight, Cue] | None = None
        self._undone: dict[str, int] = {}
        """The steps that a redo would do again."""
        super().__init__(game.rules, game)
        self._reopen_steps_after(len(game.history))  # a save may have lost its last actions
        self._play_the_other_side()
        self.briefing = ()  # the coach speaks first

    @property
    def coached(self) -> bool:
        return self._game.margin.lesson is not None

    @property
    def done(self) -> dict[str, int]:
        progress = self._game.margin.lesson
        return progress.done if progress else {}

    @property
    def has_secrets(self) -> bool:
        return (self.coached and self.decision is not None) or super().has_secrets

    def _may_pass(self, decision: Decision) -> bool:
        """The coach may have something to say of it."""
        return not self.coached and super()._may_pass(decision)

    def leave(self) -> None:
        """The game goes on, with both sides in the player's hands."""
        self._game.margin.lesson = None
        self._stepped_back_or_forth()
        self.keep_soon()

    def reseat(self, seats: Seating) -> None:
        self._game.margin.lesson = None
        super().reseat(seats)

    def prospect(self, decision: Decision, sight: Sight) -> Prospect:
        return Prospect(decision, sight, self.rules.maps[sight.scene.map].grid)

    @property
    def cue(self) -> Cue | None:
        """The first step that applies, or else advice. None unless the player is to decide."""
        decision = self.decision
        if not (self.coached and decision and decision.side == self.lesson.side):
            return None
        if self._cue is None or self._cue[0] is not self.own:
            self._cue = self.own, next(self._cues(self.prospect(decision, self.own)))
        return self._cue[1]

    def _cues(self, prospect: Prospect) -> Iterator[Cue]:
        steps = ((id, step) for id, step in self.lesson.steps.items() if id not in self.done)
        for id, step in (*steps, *(("", each) for each in (*self.lesson.advice, _UNSCRIPTED))):
            if not self._is_due(step, prospect.decision):
                continue
            if not (step.take or step.move):
                yield Cue(step, id)
            elif deed := prospect.deed(step):
                yield Cue(step, id, deed)

    def _is_due(self, act: Act, decision: Decision) -> bool:
        return (
            decision.topic in (act.topic or [decision.topic])
            and act.turn in (None, self._game.turn)
            and (not act.after or act.after in self.done)
            and act.before not in self.done
            and (not act.cited or any(entry.rule == act.cited for entry in self.log))
        )

    def _reopen_steps_after(self, history_length: int) -> dict[str, int]:
        later = [id for id, length in self.done.items() if length > history_length]
        return {id: self.done.pop(id) for id in later}

    def pass_step(self) -> None:
        """The step on show has been read, or is skipped."""
        if (cue := self.cue) and cue.id:
            self._mark(cue.id)
            self.keep_soon()

    def _mark(self, id: str) -> None:
        self.done[id], self._cue = len(self._game.history), None

    def act(self, action: Action) -> None:
        cue, hexes, start = self.cue, self.own.hexes, len(self._game.clerk.entries)
        super().act(action)
        self._undone.clear()
        taught = bool(cue and cue.id and action.options and self._fulfils(cue, action, hexes))
        if cue and taught:
            self._mark(cue.id)
        if not self._play_the_other_side(start) and taught:
            self.keep_soon()

    def intervene(self, what: Intervention) -> None:
        super().intervene(what)
        if what.rewind is not None:
            self._reopen_steps_after(what.rewind + 1)
        if not self._play_the_other_side():
            self.keep_soon()

    def _fulfils(self, cue: Cue, action: Action, before: dict[str, str]) -> bool:
        """Doing it one's own way counts, and so does playing on past what was only to be read."""
        if cue.deed is None or cue.step.take == SUGGESTED:
            return True
        if mover := cue.deed.mover:
            return self._sight(self.lesson.side).hexes.get(mover) != before.get(mover)
        return any(option.verb == cue.step.take for option in action.options)

    def undo(self) -> bool:
        undone = super().undo()
        if reopened := self._reopen_steps_after(len(self._game.history)):
            self._undone |= reopened
            self.keep_soon()
        return undone

    def redo(self) -> bool:
        if redone := super().redo():
            now = len(self._game.history)
            for id in [id for id, length in self._undone.items() if length <= now]:
                self.done[id] = self._undone.pop(id)
            self.keep_soon()
        return redone

    def _play_the_other_side(self, since: int | None = None) -> bool:
        """Until the player is wanted again, and then tell him the news. False if he already is."""
        game, acts, start = self._game, 0, len(self._game.clerk.entries)
        while self.coached and (asked := self.decision) and asked.side != self.lesson.side:
            deed = self._reply(asked) if acts < _MOST_SCRIPTED else Deed(asked.options[:1])
            try:
                game.perform(Action(deed.options))
            except RuleFault:  # the player meets it himself, and is offered the umpire
                break
            acts, game.seating.sketch = acts + 1, None
            self._play_by_itself()
        if acts:
            self._moved_on()
            self.keep_soon()
        if self.coached and (acts or since is not None):
            self._tell(start if since is None else since, start)
        return bool(acts)

    def _reply(self, decision: Decision) -> Deed:
        """He sees no more than a player of his side would."""
        acts = [act for act in self.lesson.opponent if self._is_due(act, decision)]
        if acts:
            sight = Sight(self.rules.guide_for(self._game.runner.state, decision.side))
            if deed := next(filter(None, map(self.prospect(decision, sight).deed, acts)), None):
                return deed
        return Deed((decision.default or decision.options[0],))

    def _tell(self, since: int, theirs: int) -> None:
        """A short reply belongs with the player's own result; a whole go gets a briefing."""
        entries, side = self._game.clerk.entries, self.lesson.side
        reply = readable(entries[theirs:], side)
        went = any(entry.thread and entry.side != side for entry in reply) or len(reply) > 12
        self.briefing = reply[-LONGEST_BRIEFING:] if went else ()
        self.results = _from_first_roll(readable(entries[since : theirs if went else None], side))


def _from_first_roll(news: tuple[LogEntry, ...]) -> tuple[LogEntry, ...]:
    first = next((index for index, entry in enumerate(news) if entry.dice), len(news))
    return tuple(entry for entry in news[first:] if entry.kind != "heading")
