"""Splitting the Israeli Air Force (VoT 2.2) and Tasking (VoT 1.7)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from sinaiwar.content.charts import ChartCell
from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision, Draft, Option, Plan, ask
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.valley.data.roster import AirType
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import SIDE_NAMES, Play, Position
from sinaiwar.games.valley.state import ARAB, ISRAELI, AirUnit, Mission, Slot, Task

HOME = "home"
MISSIONS: dict[str, tuple[Mission, ...]] = {
    ISRAELI: ("as", "sead", "ram", "dominique", "cas_inside", "cas_outside"),
    ARAB: ("as", "cas"),
}
TITLES: dict[Mission, str] = {
    "as": "Air Superiority",
    "sead": "SEAD",
    "ram": "RAM",
    "dominique": "Dominique",
    "cas_inside": "Inside CAS",
    "cas_outside": "Outside CAS",
    "cas": "CAS",
}
_NEEDS = {"ram": "deep", "dominique": "deep", "cas_inside": "cas", "cas_outside": "cas"}
_FULL_FORCE, _MAIN_QUOTA, _OTHER_QUOTA = 18, 10, 7
FIRST_DAY = 6
_FULL = 2


def air_type(position: Position, unit: AirUnit) -> AirType:
    return position.roster.aircraft[unit.nation][unit.type]


def quotas(slots: int) -> tuple[int, int, int]:
    """VoT 2.2: the slots for the emphasised Front, for the other, and free."""
    cut = -((slots - _FULL_FORCE) // 2)
    if cut > _OTHER_QUOTA:
        return max(slots - 1, 0), 0, min(slots, 1)
    main, lesser = _MAIN_QUOTA - cut, _OTHER_QUOTA - cut
    return main, lesser, slots - main - lesser


def _slots(units: Sequence[AirUnit]) -> int:
    return sum(unit.steps for unit in units) // _FULL


def forced_emphasis(position: Position) -> str | None:
    """VoT 2.2, 4.1c: the Homeland comes first, and then a crossing of the canal."""
    if position.state.homeland:
        return "golan"
    sinai = position.lands.get("sinai")
    israelis = (piece.hex for piece in position.on_map("sinai", ISRAELI))
    return "sinai" if sinai and not sinai.arab_side.isdisjoint(israelis) else None


async def roll_emphasis(play: Play) -> tuple[str, tuple[int, ...]]:
    chart, dice = play.charts["air-split"], await roll()
    golan_on = chart.rolls(chart.row_for(play.state.day_of_october).id)
    return "golan" if dice[0] in golan_on else "sinai", dice


def emphasis_cells(play: Play, dice: tuple[int, ...]) -> tuple[ChartCell, ...]:
    return (play.charts["air-split"].rolled(play.state.day_of_october),) if dice else ()


async def _choose_emphasis(play: Play) -> str:
    fronts = sorted(("golan", "sinai"), key=lambda front: front not in play.state.fronts)
    options = tuple(Option(front, label=f"The {front.title()} Front") for front in fronts)
    prompt = "Which Front gets most of the F-4s and A-4s today?"
    routine = "Which Front the Air Force favours"
    decision = Decision(
        ISRAELI, "emphasis", prompt, "VoT 2.2", options, default=options[0], routine=routine
    )
    return (await ask(decision)).verb


def flies_freely(position: Position, side: str) -> bool:
    """VoT 5.3."""
    return side == ISRAELI and position.uses(Variant.FREE_AIR)


async def split(play: Play, task: Task) -> bool:
    state = play.state
    shared = [u for u in state.air.values() if air_type(play, u).split and not u.back_on]
    if flies_freely(play, ISRAELI):
        state.free_air_slots = len(shared)
        play.log("The Israeli Air Force may fly on either Front", "VoT 5.3", ISRAELI)
        return True
    slots = _slots(shared)
    dice: tuple[int, ...] = ()
    if state.day_of_october == FIRST_DAY:
        golan = (
            _slots([unit for unit in shared if "deep" not in air_type(play, unit).missions]) // 2
        )
        shares, state.free_air_slots = {"golan": golan, "sinai": slots - golan}, 0
    else:
        if forced := forced_emphasis(play):
            state.emphasis = forced
        elif play.uses(Variant.CHOSEN_EMPHASIS):
            state.emphasis = await _choose_emphasis(play)
        else:
            state.emphasis, dice = await roll_emphasis(play)
        main, lesser, state.free_air_slots = quotas(slots)
        shares = {
            front: main if front == state.emphasis else lesser for front in ("golan", "sinai")
        }
    for front in state.fronts.values():
        front.air_quota = shares[front.id]
    detail = f"F-4 and A-4 slots: Golan {shares['golan']}, Sinai {shares['sinai']}"
    detail += f", free {state.free_air_slots}"
    text = (
        f"The Israeli Air Force favours the {state.emphasis.title()} Front"
        if state.emphasis
        else "The Israeli Air Force is split"
    )
    play.log(text, "VoT 2.2", ISRAELI, detail=detail, dice=dice, cells=emphasis_cells(play, dice))
    return True


def available(position: Position, front: str, side: str) -> list[AirUnit]:
    def serves(unit: AirUnit) -> bool:
        if flies_freely(position, side):
            return True
        if unit.front:
            return unit.front == front
        strikes_deep = "deep" in air_type(position, unit).missions
        return not (
            front == "golan" and strikes_deep and position.state.day_of_october == FIRST_DAY
        )

    units = position.state.air.values()
    return [
        u
        for u in units
        if u.side == side and u.steps and not u.back_on and not u.flew_on and serves(u)
    ]


def shared_limit(position: Position, front: str) -> int:
    """The most F-4 and A-4 slots that may fly here: the quota, and the free ones not yet used."""
    return position.state.fronts[front].air_quota + position.state.free_air_slots


def slots_of(position: Position, ids: Sequence[str]) -> list[Slot]:
    """VoT 1.7b: each Reduced unit shares a slot with the next Reduced one in its box."""
    slots: list[Slot] = []
    lone: Slot | None = None
    for id in ids:
        reduced = position.state.air[id].steps < _FULL
        if reduced and lone:
            lone.units.append(id)
            lone = None
        else:
            slots.append(Slot([id]))
            lone = slots[-1] if reduced else lone
    return slots


def _shared_slots(units: Iterable[AirUnit]) -> int:
    return -(-sum(unit.steps for unit in units if unit.front is None) // _FULL)


def faults(position: Position, task: Task, plan: Plan) -> list[Refusal]:
    units = {unit.id: unit for unit in available(position, task.front, task.side)}
    boxes, listed = Counter(box for box, _ in plan), Counter(id for _, ids in plan for id in ids)
    if boxes - Counter((HOME, *MISSIONS[task.side])) or listed - Counter(list(units)):
        return [
            Refusal("Each available Air Unit flies at most one of its side's missions", "VoT 1.7")
        ]
    found = []
    for mission in MISSIONS[task.side]:
        ids = dict(plan).get(mission, ())
        unable = [
            units[id].type
            for id in ids
            if _NEEDS.get(mission, mission) not in air_type(position, units[id]).missions
        ]
        if unable:
            found.append(Refusal(f"The {unable[0]} cannot fly {TITLES[mission]}", "VoT 1.7"))
        if sum(units[id].steps for id in ids) % _FULL:
            found.append(
                Refusal(f"A Reduced unit in {TITLES[mission]} needs a partner", "VoT 1.7b")
            )
    limit = shared_limit(position, task.front)
    if _shared_slots(units[id] for box, ids in plan if box != HOME for id in ids) > limit:
        found.append(
            Refusal(f"This Front may use only {count(limit, 'F-4 and A-4 slot')} today", "VoT 2.2")
        )
    return found


def _propose(position: Position, task: Task, rota: Sequence[Mission]) -> Plan:
    """Deal the aircraft round the missions of `rota`. Those that can fly none of them fight."""
    units = available(position, task.front, task.side)
    boxes: dict[str, list[str]] = {mission: [] for mission in MISSIONS[task.side]}
    shared_left, turn = shared_limit(position, task.front), 0
    flying, fronts = units, position.state.fronts.values()
    if flies_freely(position, task.side) and sum(not f.tasking_shown for f in fronts) > 1:
        # The other Front has yet to be Tasked, and is left its usual share.
        flying = [unit for unit in units if unit.front in (None, task.front)]
        shared_left = _shared_slots(units) // 2
    by_ability: dict[object, list[str]] = {}
    for unit in sorted(flying, key=lambda unit: -unit.steps):
        by_ability.setdefault((unit.front, *air_type(position, unit).missions), []).append(unit.id)
    queues = [slots_of(position, ids) for ids in by_ability.values()]
    for slot in (queue[i] for i in range(len(units)) for queue in queues if i < len(queue)):
        unit = position.state.air[slot.units[0]]
        if len(slot.units) * unit.steps < _FULL or (unit.front is None and not shared_left):
            continue
        order = [*rota[turn % len(rota) :], *rota, *MISSIONS[task.side]]
        mission = next(m for m in order if _NEEDS.get(m, m) in air_type(position, unit).missions)
        boxes[mission] += slot.units
        turn += mission in rota
        shared_left -= unit.front is None
    tasked = {id for ids in boxes.values() for id in ids}
    idle = tuple(unit.id for unit in units if unit.id not in tasked)
    return ((HOME, idle), *((mission, tuple(ids)) for mission, ids in boxes.items()))


def arrange(position: Position, task: Task, plan: Plan) -> None:
    boxes = dict(plan)
    position.forces(task.front, task.side).missions = {
        mission: slots_of(position, boxes[mission])
        for mission in MISSIONS[task.side]
        if boxes.get(mission)
    }


async def tasking(play: Play, task: Task) -> bool:
    units = available(play, task.front, task.side)
    if not units:
        return True
    presets: dict[str, tuple[str, Sequence[Mission]]] = {"support": ("All to CAS", ["cas"])}
    rota: Sequence[Mission] = ["cas"]
    if task.side == ISRAELI:
        rota = ["cas_inside", "sead", "cas_inside", "cas_outside", "cas_inside", "dominique"]
        presets = {
            "support": ("All to Inside CAS", ["cas_inside"]),
            "safe": ("All to Outside CAS", ["cas_outside"]),
            "deep": ("Strike deep", ["ram", "dominique", "cas_outside"]),
        }
    draft = Draft(_propose(play, task, rota), "Send them up", f"{task.side}-{task.front}")
    plans = {
        _propose(play, task, missions): (verb, label) for verb, (label, missions) in presets.items()
    }
    plans[((HOME, tuple(unit.id for unit in units)), *((m, ()) for m in MISSIONS[task.side]))] = (
        "idle",
        "All idle",
    )
    others = (
        Option(verb, label=label, plan=plan)
        for plan, (verb, label) in plans.items()
        if plan != draft.proposal
    )
    limit = f" Up to {count(shared_limit(play, task.front), 'F-4 and A-4 slot')} may fly."
    if flies_freely(play, task.side):
        limit = " Those left at home can still fly on a Front not yet Tasked."
    decision = Decision(
        task.side,
        "tasking",
        f"Task the {SIDE_NAMES[task.side]} Air Units for the {task.front.title()} Front.",
        "VoT 1.7",
        (draft.commit(draft.proposal), *others),
        "Drag an Air Unit to a box, or click it and then the box." + limit * (task.side == ISRAELI),
        draft.commit(draft.proposal),
        board=draft.on_board,
        secret=True,
        draft=draft,
    )
    plan = (await ask(decision, check=partial(faults, play, task))).plan or ()
    arrange(play, task, plan)
    return True


def show_tasking(play: Play, front: str) -> None:
    """VoT 1.6: the displays are secret only until both sides have Tasked."""
    state = play.state
    state.fronts[front].tasking_shown = True
    play.clerk.reveal()
    for side, forces in state.fronts[front].forces.items():
        units = [
            state.air[id]
            for slots in forces.missions.values()
            for slot in slots
            for id in slot.units
        ]
        for unit in units:
            unit.flew_on = front
        state.free_air_slots -= max(_shared_slots(units) - state.fronts[front].air_quota, 0)
        boxes = ", ".join(
            f"{TITLES[mission]} {len(slots)}" for mission, slots in forces.missions.items()
        )
        text = f"{SIDE_NAMES[side]} missions{play.on_front(front)}: {boxes or 'none'}"
        play.log(text, "VoT 1.7a", side)
