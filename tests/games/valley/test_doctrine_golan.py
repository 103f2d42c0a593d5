"""How the computer defends the Golan, and wins it back."""

from random import Random

import pytest

from sinaiwar.engine.decisions import Option
from sinaiwar.games.valley.doctrine import fighting, missions, staff
from sinaiwar.games.valley.doctrine.appraisal import Appraiser
from sinaiwar.games.valley.doctrine.outlook import Outlook
from sinaiwar.games.valley.doctrine.siting import Siting
from tests.games.valley.bench import Bench
from tests.games.valley.test_doctrine import HUSHNIYA, NAFAH, play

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
    bench = golan(7, syrians=["44.21"])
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
