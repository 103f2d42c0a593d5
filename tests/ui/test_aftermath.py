"""The plots after the battle, and the report."""

import base64
import re
from html.parser import HTMLParser

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

import sinaiwar
from sinaiwar.cli import main
from sinaiwar.controller import aftermath
from sinaiwar.controller.timeline import Timeline
from sinaiwar.players.random_player import play_randomly
from sinaiwar.saves.margin import MapNote, Remark
from sinaiwar.ui.aids.aftermath import Aftermath, pictures

NASTY = '<script>alert("x")</script> & <img src=x onerror=y>'


@pytest.fixture(autouse=True)
def small_maps(monkeypatch):
    monkeypatch.setattr(pictures, "_PIXELS_IN_A_MAP", 40_000)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def handle_data(self, data):
        self.text += data

    def pictures(self, kind):
        start = f"data:image/{kind};base64,"
        sources = (each["src"] for tag, each in self.tags if tag == "img")
        return [base64.b64decode(s.removeprefix(start)) for s in sources if s.startswith(start)]


def played(scenario, decisions=None, seed=3):
    game = sinaiwar.new_game(scenario, seed=seed)
    list(play_randomly(game, seed, decisions))
    return game


def last_figures(game, viewer="all"):
    plots = aftermath.plots(Timeline(game, viewer))
    return {p.title: {side: line[-1] for side, line in p.lines.items()} for p in plots}


@pytest.mark.slow
def test_the_verdict_offers_the_plots_and_they_offer_the_report(hands, qtbot, tmp_path):
    game, margins = sinaiwar.new_game("elusive/moked", seed=4), {}
    for _ in play_randomly(game, 4, None):
        margins.setdefault(game.turn, game.score)
    game.margin.remarks += [Remark(30, NASTY, "arab"), Remark(10**6)]
    game.margin.map_notes += [MapNote("egypt", "4336", "4338", "<i>this way</i>", "israeli")]
    hands.window.play(game)
    hands.press("After the battle")
    page = hands.screen.aids.find(Aftermath).view
    points, losses = (each.plot for each in page.plots)
    handicap = game.rules.theatre.scenario.handicap
    plotted = [a - b + handicap for a, b in zip(*points.lines.values(), strict=True)]
    assert plotted == [*margins.values(), game.score]
    for side, line in losses.lines.items():
        flights = [f for f in game.view().state.flights.values() if f.side == side]
        assert line[-1] == sum(flight.sheet.aircraft.count(3) for flight in flights)
    assert losses.lines["arab"][-1] > 0

    hands.point(page.plots[0], QPoint(round(page.plots[0].plotter.x_of(3)), 120))
    hands.key(Qt.Key.Key_Left)
    assert page.plots[1].accessibleDescription().startswith("End of turn 2: IAF")

    hands.press("Write a report")
    field = page.dialog.findChild(QLineEdit, "fileNameEdit")
    field.selectAll()
    QTest.keyClicks(field, str(tmp_path / "raid"))
    QTest.keyClick(field, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: "The report is in" in page.status.text(), timeout=60_000)
    report = Page(tmp_path / "raid.html")
    maps = report.pictures("jpeg")
    assert len(maps) == game.turn + 1 and len(set(maps)) > game.turn // 2
    assert len(report.pictures("png")) == 2
    assert not any(QImage.fromData(each).isNull() for each in maps + report.pictures("png"))
    assert NASTY in report.text and "4336 to 4338: <i>this way</i>" in report.text
    assert not {"script", "i", "link"} & {tag for tag, _ in report.tags}
    addresses = [each.get("src") or each.get("href") or "#" for _, each in report.tags]
    assert all(address.startswith(("data:", "#")) for address in addresses)
    assert sum(tag == "li" for tag, _ in report.tags) == len(game.log("all"))


