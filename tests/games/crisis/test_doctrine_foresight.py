"""How the computer allows for the enemy's next move, and for the end of the game."""

import pytest

from sinaiwar.games.crisis.basics import supply
from sinaiwar.games.crisis.doctrine.appraisal import Wing
from sinaiwar.games.crisis.doctrine.assault import Assaults
from sinaiwar.games.crisis.doctrine.lures import errands
from sinaiwar.games.crisis.doctrine.outlook import Notebook, Outlook
from sinaiwar.games.crisis.doctrine.rear import Rear
from tests.games.crisis.bench import Bench
from tests.games.crisis.test_doctrine import (
    advice,
    before_lakekan,
    botzer,
    brigades_in,
    crossing,
    egyptian,
    move,
    move_alone,
    nothing_to_take,
    think,
)


def team_of(outlook, id):
    return next(team for team in outlook.teams if team.chief.id == id)


def one_road_left():
    """The 2nd Army depends on the road through 1215, which the tanks in 1125 could reach."""
    bench = Bench(turn=29)
    bench.bridge("PMP1", "2112", "2212"), bench.bridge("Prefab", "2225", "2325")
    bench.stack("2212", "HQ-E18", "Inf90", "Inf134"), bench.stack("2213", "Mech136", "ArtE18")
    bench.unit("HQ-2Army", "2112"), bench.stack("2313", "Art2A1", "Inf30")
    bench.stack("1125", "T184", "HQ-14"), bench.unit("Art162a", "2120")
    nothing_to_take(bench, "arab")
    return bench


def test_a_brigade_bars_the_raid_that_would_cut_off_its_army():
    bench = one_road_left()
    bench.unit("Tank24", "0816", steps=3)  # too weak to break down
    assert "1215" in {raid.choke for raid in egyptian(bench).guard.open_raids}

    reasons = move(bench, "arab")

    assert any("24 Tank Bde" in reason and "bar a raid" in reason for reason in reasons)


@pytest.mark.parametrize("raider", ["1127", "2540"])
def test_a_raid_is_no_threat_from_beyond_one_move(raider):
    bench = one_road_left()
    for id in ("T184", "HQ-14"):
        bench.state.pieces[id].hex = raider

    assert not egyptian(bench).guard.open_raids


def test_a_brigade_that_bars_a_raid_is_dearer_to_send_into_an_attack():
    def absence(raider):
        bench = one_road_left()
        bench.unit("Tank24", "1118")
        for id in ("T184", "HQ-14"):
            bench.state.pieces[id].hex = raider
        outlook = egyptian(bench)
        return Assaults(outlook)._absence(Wing(team_of(outlook, "Tank24"), "0921"))

    assert absence("1125") > absence("2540") + 5


def test_israeli_guns_stand_in_a_road_that_a_dash_from_afar_could_close():
    bench = crossing()
    bench.bridge("Prefab", "2225", "2325"), bench.unit("Tank15", "2517")
    bench.unit("Inf8", "2930"), bench.unit("ArtE2", "2222")  # they close the other roads
    bench.stack("1226", "T9", "T52", "T184", "T46"), bench.stack("1127", "T79", "T195", "T113")
    bench.stack("1027", "T126", "T142", "T429"), bench.unit("Art162a", "2823")
    outlook = Outlook(
        bench.play("israeli", "movement").position, "israeli", Notebook(bench.position), 0
    )

    assert "2624" in Rear(outlook).open_posts(team_of(outlook, "Art162a"))


@pytest.mark.parametrize(("tanks", "withdraws"), [("2125", True), ("2823", False)])
def test_an_army_hq_falls_back_along_its_road_once_israel_is_over_the_canal(tanks, withdraws):
    bench = Bench(turn=29)
    hq, _ = bench.unit("HQ-3Army", "1934"), bench.unit("T184", tanks)

    reasons = move(bench, "arab")

    assert any("beyond any raid" in reason for reason in reasons) == withdraws
    assert supply.in_supply(bench.position, hq)


def test_an_egyptian_brigade_breaks_down_to_bar_a_raid():
    bench = one_road_left()
    brigade = bench.unit("Tank24", "1415")
    bench.state.pieces["T184"].hex = "1523"

    reasons = move(bench, "arab") + think(bench, "parts", "normal_movement", "moving")

    assert brigade.place == "breakdown"
    assert any("battalion" in reason and "bar a raid" in reason for reason in reasons)


def test_egypt_leaves_no_brigade_to_be_cornered_in_botzer_on_the_first_day():
    bench = botzer(23)

    move_alone(bench, "arab")

    assert not brigades_in(bench, "2729")


def test_a_second_brigade_adds_to_an_objective_that_one_might_lose():
    bench = botzer(25, from_2426="3225", from_2729="2426", from_2829="2627")
    outlook = egyptian(bench)

    assert 0.25 < outlook.stake(team_of(outlook, "Mech11"), "2426") < 5


