"""A state with its components: `Position` reads it, and `Play` also changes it."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import Literal

from msgspec import Struct

from sinaiwar.content.charts import ChartCell
from sinaiwar.engine.dice import draw, roll
from sinaiwar.engine.log import Clerk, LogEntry
from sinaiwar.engine.reasons import Modifier
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.data.cards import Capability, Card, System
from sinaiwar.games.elusive.data.components import Components
from sinaiwar.games.elusive.data.scenario import Force, Group, Scenario, Special, SpecialName
from sinaiwar.games.elusive.geometry import Spot, hexes_of
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.state import (
    ARAB,
    DESTROYED,
    ISRAELI,
    NO_RAID,
    Flight,
    Raid,
    Score,
    Sheet,
    Site,
    State,
)
from sinaiwar.hexes import Hex

SIDE_NAMES = {ISRAELI: "IAF", ARAB: "EAF"}
SITE_NAMES = {
    "aaa": "AAA", "fire_can": "Fire Can", "gun_dish": "Gun Dish", "ewr": "EWR",
    "infantry": "Infantry", "mechanized": "Mechanized", "armor": "Armor",
}  # fmt: skip
ARMY = ("infantry", "mechanized", "armor")


class Theatre(Struct, eq=False, dict=True):
    """Everything about a scenario that play does not change."""

    components: Components
    scenario: Scenario

    def __post_init__(self) -> None:
        self.sky = self.components.sky.between(self.scenario.area)


def log_of(flight: Flight) -> Sheet:
    assert flight.sheet, f"the log sheet of {flight.id} is secret"
    return flight.sheet


def label_of(id: str) -> str:
    """What is printed on a generic counter or a SAM."""
    return id.rpartition("-")[2]


async def d10(dice: int = 1, *, secret: bool = False) -> tuple[int, ...]:
    """2.1."""
    return await roll(dice, sides=10, secret=secret)


async def pick(count: int) -> int:
    """A secret draw of one among so many."""
    return await draw(count, secret=True) if count > 1 else 0


class Position:
    def __init__(self, theatre: Theatre, state: State) -> None:
        self.theatre, self.state, self.scenario = theatre, state, theatre.scenario
        components = theatre.components
        self.cards, self.charts, self.sky = components.cards, components.charts, theatre.sky
        self.grid, self.night = self.sky.grid, bool(self.scenario.night)

    @property
    def date(self) -> date:
        campaign = self.scenario.campaign
        return campaign.days[self.state.day] if campaign else self.scenario.date

    def uses(self, variant: Variant) -> bool:
        return variant in self.state.options or variant in self.scenario.options

    @property
    def advanced(self) -> bool:
        return not self.uses(Variant.STANDARD)

    def special(self, name: SpecialName, side: str = "") -> Special | None:
        for rule in self.scenario.special:
            if rule.rule == name and side in ("", rule.side):
                return rule
        return None

    def force(self, side: str) -> Force:
        return self.scenario.force(side)

    @property
    def defender(self) -> str:
        """5."""
        return ARAB if self.scenario.israeli.raids and not self.scenario.arab.raids else ISRAELI

    def held_by(self, side: str) -> frozenset[Hex]:
        return self.sky.held(self.scenario.front or self.scenario.date)[side]

    def territory(self, spot: Spot) -> str:
        """10.3: the side whose country it is over. Water and the canal are nobody's."""
        sky = self.sky
        dry = [hex for hex in hexes_of(spot) if hex not in sky.water and hex not in sky.canal]
        if not dry:
            return ""
        return ISRAELI if dry[0] in sky.sinai and self.held_by(ISRAELI) else ARAB

    def country_of(self, side: str) -> frozenset[Hex]:
        """The hexes whose `territory` is this side's."""
        dry = frozenset(self.sky.map.grid.axial).difference(self.sky.water, self.sky.canal)
        israeli = dry & self.sky.sinai if self.held_by(ISRAELI) else frozenset()
        return israeli if side == ISRAELI else dry - israeli

    def card(self, flight: Flight) -> Card:
        return self.cards.aircraft[log_of(flight).type]

    def can(self, flight: Flight, capability: Capability) -> bool:
        return capability in self.card(flight).capabilities

    def system(self, site: Site) -> System:
        return self.cards.sams[site.type]

    def raid_of(self, flight: Flight) -> Raid | None:
        raid = log_of(flight).raid
        return None if raid == NO_RAID else self.state.commands[flight.side].raids[raid]

    def group_of(self, flight: Flight) -> Group | None:
        force, raid, line = self.force(flight.side), self.raid_of(flight), log_of(flight).group
        groups = force.raids[raid.order].flights if raid else force.flights
        return groups[line] if line >= 0 else None

    def flights(self, side: str = "") -> list[Flight]:
        return [f for f in self.state.flights.values() if side in ("", f.side)]

    def aloft(self, side: str = "") -> list[Flight]:
        flights = self.state.flights.values()
        return [
            f for f in flights if f.place == "air" and side in ("", f.side) and f.stage != "down"
        ]

    def enemies(self, of: Flight | Site) -> list[Flight]:
        return self.aloft(other(of.side))

    def sites(self, side: str = "", *kinds: str) -> list[Site]:
        """Those that have not been destroyed."""
        among: Iterable[Site] = self.state.sites.values()
        among = [site for site in among if site.kind in kinds] if kinds else among
        return [site for site in among if side in ("", site.side) and site.damage < DESTROYED]

    def sites_near(self, spot: Spot, reach: int) -> list[Site]:
        near = self.sky.around(spot, reach)
        return [s for s in self.state.sites.values() if s.hex in near and s.damage < DESTROYED]

    def acquirers(self, flight: Flight) -> list[Site]:
        """The SAMs that have acquired it, fully or in part (15.23)."""
        return [site for site in self.state.sites.values() if site.lock == flight.id]

    def name(self, piece: Flight | Site) -> str:
        """As both players know it."""
        if isinstance(piece, Site):
            if piece.kind == "sam":
                return f"{self.system(piece).short} {label_of(piece.id)}"
            density = f"{piece.density.title()} " * (piece.kind == "aaa")
            return f"{density}{SITE_NAMES[piece.kind]} {piece.hex}"
        known = piece.sheet.name if piece.sheet else piece.seen.name if piece.seen else ""
        return f"{SIDE_NAMES[piece.side]} {(piece.identified and known) or label_of(piece.id)}"

    def modifier(self, id: str, times: int = 1) -> Modifier:
        row = self.charts["modifiers"].row(id)
        return Modifier(int(row.cells[0]) * times, row.label, row.rule)

    def modifiers(self, **conditions: object) -> list[Modifier]:
        """Those of the chart whose conditions hold."""
        return [self.modifier(id) for id, holds in conditions.items() if holds]

    def worth(self, id: str) -> int:
        return self.charts["victory"].number(id, "campaign" if self.scenario.campaign else "raid")

    def rolled(self, chart: str, total: int, column: str = "") -> list[ChartCell]:
        """Where `look_up` reads, for the log."""
        return [self.charts[chart].rolled(total, column)]

    def look_up(self, chart: str, total: int, column: str | None = None) -> str:
        table = self.charts[chart]
        return table.cell(table.row_for(total).id, column)


