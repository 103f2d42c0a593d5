"""The pages for the Order of Arrival, the Strategic Reserves and the aircraft."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from typing import Any

from sinaiwar.engine.design_forms import Field, Form, Item, heading
from sinaiwar.games.valley.data.roster import Unit
from sinaiwar.games.valley.data.scenario import AirSetUp, Arrival, ReserveGroup
from sinaiwar.games.valley.data.scenario_arrivals import ANY_HQ
from sinaiwar.games.valley.data.scenario_muster import HOME_FRONTS, ISRAEL
from sinaiwar.games.valley.position import SIDE_NAMES
from sinaiwar.games.valley.workshop.designer.order import Order

DAYS = {date(1973, 10, day): f"{day} October 1973" for day in range(6, 32)}


def page(order: Order) -> Iterator[Item]:
    scenario = order.scenario
    yield from Form(scenario, ()).pages(
        "arrivals",
        "Add an arrival",
        lambda: Arrival("israeli", scenario.first_day),
        partial(_describe, order),
        partial(_line, order, None),
    )
    for front in scenario.fronts:
        yield heading(f"Arab Strategic Reserves, {front.title()}")
        yield from _reserves(order, front)


def _reserves(order: Order, front: str) -> Iterator[Item]:
    set_up = order.scenario.fronts[front]
    form = Form(set_up, ("fronts", front))

    def group(form: Form) -> Iterator[Item]:
        yield form("group", "Number")
        describe, fill = partial(_describe, order), partial(_line, order, front)
        yield from form.pages("parts", "Add a part", lambda: Arrival("arab"), describe, fill)

    yield form("reserves_released", "Groups already released")
    yield from form.pages(
        "reserves",
        "Add a Reserve Group",
        lambda: ReserveGroup(min(set_up.reserves_released + len(set_up.reserves) + 1, 99), []),
        lambda each: (f"Group {each.group}", ", ".join(_describe(order, p)[0] for p in each.parts)),
        group,
    )


def _describe(order: Order, line: Arrival) -> tuple[str, str]:
    printed = order.components.roster.formations.get(line.formation or "")
    counts = {
        "HQ": line.fatigue, f"units: {len(line.units)}": line.units, "aircraft": line.air,
        f"leaving: {len(line.remove)}": line.remove, f"Arty {line.arty:+}": line.arty,
        "Air Repls": line.air_repls,
    }  # fmt: skip
    who = printed.name if printed else SIDE_NAMES[line.side]
    title = f"{line.day.day} Oct: {who}" if line.day else who
    return title, ", ".join(text for text, given in counts.items() if given)


def _line(order: Order, reserve_of: str | None, form: Form) -> Iterator[Item]:
    line: Arrival = form.record
    roster, fronts = order.components.roster, order.scenario.fronts
    printed = roster.formations.get(line.formation or "")
    front = printed.front if printed else reserve_of or line.front
    formations = {
        id: each.name
        for id, each in roster.formations.items()
        if each.side == line.side and each.front in ([reserve_of] if reserve_of else fronts)
    }

    def may_come(unit: Unit) -> bool:
        ours = unit.side == line.side and unit.front in ([front] if front else fronts)
        return (
            ours and unit.formation in (line.formation, None) and unit.kind not in ("hq", "trains")
        )

    def enlist(ids: list[str]) -> None:
        for id in (id for id in ids if id not in line.units):
            order.lift(id, tidy=False)  # the lines must keep their places while one is open
        line.units, line.steps = ids, {id: n for id, n in line.steps.items() if id in ids}

    units = {unit.id: unit.name for unit in roster.units.values() if may_come(unit)}
    if not reserve_of:
        yield form("day", "Day", choices=DAYS)
        yield form("side", "Side", choices=SIDE_NAMES)
        if len(fronts) > 1 or line.front:
            yield form("front", "Front", choices={id: id.title() for id in fronts}, none="Either")
    yield form("formation", "Formation", choices=formations, none="None")
    yield form("fatigue", "Its HQ comes, with Fatigue", none="No HQ")
    yield Field("Units", "several", line.units, enlist, (*form.path, "units"), units)
    for unit in filter(None, map(roster.units.get, line.units)):
        if unit.steps > 1:
            steps = {n: str(n) for n in range(unit.steps - 1, 0, -1)}
            label, none = f"Steps of {unit.name}", f"All {unit.steps}"
            yield form.entry("steps", unit.id, label, "choice", choices=steps, none=none)
    yield heading("Where, in one of these ways")
    known = next((roster.units[id].front for id in line.units if id in roster.units), front)
    form.map = order.components.map(known if known and known in fronts else next(iter(fronts)))
    yield from _ways(order, form, formations)
    yield heading("Besides")
    yield form("remove", "Units that leave", "several", units)
    yield form("arty", "Arty Points")
    yield from aircraft(order, form)
    if line.side == "israeli" or line.air_repls:
        yield from air_repls(order, form)


def _ways(order: Order, form: Form, formations: dict[str, str]) -> Iterator[Item]:
    line: Arrival = form.record

    def only(name: str, value: Any) -> None:
        if value:
            line.entry, line.near, line.hex, line.hq, line.airlift = [], [], None, None, False
        setattr(line, name, value)

    hexes = [text for text in line.entry if "." in text]
    letters = [text for text in line.entry if text not in hexes]
    areas, path = {each: each for each in order.entry_areas(line.side)}, (*form.path, "entry")
    yield Field(
        "Entry Areas", "ticks", letters, lambda new: only("entry", new + hexes), path, areas
    )
    yield Field(
        "Edge hexes", "hexes", hexes, lambda new: only("entry", letters + new), path, map=form.map
    )
    yield form("one_entry", "All by the HQ’s Entry Area")
    for way in (
        form("hex", "In a hex", "hex", none="No"),
        form("hq", "At the HQ of", choices={ANY_HQ: "Any Formation", **formations}, none="No"),
        form("airlift", "By airlift"),
        form("near", "Raiders land near", "hexes"),
    ):
        way.set = partial(only, str(way.path[-1]))
        yield way
    if line.near:
        yield form("radius", "Within so many hexes")


def aircraft(order: Order, form: Form) -> Iterator[Item]:
    types, fronts = order.components.roster.aircraft, order.scenario.fronts
    arab = next(nation for nation, front in HOME_FRONTS.items() if front in fronts)
    usual = arab if getattr(form.record, "side", "") == "arab" else ISRAEL

    def fill(form: Form) -> Iterator[Item]:
        air: AirSetUp = form.record

        def naturalise(nation: str) -> None:
            air.nation, air.type, air.front = nation, next(iter(types[nation])), None

        nations = {nation: nation.title() for nation in types}
        yield Field("Nation", "choice", air.nation, naturalise, (*form.path, "nation"), nations)
        yield form("type", "Type", choices={name: name for name in types.get(air.nation, ())})
        yield form("count", "Air Units")
        yield form("back_on", "Sidelined until", choices=DAYS, none="Not sidelined")
        yield form("reduced", "Of which Reduced")
        yield form("dead", "Of which dead")
        if len(fronts) > 1 or air.front:
            yield form("front", "Front", choices={id: id.title() for id in fronts}, none="Either")

    yield from form.pages(
        "air",
        "Add aircraft",
        lambda: AirSetUp(usual, next(iter(types[usual]))),
        lambda air: (f"{air.count} × {air.type}", air.nation.title()),
        fill,
    )


def air_repls(order: Order, form: Form) -> Iterator[Item]:
    types = order.components.roster.aircraft.get(ISRAEL, {}).values()
    for name in dict.fromkeys(
        [*(each.repl for each in types if each.repl), *form.record.air_repls]
    ):
        yield form.entry("air_repls", name, f"{name} Repls", "number", 0, span=range(100))
