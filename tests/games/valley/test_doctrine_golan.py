"""How the computer defends the Golan, and wins it back."""

from random import Random

import pytest

from sinaiwar.engine.decisions import Option
from sinaiwar.games.valley.basics.supply import supply
from sinaiwar.games.valley.doctrine import fighting, headquarters, missions, posts, staff
from sinaiwar.games.valley.doctrine.appraisal import Appraiser
from sinaiwar.games.valley.doctrine.outlook import Outlook
from sinaiwar.games.valley.doctrine.siting import Siting
from tests.games.valley.bench import Bench
from tests.games.valley.test_doctrine import HUSHNIYA, NAFAH, first, play

JUKHADER, EL_ROM, BANIAS, HERMON, DAN_BRIDGE = "21.21", "40.25", "46.30", "50.25", "44.35"
TANKS = ("211-43", "212-43", "451-51", "452-51")


def golan(day, *, lost=(), syrians=(), hq=NAFAH, tanks=NAFAH):
    """36 Div with one tank battalion, against a Syrian one in each of the hexes given."""
    bench = Bench(day=day)
    bench.formation("il-36", hq, "28.31")
    bench.tank = bench.unit("il-36/77-7", tanks)
    bench.formation("sy-9", "31.12", "32.01")
    for name, hex in zip(TANKS, syrians, strict=False):
        bench.unit(f"sy-9/{name}", hex)
    bench.state.fronts["golan"].control.update(dict.fromkeys(lost, "arab"))
    return bench


def outlook(bench):
    return Outlook(bench.position, "golan", "israeli", Random(1), {})


def mission(bench, id="il-36"):
    return missions.mission(outlook(bench), bench.state.formations[id])


def post_worth(bench, hex):
    seen = outlook(bench.activities("il-36"))
    siting = Siting(seen, Appraiser(seen), bench.tank)
    siting.hopes([hex])
    return siting.gains[hex][0]


def test_a_division_retakes_a_guarded_hex_rather_than_stand_on_its_own():
    bench = golan(8, lost=[HUSHNIYA], syrians=[HUSHNIYA, HUSHNIYA, "28.24", "28.24"])
    assert mission(bench)[:2] == (HUSHNIYA, True)


def test_there_is_no_counterattack_before_the_reserves_have_come():
    bench = Bench(keep=True)
    bench.state.fronts["golan"].control["10.27"] = "arab"
    assert not mission(bench).attack


def test_the_division_on_the_flank_takes_the_near_hex_and_frees_the_other_for_the_far_one():
    bench = golan(8, lost=[JUKHADER, EL_ROM], syrians=["26.20"], hq="27.26", tanks="27.26")
    bench.formation("il-146", "14.25", "3.35")
    for name in ("61-205", "94-205"):
        bench.unit(f"il-146/{name}", "14.25")
    assert (mission(bench, "il-146").hex, mission(bench).hex) == (JUKHADER, EL_ROM)


def test_the_hermon_is_not_written_off():
    bench = golan(8, lost=[HERMON, HUSHNIYA], hq="44.26", tanks="44.26")
    assert mission(bench).hex == HERMON


def test_a_threatened_post_loses_little_by_lying_far_from_the_units_aim():
    bench = golan(7, syrians=["46.26", "46.26", "45.26"])
    bench.tank.steps = 1
    seen = outlook(bench.activities("il-36"))
    siting = Siting(seen, Appraiser(seen), bench.tank)
    siting.aim = missions.Aim(HUSHNIYA, False, 1.0)
    hopes = siting.hopes(["27.24", BANIAS])
    assert hopes[BANIAS] - siting.gains[BANIAS][0] > hopes["27.24"] - 1.5


def test_a_garrison_is_worth_more_deployed():
    deployed, mounted = (golan(7, syrians=["26.15"]) for _ in range(2))
    mounted.tank.face = "move"
    assert post_worth(deployed, HUSHNIYA) > post_worth(mounted, HUSHNIYA)


def test_the_homeland_comes_before_a_victory_hex_in_like_danger():
    bench = golan(7, syrians=["45.32", "45.32", "44.32", "44.32"])
    bench.state.pieces["sy-9/hq"].hex = "48.23"
    bench.tank.steps = 1
    assert post_worth(bench, DAN_BRIDGE) > 1.2 * post_worth(bench, BANIAS)


def test_a_lone_garrison_is_slower_to_overrun_than_one_of_two():
    def worth(*others):
        bench = golan(8, tanks=HUSHNIYA)
        bench.unit("sy-9/187-33", "26.22")
        for id in others:
            bench.unit(id, HUSHNIYA)
        seen = outlook(bench.activities("il-36", objectives=["26.22"]))
        return fighting.strike_worth(seen, Appraiser(seen), Option("shock", bench.tank.id, "26.22"))

    assert worth() < worth("il-36/71-7") - 0.2


