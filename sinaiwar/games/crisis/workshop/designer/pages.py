"""The pages of a scenario that is being designed."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from sinaiwar.engine.design_forms import Act, Field, Form, Item, Note, Page, heading, tabs
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.data.roster import Pool, Side
from sinaiwar.games.crisis.data.scenario import LOSSES, Arrival, LaterStart, Special, TrackEntry
from sinaiwar.games.crisis.data.scenario_reader import may_carry
from sinaiwar.games.crisis.options import LATER_STARTS, START, options_for
from sinaiwar.games.crisis.position import SIDE_NAMES
from sinaiwar.games.crisis.workshop.designer.order import BOXES, Order, Post

_TURNS = {turn: f"{turn}: {calendar.turn_name(turn)}" for turn in range(1, 49)}
_CHAPTERS = {
    "air": "Aircraft", "breakdown": "Breaking down", "strongpoints": "Strongpoints",
    "reinforcements": "The game’s schedule of arrivals", "restrictions": "Egypt’s restrictions",
    "places": "VPs for places",
}  # fmt: skip
_CEASEFIRES = {"none": "None", "fixed": "On the last turn", "rolled": "Rolled for"}
_SPECIALS = {
    "hold": ("It scores for hexes held at the end", "hexes points"),
    "relief": ("It scores for supplied garrisons", "hexes points"),
    "past_the_lateral_road": ("It scores for brigades on the Lateral Road", "points"),
    "steps_across": ("It scores for steps west of the Canal", "count points"),
    "needs_a_bridge": ("It must end with a bridge", "points"),
    "forward_defence": ("It must keep tanks by the Canal", "turns count points"),
    "attack_with_tanks": ("It must attack with tank battalions", "turns count points"),
    "attack_with_brigades": ("It must attack with brigades", "turns count points"),
    "attack_with_tank_brigades": ("It must attack with tank brigades", "turns count points"),
    "opening_barrage": ("Its guns may fire twice", "turns"),
    "caught_napping": ("It is surprised by day", "turns"),
    "night_surprise": ("It is surprised by night", "turns"),
    "no_crossing": ("It may not cross the Canal", "turns"),
}
"""Each rule's name, and the keys that it reads."""
_WAYS = {"entry": "By an Entry Hex", "town": "In a friendly town", "assembly": "To be assembled"}
_SIDES: tuple[Side, ...] = get_args(Side)


def pages(order: Order) -> list[Page]:
    fills = {
        "Briefing": _briefing, "Turns and area": _setting, "Forces": _forces,
        "Arrivals": _arrivals, "Victory": _victory, "Options": _options,
    }  # fmt: skip
    return tabs(order, fills)


def _forms(order: Order) -> tuple[Form, Form]:
    hex_map = order.components.map
    return Form(order.scenario, (), hex_map), Form(order.set_up, ("set_up",), hex_map)


def _briefing(order: Order) -> Iterator[Item]:
    return _forms(order)[0].briefing()


def _setting(order: Order) -> Iterator[Item]:
    form, set_up = _forms(order)
    yield set_up("turn", "First turn", choices=_TURNS)
    yield form("last_turn", "Last turn", choices=_TURNS)
    yield form("ceasefire", "Ceasefire", choices=_CEASEFIRES)
    yield set_up("first_player", "First player", choices=SIDE_NAMES)
    yield form.area("area", "Playing area", "Left empty, it is the whole map.")
    for side, name in SIDE_NAMES.items():
        yield form.entry("supply_sources", side, f"{name} supply sources", "hexes", [])
    for side, name in SIDE_NAMES.items():
        yield set_up.entry("ground_held", side, f"{name} ground on the enemy’s bank", "hexes", [])
    labels = "Last row of the northern Sector", "Last row of the middle Sector"
    assert form.map
    yield from set_up.pair(
        "boundaries", labels, range(1, form.map.features.grid.odd_rows[1] + 1), "Usual"
    )
    yield set_up("in_contact", "Israel may set up next to the line")
    yield form.area("focus", "The map opens on")


def _losses(form: Form) -> Iterator[Item]:
    for key, what in zip(LOSSES, ("unit VPs", "air steps", "transport steps"), strict=True):
        for side, name in SIDE_NAMES.items():
            yield form.entry(key, side, f"{name} {what} lost", "number", 0, span=range(10000))