def test_a_stack_whose_zoc_covers_an_objective_is_worth_driving_off():
    outlook = egyptian(botzer(25, from_2426="2525"))

    assert outlook.aims.bounty["2525"] > outlook.aims.bounty["2724"] + 2


def test_on_the_last_turn_a_step_or_an_hq_is_worth_only_its_vps():
    def worths(turn):
        bench = botzer(turn)
        bench.state.pieces["HQ-500"].hex = "3028"
        outlook = egyptian(bench)
        price, own = outlook.picture.foes["3028"].price, team_of(outlook, "Tank25").price
        return price + outlook.aims.bounty["3028"], own

    assert worths(25) == (2, 2) and min(worths(23)) > 2


def test_an_attack_that_leads_away_from_an_objective_costs_more_while_a_turn_is_left():
    def absence(turn, hex):
        outlook = egyptian(before_lakekan(turn))
        return Assaults(outlook)._absence(Wing(team_of(outlook, "Mech11"), hex))

    assert absence(24, "3027") > absence(24, "2726") + 1
    assert absence(25, "3027") == absence(25, "2726")


def test_hardship_matters_less_on_the_last_turn_if_it_scores_nothing():
    def absence(turn):
        outlook = egyptian(before_lakekan(turn))
        return Assaults(outlook)._absence(Wing(team_of(outlook, "Mech11"), "2726", hardship=6))

    assert absence(25) < absence(23) / 2


def test_one_of_three_brigades_is_not_kept_in_reserve():
    assert not any("in reserve" in reason for reason in move_alone(botzer(23), "arab"))


def test_a_move_to_the_rear_is_not_called_an_advance():
    reasons = move_alone(botzer(23), "arab")

    assert any("2929 to find safer ground" in reason for reason in reasons)


def test_an_hq_joins_two_attacking_brigades_rather_than_stay_alone():
    bench = botzer(24, from_2729="2526", from_2829="2526", from_2929="2627")
    bench.unit("Inf8", place="gone")
    outlook = egyptian(bench.play("arab", "movement"))

    bench.game.follow(Rear(outlook).staff(team_of(outlook, "HQ-E7"), inertia=1).options)

    assert bench.state.pieces["HQ-E7"].hex == "2526"


def test_an_hq_advances_with_the_last_of_its_escort():
    bench = botzer(25, from_2729="2526", from_2829="2526", from_2929="2526")
    bench.unit("T184", place="gone"), bench.unit("ArtE7", place="gone")
    bench.play("arab", "combat").roll(1, 1, 6, 6, 4, 4)
    think(bench, "combat", "declaration", "support", "combat_movement", "pause")

    options = advice(bench).options

    assert options[0].verb == "all" or "HQ-E7" in {option.piece for option in options}


def test_a_brigade_stays_with_an_hq_that_has_moved_into_danger():
    bench = botzer(24, from_2929="2728", from_3030="2627", from_2729="2627", from_2829="2929")
    bench.play("arab", "movement").move(bench.position.pieces(["HQ-E7", "Badawi"]), "2828")
    outlook = egyptian(bench)

    assert errands(outlook, team_of(outlook, "Mech11"))["2828"] == (5, "escort its HQ")


def test_a_lone_stack_fears_more_from_two_enemy_stacks_than_from_their_strength_alone(monkeypatch):
    def danger(**hexes):
        outlook = egyptian(botzer(24, from_2724="3027", from_2823="2426", **hexes))
        return outlook.danger(outlook.stacks["2627"], "2627")

    lone, backed = danger(from_3030="2627"), danger(from_3030="2627", from_2829="2628")
    monkeypatch.setattr("sinaiwar.games.crisis.doctrine.outlook.PINCER", 99)

    assert lone > danger(from_3030="2627") + 0.5
    assert backed == danger(from_3030="2627", from_2829="2628")


def test_egypt_does_not_wait_at_botzer_with_its_force_in_two_parts():
    bench = botzer(24, from_3030="2627", from_2829="2627", from_2729="2929", from_2724="3027",
                   from_3225="3027", from_2823="2426")  # fmt: skip

    move_alone(bench, "arab")

    tanks, infantry = bench.position.pieces(["Tank25", "Inf8"])
    assert bench.position.grid.distance(tanks.hex, infantry.hex) <= 1


def test_a_team_too_light_to_escort_an_hq_may_still_be_its_reserve(monkeypatch):
    monkeypatch.setattr("sinaiwar.games.crisis.doctrine.reserves.FEW", 0)
    bench = botzer(24, from_2929="2728", from_3030="2627", from_2729="2627", from_2829="2929")
    bench.play("arab", "movement").move(bench.position.pieces(["HQ-E7", "Badawi"]), "2828")
    outlook = egyptian(bench)
    brigade = team_of(outlook, "Mech11")
    light = brigade._replace(heads=(brigade.chief,), defence=3, antitank=0)

    assert errands(outlook, light)["2828"][1] == "wait in reserve, by its HQ"
