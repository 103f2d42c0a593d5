"""Moves that a flight does not choose: scatter and SAM avoidance (13.2, 15.33)."""

from msgspec import structs

from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.asking import is_steered, react
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.geometry import DECK, Spot, span
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.position import Play, Position, d10, log_of
from sinaiwar.games.elusive.state import Flight
from sinaiwar.hexes import Hex

BREAKS = {"left60": -60, "right60": 60, "left90": -90, "right90": 90}


def _is_open(position: Position, hex: Hex, to: Spot, band: int) -> bool:
    return position.sky.holds(to) and not position.sky.bars(hex, to, band)


def _displace(play: Play, flight: Flight, hex: Hex, to: Spot, heading: int, band: int) -> None:
    flight.spot, flight.heading, flight.band = to, heading, band
    flight.turned, flight.run, flight.jamming = to == hex, None, None
    sheet = log_of(flight)
    sheet.leg = course.leg_at(play, flight, sheet.leg, to)
    if (move := play.state.move) and move.flight == flight.id:
        move.came_from, move.must_land = hex, False
        move.pose = structs.replace(
            move.pose, spot=to, heading=heading, band=band, action="", turned=0, paid=False,
            locked=flight.turned, fell=False, vertical="", leg=sheet.leg, travelled=True,
        )  # fmt: skip


async def scatter(play: Play, flight: Flight, hex: Hex) -> bool:
    """13.2, from the hex in which it fought. True if it has entered another."""
    chart = play.charts["scatter"]
    while True:
        dice = await d10()
        row = chart.row_for(dice[0]).id
        heading = (flight.heading + chart.number(row, "turn")) % 360
        to = geometry.ahead(hex, heading) if chart.cell(row, "step") == "yes" else hex
        if to == hex or _is_open(play, hex, to, flight.band):
            break
    band = max(flight.band - (chart.cell(row, "descends") == "yes"), DECK)
    _displace(play, flight, hex, to, heading, band)
    detail = f"heading {heading:03}, {geometry.BAND_NAMES[band]}"
    text = f"{play.name(flight)} scatters to {to}"
    play.log(
        text, "13.2", flight.side, spots=[hex, to], dice=dice, detail=detail, cells=[chart.at(row)]
    )
    return to != hex


async def avoid(play: Play, flight: Flight, hex: Hex, threat: Hex) -> None:
    """15.33."""
    headings = {verb: (flight.heading + turn) % 360 for verb, turn in BREAKS.items()}
    ends = {verb: geometry.ahead(hex, heading) for verb, heading in headings.items()}
    ends = {verb: to for verb, to in ends.items() if _is_open(play, hex, to, flight.band)}
    ends = ends or dict.fromkeys(BREAKS, hex)
    goal = course.next_point(play, flight)
    best = min(ends, key=lambda v: (span(ends[v], goal) if goal else 0, -span(ends[v], threat)))
    answers = {v: f"{v[:-2].title()} {v[-2:]}°, to {to}" for v, to in ends.items()}
    verb = await react(
        play, flight, "break", f"Which way does {play.name(flight)} break?", "15.33", answers, best,
        spots=[flight.spot], moving=is_steered(play, flight),
    )  # fmt: skip
    _displace(play, flight, hex, ends[verb], headings[verb], max(flight.band - 1, DECK))
    flight.avoided = log_of(flight).any_height = True
    move = play.state.move
    if move and move.flight == flight.id and move.pose.left:
        move.pose = structs.replace(move.pose, left=move.pose.left - 1)
    else:
        flight.avoidance += 1
    text = f"{play.name(flight)} breaks to {flight.spot}"
    play.log(text, "15.33", flight.side, spots=[flight.spot])
    sheets.jettison(play, flight, forced=True)
