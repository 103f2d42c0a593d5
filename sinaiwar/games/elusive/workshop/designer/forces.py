"""The pages of one side's force: its flights, raids, targets and defences."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from sinaiwar.content.charts import band
from sinaiwar.engine.design_forms import Field, Form, Item, Note, Page, heading, spoken
from sinaiwar.games.elusive.data.cards import Guided, Load
from sinaiwar.games.elusive.data.scenario import (
    UNLIMITED,
    Aim,
    ArmyOrder,
    Emplacement,
    Force,
    Group,
    Purchase,
    Quality,
    RaidOrder,
    Rolled,
    SamOrder,
    Zone,
)
from sinaiwar.games.elusive.flights.tasks import TASK_NAMES
from sinaiwar.games.elusive.position import SITE_NAMES
from sinaiwar.games.elusive.state import DESTROYED, HEAVY, SLIGHT
from sinaiwar.games.elusive.workshop.designer.counters import emplacement_title, sam_title
from sinaiwar.games.elusive.workshop.designer.order import Order

_STARTS = {
    "enter": "As usual for its side", "air": "In the air", "ready": "On the ground, ready",
    "unready": "On the ground, unready", "off_map": "Off the map, jamming",
}  # fmt: skip
_WAVES = {"pre": "Before the raid", "main": "Main force", "post": "After the raid"}
_PICKS = {
    "": "All those listed",
    "aims": "Some of those listed",
    "sam": "SAMs",
    "army": "Army units",
}
_AIMS = {
    "structure": "A structure", "runway": "A runway", "airfield": "A whole airfield",
    "site": "The unit in the hex", "point": "A point, not to be attacked",
}  # fmt: skip
_DAMAGE = {0: "None", SLIGHT: "Slight", HEAVY: "Heavy"}
_DIE, _COUNT = range(1, 11), range(1000)
_HALVED = {"": "Never", **{f"{roll} to 10": f"{roll} to 10" for roll in _DIE[1:]}}
_HEADINGS = {degrees: f"{degrees:03}" for degrees in range(0, 360, 30)}


def page(order: Order, side: str) -> Iterator[Item]:
    force = order.scenario.force(side)
    form = Form(force, (side,), order.sky.map)
    yield Page("Command and airfields", (side,), partial(_command, order, side, form))
    yield Page("Ordnance and MiG points", (side,), partial(_supplies, order, side, form))
    yield Page("Ground defences", (side,), partial(_defences, order, side, form))
    yield heading("Raids")
    yield from form.pages(
        "raids",
        "Add a raid",
        lambda: RaidOrder([]),
        lambda raid: (raid.name or "Raid", ", ".join(map(_targets_of, raid.targets))),
        partial(_raid, order, side),
    )
    yield heading("Flights of no raid")
    yield from _flights(order, side, form)


def _limit(form: Form, name: str, label: str) -> Field:
    made = form(name, label, none="No limit")
    made.value, made.span = None if made.value == UNLIMITED else made.value, range(UNLIMITED)
    made.set = lambda most: setattr(form.record, name, UNLIMITED if most is None else most)
    return made


def _command(order: Order, side: str, form: Form) -> Iterator[Item]:
    yield form("detection", "Detection level")
    yield form("gci", "GCI level")
    yield form("dummies", "Dummies")
    yield form("edges", "Map edges that it uses")
    fields = {hex: f"{field.name} ({hex})" for hex, field in order.sky.airfields.items()}
    yield form("open", "Open airfields", "several", fields)
    yield _limit(form, "most_at_a_field", "Most flights at one airfield")
    yield form("quality", "Training")
    levels = {level: spoken(level) for level in get_args(Quality)}
    families = [card.family for card in order.cards.aircraft.values() if card.side == side]
    for family in dict.fromkeys([*families, *form.record.qualities]):
        yield form.entry("qualities", family, family, "choice", choices=levels, none="The same")


def _supplies(order: Order, side: str, form: Form) -> Iterator[Item]:
    force: Force = form.record
    for_sale = {id: c.name for id, c in order.cards.aircraft.items() if c.cost and c.side == side}

    def set_purchase(on: bool) -> None:
        force.purchase = Purchase(20, []) if on else None

    yield heading("Flights that may carry")
    for kind in (*get_args(Load), *get_args(Guided)):
        if kind not in ("bombs", "rockets"):
            label = "CBU" if kind == "cbu" else spoken(kind)
            yield form.entry("ordnance", kind, label, "number", 0, span=_COUNT)
    yield _limit(form, "most_eogbs", "Walleyes and Mavericks together")
    yield form("pods", "It has jamming pods")
    if for_sale or force.purchase:
        yield heading("MiG Availability Points")
        yield Field(
            "It buys flights", "switch", bool(force.purchase), set_purchase, (side, "purchase")
        )
    if force.purchase:
        purchase = Form(force.purchase, (side, "purchase"))
        yield purchase("points", "Points")
        yield purchase("types", "Types for sale", "several", for_sale)
        yield purchase("aloft", "Flights that may start aloft")
        yield _limit(purchase, "most_a_raid", "Most points for one raid")


def _describe_zone(zone: Zone) -> tuple[str, str]:
    centre = ", ".join([*zone.near, *["the target"] * zone.near_target])
    where = f"Within {zone.within} of {centre}" if zone.within else f"In {centre}"
    limits = [f"{zone.bank} bank"] * bool(zone.bank)
    limits += [f"{zone.canal[0]} to {zone.canal[1]} from the canal"] if zone.canal else []
    limits += [f"rows {zone.rows[0]} to {zone.rows[1]}"] if zone.rows else []
    return where if centre else "Zone", ", ".join(limits)


def _zone(form: Form) -> Iterator[Item]:
    yield Note("It is the hexes that meet all these conditions.")
    yield form("near", "Near these hexes", "hexes")
    yield form("near_target", "Near the target")
    yield form("within", "Within")
    yield form("beyond", "But at least")
    yield form("bank", "Bank of the canal", choices={"": "Either", "east": "East", "west": "West"})
    yield from form.pair("canal", ("From the canal, at least", "And at most"), range(100), "Any")
    yield from form.pair("rows", ("From row", "To row"), range(100), "Any")
    yield form("clear_of_enemy", "Clear of enemy ground by")
    yield form("any_terrain", "In any terrain")


def _zones(order: Order, side: str, form: Form, name: str, title: str) -> Iterator[Item]:
    yield heading(title)
    yield from form.pages(
        name, "Add a zone", Zone, _describe_zone, _zone, lambda zone: order.hexes(side, [zone])
    )


def _flights(order: Order, side: str, form: Form) -> Iterator[Item]:
    types, cards = order.types(side), order.cards.aircraft

    def new() -> Group:
        serving = (id for id in types if id in cards and cards[id].serves(order.scenario.date))
        return Group(next(serving, next(iter(types))), ["cap"])

    def describe(group: Group) -> tuple[str, str]:
        tasks = " or ".join(TASK_NAMES[task] for task in group.tasks)
        return types.get(group.type, group.type), f"{group.count} × {group.size} aircraft, {tasks}"

    fill = partial(_flight, order, side)
    yield from form.pages(
        "flights", "Add flights", new, describe, fill, lambda group: order.hexes(side, group.zone)
    )


def _flight(order: Order, side: str, form: Form) -> Iterator[Item]:
    yield form("type", "Aircraft", choices=order.types(side))
    yield form("tasks", "Task, and others that it may be given", "several", TASK_NAMES)
    yield form("count", "Flights")
    yield form("size", "Aircraft in each")
    yield form("quality", "Training", none="The side’s")
    yield form("ordnance", "Ordnance", none="The usual")
    yield form("start", "It starts", choices=_STARTS)
    yield form("turn", "Not before turn")
    yield form("bands", "At these heights")
    if form.record.start == "air":
        yield form("heading", "Heading", choices=_HEADINGS, none="Where it is bound")
    yield from _zones(order, side, form, "zone", "Where it may start")
    yield heading("Besides")
    yield form("wave", "Wave", choices=_WAVES)
    yield form("half_on", "Half as many aircraft on a roll of", choices=_HALVED)
    yield form("dummies", "Dummies that start with it")
    yield form("fuel_spent", "Fuel spent")
    yield form("damaged", "Aircraft damaged")
    yield form("crippled", "Aircraft crippled")
    yield form("aborted", "It has aborted")
    yield form("unloaded", "It has dropped its ordnance")
    yield form("detected", "It starts detected")
    yield form("bait", "It is the bait")


def _targets_of(row: Rolled) -> str:
    return ", ".join(aim.name for aim in row.aims) or (
        _PICKS[row.choose] if row.choose else "No target"
    )


def _raid(order: Order, side: str, form: Form) -> Iterator[Item]:
    yield form("name", "Name")
    yield heading("Flights")
    yield from _flights(order, side, form)
    yield heading("Targets, by a roll of the die")
    yield from form.pages(
        "targets", "Add a row of targets", Rolled, lambda r: (f"On {r.rolls}", _targets_of(r)), _row
    )
    yield form("open_target", "The defender knows the target")
    yield form("summed", "Points are added, not averaged")
    if order.scenario.campaign:
        yield _limit(form, "most", "Most raids of this kind")
    yield from _zones(order, side, form, "ingress", "Where it comes in")


def _damage_to(form: Form) -> Iterator[Item]:
    aim: Aim = form.record
    parts = ("the runway", "the shelters", "the tower") if aim.kind == "airfield" else ("it",)
    levels = [*aim.damage, *[0] * len(parts)][: len(parts)]

    def put(index: int, level: int) -> None:
        levels[index] = level
        aim.damage = levels * any(levels)

    choices = {**_DAMAGE, DESTROYED: "Destroyed"}
    for index, part in enumerate(parts if aim.kind != "point" else ()):
        yield Field(f"Damage to {part}", "choice", levels[index], partial(put, index), (), choices)


def _row(form: Form) -> Iterator[Item]:
    row: Rolled = form.record
    rolls = [roll for roll in _DIE if roll in (band(row.rolls) or _DIE)] or list(_DIE)

    def set_rolls(first: int, last: int) -> None:
        row.rolls = f"{min(first, last)} to {max(first, last)}"

    def aim(form: Form) -> Iterator[Item]:
        yield form("name", "Name")
        yield form("hex", "Hex", "hex")
        yield form("kind", "It is", choices=_AIMS)
        yield form("profile", "Target profile")
        yield form("major", "A major target")
        yield from _damage_to(form)

    path = (*form.path, "rolls")
    yield Field(
        "On a roll from", "number", rolls[0], partial(set_rolls, rolls[-1]), path, span=_DIE
    )
    yield Field("To", "number", rolls[-1], partial(set_rolls, rolls[0]), path, span=_DIE)
    yield form("choose", "The targets are", choices=_PICKS)
    if row.choose:
        yield form("count", "The attacker picks")
        yield form("spread", "No further apart than")
    yield from form.pages(
        "aims", "Add a target", lambda: Aim("Target", ""), lambda a: (a.name, a.hex), aim
    )


def _defences(order: Order, side: str, form: Form) -> Iterator[Item]:
    systems = {id: each.short for id, each in order.cards.sams.items() if each.side == side}

    def sams(form: Form) -> Iterator[Item]:
        yield form("type", "System", choices=systems)
        yield form("count", "Battalions")
        yield form("located", "Of which located")
        yield form("dummy", "Dummies", choices={"": "No", "site": "Sites", "radar": "Radars"})
        yield form("revetted", "Revetted")
        yield form("shots_fired", "Missiles already fired")
        yield form("damage", "Damage", choices=_DAMAGE)
        yield from _zones(order, side, form, "zone", "Where they may be sited")

    def army(form: Form) -> Iterator[Item]:
        yield form("arm", "Arm")
        yield form("count", "Units")
        yield form("towards", "They move towards", "hex", none="Nowhere")
        yield form("damage", "Damage", choices=_DAMAGE)
        yield from _zones(order, side, form, "zone", "Where they may be sited")

    def emplacement(form: Form) -> Iterator[Item]:
        kinds = {kind: SITE_NAMES[kind] for kind in ("aaa", "fire_can", "gun_dish", "ewr")}
        yield form("kind", "Kind", choices=kinds)
        yield form("hex", "Hex", "hex")
        if form.record.kind == "aaa":
            yield form("density", "Density")
        yield form("located", "Located")
        yield form("damage", "Damage", choices=_DAMAGE)

    yield heading("SAMs")
    yield from form.pages(
        "sams", "Add SAMs", lambda: SamOrder(next(iter(systems))),
        lambda sam: (f"{sam.count} × {sam_title(order, sam)}", f"{sam.located} located"), sams,
        lambda sam: order.hexes(side, sam.zone),
    )  # fmt: skip
    yield heading("Sited by the player")
    yield form("aaa", "AAA points")
    yield form("heaviest", "Heaviest AAA")
    yield form("fire_cans", "Fire Cans")
    yield form("gun_dishes", "Gun Dishes")
    yield form("ewrs", "EWRs")
    yield form("ewr_at", "One EWR stands located in", "hex", none="None")
    yield from _zones(order, side, form, "aaa_zone", "Where the AAA may go")
    yield heading("Sited by the scenario")
    yield from form.pages(
        "emplaced", "Add AAA or a radar", lambda: Emplacement("aaa", ""),
        lambda unit: (emplacement_title(unit), unit.hex), emplacement,
    )  # fmt: skip
    yield heading("Army units")
    yield from form.pages(
        "army", "Add army units", lambda: ArmyOrder("infantry", []),
        lambda each: (f"{each.count} × {SITE_NAMES[each.arm]}", ""), army,
        lambda each: order.hexes(side, each.zone),
    )  # fmt: skip
