"""What a scenario that is taken from a game carries over."""

from datetime import date

import pytest

import sinaiwar
from sinaiwar import games
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.games.crisis.state import Bridgehead
from sinaiwar.games.elusive.state import CRIPPLED, DAMAGED, HEAVY, SLIGHT, SOUND
from sinaiwar.players.random_player import random_choice
from sinaiwar.workshop import design_review
from sinaiwar.workshop.design import Design


def taken(id, change):
    """The state in which a scenario begins, if it is taken from `id` after a change."""
    rules = games.open_scenario(games.find_scenario(id))
    state, design = rules.laid_out(), Design.like(rules.own, rules.source)
    change(rules, state)
    design.edit(lambda: design.designer.capture(rules, state))
    assert design_review.problems(design) == []
    again = games.open_scenario(games.find_scenario(design.id)).laid_out()
    assert rules.score(again) == rules.score(state)
    return state, again


def test_elusive_damage_and_missiles_fired():
    def batter(rules, state):
        sam = next(s for s in state.sites.values() if s.kind == "sam" and not s.dummy)
        sam.damage, sam.shots = SLIGHT, 1
        next(iter(state.targets.values())).damage = HEAVY
        sheets = (flight.sheet for flight in state.flights.values() if not flight.sheet.dummy)
        sheet = next(each for each in sheets if len(each.aircraft) == 4)
        sheet.aircraft, sheet.aborted = [SOUND, SOUND, CRIPPLED, DAMAGED], True

    def hurts(state):
        return (
            [(site.hex, site.damage, site.shots) for site in state.sites.values() if site.damage],
            {target.id: target.damage for target in state.targets.values()},
            [flight.sheet.aircraft for flight in state.flights.values() if flight.sheet.aborted],
        )

    before, after = taken("elusive/priha", batter)
    assert hurts(after) == hurts(before)


def test_crisis_loads_tows_and_losses():
    def load(rules, state):
        roster = rules.theatre.components.roster
        ours = [p for p in state.pieces.values() if p.hex and p.side == "israeli"]

        def first(arm, **traits):
            kinds = ((piece, roster.kinds[roster.units[piece.id].kind]) for piece in ours)
            return next(
                piece
                for piece, kind in kinds
                if kind.arm == arm and all(getattr(kind, k) == v for k, v in traits.items())
            )

        rider, carrier = first("infantry", move="leg"), first("transport")
        bridge, tank = first("bridging"), first("tank")
        rider.hex, rider.steps, rider.carrier = carrier.hex, 1, carrier.id
        bridge.hex, bridge.towed_by = tank.hex, tank.id
        state.armies["arab"].unit_losses = 40

    def loads(state):
        return {(p.id, p.carrier, p.towed_by) for p in state.pieces.values()}

    before, after = taken("crisis/chinese-farm", load)
    assert loads(after) == loads(before)
    assert after.armies["arab"].unit_losses == 40


def test_a_crisis_bridgehead_may_have_a_lake_behind_it():
    def land(rules, state):
        next(p for p in state.pieces.values() if p.hex and p.side == "arab").hex = "2930"
        state.bridgeheads["2930"] = Bridgehead("arab", "2831")

    _, after = taken("crisis/chinese-farm", land)
    assert after.bridgeheads["2930"].towards == "2831"


def test_valley_towing_bridges_sidelined_aircraft_and_ceasefires():
    def advance(rules, state):
        units, land = rules.theatre.components.roster.units, rules.theatre.lands["sinai"]
        bridge = next(p for p in state.pieces.values() if "towed" in units[p.id].traits and p.hex)
        tank = next(
            p
            for p in state.pieces.values()
            if p.hex and p.formation == bridge.formation and units[p.id].kind == "armor"
        )
        bridge.hex, bridge.tower = tank.hex, tank.id
        site = next(site for site in land.map.sites("egyptian_bridge") if site.hex in land.grid)
        state.fronts["sinai"].bridge_control["|".join(sorted((site.hex, site.across)))] = "israeli"
        next(unit for unit in state.air.values() if unit.steps).back_on = date(1973, 10, 25)
        state.ceasefires = 1

    def records(state):
        return (
            {piece.id: piece.tower for piece in state.pieces.values() if piece.tower},
            state.fronts["sinai"].bridge_control,
            [(unit.type, unit.back_on) for unit in state.air.values() if unit.back_on],
            state.ceasefires,
        )

    before, after = taken("valley/stouthearted-men", advance)
    assert records(after) == records(before)


@pytest.mark.slow
@pytest.mark.parametrize("corners", [["3020", "4540"], ["2505", "3818"]])
def test_an_elusive_game_keeps_to_its_playing_area(corners):
    design = Design.blank(ComponentSet("elusive"))
    tray, scenario = list(design.designer.tray()), design.designer.scenario
    row, position = int(corners[0][:2]), int(corners[0][2:])
    scenario.area, scenario.turns = corners, 8
    for step, group in enumerate(("IAF: Bombing", "IAF: targets", "EAF: CAP", "EAF: ground")):
        stock = next(each for each in tray if each.group.startswith(group))
        stock.put(f"{row + 3 + 2 * step:02}{position + 5:02}")
    design.write()
    assert design_review.problems(design) == []
    game = sinaiwar.new_game(design.id, seed=1)
    area = game.rules.theatre.sky.grid
    while game.decision:
        game.choose(random_choice(game, 1))
        assert all(p.hex in area for p in game.rules.pieces(game.runner.state) if p.hex)
    assert game.outcome
