"""Engaging an enemy flight (11.2, 11.5)."""

from collections.abc import Iterator
from itertools import combinations, product

from msgspec.structs import replace

from sinaiwar.content.charts import ChartCell
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Modifier, Refusal, total
from sinaiwar.games.elusive import geometry
from sinaiwar.games.elusive.asking import order, react
from sinaiwar.games.elusive.combat import dogfight
from sinaiwar.games.elusive.combat.dogfight import Fight
from sinaiwar.games.elusive.flights import counters, losses, sheets
from sinaiwar.games.elusive.flights.tasks import FIGHTERS
from sinaiwar.games.elusive.geometry import DECK, FRONT, Arc, distance, hexes_of
from sinaiwar.games.elusive.movement import course
from sinaiwar.games.elusive.position import Play, Position, d10, log_of
from sinaiwar.games.elusive.sensing import sight
from sinaiwar.games.elusive.state import ARAB, Flight, Move
from sinaiwar.hexes import Hex

YEAR_OF_EAF_SLASHES = 1973
CLEAR_AHEAD, CLEAR_BEHIND = 4, 2
ZOOM = 2
"""The climbs that make a zoom climb."""


def refuse_to_start(position: Position, flight: Flight) -> Refusal | None:
    """What bars a flight from starting any fight, as attacker or defender."""
    sheet = log_of(flight)
    if sheet.task not in FIGHTERS or sheet.dummy or course.is_showing_off(position, flight):
        return Refusal("Its task allows it only to defend itself", "8.2")
    if all(position.cards.weapons[name].defensive for name in sheet.weapons):
        return Refusal("It has no weapon", "11.21")
    if sheet.disordered or sheet.aborted:
        return Refusal(f"It is {'disordered' if sheet.disordered else 'aborted'}", "11.21")
    if not sheets.sound(sheet):
        return Refusal("All its aircraft are damaged", "11.21")
    if flight.stage == "rolling":
        return Refusal("It has only just taken off", "9.13")
    return None


def _refuse_attacker(position: Position, flight: Flight, move: Move) -> Refusal | None:
    if move.engaged:
        return Refusal("It has fought in this phase", "11.2")
    if not move.pose.travelled:
        return Refusal("It must first move a hex or change altitude", "11.21")
    if flight.avoided or flight.anti_radar:
        return Refusal("It has been dodging SAMs this turn", "11.21")
    return refuse_to_start(position, flight)


def _refuse_target(flight: Flight, move: Move, enemy: Flight) -> Refusal | None:
    if not enemy.detected:
        return Refusal("The enemy is undetected", "11.21")
    if enemy.id in move.tried or move.bvr not in ("", enemy.id):
        return Refusal("It may not try that flight in this phase", "11.2")
    if flight.band - enemy.band not in (0, 1):
        return Refusal("The enemy must be in its band or the one below", "11.21")
    return None


def refuse(position: Position, flight: Flight, move: Move, enemy: Flight) -> Refusal | None:
    if why := _refuse_attacker(position, flight, move) or _refuse_target(flight, move, enemy):
        return why
    gap = distance(flight.spot, enemy.spot)
    if gap > 1 or (gap and not geometry.in_forward_arc(flight.spot, flight.heading, enemy.spot)):
        return Refusal("The enemy must be in its hex, or next to it in the forward arc", "11.21")
    return None


def aspect(move: Move, mover: Flight, defender: Flight) -> set[Arc]:
    """The defender's arcs in which the mover lies. In one hex, that is where it came from."""
    if defender.wheel:
        return {"forward"}
    if distance(mover.spot, defender.spot):
        return geometry.arcs(defender.spot, defender.heading, mover.spot)
    if not move.came_from or move.came_from == mover.spot:
        return {"forward beam"}
    way = geometry.bearing(mover.spot, move.came_from)
    return {geometry.arc_of(abs(geometry.swing(defender.heading, way)))}


def refuse_slash(position: Position, flight: Flight, move: Move, enemy: Flight) -> Refusal | None:
    sheet = log_of(flight)
    if flight.side == ARAB and position.date.year < YEAR_OF_EAF_SLASHES:
        return Refusal(f"The EAF does not slash before {YEAR_OF_EAF_SLASHES}", "11.52")
    if not (sheet.dash and sheet.dashed) or flight.climbs:
        return Refusal("It must be in its second turn of dash, and not have climbed", "11.52")
    if enemy.band == DECK:
        return Refusal("The enemy is on the Deck", "11.52")
    astern = aspect(move, flight, enemy).difference(FRONT)
    return None if astern else Refusal("It must come from behind the enemy", "11.52")


