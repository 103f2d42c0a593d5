"""What an attack is worth, before or after the teams have closed with the enemy."""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import NamedTuple

from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.air import fleet, missions
from sinaiwar.games.crisis.combat.support import MOST_GUNS
from sinaiwar.games.crisis.doctrine.averages import THRIFT
from sinaiwar.games.crisis.doctrine.clock import turns_left
from sinaiwar.games.crisis.doctrine.hardship import UNCOMMANDED
from sinaiwar.games.crisis.doctrine.outlook import Outlook
from sinaiwar.games.crisis.doctrine.relief import relief
from sinaiwar.games.crisis.doctrine.teams import Team
from sinaiwar.games.crisis.state import ARAB, ISRAELI
from sinaiwar.games.crisis.victory import special
from sinaiwar.hexes import Hex

SPENT = 2.0
"""How much worse a second attack is, by units that have just had losses."""
FRICTION = {ISRAELI: 0.4, ARAB: 1.0}
"""The columns that Snafus take from an attack, on average."""
RELIABLE = {ISRAELI: 0.85, ARAB: 0.65}
"""What Snafus leave of each column that a defender's guns would shift."""
STIFFENED, RESERVE_STACKS = 0.3, 2
"""The greatest chance of an Israeli Combat Reserve, and how many of its stacks have one to send
(8.0). Egypt's are seldom in time."""
MOST_SORTIES = 4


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
        self._sorties: dict[str, float] = {}
        self._exits: dict[Hex, list[Hex] | None] = {}
        self._thrift = THRIFT if turns_left(self.position) > 2 else 1.0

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

    def air(self, side: str, target: Hex) -> float:
        """The columns to expect from a side's CAS. SAMs deter Israel, and fighters Egypt."""
        position = self.position
        if side not in self._sorties:
            able = missions.able(position, side, "cas")[:MOST_SORTIES]
            columns = sum(fleet.rating(position, air, "cas") for air in able)
            hunted = side == ARAB and len(fleet.fighters(position, ISRAELI)) >= 2
            self._sorties[side] = columns * (0.3 if hunted else 0.5)
        covered = side == ISRAELI and target in self.outlook.country.bridgehead
        covered = covered and target in position.land.region("sam_cover")
        return self._sorties[side] * (0.4 if covered else 1)

    def resistance(self, target: Hex) -> float:
        """The columns that the enemy's guns and aircraft are likely to take from an attack."""
        enemy = other(self.outlook.side)
        return self.picture.support(target) * RELIABLE[enemy] + self.air(enemy, target)

    def _ways_out(self, target: Hex) -> list[Hex] | None:
        """Those not yet in the ZOC of a team that has moved. None if it cannot be cornered."""
        if target not in self._exits:
            outlook, foes, land = self.outlook, self.picture.foes, self.outlook.land
            ways = list(land.costs(foes[target].move, target))
            posts = {t.hex for t in outlook.teams if t.hex and t.weight and not t.ready}
            left = [h for h in ways if posts.isdisjoint(outlook.country.around(h, 1))]
            free = target in land.far_banks or not foes.keys().isdisjoint(ways)
            self._exits[target] = None if free or not ways else left
        return self._exits[target]

    def is_cornered(self, target: Hex, hexes: Collection[Hex]) -> bool:
        """Attackers there would cut its supply (7.1.1), and have it retreat into a ZOC (9.3.1)."""
        ways, around = self._ways_out(target), self.outlook.country.around
        return ways is not None and all(any(h in around(way, 1) for h in hexes) for way in ways)

    @cached_property
    def relief(self) -> dict[Hex, float]:
        return relief(self.outlook)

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

    def _setback(self, stack: Sequence[Team], hex: Hex) -> float:
        """What attackers lose by being thrown back: any objective that they stand on, and a step
        each if every way out is in a ZOC (9.3.1)."""
        outlook, picture = self.outlook, self.picture
        ways = (h for h in outlook.country.dry(hex) if h not in picture.foes)
        trapped = all(way in picture.zoc for way in ways)
        return outlook.at_stake(hex) + trapped * sum(len(t.heads) * t.price for t in stack)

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
        defence, steps = sum(each.defence for each in foes), sum(each.steps for each in foes)
        cornered = len(foes) == 1 and foe.attack > 0 and self.is_cornered(target, stacks)
        if cornered:
            defence, factors = defence / 2 + 0.5, (factors + 1) // 2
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
        shift = self.guns_for(target) + self.air(side, target) - self.resistance(target)
        shift -= cover + FRICTION[side]
        shift -= position.night and not position.special("night_surprise", ARAB)
        if any(wing.hasty for wing in wings):
            shift += position.modifier(f"{side}_hasty").value
        modifier = max(wing.team.leader for wing in wings) - cover - foe.modifier
        modifier += position.modifier(f"{side}_combined").value if combined else 0
        attack = max(attack - 1.5 * shot, 1)
        mean = outlook.averages.combat(attack, defence, shift, modifier)
        if side == ARAB and (reserve := self.picture.reserve(target)):
            stiffened = outlook.averages.combat(attack, defence + reserve, shift, modifier)
            mean = mean.blended(stiffened, min(STIFFENED, RESERVE_STACKS / len(self.picture.foes)))
        price = min(wing.team.price for wing in wings)
        if land.terrain[target] in ("cultivated", "town", "city"):  # 9.3: infantry falls first
            price += side != ARAB and any(wing.team.infantry for wing in wings)
        gain = min(mean.dealt + cornered * mean.won * foe.units, steps) * foe.price
        ground = (mean.won if foe.arm != "garrison" else min(mean.dealt, 1)) * (
            outlook.aims.bounty.get(target, 0) + self.relief.get(target, 0) + 0.5
        )
        net = gain + ground - (mean.lost + shot) * price * self._thrift
        net -= mean.repulsed * sum(self._setback(stack, hex) for hex, stack in stacks.items())
        again = mean.stuck * min(net - SPENT, 0) * (foe.attack > 0)
        return net + again + self.obedience(wings)