def test_shells_fall_first_on_the_enemy_beside_a_victory_hex():
    bench = golan(8, tanks="35.28", syrians=["37.27", "34.30"])
    seen = outlook(bench.activities("il-36"))
    near, far = (
        fighting.strike_worth(seen, Appraiser(seen), Option("barrage", bench.tank.id, hex))
        for hex in ("37.27", "34.30")
    )
    assert near > 1.2 * far


@pytest.mark.parametrize(
    ("day", "status", "marked"), [(9, "done", False), (9, "unused", True), (8, "done", True)]
)
def test_no_objective_is_spent_on_an_enemy_who_will_never_move_again(day, status, marked):
    bench = golan(day, syrians=["33.24"])
    bench.state.formations["sy-9"].status = status
    bench.activate("il-36")
    assert ("objective" in [option.verb for option in play(bench)]) == marked


@pytest.mark.parametrize(("day", "digs_in"), [(8, False), (9, True)])
def test_tanks_with_ground_to_hold_dig_in_on_the_last_day(day, digs_in):
    bench = golan(day, syrians=["30.25", "30.25", "29.25", "29.25"])
    bench.unit("il-36/71-7", NAFAH)
    bench.unit("il-36/82-188", "29.27")
    assert staff.wants_defense(outlook(bench), bench.state.formations["il-36"]) == digs_in


def objectives(bench, id="il-36"):
    return [option.hex for option in play(bench.activate(id)) if option.verb == "objective"]


@pytest.mark.parametrize("die", [2, 4], ids=["the target stays", "the target retreats"])
def test_a_garrison_sorties_for_a_long_shot_and_ends_in_a_post(die):
    bench = golan(7, syrians=["26.19"], tanks=HUSHNIYA)
    for name in ("187-33", "243-33", "114-52", "159-52"):
        bench.unit(f"sy-9/{name}", "29.22" if name < "15" else "30.22" if name < "2" else "29.21")
    bench.state.pieces["sy-9/211-43-arm-bn"].face = bench.tank.face = "move"
    bench.activities("il-36")
    play(bench, until=lambda option: option.verb in ("engage", "finish"), die=die)
    assert (
        first(bench).verb == "engage" and bench.tank.hex not in bench.state.fronts["golan"].control
    )
    play(bench, die=die)
    assert bench.tank.hex in bench.state.fronts["golan"].control


@pytest.mark.parametrize("steps", [3, 1])
def test_a_battalion_is_not_drawn_to_a_post_that_nobody_threatens(steps):
    bench = golan(8, syrians=["21.19"])
    bench.tank.steps = steps
    seen = outlook(bench.activities("il-36"))
    siting = Siting(seen, Appraiser(seen), bench.tank)
    siting.aim = missions.Aim(JUKHADER, True, 1.0)
    hopes = siting.hopes(["24.24", "36.28", "37.28"])
    assert hopes["37.28"] < hopes["36.28"] + 0.5


def test_the_homeland_needs_a_guard_only_where_an_enemy_hq_could_command_the_raid():
    def need(hq):
        bench = golan(7, syrians=["46.25"])
        bench.state.pieces["sy-9/hq"].hex = hq
        return posts.worth_to(outlook(bench.activities("il-36")), bench.tank, DAN_BRIDGE)

    assert need("48.23") > 3 * need("31.12")


def test_tanks_leave_a_post_to_infantry_that_can_reach_it():
    def worths(*infantry):
        bench = golan(8, syrians=["27.20", "27.20"])
        for id in infantry:
            bench.unit(id, "27.25")
        return [
            gain for _, gain, _ in posts.garrisons(outlook(bench.activities("il-36")), bench.tank)
        ]

    assert sum(a < b / 2 for a, b in zip(worths("il-36/12-1"), worths(), strict=True)) == 1


def test_dug_in_infantry_is_a_better_garrison_than_infantry_that_is_not():
    def worth(dug_in):
        bench = golan(9, syrians=["27.20", "27.20"])
        bench.state.formations["il-36"].prepared_defense = dug_in
        infantry = bench.unit("il-36/12-1", "27.25")
        return posts.worth_to(outlook(bench.activities("il-36")), infantry, HUSHNIYA)

    assert worth(True) > 1.05 * worth(False)


@pytest.mark.parametrize(("lost", "digs_in"), [([EL_ROM], True), ([EL_ROM, JUKHADER], False)])
def test_a_division_digs_in_with_one_hex_to_retake_but_not_with_two(lost, digs_in):
    bench = golan(9, lost=lost, syrians=["30.25", "30.25", "29.25", "29.25"])
    assert staff.wants_defense(outlook(bench), bench.state.formations["il-36"]) == digs_in