def bvr_weapon(position: Position, flight: Flight, move: Move, enemy: Flight) -> str:
    """11.53, 11.54: the missile with which it could shoot, if any."""
    if move.bvr or _refuse_target(flight, move, enemy) or sight.looks_down(position, flight, enemy):
        return ""
    gap = distance(flight.spot, enemy.spot)
    clear = CLEAR_BEHIND if "rear" in aspect(move, flight, enemy) else CLEAR_AHEAD
    friends = (friend for friend in position.aloft(flight.side) if friend is not flight)
    if any(distance(friend.spot, enemy.spot) <= clear for friend in friends):
        return ""
    for name in log_of(flight).weapons:
        reach = position.cards.weapons[name].bvr
        if reach and reach[0] <= gap <= reach[1]:
            return name * geometry.in_forward_arc(flight.spot, flight.heading, enemy.spot)
    return ""


def offers(position: Position, flight: Flight, move: Move) -> Iterator[Option]:
    if _refuse_attacker(position, flight, move):
        return
    near: list[Flight] = []
    for enemy in position.enemies(flight):
        hex, name = hexes_of(enemy.spot)[0], position.name(enemy)
        circling = enemy.wheel and any(e in near for e in losses.wheel_of(position, enemy))
        if not refuse(position, flight, move, enemy) and not circling:
            near.append(enemy)
            yield Option("engage", flight.id, hex, enemy.id, f"Engage {name}", "strike")
            if position.advanced and not refuse_slash(position, flight, move, enemy):
                yield Option("slash", flight.id, hex, enemy.id, f"Slash at {name}", "strike")
        elif position.advanced and bvr_weapon(position, flight, move, enemy):
            yield Option("bvr", flight.id, hex, enemy.id, f"BVR shot at {name}", "strike")
    if position.advanced and sheets.flying(log_of(flight)) > 1:
        for one, two in combinations(near, 2):
            label = f"Engage {position.name(one)} and {position.name(two)}"
            word = f"{one.id} {two.id}"
            yield Option("double", flight.id, hexes_of(one.spot)[0], word, label, "strike")


def _cell(position: Position, flight: Flight, enemy: Flight) -> ChartCell:
    row = "night" if position.night or not sight.sees(position, flight, enemy) else "day"
    return position.charts["engagement"].at(row, "detected" if enemy.detected else "undetected")


def needs(position: Position, flight: Flight, enemy: Flight) -> int:
    """11.22."""
    cell = _cell(position, flight, enemy)
    return position.charts["engagement"].number(cell.row, cell.column)


def modifiers(
    position: Position, flight: Flight, enemy: Flight, arcs: set[Arc], spirit: int
) -> list[Modifier]:
    """11.23. `arcs` are the flight's own in which the enemy lies."""
    sheet = flight.sheet
    radar = position.night and sheet is not None and position.can(flight, "radar")
    return [
        Modifier(spirit, "Aggression", "11.23"),
        *position.modifiers(
            engage_disordered=sheet and sheet.disordered,
            engage_behind=arcs.isdisjoint(FRONT),
            engage_band=flight.band != enemy.band,
            engage_deck=enemy.band == DECK,
            engage_haze=sight.in_haze(position, enemy.band),
            engage_moon=position.scenario.night == "full_moon",
            engage_radar=radar
            and "forward" in arcs
            and not sight.looks_down(position, flight, enemy),
        ),
    ]


async def _roll(
    play: Play, flight: Flight, enemy: Flight, arcs: set[Arc], extra: list[Modifier]
) -> bool:
    terms = modifiers(play, flight, enemy, arcs, await sheets.aggression(play, flight)) + extra
    dice, least = await d10(2, secret=True), needs(play, flight, enemy)
    engages = sum(dice) + total(terms) >= least
    who, whom = dogfight.unit_name(play, flight), dogfight.unit_name(play, enemy)
    text = f"{who} {'engages' if engages else 'fails to engage'} {whom}"
    play.log(
        text, "11.22", flight.side, spots=[flight.spot, enemy.spot], dice=dice, modifiers=terms,
        detail=f"needs {least}", cover=text, cells=[_cell(play, flight, enemy)],
    )  # fmt: skip
    return engages


