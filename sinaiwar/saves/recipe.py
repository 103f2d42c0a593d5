"""What another process needs to open the same rules."""

from typing import Any, NamedTuple

from sinaiwar import games
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.reader import parse
from sinaiwar.engine.ruleset import Ruleset


class Recipe(NamedTuple):
    scenario_text: str
    file: str
    own: ComponentSet

    @classmethod
    def of(cls, rules: Ruleset[Any]) -> "Recipe":
        return cls(rules.source.text, rules.source.file, rules.own)

    def open(self) -> Ruleset[Any]:
        return games.game_box(self.own.game).open(parse(self.scenario_text, self.file), self.own)
