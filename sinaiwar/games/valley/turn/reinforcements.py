"""The Order of Arrival (BCS 2.1) and the Arab Strategic Reserves (VoT 3.3)."""

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.engine.dice import roll
from sinaiwar.games.valley import victory
from sinaiwar.games.valley.air import airlift
from sinaiwar.games.valley.asking import pick_hex
from sinaiwar.games.valley.basics import supply
from sinaiwar.games.valley.basics.command import arty_points, lose_prepared_defense
from sinaiwar.games.valley.basics.control import put
from sinaiwar.games.valley.basics.zones import zones_for
from sinaiwar.games.valley.combat.losses import remove
from sinaiwar.games.valley.data.scenario import Arrival
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import SIDE_NAMES, Play, Position
from sinaiwar.games.valley.set_up import add_air
from sinaiwar.games.valley.state import ARAB, Formation, Piece, Task
from sinaiwar.games.valley.turn import placing
from sinaiwar.hexes import Hex

RETURNING_FATIGUE = 2
"""BCS 6.2d."""
TO_THE_SINAI = range(1, 4)
"""VoT 5.2."""


async def arrivals(play: Play, task: Task) -> bool:
    """Bring in one line of a side's Order of Arrival; when none is left, those who return."""
    state = play.state
    for index, line in enumerate(play.scenario.arrivals):
        due = line.side == task.side and line.day is not None and line.day <= state.day
        if due and index not in state.arrivals_made:
            task.front = line.front or ""
            await _bring(play, index, line)
            return False
    for piece in state.pieces.values():
        if piece.side == task.side and piece.place in ("off_edge", "retreated", "rebuilt", "due"):
            task.front = piece.front  # VoT 5.2: it tells which player is asked
            await _return(play, piece)
    for unit in state.air.values():
        if unit.side == task.side and unit.back_on and unit.back_on <= state.day:
            unit.back_on = None
            play.log(f"A sidelined {unit.type} is ready again", "VoT 1.8d", unit.side)
    return True


def _ways_back(position: Position, piece: Piece) -> list[Hex]:
    """BCS 5.5h: the Entry hexes that its side controls, or else may fight for (BCS 6.3)."""
    control = position.state.fronts[piece.front].entry_control
    own = position.lands[piece.front].sources[piece.side]
    controlled = [hex for hex in piece.entries if control.get(hex) == piece.side]
    return controlled or [hex for hex in piece.entries if hex in own]


async def _return(play: Play, piece: Piece) -> None:
    formation = play.formation_of(piece)
    if piece.place == "off_edge":
        entries = _ways_back(play, piece)
        if not entries:
            return
        piece.place, piece.entries, piece.catching_up = "arriving", entries, True
        if formation and formation.status == "destroyed":
            await _bring_staff(play, formation, piece.entries)
    elif piece.place == "retreated":
        piece.place, piece.returning = "arriving", True
    elif piece.place == "rebuilt" or piece.arrival in play.state.arrivals_made:
        line = play.theatre.arrivals[piece.arrival] if piece.arrival is not None else None
        if line and line.airlift:
            return
        if (
            placing.arrival_spots(play, piece)
            or (line and line.hex)
            or (formation and formation.route)
        ):
            piece.place = "arriving"


async def _bring(play: Play, index: int, line: Arrival) -> None:
    state = play.state
    state.arrivals_made.append(index)
    for id in line.remove:
        remove(play, state.pieces[id], "gone")
        play.log(f"{play.name(state.pieces[id])} is withdrawn", "BCS 2.1a", line.side)
    if not play.uses(Variant.SIMPLE_AIR):
        _bring_aircraft(play, line)
    await _change_arty(play, line)
    pieces = [
        piece for piece in state.pieces.values() if piece.arrival == index and piece.place == "due"
    ]
    if not pieces:
        return
    formation = state.formations.get(line.formation or "")
    if formation and line.fatigue:
        await _settle_front(play, formation, line)
    entries = play.lands[pieces[0].front].entry_hexes(line.entry)
    if formation and entries and (line.fatigue or formation.status == "destroyed"):
        await _bring_staff(play, formation, entries)
        hq = play.hq(formation).hex
        if line.one_entry and hq:
            areas = (play.lands[formation.front].entry_hexes([name]) for name in line.entry)
            entries = next(area for area in areas if hq in area)
    units = [piece for piece in pieces if play.role(piece) in ("combat", "bridge")]
    for piece in units:
        piece.catching_up, piece.entries = True, list(entries)
        if entries or line.near:
            piece.place = "arriving"
    if units:
        names = ", ".join(play.unit(piece).short_name for piece in units)
        whose = play.title(formation) if formation else f"the {SIDE_NAMES[line.side]}s"
        play.log(
            f"{count(len(units), 'reinforcement')} for {whose}",
            "BCS 2.1a",
            line.side,
            *entries,
            detail=names,
        )