def _is_favoured(position: Position, flight: Flight, enemy: Flight) -> bool:
    if sheets.is_laden(log_of(flight)):
        return False
    if not enemy.identified:
        return True
    family, laden = position.card(enemy).family, sheets.is_laden(log_of(enemy))
    card = next(card for card in position.cards.aircraft.values() if card.family == family)
    figures = card.laden if laden and card.laden else card.clean
    return sheets.rating(position, flight) >= figures.maneuver[sheets.column(enemy.band)]


async def _turns_on(play: Play, defender: Flight, attacker: Flight) -> bool:
    """11.24d."""
    able = not (refuse_to_start(play, defender) or defender.maneuver or defender.fought)
    preset = order(play, defender, "commence")
    keen = preset == "always" or (preset == "favourable" and _is_favoured(play, defender, attacker))
    prompt = f"Does {dogfight.unit_name(play, defender)} take on {play.name(attacker)}?"
    answer = await react(
        play, defender, "commence", prompt, "11.24",
        {"no": "Let it go"} | ({"yes": "Fight"} if able else {}),
        "yes" if able and keen else "no", spots=[attacker.spot, defender.spot],
    )  # fmt: skip
    return answer == "yes"


async def _name_hexes(play: Play, flight: Flight, enemy: Flight) -> tuple[Hex, Hex]:
    """6.12: the hex that each is taken to be in, which is a question only on a hexside."""
    pairs = sorted(
        product(hexes_of(flight.spot), hexes_of(enemy.spot)),
        key=lambda pair: (distance(*pair), geometry.off_nose(pair[0], flight.heading, pair[1])),
    )
    legal = {
        f"{ours}-{theirs}": (ours, theirs)
        for ours, theirs in pairs
        if ours == theirs
        or (distance(ours, theirs) == 1 and geometry.in_forward_arc(ours, flight.heading, theirs))
    }
    if len(legal) < 2:
        return next(iter(legal.values()), pairs[0])
    answers = {verb: f"From {ours} into {theirs}" for verb, (ours, theirs) in legal.items()}
    answer = await react(
        play, flight, "hexside", f"Where does {play.name(flight)} attack?", "6.12", answers,
        next(iter(legal)), spots=[flight.spot, enemy.spot],
    )  # fmt: skip
    return legal[answer]


async def _meet(play: Play, move: Move, flight: Flight, enemy: Flight, slash: bool) -> Fight | None:
    """11.24."""
    unit = [enemy, *(each for each in losses.wheel_of(play, enemy) if each is not enemy)]
    lead, hexes = dogfight.leader(unit), await _name_hexes(play, flight, enemy)
    attacks = await _roll(play, flight, enemy, {"forward"}, play.modifiers(engage_slash=slash))
    answers = await _roll(play, lead, flight, aspect(move, flight, enemy), [])
    play.clerk.cite("11.24", *["7.12", "11.43"] * enemy.wheel)
    if not attacks and not (answers and await _turns_on(play, lead, flight)):
        level = (each for each in play.enemies(flight) if each.band == enemy.band)
        move.tried += [each.id for each in level if not distance(each.spot, enemy.spot)]
        return None
    defenders = [each for each in unit if not log_of(each).dummy]
    for dummy in (each for each in unit if log_of(each).dummy):
        counters.remove_dummy(play, dummy, "its wheel is attacked")
    if not attacks and flight.band > enemy.band:
        for each in defenders:
            each.band, each.climbs, each.turned = flight.band, ZOOM, False
        play.clerk.cite("6.33")
    return Fight(defenders, *hexes, attacks and not answers and not enemy.wheel, slash)


async def attempt(play: Play, move: Move, flight: Flight, choice: Option) -> None:
    enemies = [play.state.flights[id] for id in (choice.word or "").split()]
    play.clerk.cite("11", "11.2", "11.21")
    if choice.verb == "bvr":
        weapon, move.bvr = bvr_weapon(play, flight, move, enemies[0]), enemies[0].id
        head_on = "forward" in aspect(move, flight, enemies[0])
        await dogfight.beyond_visual_range(play, flight, enemies[0], weapon, head_on=head_on)
        return
    met = [await _meet(play, move, flight, enemy, choice.verb == "slash") for enemy in enemies]
    fights = sorted(filter(None, met), key=lambda fight: -fight.defenders[0].band)
    if not fights:
        return
    move.engaged, band = True, fights[-1].defenders[0].band
    if band != flight.band:  # 6.32: it may turn afresh in a new band
        move.pose = replace(move.pose, band=band, turned=0, locked=False, paid=False)
    if not fights[0].slash:
        move.pose = replace(move.pose, left=0)
    await dogfight.fight(play, flight, fights, several=choice.verb == "double")
