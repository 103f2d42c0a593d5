"""Admin Phase choices that the enemy would see. They are kept sealed, and then act together."""

from sinaiwar.engine.decisions import Option
from sinaiwar.games.elusive.defences import flak, radars
from sinaiwar.games.elusive.flights import counters
from sinaiwar.games.elusive.position import Play, Position
from sinaiwar.games.elusive.state import Flight, Sealed, Site

_LABELS = {
    "switch": "Switch on", "activate": "Activate", "split": "Split off the cripples",
    "spawn": "Spawn a dummy", "swap": "Spawn and swap",
}  # fmt: skip
VERBS = tuple(_LABELS)


def verbs_for(position: Position, piece: Flight | Site) -> list[str]:
    sealed = position.state.commands[piece.side].sealed
    return [choice.verb for choice in sealed if choice.piece == piece.id]


def label(piece: Flight | Site, verb: str) -> str:
    return "Switch off" if isinstance(piece, Site) and piece.on else _LABELS[verb]


def option(position: Position, piece: Flight | Site, verb: str) -> Option:
    """To make the choice, or to take it back."""
    text = label(piece, verb)
    chosen = verb in verbs_for(position, piece)
    return Option(verb, piece.id, label=f"Do not {text.lower()}" if chosen else text)


def toggle(position: Position, piece: Flight | Site, verb: str) -> None:
    command, choice = position.state.commands[piece.side], Sealed(verb, piece.id)
    others = [each for each in command.sealed if each != choice]
    command.sealed = others if choice in command.sealed else [*others, choice]


async def unseal(play: Play) -> None:
    state = play.state
    choices = [choice for command in state.commands.values() for choice in command.sealed]
    for command in state.commands.values():
        command.sealed = []
    # Ground units first, since a radar that goes off has no acquisition for a dummy to take.
    choices.sort(key=lambda each: (each.piece in state.flights, each.piece, VERBS.index(each.verb)))
    for choice in choices:
        site, flight = state.sites.get(choice.piece), state.flights.get(choice.piece)
        if site and choice.verb == "activate":
            flak.activate(play, site)
        elif site and radars.may_radiate(play, site):
            radars.switch(play, site, on=not site.on)
        elif flight and choice.verb != "split":
            await counters.spawn(play, flight, swap=choice.verb == "swap")
        elif flight and counters.may_split(flight):
            await counters.split(play, flight)
