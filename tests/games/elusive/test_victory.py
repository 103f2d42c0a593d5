"""The sequence of play, the end of a raid, and its points (1-3, 28.7, 28.8)."""

from itertools import groupby, product

import pytest

from sinaiwar.games.elusive import sequence
from sinaiwar.games.elusive.attack import effects
from sinaiwar.games.elusive.flights import losses, sheets
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW
from sinaiwar.games.elusive.state import CRIPPLED, DESTROYED, HEAVY, SLIGHT
from tests.games.dice import two_dice
from tests.games.elusive.briefing import Briefing


def ready(name, *options, **changes):
    return Briefing(name, *options, **changes).until("radars")


@pytest.mark.rule("3", "3.1", "3.2")
def test_the_phases_come_in_order(monkeypatch):
    phases, step = [], sequence.step

    async def watched(play):
        await step(play)
        phases.append(play.state.phase)

    monkeypatch.setattr(sequence, "step", watched)
    plan = Briefing("priha")
    while plan.state.turn < 2:
        plan.accept()
    assert [phase for phase, _ in groupby(phases)][:15] == [
        "Ground Plan", "Raid Plan", "Early Warning", "Air Deployment", "Radar", "Events", "Jamming",
        "Detection", "Movement", "Fuel", "SAM Location", "Track", "Acquisition", "Admin", "Events",
    ]  # fmt: skip


@pytest.mark.rule("3.2")
def test_launch_markers_come_off_in_the_admin_phase():
    plan = ready("glass")
    sam = plan.sites("sam")[0]
    sam.fired, plan.state.turn = True, 1
    assert plan.run(("upkeep", "israeli")).decision.topic == "admin" and not sam.fired


@pytest.mark.rule("1.2")
@pytest.mark.parametrize("standard", [False, True])
def test_the_standard_rules_leave_out_plotted_altitudes_and_rally_points(standard):
    plan = Briefing("priha", *["standard-rules"] * standard).until("air_plan")
    assert bool(plan.offered("band")) == bool(plan.state.commands["israeli"].raids[0].rally)
    assert bool(plan.offered("band")) != standard


@pytest.mark.rule("2.1")
def test_the_dice_have_ten_sides():
    plans = [ready("badr", seed=seed) for seed in (1, 2)]
    faces = {face for plan in plans for entry in plan.clerk.entries for face in entry.dice}
    assert faces == set(range(1, 11))


@pytest.mark.rule("2.81")
def test_a_card_gives_speeds_by_band_and_load_and_the_deck_counts_as_low():
    plan = ready("night")
    flight = plan.flights("israeli", type="f4e")[0]

    def fastest(band):
        flight.band = band
        return sheets.speeds(plan.position, flight)[1][-1]

    card = plan.position.card(flight)
    assert [fastest(DECK), fastest(LOW), fastest(HIGH)] == [card.laden.dash[n] for n in (0, 0, 2)]
    flight.sheet.strength = 0
    assert fastest(HIGH) == card.clean.dash[2] != card.laden.dash[2]


@pytest.mark.rule("28.7", "3.3")
def test_the_raid_ends_when_its_last_real_flight_has_gone():
    plan = ready("priha")
    *others, last = plan.flights("israeli", wave="main") + plan.flights("israeli", wave="post")
    for flight in others:
        flight.place = "home"
    assert plan.run("next").decision
    last.place = "gone"
    assert plan.run("next").state.outcome


@pytest.mark.rule("28.7")
def test_a_raider_that_cannot_take_off_does_not_prolong_the_raid():
    plan = ready("eyes")
    for flight in plan.flights("arab"):
        flight.place, flight.spot = "ground", "5513"
    plan.state.closed["5513"] = SLIGHT
    assert plan.run("next").state.outcome


@pytest.mark.rule("28.7")
def test_the_raid_ends_when_both_players_agree():
    plan = Briefing("glass").until("admin")
    plan.do("offer")
    plan.accept().accept()
    assert plan.until("admin").state.turn == 2
    for _ in range(2):
        if not plan.state.commands[plan.decision.side].would_end:
            plan.do("offer")
        plan.accept()
    assert plan.state.outcome


@pytest.mark.rule("3.3", "28.81", "28.82")
@pytest.mark.parametrize(
    ("loser", "scorer", "points"), [("arab", "israeli", 2), ("israeli", "arab", 4)]
)
def test_an_aircraft_that_fails_to_recover_scores_and_its_crew_does_not(loser, scorer, points):
    plan = ready("lake")
    plan.flights(loser)[0].sheet.aircraft[0] = CRIPPLED
    plan.roll(1, 1)
    assert plan.end_the_raid().points(scorer) == points


