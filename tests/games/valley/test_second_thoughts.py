"""A warning comes before a phase is ended with something useful undone, and only then."""

import sinaiwar
from sinaiwar.controller.table import Table
from sinaiwar.games.valley.state import Task
from tests.games.valley.battlefields import golan
from tests.games.valley.field import ISRAELI_INFANTRY, SYRIAN_INFANTRY, Field


def caution(bench, verb):
    return bench.guide(bench.decision.side).caution(bench.decision, bench.offered(verb)[0])


def test_an_obj_left_in_hand():
    field = Field()
    field.unit(ISRAELI_INFANTRY, "30.20"), field.unit(SYRIAN_INFANTRY, "30.15")
    field.activate("sy-7").snafu()
    field.do("objective", hex="30.20")
    assert "1 OBJ could still be placed" in caution(field, "done")


def test_an_attack_not_made_and_guns_not_fired():
    field = Field()
    field.unit(SYRIAN_INFANTRY, "30.19")
    unit = field.unit("il-36/75-7", "30.21")
    field.activities("il-36", objectives=["30.19"])
    field.move(unit, "30.20")
    assert "could still be attacked" in caution(field, "finish")

    field = Field()
    field.unit(SYRIAN_INFANTRY, "30.19")
    unit = field.unit("il-36/75-7", "30.23")
    field.activities("il-36", objectives=["30.19"], arty=2)
    field.move(unit, "30.22")
    assert "2 Arty Points could still fire" in caution(field, "finish")


def test_no_warning_once_every_unit_has_moved_and_there_is_no_target():
    field = Field()
    field.unit(SYRIAN_INFANTRY, "30.10")
    unit = field.unit("il-36/75-7", "30.23")
    field.activities("il-36")
    field.move(unit, "30.22")
    assert caution(field, "finish") == ""


def test_an_independent_left_unassigned():
    bench = golan(day=7)
    bench.unit("sy-7/151-68", "33.13")
    bench.unit("arab-golan/65-atgm", place="pool")
    bench.run(Task("assignment", "arab", "golan"))
    assert "not assigned" in caution(bench, "done")


def test_aircraft_left_at_home():
    game = sinaiwar.new_game("valley/duel-for-the-golan", seed=1)
    game.seating.mode = "solo"
    while game.decision.topic != "tasking":
        game.choose(game.decision.options[0])
    table, decision = Table(game.rules, game), game.decision
    assert table.own.guide.caution(decision, decision.default) == ""
    table.edit(next(option.plan for option in decision.options if option.verb == "idle"))
    assert "could fly" in table.own.guide.caution(decision, decision.default)
