"""`sinaiwar check` on each kind of file that Elusive Victory has."""

import re
from datetime import date

import pytest

from sinaiwar.cli import main
from sinaiwar.content.folders import RESOURCES, SCENARIOS
from sinaiwar.content.maps import read_map
from sinaiwar.content.reader import read
from sinaiwar.games.elusive.airspace import Sky
from sinaiwar.games.elusive.data.scenario import Zone
from tests.games.elusive.briefing import Briefing, force

FOLDER = RESOURCES / "elusive"
CARDS, MAP = FOLDER / "counters.yaml", FOLDER / "maps" / "egypt.yaml"
TYPES, DAMAGE = (FOLDER / "charts" / f"{name}.yaml" for name in ("type-rolls", "damage"))
LAKE, MITLA, MOKED, GLASS, NIGHT, CAMPAIGN = (
    SCENARIOS / "elusive" / f"{name}.yaml"
    for name in ("lake", "mitla", "moked", "glass", "night", "c-priha")
)


@pytest.fixture
def check(tmp_path, monkeypatch, capfd):
    """Checks a copy, in a folder that names no game, with the first `old` replaced."""
    monkeypatch.chdir(tmp_path)

    def run(source, old="", new=""):
        text = source.read_text(encoding="utf-8")
        assert old in text
        (tmp_path / "mine.yaml").write_text(text.replace(old, new, 1), encoding="utf-8")
        return main(["check", "mine.yaml"]), "".join(capfd.readouterr())

    return run


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        (LAKE, "the scenario elusive/lake"),
        (CARDS, "the counters of elusive"),
        (MAP, "the map egypt"),
        *((path, f"the chart {path.stem}") for path in sorted(FOLDER.glob("charts/*.yaml"))),
    ],
    ids=lambda value: getattr(value, "stem", ""),
)
def test_a_copy_is_known_for_what_it_is(check, source, kind):
    status, message = check(source)
    assert status == 0 and message.startswith(f"mine.yaml: OK, {kind}")


@pytest.mark.parametrize(
    ("source", "old", "new"),
    [(LAKE, "mig21f13", "MiG21F13"), (NIGHT, "F-4 Phantom", "f-4 phantom"), (TYPES, "f4e", "F4E")],
)
def test_names_may_be_typed_loosely(check, source, old, new):
    assert check(source, old, new)[0] == 0


@pytest.mark.parametrize(
    ("source", "old", "new", "cause"),
    [
        (LAKE, "mig21f13", "mig21f31", "did you mean 'mig21f13'"),
        (LAKE, "mig21f13", "nesher", "belongs to the other side"),
        (LAKE, "mig21f13", "su20", "not in service at this date"),
        (LAKE, "tasks: [cap]", "tasks: [jamming]", "cannot be tasked Jamming"),
        (LAKE, "start: air", "start: off_map", "only a jammer"),
        (LAKE, "[3646]", "[3699]", "'3699' is not a hex"),
        (LAKE, "[3646]", "[3646], bank: west", "this zone has no hex"),
        (LAKE, "near: [3646]", "within: 3", "'within' needs 'near'"),
        (LAKE, "near: [3646]", "near_target: true", "needs an enemy raid with 'open_target'"),
        (LAKE, "open: [3831]", "open: [3830]", "no airfield in 3830"),
        (LAKE, "dummies: 1", "dummies: 90", "more than the 40 counters"),
        (LAKE, "  hex: 4438\n", "  turn: 2\n", "needs a hex"),
        (MITLA, "near_target: true, within: 8", "near: [3010], within: 2", "no hex on the side's"),
        (MITLA, "arm: mechanized,", "arm: mechanized, count: 2,", "1 legal hexes"),
        (MOKED, "rolls: 5 to 7", "rolls: 6 to 7", "for a roll of 5"),
        (MOKED, "zone: [{near_target: true}]", "zone: [{near: [3010]}]", "no open airfield"),
        (GLASS, "near: [3010], within: 8", "near: [7830], within: 1", "0 legal hexes"),
        (GLASS, "type: sa2", "type: sa6", "the SA-6 is not in service"),
        (GLASS, "located: 3", "located: 6", "more are located"),
        (NIGHT, "F-4 Phantom", "F4 Phantom", "unknown family"),
        (NIGHT, "mig21mf", "l29", "cannot fly at night"),
        (CAMPAIGN, "levels: [0, 8", "levels: [9, 8", "the levels must rise"),
        (CARDS, "kind: gun", "kind: cannon", "cannon"),
        (CARDS, "20mm Hispano: 4", "20mm Hispana: 4", "unknown weapon"),
        (TYPES, "f4e", "f5e", "f5e"),
        (DAMAGE, "S*", "X", "one of -, S, H and T"),
        (MAP, "odd_rows: [1, 52]", "odd_rows: [1, 53]", "the grid must be the shipped one"),
    ],
)
def test_a_fault_is_named_with_its_file_line_and_cause(check, source, old, new, cause):
    status, message = check(source, old, new)
    assert status == 2 and cause in message
    assert re.fullmatch(r"sinaiwar: mine\.yaml, line \d+: .*\n", message)


def test_a_zone_that_proves_empty_once_the_target_is_rolled_does_not_stop_play():
    nowhere = [Zone(near_target=True, within=1, rows=(70, 78))]
    (raid,) = force("moked", "israeli").raids
    raids = [type(raid)(raid.flights, raid.targets, ingress=nowhere, open_target=True)]
    israeli, arab = force("moked", "israeli", raids=raids), force("moked", "arab", aaa_zone=nowhere)
    assert Briefing("moked", israeli=israeli, arab=arab).until("admin").state.turn == 1


def test_a_front_line_is_dated_as_people_write_dates(check, tmp_path):
    status, said = check(MAP, 'name: "1967-06-09"', 'name: "9/6/1967"')
    assert status and "a front line's name must be a date" in said
    assert check(MAP, 'name: "1967-06-09"', "name: 9 June 1967")[0] == 0
    sky = Sky(read_map(read(tmp_path / "mine.yaml")))
    assert not sky.held(date(1967, 6, 8))["israeli"] and sky.held(date(1967, 6, 9))["israeli"]
