"""Why a unit is as it is."""

from collections.abc import Iterator

from sinaiwar.engine.asking import count
from sinaiwar.engine.explainer import Reason
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.air import fleet
from sinaiwar.games.crisis.basics import command, sectors, strongpoints, supply
from sinaiwar.games.crisis.basics.zones import front
from sinaiwar.games.crisis.combat import obligations
from sinaiwar.games.crisis.movement import effort
from sinaiwar.games.crisis.movement.postures import STANCES
from sinaiwar.games.crisis.position import Position, where
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Air, Piece

_PLACES = {
    "ghq": Reason("In the GHQ Reserve", "It comes once GHQ releases its box", "13.2.2"),
    "standby": Reason("Standing by", "It waits for an HQ to cross the Canal", "4.4"),
    "lift": Reason("In the Air Transport box", "It waits to be flown in", "18.9"),
    "breakdown": Reason("Broken down", "Its parts are on the map in its place", "11.1"),
    "built": Reason("Built", "It has become a bridge", "15.2"),
    "eliminated": Reason("Eliminated", "It has lost its last step", "12.1.2", "bad"),
}
_BOXES = {
    "due": Reason("Yet to arrive", "", "13.1.1"),
    "ready1": Reason("Ready 1", "It can fly two missions", "18.1", "good"),
    "ready2": Reason("Ready 2", "It has flown once, and can fly once more", "18.1", "mixed"),
    "flown": Reason("Flown", "It flies again once it passes a Maintenance Check", "18.1.1", "bad"),
    "golan": Reason("On the Golan Front", "It cannot fly in Sinai today", "18.1.2", "bad"),
    "eliminated": Reason("Eliminated", "It has lost its last step", "12.3", "bad"),
}


def of_piece(position: Position, piece: Piece) -> Iterator[Reason]:
    known = piece.side not in position.state.unseen
    if piece.hex is None:
        if piece.place == "due":
            text = f"It may enter from {calendar.turn_name(max(piece.due, 1))}"
            yield Reason("A Reinforcement", text, "13.1.1")
        yield from filter(None, [_PLACES.get(piece.place)])
        return
    if known and position.state.movement and position.movement.side == piece.side:
        yield from _movement(position, piece)
    if position.self_reliant(piece):
        yield Reason("It needs no supply or command", "Garrisons and commandos do without", "7.0")
    else:
        yield _supply(position, piece, known=known)
        yield from [_command(position, piece)] if known else ()
    if piece.steps < (full := position.full_steps(piece)):
        pooled = position.kind(piece).pool
        text = "A Replacement can restore a step" if pooled else "Its kind has no Replacements"
        yield Reason(
            f"{piece.steps} of {full} steps", text, "12.1.1" if pooled else "12.1", "mixed"
        )
    if causes := front(position, other(piece.side)).zoc.get(piece.hex):
        yield enemy_zoc(causes)
    if known and (dues := obligations.dues(position, piece)):
        text = f"It began the phase in the ZOC of {' and '.join(dues)}"
        yield Reason("It must attack", text, "9.0", "bad")
    if known and strongpoints.is_inside(position, piece):
        text = "It defends at double strength, and need not attack"
        yield Reason("In the strongpoint", text, "16.1", "good")
    if known and position.has(piece, "commando"):
        yield Reason(STANCES[piece.stance], "This is its standing order, and a secret", "17.2")
    yield from _markers(position, piece)


def enemy_zoc(causes: list[str]) -> Reason:
    effects = "It ends a move and compels an attack. Supply passes only if a friend is there"
    text = f"From {' and '.join(causes)}. {effects}"
    return Reason("In an enemy ZOC", text, "6.2.1", "bad")


def _markers(position: Position, piece: Piece) -> Iterator[Reason]:
    if piece.hasty:
        text = "It spent more than half its MPs, and so attacks at worse odds"
        yield Reason("Hasty Attack marker", text, "9.1.1", "mixed")
    if piece.fired:
        yield Reason("Fired", "It has bombarded or given Support", "10.1", "mixed")
    if piece.fought and piece.side == position.state.phasing:
        yield Reason("Spent", "A unit attacks once in a phase", "9.0", "mixed")
    if piece.committed:
        yield Reason("Committed", "He has led his one combat of the phase", "5.3", "mixed")
    if piece.exploits or piece.dispatches:
        reserves = "The units stacked with it may move as reserves"
        text = "It may move in the Exploitation Phase" if piece.exploits else reserves
        yield Reason("Breakthru marker", text, "9.3.3", "good")
    if piece.carrier:
        towed = position.arm(piece) == "bridging"
        text = f"It moves with {position.name(position.head(piece))}"
        yield Reason("Towed" if towed else "Aboard", text, "15.1.2" if towed else "6.3.1")
    if piece.works:
        text = "Its bridge is being " + ("built" if piece.works.engineer else "taken up")
        yield Reason("In the water", text, "15.2.1" if piece.works.engineer else "15.7")


def _movement(position: Position, piece: Piece) -> Iterator[Reason]:
    printed, (done,) = effort.printed_allowance(position, piece), effort.foreseen(position, [piece])
    if done.stopped:
        yield Reason("Spent", "It has finished its move for this phase", "6.0", "mixed")
    elif printed and not piece.carrier:
        most = effort.allowance(position, piece, done)
        causes = [f"Its Movement Allowance is {printed}"]
        causes += ["halved for being Out of Command"] * done.uncommanded
        causes += ["halved for being Out of Supply"] * (done.halvings > done.uncommanded)
        causes += ["raised by the Commander with it (5.1)"] * bool(done.leader)
        causes += ["halved for an Initiative move"] * (position.movement.mode == "initiative")
        causes += [f"and it has spent {done.spent}"] * bool(done.spent)
        yield Reason(f"{max(most - done.spent, 0)} of {most} MPs left", ", ".join(causes), "6.0")


