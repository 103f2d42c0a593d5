from itertools import groupby

import pytest

from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import begin_turn, golan, morning, piece
from tests.games.valley.bench import Bench, two_dice

PHASE_TOPICS = ("replacements", "arrivals", "assignment", "tasking")


def topics_until_activations(bench):
    """Let a morning pass with idle aircraft, and list the questions that mark its phases."""
    topics = []
    while (decision := bench.decision).topic not in ("activate", "preparation"):
        topics.append(decision.topic)
        passes = bench.offered("idle") + bench.offered("done")
        bench.game.choose((passes or decision.options)[0])
    return [topic for topic, _ in groupby(t for t in topics if t in PHASE_TOPICS)]


def repl_rolls(bench):
    return [e.text for e in bench.clerk.entries if e.rule == "VoT 1.2a"]


@pytest.mark.rule("BCS 2.0", "VoT 1.2k")
def test_a_turn_runs_from_repls_to_a_roll_whose_winner_must_go_first():
    bench = morning(7)
    repls, split, air_level = (6, 6), 1, two_dice(7)
    bench.roll(*repls, split, *air_level, *two_dice(5) * 2, *two_dice(8), *two_dice(7))

    assert topics_until_activations(begin_turn(bench)) == list(PHASE_TOPICS)
    assert (bench.decision.side, bench.dice.script) == ("israeli", [])


@pytest.mark.rule("BCS 1.0g", "BCS 2.2b")
def test_the_first_turn_has_no_repls_no_assignments_and_no_roll_for_first_player():
    bench = Bench("iraqi-intervention", keep=True)
    bench.roll(1, *two_dice(7))

    assert topics_until_activations(begin_turn(bench)) == ["arrivals", "tasking"]
    assert (bench.decision.side, repl_rolls(bench)) == ("arab", [])


@pytest.mark.rule("BCS 1.0g")
def test_a_formation_set_up_done_sits_out_only_the_first_turn():
    bench = Bench("stouthearted-men", keep=True)
    bench.state.fronts["sinai"].to_act = "arab"
    hq, activations = piece(bench, "eg-23/hq"), Task("activations", front="sinai")

    assert not bench.run(activations).offered("activate", hq)
    assert bench.run(Task("turn_end"), activations).offered("activate", hq)


@pytest.mark.rule("VoT 1.2a", "VoT 1.6", "VoT 1.2k")
def test_with_two_fronts_each_has_its_own_rolls_and_a_whole_air_phase_before_anyone_moves():
    bench = morning(11, "campaign")
    first_players = (*two_dice(8), *two_dice(7), *two_dice(7), *two_dice(8))
    bench.roll(1, 1, 1, 1, 1, *two_dice(7) * 2, *first_players)

    topics_until_activations(begin_turn(bench))

    assert len(set(repl_rolls(bench))) == len(repl_rolls(bench)) == 4
    air = [e.rule for e in bench.clerk.entries if e.rule in ("VoT 1.7a", "VoT 1.8b", "BCS 2.0")]
    assert [rule for rule, _ in groupby(air)] == ["VoT 1.7a", "VoT 1.8b"] * 2 + ["BCS 2.0"]
    assert [e.side for e in bench.clerk.entries if e.rule == "BCS 2.0"] == ["israeli", "arab"]


@pytest.mark.rule("VoT 1.3")
@pytest.mark.parametrize(
    ("wishes", "dice", "first"),
    [(("sinai", "sinai"), (), "sinai"), (("sinai", "golan"), (3,), "golan"),
     (("sinai", "golan"), (4,), "sinai")],
)  # fmt: skip
def test_the_players_agree_on_the_front_to_play_first_or_a_die_decides(wishes, dice, first):
    bench = Bench("campaign", keep=True)
    bench.roll(*dice)
    bench.run(Task("order_fronts"), *(Task("activations", front=f) for f in ("golan", "sinai")))

    for wish in wishes:
        bench.do(wish)

    assert {bench.state.pieces[option.piece].front for option in bench.decision.options} == {first}


@pytest.mark.rule("VoT 1.3")
def test_independents_and_arty_points_stay_on_their_front():
    bench = Bench("campaign", day=7, keep=True)
    bench.position.forces("golan", "israeli").arty_free = 1
    scouts = piece(bench, "il-sinai/424")
    scouts.formation, scouts.place, scouts.hex = None, "pool", None

    bench.run(*(Task("assignment", "israeli", front) for front in ("golan", "sinai")))
    assert bench.offered("add_arty")
    assert not bench.offered("assign")
    bench.do("done")

    assert not bench.offered("add_arty")
    assert {option.word for option in bench.offered("assign")} == {"il-252", "il-275"}


