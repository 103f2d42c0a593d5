import pytest

from sinaiwar.games.valley.air.missions import slots_that_roll
from sinaiwar.games.valley.state import AirUnit, Slot, Task
from tests.games.valley.battlefields import golan, piece, pieces_offered
from tests.games.valley.bench import two_dice

ISRAELI_2 = two_dice(7)
"""Unshifted, this gives d5 for Israeli A/S, d3 for Deep Strikes, d2 for SEAD, Inside CAS and
Arab A/S, and d1 for Arab CAS."""
SAFE = 6


def send(bench, side, **missions):
    """Fill Mission Boxes with this many Full Air Units, and return them all."""
    nation, type = ("israel", "F-4E") if side == "israeli" else ("syria", "MiG-17")
    sent = []
    for mission, number in missions.items():
        units = [
            AirUnit(f"{side}/{mission}-{n}", side, nation, type, 2, "golan") for n in range(number)
        ]
        bench.state.air |= {unit.id: unit for unit in units}
        slots = [Slot([unit.id]) for unit in units]
        bench.position.forces("golan", side).missions[mission.strip("_")] = slots
        sent += units
    return sent


def empty_skies(day=8):
    bench = golan("golan", day=day)
    bench.unit("il-36/77-7", "30.22")
    bench.unit("sy-7/151-68", "30.19")
    bench.state.air = {}
    return bench


def fly(bench, *dice):
    bench.roll(*dice)
    bench.run(Task("reveal", front="golan"), Task("missions", front="golan")).do("fly")
    return bench


def points(bench, side):
    assert not bench.dice.script
    forces = bench.position.forces("golan", side)
    return forces.air_points, forces.outside_air_points


@pytest.mark.rule("VoT 1.8a")
@pytest.mark.parametrize(
    ("slots", "every", "rolling"), [(6, 2, [2, 4, 6]), (8, 3, [3, 6, 8]), (2, 4, [2])]
)
def test_every_nth_slot_rolls_and_so_does_the_last(slots, every, rolling):
    assert slots_that_roll(slots, every) == rolling


@pytest.mark.rule("VoT 1.8a", "VoT 1.8e", "VoT 1.5", "VoT 1.5a")
def test_a_one_costs_a_step_up_to_three_aborts_and_the_rest_earn_two_points_each():
    bench = empty_skies()
    units = send(bench, "israeli", cas_inside=7)
    send(bench, "israeli", cas_outside=2)

    fly(bench, *ISRAELI_2, 1, 2, 3, 4)

    assert [unit.steps for unit in units] == [2, 1, 2, 2, 2, 2, 2]
    assert points(bench, "israeli") == (8, 4)
    assert bench.activities("il-36").offered("air_strike", hex="30.19")


@pytest.mark.rule("VoT 1.7b")
@pytest.mark.parametrize(
    ("die", "steps", "earned"), [(1, [1, 0], 0), (3, [1, 1], 0), (4, [1, 1], 2)]
)
def test_a_reduced_pair_aborts_together_and_its_owner_picks_the_one_lost(die, steps, earned):
    bench = empty_skies()
    pair = send(bench, "arab", cas=2)
    for unit in pair:
        unit.steps = 1
    bench.position.forces("golan", "arab").missions["cas"] = [Slot([unit.id for unit in pair])]

    fly(bench, *ISRAELI_2, die)
    if die == 1:
        assert bench.decision.side == "arab"
        bench.do("air_loss", pair[1])

    assert ([unit.steps for unit in pair], points(bench, "arab")[0]) == (steps, earned)


@pytest.mark.rule("VoT 1.8b")
@pytest.mark.parametrize(
    ("israeli", "arab", "dice", "level", "rolls"),
    [
        (0, 0, 4, "even", 0),
        (2, 0, 4, "israeli1", 1),
        (1, 6, 7, "even", 1 + 2),
        (5, 0, 12, "israeli3", 1),
    ],
)
def test_the_fighters_shift_the_level_and_their_losses_do_not_shift_it_back(
    israeli, arab, dice, level, rolls
):
    bench = empty_skies()
    fighters = send(bench, "israeli", as_=israeli) + send(bench, "arab", as_=arab)

    fly(bench, *two_dice(dice), *[1] * rolls)

    assert bench.state.fronts["golan"].air_level == level
    assert sum(2 - unit.steps for unit in fighters) == rolls


