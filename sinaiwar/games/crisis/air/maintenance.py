"""The Maintenance Step (3.2, 18.1.1), up to the Golan Front's share."""

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.dice import roll
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.crisis.air import defences, fleet
from sinaiwar.games.crisis.forces import deliveries
from sinaiwar.games.crisis.position import SIDE_NAMES, Play
from sinaiwar.games.crisis.state import Task


async def maintain(play: Play, task: Task) -> bool:
    play.clerk.cite("3.2", "18.0", "18.1", "18.1.1")
    for side in SIDES:
        await _check(play, side)
        for air in fleet.in_box(play, side, "ready2", "golan"):
            air.box = "ready1"
        if new := [air for air in fleet.in_box(play, side, "due") if air.due <= play.state.turn]:
            play.log(f"Arriving: {fleet.names(play, new)}", "13.1.2", side)
        for air in new:
            air.box, air.due = "ready1", 0
    for side in SIDES:
        codes = [code for _, some in deliveries.due(play, side) for code in some]
        for code in codes:
            if code in play.roster.aircraft:
                await _replace_aircraft(play, side, code)
        await _repair(play, side)
        for _ in range(codes.count("SAM")):
            await _replace_sams(play, side)
    return True


async def _check(play: Play, side: str) -> None:
    flown, failed = fleet.in_box(play, side, "flown"), []
    for air in flown:
        modifier = play.modifier("damaged").value * fleet.is_damaged(play, air)
        passed, dice = await play.test(f"{side}_maintenance", modifier)
        air.box = "ready1" if passed else "flown"
        failed += [f"{play.air_name(air)} ({sum(dice) + modifier})"] * (not passed)
    if flown:
        text = f"{SIDE_NAMES[side]} Maintenance: {len(flown) - len(failed)} of {len(flown)} ready"
        detail = "failed: " * bool(failed) + ", ".join(failed)
        play.log(text, "18.1.1", side, detail=detail, cells=play.tested(f"{side}_maintenance"))


async def _replace_aircraft(play: Play, side: str, type: str) -> None:
    most = play.roster.aircraft[type].steps
    needy = [air for air in play.state.air.values() if air.type == type and air.steps < most]
    needy.sort(key=lambda air: (not air.steps, air.box != "ready1"))
    options = [Option("restore", a.id, label=play.air_name(a), manner="pick") for a in needy]
    if options:
        prompt = f"Which unit gets the {play.roster.aircraft[type].name} Replacement?"
        options.append(Option("decline", label="Forgo it"))
        choice = await choose(side, "air_repl", prompt, "12.3", options, routine="Air Replacements")
        if choice.piece is None:
            return
        air = play.state.air[choice.piece]
        air.steps, air.box = air.steps + 1, air.box if air.steps else "flown"
        play.log(f"{play.air_name(air)} takes a Replacement", "12.3", side)
        play.clerk.cite("21.1.2")


async def _repair(play: Play, side: str) -> None:
    chart = play.charts["rolls"]
    for zone in defences.zones(play, side):
        track = play.state.tracks[zone]
        for name, gains in (
            ("radar", {"radar_one": 1, "radar_two": 2}),
            ("sam", {"sam_repair": 1}),
        ):
            value, most = getattr(track, name), defences.highest(play, zone, name)
            if value < most:
                dice = await roll()
                gain = sum(boxes for id, boxes in gains.items() if sum(dice) in chart.rolls(id))
                setattr(track, name, min(value + gain, most))
                text = f"Repairing {defences.label(f'{name}:{zone}')}: {getattr(track, name)}"
                cells = play.tested(*([id for id in gains if gains[id] == gain] or gains))
                play.log(text, "18.2.4", side, dice=dice, detail=f"from {value}", cells=cells)


async def _replace_sams(play: Play, side: str) -> None:
    tracks = play.state.tracks
    gaps = {z: defences.highest(play, z, "sam") - tracks[z].sam for z in defences.zones(play, side)}
    options = [
        Option("restock", word=zone, label=f"{zone} ({tracks[zone].sam})")
        for zone in sorted(gaps, key=lambda zone: -gaps[zone])
        if gaps[zone] > 0
    ]
    if options:
        prompt = "Which SAM Track gets the Replacement?"
        choice = await choose(
            side, "sam_repl", prompt, "18.2.4", options, routine="SAM Replacements"
        )
        tracks[choice.word or ""].sam += 1
        play.log(f"A SAM Replacement goes to {choice.word}", "18.2.4", side)
