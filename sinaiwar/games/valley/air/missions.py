"""Resolving the air missions of one Front (VoT 1.8, 1.9)."""

from datetime import timedelta

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Forecast, Modifier, signed
from sinaiwar.games.valley.air.tasking import TITLES, show_tasking
from sinaiwar.games.valley.combat import odds
from sinaiwar.games.valley.position import SIDE_NAMES, Play, Position
from sinaiwar.games.valley.state import ARAB, ISRAELI, AirUnit, Mission, Slot, Task

MOST_DEEP_STRIKES = 3
POINTS_PER_SLOT = 2
_CHART_ROW = {"ram": "deep", "dominique": "deep", "cas_inside": "cas"}


def slots_that_roll(slots: int, every: int) -> list[int]:
    """VoT 1.8a: every Nth slot, counting from 1, and the last of any left over."""
    return [number for number in range(1, slots + 1) if number % every == 0 or number == slots]


def _shift(position: Position, front: str) -> int:
    israeli, arab = (
        len(position.forces(front, side).missions.get("as", [])) for side in (ISRAELI, ARAB)
    )
    chart = position.charts["air-advantage"]
    return chart.number(chart.row_for(israeli - arab).id)


def _level(position: Position, front: str, dice: int) -> int:
    chart = position.charts["air"]
    columns = chart.table.columns
    rolled = next(i for i, column in enumerate(columns) if dice in chart.rolls("dice", column.id))
    return min(max(rolled + _shift(position, front), 0), len(columns) - 1)


def level_forecast(position: Position, front: str) -> Forecast:
    columns = position.charts["air"].table.columns
    chances = odds.chances(2, lambda dice: (columns[_level(position, front, dice)].label, "info"))
    shift = Modifier(_shift(position, front), "Columns shifted by the A/S slots", "VoT 1.8b")
    return Forecast(
        "Air Superiority", "VoT 1.8b", f"Shift {signed(shift.value)}", chances, (shift,)
    )


async def _pause(side: str, front: str, topic: str, prompt: str, label: str) -> None:
    """Let both players look at the Air Display."""
    option = Option(topic, label=label)
    routine = "Pausing at the Air Display"
    decision = Decision(
        side,
        "air_display",
        prompt,
        "VoT 1.8a",
        (option,),
        default=option,
        board=f"air-{front}",
        routine=routine,
    )
    await ask(decision, always=True)


async def reveal_missions(play: Play, task: Task) -> bool:
    show_tasking(play, task.front)
    return True


async def fly_missions(play: Play, task: Task) -> bool:
    """VoT 1.7a: in this order."""
    front, there = play.state.fronts[task.front], play.on_front(task.front)
    prompt = f"Both sides have Tasked. Fly the missions{there}."
    await _pause(ISRAELI, front.id, "fly", prompt, "Roll")
    dice = await roll(2)
    column = play.charts["air"].table.columns[_level(play, front.id, sum(dice))]
    front.air_level = column.id
    detail = f"rolled {sum(dice)}; column shift {signed(_shift(play, front.id))}"
    text, cells = f"A/S level{there}: {column.label}", (play.charts["air"].at("", column.id),)
    play.log(text, "VoT 1.8b", detail=detail, dice=dice, cells=cells)
    for side in (ISRAELI, ARAB):
        await _fly(play, front.id, side, "as")
    front.sead = await _fly(play, front.id, ISRAELI, "sead")
    front.ram = min(await _fly(play, front.id, ISRAELI, "ram"), MOST_DEEP_STRIKES)
    front.dominique = min(await _fly(play, front.id, ISRAELI, "dominique"), MOST_DEEP_STRIKES)
    await _strike_air_bases(play, front.id)
    israeli, arab = front.forces[ISRAELI], front.forces[ARAB]
    israeli.air_points = POINTS_PER_SLOT * await _fly(play, front.id, ISRAELI, "cas_inside")
    israeli.outside_air_points = POINTS_PER_SLOT * len(israeli.missions.get("cas_outside", []))
    arab.air_points = POINTS_PER_SLOT * await _fly(play, front.id, ARAB, "cas")
    points = f"{israeli.air_points} Inside, {israeli.outside_air_points} Outside"
    play.log(f"Israeli Air Points{there}: {points}", "VoT 1.8e", ISRAELI, secret=True)
    play.log(f"Arab Air Points{there}: {arab.air_points}", "VoT 1.8e", ARAB, secret=True)
    return True


async def review_missions(play: Play, task: Task) -> bool:
    await _pause(ISRAELI, task.front, "continue", "The missions are flown.", "Continue")
    return True


