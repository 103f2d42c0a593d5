"""The Sudden Death Victory Conditions (19.2), which the Ceasefire Tables also count."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sinaiwar.engine.asking import ask_regardless, choose
from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.dice import draw
from sinaiwar.engine.ruleset import SIDES, Outcome, other
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.basics import points
from sinaiwar.games.crisis.basics.zones import controller
from sinaiwar.games.crisis.options import Variant
from sinaiwar.games.crisis.position import NATIONS, Play, Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI, Task
from sinaiwar.games.crisis.victory import places, special
from sinaiwar.hexes import Hex

CHOSEN, HELD, NEEDED = 2, 5, 4
SOLIDARITY = "solidarity"
SOLIDARITY_FROM, SOLIDARITY_TURNS, SOLIDARITY_BRIGADES = 10, 6, 12
STEPS_ACROSS, FORTS = 30, 7
STEPS_CUT_OFF = {ISRAELI: 20, ARAB: 15}

Test = Callable[[Position], bool]


class Condition(NamedTuple):
    text: str
    test: Test | None = None
    """Without one, it is noted in `Army.attained` when it comes about."""


def _israel_has(*sets: Sequence[Hex]) -> Test:
    def test(position: Position) -> bool:
        return any(
            all(hex in position.grid and controller(position, hex) == ISRAELI for hex in each)
            for each in sets
        )

    return test


def _entries(position: Position) -> bool:
    return (
        sum(controller(position, h) == ISRAELI for h in position.land.entries(ARAB).values()) >= 3
    )


def _inland_forts(position: Position) -> bool:
    land = position.land

    def find() -> list[Hex]:
        forts = land.sites("strongpoint").keys() - land.far_banks - land.region("lake_shore")
        return [hex for hex in forts if hex in position.grid]

    inland = position.keep("inland forts", None, find)
    taken = [hex for hex in inland if controller(position, hex) == ARAB]
    return len(taken) >= FORTS and sum(places.holds(position, ARAB, hex) for hex in taken) >= FORTS


def _sams_broken(position: Position) -> bool:
    return any(position.state.tracks[zone].sam <= 3 for zone in ("Ismailia", "Suez"))


CONDITIONS: dict[str, dict[str, Condition]] = {
    ISRAELI: {
        "entries": Condition("Control three Egyptian Entry Hexes", _entries),
        "across": Condition("End a player-turn with 30 combat steps west of the Canal"),
        "losses": Condition(
            "Destroy 250 VPs of ground units", lambda p: p.state.armies[ARAB].unit_losses >= 250
        ),
        "port_said": Condition("Control Port Said", _israel_has(["2101"])),
        "qantara": Condition(
            "Control all of Qantara or of Ismailia", _israel_has(["2113", "2213"], ["2020", "2120"])
        ),
        "suez": Condition("Control Suez or Port Tewfik", _israel_has(["2838"], ["2938"])),
        "air": Condition(
            "Destroy 25 steps of combat aircraft", lambda p: p.state.armies[ARAB].air_losses >= 25
        ),
        "sams": Condition("Bring the Ismailia or Suez SAM Track down to 3", _sams_broken),
        "cut_off": Condition("End a player-turn with 20 Egyptian steps Out of Supply"),
        SOLIDARITY: Condition("Call for an Arab Solidarity Attack that Egypt fails to make"),
    },
    ARAB: {
        "forts": Condition("Control seven strongpoints away from the Canal", _inland_forts),
        "bridge": Condition("Capture or destroy an Israeli bridge or its equipment"),
        "baluza": Condition("Control Baluza", lambda p: places.holds(p, ARAB, "2908")),
        "tasa": Condition("Control El Tasa", lambda p: places.holds(p, ARAB, "3121")),
        "pass": Condition(
            "Control a hex of the Giddi or Mitla Pass",
            lambda p: any(places.holds(p, ARAB, hex) for hex in p.land.sites("pass")),
        ),
        "losses": Condition(
            "Destroy 75 VPs of ground units", lambda p: p.state.armies[ISRAELI].unit_losses >= 75
        ),
        "heavy_losses": Condition(
            "Destroy 200 VPs of ground units", lambda p: p.state.armies[ISRAELI].unit_losses >= 200
        ),
        "air": Condition(
            "Destroy 10 steps of combat aircraft",
            lambda p: p.state.armies[ISRAELI].air_losses >= 10,
        ),
        "heavy_air": Condition(
            "Destroy 14 steps of combat aircraft",
            lambda p: p.state.armies[ISRAELI].air_losses >= 14,
        ),
        "cut_off": Condition("End a player-turn with 15 Israeli steps Out of Supply"),
    },
}


def is_met(position: Position, side: str, id: str) -> bool:
    test = CONDITIONS[side][id].test
    if test and side not in position.state.unseen:
        return test(position)
    return id in position.state.armies[side].attained


def met(position: Position, side: str) -> list[str]:
    return [id for id in CONDITIONS[side] if is_met(position, side, id)]


async def deal(play: Play, task: Task) -> bool:
    side, army = task.side, play.state.armies[task.side]
    cup = [id for id in CONDITIONS[side] if id not in army.chits]
    if len(army.chits) < CHOSEN:
        options = [Option("chit", word=id, label=CONDITIONS[side][id].text) for id in cup]
        prompt = f"Choose Sudden Death chit {len(army.chits) + 1} of {CHOSEN}"
        hint = f"You draw {HELD - CHOSEN} more, and win at once on meeting {NEEDED}."
        choice = await choose(side, "chits", prompt, "19.2", options, hint=hint, secret=True)
        army.chits = [*army.chits, choice.word or ""]
        return False
    while len(army.chits) < HELD:
        army.chits = [*army.chits, cup.pop(await draw(len(cup), secret=True))]
    held = "; ".join(CONDITIONS[side][id].text for id in army.chits)
    play.log(f"Your Sudden Death chits: {held}", "19.2", side, secret=True)
    play.clerk.cite("19.2.1" if side == ISRAELI else "19.2.2")
    return True


def check(play: Play) -> None:
    for side in SIDES:
        chits = play.state.armies[side].chits
        done = [id for id in chits if len(chits) == HELD and is_met(play, side, id)]
        if len(done) >= NEEDED and not play.state.outcome:
            aims = "; ".join(CONDITIONS[side][id].text for id in done)
            play.state.outcome = Outcome(side, f"Decisive, by Sudden Death: {aims}.", "19.2")
            play.log(f"{NATIONS[side]} wins by Sudden Death", "19.2", side, detail=aims)


def end_player_turn(play: Play, side: str) -> None:
    state = play.state
    starved = sum(piece.steps for piece in places.cut_off(play, other(side)))
    points.attain(play, side, "cut_off", starved >= STEPS_CUT_OFF[side])
    if side == ISRAELI:
        across = (
            p for p in play.on_map(side) if p.hex in play.land.west and play.is_combat_unit(p)
        )
        points.attain(play, side, "across", sum(piece.steps for piece in across) >= STEPS_ACROSS)
    elif state.solidarity > 0:
        brigades = special.attacking_brigades(play)
        tanks = sum(play.arm(piece) == "tank" for piece in brigades)
        if len(brigades) >= SOLIDARITY_BRIGADES and 2 * tanks >= SOLIDARITY_BRIGADES:
            state.solidarity = -1
            play.log("Egypt has made its Arab Solidarity Attack", "19.2.1", ARAB)


async def solidarity(play: Play, task: Task) -> bool:
    """At the end of a turn."""
    state = play.state
    if state.solidarity == state.turn:
        state.solidarity = -1
        points.attain(play, ISRAELI, SOLIDARITY)
        play.log("Egypt has failed to make its Arab Solidarity Attack", "19.2.1", ISRAELI)
    in_time = play.october >= SOLIDARITY_FROM and not state.initiative
    if not (play.uses(Variant.SUDDEN_DEATH) and in_time) or state.solidarity:
        return True
    options = [Option("done", label="End the turn")]
    if SOLIDARITY in state.armies[ISRAELI].chits:
        options.append(Option("present", label="Present the Arab Solidarity chit"))
    prompt = "The turn ends. Peek, if you have a chit to present"
    decision = Decision(ISRAELI, SOLIDARITY, prompt, "19.2.1", tuple(options), default=options[0])
    if (await ask_regardless(decision)).verb == "present":
        state.solidarity = state.turn + SOLIDARITY_TURNS
        text = f"Egypt must attack with {SOLIDARITY_BRIGADES} brigades, half of them tanks, in one"
        text += f" player-turn by {calendar.turn_name(state.solidarity)}"
        play.log(text, "19.2.1", ISRAELI)
        play.clerk.reveal()
    return True
