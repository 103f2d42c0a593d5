"""Losing steps (2.2.5), and all that follows from it."""

from collections.abc import Callable, Sequence

from sinaiwar.engine.asking import choose, count
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import points
from sinaiwar.games.crisis.position import NATIONS, Play, Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Piece, Wreck

_ITEMS = {
    **dict.fromkeys(("infantry", "engineer", "ferry"), "infantry"),
    "bridging": "equipment",
    **dict.fromkeys(("garrison", "commander"), ""),
}


def step_worth(position: Position, piece: Piece) -> int:
    """19.1.1."""
    item = _ITEMS.get(position.arm(piece), "step")
    return points.worth(position, item, other(piece.side)) if item else 0


def lose_steps(play: Play, piece: Piece, steps: int, rule: str, why: str = "") -> None:
    if piece.place not in ("map", "lift") or steps < 1:
        return
    state, kind, hex, enemy = play.state, play.kind(piece), piece.hex, other(piece.side)
    steps, carrier = min(steps, piece.steps), play.standing(piece.carrier)
    scored = step_worth(play, piece) * steps
    points.score(play, enemy, _ITEMS.get(kind.arm, "step"), scored)
    state.armies[piece.side].unit_losses += scored
    play.clerk.cite("2.2.5", "19.1.1", "19.1.4")
    if kind.arm == "tank" and hex and kind.pool:  # 12.2.3, 12.2.4
        state.wrecks += [Wreck(piece.side, hex, kind.pool) for _ in range(steps)]
    fate = "is eliminated" if steps == piece.steps else f"loses {count(steps, 'step')}"
    detail = f"{scored} VP to {NATIONS[enemy]}" if scored else ""
    text, loss = (
        f"{play.name(piece)} {fate}{why}",
        f"−{steps}" if steps < piece.steps else "Destroyed",
    )
    play.log(text, rule, piece.side, hexes=[hex], detail=detail, loss=loss)
    if steps < piece.steps:
        piece.steps -= steps
        play.touch(piece)
    else:
        _take_off(play, piece)
    if carrier and kind.arm != "bridging":
        lose_steps(play, carrier, steps, "6.3.2", " with its passengers")
    left = play.at(hex, piece.side)
    if kind.arm != "commander" and all(play.arm(each) == "commander" for each in left):
        for commander in left:
            eliminate(play, commander, "5.2", " with the last of his stack")


def eliminate(play: Play, piece: Piece, rule: str, why: str = "") -> None:
    lose_steps(play, piece, piece.steps, rule, why)


def _take_off(play: Play, piece: Piece) -> None:
    kind, state = play.kind(piece), play.state
    for rider in play.load(piece):
        rider.carrier = ""
    play.remove(piece, "gone" if kind.arm in ("commander", "garrison") else "eliminated")
    fresh = Piece(piece.id, piece.side, piece.place, 0, kind=piece.kind, half=piece.half)
    if kind.arm == "hq":  # 4.1
        fresh = Piece(piece.id, piece.side, "due", 1, due=state.turn + 1, how="unit")
        fresh.replacement = True
        play.clerk.cite("4.1")
    for name in piece.__struct_fields__:
        setattr(piece, name, getattr(fresh, name))
    if kind.bridge:
        note_lost_bridging(play, piece.side, kind.bridge)


def note_lost_bridging(play: Play, side: str, type: str) -> None:
    """For the airlifts (21.1.2), and for Sudden Death (19.2.2)."""
    play.state.armies[side].lost_bridging.append(type)
    if side == ISRAELI:
        points.attain(play, ARAB, "bridge")


async def allot(play: Play, steps: int, takers: Callable[[], Sequence[Piece]], rule: str) -> None:
    """The owner takes the losses a step at a time, from whoever may take the next."""
    for left in range(steps, 0, -1):
        pieces = takers()
        if not pieces:
            return
        piece = pieces[0]
        if left < sum(each.steps for each in pieces):
            prompt = f"Lose {count(left, 'step')}: which unit?"
            piece = await pick_casualty(play, piece.side, pieces, prompt, rule)
        lose_steps(play, piece, 1, rule)


async def pick_casualty(
    play: Play, chooser: str, pieces: Sequence[Piece], prompt: str, rule: str
) -> Piece:
    """The suggestion spares the owner's best and dearest, or picks on the enemy's."""

    def pain(piece: Piece) -> tuple[bool, int, int]:
        figures = [*play.kind(piece).combat, 0]
        weakened = figures[-piece.steps - 1] - figures[-piece.steps]
        gone = piece.steps == 1 and play.arm(piece) != "garrison"
        return gone, step_worth(play, piece), weakened

    ordered = sorted(pieces, key=pain, reverse=chooser != pieces[0].side)
    options = [Option("casualty", p.id, label=play.name(p), manner="pick") for p in ordered]
    hexes = [piece.hex for piece in ordered]
    choice = await choose(
        chooser, "casualty", prompt, rule, options, hexes=hexes, routine="Choosing step losses"
    )
    return play.state.pieces[choice.piece or ""]
