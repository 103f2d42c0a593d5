"""A warning comes before a phase is ended with something useful undone, and only then."""

from sinaiwar.games.crisis.state import Bridgehead
from tests.games.crisis.battlefield import Field
from tests.games.crisis.skies import skies


def caution(bench):
    return bench.guide(bench.decision.side).caution(bench.decision, bench.offered("done")[0])


def test_guns_with_a_target_and_no_attack_to_support():
    field = Field()
    field.unit("Inf16", "3313"), field.unit("Art162a", "3316")
    assert "targets in range" in caution(field.play("israeli", "bombardment"))
    field.unit("P890", "3314")
    assert caution(field.play("israeli", "bombardment")) == ""


def test_a_strike_phase_before_any_aircraft_has_flown():
    bench, _, second = skies("Phantom-1", "Phantom-2")
    bench.unit("Inf16", "3020")
    assert "No aircraft has flown" in caution(bench.play("israeli", "strike"))
    second.box = "ready2"
    assert caution(bench.play("israeli", "strike")) == ""


def test_a_combat_phase_with_no_attack():
    field = Field()
    field.unit("Tank24", "3313"), field.unit("P890", "3314")
    field.state.bridgeheads["3313"] = Bridgehead("arab", "3312")  # so it need not attack
    assert "could attack" in caution(field.play("arab", "combat"))


def test_an_exploitation_with_no_move():
    field = Field()
    tank = field.unit("Tank24", "3313", exploits=True)
    assert caution(field.play("arab", "exploitation")) == "No stack has moved."
    field.move(tank, "3314")
    assert caution(field) == ""
