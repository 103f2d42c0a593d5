"""What an owner enters in the workshop is what the game then plays by, and shows."""

import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from sinaiwar import new_game
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.players.random_player import random_choice
from sinaiwar.ui.counters import counter_pixmap, own_images
from sinaiwar.ui.counters.pixmaps import PixmapCache
from tests.games.elusive import bench as airspace
from tests.games.elusive.fighting import duel, sums
from tests.ui.sitting import sit_at
from tests.ui.workshop.owner import CONTROL, KEY, Owner

SEED, MAGENTA = 1, QColor("#ff00ff")
COMBATS = {
    "valley": ("duel-for-the-golan", "combat", "Combat Table", "defender", "3"),
    "crisis": ("botzer", "combat", "Ground Combat", "", "D5"),
}


@pytest.fixture(autouse=True)
def no_images_left_behind():
    own_images.forget_images()
    yield
    own_images.forget_images()
    PixmapCache.clear_all()


def first_combat(scenario, chart):
    """The choices up to the first roll on a chart, and which of them last had a forecast."""
    game, choices, forecast = new_game(scenario, SEED), [], 0
    while not (rolls := [c for e in game.clerk.entries[-30:] for c in e.cells if c.chart == chart]):
        option = random_choice(game, SEED)
        guide = game.rules.guide(game.runner.state)
        if option.manner in ("strike", "button") and (odds := guide.forecast(option)):
            forecast = len(choices) if odds.chances else forecast
        game.choose(option)
        choices.append(option.answer)
    return choices, forecast, rolls[0]


def fight(hands, scenario, choices, forecast, chart):
    """The chances that the window forecasts, and what the log then says of the roll."""
    game = new_game(scenario, SEED)
    game.seating.mode = "solo"

    def offered(answer):
        return next(option for option in game.decision.options if option.answer == answer)

    for answer in choices[:forecast]:
        game.choose(offered(answer))
    hands.window.play(game)
    hands.settle()
    hands.take_the_seat()
    option = offered(choices[forecast])
    if option.manner == "strike" and option.piece:
        hands.select(option.piece)
        hands.click_hex(option.hex)
    stage, prompt = hands.screen.stage, hands.screen.prompt
    for row in (prompt.buttons, stage.aim_card.row, stage.piece_card.row, stage.list_card.row):
        for button, choice in zip(row.buttons, row.choices, strict=True):
            if choice.subject == option:
                hands.point(button, button.rect().center())
    chances = hands.screen.pointing.forecast.chances
    for answer in choices[forecast:]:
        hands.take(offered(answer))
    entries = game.clerk.entries
    first = next(n for n, e in enumerate(entries) if any(c.chart == chart for c in e.cells))
    return chances, entries[first].dice, [str(entry) for entry in entries[first:]]


@pytest.mark.slow
@pytest.mark.parametrize("game", COMBATS)
def test_a_cell_of_the_combat_table_changes_the_forecast_and_the_result(hands, game):
    name, chart, title, column, value = COMBATS[game]
    scenario = f"{game}/{name}"
    choices, forecast, cell = first_combat(scenario, chart)
    chances, dice, result = fight(hands, scenario, choices, forecast, chart)
    owner = Owner(hands)
    owner.come_from_the_menu(game)
    hands.press("Charts")
    owner.open_table(title)
    owner.type(cell.row, column or cell.column, value)
    new_chances, same_dice, new_result = fight(hands, scenario, choices, forecast, chart)
    assert new_chances != chances
    assert same_dice == dice
    assert new_result != result


