"""The Snafu Check (9.2.2), at which both sides' command and supply are judged."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from sinaiwar.content.charts import ChartCell
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import command, supply
from sinaiwar.games.crisis.position import SIDE_NAMES, Play, Position
from sinaiwar.games.crisis.state import ARAB, Battle, Force, Piece


class Snafu(NamedTuple):
    columns: int = 0
    support: int = 0
    flags: str = ""

    def __str__(self) -> str:
        words = {"C": "no Combined Arms", "R": "no Combat Reserves", "S": "supply fails"}
        parts = [f"poor coordination {self.columns}"] * bool(self.columns)
        parts += [f"fire support −{self.support}"] * bool(self.support)
        return ", ".join([*parts, *(words[flag] for flag in self.flags)]) or "no Snafu"


@cache
def read(cell: str) -> Snafu:
    return Snafu() if cell == "-" else Snafu(int(cell[0]), int(cell[2]), "".join(cell[3:].split()))


def modifiers(position: Position, battle: Battle, side: str) -> list[Modifier]:
    force, found = battle.force(side), []
    if force.leader:
        unit = position.roster.units[force.leader]
        found.append(Modifier(-unit.rating, f"{unit.name} leads", "5.3"))
    if force.uncommanded:
        found.append(position.modifier("uncommanded"))
    units = (p for p in position.pieces(force.units) if position.arm(p) != "commander")
    divisions = {position.unit(piece).stripe for piece in units} - {""}
    if side == ARAB and len(divisions) > 1:
        found.append(Modifier(len(divisions) - 1, f"{len(divisions)} divisions", "9.2.2"))
    napping = position.special("caught_napping", side) if position.state.phasing != side else None
    if rule := napping or position.special("night_surprise", side):
        found.append(Modifier(rule.points, "Surprise", "20.1.2"))
    return found


def _cell(position: Position, battle: Battle, side: str, modified: int) -> ChartCell:
    column = f"{side}_{'attack' if side == battle.side else 'defence'}"
    return position.charts["snafu"].rolled(modified, column)


def result(position: Position, battle: Battle, side: str, modified: int) -> str:
    return position.charts["snafu"].read(_cell(position, battle, side, modified))


def note_status(
    position: Position, force: Force, units: Sequence[Piece], uncommanded: Sequence[Piece]
) -> None:
    force.uncommanded = [*force.uncommanded, *(piece.id for piece in uncommanded)]
    cut_off = (piece.id for piece in units if not supply.in_supply(position, piece))
    force.unsupplied = [*force.unsupplied, *cut_off]


def judged(position: Position, units: Sequence[Piece]) -> list[Piece]:
    """A loaded transport has no status of its own."""
    return [p for p in units if not (position.arm(p) == "transport" and position.load(p))]


def judge(play: Play, force: Force, units: Sequence[Piece]) -> None:
    units = judged(play, units)
    note_status(play, force, units, command.draw_command(play, units))
    play.clerk.cite("7.1")


async def check(play: Play, battle: Battle) -> None:
    for side in (battle.side, other(battle.side)):
        force = battle.force(side)
        units = play.pieces(force.units)
        for piece in units:
            piece.shown = True
        judge(play, force, units)
        if side != battle.side:
            play.log(f"Defending: {play.names(units)}", "1.2", side, hexes=battle.hexes)
    for side in (battle.side, other(battle.side)):
        found, dice = modifiers(play, battle, side), await roll(2)
        cell = battle.force(side).snafu = result(play, battle, side, sum(dice) + total(found))
        text = f"{SIDE_NAMES[side]} Snafu Check: {read(cell)}"
        cells = [_cell(play, battle, side, sum(dice) + total(found))]
        play.log(text, "9.2.2", side, hexes=battle.hexes, dice=dice, modifiers=found, cells=cells)
