"""The Ground Planning Phase, in which a player adjusts the proposal on the map (28.33)."""

from collections.abc import Iterator
from functools import partial

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.games.elusive.geometry import BAND_NAMES, HIGH, LOW, span
from sinaiwar.games.elusive.planning import garrison, siting, zones
from sinaiwar.games.elusive.planning.garrison import DENSITIES
from sinaiwar.games.elusive.position import ARMY, Play, Position
from sinaiwar.games.elusive.state import ISRAELI, Site
from sinaiwar.hexes import Hex

CORRIDOR = "corridor-"


def has_a_plan(position: Position, side: str) -> bool:
    force = position.force(side)
    units = force.sams or force.aaa or force.fire_cans or force.ewrs or force.army
    return bool(units or force.emplaced) or garrison.has_corridors(position, side)


def places(position: Position, side: str, id: str) -> list[Hex]:
    if id.startswith(CORRIDOR):
        return sorted(position.held_by(side))
    return siting.places(position, position.state.sites[id])


def _densities(position: Position, site: Site) -> Iterator[Option]:
    heaviest = DENSITIES.index(position.force(site.side).heaviest)
    purse = siting.points_left(position, site.side) + siting.cost(position, site)
    for density in DENSITIES[: heaviest + 1]:
        price = siting.cost(position, site, density)
        if density != site.density and price <= purse:
            yield Option("density", site.id, word=density, label=f"{density.title()} ({price})")


def _offers(position: Position, site: Site) -> Iterator[Option]:
    if siting.is_emplaced(site):
        return
    if not siting.is_fixed(position, site):
        yield Option("lift", site.id, label=f"Move {position.name(site)}", manner="step")
    if site.kind == "aaa" and position.force(site.side).aaa:
        yield from _densities(position, site)
    secret = site.kind == "sam" and site.side != ISRAELI and site.dummy != "site"
    if secret or (site.kind == "aaa" and not site.printed):
        yield Option("show", site.id, label="Hide it" if site.shown == "located" else "Show it")
    for type in garrison.disguises(position, site):
        if type != site.type:
            label = f"Pose as {position.cards.sams[type].short}"
            yield Option("pose", site.id, word=type, label=label)
    if site.kind == "aaa" and not site.printed:
        yield Option("sell", site.id, label="Give it back")


def options(position: Position, side: str) -> list[Option]:
    found = [Option("done", label="Deploy")] * (not any(siting.faults(position, side)))
    found.append(Option("propose", label="Restore" if position.state.day else "Propose another"))
    if siting.points_left(position, side) >= position.charts["aaa-points"].number("light"):
        found.append(Option("buy", label="Add Light AAA"))
    found += [option for site in position.sites(side) for option in _offers(position, site)]
    for number, corridor in enumerate(position.state.commands[side].corridors):
        id = f"{CORRIDOR}{number}"
        found += [
            Option("lift", id, label="Move the corridor", manner="step"),
            Option("swing", id, label="Turn it"),
            Option("band", id, label=f"{BAND_NAMES[corridor.band]} ▸"),
        ]
    return found


def _lay(position: Position, side: str, id: str, hex: Hex) -> None:
    if id.startswith(CORRIDOR):
        position.state.commands[side].corridors[int(id[-1])].hex = hex
        return
    site = position.state.sites[id]
    rider = "fire_can" if site.kind == "aaa" else "gun_dish" if site.kind in ARMY else "-"
    for each in position.sites(side, rider):
        each.hex = hex if each.hex == site.hex else each.hex
    site.hex = hex


def _rehouse_fire_cans(position: Position, side: str) -> None:
    """Those whose AAA has gone, or grown too light for them, go to the nearest that has room."""
    for can in siting.bought(position, side, "fire_can"):
        others = [hex for hex in siting.places(position, can) if hex != can.hex]
        if others and siting.room_for_cans(position, side, can.hex) < 0:
            can.hex = min(others, key=partial(span, can.hex))


async def _start_again(play: Play, side: str) -> None:
    random = await zones.chance()
    if not play.state.day:
        garrison.propose(play, side, random)
        return
    for site in play.sites(side, "aaa", "fire_can"):
        site.hex, site.density = site.last_hex, site.last_density
        if not site.hex:
            del play.state.sites[site.id]
    for site in play.sites(side, "fire_can"):
        if siting.room_for_cans(play, side, site.hex) < 0:
            del play.state.sites[site.id]
    garrison.site_fire_cans(play, side, random)
    garrison.site_sams(play, side, random, new=False)
    garrison.show_half(play, side, random)


async def _edit(play: Play, side: str, choice: Option) -> None:
    state, id = play.state, choice.piece or ""
    if choice.verb == "propose":
        await _start_again(play, side)
    elif choice.verb == "buy":
        site, anchors = garrison.add(play, side, "aaa"), siting.anchors(play, side)
        anchor = (anchors or [s.hex for s in play.sites(side)] or play.sky.midline)[0]
        garrison.put(play, site, siting.places(play, site), anchor, await zones.chance())
        site.shown = "located"
    elif choice.verb == "lift":
        spots = [Option("lay", id, hex, manner="pick") for hex in places(play, side, id)]
        to = await choose(
            side, "placing", "Where does it go?", "28.33", spots, piece=id, secret=True
        )
        _lay(play, side, id, to.hex or "")
    elif id.startswith(CORRIDOR):
        corridor = state.commands[side].corridors[int(id[-1])]
        corridor.heading = (corridor.heading + 60 * (choice.verb == "swing")) % 360
        if choice.verb == "band":
            corridor.band = corridor.band + 1 if corridor.band < HIGH else LOW
    elif choice.verb == "sell":
        del state.sites[id]
    elif choice.verb == "pose":
        state.sites[id].type = choice.word or ""
    elif choice.verb == "show":
        state.sites[id].shown = "hidden" if state.sites[id].shown == "located" else "located"
    else:
        site = state.sites[id]
        site.density = next(each for each in DENSITIES if each == choice.word)
        if not site.printed and site.hex not in (legal := siting.places(play, site)):
            _lay(play, side, id, zones.near(legal or [site.hex], site.hex, await zones.chance(), 0))
    if choice.verb in ("sell", "density"):
        _rehouse_fire_cans(play, side)


async def step(play: Play, side: str) -> bool:
    fault, left = next(siting.faults(play, side), None), siting.points_left(play, side)
    hint = f"Not yet: {fault}" if fault else "Drag a unit, or click it for more."
    hint += f"  ·  {left} AAA points left" * bool(left)
    choice = await choose(
        side, "ground_plan", "Site your ground units", "28.33", options(play, side), hint=hint,
        hexes=[site.hex for site in play.sites(side) if not site.printed], secret=True,
    )  # fmt: skip
    if choice.verb != "done":
        await _edit(play, side, choice)
        return False
    rules = {"sam": ("15.1", "28.62"), "aaa": ("14.1", "14.11", "28.61"), "fire_can": ("14.41",)}
    play.clerk.cite(*{rule for site in play.sites(side) for rule in rules.get(site.kind, ())})
    return True