def test_on_the_last_day_a_spare_unit_stands_between_a_post_and_the_enemy():
    bench = golan(9, syrians=["26.17", "26.17"])
    gains = {
        h: gain for h, gain, _ in posts.outposts(outlook(bench.activities("il-36")), bench.tank)
    }
    assert gains["26.21"] > gains["26.25"]
    assert post_worth(bench, "26.21") >= gains["26.21"]


def test_only_a_division_that_has_yet_to_move_is_worth_cutting_off():
    bench = golan(9, syrians=["31.18"], hq="31.24", tanks="28.16")
    bench.state.pieces["sy-9/hq"].hex = "31.18"
    bench.tank.face = "move"
    assert supply(bench.activities("il-36").position, bench.state.formations["sy-9"]).complete
    (hex, gain, words), *_ = posts.lifelines(outlook(bench))
    assert words == "cuts off 9 Inf Div" and post_worth(bench, hex) >= gain > 1
    bench.state.formations["sy-9"].status = "done"
    assert not list(posts.lifelines(outlook(bench)))


@pytest.mark.parametrize(("day", "wary"), [(8, True), (9, False)])
def test_no_attack_advances_over_the_purple_line_while_the_reserves_could_still_come(day, wary):
    bench = golan(day, tanks="27.20")
    bench.unit("sy-9/187-33", "27.19")
    seen = outlook(bench.activities("il-36", objectives=["27.19"]))
    shock = Option("shock", bench.tank.id, "27.19")
    assert (fighting.strike_worth(seen, Appraiser(seen), shock) < 0) == wary


def test_the_hq_comes_a_long_way_to_command_the_retaking_of_a_hex():
    bench = golan(8, lost=[BANIAS], hq="22.30", tanks="37.28")
    bench.unit("sy-9/187-33", "31.12")
    assert BANIAS in objectives(bench)
    assert bench.state.fronts["golan"].control[BANIAS] == "israeli"


def test_an_empty_hex_is_left_to_the_division_that_will_pass_it_as_it_comes_on():
    bench = Bench(day=7)
    bench.formation("il-210", "15.29", "19.35")
    bench.unit("il-210/39-4", "15.29")
    bench.state.fronts["golan"].control["10.27"] = "arab"
    assert "10.27" not in objectives(bench, "il-210")


def test_driving_off_the_support_is_worth_more_in_a_hex_that_is_to_be_retaken():
    def worth(lost):
        bench = golan(8, lost=lost, tanks="26.24")
        bench.unit("sy-9/187-33", HUSHNIYA)
        bench.unit("sy-9/tank")
        seen = outlook(bench.activities("il-36", objectives=[HUSHNIYA]))
        return Appraiser(seen).engagement(bench.tank, HUSHNIYA)

    assert worth([HUSHNIYA]) > worth([]) + 0.5


def test_on_the_last_day_a_hex_is_worth_a_costly_attack():
    bench = golan(9, lost=[HUSHNIYA], tanks="26.24")
    bench.unit("sy-9/187-33", HUSHNIYA)
    seen = outlook(bench.activities("il-36", objectives=[HUSHNIYA]))
    assert Appraiser(seen).attack(bench.tank, HUSHNIYA, -2) > 0


def test_the_hermon_is_no_mission_for_a_distant_division_while_there_is_other_work():
    bench = golan(
        9, lost=[HERMON, "50.24"], syrians=["41.23", "41.23", "42.24"], hq="37.28", tanks="37.28"
    )
    assert mission(bench).hex not in (HERMON, "50.24")


@pytest.mark.parametrize(("fatigue", "verb"), [(1, "no"), (3, "yes")])
def test_a_failed_snafu_roll_is_turned_into_a_rest_only_when_one_is_needed(fatigue, verb):
    bench = golan(7, lost=[HUSHNIYA], syrians=[HUSHNIYA])
    bench.state.formations["il-36"].fatigue = fatigue
    bench.state.pieces["il-36/trains"].hex = "29.28"
    bench.activate("il-36").roll(1, 1)
    bench.do("roll")
    assert (bench.decision.topic, first(bench).verb) == ("failure_flip", verb)


def test_a_syrian_hq_stays_behind_its_units():
    bench = Bench(day=7)
    bench.formation("il-36", "19.33", "19.35")
    bench.unit("il-36/77-7", "19.33")
    formation = bench.formation("sy-9", "31.12", "32.01")
    bench.state.fronts["golan"].control |= dict.fromkeys(("23.20", JUKHADER, HUSHNIYA), "arab")
    units = [bench.unit(f"sy-9/{name}", "28.18") for name in ("187-33", "243-33")]
    bench.activities("sy-9")
    seen = Outlook(bench.position, "golan", "arab", Random(1), {})
    post = headquarters.post(seen, formation, seen.grid.within("28.18", 6), units_follow=False)
    assert bench.distance(post, "32.01") < bench.distance(units[0].hex, "32.01")
