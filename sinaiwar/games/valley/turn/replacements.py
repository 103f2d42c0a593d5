"""Replacements (BCS 2.2, VoT 1.2a, 1.5b)."""

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.valley import fog
from sinaiwar.games.valley.basics.command import is_raiding
from sinaiwar.games.valley.basics.safe_paths import has_safe_path
from sinaiwar.games.valley.basics.supply import supply
from sinaiwar.games.valley.position import SIDE_NAMES, Play, Position
from sinaiwar.games.valley.state import ISRAELI, AirUnit, Piece, Task

FULL_AIR_UNIT = 2


async def roll_replacements(play: Play, task: Task) -> bool:
    chart, forces = play.charts["replacements"], play.forces(task.front, task.side)
    dice = await roll()
    row, who = chart.row_for(dice[0]).id, task.side if task.side == ISRAELI else task.front
    forces.av_repls, forces.other_repls = (
        chart.number(row, f"{who}_av"),
        chart.number(row, f"{who}_other"),
    )
    repls = f"{forces.av_repls} AV, {forces.other_repls} non-AV"
    text = f"{SIDE_NAMES[task.side]} Repls{play.on_front(task.front)}: {repls}"
    cells = (chart.at(row, f"{who}_av"), chart.at(row, f"{who}_other"))
    play.log(text, "VoT 1.2a", task.side, dice=dice, cells=cells)
    return True


def refuse_repl(position: Position, piece: Piece) -> Refusal | None:
    unit, formation = position.unit(piece), position.formation_of(piece)
    forces = position.forces(piece.front, piece.side)
    if unit.role != "combat" or piece.steps >= unit.steps:
        return Refusal("It has lost no step", "BCS 2.2c")
    expendable = unit.traits & {"no_rebuild", "zvika"} or is_raiding(position, piece)
    if expendable or piece.place in ("gone", "exited", "disbanded"):
        return Refusal("It cannot be rebuilt", "BCS 1.1g")
    if piece.repaired:
        return Refusal("A unit takes only one Repl in a turn", "BCS 2.2c")
    if not (forces.av_repls if unit.takes_av_repls else forces.other_repls):
        return Refusal(f"No {'AV' if unit.takes_av_repls else 'non-AV'} Repl is left", "BCS 2.2a")
    if formation and formation.status in ("destroyed", "exited") and unit.formation:
        return Refusal("Its Formation is out of play", "BCS 6.2b")
    if piece.place in ("map", "support", "pool") and not (
        formation and supply(position, formation).complete
    ):
        return Refusal("It has no Complete MSR", "BCS 2.2d")
    if piece.hex and not has_safe_path(position, piece, "tac" if unit.takes_av_repls else "leg"):
        return Refusal("It has no Safe Path", "BCS 2.2d")
    return None


async def spend_replacements(play: Play, task: Task) -> bool:
    forces = play.forces(task.front, task.side)
    pieces = (p for p in play.state.pieces.values() if (p.side, p.front) == (task.side, task.front))
    needy = sorted(
        (piece for piece in pieces if not refuse_repl(play, piece)),
        key=lambda piece: (piece.hex is None, piece.steps, -play.values(piece).ar),
    )
    picks = [Option("rebuild", p.id, label=f"Rebuild {play.name(p)}", manner="pick") for p in needy]
    done, there = Option("done", label="Finish"), play.on_front(task.front)
    decision = Decision(
        task.side,
        "replacements",
        f"Spend {forces.av_repls} AV and {forces.other_repls} non-AV Repls{there}.",
        "BCS 2.2c",
        (*picks, done),
        "Click a lit unit, or one in the tray, to give it a step.",
        picks[0] if picks else done,
        hexes=tuple(piece.hex for piece in needy if piece.hex),
        routine="How Repls are spent",
    )
    # Whether anyone needs a Repl may be a secret of the stacks, so the pause never depends on it.
    choice = await ask(decision, always=bool(forces.av_repls or forces.other_repls))
    if choice.piece is None:
        forces.av_repls = forces.other_repls = 0
        return True
    _rebuild(play, play.state.pieces[choice.piece])
    return False


def _rebuild(play: Play, piece: Piece) -> None:
    forces, unit = play.forces(piece.front, piece.side), play.unit(piece)
    forces.av_repls -= unit.takes_av_repls
    forces.other_repls -= not unit.takes_av_repls
    rule = "BCS 2.2e" if piece.place == "dead" else "BCS 2.2d"
    if piece.place == "dead":
        piece.place, piece.formation = "rebuilt", unit.formation
    piece.steps, piece.repaired = piece.steps + 1, True
    text = f"{unit.name} is rebuilt to {piece.steps} of {unit.steps} steps"
    play.log(text, rule, piece.side, piece.hex, secret=fog.is_buried(play, piece))


def _repl_type(position: Position, unit: AirUnit) -> str:
    return position.roster.aircraft[unit.nation][unit.type].repl


async def repair_aircraft(play: Play, task: Task) -> bool:
    state = play.state
    worn = [
        u
        for u in state.air.values()
        if u.steps < FULL_AIR_UNIT and state.air_repls.get(_repl_type(play, u))
    ]
    worn.sort(key=lambda unit: unit.steps)
    options = (
        *(
            Option("repair", unit.id, label=f"Repair the {unit.type}", manner="pick")
            for unit in worn
        ),
        Option("done", label="Keep the Repls"),
    )
    decision = Decision(
        ISRAELI,
        "air_repls",
        "Spend Air Repls from the Workshop.",
        "VoT 1.5b",
        options,
        "Click a lit Air Unit to give it a step.",
        options[0],
        board=f"{ISRAELI}-{task.front}",
        routine="How Air Repls are spent",
    )
    choice = await ask(decision)
    if choice.piece is None:
        return True
    unit = state.air[choice.piece]
    state.air_repls[_repl_type(play, unit)] -= 1
    unit.steps, unit.lost_on = unit.steps + 1, None
    play.log(f"An {unit.type} unit regains a step", "VoT 1.5b", ISRAELI)
    return False
