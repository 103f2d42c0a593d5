"""Barrages, Fire Cans and Gun Dishes (14)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from sinaiwar.content.charts import Chart
from sinaiwar.engine.dice import outcomes
from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.asking import order, react
from sinaiwar.games.elusive.flights import counters, losses
from sinaiwar.games.elusive.geometry import BAND_NAMES, DECK, Spot, distance, hexes_of
from sinaiwar.games.elusive.position import ARMY, Play, Position, d10, log_of
from sinaiwar.games.elusive.sensing import jamming, sight
from sinaiwar.games.elusive.state import ARAB, Flight, Site

FIRE_CAN_RANGE = 2
FAST, SLOW = 5, 2
YEAR_OF_THE_SA7 = 1973


class Shot(NamedTuple):
    site: Site | None
    column: str
    """Of the AAA Table."""
    band: int
    modifiers: list[Modifier]


def barrage_of(position: Position, site: Site) -> tuple[str, int]:
    """Its column and its reach; no column if it puts up no barrage (14.3, 14.61, 14.62)."""
    if site.kind == "aaa":
        return site.density if site.on else "", 1
    if not position.advanced or site.shown == "hidden":
        return "", 0
    if site.kind == "infantry":
        dishes = position.sites(site.side, "gun_dish")
        return "" if any(dish.hex == site.hex for dish in dishes) else "small_arms", 0
    return "light" if site.kind in ("sam", *ARMY) else "", 0


def needs(position: Position, column: str, band: int) -> int | None:
    cell = position.charts["aaa"].cell(BAND_NAMES[band].lower(), column)
    return None if cell == "-" else int(cell)


def zones(position: Position, spot: Spot) -> Iterator[tuple[Site, str]]:
    """The barrages that cover a spot, whoever's they are."""
    for site in position.sites_near(spot, 1):
        column, reach = barrage_of(position, site)
        if column and distance(site.hex, spot) <= reach:
            yield site, column


def bombing_modifier(position: Position, side: str, spot: Spot, band: int) -> int:
    """14.32."""
    chart, row = position.charts["flak-modifiers"], BAND_NAMES[band].lower()
    enemy = ((site, column) for site, column in zones(position, spot) if site.side != side)
    return min((0, *(chart.number(row, column) + site.suppression for site, column in enemy)))


def target_modifiers(position: Position, flight: Flight, *, aimed: bool) -> list[Modifier]:
    on_a_run = {"aimed_run" if aimed else "barrage_run": flight.run is not None}
    return position.modifiers(
        **on_a_run, flak_fast=flight.speed >= FAST, flak_slow=flight.speed <= SLOW
    )


def barrage_shot(
    position: Position, flight: Flight, site: Site, column: str, spot: Spot, band: int
) -> Shot:
    blind = position.night or not sight.in_sight(position, spot, band, site.hex)
    sa7 = column == "small_arms" and site.side == ARAB and position.date.year >= YEAR_OF_THE_SA7
    modifiers = target_modifiers(position, flight, aimed=False)
    modifiers += position.modifiers(flak_blind=blind, sa7=sa7)
    return Shot(
        site, column, band, [*modifiers, position.modifier("flak_suppressed", site.suppression)]
    )


def _damage_column(shot: Shot) -> str:
    return shot.column if shot.column in ("fire_can", "gun_dish") else "barrage"


def chance_of_harm(position: Position, shot: Shot) -> float:
    least, shift = needs(position, shot.column, shot.band), total(shot.modifiers)
    if least is None:
        return 0
    return _harm(position.charts["flak-damage"], _damage_column(shot), least, shift)


@lru_cache(maxsize=512)
def _harm(chart: Chart, column: str, least: int, shift: int) -> float:
    hit = outcomes(2, lambda roll: roll >= least, 10).get(True, 0)
    harm = outcomes(2, lambda roll: chart.cell(chart.row_for(roll + shift).id, column) != "-", 10)
    return hit * harm.get(True, 0)


