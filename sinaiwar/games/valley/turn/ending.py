"""Ceasefires (VoT 4.2) and the end of a turn (VoT 1.2k)."""

from datetime import timedelta

from sinaiwar.content.charts import band
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.dice import roll
from sinaiwar.games.valley import victory
from sinaiwar.games.valley.position import SIDE_NAMES, Play
from sinaiwar.games.valley.state import ARAB, Forces, Task


async def roll_ceasefire(play: Play, task: Task) -> bool:
    state, chart = play.state, play.charts["turn-record"]
    needed = chart.cell(chart.row_for(state.day_of_october).id, "ceasefire")
    rolls = band(needed)
    if play.scenario.last_day is None and rolls:
        dice = await roll(2)
        state.ceasefire_today = sum(dice) in rolls
        state.ceasefires += state.ceasefire_today
        text = "A Ceasefire is called for tonight" if state.ceasefire_today else "No Ceasefire"
        if state.ceasefire_today and state.ceasefires > 1:
            text += ", and this one is final"
        cells = (chart.rolled(state.day_of_october, "ceasefire"),)
        play.log(text, "VoT 4.2a", detail=f"needs {needed}", dice=dice, cells=cells)
    return True


async def truce(play: Play, task: Task) -> bool:
    """VoT 4.2b: only the first Ceasefire can be violated. Each side decides in secret."""
    state = play.state
    if state.ceasefire_today and state.ceasefires == 1:
        options = (Option("honour", label="Honour it"), Option("violate", label="Fight on"))
        prompt = "Do you honour the Ceasefire?"
        hint = (
            "If both honour it, the game ends now. If either fights on, at no cost in VPs, "
            "it goes on to the next Ceasefire, which is final."
        )
        decision = Decision(task.side, "ceasefire", prompt, "VoT 4.2a", options, hint, secret=True)
        if (await ask(decision)).verb == "violate":
            state.violators.append(task.side)
    return True


async def end_turn(play: Play, task: Task) -> bool:
    state = play.state
    if golan := state.fronts.get("golan"):
        golan.arab_best_turn = max(
            golan.arab_best_turn, len(victory.hexes_held(play, "golan", ARAB))
        )
    for side in state.violators:
        play.log(f"The {SIDE_NAMES[side]}s violate the Ceasefire", "VoT 4.2b", side)
    truce_holds = state.ceasefire_today and not state.violators
    if truce_holds:
        play.log("The Ceasefire holds", "VoT 4.2a")
    if truce_holds or state.day == play.scenario.last_day:
        end_game(play)
        return False
    _reset(play)
    state.day, state.turn = state.day + timedelta(days=1), state.turn + 1
    state.agenda.append(Task("turn_start"))
    return True


def end_game(play: Play) -> None:
    state = play.state
    state.outcome = outcome = victory.verdict(play)
    state.activation = None
    for piece in state.pieces.values():
        piece.effort = None
    result = f"{SIDE_NAMES[outcome.winner]} victory" if outcome.winner in SIDE_NAMES else "A draw"
    result = f"Victory for {outcome.victor}" if outcome.victor else result
    play.log(f"The game is over. {result}", outcome.rule, detail=outcome.reason, kind="heading")


def _reset(play: Play) -> None:
    state = play.state
    state.ceasefire_today, state.violators, state.emphasis = False, [], None
    for formation in state.formations.values():
        formation.no_second = False
        if formation.status in ("used", "done"):
            formation.status = "unused"
    for piece in state.pieces.values():
        piece.repaired = piece.reassigned = piece.changed_support = piece.lifted = False
    for unit in state.air.values():
        unit.flew_on = None
    for front in state.fronts.values():  # VoT 1.6a
        front.tasking_shown, front.air_level = False, None
        front.sead = front.ram = front.dominique = front.air_quota = 0
        for side, forces in front.forces.items():
            front.forces[side] = Forces(arty_free=forces.arty_free + forces.arty_resting)
