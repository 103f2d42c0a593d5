"""The kinds of question that rules of any game put."""

from collections.abc import Sequence

from msgspec import structs

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.hexes import Hex


async def choose(
    side: str,
    topic: str,
    prompt: str,
    rule: str,
    options: Sequence[Option],
    *,
    hexes: Sequence[Hex | None] = (),
    piece: str | None = None,
    hint: str = "",
    routine: str = "",
    secret: bool = False,
) -> Option:
    """The first option is the suggestion."""
    focus = tuple(filter(None, hexes))
    return await ask(
        Decision(
            side, topic, prompt, rule, tuple(options), hint, options[0], piece, focus,
            secret=secret, routine=routine,
        )
    )  # fmt: skip


async def confirm(
    side: str,
    topic: str,
    prompt: str,
    rule: str,
    answers: tuple[str, str],
    *,
    suggest: bool = True,
    hexes: Sequence[Hex | None] = (),
    hint: str = "",
    routine: str = "",
) -> bool:
    """`answers` are the labels of yes and no."""
    options = [
        Option("yes", word=topic, label=answers[0]),
        Option("no", word=topic, label=answers[1]),
    ]
    ordered = options if suggest else options[::-1]
    answer = await choose(
        side, topic, prompt, rule, ordered, hexes=hexes, hint=hint, routine=routine
    )
    return answer.verb == "yes"


async def ask_regardless(decision: Decision) -> Option:
    """For a decision whose absence would show that the player has no hidden means."""
    if len(decision.options) == 1:
        decision = structs.replace(
            decision, topic="pause", routine="Pauses with nothing to decide", hint="", bluff=True
        )
    return await ask(decision, always=True)


def count(number: int, noun: str) -> str:
    plural = "es" if noun.endswith("x") else "s"
    return f"{number} {noun}{'' if number == 1 else plural}"
