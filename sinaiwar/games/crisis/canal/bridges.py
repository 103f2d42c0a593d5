"""Using, capturing and demolishing bridges (15.3 to 15.6)."""

from collections.abc import Iterator, Sequence

from sinaiwar.engine.asking import choose, confirm
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.dice import outcomes
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import losses, points
from sinaiwar.games.crisis.basics.zones import presence
from sinaiwar.games.crisis.position import NATIONS, Play, Position
from sinaiwar.games.crisis.state import ARAB, Bridge, Piece
from sinaiwar.hexes import Hex

THREATENED_WITHIN = 2
"""Hexes. With the enemy further off, the owner is asked about demolition only at his wish."""


def ends(bridge: Bridge) -> tuple[Hex, Hex]:
    return bridge.west, bridge.east


def far_end(bridge: Bridge, hex: Hex) -> Hex:
    return bridge.east if hex == bridge.west else bridge.west


def between(position: Position, a: Hex, b: Hex) -> Bridge | None:
    spans = position.state.bridges.values()
    return next((bridge for bridge in spans if ends(bridge) in ((a, b), (b, a))), None)


def type_of(position: Position, bridge: Bridge) -> str:
    return position.kind(position.state.pieces[bridge.id]).bridge or ""


def name(position: Position, bridge: Bridge) -> str:
    label = position.charts["bridges"].row(type_of(position, bridge)).label
    return f"{label} bridge {bridge.west}–{bridge.east}"


def marker(position: Position, bridge: Bridge) -> list[int]:
    cell = position.charts["bridges"].cell(type_of(position, bridge))
    return [int(cost) for cost in cell.replace(",", " ").split()]


def costs_left(position: Position, bridge: Bridge) -> list[int]:
    """The MC marker's edges, from the one now showing. With none, the bridge is Blocked."""
    if any(presence(position, hex, other(bridge.side)).armed for hex in ends(bridge)):
        return []
    return marker(position, bridge)[bridge.traffic + bridge.hits :]


def weight(position: Position, head: Piece) -> int:
    """How many turns of the marker a unit and its load are worth."""
    if position.arm(head) == "commander":
        return 0
    train = position.with_loads([head])
    towed = sum(position.arm(piece) == "bridging" for piece in train[1:])
    return towed + max(min(p.steps, 3) if position.is_brigade(p) else 1 for p in train)


def tolls(position: Position, bridge: Bridge, heads: Sequence[Piece]) -> list[int] | None:
    """The extra MPs that each pays if they cross in this order; None if not all can."""
    edges, paid, place = costs_left(position, bridge), [], 0
    for head in heads:
        turns = weight(position, head)
        showing = place + max(turns - 1, 0)
        if showing >= len(edges):
            return None
        paid.append(edges[showing])
        place += turns
    return paid


def cross(play: Play, bridge: Bridge, heads: Sequence[Piece]) -> None:
    bridge.traffic += sum(weight(play, head) for head in heads)
    play.clerk.cite("15.0", "15.3")


def reset(play: Play, side: str) -> None:
    """3.3.1 clears the traffic; 15.3 has an engineer mend the damage."""
    for bridge in play.state.bridges.values():
        if bridge.side == side:
            bridge.traffic = 0
            crew = (piece for hex in ends(bridge) for piece in play.at(hex, side))
            if bridge.hits and any(play.arm(piece) == "engineer" for piece in crew):
                bridge.hits = 0
                play.log(f"The {name(play, bridge)} is repaired", "15.3", side, hexes=ends(bridge))


def span(play: Play, equipment: Piece, a: Hex, b: Hex) -> Bridge:
    west, east = (a, b) if a in play.land.west or b not in play.land.west else (b, a)
    play.remove(equipment, "built")
    equipment.works, equipment.carrier, equipment.effort = None, "", None
    bridge = play.state.bridges[equipment.id] = Bridge(equipment.id, equipment.side, west, east)
    return bridge


def _completes_a_crossing(position: Position, bridge: Bridge) -> bool:
    """19.1 scores a bridge across the Canal. At El Ballah that takes one over each branch."""
    island, west = position.land.region("no_set_up"), position.land.west
    if island.isdisjoint(ends(bridge)):
        return True
    own = (each for each in position.state.bridges.values() if each.side == bridge.side)
    branches = [each.west in west for each in own if not island.isdisjoint(ends(each))]
    return 2 * branches.count(bridge.west in west) <= len(branches)


def open_bridge(play: Play, equipment: Piece, across: Hex, rule: str) -> Bridge:
    bridge, side = span(play, equipment, equipment.hex or "", across), equipment.side
    at_port_fuad = side == ARAB and bridge.east in play.land.region("port_fuad")
    counts = not at_port_fuad and _completes_a_crossing(play, bridge)
    scored = points.score(play, side, "bridge_built") if counts else 0
    detail = f"{scored} VP to {NATIONS[side]}" if scored else ""
    play.log(f"The {name(play, bridge)} opens", rule, side, hexes=ends(bridge), detail=detail)
    play.clerk.cite("15.1", "15.2")
    return bridge


def _price(position: Position, bridge: Bridge, *, to_enemy: bool) -> int:
    """The VPs for a bridge that its holder loses. One that he captured has been scored once."""
    own_make = position.unit(position.state.pieces[bridge.id]).side == bridge.side
    return points.worth(position, "bridge_lost", other(bridge.side)) * (own_make or to_enemy)