def _options(order: Order) -> Iterator[Item]:
    form, _ = _forms(order)

    def later_start(form: Form) -> Iterator[Item]:
        yield form("set_up_of", "Set-up of", choices=LATER_STARTS)
        yield form("first_player", "First player", choices=SIDE_NAMES)
        yield form("points", "VP Total")
        yield from _losses(form)

    yield form("without", "Played without", choices=_CHAPTERS)
    yield form.options(o for o in options_for(order.scenario) if not o.id.startswith(START))
    yield form("campaign", "A campaign, with the Initiative")
    yield heading("Later starts")
    yield from form.pages(
        "later_starts",
        "Add a later start",
        lambda: LaterStart(next(iter(LATER_STARTS)), "arab", 0),
        lambda start: (LATER_STARTS.get(start.set_up_of, start.set_up_of), f"{start.points} VP"),
        later_start,
    )


def _victory(order: Order) -> Iterator[Item]:
    (form, set_up), victory = _forms(order), Form(order.scenario.victory, ("victory",))
    yield Note(
        "The VP Total is Israel’s points less Egypt’s. Israel wins above par, and Egypt below it. "
        "Losses always score; add a rule to make hexes score."
    )
    yield victory("par", "Par")
    yield victory("draw", "A draw within")
    yield victory("marginal", "A marginal victory within")
    yield set_up("points", "VP Total at the start")
    yield heading("Objectives and special rules")
    yield from form.pages(
        "special",
        "Add a rule",
        lambda: Special("hold", "arab", "", points=5),
        lambda rule: (_SPECIALS[rule.rule][0], f"{SIDE_NAMES[rule.side]} side"),
        _special,
    )


def _special(form: Form) -> Iterator[Item]:
    rule: Special = form.record
    yield form("side", "Side", choices=SIDE_NAMES)
    yield form("rule", "Rule", choices={id: name for id, (name, _) in _SPECIALS.items()})
    across = rule.rule == "steps_across"
    for field in (
        form.area("hexes", "Hexes"),
        form("count", "Steps for each VP" if across else "How many"),
        form("points", "Most VPs" if across else "VPs"),
        form("turns", "Only on these turns", "several", _TURNS),
    ):
        if field.value or str(field.path[-1]) in _SPECIALS[rule.rule][1]:
            yield field
    yield form("text", "What the players are told", "text")


def _named(order: Order) -> dict[str, str]:
    units = order.roster.units.values()
    return {unit.id: f"{unit.name} ({SIDE_NAMES[unit.side]})" for unit in units if unit.formation}


def _of_arm(order: Order, arm: str) -> dict[str, str]:
    units, kinds = order.roster.units, order.roster.kinds
    return {id: name for id, name in _named(order).items() if kinds[units[id].kind].arm == arm}


def _arrivals(order: Order) -> Iterator[Item]:
    form, set_up = _forms(order)
    if "reinforcements" in order.scenario.without:
        yield Note("Only these arrive. Under Options, the game’s own schedule can be added.")
    else:
        yield Note("Besides these, the game’s own schedule brings whatever is not set up.")
        boxes = {box.box: box.box for box in order.components.schedule.ghq}
        yield set_up("released", "GHQ boxes already Released", "several", boxes)
    yield from form.pages(
        "arrivals",
        "Add an arrival",
        lambda: Arrival(order.set_up.turn, []),
        lambda each: (calendar.turn_name(each.turn), ", ".join(map(order.name, each.units))),
        partial(_arrival, order),
    )


def _arrival(order: Order, form: Form) -> Iterator[Item]:
    arrival: Arrival = form.record

    def enlist(ids: list[str]) -> None:
        for id in set(ids) - set(arrival.units):
            order.lift(id)
        arrival.units = ids

    sides = {order.roster.units[id].side for id in arrival.units if id in order.roster.units}
    sites = order.components.map.sites("entry")
    entries = {s.label: f"{s.label} ({s.hex})" for s in sites if s.side in (sides or _SIDES)}
    yield form("turn", "Turn", choices=_TURNS)
    yield Field("Units", "several", arrival.units, enlist, (*form.path, "units"), _named(order))
    yield form("how", "They come", choices=_WAYS)
    yield form("entries", "Only by these Entry Hexes", "several", entries)
    yield form("joins", "Or they join", choices={"": "No HQ", **_of_arm(order, "hq")})
    if arrival.joins or arrival.relieves:
        yield form("relieves", "And relieve", choices={"": "Nobody", **_of_arm(order, "commander")})


def _forces(order: Order) -> Iterator[Item]:
    roster, groups = order.roster, dict[str, list[Post]]()
    for post in (post for post in order.posts() if post.hex):
        unit = roster.units.get(post.id)
        formation = roster.formations.get(unit.formation) if unit else None
        groups.setdefault(formation.name if formation else "Other counters", []).append(post)
    yield Page("Off the map", ("set_up",), partial(_boxes, order))
    yield Page("Aircraft and air defence", ("set_up",), partial(_air, order))
    yield Page("Saved Replacements", ("set_up", "replacements"), partial(_replacements, order))
    yield Page("Losses so far", ("set_up",), partial(_losses, _forms(order)[1]))
    yield heading("On the map")
    for name, posts in sorted(groups.items()):
        fill = partial(map, partial(_unit_page, order), posts)
        yield Page(name, ("set_up",), fill, ", ".join(order.name(post.id) for post in posts))