@pytest.mark.rule("BCS 1.0e")
def test_no_unit_moves_off_the_playing_area():
    bench = Bench("stouthearted-men")
    bench.formation("il-162", hq="B42.19")
    tanks = bench.unit("il-162/113-217", "B38.21", face="move")

    assert bench.activities("il-162").hexes("move", tanks) == {"B37.21", "B38.20", "B39.21"}


@pytest.mark.rule("BCS 1.0f")
def test_before_the_first_turn_the_owner_picks_any_side_that_could_be_in_the_hex():
    bench = golan(terrain={"mountain": ["30.19"]})
    tanks, infantry = bench.unit("sy-7/i-78", "30.18"), bench.unit("sy-7/151-68", "30.19")
    bench.run(Task("choose_sides", "arab", "golan"))
    assert bench.game.check((("move", (tanks.id, infantry.id)),))

    bench.do("all_move")

    assert (tanks.face, infantry.face) == ("move", "deployed")


def end_day(bench, dice, *answers):
    bench.roll(*two_dice(dice) if dice else ())
    bench.run(Task("ceasefire"), Task("truce", "israeli"), Task("truce", "arab"), Task("turn_end"))
    for answer in answers:
        bench.do(answer)
    return bench.game.outcome is not None


@pytest.mark.rule("VoT 4.2", "VoT 4.2a")
def test_from_20_october_a_ceasefire_that_both_honour_ends_the_game_that_night():
    bench = Bench("golan", day=19)

    assert not end_day(bench, None)
    assert not end_day(bench, 10)
    assert end_day(bench, 10, "honour", "honour")
    assert bench.state.day.day == 21


@pytest.mark.rule("VoT 4.2a", "VoT 4.2b")
@pytest.mark.parametrize("answers", [("violate", "honour"), ("honour", "violate")])
def test_either_side_may_break_the_first_ceasefire_but_nobody_the_second(answers):
    bench = Bench("golan", day=21)

    assert not end_day(bench, 12, *answers)
    assert not end_day(bench, 2)
    assert end_day(bench, 12)
    assert bench.state.day.day == 23


@pytest.mark.rule("VoT 4.2")
def test_a_short_scenario_ends_after_its_last_day():
    bench = Bench(day=8)

    assert [end_day(bench, None), end_day(bench, None)] == [False, True]


def at_the_air_phase(*dice):
    bench = Bench("campaign", keep=True)
    bench.roll(*dice)
    begin_turn(bench)
    while bench.decision.topic not in ("air_order", "tasking"):
        bench.game.choose(bench.decision.default)
    return bench


@pytest.mark.rule("VoT 1.6")
@pytest.mark.parametrize(
    ("wishes", "dice", "order"),
    [
        (("sinai", "sinai"), (), ["sinai", "golan"]),
        (("golan", "golan"), (), ["golan", "sinai"]),
        (("golan", "sinai"), (4,), ["sinai", "golan"]),
    ],
)
def test_either_front_may_have_its_air_phase_first_and_finishes_it_first(wishes, dice, order):
    bench, asked = at_the_air_phase(*dice, *two_dice(7) * 2), []
    for wish in wishes:
        bench.do(wish)

    while bench.decision.topic != "front_order":
        asked.append((bench.decision.topic, bench.state.agenda[0].front))
        bench.game.choose((bench.offered("idle") or bench.decision.options)[0])

    steps = ["tasking"] * 2 + ["air_display"] * 2
    assert asked == [(topic, front) for front in order for topic in steps]


@pytest.mark.rule("VoT 2.2")
def test_the_suggested_tasking_of_the_sinai_leaves_the_golan_its_share_on_the_first_day():
    bench = at_the_air_phase(*[6] * 40)
    for _ in range(2):
        bench.do("sinai")

    while bench.decision.topic != "front_order":
        bench.game.choose(bench.decision.default)

    flown = [u.flew_on for u in bench.state.air.values() if u.front is None]
    assert (flown.count("golan"), flown.count("sinai")) == (3, 7)


@pytest.mark.parametrize(
    ("scenario", "line"),
    [("campaign", "The Arabs go first on the Golan"), ("golan", "The Arabs go first")],
)
def test_the_log_names_the_front_when_there_are_two(scenario, line):
    bench = Bench(scenario).run(Task("first_player", front="golan"))

    assert [entry.text for entry in bench.clerk.entries] == [line]