def forfeit(play: Play, bridge: Bridge, fate: str, rule: str, *, to_enemy: bool) -> None:
    enemy = other(bridge.side)
    scored = points.score(play, enemy, "bridge_lost", _price(play, bridge, to_enemy=to_enemy))
    detail = f"{scored} VP to {NATIONS[enemy]}" if scored else ""
    actor = enemy if to_enemy else bridge.side
    text, loss = f"The {name(play, bridge)} {fate}", "Demolished" * (rule == "15.6")
    play.log(text, rule, actor, hexes=ends(bridge), detail=detail, loss=loss)


def capture(play: Play, bridge: Bridge) -> None:
    forfeit(play, bridge, "is captured", "15.4", to_enemy=True)
    losses.note_lost_bridging(play, bridge.side, type_of(play, bridge))
    bridge.side = play.state.pieces[bridge.id].side = other(bridge.side)
    bridge.traffic = bridge.hits = 0


def _prospect(position: Position, side: str, far: Hex) -> str:
    if far not in position.stacks[other(side)]:
        return "A demolition is certain to succeed."
    chart = position.charts["rolls"]
    results = outcomes(chart.number("demolition", "dice"), chart.rolls("demolition").__contains__)
    return f"With the enemy at the far end, a demolition has a {results.get(True, 0):.0%} chance."


async def demolish(play: Play, bridge: Bridge, side: str, far: Hex) -> bool:
    if far in play.stacks[other(side)]:
        blown, dice = await play.test("demolition")
        text = f"Demolition under fire {'succeeds' if blown else 'fails'}"
        play.log(text, "15.6", side, hexes=ends(bridge), dice=dice, cells=play.tested("demolition"))
        if not blown:
            return False
    forfeit(play, bridge, "is demolished", "15.6", to_enemy=side != bridge.side)
    losses.note_lost_bridging(play, bridge.side, type_of(play, bridge))
    play.state.pieces[bridge.id].place = "gone"
    del play.state.bridges[bridge.id]
    return True


async def meet(play: Play, pieces: Sequence[Piece], hex: Hex) -> None:
    """Units have entered a hex that may be an end of an enemy bridge."""
    side = pieces[0].side
    armed = any(map(play.combat, pieces))
    for bridge in list(play.state.bridges.values()):
        if bridge.side == side or hex not in ends(bridge):
            continue
        far = far_end(bridge, hex)
        guarded = presence(play, far, bridge.side).armed
        taken = armed and not guarded
        keep = "Capture it" if taken else "Block it" if guarded else "Leave it"
        prize = points.worth(play, "bridge_lost", side)
        worth = f" ({prize} VP)" * bool(prize)
        options = [Option("keep", label=keep + worth * taken)]
        options += [Option("demolish", label=f"Demolish it{worth}")] * (not bridge.tried)
        prompt = f"You are at the enemy's {name(play, bridge)}"
        play.state.at_stake, hint = bridge.id, _prospect(play, side, far)
        choice = await choose(
            side, "enemy_bridge", prompt, "15.6", options, hexes=ends(bridge), hint=hint
        )
        play.state.at_stake = ""
        if choice.verb == "demolish":
            bridge.tried = True
            if await demolish(play, bridge, side, far):
                continue
        if taken:
            capture(play, bridge)
        elif guarded:
            bridge.traffic = len(marker(play, bridge))
            play.log(f"The {name(play, bridge)} is Blocked", "15.4", side, hexes=ends(bridge))


def settle(play: Play) -> None:
    """15.5: a bridge falls to the enemy at one end once nobody guards the other."""
    for bridge in play.state.bridges.values():
        enemy = other(bridge.side)
        if any(presence(play, hex, enemy).armed for hex in ends(bridge)) and not any(
            presence(play, hex, bridge.side).armed for hex in ends(bridge)
        ):
            play.clerk.cite("15.5")
            capture(play, bridge)


async def offer_demolitions(play: Play, side: str) -> None:
    for bridge in list(play.state.bridges.values()):
        held = [hex for hex in ends(bridge) if hex in play.stacks[side]]
        if bridge.side != side or not held:
            continue
        enemies = play.stacks[other(side)]
        near = (h for end in ends(bridge) for h in play.grid.within(end, THREATENED_WITHIN))
        if not (bridge.wired or any(hex in enemies for hex in near)):
            continue
        prompt, answers = f"Demolish your {name(play, bridge)}?", ("Demolish it", "Keep it")
        far, cost = far_end(bridge, held[0]), _price(play, bridge, to_enemy=False)
        hint = _prospect(play, side, far) + f" It gives {NATIONS[other(side)]} {cost} VP." * bool(
            cost
        )
        play.state.at_stake = bridge.id
        ordered = await confirm(
            side, "demolition", prompt, "15.6", answers,
            suggest=False, hexes=ends(bridge), hint=hint, routine="Demolishing my own bridges",
        )  # fmt: skip
        play.state.at_stake = ""
        if ordered:
            await demolish(play, bridge, side, far)


def offers(position: Position, piece: Piece) -> Iterator[Option]:
    if piece.hex in position.land.far_banks:
        for bridge in position.state.bridges.values():
            if bridge.side == piece.side and piece.hex in ends(bridge):
                label = "Stop asking about" if bridge.wired else "Ask after combat about"
                yield Option("wire", piece.id, word=bridge.id, label=f"{label} demolition")


async def wire(play: Play, option: Option) -> None:
    bridge = play.state.bridges[option.word or ""]
    bridge.wired = not bridge.wired
