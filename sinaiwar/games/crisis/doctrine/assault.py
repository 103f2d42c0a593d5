"""Concentrating for an attack: which enemy, with whom, and from which hexes."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.crisis.basics import stacking
from sinaiwar.games.crisis.doctrine.appraisal import Appraisal, Wing
from sinaiwar.games.crisis.doctrine.clock import turns_left
from sinaiwar.games.crisis.doctrine.marching import March
from sinaiwar.games.crisis.doctrine.teams import Team, part_of
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Piece
from sinaiwar.hexes import Hex

WORTH_A_MOVE = {ISRAELI: 0.04, ARAB: 0.11}
"""What an attack must promise for each factor that it takes out of the line."""
MAIN_EFFORT, SIDESHOW = 6, 3.0
"""Hexes from the crossing, and what an attack further off has to promise."""
LULL, LONG_WAR = 5.0, 8
"""What Israel asks of an attack on the bridgehead while it has so many turns in which to cross."""
STRONG_ENOUGH = 2.5
"""An attack that more teams would improve by less has no first call on them."""
REOPENED = 8
"""The most that an attack gains by being made from a post on the supply road."""
EXPOSURE = 0.6
"""How much of the danger in a hex is left after an attack from it."""
DIVERSION, STRIKING = 0.05, 3
"""The share of an objective's worth that a team loses for each hex that it goes beyond so many."""
MOST_TEAMS, MOST_CHOICES = 4, 8


