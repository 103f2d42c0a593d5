"""The briefing: what the scenario is about, and what both players know of each other's forces."""

from collections.abc import Iterator

from sinaiwar.engine.asking import count
from sinaiwar.engine.boards import Board, Box, Table
from sinaiwar.engine.layout import (
    HALF,
    HALVES,
    LEFT,
    SIDE_COLOURS,
    foot,
    levelled,
    prose_box,
)
from sinaiwar.engine.reasons import signed
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.stock_boards import add_advice, add_victory, briefing_of, situation
from sinaiwar.games.elusive.data.scenario import Group, RaidOrder, Rolled
from sinaiwar.games.elusive.display.turn_board import day_name, weather
from sinaiwar.games.elusive.display.victory_board import levels
from sinaiwar.games.elusive.flights.sheets import ORDNANCE_NAMES
from sinaiwar.games.elusive.flights.tasks import TASK_NAMES
from sinaiwar.games.elusive.options import OPTIONS, Variant
from sinaiwar.games.elusive.position import SIDE_NAMES, Position
from sinaiwar.games.elusive.state import ARAB

Line = tuple[str, str]

_CHAPTERS = {
    "events": "random events", "detection": "detection", "paths": "flight paths",
    "printed_aaa": "the printed AAA",
}  # fmt: skip
_CHOICES = {"sam": "located SAMs", "army": "army units"}
_CAVEAT = (
    "The scenario, most of the dice tables and most aircraft values are our reconstruction, not"
    " the published ones. Each chart and data card says where its figures come from."
)


def briefing(position: Position) -> Board:
    scenario = position.scenario
    story = [scenario.description, *[f"What happened: {scenario.history}"] * bool(scenario.history)]
    facts = Table((), tuple(_facts(position)), first_width=170)
    boxes = situation(story, "Conditions", facts)
    add_advice(boxes, scenario.lessons, [rule.text for rule in scenario.special], "28.1")
    top = foot(boxes)
    boxes += levelled([_forces(position, side, top) for side in SIDES])
    for side in SIDES:
        for number, raid in enumerate(position.force(side).raids):
            boxes += _raid(position, side, number, raid, foot(boxes))
    results = tuple(reversed(levels(position)))
    add_victory(boxes, _judging(position), "28.8", "The IAF’s result", results)
    options = (option for option in OPTIONS if position.uses(Variant(option.id)))
    return briefing_of(boxes, scenario.title, scenario.number, options, _CAVEAT)


def _facts(position: Position) -> Iterator[Line]:
    scenario, campaign = position.scenario, position.scenario.campaign
    if campaign:
        yield "Dates", f"{day_name(campaign.days[0])} to {day_name(campaign.days[-1])}"
        yield "Raids", f"{campaign.raids_a_day} a day, for {count(len(campaign.days), 'day')}"
    else:
        yield "Date", ", ".join(filter(None, (day_name(scenario.date), scenario.time)))
    yield "Length", f"At most {scenario.turns} turns" + " a raid" * bool(campaign)
    yield "Weather", weather(position, at_start=True)
    yield "Detection", ", ".join(f"{SIDE_NAMES[s]} {position.force(s).detection}" for s in SIDES)
    if scenario.early_warning:
        yield "Early warning", "The EAF rolls for it"
    if scenario.without:
        yield "Played without", ", ".join(_CHAPTERS[each] for each in scenario.without)


def group_line(position: Position, group: Group) -> Line:
    cards, chart = position.cards.aircraft, position.charts["type-rolls"]
    rolled = group.type not in cards
    types = [chart.cell(row.id, group.type) for row in chart.table.rows] if rolled else [group.type]
    names = " or ".join(dict.fromkeys(cards[type].name for type in types))
    notes = [f"{group.wave}-raid"] * (group.wave != "main") + [group.quality or ""]
    notes += [f"from turn {group.turn}"] * (group.turn > 1)
    notes += [f"half as many on {group.half_on}"] * bool(group.half_on)
    text = ", ".join(filter(None, (f"{group.count} × {group.size} {names}", *notes)))
    return " or ".join(TASK_NAMES[task] for task in group.tasks), text


def _forces(position: Position, side: str, top: int) -> Box:
    force, cards = position.force(side), position.cards
    rows = [group_line(position, group) for group in force.flights]
    if purchase := force.purchase:
        types = ", ".join(cards.aircraft[type].name for type in purchase.types)
        rows.append(("To buy", f"{purchase.points} MAPs of {types}"))
    sams = [
        f"{o.count} {'dummy ' * bool(o.dummy)}{cards.sams[o.type].short}"
        + f" {o.dummy}{'s' * (o.count > 1)}" * bool(o.dummy)
        + f" ({o.located} located)" * bool(o.located)
        for o in force.sams
    ]
    guns = {"AAA point": force.aaa, "Fire Can": force.fire_cans, "EWR": force.ewrs}
    ground = [count(number, name) for name, number in guns.items() if number]
    army = [f"{order.count} {order.arm}" for order in force.army]
    lists = {
        "Pilots": [force.quality.title(), *(f"{f} {q}" for f, q in force.qualities.items())],
        "Control": [
            f"GCI for {count(force.gci, 'flight')}",
            *[f"dummies {force.dummies}"] * bool(force.dummies),
        ],
        "Stores": [
            *(ORDNANCE_NAMES[kind] for kind in force.ordnance),
            *["jamming pods"] * force.pods,
        ],
        "Airfields": [position.sky.airfields[hex].name for hex in force.open],
        "SAMs": sams,
        "Defences": ground + [f"Gun Dish × {force.gun_dishes}"] * bool(force.gun_dishes),
        "Army": army,
    }
    rows += [(name, ", ".join(items)) for name, items in lists.items() if items]
    table, corner = Table((), tuple(rows), first_width=170), (HALVES[side], top, HALF)
    return prose_box(
        f"forces/{side}", f"{SIDE_NAMES[side]} forces", corner, SIDE_COLOURS[side], table
    )


def _target(row: Rolled, *, rolled: bool) -> Line:
    aims = ", ".join(f"{aim.name} ({aim.hex}{', major' * aim.major})" for aim in row.aims)
    choice = f"A choice of {row.count}: {_CHOICES.get(row.choose, aims)}"
    return f"Roll {row.rolls}" if rolled else "Target", choice if row.choose else aims


def _raid(position: Position, side: str, number: int, raid: RaidOrder, top: int) -> list[Box]:
    title, colour = raid.name or f"{SIDE_NAMES[side]} raid", SIDE_COLOURS[side]
    flights = Table(
        (), tuple(group_line(position, group) for group in raid.flights), first_width=170
    )
    rows = tuple(_target(row, rolled=len(raid.targets) > 1) for row in raid.targets)
    targets = Table((), rows or (("Target", "None"),), first_width=170)
    secret = "known to both" if raid.open_target or len(rows) < 2 else "rolled in secret"
    return levelled(
        [
            prose_box(
                f"raid/{side}/{number}",
                title,
                (LEFT, top, HALF),
                colour,
                flights,
                "flights × aircraft",
            ),
            prose_box(
                f"aims/{side}/{number}",
                "Its targets",
                (HALVES[ARAB], top, HALF),
                colour,
                targets,
                secret,
            ),
        ]
    )


def _judging(position: Position) -> list[str]:
    lines = ["The EAF’s points are taken from the IAF’s, and the difference gives the result."]
    if handicap := position.scenario.handicap:
        lines.append(f"This scenario adds a handicap of {signed(handicap)}.")
    return [*lines, "The Victory display lists what scores."]
