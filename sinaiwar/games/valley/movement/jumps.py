"""HQs and Combat Trains that are Jumped, or fall back of their own accord (BCS 4.7)."""

from sinaiwar.games.valley.asking import pick_hex
from sinaiwar.games.valley.basics import supply
from sinaiwar.games.valley.basics.command import lose_prepared_defense
from sinaiwar.games.valley.basics.control import put, take_off_map
from sinaiwar.games.valley.basics.zones import zones_for
from sinaiwar.games.valley.combat.retreat import RETREAT_HEXES, leads_away, narrowed
from sinaiwar.games.valley.position import Play, Position, where
from sinaiwar.games.valley.state import Formation, Piece
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import flood

TRAINS_RETREAT = 10


def hq_refuges(position: Position, formation: Formation, away_from: Hex | None) -> list[Hex]:
    """BCS 4.7e, 4.7f: where the HQ may go, the best first. No `away_from` means by choice."""
    hq, trains = position.hq(formation), position.trains(formation).hex
    start, grid, zones = where(hq), position.grid(hq.front), zones_for(position, hq)
    roads = supply.network(position, hq.front, hq.side)
    barred = (
        zones.engagement
        | zones.occupied
        | supply.enemy_lifelines(position, hq.front, hq.side)
        | supply.enemy_victory_hexes(position, hq.front, hq.side)
    )
    fit = [
        hex
        for hex in roads.ground.tracks_and_roads
        if hex != start and hex not in barred and supply.hq_is_legal(position, formation, hex)
    ]

    def supplied(hex: Hex) -> bool:
        return supply.would_be_supplied(position, formation, hex)

    def to_trains(hex: Hex) -> int:
        return grid.distance(hex, trains) if trains else 0

    def rearward(hex: Hex) -> bool:
        if away_from:
            return leads_away(grid, start, hex, away_from)
        return to_trains(hex) < to_trains(start)

    far = [h for h in fit if grid.distance(start, h) >= RETREAT_HEXES and roads.reaches_hq(h)]
    # After a Jump the MSR (BCS 4.7a) outranks the direction; by choice, BCS 4.8b comes first.
    far = narrowed(far, supplied, rearward) if away_from else narrowed(far, rearward, supplied)
    far.sort(key=lambda hex: (grid.distance(start, hex), to_trains(hex)))
    own = {piece.hex for piece in position.troops(formation)}
    return list(dict.fromkeys(far + [hex for hex in fit if hex in own]))


def has_refuge(position: Position, formation: Formation) -> bool:
    """A free Supply Source to the rear nearly always settles it without a search."""
    hq = position.hq(formation)
    land, zones = position.lands[hq.front], zones_for(position, hq)
    return any(
        land.grid.distance(where(hq), hex) >= RETREAT_HEXES
        and not (hex in zones.occupied or hex in zones.zoc or hex in zones.engagement)
        for hex in land.sources[hq.side]
    ) or bool(hq_refuges(position, formation, None))


async def retreat_hq(play: Play, formation: Formation, away_from: Hex | None) -> None:
    hq = play.hq(formation)
    start, grid = where(hq), play.grid(hq.front)
    hexes = hq_refuges(play, formation, away_from)
    sources = play.lands[hq.front].sources[hq.side]
    free = [hex for hex in sources if hex not in zones_for(play, hq).occupied]
    if hexes := hexes or sorted(free, key=lambda hex: grid.distance(start, hex))[:1]:
        prompt = f"Retreat {play.name(hq)}."
        choice = await pick_hex(
            hq, "hq_retreat", prompt, "BCS 4.7e", hexes, routine="Where an HQ retreats"
        )
        put(play, hq, choice.hex or start)
    else:
        take_off_map(hq, "waiting")
        hq.entries = list(sources)
    formation.ghost = formation.coordination = True
    text = f"{play.name(hq)} retreats " + (f"to {hq.hex}" if hq.hex else "off the map")
    play.log(
        text,
        "BCS 4.7e",
        hq.side,
        start,
        hq.hex,
        detail="Coordination marker; its Trains turn Ghost",
    )
    lose_prepared_defense(play, formation, "its HQ retreated")


async def _retreat_trains(play: Play, formation: Formation) -> None:
    """BCS 4.7h."""
    trains = play.trains(formation)
    start, links = where(trains), play.ground(trains.front).tracks_and_roads

    def onward(hex: Hex) -> list[Hex]:
        return links.get(hex, [])

    by_road = flood([start], onward)
    from_source = flood(play.lands[trains.front].sources[trains.side], onward)
    places = supply.trains_hexes(play, formation)
    hexes = [
        hex
        for hex in places
        if by_road.get(hex, 0) >= TRAINS_RETREAT
        and from_source.get(hex, 0) < from_source.get(start, 0)
    ]
    formation.ghost = True
    if not hexes:
        take_off_map(trains, "cut_off")
        play.log(f"{play.name(trains)} are driven off the map", "BCS 4.7h", trains.side, start)
        return
    hexes.sort(key=lambda hex: (places[hex] not in supply.OPTIMAL, places[hex]))
    prompt = f"Retreat {play.name(trains)}."
    choice = await pick_hex(
        trains, "trains_retreat", prompt, "BCS 4.7h", hexes, routine="Where Combat Trains retreat"
    )
    put(play, trains, choice.hex or start)
    play.log(
        f"{play.name(trains)} retreat to {trains.hex}", "BCS 4.7h", trains.side, start, trains.hex
    )


async def jump(play: Play, intruder: Piece, came_from: Hex) -> None:
    """BCS 4.7d: drive every enemy HQ and Combat Trains out of the intruder's hex."""
    hex = where(intruder)
    play.activation.hard_jump = None
    for role in ("hq", "trains"):
        for piece in [p for p in play.at(hex) if p.side != intruder.side and play.role(p) == role]:
            formation = play.formation_of(piece)
            assert formation
            play.log(
                f"{play.name(intruder)} Jumps {play.name(piece)}", "BCS 4.7d", intruder.side, hex
            )
            if role == "hq":
                await retreat_hq(play, formation, came_from)
            else:
                await _retreat_trains(play, formation)
