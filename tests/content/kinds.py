"""One file of each kind for each game, and what the program takes such a file to mean."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from msgspec.structs import asdict, replace

import sinaiwar
from sinaiwar import games
from sinaiwar.content.charts import read_chart
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.folders import RESOURCES, SCENARIOS
from sinaiwar.content.maps import read_map
from sinaiwar.content.reader import read
from sinaiwar.content.rules_help import read_rules_help
from sinaiwar.controller.lessons.script import read_lesson
from sinaiwar.games.crisis.data import components as crisis
from sinaiwar.games.crisis.data import roster as crisis_roster
from sinaiwar.games.crisis.data.schedule_reader import read_schedule
from sinaiwar.games.elusive.data.cards import read_cards
from sinaiwar.games.valley.data import roster as valley_roster
from sinaiwar.players.random_player import play_randomly
from sinaiwar.workshop.scans.album import read_album
from tests.content.overlays import OVERLAYS, sample_set

SHORT = {"valley": "aryeh-dov", "crisis": "botzer", "elusive": "priha"}
MAPS = {"valley": "golan", "crisis": "suez", "elusive": "egypt"}
CHARTS = {"valley": "terrain", "crisis": "combat", "elusive": "type-rolls"}
ROSTERS = {
    "valley": lambda document: _printed(valley_roster.read_roster(document)),
    "crisis": lambda document: asdict(crisis_roster.read_roster(document)),
    "elusive": read_cards,
}
ALBUM = """\
sheets:
  - image: north.jpg
    name: The north
    fit: affine
    crop: [[10, 12], [900.5, 12], [900.5, 700], [10, 700]]
    points:
      - {hex: "0611", x: 100.5, y: 200}
      - {hex: "2523", x: 800, y: 640.25}
      - {hex: "0833", x: 130, y: 690}
  - image: south.png
    points:
      - {hex: "2523", x: 800, y: 40}
"""


def _printed(roster):
    formations = {id: replace(each, units={}) for id, each in roster.formations.items()}
    return roster.units, formations, roster.aircraft


def meaning_of_game(game):
    told = game.rules.listing, game.seed, game.account, game.seating, game.margin, game.notices
    return *told, game.runner.state, game.decision, game.clerk.entries, game.history


def _save(game, path):
    return meaning_of_game(sinaiwar.load(path))


def _scenario(game, path):
    started = sinaiwar.new_game(path, 1)
    return started.rules.theatre.scenario, meaning_of_game(started)


def _map(game, path):
    hex_map = read_map(document := read(path))
    games.game_box(game).check_map(hex_map, document)
    return hex_map.features


def _chart(game, path):
    chart, box = read_chart(read(path)), games.game_box(game)
    if chart.table.chart in box.charts():
        box.check_chart(chart)
    return chart.table


def _schedule(game, path):
    return read_schedule(read(path), crisis.shipped().roster, crisis.shipped().map)


def _changes(name, game, path):
    part, components = OVERLAYS[name][game][0], games.game_box(game).components
    found = components(ComponentSet(game).with_text(part, read(path).text, path))
    found.check(part)
    if part.startswith("charts/"):
        return found.chart(part.partition("/")[2]).table
    if part.startswith("maps/"):
        return found.hex_map(MAPS[game]).features
    if part == "schedule":
        return found.schedule
    if game == "crisis":
        return asdict(found.counters)
    return found.counters.units if game == "valley" else found.counters


_MEANINGS: dict[str, Callable[[str, Path], object]] = {
    "save": _save,
    "scenario": _scenario,
    "map": _map,
    "chart": _chart,
    "counters": lambda game, path: ROSTERS[game](read(path)),
    "schedule": _schedule,
    "lesson": lambda game, path: read_lesson(read(path)),
    "rules": lambda game, path: read_rules_help(read(path)),
    "set_save": _save,
    "album": lambda game, path: read_album(path, crisis.shipped().map),
    **{name: partial(_changes, name) for name in OVERLAYS},
}


@dataclass(frozen=True)
class Kind:
    game: str
    name: str

    def __str__(self):
        return f"{self.game}/{self.name}"

    def meaning(self, path):
        """Equal for two files that say the same. A bad file raises `FileError`."""
        return _MEANINGS[self.name](self.game, path)

    @cache  # noqa: B019
    def sample(self):
        game = self.game
        if self.name in OVERLAYS:
            return OVERLAYS[self.name][game][1]
        if self.name == "album":
            return ALBUM
        if self.name == "set_save":
            played = sinaiwar.new_game(f"{game}/{SHORT[game]}", 3)
            played.take_up(sample_set(game, "chart_changes"))
            played.take_up(sample_set(game, "chart_changes", "counter_changes"))
            return played.save_text()
        if self.name == "save":
            played = sinaiwar.new_game(f"{game}/{SHORT[game]}", 3)
            for count, _ in enumerate(play_randomly(played, 3)):
                if count >= 25 and (played.runner.tail or count >= 70):
                    break
            return played.save_text()
        path = {
            "scenario": SCENARIOS / game / f"{SHORT[game]}.yaml",
            "map": RESOURCES / game / "maps" / f"{MAPS[game]}.yaml",
            "chart": RESOURCES / game / "charts" / f"{CHARTS[game]}.yaml",
        }.get(self.name, RESOURCES / game / f"{self.name}.yaml")
        return path.read_text(encoding="utf-8")


KINDS = [
    Kind(game, name)
    for name in _MEANINGS
    for game in games.GAMES
    if name not in ("schedule", "schedule_changes", "set_save", "album") or game == "crisis"
]
