"""All that is done in a Movement Phase besides moving: ferries, tows, replacements and the like."""

from collections.abc import Callable, Iterator, Sequence

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.crisis.basics import commanders, supply
from sinaiwar.games.crisis.basics.zones import controller
from sinaiwar.games.crisis.canal import building
from sinaiwar.games.crisis.doctrine import crossing, teams
from sinaiwar.games.crisis.doctrine.enemy import FAR_OFF
from sinaiwar.games.crisis.doctrine.guarding import SERIOUS
from sinaiwar.games.crisis.doctrine.outlook import Outlook
from sinaiwar.games.crisis.forces import ghq
from sinaiwar.games.crisis.position import where
from sinaiwar.games.crisis.state import ARAB, Piece
from sinaiwar.hexes import Hex
from sinaiwar.tactics.choosing import Bid

Judge = Callable[[Outlook, Option, Piece], tuple[float, str]]
"""What an option is worth, if anything, and why."""
NO: tuple[float, str] = 0, ""
LONGEST_TOW, PICKET_REACH = 14, 5
"""Hexes."""
SPARE_TANKS = 3
"""Replacements that must be in hand before a lost battalion is rebuilt."""


def _follows_its_men(outlook: Outlook, piece: Piece, far: Hex) -> bool:
    """An Israeli brigade's staff crosses once its infantry has, unless it has tanks to lead."""
    position, side = outlook.position, outlook.side
    if position.arm(piece) == "commander":
        hq = position.standing(commanders.hq_id(position, piece))
        return side != ARAB and hq is not None and hq.hex == far
    led = any(position.unit(each).hq == piece.id for each in position.at(far, side))
    return led and not any(position.arm(each) == "tank" for each in position.at(piece.hex, side))


def _cross(outlook: Outlook, option: Option, piece: Piece) -> tuple[float, str]:
    position, land, side = outlook.position, outlook.land, outlook.side
    hex, far, arm = where(piece), option.hex or "", position.arm(piece)
    held = controller(position, far) == side
    if (far in land.west) == (side == ARAB) or far in land.region("no_set_up"):
        return NO
    if arm in ("commander", "hq") and not _follows_its_men(outlook, piece, far):
        return NO
    if side == ARAB:
        if arm == "engineer" or outlook.is_invaded or teams.is_reserve(position, piece):
            return NO
    elif (
        outlook.crossing is None
        or land.grid.distance(hex, outlook.crossing.site) > 1
        or (arm == "engineer" and (held or len(building.idle_engineers(position, hex, side)) < 2))
    ):
        return NO
    if option.word:
        ferryman = position.state.pieces[option.word]
        costly = building.costs_a_start(position, hex, side, [ferryman.id])
        if building.is_building(position, ferryman) or (costly and held and piece.steps < 2):
            return NO
    garrisons = sum(near in outlook.picture.foes for near in outlook.country.dry(far))
    worth = 20.0 + 2 * position.combat(piece) + 2 * (far in land.roads) + (side == ARAB) * garrisons
    worth += outlook.aims.bounty.get(far, 0) / 5 - 4 * bool(outlook.stacks.get(far))
    if any(far in land.disc(bridge.west, 2) for bridge in outlook.bridges):
        return worth, "crosses by boat, and leaves the bridges to the tanks"
    return worth, "crosses the Canal to win the far bank, where a bridge can then be laid"


def _tow(outlook: Outlook, option: Option, tank: Piece) -> tuple[float, str]:
    position = outlook.position
    gear = position.state.pieces[option.word or ""]
    if not (outlook.crossing and gear.hex) or outlook.is_in_place(gear):
        return NO
    return 10 - position.combat(tank) / 10, "takes the bridge in tow, since it cannot move alone"


def _unhitch(outlook: Outlook, option: Option, tank: Piece) -> tuple[float, str]:
    gear = outlook.position.state.pieces[option.word or ""]
    arrived = outlook.is_in_place(gear)
    return 10 * arrived, "leaves the bridge on the bank, and is free to fight"