@pytest.mark.rule("VoT 1.7a")
def test_the_missions_are_resolved_in_their_printed_order():
    bench = empty_skies()
    send(bench, "arab", cas=1, as_=1)
    send(bench, "israeli", cas_inside=1, dominique=1, ram=1, sead=1, as_=1)

    fly(bench, *ISRAELI_2, *[2] * 7)

    rolls = [entry.text for entry in bench.clerk.entries if entry.rule == "VoT 1.8a"]
    assert [text.partition(",")[0] for text in rolls] == [
        "Israeli Air Superiority",
        "Arab Air Superiority",
        "Israeli SEAD",
        "Israeli RAM",
        "Israeli Dominique",
        "Israeli Inside CAS",
        "Arab CAS",
    ]


@pytest.mark.rule("VoT 1.8c")
def test_two_sead_slots_that_get_through_turn_d2_into_d4():
    bench = empty_skies()
    send(bench, "israeli", sead=3, cas_inside=8)

    fly(bench, *ISRAELI_2, SAFE, 2, 2, 2)

    assert points(bench, "israeli") == (2 * (8 - 2), 0)


@pytest.mark.rule("VoT 1.9")
def test_two_sam_controls_overrun_by_tanks_do_the_same_but_infantry_destroys_none():
    bench = empty_skies()
    piece(bench, "il-36/hq").hex = "30.12"
    for id, start, control in (
        ("71-7", "38.11", "38.10"),
        ("82-188", "29.08", "29.07"),
        ("12-1", "19.09", "19.08"),
    ):
        unit = bench.unit(f"il-36/{id}", start)
        bench.activities("il-36").move(unit, control, start)
    bench.state.activation = None
    send(bench, "israeli", cas_inside=10)

    fly(bench, *ISRAELI_2, 2, 2, 2)

    assert bench.state.fronts["golan"].sam_controls_destroyed == ["38.10", "29.07"]
    assert points(bench, "israeli") == (2 * (10 - 3), 0)


@pytest.mark.rule("VoT 1.8d", "VoT 1.6")
def test_of_four_ram_strikes_three_count_and_they_land_before_arab_cas_rolls():
    bench = empty_skies()
    send(bench, "israeli", ram=4)
    unhurt, sidelined, destroyed, spared = units = send(bench, "arab", cas=4)
    idle = bench.state.air["idle"] = AirUnit("idle", "arab", "syria", "Su-20", 1, "golan")

    fly(bench, *ISRAELI_2, SAFE, SAFE, 1, 4, 6, SAFE, SAFE)
    assert pieces_offered(bench, "ram_victim") == {unit.id for unit in (*units, idle)}
    for unit in (unhurt, sidelined, destroyed):
        bench.do("ram_victim", unit)

    assert [unit.steps for unit in (unhurt, sidelined, destroyed, spared)] == [2, 2, 0, 2]
    assert points(bench, "arab")[0] == 4
    for day in (9, 10, 11, 12):
        bench.run(Task("turn_end"), Task("arrivals", "arab"), Task("tasking", "arab", "golan"))
        at_hand = {id for _, ids in bench.decision.draft.proposal for id in ids}
        assert (sidelined.id in at_hand) == (day == 8 + 4)


def syrian_snafu(bench):
    forecast = bench.activate("sy-7").guide("arab").forecast(bench.offered("roll")[0])
    bench.state.activation = None
    return sum(each.value for each in forecast.modifiers if each.rule.startswith("VoT"))


@pytest.mark.rule("VoT 1.8d", "VoT 1.6a")
def test_dominique_strikes_add_to_the_days_snafu_modifier_until_the_turn_ends():
    bench = empty_skies(day=10)
    send(bench, "israeli", dominique=3, cas_outside=1)
    fly(bench, *ISRAELI_2, SAFE)
    assert syrian_snafu(bench) == -1 - 2

    bench.run(Task("turn_end"))

    assert syrian_snafu(bench) == -1
    assert points(bench, "israeli") == (0, 0)
