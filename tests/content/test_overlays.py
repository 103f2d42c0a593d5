"""An owner's file changes the values that it gives, and no others."""

import pytest

from sinaiwar import FileError, games, new_game
from sinaiwar.content import overlay
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.reader import parse
from tests.content.overlays import OVERLAYS, VALLEY_CHART, keep, sample_set


def components(game, part, text):
    return games.game_box(game).components(ComponentSet(game).with_text(part, text, "mine.yaml"))


def shipped(game):
    return games.game_box(game).components(ComponentSet(game))


def owned(chart):
    return {row.id: row.owned for row in chart.table.rows if row.owned}


def test_one_cell_changes_and_only_it_is_the_owners():
    chart = components("valley", "charts/combat", "rows: {costly: {cells: {defender: 2}}}").chart(
        "combat"
    )
    ours = shipped("valley").chart("combat")
    assert chart.row("costly").cells == ["1", "1", "2", "situational", "yes"]
    assert [r for r in chart.table.rows if r.id != "costly"] == [
        r for r in ours.table.rows if r.id != "costly"
    ]
    assert owned(chart) == {"costly": ["defender"]}
    assert chart.table.provenance_of(chart.row("costly"), "attacker") == ours.table.provenance
    assert ours.cell("costly", "defender") == "0"


def test_a_later_correction_reaches_all_but_the_owners_values():
    ours = ComponentSet("valley").shipped("charts/combat")
    corrected = parse(ours.text.replace("[1, 1, 0, situational, yes]", "[3, 1, 3, none, yes]"), "f")
    rows = overlay.laid_over(corrected, parse(VALLEY_CHART, "mine")).data["rows"]
    assert rows[2]["cells"] == ["3", "1", "1", "none", "no"]


def test_rows_are_added_moved_and_removed():
    chart = components("valley", "charts/combat", VALLEY_CHART).chart("combat")
    assert [chart.row_for(roll).id for roll in (11, 12, 13)] == ["beaten", "mauled", "routed"]
    assert chart.row("mauled").provenance == "owner" and chart.table.rows[5].id == "mauled"
    text = "rows:\n  15 or more: (removed)\n  14: {label: 14 or more}"
    assert components("crisis", "charts/combat", text).chart("combat").row_for(20).id == "14"


def test_rows_and_columns_go_by_their_labels_too():
    text = "rows:\n  1 or less:\n    cells: {'3:1': bkth}"
    assert (
        components("crisis", "charts/combat", text).chart("combat").cell("1_or_less", "3_1")
        == "BKTH"
    )


def test_of_a_whole_file_only_what_differs_is_the_owners():
    text = ComponentSet("valley").shipped("charts/combat").text
    text = text.replace("[2, 2, 0, none, no]", "[2, 3, 0, NONE, False]")
    assert owned(components("valley", "charts/combat", text).chart("combat")) == {
        "repulsed": ["attacker_prepared"]
    }


def test_what_a_whole_file_leaves_out_is_missed():
    text = ComponentSet("valley").shipped("charts/combat").text
    for line, cause in (("title: ", "'title' is missing"), ("  - {id: costly", "nothing covers 8")):
        with pytest.raises(FileError, match=cause):
            components("valley", "charts/combat", text.replace(line, "#")).chart("combat")


def test_a_value_that_is_given_as_shipped_is_confirmed():
    chart = components("valley", "charts/combat", "rows: {routed: {cells: {defender: 2}}}")
    assert owned(chart.chart("combat")) == {"routed": ["defender"]}
    steps = shipped("valley").roster.units["il-36/tiger-c-arm-co"].steps
    found = components("valley", "counters", f"classes: {{il_tank_co: {{steps: {steps}}}}}")
    assert found.roster.units["il-36/tiger-c-arm-co"].provenance == "owner"
    assert found.owned["il-36/tiger-c-arm-co"] == ["steps"]


def test_counters_are_changed_added_and_removed():
    text = OVERLAYS["counter_changes"]["valley"][1] + "      Tiger C Arm Co: (removed)\n"
    found, ours = components("valley", "counters", text), shipped("valley").roster.units
    units = found.roster.units
    assert units.keys() ^ ours.keys() == {"il-36/spare-arm-co", "il-36/tiger-c-arm-co"}
    battalion, before = units["il-36/77-7-c-arm-bn"], ours["il-36/77-7-c-arm-bn"]
    assert (battalion.faces["deployed"].av, battalion.provenance) == (11, "owner")
    assert battalion.faces["move"] == before.faces["move"]
    assert found.owned[battalion.id] == ["deployed av"] and found.owned["il-36/hq"] == ["radius"]
    assert units["il-36/a-53-c-arm-co"] == ours["il-36/a-53-c-arm-co"]


