"""Flying a mission, from detection to return (18.4)."""

from sinaiwar.engine.asking import choose, count
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.air import detection, fleet, landing
from sinaiwar.games.crisis.air.sortie import WORDS, Sortie, air_combat
from sinaiwar.games.crisis.combat import hits
from sinaiwar.games.crisis.movement import effort
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import Air, Mission

MOST_UNITS = 2


def objective(position: Position, mission: Mission) -> str:
    if mission.kind == "transport":
        riders = position.names(position.state.pieces[id] for id in mission.landings)
        return f"Transport of {riders}"
    if mission.kind == "cas":
        return f"CAS over {mission.hex}"
    placed = mission.hex and not mission.target.startswith(hits.BRIDGE)
    return f"Strike on {hits.label(position, mission.target)}" + f" in {mission.hex}" * bool(placed)


async def fly(play: Play, mission: Mission) -> None:
    side, units = mission.side, fleet.units(play, mission.units)
    riders = [play.state.pieces[id] for id in mission.landings]
    for piece in riders:
        play.remove(piece, "lift")  # a reinforcement flies by way of the box (18.9.1)
    sortie = Sortie(play, mission, landing.seat(play, units, riders) if riders else {})
    escorted = f", escorted by {fleet.names(play, fleet.units(play, mission.escorts))}"
    detail = fleet.names(play, units) + escorted * bool(mission.escorts)
    play.log(objective(play, mission), "18.4", side, hexes=[mission.hex], detail=detail)
    play.clerk.cite("18.3", *["18.5"] * bool(mission.escorts), *["18.3.1"] * play.night)
    alarm = await _detect(play, mission)
    if alarm.intercept:
        await _scramble(play, mission)
    if mission.interceptors:
        await air_combat(sortie)
    for air in sortie.flying(mission.units) if alarm.salvo else ():
        await _sam_fire(sortie, air, alarm)
    await _deliver(sortie)
    for air in sortie.flying([*mission.units, *mission.escorts, *mission.interceptors]):
        air.box = "ready2" if air.box == "ready1" else "flown"


async def _detect(play: Play, mission: Mission) -> detection.Alarm:
    found, dice = detection.modifiers(play, mission), await roll(2)
    alarm = detection.alarm(play, mission, sum(dice) + total(found))
    may = ["interception"] * (alarm.intercept and not play.night) + ["SAM fire"] * bool(alarm.salvo)
    detail = f"Radar Value {detection.exposure(play, mission).radar}"
    text = f"Radar Detection: {' and '.join(may) or 'it gets through'}"
    chart = play.charts["radar"]
    column = chart.column_for(detection.exposure(play, mission).radar).id
    play.log(
        text, "18.4.1", other(mission.side), dice=dice, modifiers=found, detail=detail,
        cells=[chart.rolled(sum(dice) + total(found), column)],
    )  # fmt: skip
    play.clerk.cite("18.2", "18.2.1", "18.2.2", "18.4.2")
    return alarm


def toggles(position: Position, verb: str, chosen: list[str], able: list[Air]) -> list[Option]:
    def label(air: Air) -> str:
        after = toggled(position, chosen, air.id)
        if air.id in chosen:
            return "Take it off"
        out = fleet.units(position, [id for id in chosen if id not in after])
        return _ROLES[verb] + f" instead of {fleet.names(position, out)}" * bool(out)

    return [Option(verb, air.id, label=label(air), manner="pick") for air in able]


def best_pair(able: list[Air]) -> list[str]:
    """The first, and the next from the same Ready box."""
    return [air.id for air in able if air.box == able[0].box][:MOST_UNITS]


def toggled(position: Position, ids: list[str], id: str) -> list[str]:
    """Up to two units, both from one Ready box. A newcomer displaces the earliest chosen."""
    if id in ids:
        return [each for each in ids if each != id]
    air = position.state.air
    return [*(each for each in ids if air[each].box == air[id].box), id][-MOST_UNITS:]


