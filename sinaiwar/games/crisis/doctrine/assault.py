"""Concentrating for an attack: which enemy, with whom, and from which hexes."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.crisis.air import missions
from sinaiwar.games.crisis.basics import stacking
from sinaiwar.games.crisis.combat.support import MOST_GUNS
from sinaiwar.games.crisis.doctrine.averages import THRIFT
from sinaiwar.games.crisis.doctrine.marching import March
from sinaiwar.games.crisis.doctrine.outlook import UNCOMMANDED, Outlook
from sinaiwar.games.crisis.doctrine.teams import Team, part_of
from sinaiwar.games.crisis.state import ARAB, ISRAELI
from sinaiwar.games.crisis.victory import special
from sinaiwar.hexes import Hex

WORTH_A_MOVE = {ISRAELI: 0.04, ARAB: 0.11}
"""What an attack must promise for each factor that it takes out of the line."""
MAIN_EFFORT, SIDESHOW = 6, 3.0
"""Hexes from the crossing, and what an attack further off has to promise."""
MOST_TEAMS, MOST_CHOICES = 4, 8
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


class Assaults:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.position, self.picture = outlook, outlook.position, outlook.picture
        self._guns: dict[Hex, float] = {}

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
        moving = self.position.state.movement is not None
        return {r.rule: r.points for r, owed in rules if owed > made[r.rule] * r.points * moving}

    def _brigades(self, team: Team, arm: str) -> int:
        position = self.position
        return sum(position.is_brigade(p) and arm in ("", position.arm(p)) for p in team.heads)

    def _obedience(self, wings: Sequence[Wing]) -> float:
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
        return (
            self.outlook.side == ISRAELI and len(missions.able(self.position, ISRAELI, "cas")) > 2
        )

    def _air(self, target: Hex) -> float:
        """The columns that Israel can count on from CAS: few, under the SAMs in the east."""
        return self._has_air * (1.5 if target in self.outlook.land.west else 0.5)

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
            outlook.aims.bounty.get(target, 0) + 0.5
        )
        return gain + ground - (mean.lost + shot) * price * THRIFT + self._obedience(wings)

    def _keenness(self, target: Hex) -> float:
        """While Israel is crossing, the rest of its front holds, and spends little."""
        outlook, plan = self.outlook, self.outlook.crossing
        if plan is None or target in outlook.land.west or target in self.engaged:
            return outlook.daring
        far = outlook.land.grid.distance(target, plan.site) > MAIN_EFFORT
        return outlook.daring - SIDESHOW * far

    def _absence(self, wing: Wing) -> float:
        """What it costs to take a team from where it is, and put it there."""
        outlook, team = self.outlook, wing.team
        cost = wing.hardship + outlook.encirclement(team, wing.hex)
        if wing.hex == team.hex or outlook.has_last_word:
            return cost * (wing.hex != team.hex)
        opened = outlook.sealed(team, team.hex) - outlook.sealed(team, wing.hex)
        return (
            cost
            + WORTH_A_MOVE[outlook.side] * (4 + team.weight)
            + max(opened, -4 * (outlook.side != ARAB))
        )

    def _net(self, wings: Sequence[Wing], target: Hex) -> float:
        if not wings:
            return 0
        cost = sum(wing.absence for wing in wings)
        for hex in dict.fromkeys(wing.hex for wing in wings):
            cost += 0.4 * self.outlook.danger([w.team for w in wings if w.hex == hex], hex)
        return self.worth(wings, target) - cost + self._keenness(target)

    def _forms(self, team: Team) -> Iterator[Team]:
        """The team, and the part of it that would have Combined Arms (9.4)."""
        yield team
        position = self.position
        if 0 < 2 * team.infantry < team.tanks and not position.movement.party:
            room, heads = 2 * team.infantry, []
            for head in sorted(team.heads, key=lambda piece: -position.combat(piece)):
                steps = head.steps * (position.arm(head) == "tank")
                if steps <= room:
                    room, heads = room - steps, [*heads, head]
            if room < 2 * team.infantry:
                yield part_of(position, team, heads)

    def _approaches(self, teams: Sequence[Team]) -> dict[Hex, list[tuple[Wing, March]]]:
        """For each enemy hex, the ways in which teams could come at it."""
        found: dict[Hex, list[tuple[Wing, March]]] = {}
        outlook = self.outlook
        beside = {near for hex in self.picture.foes for near in outlook.country.dry(hex)}
        for team in (form for each in teams for form in self._forms(each)):
            march, tired = March(outlook, team), any(piece.refitted for piece in team.heads)
            for hex in sorted(beside.intersection(march.range)):
                wing = Wing(team, hex, tired or march.is_hasty(hex), outlook.hardship(team, hex))
                wing = wing._replace(absence=self._absence(wing))
                for target in self.targets_from(hex):
                    found.setdefault(target, []).append((wing, march))
        return found

    def _promise(self, wing: Wing) -> float:
        crowd = max(len(self.picture.zoc.get(wing.hex, ())), 1)
        team = wing.team
        return (team.attack + team.infantry) / crowd / (1 + wing.hasty / 2) - wing.absence

    def _fits(self, wing: Wing, wings: Sequence[Wing]) -> bool:
        heads = [p for each in (*wings, wing) if each.hex == wing.hex for p in each.team.heads]
        return stacking.fits(self.position, self.position.with_loads(heads), wing.hex)

    def _is_promising(self, target: Hex, choices: list[Wing]) -> bool:
        """A first look, with the likeliest teams."""
        wings: list[Wing] = []
        for wing in choices:
            if len(wings) < 3 and all(wing.team.turn != each.team.turn for each in wings):
                wings.append(wing)
                if self._net(wings, target) > -1.5:
                    return True
        return False

    def _plan(self, target: Hex, choices: list[Wing]) -> tuple[float, list[Wing]]:
        """Add the team that helps most, again and again, and keep the best of these attacks."""
        there = self.engaged.get(target, [])
        wings, base = list(there), self._net(there, target)
        best: tuple[float, list[Wing]] = 0, []
        choices = sorted(choices, key=self._promise, reverse=True)
        if not there and not self._is_promising(target, choices):
            return best
        for _ in range(MOST_TEAMS):
            used = {wing.team.turn for wing in wings}
            free = [w for w in choices if w.team.turn not in used][:MOST_CHOICES]
            bids = [(self._net([*wings, w], target), w) for w in free if self._fits(w, wings)]
            if not bids:
                break
            worth, wing = max(bids, key=lambda bid: bid[0])
            wings.append(wing)
            if worth - base > best[0]:
                best = worth - base, wings[len(there) :]
            elif best[1]:
                break
        return best

    def _plans(self, choices: dict[Hex, list[Wing]]) -> Iterator[tuple[Hex, list[Wing]]]:
        for begun in (True, False):
            targets = [hex for hex in choices if (hex in self.engaged) == begun]
            plans = [(*self._plan(hex, choices[hex]), hex) for hex in targets]
            for _, wings, target in sorted(plans, key=lambda plan: -plan[0]):
                yield target, wings

    def next_move(self, party: Team | None = None) -> Advice | None:
        """A move towards the best attack. One that has been begun is completed first."""
        outlook = self.outlook
        free = [
            team
            for team in outlook.teams
            if team.ready and team.role == "line" and team.attack > 1 and team.hex
            if self.picture.gap(team.hex) <= 8 or outlook.side == ARAB
            if party is None or party.hex != team.hex
        ]
        approaches = self._approaches([*free, party] if party else free)
        marches = {(id(w.team), w.hex): march for each in approaches.values() for w, march in each}
        choices = {
            target: [wing for wing, _ in ways]
            for target, ways in approaches.items()
            if party is None or any(wing.team is party for wing, _ in ways)
        }
        taken: set[tuple[int, str]] = set()
        for target, wings in self._plans(choices):
            if any(wing.team.turn in taken for wing in wings):
                continue
            moves = [(w, marches[id(w.team), w.hex].orders(w.hex)) for w in wings]
            if all(orders or wing.hex == wing.team.hex for wing, orders in moves):
                taken.update(wing.team.turn for wing in wings)
                for wing, orders in moves:
                    if orders and party in (None, wing.team):
                        return Advice(orders, self._reason(wing, wings, target))
        return None

    def _reason(self, wing: Wing, wings: Sequence[Wing], target: Hex) -> str:
        team, helped = wing.team, len(wings) > 1 or target in self.engaged
        how = " with Combined Arms" * (0 < team.tanks <= 2 * team.infantry)
        deed = "join the attack on" if helped else "attack"
        why = (
            "as ordered" if self._obedience([wing]) else "which should cost the enemy more than us"
        )
        if self.outlook.aims.bounty.get(target, 0) >= 5:
            why = "which is ground worth having"
        return f"{self.outlook.name(team)} goes to {wing.hex} to {deed} {target}{how}, {why}."
