"""What a user may write in a scenario file, and what he is told when it is wrong."""

import pytest

from sinaiwar.content.errors import FileError
from sinaiwar.content.reader import parse
from sinaiwar.games.valley.data.components import shipped
from sinaiwar.games.valley.data.scenario import Placement
from sinaiwar.games.valley.data.scenario_reader import read_scenario
from tests.games.valley.shipped_scenarios import file_of, theatre

DUEL, ARYEH, MEN = "duel-for-the-golan", "aryeh-dov", "stouthearted-men"


def edited(name, *changes):
    text = file_of(name).read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def read_text(text):
    return read_scenario(parse(text, "mine.yaml"), shipped())


def test_names_become_ids():
    front = theatre(ARYEH).scenario.fronts["sinai"]
    assert front.formations["il-143"].units["il-143/79-14-m-arm-bn"] == Placement("B26.23", 1)
    assert front.independents["il-sinai/purkan-fort"] == Placement("B20.21")


def test_other_spellings_give_the_same_scenario():
    text = edited(
        DUEL,
        ("  golan:", "  Golan:"),
        ("il-36:", "36 div:"),
        ('hq: "32.27"', "hq: g32.27"),
        ("82/188 Arm Bn: ", "82/188 c arm bn: "),
        ("Tank Arm Bn (+): support", "tank arm bn: Support"),
        ("formation: sy-1", "formation: 1 Tk Div"),
        ("entry: [N]", "entry: n"),
        ("hq: any", "hq: Any"),
        ("nation: syria, type: MiG-21", "nation: Syria, type: mig-21"),
        ("first_day: 1973-10-06", "first_day: 6 Oct 73"),
    )
    assert read_text(text) == theatre(DUEL).scenario


def test_a_hex_may_be_named_from_either_sheet_that_shows_it():
    text = edited(ARYEH, ("113/217 C Arm Bn: B28.35", "113/217 C Arm Bn: A28.01"))
    assert read_text(text) == theatre(ARYEH).scenario


def test_a_name_that_both_fronts_use_means_the_formation_of_its_own_front():
    text = edited("campaign", ("sy-7:", "7 Inf Div:"), ("eg-7:", "7 Inf Div:"))
    assert read_text(text) == theatre("campaign").scenario


def test_entry_areas_outside_the_playing_area_are_dropped():
    assert theatre("africa").scenario.arrivals[0].entry == ["B", "C"]


