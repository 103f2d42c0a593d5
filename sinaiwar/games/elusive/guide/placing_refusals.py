"""Why a planner may not put a piece in a hex."""

from sinaiwar.engine.reasons import Refusal
from sinaiwar.games.elusive.flights import airfields
from sinaiwar.games.elusive.planning import air, muster, paths, siting
from sinaiwar.games.elusive.planning.ground import CORRIDOR
from sinaiwar.games.elusive.position import ARMY, Position
from sinaiwar.games.elusive.state import ARAB, Flight, Site
from sinaiwar.hexes import Hex


def refuse(position: Position, side: str, id: str, hex: Hex | None) -> Refusal | None:
    state = position.state
    if site := state.sites.get(id):
        return _site(position, site, hex)
    if id.startswith(paths.PREFIX):
        return _point(position, side, id)
    if id.startswith(CORRIDOR):
        return Refusal("A corridor must start on ground that your side holds", "15.43")
    flight = state.flights.get(id)
    return _flight(position, flight, hex) if flight and hex else None


def _site(position: Position, site: Site, hex: Hex | None) -> Refusal | None:
    sky, rule = position.sky, {"sam": "28.62", "aaa": "28.61"}.get(site.kind, "28.33")
    if position.state.agenda[0].name != "ground":
        return Refusal("The ground units have been deployed", "28.33")
    if siting.is_fixed(position, site):
        return Refusal(f"It {'is printed on the map' if site.printed else 'must stay there'}", rule)
    if hex is None or hex in siting.places(position, site):
        return None
    if site.kind == "fire_can":
        return Refusal("A Fire Can needs an AAA concentration with room for it", "14.41")
    if hex in siting.allowed(position, site):
        return Refusal("There is a unit of its kind there already", rule)
    if site.kind == "gun_dish":
        return Refusal("A Gun Dish must stand with an army unit", "14.51")
    if hex in sky.water:
        return Refusal("It must stand on land", rule)
    if hex not in position.held_by(site.side):
        return Refusal("Your side does not hold that ground", rule)
    if site.kind == "sam" and hex in sky.beside_ridges:
        return Refusal("A SAM may not stand beside a ridge", rule)
    broken = hex in sky.marsh or (hex in sky.rough and site.kind != "ewr")
    if broken and site.kind not in ARMY:
        return Refusal(f"It may not stand in that {'marsh' if hex in sky.marsh else 'rough'}", rule)
    if site.kind == "sam" and not position.force(site.side).sams[site.line].zone:
        return Refusal("A SAM must be on a highway, or in or next to a town", rule)
    return Refusal("That is outside the area that the scenario gives it", "28.1")


def _point(position: Position, side: str, id: str) -> Refusal | None:
    _, raid, point = id.split("-")
    path = position.state.commands[side].raids[int(raid)].path
    kind = path[int(point)].kind if point.isdecimal() else point
    if kind == paths.RALLY:
        gap = paths.RALLY_CLEAR_OF_TARGET
        text = f"A Rally Point is a landmark or open airfield at least {gap} hexes from the target"
        return Refusal(text, "8.51")
    if kind == "target":
        return Refusal("The target cannot be moved", "8.31")
    if kind not in ("ingress", "egress"):
        return None
    if side == ARAB:
        near = f"within {paths.NEAR_THE_FIELD} hexes of " * (kind == "ingress")
        return Refusal(f"The {kind} hex must be {near}an open airfield", "8.12")
    edges = " or ".join(position.force(side).edges)
    return Refusal(f"The {kind} hex must be one of the lit ones, on the {edges} edge", "8.11")


def _flight(position: Position, flight: Flight, hex: Hex) -> Refusal | None:
    group, raid = position.group_of(flight), position.raid_of(flight)
    if hex in air.places(position, flight.side, flight.id):
        return None
    if flight.place == "ground":
        if hex not in airfields.open_fields(position, flight.side):
            return Refusal("A flight on the ground must be at an open airfield", "9.11")
        if not airfields.suits(position, flight, hex):
            return Refusal("Its type needs a major airfield", "9.1")
        return Refusal("That airfield is full, or is not the one that it was given", "28.63")
    if flight.place != "air" and not (group and group.start == "air"):
        if raid and flight.place == "waiting":
            return Refusal("It enters at its raid’s ingress hex; move that instead", "8.11")
        return Refusal("It must be on a map edge that its side may use", "8.11")
    if any((f.spot, f.band) == (hex, flight.band) for f in position.aloft(flight.side)):
        return Refusal("A friendly flight is there, in the same band", "6.4")
    if raid or (group and group.zone):
        return Refusal("That is outside the area in which it may start", "28.1")
    gaps = f"within {muster.ORBIT} hexes of an open airfield"
    return Refusal(f"It must orbit {gaps}, and clear of the enemy", "28.63")
