"""Air power: a mission is flown when its forecast promises more than the SAMs and fighters take."""

from collections.abc import Sequence

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.dice import outcomes
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.reasons import total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.air import fleet, flight, missions
from sinaiwar.games.crisis.basics import points
from sinaiwar.games.crisis.combat import odds
from sinaiwar.games.crisis.doctrine.appraisal import Appraisal
from sinaiwar.games.crisis.doctrine.averages import MATERIEL, Mean
from sinaiwar.games.crisis.doctrine.gunnery import hit_worth, hits_in
from sinaiwar.games.crisis.doctrine.outlook import Outlook
from sinaiwar.games.crisis.guide import forecasts
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import Air, Mission
from sinaiwar.tactics.choosing import Bid, best, expected

_STEPS_LOST = {"X": 2, "D": 1, "DA": 1}
WEAR = 0.3
"""What a mission must promise, since an aircraft that has flown may fail its Maintenance."""
MOST_TARGETS = 6


def _price(position: Position, side: str) -> float:
    return points.worth(position, "air", other(side)) + MATERIEL


def _shots(position: Position, firers: Sequence[Air], targets: Sequence[Air]) -> float:
    """The worth of the steps that they would shoot down."""
    chart, steps = position.charts["air-combat"], 0.0
    for firer, target in zip(firers, targets, strict=False):
        edge = fleet.rating(position, firer, "combat") - fleet.rating(position, target, "combat")
        column = chart.column_for(int(edge)).id
        for pips, chance in outcomes(2, int).items():
            result = chart.read(chart.rolled(pips + position.air_type(firer).pilot, column))
            steps += chance * min(_STEPS_LOST.get(result, 0), target.steps)
    return steps * _price(position, targets[0].side) if targets else 0


def _dogfight(position: Position, mission: Mission, hunters: Sequence[Air]) -> float:
    """What the interceptors stand to gain."""
    escorts, prey = fleet.units(position, mission.escorts), fleet.units(position, mission.units)
    armed = [air for air in prey if not position.air_type(air).defends_only]
    losses = _shots(position, escorts, hunters) or _shots(position, armed, hunters) / 3
    spoiled = 0.5 * len(prey) / (1 + len(escorts))
    through = _shots(position, hunters, prey) / (1 + len(escorts))
    return _shots(position, hunters, escorts) + through + spoiled - losses


def _risk(position: Position, mission: Mission) -> tuple[float, float]:
    """The losses to expect, and the chance that a unit gets through the SAMs."""
    caught, fates = forecasts.gauntlet(position, mission)
    steps = sum(chance * _STEPS_LOST.get(result, 0) for result, chance in fates.items())
    hunters = flight.best_pair(fleet.fighters(position, other(mission.side)))
    fighters = (
        max(_dogfight(position, mission, fleet.units(position, hunters)), 0) if hunters else 0
    )
    loss = steps * len(mission.units) * _price(position, mission.side) + caught * fighters
    return loss + WEAR, 1 - sum(p for result, p in fates.items() if result in ("X", "A", "DA"))


def strike(outlook: Outlook, decision: Decision) -> Advice:
    position, side = outlook.position, outlook.side
    rest = Advice(
        decision.options[:1], "No Strike is worth its risk, or the aircraft kept for CAS."
    )
    sorties = sum(1 + (air.box == "ready1") for air in missions.able(position, side, "cas"))
    attacks = len(Appraisal(outlook).engaged) if position.state.phasing == side else 1
    if sorties <= 2 * min(attacks, 3):
        return rest
    targets = [(hit_worth(outlook, o.hex, o.word or ""), o) for o in decision.options[1:]]
    cover = position.land.region("sam_cover")
    targets.sort(key=lambda t: (t[1].word != "exposed", t[1].hex in cover, -t[0]))
    bids: list[Bid] = []
    for worth, option in [target for target in targets if target[0]][:MOST_TARGETS]:
        mission = missions.propose(position, side, option.hex, option.word or "")
        if forecast := forecasts.forecast(position, option):
            gain = worth * expected(forecast, hits_in) - _risk(position, mission)[0]
            why = f"A Strike on {option.hex} is worth its risk. {forecast.summary}."
            bids.append((gain, Advice((option, Option("fly")), why)))
    return best(bids, rest)


def close_support(outlook: Outlook, decision: Decision) -> Advice:
    position, side, battle = outlook.position, outlook.side, outlook.position.state.battle
    assert battle
    mission = missions.propose(position, side, missions.cas_hexes(position, battle, side)[0])
    loss, through = _risk(position, mission)
    columns = sum(
        fleet.rating(position, air, "cas") for air in fleet.units(position, mission.units)
    )
    seen, attacking = odds.odds(position, battle), side == battle.side
    foes = [outlook.picture.foes[hex] for hex in battle.hexes] if attacking else []
    defence = sum(foe.defence for foe in foes) or seen.defence
    shift = total(seen.shifts) - sum(foe.shift for foe in foes[:1])
    stake = 1 + outlook.aims.bounty.get(battle.hexes[0], 0)

    def worth(mean: Mean) -> float:
        return (mean.dealt - mean.lost) * (2 + MATERIEL) + mean.won * stake

    without, with_air = (
        worth(outlook.averages.combat(seen.attack, defence, shift + n, total(seen.modifiers)))
        for n in (0, int(columns) * (1 if attacking else -1))
    )
    if abs(with_air - without) * through <= loss:
        return Advice(decision.options[:1], "CAS would add too little here for its risk.")
    why = f"CAS could shift the odds {int(columns)} our way, which is worth its risk."
    return Advice((decision.options[1], Option("fly")), why)


def intercept(outlook: Outlook, decision: Decision) -> Advice:
    position, mission = outlook.position, outlook.position.state.mission
    assert mission
    if (
        mission.interceptors
        and _dogfight(position, mission, fleet.units(position, mission.interceptors)) > 0
    ):
        return Advice(decision.options[:1], "Our fighters should get the better of this fight.")
    decline = next(option for option in decision.options if option.verb == "decline")
    return Advice((decline,), "Our fighters would lose more than they could shoot down.")