def _bring_aircraft(play: Play, line: Arrival) -> None:
    state = play.state
    for set_up in line.air:
        add_air(state, play.roster, set_up)
        play.log(f"{set_up.count} × {set_up.type} arrive", "BCS 2.1a", line.side)
    for kind, number in line.air_repls.items():
        state.air_repls[kind] = state.air_repls.get(kind, 0) + number
        play.log(f"{count(number, f'{kind} Repl')} for the Workshop", "VoT 1.5b", line.side)


async def _settle_front(play: Play, formation: Formation, line: Arrival) -> None:
    """For a Formation with Entry Areas on both Fronts: by its owner's choice, or by VoT 5.2."""
    fronts = [id for id, land in play.lands.items() if land.entry_hexes(line.entry)]
    if len(fronts) > 1 and play.uses(Variant.SPLIT_ISRAELIS):
        dice = await roll()
        fronts = ["sinai" if dice[0] in TO_THE_SINAI else "golan"]
        text = f"{play.title(formation)} is sent to the {fronts[0].title()} Front"
        play.log(text, "VoT 5.2", line.side, dice=dice)
    if options := tuple(Option(id, label=f"To the {id.title()} Front") for id in fronts):
        prompt = f"Which Front gets {play.title(formation)}?"
        decision = Decision(line.side, "front", prompt, "BCS 2.1b", options, default=options[0])
        formation.front = play.state.agenda[0].front = (await ask(decision)).verb
        for piece in play.members(formation):
            piece.front = formation.front


async def _bring_staff(play: Play, formation: Formation, entries: list[Hex]) -> None:
    """BCS 2.1d i, 2.1h, 6.2d: the HQ and Combat Trains come on at once."""
    hq, trains = play.hq(formation), play.trains(formation)
    if formation.status == "destroyed":
        formation.fatigue = RETURNING_FATIGUE
        for piece in play.members(formation):
            if piece.place == "disbanded" and piece.face == "support":
                piece.place = "support"
    formation.status = "unused"
    hq.place, hq.arrival, hq.entries = "waiting", None, list(entries)
    trains.place, trains.arrival = "cut_off", None
    await bring_on_hq(play, formation)


async def bring_on_hq(play: Play, formation: Formation) -> None:
    """BCS 2.1d i: an HQ waits off the map only while the enemy holds its whole Entry Area."""
    hq = play.hq(formation)
    if free := [hex for hex in hq.entries if hex not in zones_for(play, hq).occupied]:
        choice = await pick_hex(
            hq, "hq_entry", f"Where does {play.name(hq)} enter?", "BCS 2.1d", free
        )
        put(play, hq, choice.hex or free[0])
        play.log(f"{play.name(hq)} arrives in {hq.hex}", "BCS 2.1b", hq.side, hq.hex)
        if play.trains(formation).hex is None:
            await place_trains(play, formation)


async def place_trains(play: Play, formation: Formation) -> None:
    hq, trains = play.hq(formation), play.trains(formation)
    hexes = list(dict.fromkeys(filter(None, [*supply.trains_hexes(play, formation), hq.hex])))
    prompt, routine = f"Place {play.name(trains)}.", "Where arriving Combat Trains go"
    hint = "In the Entry hex they are at Optimal Distance while the HQ is within 15 hexes."
    choice = await pick_hex(
        trains, "trains_entry", prompt, "BCS 2.1h", hexes, routine=routine, hint=hint
    )
    put(play, trains, choice.hex or hexes[0])
    formation.ghost = False  # BCS 2.1g