def _wants_a_ferry(outlook: Outlook, piece: Piece, within: int) -> bool:
    """Infantry has to be on foot to take the far bank."""
    plan, position = outlook.crossing, outlook.position
    if plan is None or outlook.land.grid.distance(where(piece), plan.site) > within:
        return False
    return all(
        controller(position, far) != outlook.side for far in outlook.land.far_banks[plan.site]
    )


def _load(outlook: Outlook, option: Option, carrier: Piece) -> tuple[float, str]:
    position = outlook.position
    rider, armoured = position.state.pieces[option.word or ""], position.has(carrier, "mech")
    if outlook.side == ARAB or position.arm(rider) != "infantry" or position.infiltrates(rider):
        return NO
    if _wants_a_ferry(outlook, rider, 5) or not teams.is_ready(position, carrier):
        return NO
    useful = armoured or outlook.picture.gap(where(carrier)) >= FAR_OFF
    return useful * (5 + armoured + rider.steps), "takes infantry aboard, to keep up with the tanks"


def _unload(outlook: Outlook, option: Option, carrier: Piece) -> tuple[float, str]:
    soft = not outlook.position.has(carrier, "mech")
    near = soft and outlook.picture.gap(where(carrier)) <= 4
    return 5 * (near or _wants_a_ferry(outlook, carrier, 0)), "puts its infantry down at the front"


def _place(outlook: Outlook, option: Option, piece: Piece) -> tuple[float, str]:
    """Bridges gather behind the centre of the front, and a new HQ among its own units."""
    position, land, hex = outlook.position, outlook.land, option.hex or ""
    if position.arm(piece) == "hq":
        own = [t.hex for t in outlook.teams if t.hex and position.unit(t.chief).hq == piece.id]
        spread = sum(land.grid.distance(hex, each) for each in own) / max(len(own), 1)
        fed = supply.has_line(position, piece, hex)
        return 60 + min(
            outlook.picture.gap(hex), 4
        ) + 9 * fed - spread, "takes over, among its units"
    ends = crossing.footholds(position) or []
    plan = crossing.plan(outlook.country, outlook.picture, ends) if piece.side != ARAB else None
    goals = [plan.site] if plan else land.far_banks
    way = min(land.grid.distance(hex, goal) for goal in goals)
    if plan and option.verb == "arrive" and way > LONGEST_TOW:
        return NO  # it waits for room in a nearer town
    on_the_way = 3 * bool(plan and hex in plan.corridor)
    return 60 + 3 * min(
        outlook.picture.gap(hex), 4
    ) + on_the_way - way, "waits safely near the Canal"


def _take_command(outlook: Outlook, option: Option, commander: Piece) -> tuple[float, str]:
    position = outlook.position
    holders = [p for p in commanders.holder_of(position, option.word or "") if p.hex]
    better = all(position.unit(p).rating < position.unit(commander).rating for p in holders)
    return 5 * (better and not commander.post), "takes over the division, being the better leader"


def _fan_out(outlook: Outlook, brigade: Piece) -> tuple[float, str]:
    """Battalions bar more ways than their brigade could, and give no VPs if they are cut off."""
    position, hex, distance = outlook.position, where(brigade), outlook.land.grid.distance
    if not (teams.is_mounted(position, brigade) and teams.is_ready(position, brigade)):
        return NO
    stack = (head for team in outlook.stacks[hex] for head in team.heads)
    if hex not in outlook.land.west or sum(map(position.is_brigade, stack)) > 1:
        return NO  # they would keep with the other brigade
    raids = [raid for raid in outlook.guard.open_raids if raid.loss >= SERIOUS]
    ends = {raid.path[0] for raid in raids if raid.path[0] in outlook.land.west}
    near = [end for end in ends if distance(hex, end) <= 2 * PICKET_REACH]
    idle = (t for t in outlook.teams if t.ready and t.role == "line" and t.hex in outlook.land.west)
    if len(near) < 2 or any(not position.unit(team.chief).formation for team in idle):
        return NO
    worth = 1 + brigade.steps - position.combat(brigade) / 4
    return worth, "breaks down, so that its battalions can bar the ways to the supply road"


