"""Who may move, and with how many MPs (6.0)."""

from collections.abc import Sequence
from math import ceil

from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.crisis.basics import command, commanders, supply
from sinaiwar.games.crisis.basics.zones import in_enemy_zoc
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import ISRAELI, Effort, Piece

_NOT_A_MOVER = {
    "combat": Refusal("It cannot be sent as a Combat Reserve", "8.1"),
    "withheld": Refusal("Only reserves with an HQ that has a Breakthru marker move now", "8.2"),
    "exploitation": Refusal("It has no Breakthru marker, and no HQ can dispatch it", "3.3.6"),
}
_SPENT = Refusal("It has finished its move", "6.0")


def is_waiting(position: Position, piece: Piece) -> bool:
    """Off the map, and free to come on."""
    return piece.place in ("due", "lift") and piece.due <= position.state.turn


def refuse_moving(position: Position, piece: Piece) -> Refusal | None:
    movement, kind = position.movement, position.kind(piece)
    if piece.side != movement.side:
        return Refusal("That is an enemy unit")
    if piece.hex is None:
        flown = piece.effort is not None and piece.effort.stopped  # 18.9
        comes = is_waiting(position, piece) and piece.how in ("entry", "unit") and not flown
        barred = Refusal("It cannot enter the map now", "13.1.2")
        return None if comes and movement.mode == "normal" else barred
    if movement.mode in _NOT_A_MOVER and piece.id not in movement.movers:
        return _NOT_A_MOVER[movement.mode]
    if kind.arm == "garrison":
        return Refusal("A garrison cannot move", "16.2")
    if piece.id in position.scenario.fixed:
        return Refusal("In this scenario it stays where it is", "20.1.2")
    if piece.carrier:
        return Refusal(f"It moves with {position.name(position.head(piece))}", "6.3")
    if piece.works:
        return Refusal("It is in the water", "15.2.1")
    if kind.arm == "bridging" and (piece.side == ISRAELI or not kind.ma):
        return Refusal("A tank unit that starts in its hex must tow it", "15.1.2")
    effort = piece.effort
    if effort and (effort.stopped or effort.spent >= allowance(position, piece, effort)):
        return _SPENT
    return None


def printed_allowance(position: Position, piece: Piece) -> int:
    kind = position.kind(piece)
    towed = position.load(piece) if kind.arm == "tank" else ()
    if towed:
        return position.kind(towed[0]).towed_ma
    return kind.remnant_ma if kind.remnant_ma and piece.steps <= 2 else kind.ma


def allowance(position: Position, piece: Piece, effort: Effort, leader: str | None = None) -> int:
    """With the Commander who has led it so far, unless another (or none) is named."""
    leader = effort.leader if leader is None else leader
    points = ceil(printed_allowance(position, piece) / (1 << effort.halvings))
    if leader and position.arm(piece) not in ("commander", "bridging"):
        points += position.roster.units[leader].rating  # 5.1
    movement = position.state.movement
    return ceil(points / 2) if movement and movement.mode == "initiative" else points  # 3.6.2


def leader_of(position: Position, piece: Piece, party: Sequence[Piece]) -> str:
    """5.1: the Brigade Commander who adds to its allowance if it moves on in this party."""
    if piece.effort and piece.effort.hexes:
        return piece.effort.leader if any(p.id == piece.effort.leader for p in party) else ""
    able = [each for each in party if commanders.is_brigade_commander(position, each)]
    return max(able, key=lambda each: position.unit(each).rating).id if able else ""


def _judged(position: Position, head: Piece) -> list[Piece]:
    """A transport has the status of its passengers."""
    return (position.load(head) if position.arm(head) == "transport" else []) or [head]


def _unstarted(position: Position, heads: Sequence[Piece]) -> list[Piece]:
    return [p for head in heads if head.hex and not head.effort for p in _judged(position, head)]


def _effort(position: Position, head: Piece, uncommanded: Sequence[Piece]) -> Effort:
    if head.effort or head.hex is None:
        return head.effort or Effort(entered=True)
    judged = _judged(position, head)
    cut_off = not all(supply.in_supply(position, piece) for piece in judged)
    leaderless = any(piece in uncommanded for piece in judged)
    return Effort(cut_off + leaderless, uncommanded=leaderless)


def foreseen(position: Position, heads: Sequence[Piece]) -> list[Effort]:
    """The Efforts that they have, or would have if they started now."""
    uncommanded = command.judge(position, _unstarted(position, heads))[0]
    return [_effort(position, head, uncommanded) for head in heads]


def begin(play: Play, heads: Sequence[Piece]) -> list[Effort]:
    """4.3, 7.1: their status is fixed now."""
    uncommanded = command.draw_command(play, _unstarted(play, heads))
    efforts = [_effort(play, head, uncommanded) for head in heads]
    for head, effort in zip(heads, efforts, strict=True):
        if head.effort is None:
            play.clerk.cite("7.1", "7.1.1", "7.1.2" if head.side == ISRAELI else "7.1.3")
            play.clerk.cite(*["4.0"] * bool(uncommanded), *["7.0"] * bool(effort.halvings))
        head.effort = effort
    return efforts


def points_left(position: Position, piece: Piece) -> int:
    """For something other than a step."""
    (effort,) = foreseen(position, [piece])
    return 0 if effort.stopped else allowance(position, piece, effort) - effort.spent


def spend(play: Play, piece: Piece, points: int) -> None:
    (effort,) = begin(play, [piece])
    effort.spent += points


def spend_all(play: Play, piece: Piece) -> None:
    piece.effort = Effort(hexes=1, stopped=True)
    piece.moved = True


def is_fresh(piece: Piece) -> bool:
    """It has its whole allowance, and is where it began the phase."""
    return piece.effort is None and not piece.carrier


def is_hasty(position: Position, head: Piece, effort: Effort, piece: Piece, in_zoc: bool) -> bool:
    """9.1.1: whether `piece`, which is `head` or rides in it, earns the marker by this effort."""
    far = effort.hexes > 1 or effort.bridged
    exposed = in_zoc or (position.arm(piece) == "infantry" and not position.night)
    return (
        far
        and exposed
        and effort.spent > allowance(position, head, effort) // 2
        and position.movement.mode != "initiative"
        and not position.kind(piece).defends_only
    )


def mark_hasty(play: Play, head: Piece) -> None:
    if head.effort and head.effort.hexes:
        for piece in play.with_loads([head]):
            piece.hasty = is_hasty(play, head, head.effort, piece, in_enemy_zoc(play, piece))
            play.clerk.cite(*["9.1.1"] * piece.hasty)
