"""How the computer flies and fights, each point on the bench."""

import pytest

from sinaiwar.games.elusive.data.scenario import Purchase, Special
from sinaiwar.games.elusive.geometry import DECK, LOW, MEDIUM, distance, off_nose
from sinaiwar.games.elusive.state import DAMAGED, DESTROYED, HEAVY, SLIGHT, SOUND, Target, Waypoint
from tests.games.elusive.bench import Bench
from tests.games.elusive.commanding import advice, command, fly_turns, verbs_of
from tests.games.elusive.sorties import BOMBS, bench_with, to_move

TARGET, EDGE, FIELD = "4020", "4052", "3917"


def raiding(bench=None, spot="4022", type="f4e", band=DECK, **fields):
    """A loaded bomber that is heading west for its target."""
    bench = bench or Bench()
    target = bench.raid(TARGET, EDGE, TARGET, EDGE, band=DECK, major=True)
    fields = {"task": "bombing", "raid": 0, "leg": 2, "load": BOMBS} | fields
    return bench, bench.flight(type, spot, 270, band, **fields), target


def test_a_bomber_pops_up_from_the_deck_and_presses_home_an_unguarded_dive():
    bench, bomber, target = raiding()
    taken = fly_turns(bench, "israeli")
    assert verbs_of(taken)[1:6] in (
        ["ahead", "climb", "run", "ahead", "press"],
        ["climb", "ahead", "run", "ahead", "press"],
    )
    assert target.struck and not bomber.sheet.strength and not bomber.sheet.ruined
    assert any("presses home on the target: " in each.reason for each in taken)


def test_it_does_not_strafe_a_unit_that_must_have_the_hidden_gun_dish():
    def strafes(dishes):
        bench = bench_with("arab", gun_dishes=dishes)
        _, _, target = raiding(bench, type="mystere_iv", load=(), has_attacked=True)
        target.kind, target.site, target.major = "site", bench.site("armor", TARGET).id, False
        return "strafe" in advice(to_move(bench, "israeli")).reason

    assert strafes(dishes=0) and not strafes(dishes=1)


def test_a_fighter_at_its_allowance_of_fuel_still_takes_a_good_fight():
    bench = bench_with("arab", open=[FIELD])
    bench.flight("mig21mf", "3923", 90, LOW, base=FIELD, fuel=6)
    seen = {"detected": True, "identified": True, "moved": True}
    bench.flight("a4n", "3925", 90, LOW, task="bombing", load=BOMBS, **seen)
    assert advice(to_move(bench, "arab")).options[-1].verb == "engage"


def test_a_move_names_its_spots_for_the_map():
    bench, bomber, _ = raiding(spot="4036", leg=1)
    suggestion = advice(to_move(bench, "israeli"))
    bench.game.follow(suggestion.options)
    assert suggestion.path[-1] == bomber.spot and len(suggestion.path) == bomber.speed


def test_it_strafes_with_its_bombs_gone_but_not_through_heavy_flak():
    def strafes(guarded):
        bench, _, target = raiding(type="mystere_iv", load=(), has_attacked=True)
        target.major = False
        if guarded:
            bench.site("aaa", TARGET, density="heavy")
        return "strafe" in advice(to_move(bench, "israeli")).reason

    assert strafes(guarded=False) and not strafes(guarded=True)


def test_it_leaves_a_ruined_target_for_the_flak_that_threatens_the_rest():
    bench, _, target = raiding()
    target.damage = DESTROYED
    bench.flight("f4e", "4034", 270, DECK, task="bombing", raid=0, leg=1, load=BOMBS, moved=True)
    bench.site("fire_can", "4021")
    assert "Fire Can 4021" in advice(to_move(bench, "israeli")).reason


def test_it_goes_round_known_flak():
    bench, flight, _ = raiding(spot="4024", aborted=True, load=())
    flight.heading = 90
    bench.site("aaa", "4027", density="heavy")
    fly_turns(bench, "israeli", 3)
    assert not any("fires at" in line for line in bench.log)
    assert distance(flight.spot, EDGE) < distance("4029", EDGE)


def test_it_crosses_a_wall_of_flak_rather_than_circle_before_it():
    bench, flight, _ = raiding(spot="4024", aborted=True, load=())
    flight.heading = 90
    for row in range(30, 51, 2):
        bench.site("aaa", f"{row}27", density="heavy", on=False, orders={"aaa": "silent"})
    fly_turns(bench, "israeli", 3)
    assert int(flight.spot[2:4]) > 28


