"""A scenario that starts where a game stands."""

from typing import Literal, get_args

from msgspec import structs

from sinaiwar.engine.designer import LeftBehind
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.elusive.data.cards import Guided, Load
from sinaiwar.games.elusive.data.scenario import (
    BANDS,
    Aim,
    ArmyOrder,
    Emplacement,
    Group,
    RaidOrder,
    Rolled,
    SamOrder,
    Scenario,
    Zone,
)
from sinaiwar.games.elusive.flights import counters, sheets
from sinaiwar.games.elusive.flights.tasks import BOMBERS, SUPPRESSORS
from sinaiwar.games.elusive.geometry import hexes_of
from sinaiwar.games.elusive.planning import loadout
from sinaiwar.games.elusive.position import ARMY, Position, Theatre, log_of
from sinaiwar.games.elusive.state import (
    CRIPPLED,
    DAMAGED,
    DESTROYED,
    ISRAELI,
    Flight,
    Raid,
    Site,
    State,
)
from sinaiwar.games.elusive.victory import score

_ALWAYS = (
    "The turns are counted afresh, and both sides plan again from where they stand. The points "
    "that are settled are in the handicap.",
    "Suppression, damage not yet rolled for, acquisitions, flight paths, air-to-air missiles "
    "fired, Aggression, disorder and parachutes are not carried over. Dummy flights are dealt "
    "again, and detection starts as in any scenario.",
)
_ORDNANCE: tuple[Guided | Load | Literal["tanks"], ...] = (
    *get_args(Guided),
    *get_args(Load),
    "tanks",
)
_TIMED = ("bait", "radars_off", "deafened")
_OF_A_CAMPAIGN = ("guided_from", "overrun", "no_new_sams")


def capture(theatre: Theatre, state: State, scenario: Scenario) -> LeftBehind:
    taking = _Capture(Position(theatre, state), scenario)
    taking.records()
    for side in SIDES:
        if "ground" in state.commands[side].unveiled:
            taking.ground(side)
        if "air" in state.commands[side].unveiled:
            taking.air(side)
    return taking.lost


