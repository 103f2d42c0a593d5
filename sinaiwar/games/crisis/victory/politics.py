"""The Political Step (3.1, 21.0), the Initiative (3.6) and the end of the game (19.0)."""

from sinaiwar.content.charts import ChartCell, band
from sinaiwar.engine.asking import confirm
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import signed
from sinaiwar.engine.ruleset import DRAW, Outcome, other
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.basics import points, supply
from sinaiwar.games.crisis.basics.zones import controller, front
from sinaiwar.games.crisis.forces import deliveries
from sinaiwar.games.crisis.ground import column
from sinaiwar.games.crisis.options import Variant
from sinaiwar.games.crisis.position import NATIONS, Play, Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Task
from sinaiwar.games.crisis.victory import special, sudden_death
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import flood

POWERS = {ISRAELI: "US", ARAB: "USSR"}
NOTICE, MOST_VIOLATIONS = 2, 4
US_UNIT_LOSSES, US_AIR_LOSSES = 250, 25
HIGHEST_ROLL = 12
INITIATIVE_LOSSES, INITIATIVE_FROM = 175, 13


def _ceasefire_cell(position: Position, side: str) -> ChartCell:
    chart = position.charts[f"ceasefire-{POWERS[side].lower()}"]
    ours, theirs = (len(sudden_death.met(position, each)) for each in (side, other(side)))
    return chart.rolled(theirs, chart.column_for(ours).id)


def ceasefire_value(position: Position, side: str) -> int:
    cell = _ceasefire_cell(position, side)
    return position.charts[cell.chart].number(cell.row, cell.column)


def airlift_rolls(position: Position, side: str) -> range | None:
    """21.1.1. None while the side may not roll."""
    return _airlift_chance(position, side)[0]


def _airlift_chance(position: Position, side: str) -> tuple[range | None, list[ChartCell]]:
    israel, soviet_day = position.state.armies[ISRAELI], deliveries.airlift_day(position, ARAB)
    if side == ARAB:
        cell = position.charts["calendar"].rolled(position.october, "ussr")
        return band(position.charts["calendar"].read(cell)), [cell]
    chances = []
    if soviet_day and (
        israel.unit_losses >= US_UNIT_LOSSES
        and israel.air_losses + israel.lift_losses >= US_AIR_LOSSES
    ):
        chart = position.charts["rolls"]
        chances.append((chart.rolls("us_airlift"), [chart.at("us_airlift", "rolls")]))
    if soviet_day > 1 and position.uses(Variant.US_BACKSTOP):
        cell = position.charts["us-backstop"].rolled(soviet_day - 1)
        backstop = band(position.charts["us-backstop"].read(cell))
        chances += [(backstop, [cell])] if backstop and backstop.start <= HIGHEST_ROLL else []
    return min(chances, key=lambda chance: chance[0].start) if chances else (None, [])


async def political_step(play: Play, task: Task) -> bool:
    state, votes = play.state, 0
    play.clerk.cite("3.1")
    for side in () if state.ceasefire else (ARAB, ISRAELI):
        value, dice = ceasefire_value(play, side), await roll(2)
        votes += sum(dice) >= value
        text = f"The {POWERS[side]} votes {'for' if sum(dice) >= value else 'against'} a ceasefire"
        cells = [_ceasefire_cell(play, side)]
        play.log(text, "21.2.1", side, dice=dice, detail=f"needs {value}", cells=cells)
    if votes == len(POWERS):
        state.ceasefire = state.turn + NOTICE
        play.log(f"The UN orders a ceasefire after {calendar.turn_name(state.ceasefire)}", "21.2")
    for side in () if play.night else (ARAB, ISRAELI):
        if not state.armies[side].airlift and (needed := airlift_rolls(play, side)):
            cells, dice = _airlift_chance(play, side)[1], await roll(2)
            state.armies[side].airlift = state.turn * (sum(dice) in needed)
            text = f"The {POWERS[side]} Airlift {'begins' if sum(dice) in needed else 'waits'}"
            play.log(text, "21.1.1", side, dice=dice, detail=f"needs {needed.start}", cells=cells)
    return True


def _road_to_the_canal(position: Position) -> bool:
    land, enemy = position.land, front(position, ARAB)

    def clear(hex: Hex) -> bool:
        return (
            hex not in enemy.stacks
            and hex not in enemy.zoc
            and controller(position, hex) == ISRAELI
        )

    edge = max(map(column, land.grid.axial))
    starts = [hex for hex in land.roads if column(hex) == edge and clear(hex)]
    return not land.east_shore.isdisjoint(flood(starts, lambda h: filter(clear, land.roads[h])))


def initiative_cause(position: Position) -> str:
    """3.6.1."""
    if position.state.armies[ARAB].unit_losses >= INITIATIVE_LOSSES:
        return "Egypt's losses"
    if position.october < INITIATIVE_FROM:
        return ""
    cover = position.land.region("sam_cover")
    units = (piece for piece in position.on_map(ARAB) if position.arm(piece) != "commander")
    outside = (piece for piece in units if piece.hex not in cover)
    if not any(supply.has_line(position, piece) for piece in outside):
        return "no supplied Egyptian unit is beyond its SAMs"
    return "an open road to the Canal" if _road_to_the_canal(position) else ""


def verdict(position: Position) -> Outcome:
    total, victory = points.total(position), position.scenario.victory
    margin = total - victory.par
    reason = f"The VP Total is {signed(total)}, against a par of {signed(victory.par)}."
    if abs(margin) <= victory.draw:
        return Outcome(DRAW, reason, "19.0")
    level = "Marginal" if abs(margin) <= victory.marginal else "Decisive"
    return Outcome(ISRAELI if margin > 0 else ARAB, f"{level}. {reason}", "19.0")


async def _is_violated(play: Play) -> bool:
    """21.2.2."""
    state = play.state
    for side in (ISRAELI, ARAB) if state.violations < MOST_VIOLATIONS else ():
        cost = points.worth(play, "violation", other(side))
        answers = (f"Fight on for a turn ({cost} VP)", "Observe it")
        standing = verdict(play)
        winner = NATIONS.get(standing.winner)
        hint = f"As it stands, {f'{winner} wins:' if winner else 'it is a draw.'} {standing.reason}"
        prompt = "The UN Ceasefire takes effect"
        if await confirm(side, "violate", prompt, "21.2.2", answers, suggest=False, hint=hint):
            points.score(play, other(side), "violation")
            state.violations, state.ceasefire = state.violations + 1, state.ceasefire + 1
            text = f"{NATIONS[side]} violates the ceasefire"
            play.log(text, "21.2.2", side, detail=f"{cost} VP to {NATIONS[other(side)]}")
            return True
    return False


async def is_over(play: Play) -> bool:
    """At the Turn Advancement Step."""
    state, scenario = play.state, play.scenario
    out_of_time = state.turn >= scenario.last_turn and scenario.ceasefire != "fixed"
    if not out_of_time and (state.turn != state.ceasefire or await _is_violated(play)):
        return False
    play.clerk.cite(*["21.2"] * (state.turn == state.ceasefire))
    special.at_the_end(play)
    state.outcome = verdict(play)
    winner = NATIONS.get(state.outcome.winner)
    result = f"{winner} wins:" if winner else "It is a draw."
    play.log(f"The game is over. {result} {state.outcome.reason}", "19.0")
    return True