def test_it_goes_down_to_the_deck_under_a_sam_but_not_at_night():
    def band(**changes):
        bench, flight, _ = raiding(Bench(**changes), "4024", band=MEDIUM, aborted=True, load=())
        bench.site("sa2", "4228")
        fly_turns(bench, "israeli")
        return flight.band

    assert band() == DECK and band(night="full_moon") > DECK


def test_it_shakes_off_a_lock_when_it_has_no_attack_to_make():
    bench, flight, _ = raiding(spot="4036", band=LOW, leg=1)
    bench.site("sa2", "4230", lock=flight.id, orders={"sam": "hold"})
    assert "evade" in verbs_of(fly_turns(bench, "israeli")) and flight.band == DECK


def test_a_suppression_flight_keeps_its_shrikes_until_the_bombers_are_near():
    def launches(bombers_at):
        bench, _, _ = raiding(spot=bombers_at, leg=1, moved=True)
        bench.flight("f4e", "4027", 270, DECK, size=2, task="sead", raid=0, load=("shrike",))
        bench.site("sa2", "4021")
        return "shrike" in verbs_of(fly_turns(bench, "israeli"))

    assert launches("4030") and not launches("4048")


def test_a_suppression_flight_does_not_climb_towards_a_sam_because_a_mig_is_on_the_deck():
    bench, _, _ = raiding(spot="4130", leg=1, moved=True)
    sead = {"size": 2, "task": "sead", "raid": 0, "load": ("shrike",), "detected": True}
    flight = bench.flight("f4e", "4030", 270, LOW, **sead)
    bench.site("sa2", "4021")
    bench.flight("mig21mf", "4024", 90, DECK, detected=True, identified=True, moved=True)
    fly_turns(bench, "israeli")
    assert flight.band == DECK and distance(flight.spot, "4021") < 7


def test_an_escort_that_has_fallen_behind_dashes_to_get_ahead():
    bench, bomber, _ = raiding(spot="4038", leg=1)
    escort = bench.flight("mirage_iiicj", "4040", 270, DECK, raid=0)
    fly_turns(bench, "israeli", 2)
    assert distance(escort.spot, TARGET) < distance(bomber.spot, TARGET)


def test_a_recon_flight_turns_back_if_nothing_has_been_hit():
    def goes_on(struck):
        bench, flight, target = raiding(spot="4036", type="rf4e", task="recon", load=(), leg=1)
        target.struck = struck
        fly_turns(bench, "israeli")
        return not flight.sheet.aborted

    assert goes_on(struck=True) and not goes_on(struck=False)


def test_a_fighter_attacks_from_behind_when_it_can():
    bench = Bench()
    fighter = bench.flight("mirage_iiicj", "4122", 210, LOW, size=2, aggression=2)
    prey = bench.flight("mig17f", "4020", 270, LOW, size=2, detected=True, moved=True)
    suggestion = advice(to_move(bench, "israeli"))
    bench.game.follow(suggestion.options[:-1])
    assert (suggestion.options[-1].verb, suggestion.options[-1].word) == ("engage", prey.id)
    assert fighter.spot == "4021" or (fighter.spot == "4020" and suggestion.path[-2] == "4021")


def test_a_fighter_prefers_a_laden_bomber_to_its_escort():
    bench = Bench()
    bench.flight("mig21mf", "4020", 90, LOW, size=2)
    seen = {"detected": True, "identified": True, "moved": True}
    bench.flight("f4e", "4121", 270, LOW, **seen)
    bomber = bench.flight("f4e", "3922", 270, LOW, task="bombing", load=BOMBS, **seen)
    assert advice(to_move(bench, "arab")).options[-1].word == bomber.id


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"fuel": 7}, "no fuel"),
        ({"fuel": 6, "disordered": True}, "no fuel"),
        ({"aircraft": [DAMAGED]}, "fight no more"),
        ({"disordered": True}, "rally point"),
    ],
)
def test_a_fighter_that_is_unfit_turns_for_its_field(fields, words):
    bench = bench_with("arab", open=[FIELD])
    flight = bench.flight("mig21mf", "3923", 270, DECK, base=FIELD, **fields)
    bench.flight("f4e", "3925", 270, DECK, detected=True, moved=True)
    taken = fly_turns(bench, "arab")
    assert words in taken[0].reason and distance(flight.spot, FIELD) < distance("3923", FIELD)
    assert not (flight.sheet.dash and flight.sheet.fuel)


