"""Starting a dogfight (11.2)."""

import pytest

from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, MEDIUM
from sinaiwar.games.elusive.state import CRIPPLED, DAMAGED
from tests.games.elusive.bench import Bench
from tests.games.elusive.fighting import (
    ABOUT,
    AHEAD,
    bloodless,
    close_in,
    duel,
    entries,
    modified,
    read_by,
    said,
    sums,
)

ALWAYS = {"commence": "always"}


@pytest.mark.rule("11.21")
def test_a_flight_must_move_or_change_band_before_it_attacks():
    bench = Bench()
    mirage = bench.flight("mirage_iiicj", "4020", band=HIGH)
    bench.flight("mig21mf", "4021", detected=True)
    bench.fly(mirage, "c4")
    assert not bench.offered("engage")
    bench.do("dive", word=str(MEDIUM))
    assert bench.offered("engage")


@pytest.mark.rule("11.21", "10.1")
@pytest.mark.parametrize(
    ("spot", "fields", "allowed"),
    [
        ("4021", {}, True),
        ("4021", {"band": LOW}, True),
        ("4020", {}, True),
        ("4021", {"detected": False}, False),
        ("4021", {"band": DECK}, False),
        ("4021", {"band": HIGH}, False),
        ("4022", {}, False),
        ("4120", {}, False),
    ],
)
def test_which_defenders_may_be_engaged(spot, fields, allowed):
    bench = Bench()
    mirage = bench.flight("mirage_iiicj", "4019")
    bench.flight("mig21mf", spot, **{"detected": True} | fields)
    close_in(bench, mirage)
    assert bool(bench.offered("engage")) == allowed


@pytest.mark.rule("11.21", "13.11")
@pytest.mark.parametrize(
    "fields",
    [
        {"weapons": []},
        {"disordered": True},
        {"aborted": True},
        {"avoided": True},
        {"anti_radar": True},
        {"aircraft": [DAMAGED, CRIPPLED]},
        {"task": "recon"},
    ],
)
def test_which_attackers_may_not_engage(fields):
    bench = Bench()
    duel(bench, ours=fields)
    assert not bench.offered("engage")


@pytest.mark.rule("11.22")
def test_b10_each_flight_rolls_against_the_other_s_detection():
    bench = Bench()
    duel(bench)
    bench.roll(*sums(8, 14))
    bench.do("engage")
    assert [entry.detail for entry in entries(bench, "11.22")] == ["needs 9", "needs 13"]
    assert not entries(bench, "11.3")
    assert not any(entry.dice or entry.modifiers for entry in read_by(bench, "public"))


@pytest.mark.rule("11.23", "13.11")
@pytest.mark.parametrize(
    ("band", "ours", "theirs", "shifts"),
    [
        (MEDIUM, {"aggression": 2}, {"aggression": -1, "heading": 270}, [2, -1]),
        (MEDIUM, {}, {}, [0, -2]),
        (MEDIUM, {}, {"heading": 270, "disordered": True}, [0, -2]),
        (DECK, {"band": LOW}, {"heading": 270}, [-2, -1]),
    ],
)
def test_engagement_modifiers(band, ours, theirs, shifts):
    bench = Bench()
    duel(bench, band=band, ours=ours, **theirs)
    bench.roll(*sums(2, 2))
    bench.do("engage")
    assert modified(bench, "11.22") == shifts


@pytest.mark.rule("11.2", "11.24")
def test_after_a_failure_it_flies_on_and_may_try_only_another_hex_or_band():
    bench = Bench()
    mirage = bench.flight("mirage_iiicj", "4019")
    first, _, below = (
        bench.flight("mig21mf", "4021", band=band, detected=True) for band in (MEDIUM, MEDIUM, LOW)
    )
    close_in(bench, mirage)
    bench.roll(*sums(2, 2))
    bench.do("engage", word=first.id)
    assert [option.word for option in bench.offered("engage")] == [below.id]
    assert bench.state.move.pose.left == 2
    assert first.detected


