"""What sets commandos and the amphibious recon battalion apart, ambushes aside."""

import pytest

from sinaiwar.games.crisis.basics import supply, zones
from sinaiwar.games.crisis.state import Wreck
from tests.games.crisis.battlefield import Field, net


@pytest.mark.rule("17.0", "17.1", "17.1.1", "17.1.3")
def test_the_enemy_moves_past_and_through_a_commando_but_does_not_stop_on_it():
    field = Field()
    field.unit("Cdo13", "3313", stance="never")
    tank = field.unit("T9", "3315")
    field.play("israeli", "movement").lead(tank)
    field.do("move", hex="3314")
    field.do("move", hex="3313")
    assert not field.offered("done")

    field.do("move", hex="3312")

    assert field.offered("done") and field.offered("move")


@pytest.mark.rule("17.1.1")
def test_a_commando_controls_nothing():
    field = Field()
    field.unit("Cdo13", "3613")

    assert {zones.controller(field.position, hex) for hex in ("3613", "3614")} == {"israeli"}


@pytest.mark.rule("17.1.1", "17.3")
@pytest.mark.parametrize(("name", "supplied"), [("Matkal", True), ("HaSinat", True), ("T9", False)])
def test_supply_runs_through_a_commando_or_the_recon_battalion(name, supplied):
    field = Field()
    field.unit(name, "2220")

    assert supply.in_supply(field.position, field.hq["HQ-E16"]) == supplied


@pytest.mark.rule("17.1.1")
def test_a_commando_stops_the_recovery_of_a_wreck_only_in_its_own_hex():
    field = Field()
    field.unit("Cdo13", "3613")
    field.state.wrecks = [Wreck("israeli", hex, "tank") for hex in ("3613", "3614")]
    field.roll(3)

    field.play("israeli", "end")

    assert field.state.armies["israeli"].replacements.get("tank") == 1


@pytest.mark.rule("17.1.2")
def test_a_commando_needs_neither_command_nor_supply():
    field = Field()
    commando, _ = field.unit("Cdo13", "3313"), field.unit("T9", "3318")
    del field.state.pieces["HQ-2Army"]
    assert field.play("arab", "movement").reach(commando)["3713"] <= 8

    field = Field()
    field.unit("Cdo13", "3313"), field.unit("T9", "3314")
    del field.state.pieces["HQ-2Army"]
    field.play("israeli", "combat").dice_for(antitank=[6], snafus=(2, 12))
    field.declare("3313")
    field.carry_on()
    field.do("done")
    assert net(field.entries("9.2.2")[1]) == 0 and "strength 2" in field.entries("9.5")[0].detail


@pytest.mark.rule("17.1.3")
def test_a_commando_goes_from_zoc_to_zoc_for_one_more_mp():
    field = Field()
    commando, _ = field.unit("Cdo13", "3312"), field.unit("P890", "3314")

    field.play("arab", "movement").move(commando, "3313", "3214")

    assert commando.effort.spent == 2 + 2 + 1


@pytest.mark.rule("17.1.3")
def test_a_commando_crosses_the_canal_for_its_whole_move():
    field = Field()
    commando = field.unit("Cdo13", "2109")

    field.play("arab", "movement").do("cross", commando, "2209")

    assert commando.hex == "2209" and not field.offered("lead", commando)


@pytest.mark.rule("17.3")
def test_the_recon_battalion_goes_from_zoc_to_zoc_for_one_more_mp():
    field = Field()
    field.unit("Tank24", "3313")
    recon = field.unit("HaSinat", "3315")

    field.play("israeli", "movement").move(recon, "3314", "3414")

    assert recon.effort.spent == 3 + 3 + 1


@pytest.mark.rule("17.3")
def test_the_recon_battalion_has_no_zoc_cannot_ambush_and_may_be_passed_through():
    field = Field()
    tanks, _ = field.unit("Tank24", "3311"), field.unit("HaSinat", "3313", stance="always")

    field.play("arab", "movement").move(tanks, "3312", "3313", "3314")

    assert tanks.hex == "3314" and not field.entries("17.2")
