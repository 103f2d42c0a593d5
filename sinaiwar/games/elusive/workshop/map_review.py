"""What the map should be like."""

from collections import Counter
from collections.abc import Iterator

from sinaiwar.engine.map_review import Flaw, Reviewer

_AIRFIELDS = ("major_airfield", "minor_airfield")


class ElusiveReviewer(Reviewer):
    NOTES = {
        **dict.fromkeys(_AIRFIELDS, "Its label is its runway headings, such as 90 270."),
        **dict.fromkeys(("cultivated", "sand", "sand_bar", "compass"), "Only drawn."),
        "aaa": "Light AAA for whoever holds the hex.",
        "canal": "The rules go by two regions, The Sinai and Suez Canal: repaint those too.",
        "sites": "Raids' entry edges and targets belong to each scenario, not to the map.",
    }

    def flaws(self) -> Iterator[Flaw]:
        water, sinai = self.covered_by("water"), self.map.region("sinai")
        land, canal = self.grid.axial.keys() - water, self.sides("canal")
        yield from self.mixed_terrain()
        yield from self.breaks("Suez Canal", canal, water)
        yield from self.leaks(sinai, "The Sinai", canal, water)
        yield from self.blocked_roads(["highway"], water, ["canal", "ridge"])
        yield from self.stray_roads(["highway"], sinai)
        yield from self.gaps("ridge")
        rough = self.covered_by("rough")
        for a, b in (side.split("|") for side in sorted(self.sides("ridge"))):
            if a not in rough and b not in rough:
                yield Flaw(a, f"The Ridgeline toward {b} has no Rough on either side")
        yield from self.misplaced([*_AIRFIELDS, "aaa"], among=land, fault="it is in water")
        fields = Counter(site.hex for site in self.file.sites if site.kind in _AIRFIELDS)
        yield from (Flaw(hex, "It has two airfields") for hex, n in fields.items() if n > 1)
        yield from self._against_the_rulebook(land)

    def _against_the_rulebook(self, land: set[str]) -> Iterator[Flaw]:
        if "3010" not in self.covered_by("urban"):
            yield Flaw("3010", "The rules have Cairo here, which is Urban")
        if not any(site.hex == "4049" and site.kind in _AIRFIELDS for site in self.file.sites):
            yield Flaw("4049", "The rules have Refidim airfield here")
        for hex in sorted(hex for hex in land if hex.startswith("78")):
            yield Flaw(hex, "The north edge should be all water")
