"""Why a unit or its Formation is as it is."""

from collections.abc import Iterator

from sinaiwar.engine.asking import count
from sinaiwar.engine.explainer import Reason
from sinaiwar.engine.reasons import signed, total
from sinaiwar.games.valley.activation import snafu
from sinaiwar.games.valley.activation.phases import isolation_loss
from sinaiwar.games.valley.basics import command, supply
from sinaiwar.games.valley.basics.blobs import mixed_with
from sinaiwar.games.valley.basics.safe_paths import EXTRA_LENGTH, has_safe_path
from sinaiwar.games.valley.basics.support import could_host, support_for
from sinaiwar.games.valley.basics.zones import Zoc, zones_for
from sinaiwar.games.valley.display import words
from sinaiwar.games.valley.ground import points
from sinaiwar.games.valley.movement import effort, tether
from sinaiwar.games.valley.position import STACKING_LIMIT, Position
from sinaiwar.games.valley.state import EXHAUSTED, FRESH, AirUnit, Formation, Piece, Place

_PLACE_RULES: dict[Place, str] = {
    "support": "BCS 1.5", "due": "BCS 2.1a", "arriving": "BCS 2.1b", "held": "BCS 2.1c",
    "waiting": "BCS 2.1d", "retreated": "BCS 5.5e", "off_edge": "BCS 5.5h", "pool": "BCS 2.3d",
    "cut_off": "BCS 3.1", "dead": "BCS 2.2e", "rebuilt": "BCS 2.2e", "disbanded": "BCS 6.2b",
    "exited": "VoT 4.1e", "gone": "BCS 1.1g",
}  # fmt: skip
_STATUSES = {
    "unused": Reason("Ready", "It has yet to activate in this turn", "BCS 2.5c"),
    "used": Reason("Used", "It has begun its Activations for this turn", "BCS 2.5d"),
    "done": Reason("Done", "It has had its Activations for this turn", "BCS 2.5i", "mixed"),
}


def of_piece(position: Position, piece: Piece) -> Iterator[Reason]:
    if piece.hidden:
        yield Reason("Unseen", "Only the top unit of a stack lies open", "BCS 1.10")
        return
    formation, role, full = position.formation_of(piece), position.role(piece), position.unit(piece)
    if piece.place != "map":
        yield Reason(words.PLACES[piece.place], "", _PLACE_RULES.get(piece.place, ""))
    if piece.effort and position.state.activation and role != "trains":
        yield from _effort(position, piece)
    if 0 < piece.steps < full.steps:
        lead = f"{piece.steps} of {full.steps} steps"
        if "no_rebuild" in full.traits or command.is_raiding(position, piece):
            yield Reason(lead, "It can take no Repls", "BCS 1.1g", "mixed")
        else:
            yield Reason(lead, "Repls can restore the steps that it has lost", "BCS 2.2d", "mixed")
    if formation and role in ("hq", "trains"):
        yield from _formation(position, formation)
    elif piece.hex:
        yield from _in_the_field(position, piece)


def _effort(position: Position, piece: Piece) -> Iterator[Reason]:
    done, activation = effort.effort(piece), position.activation
    if done.finished:
        cause = "It made a Voluntary Retreat" if done.withdrew else "It has attacked or Assisted"
        cause += ", or met guns that it cannot Engage" * (not done.withdrew)
        yield Reason("FINISHED", f"{cause}. It can only spot", "BCS 3.4g", "bad")
        return
    if effort.is_stopped(position, piece):
        yield _stop(position, piece)
    elif activation.snafu and position.values(piece).ma:
        left, most = effort.remaining(position, piece), effort.allowance(position, piece)
        share = effort.percent(position, "movement")
        causes = [f"{points(done.spent)} spent"] * bool(done.spent)
        causes += [f"a {activation.snafu.title()} SNAFU leaves {share}% of its MA"] * (share < 100)
        causes += ["a Forced March triples its MA"] * activation.forced_march
        causes += ["it moves at the bridge's pace"] * bool(effort.towed_by(position, piece))
        lead, text = f"{points(left)} of {points(most)} MPs left", "; ".join(causes)
        yield Reason(lead, text or "Its full printed MA", "BCS 3.2k" if share < 100 else "BCS 4.0a")
    if done.fired:
        left = max(effort.fire_events_left(position, piece), 0)
        yield Reason(f"{count(left, 'Fire Event')} left", f"It has used {done.fired}", "BCS 1.6a")
    if activation.stage == "activities" and (duty := tether.must_move(position, piece)):
        yield Reason("It must move", duty.reason, duty.rule, "bad")


