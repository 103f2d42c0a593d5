"""The simplified air rules (VoT 5.1)."""

from sinaiwar.engine.asking import count
from sinaiwar.engine.dice import roll
from sinaiwar.games.valley.air.tasking import (
    FIRST_DAY,
    emphasis_cells,
    forced_emphasis,
    roll_emphasis,
)
from sinaiwar.games.valley.position import Play
from sinaiwar.games.valley.state import ARAB, ISRAELI, Task

ASSUMED_LEVEL = "israeli2"
_NATIONS = {"sinai": "Egypt", "golan": "Syria"}


async def roll_air_points(play: Play, task: Task) -> bool:
    state, chart = play.state, play.charts["air-points"]
    forced = forced_emphasis(play)
    state.emphasis, dice = (forced, ()) if forced else await roll_emphasis(play)
    text = f"The Israeli Air Force favours the {state.emphasis.title()} Front"
    play.log(text, "VoT 5.1", ISRAELI, dice=dice, cells=emphasis_cells(play, dice))
    dice, prefix = await roll(2), "first_" * (state.day_of_october == FIRST_DAY)
    cells = []
    for id, front in state.fronts.items():
        column = prefix + ("main" if id == state.emphasis else "lesser")
        front.air_level = ASSUMED_LEVEL
        cells.append(chart.rolled(sum(dice), column))
        front.forces[ISRAELI].air_points = chart.number(cells[-1].row, column)
    shares = (f"{id.title()} {f.forces[ISRAELI].air_points}" for id, f in state.fronts.items())
    text = f"Israeli Air Points: {', '.join(shares)}"
    play.log(text, "VoT 5.1", ISRAELI, dice=dice, cells=tuple(cells))
    for id, front in state.fronts.items():
        dice = await roll(2)
        points = front.forces[ARAB].air_points = chart.number(chart.row_for(sum(dice)).id, id)
        text = f"{_NATIONS[id]} has {count(points, 'Air Point')}"
        play.log(text, "VoT 5.1", ARAB, dice=dice, cells=(chart.rolled(sum(dice), id),))
    return True