@pytest.mark.rule("11.24", "11.25", "11.3")
@pytest.mark.parametrize(("surprise", "shifts"), [(True, [4, -4]), (False, [1, -1])])
def test_an_attacker_that_engages_drops_to_the_defender_and_spends_its_move(surprise, shifts):
    bench = Bench()
    mirage, mig = duel(bench, band=LOW, ours={"band": MEDIUM})
    bloodless(bench, surprise=surprise)
    bench.do("engage")
    assert modified(bench, "11.31") == shifts
    assert (mirage.band, mig.band, bench.state.move) == (LOW, LOW, None)


@pytest.mark.rule("11.24", "11.42")
def test_a_defender_that_starts_the_fight_zooms_up_and_suffers_for_the_turn():
    bench = Bench()
    mirage, mig = duel(bench, band=LOW, ours={"band": MEDIUM}, orders=dict(ALWAYS))
    bench.roll(*sums(2, 20, 2, 2, 20, 20), AHEAD, AHEAD)
    bench.do("engage")
    assert (mirage.band, mig.band) == (MEDIUM, MEDIUM)
    assert modified(bench, "11.31") == [2, -2]
    close_in(bench, mig, "c4")
    assert mig.climbs == 2


@pytest.mark.rule("11.24")
@pytest.mark.parametrize(
    ("fields", "may"),
    [
        ({}, True),
        ({"weapons": []}, False),
        ({"disordered": True}, False),
        ({"aborted": True}, False),
        ({"maneuver": True}, False),
        ({"fought": True}, False),
    ],
)
def test_the_defender_is_asked_whether_or_not_it_can_start_the_fight(fields, may):
    bench = Bench()
    bench.state.commands["arab"].asks = True
    duel(bench, **fields)
    bench.roll(*sums(2, 20))
    bench.do("engage")
    assert bench.decision.side == "arab"
    assert bool(bench.offered("yes")) == may
    bench.do("no")
    assert bench.offered("ahead")
    assert not entries(bench, "11.3")


@pytest.mark.rule("11.25")
@pytest.mark.parametrize(
    ("surprise", "order", "edge"), [(False, "yes", 0), (False, "no", 4), (True, "yes", 4 + 3)]
)
def test_a_defender_may_fight_clean_unless_it_is_surprised(surprise, order, edge):
    bench = Bench()
    orders = {"jettison": order, "disengage": "never"}
    duel(bench, load=["bombs"], task="strike_cap", orders=orders)
    bloodless(bench, surprise=surprise)
    bench.do("engage")
    assert modified(bench, "11.31")[0] == edge


@pytest.mark.rule("11.25")
@pytest.mark.parametrize(("answer", "edge"), [("drop", 0), ("keep", -3)])
def test_the_attacker_is_asked_about_its_tanks(answer, edge):
    bench = Bench()
    duel(bench, ours={"tanks": 5})
    bloodless(bench)
    bench.steps(f"engage {answer}")
    assert modified(bench, "11.31")[0] == edge


@pytest.mark.rule("11.21", "13.2")
def test_the_attacker_names_the_hex_from_which_a_defender_on_a_hexside_scatters():
    bench = Bench()
    bench.state.commands["israeli"].asks = True
    mirage = bench.flight("mirage_iiicj", "3820", 0)
    mig = bench.flight("mig21mf", "4119/4120", 0, detected=True)
    bench.fly(mirage, "c3").steps("ahead ahead engage")
    bench.roll(*sums(20, 20, 2, 2, 20, 20), ABOUT, ABOUT)
    bench.steps("4020-4120 keep")
    assert mig.spot == "4120"


@pytest.mark.rule("11.3")
def test_the_attacker_runs_the_barrage_over_the_defender_first():
    bench = Bench()
    bench.site("aaa", "4022", density="heavy")
    duel(bench)
    bench.roll(*sums(20, 20, 2, 2, 2, 20, 20), 1, 1, *sums(2))
    bench.do("engage")
    rules = [entry.rule for entry in bench.clerk.entries]
    assert rules.index("14.31") < rules.index("11.31")
    assert said(bench, "fires at IAF")
