"""The data cards as tables."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec import structs

from sinaiwar.content.provenance import Provenance
from sinaiwar.engine.boards import Box, Table
from sinaiwar.engine.counter_tables import CounterTables, Line, Sheet, Specimen, cells, columns
from sinaiwar.engine.layout import LEFT, SIDE_COLOURS, TOP, WIDTH, table_box
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.scene import Counter, Face
from sinaiwar.games.elusive.data.cards import Card, Cards, System, Weapon
from sinaiwar.games.elusive.display.aircraft_board import card_boxes, provenance, weapons_box
from sinaiwar.games.elusive.display.printing import flight_face, generic_face, site_face
from sinaiwar.games.elusive.position import ARMY, SIDE_NAMES, SITE_NAMES
from sinaiwar.games.elusive.state import State

_DATES = {"since": "From", "until": "Until"}
_CARD = {
    **{
        f"{load}.{key}": f"{load.title()} {key}"
        for load in ("clean", "laden")
        for key in ("combat", "dash", "maneuver")
    },
    "crew": "Crew", "fuel": "Fuel", "bombs": "Bombs: full, long", "bombsight": "Bombsight",
    "radius": "Zone: full, long", "rwr": "RWR", "rwr_since": "RWR from", "jammer.kind": "Jammer",
    "jammer.strength": "Jammer strength", "jammer.since": "Jammer from", "search": "Search range",
    "weapons": "Weapons and depletion", "exclusive": "Only one of", "loads": "Other loads",
    "guided": "Guided weapons", "bombs_with_shrike": "Bombs with Shrike",
    "standoff": "Standoff jamming, by range", "capabilities": "Capabilities",
    "cost": "MAPs: first, further", "flights": "Counters", **_DATES, "name": "Name",
    "family": "Identified as", "picture": "Picture",
}  # fmt: skip
_WEAPON = {
    "value": "Combat value", "strafe": "Strafe", "bvr": "BVR range: least, most", "kind": "Kind",
    "defensive": "Defensive", **_DATES,
}  # fmt: skip
_SAM_FIGURES = {
    "acquisition_range": "Acquisition range", "attack_range": "Attack range",
    "min_range": "Minimum range", "shots": "Shots", "acquire": "To acquire", "attack": "To attack",
    "deck": "On the Deck", "low": "At Low",
}  # fmt: skip
_SAM = {**_SAM_FIGURES, "mobile": "Mobile", **_DATES, "name": "Name"}
_OURS = ("name", "family", "picture")
"""Not values that are printed on a card."""
_AAA = ("light", "medium", "heavy")
_EVIDENCE = {
    **dict.fromkeys(("clean.combat", "laden.combat"), "speed"),
    **dict.fromkeys(("clean.dash", "laden.dash"), "(?<!combat )speed"),
    **dict.fromkeys(("jammer.kind", "jammer.strength"), "jammer from|jamming [0-9]"),
    "clean.maneuver": "(?<!laden )maneuver", "laden.maneuver": "(?<!clean )maneuver",
    "bombs": "bombs,", "rwr": "RWR", "weapons": "(?<!IRM )depletion", "cost": "map_cost",
    "bombs_with_shrike": "bombs with Shrike", "bvr": "bvr_range", "until": "gone by",
    **{key: key for key in ("crew", "fuel", "bombsight", "value", "strafe", "min_range")},
}  # fmt: skip
"""How an entry's `evidence` names the whole of a cell."""


def _provenance(entry: Any, key: str) -> Provenance | None:
    evidence = entry.get("evidence") or {}
    for words in filter(None, (_EVIDENCE.get(key), "everything else" * (key in _EVIDENCE))):
        for kind in ("printed", "derived", "sourced"):
            if re.search(words, str(evidence.get(kind, ""))):
                return kind
    return None


