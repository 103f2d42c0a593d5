"""Antitank Fire (9.5)."""

from collections.abc import Iterator, Sequence
from math import ceil

from sinaiwar.content.charts import ChartCell
from sinaiwar.engine.asking import ask_regardless, count
from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import losses, supply
from sinaiwar.games.crisis.combat import odds
from sinaiwar.games.crisis.position import Play, Position, where
from sinaiwar.games.crisis.state import Battle, Piece
from sinaiwar.hexes import Hex


def tanks(position: Position, stack: Sequence[Piece]) -> list[Piece]:
    return [piece for piece in stack if piece.hex and position.arm(piece) == "tank"]


def mechanized(position: Position, stack: Sequence[Piece]) -> list[Piece]:
    """Recon counts, and so does anyone who rides in APCs or halftracks (6.3)."""
    riders = (p for p in stack if p.hex and position.arm(p) != "transport")
    return [piece for piece in riders if position.has(position.head(piece), "mech")]


def exposed(position: Position, stack: Sequence[Piece]) -> list[Piece]:
    """Those from which the next loss must come."""
    return tanks(position, stack) or mechanized(position, stack)


def targets(position: Position, battle: Battle) -> dict[Hex, list[Piece]]:
    """The attacking stacks that can be hurt, that with the most tanks first."""
    stacks = odds.by_hex(position.pieces(battle.attack.units)).items()
    soft = [(hex, stack) for hex, stack in stacks if exposed(position, stack)]
    return dict(sorted(soft, key=lambda item: -sum(p.steps for p in tanks(position, item[1]))))


def factor(position: Position, battle: Battle | None, piece: Piece) -> int:
    if battle and piece.id in battle.defence.units:
        cut_off = odds.is_unsupplied(position, battle.defence, piece)
    else:
        cut_off = not supply.in_supply(position, piece)
    return ceil(position.antitank(piece) / (1 + cut_off))


def sights(position: Position, battle: Battle) -> dict[str, list[Hex]]:
    """Each unit that could fire, with its targets."""
    found: dict[str, list[Hex]] = {}
    for hex in targets(position, battle):
        for near in position.grid.neighbours[hex]:
            for piece in position.at(near, other(battle.side)):
                if position.antitank(piece) and not piece.antitank_used:
                    found.setdefault(piece.id, []).append(hex)
    return found


def suggest(position: Position, battle: Battle) -> dict[str, Hex]:
    """A neighbour that is itself about to be attacked keeps its shot."""
    state = position.state
    later = {hex for hex in state.owed if hex not in (*state.spent, *battle.hexes)}
    able = sights(position, battle).items()
    return {id: hexes[0] for id, hexes in able if state.pieces[id].hex not in later}


def modifiers(
    position: Position, battle: Battle | None, firers: Sequence[Piece], stack: Sequence[Piece]
) -> list[Modifier]:
    """With no battle, the stack is ambushed on the move, and has no Combined Arms (9.4.2)."""
    land = position.land
    hex = max(map(where, firers), key=land.combat_modifier)
    found = [Modifier(-land.combat_modifier(hex), land.chart.row(land.terrain[hex]).label, "9.5")]
    if battle and (not tanks(position, stack) or odds.has_combined_arms(position, battle, stack)):
        found.append(position.modifier("escorted"))
    return [modifier for modifier in found if modifier.value]


def _cells(position: Position, factors: int, modified: int) -> list[ChartCell]:
    chart = position.charts["antitank"]
    return [chart.rolled(modified, chart.column_for(factors).id)] if factors else []


def steps_lost(position: Position, factors: int, modified: int) -> int:
    cells = _cells(position, factors, modified)
    return sum(position.charts["antitank"].number(cell.row, cell.column) for cell in cells)


async def fire(
    play: Play, battle: Battle | None, firers: Sequence[Piece], stack: Sequence[Piece], factors: int
) -> None:
    found, dice = modifiers(play, battle, firers, stack), await roll()
    hits, hex = steps_lost(play, factors, sum(dice) + total(found)), where(stack[0])
    for firer in firers:
        firer.shown = True
    text = f"Antitank Fire at {hex}: {count(hits, 'hit') if hits else 'no effect'}"
    play.log(
        text, "9.5", firers[0].side, hexes=[firers[0].hex, hex], dice=dice, modifiers=found,
        detail=f"strength {factors}: {play.names(firers)}",
        cells=_cells(play, factors, sum(dice) + total(found)),
    )  # fmt: skip
    await losses.allot(play, hits, lambda: exposed(play, stack), "9.5")


def _is_a_choice(position: Position, battle: Battle) -> bool:
    """Judged on what both players see. With one target and no onlooker, everyone fires."""
    side, neighbours = other(battle.side), position.grid.neighbours
    aims = targets(position, battle)
    firing = {near for hex in aims for near in neighbours[hex] if near in position.stacks[side]}
    attacking = position.stacks[battle.side]
    around = {near for hex in firing for near in neighbours[hex] if near in attacking}
    if not firing.issubset(battle.hexes):
        return True
    # A shot is worth saving only if a stack in sight has something else left to attack.
    later = position.stacks[side].keys() - {*battle.hexes, *position.state.spent}
    saving = len(around) > 1 and any(not later.isdisjoint(neighbours[hex]) for hex in around)
    return (len(aims) > 1 or saving) and bool(sights(position, battle))


def _options(position: Position, battle: Battle) -> Iterator[Option]:
    yield Option("done", label="Fire")
    for id, hexes in sights(position, battle).items():
        name, aim = position.name(position.state.pieces[id]), battle.fire.get(id)
        if aim:
            yield Option("aim", id, label=f"{name} holds its fire", manner="pick")
        for hex in hexes:
            if hex != aim:
                label = f"{name} fires at {hex}"
                yield Option("aim", id, hex if len(hexes) > 1 else None, hex, label, "pick")


async def step(play: Play, battle: Battle) -> None:
    """9.2.4. All fire is allotted before any is rolled."""
    battle.fire, side = suggest(play, battle), other(battle.side)
    while _is_a_choice(play, battle):
        options = tuple(_options(play, battle))
        hint = "Click a unit to change its target or save its shot."
        choice = await ask_regardless(
            Decision(
                side, "antitank", "Allot your Antitank Fire", "9.2.4", options, hint, options[0],
                hexes=tuple(battle.hexes), routine="Allotting Antitank Fire",
            )
        )  # fmt: skip
        if choice.verb == "done":
            break
        kept = {id: hex for id, hex in battle.fire.items() if id != choice.piece}
        battle.fire = kept | ({choice.piece or "": choice.word} if choice.word else {})
    for hex, stack in targets(play, battle).items():
        firers = play.pieces(id for id, aim in battle.fire.items() if aim == hex)
        if firers:
            play.clerk.cite("9.2.4")
            await fire(play, battle, firers, stack, sum(factor(play, battle, p) for p in firers))
        for firer in firers:
            firer.antitank_used = True
    battle.fire = {}
