"""The pages of a scenario that is being designed, but for those of the forces."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

from sinaiwar.engine.design_forms import Act, Field, Form, Item, Note, Page, heading
from sinaiwar.games.elusive.data.scenario import Campaign, Scenario, Special
from sinaiwar.games.elusive.options import OPTIONS
from sinaiwar.games.elusive.position import SIDE_NAMES
from sinaiwar.games.elusive.workshop.designer import forces
from sinaiwar.games.elusive.workshop.designer.order import Order

_NIGHTS = {"": "No: by day", "full_moon": "With a full moon", "no_moon": "With no moon"}
_PARTS = {
    "events": "Random events", "detection": "Detection", "paths": "Plotted flight paths",
    "printed_aaa": "The AAA printed on the map",
}  # fmt: skip
_POINTS = "Points"
_SPECIALS = {
    "note": ("A note, with no effect", "", ""),
    "errand": ("It scores for flying to a hex and back", _POINTS, ""),
    "low_pass": ("It scores for a supersonic pass", _POINTS, ""),
    "recon_points": ("It scores for pictures", _POINTS, ""),
    "deliveries": ("It scores for each helicopter landed", _POINTS, ""),
    "ground_kills": ("It scores for aircraft on the ground", _POINTS, ""),
    "shirkers": ("The enemy scores if it keeps away", _POINTS, ""),
    "targets_only": ("Only its real targets score", "", ""),
    "sam_targets": ("A SAM that is a target scores more", "Times over", ""),
    "collateral": ("Major targets risk collateral damage", _POINTS, ""),
    "asleep": ("It is inert until attacked", "", ""),
    "scramble": ("It takes off only once warned", "", ""),
    "scramble_on_real": ("It takes off only for a real enemy", "", ""),
    "never_readied": ("Its flights cannot be readied", "", ""),
    "sheltered": ("Its parked flights are in shelters", "", ""),
    "fuel_spent": ("Its flights start short of fuel", "Fuel spent", ""),
    "bait": ("Its bait stays west of the canal", "", "Until turn"),
    "radars_off": ("Its SAM radars stay off", "", "Until turn"),
    "deafened": ("Its detection worsens", "Levels", "From turn"),
    "medium_approach": ("It approaches at Medium", "Hexes", ""),
    "guided_from": ("Guided weapons come late", "To a flight", "On day"),
    "rescue": ("Rescue rolls are modified", "By", ""),
    "no_new_sams": ("Destroyed SAMs are not replaced", "", ""),
    "overrun": ("A SAM is overrun each night", "", ""),
    "corridors": ("Corridors may be used", "", ""),
}
"""Each rule's name, and what its `value` and its `turn` mean."""
_LEVELS = ("a Defeat", "a draw", "a Victory", "a Decisive Victory")
_USUAL_LEVELS = (0, 5, 9, 13)


def pages(order: Order) -> list[Page]:
    form = Form(order.scenario, (), order.sky.map)
    return [
        Page("Briefing", (), form.briefing),
        Page("Turns and area", (), partial(_setting, form)),
        *(
            Page(name, (side,), partial(forces.page, order, side))
            for side, name in SIDE_NAMES.items()
        ),
        Page("Victory", (), partial(_victory, form)),
        Page("Options", (), partial(_options, form)),
    ]


def _setting(form: Form) -> Iterator[Item]:
    scenario = form.record

    def set_front(its_own: bool) -> None:
        scenario.front = scenario.date if its_own else None

    def set_corners(hexes: list[str]) -> None:
        """A third corner starts afresh, and a block gives its own."""
        added = [hex for hex in hexes if hex not in scenario.area]
        scenario.area = added if len(added) == 1 and hexes[2:] else hexes[:1] + hexes[1:][-1:]

    def set_campaign(on: bool) -> None:
        scenario.campaign = Campaign([scenario.date], 2, (0, 10, 20, 30)) if on else None

    yield form("date", "Date", hint="It decides which types and weapons are in the tray.")
    yield form("turns", "Turns")
    hint = "Two opposite corners. Left empty, it is the whole map."
    yield Field(
        "Playing area", "hexes", scenario.area, set_corners, ("area",), hint=hint, map=form.map
    )
    yield Field("The front line is that of another day", "switch", bool(scenario.front), set_front)
    if scenario.front:
        yield form("front", "Front line as on")
    yield form("early_warning", "Early warning is rolled")
    yield heading("Weather")
    yield form("night", "Night", choices=_NIGHTS)
    yield form("haze", "Haze up to", none="None")
    yield form("cloud_above", "Cloud above", none="None")
    yield form("dense_cloud", "The cloud is dense")
    yield form("contrast", "Good contrast")
    yield heading("Campaign")
    yield Field(
        "It lasts several days", "switch", bool(scenario.campaign), set_campaign, ("campaign",)
    )
    if scenario.campaign:
        yield from _campaign(scenario.campaign, scenario.date)


def _campaign(campaign: Campaign, first: date) -> Iterator[Item]:
    days = campaign.days

    def drop_day() -> None:
        days.pop()

    yield Form(campaign, ("campaign",))("raids_a_day", "Raids a day")
    for index, day in enumerate(days):
        put = partial(days.__setitem__, index)
        yield Field(f"Day {index + 1}", "date", day, put, ("campaign", "days"))
    yield Act("Add a day", partial(days.append, days[-1] + timedelta(1) if days else first))
    if len(days) > 1:
        yield Act("Drop the last day", drop_day)


def _victory(form: Form) -> Iterator[Item]:
    scenario: Scenario = form.record
    owner = scenario.campaign or scenario

    def set_level(index: int, least: int) -> None:
        levels = list(owner.levels or ())
        levels[index] = least
        owner.levels = levels[0], levels[1], levels[2], levels[3]

    def set_own(own: bool) -> None:
        scenario.levels = _USUAL_LEVELS if own else None

    yield Note(
        "Aircraft, targets and SAMs score by the victory chart. Targets belong to a raid. "
        "The result is the IAF’s: its points less the EAF’s."
    )
    yield form("handicap", "Points added to the IAF’s total")
    if not scenario.campaign:
        yield Field("It has its own victory levels", "switch", bool(scenario.levels), set_own)
    path = ("campaign", "levels") if scenario.campaign else ("levels",)
    for index, least in enumerate(owner.levels or ()):
        label = f"Least total for {_LEVELS[index]}"
        yield Field(label, "number", least, partial(set_level, index), path)
    yield heading("Objectives and special rules")
    yield from form.pages(
        "special",
        "Add a rule",
        lambda: Special("note", ""),
        lambda rule: (_SPECIALS[rule.rule][0], SIDE_NAMES[rule.side]),
        _special,
    )


def _special(form: Form) -> Iterator[Item]:
    rule: Special = form.record
    _, value, turn = _SPECIALS[rule.rule]
    yield form("side", "Side", choices=SIDE_NAMES)
    yield form("rule", "Rule", choices={id: name for id, (name, _, _) in _SPECIALS.items()})
    if value:
        yield form("value", value)
    if turn:
        yield form("turn", turn)
    if rule.hex or rule.rule in ("errand", "overrun"):
        yield form("hex", "Hex", "hex", none="None")
    yield form("text", "What the players are told", "text")


def _options(form: Form) -> Iterator[Item]:
    yield form("without", "Played without", choices=_PARTS)
    yield form.options(OPTIONS)
