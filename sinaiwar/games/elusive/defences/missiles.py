"""SAM attacks (15.3, 15.41)."""

from sinaiwar.engine.reasons import Modifier, Refusal, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.asking import order, react
from sinaiwar.games.elusive.defences import acquisition, flak, radars
from sinaiwar.games.elusive.flights import counters, losses, sheets
from sinaiwar.games.elusive.geometry import DECK, HIGH, distance, hexes_of
from sinaiwar.games.elusive.movement import forced
from sinaiwar.games.elusive.position import Play, Position, d10, log_of
from sinaiwar.games.elusive.sensing import jamming, sight
from sinaiwar.games.elusive.state import ARAB, Flight, Site
from sinaiwar.hexes import Hex

MOST_ATTACKS_ON_A_FLIGHT = 2
IDENTIFYING_RANGE = SELF_DEFENSE = 2
SALVO = 2
_DEFENSES = {"-": "no effect", "Avoid": "it must break", "Miss": "the missiles are defeated"}


def _hexes_in_range(position: Position, site: Site, flight: Flight) -> list[Hex]:
    """6.12, 15.3: the nearer first."""
    system = position.system(site)
    ranges = {h: jamming.slant_range(position, site, h, flight.band) for h in hexes_of(flight.spot)}
    legal = (hex for hex in ranges if system.min_range < ranges[hex] <= system.attack_range)
    return sorted(legal, key=ranges.__getitem__)


def aim_point(position: Position, site: Site, flight: Flight) -> Hex:
    """The hex in which it would attack the flight; empty if it is out of range."""
    return next(iter(_hexes_in_range(position, site, flight)), "")


async def _designate(play: Play, site: Site, flight: Flight) -> Hex:
    """6.12."""
    hexes = _hexes_in_range(play, site, flight)
    if len(hexes) == 1:
        return hexes[0]
    prompt = f"In which hex does {play.name(site)} attack {play.name(flight)}?"
    answers = {hex: f"Hex {hex}" for hex in hexes}
    return await react(play, site, "hexside", prompt, "6.12", answers, hexes[0], spots=hexes)


def refuse_in_public(position: Position, site: Site, flight: Flight) -> Refusal | None:
    """15.31, as far as both players can judge it."""
    if site.fired or site.damage:
        return Refusal("It cannot fire again this turn", "15.31")
    if not aim_point(position, site, flight):
        return Refusal("The flight is too near or too far", "15.31")
    if flight.sam_attacks >= MOST_ATTACKS_ON_A_FLIGHT:
        return Refusal("Two SAMs have fired at the flight this turn", "15.31")
    return None


def is_masked(position: Position, site: Site, flight: Flight) -> bool:
    """15.31, 15.43."""
    friends = acquisition.friends_near(position, site, flight)
    if site.side == ARAB and not acquisition.passes_for_a_friend(position, site, flight):
        return any(acquisition.corridor_of(position, friend) is None for friend in friends)
    return bool(friends)


def attack_modifiers(
    position: Position, site: Site, flight: Flight, hex: Hex, *, full: bool, salvo: bool
) -> list[Modifier]:
    system = position.system(site)
    extreme = jamming.slant_range(position, site, hex, flight.band) == system.attack_range
    return [
        Modifier(system.attack, system.short, "15.32"),
        Modifier(system.deck * (flight.band == DECK), "Target on the Deck", "15.32"),
        *position.modifiers(full=full, partial=not full, salvo=salvo, extreme_range=extreme),
        jamming.standoff(position, site, hex),
    ]


def defense_modifiers(position: Position, site: Site, flight: Flight) -> list[Modifier]:
    mobile = position.system(site).mobile
    receiver = "" if mobile else sheets.rwr(position, flight)
    return position.modifiers(
        rwr_a=receiver == "A",
        rwr_b=receiver == "B",
        mobile_sam=mobile,
        defense_upset=log_of(flight).disordered or flight.maneuver,
        defense_blind=not sight.in_sight(position, flight.spot, flight.band, site.hex),
    )


