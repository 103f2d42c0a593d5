"""Shots and depletion (11.1, 11.33, 11.34)."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.games.elusive.asking import is_steered, react
from sinaiwar.games.elusive.flights import losses, sheets
from sinaiwar.games.elusive.geometry import DECK
from sinaiwar.games.elusive.position import Play, Position, d10, log_of
from sinaiwar.games.elusive.state import Flight
from sinaiwar.hexes import Hex

DECLINE = "decline"


class Volley(NamedTuple):
    firer: Flight
    targets: list[Flight]
    hex: Hex
    shots: int
    bvr: str = ""
    """The missile of a shot from beyond visual range."""


def shot_modifiers(
    position: Position, firer: Flight, target: Flight, name: str, *, bvr: bool = False
) -> list[Modifier]:
    """11.13."""
    weapon, helicopter = position.cards.weapons[name], position.can(target, "helicopter")
    clutter = bvr or (weapon.kind != "gun" and target.band == DECK)
    return [
        Modifier(min(weapon.value, 0) if clutter else weapon.value, name, "11.13"),
        *position.modifiers(
            second_weapon=len(log_of(firer).weapons) > 1 and not bvr,
            helicopter=helicopter and weapon.kind == "gun",
        ),
    ]


async def _declare_targets(play: Play, volley: Volley) -> list[Flight]:
    """7.12: shots at a wheel are shared out before any is rolled."""
    flights = {flight.id: flight for flight in volley.targets}
    if len(flights) == 1:
        return volley.targets * volley.shots
    answers, targets = {id: play.name(flight) for id, flight in flights.items()}, []
    for shot in range(volley.shots):
        answer = await react(
            play, volley.firer, "weapon", f"Which flight takes shot {shot + 1} of {volley.shots}?",
            "7.12", answers, volley.targets[shot % len(flights)].id, spots=[volley.hex],
            moving=is_steered(play, volley.firer),
        )  # fmt: skip
        targets.append(flights[answer])
    return targets


async def _pick_weapon(play: Play, volley: Volley, target: Flight, kills: int) -> str:
    """Or else `DECLINE`, which is the default once the target is known to be finished."""
    firer, weapons = volley.firer, [volley.bvr] if volley.bvr else log_of(volley.firer).weapons

    def worth(name: str) -> tuple[int, int]:
        return total(shot_modifiers(play, firer, target, name)), -play.card(firer).weapons[name]

    finished = target.identified and kills >= sheets.flying(log_of(target))
    about = f"{firer.id} {target.id}{' bvr' * bool(volley.bvr)}"
    return await react(
        play, firer, "weapon", f"{play.name(firer)} has a shot at {play.name(target)}", "11.33",
        {name: name for name in weapons} | {DECLINE: "Hold fire"},
        DECLINE if finished else max(weapons, key=worth),
        spots=[firer.spot, volley.hex], moving=is_steered(play, firer), about=about,
    )  # fmt: skip


async def resolve(play: Play, volleys: Sequence[Volley]) -> None:
    """Every shot is rolled before any does its damage."""
    hits: dict[str, str] = defaultdict(str)
    fired: dict[str, list[str]] = defaultdict(list)
    for volley in volleys:
        firer = volley.firer
        for target in await _declare_targets(play, volley):
            weapon = await _pick_weapon(play, volley, target, hits[target.id].count("K"))
            if weapon == DECLINE:
                continue
            modifiers = shot_modifiers(play, firer, target, weapon, bvr=bool(volley.bvr))
            dice = await d10(2, secret=True)
            result = play.look_up("shots", sum(dice) + total(modifiers))
            hits[target.id] += result.strip("-")
            fired[firer.id].append(weapon)
            outcome = "a miss" if result == "-" else losses.describe(result)
            text = f"{weapon} at {play.name(target)}: {outcome}"
            play.log(
                text, "11.33", firer.side, spots=[firer.spot, volley.hex], dice=dice,
                modifiers=modifiers, cover=text, loss=losses.hurt(result),
                cells=play.rolled("shots", sum(dice) + total(modifiers)),
            )  # fmt: skip
    for id, weapons in fired.items():
        await deplete(play, play.state.flights[id], weapons, one_only=bool(volleys[0].bvr))
    for volley in volleys:
        for target in volley.targets:
            if hits[target.id]:
                await losses.inflict(
                    play, target, hits.pop(target.id), at=volley.hex, by=volley.firer
                )


async def deplete(play: Play, flight: Flight, used: Sequence[str], *, one_only: bool) -> None:
    """11.34, 16.13."""
    sheet, numbers = log_of(flight), play.card(flight).weapons
    weapon, dice = max(used, key=numbers.__getitem__), await d10(secret=True)
    roll = dice[0] - (len(used) - 1)
    gone = [weapon] if roll <= numbers[weapon] else []
    others = [name for name in sheet.weapons if name != weapon]
    if roll <= 1 and others and not one_only:
        least = min(others, key=lambda name: play.cards.weapons[name].value)
        prompt, answers = "Which other weapon is depleted?", {name: name for name in others}
        gone.append(
            await react(
                play, flight, "depletion", prompt, "11.34", answers, least, public=False,
                moving=is_steered(play, flight),
            )
        )  # fmt: skip
    play.clerk.cite("11.11", *["11.12"] * bool(gone))
    sheet.weapons = [name for name in sheet.weapons if name not in gone]
    outcome = f"used up its {' and '.join(gone)}" if gone else "ammunition left"
    text = f"{play.name(flight)} has {outcome}"
    modifiers = [Modifier(1 - len(used), "Further shots", "11.34")]
    play.log(text, "11.34", flight.side, dice=dice, modifiers=modifiers, secret=True)
    sheets.review_task(play, flight)
