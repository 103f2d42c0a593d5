"""Air power: a mission is flown when its forecast promises more than the SAMs and fighters take."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from msgspec import structs

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.dice import outcomes
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.reasons import total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.air import fleet, flight, missions
from sinaiwar.games.crisis.basics import points
from sinaiwar.games.crisis.combat import odds
from sinaiwar.games.crisis.doctrine.appraisal import Appraisal
from sinaiwar.games.crisis.doctrine.averages import Mean
from sinaiwar.games.crisis.doctrine.clock import materiel
from sinaiwar.games.crisis.doctrine.gunnery import hit_worth, hits_in
from sinaiwar.games.crisis.doctrine.outlook import Outlook
from sinaiwar.games.crisis.guide import forecasts
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Air, Mission
from sinaiwar.tactics.choosing import Bid, best, expected

_STEPS_LOST = {"X": 2, "D": 1, "DA": 1}
_STOPPED = ("X", "A", "DA")
WEAR = 0.3
"""What a mission must promise, since an aircraft that has flown may fail its Maintenance."""
SPOILED = 2.5
"""What an aircraft would have done, had it not been driven off."""
ALERT = 4
MOST_TARGETS = 6


class Volley(NamedTuple):
    worth: float
    """Of the steps shot down."""
    stopped: float
    """The units that go no further."""


class Sortie(NamedTuple):
    loss: float
    through: float
    """The chance that a unit gets past the SAMs."""
    orders: tuple[Option, ...]


def _price(position: Position, side: str) -> float:
    """Egypt has more aircraft than it can keep flying, so only their VPs count."""
    return points.worth(position, "air", other(side)) + materiel(position) * (side == ISRAELI)


def _shots(position: Position, firers: Sequence[Air], targets: Sequence[Air]) -> Volley:
    chart, steps, stopped = position.charts["air-combat"], 0.0, 0.0
    for firer, target in zip(firers, cycle(targets), strict=False):
        edge = fleet.rating(position, firer, "combat") - fleet.rating(position, target, "combat")
        column = chart.column_for(int(edge)).id
        for pips, chance in outcomes(2, int).items():
            result = chart.read(chart.rolled(pips + position.air_type(firer).pilot, column))
            steps += chance * min(_STEPS_LOST.get(result, 0), target.steps)
            stopped += chance * (result in _STOPPED)
    return Volley(steps * _price(position, targets[0].side) if targets else 0, stopped)


def _dogfight(position: Position, mission: Mission, hunters: Sequence[Air]) -> float:
    """What the interceptors stand to gain (18.6.1)."""
    escorts, prey = fleet.units(position, mission.escorts), fleet.units(position, mission.units)
    if not prey:
        return 0
    armed = [air for air in prey if not position.air_type(air).defends_only]
    cover, reply = _shots(position, escorts, hunters), _shots(position, hunters, escorts)
    through = (max(len(hunters) - len(escorts), 0) + reply.stopped) / len(hunters)
    attack, defence = _shots(position, hunters, prey), _shots(position, armed, hunters)
    gain = attack.worth + SPOILED * attack.stopped - defence.worth / 3
    return reply.worth - cover.worth + min(through, 1) * gain


def _hunters(position: Position, mission: Mission) -> tuple[float, list[str]]:
    """The pair that would do best against it, from either Ready box."""
    able = fleet.fighters(position, other(mission.side))
    pairs = [flight.best_pair([air for air in able if air.box == box]) for box in fleet.READY]
    bids = [(_dogfight(position, mission, fleet.units(position, p)), p) for p in pairs if p]
    return max([(0.0, []), *bids], key=lambda bid: bid[0])


def _on_alert(position: Position, side: str) -> list[Air]:
    """The fighters that Israel keeps back, for as long as Egypt has aircraft to send."""
    wanted = side == ISRAELI and missions.able(position, ARAB, "cas")
    return fleet.fighters(position, side)[:ALERT] if wanted else []


def _swaps(verb: str, chosen: Sequence[str], wanted: Sequence[str]) -> list[Option]:
    """Those that are to go come first, to make room."""
    return [Option(verb, id) for id in (*chosen, *wanted) if (id in chosen) != (id in wanted)]


def _plan(position: Position, proposed: Mission) -> tuple[Mission, list[Option]]:
    """The mission without those on alert, and the changes that make it so."""
    alert, able = _on_alert(position, proposed.side), missions.able
    crews = [air for air in able(position, proposed.side, proposed.kind) if air not in alert]
    mission = structs.replace(proposed, units=flight.best_pair(crews))
    return mission, _swaps("crew", proposed.units, mission.units)


def sortie(position: Position, mission: Mission) -> Sortie:
    """It goes without its escort if the fighters would be better kept for interceptions."""
    caught, fates = forecasts.gauntlet(position, mission)
    steps = sum(chance * _STEPS_LOST.get(result, 0) for result, chance in fates.items())
    loss = WEAR + steps * len(mission.units) * _price(position, mission.side)
    through = 1 - sum(chance for result, chance in fates.items() if result in _STOPPED)
    escorted = caught * _hunters(position, mission)[0]
    alone = caught * _hunters(position, structs.replace(mission, escorts=[]))[0]
    if mission.escorts and alone < escorted + SPOILED * bool(_on_alert(position, mission.side)):
        dropped = tuple(Option("escort", id) for id in mission.escorts)
        return Sortie(loss + alone, through, (*dropped, Option("fly")))
    return Sortie(loss + escorted, through, (Option("fly"),))


def strike(outlook: Outlook, decision: Decision) -> Advice:
    position, side = outlook.position, outlook.side
    rest = Advice(
        decision.options[:1], "No Strike is worth its risk, or the aircraft kept for CAS."
    )
    free = (a for a in missions.able(position, side, "cas") if a not in _on_alert(position, side))
    sorties = sum(1 + (air.box == "ready1") for air in free)
    attacks = len(Appraisal(outlook).engaged) if position.state.phasing == side else 1
    if sorties <= 2 * min(attacks, 3):
        return rest
    targets = [(hit_worth(outlook, o.hex, o.word or ""), o) for o in decision.options[1:]]
    cover = position.land.region("sam_cover")
    targets.sort(key=lambda t: (t[1].word != "exposed", t[1].hex in cover, -t[0]))
    bids: list[Bid] = []
    for worth, option in [target for target in targets if target[0]][:MOST_TARGETS]:
        proposed = missions.propose(position, side, option.hex, option.word or "")
        mission, swaps = _plan(position, proposed)
        if forecast := forecasts.of_mission(position, mission):
            loss, _, orders = sortie(position, mission)
            why = f"A Strike on {option.hex} is worth its risk. {forecast.summary}."
            gain = worth * expected(forecast, hits_in) - loss
            bids.append((gain, Advice((option, *swaps, *orders), why)))
    return best(bids, rest)


def close_support(outlook: Outlook, decision: Decision) -> Advice:
    position, side, battle = outlook.position, outlook.side, outlook.position.state.battle
    assert battle
    proposed = missions.propose(position, side, missions.cas_hexes(position, battle, side)[0])
    mission, swaps = _plan(position, proposed)
    loss, through, orders = sortie(position, mission)
    columns = sum(
        fleet.rating(position, air, "cas") for air in fleet.units(position, mission.units)
    )
    seen, attacking = odds.odds(position, battle), side == battle.side
    foes = [foe for hex, foe in outlook.picture.foes.items() if attacking and hex in battle.hexes]
    defence = sum(foe.defence for foe in foes) or seen.defence
    shift = total(seen.shifts) - attacking * Appraisal(outlook).resistance(battle.hexes[0])
    stake = 1 + outlook.aims.bounty.get(battle.hexes[0], 0)

    def worth(mean: Mean) -> float:
        return (mean.dealt - mean.lost) * (2 + materiel(position)) + mean.won * stake

    without, with_air = (
        worth(outlook.averages.combat(seen.attack, defence, shift + n, total(seen.modifiers)))
        for n in (0, int(columns) * (1 if attacking else -1))
    )
    if abs(with_air - without) * through <= loss:
        return Advice(decision.options[:1], "CAS would add too little here for its risk.")
    why = f"CAS could shift the odds {int(columns)} our way, which is worth its risk."
    return Advice((decision.options[1], *swaps, *orders), why)


def intercept(outlook: Outlook, decision: Decision) -> Advice:
    position, mission = outlook.position, outlook.position.state.mission
    assert mission
    pair = _hunters(position, mission)[1]
    if not pair:
        return Advice((Option("decline"),), "Our fighters would lose more than they could stop.")
    options = (*_swaps("intercept", mission.interceptors, pair), Option("done"))
    return Advice(options, "Our fighters can spoil this mission, at a fair price.")
