"""`sinaiwar check` on each kind of file that Crisis has."""

import re

import pytest

from sinaiwar.cli import main
from sinaiwar.content.folders import RESOURCES, SCENARIOS

FOLDER = RESOURCES / "crisis"
COUNTERS, SCHEDULE, MAP = (
    FOLDER / f"{name}.yaml" for name in ("counters", "schedule", "maps/suez")
)
BOTZER, BADR, AFRICA, CAMPAIGN = (
    SCENARIOS / "crisis" / f"{name}.yaml"
    for name in ("botzer", "badr", "africa", "campaign-historical")
)


def chart(name, game="crisis"):
    return RESOURCES / game / "charts" / f"{name}.yaml"


@pytest.fixture
def check(tmp_path, monkeypatch, capfd):
    """Checks a copy, in a folder that names no game, with the first `old` replaced."""
    monkeypatch.chdir(tmp_path)

    def run(source, old="", new=""):
        text = source.read_text(encoding="utf-8")
        (tmp_path / "mine.yaml").write_text(text.replace(old, new, 1), encoding="utf-8")
        status = main(["check", "mine.yaml"])
        return status, "".join(capfd.readouterr()), text.count("\n", 0, text.index(old)) + 1

    return run


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        (BOTZER, "the scenario crisis/botzer"),
        (COUNTERS, "the counters of crisis"),
        (SCHEDULE, "the schedule of crisis"),
        (MAP, "the map suez"),
        *(
            (chart(name, game), f"the chart {name} of {game}")
            for name in ("combat", "snafu", "terrain")
            for game in ("crisis", "valley")
        ),
    ],
)
def test_a_copy_is_known_for_what_it_is(check, source, kind):
    assert check(source)[:2] == (0, f"mine.yaml: OK, {kind}\n")


@pytest.mark.parametrize(
    ("source", "old", "new"),
    [
        (SCHEDULE, "HQ-460, Amir", "hq-460, AMIR"),
        (SCHEDULE, "entries: [C, D]", "entries: [c, d]"),
        (chart("airlifts"), "MiG21 AT,", '"mig21, at",'),
        (COUNTERS, "eg_mech_bn_a2|eg_mech_bn_a1", "eg_mech_bn_a2 | eg_mech_bn_a1"),
        (BOTZER, "T113/3", "t113 / 3"),
    ],
)
def test_names_may_be_typed_loosely(check, source, old, new):
    assert check(source, old, new)[0] == 0


