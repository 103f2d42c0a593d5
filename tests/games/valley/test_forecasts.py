"""A forecast, made on the player's own view, gives the chances that the roll then has."""

from collections import Counter

import pytest

from sinaiwar.engine.reasons import total
from sinaiwar.players.random_player import random_choice
from sinaiwar.saves.game import new_game
from tests.games.valley.battlefields import golan
from tests.games.valley.bench import two_dice

WAYS = {dice: 6 - abs(dice - 7) for dice in range(2, 13)}


def skirmish(verb):
    bench = golan(terrain={"village": ["30.19"]})
    bench.state.formations["sy-7"].prepared_defense = True
    bench.unit("il-36/75-7", "30.20")
    bench.unit("sy-7/i-assad" if verb == "engage" else "sy-7/183", "30.19")
    bench.activities("il-36", objectives=["30.19"] * 2)
    return bench, bench.guide("israeli").forecast(bench.offered(verb)[0])


@pytest.mark.parametrize("verb", ["engage", "attack", "shock"])
def test_each_result_comes_up_as_often_as_was_forecast(verb):
    results = Counter()
    for dice, ways in WAYS.items():
        bench, forecast = skirmish(verb)
        bench.roll(*two_dice(dice))
        bench.do(verb)
        if verb != "engage":
            bench.do("no_barrage")
        entry = next(entry for entry in bench.clerk.entries if entry.kind == "combat")
        results[entry.text.partition(": ")[2]] += ways / 36

    assert {chance.result: chance.probability for chance in forecast.chances} == pytest.approx(
        dict(results)
    )
    assert not forecast.estimate


@pytest.mark.parametrize(("verb", "hits"), [("fire", 2), ("barrage", 3)])
def test_the_chance_of_a_hit_on_the_barrage_table(verb, hits):
    _, forecast = skirmish(verb)

    assert [chance.probability * 6 for chance in forecast.chances] == pytest.approx(
        [hits, 6 - hits]
    )


def test_a_forecast_against_a_stack_is_an_estimate_until_the_defender_is_named():
    bench, _ = skirmish("attack")
    bench.unit("sy-7/151-68", "30.19")
    assert bench.guide("israeli").forecast(bench.offered("attack")[0]).estimate

    bench.do("attack")
    ratings = [
        bench.guide("arab").forecast(option).net.value for option in bench.offered("defender")
    ]
    bench.do("defender")

    assert ratings == [3 + 3, 2 + 3]
    assert not bench.guide("israeli").forecast(bench.offered("no_barrage")[0]).estimate


def test_through_random_play_forecasts_work_on_both_views_and_match_the_rolls():
    game, compared = new_game("valley/aryeh-dov", seed=1), 0
    while (decision := game.decision) and game.turn == 1:
        guides = {side: game.rules.guide(game.known_to(side)) for side in ("israeli", "arab")}
        for option in {option.verb: option for option in decision.options}.values():
            for guide in guides.values():
                guide.forecast(option)
        option, written = random_choice(game, 1), len(game.clerk.entries)
        forecast = guides[decision.side].forecast(option)
        game.choose(option)
        roll = next((entry for entry in game.clerk.entries[written:] if entry.dice), None)
        if forecast and not forecast.estimate and roll and roll.modifiers:
            assert total(forecast.modifiers) == total(roll.modifiers), roll
            compared += 1

    assert compared
