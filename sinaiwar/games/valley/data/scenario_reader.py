"""Reads a scenario file, and refuses any that could not be played."""

import re
from datetime import date

from sinaiwar.content.proof import apart, on_line
from sinaiwar.content.reader import Document
from sinaiwar.engine.rule_options import chosen
from sinaiwar.games.valley.data.components import FRONTS, Components
from sinaiwar.games.valley.data.roster import Unit, hq_id, trains_id
from sinaiwar.games.valley.data.scenario import FormationSetUp, FrontSetUp, Placement, Scenario
from sinaiwar.games.valley.data.scenario_arrivals import ArrivalChecker
from sinaiwar.games.valley.data.scenario_muster import Muster
from sinaiwar.games.valley.data.scenario_names import Names, Path
from sinaiwar.games.valley.ground import Land
from sinaiwar.games.valley.options import options_for
from sinaiwar.hexes import Hex

# The charts cover October only, and two ceasefires take two days.
EARLIEST_START, LATEST_START, LATEST_END = date(1973, 10, 6), date(1973, 10, 30), date(1973, 10, 31)


def read_scenario(document: Document, components: Components) -> Scenario:
    """The scenario, with one spelling for everything in it.

    Hexes are the map's, units and Formations are roster ids, and every unit set up has a
    `Placement`. An arrival has its `front` wherever only one is possible, as has every line of
    aircraft that is not split, and its `entry` holds only what is in the playing area.
    """
    scenario = document.convert(Scenario)
    _Checker(scenario, Names(document, components)).check()
    return scenario


