"""Anti-radiation missiles (17.5)."""

from collections.abc import Iterator

from msgspec.structs import replace

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Modifier, Refusal, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.asking import order, react
from sinaiwar.games.elusive.attack import bombing, effects, runs, targets
from sinaiwar.games.elusive.defences import radars, reaction
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.flights.tasks import BOMBERS, SUPPRESSORS
from sinaiwar.games.elusive.geometry import MEDIUM, Spot, distance
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.position import Play, Position, log_of
from sinaiwar.games.elusive.state import Flight, Launch, Move, Site

LOFT, LEAST_LOFT = 3, 4
MARKS_THE_SITE = 2
SALVO = 2
"""The usual launch: enough to silence most radars, with more in hand for the next."""


def delivery(spot: Spot, heading: int, band: int, site: Site) -> str:
    """17.52, 17.54: `direct`, `lofted`, or empty if it is out of reach."""
    gap, reach = distance(spot, site.hex), 1 + (band >= MEDIUM)
    if not gap or not geometry.in_forward_arc(spot, heading, site.hex):
        return ""
    return "direct" if gap <= reach else "lofted" * (LEAST_LOFT <= gap <= reach + LOFT)


def is_vulnerable(position: Position, site: Site) -> bool:
    missile = site.kind == "sam" and not position.system(site).mobile
    return missile or site.kind in ("fire_can", "ewr")


def may_take_cover(position: Position, site: Site) -> bool:
    """17.53: an EWR shuts down only if its crew sees the launch."""
    return site.kind != "ewr" and is_vulnerable(position, site)


def homes_on(position: Position, site: Site) -> bool:
    return site.shown != "hidden" and is_vulnerable(position, site)


def sites_for(position: Position, flight: Flight) -> list[Site]:
    """17.11: beside its target hex, a bomber may attack only Fire Cans and located SAMs."""
    sheet, raid = log_of(flight), position.raid_of(flight)
    found = [site for site in position.sites(other(flight.side)) if homes_on(position, site)]
    if sheet.task not in BOMBERS or raid is None:
        return found if sheet.task in SUPPRESSORS else []
    hexes = course.target_hexes(position, raid)

    def is_near(site: Site) -> bool:
        reach = 1 if site.kind != "ewr" and site.shown == "located" else 0
        return any(distance(site.hex, hex) <= reach for hex in hexes)

    return [site for site in found if is_near(site)]


def offers(position: Position, flight: Flight, move: Move) -> Iterator[Option]:
    sheet = log_of(flight)
    spent_one = move.pose.left < flight.speed
    if not (sheet.guided.get("shrike") and spent_one) or runs.refuse_attacking(flight, move):
        return
    for site in sites_for(position, flight):
        how = delivery(flight.spot, flight.heading, flight.band, site)
        early = how == "lofted" and site.kind == "sam" and sheet.task in SUPPRESSORS
        if how and (site.on or early) and (how == "direct" or move.pose.left):
            label = f"{'Shrike' if how == 'direct' else 'Loft a Shrike'} at {position.name(site)}"
            label += ", in hope" * (not site.on)
            yield Option("shrike", flight.id, site.hex, site.id, label, "strike")


def why_no_launch(flight: Flight, move: Move, site: Site) -> Refusal:
    if why := runs.refuse_attacking(flight, move):
        return why
    if not delivery(flight.spot, flight.heading, flight.band, site):
        return Refusal("A Shrike needs the radar in its forward arc, and in range", "17.52")
    if not site.on:
        return Refusal("That radar is off", "17.51")
    return Refusal("A launch comes after the first MP, and lofting costs another", "17.54")


def modifiers(position: Position, site: Site, *, lofted: bool, early: bool) -> list[Modifier]:
    return position.modifiers(unlocated=early or site.shown != "located", lofted=lofted)


