"""Early warning, and flights coming into play (28.4, 28.5, 28.64, 28.66)."""

from sinaiwar.engine.reasons import total
from sinaiwar.games.elusive.flights import counters, sheets
from sinaiwar.games.elusive.geometry import BAND_NAMES, DECK, HIGH, MEDIUM
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.planning import loadout, muster, zones
from sinaiwar.games.elusive.position import Play, Position, d10, log_of
from sinaiwar.games.elusive.state import ARAB, ISRAELI, Flight


async def roll_warning(play: Play) -> None:
    flights, level = play.flights(ISRAELI), play.force(ARAB).detection
    coming = [flight for flight in flights if flight.place in ("waiting", "air")]
    jammers = sum(len(log_of(flight).aircraft) for flight in flights if flight.place == "warning")
    modifiers = [play.modifier("warning_jammer", jammers)]
    modifiers += play.modifiers(
        warning_deck=all(flight.band == DECK for flight in coming),
        warning_good=level in "AB",
        warning_poor=level in "EF",
    )
    dice, chart = await d10(2, secret=True), play.charts["early-warning"]
    row, rows = chart.row_for(sum(dice) + total(modifiers)), chart.table.rows
    if muster.pre_raid_flights(play):
        row = rows[min(rows.index(row) + 1, len(rows) - 1)]
        play.clerk.cite("28.66")
    play.state.warning = row.id
    text = f"Early Warning level {chart.cell(row.id, 'level')}"
    play.log(
        text, "28.5", ISRAELI, dice=dice, modifiers=modifiers, cover=text, cells=[chart.at(row.id)]
    )
    told = ("nothing", "edge", "ingress", "timing").index(chart.cell(row.id, "told"))
    for number, raid in enumerate(play.state.commands[ISRAELI].raids if told else ()):
        hex, theirs = raid.path[0].hex, [log_of(f) for f in coming if log_of(f).raid == number]
        edge = next((name for name, hexes in play.sky.edges.items() if hex in hexes), "air")
        main = min((sheet.turn for sheet in theirs if sheet.wave == "main"), default=1)
        facts = [
            f"from the {edge}",
            f"{len(theirs)} counters by {hex}",
            f"the main force on turn {main}",
        ]
        play.log(
            f"A raid is coming: {', '.join(facts[:told])}", "28.5", ARAB, spots=[hex] * (told > 1)
        )


def is_seen_coming(position: Position, flight: Flight) -> bool:
    """28.64."""
    group, sheet, row = position.group_of(flight), log_of(flight), position.state.warning
    if "detection" in position.scenario.without or flight.side == ARAB:
        return False
    lowest = position.charts["early-warning"].cell(row, "seen") if row else BAND_NAMES[MEDIUM]
    high_enough = flight.band >= (BAND_NAMES.index(lowest) if lowest != "-" else HIGH + 1)
    placed_early = flight.place == "air" and sheet.wave == "pre"
    return high_enough or placed_early or bool(group and group.detected)


def bring_on(play: Play, flight: Flight) -> None:
    sheet, group = log_of(flight), play.group_of(flight)
    if flight.place == "waiting":
        flight.place = "air" if group and group.start == "air" else "entering"
    flight.detected = flight.place != "ground" and is_seen_coming(play, flight)
    if flight.detected and sheet.dummy:
        play.note(flight, "would be detected as it came, and goes back to the reserve", "4.12")
        del play.state.flights[flight.id]
    sheet.leg = max(course.leg_at(play, flight, 0, flight.spot), 1)
    play.clerk.cite("28.64" if flight.side == ISRAELI else "28.63")


def bring_on_due(play: Play) -> None:
    """Those that enter on the next turn."""
    for flight in play.flights():
        if flight.place == "waiting" and log_of(flight).turn <= play.state.turn + 1:
            bring_on(play, flight)


async def commit(play: Play, side: str) -> None:
    """Each flight gets its counter, and its Aggression."""
    state, command, flights = play.state, play.state.commands[side], play.flights(side)
    command.points -= muster.spent(play, side)
    play.clerk.cite(*["28.2", "28.21"] * bool(muster.bought(play, side)))
    play.clerk.cite(
        *["8.1", "8.31", "8.11" if side == ISRAELI else "8.12", "16.1"] * bool(command.raids)
    )
    (await zones.chance()).shuffle(flights)
    for flight in flights:
        del state.flights[flight.id]
    for flight in flights:
        await counters.draw_counter(play, flight)
    for flight in flights:
        sheet = log_of(flight)
        if not sheet.dummy:
            for kind in loadout.carried(sheet):
                command.ordnance_used[kind] = command.ordnance_used.get(kind, 0) + 1
            if not play.uses(Variant.LATE_QUALITY):
                await sheets.aggression(play, flight)
        if flight.place in ("air", "ground"):
            bring_on(play, flight)
    for flight in muster.pre_raid_flights(play) if side == ISRAELI else ():
        text = f"{play.name(flight)} starts over {flight.spot}"
        play.log(text, "28.66", side, spots=[flight.spot])
