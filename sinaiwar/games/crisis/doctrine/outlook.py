"""One side's reading of the position at one decision: its teams, the enemy, and the risks."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import stacking
from sinaiwar.games.crisis.basics.zones import front
from sinaiwar.games.crisis.doctrine import crossing, severing, teams
from sinaiwar.games.crisis.doctrine.aims import RIPENING, Aims
from sinaiwar.games.crisis.doctrine.averages import Averages, Mean
from sinaiwar.games.crisis.doctrine.clock import future, is_last_turn, materiel, turns_left
from sinaiwar.games.crisis.doctrine.country import Country
from sinaiwar.games.crisis.doctrine.enemy import Picture, sightings
from sinaiwar.games.crisis.doctrine.guarding import Guard
from sinaiwar.games.crisis.doctrine.hardship import UNSUPPLIED, hardship
from sinaiwar.games.crisis.doctrine.homing import Homing
from sinaiwar.games.crisis.doctrine.teams import Team, is_mounted
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.set_up import first_state
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Bridge, Piece
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import flood

T = TypeVar("T")
GAP = 2.0
"""For each hex of the line that lies open."""
SOLID = 4
"""The least weight of a team that can hold a piece of the line."""
RAID = {ISRAELI: 5, ARAB: 8}
"""Hexes: how far the enemy might push through a gap in that side's line."""
FIRST_WAVE = 6
"""Hexes: a march from the crossing."""
GREATEST_ATTACK = 36
CAUTION = 0.45
"""The chance that the enemy makes an attack that would pay him."""
CORNERED = 0.25
"""The share of its strength that a lone stack stands to lose by being surrounded."""
TRAPPED = 0.5
"""Likewise where one enemy stack is enough to cut it off (7.0), or two are at hand."""
PINCER = 4
"""The least strength with which a second stack is likely to come round behind."""
SHELLING = {1: 0.9, 2: 0.7, 3: 0.3, 4: 0.15}
"""What vehicles lose in a turn, by their distance from the enemy."""


class Notebook:
    """What has been worked out, each thing with all that it was worked out from."""

    def __init__(self, position: Position) -> None:
        self.country, self.averages = Country(position.theatre), Averages(position)
        self._pages: dict[str, tuple[object, Any]] = {}

    def recall(self, name: str, inputs: object, work_out: Callable[[], T]) -> T:
        if name not in self._pages or self._pages[name][0] != inputs:
            self._pages[name] = inputs, work_out()
        result: T = self._pages[name][1]
        return result


