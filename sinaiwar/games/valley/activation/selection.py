"""Which Formation activates next: by choice, or by chits (BCS 2.5a, 2.5l to 2.5n)."""

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.dice import draw
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.valley.activation import tempo
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import SIDE_NAMES, Play, Position
from sinaiwar.games.valley.state import Formation, Smoothing

HAND = 3
"""BCS 2.5m."""


def ready(position: Position, front: str, side: str | None = None) -> list[Formation]:
    return [formation for formation in position.in_play(front, side) if formation.status != "done"]


def shares_cup(position: Position) -> bool:
    return position.uses(Variant.ONE_CUP) or position.uses(Variant.THREE_CHITS)


def uses_chits(position: Position) -> bool:
    """BCS 2.5k: every kind of random selection needs them too."""
    return position.uses(Variant.CHITS) or position.uses(Variant.OWN_CUPS) or shares_cup(position)


async def select(play: Play, front: str, side: str) -> Formation:
    cup = ready(play, front, None if shares_cup(play) else side)
    if play.uses(Variant.THREE_CHITS) and len(cup) >= HAND:
        return await _pick_from_hand(play, front, cup)
    if not (shares_cup(play) or play.uses(Variant.OWN_CUPS)):
        return await _choose(play, side, cup, "Choose a Formation to activate.", "BCS 2.5a")
    formation = await _draw(cup)
    rule = "BCS 2.5m" if play.uses(Variant.THREE_CHITS) else "BCS 2.5l"
    text = f"The chit of {play.title(formation)} is drawn"
    play.log(text, rule, formation.side, play.hq(formation).hex, detail=f"{len(cup)} left")
    return formation


async def _draw(cup: list[Formation]) -> Formation:
    return cup.pop(await draw(len(cup)))


async def _pick_from_hand(play: Play, front: str, cup: list[Formation]) -> Formation:
    hand = [await _draw(cup) for _ in range(HAND)]
    side = max(SIDES, key=[formation.side for formation in hand].count)
    hand.sort(key=lambda formation: formation.side != side)
    play.state.fronts[front].drawn = [formation.id for formation in hand]
    names = ", ".join(map(play.title, hand))
    play.log(f"Chits drawn: {names}", "BCS 2.5m", detail=f"the {SIDE_NAMES[side]}s pick one")
    prompt = "You drew most of the three chits. Choose the one that activates."
    formation = await _choose(play, side, hand, prompt, "BCS 2.5m")
    play.state.fronts[front].drawn = []
    return formation


async def _choose(
    play: Play, side: str, formations: list[Formation], prompt: str, rule: str
) -> Formation:
    """BCS 2.5a: there is no passing."""
    options = tuple(
        Option("activate", play.hq(f).id, label=play.title(f), manner="pick") for f in formations
    )
    hexes = tuple(filter(None, (play.hq(formation).hex for formation in formations)))
    hint = "Click its HQ, or its line beside the overview map."
    decision = Decision(side, "activate", prompt, rule, options, hint, hexes=hexes)
    return formations[options.index(await ask(decision))]


def fill_smoothing_cup(play: Play, front: str) -> None:
    """BCS 2.5n ii. VoT 1.2k: not where Extreme Tempo is in play."""
    if not play.uses(Variant.SMOOTHING) or tempo.in_play(play, front):
        return
    large = max(SIDES, key=lambda side: len(ready(play, front, side)))
    chits = len(ready(play, front, other(large)))
    if twos := min(len(ready(play, front, large)) - chits, chits):
        play.state.fronts[front].smoothing = Smoothing(large, chits - twos, twos)
        there = play.on_front(front)
        text = f"The {SIDE_NAMES[large]}s have more Formations{there}, and draw for a second go"
        play.log(text, "BCS 2.5n", large, detail=f"2-chits: {twos}, 1-chits: {chits - twos}")


async def draw_smoothing_chit(play: Play, front: str, side: str) -> bool:
    """BCS 2.5n iii: whether the side keeps the play after the Activation that it now makes."""
    cup = play.state.fronts[front].smoothing
    if cup is None or cup.side != side:
        return False
    if cup.again or not cup.ones + cup.twos:
        cup.again = False
        return False
    cup.again = await draw(cup.ones + cup.twos) < cup.twos
    cup.twos -= cup.again
    cup.ones -= not cup.again
    outcome = "2: two Formations activate" if cup.again else "1: one Formation activates"
    play.log(f"The {SIDE_NAMES[side]}s draw a {outcome}", "BCS 2.5n", side)
    return cup.again