def test_the_menu_opens_the_plots_of_a_game_in_progress(hands):
    game = played("crisis/badr", 250)
    game.seating.mode = "solo"
    hands.window.play(game)
    hands.settle()
    assert hands.screen.aids
    hands.press("Menu")
    for key in (Qt.Key.Key_Y, Qt.Key.Key_A):
        QTest.keyClick(hands.window.windowHandle(), key)
        hands.settle()
    page = hands.screen.aids.find(Aftermath).view
    points = page.plots[0].plot.lines
    assert f"VP {points['israeli'][-1] - points['arab'][-1]:+}".replace("-", "−") in (
        hands.screen.map.scene.score
    )
    hands.press("Back to the game")
    assert hands.screen.aids.find(Aftermath).view is None


def test_valley_counts_each_step_as_it_is_lost():
    game, lost = sinaiwar.new_game("valley/duel-for-the-golan", seed=1), {"israeli": 0, "arab": 0}
    steps = {}
    for _ in play_randomly(game, 1, 350):
        for piece in game.runner.state.pieces.values():
            lost[piece.side] += max(steps.get(piece.id, 0) - piece.steps, 0)
            steps[piece.id] = piece.steps
    assert last_figures(game)["Ground steps lost"] == lost != {"israeli": 0, "arab": 0}


def test_turns_that_the_umpire_took_back_are_not_plotted():
    game = played("elusive/moked", 60)
    turns = Timeline(game, "all").turns
    assert turns[-1].number > 3
    game.rewind(turns[1].stop)
    titles = [each.title for each in aftermath.milestones(Timeline(game, "all"))]
    assert titles == ["At the start", "End of turn 1", "Turn 2, so far"]


def test_the_notes_that_may_be_read_are_drawn_on_the_last_map(tmp_path, qapp):
    game = played("elusive/lake", 12)

    def maps(*notes):
        game.margin.map_notes = list(notes)
        game.save(save := tmp_path / "raid.yaml")
        assert main(["report", str(save)]) == 0
        return Page(tmp_path / "raid.html").pictures("jpeg")

    assert maps(MapNote("egypt", "4336", "4338", "a trap", "arab")) == maps()
    down, up = maps(MapNote("egypt", "4336", "4338")), maps(MapNote("egypt", "4338", "4336"))
    assert down[:-1] == up[:-1]
    assert down[-1] != up[-1]


def test_the_command_keeps_the_secrets_of_an_unfinished_game(tmp_path, capsys, qapp):
    game = played("elusive/moked", 40)
    game.margin.remarks += [Remark(3, "for both"), Remark(3, "a trap", "arab")]
    game.margin.map_notes += [MapNote("egypt", "4336", None, "an ambush", "arab")]
    game.save(save := tmp_path / "raid.yaml")
    public = {line.text for line in game.log("public")}
    secrets = {
        side: [line.text for line in game.log(side) if line.text not in public]
        for side in ("israeli", "arab")
    }
    assert all(secrets.values())

    assert main(["report", str(save)]) == 0
    assert str(tmp_path / "raid.html") in capsys.readouterr().out
    both = Page(tmp_path / "raid.html")
    assert "for both" in both.text and "in progress" in both.text
    hidden = ["a trap", "an ambush", *secrets["israeli"], *secrets["arab"]]
    assert not [text for text in hidden if re.search(rf"{re.escape(text)}\b", both.text)]

    assert main(["report", str(save), "--side", "arab", "-o", str(tmp_path / "own.html")]) == 0
    own = Page(tmp_path / "own.html")
    assert all(text in own.text for text in ("a trap", "an ambush", *secrets["arab"]))
    assert not [text for text in secrets["israeli"] if text in own.text]
    assert own.pictures("jpeg") != both.pictures("jpeg")


@pytest.mark.parametrize(
    ("output", "cause"),
    [("raid.yaml", "the saved game itself"), ("none/raid.html", "folder does not exist")],
)
def test_the_command_refuses_a_bad_place_for_the_report(tmp_path, capsys, qapp, output, cause):
    played("elusive/moked", 1).save(save := tmp_path / "raid.yaml")
    before = save.read_bytes()
    assert main(["report", str(save), "--output", str(tmp_path / output)]) == 2
    assert cause in capsys.readouterr().err
    assert save.read_bytes() == before
