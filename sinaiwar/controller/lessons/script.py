"""A lesson as its file gives it. docs/lessons.md describes the keys."""

from collections.abc import Collection, Iterator
from itertools import chain
from typing import Annotated, Any, Literal

from msgspec import Meta, field

from sinaiwar import games
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.errors import suggestion
from sinaiwar.content.names import lower_keys
from sinaiwar.content.reader import Document, Key, Record
from sinaiwar.content.rules_help import rule_numbers
from sinaiwar.engine.ruleset import Ruleset
from sinaiwar.hexes import Hex

ANY, ENEMY, SUGGESTED = "any", "enemy", "suggested"
PANELS = ("prompt", "sequence", "stack", "forecast", "log", "formations")
Words = Annotated[str, Meta(min_length=1)]


class Act(Record):
    """Something to do, and when. It is passed over whenever it cannot be done."""

    topic: list[str] = []
    turn: int | None = None
    cited: str = ""
    """A rule that the log must have named."""
    after: str = ""
    """A step that must be done first."""
    before: str = ""
    """A step that must not be done yet."""
    take: str = ""
    """The verb of an option, or `suggested`."""
    piece: str = ""
    near: Hex = ""
    move: str = ""
    """A piece, or `any`."""
    to: str = ""
    """A hex, a piece, or `enemy`."""
    stop_short: Annotated[int, Meta(ge=0)] = 0
    shun: str = ""
    """A hex whose cost is written with this is no destination."""


class Step(Act, kw_only=True):
    """With nothing to take or move, it is only read."""

    title: Words
    text: Words
    rule: str = ""
    show: str = ""
    """While it is read: a hex, a piece or a panel."""


class Lesson(Record):
    scenario: str = field(name="lesson")
    side: Literal["israeli", "arab"]
    seed: int
    ending: Words
    steps: Annotated[dict[str, Step], Meta(min_length=1)]
    advice: list[Step] = []
    """For whenever no step applies, as often as it is needed."""
    opponent: list[Act] = []


def read_lesson(document: Document) -> Lesson:
    lesson = document.convert(Lesson)
    lesson.scenario = lesson.scenario.strip().lower()
    lesson.steps = lower_keys(document, lesson.steps, "steps")
    shipped = games.shipped_scenarios()
    if lesson.scenario not in shipped:
        hint = suggestion(lesson.scenario, shipped)
        raise document.error(f"unknown scenario '{lesson.scenario}'{hint}", "lesson")
    scenario = games.find_scenario(lesson.scenario)
    box = games.box_for(scenario)
    names = _Names(box.open(scenario, ComponentSet(box.name)), lesson)
    places: list[tuple[tuple[Key, Key], Act]] = [
        *((("steps", id), step) for id, step in lesson.steps.items()),
        *((("advice", index), step) for index, step in enumerate(lesson.advice)),
        *((("opponent", index), act) for index, act in enumerate(lesson.opponent)),
    ]
    for place, act in places:
        names.respell(act)
        for key, cause in (*_misfits(act, must_act=place[0] != "steps"), *names.unknown(act)):
            raise document.error(cause, *place, key)
    return lesson


def _misfits(act: Act, *, must_act: bool) -> Iterator[tuple[str, str]]:
    if act.take and act.move:
        yield "move", "give 'take' or 'move', not both"
    if must_act and not (act.take or act.move):
        yield "take", "there is nothing to do here: give 'take' or 'move'"
    if act.move and not act.to:
        yield "move", f"'move' needs 'to': a hex, a piece or '{ENEMY}'"
    owners = {"piece": "take", "near": "take", "to": "move", "stop_short": "move", "shun": "move"}
    for key, owner in owners.items():
        if getattr(act, key) and not getattr(act, owner):
            yield key, f"'{key}' goes with '{owner}'"
    if isinstance(act, Step) and act.show and (act.take or act.move):
        yield "show", "'show' is for a step that is only read"


class _Names:
    """What each key may name."""

    def __init__(self, rules: Ruleset[Any], lesson: Lesson) -> None:
        self._maps = rules.maps.values()
        hexes = {hex for hex_map in rules.maps.values() for hex in hex_map.grid.axial}
        pieces = {piece.id for piece in rules.pieces(rules.laid_out()) if piece.id}
        numbers = rule_numbers(rules.game.name)
        self._known: dict[str, tuple[str, Collection[str]]] = {
            "rule": ("rule", numbers),
            "cited": ("rule", numbers),
            "after": ("step", lesson.steps),
            "before": ("step", lesson.steps),
            "piece": ("piece", pieces),
            "near": ("hex", hexes),
            "move": ("piece", {*pieces, ANY}),
            "to": ("hex or piece", {*hexes, *pieces, ENEMY}),
            "show": ("hex, piece or panel", {*hexes, *pieces, *PANELS, ENEMY}),
        }

    def respell(self, act: Act) -> None:
        act.topic, act.take = [topic.lower() for topic in act.topic], act.take.lower()
        for key, (kind, known) in self._known.items():
            if (name := getattr(act, key, "")) and name not in known:
                alike = (each for each in known if each.lower() == name.strip().lower())
                hexes = (hex_map.find(name) for hex_map in self._maps if "hex" in kind)
                setattr(act, key, next(filter(None, chain(alike, hexes)), name))

    def unknown(self, act: Act) -> Iterator[tuple[str, str]]:
        for key, (kind, known) in self._known.items():
            if (name := getattr(act, key, "")) and name not in known:
                yield key, f"unknown {kind} '{name}'{suggestion(name, known)}"
