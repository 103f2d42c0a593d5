import pytest

from tests.games.valley.bench import Bench, two_dice


@pytest.mark.rule("VoT 1.2g", "BCS 5.2d")
@pytest.mark.parametrize(("dice", "firer_steps", "target_steps"), [(2, 2, 3), (5, 2, 2), (6, 3, 2)])
def test_a_net_modifier_of_five_is_held_to_three(dice, firer_steps, target_steps):
    bench = Bench(plain=True)
    bench.formation("il-36", hq="30.25")
    bench.formation("sy-7", hq="30.10")
    firer = bench.unit("il-36/77-7", "30.20")
    target = bench.unit("sy-7/i-78", "30.19", face="move")
    bench.activities("il-36").roll(*two_dice(dice))

    bench.do("engage", firer, "30.19")

    assert (firer.steps, target.steps) == (firer_steps, target_steps)
    assert bench.state.activation.traffic == (["30.20"] if dice == 2 else [])
    assert (bench.decision.topic == "retreat") == (dice == 6)
