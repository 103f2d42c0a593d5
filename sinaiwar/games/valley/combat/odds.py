"""Turns the results of a roll into the chances that a forecast lists."""

from collections.abc import Callable

from sinaiwar.engine.dice import outcomes
from sinaiwar.engine.reasons import Chance, Modifier, signed
from sinaiwar.engine.scene import Tone

Reading = tuple[str, Tone]


def chances(dice: int, reading: Callable[[int], Reading]) -> tuple[Chance, ...]:
    """Each distinct result, from the highest roll down, with the unmodified rolls that give it."""
    totals = range(dice, 6 * dice + 1)
    listed = []
    for result, probability in outcomes(dice, reading).items():
        rolls = [roll for roll in totals if reading(roll) == result]
        span = f"{rolls[0]}–{rolls[-1]}" if len(rolls) > 1 else str(rolls[0])
        listed.append(Chance(result[0], probability, span, result[1]))
    return tuple(reversed(listed))


def against(modifiers: list[Modifier]) -> list[Modifier]:
    """The defender's modifiers, as they bear on the attacker's roll."""
    return [Modifier(-each.value, each.reason, each.rule) for each in modifiers]


def arithmetic(dice: tuple[int, ...], drm: int) -> str:
    """`4 + 3, DRM −1 = 6`."""
    return f"{' + '.join(map(str, dice))}, DRM {signed(drm)} = {sum(dice) + drm}"


def summary(drm: int, listed: tuple[Chance, ...], good: str, bad: str) -> str:
    """`+2: 58% to win, 8% to lose`."""
    return f"{signed(drm)}: {share(listed, 'good')} {good}, {share(listed, 'bad')} {bad}"


def share(listed: tuple[Chance, ...], tone: Tone) -> str:
    probability = sum(chance.probability for chance in listed if chance.tone == tone)
    return f"{probability:.0%}"
