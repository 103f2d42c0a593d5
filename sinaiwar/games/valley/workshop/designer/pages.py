"""The pages of a scenario that is being designed, but for its arrivals."""

from collections.abc import Iterator
from functools import partial

from sinaiwar.engine.design_forms import Act, Field, Form, Item, Note, Page, Refused, heading, tabs
from sinaiwar.games.valley.data.components import FRONTS
from sinaiwar.games.valley.data.scenario import FrontSetUp, Stores
from sinaiwar.games.valley.options import options_for
from sinaiwar.games.valley.position import SIDE_NAMES
from sinaiwar.games.valley.workshop.designer import arrivals, conditions
from sinaiwar.games.valley.workshop.designer.order import Order, Post, empty_front

_OFF_THE_MAP = {"support": "In Support", "dead": "In the Dead Pile"}
_COUNT = range(100)


def pages(order: Order) -> list[Page]:
    fills = {
        "Briefing": _briefing, "Turns and area": _setting, "Forces": _forces,
        "Arrivals": arrivals.page, "Victory": conditions.page, "Options": _options,
    }  # fmt: skip
    return tabs(order, fills)


def _briefing(order: Order) -> Iterator[Item]:
    yield from Form(order.scenario, ()).briefing()
    yield Note("The map, Golan or Sinai, is chosen under Turns and area.")


def _options(order: Order) -> Iterator[Item]:
    yield Form(order.scenario, ()).options(options_for(order.scenario))


def _setting(order: Order) -> Iterator[Item]:
    scenario, form = order.scenario, Form(order.scenario, ())

    def play_on(fronts: list[str]) -> None:
        if not fronts:
            raise Refused("A scenario needs a Front: tick the other one first")
        scenario.fronts = {id: scenario.fronts.get(id) or empty_front() for id in fronts}

    yield form("first_day", "First day", choices=arrivals.DAYS)
    yield form("last_day", "Last day", choices=arrivals.DAYS, none="Until a ceasefire")
    if scenario.last_day is None:
        yield form("ceasefires", "Ceasefires already called")
    names = {front: front.title() for front in FRONTS}
    yield Field("Fronts", "ticks", list(scenario.fronts), play_on, ("fronts",), names)
    for front in scenario.fronts:
        yield heading(f"{front.title()} Front")
        yield from _area(order.front_form(front))


def _area(form: Form) -> Iterator[Item]:
    assert form.map
    yield form("first_player", "First player", choices=SIDE_NAMES)
    if sheets := {s.letter: f"Sheet {s.letter}" for s in form.map.features.grid.sheets}:
        yield form("sheets", "Only these sheets", choices=sheets)
        yield form("last_row", "Last row of the last sheet", none="All")
    yield form.area("area", "Playing area", "Left empty, it is the whole map.")
    for side, name in SIDE_NAMES.items():
        yield form.entry("supply_sources", side, f"More {name} supply sources", "hexes", [])


def _forces(order: Order) -> Iterator[Item]:
    printed, posts = order.components.roster.formations, list(order.posts())
    yield Page("Aircraft", (), partial(_air, order), f"{len(order.scenario.air)} lines")
    for front, set_up in order.scenario.fronts.items():
        yield heading(f"{front.title()} Front")
        stores = partial(_stores, set_up, front)
        yield Page("Arty Points and Repls", ("fronts", front, "stores"), stores, id=front)
        for id, start in set_up.formations.items():
            name = printed[id].name if id in printed else id
            side = f"{SIDE_NAMES[printed[id].side]} · " if id in printed else ""
            fill, remove = partial(_formation, order, front, id), partial(order.disband, front, id)
            path, summary = ("fronts", front, "formations", id), f"{side}HQ in {start.hq}"
            yield Page(name, path, fill, summary, remove, id)
        yield from (_unit_page(order, p) for p in posts if (p.front, p.formation) == (front, None))


def _air(order: Order) -> Iterator[Item]:
    form = Form(order.scenario, ())
    yield from arrivals.aircraft(order, form)
    yield from arrivals.air_repls(order, form)
    yield form("airlift_points", "Israeli Airlift Points")


