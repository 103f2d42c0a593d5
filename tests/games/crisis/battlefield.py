"""A patch of open sand for combat tests, in which both sides are In Command and In Supply.

Egypt stands to the north and Israel to the south. The hexes around 3313 are:

          3312
    3213        3413
          3313
    3214        3414
          3314
"""

import re
from unittest.mock import patch

from sinaiwar.games.crisis.basics import points
from sinaiwar.games.crisis.box import CrisisRules
from sinaiwar.games.crisis.combat import odds
from sinaiwar.games.crisis.ground import Land
from sinaiwar.games.crisis.position import Theatre
from tests.games.crisis.bench import Bench
from tests.games.dice import two_dice

NIGHT = 4
HQS = {"HQ-2Army": "1621", "HQ-E16": "3014", "HQ-162": "3320", "HQ-14": "3316"}
FORMALITIES = ("pause", "support", "combat_movement", "antitank", "riposte_support")
RING = ("3312", "3413", "3414", "3314", "3214", "3213")


class Field(Bench):
    """`terrain` and `hexsides` repaint the map. `hq` gives the HQs by id."""

    def __init__(self, terrain=None, hexsides=None, **bench):
        super().__init__(**bench)
        if terrain or hexsides:
            rules, old = self.rules, self.rules.theatre
            land = Land(old.land.map, old.land.chart)
            land.terrain.update(terrain or {})
            for (a, b), kind in (hexsides or {}).items():
                land.hexsides[a, b] = land.hexsides[b, a] = {kind}
            theatre = Theatre(old.components, old.scenario, land, rules.source)
            self.rules = CrisisRules(rules.game, rules.source, theatre)
        self.hq = {id: self.unit(id, hex) for id, hex in HQS.items()}
        self.bridge("PMP1", "2120", "2220")
        self.state.carried_points = 0

    def dice_for(self, roll=7, antitank=(), snafus=(2, 2)):
        self.roll(*two_dice(snafus[0]), *two_dice(snafus[1]), *antitank, *two_dice(roll))

    def declare(self, hex):
        self.do("attack", hex=hex)
        self.do("declare")

    def carry_on(self, until=None):
        """Take the suggested support, reserves and antitank fire."""
        while self.decision.topic in FORMALITIES and self.decision.topic != until:
            self.do("done")

    def fight(self, hex, roll=7, antitank=(), snafus=(2, 2)):
        """Make the proposed attack, or with no hex the one that is being edited."""
        self.dice_for(roll, antitank, snafus)
        if hex:
            self.do("attack", hex=hex)
        self.do("declare")
        self.carry_on()
        assert not self.dice.script, "some dice were not rolled"

    def inflict(self, code, hex, antitank=()):
        """Attack, with this result in every cell of the table."""
        with patch.object(odds, "result", return_value=code):
            self.fight(hex, antitank=antitank)

    def entries(self, rule):
        return [entry for entry in self.clerk.entries if entry.rule == rule]

    @property
    def report(self):
        """The last combat roll."""
        return self.entries("9.2.6")[-1]

    @property
    def strengths(self):
        return tuple(map(int, re.match(r"(\d+) to (\d+)", self.report.detail).groups()))

    @property
    def column(self):
        return re.search(r"at (\d:\d)", self.report.text)[1]

    @property
    def result(self):
        return re.search(r"\d:\d: (\w+)", self.report.text)[1]

    @property
    def drm(self):
        return net(self.report)

    @property
    def vp(self):
        return points.total(self.position)

    @property
    def over(self):
        """The phases that were asked for have been played."""
        return self.decision.topic in ("end_phase", "building")

    def pieces(self, verb):
        return {option.piece for option in self.offered(verb)}


def net(entry):
    return sum(modifier.value for modifier in entry.modifiers)
