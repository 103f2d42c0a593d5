"""The rules level, the optional rules and the house rules (1.2)."""

from enum import StrEnum

from sinaiwar.engine.rule_options import RuleOption


class Variant(StrEnum):
    STANDARD = "standard-rules"
    HIDDEN_AIRFIELDS = "hidden-airfields"
    SLOW_ON_THE_RUNWAY = "takeoff-maneuver"
    SECRET_DETECTION = "secret-detection"
    DESIGNATE_FIRST = "designate-targets"
    CORRIDORS = "corridors"
    WARNING_JAMMING = "early-warning-jamming"
    TANKS = "drop-tanks"
    SIDE_CAMERAS = "side-cameras"
    LATE_QUALITY = "late-quality"
    PRE_RAID = "pre-raid-set-up"
    CHOSEN_TARGETS = "chosen-targets"
    OPEN_TABLE = "open-table"
    BY_HAND = "react-by-hand"
    LONG_WAY_HOME = "long-way-home"
    FRIENDLY_GROUND = "friendly-ground"


_OPTIONAL = (
    (Variant.HIDDEN_AIRFIELDS, "Hidden flights on the ground", "9.12",
     "A flight at an airfield is seen only when it takes off or an enemy flies close by."),
    (Variant.SLOW_ON_THE_RUNWAY, "Helpless on the runway", "9.15",
     "A flight that is taking off or landing has a maneuver rating of 1."),
    (Variant.SECRET_DETECTION, "Secret detection rolls", "10.12",
     "Detection and track dice are hidden, so they do not tell how many CAP flights are real."),
    (Variant.DESIGNATE_FIRST, "Designate SAM targets first", "15.22",
     "Every SAM names its target before any of them rolls to acquire."),
    (Variant.CORRIDORS, "Safe Passage Corridors", "15.43",
     "The EAF plots two corridors in which its flights do not mask its SAMs."),
    (Variant.WARNING_JAMMING, "Early warning jamming", "19.43",
     "Jammers on early warning duty may worsen EAF detection in any turn."),
    (Variant.TANKS, "Supersonic drop tanks", "20.1",
     "Mirages and Neshers may carry tanks that pay for five turns of dash."),
    (Variant.SIDE_CAMERAS, "Side-looking cameras", "24.11",
     "In clear weather a recon flight may photograph a target from one side."),
    (Variant.LATE_QUALITY, "Untried pilots", "28.4",
     "A flight's Aggression is rolled only when it is first needed."),
    (Variant.PRE_RAID, "Pre-raid forces start on the map", "28.66",
     "They are placed anywhere, detected, and the EAF's early warning is a level better."),
    (Variant.CHOSEN_TARGETS, "The IAF chooses its targets", "29.32",
     "In a campaign the IAF picks each raid's target from the list, instead of rolling for it."),
)  # fmt: skip

OPTIONS = (
    RuleOption(
        Variant.STANDARD.value,
        "Standard rules only",
        "1.2",
        "Leave out the advanced rules: 8.5, 11.5, 14.6, 15.4, 17.6, 19.4 and 29.7.",
        "Rules level",
    ),
    *(
        RuleOption(id.value, title, rule, text, "Optional rules")
        for id, title, rule, text in _OPTIONAL
    ),
    RuleOption(
        Variant.OPEN_TABLE.value,
        "Move on an open table",
        "4.22",
        "Flights are moved with no curtain. The mover's buttons may tell an onlooker a little.",
        "At the table",
    ),
    RuleOption(
        Variant.BY_HAND.value,
        "Decide every reaction by hand",
        "14.2",
        "Even hidden units ask before they act. Meant for solo play: a pause gives them away.",
        "At the table",
    ),
    RuleOption(
        Variant.LONG_WAY_HOME.value,
        "Long way home",
        "8.11",
        "Leaving the map far from the egress hex costs fuel on the recovery roll.",
        "House rules",
        house=True,
    ),
    RuleOption(
        Variant.FRIENDLY_GROUND.value,
        "Friendly ground",
        "26.11",
        "A crewman who lands on his own side's ground is safe, and only enemy towns capture.",
        "House rules",
        house=True,
    ),
)