class Assaults(Appraisal):
    def _keenness(self, target: Hex) -> float:
        """Israel saves its tanks for the crossing, and then the rest of its front holds."""
        outlook, plan = self.outlook, self.outlook.crossing
        if target in outlook.land.west or target in self.engaged:
            return outlook.daring
        if plan is None:
            saving = outlook.side == ISRAELI and turns_left(self.position) > LONG_WAR
            return outlook.daring - LULL * (saving and target in outlook.country.bridgehead)
        far = outlook.land.grid.distance(target, plan.site) > MAIN_EFFORT
        return outlook.daring - SIDESHOW * far

    def _absence(self, wing: Wing) -> float:
        """What it costs to take a team from where it is, and put it there."""
        outlook, team = self.outlook, wing.team
        cost = wing.hardship + outlook.encirclement(team, wing.hex)
        if wing.hardship:
            cost = max(cost - outlook.hardship(team, team.hex), 0)  # it may be no worse off
        cost *= outlook.endurance
        if any(each.weight for each in outlook.others(team, team.hex)):
            cost += outlook.stake(team, team.hex)  # `_desertion` counts the last to leave
        if wing.hex == team.hex or outlook.has_last_word:
            return cost * (wing.hex != team.hex)
        cost += self._diversion(wing)
        if wing.hex not in outlook.country.around(team.hex, 1):
            cost += outlook.guard.duty(team)
        opened = outlook.sealed(team, team.hex) - outlook.sealed(team, wing.hex)
        nooses = outlook.nooses(team)
        cost += nooses.get(team.hex, 0) - nooses.get(wing.hex, 0) / 2
        cost += WORTH_A_MOVE[outlook.side] * (4 + team.weight) * self.position.plays("places")
        return cost + max(opened, -REOPENED * (outlook.side != ARAB))

    def _diversion(self, wing: Wing) -> float:
        """The cost of being drawn away from an objective that there is still a turn to take."""
        aims, distance = self.outlook.aims, self.outlook.land.grid.distance
        wanted = aims.objectives.keys() & aims.prizes if turns_left(self.position) else ()
        return sum(
            DIVERSION * aims.objectives[hex][0] * max(distance(wing.hex, hex) - STRIKING, 0)
            for hex in sorted(wanted)
        )

    @cached_property
    def _keepers(self) -> dict[Hex, set[tuple[int, str]]]:
        """For each objective, the teams that stand on it or could still go there."""
        outlook, picture = self.outlook, self.picture

        def can_keep(team: Team, hex: Hex) -> bool:
            may_go = team.ready and hex not in picture.zoc
            return team.hex == hex or (may_go and hex in March(outlook, team).range)

        return {
            hex: {t.turn for t in outlook.teams if t.hex and t.weight and can_keep(t, hex)}
            for hex in outlook.aims.objectives
            if hex not in picture.foes and outlook.at_stake(hex)
        }

    def _desertion(self, wings: Sequence[Wing]) -> float:
        """An objective is given up only if the attack takes all who could hold it."""
        return sum(
            self.outlook.at_stake(hex)
            for hex, keepers in self._keepers.items()
            if keepers and keepers <= {wing.team.turn for wing in wings if wing.hex != hex}
        )

    def _net(self, wings: Sequence[Wing], target: Hex) -> float:
        if not wings:
            return 0
        cost = sum(wing.absence for wing in wings) + self._desertion(wings)
        for hex in dict.fromkeys(wing.hex for wing in wings):
            stack = [wing.team for wing in wings if wing.hex == hex]
            cost += EXPOSURE * self.outlook.danger(stack, hex)
            if comers := [team for team in stack if team.hex != hex]:
                cost -= self.outlook.joint_stake(comers, hex)
        return self.worth(wings, target) - cost + self._keenness(target)

    def _forms(self, team: Team) -> Iterator[Team]:
        """The team, and the part of it that would have Combined Arms (9.4)."""
        yield team
        position = self.position
        if 0 < 2 * team.infantry < team.tanks and not position.movement.party:
            room, heads = 2 * team.infantry, list[Piece]()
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
        punch = (team.attack + team.infantry) / crowd / (1 + wing.hasty / 2)
        return punch - wing.absence + self.outlook.stake(team, wing.hex)

    def _fits(self, wing: Wing, wings: Sequence[Wing]) -> bool:
        heads = [p for each in (*wings, wing) if each.hex == wing.hex for p in each.team.heads]
        return stacking.fits(self.position, self.position.with_loads(heads), wing.hex)

    def _is_promising(self, target: Hex, choices: list[Wing]) -> bool:
        """A first look, with the likeliest teams."""
        wings: list[Wing] = []
        for wing in choices:
            if len(wings) < 3 and all(wing.team.turn != each.team.turn for each in wings):
                wings.append(wing)
                if self._net(wings, target) > -3:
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
            free = [w for w in choices if w.team.turn not in used]
            flanks = {wing.hex: wing for wing in reversed(free)}.values()  # the best for each hex
            free = free[:MOST_CHOICES]
            free += [wing for wing in flanks if not any(wing is each for each in free)]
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
        """An attack that has been begun comes first, until it is strong enough."""
        plans = [
            (*self._plan(hex, wings), hex) for hex, wings in choices.items() if hex in self.engaged
        ]
        plans.sort(key=lambda plan: -plan[0])
        yield from ((hex, wings) for gain, wings, hex in plans if gain > STRONG_ENOUGH)
        plans = [plan for plan in plans if plan[0] <= STRONG_ENOUGH]
        plans += [
            (*self._plan(h, wings), h) for h, wings in choices.items() if h not in self.engaged
        ]
        yield from ((hex, wings) for _, wings, hex in sorted(plans, key=lambda plan: -plan[0]))

    def next_move(self, party: Team | None = None) -> Advice | None:
        """A move towards the best attack. One that has been begun is completed first."""
        outlook = self.outlook
        free = [
            team
            for team in outlook.teams
            if team.ready and team.role == "line" and team.attack > 1 and team.hex
            if self.picture.gap(team.hex) <= 8 or outlook.side == ARAB
            if party is None or party.hex != team.hex
            if team.turn != outlook.first_wave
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
        why = "as ordered" if self.obedience([wing]) else "which should cost the enemy more than us"
        hexes = {each.hex for each in (*wings, *self.engaged.get(target, ()))}
        if self.picture.foes[target].attack and self.is_cornered(target, hexes):
            why = "which will have no supply and no clear retreat"
        elif self.outlook.aims.bounty.get(target, 0) >= 5:
            why = "which is ground worth having"
        return f"{self.outlook.name(team)} goes to {wing.hex} to {deed} {target}{how}, {why}."