@pytest.mark.slow
def test_a_cell_of_the_shot_table_changes_the_forecast_and_the_result(hands, monkeypatch):
    monkeypatch.setattr(airspace, "_published", airspace._published.__wrapped__)

    def shoot():
        bench = airspace.Bench()
        bench.rules.own = ComponentSet.current("elusive")
        duel(bench)
        bench.roll(*sums(20, 2, 20, 2, 2))
        sit_at(hands, bench)
        hands.take_the_seat()
        hands.press("Engage")
        weapon = hands.screen.stage.list_card.row.buttons[0]
        hands.point(weapon, weapon.rect().center())
        chances = hands.screen.pointing.forecast.chances
        hands.click(weapon)
        return chances, next(e for e in hands.game.clerk.entries if e.rule == "11.33")

    chances, miss = shoot()
    owner = Owner(hands)
    owner.come_from_the_menu("elusive")
    hands.press("Charts")
    owner.open_table("Shot Resolution")
    owner.type(miss.cells[0].row, "result", "K")
    new_chances, hit = shoot()
    assert new_chances != chances
    assert hit.dice == miss.dice
    assert miss.text.endswith("a miss") and hit.text.endswith("shot down")


def counters_on(hands):
    return {c.id: (stack, c) for stack in hands.screen.map.scene.stacks for c in stack.counters}


def sit_at_a_new_game(hands, scenario):
    hands.window.start(scenario, solo=True)
    hands.settle()
    hands.take_the_seat()


@pytest.mark.slow
def test_a_valley_unit_takes_values_of_its_own(hands):
    unit, twin = "il-36/77-7-c-arm-bn", "il-36/71-7-c-arm-bn"
    owner = Owner(hands).sit_down("valley", "Counters")
    hands.click(owner.bench.finder)
    owner.write("/7 c arm")
    for side in ("deployed", "move"):
        owner.type(unit, f"{side}.av", "12")
    assert owner.bench.faces[0].picture.counter.face.figures[0].text == "12"
    sit_at_a_new_game(hands, "valley/duel-for-the-golan")
    shown, roster = counters_on(hands), hands.game.rules.theatre.components.roster
    assert (shown[unit][1].face.figures[0].text, shown[unit][1].provenance) == ("12", "owner")
    assert roster.units[unit].faces["move"].av == 12 != roster.units[twin].faces["move"].av


@pytest.mark.slow
def test_a_crisis_unit_moves_by_its_new_allowance(hands):
    def reach():
        game = new_game("crisis/botzer", SEED)
        while game.decision.topic != "normal_movement":
            game.choose(game.decision.default or game.decision.options[0])
        hands.window.play(game)
        hands.settle()
        hands.take_the_seat()
        hands.select("Mech11")
        return len(hands.screen.map.highlights.reach)

    before, kind = reach(), hands.game.rules.theatre.components.roster.units["Mech11"].kind
    Owner(hands).sit_down("crisis", "Counters").type(kind, "ma", "3")
    assert reach() < before / 2
    counter = counters_on(hands)["Mech11"][1]
    assert (counter.face.figures[-1].text, counter.provenance) == ("3", "owner")


@pytest.mark.slow
def test_an_aircraft_card_gives_its_fuel_to_a_flight(hands):
    owner = Owner(hands).sit_down("elusive", "Counters")
    owner.type("mirage_iiicj", "fuel", "19")
    assert any("fuel 19" in box.title for box in owner.bench.card._given.boxes)
    game = new_game("elusive/lake", SEED)
    game.seating.mode = "solo"
    while game.decision.side != "israeli" or not game.runner.state.mover:
        game.choose(game.decision.default or game.decision.options[0])
    hands.window.play(game)
    hands.settle()
    notes = [note for _, counter in counters_on(hands).values() for note in counter.notes]
    assert any(note.startswith("Fuel") and "of 19" in note for note in notes)


def share_of_magenta(counter):
    image = counter_pixmap(counter, 56, 1).toImage()
    points = [(x, y) for x in range(0, image.width(), 2) for y in range(0, image.height(), 2)]
    return 4 * sum(image.pixelColor(*point) == MAGENTA for point in points) / 56**2


def picture(path, size=(300, 200), form=QImage.Format.Format_RGB32):
    image = QImage(*size, form)
    image.fill(MAGENTA)
    assert image.save(str(path))
    return path


