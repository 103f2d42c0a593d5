"""The score and its account (19.1), the ceasefire (21.2) and Sudden Death (19.2)."""

from sinaiwar.engine.boards import Board, Box, Cell, Table
from sinaiwar.engine.layout import (
    BROWN,
    HALF,
    HALVES,
    LEFT,
    SIDE_COLOURS,
    TOP,
    WIDTH,
    board,
    foot,
    levelled,
    prose_box,
    table_box,
    text_box,
)
from sinaiwar.engine.reasons import signed
from sinaiwar.engine.ruleset import DRAW, SIDES, other
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.basics import points
from sinaiwar.games.crisis.display.common import marker, now
from sinaiwar.games.crisis.options import Variant
from sinaiwar.games.crisis.position import NATIONS, SIDE_NAMES, Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI
from sinaiwar.games.crisis.victory import places, politics, special, sudden_death

_PLACES = ("strongpoint", "town", "city", "pass", "israeli_entry", "arab_entry")


def victory(position: Position) -> Board:
    outcome, boxes = position.state.outcome, [_track(position)]
    if outcome:
        result = "A draw" if outcome.winner == DRAW else f"{SIDE_NAMES[outcome.winner]} victory"
        corner = (LEFT, foot(boxes), WIDTH)
        colour = SIDE_COLOURS.get(outcome.winner, BROWN)
        boxes.append(text_box("result", result, corner, colour, [outcome.reason], outcome.rule))
    top = foot(boxes)
    boxes += levelled([_account(position, side, top) for side in SIDES])
    if position.plays("places"):
        boxes.append(_holders(position, foot(boxes)))
    if position.scenario.ceasefire != "none":
        corner, lines = (LEFT, foot(boxes), WIDTH), _ceasefire(position)
        boxes.append(text_box("ceasefire", "The UN Ceasefire", corner, BROWN, lines, "21.2"))
    if position.scenario.campaign:
        top = foot(boxes)
        boxes += levelled([_conditions(position, side, top) for side in SIDES])
    return board("victory", "Victory", "Victory", now(position), boxes)


def levels(position: Position) -> list[tuple[str, str]]:
    """Each result and the VP Totals that give it, from Egypt's best to Israel's."""
    terms = position.scenario.victory
    par, draw, marginal = terms.par, terms.draw, terms.marginal
    return [
        ("Egyptian Decisive", f"{signed(par - marginal - 1)} or less"),
        ("Egyptian Marginal", f"{signed(par - marginal)} to {signed(par - draw - 1)}"),
        ("Draw", f"{signed(par - draw)} to {signed(par + draw)}"),
        ("Israeli Marginal", f"{signed(par + draw + 1)} to {signed(par + marginal)}"),
        ("Israeli Decisive", f"{signed(par + marginal + 1)} or more"),
    ]


def _track(position: Position) -> Box:
    terms, total = position.scenario.victory, points.total(position)
    margin = total - terms.par
    steps = (abs(margin) > terms.draw) + (abs(margin) > terms.marginal)
    at, token = 2 + (steps if margin > 0 else -steps), marker(None, "VP", signed(total), "VP Total")
    cells = tuple(
        Cell((token,) * (index == at), name, totals, "lit" if index == at else "plain")
        for index, (name, totals) in enumerate(levels(position))
    )
    israeli, arab = (sum(position.state.armies[side].points.values()) for side in (ISRAELI, ARAB))
    carried = position.state.carried_points
    sums = f"{signed(carried)} brought forward + " * bool(carried)
    sums += f"Israel’s {israeli} − Egypt’s {arab} · judged when the game ends · 19.0"
    title = f"VP Total {signed(total)}, against a par of {signed(terms.par)}"
    return Box("total", title, (LEFT, TOP, WIDTH, 200), BROWN, "track", cells, note=sums)