TIGER = 'Tiger C Arm Co: "31.27"'
ARTY = "side: israeli, arty: 8}"
VICTORY = "victory:\n  kind: arab_points_at_end"
FAULTS = [
    (DUEL, "scenario: valley/duel-for-the-golan", "scenario: duel", "must be 'valley/'"),
    (DUEL, "first_day: 1973-10-06", "first_day: 1973-11-06", "must be from 1973-10-06"),
    (DUEL, "last_day: 1973-10-09", "last_day: 1973-10-05", "must be from the first day"),
    (DUEL, "  golan:", "  gollan:", "unknown front 'gollan' (did you mean 'golan'?)"),
    (DUEL, "il-36:  # 36 Div", "il-366:", "unknown formation 'il-366' (did you mean 'il-36'?)"),
    (DUEL, "il-36:  # 36 Div", "il-143:", "belongs to the sinai front"),
    (DUEL, TIGER, "Tigger C Arm Co: 31.27", "(did you mean 'Tiger C Arm Co'?)"),
    (DUEL, TIGER, "Nati C Arm TF: 31.27", "belongs to the formation il-210"),
    (DUEL, TIGER, "549 ATGM Rgt: 31.27", "belongs to the arab side"),
    (DUEL, TIGER, "Lapidot M Arm TF: 31.27", "belongs to the sinai front"),
    (DUEL, TIGER, "102 Fort Plt: 31.27", "cannot be assigned"),
    (DUEL, TIGER, "C/53 C Arm Co: 31.27", "placed twice; also on line"),
    (DUEL, TIGER, "Tiger C Arm Co: 63.27", "'63.27' is not a hex of the Golan Front"),
    (DUEL, TIGER, "Tiger C Arm Co: 10.35", "10.35 is all water"),
    (DUEL, TIGER, "Tiger C Arm Co: 60.33", "60.33 is neutral ground"),
    (DUEL, TIGER, "Tiger C Arm Co: 59.16", "cannot enter 59.16 (mountain, no road)"),
    (DUEL, TIGER, "Tiger C Arm Co: {at: 31.27, steps: 2}", "cannot have 2 steps: it has 1"),
    (DUEL, TIGER, "Tiger C Arm Co: {at: dead, steps: 1}", "is dead"),
    (DUEL, TIGER, "Tiger C Arm Co: support", "has no support side"),
    (DUEL, TIGER, "Tiger C Arm Co: {at: 31.27, across: 31.26}", "is not a bridge"),
    (DUEL, "Tank Arm Bn (+): support", "Tank Arm Bn (+): 44.14", "can only be in support"),
    (DUEL, 'I/78 Arm Bn: "41.14"', "I/78 Arm Bn: 31.27", "31.27 holds an enemy: '77/7 C Arm Bn'"),
    (DUEL, "first_player: arab", "sheets: [B]\n    first_player: arab", "all one sheet"),
    (DUEL, "israeli_win: 2", "israeli_win: 5", "must be less than 'arab_win'"),
    (DUEL, "kind: arab_points_at_end", "kind: points_and_bridgehead", "needs the canal"),
    (DUEL, VICTORY + "\n  arab_win: 5", VICTORY, "'arab_win' is missing"),
    (DUEL, "- {nation: israel, type: Nesher}", "- {nation: israel, type: Nescher}", "'Nesher'?"),
    (
        DUEL,
        "- {nation: israel, type: Nesher}",
        "- {nation: egypt, type: Su-7}",
        "only on the sinai",
    ),
    (DUEL, "type: Nesher}", "type: Nesher, reduced: 1, dead: 1}", "are more than 1"),
    (DUEL, "type: Nesher}", "type: F-4E, front: golan}", "is split between the fronts"),
    (DUEL, "air_repls: {F-4E: 1, A-4E/H: 1}", "air_repls: {A-4N: 1}", "unknown air repl 'A-4N'"),
    (DUEL, "- group: 2", "- group: 3", "this must be group 2"),
    (DUEL, "- day: 1973-10-06", "- day: 1973-10-05", "before the first day"),
    (
        DUEL,
        "{day: 1973-10-07, side: israeli, arty: 8}",
        "{side: israeli, arty: 8}",
        "'day' is miss",
    ),
    (DUEL, ARTY, "side: israeli}", "nothing arrives or leaves"),
    (DUEL, ARTY, "side: israeli, fatigue: 0}", "needs 'formation'"),
    (DUEL, ARTY, "side: israeli, arty: 8, hq: any}", "no unit arrives"),
    (DUEL, ARTY, "side: arab, units: [549 ATGM Rgt]}", "say where they arrive"),
    (DUEL, ARTY, "side: arab, remove: [549 ATGM Rgt]}", "is never in play"),
    (DUEL, ARTY, "side: arab, air_repls: {F-4E: 1}}", "only the israeli"),
    (
        DUEL,
        ARTY,
        "side: arab, formation: sy-62, units: [549 ATGM Rgt], entry: [O]}",
        "could arrive before their HQ",
    ),
    (
        DUEL,
        ARTY,
        "side: arab, formation: iq-5, units: [1 Mtn Bn], entry: [O]}",
        "the HQ of iq-5 never appears",
    ),
    (DUEL, ARTY, "side: arab, formation: sy-7, fatigue: 0, entry: [O]}", "placed twice"),
    (DUEL, "entry: [N]", "entry: [Z]", "unknown entry area 'Z' (known: M, N, O)"),
    (DUEL, "entry: [N]", "entry: [J]", "belongs to the israeli side"),
    (DUEL, "entry: [N]", "entry: [31.12]", "not at the edge"),
    (DUEL, "entry: [N]", "hq: sy-7", "an HQ can arrive only by"),
    (DUEL, "entry: [I]", "hex: 44.35\n    entry: [I]", "two places"),
    (DUEL, "entry: [I]", "near: [44.30]", "is not a raider"),
    (DUEL, 'near: ["50.24"]', "entry: [O]", "is a raider"),
    (DUEL, "hq: il-36", "hq: il-317", "the HQ of il-317 never appears"),
    (DUEL, "hq: il-36", "steps: {Katz C Arm TF: 1}\n    hq: il-36", "not among the units"),
    (ARYEH, "Purkan Fort: B20.21", "Purkan Fort: C38.17", "outside the playing area"),
    (ARYEH, "sheets: [B]", "sheets: [D]", "unknown sheet 'D'"),
    (ARYEH, "sheets: [B]", "last_row: 21", "needs 'sheets'"),
    (ARYEH, "sheets: [B]", "sam_controls_destroyed: [B9.16]", "not a SAM Control hex"),
    (ARYEH, "{israeli: [B28.35, B43.35, B53.01]}", "{israeli: [B1.20]}", "source of both sides"),
    (ARYEH, "forts_needed: 2", "forts_needed: 4", "4 forts are needed, but 3 are listed"),
    (MEN, "634 Ferry Bn: B33.16", "634 Ferry Bn: {at: B33.16, across: B33.15}", "canal does not"),
    (MEN, "entry: [F, G]", "entry: [F]", "none of these entry areas is in the playing area"),
    (MEN, "entry: [B41.01]", "airlift: true", "'252 Div HQ' has vehicles"),
    ("campaign", "Mirage IIICJ, count: 3, front: golan}", "Mirage IIICJ}", "'front' is missing"),
]


@pytest.mark.parametrize(("name", "old", "new", "cause"), FAULTS, ids=[f[3] for f in FAULTS])
def test_a_fault_is_reported_with_its_file_line_and_cause(name, old, new, cause):
    sound = file_of(name).read_text(encoding="utf-8")
    with pytest.raises(FileError) as caught:
        read_text(edited(name, (old, new)))
    line = sound.count("\n", 0, sound.index(old)) + 1
    assert (caught.value.file, caught.value.line) == ("mine.yaml", line)
    assert cause in caught.value.cause