def test_an_image_reaches_the_game_in_progress_and_is_undone(hands, tmp_path):
    sit_at_a_new_game(hands, "crisis/botzer")
    stack, counter = counters_on(hands)["Mech11"]
    owner, view = Owner(hands).sit_down("crisis", "Counters", "Units"), hands.screen.map
    for each in stack.counters:
        owner.click(each.id, "title")
        hands.click(owner.bench.faces[0].choose)
        hands.type_file_name(picture(tmp_path / "scan.bmp"))
    hands.press("Back")
    middle = hands.bring_into_view(stack.hex)
    assert view.grab().toImage().pixelColor(middle) == MAGENTA
    assert share_of_magenta(counter) > 0.7 and not share_of_magenta(
        type(counter)(counter.id, counter.side, counter.back)
    )
    hands.window.show_workshop()
    for _ in stack.counters:
        hands.key(KEY.Key_Z, CONTROL)
    hands.press("Back")
    assert view.grab().toImage().pixelColor(middle) != MAGENTA


@pytest.mark.slow
def test_an_image_does_not_give_away_an_unidentified_flight(hands, tmp_path):
    owner = Owner(hands).sit_down("elusive", "Counters")
    owner.click("mirage_iiicj", "fuel")
    owner.file("Image", picture(tmp_path / "mirage.png"))
    game = new_game("elusive/lake", SEED)
    while not game.runner.state.mover:
        game.choose(game.decision.default or game.decision.options[0])
    shares = {
        viewer: [
            share_of_magenta(counter)
            for stack in game.rules.guide_for(game.runner.state, viewer).scene().stacks
            for counter in stack.counters
            if counter.side == "israeli" and counter.face.layout == "flight"
        ]
        for viewer in ("israeli", "arab")
    }
    assert 0.3 < max(shares["israeli"]) < 0.9  # its name and markers are printed over it
    assert shares["arab"] and not any(shares["arab"])


def test_a_bad_or_huge_image_is_refused_with_the_cause(hands, tmp_path):
    owner = Owner(hands).sit_down("elusive", "Counters")
    (tmp_path / "words.png").write_text("not a picture")
    (tmp_path / "cut.png").write_bytes(picture(tmp_path / "whole.png").read_bytes()[:120])
    picture(tmp_path / "huge.png", (6000, 5000), QImage.Format.Format_Mono)
    causes = {"words": "not an image", "cut": "damaged", "huge": "6,000 × 5,000 pixels"}
    for name, cause in causes.items():
        owner.file("Image", tmp_path / f"{name}.png")
        assert f"{name}.png" in owner.told and cause in owner.told
    assert not owner.bench.desk.folder.exists()


def test_a_counter_sheet_is_punched_with_a_click_a_counter(hands, tmp_path):
    sheet, colours = QImage(1700, 1700, QImage.Format.Format_RGB32), ("red", "lime", "blue")
    sheet.fill(QColor("white"))
    with QPainter(sheet) as painter:
        for place, colour in enumerate(colours):
            painter.fillRect(100 + 130 * place, 100, 130, 130, QColor(colour))
    assert sheet.save(str(tmp_path / "sheet.jpg"), quality=100)
    owner = Owner(hands).sit_down("valley", "Counters")
    owner.file("From a counter sheet", tmp_path / "sheet.jpg")
    punch = owner.bench.punch
    hands.drag(punch, punch.point_of(104 + 104j).toPoint(), punch.point_of(226 + 226j).toPoint())
    hands.click(punch, punch.point_of(295 + 165j).toPoint())
    hands.key(KEY.Key_Right)
    hands.key(KEY.Key_Space)
    for line, colour in zip(owner.bench.model.lines, colours, strict=False):
        owner.click(line.id, "steps")
        image = own_images.image_of(owner.bench.faces[0].picture.counter.face.art)
        for corner in (24, 232):
            assert abs(image.pixelColor(corner, corner).hue() - QColor(colour).hue()) < 5
            assert image.pixelColor(corner, corner).saturation() > 240