def _launch(play: Play, site: Site, flight: Flight, *, salvo: bool) -> None:
    site.fired, site.shots = True, site.shots - (SALVO if salvo else 1)
    flight.sam_attacks += 1
    losses.under_attack(play, flight)
    play.clerk.cite("15", "15.3", "15.31", "15.34")
    if play.advanced and flight.band == HIGH:
        play.clerk.cite("15.42")


async def _roll_attack(
    play: Play, site: Site, flight: Flight, who: str, modifiers: list[Modifier]
) -> bool:
    jammed = bool(jamming.jammers_of(play, site))
    hit, dice = await play.test("sam_hit", total(modifiers), secret=jammed)
    text = f"{who}: {'on target' if hit else 'a miss'}"
    play.log(
        text, "15.32", other(site.side) if jammed else site.side, spots=[site.hex, flight.spot],
        dice=dice, modifiers=modifiers, kind="combat",
        cover=jamming.cover_for(text, modifiers) if jammed else "",
        cells=play.tested("sam_hit"),
    )  # fmt: skip
    return hit


async def _roll_defense(play: Play, site: Site, flight: Flight, hex: Hex) -> str:
    column = "jamming" if await jamming.facing_sam(play, site, flight, hex) else "plain"
    modifiers, dice = defense_modifiers(play, site, flight), await d10(2, secret=True)
    defense = play.look_up("sam-defense", sum(dice) + total(modifiers), column)
    if defense == "Avoid" and play.can(flight, "poor_sam_defense"):
        defense = "-"
    text, spots = f"SAM defense of {play.name(flight)}: {_DEFENSES[defense]}", [site.hex, hex]
    play.log(
        text, "15.32", flight.side, spots=spots, dice=dice, modifiers=modifiers, cover=text,
        cells=play.rolled("sam-defense", sum(dice) + total(modifiers), column),
    )  # fmt: skip
    return defense


async def resolve(play: Play, site: Site, flight: Flight, *, full: bool, salvo: bool) -> bool:
    """15.32. True if the flight has had to break."""
    hex, spots = await _designate(play, site, flight), [site.hex, flight.spot]
    who = f"{play.name(site)} fires {'a salvo ' * salvo}at {play.name(flight)}"
    if log_of(flight).dummy:
        play.log(who, "15.32", site.side, spots=spots, kind="combat")
        counters.remove_dummy(play, flight, "fired on by a SAM", "15.27")
        return False
    modifiers = attack_modifiers(play, site, flight, hex, full=full, salvo=salvo)
    hit = await _roll_attack(play, site, flight, who, modifiers)
    defense = await _roll_defense(play, site, flight, hex)
    close = distance(site.hex, hex) <= IDENTIFYING_RANGE and site.side != flight.side
    if close and sight.in_sight(play, flight.spot, flight.band, site.hex):
        await counters.identify(play, flight)
    if hit and defense == "-":
        dice = await d10()
        hits = play.look_up("sam-damage", dice[0], "full" if full else "partial")
        text = f"SAM damage to {play.name(flight)}: {losses.describe(hits)}"
        cells = play.rolled("sam-damage", dice[0], "full" if full else "partial")
        play.log(
            text, "15.32", site.side, spots=spots, dice=dice, kind="combat", cells=cells,
            loss=losses.hurt(hits),
        )  # fmt: skip
        await losses.hit_from_the_ground(play, flight, hits, hex)
    if defense == "Avoid":
        flight.hard_turn = False  # 19.21: the break is its next MP
        await forced.avoid(play, flight, hex, site.hex)
    return defense == "Avoid"


async def fire_one(play: Play, site: Site, flight: Flight) -> bool:
    """As the random event has it: one shot, as if partly acquired."""
    _launch(play, site, flight, salvo=False)
    return await resolve(play, site, flight, full=False, salvo=False)


def _answers(position: Position, site: Site, flight: Flight) -> dict[str, str]:
    shots = 0 if is_masked(position, site, flight) else site.shots
    answers = {"hold": "Hold fire"}
    if shots:
        answers["fire"] = "Fire"
    if shots >= SALVO:
        answers["salvo"] = "Fire a salvo"
    return answers


