"""Remakes the pictures of the manual: `python docs/screenshots.py [NAME...]`."""

import os
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

DOCS = Path(__file__).resolve().parent
sys.path.insert(0, str(DOCS.parent))
os.environ.update(QT_QPA_PLATFORM="offscreen", SINAIWAR_STILL="1")

from PySide6.QtCore import Qt  # noqa: E402
from PySide6.QtTest import QTest  # noqa: E402

from sinaiwar import new_game  # noqa: E402
from sinaiwar.engine.ruleset import SIDES  # noqa: E402
from sinaiwar.players.match import COMPUTER, Match  # noqa: E402
from sinaiwar.players.random_player import random_choice  # noqa: E402
from sinaiwar.ui.map.view import MapView  # noqa: E402
from tests.ui.hands import Hands  # noqa: E402
from tests.ui.opposing import sit_against, suggestion  # noqa: E402
from tests.ui.pupil import Pupil  # noqa: E402
from tests.ui.workshop.designer import Designer  # noqa: E402
from tests.ui.workshop.owner import Owner  # noqa: E402

SIZE, QUALITY, MOST_SECONDS_FOR_ART = (1366, 768), 72, 150


def library(hands: Hands) -> None:
    hands.window.show_library()
    pictures = [card.picture for card in hands.window.library.cards]
    for _ in range(MOST_SECONDS_FOR_ART * 5):
        QTest.qWait(200)
        in_view = [picture for picture in pictures if not picture.visibleRegion().isEmpty()]
        if all(p.thumbnails and not any(t.pending for t in p.thumbnails) for p in in_view):
            return
    raise TimeoutError("the library's maps are not finished")


def window(hands: Hands) -> None:
    """Israeli tanks take aim on the Golan."""
    game = new_game("valley/duel-for-the-golan", seed=3)
    while True:
        assert game.decision, "the game ended without an Israeli Engagement"
        shots = [option for option in game.decision.options if option.verb == "engage"]
        if shots and game.decision.side == "israeli":
            break
        game.choose(random_choice(game, 3))
    hands.window.play(game)
    hands.take_the_seat()
    hands.screen.map.centre_on(shots[0].hex)
    hands.select(shots[0].piece)
    hands.click_hex(shots[0].hex)


def lesson(hands: Hands) -> None:
    pupil = Pupil(hands).begin("valley")
    pupil.obey_until("Drive up to the enemy")
    pupil.obey()
    hands.point_at("B24.29")


def crisis(hands: Hands) -> None:
    Pupil(hands).begin("crisis").obey_until("Look before you roll")
    hands.press("Leave the lesson")
    hands.key(Qt.Key.Key_C)


def elusive(hands: Hands) -> None:
    pupil = Pupil(hands).begin("elusive")
    pupil.obey_until("Keep after them")
    hands.take_the_seat()
    goal = hands.screen.table.cue.deed.destination
    hands.press("Leave the lesson")
    hands.screen.map.centre_on(goal)
    hands.point_at(goal)


def replay(hands: Hands) -> None:
    Pupil(hands).begin("crisis").obey_until("The last turn")
    hands.key(Qt.Key.Key_F5)
    for _ in range(9):
        hands.key(Qt.Key.Key_Comma)


def workshop(hands: Hands) -> None:
    """A row of a combat table is confirmed, two cells are changed, and one is mistyped."""
    owner = Owner(hands).sit_down("crisis", "Charts", "Ground Combat")
    owner.click("2", "1_3")
    owner.choose("Confirm", "Confirm rows")
    for row, column, text in (("6", "3_1", "D1R"), ("7", "3_1", "D2R"), ("9", "2_1", "D1X")):
        owner.type(row, column, text)


def maps(hands: Hands) -> None:
    """A hill and a road are repainted, and a lake is put where the checks object to it."""
    hands.window.show_workshop("Maps", game="valley")
    page = hands.window.workshop.bench.painting
    page.easel.centre_on("33.22")
    for layer, kind, start, end in (
        ("terrain", "hill", "30.18", "33.17"),
        ("roads", "track", "32.25", "37.24"),
        ("terrain", "sea_lake", "33.25", "33.24"),
    ):
        page.brushes.choose(layer, kind)
        hands.drag(page.easel, page.easel.point_of(start), page.easel.point_of(end))
    while page.findings.checking:
        QTest.qWait(200)


def computer(hands: Hands) -> None:
    """Against the computer, a move is suggested."""
    game = new_game("valley/duel-for-the-golan", seed=3)
    deeds = Match(game, dict.fromkeys(SIDES, COMPUTER), 3).play()
    for deed in deeds:
        steps = [option for option in deed.advice.options if option.hex]
        if game.turn > 1 and deed.side == "israeli" and len(steps) > 3 and game.undo():
            break
    sit_against(hands, game, "arab")
    suggestion(hands)


def scenarios(hands: Hands) -> None:
    """Tanks join a copy of a shipped scenario, and a second battalion lands on the enemy."""
    designer = Designer(hands).sit_down("crisis").start_from("Ambush at Botzer")
    designer.drag_out("460 198", "3030")
    designer.drag_out("460 196", "3027")
    hands.key(Qt.Key.Key_R)
    designer.type(designer.editor.tray.search, "", enter=False)
    designer.turn_to("Victory")
    designer.problems()


PICTURES: dict[str, Callable[[Hands], None]] = {
    each.__name__: each
    for each in (
        library,
        window,
        lesson,
        crisis,
        elusive,
        replay,
        workshop,
        maps,
        computer,
        scenarios,
    )
}


def take(name: str) -> None:
    hands = Hands(SIZE)
    PICTURES[name](hands)
    QTest.qWait(100)
    for view in hands.window.findChildren(MapView):
        if view.isVisible() and not view.wait_for_art(MOST_SECONDS_FOR_ART):
            raise TimeoutError(f"the map of '{name}' is not finished")
    QTest.qWait(500)
    path = DOCS / f"{name}.jpg"
    if not hands.window.grab().save(str(path), quality=QUALITY):
        raise OSError(f"{path} cannot be written")
    hands.window.close()
    print(f"{path.name}: {path.stat().st_size // 1000} kB", flush=True)


def main(names: list[str]) -> None:
    if unknown := set(names) - set(PICTURES):
        sys.exit(f"no picture is called {', '.join(unknown)}; there are {', '.join(PICTURES)}")
    with tempfile.TemporaryDirectory() as home:
        os.environ["SINAIWAR_HOME"] = home
        for name in names or PICTURES:
            take(name)
            Path(home, "settings.ini").unlink(missing_ok=True)
            for folder in ("components", "scenarios"):
                shutil.rmtree(Path(home, folder), ignore_errors=True)


if __name__ == "__main__":
    main(sys.argv[1:])
