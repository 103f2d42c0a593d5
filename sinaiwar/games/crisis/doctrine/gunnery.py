"""Bombardment, with the guns that no attack is going to need."""

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.reasons import Chance
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import stacking, strongpoints
from sinaiwar.games.crisis.combat import bombardment, hits
from sinaiwar.games.crisis.combat.support import MOST_GUNS
from sinaiwar.games.crisis.doctrine.appraisal import Appraisal
from sinaiwar.games.crisis.doctrine.outlook import Outlook
from sinaiwar.games.crisis.guide import forecasts
from sinaiwar.games.crisis.state import ARAB, Barrage, Piece
from sinaiwar.hexes import Hex
from sinaiwar.tactics.choosing import expected


def hits_in(chance: Chance) -> float:
    number = chance.result.split()[0]
    return int(number) if number.isdigit() else 0


def hit_worth(outlook: Outlook, hex: Hex | None, target: str) -> float:
    """Nothing unless the target can be seen, so that no fire is called on an empty hex."""
    position = outlook.position
    if hex is None or target not in hits.GROUND:
        return 0.7 * (target == hits.SITE)
    if hex not in outlook.picture.foes:
        return 0
    top = stacking.top_unit(position, position.at(hex, other(outlook.side)))
    on_foot = position.arm(top) in ("infantry", "garrison") and top.steps == 1
    sheltered = on_foot and strongpoints.is_strongpoint(position, hex)
    if sheltered != (target == hits.STRONGPOINT):
        return 0
    if not hits.is_seen(position, outlook.side, hex, target):
        return 0
    engaged = any(near in outlook.stacks for near in outlook.country.dry(hex))
    if not any(near in outlook.stacks for near in outlook.country.around(hex, 6)):
        return outlook.picture.foes[hex].price / 2  # it is in nobody's way
    return outlook.picture.foes[hex].price + engaged + outlook.aims.bounty.get(hex, 0) / 10


def _spare_guns(outlook: Outlook) -> list[Piece]:
    position, distance = outlook.position, outlook.land.grid.distance
    guns = bombardment.ready_guns(position, outlook.side)
    if position.special("opening_barrage", outlook.side):
        return guns
    guns.sort(key=lambda gun: position.kind(gun).range)
    for wings in Appraisal(outlook).engaged.values():
        stripes = {"", *(position.unit(wing.team.chief).stripe for wing in wings)}
        able = [
            gun
            for gun in guns
            if min(distance(gun.hex or "", w.hex) for w in wings) <= position.kind(gun).range
            if outlook.side != ARAB or position.unit(gun).stripe in stripes
        ]
        guns = [gun for gun in guns if gun not in able[:MOST_GUNS]]
    return guns


def bombard(outlook: Outlook, decision: Decision) -> Advice:
    position, side, guns = outlook.position, outlook.side, _spare_guns(outlook)
    aims = []
    for option in decision.options[1:] if guns else ():
        hex, target = option.hex or "", option.word or ""
        if worth := hit_worth(outlook, hex, target):
            barrage = Barrage(side, hex, target, [])
            for gun in bombardment.in_range(position, guns, hex, target)[: bombardment.MOST_GUNS]:
                if bombardment.strength(position, barrage) < bombardment.MOST_STRENGTH:
                    barrage.guns.append(gun.id)
            if barrage.guns:
                forecast = forecasts.of_barrage(position, barrage)
                aims.append(
                    (worth * expected(forecast, hits_in), option, barrage, forecast.summary)
                )
    if not aims or max(aim[0] for aim in aims) <= 0:
        return Advice(decision.options[:1], "Any guns left are wanted for Support, or cannot hit.")
    _, option, barrage, summary = max(aims, key=lambda aim: aim[0])
    proposed = bombardment.propose(position, side, barrage.hex, barrage.target).guns
    swaps = [id for id in proposed if id not in barrage.guns]
    swaps += [id for id in barrage.guns if id not in proposed]
    options = (option, *(Option("gun", id) for id in swaps), Option("fire"))
    return Advice(options, f"No attack needs these guns, so shell {barrage.hex}. {summary}.")
