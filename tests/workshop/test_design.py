"""Designs, without a window: what passes through them, and their files."""

import msgspec
import pytest

import sinaiwar
from sinaiwar import games
from sinaiwar.cli import main
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.reader import read
from sinaiwar.engine.design_forms import Field, Page, Refused, as_runs, expanded
from sinaiwar.engine.log import EVERYTHING
from sinaiwar.players.random_player import random_choice
from sinaiwar.workshop import design_review
from sinaiwar.workshop.design import Design

SHORT = {"valley/aryeh-dov", "crisis/botzer", "elusive/priha"}
SHIPPED = [
    pytest.param(id, marks=[pytest.mark.slow] * (id not in SHORT))
    for id in games.shipped_scenarios()
]


def like(id):
    return Design.like(ComponentSet(id.partition("/")[0]), games.find_scenario(id))


def fields(items):
    for item in items:
        if isinstance(item, Page):
            assert item.lit is None or item.lit() is not None
            yield from fields(item.fill())
        elif isinstance(item, Field):
            yield item


def meaning(rules):
    """The scenario as the rules read it, less its name and what the state already shows."""
    data = msgspec.to_builtins(rules.theatre.scenario)
    for key in ("scenario", "number", "set_up_of"):
        data.pop(key, None)
    if set_up := data.get("set_up"):
        set_up.pop("garrisons", None)
        for bridge in set_up.get("bridges", ()):
            bridge.pop("engineer", None)
    return data


@pytest.mark.parametrize("id", SHIPPED)
def test_a_shipped_scenario_passes_through_unchanged_in_meaning(id):
    design = like(id)
    assert design_review.problems(design) == []
    reopened = Design.open(design.own, design.path)
    shown = list(fields(reopened.designer.pages()))
    assert all(f.value in f.choices for f in shown if f.kind == "choice" and f.value is not None)
    reopened.write()
    ours, theirs = (games.open_scenario(games.find_scenario(each)) for each in (design.id, id))
    assert meaning(ours) == meaning(theirs)
    assert ours.start() == theirs.start()
    assert ours.options == theirs.options


def where_things_stand(game):
    pieces = game.rules.pieces(game.known_to(EVERYTHING))
    return {(piece.side, piece.kind, piece.hex) for piece in pieces if piece.hex}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "decisions"),
    [("valley/duel-for-the-golan", 900), ("valley/stouthearted-men", 500), ("crisis/badr", 900)],
)
def test_a_scenario_from_a_game_has_every_piece_where_it_stood(id, decisions):
    game = sinaiwar.new_game(id, seed=2)
    while game.decision and game.account.decisions < decisions:
        game.choose(random_choice(game, 2))
    design = Design.from_game(game.rules.own, game)
    assert design_review.problems(design) == []
    again = sinaiwar.new_game(design.id, seed=1)
    assert where_things_stand(game) <= where_things_stand(again)
    assert {kind for _, kind, _ in where_things_stand(again) - where_things_stand(game)} <= {
        "trains"
    }
    assert again.rules.score(again.runner.state) == game.rules.score(game.runner.state)
    assert design.left_behind[0][:40] in design.path.read_text(encoding="utf-8")


def test_all_the_problems_are_listed_and_each_leads_to_its_piece():
    design = like("crisis/botzer")
    tray = {each.counter.id: each for each in design.designer.tray()}
    design.edit(lambda: (tray["Tank25"].put("2724"), tray["Inf8"].put("0101")))
    design.edit(lambda: setattr(design.designer.scenario, "last_turn", 1))
    found = design_review.problems(design)
    assert [each.text for each in found] == [
        "'last_turn' comes before the turn of the set-up",
        "units of both sides are in one hex",
        "0101 is outside the playing area",
    ]
    pieces, pages = list(design.designer.pieces()), design.designer.pages()
    assert design_review.place_of(pages, found[0].path).field == "Last turn"
    assert [design_review.piece_at(pieces, p.path).hex for p in found[1:]] == ["2724", "0101"]
    assert Design.open(design.own, design.path).data == design.data