class Outlook:
    def __init__(self, position: Position, side: str, notebook: Notebook, daring: float) -> None:
        """`daring` is added to the worth of every attack."""
        self.position, self.side, self.notebook, self.daring = position, side, notebook, daring
        self.country, self.averages, self.land = notebook.country, notebook.averages, position.land
        self._nooses: dict[tuple[int, str], dict[Hex, float]] = {}

    @cached_property
    def picture(self) -> Picture:
        position, options = self.position, list(self.position.state.options)

        def order_of_battle() -> dict[str, int]:
            return {id: p.steps for id, p in first_state(position.theatre, options).pieces.items()}

        in_play = self.notebook.recall("order of battle", options, order_of_battle)
        foes, line = sightings(position, self.side, in_play), front(position, other(self.side))
        return self.notebook.recall(
            "picture", (self.side, foes, line.zoc), lambda: Picture(self.country, foes, line)
        )

    @cached_property
    def bridges(self) -> list[Bridge]:
        """This side's own."""
        return crossing.bridges_of(self.position, self.side)

    @cached_property
    def crossing(self) -> crossing.Crossing | None:
        ends = None if self.side == ARAB else crossing.footholds(self.position)
        if ends is None:
            return None
        return self.notebook.recall(
            "crossing",
            (self.picture, ends),
            lambda: crossing.plan(self.country, self.picture, ends),
        )

    @cached_property
    def aims(self) -> Aims:
        return self.notebook.recall(
            "aims",
            (self.picture, self.crossing, Aims.inputs(self.position)),
            lambda: Aims(self.position, self.side, self.country, self.picture, self.crossing),
        )

    @cached_property
    def teams(self) -> list[Team]:
        return teams.muster(self.position, self.side)

    @cached_property
    def stacks(self) -> dict[Hex, list[Team]]:
        found: dict[Hex, list[Team]] = {}
        for team in self.teams:
            if team.hex:
                found.setdefault(team.hex, []).append(team)
        return found

    @cached_property
    def guard(self) -> Guard:
        teams = [] if self.has_last_word else self.teams
        return Guard(self.position, self.side, self.country, self.picture, teams)

    @property
    def is_invaded(self) -> bool:
        """Whether this is Egypt, and there are Israelis west of the Canal."""
        return self.side == ARAB and self.picture.west_of_the_canal

    @cached_property
    def homing(self) -> Homing:
        return Homing(self.position, self.country, self.teams)

    def others(self, team: Team, hex: Hex) -> list[Team]:
        return [each for each in self.stacks.get(hex, ()) if each.turn != team.turn]

    @cached_property
    def _berths(self) -> set[Hex]:
        """The hexes by Israel's crossing to which equipment is still on its way."""
        position, plan = self.position, self.crossing
        gear = crossing.equipment(position, self.side) if plan else []
        coming = [p for p in gear if p.hex not in self.land.east_shore]
        near = self.land.grid.within(plan.site, 1) if plan and coming else []
        return {hex for hex in near if crossing.is_berth(position, coming[0], hex)}

    def is_in_place(self, gear: Piece) -> bool:
        """Whether bridge equipment is where it is to be laid."""
        hex, plan = gear.hex or "", self.crossing
        astray = plan and self.land.grid.distance(hex, plan.site) > 2
        return not astray and crossing.is_berth(self.position, gear, hex)

    @cached_property
    def first_wave(self) -> tuple[int, str] | None:
        """The infantry that is to be ferried over, since engineers cannot hold the far bank."""
        plan, position, west = self.crossing, self.position, self.land.west
        if not plan or self.bridges or sum(t.weight for t in self.teams if t.hex in west) > SOLID:
            return None
        afoot = [
            team
            for team in self.teams
            if team.infantry and team.hex and not is_mounted(position, team.chief)
            if team.hex not in west and self.land.grid.distance(team.hex, plan.site) <= FIRST_WAVE
            if not team.mounted
        ]
        return max(afoot, key=lambda t: (t.hex == plan.site, t.attack)).turn if afoot else None

    def in_the_way(self, team: Team, hex: Hex) -> float:
        """The cost of taking up room that a bridge and its tow will need."""
        if hex not in self._berths or team.role == "bridge":
            return 0
        heads = [head for each in (team, *self.others(team, hex)) for head in each.heads]
        crowd = sum(self.position.arm(head) not in stacking.STAFF for head in heads)
        return 8.0 * (
            crowd > 4 or (team.role != "sappers" and is_mounted(self.position, team.chief))
        )

    def name(self, team: Team) -> str:
        return self.position.name(team.chief) + ", with its stack," * (len(team.heads) > 1)

    @cached_property
    def _watchers(self) -> dict[Hex, list[Team]]:
        """For each hex of the line that has to be held, the teams that hold it or its ZOC."""
        found: dict[Hex, list[Team]] = {hex: [] for hex in self.aims.front}
        for team in (team for team in self.teams if found and team.hex and team.weight >= SOLID):
            for hex in found.keys() & self.country.around(team.hex, 1):
                found[hex].append(team)
        return found

    @cached_property
    def exposed(self) -> dict[Hex, float]:
        """The risk in each hex that the enemy could attack without first fighting our line."""
        picture, dry = self.picture, self.country.dry
        posts = sorted({team.hex for team in self.teams if team.hex and team.weight >= SOLID})

        def work_out() -> dict[Hex, float]:
            held, raiders = set(posts), [hex for hex, foe in picture.foes.items() if foe.attack]
            halts = {near for hex in posts for near in dry(hex)}.difference(raiders)
            reached = flood(
                raiders,
                lambda h: () if h in halts else (n for n in dry(h) if n not in held),
                RAID[self.side],
            )
            risks = {near: 1.0 for hex in reached for near in dry(hex)}
            return risks | {near: 3.0 for hex in reached if hex not in halts for near in dry(hex)}

        return self.notebook.recall("exposed", (picture, posts), work_out)

    def sealed(self, team: Team, hex: Hex) -> float:
        """The worth of the gaps that the team alone would close from there."""
        if self.side == ARAB and self.homing.has_strayed(team):
            return 0
        post = self.aims.lifeline.get(hex, 0) * (self.side != ARAB or hex in self.exposed)
        if post:
            held = sum(each.defence for each in self.others(team, hex))
            need = SOLID * (1 + (self.side != ARAB and self.picture.gap(hex) <= 3))
            share = min(team.defence, max(need - held, 0)) / need
            post *= share if self.side == ARAB else (share + (not held)) / 2  # anyone opens a road
        if team.weight < SOLID or not hex:
            return post
        near = self._watchers.keys() & self.country.around(hex, 1)
        return post + GAP * sum(
            all(each.turn == team.turn for each in self._watchers[h]) for h in near
        )

    def stake(self, team: Team, hex: Hex) -> float:
        """What the team would win or save by standing on one of the scenario's objectives."""
        return self.joint_stake([team], hex)

    def joint_stake(self, stack: list[Team], hex: Hex) -> float:
        if not (worth := self.at_stake(hex)):
            return 0
        turns = {team.turn for team in stack}
        there = [
            team for team in self.stacks.get(hex, ()) if team.weight and team.turn not in turns
        ]
        return worth * max(self._tenure([*stack, *there], hex) - self._tenure(there, hex), 0)

    def _tenure(self, stack: list[Team], hex: Hex) -> float:
        """The chance that the stack is still there after the enemy's turn."""
        blow = self._blow(stack, hex) if stack else None
        return 1 - CAUTION * blow[0].won if blow else bool(stack)

    def at_stake(self, hex: Hex) -> float:
        if hex not in self.aims.objectives:
            return 0
        position, picture = self.position, self.picture
        ours = (position.state.passed.get(hex) or position.first_owners[hex]) == self.side
        menaced = hex in picture.zoc or (hex in picture.threat and not self.has_last_word)
        return self.aims.objectives[hex][0] * (
            menaced if ours else RIPENING ** turns_left(position)
        )

    def nooses(self, team: Team) -> dict[Hex, float]:
        """What the team would gain in each hex by cutting the enemy's supply from there."""
        enemy, around = other(self.side), self.country.around
        if not (team.weight and crossing.bridges_of(self.position, ISRAELI)):
            return {}
        if self.position.infiltrates(team.chief):
            return {}
        if team.turn not in self._nooses:
            posts = (t.hex for t in self.teams if t.hex and t.weight > 2 and t.turn != team.turn)
            closed = {near for hex in posts for near in around(hex, 1)} - self.picture.foes.keys()
            spans = crossing.spans_of(self.position, enemy)
            loads = {h: severing.STARVED[enemy] for h, f in self.picture.foes.items() if f.attack}
            roads = self.picture.roads(enemy, spans, frozenset(closed))
            chokes = roads.cuts(loads, severing.OFF_ROAD[enemy])
            found = self._nooses[team.turn] = {}
            for choke, worth in chokes.items():
                for hex in around(choke, 1) if choke not in self.picture.foes else ():
                    found[hex] = max(found.get(hex, 0), worth * (1 if hex == choke else 0.8))
        return self._nooses[team.turn]

    def _is_alone(self, stack: list[Team], hex: Hex) -> bool:
        """With no neighbour to keep a way of retreat open. In a line, it may be two hexes off."""
        around = self.country.around(hex, 2 if self.aims.front else 1)
        turns = {team.turn for team in stack}
        beside = (t for near in around.keys() & self.stacks for t in self.stacks[near])
        return all(team.turn in turns or team.weight < SOLID for team in beside)

    def is_trap(self, hex: Hex, besides: Team) -> bool:
        """A dead end, with no friend next to it to keep supply and retreat open (7.1.1, 9.3.1)."""
        beside = (team for near in self.country.dry(hex) for team in self.others(besides, near))
        return self.country.is_dead_end(hex) and not any(team.weight for team in beside)

    def _is_in_pincers(self, stack: list[Team], hex: Hex) -> bool:
        """Egyptians who form no line are easily got behind by Israel's faster stacks."""
        in_the_open = self.side == ARAB and not self.position.plays("places")
        pinched = in_the_open and self.picture.second_threat.get(hex, 0) >= PINCER
        return pinched and self._is_alone(stack, hex)

    def _blow(self, stack: list[Team], hex: Hex) -> tuple[Mean, float] | None:
        """The attack that could fall on the stack there, and the share of it that is cornered."""
        threat, egyptian = min(self.picture.threat.get(hex, 0), GREATEST_ATTACK), self.side == ARAB
        defence = float(sum(team.defence for team in stack))
        trap = threat and (self.is_trap(hex, stack[0]) or self._is_in_pincers(stack, hex))
        if self.has_last_word or threat <= defence * (1 - (TRAPPED if trap else CORNERED)):
            return None
        cornered = TRAPPED if trap else CORNERED * self._is_alone(stack, hex)
        defence *= 1 - cornered
        cover = self.land.combat_modifier(hex)
        edge = (2 if egyptian else 1) - cover - max(team.leader for team in stack)
        shift = (1 if egyptian else -1) - cover
        return self.averages.combat(threat, defence, shift, edge), cornered

    def danger(self, stack: list[Team], hex: Hex) -> float:
        """What the stack may expect to lose there in the enemy's turn."""
        shelled = any(team.mounted for team in stack) * SHELLING.get(self.picture.gap(hex), 0)
        if not (blow := self._blow(stack, hex)):
            return shelled * (not self.has_last_word)
        (mean, cornered), cover, price = blow, self.land.combat_modifier(hex), stack[0].price
        shot = self.averages.antitank(sum(team.antitank for team in stack), 1 - cover)
        dealt = mean.dealt + 2 * cornered * mean.won * sum(len(team.heads) for team in stack)
        loss = min(dealt, sum(team.steps for team in stack)) * price + mean.won
        return shelled + CAUTION * max(loss - (mean.lost + shot) * (2 + materiel(self.position)), 0)

    def encirclement(self, team: Team, hex: Hex) -> float:
        """What an Israeli team may expect to pay for being cut off there (19.1.2)."""
        if self.side == ARAB or not hex or self.has_last_word:
            return 0
        return self.aims.pocket(hex) * UNSUPPLIED * max(team.battalions, 1)

    @cached_property
    def has_last_word(self) -> bool:
        """The enemy will not move again."""
        state = self.position.state
        return is_last_turn(self.position) and state.phasing == self.side != state.first_player

    @cached_property
    def endurance(self) -> float:
        """How much hardship matters. Where it scores nothing, that is less as the end nears."""
        return 1 if self.position.plays("places") else 0.25 + 0.75 * future(self.position)

    def hardship(self, team: Team, hex: Hex) -> float:
        return hardship(self, team, hex)