def test_it_brings_flights_home_to_a_runway_and_by_the_egress_hex():
    bench = bench_with("arab", open=[FIELD])
    mig = bench.flight("mig21mf", "4021", 270, LOW, base=FIELD, aborted=True)
    fly_turns(bench, "arab", 7)
    assert (mig.place, mig.spot, mig.sheet.aircraft) == ("ground", FIELD, [SOUND] * 4)
    bench, bomber, _ = raiding(spot="4846", aborted=True)
    fly_turns(bench, "israeli", 5)
    assert bomber.place == "home" and distance(bomber.spot, EDGE) <= 5
    assert not bomber.sheet.strength


def test_it_moves_first_only_to_strike():
    def answer(spot):
        bench = Bench()
        bench.flight("mirage_iiicj", "4020")
        bench.flight("mig17f", spot, detected=True)
        return advice(bench.run("initiative")).options[0].verb

    assert (answer("4023"), answer("4030")) == ("yes", "no")


def test_a_sam_turns_from_a_flight_that_is_leaving_to_one_that_is_coming():
    bench = Bench()
    site = bench.site("sa3", "4020")
    leaving = bench.flight("f4e", "4028", 90, LOW, detected=True)
    coming = bench.flight("f4e", "4424", 240, LOW, detected=True)
    site.lock = site.aim = leaving.id
    option = advice(bench.run(("acquire", "arab"))).options[0]
    assert (option.verb, option.word) == ("acquire", coming.id)


def test_its_standing_orders_suit_each_unit():
    bench = Bench()
    guns, hawk = (
        bench.site("aaa", "4440", "israeli", on=False),
        bench.site("hawk", "4438", "israeli"),
    )
    hawk.lock = bench.flight("mig17f", "4434").id
    fighter = bench.flight("f4e", "4040", aggression=3)
    bomber = bench.flight("f4e", "4042", task="bombing", load=BOMBS, aggression=3)
    camera = bench.flight("rf4e", "4044", size=1, task="recon")
    command(bench.run())
    assert bench.state.commands[guns.side].orders == {"aaa": "eager"}
    assert hawk.orders == {"sam": "first"}
    orders = [each.sheet.orders.get("disengage") for each in (fighter, bomber, camera)]
    assert orders == [None, "laden", "always"]


def test_it_agrees_to_end_the_raid_only_when_it_has_nothing_left_to_attack():
    def agrees(**fields):
        bench, _, _ = raiding(spot="4036", leg=1, **fields)
        bench.state.commands["arab"].would_end = True
        return advice(bench.run()).options[0].verb == "offer"

    assert agrees(aborted=True) and not agrees()


def test_it_does_not_brave_heavy_flak_for_a_target_that_has_little_left_to_give():
    def reason(damage):
        bench, _, target = raiding(spot="4025", leg=1)
        target.damage = damage
        bench.site("aaa", TARGET, density="heavy")
        return advice(to_move(bench, "israeli")).reason

    assert "dive on the target" in reason(0) and "worth the flak" in reason(HEAVY)


def test_a_bomber_that_has_dodged_a_sam_keeps_out_of_the_flak_until_it_can_attack():
    bench, bomber, _ = raiding(spot="4023", leg=1, anti_radar=True)
    bench.site("aaa", TARGET, density="heavy")
    suggestion = advice(to_move(bench, "israeli"))
    assert suggestion.path and all(distance(spot, TARGET) > 1 for spot in suggestion.path)
    assert bomber.sheet.strength and "cannot attack in this turn" in suggestion.reason


def test_it_leaves_its_path_home_only_if_that_leads_over_known_flak():
    def aborts(guns):
        bench, _, _ = raiding(spot="4024", type="a4h", load=(), has_attacked=True, weapons=[])
        bench.site("aaa", guns)
        return advice(to_move(bench, "israeli")).options[0].verb == "abort"

    assert aborts("4032") and not aborts("4632")


def test_suppression_moves_before_the_bombers():
    bench, _, _ = raiding()
    sead = bench.flight("a4h", "4123", 270, DECK, task="sead", raid=0, load=BOMBS)
    assert advice(to_move(bench, "israeli")).options[0].piece == sead.id


