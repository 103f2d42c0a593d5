"""Checks that a scenario's zones have room for what is to be set up in them."""

from collections.abc import Collection, Iterator, Sequence

from sinaiwar.content.proof import apart
from sinaiwar.content.reader import Document, Key
from sinaiwar.engine.ruleset import SIDES, other
from sinaiwar.games.elusive.data.scenario import Emplacement, Group, Zone
from sinaiwar.games.elusive.planning import siting, zones
from sinaiwar.games.elusive.position import Position
from sinaiwar.games.elusive.state import ARAB, Site
from sinaiwar.hexes import Hex


class _Vetter:
    def __init__(self, document: Document, position: Position, side: str) -> None:
        self.error, self.position, self.side = document.error, position, side
        self.document, self.force = document, position.force(side)

    def is_settled(self, wanted: Sequence[Zone], *path: Key) -> bool:
        """A zone around a target is not, until the target has been rolled."""
        if not any(zone.near_target for zone in wanted):
            return True
        known = any(raid.open_target for raid in self.position.force(other(self.side)).raids)
        if not (known or "raids" in path):
            cause = "'near_target' needs an enemy raid with 'open_target'"
            raise self.error(cause, self.side, *path)
        return False

    def need(self, wanted: Sequence[Zone], among: Collection[Hex], what: str, *path: Key) -> None:
        with apart(self.document):
            settled = wanted and self.is_settled(wanted, *path)
            if settled and not zones.any_of(self.position, self.side, wanted, among) & set(among):
                raise self.error(f"this zone has no {what}", self.side, *path)

    def room(self, site: Site, count: int, wanted: Sequence[Zone], *path: Key) -> None:
        with apart(self.document):
            if count and self.is_settled(wanted, *path):
                room = len(siting.allowed(self.position, site))
                if room < count:
                    cause = (
                        f"this zone has {room} legal hexes on the side's ground, and needs {count}"
                    )
                    raise self.error(cause, self.side, *path)

    def emplacement(self, unit: Emplacement, *path: Key) -> None:
        position, cause = self.position, ""
        here = [each.kind for each in self.force.emplaced if each.hex == unit.hex]
        printed = "printed_aaa" not in position.scenario.without and any(
            site.hex == unit.hex for site in position.sky.map.sites("aaa")
        )
        if unit.hex not in position.held_by(self.side):
            cause = f"{unit.hex} is not on the side's ground at this date"
        elif unit.kind == "fire_can" and not (printed or "aaa" in here):
            cause = f"a Fire Can needs AAA, and none is emplaced in {unit.hex} (14.41)"
        elif unit.kind == "aaa" and here.count("aaa") > 1:
            cause = f"{unit.hex} can hold only one AAA concentration"
        if cause:
            raise self.error(cause, self.side, *path)

    def groups(self) -> Iterator[tuple[Group, tuple[Key, ...]]]:
        yield from ((group, ("flights", i)) for i, group in enumerate(self.force.flights))
        for i, raid in enumerate(self.force.raids):
            yield from ((group, ("raids", i, "flights", j)) for j, group in enumerate(raid.flights))

    def check(self) -> None:
        side, force, everywhere = self.side, self.force, self.position.grid.axial
        for i, sam in enumerate(force.sams):
            self.room(Site("", side, "sam", "", line=i), sam.count, sam.zone, "sams", i)
        for i, army in enumerate(force.army):
            self.room(Site("", side, army.arm, "", line=i), army.count, army.zone, "army", i)
        self.room(Site("", side, "aaa", ""), min(force.aaa, 1), force.aaa_zone, "aaa")
        for i, unit in enumerate(force.emplaced):
            with apart(self.document):
                self.emplacement(unit, "emplaced", i)
        for group, path in self.groups():
            if group.start == "air":
                self.need(group.zone, everywhere, "hex", *path, "zone")
            elif group.start in ("ready", "unready") or side == ARAB:
                self.need(group.zone, force.open, "open airfield", *path, "zone")
        edges = self.position.sky.on_edges(force.edges)
        for i, raid in enumerate(force.raids):
            if all(group.start in ("air", "off_map") for group in raid.flights):
                self.need(raid.ingress, everywhere, "hex", "raids", i, "ingress")
            elif side != ARAB:
                self.need(raid.ingress, edges, "hex on the side's edges", "raids", i, "ingress")


def check_zones(document: Document, position: Position) -> None:
    for side in SIDES:
        _Vetter(document, position, side).check()
