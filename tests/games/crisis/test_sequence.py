import pytest

from sinaiwar.games.crisis import sequence
from sinaiwar.games.crisis.state import Task
from sinaiwar.games.crisis.victory import politics
from tests.games.crisis.bench import Bench
from tests.games.crisis.skies import planes, totals

ELEVENTH_NIGHT, TWELFTH_NIGHT, THIRTEENTH_NIGHT = 12, 14, 16


def questions_of_the_turn(bench):
    """Who is asked what, if every suggestion is taken."""
    turn, asked = bench.state.turn, []
    bench.run(Task("turn"))
    while bench.state.turn == turn:
        asked.append((bench.decision.side, bench.state.phase))
        bench.game.choose(bench.decision.default)
    return asked


def dusk(turn, losses=0, scenario="campaign-historical"):
    bench = Bench(scenario, turn=turn)
    bench.state.armies["arab"].unit_losses = losses
    return bench


def gains_the_initiative(bench):
    bench.run(Task("initiative"))
    return bench.state.first_player == "israeli"


def bridgehead(turn, hex):
    """One supplied brigade east of the Canal, and the central road still Israeli."""
    bench = dusk(turn)
    bench.unit("HQ-2Army", "2020")
    bench.bridge("PMP1", "2217", "2317")
    bench.unit("Tank15", hex)
    return bench


@pytest.mark.rule("3.0", "3.2", "3.4", "3.5")
def test_a_daylight_turn_is_maintenance_and_two_player_turns():
    bench = Bench(turn=1)
    planes(bench, "Phantom-1", "Su7-1")
    bench.unit("Tank1", "1519")
    bench.unit("T113", "3121")
    bench.roll(*totals(12))
    phases = ("Movement", "Strike", "End")  # neither has a gun
    assert questions_of_the_turn(bench) == [
        ("israeli", "Maintenance"),
        *(("arab", phase) for phase in phases),
        *(("israeli", phase) for phase in phases[:2]),
    ]
    assert (bench.state.turn, bench.decision.side) == (2, "arab")


@pytest.mark.rule("3.0", "3.4")
def test_the_phases_of_each_player_turn_come_in_order(monkeypatch):
    bench, done, step = Bench("counterattack", turn=5), [], sequence.step

    async def noting(play):
        await step(play)
        done.append((play.state.phasing, play.state.phase))

    monkeypatch.setattr(sequence, "step", noting)
    bench.run(Task("player_turns")).until("end_phase")
    order = ["Movement", "Strike", "Bombardment", "Ground Combat", "Withheld Reserves"]
    order += ["Exploitation", "End"]
    expected = [(side, phase) for side in ("israeli", "arab") for phase in order]
    assert list(dict.fromkeys(each for each in done if each[0])) == expected


@pytest.mark.rule("3.2", "18.3.1")
def test_a_night_turn_has_no_maintenance_and_no_strikes():
    bench = Bench(turn=2)
    _, tired = planes(bench, "Phantom-1", "Su7-1", box="ready2")
    bench.unit("Tank1", "1519")
    bench.unit("T113", "3121")
    bench.run(Task("turn"))
    phases = set()
    while bench.state.phasing == "arab":
        phases.add(bench.state.phase)
        bench.game.choose(bench.decision.default)
    assert (phases, tired.box) == ({"Movement", "End"}, "ready2")


@pytest.mark.rule("3.6", "3.6.1", "3.6.2")
def test_c55_egypts_losses_give_israel_the_first_move_of_that_night():
    bench = dusk(ELEVENTH_NIGHT, 176).run(Task("turn"))
    assert (bench.decision.side, bench.decision.topic) == ("arab", "initiative_movement")
    bench.do("done")
    assert (bench.decision.side, bench.decision.topic) == ("israeli", "normal_movement")
    bench.until("end_phase")
    bench.do("done")
    bench.roll(*totals(12))
    bench.until("normal_movement")
    assert (bench.state.turn, bench.decision.side) == (13, "israeli")
    bench.state.turn = 14
    assert bench.run(Task("turn")).decision.topic == "normal_movement"