def test_a_scenario_fixes_options_and_brings_its_own_arrivals():
    design = like("crisis/badr")
    scenario, order = design.designer.scenario, design.designer._order
    scenario.options = ["free-advance"]
    design.edit(lambda: order.delay("T196"))
    game = sinaiwar.new_game(design.id)
    assert game.options == ("free-advance",)
    assert "free-advance" not in [option.id for option in game.rules.options]
    assert (game.runner.state.pieces["T196"].due, game.runner.state.pieces["T198"].due) == (2, 1)


def test_emplaced_guns_cost_nothing_and_stay_where_they_are():
    design = like("elusive/priha")
    heavy = next(
        s for s in design.designer.tray() if (s.group[:3], s.counter.name) == ("EAF", "Heavy AAA")
    )
    design.edit(lambda: heavy.put("3315"))
    sites = games.open_scenario(read(design.path)).laid_out().sites.values()
    guns = [site for site in sites if site.kind == "aaa" and not site.printed]
    assert [(site.hex, site.density) for site in guns if site.line >= 0] == [("3315", "heavy")]
    assert len(guns) > 1


def test_a_name_never_shadows_another():
    design, twin = like("crisis/botzer"), like("crisis/botzer")
    assert (design.id, twin.id) == ("crisis/my-botzer", "crisis/my-botzer-2")
    for name in ("Botzer", "My Botzer", "../..", "NUL"):
        with pytest.raises(Refused):
            twin.rename(name)
    twin.rename("../Été à Suez")
    assert sorted(games.own_scenarios()) == ["crisis/my-botzer", "crisis/été-à-suez"]
    design.path.rename(design.path.with_name("botzer.yaml"))
    assert games.find_file("crisis/botzer") == games.shipped_scenarios()["crisis/botzer"]


def test_its_save_opens_where_the_scenario_is_lacking(tmp_path):
    design = like("crisis/botzer")
    title = "<b>null</b>: 'yes' # =1+1 \u05e9"
    design.edit(lambda: setattr(design.designer.scenario, "title", title))
    sinaiwar.new_game(design.id, seed=1).save(tmp_path / "save.yaml")
    design.path.unlink()
    assert sinaiwar.load(tmp_path / "save.yaml").rules.listing.title == title


def test_a_change_made_elsewhere_is_kept_beside_ours():
    design = like("crisis/botzer")
    theirs = design.path.read_text(encoding="utf-8") + "# mine\n"
    design.path.write_text(theirs, encoding="utf-8")
    design.edit(lambda: setattr(design.designer.scenario, "title", "Ours"))
    assert "my-botzer-as-edited.yaml" in design.trouble
    assert read(games.find_file("crisis/my-botzer-as-edited")).text == theirs
    assert read(design.path).data["title"] == "Ours"


def test_an_edit_outlasts_a_disk_that_refuses():
    design = like("crisis/botzer")
    folder = design.path.parent
    aside = folder.rename(folder.with_name("aside"))
    folder.touch()
    design.edit(lambda: setattr(design.designer.scenario, "title", "Kept"))
    assert design.unsaved
    assert "cannot be written" in design.trouble
    folder.unlink()
    aside.rename(folder)
    design.write()
    assert (design.unsaved, read(design.path).data["title"]) == (False, "Kept")


@pytest.mark.parametrize("game", games.GAMES)
def test_runs_stand_for_the_same_hexes(game):
    box = games.game_box(game)
    hex_map = box.components(ComponentSet(game)).hex_map(box.map_names[-1])
    hexes = list(hex_map.grid.axial)[5:900]
    assert sorted(expanded(hex_map, as_runs(hexes))) == sorted(hexes)
    assert len(as_runs(hexes)) < 100


def test_the_list_names_own_scenarios_and_tells_of_unsound_ones(capsys):
    like("crisis/botzer").path.with_name("broken.yaml").write_text("scenario: [", encoding="utf-8")
    assert main(["list"]) == 0
    out, err = capsys.readouterr()
    assert "crisis/my-botzer" in out
    assert "crisis/broken cannot be played" in err
