"""A set travels as one zip, and a bad zip changes nothing."""

import shutil
import stat
import zipfile

import pytest

from sinaiwar import FileError, games
from sinaiwar.content.folders import SCENARIOS, components_folder
from sinaiwar.workshop import archive, packing_list
from tests.content.overlays import VALLEY_CHART, keep

MINE = "rows: {routed: {cells: {defender: 3}}}"
PICTURE = b"\x89PNG\r\n\x1a\n" + bytes(50)


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def zipped(path, members, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", method) as made:
        for name, content in members.items():
            made.writestr(name, content)
    return path


def link():
    member = zipfile.ZipInfo("valley/art/link.png")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


def test_components_pictures_and_scenarios_arrive_on_another_machine(tmp_path, home):
    keep("valley", "charts/combat", VALLEY_CHART)
    keep("crisis", "maps/suez", "terrain: {3009: swamp}")
    (picture := components_folder() / "valley/art/counters/טנק.png").parent.mkdir(parents=True)
    picture.write_bytes(PICTURE)
    games.own_folder("crisis").mkdir(parents=True)
    shutil.copy(SCENARIOS / "crisis/botzer.yaml", games.own_folder("crisis") / "mine.yaml")
    sent = files_in(home)
    assert archive.export_set(tmp_path / "set.zip") == 4
    shutil.rmtree(home)
    assert archive.import_set(tmp_path / "set.zip") == (4, 0, None)
    assert files_in(home) == sent
    assert archive.import_set(tmp_path / "set.zip").kept is None


def test_what_is_replaced_is_kept_and_the_rest_is_left(tmp_path):
    other = keep("valley", "counters", "classes: {il_tank_bn: {steps: 4}}")
    old = keep("valley", "charts/combat", MINE)
    members = {
        "My set\\Valley\\Combat.yml": VALLEY_CHART,
        "__MACOSX/valley/._x.png": "",
        "read me.txt": "",
    }
    imported = archive.import_set(zipped(tmp_path / "by hand.zip", members))
    assert (imported.files, imported.skipped) == (1, 2) and str(imported.kept) in imported.summary
    assert (imported.kept / "valley/combat.yaml").read_text() == MINE
    assert other.exists() and not old.exists()
    assert games.game_box("valley").charts()["combat"].row_for(12).id == "mauled"


@pytest.mark.parametrize(
    ("members", "cause"),
    [
        ({"valley/../../../escape.yaml": "a: 1"}, "outside the set's folder"),
        ({"valley\\..\\..\\escape.png": PICTURE}, "outside the set's folder"),
        ({"/valley/art/x.png": PICTURE}, "outside the set's folder"),
        ({"C:/valley/art/x.png": PICTURE}, "outside the set's folder"),
        ({"valley/art/NUL.png": PICTURE}, "some systems cannot write"),
        ({f"valley/{'x' * 300}.png": PICTURE}, "too long a name"),
        ({link(): "elsewhere"}, "is a link"),
        ({"valley/art/x.png": PICTURE + bytes(3_000_000)}, "200 times its packed size"),
        ({"valley/art/x.png": "#!/bin/sh"}, "is not a picture"),
        ({"valley/art/x.png": PICTURE, "valley/art/X.PNG": PICTURE}, "given twice"),
        ({"valley/art.png": PICTURE, "valley/art.png/x.png": PICTURE}, "cannot be written"),
        ({"valley/barage.yaml": "title: x"}, r"\(valley/barage.yaml\): .*did you mean 'barrage'"),
        ({"crisis/combat.yaml": "\nrows: {7: {cells: {1_1: X}}}"}, r"combat.yaml\), line 2: 'X'"),
        ({"crisis/scenarios/mine.yaml": "eggs: 6"}, "not a scenario"),
        ({"crisis/scenarios/badr.yaml": "scenario: crisis/badr"}, "a shipped scenario has this"),
    ],
)  # fmt: skip
def test_a_bad_zip_is_refused_whole(tmp_path, members, cause):
    keep("valley", "charts/combat", MINE)
    path = zipped(tmp_path / "bad.zip", {"valley/combat.yaml": VALLEY_CHART, **members})
    before = files_in(tmp_path)
    with pytest.raises(FileError, match=cause):
        archive.import_set(path)
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("limit", "cause"),
    [
        ("MOST_FILES", "1 files"),
        ("MOST_IN_ALL", "unpacks to more"),
        ("MOST_IN_A_TEXT", "is larger"),
        ("MOST_IN_A_PICTURE", "is larger"),
    ],
)
def test_each_limit_holds(tmp_path, monkeypatch, limit, cause):
    monkeypatch.setattr(packing_list, limit, 1)
    path = zipped(tmp_path / "big.zip", {"valley/combat.yaml": MINE, "valley/art/x.png": PICTURE})
    with pytest.raises(FileError, match=cause):
        archive.import_set(path)


def test_an_outsize_index_is_refused_unread(tmp_path):
    members = [zipfile.ZipInfo(f"valley/art/{number}.png") for number in range(70)]
    for member in members:
        member.comment = bytes(65_000)
    with pytest.raises(FileError, match="more than the limit"):
        archive.import_set(zipped(tmp_path / "set.zip", dict.fromkeys(members, PICTURE)))


def test_what_is_not_a_whole_zip_of_a_set(tmp_path):
    path = zipped(tmp_path / "set.zip", {"valley/combat.yaml": MINE}, zipfile.ZIP_STORED)
    whole, before = path.read_bytes(), files_in(tmp_path).keys()
    nameless = whole.replace(b"valley", b"\0alley")
    for damaged in (b"", whole[:-30], nameless, whole.replace(b"defender: 3", b"defender: 4")):
        path.write_bytes(damaged)
        with pytest.raises(FileError, match="not a zip file, or a damaged one"):
            archive.import_set(path)
    with pytest.raises(FileError, match="not a set of components"):
        archive.import_set(zipped(path, {"holiday.png": PICTURE}))
    with pytest.raises(FileError, match="another method"):
        archive.import_set(zipped(path, {"valley/combat.yaml": MINE}, zipfile.ZIP_LZMA))
    with pytest.raises(FileError, match="cannot be read"):
        archive.import_set(tmp_path / "absent.zip")
    assert files_in(tmp_path).keys() == before


def test_a_link_in_the_users_folder_is_not_followed_out(tmp_path):
    (elsewhere := tmp_path / "elsewhere").mkdir()
    keep("valley", "charts/combat", MINE).with_name("art").symlink_to(elsewhere)
    with pytest.raises(FileError, match="leads out of the set's folder"):
        archive.import_set(zipped(tmp_path / "set.zip", {"valley/art/x.png": PICTURE}))
    assert not files_in(elsewhere)


def test_a_failure_half_way_puts_everything_back(tmp_path):
    keep("valley", "charts/combat", MINE).with_name("art").write_text("a file in the way")
    members = {"valley/combat.yaml": VALLEY_CHART, "valley/art/x.png": PICTURE}
    path = zipped(tmp_path / "set.zip", members)
    before = files_in(tmp_path)
    with pytest.raises(FileError, match="cannot be written"):
        archive.import_set(path)
    assert files_in(tmp_path) == before


def test_an_empty_or_faulty_set_is_not_exported(tmp_path):
    with pytest.raises(FileError, match="no components or scenarios"):
        archive.export_set(tmp_path / "set.zip")
    keep("valley", "charts/combat", "rows: {routed: {cells: {defender: lots}}}")
    with pytest.raises(FileError, match=r"combat.yaml, line 1: 'lots'"):
        archive.export_set(tmp_path / "set.zip")
    assert not (tmp_path / "set.zip").exists()