class Play(Position):
    def __init__(self, theatre: Theatre, state: State, clerk: Clerk) -> None:
        super().__init__(theatre, state)
        self.clerk = clerk
        self.events = 0
        """Counts what both players have been told, so that a move can halt when it grows."""

    def log(
        self,
        text: str,
        rule: str,
        side: str | None = None,
        *,
        spots: Iterable[Spot] = (),
        dice: Sequence[int] = (),
        cells: Iterable[ChartCell] = (),
        modifiers: Iterable[Modifier] = (),
        detail: str = "",
        kind: Literal["note", "heading", "combat"] = "note",
        secret: bool = False,
        cover: str = "",
        thread: str = "",
        loss: str = "",
    ) -> None:
        """With a `cover`, the other player reads only that."""
        hexes = tuple(hexes_of(spot)[0] for spot in spots if spot)
        counted = tuple(modifier for modifier in modifiers if modifier.value)
        self.events += bool(cover or not secret)
        self.clerk.write(
            LogEntry(
                text, rule, side, detail, tuple(dice), counted, hexes, kind, secret or bool(cover),
                cover=cover, thread=thread, numerals=bool(dice), cells=tuple(cells), loss=loss,
            )
        )  # fmt: skip

    def note(self, flight: Flight, text: str, rule: str) -> None:
        """A line for the owner alone."""
        self.log(f"{self.name(flight)} {text}", rule, flight.side, spots=[flight.spot], secret=True)

    def tested(self, *ids: str) -> list[ChartCell]:
        """Where `test` reads, for the log."""
        return [self.charts["rolls"].at(id, "rolls") for id in ids if id]

    async def test(
        self, id: str, modifier: int = 0, *, secret: bool = False
    ) -> tuple[bool, tuple[int, ...]]:
        """One of the chart of single rolls: whether it happens, and the dice."""
        chart = self.charts["rolls"]
        dice = await d10(chart.number(id, "dice"), secret=secret)
        return sum(dice) + modifier in chart.rolls(id), dice

    def score(
        self,
        side: str,
        points: int,
        reason: str,
        rule: str = "",
        *,
        secret: bool = False,
        parked: str = "",
    ) -> None:
        usual = "29.61" if self.scenario.campaign else "28.81" if side == ISRAELI else "28.82"
        if points:
            scores = self.state.secret_scores if secret else self.state.scores
            scores.append(Score(side, points, reason, rule or usual, parked))
            self.clerk.cite(rule or usual)