def _why_silent(position: Position, site: Site, flight: Flight) -> str:
    if "fire" in _answers(position, site, flight):
        return ""
    why = "A friendly flight is too near the target (15.43)" if site.shots else "It has no missiles"
    return f"{why}. You are asked so that the enemy cannot tell."


def _ordered(position: Position, site: Site, flight: Flight) -> str:
    gap = jamming.slant_range(position, site, flight.spot, flight.band)
    reach, height = position.system(site).attack_range, gap - distance(site.hex, flight.spot)
    last = flak.is_last_chance(position, site, flight, reach - height)
    timely = flight.run is not None or 2 * gap <= reach or last
    wanted = {
        "best": (flight.detected or site.full) and timely,
        "first": True,
        "close": gap <= SELF_DEFENSE,
        "hold": False,
    }[order(position, site, "sam")]
    if not wanted:
        return "hold"
    return "salvo" if site.full and site.shots > SALVO else "fire"


async def _acquired_fire(play: Play, site: Site, flight: Flight) -> bool:
    answers, wanted = _answers(play, site, flight), _ordered(play, site, flight)
    answer = await react(
        play, site, "sam_fire", f"Does {play.name(site)} fire at {play.name(flight)}?", "15.31",
        answers, wanted if wanted in answers else "hold", spots=[site.hex, flight.spot],
        about=f"{site.id} {flight.id}", hint=_why_silent(play, site, flight),
    )  # fmt: skip
    if answer == "hold":
        return False
    if acquisition.friends_near(play, site, flight):
        play.clerk.cite("15.43")
    _launch(play, site, flight, salvo=answer == "salvo")
    return await resolve(play, site, flight, full=site.full, salvo=answer == "salvo")


async def _blind_fire(play: Play, site: Site, flight: Flight) -> bool:
    """15.41."""
    able = radars.may_radiate(play, site) and not acquisition.refuse_holding(play, site, flight)
    answers = _answers(play, site, flight) if able else {"hold": "Hold fire"}
    close = 2 * distance(site.hex, flight.spot) <= play.system(site).attack_range + 1
    wanted = {"always": True, "close": close}.get(order(play, site, "loal")) and "fire" in answers
    answer = await react(
        play, site, "loal", f"Does {play.name(site)} launch blind at {play.name(flight)}?", "15.41",
        answers, "fire" if wanted else "hold", spots=[site.hex, flight.spot],
        about=f"{site.id} {flight.id}",
        public=site.shown != "hidden",
    )  # fmt: skip
    if answer == "hold":
        return False
    radars.give_away(play, site)
    play.log(f"{play.name(site)} launches before locking on", "15.41", site.side, spots=[site.hex])
    _launch(play, site, flight, salvo=answer == "salvo")
    await acquisition.attempt(play, site, flight, [play.modifier("loal")])
    site.rolled = True  # 15.26: that roll has allowed for any Anti-Radar Tactics
    locked = site.lock == flight.id
    return locked and await resolve(play, site, flight, full=site.full, salvo=answer == "salvo")


def _may_launch_blind(position: Position, site: Site, flight: Flight) -> bool:
    """15.41, as far as both players can judge it."""
    silent = not (site.on or site.shut_down)
    return position.advanced and site.side == ARAB and flight.detected and silent


async def opportunity(play: Play, flight: Flight) -> bool:
    """Every SAM's chance at a flight where it now is. True as soon as one makes it break."""

    def promise(site: Site) -> tuple[bool, int]:
        return site.lock == flight.id, play.system(site).attack + 2 * site.full

    sams = play.sites(other(flight.side), "sam")
    sams = [site for site in sams if site.lock == flight.id or not site.on]
    for site in sorted(sams, key=promise, reverse=True):
        acquired = site.lock == flight.id
        aimed = flight.place == "air" and (acquired or _may_launch_blind(play, site, flight))
        if aimed and not refuse_in_public(play, site, flight):
            shoot = _acquired_fire if acquired else _blind_fire
            if await shoot(play, site, flight):
                return True
    return False
