"""A bench with two supplied Formations facing each other over open ground.

On the Golan, 7 Syrian Div has its HQ in 33.15 and its Trains in 33.08, on a road down column 33.
36 Div has its HQ in 26.28 and its Trains in 26.34, on a road down column 26. The ground between
them, round 30.20, is free for the test. The day is 7 October, which has no SNAFU modifier there.

In Sinai, 2 Inf Div is in B17.23 and B10.23, on a road along row 23 that meets the canal at a
bridge site, B20.23 to B21.23. 143 Div is in B32.23 and B38.23, on the same road further east.
"""

from sinaiwar.games.valley.data.components import shipped
from tests.games.valley.bench import Bench

SYRIAN_TANKS, SYRIAN_INFANTRY = "sy-7/i-78", "sy-7/151-68"
SYRIAN_BTRS, SYRIAN_SUPPORT = "sy-7/iv-78", "sy-7/tank"
ISRAELI_TANKS, ISRAELI_INFANTRY = "il-36/77-7", "il-36/12-1"


def column(number, first, last, sheet=""):
    step = 1 if last >= first else -1
    return [f"{sheet}{number}.{row:02}" for row in range(first, last + step, step)]


def row(number, first, last, sheet=""):
    step = 1 if last >= first else -1
    return [f"{sheet}{each}.{number:02}" for each in range(first, last + step, step)]


def ring(centre, radius=1, but=()):
    """The Golan hexes at this distance, to wall a unit in with."""
    return [hex for hex in shipped().map("golan").grid.ring(centre, radius) if hex not in but]


GOLAN_ROADS = [("secondary", column(33, 1, 30)), ("secondary", column(26, 35, 10))]
SINAI_ROADS = [
    ("secondary", column(1, 20, 22, "B") + row(23, 1, 20, "B")),
    ("secondary", row(23, 21, 61, "B") + column(62, 23, 13, "B")),
]


class Field(Bench):
    def __init__(self, front="golan", *, day=None, roads=(), bare=False, **features):
        """`roads` are added to the two supply roads, or with `bare` replace them."""
        golan = front == "golan"
        day = day or (7 if golan else 8)
        usual = [] if bare else GOLAN_ROADS if golan else SINAI_ROADS
        scenario = "duel-for-the-golan" if golan else "sinai"
        if not golan:  # the canal has gaps that only its lakes close
            terrain, real = features.get("terrain", {}), shipped().map(front).terrain
            lakes = [hex for hex, kinds in real.items() if "sea_lake" in kinds]
            features["terrain"] = terrain | {"sea_lake": lakes + terrain.get("sea_lake", [])}
        super().__init__(scenario, day=day, plain=True, roads=[*usual, *roads], **features)
        self.front = self.state.fronts[front]
        if golan:
            self.arab = self.formation("sy-7", "33.15", "33.08")
            self.israeli = self.formation("il-36", "26.28", "26.34")
        else:
            self.arab = self.formation("eg-2", "B17.23", "B10.23")
            self.israeli = self.formation("il-143", "B32.23", "B38.23")

    def formation(self, id, hq, trains=None, **fields):
        """It has one unit away from the map, which keeps it from being destroyed."""
        formation = super().formation(id, hq, trains, **fields)
        self.invent(id, "absent", move={"ma": 4}).place = "retreated"
        return formation

    def scouts(self, formation, hex, *, ar=4, **fields):
        """A Move-side Dual Recon unit, which no Formation on the Golan has."""
        values = {"arrow": True, "av": 4, "av_type": "red", "ar": ar, "ma_type": "tac"}
        sides = {"deployed": {**values, "ma": 4}, "move": {**values, "ma": 16}}
        piece = self.invent(formation.id, f"scouts{hex}", hex, traits=["recon"], **sides)
        return self._add(piece, {"face": "move", **fields})

    def guns(self, formation, av_type, *, av=5, reach=1):
        """A unit in Support."""
        name, values = f"{av_type}{av}", {"av": av, "av_type": av_type, "range": reach}
        return self.invent(formation.id, name, support=values)

    def hq(self, formation):
        return self.position.hq(formation)

    def trains(self, formation):
        return self.position.trains(formation)

    def take_trains_off(self, formation):
        self.trains(formation).place, self.trains(formation).hex = "cut_off", None

    def steps(self, piece):
        return self.hexes("move", piece)

    def verbs(self, piece=None):
        """What a piece is offered; with none, every verb of the decision."""
        options = self.decision.options
        return {o.verb for o in options if piece is None or o.piece == piece.id}

    def reach(self, piece):
        """Its destinations, as its owner is shown them."""
        found = self.guide(piece.side).reach(piece.id)
        return found.costs if found else {}

    def go(self, piece, hex):
        """Move by the route that the guide gives."""
        self.game.follow(self.guide(piece.side).reach(piece.id).route(hex).options)
        assert piece.hex == hex

    def why_not(self, piece=None, hex=None):
        """The number of the rule that refuses a click."""
        guide = self.guide(self.decision.side)
        return guide.why_not(self.decision, piece and piece.id, hex).rule

    def overlay(self, title, piece=None):
        overlays = self.guide().overlays(piece and piece.id)
        return next(set(overlay.hexes) for overlay in overlays if overlay.title == title)

    def snafu(self, total=12):
        """Roll for SNAFU, and return the modifiers."""
        self.throw(total)
        self.do("roll")
        return self.modifiers()

    def engage(self, firer, hex, total):
        """Any retreat goes as suggested."""
        super().engage(firer, hex, total)
        self.accept("retreat")

    def attack(self, attacker, hex, total, **how):
        """Losses and retreats go as suggested. Returns the modifiers."""
        super().attack(attacker, hex, total, **how)
        self.accept("loss", "retreat")
        return self.modifiers()

    def open_activities(self, formation, total=12):
        """Play from Preparation to the Activities, placing no OBJ."""
        self.activate(formation.id).snafu(total)
        self.accept("objective")

    def go_again(self):
        """End the Activities, which must call for no Fatigue roll, and gain a Second Activation."""
        self.do("finish")
        self.roll(6)
        self.do("yes", word="second")

    def reactivate(self, formation):
        """Break off play, and begin another Initial Activation of this Formation."""
        for piece in self.state.pieces.values():
            piece.effort = None
        self.state.activation = None
        return self.activate(formation.id)


def spent(piece):
    """In Movement Points."""
    return piece.effort.spent / 4