def test_it_tosses_its_bombs_from_outside_flak_that_is_not_worth_entering():
    bench, bomber, target = raiding(spot="4026", leg=1)
    target.major = False
    for hex in (TARGET, "4120", "3920"):
        bench.site("fire_can", hex)
    bench.site("aaa", TARGET, density="heavy")
    bench.site("gun_dish", TARGET)
    target.damage = SLIGHT
    taken = fly_turns(bench, "israeli", 2)
    assert "toss" in taken[0].reason and target.struck and not bomber.sheet.strength


def test_it_comes_round_to_attack_from_the_side_that_has_no_flak():
    bench, _, target = raiding(spot="4124", type="super_mystere", leg=1, weapons=[])
    bench.site("aaa", "3921", density="heavy")
    bench.site("aaa", "3920", density="heavy")
    fly_turns(bench, "israeli", 3)
    assert target.struck and sum("fires at" in line for line in bench.log) == 3


def test_a_bomber_hangs_back_for_suppression_unless_it_is_in_danger():
    def waits(danger):
        bench = bench_with("arab", purchase=Purchase(20, ["mig17f"]))
        bench, bomber, _ = raiding(bench, spot="4026", type="a4h", leg=1)
        bench.flight("a4h", "4126", 270, DECK, task="sead", raid=0, load=("cbu",), moved=True)
        bench.site("aaa", TARGET, density="heavy")
        bench.flight("a4h", "4040", 270, DECK, task="bombing", raid=0, load=BOMBS, moved=True)
        bench.flight("a4h", "4042", 270, DECK, task="bombing", raid=0, load=BOMBS, moved=True)
        if danger == "mig":
            bench.flight("mig17f", "4422", moved=True)
        elif danger == "flak":
            bench.site("aaa", "4027", density="light")
        elif danger == "lock":
            bench.site("sa2", "4612", lock=bomber.id)
        suggestion = advice(to_move(bench, "israeli"))
        return "hangs back" in suggestion.reason and suggestion.options[0].word

    assert waits(None) == "c2" and not any(map(waits, ("mig", "flak", "lock")))


def test_suppression_goes_further_for_a_site_only_if_it_promises_more():
    def attacks(spot):
        bench, _, _ = raiding(spot="4036", leg=1, moved=True)
        bench.flight("a4n", spot, 270, DECK, size=2, task="sead", raid=0, load=BOMBS)
        bench.site("sa2", "4019")
        return "SA-2" in advice(to_move(bench, "israeli")).reason

    assert attacks("4023") and not attacks("4031")


def test_a_bomber_keeps_to_the_target_ahead_rather_than_turn_for_a_slightly_better_one():
    bench, _, _ = raiding(spot="4023", leg=1)
    abeam = Target("abeam", "israeli", "The other", "4323", "structure", major=True, profile="D")
    bench.state.targets[abeam.id] = abeam
    raid = bench.state.commands["israeli"].raids[0]
    raid.targets.append(abeam.id)
    raid.path.insert(2, Waypoint(abeam.hex, DECK, "target"))
    assert "on the target" in advice(to_move(bench, "israeli")).reason


def test_a_suppression_flight_leaves_the_flak_before_it_uses_its_shrikes():
    bench, _, _ = raiding(spot="4028", leg=1, moved=True)
    bench.flight("f4e", "4021", 270, DECK, size=2, task="sead", raid=0, load=("shrike",))
    bench.site("aaa", TARGET, density="heavy")
    bench.site("sa2", "4118")
    assert "clear of the flak" in advice(to_move(bench, "israeli")).reason


def test_an_escort_covers_the_suppression_flight_that_leads_the_raid():
    bench, _, _ = raiding(spot="4044", leg=1, moved=True)
    sead = bench.flight("a4h", "4036", 270, DECK, task="sead", raid=0, load=BOMBS, moved=True)
    bench.flight("mirage_iiicj", "4140", 270, DECK, raid=0)
    assert f"covers {bench.position.name(sead)}" in advice(to_move(bench, "israeli")).reason


def test_an_idle_patrol_looks_after_its_own_sides_bombers():
    bench, bomber, _ = raiding(spot="4036", leg=1, moved=True)
    bench.flight("mirage_iiicj", "4140", 270, DECK)
    assert f"covers {bench.position.name(bomber)}" in advice(to_move(bench, "israeli")).reason


def test_a_fighter_with_no_attack_to_make_moves_after_the_rest():
    bench = Bench()
    bench.flight("mirage_iiicj", "4030")
    straggler = bench.flight("mirage_iiicj", "4036", aborted=True)
    assert advice(to_move(bench, "israeli")).options[0].piece == straggler.id


