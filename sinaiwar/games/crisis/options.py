"""The optional rules, later starts and house rules."""

from enum import StrEnum

from sinaiwar.engine.rule_options import RuleOption
from sinaiwar.games.crisis.data.scenario import Scenario


class Variant(StrEnum):
    FREE_SET_UP = "free-set-up"
    SUDDEN_DEATH = "sudden-death"
    FREE_ADVANCE = "free-advance"
    US_BACKSTOP = "us-backstop"


LATER_STARTS = {
    "counterattack": "8 October",
    "offensive": "13 October",
    "chinese-farm": "the night of 15 October",
    "africa": "19 October",
}
START = "start-"
"""Followed by the name of the scenario whose set-up is used."""

OPTIONS = (
    RuleOption(
        Variant.FREE_SET_UP.value,
        "Free set-up",
        "20.1.1",
        "Each side may shift its units up to two hexes before play, within its own lines.",
        "Optional rules",
    ),
    RuleOption(
        Variant.SUDDEN_DEATH.value,
        "Sudden Death",
        "19.2",
        "Each player has five secret aims, and wins outright on meeting four of them.",
        "Optional rules",
    ),
    *(
        RuleOption(
            START + name,
            f"Start on {day}",
            "20.1.2",
            f"The campaign begins on {day}, with the forces and the score as they then stood.",
            "Later starts",
            excludes=tuple(START + other for other in LATER_STARTS if other != name),
        )
        for name, day in LATER_STARTS.items()
    ),
    RuleOption(
        Variant.FREE_ADVANCE.value,
        "Free advance",
        "9.3.2",
        "An advance ignores enemy ZOCs, and may follow an Exchange that empties the hex.",
        "House rules",
        house=True,
    ),
    RuleOption(
        Variant.US_BACKSTOP.value,
        "US backstop",
        "21.1.1",
        "The US Airlift follows the Soviet one within five days, whatever Israel's losses.",
        "House rules",
        house=True,
    ),
)


def options_for(scenario: Scenario) -> list[RuleOption]:
    offered = [Variant.FREE_SET_UP, Variant.FREE_ADVANCE]
    offered += [Variant.SUDDEN_DEATH] * scenario.campaign
    offered += [Variant.US_BACKSTOP] * (scenario.ceasefire == "rolled")
    ids = [*offered, *(START + start.set_up_of for start in scenario.later_starts)]
    return [option for option in OPTIONS if option.id in ids]