def _unit_page(order: Order, post: Post) -> Page:
    fill, remove = partial(_unit, order, post), partial(order.remove, post.id)
    return Page(order.name(post.id), post.path, fill, post.where, remove, post.id)


def _unit(order: Order, post: Post) -> Iterator[Item]:
    scenario, id, hex_map = order.scenario, post.id, order.components.map
    if (kind := order.kind(id)) is None:
        yield Note("No counter has this name.")
        return

    def fix(fixed: bool) -> None:
        scenario.fixed = [each for each in scenario.fixed if each != id] + [id] * fixed

    yield Field("Hex", "hex", post.hex, partial(order.put, id), post.path, map=hex_map)
    if kind.steps > 1 and not post.across:
        steps, span = post.steps or kind.steps, range(1, kind.steps + 1)
        yield Field("Steps", "number", steps, partial(order.set_steps, id), span=span)
    if kind.bridge:
        build = partial(order.span, id)
        yield Field("Built across to", "hex", post.across, build, none="Not built", map=hex_map)
    if not post.across:
        label = "A Bridgehead here points to"
        yield _forms(order)[1].entry("bridgeheads", post.hex, label, "hex", none="No Bridgehead")
    mates = (each.id for each in order.posts() if each.hex == post.hex and each.id != id)
    able = {m: order.name(m) for m in mates if (by := order.kind(m)) and may_carry(by, kind)}
    if able or id in order.set_up.carried:
        label = "In tow by" if kind.bridge else "Aboard"
        yield _forms(order)[1].entry("carried", id, label, "choice", choices=able, none="Nothing")
    yield Field("It may not move", "switch", id in scenario.fixed, fix)
    if order.roster.units[id].formation:
        yield Act("Have it arrive later", partial(order.delay, id))


def _boxes(order: Order) -> Iterator[Item]:
    _, form = _forms(order)
    for box, title in BOXES.items():
        ids = [entry.partition("/")[0] for entry in getattr(order.set_up, box)]
        put = partial(order.fill_box, box)
        yield Field(title, "several", ids, put, ("set_up", box), _named(order))
    yield form("prefab_ready", "The Prefabricated Bridge is ready", choices=_TURNS, none="At once")
    yield form("magen_commands", "Magen commands", choices={"": "No HQ", **_of_arm(order, "hq")})


def _air(order: Order) -> Iterator[Item]:
    (_, form), roster, tracks = _forms(order), order.roster, order.set_up.tracks

    def set_track(zone: str, name: str, value: int | None) -> None:
        setattr(tracks.setdefault(zone, TrackEntry()), name, value)

    def of_type(type: str) -> Iterator[Item]:
        most = roster.aircraft[type].steps
        states = {
            most: "Full strength",
            **dict.fromkeys(range(1, most), "Damaged"),
            0: "Eliminated",
        }
        for id in (id for id, each in roster.air_units.items() if each == type):
            yield form.entry(
                "air", id, f"Air Unit {id.rpartition('-')[2]}", "choice", most, choices=states
            )

    if "air" in order.scenario.without:
        yield Note("This scenario is played without aircraft: see Options.")
    for type, values in roster.aircraft.items():
        yield Page(
            values.name, ("set_up", "air"), partial(of_type, type), SIDE_NAMES[values.side], id=type
        )
    yield form.area("destroyed_sites", "SAM sites destroyed")
    chart = order.components.charts["air-defence"]
    for row in chart.table.rows:
        for name, title in (("radar", "Radar"), ("sam", "SAM")):
            value, put = (
                getattr(tracks.get(row.label), name, None),
                partial(set_track, row.label, name),
            )
            path, span = ("set_up", "tracks", row.label), range(chart.number(row.id, name) + 1)
            yield Field(f"{row.label}: {title}", "number", value, put, path, span=span, none="Full")


def _replacements(order: Order) -> Iterator[Item]:
    stocks = order.set_up.replacements

    def put(side: Side, pool: Pool, steps: int) -> None:
        stocks.setdefault(side, {})[pool] = steps

    for side in _SIDES:
        for pool in get_args(Pool):
            value, label = stocks.get(side, {}).get(pool, 0), f"{SIDE_NAMES[side]}: {pool}"
            yield Field(label, "number", value, partial(put, side, pool), span=range(100))
