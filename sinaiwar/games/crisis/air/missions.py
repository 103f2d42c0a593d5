"""Planning a mission (18.3 to 18.5), the Strike Phase (3.3.2) and calls for CAS (18.8)."""

from collections.abc import Iterator

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.air import airlift, defences, fleet, flight
from sinaiwar.games.crisis.basics.zones import front
from sinaiwar.games.crisis.combat import hits
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import Air, Battle, Mission, Task
from sinaiwar.hexes import Hex

MOST_CAS_MISSIONS = 2


def able(position: Position, side: str, kind: str) -> list[Air]:
    """The best first."""
    if kind == "transport":
        return airlift.carriers(position, side)
    napping = position.special("caught_napping", side) and position.state.phasing != side
    ready = [] if position.night or napping else fleet.in_box(position, side, *fleet.READY)
    rated = [air for air in ready if fleet.rating(position, air, kind)]
    return sorted(rated, key=lambda air: (-fleet.rating(position, air, kind), air.box))


def propose(position: Position, side: str, hex: Hex | None, target: str = "") -> Mission:
    """A Strike, or with no target CAS. It has an escort if the enemy could intercept."""
    mission = Mission(side, "strike" if target else "cas", hex=hex, target=target)
    mission.units = flight.best_pair(able(position, side, mission.kind))
    if fleet.fighters(position, other(side)):
        pure = [air for air in fleet.fighters(position, side) if not position.air_type(air).strike]
        mission.escorts = flight.best_pair(pure)
    return mission


def _strikes(position: Position, side: str) -> Iterator[Option]:
    phasing, zoc = position.state.phasing == side, front(position, side).zoc
    hexes = [hex for hex in sorted(position.stacks[other(side)]) if phasing or hex in zoc]
    found = [(hex, word) for hex in hexes for word in hits.ground_targets(position, side, hex)]
    for hex, target in found + (hits.bridge_targets(position, side) if phasing else []):
        yield Option(
            "strike",
            None,
            hex,
            target,
            f"Strike {hits.offer(position, side, hex, target)}",
            "strike",
        )
    for target in defences.targets(position, side) if phasing else ():
        yield Option("strike", word=target, label=f"Strike {defences.label(target)}")


async def strike_phase(play: Play, task: Task) -> bool:
    side = task.side
    options = [Option("done", label="No more Strikes")]
    options += _strikes(play, side) if able(play, side, "strike") else ()
    own_phase = play.state.phasing == side
    prompt = "Fly a Strike?" if own_phase else "Strike the enemy units in your ZOCs?"
    hint = "Click a bracketed hex. Aircraft that strike now can fly only once more today."
    topic = "strike" if own_phase else "counterstrike"
    choice = await choose(
        side, topic, prompt, "3.3.2", options, hint=hint,
        routine="" if own_phase else "Strikes in the enemy's turn",
    )  # fmt: skip
    if choice.verb == "strike":
        play.state.mission = propose(play, side, choice.hex, choice.word or "")
    return choice.verb == "done"


async def close_support(play: Play, battle: Battle, side: str) -> bool:
    """True once the side has flown all the CAS that it will."""
    flown = battle.force(side).missions
    if flown >= MOST_CAS_MISSIONS or not able(play, side, "cas"):
        return True
    options = [Option("done", label="No more CAS" if flown else "No CAS")]
    options.append(Option("cas", label="Fly CAS…"))
    choice = await choose(
        side, "cas", f"Close Air Support for the combat in {', '.join(battle.hexes)}?", "18.8",
        options, hexes=battle.hexes, routine="Close Air Support",
    )  # fmt: skip
    if choice.verb == "cas":
        play.state.mission = propose(play, side, cas_hexes(play, battle, side)[0])
    return choice.verb == "done"


def cas_hexes(position: Position, battle: Battle, side: str) -> list[Hex]:
    """18.4: the enemy's stacks in the combat, the least dangerous first."""
    attacking = [piece.hex or "" for piece in position.pieces(battle.attack.units)]
    hexes = dict.fromkeys(battle.hexes if side == battle.side else attacking)
    return sorted(hexes, key=lambda hex: defences.under_sams(position, other(side), hex))


def refuse(position: Position, mission: Mission) -> Refusal | None:
    if not mission.units:
        return Refusal("Pick at least one unit to fly it", "18.4")
    return airlift.refuse(position, mission) if mission.kind == "transport" else None


def _edits(position: Position, mission: Mission) -> Iterator[Option]:
    side, battle = mission.side, position.state.battle
    crews = [air for air in able(position, side, mission.kind) if air.id not in mission.escorts]
    yield from flight.toggles(position, "crew", mission.units, crews)
    fighters = [air for air in fleet.fighters(position, side) if air.id not in mission.units]
    yield from flight.toggles(position, "escort", mission.escorts, fighters)
    if mission.kind == "transport":
        yield from airlift.edits(position, mission)
    for hex in cas_hexes(position, battle, side) if battle and mission.kind == "cas" else ():
        if hex != mission.hex:
            yield Option("over", None, hex, label=f"Fly it over {hex}", manner="pick")


async def step(play: Play, mission: Mission) -> None:
    refusal = refuse(play, mission)
    options = [Option("fly", label="Fly")] * (refusal is None)
    options += [Option("cancel", label="Cancel"), *_edits(play, mission)]
    crew, escort = (
        fleet.names(play, fleet.units(play, ids)) for ids in (mission.units, mission.escorts)
    )
    hint = crew + f", escorted by {escort}" * bool(escort)
    hint += ". Click an aircraft to add, swap or drop it."
    rule = {"strike": "18.7", "cas": "18.8", "transport": "18.9"}[mission.kind]
    focus = mission.hex or airlift.outlook(play, mission)
    choice = await choose(
        mission.side, "mission", flight.objective(play, mission), rule, options,
        hexes=[focus], hint=refusal.reason if refusal else hint,
    )  # fmt: skip
    if choice.verb == "crew":
        mission.units = flight.toggled(play, mission.units, choice.piece or "")
    elif choice.verb == "escort":
        mission.escorts = flight.toggled(play, mission.escorts, choice.piece or "")
    elif choice.verb == "over":
        mission.hex = choice.hex
    elif choice.verb in ("passenger", "drop"):
        airlift.edit(play, mission, choice)
    else:
        if choice.verb == "fly":
            await _launch(play, mission)
        play.state.mission = None


async def _launch(play: Play, mission: Mission) -> None:
    play.clerk.reveal()
    if hits.is_futile(play, mission.side, mission.hex, mission.target):
        text = f"There is no such target in {mission.hex}; the mission stays on the ground"
        play.log(text, "18.7.2", mission.side, hexes=[mission.hex])
    else:
        await flight.fly(play, mission)