def _stop(position: Position, piece: Piece) -> Reason:
    done, activation = effort.effort(piece), position.activation
    if piece.hex in activation.traffic:
        cause, rule = "There is Traffic in its hex", "BCS 4.0d"
    elif done.fired and effort.fire_events_left(position, piece) <= 0:
        cause, rule = "It has used its last Fire Event", "BCS 1.6a"
    elif not done.stopped:
        cause, rule = "It entered an AV EZOC, and may go on only if that is removed", "BCS 4.4b"
    elif done.began and activation.mover != piece.id:
        cause, rule = "Its move ended when another unit began", "BCS 3.4d"
    else:
        cause = "An enemy zone, the terrain, a combat or spotting for a Barrage has ended its move"
        rule = "BCS 3.4e"
    return Reason("STOPPED", cause, rule, "bad")


def _in_the_field(position: Position, piece: Piece) -> Iterator[Reason]:
    if formation := position.formation_of(piece):
        yield from _command(position, piece, formation)
    else:
        yield Reason("Unassigned", "It belongs to no Formation", "BCS 2.3d")
    if zoc := zones_for(position, piece).zoc.get(piece.hex or ""):
        yield zone_of_control(zoc)
    if position.over_stacked(piece):
        text = (
            f"With more than {STACKING_LIMIT} Combat Units there, none can fire, attack or Assist"
        )
        yield Reason("Over-stacked", text, "BCS 4.2b", "bad")
    if piece.screen:
        yield Reason("Screening", "It has no ZOC, and cannot fight, Jump or stack", "BCS 4.6a")
    if position.values(piece).unprepared:
        yield Reason(
            "Unprepared", "The side that it shows is not fit to fight", "BCS 1.1d", "mixed"
        )
    if position.has(piece, "static"):
        yield Reason("Static", "It never moves, and has no ZOC", "VoT 2.1a")
    if piece.tower or piece.abandoned:
        lead = "In tow" if piece.tower else "Abandoned"
        yield Reason(lead, "A bridge moves only with a tank unit that tows it", "VoT 1.4c")
    yield from _support(position, piece)


def zone_of_control(zoc: int) -> Reason:
    if zoc >= Zoc.STAND_OFF_SUPPORT:
        text = "It STOPS every unit, and a Tac unit with AV must Engage as it enters"
        return Reason("In an enemy AV ZOC", text, "BCS 4.4a", "bad")
    if zoc >= Zoc.SUPPORT_AV:
        return Reason("In an enemy Support AV ZOC", "It STOPS every unit", "BCS 4.3f", "bad")
    return Reason("In an enemy ZOC", "It STOPS Leg and Truck units, but not Tac", "BCS 4.3d", "bad")


def _command(position: Position, piece: Piece, formation: Formation) -> Iterator[Reason]:
    gap, radius = command.distance_to_hq(position, piece), command.radius(position, formation)
    near, hq = command.in_command(position, piece), position.hq(formation).hex
    text = f"It is {count(gap, 'hex')} from its HQ in {hq}, whose Command Radius is {radius}"
    if near:
        yield Reason("In Command", text, "BCS 1.4b", "good")
    else:
        yield Reason("Out of Command", text if hq else "Its HQ is off the map", "BCS 1.4d", "bad")
    if piece.effort and piece.effort.out_of_command:
        yield Reason("It began Out of Command", "So it cannot spot or Jump", "BCS 1.4d", "mixed")
    if not has_safe_path(position, piece):
        way = f"No way of up to {radius + EXTRA_LENGTH} hexes to its HQ"
        text = f"{way} is clear of the enemy, his ZOCs and terrain that it cannot cross"
        yield Reason("No Safe Path", text, "BCS 1.9a", "bad")
    if position.role(piece) == "combat" and (loss := isolation_loss(position, piece))[0]:
        text = f"{loss[1]}: it loses {count(loss[0], 'step')} if its Activation ends so"
        yield Reason("Isolated", text, "BCS 3.6a", "bad")
    if command.uses_prepared_defense(position, piece):
        text = "It is Deployed, and in command of an HQ that has the marker"
        yield Reason("In Prepared Defense", text, "BCS 1.7d", "good")
    elif formation.prepared_defense:
        text = "Only a Deployed unit within Command Radius gains from its Formation's marker"
        yield Reason("Not in Prepared Defense", text, "BCS 1.7d", "mixed")
    if formation.msr_blocked:
        yield _blocked(formation)


