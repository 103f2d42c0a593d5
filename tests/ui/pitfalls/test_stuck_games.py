"""With nowhere legal to go, the rulebook's fallback applies and is explained.

That every decision of every scenario has an option is in `conformance/test_play.py`.
"""

import pytest
from PySide6.QtCore import Qt

from sinaiwar.games.elusive.geometry import DECK
from tests.games.crisis.battlefield import RING, Field
from tests.games.crisis.skies import UNSEEN, fly, skies
from tests.games.elusive.bench import Bench as Sky
from tests.games.valley.battlefields import morning, piece
from tests.games.valley.test_reinforcements import arrive
from tests.games.valley.test_retreats import shoot_tank_out, walled_in
from tests.ui.scenes import each_game, sit_down, under_way


def why_not(bench, unit, hex=None):
    return [str(bench.guide(unit.side).why_not(bench.decision, unit.id, hex))]


def valley_placing():
    bench = morning(13, "sinai")
    piece(bench, "eg-2/239").hex = "B35.16"
    arrive(bench, "israeli", "sinai").accept("arrivals")
    assert piece(bench, "il-sinai/605").place == "gone"
    return bench, bench.log, "the enemy holds its hex) [BCS 2.1c]"


def valley_entering():
    bench = arrive(morning(7), "israeli")
    bench.do("done")
    unit = piece(bench, "il-36/12-1")
    enemies = (p for p in bench.position.troops(bench.state.formations["sy-7"]))
    for hex, enemy in zip(unit.entries, enemies, strict=False):
        enemy.hex = hex
    assert not bench.activities("il-36").offered("enter", unit) and unit.place == "waiting"
    return bench, why_not(bench, unit, "30.30"), "No hex of its Entry Area is open"


def valley_retreating():
    bench = walled_in()
    assert shoot_tank_out(bench).hex == "30.19"
    return bench, bench.log, "[BCS 5.5g]"


def crisis_entering():
    field = Field()
    letter, hex = next(iter(field.position.land.entries("israeli").items()))
    tanks = field.unit("T196", place="due", due=field.state.turn, entries=[letter])
    field.unit("Tank24", hex)
    assert not field.play("israeli", "movement").reach(tanks)
    field.do("done")
    assert len(tanks.entries) != 1
    return field, field.log, "any Entry Hex"


def crisis_retreating():
    field = Field(dict.fromkeys(set(RING) - {"3314"}, "swamp"))
    tanks, _ = field.unit("Tank24", "3313"), field.unit("P890", "3314")
    field.play("israeli", "combat").inflict("D1R2", "3313")
    assert tanks.place == "eliminated"
    return field, [line for line in field.log if "eliminated" in line], "retreat"


def crisis_landing():
    bench, _ = skies("An12-1", turn=10)
    paras = bench.unit("Para182", place="lift")
    bench.unit("T113", "3119")  # where they will drift to
    bench.play("arab", "movement").do("airlift", paras)
    bench.do("drop", hex="3020")
    fly(bench, *UNSEEN, 2, 5)
    assert paras.place == "eliminated"
    return bench, bench.log, "eliminated on landing"


def elusive_moving():
    bench = Sky()
    bench.flight("f4e", "4020", moved=True)
    flight = bench.flight("f4e", "4020", maneuver=True, avoidance=1)
    told = [bench.fly(flight, "c3").decision.prompt]
    bench.do("end")
    assert flight.moved and flight.spot == "4020"
    return bench, told, "0 of 3 MP left"


def elusive_entering():
    bench = Sky()
    for hex in ("3852", "3952", "4052", "4152", "4252"):
        bench.flight("f4e", hex, moved=True)
    flight = bench.flight("f4e", "4052", place="entering")
    bench.fly(flight, "c4").steps("wait wait wait")
    while bench.state.move:
        bench.game.choose(bench.decision.options[0])
    assert flight.place == "air"
    return bench, bench.log, "[6.3"


def elusive_landing():
    bench = Sky()
    bench.state.closed = dict.fromkeys(bench.position.sky.airfields, 3)
    flight = bench.flight("mig21mf", "3015", band=DECK, aborted=True, size=1, fuel=99)
    bench.state.mover, bench.state.chit, bench.state.phase = "arab", -1, "Movement"
    bench.run("move").do("auto", flight)
    assert flight.moved and flight.place == "air"
    bench.roll(10, 10)
    return bench.run("wind_up"), bench.log, "going home [20.2]"


@pytest.mark.parametrize(
    "plight",
    [
        valley_placing, valley_entering, valley_retreating,
        crisis_entering, crisis_retreating, crisis_landing,
        elusive_moving, elusive_entering, elusive_landing,
    ],
)  # fmt: skip
def test_with_nowhere_to_go_the_fallback_applies_and_is_explained(plight):
    bench, told, explanation = plight()
    assert any(explanation in line for line in told), told[-6:]
    assert bench.game.outcome or bench.decision.options


@pytest.mark.slow
@each_game
def test_in_hotseat_enter_or_a_button_always_takes_the_game_on(hands, title):
    game, topics = sit_down(hands, under_way(title)), set()
    for _ in range(60):
        if game.decision is None:
            break
        before = game.account.decisions
        topics.add(game.decision.topic)
        if hands.screen.curtain.isVisible():
            hands.press("I am the")
        for key in (Qt.Key.Key_Space, Qt.Key.Key_Return, Qt.Key.Key_Return, Qt.Key.Key_Y):
            if game.account.decisions == before:
                hands.key(key)
        if game.account.decisions == before:
            hands.play_one(before, lambda game, _: game.decision.options[0])
        assert game.account.decisions > before
    assert len(topics) > 2
