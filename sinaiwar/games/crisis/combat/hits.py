"""What a Bombardment or a Strike does to its target (10.2.3, 18.7.2)."""

from collections.abc import Sequence

from sinaiwar.content.charts import ChartCell
from sinaiwar.engine.asking import count
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Modifier
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.air import defences
from sinaiwar.games.crisis.basics import losses, stacking, strongpoints
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import Piece
from sinaiwar.hexes import Hex

DUG_IN, EXPOSED, STRONGPOINT, SITE = "dug_in", "exposed", "strongpoint", "site"
BRIDGE = "bridge:"
GROUND = (EXPOSED, DUG_IN, STRONGPOINT)
_IMMUNE = ("hq", "commander", "engineer", "ferry", "bridging")
_LABELS = {
    DUG_IN: "dug-in infantry and antitank",
    EXPOSED: "vehicles, guns and marching columns",
    STRONGPOINT: "the strongpoint",
    SITE: "the SAM site",
}


def is_dug_in(position: Position, piece: Piece) -> bool:
    return position.arm(piece) in ("infantry", "antitank", "garrison") and not piece.hasty


def ground_targets(position: Position, side: str, hex: Hex) -> list[str]:
    """For the firing side. The likeliest, to judge by the top of the stack, comes first."""
    top = stacking.top_unit(position, position.at(hex, other(side)))
    words = [DUG_IN, EXPOSED] if is_dug_in(position, top) else [EXPOSED, DUG_IN]
    if strongpoints.is_strongpoint(position, hex):
        words.insert(0 if position.arm(top) == "garrison" else 2, STRONGPOINT)
    return sorted(words, key=lambda word: not is_seen(position, side, hex, word))


def is_seen(position: Position, side: str, hex: Hex | None, target: str) -> bool:
    """Whether the firing side can see a target of this kind."""
    stack = position.at(hex, other(side))
    if target not in GROUND or not stack:
        return True
    seen = [p for p in stacking.in_sight(position, stack) if position.arm(p) not in _IMMUNE]
    if target == STRONGPOINT:
        return any(p.steps == 1 and position.arm(p) in ("infantry", "garrison") for p in seen)
    fort = strongpoints.is_strongpoint(position, hex)
    outside = (p for p in seen if not (fort and position.arm(p) == "garrison"))
    return any(is_dug_in(position, piece) == (target == DUG_IN) for piece in outside)


def offer(position: Position, side: str, hex: Hex, target: str) -> str:
    return label(position, target) + " (none seen)" * (not is_seen(position, side, hex, target))


def bridge_targets(position: Position, side: str) -> list[tuple[Hex, str]]:
    enemy = (bridge for bridge in position.state.bridges.values() if bridge.side != side)
    return [(hex, BRIDGE + bridge.id) for bridge in enemy for hex in bridges.ends(bridge)]


def label(position: Position, target: str) -> str:
    if target.startswith(BRIDGE):
        return "the " + bridges.name(position, position.state.bridges[target.removeprefix(BRIDGE)])
    return _LABELS.get(target) or defences.label(target)


def told(hits: int) -> str:
    return count(hits, "hit") if hits else "no effect"


def row(target: str) -> str:
    word = target.partition(":")[0]
    return {DUG_IN: "ground", EXPOSED: "ground", "radar": "track", "sam": "track"}.get(word, word)


def modifiers(position: Position, target: str, hex: Hex | None) -> list[Modifier]:
    covered = row(target) == "ground" and hex and position.land.combat_modifier(hex) >= 2
    return [
        position.modifier(id) for id in ["dug_in"] * (target == DUG_IN) + ["cover"] * bool(covered)
    ]


def cells(position: Position, target: str, strength: int) -> list[ChartCell]:
    chart = position.charts["strike"]
    return [chart.at(row(target), chart.column_for(strength).id)] if strength else []


def scored(position: Position, target: str, strength: int, modified: int) -> int:
    cell = "".join(map(position.charts["strike"].read, cells(position, target, strength)))
    return sum(modified <= int(most) for most in cell.split("/") if most)


def _under_fire(position: Position, hex: Hex, side: str, target: str) -> list[Piece]:
    """`side` is the target's."""
    inside = strongpoints.occupant(position, hex, side)
    if target == STRONGPOINT:
        return [inside] if inside else []
    return [p for p in position.at(hex, side) if position.arm(p) not in _IMMUNE and p is not inside]


def _vulnerable(position: Position, under_fire: Sequence[Piece]) -> list[Piece]:
    stack = [piece for piece in under_fire if piece.hex]
    units = [piece for piece in stack if position.arm(piece) != "transport"]
    return units or [piece for piece in stack if not position.load(piece)]  # 6.3.2


def _firers_choice(position: Position, under_fire: Sequence[Piece], target: str) -> list[Piece]:
    """If the firer could pick nobody, a hit is wasted."""
    units = _vulnerable(position, under_fire)
    dug_in = [piece for piece in units if is_dug_in(position, piece)]
    if target == EXPOSED:
        return [piece for piece in units if piece not in dug_in]
    return dug_in or units


def is_futile(position: Position, side: str, hex: Hex | None, target: str) -> bool:
    """There is nothing in the hex that such fire may be aimed at."""
    return bool(hex and target in GROUND and not _under_fire(position, hex, other(side), target))


async def apply(play: Play, side: str, hex: Hex | None, target: str, hits: int, rule: str) -> None:
    if not hits:
        return
    play.clerk.cite(rule)
    if target.startswith(BRIDGE):
        bridge = play.state.bridges[target.removeprefix(BRIDGE)]
        bridge.hits += hits
        left = bridges.costs_left(play, bridge)
        text = f"The {bridges.name(play, bridge)} " + (
            f"now costs +{left[0]}" if left else "is Blocked"
        )
        play.log(text, rule, side, hexes=bridges.ends(bridge), loss="Hit")
    elif target == SITE:
        defences.destroy_site(play, hex or "")
    elif target in GROUND:
        await _hit_units(play, side, hex or "", target, hits, rule)
    else:
        await defences.hit(play, side, target, hits)


async def _hit_units(play: Play, side: str, hex: Hex, target: str, hits: int, rule: str) -> None:
    # Listed once, or a unit cut to one step would slip into a strongpoint between two hits.
    stack, turns = _under_fire(play, hex, other(side), target), [side, other(side)]
    if target == STRONGPOINT:
        hits = 1
    elif _firers_choice(play, stack, target):
        dice = await roll()
        turns = turns if sum(dice) % 2 else turns[::-1]
        text = f"The {'firer' if turns[0] == side else 'owner'} allots the first of {told(hits)}"
        play.log(text, rule, side, hexes=[hex], dice=dice)
    for number in range(hits):
        chooser, allowed = turns[number % 2], _firers_choice(play, stack, target)
        if not allowed:
            play.log("A hit finds nothing to harm", rule, side, hexes=[hex])
            continue
        pieces = allowed if chooser == side else _vulnerable(play, stack)
        for piece in pieces if chooser == side else ():
            piece.shown = True
        casualty = await losses.pick_casualty(play, chooser, pieces, f"Allot a hit in {hex}", rule)
        for piece in pieces:
            piece.shown = False
        losses.lose_steps(play, casualty, 1, rule)
