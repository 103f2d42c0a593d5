"""The hexes in which a fighting team would score, or could run an errand."""

from sinaiwar.games.crisis.doctrine import crossing, reserves
from sinaiwar.games.crisis.doctrine.clock import is_last_turn
from sinaiwar.games.crisis.doctrine.marching import March
from sinaiwar.games.crisis.doctrine.outlook import SOLID, Outlook
from sinaiwar.games.crisis.doctrine.teams import Team
from sinaiwar.games.crisis.forces.breakdown import ORGANIC_TANKS
from sinaiwar.games.crisis.ground import LATERAL_ROAD
from sinaiwar.games.crisis.state import ARAB
from sinaiwar.games.crisis.victory import special
from sinaiwar.hexes import Hex

ESCORT = 5.0
"""For staying with an Egyptian HQ that cannot move, and that the enemy could reach."""
Lures = dict[Hex, tuple[float, str]]
"""What each hex is worth, and what would be done there."""


def errands(outlook: Outlook, team: Team) -> Lures:
    """Hexes that only such a team as this can make use of."""
    position, found = outlook.position, Lures()
    if position.kind_id(team.chief) == ORGANIC_TANKS:
        for each in outlook.teams:
            short = each.infantry == 3 and not each.mounted and each.hex not in outlook.land.west
            if short and not any(t.tanks for t in outlook.others(team, each.hex)):
                found[each.hex] = 4.0, "rejoin its brigade"
    if outlook.side != ARAB and team.mounted and team.infantry and not team.tanks:
        for each in outlook.teams:
            if each.tanks and each.leader and not each.infantry and each.hex:
                found[each.hex] = 2.0, "join the tanks, for Combined Arms"
    if outlook.crossing and team.turn == outlook.first_wave:
        found[outlook.crossing.site] = 20.0, "be ferried over the Canal"
    for hq in (each for each in outlook.teams if each.role == "staff" and each.hex):
        if reserves.suits(outlook, hq, team) and not reserves.has_one(outlook, hq, hq.hex, team):
            found.setdefault(
                hq.hex, (reserves.worth(outlook, hq.hex), "wait in reserve, by its HQ")
            )
        stranded = outlook.side == ARAB and not hq.ready and hq.hex in outlook.exposed
        alone = stranded and all(each.weight < SOLID for each in outlook.others(team, hq.hex))
        if alone and team.weight >= SOLID:
            found[hq.hex] = ESCORT, "escort its HQ"
    for piece in crossing.equipment(position, outlook.side) if outlook.crossing else ():
        hex = piece.hex or ""
        idle = not (piece.works or outlook.is_in_place(piece))
        if team.tanks and idle and not any(t.tanks for t in outlook.others(team, hex)):
            found[hex] = 8.0, "take the bridge in tow"
    return found


def takings(march: March) -> Lures:
    """VPs that the team would score by standing in a hex, or by holding it in its ZOC."""
    outlook, position, team, found = march.outlook, march.outlook.position, march.team, Lures()
    aims, picture = outlook.aims, outlook.picture
    if position.infiltrates(team.chief):
        return {}
    for hex, worth in aims.bounty.items():
        if worth and hex in march.range and not outlook.others(team, hex):
            found[hex] = (
                worth,
                f"take {aims.prizes.get(hex, (0, 'an enemy bridge or SAM site'))[1]}",
            )
    for hex, (points, name) in aims.prizes.items():
        if hex in found and hex not in picture.zoc and hex not in aims.objectives:
            worth = min(points, found[hex][0])
            around = [near for near in outlook.country.dry(hex) if near in march.range]
            if any(outlook.others(team, near) for near in outlook.country.dry(hex)):
                found[hex] = found[hex][0] - worth, found[hex][1]
                continue
            for near in around:
                why = f"take {name} with its ZOC"
                found[near] = found.get(near, (0, ""))[0] + 0.9 * worth, why
    for hex in aims.objectives.keys() & march.range:
        found[hex] = outlook.stake(team, hex), f"hold {aims.objectives[hex][1]}"
    return found | _orders(march)


def _orders(march: March) -> Lures:
    """The scenario's own rules."""
    outlook, position, team, land = (
        march.outlook,
        march.outlook.position,
        march.team,
        march.outlook.land,
    )
    side, last = outlook.side, is_last_turn(position)
    rule = position.special("past_the_lateral_road", side)
    if rule and last and position.is_brigade(team.chief):
        east = (hex for hex in march.range if land.on_or_east_of(LATERAL_ROAD, hex))
        return dict.fromkeys(east, (rule.points, "reach the Lateral Road"))
    rule = position.special("forward_defence", side)
    if not (rule and team.tanks):
        return {}
    forts = [p.hex or "" for p in position.on_map(side) if position.arm(p) == "garrison"]
    near = {hex for fort in forts for hex in land.disc(fort, special.NEAR)}
    held = {t.hex for t in outlook.teams if t.tanks and t.turn != team.turn} & near
    worth = rule.points / 2 * (len(held) < rule.count)
    return dict.fromkeys(sorted(near - held), (worth, "stand by the forts, as ordered"))