async def _roll_damage(play: Play, flight: Flight, shot: Shot, rule: str, side: str) -> str:
    # Whether the flight jams is a secret too, so every Fire Can roll is hidden alike.
    jammable = shot.column == "fire_can"
    dice = await d10(2, secret=jammable)
    hits = play.look_up("flak-damage", sum(dice) + total(shot.modifiers), _damage_column(shot))
    text = f"Flak damage to {play.name(flight)}: {losses.describe(hits)}"
    play.log(
        text, rule, flight.side if jammable else side, dice=dice, modifiers=shot.modifiers,
        spots=[shot.site.hex if shot.site else "", flight.spot], kind="combat",
        loss=losses.hurt(hits),
        cover=jamming.cover_for(text, shot.modifiers) if jammable else "",
        cells=play.rolled("flak-damage", sum(dice) + total(shot.modifiers), _damage_column(shot)),
    )  # fmt: skip
    return hits


async def fire(play: Play, flight: Flight, shot: Shot, rule: str) -> None:
    """14.31, 14.43, 14.52. A shot with no site is an AAA Ambush (21)."""
    site, least = shot.site, needs(play, shot.column, shot.band)
    assert least
    losses.under_attack(play, flight)
    side = site.side if site else other(flight.side)
    who = f"{play.name(site) if site else 'AAA Ambush'} fires at {play.name(flight)}"
    dice = await d10(2)
    hit = sum(dice) >= least
    play.log(
        f"{who}: {'a hit' if hit else 'a miss'}", rule, side, dice=dice,
        spots=[site.hex if site else "", flight.spot],
        detail=f"needs {least} at {BAND_NAMES[shot.band]}",
        cells=[play.charts["aaa"].at(BAND_NAMES[shot.band].lower(), shot.column)],
    )  # fmt: skip
    if hit:
        hits = await _roll_damage(play, flight, shot, rule, side)
        await losses.hit_from_the_ground(play, flight, hits)
    if site and side != flight.side and sight.in_sight(play, flight.spot, shot.band, site.hex):
        await counters.identify(play, flight)


def _barrage_choices(
    position: Position, flight: Flight, spot: Spot, bands: Sequence[int], *, scattered: bool
) -> list[tuple[Site, Shot]]:
    """The best for their owner first. He must fire on his own flights, but picks the least."""
    choices = [
        (site, barrage_shot(position, flight, site, column, spot, band))
        for site, column in zones(position, spot)
        for band in dict.fromkeys(bands)
    ]
    if len(choices) > 1:
        choices.sort(key=lambda choice: -chance_of_harm(position, choice[1]))
    in_reach = [(site, shot) for site, shot in choices if needs(position, shot.column, shot.band)]
    if hostile := [(site, shot) for site, shot in in_reach if site.side != flight.side]:
        return hostile
    own = [(site, shot) for site, shot in reversed(choices) if site.side == flight.side]
    spared = DECK in bands and not scattered  # 14.63
    return [] if spared or len(own) > len(in_reach) else own


async def barrage(
    play: Play, flight: Flight, spot: Spot, bands: Sequence[int], *, scattered: bool = False
) -> None:
    """14.3, 14.31: one attack, however many zones and bands it has touched."""
    if flight.place != "air" or not (guns := list(zones(play, spot))):
        return
    if any(site.side == flight.side for site, _ in guns):
        play.clerk.cite("14.63")
    choices = _barrage_choices(play, flight, spot, bands, scattered=scattered)
    if not choices:
        return
    site, shot = choices[0]
    if len(choices) > 1:
        answers = {
            f"shot{number}": f"{play.name(gun)} at {BAND_NAMES[each.band]}"
            for number, (gun, each) in enumerate(choices)
        }
        prompt = f"Which barrage fires at {play.name(flight)}?"
        answer = await react(play, site, "barrage", prompt, "14.31", answers, "shot0", spots=[spot])
        site, shot = choices[list(answers).index(answer)]
    play.clerk.cite({"aaa": "14.3", "infantry": "14.61"}.get(site.kind, "14.62"))
    if play.night:
        play.clerk.cite("23.32")
    await fire(play, flight, shot, "14.31")