def _support(position: Position, piece: Piece) -> Iterator[Reason]:
    if piece.dropped:
        yield Reason("Support Dropped", "It has no Tac Safe Path to its HQ", "BCS 1.5i", "bad")
    elif piece.dropped_for_now:
        text = "An Engagement Dropped it, until this Activation ends"
        yield Reason("Support Dropped", text, "BCS 1.5i", "bad")
    elif piece.saggers_dropped:
        text = "They return when the unit that Dropped them has done"
        yield Reason("Saggers Dropped", text, "VoT 3.2d", "bad")
    elif piece.holding_fire:
        yield Reason("No Support", "It Dropped its own for this Activation", "BCS 5.2g", "mixed")
    elif support := support_for(position, piece):
        names = words.listed([position.name(unit) for unit in support])
        yield Reason("It has Support", f"From {names}", "BCS 1.5a", "good")
    elif could_host(position, piece):
        text = "The side that it shows, or the place where it stands, allows it none"
        yield Reason("No Support", text, "BCS 1.5h", "mixed")


def _blocked(formation: Formation) -> Reason:
    text = "A Preparation found its Trains off the map. It ends at one that finds a Complete MSR"
    return Reason(f"MSR Blocked {formation.msr_blocked}", text, "BCS 3.1c", "bad")


def _formation(position: Position, formation: Formation) -> Iterator[Reason]:
    if formation.status not in _STATUSES:
        return
    yield _STATUSES[formation.status]
    yield _msr(position, formation)
    if formation.msr_blocked:
        yield _blocked(formation)
    if formation.ghost:
        text = "They turn back after standing still through Activities at Optimal Distance"
        yield Reason("Ghost Trains", text, "BCS 4.7c", "mixed")
    if formation.fatigue == FRESH:
        yield Reason("Fresh", "It has never tired", "BCS 1.8a", "good")
    elif formation.fatigue:
        text = "Gained by fighting and by Second Activations. A rest takes off one level"
        text += "; at this level there is no Second Activation" * (formation.fatigue == EXHAUSTED)
        yield Reason(words.fatigue(formation), text, "BCS 1.8a", "mixed")
    if mixed := mixed_with(position, formation):
        text = f"Its units lie among those of {words.listed(list(map(position.title, mixed)))}"
        yield Reason("Mixed", text, "BCS 3.2d", "bad")
    if formation.coordination:
        text = "It comes off after the next SNAFU roll, unless the Formation is Mixed"
        yield Reason("Coordination marker", text, "BCS 3.2c", "mixed")
    if formation.prepared_defense:
        text = "Its Deployed units in command are dug in, and its SNAFU is Partial at best"
        yield Reason("Prepared Defense", text, "BCS 1.7c", "good")
    listed = snafu.modifiers(position, formation)
    terms = "; ".join(f"{each.reason} {signed(each.value)}" for each in listed)
    yield Reason(f"Its next SNAFU roll is at {signed(total(listed))}", terms, "BCS 3.2")


def _msr(position: Position, formation: Formation) -> Reason:
    msr = supply.supply(position, formation)
    if msr.complete:
        text = f"Its Trains are {count(len(msr.route) - 1, 'road step')} from the HQ, "
        best = f"{supply.OPTIMAL.start} to {supply.OPTIMAL[-1]} to its rear"
        text += "at Optimal Distance" if msr.optimal else f"and Optimal Distance is {best}"
        return Reason("Complete MSR", text + "; it uses a Track" * msr.tracks, "BCS 3.2f", "good")
    hq, trains = position.hq(formation).hex, position.trains(formation).hex
    roads = supply.network(position, formation.front, formation.side)
    if not (hq and trains):
        cause = "Its Combat Trains are off the map" if hq else "Its HQ is off the map"
    elif hq not in roads.ground.tracks_and_roads:
        cause = f"Its HQ in {hq} is not on a road or track"
    elif not supply.hq_is_legal(position, formation, hq):
        cause = f"Its HQ in {hq} is in an EZOC, with no Combat Unit beside it in the hex"
    elif not roads.feeds(trains):
        cause = f"No open road leads from its Trains in {trains} to a Supply Source"
    else:
        cause = (
            f"No road or track free of the enemy and his ZOCs joins {hq} to its Trains in {trains}"
        )
    return Reason("No Complete MSR", cause, "BCS 3.1a", "bad")


def of_air(air: AirUnit) -> Iterator[Reason]:
    if air.back_on:
        text = f"A strike on its base keeps it out until {words.long_day(air.back_on)}"
        yield Reason("Sidelined", text, "VoT 1.8d", "bad")
    yield (
        Reason("Destroyed", "It has lost both its steps", "VoT 1.5b", "bad"),
        Reason("Reduced", "It can fill a slot only as one of a pair", "VoT 1.7b", "mixed"),
        Reason("Full strength", "It fills a slot by itself", "VoT 1.7b", "good"),
    )[air.steps]
