"""Bailing out, and what becomes of the crews (26)."""

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.airspace import CAIRO
from sinaiwar.games.elusive.asking import ROUTINES, is_asked
from sinaiwar.games.elusive.geometry import distance
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import ARMY, SIDE_NAMES, Play, Position, d10
from sinaiwar.games.elusive.state import ARAB, ISRAELI, Chute, Flight
from sinaiwar.hexes import Hex

DESCENT = (0, 2, 10, 10)
"""Turns, from each band."""
NEAR_CAIRO = 10


def lose(play: Play, side: str, fate: str, how: str) -> None:
    """28.82: only Israeli crews score."""
    if side == ISRAELI:
        play.score(ARAB, play.worth(fate), f"An IAF crewman {how}")


async def bail_out(play: Play, flight: Flight, hex: Hex) -> None:
    for _ in range(play.card(flight).crew):
        lives, dice = await play.test("bail_out")
        text = f"An {SIDE_NAMES[flight.side]} crewman {'bails out' if lives else 'is killed'}"
        play.log(text, "26.1", flight.side, spots=[hex], dice=dice, cells=play.tested("bail_out"))
        if not lives:
            lose(play, flight.side, "killed", "killed")
            continue
        glides = dice == (10,) and not play.can(flight, "helicopter")
        place = await _glide(play, flight.side, hex) if glides else hex
        chute = Chute(flight.side, place, DESCENT[flight.band])
        if chute.turns:
            play.state.chutes.append(chute)
        else:
            await land(play, chute)


async def _glide(play: Play, side: str, start: Hex) -> Hex:
    (hexes,) = await d10()
    places = play.grid.ring(start, hexes)
    places.sort(key=lambda hex: (_peril(play, side, hex), hex))
    if not is_asked(play, side, "drift"):
        return places[0]
    options = [
        Option("drift", hex=hex, label=f"Bail out over {hex}", manner="pick") for hex in places
    ]
    prompt = f"The crewman flies on for {hexes} hexes"
    choice = await choose(
        side, "drift", prompt, "26.1", options, hexes=[start], routine=ROUTINES["drift"]
    )
    return choice.hex or start


def _peril(position: Position, side: str, hex: Hex) -> int:
    """Ranks the places where a crewman could come down."""
    odds = total(rescue_modifiers(position, side, hex))
    abroad = hex not in position.held_by(side)
    return 20 * _is_caught(position, side, hex) + 3 * _is_wet(position, hex) - odds + abroad


def _is_wet(position: Position, hex: Hex) -> bool:
    return hex in position.sky.water or hex in position.sky.marsh


def _is_settled(position: Position, side: str, hex: Hex) -> bool:
    field = position.sky.airfields.get(hex)
    built = field is not None and (field.opens is None or field.opens <= position.date)
    friendly = position.uses(Variant.FRIENDLY_GROUND) and hex in position.held_by(side)
    return (built or hex in position.sky.urban) and not friendly


def _enemy_hexes(position: Position, side: str) -> set[Hex]:
    sites = position.sites(other(side), "aaa", "sam", "fire_can", "gun_dish", *ARMY)
    return {site.hex for site in sites if site.shown != "hidden"}


def _is_caught(position: Position, side: str, hex: Hex) -> bool:
    return _is_settled(position, side, hex) or hex in _enemy_hexes(position, side)


def rescue_modifiers(position: Position, side: str, hex: Hex) -> list[Modifier]:
    watched = any(_is_caught(position, side, near) for near in position.grid.neighbours[hex])
    modifiers = position.modifiers(
        rescue_watched=watched, rescue_cairo=side == ISRAELI and distance(hex, CAIRO) <= NEAR_CAIRO
    )
    if rule := position.special("rescue"):
        modifiers.append(Modifier(rule.value, "Scenario rule", "28.1"))
    return modifiers


async def land(play: Play, chute: Chute) -> None:
    side, hex, who = chute.side, chute.hex, f"An {SIDE_NAMES[chute.side]} crewman"
    if _is_caught(play, side, hex):
        play.log(f"{who} is captured as he lands", "26.11", side, spots=[hex])
        lose(play, side, "captured", "captured")
        return
    if _is_wet(play, hex):
        drowns, dice = await play.test("drown")
        text = f"{who} {'drowns' if drowns else 'is afloat'}"
        play.log(text, "26.11", side, spots=[hex], dice=dice, cells=play.tested("drown"))
        if drowns:
            lose(play, side, "killed", "drowned")
            return
    if play.uses(Variant.FRIENDLY_GROUND) and hex in play.held_by(side):
        play.log(f"{who} lands among friends", "26.11", side, spots=[hex])
        return
    modifiers = rescue_modifiers(play, side, hex)
    saved, dice = await play.test("rescue", total(modifiers))
    text = f"{who} is {'rescued' if saved else 'captured'}"
    cells = play.tested("rescue")
    play.log(text, "26.2", side, spots=[hex], dice=dice, modifiers=modifiers, cells=cells)
    if not saved:
        lose(play, side, "captured", "captured")


async def descend(play: Play, *, all_the_way: bool = False) -> None:
    chutes, play.state.chutes = play.state.chutes, []
    for chute in chutes:
        chute.turns -= 1
        if chute.turns > 0 and not all_the_way:
            play.state.chutes.append(chute)
        else:
            await land(play, chute)
