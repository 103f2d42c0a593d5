"""The way back into supply, for a team that has strayed out of it (7.1)."""

from collections.abc import Iterator
from functools import cached_property, partial

from sinaiwar.games.crisis.basics import supply
from sinaiwar.games.crisis.doctrine.country import Country
from sinaiwar.games.crisis.doctrine.teams import Team
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import ARAB
from sinaiwar.hexes import Hex

ARMY = 6
"""So many teams have not strayed, but are cut off, and must hold their ground."""
HASTE = 5.0
"""For each move that a team which scores for the enemy stands from its supply."""


class Homing:
    def __init__(self, position: Position, country: Country, teams: list[Team]) -> None:
        self._position, self._country, self._teams = position, country, teams
        self._homes: dict[str, Hex | None] = {}

    @cached_property
    def starving(self) -> list[Team]:
        on_map = (team for team in self._teams if team.hex)
        return [team for team in on_map if not supply.in_supply(self._position, team.chief)]

    def _places(self, team: Team) -> Iterator[Hex]:
        """The best first. A Dedicated unit needs its own HQ for command as well (4.3.2)."""
        position, land = self._position, self._country.land
        unit = position.unit(team.chief)
        if team.chief.side == ARAB and unit.stripe and (hq := position.standing(unit.hq)):
            yield hq.hex or ""
        stranded = team.chief.side == ARAB and team.hex not in land.west  # 6.5.2
        friends = sorted(position.stacks[team.chief.side]) if team.hex else ()
        open = (hex for hex in friends if not (stranded and hex in land.west))
        yield from sorted(open, key=partial(self._country.remoteness, team.hex))

    def _home(self, team: Team) -> Hex | None:
        if team.chief.id not in self._homes:
            position = self._position
            lost = not team.hex or not supply.in_supply(position, team.chief)
            few = lost and sum(bool(each.weight) for each in self.starving) < ARMY
            places = self._places(team) if few and position.plays("places") else ()
            fed = (hex for hex in places if supply.has_line(position, team.chief, hex))
            self._homes[team.chief.id] = next(fed, None)
        return self._homes[team.chief.id]

    def has_strayed(self, team: Team) -> bool:
        """Whether it should give up its post, and go back."""
        return bool(team.hex and self._home(team))

    def cost(self, team: Team, hex: Hex) -> float:
        """Of the turns that it would take to get home from a hex that has no supply."""
        position, home = self._position, self._home(team)
        if home is None:
            return 0
        kind = position.kind(position.head(team.chief))
        way = self._country.way_to(home, kind.move, False)
        points = way.get(hex) or 1.5 * position.grid.distance(hex, home)
        scoring = position.is_brigade(team.chief) if team.chief.side == ARAB else team.battalions
        return HASTE * (scoring or 0.3) * points / max(kind.ma / 2, 1)
