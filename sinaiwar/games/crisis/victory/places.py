"""VPs for places and for cutting supply, scored in each End Phase (19.1.2, 19.1.3)."""

from typing import NamedTuple

from sinaiwar.engine.asking import count
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import points, supply, zones
from sinaiwar.games.crisis.position import NATIONS, SIDE_NAMES, Play, Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Piece
from sinaiwar.hexes import Hex


class Prize(NamedTuple):
    id: str
    item: str
    """Its row in the VP schedule."""
    name: str
    hexes: tuple[Hex, ...]


def prizes(position: Position) -> list[Prize]:
    def work_out() -> list[Prize]:
        land, found = position.land, []
        named = {place.hex: place.name for place in reversed(land.map.features.places)}
        for hex, site in land.sites("strongpoint").items():
            found.append(Prize(f"strongpoint {hex}", "strongpoint", site.name, (hex,)))
        for hex, kind in land.terrain.items():
            if kind in ("town", "city"):
                found.append(Prize(f"{kind} {hex}", kind, named.get(hex, hex), (hex,)))
        for hex, site in land.sites("entry").items():
            name = f"Entry Hex {site.label}"
            found.append(Prize(f"entry {hex}", f"{site.side}_entry", name, (hex,)))
        passes = land.sites("pass")
        for name in dict.fromkeys(site.name for site in passes.values()):
            hexes = tuple(hex for hex, site in passes.items() if site.name == name)
            found.append(Prize(f"pass {hexes[0]}", "pass", name, hexes))
        return found if position.plays("places") else []

    return position.keep("prizes", None, work_out)


def holder(position: Position, prize: Prize) -> str:
    return position.state.holders.get(prize.id) or position.first_owners[prize.hexes[0]]


def holds(position: Position, side: str, hex: Hex) -> bool:
    """With a Line of Supply to it."""
    return (
        hex in position.grid
        and zones.controller(position, hex) == side
        and supply.line_to(position, hex, side)
    )


def score_places(play: Play) -> None:
    for prize in prizes(play):
        side = other(holder(play, prize))
        held = [hex for hex in prize.hexes if holds(play, side, hex)]
        if held and (side == ARAB or len(held) == len(prize.hexes)):
            play.state.holders[prize.id] = side
            for hex in held:
                zones.claim(play, hex, side)
            scored = points.score(play, side, prize.item)
            rule = "19.1.3" if side == ISRAELI else "19.1.2"
            text = f"{NATIONS[side]} takes {prize.name}"
            play.log(text, rule, side, hexes=held, detail=f"{scored} VP")


def cut_off(position: Position, side: str) -> list[Piece]:
    units = (piece for piece in position.on_map(side) if position.arm(piece) != "commander")
    return [piece for piece in units if not supply.in_supply(position, piece)]


def score_isolation(play: Play, side: str) -> None:
    """At the end of this side's player-turn."""
    enemy = other(side)
    size = "battalion" if enemy == ISRAELI else "brigade"
    units = [
        piece
        for piece in cut_off(play, enemy)
        if play.kind(piece).size == size and play.arm(piece) not in ("transport", "bridging")
    ]
    if units and play.plays("places"):
        scored = sum(points.score(play, side, "unsupplied") for _ in units)
        text = f"Out of Supply: {count(len(units), f'{SIDE_NAMES[enemy]} {size}')}"
        rule = "19.1.3" if side == ISRAELI else "19.1.2"
        play.log(text, rule, side, detail=f"{scored} VP to {NATIONS[side]}")
