"""The state in which a scenario begins (20.1)."""

from collections.abc import Sequence

from sinaiwar.engine.log import Clerk
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.crisis.air import defences
from sinaiwar.games.crisis.basics import zones
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.data.scenario import LOSSES, Arrival, LaterStart, SetUp
from sinaiwar.games.crisis.data.scenario_reader import OWN
from sinaiwar.games.crisis.forces import ghq
from sinaiwar.games.crisis.ground import row
from sinaiwar.games.crisis.options import START, Variant
from sinaiwar.games.crisis.position import Play, Theatre
from sinaiwar.games.crisis.state import (
    ARAB,
    ISRAELI,
    Air,
    Army,
    Bridgehead,
    Piece,
    Place,
    State,
    Task,
    Track,
)
from sinaiwar.games.crisis.victory import places

MARKER_COLUMN = 12


def first_state(theatre: Theatre, options: Sequence[str]) -> State:
    starts, options = theatre.scenario.later_starts, [*theatre.scenario.options, *options]
    later = next((start for start in starts if START + start.set_up_of in options), None)
    name = later.set_up_of if later else OWN
    set_up = theatre.opening(name).set_up
    armies = {side: Army() for side in SIDES}
    state = State(name, set_up.turn, set_up.first_player, {}, {}, armies, {}, [], list(options))
    play = Play(theatre, state, Clerk())
    _deploy(play, set_up)
    _expect(play, theatre.scenario.arrivals)
    if play.plays("reinforcements"):
        _schedule(play, set_up)
    _air(play, set_up)
    _records(play, set_up, later)
    order = {id: place for place, id in enumerate(play.roster.units)}
    state.pieces = dict(sorted(state.pieces.items(), key=lambda item: order[item[0]]))
    sides = (ARAB, ISRAELI)
    state.agenda = [Task("chits", side) for side in sides if play.uses(Variant.SUDDEN_DEATH)]
    state.agenda += [*(Task("deploy", side) for side in sides), Task("turn")]
    state.phase = "Set-up"
    return state


def _add(play: Play, entry: str, place: Place) -> Piece:
    id, _, steps = entry.partition("/")
    unit = play.roster.units[id]
    full = play.roster.kinds[unit.kind].steps
    piece = play.state.pieces[id] = Piece(id, unit.side, place, int(steps or full))
    return piece


def _deploy(play: Play, set_up: SetUp) -> None:
    state = play.state
    for hex, entries in set_up.units.items():
        for entry in entries:
            piece = _add(play, entry, "map")
            play.put(piece, hex)
            if play.kind(piece).bridge == "prefab" and set_up.prefab_ready:
                piece.how, piece.due = "assembly", set_up.prefab_ready
    for id, carrier in set_up.carried.items():
        load = state.pieces[id]
        setattr(load, "towed_by" if play.arm(load) == "bridging" else "carrier", carrier)
        play.touch(load)
    for side in SIDES:
        for hex in sorted(play.stacks[side]):
            if zones.presence(play, hex, side).holds:
                zones.claim(play, hex, side)
    for bridge in set_up.bridges:
        bridges.span(play, _add(play, bridge.unit, "built"), bridge.hex, bridge.across)
    for hex, towards in set_up.bridgeheads.items():
        side = next(side for side in SIDES if hex in play.stacks[side])
        state.bridgeheads[hex] = Bridgehead(side, towards)
    for entry in set_up.air_transport:
        _add(play, entry, "lift")
    for entry in set_up.broken_down:
        _add(play, entry, "breakdown")
    for id in set_up.absent:
        _add(play, id, "gone").steps = 0
    for id in set_up.eliminated:
        piece = _add(play, id, "eliminated")
        piece.steps, piece.place = 0, "gone" if play.arm(piece) == "commander" else "eliminated"
        if type := play.kind(piece).bridge:  # 21.1.2
            state.armies[piece.side].lost_bridging.append(type)
    for piece in state.pieces.values():
        if play.arm(piece) == "commander" and not play.unit(piece).hq:
            piece.post = set_up.magen_commands
    rows = {
        zone: row(hex)
        for hex, zone in sorted(play.land.radar_zones.items(), key=lambda i: row(i[0]))
    }
    north, south = set_up.boundaries or sorted(rows.values())[:2]
    state.boundaries = [[f"{MARKER_COLUMN}{last:02}"] for last in (north, south)]


def _expect(play: Play, arrivals: Sequence[Arrival]) -> None:
    for arrival in arrivals:
        for id in (id for id in arrival.units if id not in play.state.pieces):
            piece = _add(play, id, "due")
            piece.due, piece.entries = arrival.turn, list(arrival.entries)
            piece.how = "joins" if arrival.joins else arrival.how


def _schedule(play: Play, set_up: SetUp) -> None:
    state, schedule = play.state, play.schedule

    def unused(ids: Sequence[str]) -> list[str]:
        return [id for id in ids if id not in state.pieces]

    _expect(play, schedule.arrivals)
    for group in schedule.on_crossing:
        for id in unused(group.units):
            _add(play, id, "standby")
    for box in schedule.ghq:
        for id in unused(box.units):
            _add(play, id, "ghq")
        if box.box in set_up.released or (box.released or state.turn) < state.turn:
            ghq.let_go(play, box, 0)


def _air(play: Play, set_up: SetUp) -> None:
    state = play.state
    due = {id: turn for turn, ids in play.schedule.air.items() for id in ids if turn >= state.turn}
    for id, type in play.roster.air_units.items() if play.plays("air") else ():
        values = play.roster.aircraft[type]
        steps = set_up.air.get(id, values.steps)
        air = state.air[id] = Air(id, type, values.side, "ready1", steps, due.get(id, 0))
        air.box = "eliminated" if not steps else "due" if air.due else "ready1"
    state.destroyed_sites = list(set_up.destroyed_sites)
    for zone in (zone for side in SIDES for zone in defences.zones(play, side)):
        track = Track(*(defences.highest(play, zone, name) for name in ("radar", "sam")))
        for name in ("radar", "sam") if zone in set_up.tracks else ():
            if (value := getattr(set_up.tracks[zone], name)) is not None:
                setattr(track, name, min(value, getattr(track, name)))
        state.tracks[zone] = track


def _records(play: Play, set_up: SetUp, later: LaterStart | None) -> None:
    state, scenario = play.state, play.scenario
    for side, turn in play.schedule.airlifts.items():
        state.armies[side].airlift = turn * (scenario.ceasefire != "rolled" or turn <= state.turn)
    for side, stock in set_up.replacements.items():
        state.armies[side].replacements.update(stock.items())
    state.ceasefire = scenario.last_turn * (scenario.ceasefire == "fixed")
    state.israel_crossed = not play.land.west.isdisjoint(play.stacks[ISRAELI])
    for prize in places.prizes(play):
        if prize.hexes[0] in state.passed:
            state.holders[prize.id] = state.passed[prize.hexes[0]]
    state.carried_points = set_up.points
    if later:
        state.first_player, state.carried_points = later.first_player, later.points
    for name in LOSSES:
        for side, lost in getattr(later or set_up, name).items():
            setattr(state.armies[side], name, lost)
    state.initiative = scenario.campaign and state.first_player == ISRAELI
