"""The order of battle of a scenario that is being designed, and the changes to it."""

from collections.abc import Iterator
from typing import NamedTuple

from sinaiwar.engine.design_forms import Path, Refused
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.data.components import Components
from sinaiwar.games.crisis.data.roster import Kind
from sinaiwar.games.crisis.data.scenario import Arrival, BridgeEntry, Scenario
from sinaiwar.hexes import Hex

BOXES = {
    "air_transport": "Air Transport box",
    "eliminated": "Eliminated",
    "broken_down": "Breakdown box",
    "absent": "Never arrives",
}


class Post(NamedTuple):
    """Where the scenario has a unit."""

    id: str
    where: str
    path: Path
    steps: int = 0
    """Nought for all that it has."""
    hex: Hex = ""
    across: Hex | None = None


def _parts(entry: str) -> tuple[str, int]:
    id, _, steps = entry.partition("/")
    return id, int(steps) if steps.strip().isdecimal() else 0


class Order:
    def __init__(self, scenario: Scenario, components: Components) -> None:
        assert scenario.set_up
        self.scenario, self.set_up, self.components = scenario, scenario.set_up, components
        self.roster = components.roster

    def kind(self, id: str) -> Kind | None:
        unit = self.roster.units.get(id)
        return self.roster.kinds[unit.kind] if unit else None

    def name(self, id: str) -> str:
        return self.roster.units[id].name if id in self.roster.units else id

    def posts(self) -> Iterator[Post]:
        for hex, entries in self.set_up.units.items():
            for index, (id, steps) in enumerate(map(_parts, entries)):
                yield Post(id, hex, ("set_up", "units", hex, index), steps, hex)
        for index, bridge in enumerate(self.set_up.bridges):
            where, path = f"bridge at {bridge.hex}", ("set_up", "bridges", index)
            yield Post(bridge.unit, where, path, 0, bridge.hex, bridge.across)
        for box, title in BOXES.items():
            for index, (id, steps) in enumerate(map(_parts, getattr(self.set_up, box))):
                yield Post(id, title, ("set_up", box, index), steps)
        for index, arrival in enumerate(self.scenario.arrivals):
            where = f"arrives {calendar.turn_name(arrival.turn)}"
            yield from (Post(id, where, ("arrivals", index)) for id in arrival.units)

    def post(self, id: str) -> Post | None:
        return next((post for post in self.posts() if post.id == id), None)

    def lift(self, id: str) -> None:
        """From wherever it is. An arrival that it leaves empty stays."""
        set_up = self.set_up
        lists = [*set_up.units.values(), *(getattr(set_up, box) for box in BOXES)]
        for entries in (*lists, *(arrival.units for arrival in self.scenario.arrivals)):
            entries[:] = [entry for entry in entries if _parts(entry)[0] != id]
        set_up.carried = {a: b for a, b in set_up.carried.items() if id not in (a, b)}
        set_up.bridges[:] = [bridge for bridge in set_up.bridges if bridge.unit != id]
        for hex in [hex for hex, entries in set_up.units.items() if not entries]:
            del set_up.units[hex]
            set_up.bridgeheads.pop(hex, None)

    def remove(self, id: str) -> None:
        self.lift(id)
        self.scenario.arrivals[:] = [each for each in self.scenario.arrivals if each.units]
        self.scenario.fixed = [each for each in self.scenario.fixed if each != id]

    def entry(self, id: str, steps: int) -> str:
        kind = self.kind(id)
        return f"{id}/{steps}" if kind and 0 < steps < kind.steps else id

    def put(self, id: str, hex: Hex) -> str:
        post = self.post(id)
        if not (post and post.hex == hex and not post.across):
            self.lift(id)
            self.scenario.arrivals[:] = [each for each in self.scenario.arrivals if each.units]
            self.set_up.units.setdefault(hex, []).append(self.entry(id, post.steps if post else 0))
        return id

    def set_steps(self, id: str, steps: int) -> None:
        for entries in self.set_up.units.values():
            entries[:] = [self.entry(id, steps) if _parts(e)[0] == id else e for e in entries]

    def span(self, id: str, across: Hex | None) -> None:
        """Build bridge equipment where it stands, or with None take it up."""
        if (post := self.post(id)) is None or not post.hex:
            raise Refused("It must be on the map")
        self.put(id, post.hex)
        if across:
            self.lift(id)
            self.set_up.bridges.append(BridgeEntry(id, post.hex, across))

    def delay(self, id: str) -> Path:
        self.remove(id)
        self.scenario.arrivals.append(Arrival(min(self.set_up.turn + 1, 48), [id]))
        return ("arrivals", len(self.scenario.arrivals) - 1)

    def fill_box(self, box: str, ids: list[str]) -> None:
        kept = {_parts(entry)[0]: entry for entry in getattr(self.set_up, box)}
        for id in (id for id in ids if id not in kept):
            self.lift(id)
        setattr(self.set_up, box, [kept.get(id, id) for id in ids])

    def respell(self) -> None:
        """Give every unit its id and its hex. What cannot be found stays as it is written."""
        set_up, hex_map, used = self.set_up, self.components.map, set[str]()
        ids = {id.lower(): id for id in self.roster.units}

        def entry(text: str) -> str:
            name, slash, steps = text.partition("/")
            spares = (
                id for id in self.roster.spares.get(name.strip().lower(), ()) if id not in used
            )
            used.add(id := next(spares, None) or ids.get(name.strip().lower(), name))
            return f"{id}{slash}{steps}"

        def hex(text: str) -> Hex:
            return hex_map.find(text) or text

        forts = {site.name.lower(): site.hex for site in hex_map.sites("strongpoint")}
        lines = [(at, text) for at, texts in set_up.units.items() for text in texts]
        lines += [(forts.get(name.strip().lower(), name), name) for name in set_up.garrisons]
        lines += [(bridge.hex, bridge.engineer) for bridge in set_up.bridges if bridge.engineer]
        set_up.units, set_up.garrisons = {}, []
        for at, text in lines:
            set_up.units.setdefault(hex(at), []).append(entry(text))
        set_up.bridges = [
            BridgeEntry(entry(b.unit), hex(b.hex), hex(b.across)) for b in set_up.bridges
        ]
        set_up.bridgeheads = {hex(at): hex(towards) for at, towards in set_up.bridgeheads.items()}
        set_up.carried = {entry(rider): entry(by) for rider, by in set_up.carried.items()}
        for box in BOXES:
            setattr(set_up, box, list(map(entry, getattr(set_up, box))))
        for arrival in self.scenario.arrivals:
            arrival.units = list(map(entry, arrival.units))
        self.scenario.fixed = list(map(entry, self.scenario.fixed))