_ROLES = {"crew": "Fly the mission", "escort": "Escort it", "intercept": "Intercept"}


async def _scramble(play: Play, mission: Mission) -> None:
    side = other(mission.side)
    able = fleet.fighters(play, side)
    mission.interceptors = best_pair(able)
    while able:
        chosen = fleet.names(play, fleet.units(play, mission.interceptors))
        options = [Option("done", label=f"Intercept with {chosen}")] * bool(chosen)
        options.append(Option("decline", label="Do not intercept"))
        options += toggles(play, "intercept", mission.interceptors, able)
        prompt = f"Intercept? {objective(play, mission)}"
        hint = f"It has {count(len(mission.escorts), 'escort')}."
        hint += " Click a fighter to add, swap or drop it."
        choice = await choose(
            side, "intercept", prompt, "18.6", options,
            hexes=[mission.hex], hint=hint, routine="Interception",
        )  # fmt: skip
        if choice.piece is None:
            mission.interceptors = mission.interceptors * (choice.verb == "done")
            return
        mission.interceptors = toggled(play, mission.interceptors, choice.piece)


async def _sam_fire(sortie: Sortie, air: Air, alarm: detection.Alarm) -> None:
    assert alarm.salvo
    play, salvo, dice = sortie.play, alarm.salvo, await roll(2)
    result = detection.sam_result(play, salvo, sum(dice) + total(salvo.modifiers))
    column = play.charts["sam"].table.columns[salvo.column]
    text = f"SAM Fire at {play.air_name(air)}: {WORDS[result]}"
    play.log(
        text, "18.4.3", other(air.side), dice=dice, modifiers=salvo.modifiers,
        detail=f"column {column.label}",
        cells=[play.charts["sam"].rolled(sum(dice) + total(salvo.modifiers), column.id)],
    )  # fmt: skip
    await sortie.suffer(air, result, "18.4.4")


def strike_modifiers(
    position: Position, mission: Mission, air: Air, penalty: int
) -> list[Modifier]:
    return [
        *hits.modifiers(position, mission.target, mission.hex),
        Modifier(position.air_type(air).pilot, "Pilot Rating", "18.7.1"),
        Modifier(penalty, "Harried", "18.4.4"),
    ]


async def _deliver(sortie: Sortie) -> None:
    play, mission = sortie.play, sortie.mission
    arrived = sortie.flying(mission.units)
    if mission.kind == "cas" and play.state.battle:
        force = play.state.battle.force(mission.side)
        force.cas += sum(fleet.rating(play, air, "cas") for air in arrived)
        force.missions += 1
        play.log(f"Air support now stands at {force.cas:g}", "18.8", mission.side)
    for id in mission.landings:
        piece = play.state.pieces[id]
        if piece.steps and piece in sortie.turned_back:
            effort.spend_all(play, piece)  # 18.9: it may be flown again, but not walk on
            play.log(f"{play.name(piece)} is flown back", "18.4.4", piece.side)
        elif piece.steps:
            carriers = [air for air, seats in sortie.aboard.items() if piece in seats]
            penalty = sum(sortie.penalties.get(air, 0) for air in carriers)
            await landing.land(play, mission, piece, penalty)
    scored = 0
    for air in arrived if mission.kind == "strike" else ():
        found = strike_modifiers(play, mission, air, sortie.penalties.get(air.id, 0))
        power, dice = int(fleet.rating(play, air, "strike")), await roll()
        made = hits.scored(play, mission.target, power, sum(dice) + total(found))
        play.log(
            f"{play.air_name(air)} strikes: {hits.told(made)}", "18.7.1",
            mission.side, hexes=[mission.hex], dice=dice, modifiers=found, kind="combat",
            detail=f"strength {power}", cells=hits.cells(play, mission.target, power),
        )  # fmt: skip
        play.clerk.cite("18.7")
        scored += made
    await hits.apply(play, mission.side, mission.hex, mission.target, scored, "18.7.2")
