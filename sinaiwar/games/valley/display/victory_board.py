"""The victory conditions, and how far each side has met them."""

from msgspec import structs

from sinaiwar.engine.asking import count
from sinaiwar.engine.boards import Board, Box, Table
from sinaiwar.engine.layout import (
    BROWN,
    HALF,
    HALVES,
    LEFT,
    RED,
    SIDE_COLOURS,
    SLATE,
    TOP,
    WIDTH,
    board,
    foot,
    levelled,
    table_box,
    text_box,
)
from sinaiwar.engine.reasons import total
from sinaiwar.games.valley import victory
from sinaiwar.games.valley.display import score, words
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import SIDE_NAMES, Position
from sinaiwar.games.valley.state import ARAB, ISRAELI
from sinaiwar.games.valley.turn import seats

_SPLIT = (
    "With the Israelis split (VoT 5.2) the Fronts are not won one by one, as is said below:"
    " each player adds up his points from both, and the higher total wins."
)


def conditions(position: Position, top: int) -> Box:
    lines = list(position.scenario.victory.text)
    if position.uses(Variant.SPLIT_ISRAELIS):
        lines.insert(0, _SPLIT)
    return text_box("conditions", "Victory conditions", (LEFT, top, WIDTH), BROWN, lines)


def victory_board(position: Position) -> Board:
    boxes = [_verdict(position)]
    if position.uses(Variant.SPLIT_ISRAELIS):
        boxes.append(_players(position, foot(boxes)))
    boxes.append(conditions(position, foot(boxes)))
    kind = position.scenario.victory.kind
    if kind in ("forts_and_bridgehead", "points_and_bridgehead"):
        boxes.append(_israeli_aims(position, foot(boxes)))
    for front in () if kind == "forts_and_bridgehead" else position.lands:
        if not victory.israeli_points_count(position):
            top = foot(boxes)
            points = _account(position, front, ARAB, top)
            at_left = structs.replace(points, rect=(LEFT, *points.rect[1:]))
            boxes += [at_left, _hexes(position, front, ARAB, top)]
            continue
        for part in (_account, _hexes):
            top = foot(boxes)
            boxes += levelled([part(position, front, side, top) for side in (ISRAELI, ARAB)])
    if position.scenario.victory.sudden_death:
        corner = (LEFT, foot(boxes), WIDTH)
        lines = _sudden_death(position)
        boxes.append(text_box("sudden-death", "Sudden Death", corner, BROWN, lines, "VoT 4.1e"))
    return board("victory", "Victory", "Victory", words.long_day(position.state.day), boxes)


def _verdict(position: Position) -> Box:
    outcome, corner = position.state.outcome, (LEFT, TOP, WIDTH)
    if outcome is None:
        lines = [score.score_line(position), *_leaders(position)]
        return text_box("verdict", "As things stand", corner, SLATE, lines)
    result = score.result(outcome)
    title = result[0].upper() + result[1:]
    return text_box(
        "verdict", title, corner, RED, [outcome.reason, *_leaders(position)], outcome.rule
    )


def _leaders(position: Position) -> list[str]:
    """Who is ahead on each Front, where they are won one by one."""
    if len(position.lands) == 1 or position.uses(Variant.SPLIT_ISRAELIS):
        return []
    parts = []
    for front in position.lands:
        israeli, arab = (total(victory.account(position, front, s)) for s in (ISRAELI, ARAB))
        leader = SIDE_NAMES[ISRAELI if israeli > arab else ARAB]
        standing = "level" if israeli == arab else f"the {leader}s lead by {abs(israeli - arab)}"
        parts.append(f"{front.title()}: {standing}.")
    return [" ".join(parts)]


def _players(position: Position, top: int) -> Box:
    rows = []
    for seat, name in seats.PLAYERS.items():
        points = score.points_by_front(position, seat).values()
        rows.append((name, *map(str, points), str(sum(points))))
    header = ("Player", *(front.title() for front in position.lands), "Total")
    table = Table(header, tuple(rows), lit_column=len(header) - 1)
    return table_box("players", "The players’ points", (LEFT, top, WIDTH), BROWN, table, "VoT 5.2")


def _israeli_aims(position: Position, top: int) -> Box:
    terms, features = position.scenario.victory, position.lands["sinai"].map.features
    names = {place.hex: place.name for place in features.places}
    names |= {site.hex: site.name for site in features.sites if site.name}
    rows = [
        (
            f"{names.get(hex, 'Fort')} ({hex})",
            "Held" if position.combat_units(hex, ISRAELI) else "Not held",
        )
        for hex in terms.forts
    ]
    tanks = count(terms.bridgehead_armor, "tank unit")
    veiled = any(piece.hidden and piece.side == ISRAELI for piece in position.state.pieces.values())
    met = "Yes" if victory.has_bridgehead(position) else "Not in sight" if veiled else "No"
    rows.append((f"A supplied division’s HQ and {tanks} west of the canal", met))
    corner, table = (LEFT, top, WIDTH), Table((), tuple(rows))
    return table_box("aims", "What Israel needs", corner, SIDE_COLOURS[ISRAELI], table)


def _account(position: Position, front: str, side: str, top: int) -> Box:
    items = victory.account(position, front, side)
    rows = [(item.reason, item.rule, str(item.value)) for item in items]
    table = Table(("For", "Rule", "Points"), (*rows, ("Total", "", str(total(items)))), len(rows))
    title = f"{SIDE_NAMES[side]} points, {front.title()}"
    corner = (HALVES[side], top, HALF)
    player = seats.player(position.state, side, front)
    return table_box(f"{side}-{front}-points", title, corner, SIDE_COLOURS[side], table, player)


def _hexes(position: Position, front: str, side: str, top: int) -> Box:
    control = position.state.fronts[front].control
    sites = position.lands[front].map.sites("victory")
    scored = [site for site in sites if site.side == side and site.hex in control]
    rows = tuple(
        (site.name, site.hex, SIDE_NAMES[control[site.hex]], "★" * (control[site.hex] == side))
        for site in scored
    )
    held = sum(control[site.hex] == side for site in scored)
    return table_box(
        f"{side}-{front}-hexes",
        f"{SIDE_NAMES[side]} victory hexes",
        (HALVES[side], top, HALF),
        SIDE_COLOURS[side],
        Table(("Place", "Hex", "Held by", "Scores"), rows),
        f"{held} of {len(rows)} held · VoT 4.1a",
    )


def _sudden_death(position: Position) -> list[str]:
    state = position.state
    if state.sudden_death:
        lines = [f"The {SIDE_NAMES[state.sudden_death]} side has met a condition."]
    else:
        lines = ["Neither side has met a condition."]
    for formation in state.formations.values():
        if left := sum(piece.place == "exited" for piece in position.members(formation)):
            counters = count(left, "counter")
            lines.append(f"{position.title(formation)} has taken {counters} off the map.")
    return lines
