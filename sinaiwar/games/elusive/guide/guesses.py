"""What can be supposed about an enemy flight, from the scenario and from what has been seen."""

from msgspec.structs import replace

from sinaiwar.engine.dice import outcomes
from sinaiwar.games.elusive.planning import muster
from sinaiwar.games.elusive.position import Position, log_of
from sinaiwar.games.elusive.state import SOUND, Flight, Sheet


def possible_types(position: Position, side: str) -> list[str]:
    """Every type that the scenario could give a side, its fighters first."""
    force, cards = position.force(side), position.cards.aircraft
    chart, types = position.charts["type-rolls"], []
    for group in sorted(force.groups, key=lambda group: "cap" not in group.tasks):
        rolled = group.type not in cards
        types += (
            [chart.cell(r.id, group.type) for r in chart.table.rows] if rolled else [group.type]
        )
    bought = force.purchase.types if force.purchase else []
    return list(dict.fromkeys((*(t for t in bought if cards[t].serves(position.date)), *types)))


def stand_in(position: Position, flight: Flight) -> Flight:
    """The flight itself if its log is open; otherwise a copy with a likely one."""
    if flight.sheet:
        return flight
    cards, seen = position.cards.aircraft, flight.seen
    types = possible_types(position, flight.side)
    if seen and seen.type:
        types = [t for t in types if cards[t].family == cards[seen.type].family] or [seen.type]
    type = next(iter(types or (id for id in cards if cards[id].side == flight.side)))
    sheet = Sheet(type, "cap", [SOUND] * (seen.aircraft if seen and seen.aircraft else 2))
    sheet.quality = muster.quality_of(position, flight.side, cards[type])
    sheet.name, sheet.strength = (seen.name, float(seen.laden)) if seen else ("", 0)
    return replace(flight, sheet=sheet)


def aggressions(position: Position, flight: Flight) -> dict[int, float]:
    """28.4: the chance of each value, for a flight whose own is unknown or not yet rolled."""
    sheet = log_of(flight)
    if sheet.aggression is not None:
        return {sheet.aggression: 1}
    return outcomes(2, lambda roll: int(position.look_up("quality", roll, sheet.quality)), 10)