def _sheet(data: Any, id: str, title: str, record: Any, labels: dict[str, str], hint: str) -> Sheet:
    def line(key: str, entry: Any) -> Line:
        named = zip(labels, cells(record, (id, key), labels), strict=True)
        values = tuple(structs.replace(c, provenance=_provenance(entry, n)) for n, c in named)
        return Line(key, key, (id, key), values, "reconstructed", entry.get("name", key))

    lines = tuple(line(*each) for each in data[id].items())
    heading = "Weapon" if id == "weapons" else "Type"
    return Sheet(id, title, heading, columns(labels, _OURS), lines, hint, patterns=id == "weapons")


def _other_counters() -> Iterator[tuple[str, dict[str, Face]]]:
    """Those that bear no values."""
    for side in SIDES:
        army = SIDE_NAMES[side]
        generic = {"Undetected": "", "Detected": "spade"}
        yield f"{army} flight", {k: generic_face(side, "A", suit) for k, suit in generic.items()}
        yield f"{army} SAM warning", _sides(side, "warning", "SAM")
        for density in _AAA:
            title, states = f"{density.title()} AAA", {"Active": "", "Inactive": "inactive"}
            faces = {k: site_face(side, "aaa", title, each, density) for k, each in states.items()}
            yield f"{army} {title}", faces
        for kind, title in SITE_NAMES.items():
            if kind in ARMY:
                yield f"{army} {title}", {"Front": site_face(side, kind, title, "")}
            elif kind != "aaa":
                yield f"{army} {title}", _sides(side, kind, title)


def _sides(side: str, kind: str, title: str, model: str = "") -> dict[str, Face]:
    return {f"Radar {each}": site_face(side, kind, title, each, model) for each in ("on", "off")}


def _sam_card(system: System) -> Box:
    rows = [(label, str(getattr(system, key))) for key, label in _SAM_FIGURES.items()]
    table = Table((), (*rows, ("Provenance", provenance(system))), first_width=200)
    return table_box("sam", system.name, (LEFT, TOP, WIDTH), SIDE_COLOURS[system.side], table, "")


class ElusiveTables(CounterTables):
    def sheets(self, data: Any) -> Sequence[Sheet]:
        bands = "Speeds and maneuver run Deck and Low, Medium, High, as 4 4 5."
        others = tuple(Line(name, name, (), (), None) for name, _ in _other_counters())
        return (
            _sheet(data, "aircraft", "Aircraft cards", Card, _CARD, bands),
            _sheet(data, "weapons", "Weapons", Weapon, _WEAPON, ""),
            _sheet(data, "sams", "SAM systems", System, _SAM, ""),
            Sheet("others", "Other counters", "Counter", (), others, "These take only an image."),
        )

    def specimen(self, counters: Cards, sheet: str, line: str) -> Specimen:
        cards, faces, boxes = counters, dict[str, Face](), list[Box]()
        if sheet == "aircraft":
            card = cards.aircraft[line]
            face = flight_face(card.side, "Name", card.family, card.picture, 4, "heart", line)
            faces, boxes = {"Identified": face}, card_boxes(cards, line, None, TOP)[1:]
        elif sheet == "weapons":
            boxes = [weapons_box(cards, [line], TOP)]
        elif sheet == "sams":
            system = cards.sams[line]
            faces = _sides(system.side, "sam", f"{system.short} A", system.short)
            boxes = [_sam_card(system)]
        else:
            faces = dict(_other_counters())[line]
        return Specimen(tuple(Counter(n, None, face, n) for n, face in faces.items()), tuple(boxes))

    def lines_of(self, state: State, piece: str) -> Iterable[tuple[str, str]]:
        if site := state.sites.get(piece):
            return [("sams", site.type)] * (site.kind == "sam")
        flight = state.flights.get(piece)
        if flight and (sheet := flight.sheet) and not sheet.dummy:
            return [("aircraft", sheet.type), *(("weapons", name) for name in sheet.weapons)]
        return []
