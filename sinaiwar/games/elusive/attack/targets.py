"""What a flight may attack (8.2, 17.11-17.13)."""

from collections.abc import Container, Iterator
from typing import NamedTuple

from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.data.scenario import Profile
from sinaiwar.games.elusive.flights import airfields
from sinaiwar.games.elusive.flights.tasks import BOMBERS, SUPPRESSORS
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import DESTROYED, Flight, Site, Target
from sinaiwar.hexes import Hex

DEFENCES = ("aaa", "fire_can", "gun_dish", "sam")
YEAR_OF_SHELTERS = 1970
_PROFILES: dict[str, Profile] = {
    "aaa": "C", "fire_can": "C", "gun_dish": "B", "ewr": "D", "infantry": "D", "mechanized": "C",
    "armor": "B",
}  # fmt: skip
PROFILE_RULES = {"aaa": "14.12", "fire_can": "14.45", "gun_dish": "14.53", "sam": "15.16"}


class Prey(NamedTuple):
    """A raid's target, a ground unit or a parked flight; a unit may be a target too."""

    id: str
    name: str
    hex: Hex
    profile: Profile
    target: Target | None = None
    site: Site | None = None
    flight: Flight | None = None

    @property
    def is_soft(self) -> bool:
        """17.61."""
        return self.flight is not None or (self.site is not None and self.site.kind != "ewr")

    @property
    def is_runway(self) -> bool:
        return self.target is not None and self.target.kind == "runway"


def site_profile(position: Position, site: Site) -> Profile:
    if site.kind != "sam":
        return _PROFILES[site.kind]
    return "C" if site.revetted or position.system(site).mobile else "D"


def parked_profile(position: Position, flight: Flight) -> Profile:
    """9.12."""
    if position.special("sheltered", flight.side):
        return "A"
    if flight.readiness != "revetted" or flight.place != "ground":
        return "D"
    return "A" if position.date.year >= YEAR_OF_SHELTERS else "B"


def of_site(position: Position, site: Site) -> Prey:
    targets = position.state.targets.values()
    target = next((t for t in targets if t.site == site.id and t.side != site.side), None)
    return Prey(site.id, position.name(site), site.hex, site_profile(position, site), target, site)


def is_in_view(position: Position, flight: Flight) -> bool:
    """Whether the enemy sees a flight that is on the ground."""
    hidden = position.uses(Variant.HIDDEN_AIRFIELDS) and flight.place == "ground"
    return not hidden or airfields.is_overflown(position, flight)


def of_flight(
    position: Position, flight: Flight, area: Container[Hex] | None = None
) -> Iterator[Prey]:
    """Anywhere, or only in an area."""
    sheet, raid, enemy = log_of(flight), position.raid_of(flight), other(flight.side)
    area = position.grid.axial if area is None else area
    if sheet.task not in (*BOMBERS, *SUPPRESSORS):
        return
    sites = [
        site
        for site in position.state.sites.values()
        if site.hex in area and site.side == enemy
        if site.shown == "located" and site.damage < DESTROYED
    ]
    if sheet.task in SUPPRESSORS:
        yield from (of_site(position, site) for site in sites if site.kind in DEFENCES)
    if sheet.task not in BOMBERS or raid is None:
        return
    targets = [position.state.targets[id] for id in raid.targets]
    for target in targets:
        if target.kind in ("structure", "runway") and target.hex in area:
            yield Prey(target.id, target.name, target.hex, target.profile, target)
    hexes = [target.hex for target in targets]
    beside = position.sky.around_any(tuple(hexes), 1)
    for site in sites:
        if site.hex in (beside if site.kind in DEFENCES else hexes):
            yield of_site(position, site)
    for parked in position.flights(enemy):
        grounded = parked.place == "ground" or parked.stage == "down"
        if (
            grounded
            and parked.spot in hexes
            and parked.spot in area
            and is_in_view(position, parked)
        ):
            name = f"{position.name(parked)} on the ground"
            yield Prey(
                parked.id, name, parked.spot, parked_profile(position, parked), flight=parked
            )