def test_a_hunter_ends_its_move_astern_of_a_flight_that_it_has_yet_to_sight():
    bench = Bench()
    fighter = bench.flight("mirage_iiicj", "4741", 90, LOW, aggression=3)
    prey = bench.flight("su7b", "4642", 270, LOW, moved=True, identified=True)
    suggestion = advice(to_move(bench, "israeli"))
    bench.game.follow(suggestion.options)
    assert "to sight it" in suggestion.reason
    assert off_nose(prey.spot, prey.heading, fighter.spot) > 90
    assert off_nose(fighter.spot, fighter.heading, prey.spot) <= 60


def test_a_pair_takes_on_two_laden_flights_at_once():
    bench = Bench()
    bench.flight("mirage_iiicj", "4022", 270, LOW, size=2, aggression=3)
    seen = {"detected": True, "identified": True, "moved": True, "task": "bombing", "load": BOMBS}
    bench.flight("su7b", "4020", 270, LOW, **seen)
    bench.flight("su7b", "4020", 270, DECK, **seen)
    assert advice(to_move(bench, "israeli")).options[-1].verb == "double"


def test_a_fighter_with_no_fuel_to_spare_still_takes_a_sitting_target():
    def attacks(fuel):
        bench = Bench()
        bench.flight("mirage_iiicj", "4020", 90, LOW, size=2, aggression=3, fuel=fuel)
        bench.flight("su7b", "4022", 90, LOW, detected=True, identified=True, moved=True)
        return advice(to_move(bench, "israeli")).options[-1].verb == "engage"

    assert attacks(6) and not attacks(9)


def test_a_sam_lets_a_known_raider_come_nearer_before_it_fires():
    bench = Bench()
    hawk = bench.site("hawk", "4438", "israeli", full=True)
    hawk.lock = bench.flight("mig17f", "4430", 90, detected=True).id
    command(bench.run())
    assert hawk.orders == {}


def test_it_leaves_a_parked_flight_that_is_half_burnt_for_a_whole_one():
    rule = Special(rule="ground_kills", text="", side="israeli", value=2)
    bench, _, target = raiding(Bench(special=[rule]))
    target.damage = DESTROYED
    parked = {"place": "ground", "readiness": "unready"}
    burnt, whole = (bench.flight("mig17f", TARGET, band=DECK, **parked) for _ in range(2))
    bench.position.score("israeli", 4, "2 aircraft destroyed", parked=burnt.id)
    assert bench.position.name(whole) in advice(to_move(bench, "israeli")).reason


def test_a_flight_that_is_seen_launches_one_shrike_and_one_that_is_not_launches_two():
    def left(detected):
        bench, _, _ = raiding(spot="4030", leg=1, moved=True)
        sead = {"size": 2, "task": "sead", "raid": 0, "load": ("shrike",), "detected": detected}
        flight = bench.flight("f4e", "4027", 270, DECK, **sead)
        bench.site("sa2", "4021")
        fly_turns(bench, "israeli")
        return flight.sheet.guided["shrike"]

    assert (left(True), left(False)) == (3, 2)


def test_suppression_does_not_turn_back_for_a_distant_site_once_the_bombers_have_done():
    def reason(spot):
        bench, _, _ = raiding(spot="4045", aborted=True, load=(), moved=True)
        bench.flight("a4n", spot, 270, DECK, task="sead", raid=0, load=("cbu",))
        bench.site("sa2", "4021")
        return advice(to_move(bench, "israeli")).reason

    assert "SA-2" in reason("4030") and "goes home" in reason("4033")


def test_a_strike_cap_that_gives_up_its_attack_sheds_its_bombs_to_fight():
    bench, flight, target = raiding(spot="4025", leg=1, task="strike_cap")
    target.damage = DESTROYED
    bench.site("aaa", TARGET)
    fly_turns(bench, "israeli")
    assert flight.sheet.task == "cap" and not flight.sheet.aborted


@pytest.mark.parametrize("mig", ["4047", "2840"], ids=["near", "far"])
def test_an_escort_whose_bombers_have_gone_stays_for_a_mig_over_its_own_ground(mig):
    bench, _, _ = raiding(spot="4045", aborted=True, load=(), moved=True)
    bench.flight("mirage_iiicj", "4140", 270, DECK, raid=0, aggression=3)
    bench.flight("mig21mf", mig, 90, DECK, detected=True, moved=True)
    assert "goes for" in advice(to_move(bench, "israeli")).reason
