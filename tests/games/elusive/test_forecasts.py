"""Forecasts, checked against sums done by hand and against what the rules then roll."""

import pytest

from sinaiwar.games.elusive.geometry import LOW
from tests.games.elusive.bench import Bench


def at_least(least):
    return sum(a + b >= least for a in range(1, 11) for b in range(1, 11)) / 100


def forecast(bench, verb, viewer="israeli"):
    found = bench.guide(viewer).forecast(bench.offered(verb)[0])
    assert sum(chance.probability for chance in found.chances) == pytest.approx(1)
    return found


def chances(found):
    return {chance.result: chance.probability for chance in found.chances}


def rolled(bench, rule):
    return next(e for e in bench.clerk.entries if e.rule == rule and e.dice).modifiers


def fighters(*spots, heading=270, speed="c3", **fields):
    bench = Bench()
    ours = bench.flight("f4e", "4020", **{"aggression": 2} | fields)
    for spot in spots:
        bench.flight("mig21mf", spot, heading, detected=True)
    bench.fly(ours, speed).do("ahead")
    return bench


def bomber(**fields):
    bench = Bench()
    bench.raid("4022")
    flight = bench.flight("a4h", "4020", band=LOW, task="bombing", raid=0, **fields)
    flight.sheet.load, flight.sheet.strength = "bombs", 3
    return bench, flight


def test_engaging_is_exact_when_nothing_is_hidden():
    bench = fighters("4022")
    found = forecast(bench, "engage", "all")
    assert not found.estimate
    assert chances(found)["A fight, with surprise"] == pytest.approx(
        at_least(7) * (1 - at_least(13))
    )
    bench.roll(1, 1, 1, 1)
    bench.do("engage")
    assert rolled(bench, "11.22") == found.modifiers


def test_the_enemys_aggression_makes_an_estimate_and_does_not_show():
    bench = fighters("4022")
    found = forecast(bench, "engage")
    bench.state.flights["arab-2"].sheet.aggression = 3
    assert found.estimate
    assert forecast(bench, "engage") == found
    assert bench.guide("public").forecast(bench.offered("engage")[0]) is None


def test_untried_pilots_are_allowed_for():
    assert "not rolled" in forecast(fighters("4022", aggression=None), "engage").notes[0]


def test_a_slash_has_its_own_modifier():
    bench = fighters("4022", heading=90, speed="d5", dashed=True)
    assert forecast(bench, "slash").net.value < forecast(bench, "engage").net.value


def test_two_enemies_take_a_roll_each():
    found = forecast(fighters("4022", "4021"), "double")
    assert chances(found)["It engages both"] == pytest.approx(at_least(7) ** 2)


def test_a_shot_from_beyond_visual_range():
    bench = fighters("4024", weapons=["AIM-7E-2"])
    found = forecast(bench, "bvr")
    one, two, miss = at_least(9) - at_least(15), at_least(15), 1 - at_least(14)
    assert chances(found)["No hit"] == pytest.approx(1 - one - two + one * miss + two * miss**2)


def test_a_run_foretells_its_attack_and_the_attack_its_roll():
    bench, flight = bomber()
    bench.site("aaa", "4023", density="heavy")
    bench.fly(flight, "c3").do("ahead")
    planned = bench.guide("israeli").forecast(bench.offered("run", word="dive")[0])
    bench.do("run", word="dive")
    bench.do("ahead")
    found = forecast(bench, "attack")
    assert (found.chances, found.modifiers) == (planned.chances, planned.modifiers)
    assert "Flak" in [modifier.reason for modifier in found.modifiers]
    assert chances(forecast(bench, "press"))["Destroyed"] > chances(found)["Destroyed"]
    bench.roll(1, 1)
    bench.do("attack")
    bench.roll(1, 1, 5, 5)
    bench.do("x3")
    assert rolled(bench, "17.42") == found.modifiers


def test_each_shrike_gives_the_crew_a_chance():
    bench = Bench()
    flight = bench.flight("a4h", "4020", task="sead", guided={"shrike": 2}, detected=True)
    bench.site("sa2", "4023")
    bench.fly(flight, "c3").do("ahead")
    found = forecast(bench, "shrike")
    assert chances(found)["The radar shuts down in time"] == pytest.approx(0.75)
    assert found.estimate
    assert "Destroyed" not in chances(found)


def test_acquisition():
    bench = Bench()
    bench.flight("mirage_iiicj", "4020", detected=True)
    bench.site("sa2", "4024")
    found = forecast(bench.run(("acquire", "arab")), "acquire", "arab")
    assert chances(found)["Full Acquisition"] == pytest.approx(at_least(13))
    assert not found.estimate


def test_a_salvo_is_likelier_to_kill():
    bench = Bench()
    flight = bench.flight("f4e", "4020", detected=True)
    bench.site("sa2", "4024", lock=flight.id, full=True)
    bench.state.commands["arab"].asks = True
    bench.fly(flight, "c3").steps("ahead ahead")
    one, two = (forecast(bench, verb, "arab") for verb in ("fire", "salvo"))
    assert one.estimate
    assert chances(two)["An aircraft shot down"] > chances(one)["An aircraft shot down"]
    bench.roll(1, 1, 10, 10)
    bench.do("salvo")
    assert rolled(bench, "15.32") == two.modifiers
