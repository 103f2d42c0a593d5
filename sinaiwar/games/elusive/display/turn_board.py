"""The turn record, the raids' targets, and in a campaign its days and what is left to spend."""

from collections.abc import Iterator
from datetime import date

from sinaiwar.engine.asking import count
from sinaiwar.engine.boards import Board, Box, Cell, Table
from sinaiwar.engine.layout import BROWN, LEFT, TOP, WIDTH, board, foot, prose_box, table_box
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.scene import Counter
from sinaiwar.games.elusive.data.scenario import Campaign
from sinaiwar.games.elusive.display.faces import DAMAGE_NAMES
from sinaiwar.games.elusive.display.printing import marker_face
from sinaiwar.games.elusive.flights.sheets import EOGBS, ORDNANCE_NAMES
from sinaiwar.games.elusive.geometry import BAND_NAMES
from sinaiwar.games.elusive.position import SIDE_NAMES, Position
from sinaiwar.games.elusive.sensing import detection
from sinaiwar.games.elusive.state import ARAB, ISRAELI, Target

_ACROSS = 20
_NIGHTS = {"": "Day", "full_moon": "Night, full moon", "no_moon": "Night, no moon"}
_MONTHS = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
]
_UNLIMITED = 99


def day_name(day: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]} {day.year}"


def now(position: Position) -> str:
    turn = position.state.turn
    return f"{day_name(position.date)}, {f'turn {turn}' if turn else 'before the raid'}"


def weather(position: Position, *, at_start: bool = False) -> str:
    scenario, state = position.scenario, position.state
    if at_start or not state.turn:
        haze = (scenario.haze or "").title()
        clouds = [scenario.cloud_above.title()] if scenario.cloud_above else []
    else:
        haze = BAND_NAMES[state.haze] if state.haze >= 0 else ""
        clouds = [BAND_NAMES[band] for band in state.clouds]
    sky = [f"haze up to {haze}"] * bool(haze)
    sky += [f"{'dense' if scenario.dense_cloud else 'broken'} cloud above {c}" for c in clouds]
    return "; ".join(
        [_NIGHTS[scenario.night], *(sky or ["clear"]), *["good contrast"] * scenario.contrast]
    )


def turn_record(position: Position) -> Board:
    boxes, state, last = list[Box](), position.state, position.scenario.turns
    if campaign := position.scenario.campaign:
        boxes.append(_days(position, campaign))
    for first in range(1, last + 1, _ACROSS):
        turns = range(first, min(first + _ACROSS, last + 1))
        cells = tuple(_space("turn", turn, state.turn, str(turn)) for turn in turns)
        title, rect = f"Turns {turns[0]}–{turns[-1]}", (LEFT, foot(boxes), WIDTH, 140)
        boxes.append(Box(f"turns/{first}", title, rect, BROWN, "track", cells, note="3.2"))
    table = Table((), tuple(_affairs(position)), first_width=230)
    boxes.append(prose_box("affairs", "Now", (LEFT, foot(boxes), WIDTH), BROWN, table))
    if rows := tuple(_target(position, target) for target in state.targets.values()):
        header = ("Target", "Attacker", "Hex", "Profile", "Damage", "Photographed")
        corner = (LEFT, foot(boxes), WIDTH)
        boxes.append(table_box("targets", "Targets", corner, BROWN, Table(header, rows), "18.1"))
    return board("turns", "Turn", "Turn record", now(position), boxes)


def _space(kind: str, number: int, at: int, label: str, note: str = "") -> Cell:
    if number != at:
        return Cell((), label, note, "past" if number < at else "plain")
    token = Counter(
        f"marker/{kind}", None, marker_face(ISRAELI, "turn", kind.title()), kind.title()
    )
    return Cell((token,), label, note, "lit")


def _due(position: Position) -> str:
    turns = [f.sheet.turn for f in position.flights() if f.place == "waiting" and f.sheet]
    return ", ".join(f"{turns.count(turn)} on turn {turn}" for turn in sorted(set(turns)))


def _days(position: Position, campaign: Campaign) -> Box:
    cells = tuple(
        _space("day", number, position.state.day, f"Day {number + 1}", day_name(day))
        for number, day in enumerate(campaign.days)
    )
    note = f"{count(campaign.raids_a_day, 'raid')} a day · 29.3"
    return Box("days", "The campaign", (LEFT, TOP, WIDTH, 200), BROWN, "track", cells, note=note)


def _affairs(position: Position) -> Iterator[tuple[str, str]]:
    state = position.state
    yield "Phase", "The game is over" if state.outcome else state.phase or "Setting up"
    yield "Weather", weather(position)
    for side in SIDES:
        printed = position.force(side).detection
        level = printed if side in state.unseen else detection.level(position, side)
        changed = f"; the scenario gives {printed} (10.12)" * (level != printed)
        yield (
            f"{SIDE_NAMES[side]} detection",
            f"Level {level}{changed}" + " at the start" * (side in state.unseen),
        )
    if due := _due(position):
        yield "Flights due", due
    if state.chutes:
        yield (
            "Under parachutes",
            ", ".join(f"{SIDE_NAMES[c.side]} in {c.hex}" for c in state.chutes),
        )
    if campaign := position.scenario.campaign:
        yield from _pool(position, campaign)


def _pool(position: Position, campaign: Campaign) -> Iterator[tuple[str, str]]:
    state, force = position.state, position.force(ISRAELI)
    raids = len(campaign.days) * campaign.raids_a_day
    yield "Raids flown", f"{raids if state.outcome else state.raids_flown} of {raids}"
    if ARAB not in state.unseen and position.force(ARAB).purchase:
        yield "EAF pool", f"{state.commands[ARAB].points} MAPs"
    if ISRAELI in state.unseen:
        return
    used = state.commands[ISRAELI].ordnance_used
    eogbs = force.most_eogbs - sum(used.get(kind, 0) for kind in EOGBS)
    left = {
        ORDNANCE_NAMES[kind]: most - used.get(kind, 0)
        for kind, most in force.ordnance.items()
        if most < _UNLIMITED and not (kind in EOGBS and most >= force.most_eogbs)
    }
    left |= {"Walleye or Maverick": eogbs} if force.most_eogbs < _UNLIMITED else {}
    if left:
        yield (
            "IAF stores",
            ", ".join(f"{name} for {count(n, 'flight')}" for name, n in left.items()),
        )
    if kinds := [
        f"{order.name or f'Raid {line + 1}'} × {order.most - state.orders_used.count(line)}"
        for line, order in enumerate(force.raids)
        if order.most < raids
    ]:
        yield "Limited raids left", ", ".join(kinds)
    for number, sortie in enumerate(state.shelved, 1):
        aims = ", ".join(state.targets[id].name for id in sortie.raid.targets)
        yield f"Planned raid {number}", f"{count(len(sortie.flights), 'flight')}: {aims}"


def _target(position: Position, target: Target) -> tuple[str, ...]:
    site = position.state.sites.get(target.site)
    damage = DAMAGE_NAMES[max(target.damage, site.damage if site else 0)]
    if target.successes:
        marks = f"success {', '.join(map(str, target.successes))}, not yet assessed"
        damage = f"{damage}; {marks}" if target.damage else marks.capitalize()
    elif not target.assessed and ARAB in position.state.unseen:
        damage = "Not yet assessed"
    filmed = "?" if target.side in position.state.unseen else "Yes" if target.photographed else "No"
    profile = "–" if target.kind in ("site", "point") else target.profile
    name = target.name + " (major)" * target.major
    return name, SIDE_NAMES[target.side], target.hex, profile, damage, filmed
