"""What a save carries so that it opens anywhere: its own scenario, and the owner's components."""

from typing import Any

from sinaiwar import games
from sinaiwar.content import reader
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.errors import suggestion
from sinaiwar.content.names import proper_name
from sinaiwar.content.reader import Document, Key
from sinaiwar.engine.ruleset import Ruleset
from sinaiwar.saves.format import SaveFile


def rules_of(document: Document, save: SaveFile) -> Ruleset[Any]:
    """The user's current components have no part in them."""
    if save.scenario_text is not None:
        scenario = reader.parse(save.scenario_text, f"{document.file} (the scenario inside it)")
    elif save.scenario.lower() in games.shipped_scenarios():
        scenario = games.find_scenario(save.scenario)
    else:
        hint = suggestion(save.scenario, games.shipped_scenarios())
        raise document.error(f"unknown scenario '{save.scenario}'{hint}", "scenario")
    box = games.box_for(scenario)
    return box.open(scenario, _set(document, box.name, save.components, "components"))


def earlier_sets(
    document: Document, save: SaveFile, rules: Ruleset[Any]
) -> list[tuple[int, ComponentSet]]:
    return [
        (each.until, _set(document, rules.game.name, each.components, "earlier_components", index))
        for index, each in enumerate(save.earlier_components)
    ]


def _set(document: Document, game: str, texts: dict[str, str], *path: Key) -> ComponentSet:
    own = ComponentSet(game)
    for name, text in texts.items():
        part = proper_name(document, name, own.parts, "component", *path, name)
        own = own.with_text(part, text, f"{document.file} (the {part} inside it)")
    return own