@pytest.mark.rule("3.6", "3.6.1")
@pytest.mark.parametrize(
    ("scenario", "turn", "losses", "gained"),
    [
        ("campaign-historical", 4, 175, True),
        ("campaign-variable", 4, 175, True),
        ("campaign-historical", 4, 174, False),
        ("campaign-historical", 5, 175, False),
        ("badr", 4, 175, False),
    ],
)
def test_the_initiative_changes_only_at_night_in_a_campaign(scenario, turn, losses, gained):
    assert gains_the_initiative(dusk(turn, losses, scenario)) == gained


@pytest.mark.rule("3.6.1")
@pytest.mark.parametrize(
    ("turn", "hex", "supplied", "gained"),
    [
        (TWELFTH_NIGHT, "2420", True, False),
        (THIRTEENTH_NIGHT, "2420", True, True),
        (THIRTEENTH_NIGHT, "2720", True, False),
        (THIRTEENTH_NIGHT, "2720", False, True),
    ],
)
def test_after_12_october_egypt_needs_a_supplied_unit_beyond_its_sams(turn, hex, supplied, gained):
    bench = bridgehead(turn, hex)
    bench.state.passed = dict.fromkeys(bench.position.land.east_shore, "arab")
    if not supplied:
        bench.state.bridges = {}
    assert gains_the_initiative(bench) == gained


@pytest.mark.rule("3.6.1")
@pytest.mark.parametrize(
    ("turn", "blocker", "gained"),
    [
        (THIRTEENTH_NIGHT, None, True),
        (TWELFTH_NIGHT, None, False),
        (THIRTEENTH_NIGHT, ("Cdo13", "2325"), False),
        (THIRTEENTH_NIGHT, ("Inf16", "2324"), False),
    ],
)
def test_after_12_october_an_open_road_to_the_canal_gives_it(turn, blocker, gained):
    bench = bridgehead(turn, "2720")
    bench.state.passed = dict.fromkeys(bench.position.land.east_shore - {"2325"}, "arab")
    if blocker:
        bench.unit(*blocker)
    assert bool(politics.initiative_cause(bench.position)) == gained


@pytest.mark.rule("3.6.2")
def test_the_free_move_is_a_half_one_outside_zocs_and_leaves_the_whole_allowance():
    bench = dusk(ELEVENTH_NIGHT, 175)
    bench.unit("HQ-2Army", "2020")
    tank = bench.unit("Tank15", "1421")
    bench.unit("T113", "1223")
    bench.run(Task("initiative"), Task("open", "arab", "Movement"))
    assert max(bench.reach(tank).values()) == 8
    assert not bench.reach(tank).keys() & bench.position.grid.neighbours["1223"]
    bench.move(tank, "1521")
    bench.do("done")
    assert max(bench.reach(tank).values()) == 15


@pytest.mark.rule("3.6.2")
def test_the_free_move_is_no_movement_phase():
    bench = dusk(ELEVENTH_NIGHT, 175)
    bridge = bench.bridge("PMP1", "2217", "2317")
    bridge.traffic = 2
    planes(bench, "Mi8-1")
    bench.unit("Para182", place="lift")
    bench.unit("Tank1", place="due", due=1)
    bench.unit("Tank35", place="ghq")
    bench.unit("TruckE1", place="eliminated", steps=0)
    bench.unit("HQ-2Army", "2020")
    bench.unit("TruckE2", "1421", steps=1)
    bench.run(Task("initiative"))
    assert {option.verb for option in bench.decision.options} == {"done", "lead"}
    assert {option.piece for option in bench.offered("lead")} == {"HQ-2Army", "TruckE2"}
    assert bridge.traffic == 2


@pytest.mark.rule("3.6.2")
def test_a_unit_that_is_strengthened_or_rebuilt_makes_no_free_move():
    bench = dusk(ELEVENTH_NIGHT, 175)
    bench.unit("HQ-2Army", "1421")
    weak, lost = bench.unit("Tank15", "1421", 2), bench.unit("Tank24", place="eliminated", steps=0)
    bench.state.armies["arab"].replacements["tank"] = 2
    bench.run(Task("initiative")).do("absorb", weak)
    bench.do("rebuild", lost)
    assert (weak.steps, lost.hex) == (3, "1421")
    assert not bench.offered("lead", weak) + bench.offered("lead", lost)