def is_asleep(position: Position, side: str) -> bool:
    return bool(position.special("asleep", side)) and not position.state.first_blood


def activate(play: Play, site: Site) -> None:
    site.on, site.shown = True, "located"
    play.log(f"{play.name(site)} is active", "14.2", site.side, spots=[site.hex])
    play.clerk.reveal()


def is_exposed(flight: Flight) -> bool:
    """Both players know it for a dummy."""
    return flight.identified and log_of(flight).dummy


def _would_wake(position: Position, site: Site, flight: Flight, bands: Sequence[int]) -> bool:
    preset, run = order(position, site, "aaa"), flight.run
    if preset == "guard":
        return run is not None and distance(run.hex, site.hex) <= 1
    can_hit = any(needs(position, site.density, band) for band in bands)
    known = flight.detected or run is not None or (flight.identified and not is_exposed(flight))
    return preset == "eager" or (preset == "ambush" and can_hit and known)


async def wake(play: Play, flight: Flight, bands: Sequence[int]) -> None:
    """14.2."""
    side = other(flight.side)
    for site in () if is_asleep(play, side) else play.sites_near(flight.spot, 1):
        if site.on or (site.side, site.kind) != (side, "aaa"):
            continue
        answer = await react(
            play, site, "activate", f"Activate {play.name(site)} against {play.name(flight)}?",
            "14.2", {"yes": "Activate", "no": "Lie low"},
            "yes" if _would_wake(play, site, flight, bands) else "no",
            spots=[site.hex, flight.spot], public=site.shown != "hidden",
        )  # fmt: skip
        if answer == "yes":
            activate(play, site)


def is_last_chance(position: Position, site: Site, flight: Flight, reach: int) -> bool:
    move = position.state.move
    spent = move is None or move.flight != flight.id or move.pose.left == 0
    onward = geometry.ahead(flight.spot, flight.heading)
    return spent or not position.sky.holds(onward) or distance(site.hex, onward) > reach


def aimed_shot(position: Position, site: Site, flight: Flight) -> Shot:
    modifiers = target_modifiers(position, flight, aimed=True)
    if site.kind == "fire_can":
        modifiers.append(jamming.defensive(jamming.against_guns(position, flight)))
        modifiers.append(jamming.standoff(position, site, flight.spot))
    return Shot(site, site.kind, flight.band, modifiers)


def _is_ready(position: Position, site: Site) -> bool:
    if site.kind == "gun_dish":
        return not (site.fired or site.suppression or site.damage or is_asleep(position, site.side))
    return site.on and not site.fired


def _would_fire(position: Position, site: Site, flight: Flight, reach: int) -> bool:
    preset = order(position, site, "gun" if site.kind == "fire_can" else "dish")
    if preset != "best":
        return preset == "first"
    opening = flight.run is not None or jamming.is_lost(flight)
    return not is_exposed(flight) and (opening or is_last_chance(position, site, flight, reach))


async def aimed_fire(play: Play, flight: Flight) -> None:
    """14.43, 14.52."""
    sites = [s for s in play.sites_near(flight.spot, FIRE_CAN_RANGE) if s.side != flight.side]
    for kind, reach, rule in (("fire_can", FIRE_CAN_RANGE, "14.43"), ("gun_dish", 0, "14.52")):
        for site in (site for site in sites if site.kind == kind):
            near = flight.place == "air" and distance(site.hex, flight.spot) <= reach
            if not (near and _is_ready(play, site) and needs(play, kind, flight.band)):
                continue
            answer = await react(
                play, site, "aimed_fire", f"Does {play.name(site)} fire at {play.name(flight)}?",
                rule, {"fire": "Fire", "hold": "Hold fire"},
                "fire" if _would_fire(play, site, flight, reach) else "hold",
                spots=[site.hex, *hexes_of(flight.spot)], public=site.shown != "hidden",
            )  # fmt: skip
            if answer == "fire":
                play.clerk.cite("14.4" if kind == "fire_can" else "14.51")
                site.fired, site.shown = True, "located"
                await fire(play, flight, aimed_shot(play, site, flight), rule)