def interval(position: Position, front: str, side: str, mission: Mission) -> int:
    """The d# of a mission; SEAD and destroyed SAM Controls ease Inside CAS (VoT 1.8c, 1.9)."""
    state = position.state.fronts[front]
    every = position.charts["air"].number(
        f"{side}_{_CHART_ROW.get(mission, mission)}", state.air_level
    )
    return every + (
        state.sead + len(state.sam_controls_destroyed) if mission == "cas_inside" else 0
    )


async def _fly(play: Play, front: str, side: str, mission: Mission) -> int:
    """Make a mission's Loss/Abort rolls, and return the number of slots that get through."""
    slots = [slot for slot in play.forces(front, side).missions.get(mission, []) if not slot.result]
    every = interval(play, front, side, mission)
    which = "every slot rolls" if every == 1 else f"one slot in {every} rolls"
    for number in slots_that_roll(len(slots), every):
        slot, dice = slots[number - 1], await roll()
        row = play.charts["air-loss"].row_for(dice[0])
        slot.die, slot.result = (
            dice[0],
            "loss" if row.id == "loss" else "abort" if row.id == "abort" else "",
        )
        types = " and ".join(play.state.air[id].type for id in slot.units)
        text = f"{SIDE_NAMES[side]} {TITLES[mission]}, {types}: {row.cells[0]}"
        play.log(
            text,
            "VoT 1.8a",
            side,
            detail=f"slot {number} of {len(slots)}; {which}",
            cells=(play.charts["air-loss"].at(row.id),),
            dice=dice,
        )
        if slot.result == "loss":
            await _lose_step(play, front, slot)
    successes = sum(not slot.result for slot in slots)
    if slots and mission in ("sead", "ram", "dominique"):
        play.log(
            f"{TITLES[mission]}: {count(successes, 'slot')} through",
            "VoT 1.8c" if mission == "sead" else "VoT 1.8d",
            side,
        )
    return successes


async def _pick(
    play: Play, front: str, topic: str, prompt: str, rule: str, units: list[AirUnit]
) -> AirUnit:
    options = tuple(Option(topic, unit.id, label=unit.type, manner="pick") for unit in units)
    side, routine = units[0].side, "Which Air Unit is hit"
    decision = Decision(
        side,
        topic,
        prompt,
        rule,
        options,
        default=options[0],
        board=f"{side}-{front}",
        routine=routine,
    )
    return play.state.air[(await ask(decision)).piece or ""]


def _destroy(play: Play, front: str, unit: AirUnit, rule: str) -> None:
    play.state.fronts[front].losses_of(unit.side).air += unit.steps
    unit.steps, unit.lost_on = 0, front
    play.log(f"The {unit.type} unit is destroyed", rule, unit.side)


async def _lose_step(play: Play, front: str, slot: Slot) -> None:
    units = [play.state.air[id] for id in slot.units]
    unit = await _pick(play, front, "air_loss", "Which of the pair is lost?", "VoT 1.7b", units)
    unit.steps -= 1
    play.state.fronts[front].losses_of(unit.side).air += 1
    if not unit.steps:
        _destroy(play, front, unit, "VoT 1.5a")


async def _strike_air_bases(play: Play, front: str) -> None:
    """VoT 1.8d: the Arab player picks all the victims, and then rolls for each."""
    state = play.state
    exposed = [
        u
        for u in state.air.values()
        if (u.side, u.front) == (ARAB, front) and u.steps and not u.back_on
    ]
    cas = play.forces(front, ARAB).missions.get("cas", [])
    exposed.sort(key=lambda unit: (any(unit.id in slot.units for slot in cas), unit.steps))
    victims = []
    for left in range(min(state.fronts[front].ram, len(exposed)), 0, -1):
        prompt = f"RAM strikes hit your air bases. Pick {count(left, 'Air Unit')}."
        victims.append(await _pick(play, front, "ram_victim", prompt, "VoT 1.8d", exposed))
        exposed.remove(victims[-1])
    for unit in victims:
        dice = await roll()
        fate = play.charts["sideline"].row_for(dice[0]).id
        outcome = f"sidelined for {dice[0]} turns" if fate == "sidelined" else fate
        text = f"RAM strike on the {unit.type}: {outcome}"
        play.log(text, "VoT 1.8d", ISRAELI, dice=dice, cells=(play.charts["sideline"].at(fate),))
        if fate == "sidelined":
            unit.back_on = state.day + timedelta(days=dice[0])
        elif fate == "destroyed":
            _destroy(play, front, unit, "VoT 1.8d")
        for slot in cas:
            if fate != "unhurt" and unit.id in slot.units:
                slot.result = "grounded"
