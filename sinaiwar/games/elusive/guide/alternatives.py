"""The attacks that a player might expect to be offered against a hex, and why they are not."""

from collections.abc import Iterator

from sinaiwar.engine.asking import count
from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.elusive.attack import runs, shrike, targets
from sinaiwar.games.elusive.attack.targets import Prey
from sinaiwar.games.elusive.combat import engagement
from sinaiwar.games.elusive.defences import acquisition
from sinaiwar.games.elusive.flights.sheets import EOGBS
from sinaiwar.games.elusive.geometry import BAND_NAMES, hexes_of
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import Flight, Move, RunKind
from sinaiwar.hexes import Hex

Barred = tuple[str, Refusal | None]


def _in_the_air(position: Position, flight: Flight, move: Move, enemy: Flight) -> Iterator[Barred]:
    name, why = position.name(enemy), engagement.refuse(position, flight, move, enemy)
    yield f"Engage {name}", why
    if position.advanced and not why:
        yield f"Slash at {name}", engagement.refuse_slash(position, flight, move, enemy)


def _refuse_run(
    position: Position, flight: Flight, move: Move, kind: RunKind, prey: list[Prey]
) -> Refusal | None:
    profile, pose, hex = runs.PROFILES[kind], move.pose, prey[0].hex
    able = runs.kinds_for(position, flight, speed=flight.speed, dash=log_of(flight).dash)
    if position.night and profile.visual:
        return Refusal("It is too dark for a visual attack", "23.33")
    if kind not in able:
        needs = f"a speed of {runs.TOSS_SPEED}" if kind == "toss" else "combat throttle"
        return Refusal(f"It needs {needs}", profile.rule)
    if not any(runs.suits(kind, each) for each in prey):
        return Refusal("Nothing there can be attacked in that way", "17.12")
    if not (bands := runs.release_bands(position, flight, kind)):
        return Refusal("Its load cannot be delivered in that way", "17.6")
    if not runs.is_dead_ahead(pose.spot, pose.heading, hex, profile.start):
        return Refusal(f"It starts {count(profile.start, 'hex')} away, facing the target", "17.2")
    if pose.band not in bands and (profile.level or pose.band < min(bands)):
        heights = " or ".join(BAND_NAMES[band] for band in bands)
        return Refusal(f"It attacks from {heights}", profile.rule)
    seen = runs.may_begin(position, flight, kind, pose, hex)
    return None if seen else Refusal("It cannot see the target", "22.1")


def _on_the_ground(position: Position, flight: Flight, move: Move, hex: Hex) -> Iterator[Barred]:
    sheet = log_of(flight)
    prey = [each for each in targets.of_flight(position, flight) if each.hex == hex]
    kinds = list(runs.kinds_for(position, flight, speed=runs.TOSS_SPEED, dash=False))
    if position.night and sheet.strength:
        kinds += ["level", *(kind for kind in EOGBS if sheet.guided.get(kind))]
    for kind in kinds if prey and not flight.run else ():
        yield f"{runs.PROFILES[kind].name} run", _refuse_run(position, flight, move, kind, prey)
    offered = {option.word for option in shrike.offers(position, flight, move)}
    for site in shrike.sites_for(position, flight) if sheet.guided.get("shrike") else ():
        if site.hex == hex and site.id not in offered:
            yield f"Shrike at {position.name(site)}", shrike.why_no_launch(flight, move, site)


def ruled_out(position: Position, id: str, hex: Hex) -> list[tuple[str, Refusal]]:
    state, barred = position.state, list[Barred]()
    site, flight, move = state.sites.get(id), state.flights.get(id), state.move
    if site and site.kind == "sam":
        barred += [
            (f"Acquire {position.name(enemy)}", acquisition.refuse(position, site, enemy))
            for enemy in position.enemies(site)
            if hex in hexes_of(enemy.spot)
        ]
    elif flight and flight.sheet and move and move.flight == id and move.pose.spot:
        for enemy in position.enemies(flight):
            barred += (
                _in_the_air(position, flight, move, enemy) if hex in hexes_of(enemy.spot) else ()
            )
        barred += _on_the_ground(position, flight, move, hex)
    return [(label, why) for label, why in barred if why]
