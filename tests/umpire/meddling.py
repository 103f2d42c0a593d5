"""An umpire who changes things at random, in a game that is played at random."""

from random import Random

from sinaiwar.engine.interventions import Edit
from sinaiwar.engine.umpire import HEX


def random_edit(game, chance: Random) -> Edit:
    """Mostly about what the pending decision is about, where it can do most harm."""
    umpire, decision = game.rules.umpire(game.known_to("all")), game.decision
    subjects = list(umpire.subjects())
    named = {option.piece for option in decision.options} if decision else set()
    hexes = [subject.hex for subject in subjects if subject.hex]
    grids = [each.grid for each in game.rules.maps.values()]
    near = chance.choice([*decision.hexes] if decision and decision.hexes else hexes)
    grid = next((grid for grid in grids if near in grid), None)
    hex = chance.choice(sorted(grid.within(near, 2))) if grid else near
    pools = [
        [s for s in subjects if s.id in named],
        [s for s in subjects if decision and s.hex in decision.hexes],
        [s for s in subjects if s.hex],
        [s for s in subjects if s.where],
        [s for s in subjects if s.where and not s.hex],
        [s for s in subjects if not s.where],
        [s for s in [umpire.subject(HEX + hex)] if s],
    ]
    subject = chance.choice(chance.choice([pool for pool in pools if pool]))
    settings = [each for each in subject.settings() if each.id != "verdict"]
    if not settings:
        return random_edit(game, chance)
    setting = chance.choice(settings)
    values = [hex] if setting.kind == "hex" else [*setting.choices, *map(str, setting.span[:12])]
    values = [value for value in values if value != setting.value]
    return Edit(subject.id, setting.id, chance.choice(values or [""]))
