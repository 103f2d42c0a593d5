"""The markers that lie on the map, and the lines that show what is being fought over."""

from collections import Counter
from collections.abc import Iterator

from sinaiwar.engine.scene import Mark, Overlay, Tone
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.combat import obligations
from sinaiwar.games.crisis.data.components import MAP
from sinaiwar.games.crisis.position import Position, where
from sinaiwar.games.crisis.state import ARAB, ISRAELI
from sinaiwar.games.crisis.victory import places

COLOURS = {ISRAELI: "#2c66a8", ARAB: "#b98a3c"}


def marks(position: Position) -> Iterator[Mark]:
    state = position.state
    for bridge in state.bridges.values():
        left = bridges.costs_left(position, bridge)
        text = f"+{left[0]}" if left else "Blocked"
        tone: Tone = "plain" if left else "bad"
        yield Mark(MAP, bridge.west, "bridge", text, tone, COLOURS[bridge.side], bridge.east)
        if bridge.id == state.at_stake:
            yield Mark(MAP, bridge.west, "target", tone="bad", across=bridge.east)
    for piece in state.pieces.values():
        if piece.works and piece.hex:
            yield Mark(MAP, piece.hex, "bridge", "…", "mixed", "#9a958a", piece.works.across)
    for hex, head in state.bridgeheads.items():
        if bridges.between(position, hex, head.towards) is None:
            yield Mark(MAP, hex, "bridgehead", colour=COLOURS[head.side], across=head.towards)
    for (hex, side), number in Counter((w.hex, w.side) for w in state.wrecks).items():
        yield Mark(MAP, hex, "wreck", str(number), colour=COLOURS[side])
    for hex in state.destroyed_sites:
        yield Mark(MAP, hex, "cross", tone="bad")
    for prize in places.prizes(position):
        if (side := places.holder(position, prize)) != position.first_owners[prize.hexes[0]]:
            yield Mark(MAP, prize.hexes[0], "flag", colour=COLOURS[side])
    for rule in position.opening.special:
        for hex in rule.hexes if rule.rule in ("hold", "relief") else ():
            yield Mark(MAP, hex, "tag", f"{rule.points} VP", colour=COLOURS[rule.side])
    for hex in filter(None, state.mission.landings.values()) if state.mission else ():
        yield Mark(MAP, hex, "target", "LZ", "info")
    for aim in (state.mission, state.barrage):
        if aim and aim.hex:
            yield Mark(MAP, aim.hex, "target", tone="bad")


def lines(position: Position) -> Iterator[Overlay]:
    state, battle = position.state, position.state.battle
    if position.scenario.area:
        yield Overlay("Playing area", MAP, tuple(position.grid.axial), "shroud", "plain")
    if state.owed and state.phasing:
        known = state.phasing not in state.unseen
        owed = obligations.owed_hexes(position, state.phasing) if known else state.owed
        yield Overlay(
            "Must be attacked", MAP, tuple(h for h in owed if h not in state.spent), tone="bad"
        )
    if bridge := state.bridges.get(state.at_stake):
        yield Overlay("Bridge at stake", MAP, bridges.ends(bridge), "wash", "bad")
    if battle:
        yield Overlay("Under attack", MAP, tuple(battle.hexes), "wash", "bad")
        origins = tuple(dict.fromkeys(map(where, position.pieces(battle.attack.units))))
        yield Overlay("Attacking", MAP, origins, "wash", "mixed")
        for gun in position.pieces([*battle.attack.guns, *battle.defence.guns]):
            if gun.hex != battle.hexes[0]:
                yield Overlay("Support", MAP, (where(gun), battle.hexes[0]), "route", "special")
    for gun in position.pieces(state.barrage.guns) if state.barrage else ():
        assert state.barrage
        yield Overlay("Bombardment", MAP, (where(gun), state.barrage.hex), "route", "special")
