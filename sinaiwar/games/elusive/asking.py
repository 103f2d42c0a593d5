"""Reactions, which a standing order settles unless their owner has asked to be asked.

Whether play pauses may depend only on what both players know. So a reaction whose very chance is a
secret is never asked about, unless every reaction is being decided by hand.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.games.elusive.geometry import Spot, hexes_of
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import SIDE_NAMES, Play, Position, log_of
from sinaiwar.games.elusive.state import ARAB, Flight, Site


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
    "height": Order("Path", {
        "level": "level", "0": "to the Deck", "1": "to Low", "2": "to Medium", "3": "to High",
    }),
}  # fmt: skip
_WHOLE_SIDE = {
    "sam": "SAMs fire", "loal": "SAMs use LOAL", "shrike": "Radars under Shrike",
    "aaa": "AAA opens fire", "gun": "Fire Cans fire", "dish": "Gun Dishes fire",
    "commence": "Defenders start a fight", "jettison": "Flights, if attacked",
    "disengage": "Flights disengage",
}  # fmt: skip
REACTIONS = {
    "sams": ("SAM fire", ("sam_fire", "loal", "lock", "corridor")),
    "flak": ("Flak", ("activate", "barrage", "aimed_fire")),
    "shrikes": ("Shrike warnings", ("shut_down",)),
    "breaks": ("SAM breaks", ("break",)),
    "fights": ("Joining combat", ("commence", "jettison", "disengage")),
    "shots": ("Shots and damage", ("weapon", "depletion", "allocation", "cripple")),
    "wheels": ("Wheels", ("wheel", "wheel_exit")),
    "details": ("Lesser choices", ("hexside", "amount", "split", "drift", "watcher")),
}
"""The kinds that a player may ask to be asked about, each with its name and its topics."""


def orders_of(piece: Flight | Site) -> dict[str, str]:
    return piece.orders if isinstance(piece, Site) else log_of(piece).orders


def side_order(position: Position, side: str, subject: str) -> str:
    return position.state.commands[side].orders.get(subject) or next(iter(ORDERS[subject].presets))


def order(position: Position, piece: Flight | Site, subject: str) -> str:
    return orders_of(piece).get(subject) or side_order(position, piece.side, subject)


def order_option(position: Position, piece: Flight | Site, subject: str) -> Option:
    title, presets = ORDERS[subject]
    label = f"{title}: {presets[order(position, piece, subject)]} ▸"
    return Option("order", piece.id, word=subject, label=label)


def _next_preset(subject: str, preset: str) -> str:
    presets = list(ORDERS[subject].presets)
    return presets[(presets.index(preset) + 1) % len(presets)]


def next_order(position: Position, piece: Flight | Site, subject: str) -> None:
    """A unit that comes round to its side's order follows that from then on."""
    preset = orders_of(piece)[subject] = _next_preset(subject, order(position, piece, subject))
    if preset == side_order(position, piece.side, subject):
        del orders_of(piece)[subject]


def side_order_options(position: Position, side: str) -> Iterator[Option]:
    force, kinds = position.force(side), {site.kind for site in position.sites(side)}
    flies, radiates = bool(position.flights(side)), side == ARAB and (force.sams or force.fire_cans)
    fielded = {
        "aaa": "aaa" in kinds, "gun": force.fire_cans, "dish": force.gun_dishes, "sam": force.sams,
        "loal": force.sams and side == ARAB and position.advanced, "shrike": radiates,
    }  # fmt: skip
    for subject, who in _WHOLE_SIDE.items():
        if fielded.get(subject, flies):
            preset = ORDERS[subject].presets[side_order(position, side, subject)]
            yield Option("side_order", word=subject, label=f"{who}: {preset} ▸")


def next_side_order(position: Position, side: str, subject: str) -> None:
    preset = _next_preset(subject, side_order(position, side, subject))
    position.state.commands[side].orders[subject] = preset


def _kinds_asked(position: Position, side: str) -> list[str]:
    command = position.state.commands[side]
    return list(REACTIONS) if command.asks else command.asks_about


def is_asked(position: Position, side: str, topic: str, *, public: bool = True) -> bool:
    if position.uses(Variant.BY_HAND):
        return True
    return public and any(topic in REACTIONS[kind][1] for kind in _kinds_asked(position, side))


def asking_options(position: Position, side: str) -> Iterator[Option]:
    asked = _kinds_asked(position, side)
    every = position.state.commands[side].asks
    yield Option("asks", label="React by standing orders" if every else "Ask me about everything")
    for kind, (name, _) in REACTIONS.items():
        label = f"{name}: {'ask me' if kind in asked else 'by orders'} ▸"
        yield Option("asks", word=kind, label=label)


def change_asking(play: Play, side: str, kind: str) -> None:
    """For one kind of reaction, or with none for them all. Both players are told."""
    command = play.state.commands[side]
    wanted = set(_kinds_asked(play, side)) ^ {kind} if kind else () if command.asks else REACTIONS
    asked = [each for each in REACTIONS if each in wanted]
    command.asks = len(asked) == len(REACTIONS)
    command.asks_about = [] if command.asks else asked
    names = "reactions" if command.asks else ", ".join(REACTIONS[each][0] for each in asked)
    how = f"will be asked about {names}" if asked else "reacts by standing orders"
    play.log(f"The {SIDE_NAMES[side]} player {how}", "3.2", side)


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
    if not (is_asked(position, piece.side, topic, public=public) or (moving and len(answers) > 1)):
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