class _Capture:
    def __init__(self, position: Position, scenario: Scenario) -> None:
        self.position, self.state, self.scenario = position, position.state, scenario
        self.lost = LeftBehind(*_ALWAYS)
        self.flown = max(self.state.turn - 1, 0)

    def records(self) -> None:
        position, scenario, state = self.position, self.scenario, self.state
        wrecks = [site for site in state.sites.values() if site.damage == DESTROYED]
        settled = [
            (line.side == ISRAELI, line.points) for line in (*state.scores, *state.secret_scores)
        ]
        settled += [(site.side != ISRAELI, score.sam_points(position, site)) for site in wrecks]
        scenario.handicap += sum(points if israeli else -points for israeli, points in settled)
        scenario.turns, scenario.lessons = max(scenario.turns - self.flown, 1), []
        scenario.options = list(dict.fromkeys([*scenario.options, *state.options]))
        for rule in (rule for rule in scenario.special if rule.rule in _TIMED):
            rule.turn = max(rule.turn - self.flown, 1)
        over = ["asleep"] * state.first_blood + list(_OF_A_CAMPAIGN) * bool(scenario.campaign)
        scenario.special = [rule for rule in scenario.special if rule.rule not in over]
        if scenario.campaign:
            scenario.front, scenario.date = scenario.front or scenario.date, position.date
            scenario.campaign, scenario.israeli.raids = None, scenario.israeli.raids[:1]
            self.lost.note(
                "It is one raid, judged by the usual levels, and no longer", "a campaign"
            )
            if purchase := scenario.arab.purchase:
                purchase.points = state.commands["arab"].points

    def ground(self, side: str) -> None:
        force = self.scenario.force(side)
        force.sams, force.army, force.emplaced, force.aaa_zone, force.ewr_at = [], [], [], [], None
        force.aaa = force.fire_cans = force.gun_dishes = force.ewrs = 0
        for site in self.position.sites(side):
            self._site(site)

    def _site(self, site: Site) -> None:
        force, zone = self.scenario.force(site.side), [Zone([site.hex])]
        located = site.shown == "located"
        if site.kind == "sam":
            sam = SamOrder(site.type, 1, int(located), site.dummy, zone, site.revetted, site.damage)
            sam.shots_fired = 0 if site.dummy else self.position.system(site).shots - site.shots
            force.sams.append(sam)
        elif site.kind in ("infantry", "mechanized", "armor"):
            force.army.append(
                ArmyOrder(site.kind, zone, towards=site.towards or None, damage=site.damage)
            )
        elif site.hex not in self.position.held_by(site.side):
            self.lost.note("On enemy ground, and left out", self.position.name(site))
        elif not site.printed or site.density != "light" or site.damage:
            force.emplaced.append(
                Emplacement(site.kind, site.hex, site.density, located, site.damage)
            )

    def air(self, side: str) -> None:
        position, force = self.position, self.scenario.force(side)
        raids = {
            n: self._raid(side, raid) for n, raid in enumerate(self.state.commands[side].raids)
        }
        force.flights, force.purchase, self.scenario.early_warning = [], None, False
        force.dummies = len(counters.dummies(position, side))
        for flight in counters.real(position, side):
            if group := self._group(flight):
                raid = raids.get(log_of(flight).raid)
                (raid.flights if raid and raid.targets else force.flights).append(group)
            elif flight.place != "gone":
                self.lost.note("Out of the fight, and left out", position.name(flight))
        force.raids = [raid for raid in raids.values() if raid.flights]
        for raid in force.raids:
            if all(group.start in ("air", "off_map") for group in raid.flights):
                raid.ingress = [Zone(list(g.zone[0].near)) for g in raid.flights if g.zone][:1]

    def _raid(self, side: str, raid: Raid) -> RaidOrder:
        order = self.position.force(side).raids[raid.order]
        listed = {aim.hex: aim for aim in order.targets[raid.row].aims}
        aims: dict[str, Aim] = {}
        for target in filter(None, map(self.state.targets.get, raid.targets)):
            unit = Aim(target.name, target.hex, "site", target.profile, target.major)
            aim = structs.replace(listed.get(target.hex, unit), damage=[])
            site = self.state.sites.get(target.site)
            army = site.damage if site and site.kind in ARMY else 0
            aims.setdefault(target.hex, aim).damage.append(max(target.damage, army))
        for aim in aims.values():
            aim.damage = aim.damage * any(aim.damage)
        rows = [Rolled(list(aims.values()))] * bool(aims)
        edges = self.position.sky.on_edges(self.position.force(side).edges)
        ingress = [Zone([point.hex]) for point in raid.path[:1] if point.hex in edges]
        return RaidOrder([], rows, order.name, ingress, order.open_target, order.summed)

    def _group(self, flight: Flight) -> Group | None:
        sheet, first = log_of(flight), self.position.group_of(flight)
        if flight.place in ("home", "gone") or "landed" in sheet.deeds or not sheets.flying(sheet):
            return None
        group = Group(sheet.type, [sheet.task], size=sheets.flying(sheet), quality=sheet.quality)
        group.wave, group.bait, group.fuel_spent = (
            sheet.wave,
            bool(first and first.bait),
            sheet.fuel,
        )
        group.turn, carried = max(sheet.turn - self.flown, 1), loadout.carried(sheet)
        group.ordnance = next((kind for kind in _ORDNANCE if kind in carried), None)
        group.unloaded = sheet.task in (*BOMBERS, *SUPPRESSORS) and not carried
        hex = hexes_of(flight.spot)[0] if flight.spot else ""
        if flight.place == "ground":
            group.start = "ready" if flight.readiness == "ready" else "unready"
            group.zone = [Zone([hex])]
        elif flight.place in ("jamming", "warning"):
            group.start = "off_map"
        elif flight.place == "air" or (first and first.start == "air"):
            group.start, group.zone, group.bands = "air", [Zone([hex])], [BANDS[flight.band]]
            group.heading, group.detected = flight.heading, flight.detected
        group.damaged, group.crippled = map(sheet.aircraft.count, (DAMAGED, CRIPPLED))
        group.aborted = sheet.aborted
        return group