@pytest.mark.parametrize(
    ("source", "old", "new", "cause"),
    [
        (BOTZER, "[Tank25]", "[Tank52x]", "unknown unit 'Tank52x' (did you mean"),
        (BOTZER, "2729: [", "2799: [", "'2799' is not a hex in play"),
        (BOTZER, "T113/3", "T113/5", "T113 has from 1 to 4 steps"),
        (BOTZER, "[Inf8]", "[Inf8, Tank25]", "'Tank25' is set up twice"),
        (BOTZER, "[Inf8]", "[Inf8, T9]", "units of both sides are in one hex"),
        (BOTZER, "[Inf8]", "[Inf8, Inf4, Inf5]", "at most 2 brigades"),
        (BOTZER, "[Inf8]", "[Inf8, AT30, AT31, AT32, AT33]", "at most 4 units"),
        (BOTZER, "across: 2933", "across: 3030", "share no free side of the Suez Canal"),
        (BOTZER, "unit: PMP4", "unit: Inf4", "'Inf4' is not bridge equipment"),
        (BOTZER, "across: 2933", "across: 2933, engineer: AT30", "'AT30' is not an engineer"),
        (BOTZER, "arab: [2834]}", "arab: [2020]}", "2020 is not a hex in play"),
        (BOTZER, "last_turn: 25", "last_turn: 22", "before the turn of the set-up"),
        (BOTZER, "rule: hold", "rule: holds", "did you mean 'hold'"),
        (BADR, "1814: [", "1007: [", "Tank15 cannot stand in the swamp of 1007"),
        (BADR, "[Para182,", "[Tank2,", "Tank2 is not a parachute, airmobile or commando unit"),
        (AFRICA, "commands: HQ-252", "commands: HQ-14", "'HQ-14' is not an Israeli division HQ"),
        (AFRICA, "released: [D, E]", "released: [D, Z]", "unknown GHQ box 'Z'"),
        (AFRICA, "Phantom-2: 1", "Phantom-2: 3", "fewer steps"),
        (CAMPAIGN, "set_up_of: badr", "set_up_of: bader", "did you mean 'badr'"),
        (CAMPAIGN, "set_up_of: offensive", "set_up_of: botzer", "a later start is one of"),
        (SCHEDULE, "schedule: crisis", "schedule: crysis", "did you mean 'crisis'"),
        (SCHEDULE, "schedule: crisis", "schedule: valley", "keeps its arrivals in its scenarios"),
        (SCHEDULE, "schedule: crisis", "schedule:", "'schedule' must name a game"),
        (SCHEDULE, "Amir", "Amirr", "did you mean 'Amir'"),
        (SCHEDULE, "[IVilner]", "[T196]", "'T196' arrives twice"),
        (SCHEDULE, "[IVilner]", "[]", "'units' is empty"),
        (SCHEDULE, "T196, T198", "T196, Inf4", "'Inf4' is not on the israeli side"),
        (SCHEDULE, "entries: [C, D]", "entries: [C, P]", "are A, B, C, D, E, F, G, H, not 'P'"),
        (SCHEDULE, "joins: HQ-SoC", "joins: T9", "'T9' is not an HQ"),
        (SCHEDULE, "relieves: Gonen", "relieves: HQ-14", "'HQ-14' is not a Commander"),
        (SCHEDULE, "turn: 11\n    how: town", "turn: 11\n    how: assembly", "not a bridge that"),
        (SCHEDULE, "- turn: 1\n", "- turn: 1\n    how: town\n", "only one of 'entries'"),
        (SCHEDULE, "turn: 29", "turn: 99", "48"),
        (SCHEDULE, "Phantom-5", "Phantom-15", "unknown air unit 'Phantom-15'"),
        (SCHEDULE, "{arab: 9", "{arab: 10", "an airlift begins by day"),
        (SCHEDULE, "box: C", "box: a", "the box 'a' is given twice"),
        (SCHEDULE, "[Tank35,", "[T9,", "'T9' is not on the arab side"),
        (COUNTERS, "combat: [6, 4, 3, 1]", "combat: [6, 4, 3]", "one, two or four figures"),
        (COUNTERS, "arm: tank", "arm: tanks", "did you mean 'tank'"),
        (COUNTERS, ", radius: [3, 2]", "", "'radius' is missing"),
        (COUNTERS, "towed_ma: 4, ", "", "'towed_ma' is missing"),
        (COUNTERS, "3: [il_tank_co2, il_tank_co1,", "3: [il_tank_co2,", "one part for each"),
        (COUNTERS, "{il_tank_co2: 9", "{il_tank: 9", "a breakdown counter has one step"),
        (COUNTERS, "kind: il_front_hq", "kind: il_frnt_hq", "did you mean 'il_front_hq'"),
        (COUNTERS, "id: BarLev", "id: Gonen", "the id 'Gonen' is given twice"),
        (COUNTERS, "id: BarLev", "id: Bar/Lev", "must be one word"),
        (chart("combat"), "[ROUT,", "[ROOT,", "a result such as D1R2"),
        (chart("terrain"), "cells: [1, 2, 3", "cells: [1, two, 3", "'two' under"),
        (chart("bridges"), "3 6 9 12", "3 six", "costs such as '3 6 9'"),
        (chart("calendar"), "[T, I, 12", "[Tanks, I, 12", "codes from T, Ti"),
        (chart("airlifts"), "MiG21 AT,", "MiG12 AT,", "unknown delivery 'MiG12' (did you mean"),
        (chart("airlifts"), "[SAM, Art]", "[Phantom, Art]", "unknown delivery 'Phantom'"),
        (MAP, "label: A, ", "", "an entry needs its 'label' and 'side'"),
        (MAP, "hex: 4608", "hex: 4708", "4708"),
    ],
)
def test_a_fault_is_named_with_its_file_line_and_cause(check, source, old, new, cause):
    status, message, line = check(source, old, new)
    assert status == 2 and cause in message
    assert re.fullmatch(rf"sinaiwar: mine\.yaml, line {line}: .*\n", message)
