"""How the computer's fighters pick their fights, and how its flights keep out of the enemy's."""

from random import Random

from sinaiwar.games.elusive.data.scenario import Force, Purchase
from sinaiwar.games.elusive.doctrine import duels
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.doctrine.reckoner import Reckoner
from sinaiwar.games.elusive.geometry import DECK, HIGH, LOW, distance
from sinaiwar.games.elusive.state import CRIPPLED, DAMAGED, LOST, NO_RAID, SOUND
from tests.games.elusive.bench import Bench
from tests.games.elusive.briefing import Briefing
from tests.games.elusive.commanding import advice, fly_turns
from tests.games.elusive.sorties import BOMBS, to_move
from tests.games.elusive.test_doctrine_in_the_air import TARGET, raiding

SEEN = {"detected": True, "identified": True, "moved": True}
MIGS = Purchase(20, ["mig21mf"])


def among_migs(**force):
    return Bench(
        israeli=Force(gci=9, raids=Bench().position.force("israeli").raids, open=["4049"]),
        arab=Force(gci=9, purchase=MIGS, **force),
    )


def test_a_tracked_flight_ends_its_move_out_of_reach_of_a_mig_that_has_yet_to_move():
    bench = among_migs()
    prey = bench.flight(
        "mirage_iiicj", "4030", 30, DECK, aborted=True, disordered=True, detected=True
    )
    mig = bench.flight("mig21mf", "4038", 270, DECK, detected=True)
    suggestion = advice(to_move(bench, "israeli"))
    bench.game.follow(suggestion.options)
    assert distance(prey.spot, mig.spot) > 5


def test_a_disordered_flight_climbs_for_speed_only_if_its_rally_point_is_far():
    def band(spot):
        bench = among_migs(detection="E")
        flight = bench.flight("mirage_iiicj", spot, 90, LOW, disordered=True, fuel=3)
        fly_turns(bench, "israeli", 2)
        return flight.band

    assert band("4015") == HIGH and band("4040") == DECK


def test_a_disordered_flight_spends_spare_fuel_on_reaching_its_rally_point():
    def dashes(fuel):
        bench = among_migs()
        bench.flight("mirage_iiicj", "4036", 90, DECK, disordered=True, fuel=fuel)
        return advice(to_move(bench, "israeli")).options[0].word.startswith("d")

    assert dashes(1) and not dashes(4)


def test_aces_keep_their_fight_for_a_whole_flight_rather_than_spend_it_on_a_straggler():
    def attacks(others):
        bench = Bench()
        bench.flight("mirage_iiicj", "4022", 270, DECK, aggression=3, detected=True)
        bench.flight("mig21mf", "4020", 270, DECK, aircraft=[SOUND, LOST, LOST, LOST], **SEEN)
        for spot in others:
            bench.flight("su7b", spot, 90, LOW, task="bombing", load=BOMBS, **SEEN)
        return advice(to_move(bench, "israeli")).options[-1].verb == "engage"

    assert attacks([]) and not attacks(["4031", "4131"])


def test_a_known_flight_that_has_turned_its_back_is_taken_to_be_disordered():
    def seems_disordered(heading):
        bench = Bench()
        bench.flight("mig21mf", "4005", 90, DECK)
        enemy = bench.flight("mirage_iiicj", "4008", heading, DECK, **SEEN)
        guide, reckoner = to_move(bench, "arab").guide("arab"), Reckoner(bench.rules.theatre)
        outlook = Outlook(guide, bench.decision, reckoner, Random(1))
        return duels.likely(outlook, guide.position.state.flights[enemy.id]).sheet.disordered

    assert seems_disordered(90) and not seems_disordered(270)


def test_a_hunter_meets_a_flight_that_is_coming_rather_than_chase_one_that_is_going():
    bench = among_migs()
    bench.flight("mirage_iiicj", "4030", 0, DECK, aggression=3)
    bench.flight("mig21mf", "4021", 270, DECK, detected=True, moved=True, speed=3)
    coming = bench.flight("mig21mf", "4041", 270, DECK, detected=True, moved=True, speed=3)
    assert bench.position.name(coming) in advice(to_move(bench, "israeli")).reason


