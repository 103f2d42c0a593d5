"""Random play without a window, beside a plain flood of a whole map. Prints JSON.

headless.py GAME             decisions a second, in whole games
headless.py GAME FILE [END]  saves the campaign as its middle turn begins, and as it ends
"""

import gc
import json
import sys
import time
from statistics import median

from campaigns import CAMPAIGNS, Campaign

import sinaiwar
from sinaiwar.hexes.search import flood
from sinaiwar.players.random_player import play_randomly

SEED = 1
FLOOD_EVERY = 250


def measure(campaign: Campaign) -> dict[str, object]:
    grid = sinaiwar.new_game(campaign.scenario).rules.maps[campaign.canal_map].grid
    start, floods, games = next(iter(grid.axial)), [], {}
    for scenario in (campaign.short_scenario, campaign.scenario):
        game, began, flooded = sinaiwar.new_game(scenario, SEED), time.perf_counter(), len(floods)
        for number, _ in enumerate(play_randomly(game, SEED)):
            if number % FLOOD_EVERY == 0:
                before = time.perf_counter()
                flood([start], grid.neighbours.__getitem__)
                floods.append(time.perf_counter() - before)
        seconds = time.perf_counter() - began - sum(floods[flooded:])
        games[scenario] = (game.account.decisions, seconds)
    return {"games": games, "flood": median(floods), "hexes": len(grid.axial)}


def save_campaign(campaign: Campaign, file: str, end: str = "") -> None:
    game = sinaiwar.new_game(campaign.scenario, SEED)
    for _ in play_randomly(game, SEED):
        if game.turn == campaign.middle_turn:
            break
    assert game.decision, "the war ended early"
    game.save(file)
    if end:
        for _ in play_randomly(game, SEED):
            pass
        game.save(end)


if __name__ == "__main__":
    gc.set_threshold(20_000)  # as the command does
    if sys.argv[2:]:
        save_campaign(CAMPAIGNS[sys.argv[1]], *sys.argv[2:])
    else:
        print(json.dumps(measure(CAMPAIGNS[sys.argv[1]])))