async def _take_cover(play: Play, flight: Flight) -> None:
    """17.53: the EAF knows of the launch, but not of its target."""
    for site in play.sites(other(flight.side), "sam", "fire_can"):
        if not site.on or site.fired:
            continue
        preset = order(play, site, "shrike")
        in_reach = delivery(flight.spot, flight.heading, flight.band, site)
        threatened = bool(in_reach) and homes_on(play, site)
        wanted = threatened and (preset == "cautious" or (preset == "stubborn" and not site.lock))
        answer = await react(
            play, site, "shut_down", f"A Shrike is in the air. Shut {play.name(site)} down?",
            "17.53", {"no": "Stay on", "yes": "Shut down"}, "yes" if wanted else "no",
            spots=[site.hex, flight.spot], public=threatened,
        )  # fmt: skip
        if answer == "yes":
            radars.shut_down(play, site, "17.53")


async def launch(play: Play, move: Move, flight: Flight, choice: Option) -> None:
    site, sheet = play.state.sites[choice.word or ""], log_of(flight)
    place = flight.spot, flight.heading, flight.band
    lofted, early = delivery(*place, site) == "lofted", not site.on
    if lofted:
        move.pose = replace(move.pose, left=move.pose.left - 1)
        flight.hard_turn = False  # 19.21
        await reaction.draw_fire(play, flight, [flight.band])
        gone = flight.place != "air" or place != (flight.spot, flight.heading, flight.band)
        if gone or runs.refuse_attacking(flight, move) or not sheet.guided.get("shrike"):
            return
    shots = int(await bombing.how_many(play, flight, sheet.guided["shrike"], 1, "Shrikes", SALVO))
    sheet.guided["shrike"] -= shots
    move.attacked = sheet.has_attacked = True
    text = f"{play.name(flight)} {'lofts' if lofted else 'launches'} {count(shots, 'Shrike')}"
    play.log(text, "17.52", flight.side, spots=[flight.spot], kind="combat")
    play.clerk.cite("17.37", "17.5", "17.51", "17.54", "16.14")
    play.clerk.reveal()
    if flight.detected:
        await _take_cover(play, flight)
    if early:
        site.came_on = site.on
        play.state.launches.append(Launch(flight.id, site.id, shots, flight.detected))
        play.clerk.cite("17.56")
    else:
        terms = modifiers(play, site, lofted=lofted, early=False)
        await _home_in(play, flight, site, shots, flight.detected, terms)
    sheets.review_task(play, flight)


async def _home_in(
    play: Play, flight: Flight, site: Site, shots: int, detected: bool, terms: list[Modifier]
) -> None:
    surprise = play.modifiers(unseen_launch=not detected)
    for _ in range(shots):
        if site.on:
            alert, dice = await play.test("arm_check", total(surprise))
            text = f"The crew of {play.name(site)} {'sees' if alert else 'misses'} the launch"
            play.log(
                text, "17.53", site.side, spots=[site.hex], dice=dice, modifiers=surprise,
                cells=play.tested("arm_check"),
            )  # fmt: skip
            if alert:
                radars.shut_down(play, site, "17.53")
    if not site.on:
        play.log(f"The Shrikes lose {play.name(site)}", "17.53", flight.side, spots=[site.hex])
        return
    prey = targets.of_site(play, site)
    for success in [
        await bombing.roll_attack(play, flight, prey, "arm", terms) for _ in range(shots)
    ]:
        if success >= MARKS_THE_SITE and site.shown == "warning":
            radars.locate(play, site)
            play.log(f"The burst marks {play.name(site)}", "17.55", flight.side, spots=[site.hex])
        await effects.strike(play, flight, prey, success, weak=True)


async def resolve_pre_emptive(play: Play) -> None:
    """17.56."""
    launches, play.state.launches = play.state.launches, []
    for each in launches:
        site, flight = play.state.sites[each.site], play.state.flights[each.flight]
        if site.on and site.came_on:
            terms = modifiers(play, site, lofted=True, early=True)
            await _home_in(play, flight, site, each.shots, each.detected, terms)
        else:
            play.note(flight, "has wasted its Shrikes", "17.56")
