"""Crowded, random combat phases: each ends, and leaves a position that the rules allow."""

from random import Random

import pytest

from sinaiwar.games.crisis.basics import stacking
from sinaiwar.games.crisis.combat import obligations
from tests.games.crisis.battlefield import Field

ARMIES = (
    "T9 T52 M86 P890 P202 I173 Matkal HaSinat Art162a Reshef HQ-401 il_tank_co2 APC1 Eng271",
    "Tank24 Inf16 Mech3 Para182 AT1Rgt Cdo13 Cdo73 Cdo183 Art2A1 Mamoun HQ-E2 Eng2A1 PMP2",
)


def melee(random):
    centre = random.choice(["3313", "2223", "2220"])
    field = Field()
    land = field.position.land
    hexes = sorted(set(land.grid.within(centre, 2)) - land.water)
    random.shuffle(hexes)
    for army, ground in zip(ARMIES, (hexes[:5], hexes[5:10]), strict=True):
        for name in army.split():
            piece = field.unit(name, random.choice(ground), stance="always")
            position = field.position
            if stacking.overstacked(position, position.at(piece.hex, piece.side), piece.side):
                del field.state.pieces[piece.id]
    field.roll(*random.choices(range(1, 7), k=2000))
    return field.play(random.choice(["israeli", "arab"]), "combat")


@pytest.mark.rule("9.0")
@pytest.mark.parametrize("seed", range(12))
def test_an_owed_attack_can_always_be_made_as_proposed(seed):
    random = Random(seed)
    field = melee(random)
    for _ in range(3000):
        if field.over:
            break
        decision, position = field.decision, field.position
        if decision.topic == "combat":
            for hex in obligations.owed_hexes(position, decision.side):
                proposal = obligations.propose(position, decision.side, hex)
                assert obligations.refuse(position, *proposal) is None
        options = decision.options
        field.game.choose(random.choice(options) if random.random() < 0.5 else options[0])

    position = field.position
    assert field.over and not position.stacks["arab"].keys() & position.stacks["israeli"]
    for side, stacks in position.stacks.items():
        assert not any(stacking.overstacked(position, stack, side) for stack in stacks.values())