class _Checker:
    def __init__(self, scenario: Scenario, names: Names) -> None:
        self.scenario, self.names, self.error = scenario, names, names.error
        self.roster, self.muster = names.components.roster, Muster(names)
        self.document = names.document
        self.occupants: dict[Hex, Unit] = {}

    def check(self) -> None:
        scenario = self.scenario
        scenario.scenario = scenario.scenario.strip().lower()
        if not re.fullmatch(r"valley/\S.*", scenario.scenario):
            raise self.error("'scenario' must be 'valley/' and a name", ("scenario",))
        with apart(self.document):
            self.dates()
        paths = self.fronts()
        for front, path in paths.items():
            self.front(front, scenario.fronts[front], path)
        self.muster.check_air(scenario.air, None, ("air",))
        with apart(self.document):
            scenario.air_repls = self.muster.air_repls(scenario.air_repls, ("air_repls",))
        ArrivalChecker(scenario, self.muster).check(paths)
        with apart(self.document):
            self.victory()
        try:
            scenario.options = chosen(options_for(scenario), scenario.options)
        except ValueError as error:
            raise self.error(str(error), ("options",)) from None

    def dates(self) -> None:
        first, last = self.scenario.first_day, self.scenario.last_day
        if not EARLIEST_START <= first <= LATEST_START:
            cause = f"'first_day' must be from {EARLIEST_START} to {LATEST_START}, not {first}"
            raise self.error(cause, ("first_day",))
        if last and not first <= last <= LATEST_END:
            cause = f"'last_day' must be from the first day, {first}, to {LATEST_END}, not {last}"
            raise self.error(cause, ("last_day",))

    def fronts(self) -> dict[str, Path]:
        """Lay out each playing area. Returns where the file gives each Front."""
        written, paths = self.scenario.fronts, dict[str, Path]()
        if not written:
            raise self.error(f"give at least one of {', '.join(FRONTS)}", ("fronts",))
        self.scenario.fronts = {}
        for text, set_up in written.items():
            path = ("fronts", text)
            front = self.names.word(text, FRONTS, "front", path)
            if front in paths:
                raise self.error(f"the {front} front is given twice", path)
            paths[front], self.scenario.fronts[front] = path, set_up
            self.names.lands[front] = self.playing_area(front, set_up, path)
        return paths

    def playing_area(self, front: str, set_up: FrontSetUp, path: Path) -> Land:
        components = self.names.components
        hex_map = components.map(front)
        spec = hex_map.features.grid
        letters = [sheet.letter for sheet in spec.sheets]
        if set_up.sheets and not letters:
            raise self.error(f"the {front} map is all one sheet", (*path, "sheets"))
        set_up.sheets = [
            self.names.word(text, letters, "sheet", (*path, "sheets", i))
            for i, text in enumerate(set_up.sheets)
        ]
        if set_up.last_row is not None:
            first, last = spec.odd_rows
            if not set_up.sheets:
                raise self.error("'last_row' needs 'sheets'", (*path, "last_row"))
            if not first <= set_up.last_row <= last:
                raise self.error(f"'last_row' must be from {first} to {last}", (*path, "last_row"))
        area: list[Hex] = []
        for i, text in enumerate(set_up.area):
            if (run := hex_map.find_run(text)) is None:
                cause = f"'{text}' is not a hex or run of hexes of the map"
                raise self.error(cause, (*path, "area", i))
            area += run
        set_up.area = area
        for hexes in set_up.victory_hexes.values():
            hexes[:] = [hex_map.find(text) or text for text in hexes]
        return Land(hex_map, set_up, components.charts["terrain"])

    def front(self, front: str, set_up: FrontSetUp, path: Path) -> None:
        with apart(self.document):
            self.supply_sources(front, set_up, (*path, "supply_sources"))
        with apart(self.document):
            at = (*path, "sam_controls_destroyed")
            set_up.sam_controls_destroyed = self.names.hexes(
                set_up.sam_controls_destroyed, front, at
            )
            for i, hex in enumerate(set_up.sam_controls_destroyed):
                if hex not in self.names.lands[front].sites("sam_control"):
                    raise self.error(f"{hex} is not a SAM Control hex", (*at, i))
        for side, hexes in set_up.victory_hexes.items():
            with apart(self.document):
                self.names.hexes(hexes, front, (*path, "victory_hexes", side))
        with apart(self.document):
            self.crossings(front, set_up, (*path, "crossings_taken"))
        with apart(self.document):
            self.held(front, set_up, (*path, "held"))
        written, set_up.formations = set_up.formations, {}
        for text, formation in written.items():
            at = (*path, "formations", text)
            with apart(self.document):
                id = self.names.formation(text, front, None, at)
                self.formation(id, formation, at)
                set_up.formations[id] = formation
        set_up.independents = self.units(set_up.independents, None, front, (*path, "independents"))

    def supply_sources(self, front: str, set_up: FrontSetUp, path: Path) -> None:
        set_up.supply_sources = {
            side: self.names.hexes(hexes, front, (*path, side))
            for side, hexes in set_up.supply_sources.items()
        }
        sources = self.names.lands[front].sources
        for side, hexes in sources.items():
            if not hexes:
                raise self.error(f"the {side} side has no supply source in the playing area", path)
        if shared := set.intersection(*map(set, sources.values())):
            raise self.error(f"{min(shared)} is a supply source of both sides", path)

    def crossings(self, front: str, set_up: FrontSetUp, path: Path) -> None:
        set_up.crossings_taken = self.names.hexes(set_up.crossings_taken, front, path)
        bridges = self.names.lands[front].map.sites("egyptian_bridge")
        for hex in set_up.crossings_taken:
            if not any(hex in (site.hex, site.across) for site in bridges):
                raise self.error(f"there is no Egyptian bridge at {hex}", path)

    def held(self, front: str, set_up: FrontSetUp, path: Path) -> None:
        land = self.names.lands[front]
        prizes = set(land.sites("victory")).union(*land.sources.values())
        for side, texts in set_up.held.items():
            set_up.held[side] = self.names.hexes(texts, front, (*path, side))
            if stray := [hex for hex in set_up.held[side] if hex not in prizes]:
                raise self.error(f"{stray[0]} is not a victory hex or an entry hex", (*path, side))

    def formation(self, id: str, set_up: FormationSetUp, path: Path) -> None:
        hq, trains = self.roster.units[hq_id(id)], self.roster.units[trains_id(id)]
        for unit, key in ((hq, "hq"), (trains, "trains")):
            self.muster.enlist(unit, None, None, (*path, key))
            with apart(self.document):
                setattr(set_up, key, self.occupy(unit, getattr(set_up, key), (*path, key)))
        set_up.units = self.units(set_up.units, id, hq.front, (*path, "units"))
        if set_up.prepared_defense and set_up.msr_blocked:
            cause = "a formation whose MSR is blocked cannot be in Prepared Defense"
            raise self.error(cause, (*path, "msr_blocked"))

    def units(
        self, written: dict[str, str | Placement], formation: str | None, front: str, path: Path
    ) -> dict[str, str | Placement]:
        side = self.roster.formations[formation].side if formation else None
        placed: dict[str, str | Placement] = {}
        towed: dict[Path, tuple[Unit, Placement]] = {}
        for text, value in written.items():
            at = (*path, text)
            with apart(self.document):
                unit = self.names.unit(text, formation, front, side, at)
                placement = Placement(value) if isinstance(value, str) else value
                self.muster.enlist(unit, formation, placement.steps, at)
                self.place(unit, placement, at)
                placed[unit.id] = placement
                if placement.towed_by:
                    towed[at] = unit, placement
        for at, (unit, placement) in towed.items():
            with apart(self.document):
                tank = self.names.unit(placement.towed_by or "", formation, front, side, at)
                beside, placement.towed_by = placed.get(tank.id), tank.id
                if "towed" not in unit.traits or placement.across:
                    raise self.error(f"'{unit.name}' cannot be in tow", at)
                if tank is unit or not isinstance(beside, Placement) or beside.at != placement.at:
                    cause = f"'{tank.name}' must be in its hex and its Formation to tow it"
                    raise self.error(cause, at)
        return placed

    def place(self, unit: Unit, placement: Placement, path: Path) -> None:
        word = placement.at.strip().lower()
        if word not in ("support", "dead"):
            placement.at = self.occupy(unit, placement.at, path)
        elif word == "support" and "support" not in unit.faces:
            raise self.error(f"'{unit.name}' has no support side", path)
        elif word == "dead" and placement.steps:
            raise self.error(f"'{unit.name}' is dead, so it has no steps", path)
        else:
            placement.at = word
        if placement.face and placement.face not in unit.faces:
            raise self.error(f"'{unit.name}' has no {placement.face} side", path)
        if placement.face and word not in ("support", "dead"):
            self.muster.check_footing(unit, placement.at, path, placement.face)
        if placement.across:
            placement.across = self.names.hex(placement.across, unit.front, path)
            if unit.role != "bridge":
                raise self.error(f"'{unit.name}' is not a bridge, so it has no 'across'", path)
            if not self.names.lands[unit.front].is_canal(placement.at, placement.across):
                cause = f"the canal does not run between {placement.at} and {placement.across}"
                raise self.error(cause, path)

    def occupy(self, unit: Unit, text: str, path: Path) -> Hex:
        hex = self.names.hex(text, unit.front, path)
        self.muster.check_footing(unit, hex, path)
        first = self.occupants.setdefault(hex, unit)
        if first.side != unit.side:
            line = on_line(self.document, ",", *self.muster.listed[first.id])
            raise self.error(f"{hex} holds an enemy: '{first.name}'{line}", path)
        return hex

    def victory(self) -> None:
        victory, fronts = self.scenario.victory, list(self.scenario.fronts)
        kind, path = victory.kind, ("victory",)
        if kind != "points" and len(fronts) > 1:
            raise self.error(f"'{kind}' suits only a scenario of one front", (*path, "kind"))
        if kind.endswith("bridgehead") and fronts != ["sinai"]:
            raise self.error(f"'{kind}' needs the canal of the sinai front", (*path, "kind"))
        needed = {
            "arab_points_at_end": ["arab_win"],
            "forts_and_bridgehead": ["forts", "forts_needed", "bridgehead_armor"],
            "points_and_bridgehead": ["bridgehead_armor"],
        }
        for key in needed.get(kind, []):
            if not getattr(victory, key):
                raise self.error(f"'{key}' is missing, and '{kind}' needs it", path)
        if kind == "arab_points_at_end" and victory.israeli_win >= victory.arab_win:
            raise self.error("'israeli_win' must be less than 'arab_win'", (*path, "israeli_win"))
        victory.forts = self.names.hexes(victory.forts, fronts[0], (*path, "forts"))
        if victory.forts_needed > len(victory.forts):
            cause = f"{victory.forts_needed} forts are needed, but {len(victory.forts)} are listed"
            raise self.error(cause, (*path, "forts_needed"))
