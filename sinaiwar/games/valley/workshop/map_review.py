"""What a map of either Front should be like."""

from collections.abc import Iterator
from typing import Any

from sinaiwar.engine.map_review import Flaw, Reviewer
from sinaiwar.engine.ruleset import Ruleset
from sinaiwar.games.valley.basics.supply import supply
from sinaiwar.games.valley.box import ValleyRules
from sinaiwar.games.valley.ground import SUPPLY_ROADS, Crossing, Ground
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import ARAB
from sinaiwar.hexes.search import flood

_ROADS = (*SUPPLY_ROADS, "track")
_CANAL = ("suez_canal", "harbour", "lake_channel")
_CLASSES = ("leg", "tac", "truck")


class ValleyReviewer(Reviewer):
    NOTES = {
        "victory": "Worth 1 point to the side named, while that side holds it.",
        "entry": "A Supply Source of its side. Arrivals come in at every hex with their letter.",
        "egyptian_bridge": "It crosses the canal from the day on which it opens.",
        "road_bridge": "Only a symbol: any road carries units over a water barrier.",
        "purple_line": "Only drawn. The rules go by its east edge, under Hexsides.",
        "purple_line_edge": "It decides who holds each victory hex at the start.",
        "lake_channel": "It keeps the line of the canal whole through the lakes.",
    }

    def flaws(self) -> Iterator[Flaw]:
        water, barred = self.covered_by("sea_lake"), self.covered_by("sea_lake", "neutral_ground")
        yield from self.breaks("canal", self.sides(*_CANAL), water)
        yield from self.breaks("edge of the Purple Line", self.sides("purple_line_edge"), barred)
        yield from self.blocked_roads(_ROADS, water, ["suez_canal"])
        yield from self._broken_boundary()
        roads, kinds = self.links(*_ROADS), {site.kind for site in self.file.sites}
        land = self.grid.axial.keys() - barred
        yield from self.misplaced(kinds, among=land, fault="it is in water or neutral ground")
        yield from self.misplaced(["entry"], among=self.edge(), fault="it is not on the edge")
        yield from self.misplaced(["entry"], among=roads, fault="no road reaches it")
        for site in self.map.sites("egyptian_bridge"):
            for hex in (hex for hex in (site.hex, site.across) if hex and hex not in roads):
                yield Flaw(hex, "No road reaches this end of the Egyptian bridge")

    def _broken_boundary(self) -> Iterator[Flaw]:
        lines = [line.path for line in self.file.boundaries if line.kind == "sam_boundary"]
        for path in lines:
            others = {hex for other in lines if other is not path for hex in other}
            for end in (*path[:1], *path[-1:]):
                if end not in others and len(self.grid.neighbours[end]) == 6:
                    yield Flaw(end, "The SAM boundary stops short of the edge")

    def set_up_flaws(self, rules: Ruleset[Any], state: Any) -> Iterator[Flaw]:
        assert isinstance(rules, ValleyRules)
        position, front = Position(rules.theatre, state), self.map.id
        land, ground = position.lands[front], position.ground(front)
        for piece in state.pieces.values():
            if piece.front != front or not piece.hex:
                continue
            name = position.name(piece)
            if not ground.can_stand(piece.hex, position.mode(piece)):
                yield Flaw(piece.hex, f"{name} sets up in terrain that it may not enter")
            elif (piece.hex in land.arab_side) != (piece.side == ARAB):
                yield Flaw(piece.hex, f"{name} sets up on the enemy's side of the border")
            elif piece.side == ARAB and not land.inside_sam(piece.hex):
                yield Flaw(piece.hex, f"{name} sets up outside the SAM boundary")
        yield from self._stranded_forts(position)
        for formation in position.in_play(front):
            if hq := position.hq(formation).hex:
                route, title = supply(position, formation), position.title(formation)
                if not route.complete:
                    yield Flaw(hq, f"{title} starts without a complete supply route")
                elif not route.optimal:
                    yield Flaw(hq, f"{title} starts with its trains not at Optimal Distance")
        if land.grid is land.map.grid:
            bridges = (site for site in self.map.sites("egyptian_bridge") if site.across)
            built = tuple(Crossing(site.hex, site.across or "") for site in bridges)
            yield from self._out_of_reach(Ground(land, built))

    def _stranded_forts(self, position: Position) -> Iterator[Flaw]:
        """The forts of the Bar-Lev Line stand on the canal."""
        banks = {hex for side in self.sides(*_CANAL) for hex in side.split("|")}
        for piece in position.state.pieces.values() if banks else ():
            away = piece.front == self.map.id and piece.hex and piece.hex not in banks
            if away and position.unit(piece).picture == "fort":
                yield Flaw(piece.hex, f"{position.name(piece)} sets up away from the canal")

    def _out_of_reach(self, ground: Ground) -> Iterator[Flaw]:
        """What is on the roads can be reached, so only the rest is searched from."""
        roads = ground.tracks_and_roads
        network = flood(ground.land.sites("entry"), lambda hex: roads.get(hex, ()))
        for hex in (hex for hex in ground.land.sites("victory") if hex not in network):
            for mode in _CLASSES:
                seen, ahead = {hex}, [hex]
                while ahead and ahead[0] not in network:
                    onward = [to for to in ground.exits(ahead.pop(0), mode) if to not in seen]
                    seen.update(onward)
                    ahead += onward
                if not ahead:
                    yield Flaw(hex, f"No {mode.title()} unit can reach this victory hex")
                    break
