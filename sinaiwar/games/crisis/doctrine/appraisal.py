"""What an attack is worth, before or after the teams have closed with the enemy."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from sinaiwar.games.crisis.air import missions
from sinaiwar.games.crisis.basics import supply
from sinaiwar.games.crisis.combat.support import MOST_GUNS
from sinaiwar.games.crisis.doctrine.aims import turns_left
from sinaiwar.games.crisis.doctrine.averages import THRIFT
from sinaiwar.games.crisis.doctrine.outlook import UNCOMMANDED, Outlook
from sinaiwar.games.crisis.doctrine.teams import Team
from sinaiwar.games.crisis.state import ARAB, ISRAELI
from sinaiwar.games.crisis.victory import special
from sinaiwar.hexes import Hex

SPENT = 3.0
"""How much worse a second attack is, by units that have just had losses."""
FRICTION = {ISRAELI: 0.4, ARAB: 1.0}
"""The columns that Snafus take from an attack, on average."""


class Wing(NamedTuple):
    team: Team
    hex: Hex
    hasty: bool = False
    hardship: float = 0
    absence: float = 0


def wing_in_place(outlook: Outlook, team: Team) -> Wing:
    hasty = any(piece.hasty or piece.refitted for piece in team.heads)
    return Wing(team, team.hex, hasty, outlook.hardship(team, team.hex))


class Appraisal:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.position, self.picture = outlook, outlook.position, outlook.picture
        self._guns: dict[Hex, float] = {}
        self._thrift = THRIFT if turns_left(self.position) > 1 else 1.0

    @cached_property
    def engaged(self) -> dict[Hex, list[Wing]]:
        """For each enemy hex, the teams beside it that will not move again."""
        found: dict[Hex, list[Wing]] = {}
        for team in self.outlook.teams:
            if team.attack and team.role == "line" and not team.ready:
                for hex in self.targets_from(team.hex):
                    found.setdefault(hex, []).append(wing_in_place(self.outlook, team))
        return found

    def targets_from(self, hex: Hex) -> list[Hex]:
        """In a ZOC, only those who exert it may be attacked (6.2.1)."""
        land, foes = self.outlook.land, self.picture.foes
        return self.picture.zoc.get(hex) or [
            near
            for near in land.grid.neighbours[hex]
            if near in foes and not land.barrier(hex, near)
        ]

    @cached_property
    def _orders(self) -> dict[str, int]:
        """The scenario's penalties for attacks not made, of those that could still be saved."""
        rules = special.attack_shortfalls(self.position, self.outlook.side)
        committed = {w.team.turn: w.team for ws in self.engaged.values() for w in ws}.values()
        made = {
            "attack_with_tanks": sum(any(w.team.tanks for w in ws) for ws in self.engaged.values()),
            "attack_with_brigades": sum(self._brigades(team, "") for team in committed),
            "attack_with_tank_brigades": sum(self._brigades(team, "tank") for team in committed),
        }
        state = self.position.state
        if self.outlook.side == ARAB and state.solidarity == state.turn:  # 19.2.1
            return {"attack_with_brigades": 2, "attack_with_tank_brigades": 2}
        moving = state.movement is not None
        return {r.rule: r.points for r, owed in rules if owed > made[r.rule] * r.points * moving}

    def _brigades(self, team: Team, arm: str) -> int:
        position = self.position
        return sum(position.is_brigade(p) and arm in ("", position.arm(p)) for p in team.heads)

    def obedience(self, wings: Sequence[Wing]) -> float:
        orders = self._orders
        if not orders:
            return 0
        return orders.get("attack_with_tanks", 0) * any(w.team.tanks for w in wings) + sum(
            orders.get("attack_with_brigades", 0) * self._brigades(wing.team, "")
            + orders.get("attack_with_tank_brigades", 0) * self._brigades(wing.team, "tank")
            for wing in wings
        )

    @cached_property
    def _has_air(self) -> bool:
        return len(missions.able(self.position, ISRAELI, "cas")) > 2

    def _air(self, target: Hex) -> float:
        """The columns to expect from Israel's CAS: few, under the SAMs in the east."""
        if self.outlook.side == ARAB:
            return -1.0 * self._has_air
        return self._has_air * (1.5 if target in self.outlook.land.west else 0.5)

    @cached_property
    def _relief(self) -> dict[Hex, float]:
        """What it is worth to drive off those who hem in a team that is Out of Supply."""
        outlook, found = self.outlook, dict[Hex, float]()
        for team in outlook.teams:
            if team.hex and team.weight and not supply.in_supply(self.position, team.chief):
                for hex in self.picture.foes.keys() & outlook.country.around(team.hex, 2):
                    found[hex] = min(found.get(hex, 0) + 3 * max(team.battalions, 1), 15)
        return found

    def guns_for(self, target: Hex) -> float:
        """Those in range or able to come up, shared with any other attack that is near."""
        if target not in self._guns:
            position, distance, count = self.position, self.outlook.land.grid.distance, 0.0
            for team in self.outlook.teams:
                if team.role == "guns" and team.hex and team.hex not in self.picture.zoc:
                    short = distance(team.hex, target) - position.kind(team.chief).range - 1
                    chance = 1 if short <= 0 else 0.7 * (team.ready and short <= 3)
                    count += chance * sum(not gun.fired for gun in team.heads)
            rivals = sum(0 < distance(hex, target) <= 5 for hex in self.engaged)
            usable = 0.7 if self.outlook.side == ARAB else 0.9
            self._guns[target] = min(usable * count / (1 + rivals), MOST_GUNS)
        return self._guns[target]

    def worth(self, wings: Sequence[Wing], target: Hex, also: Sequence[Hex] | None = None) -> float:
        """The VPs to be expected. Unless `also` says which, the attack has to take in every
        other stack whose ZOC it enters, and that nobody else is attacking."""
        if not wings:
            return 0
        outlook, position, land, side = (
            self.outlook,
            self.position,
            self.outlook.land,
            self.outlook.side,
        )
        stacks: dict[Hex, list[Team]] = {}
        for wing in wings:
            stacks.setdefault(wing.hex, []).append(wing.team)
        if also is None:
            bound = (foe for hex in stacks for foe in self.picture.zoc.get(hex, ()))
            also = [h for h in bound if all(w.hex in stacks for w in self.engaged.get(h, ()))]
        hexes = list(dict.fromkeys([target, *also]))
        foes, cover = [self.picture.foes[h] for h in hexes], max(map(land.combat_modifier, hexes))
        foe, factors = foes[0], sum(each.antitank for each in foes)
        combined = all(
            0 < sum(t.tanks for t in stack) <= 2 * sum(t.infantry for t in stack)
            for stack in stacks.values()
        )
        shot = 0.0
        if any(wing.team.mounted for wing in wings):
            bare = not combined and any(wing.team.tanks for wing in wings)
            shot = outlook.averages.antitank(factors, 2 * (not bare) - cover)
        attack = sum(
            wing.team.attack
            / (1 + land.halves(wing.hex, target))
            / (1 + (wing.hardship >= 2 * UNCOMMANDED))
            for wing in wings
        )
        shift = self.guns_for(target) + self._air(target) - foe.shift - cover - FRICTION[side]
        shift -= position.night and not position.special("night_surprise", ARAB)
        if any(wing.hasty for wing in wings):
            shift += position.modifier(f"{side}_hasty").value
        modifier = max(wing.team.leader for wing in wings) - cover - foe.modifier
        modifier += position.modifier(f"{side}_combined").value if combined else 0
        mean = outlook.averages.combat(
            max(attack - 1.5 * shot, 1), sum(each.defence for each in foes), shift, modifier
        )
        price = min(wing.team.price for wing in wings)
        if land.terrain[target] in ("cultivated", "town", "city"):  # 9.3: infantry falls first
            price += side != ARAB and any(wing.team.infantry for wing in wings)
        gain = min(mean.dealt, sum(each.steps for each in foes)) * foe.price
        ground = (mean.won if foe.arm != "garrison" else min(mean.dealt, 1)) * (
            outlook.aims.bounty.get(target, 0) + self._relief.get(target, 0) + 0.5
        )
        net = gain + ground - (mean.lost + shot) * price * self._thrift
        again = mean.stuck * min(net - SPENT, 0) * (foe.attack > 0)
        return net + again + self.obedience(wings)