def _supply(position: Position, piece: Piece, *, known: bool) -> Reason:
    rule = "7.1.2" if piece.side == ISRAELI else "7.1.3"
    if not supply.in_supply(position, piece):
        cause = _cut(position, piece) if known else "It has no Line of Supply"
        text = f"{cause}. Its MPs and its factors are halved (7.0)"
        return Reason("Out of Supply", text, rule, "bad")
    if known and supply.needs_no_line(position, piece):
        return Reason("In Supply", "It has only just come on", "13.1.2", "good")
    return Reason("In Supply", "It has a Line of Supply", rule, "good")


def _hqs(position: Position, piece: Piece, level: str) -> list[Piece]:
    """Those of this level that reach it."""
    hqs = (hq for hq in position.hqs(piece.side) if position.kind(hq).level == level)
    return [hq for hq in hqs if command.covers(position, hq, where(piece))]


def _cut(position: Position, piece: Piece) -> str:
    lines = supply.lines(position, piece.side)
    if piece.side == ISRAELI:
        if not lines.roads:
            return "The enemy has cut every road off the map"
        way = f"No line of up to {supply.OFF_ROAD} hexes, clear of the enemy and his ZOCs,"
        return f"{way} leads to a road that runs unbroken off the map"
    if position.arm(piece) == "hq":
        if piece.hex in position.land.roads:
            return "Its road does not run unbroken off the map"
        return "An Egyptian HQ must stand on a road"
    if position.unit(piece).stripe:
        if not (hqs := _hqs(position, piece, "division")):
            return "It is in the radius of no division HQ"
    elif fault := _sector_fault(position, piece):
        return fault
    else:
        hqs = list(filter(None, [sectors.sector_hq(position, where(piece))]))
    if fed := [hq for hq in hqs if supply.has_line(position, hq)]:
        return f"The enemy, his ZOCs or the terrain cut its line to {position.names(fed)}"
    return f"No open road leads off the map from {position.names(hqs)}, on which it draws"


def _sector_fault(position: Position, piece: Piece) -> str:
    hq = sectors.sector_hq(position, where(piece))
    name = sectors.SECTOR_NAMES[sectors.sector_of(position, where(piece))]
    if hq is None:
        return f"The {name} Sector has no HQ on the map"
    at_home = sectors.answers_to(position, piece, hq)
    return "" if at_home else f"It is in the {name} Sector, which is not its own"


def _command(position: Position, piece: Piece) -> Reason:
    rule = "4.3.1" if piece.side == ISRAELI else "4.3.2"
    out, claims = command.judge(position, [piece])
    if out:
        airborne = position.has(piece, "parachute") or position.has(piece, "airmobile")
        halved = "MPs and Combat Factor are" if piece.side == ARAB and not airborne else "MPs are"
        text = f"{_leaderless(position, piece)}. Its {halved} halved (4.0)"
        return Reason("Out of Command", text, rule, "bad")
    hq = position.state.pieces.get(claims[piece.id].hq) if piece.id in claims else None
    text = f"{position.name(hq)} spares it a share" if hq else _led(position, piece)
    return Reason("In Command", text, rule, "good")


def _led(position: Position, piece: Piece) -> str:
    """For one that needs no share of an HQ's command."""
    arm, own = position.arm(piece), _own_hq(position, piece)
    if arm == "commander" or (arm == "hq" and position.kind(piece).level != "brigade"):
        return "Commanders and the higher HQs always are"
    if piece.effort and piece.effort.entered:
        return "It has only just come on"
    if arm == "hq" and (hqs := _hqs(position, piece, "division")):
        return f"It is in the radius of {position.names(hqs)}"
    if arm != "hq" and own and command.covers(position, own, where(piece)):
        return f"It is in the radius of its own HQ, {position.name(own)}"
    return "It is stacked with a Commander" if piece.side == ISRAELI else "It is in its own Sector"


def _own_hq(position: Position, piece: Piece) -> Piece | None:
    """The nearest with its stripe."""
    stripe = position.unit(piece).stripe
    hqs = (hq for hq in position.hqs(piece.side) if stripe and position.unit(hq).stripe == stripe)
    return min(hqs, key=lambda hq: position.grid.distance(where(hq), where(piece)), default=None)


def _leaderless(position: Position, piece: Piece) -> str:
    if piece.forgoes:
        return "You have had it leave command to others"
    if position.arm(piece) == "hq":
        return "It is in the radius of no division HQ"
    if position.unit(piece).stripe:
        hq = _own_hq(position, piece)
        if hq is None:
            return "Its own HQ is not on the map"
        gap = count(position.grid.distance(where(hq), where(piece)), "hex")
        radius = command.radius(position, hq)
        far = f"It is {gap} from {position.name(hq)}, whose radius is {radius}"
        return f"{far}, and no higher HQ can take it"
    if piece.side == ARAB:
        return _sector_fault(position, piece)
    if hqs := _hqs(position, piece, "brigade") + _hqs(position, piece, "division"):
        return f"Of the HQs that reach it ({position.names(hqs)}), none has command to spare"
    return "It is in the radius of no brigade or division HQ"


def of_air(position: Position, air: Air) -> Iterator[Reason]:
    yield from filter(None, [_BOXES.get(air.box)])
    if air.steps and fleet.is_damaged(position, air):
        yield Reason("Damaged", "It has lost a step", "18.4.4", "mixed")
    if position.night:
        yield Reason("Night", "Only Transport missions fly", "18.3.1", "mixed")