def test_it_fires_missiles_and_saves_the_gun_unless_the_target_is_on_the_deck():
    def weapon(band):
        bench = Bench()
        fighter = bench.flight("mirage_iiicj", "4022", 270, band, aggression=3)
        prey = bench.flight("mig17f", "4020", 270, band, **SEEN)
        bench.roll(10, 10, 1, 1, 10, 10, 1, 1)
        bench.fly(fighter, "c3").do("ahead")
        bench.do("engage", word=prey.id)
        while bench.decision.topic != "weapon":
            bench.game.choose(bench.decision.options[0])
        return bench.position.cards.weapons[advice(bench).options[0].verb].kind

    assert (weapon(LOW), weapon(DECK)) == ("irm", "gun")


def test_a_bomber_dashes_along_its_path_only_when_fighters_are_near():
    def dashes(spot):
        bench, _, _ = raiding(among_migs(), spot="4040", leg=1)
        bench.flight("mig21mf", spot, 270, DECK, moved=True)
        return advice(to_move(bench, "israeli")).options[0].word.startswith("d")

    assert dashes("4046") and not dashes("2010")


def test_an_escort_saves_its_fuel_while_it_can_keep_up_without():
    bench, _, _ = raiding(spot="4038", leg=1, moved=True)
    bench.flight("mirage_iiicj", "4140", 270, DECK, raid=0)
    assert advice(to_move(bench, "israeli")).options[0].word.startswith("c")


def test_a_recon_flight_does_not_run_past_a_patrol_for_one_point():
    def goes_on(patrols):
        bench, _, target = raiding(
            among_migs(quality="regular"), "4028", "rf4e", task="recon", load=(), leg=1
        )
        target.struck = True
        for spot in patrols:
            bench.flight("mig21mf", spot, 90, DECK, detected=True, moved=True)
        return "photograph" in advice(to_move(bench, "israeli")).reason

    assert goes_on([]) and not goes_on([TARGET, "4121", "3921", "4022"])


def test_a_bomber_does_not_begin_a_dive_that_would_leave_it_stuck_above_a_friend():
    bench, bomber, target = raiding(spot="4022", type="mystere_iv", band=LOW, load=("rockets",))
    bench.flight("mystere_iv", TARGET, 270, LOW, aborted=True, moved=True)
    bench.site("aaa", TARGET, density="medium")
    fly_turns(bench, "israeli")
    assert target.struck or bomber.spot != TARGET


def test_interceptors_scramble_though_close_escorts_are_up():
    bench = Bench(arab=Force(gci=1, open=["3917"]))
    bench.raid(TARGET, "4052", TARGET, "4052").struck = True
    bench.flight("f4e", "4040", 270, DECK, moved=True)
    bench.flight("mig21mf", "2010", task="close_escort", moved=True)
    bench.flight("mig21mf", "3917", band=DECK, place="ground")
    assert advice(to_move(bench, "arab")).options[0].verb == "take_off"


def test_migs_stay_to_meet_a_raid_rather_than_follow_their_own_bombers():
    plan = Briefing("boxer").until("flights", "arab")
    guard = plan.flights("arab", raid=NO_RAID, task="cap")[0]
    guard.place, guard.spot = "air", "4427"
    for flight in plan.position.flights():
        flight.moved = flight is not guard
        if flight.side == "israeli":
            flight.place = "waiting"
    assert "waits low" in advice(plan.resume()).reason


def test_a_cripple_counts_as_a_target_though_it_cannot_fight():
    bench = among_migs()
    bench.flight("mirage_iiicj", "4022", 270, LOW, aggression=3)
    bench.flight("mig21mf", "4020", 270, LOW, aircraft=[SOUND, LOST, LOST, LOST], **SEEN)
    hurt = [SOUND, DAMAGED, DAMAGED, CRIPPLED]
    larger = bench.flight("mig21mf", "4120", 270, LOW, aircraft=hurt, **SEEN)
    assert larger.id in advice(to_move(bench, "israeli")).options[-1].word


def test_a_fighter_does_not_follow_a_mig_in_among_its_missiles():
    def chases(battery):
        bench = among_migs()
        bench.flight("mirage_iiicj", "4030", 270, DECK, aggression=3)
        mig = bench.flight("mig21mf", "4024", 90, DECK, detected=True, moved=True)
        bench.site("sa2", battery)
        return bench.position.name(mig) in advice(to_move(bench, "israeli")).reason

    assert chases("4012") and not chases("4021")
