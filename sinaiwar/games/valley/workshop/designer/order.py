"""The order of battle of a scenario that is being designed, and the changes to it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sinaiwar.engine.design_forms import Form, Path, Refused
from sinaiwar.games.valley.data.components import Components
from sinaiwar.games.valley.data.roster import Unit, hq_id, trains_id
from sinaiwar.games.valley.data.scenario import (
    Arrival,
    FormationSetUp,
    FrontSetUp,
    Placement,
    Scenario,
)
from sinaiwar.hexes import Hex


class Post(NamedTuple):
    """A unit's line in the set-up."""

    id: str
    at: Placement
    front: str
    formation: str | None
    among: dict[str, str | Placement]

    @property
    def path(self) -> Path:
        within = ("formations", self.formation, "units") if self.formation else ("independents",)
        return ("fronts", self.front, *within, self.id)


def empty_front() -> FrontSetUp:
    return FrontSetUp("arab", {}, control="occupier_then_border")


def is_empty(line: Arrival) -> bool:
    return not any((line.units, line.remove, line.fatigue, line.arty, line.air, line.air_repls))


def without_hq(line: Arrival) -> None:
    """Its Formation is on the map already."""
    line.hq = line.formation if line.airlift else line.hq
    line.fatigue, line.one_entry, line.airlift = None, False, False
    unplace_if_idle(line)


def unplace_if_idle(line: Arrival) -> None:
    if not (line.units or line.fatigue):
        line.entry, line.near, line.hex, line.hq = [], [], None, None


@dataclass
class Order:
    scenario: Scenario
    components: Components
    deployed: set[str]
    """The units that start Deployed if the scenario does not say."""

    def front_form(self, front: str) -> Form:
        return Form(self.scenario.fronts[front], ("fronts", front), self.components.map(front))

    def posts(self) -> Iterator[Post]:
        for front, set_up in self.scenario.fronts.items():
            lists = {id: each.units for id, each in set_up.formations.items()}
            for formation, units in (*lists.items(), (None, set_up.independents)):
                for id, at in units.items():
                    assert isinstance(at, Placement)
                    yield Post(id, at, front, formation, units)

    def lines(self) -> Iterator[tuple[Arrival, str | None]]:
        """With the Front of a line that is a Strategic Reserve."""
        yield from ((line, None) for line in self.scenario.arrivals)
        for front, set_up in self.scenario.fronts.items():
            yield from ((part, front) for group in set_up.reserves for part in group.parts)

    def whereabouts(self) -> dict[str, str]:
        found = {post.id: post.at.at for post in self.posts()}
        for set_up in self.scenario.fronts.values():
            for id, each in set_up.formations.items():
                found |= {hq_id(id): each.hq, trains_id(id): each.trains}
        for line, _ in self.lines():
            comer = line.formation if line.fatigue else None
            staff = [hq_id(comer), trains_id(comer)] if comer else []
            when = f"arrives {line.day.day} Oct" if line.day else "in reserve"
            found |= dict.fromkeys([*staff, *line.units], when)
        return found

    def lift(self, id: str, *, tidy: bool = True) -> Post | None:
        """Take a unit out of the set-up, or off the Order of Arrival."""
        for line, _ in list(self.lines()):
            if id in line.units:
                line.units.remove(id)
                line.steps.pop(id, None)
                if tidy:
                    self._tidy(line)
        if post := next((post for post in self.posts() if post.id == id), None):
            del post.among[id]
            for each in (post, *(p for p in self.posts() if p.at.towed_by == id)):
                each.at.towed_by = None
        return post

    def _tidy(self, line: Arrival) -> None:
        unplace_if_idle(line)
        if is_empty(line):
            self.scenario.arrivals[:] = [a for a in self.scenario.arrivals if a is not line]

    def formation(self, id: str, hex: Hex) -> FormationSetUp:
        """If it is not yet set up, its HQ and Combat Trains go in this hex."""
        formations = self.scenario.fronts[self.components.roster.formations[id].front].formations
        if id not in formations:
            formations[id] = FormationSetUp(hex, hex, "0", {})
            for line, _ in list(self.lines()):
                if line.formation == id and line.fatigue:
                    without_hq(line)
                    self._tidy(line)
        return formations[id]

    def put(self, unit: Unit, hex: Hex) -> str:
        set_up, printed = self.scenario.fronts[unit.front], self.components.roster.formations
        if unit.formation and unit.role in ("hq", "trains"):
            setattr(self.formation(unit.formation, hex), unit.role, hex)
            return unit.id
        ours = (id for id, each in set_up.formations.items() if each.hq == hex and id in printed)
        host = next((id for id in ours if printed[id].side == unit.side), None)
        supports, post = set(unit.faces) == {"support"}, self.lift(unit.id)
        owner = unit.formation or (post.formation if post else None)
        if not unit.formation and (supports or not post) and not {"static", "raider"} & unit.traits:
            owner = host or owner
        if supports and not owner:
            raise Refused(f"{unit.name} can only be in Support: drop it on a friendly HQ")
        at = post.at if post else Placement(hex)
        at.at, at.across = "support" if supports else hex, None
        (self.formation(owner, hex).units if owner else set_up.independents)[unit.id] = at
        return unit.id

    def assign(self, post: Post, formation: str | None) -> None:
        set_up = self.scenario.fronts[post.front]
        del post.among[post.id]
        (set_up.formations[formation].units if formation else set_up.independents)[post.id] = (
            post.at
        )

    def disband(self, front: str, id: str) -> FormationSetUp:
        """The Independents that were assigned to it stay on the map."""
        set_up, units = self.scenario.fronts[front], self.components.roster.units
        for post in [post for post in self.posts() if post.formation == id]:
            if post.id in units and not units[post.id].formation and post.at.at != "support":
                self.assign(post, None)
        return set_up.formations.pop(id)

    def delay(self, front: str, id: str) -> Path:
        """Move a Formation from the set-up to the Order of Arrival."""
        side, arrivals = self.components.roster.formations[id].side, self.scenario.arrivals
        start = self.scenario.fronts[front].formations.pop(id)
        line = Arrival(side, self.scenario.first_day, formation=id, fatigue=start.fatigue)
        for unit, at in start.units.items():
            if isinstance(at, Placement) and at.at != "dead":
                line.units.append(unit)
                line.steps |= {unit: at.steps} if at.steps else {}
        line.entry = self.entry_areas(side, front)
        arrivals.append(line)
        return ("arrivals", len(arrivals) - 1)

    def entry_areas(self, side: str, *fronts: str) -> list[str]:
        maps = map(self.components.map, fronts or self.scenario.fronts)
        return sorted({s.label for each in maps for s in each.sites("entry") if s.side == side})
