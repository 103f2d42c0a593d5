"""How the computer shares a defence between its SAMs and its fighters."""

from random import Random

from msgspec.structs import replace

from sinaiwar.games.elusive.data.scenario import Force
from sinaiwar.games.elusive.doctrine import duels
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.doctrine.reckoner import Reckoner
from sinaiwar.games.elusive.geometry import DECK, LOW, distance
from sinaiwar.games.elusive.planning import muster
from sinaiwar.games.elusive.position import ARMY
from tests.games.elusive.bench import Bench
from tests.games.elusive.briefing import force
from tests.games.elusive.commanding import advice, command
from tests.games.elusive.sorties import BOMBS, to_move
from tests.games.elusive.test_doctrine_on_the_ground import planned

BRIDGE, FIELD = "4731", "4427"


def defending(sams=0, **more):
    """MiGs and so many SA-6s, against the raid of `bridges`, which is known to be for this one."""
    raids = force("bridges", "israeli").raids
    row = replace(raids[0].targets[1], aims=raids[0].targets[1].aims[:1], rolls="1 to 10")
    israeli = force("bridges", "israeli", raids=[replace(raids[0], targets=[row])])
    bench = Bench(israeli=israeli, arab=Force(gci=4, open=[FIELD], aaa=1, **more))
    for hex in ("4729", "4629", "4829")[:sams]:
        bench.site("sa6", hex)
    return bench


def bomber(bench, spot, band=LOW, **fields):
    fields = {"task": "bombing", "load": BOMBS, "pods": True, "detected": True} | fields
    return bench.flight("a4n", spot, 270, band, moved=True, speed=3, **fields)


def test_migs_stay_down_under_strong_sams_unless_the_raid_creeps_in_on_the_deck():
    def scrambles(sams, band):
        bench = defending(sams)
        bomber(bench, "4738", band)
        bench.flight("mig17f", FIELD, band=DECK, place="ground")
        return advice(to_move(bench, "arab")).options[0].verb == "take_off"

    assert scrambles(0, LOW) and scrambles(3, DECK) and not scrambles(3, LOW)


def test_a_mig_that_is_already_up_keeps_out_of_the_sams_way():
    bench = defending(3)
    bomber(bench, "4734")
    bench.flight("mig17f", "4728", 90, DECK)
    assert "out of its own SAMs' way" in advice(to_move(bench, "arab")).reason


def test_migs_let_a_clean_flight_pass_and_go_for_a_laden_one():
    def reason(load):
        bench = defending()
        bomber(bench, "4737", load=load, identified=True)
        bench.flight("mig17f", "4729", 90, DECK)
        return advice(to_move(bench, "arab")).reason

    assert "goes for" in reason(BOMBS) and "waits low" in reason(())


def test_a_mig_stalks_on_the_deck_until_it_has_been_seen():
    def band(detected):
        bench = defending()
        bomber(bench, "4737", identified=True, detected=False)
        mig = bench.flight("mig17f", "4731", 90, DECK, detected=detected)
        suggestion = advice(to_move(bench, "arab"))
        bench.game.follow(suggestion.options)
        return mig.band

    assert (band(False), band(True)) == (DECK, LOW)


def test_a_counter_that_jams_is_likelier_to_be_a_bomber():
    def chance(pods):
        bench = defending()
        enemy = bomber(bench, "4738", pods=pods)
        bench.flight("mig17f", FIELD)
        guide, reckoner = to_move(bench, "arab").guide("arab"), Reckoner(bench.rules.theatre)
        outlook = Outlook(guide, bench.decision, reckoner, Random(1))
        return duels.bomb_chance(outlook, guide.position.state.flights[enemy.id])

    assert chance(True) > 0.7 and chance(False) < 0.3


def test_a_sam_keeps_its_last_missile_from_a_poor_shot_while_more_raiders_are_coming():
    def order(full):
        bench = defending()
        prey = bomber(bench, "4733", DECK, load=(), identified=True)
        bomber(bench, "4742")
        site = bench.site("sa6", "4729", lock=prey.id, full=full, shots=1)
        command(bench.run(("admin", "arab")))
        return site.orders.get("sam", "best")

    assert (order(full=False), order(full=True)) == ("hold", "best")


def test_a_sam_spends_its_last_missile_on_a_parting_shot_only_if_nobody_else_is_coming():
    def order(*others):
        bench = defending()
        prey = bomber(bench, BRIDGE, DECK, load=(), identified=True)
        prey.heading = 90
        for spot in others:
            bomber(bench, spot)
        site = bench.site("sa6", "4729", lock=prey.id, shots=1)
        command(bench.run(("admin", "arab")))
        return site.orders["sam"]

    assert (order(), order("4742")) == ("first", "hold")


def test_its_radars_stay_on_when_a_shrike_is_launched():
    assert planned("night", "radars", "arab").state.commands["arab"].orders["shrike"] == "stay"


def test_the_army_huddles_by_the_canal_with_its_gun_dishes_on_the_infantry():
    plan = planned("holding", "ground_plan", "arab")
    army = [unit.hex for unit in plan.position.sites("arab", *ARMY)]
    assert all(distance(a, b) <= 4 for a in army for b in army)
    assert max(plan.position.sky.from_canal[hex] for hex in army) <= 1
    assert {dish.hex for dish in plan.sites("gun_dish")} == {u.hex for u in plan.sites("infantry")}


def test_outclassed_escorts_stay_behind_for_the_defence_and_under_strong_sams_stay_down():
    def starts(name):
        escorts = planned(name, "air_plan", "arab").flights("arab", task="close_escort")
        return {(flight.place, flight.sheet.turn > 1) for flight in escorts}

    assert starts("boxer") == {("ground", False)} and starts("holding") == {("ground", True)}


def test_it_buys_many_cheap_flights_since_any_can_surprise_a_bomber():
    plan = planned("noose", "air_plan", "arab")
    assert len(muster.bought(plan.position, "arab")) >= 4


def test_an_escort_with_no_bombers_left_stays_up_while_the_enemy_is_about():
    def goes_home(enemy):
        bench = defending(raids=force("holding", "arab").raids)
        bench.raid("4438", FIELD, "4438", FIELD, side="arab")
        bench.state.turn = 20
        bomber(bench, enemy, load=(), identified=True, detected=False).heading = 90
        bench.flight("mig21mf", "4728", 90, DECK, raid=0)
        return "goes home" in advice(to_move(bench, "arab")).reason

    assert goes_home("4750") and not goes_home("4738")