def _break_down(outlook: Outlook, option: Option, tanks: Piece) -> tuple[float, str]:
    """A company keeps a road open in a ZOC as well as a battalion does (7.1.1)."""
    position, west, lifeline = outlook.position, outlook.land.west, outlook.aims.lifeline
    if outlook.side == ARAB:
        return _fan_out(outlook, tanks)
    if tanks.hex in west or not teams.is_ready(position, tanks):
        return NO
    if not outlook.bridges:
        return NO
    empty = [h for h in lifeline if h not in west and h not in outlook.stacks and lifeline[h] > 8]
    near = [hex for hex in empty if position.grid.distance(where(tanks), hex) <= PICKET_REACH]
    split = any(not position.unit(piece).formation for piece in position.on_map(outlook.side))
    if split or len(near) < 2 or position.load(tanks):
        return NO
    worth = 1 + len(near) - tanks.steps / 10
    return worth, "breaks down, so that its companies can picket the supply road"


def _absorb(outlook: Outlook, option: Option, piece: Piece) -> tuple[float, str]:
    position = outlook.position
    figures = position.kind(piece).combat
    gain = figures[-piece.steps - 1] - figures[-piece.steps] if option.verb == "absorb" else 1
    return 1 + gain + 1 / piece.steps, "takes Replacements while it is out of the fight"


def _rebuild(outlook: Outlook, option: Option, piece: Piece) -> tuple[float, str]:
    position, gap = outlook.position, outlook.picture.gap(option.hex or "")
    stock = position.state.armies[piece.side].replacements.get(position.kind(piece).pool or "", 0)
    worthwhile = stock >= (SPARE_TANKS if option.word else 2) and gap >= 3
    if piece.side == ARAB and position.is_brigade(piece):  # or it would score for Israel
        worthwhile = worthwhile and supply.has_line(position, piece, option.hex)
    return worthwhile * (1 - gap / 20), "is rebuilt from Replacements that nobody else can use"


_FIRST: dict[str, Judge] = {
    "arrive": _place, "assemble": _place, "cross": _cross, "tow": _tow, "unhitch": _unhitch,
    "load": _load, "unload": _unload, "take_command": _take_command, "break_down": _break_down,
}  # fmt: skip
_REFITS: dict[str, Judge] = {"absorb": _absorb, "rearm": _absorb, "rebuild": _rebuild}


def _bids(outlook: Outlook, options: Sequence[Option], judges: dict[str, Judge]) -> Iterator[Bid]:
    for option in options:
        if option.verb in judges:
            piece = outlook.position.state.pieces[option.piece or ""]
            worth, why = judges[option.verb](outlook, option, piece)
            if worth > 0:
                yield worth, Advice((option,), f"{outlook.position.name(piece)} {why}.")


def _releases(outlook: Outlook, options: Sequence[Option]) -> Iterator[Bid]:
    position = outlook.position
    asks = {option.word: option for option in options if option.verb == "release"}
    for box in position.schedule.ghq:
        if box.box in asks:
            strength = sum(map(position.combat, ghq.held_in(position, box)))
            why = "It costs nothing to ask GHQ, so ask for the strongest reserve."
            yield 100 + strength - 30 * bool(box.released), Advice((asks[box.box],), why)


def preparations(outlook: Outlook, options: Sequence[Option]) -> list[Bid]:
    """What has to be done before the pieces move."""
    return [*_releases(outlook, options), *_bids(outlook, options, _FIRST)]


def refits(outlook: Outlook, options: Sequence[Option]) -> list[Bid]:
    """They wait until the attacks are made up, since a unit that refits attacks hastily."""
    return list(_bids(outlook, options, _REFITS))
