"""Turns the results of a roll into the chances that a forecast lists."""

from collections.abc import Callable

from msgspec import structs

from sinaiwar.engine.dice import outcomes
from sinaiwar.engine.reasons import Chance, Forecast, Modifier, signed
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
    """The raw total comes first, since that is what the forecast listed."""
    return f"rolled {sum(dice)}; DRM {signed(drm)} makes {sum(dice) + drm}"


def summary(drm: int, listed: tuple[Chance, ...], good: str, mixed: str, bad: str) -> str:
    """`DRM +2: 58% win, 34% mixed, 8% loss`, less whatever cannot happen."""
    words: dict[Tone, str] = {"good": good, "mixed": mixed, "bad": bad}
    possible = (tone for tone in words if any(chance.tone == tone for chance in listed))
    return f"DRM {signed(drm)}: " + ", ".join(f"{share(listed, t)} {words[t]}" for t in possible)


def for_the_target(forecast: Forecast) -> Forecast:
    """The same roll, as the side that is shot at feels it."""
    opposite: dict[Tone, Tone] = {"good": "bad", "bad": "good"}
    listed = tuple(structs.replace(c, tone=opposite.get(c.tone, c.tone)) for c in forecast.chances)
    text = f"{share(listed, 'bad')} to be beaten, {share(listed, 'good')} to beat the firer"
    return structs.replace(forecast, summary=text, chances=listed)


def share(listed: tuple[Chance, ...], tone: Tone) -> str:
    probability = sum(chance.probability for chance in listed if chance.tone == tone)
    return f"{probability:.0%}"
