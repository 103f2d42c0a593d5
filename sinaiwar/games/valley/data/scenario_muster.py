"""The checks that a unit or an aircraft must pass, whether it is set up or arrives later."""

from msgspec import Struct

from sinaiwar.content.proof import apart, on_line
from sinaiwar.games.valley.data.roster import Unit
from sinaiwar.games.valley.data.scenario import AirSetUp
from sinaiwar.games.valley.data.scenario_names import Names, Path
from sinaiwar.games.valley.ground import Ground
from sinaiwar.hexes import Hex

ISRAEL = "israel"
HOME_FRONTS = {"egypt": "sinai", "syria": "golan"}
"""VoT 1.3: Arab Air Units never leave their Home Nation's Front."""


class Muster(Struct):
    """Counts each counter in once."""

    names: Names
    listed: dict[str, Path] = {}
    """Where the file gives each counter that is in the scenario."""

    def enlist(self, unit: Unit, formation: str | None, steps: int | None, path: Path) -> None:
        error = self.names.error
        if unit.id in self.listed:
            line = on_line(self.names.document, "; also", *self.listed[unit.id])
            raise error(f"'{unit.name}' is placed twice{line}", path)
        self.listed[unit.id] = path
        if steps and steps > unit.steps:
            raise error(f"'{unit.name}' cannot have {steps} steps: it has {unit.steps}", path)
        if formation and not unit.formation and {"static", "raider"} & unit.traits:
            raise error(f"'{unit.name}' cannot be assigned to a formation", path)

    def check_footing(self, unit: Unit, hex: Hex, path: Path, side_up: str = "") -> None:
        """BCS 1.0f: the side that is up, or else any of its sides, must be able to enter."""
        land = self.names.lands[unit.front]
        sides = [side_up] if side_up else unit.faces.keys() - {"support"}
        modes = {unit.faces[side].ma_type for side in sides}
        if not modes:
            raise self.names.error(f"'{unit.name}' can only be in support, never in a hex", path)
        if "leg" in modes or not land.terrain(hex):
            return
        ground = Ground(land, ())
        usable = {"amphibious"} if "amphibious" in unit.traits else modes
        if not any(ground.can_stand(hex, mode) for mode in usable):
            terrain = ", ".join(land.terrain(hex))
            raise self.names.error(f"'{unit.name}' cannot enter {hex} ({terrain}, no road)", path)

    def check_air(self, lines: list[AirSetUp], side: str | None, path: Path) -> None:
        """Leaves `front` set on every line but those of the types that are split."""
        names, aircraft = self.names, self.names.components.roster.aircraft
        for i, air in enumerate(lines):
            at = (*path, i)
            with apart(names.document):
                air.nation = names.word(air.nation, aircraft, "nation", (*at, "nation"))
                air.type = names.word(air.type, aircraft[air.nation], "aircraft", (*at, "type"))
                if side and (side == "israeli") != (air.nation == ISRAEL):
                    raise names.error(f"aircraft of {air.nation} cannot join the {side} side", at)
                if air.reduced + air.dead > air.count:
                    cause = f"{air.reduced} reduced and {air.dead} dead are more than {air.count}"
                    raise names.error(cause, at)
                air.front = self._air_front(air, at)

    def _air_front(self, air: AirSetUp, path: Path) -> str | None:
        names = self.names
        front = names.front(air.front, (*path, "front")) if air.front else None
        if names.components.roster.aircraft[air.nation][air.type].split:
            if front:
                cause = f"{air.type} is split between the fronts each turn; leave 'front' out"
                raise names.error(cause, (*path, "front"))
            return None
        if home := HOME_FRONTS.get(air.nation):
            if home not in names.lands or front not in (None, home):
                raise names.error(f"aircraft of {air.nation} fly only on the {home} front", path)
            return home
        if not front and len(names.lands) > 1:
            raise names.error(f"'front' is missing: {air.type} serves only one front", path)
        return front or next(iter(names.lands))

    def air_repls(self, repls: dict[str, int], path: Path) -> dict[str, int]:
        types = self.names.components.roster.aircraft.get(ISRAEL, {}).values()
        known = [kind.repl for kind in types if kind.repl]
        return {self.names.word(k, known, "air repl", (*path, k)): n for k, n in repls.items()}
