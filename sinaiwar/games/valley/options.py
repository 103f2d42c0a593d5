"""The optional rules and house rules."""

from enum import StrEnum

from sinaiwar.engine.rule_options import RuleOption
from sinaiwar.games.valley.data.scenario import Scenario


class Variant(StrEnum):
    ORDERS = "orders"
    PLANNED_FATIGUE = "planned-fatigue"
    CHITS = "activation-markers"
    OWN_CUPS = "random-selection"
    ONE_CUP = "random-selection-one-cup"
    THREE_CHITS = "modified-random-selection"
    SMOOTHING = "smoothing"
    UNIT_TRAFFIC = "unit-traffic"
    SOFT_JUMPS = "soft-jumps"
    REALISTIC_MOVEMENT = "realistic-movement"
    LONG_RANGE = "long-range-duels"
    REALISTIC_TARGETS = "realistic-targets"
    STAND_OFF = "stand-off-fire"
    SIMPLE_AIR = "simplified-air"
    CHOSEN_EMPHASIS = "chosen-emphasis"
    FREE_AIR = "free-air-allocation"
    SPLIT_ISRAELIS = "split-israelis"
    LOOSE_RADIUS = "radius-only-warns"
    GROUNDED_ON_FAIL = "no-air-after-fail"
    DRY_RETREATS = "no-retreat-over-water"


_COMMAND, _ACTIVATION, _FIGHTING, _AIR = "Command", "Activations", "Movement and combat", "Air"
_HOUSE = "House rules"

OPTIONS = (
    RuleOption(
        Variant.ORDERS.value,
        "Orders",
        "BCS 2.4a",
        "Each turn you secretly fix where every HQ may go, and who digs in or rests.",
        _COMMAND,
    ),
    RuleOption(
        Variant.PLANNED_FATIGUE.value,
        "Planned Fatigue",
        "BCS 6.4",
        "Fatigue is never rolled for. You spend it on OBJs, Forced Marches and tempo.",
        _COMMAND,
    ),
    RuleOption(
        Variant.SPLIT_ISRAELIS.value,
        "Splitting the Israelis",
        "VoT 5.2",
        "One player has Egypt and the Golan Israelis, the other Syria and the Sinai Israelis.",
        _COMMAND,
        excludes=(Variant.SIMPLE_AIR, Variant.FREE_AIR, Variant.CHOSEN_EMPHASIS),
    ),
    RuleOption(
        Variant.CHITS.value,
        "Activation markers",
        "BCS 2.5k",
        "The Formations display shows a chit for each Formation that has yet to activate.",
        _ACTIVATION,
    ),
    RuleOption(
        Variant.OWN_CUPS.value,
        "Random selection, a cup each",
        "BCS 2.5l",
        "The sides still alternate, but each draws the Formation that it activates.",
        _ACTIVATION,
        excludes=(Variant.ONE_CUP, Variant.THREE_CHITS),
    ),
    RuleOption(
        Variant.ONE_CUP.value,
        "Random selection, one cup",
        "BCS 2.5l",
        "Both sides' chits share a cup, and whichever is drawn activates.",
        _ACTIVATION,
        excludes=(Variant.THREE_CHITS,),
    ),
    RuleOption(
        Variant.THREE_CHITS.value,
        "Modified random selection",
        "BCS 2.5m",
        "Three chits come from one cup, and the side with most of them picks one.",
        _ACTIVATION,
    ),
    RuleOption(
        Variant.SMOOTHING.value,
        "Activation smoothing",
        "BCS 2.5n",
        "The side with more Formations sometimes goes twice, so no surplus is left to the end.",
        _ACTIVATION,
        excludes=(Variant.ONE_CUP, Variant.THREE_CHITS),
    ),
    RuleOption(
        Variant.UNIT_TRAFFIC.value,
        "Unit Traffic",
        "BCS 4.0e",
        "A road is no help into a hex that holds an HQ or a unit not Deployed and active.",
        _FIGHTING,
    ),
    RuleOption(
        Variant.SOFT_JUMPS.value,
        "Soft Jumps",
        "BCS 4.7i",
        "Two times in three, a Jumped HQ and its Trains turn out to have been somewhere else.",
        _FIGHTING,
    ),
    RuleOption(
        Variant.REALISTIC_MOVEMENT.value,
        "Realistic movement",
        "BCS 4.9",
        "A move cannot be undone.",
        _FIGHTING,
    ),
    RuleOption(
        Variant.LONG_RANGE.value,
        "Long-range duels",
        "BCS 5.2f",
        "Beyond one hex, an Engagement never costs both sides a step.",
        _FIGHTING,
    ),
    RuleOption(
        Variant.REALISTIC_TARGETS.value,
        "Realistic target selection",
        "BCS 5.2g",
        "A Firer must take on the strongest enemy AV that can reach it.",
        _FIGHTING,
    ),
    RuleOption(
        Variant.STAND_OFF.value,
        "Stand Off AV against Red Support",
        "BCS 6.5",
        "Defending Stand Off guns may fire on the tanks that Support an attack.",
        _FIGHTING,
    ),
    RuleOption(
        Variant.SIMPLE_AIR.value,
        "Simplified air rules",
        "VoT 5.1",
        "Each nation rolls for its Air Points. There are no Air Units, missions or losses.",
        _AIR,
        excludes=(Variant.FREE_AIR, Variant.CHOSEN_EMPHASIS),
    ),
    RuleOption(
        Variant.CHOSEN_EMPHASIS.value,
        "Chosen emphasis",
        "VoT 2.2",
        "Where a die would say which Front gets more F-4s and A-4s, the Israeli player says.",
        _AIR,
        excludes=(Variant.FREE_AIR,),
    ),
    RuleOption(
        Variant.FREE_AIR.value,
        "Free air allocation",
        "VoT 5.3",
        "Any Israeli Air Unit may fly on either Front.",
        _AIR,
    ),
    RuleOption(
        Variant.LOOSE_RADIUS.value,
        "Command Radius only warns",
        "BCS 1.4e",
        "A unit may end its move Out of Command, and takes the consequences.",
        _HOUSE,
        house=True,
    ),
    RuleOption(
        Variant.GROUNDED_ON_FAIL.value,
        "No air after a failed SNAFU",
        "BCS 5.4c",
        "A Formation that fails its SNAFU roll cannot call on Air Points.",
        _HOUSE,
        house=True,
    ),
    RuleOption(
        Variant.DRY_RETREATS.value,
        "No retreat over water",
        "BCS 5.5b",
        "A retreat needs a way of at most 6 hexes over no water that the unit could not cross.",
        _HOUSE,
        house=True,
    ),
)


def options_for(scenario: Scenario) -> list[RuleOption]:
    two_fronts = len(scenario.fronts) > 1
    return [option for option in OPTIONS if two_fronts or option.id != Variant.SPLIT_ISRAELIS]
