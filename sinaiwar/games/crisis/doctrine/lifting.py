"""Transport missions: airborne units are flown to the front, which is days away on foot."""

from collections.abc import Iterator, Sequence

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.crisis.air import airlift, landing
from sinaiwar.games.crisis.doctrine import flying, teams
from sinaiwar.games.crisis.doctrine.outlook import Outlook
from sinaiwar.games.crisis.doctrine.teams import Team
from sinaiwar.games.crisis.state import Mission, Piece
from sinaiwar.tactics.choosing import Bid

SOONER = 1.5
"""What it is worth to have a step at the front now."""
CLEAR = 3
"""Hexes from the enemy, so that a unit which scatters is not lost."""
MOST_STATIONS = 4


def _flights(outlook: Outlook, piece: Piece) -> Iterator[Bid]:
    position, picture = outlook.position, outlook.picture
    team = teams.team_of(position, "line", [piece], ready=True)
    crew = [air.id for air in airlift.crew_for(position, [piece])]
    mission = Mission(piece.side, "transport", crew, landings={piece.id: None})
    zones = set(landing.zones(position, mission, piece))
    stations = [each for each in outlook.aims.stations if each.hex in zones]
    for station in sorted(stations, key=lambda each: -each.worth)[:MOST_STATIONS]:
        safe = (
            hex
            for hex in outlook.country.around(station.hex, CLEAR)
            if hex in zones and picture.gap(hex) >= CLEAR and not outlook.hardship(team, hex) > 2
            if outlook.land.water.isdisjoint(outlook.land.grid.neighbours[hex])
        )
        if hex := next(safe, None):
            mission.landings[piece.id] = hex
            sortie = flying.sortie(position, mission)
            gain = SOONER * piece.steps * sortie.through - sortie.loss
            options = Option("airlift", piece.id), Option("drop", None, hex), Option("fly")
            yield gain, Advice(options, f"{position.name(piece)} flies to {hex} to {station.why}.")


def flights(outlook: Outlook, options: Sequence[Option]) -> list[Bid]:
    riders = [outlook.position.state.pieces[o.piece or ""] for o in options if o.verb == "airlift"]
    return [bid for piece in riders for bid in _flights(outlook, piece) if bid[0] > 0]


def waits_for_dark(outlook: Outlook, team: Team) -> bool:
    """No fighter can intercept at night (18.3.1), and half a day's march gains little."""
    position = outlook.position
    boxed = all(head.place == "lift" for head in team.heads)
    return boxed and not position.night and bool(airlift.carriers(position, outlook.side))