def _stores(set_up: FrontSetUp, front: str) -> Iterator[Item]:
    def put(side: str, name: str, value: int) -> None:
        setattr(
            set_up.stores.setdefault("arab" if side == "arab" else "israeli", Stores()), name, value
        )

    labels = {
        "arty": "Unassigned Arty Points",
        "av_repls": "AV Repls",
        "other_repls": "Other Repls",
    }
    for side, title in SIDE_NAMES.items():
        stores = next((each for id, each in set_up.stores.items() if id == side), Stores())
        for name, label in labels.items():
            value, path = getattr(stores, name), ("fronts", front, "stores", side, name)
            yield Field(
                f"{title}: {label}", "number", value, partial(put, side, name), path, span=_COUNT
            )


def _formation(order: Order, front: str, id: str) -> Iterator[Item]:
    start, path = order.scenario.fronts[front].formations[id], ("fronts", front, "formations", id)
    form = Form(start, path, order.components.map(front))
    yield form("hq", "HQ", "hex")
    yield form("trains", "Combat Trains", "hex")
    yield form("fatigue", "Fatigue")
    yield form("arty", "Assigned Arty Points")
    yield form("status", "In the first turn")
    yield form("msr_blocked", "MSR Blocked")
    yield form("prepared_defense", "Prepared Defense")
    yield form("ghost", "Ghost Trains")
    yield form("coordination", "Coordination marker")
    if id in order.components.roster.formations:
        yield Act("Have it arrive later", partial(order.delay, front, id))
    yield heading("Units")
    yield from (_unit_page(order, post) for post in order.posts() if post.formation == id)


def _unit_page(order: Order, post: Post) -> Page:
    unit, at = order.components.roster.units.get(post.id), post.at
    fill, remove = partial(_unit, order, post), partial(order.lift, post.id)
    summary = _OFF_THE_MAP.get(at.at, at.at) + (f" · steps: {at.steps}" if at.steps else "")
    return Page(unit.name if unit else post.id, post.path, fill, summary, remove, post.id)


def _unit(order: Order, post: Post) -> Iterator[Item]:
    roster, at, set_up = order.components.roster, post.at, order.scenario.fronts[post.front]
    if (unit := roster.units.get(post.id)) is None:
        yield Note("No counter has this name.")
        return
    form, on_map = Form(at, post.path, order.components.map(post.front)), at.at not in _OFF_THE_MAP

    def set_aside(where: str) -> None:
        at.at, at.face, at.across, at.screen = where, None, None, False
        at.steps = None if where == "dead" else at.steps

    if set(unit.faces) != {"support"}:
        put = partial(order.put, unit)
        yield Field("Hex", "hex", at.at if on_map else None, put, post.path, map=form.map)
    if not unit.formation:
        ours = (id for id in set_up.formations if id in roster.formations)
        names = {id: f.name for id in ours if (f := roster.formations[id]).side == unit.side}
        assign = partial(order.assign, post)
        yield Field("Assigned to", "choice", post.formation, assign, choices=names, none="Nobody")
    if at.at != "dead" and (unit.steps > 1 or at.steps):
        steps = {n: str(n) for n in range(unit.steps - 1, 0, -1)}
        yield form("steps", "Steps", choices=steps, none=f"All {unit.steps}")
    if on_map and (at.face or {"deployed", "move"} <= unit.faces.keys()):
        yield form("face", "Side up", none="By how near the enemy is")
    if on_map and (at.screen or "recon" in unit.traits):
        yield form("screen", "Screening")
    if at.at != "dead" and unit.role == "combat":
        yield form("dropped", "Support Dropped")
    if on_map and (at.across or unit.role == "bridge"):
        yield form("across", "Emplaced, with its far end in", "hex", none="Not emplaced")
    if on_map and (at.towed_by or "towed" in unit.traits):
        beside = (p.id for p in order.posts() if p.at.at == at.at and p.id != post.id)
        tanks = {id: roster.units[id].name for id in beside if id in roster.units}
        yield form("towed_by", "In tow by", choices=tanks, none="Nobody")
    if "support" in unit.faces and at.at != "support" and post.formation:
        yield Act("Put it in Support", partial(set_aside, "support"))
    if at.at != "dead":
        yield Act("Put it in the Dead Pile", partial(set_aside, "dead"))
