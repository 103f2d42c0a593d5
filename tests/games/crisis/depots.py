"""A bench with the HQs that put both sides In Command and In Supply near Ismailia.

2217 (west) and 2317 (east) face each other across the Canal, and both are clear and on roads.
"""

from tests.games.crisis.bench import Bench

WEST, EAST = "2217", "2317"
TASA = "3121"


class Depots(Bench):
    def __init__(self, turn=3, **settings):
        super().__init__(turn=turn, **settings)
        self.unit("HQ-2Army", "2020")
        self.unit("HQ-E2", "2118")
        self.unit("HQ-162", "3122")
        self.unit("HQ-217", TASA)

    def give(self, side, **pools):
        self.state.armies[side].replacements.update(pools)

    def pools(self, side):
        return {pool: n for pool, n in self.state.armies[side].replacements.items() if n}

    def kinds(self, hex, side):
        """Of the units in a hex, without its HQs."""
        position = self.position
        units = [piece for piece in position.at(hex, side) if position.arm(piece) != "hq"]
        return sorted(map(position.kind_id, units))

    def later(self, side, *phases, turns=1):
        """Start play again on a later turn. The test may have changed the state meanwhile."""
        self.state.turn += turns
        self.state.movement, self.state.claims = None, {}
        for piece in self.state.pieces.values():
            piece.effort = None
        self.rules = type(self.rules)(self.rules.game, self.rules.source, self.rules.theatre)
        return self.play(side, *phases)

    def steps_from(self, *pieces):
        """The hexes that they could move to next."""
        if not self.offered("lead", pieces[0]):
            return set()
        self.lead(*pieces)
        found = self.hexes("move")
        if self.decision.topic == "moving":
            self.do("done")
        return found

    @property
    def score(self):
        israeli, arab = (sum(self.state.armies[s].points.values()) for s in ("israeli", "arab"))
        return israeli - arab

    def bridge_score(self):
        """Positive for Israel, and without what places and supply score."""
        israeli, arab = (
            sum(self.state.armies[side].points.get(f"bridge_{e}", 0) for e in ("built", "lost"))
            for side in ("israeli", "arab")
        )
        return israeli - arab
