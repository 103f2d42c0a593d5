"""Reactions, which a standing order settles unless their owner has asked to be asked.

Whether play pauses may depend only on what both players know. So a reaction whose very chance is a
secret is never asked about, unless every reaction is being decided by hand.
"""

from collections.abc import Sequence
from typing import NamedTuple

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.games.elusive.geometry import Spot, hexes_of
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import Flight, Site


class Order(NamedTuple):
    title: str
    presets: dict[str, str]
    """The first is the default."""


ORDERS = {
    "aaa": Order("Opens fire", {
        "ambush": "on a known enemy", "guard": "only at a bomb run nearby", "eager": "on anything",
        "silent": "never",
    }),
    "gun": Order("Fires", {"best": "at the best moment", "first": "at once", "hold": "never"}),
    "dish": Order("Fires", {"first": "at once", "best": "at the best moment", "hold": "never"}),
    "sam": Order("Fires", {
        "best": "at the best moment", "first": "at once", "close": "within 2 hexes",
        "hold": "never",
    }),
    "loal": Order("LOAL", {"never": "never", "close": "at half range", "always": "at any range"}),
    "shrike": Order("Under Shrike", {
        "cautious": "shut down", "stubborn": "shut down if idle", "stay": "stay on",
    }),
    "commence": Order("Starts a fight", {
        "favourable": "if favoured", "always": "always", "never": "never",
    }),
    "jettison": Order("If attacked", {"yes": "jettison", "no": "keep the load"}),
    "disengage": Order("Disengages", {
        "helpless": "if unarmed or aborted", "laden": "also if laden", "always": "always",
        "never": "never",
    }),
    "jam": Order("Jams", {"on": "whenever it can", "off": "never"}),
    "wheel": Order("Defensive Wheel", {"no": "no", "yes": "yes"}),
}  # fmt: skip


def orders_of(piece: Flight | Site) -> dict[str, str]:
    return piece.orders if isinstance(piece, Site) else log_of(piece).orders


def order(piece: Flight | Site, subject: str) -> str:
    return orders_of(piece).get(subject) or next(iter(ORDERS[subject].presets))


def order_option(piece: Flight | Site, subject: str) -> Option:
    title, presets = ORDERS[subject]
    return Option(
        "order", piece.id, word=subject, label=f"{title}: {presets[order(piece, subject)]} ▸"
    )


def next_order(piece: Flight | Site, subject: str) -> None:
    presets = list(ORDERS[subject].presets)
    orders_of(piece)[subject] = presets[(presets.index(order(piece, subject)) + 1) % len(presets)]


def is_asked(position: Position, side: str, *, public: bool = True) -> bool:
    return position.uses(Variant.BY_HAND) or (public and position.state.commands[side].asks)


async def react(
    position: Position,
    piece: Flight | Site,
    topic: str,
    prompt: str,
    rule: str,
    answers: dict[str, str],
    ordered: str,
    *,
    spots: Sequence[Spot] = (),
    public: bool = True,
    moving: bool = False,
    about: str | None = None,
    hint: str = "",
) -> str:
    """One of `answers`, which maps verbs to labels. The player who is `moving` is always asked.

    `about` names the pieces concerned, for the forecast of an answer.
    """
    if not (is_asked(position, piece.side, public=public) or (moving and len(answers) > 1)):
        return ordered
    options = tuple(
        Option(verb, word=about, label=answers[verb]) for verb in dict.fromkeys((ordered, *answers))
    )
    # A lone answer keeps its topic and routine, so that no standing order can tell it apart.
    decision = Decision(
        piece.side, topic, prompt, rule, options, default=options[0], hint=hint,
        hexes=tuple(hexes_of(spot)[0] for spot in spots if spot), routine=ROUTINES[topic],
        secret=not (moving and position.uses(Variant.OPEN_TABLE)), bluff=len(options) == 1,
    )  # fmt: skip
    return (await ask(decision, always=True)).verb


def is_steered(position: Position, flight: Flight) -> bool:
    """Whether its owner is moving it by hand just now."""
    move = position.state.move
    return move is not None and move.flight == flight.id and not move.auto


ROUTINES = {
    "activate": "Waking AAA", "barrage": "Choosing a barrage", "aimed_fire": "Aimed flak",
    "sam_fire": "Firing SAMs", "loal": "Lock-On After Launch", "break": "SAM Avoidance",
    "commence": "Starting a fight as defender", "jettison": "Jettisoning before combat",
    "watcher": "Choosing who looks",
    "disengage": "Disengaging", "weapon": "Choosing weapons", "depletion": "Second depletion",
    "allocation": "Ordering damage", "shut_down": "Shutting down under Shrike attack",
    "wheel": "Defensive Wheels", "wheel_exit": "Leaving a wheel", "lock": "Following a new dummy",
    "amount": "How much to drop", "split": "Splitting an attack", "hexside": "Naming a hex",
    "corridor": "Revealing a corridor", "drift": "Steering a crippled aircraft",
    "cripple": "Picking a cripple",
}  # fmt: skip