async def _change_arty(play: Play, line: Arrival) -> None:
    fronts = [line.front] if line.front else list(play.state.fronts)
    for _ in range(line.arty):
        options = tuple(Option(front, label=f"To the {front.title()} Front") for front in fronts)
        prompt = "An Arty Point arrives. Which Front gets it?"
        choice = await ask(
            Decision(line.side, "arty_front", prompt, "BCS 2.1a", options, default=options[0])
        )
        play.forces(choice.verb, line.side).arty_free += 1
    for _ in range(-line.arty):
        await _give_up_arty_point(play, fronts[0], line.side)
    if line.arty:
        verb = "gain" if line.arty > 0 else "give up"
        there = play.on_front(line.front) if line.front else ""
        play.log(
            f"The {SIDE_NAMES[line.side]}s {verb} {count(abs(line.arty), 'Arty Point')}{there}",
            "BCS 2.1a",
            line.side,
        )


async def _give_up_arty_point(play: Play, front: str, side: str) -> None:
    forces = play.forces(front, side)
    holders = [play.hq(formation) for formation in play.in_play(front, side) if formation.arty]
    options = [Option("free", label="An unassigned one")] * bool(forces.arty_free)
    options += [Option("assigned", hq.id, label=play.name(hq), manner="pick") for hq in holders]
    if not options:
        return
    prompt = "An Arty Point is withdrawn. Which one?"
    choice = await ask(
        Decision(side, "arty_loss", prompt, "BCS 2.1a", tuple(options), default=options[0])
    )
    formation = play.formation_of(play.state.pieces[choice.piece]) if choice.piece else None
    if formation is None:
        forces.arty_free -= 1
        return
    formation.arty -= 1
    if not arty_points(play, formation):
        lose_prepared_defense(play, formation, "it has no Arty Point")


def _next_group(position: Position, front: str) -> list[int]:
    """The lines of the next Strategic Reserve Group, if it could be released now."""
    state, set_up = position.state, position.scenario.fronts[front]
    triggered = state.fronts[front].reserves_triggered
    groups = set_up.reserves[state.fronts[front].reserves_released - set_up.reserves_released :]
    if not groups or triggered is None or triggered >= state.day:
        return []
    hosts = (state.formations[part.hq] for part in groups[0].parts if part.hq in state.formations)
    if not all(supply.supply(position, formation).complete for formation in hosts):
        return []
    lines = enumerate(position.theatre.arrivals)
    return [index for index, line in lines if any(line is part for part in groups[0].parts)]


async def reserves(play: Play, task: Task) -> bool:
    lines = _next_group(play, task.front)
    if not lines:
        return True
    front = play.state.fronts[task.front]
    group = f"Strategic Reserve Group {front.reserves_released + 1}{play.on_front(front.id)}"
    price = "Each Group released gives Israel 1 VP." * victory.israeli_points_count(play)
    options = (Option("keep", label="Keep it back"), Option("release", label="Release it"))
    decision = Decision(
        ARAB,
        "reserves",
        f"Release {group}?",
        "VoT 3.3b",
        options,
        hint=price or "Israel’s VPs do not count in this scenario, so it costs nothing.",
        default=options[0],
        board=f"{ARAB}-{task.front}",
    )
    if (await ask(decision)).verb == "keep":
        return True
    front.reserves_released += 1
    play.log(f"{group} is released", "VoT 3.3c", ARAB, detail=price)
    for index in lines:
        await _bring(play, index, play.theatre.arrivals[index])
    return False


async def place(play: Play, task: Task) -> bool:
    pieces = [
        piece
        for piece in play.state.pieces.values()
        if (piece.place, piece.side, piece.front) == ("arriving", task.side, task.front)
    ]
    # Raiders get a question of their own: their landing is a real choice, and may score at once.
    raiders = [piece for piece in pieces if play.has(piece, "raider")]
    if pieces:
        await placing.place_arrivals(play, raiders or pieces)
    return not pieces


async def fly_in(play: Play, task: Task) -> bool:
    """Reinforcements that enter by Airlift must wait for the Air Phase to allow it."""
    piece = airlift.arriving_by_air(play, task.front)
    if piece is None:
        return True
    await airlift.lift(play, piece)
    formation = play.formation_of(piece)
    if formation and play.role(piece) == "hq":
        await place_trains(play, formation)
    return False
