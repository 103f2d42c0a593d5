"""Whatever is done to a design, it is kept, its problems are told, and if sound it plays."""

import random
from contextlib import suppress
from datetime import date
from functools import partial

import pytest

from sinaiwar import games
from sinaiwar.content.component_set import ComponentSet
from sinaiwar.engine.design_forms import Act, Field, Page, Refused
from sinaiwar.players.random_player import random_choice
from sinaiwar.workshop import design_review
from sinaiwar.workshop.design import Design

WORDS = ("", "null", "<b>a</b> & b", "two\nlines", " 007 ", "=1+1", "שלום: #")


def any_value(field, chance):
    choices = list(field.choices)
    hexes = list(field.map.grid.axial) if field.map else []
    if field.none and chance.random() < 0.3:
        return None
    return {
        "line": lambda: chance.choice(WORDS),
        "text": lambda: chance.choice(WORDS),
        "paragraphs": lambda: chance.sample(WORDS[1:], 2),
        "number": lambda: chance.choice([n for n in range(-2, 12) if n in field.span]),
        "date": lambda: date(chance.randint(1966, 1974), 10, chance.randint(1, 28)),
        "switch": lambda: not field.value,
        "choice": lambda: chance.choice(choices or [field.value]),
        "ticks": lambda: [each for each in choices if chance.random() < 0.5],
        "several": lambda: chance.sample(choices, min(len(choices), chance.randint(0, 2))),
        "hex": lambda: chance.choice(hexes),
        "hexes": lambda: chance.sample(hexes, chance.randint(0, 3)),
    }[field.kind]()


def any_edit(designer, chance):
    pieces, roll = list(designer.pieces()), chance.random()
    if roll < 0.2 and (tray := list(designer.tray())):
        stock = chance.choice(tray)
        return partial(stock.put, chance.choice(list(designer.maps[stock.map].grid.axial)))
    if roll < 0.35 and pieces:
        piece = chance.choice(pieces)
        grid = designer.maps[piece.map].grid
        near = grid.within(piece.hex, 2) if piece.hex in grid else list(grid.axial)
        return chance.choice(
            [partial(piece.move, chance.choice(near)), chance.choice(piece.acts).run]
        )
    item = chance.choice(designer.pages())
    while isinstance(item, Page):
        if item.remove and chance.random() < 0.1:
            return item.remove
        if item.lit:
            item.lit()
        item = chance.choice([*item.fill()] or [None])
    if isinstance(item, Field):
        return partial(item.set, any_value(item, chance))
    return item.run if isinstance(item, Act) else lambda: None


def meddle(design, seed, edits):
    chance, played = random.Random(seed), 0
    for step in range(edits):
        with suppress(Refused):
            design.edit(any_edit(design.designer, chance))
        designer, found = design.designer, design_review.problems(design)
        for id in designer.maps:
            assert set(designer.area(id)) <= designer.maps[id].grid.axial.keys()
        assert all(mark.map in designer.maps for mark in designer.marks())
        for problem in found:
            assert problem.path or not problem.fatal, problem.text
            assert design_review.place_of(designer.pages(), problem.path) or not problem.path
        if step % 10 == 0:
            assert Design.open(design.own, design.path).data == design.data
        if any(problem.fatal for problem in found):
            while chance.random() < 0.8 and design.undo():
                if not any(each.fatal for each in design_review.problems(design)):
                    break
        elif step % 15 == 0:
            game, played = design.new_game(), played + 1
            game.rules.guide(game.runner.state).boards()
            while game.decision and game.account.decisions < 40:
                game.choose(random_choice(game, seed))
    return played


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
def test_meddling_with_a_new_scenario(game):
    assert meddle(Design.blank(ComponentSet(game)), seed=1, edits=120)
