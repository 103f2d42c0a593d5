"""Repainting a map with the mouse and keyboard, and what comes of it in play."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

import sinaiwar
from sinaiwar.content.folders import cache_folder, components_folder
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.victory import hexes_held
from sinaiwar.ui.workshop.maps import findings
from sinaiwar.workshop import checklist

KEY, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(findings, "_AFTER_A_STROKE", 0)
    monkeypatch.setattr(findings, "_BEFORE_THE_SCENARIOS", 10**6)


class Painter:
    def __init__(self, hands, game, place=""):
        hands.window.resize(1366, 768)
        hands.window.show_workshop("Maps", place, game)
        hands.settle()
        self.hands, self.page = hands, hands.window.workshop.bench.painting
        self.easel, self.draft, self.palette = self.page.easel, self.page.draft, self.page.brushes

    def type(self, field, text):
        self.hands.click(field)
        field.selectAll()
        QTest.keyClicks(field, text)

    def go_to(self, hex):
        self.type(self.page.hex_field, hex)
        self.hands.key(KEY.Key_Return)

    def pick(self, layer, title):
        layers, brushes = self.palette.layers, self.palette.brushes
        layers.setFocus()
        self.hands.key(KEY.Key_Home)
        for _ in range(layers.findText(layer)):
            self.hands.key(KEY.Key_Down)
        (item, *_) = brushes.findItems(title, Qt.MatchFlag.MatchStartsWith)
        self.hands.click(brushes.viewport(), brushes.visualItemRect(item).center())

    def click(self, hex):
        self.hands.click(self.easel, self.easel.point_of(hex))

    def drag(self, start, end):
        self.hands.drag(self.easel, self.easel.point_of(start), self.easel.point_of(end))

    def kinds(self, layer, where):
        return [feature.kind for feature in self.draft.at(layer, where)]

    @property
    def status(self):
        return self.hands.window.workshop.status.text()


def cost_in_play(hands, hex):
    hands.window.play(sinaiwar.new_game("crisis/botzer", seed=1))
    hands.take_the_seat()
    hands.select("Tank25")
    return hands.screen.map.highlights.reach[hex]


def test_a_repainted_hex_has_its_new_cost_in_a_new_game(hands):
    assert cost_in_play(hands, "2728") == "2"
    painter = Painter(hands, "crisis")
    painter.go_to("2728")
    painter.pick("Terrain", "Sand")
    was = painter.easel.grab().toImage().pixel(painter.easel.point_of("2728"))
    painter.click("2728")
    assert painter.easel.grab().toImage().pixel(painter.easel.point_of("2728")) != was
    assert painter.page.findings.contents.item(0).text() == "◆ Sand (yours)"
    written = (components_folder() / "crisis/maps/suez.yaml").read_text()
    assert written.endswith('terrain:\n  "2728": [sand]\n')
    assert cost_in_play(hands, "2728") == "3"


def test_a_kind_is_confirmed_and_leaves_the_checklist(hands):
    def left():
        items = checklist.maps(painter.draft.desk, checklist.influence("crisis"))
        return next(item.left for item in items if item.place.endswith("terrain/hill"))

    painter = Painter(hands, "crisis", "maps/suez#terrain/hill")
    painter.go_to("2423")
    hands.press("Confirm all")
    assert not left() and painter.page.findings.contents.item(0).text() == "◆ Hill (yours)"
    hands.click(painter.palette.modes["erase"])
    painter.click("2423")
    assert not left()
    hands.key(KEY.Key_Z, CTRL)
    hands.click(painter.palette.modes["reset"])
    painter.click("2423")
    assert left() and ("terrain", "0136") in painter.draft.owned
    for _ in range(2):
        hands.key(KEY.Key_Z, CTRL)
    assert not painter.draft.owned and not painter.draft.desk.own


def test_a_stroke_is_undone_whole_and_hexes_or_the_map_are_reset(hands):
    painter = Painter(hands, "elusive", "maps/egypt#terrain/marsh")
    painter.go_to("4540")
    painter.drag("4538", "4542")
    painted = set(painter.draft.owned)
    assert painted >= {("terrain", f"45{n}") for n in range(38, 43)}
    hands.key(KEY.Key_Z, CTRL)
    assert not painter.draft.owned
    hands.key(KEY.Key_Y, CTRL)
    assert painter.draft.owned == painted
    hands.click(painter.palette.modes["erase"])
    painter.click("4539")
    assert painter.kinds("terrain", "4539") == []
    hands.click(painter.palette.modes["reset"])
    painter.click("4540")
    assert ("terrain", "4540") not in painter.draft.owned
    hands.press("Reset the whole map")
    assert not (components_folder() / "elusive/maps/egypt.yaml").exists()
    hands.press("Undo")
    assert painter.kinds("terrain", "4541") == ["marsh"]


def test_roads_hexsides_names_and_symbols_reach_the_rules(hands):
    painter = Painter(hands, "valley")
    painter.go_to("31.15")
    painter.pick("Roads", "Track")
    painter.drag("31.16", "31.13")
    painter.pick("Hexsides", "Escarpment")
    low, high = map(painter.easel.point_of, ("29.15", "29.14"))
    hands.click(painter.easel, (2 * low + high) / 3)
    painter.pick("Names", "Tel")
    painter.click("33.15")
    QTest.keyClicks(painter.palette.name, "Tel: <b>No</b>")
    hands.key(KEY.Key_Return)
    painter.pick("Symbols", "Victory")
    painter.palette.side.setFocus()
    hands.key(KEY.Key_End)
    painter.click("33.15")
    painter.go_to("28.01")
    painter.pick("Symbols", "Entry")
    painter.type(painter.palette.label, "n")
    painter.click("28.01")

    rules = sinaiwar.new_game("valley/golan", seed=1).rules
    position = Position(rules.theatre, rules.start())
    land = position.lands["golan"]
    assert land.roads["31.15"]["31.14"] == ["track"]
    assert ("29.15", "29.14") in land.uphill
    assert [line.reason for line in hexes_held(position, "golan", "arab")] == [
        "Tel: <b>No</b> (33.15)"
    ]
    assert "28.01" in land.entry_hexes(["N"])
    assert "28.01" in land.sources["arab"]


def test_the_keyboard_paints_a_hex_and_a_road(hands):
    painter = Painter(hands, "crisis", "maps/suez#terrain/swamp")
    painter.go_to("4015")
    hands.key(KEY.Key_Down)
    hands.key(KEY.Key_Space)
    assert painter.kinds("terrain", "4016") == ["swamp"]
    painter.pick("Roads", "Trail")
    painter.go_to("4016")
    for key in (KEY.Key_Space, KEY.Key_Down, KEY.Key_Down, KEY.Key_Space):
        hands.key(key)
    assert painter.kinds("roads", "4016|4017") == painter.kinds("roads", "4017|4018") == ["trail"]


def test_a_problem_is_listed_as_one_edits_and_leads_to_its_hex(hands, qtbot):
    painter = Painter(hands, "crisis", "maps/suez#hexsides/suez_canal")
    painter.go_to("2105")
    hands.click(painter.palette.modes["erase"])
    west, east = map(painter.easel.point_of, ("2105", "2205"))
    hands.click(painter.easel, (west + east) / 2)
    listed = painter.page.findings.list
    qtbot.waitUntil(lambda: listed.count() > 0)
    assert "Suez Canal breaks off" in listed.item(0).text()
    painter.go_to("4040")
    hands.click(listed.viewport(), listed.visualItemRect(listed.item(0)).center())
    assert painter.draft.map.grid.distance(painter.easel.cursor_hex, "2105") <= 1
    assert painter.easel.rect().contains(painter.easel.point_of("2105"))


def test_a_faulty_file_is_named_and_never_painted_over(hands):
    path = components_folder() / "valley/maps/golan.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(text := "terrain:\n  30.20: hill\n  30.21: hilll\n")
    painter = Painter(hands, "valley")
    hands.click(painter.easel)
    assert "golan.yaml, line 3: 'hilll' is not in the legend" in painter.status
    assert path.read_text() == text


@pytest.mark.slow
def test_an_edited_map_gets_finished_art(hands, monkeypatch):
    painter = Painter(hands, "crisis", "maps/suez#terrain/lake")
    hands.window.resize(1024, 640)
    painter.go_to("4020")
    painter.click("4020")
    monkeypatch.setenv("SINAIWAR_PLAIN_MAP", "0")
    hands.press("As in play")
    easel = painter.easel
    assert easel.art_pending
    assert easel.wait_for_art(300)
    colour = easel.grab().toImage().pixelColor(easel.point_of("4020"))
    assert colour.blue() > colour.red() + 20
    played = sinaiwar.new_game("crisis/botzer").rules.maps["suez"]
    assert list(cache_folder().glob(f"tiles/{played.digest}-*/*.jpg"))
