"""A side's movement, of any kind: what each piece is offered, and when it may end."""

from collections.abc import Awaitable, Callable, Iterable, Iterator
from functools import partial

from sinaiwar.engine.asking import ask_regardless
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.games.crisis.air import airlift
from sinaiwar.games.crisis.basics import commanders, strongpoints
from sinaiwar.games.crisis.canal import bridges, prefab
from sinaiwar.games.crisis.forces import arrivals, breakdown, ghq, replacements
from sinaiwar.games.crisis.movement import (
    boundaries,
    crossing,
    duties,
    effort,
    party,
    postures,
    restrictions,
    transports,
)
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import ARAB, Mode, Movement, Piece

Offering = Callable[[Position, Piece], Iterable[Option]]


def _crossings(position: Position, piece: Piece) -> Iterable[Option]:
    """A unit that sits a movement out must not be the cause of a question."""
    movement = position.movement
    active = movement.mode in ("normal", "initiative") or piece.id in movement.movers
    return crossing.offers(position, piece) if active else ()


_ALWAYS: tuple[Offering, ...] = (party.offers, transports.offers, _crossings)
_OFFERS: dict[Mode, tuple[Offering, ...]] = {
    "normal": (
        *_ALWAYS,
        arrivals.offers,
        airlift.offers,
        prefab.offers,
        replacements.offers,
        breakdown.offers,
        breakdown.mergers,
        commanders.offers,
        strongpoints.offers,
        postures.offers,
        bridges.offers,
    ),
    "initiative": (*_ALWAYS, replacements.offers),
    "exploitation": (*_ALWAYS, breakdown.mergers),
    "withheld": _ALWAYS,
    "combat": _ALWAYS,
}
_ONLY_BUTTONS = frozenset[Offering]().union(
    (airlift.offers, breakdown.offers, breakdown.mergers, commanders.offers),
    (strongpoints.offers, postures.offers, bridges.offers, transports.offers),
)
ACTS: dict[str, Callable[[Play, Option], Awaitable[None]]] = {
    "lead": party.lead,
    "comply": duties.comply,
    "cross": crossing.cross,
    "land": crossing.land,
    "swim": crossing.swim,
    "load": transports.load_or_unload,
    "unload": transports.load_or_unload,
    "convert": transports.convert,
    "tow": transports.hitch,
    "unhitch": transports.hitch,
    "redraw": boundaries.redraw,
    "arrive": arrivals.arrive,
    "release": ghq.release,
    "embark": airlift.embark,
    "airlift": airlift.plan,
    "assemble": prefab.assemble,
    "dismantle": prefab.dismantle,
    "absorb": replacements.absorb,
    "rearm": replacements.rearm,
    "rebuild": replacements.rebuild,
    "break_down": breakdown.break_down,
    "recombine": breakdown.recombine,
    "take_in": breakdown.take_in,
    "take_command": commanders.take_command,
    "occupy": strongpoints.occupy,
    "top": postures.put_on_top,
    "forgo": postures.forgo,
    "stance": postures.set_stance,
    "wire": bridges.wire,
}
_WORDS: dict[Mode, tuple[str, str, str]] = {
    "normal": ("Move your units", "3.3.1", "End movement"),
    "initiative": ("Israel has the Initiative. You may first make half moves", "3.6.2", "Done"),
    "combat": ("Send a Combat Reserve?", "9.2.3", "Done"),
    "withheld": ("Move your Withheld Reserves", "3.3.5", "Done"),
    "exploitation": ("Exploit: move the units that broke through", "3.3.6", "End movement"),
}


def open(play: Play, side: str, mode: Mode, movers: Iterable[str] = ()) -> None:
    play.state.movement = Movement(side, mode, list(movers))
    for piece in play.state.pieces.values() if mode == "normal" else ():
        if piece.forgoes and piece.side == side:
            piece.forgoes = False
    restrictions.take_stock(play)


def close(play: Play) -> None:
    for piece in play.state.pieces.values():
        if piece.side == play.movement.side:
            piece.effort, piece.rested = None, False
            if piece.carrier and play.arm(piece) == "bridging":
                piece.carrier, piece.towed_by = "", piece.carrier
    play.state.movement = None


def _done(position: Position) -> Option:
    return Option("done", label=_WORDS[position.movement.mode][2])


def _general_options(position: Position) -> Iterator[Option]:
    owed, movement = next(duties.duties(position), None), position.movement
    yield Option("comply", label="Make the required moves") if owed else _done(position)
    if movement.mode == "normal" and movement.side == ARAB:
        yield from ghq.offers(position)
        yield from [boundaries.OFFER] * position.plays("restrictions")


def _in_play(position: Position, pieces: Iterable[Piece]) -> list[Piece]:
    side = position.movement.side
    return [p for p in pieces if p.side == side and p.place not in ("gone", "ghq", "built")]


def options(position: Position, only: str | None = None) -> Iterator[Option]:
    pieces, offerings = position.state.pieces, _OFFERS[position.movement.mode]
    if only is None:
        yield from _general_options(position)
    elif only not in pieces:
        return
    for piece in _in_play(position, pieces.values() if only is None else [pieces[only]]):
        for offering in offerings:
            yield from offering(position, piece)


def outline(position: Position) -> Iterator[Option]:
    yield from _general_options(position)
    offerings = _OFFERS[position.movement.mode]
    on_the_map = [each for each in offerings if each not in _ONLY_BUTTONS]
    for piece in _in_play(position, position.state.pieces.values()):
        for offering in offerings if effort.refuse_moving(position, piece) else on_the_map:
            yield from offering(position, piece)


async def step(play: Play) -> bool:
    """One act of the player's. True once he has ended the movement."""
    movement, battle = play.movement, play.state.battle
    prompt, rule, _ = _WORDS[movement.mode]
    topic, done = f"{movement.mode}_movement", _done(play)
    if movement.mode in ("normal", "initiative"):
        hint = "Drag a stack, or click it and then a hex."
        opening = play.state.turn == play.opening.set_up.turn and not any(
            piece.effort for piece in play.state.pieces.values()
        )
        if opening and play.opening.lessons:
            hint = "Drag a stack, or click it and then a hex. Displays has a briefing."
        focus = tuple(play.scenario.focus) * opening
        decision = Decision(movement.side, topic, prompt, rule, (), hint, done, hexes=focus)
        option = await ask(decision, offers=partial(options, play), outline=partial(outline, play))
    else:
        listed = tuple(options(play))
        hexes = tuple(battle.hexes) if battle else ()
        decision = Decision(movement.side, topic, prompt, rule, listed, "", listed[0], hexes=hexes)
        begun = any(piece.effort for piece in play.pieces(movement.movers))
        option = await (ask(decision) if begun else ask_regardless(decision))
    if option.verb != "done":
        await ACTS[option.verb](play, option)
    return option.verb == "done"