@pytest.mark.rule("3.3")
def test_damage_is_rolled_before_the_points_are_counted():
    plan = ready("priha")
    plan.aimed_at()[0].successes = [4]
    plan.roll(*two_dice(20))
    assert plan.end_the_raid().points("israeli") == 10


@pytest.mark.rule("28.8")
def test_b35_an_airfields_targets_are_averaged_and_rounded_up():
    plan = ready("mansoura")
    for target, damage in zip(plan.aimed_at(), (HEAVY, SLIGHT, SLIGHT), strict=True):
        target.damage, target.major = damage, False
    assert plan.end_the_raid().points("israeli") == 3


@pytest.mark.rule("28.8", "28.81", "28.82")
@pytest.mark.parametrize("side", ["israeli", "arab"])
def test_a_target_scores_by_its_damage_and_more_if_it_is_major(side):
    plan = ready("night" if side == "israeli" else "boxer")
    (target,), points = plan.aimed_at(side), []
    for major, damage in product((False, True), (0, SLIGHT, HEAVY, DESTROYED)):
        target.major, target.damage = major, damage
        points.append(plan.points(side))
    assert points == [0, 2, 4, 6, 0, 4, 8, 10]


@pytest.mark.rule("28.81", "28.82")
def test_real_sams_and_hawks_score_1_if_damaged_and_2_if_destroyed():
    plan = ready("boxer")
    first, second, *_ = plan.sites("sam", dummy="")
    hawk, dummy = plan.sites("sam", "israeli")[0], plan.sites("sam", dummy="site")[0]
    first.damage, second.damage, dummy.damage, hawk.damage = HEAVY, DESTROYED, DESTROYED, SLIGHT
    plan.end_the_raid()
    assert (plan.points("israeli"), plan.points("arab")) == (3, 1)


@pytest.mark.rule("28.82")
@pytest.mark.parametrize(
    ("taken", "deeds", "points"), [(12, ["recovered"], 0), (12, [], 1), (5, ["recovered"], 1)]
)
def test_the_enemy_scores_unless_a_picture_taken_after_the_attack_gets_home(taken, deeds, points):
    plan = ready("priha")
    (target,), (recon,) = plan.aimed_at(), plan.flights("israeli", task="recon")
    target.attacked, recon.sheet.photos, recon.sheet.deeds = 6, {target.hex: taken}, deeds
    assert plan.end_the_raid().points("arab") == points


@pytest.mark.rule("28.81")
def test_only_the_eaf_raid_that_has_a_recon_flight_can_lack_bda():
    assert ready("badr").end_the_raid().points("israeli") == 1


@pytest.mark.rule("28.83")
@pytest.mark.parametrize(
    ("total", "level", "winner"),
    [
        (13, "Decisive Victory", "israeli"),
        (12, "Victory", "israeli"),
        (9, "Victory", "israeli"),
        (8, "Inconclusive Operation", "draw"),
        (5, "Inconclusive Operation", "draw"),
        (4, "Defeat", "arab"),
        (0, "Defeat", "arab"),
        (-1, "Significant Defeat", "arab"),
    ],
)
def test_e4_the_level_follows_the_difference_in_points(total, level, winner):
    plan = ready("lake", handicap=0)
    plan.position.score("israeli", 20, "Something")
    plan.position.score("arab", 20 - total, "Something else")
    outcome = plan.end_the_raid().state.outcome
    assert outcome.winner == winner and f"IAF, {level}:" in outcome.reason


@pytest.mark.rule("28.82", "29.61")
@pytest.mark.parametrize(("name", "killed", "captured"), [("priha", 1, 2), ("c-priha", 2, 4)])
def test_an_aircraft_shot_down_scores_4_and_each_crewman_by_his_fate(name, killed, captured):
    plan = ready(name)
    phantoms = plan.flights("israeli", type="f4e")[0]
    phantoms.band = DECK
    plan.roll(4, 5)  # One dies, and the other comes down in Cairo.
    plan.resolve(losses.shoot_down(plan.position, phantoms, "3010"))
    assert plan.end_the_raid().points("arab") == 4 + killed + captured + (name == "priha")  # No BDA


@pytest.mark.rule("28.81", "29.61")
@pytest.mark.parametrize(("name", "points"), [("priha", 2), ("c-priha", 3)])
def test_a_mig_shot_down_over_the_sea_is_worth_more_only_in_a_campaign(name, points):
    plan = ready(name)
    plan.resolve(losses.shoot_down(plan.position, plan.flights("arab")[0], "7640"))
    assert plan.points("israeli") == points


@pytest.mark.rule("28.82")
def test_collateral_damage_scores_1():
    plan = ready("glass")
    plan.roll(1, 1)
    plan.resolve(effects.roll_damage(plan.position, "A depot", "3010", 1))
    assert plan.points("arab") == 1
