"""What it costs a team to stand Out of Supply or Command."""

from typing import TYPE_CHECKING

from sinaiwar.games.crisis.basics import command, supply
from sinaiwar.games.crisis.basics.sectors import SECTORS, sector_of
from sinaiwar.games.crisis.doctrine import teams
from sinaiwar.games.crisis.doctrine.teams import Team
from sinaiwar.games.crisis.state import ARAB
from sinaiwar.hexes import Hex

if TYPE_CHECKING:
    from sinaiwar.games.crisis.doctrine.outlook import Outlook

UNSUPPLIED, UNCOMMANDED = 6.0, 2.0
"""What these states are thought to cost, in VPs."""


def hardship(outlook: "Outlook", team: Team, hex: Hex) -> float:
    """The cost of being Out of Supply or Command there, or beyond Egypt's SAMs."""
    position, chief = outlook.position, team.chief
    if not hex:
        return 0
    if position.self_reliant(chief) or position.arm(chief) == "commander":
        return _beyond_the_sams(outlook, hex)
    if outlook.side != ARAB:
        return _hunger(outlook, team, hex) + UNCOMMANDED * (not _is_led(outlook, team, hex))
    unit, cost = position.unit(chief), _beyond_the_sams(outlook, hex)
    if unit.stripe and position.arm(chief) != "hq":
        if (leash := _marching_with(outlook, team)) is not None:
            return cost + sum(max(outlook.land.grid.distance(hex, h) - 3, 0) for h in leash[:1])
        led = command.covering(position, ARAB, hex, f"stripe {unit.stripe}")
        cost += 2 * UNCOMMANDED * (not led)
        gap = min((outlook.land.grid.distance(hex, hq.hex or hex) for hq in led), default=0)
        cost += UNCOMMANDED * (sector_of(position, hex) == SECTORS[0])  # a swamp, off its front
        cost += 0.3 * max(gap - 3, 0)  # nor would its own guns reach it
    return cost + _hunger(outlook, team, hex)


def _hunger(outlook: "Outlook", team: Team, hex: Hex) -> float:
    if supply.has_line(outlook.position, team.chief, hex):
        return 0
    mouths = 1 if outlook.side == ARAB else max(team.battalions, 1)
    return UNSUPPLIED * mouths + outlook.homing.cost(team, hex)


def _beyond_the_sams(outlook: "Outlook", hex: Hex) -> float:
    under_sams = outlook.side == ARAB and outlook.position.plays("air")
    return 2 * outlook.country.beyond.get(hex, 0) * under_sams


def _marching_with(outlook: "Outlook", team: Team) -> list[Hex] | None:
    """On its way up to the Canal a mobile division's HQ follows its brigades, which keep to
    the first of them to move. None if they have to keep to the HQ."""
    position, id = outlook.position, outlook.position.unit(team.chief).hq
    if team.hex and not (team.hex in outlook.land.west and supply.in_supply(position, team.chief)):
        return None
    hq = position.state.pieces.get(id)
    if hq is None or not position.is_brigade(team.chief) or outlook.picture.gap(hq.hex or "") <= 4:
        return None
    if not (teams.is_ready(position, hq) and teams.is_mobile(position, hq)):
        return None
    moved = (each for each in outlook.teams if each.role == "line" and not each.ready)
    return [each.hex for each in moved if position.unit(each.chief).hq == id]


def _is_led(outlook: "Outlook", team: Team, hex: Hex) -> bool:
    """4.3.1, leaving aside the one stack that a division can take."""
    position, stripe = outlook.position, outlook.position.unit(team.chief).stripe
    present = (piece for each in (team, *outlook.others(team, hex)) for piece in each.heads)
    arms = {position.kind(piece).level or position.arm(piece) for piece in present}
    if "commander" in arms or position.kind(team.chief).level in ("division", "front"):
        return True
    group = f"stripe {stripe}" if stripe else "division" if "brigade" in arms else "brigade"
    return bool(command.covering(position, outlook.side, hex, group))
