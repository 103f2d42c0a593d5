"""What the map should be like."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from sinaiwar.engine.map_review import Flaw, Reviewer
from sinaiwar.engine.ruleset import SIDES, Ruleset
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import flood

_WAYS = ("road", "trail")
_SCORES = "A victory hex: it scores by the schedule of victory points."


class CrisisReviewer(Reviewer):
    NOTES = {
        **dict.fromkeys(("town", "city", "strongpoint"), _SCORES),
        "pass": f"{_SCORES} Hexes with one name are one pass.",
        "entry": f"Arrivals come in by its letter. {_SCORES}",
        "road": "The rules know the Artillery Road and the Lateral Road by those names.",
        "sam_site": "Its label is its radar zone.",
        "suez_canal": "If you move it, repaint the west bank under Regions too.",
        "sand_bar": "Only drawn.",
    }

    def flaws(self) -> Iterator[Flaw]:
        water, west = self.covered_by("sea", "lake"), self.map.region("west_bank")
        canal = self.sides("suez_canal", "lake_channel", "lake_side")
        land, roads = self.grid.axial.keys() - water, self.links("road")
        yield from self.breaks("Suez Canal", canal, water)
        yield from self.leaks(west, "West of the Canal", canal, water)
        yield from self._islands(land)
        yield from self.gaps("canal", "stream", "wadi", "cliff")
        yield from self.blocked_roads(_WAYS, water, ["suez_canal", "cliff"])
        yield from self.stray_roads(["road"], west)
        yield from self._roadless_banks(roads.keys() | water)
        for side in SIDES:
            for hex in sorted(self.map.region(f"{side}_supply") - roads.keys()):
                yield Flaw(hex, "No road reaches this source of supply")
        for hex in sorted(self.covered_by("town", "city") - self.links(*_WAYS).keys()):
            yield Flaw(hex, "No road or trail reaches this town or city")
        yield from self._misplaced_sites(land, west)

    def _roadless_banks(self, served: set[Hex]) -> Iterator[Flaw]:
        """15.1.2: bridge equipment moves only on roads."""
        banks = {hex for side in self.sides("suez_canal") for hex in side.split("|")}
        for hex in sorted(banks - served):
            yield Flaw(hex, "No road brings bridge equipment to this bank of the canal")

    def _islands(self, land: set[Hex]) -> Iterator[Flaw]:
        left, masses = set(land), []
        while left:
            masses.append(flood([min(left)], lambda h: land.intersection(self.grid.neighbours[h])))
            left -= masses[-1].keys()
        for mass in sorted(masses, key=len)[:-1]:
            yield Flaw(min(mass), "Water cuts this land off from all the rest")

    def _misplaced_sites(self, land: set[Hex], west: frozenset[Hex]) -> Iterator[Flaw]:
        placed = self.misplaced
        yield from placed(["entry", "airbase", "pass"], among=land, fault="it is in water")
        yield from placed(["entry"], among=self.edge(), fault="it is not on the edge")
        yield from placed(["pass"], among=self.links("road"), fault="no road reaches it")
        yield from placed(["strongpoint"], among=land - west, fault="it is not on the east bank")
        yield from placed(["sam_site"], among=land & west, fault="it is not on the west bank")
        zones = (area for area in self.file.regions if area.kind == "radar_zone")
        zone_of = {hex: zone.name for zone in zones for hex in zone.hexes}
        for site in self.map.sites("sam_site"):
            if zone_of.get(site.hex) != site.label:
                yield Flaw(site.hex, f"This SAM site is not in the zone '{site.label}'")
        letters = Counter(site.label for site in self.map.sites("entry"))
        for site in (site for site in self.map.sites("entry") if letters[site.label] > 1):
            yield Flaw(site.hex, f"Two entry hexes have the letter {site.label}: only one is used")
        if (forts := len(self.map.sites("strongpoint"))) != 30:
            yield Flaw(None, f"There are {forts} strongpoints, and the rules speak of 30")

    def set_up_flaws(self, rules: Ruleset[Any], state: Any) -> Iterator[Flaw]:
        water = self.covered_by("sea", "lake")
        for piece in (piece for piece in rules.pieces(state) if piece.hex in water):
            yield Flaw(piece.hex, f"{piece.name} sets up in water")
