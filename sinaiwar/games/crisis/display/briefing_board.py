"""The briefing: what the scenario is about, and what is special to it."""

from sinaiwar.engine.boards import Board, Table
from sinaiwar.engine.reasons import signed
from sinaiwar.engine.stock_boards import add_advice, add_victory, briefing_of, situation
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.display.victory_board import levels
from sinaiwar.games.crisis.options import OPTIONS, Variant
from sinaiwar.games.crisis.position import NATIONS, SIDE_NAMES, Position
from sinaiwar.games.crisis.victory import sudden_death

_CHAPTERS = {
    "air": "aircraft",
    "breakdown": "breaking down",
    "strongpoints": "strongpoints",
    "reinforcements": "reinforcements",
    "restrictions": "Egypt’s movement restrictions",
    "places": "VPs for places",
}
_CAVEAT = (
    "Most of the dice tables are our reconstruction, not the published ones, and so are the"
    " set-ups, the schedule and most counter values. Each chart says where its figures come from."
)


def briefing(position: Position) -> Board:
    scenario, opening = position.scenario, position.opening
    facts = Table((), tuple(_facts(position)), first_width=230)
    boxes = situation([scenario.description], "The game", facts)
    add_advice(boxes, opening.lessons, [rule.text for rule in opening.special], "20.1.2")
    results = tuple(reversed(levels(position)))
    add_victory(boxes, _judging(position), "19.0", "The final VP Total", results)
    options = (option for option in OPTIONS if option.id in position.state.options)
    return briefing_of(boxes, scenario.title, scenario.number, options, _CAVEAT)


def _facts(position: Position) -> list[tuple[str, str]]:
    scenario, first = position.scenario, position.opening.set_up.turn
    last = f"{calendar.turn_name(scenario.last_turn)} (turn {scenario.last_turn})"
    ending = {
        "none": last,
        "fixed": f"{last}, unless the ceasefire is violated",
        "rolled": f"At the UN Ceasefire, or else {last}",
    }
    facts = [
        ("First turn", f"{calendar.turn_name(first)} (turn {first})"),
        ("Last turn", ending[scenario.ceasefire]),
        ("Moves first", NATIONS[position.state.first_player]),
    ]
    for side, hexes in scenario.supply_sources.items():
        facts.append((f"{SIDE_NAMES[side]} supply from", ", ".join(hexes)))
    if scenario.without:
        facts.append(("Played without", ", ".join(map(_CHAPTERS.__getitem__, scenario.without))))
    return facts


def _judging(position: Position) -> list[str]:
    lines = [
        "Israel’s points raise the VP Total, and Egypt’s lower it. At the end it is set against"
        f" a par of {signed(position.scenario.victory.par)}: Israel wants it higher, Egypt lower."
    ]
    if carried := position.state.carried_points:
        lines.append(f"This start brings forward a VP Total of {signed(carried)}.")
    if position.uses(Variant.SUDDEN_DEATH):
        needed, held = sudden_death.NEEDED, sudden_death.HELD
        lines.append(f"A side that meets {needed} of its {held} chits wins at once (19.2).")
    return lines