def _can_score(position: Position, side: str, item: str) -> bool:
    if item in (*_PLACES, "unsupplied"):
        return position.plays("places")
    return bool(points.worth(position, item, side)) and {
        "air": position.plays("air"),
        "violation": position.scenario.ceasefire != "none",
        "palace_guard": position.plays("reinforcements"),
    }.get(item, True)


def _account(position: Position, side: str, top: int) -> Box:
    scored, schedule = position.state.armies[side].points, position.charts["victory"].table.rows
    rows = [
        (row.label, str(points.worth(position, row.id, side)), str(scored.get(row.id, "–")))
        for row in schedule
        if row.id in scored or _can_score(position, side, row.id)
    ]
    listed = {row.id for row in schedule}
    items = dict(special.prospects(position, side))
    items |= {item: item for item in scored if item not in listed and item not in items}
    rows += [(text, "special rule", str(scored.get(item, "–"))) for item, text in items.items()]
    rows.append(("Total", "", str(sum(scored.values()))))
    table = Table(("Scored for", "Each", "VPs"), tuple(rows), len(rows) - 1)
    note = "added · 19.1.3" if side == ISRAELI else "subtracted · 19.1.2"
    title, corner = f"{NATIONS[side]}’s account", (HALVES[side], top, HALF)
    return table_box(f"{side}/account", title, corner, SIDE_COLOURS[side], table, note)


def _holders(position: Position, top: int) -> Box:
    def held(item: str, side: str) -> str:
        names = [
            prize.name.removeprefix("Entry Hex ")
            + "*" * (position.first_owners[prize.hexes[0]] != side)
            for prize in places.prizes(position)
            if prize.item == item and places.holder(position, prize) == side
        ]
        return ", ".join(sorted(names)) or "–"

    chart = position.charts["victory"]
    rows = tuple((chart.row(item).label, *(held(item, side) for side in SIDES)) for item in _PLACES)
    table = Table(("", *(NATIONS[side] for side in SIDES)), rows, first_width=210)
    note = "* taken from the enemy · they change hands in an End Phase · 19.1"
    return prose_box("places", "Who holds the places", (LEFT, top, WIDTH), BROWN, table, note)


def _ceasefire(position: Position) -> list[str]:
    state, cost = position.state, points.worth(position, "violation", ISRAELI)
    if state.ceasefire:
        first = f"It takes effect after turn {state.ceasefire}"
        first += f", {calendar.turn_name(state.ceasefire)}."
    else:
        needs = " and ".join(
            f"the {politics.POWERS[side]} on {politics.ceasefire_value(position, side)} or more"
            for side in SIDES
        )
        first = f"None is ordered yet. Each turn both powers vote with two dice, {needs}. If both"
        first += f" agree, it falls {politics.NOTICE} turns later (21.2.1)."
    return [
        first,
        f"A side may fight on for a turn, and gives the enemy {cost} VP for it. Violations so far:"
        f" {state.violations}, of at most {politics.MOST_VIOLATIONS} (21.2.2).",
    ]


def _conditions(position: Position, side: str, top: int) -> Box:
    state, played = position.state, position.uses(Variant.SUDDEN_DEATH)
    chits, met = state.armies[side].chits, sudden_death.met(position, side)
    rows = tuple(
        (condition.text, "Met" if id in met else "–", *["Held" * (id in chits)] * bool(chits))
        for id, condition in sudden_death.CONDITIONS[side].items()
    )
    if not played:
        voted = position.scenario.ceasefire == "rolled"
        note = "they only sway the ceasefire vote" if voted else "not in force"
    elif side in state.unseen:
        note = f"its chits are hidden from {NATIONS[other(side)]}"
    else:
        done = len(set(chits) & set(met))
        note = f"{done} of its chits met; {sudden_death.NEEDED} win"
    table = Table(("Condition", f"{len(met)} met", *["Chit"] * bool(chits)), rows)
    title, corner = f"{SIDE_NAMES[side]} Sudden Death", (HALVES[side], top, HALF)
    return table_box(f"{side}/sudden", title, corner, SIDE_COLOURS[side], table, f"{note} · 19.2")