def test_the_schedule_goes_arrival_by_arrival():
    own = sample_set("crisis", "schedule_changes")
    before, after = own.shipped("schedule").data, own.document("schedule").data
    turns = [
        {each["units"][0]: each["turn"] for each in data["arrivals"]} for data in (before, after)
    ]
    del turns[0]["IVilner"]
    assert turns[1] == turns[0] | {"HQ-500": "6"}
    assert after["airlifts"] == before["airlifts"] | {"arab": "11"}


@pytest.mark.parametrize(
    ("scenario", "words"),
    [
        ("valley/duel-for-the-golan", "deployed av"),
        ("crisis/badr", "combat, ma"),
        ("elusive/priha", "shots"),
    ],
)
def test_a_counter_in_play_says_which_of_its_values_are_the_owners(scenario, words):
    game = scenario.partition("/")[0]
    rules = games.open_scenario(games.find_scenario(scenario), sample_set(game, "counter_changes"))
    counters = [c for stack in rules.guide(rules.laid_out()).scene().stacks for c in stack.counters]
    tagged = [counter for counter in counters if counter.provenance == "owner"]
    assert 0 < len(tagged) < len(counters)
    assert any(f"The owner’s values: {words}" in counter.notes for counter in tagged)


@pytest.mark.parametrize(
    ("part", "text", "line", "cause"),
    [
        ("charts/combat", "rows:\n costly:\n  cells:\n   traffic: no\n   defender: x", 5, "'x' un"),
        ("charts/combat", "rows:\n  costly:\n    cells: {defnder: 1}", 3, "mean 'defender'"),
        ("charts/combat", "\nrows:\n  costyl:\n    cells: {defender: 1}", 3, "mean 'costly'"),
        ("charts/combat", "rows:\n  costly:\n    cells: [1, 2]", 2, "2 cells in a chart of 5"),
        ("charts/combat", "\nrows:\n  checked: {label: 5 to 7}", 2, "overlaps"),
        ("charts/combat", "\nrows:\n  - {label: 5 to 7}", 2, "needs its 'id'"),
        ("charts/combat", "\nrows:\n  costyl: (removed)", 3, "did you mean 'costly'"),
        ("charts/combat", "\ntitel: Mine", 2, "did you mean 'title'"),
        ("charts/combat", "\nchart: barrage", 2, "'chart' must be 'combat'"),
        ("charts/combat", "rows: {costly: [", 1, "not valid YAML"),
        ("counters", "classes:\n  il_tank_bn:\n    deployed:\n      av: 400", 4, "at most 99"),
        ("counters", "\nclasses:\n  il_tank_bn: (removed)", 3, "unknown class 'il_tank_bn'"),
        ("maps/golan", "terrain:\n  21.14: hill\n  99.99: hill", 3, "not a hex"),
    ],
)  # fmt: skip
def test_a_fault_is_told_at_the_owners_line(part, text, line, cause):
    with pytest.raises(FileError, match=cause) as caught:
        components("valley", part, text).check(part)
    assert (caught.value.file, caught.value.line) == ("mine.yaml", line)


def test_a_file_that_spoils_a_scenario_is_named():
    keep("valley", "charts/combat", VALLEY_CHART)
    path = keep("valley", "counters", "formations: {il-36: {units: {Tiger C Arm Co: (removed)}}}")
    with pytest.raises(FileError, match=r"does not suit .*duel-for-the-golan.yaml, line") as caught:
        new_game("valley/duel-for-the-golan")
    assert caught.value.file == str(path)


def test_a_misnamed_file_is_not_passed_over_but_an_empty_one_is():
    path = keep("valley", "charts/combat", "# nothing yet\n")
    assert owned(games.game_box("valley").charts()["combat"]) == {}
    path.rename(path.with_name("Combta.yml"))
    with pytest.raises(FileError, match=r"Combta.yml: .*did you mean 'combat'"):
        games.game_box("valley").charts()
