"""The Radar and SAM Tracks, their zones and sites (18.2), and hits on the Air Display."""

from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.air import fleet
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import ARAB, ISRAELI
from sinaiwar.hexes import Hex

DISPLAY = "display"
SITES_A_BOX = 2


def zones(position: Position, side: str) -> list[str]:
    """The first row of the chart is Israel's."""
    names = [row.label for row in position.charts["air-defence"].table.rows]
    return names[:1] if side == ISRAELI else names[1:]


def zone_of(position: Position, side: str, hex: Hex) -> str:
    return zones(position, side)[0] if side == ISRAELI else position.land.radar_zones[hex]


def under_sams(position: Position, side: str, hex: Hex) -> bool:
    land = position.land
    return hex not in land.west if side == ISRAELI else hex in land.region("sam_cover")


def highest(position: Position, zone: str, track: str) -> int:
    """18.2.4: lost sites lower a SAM Track's greatest value for good."""
    chart = position.charts["air-defence"]
    printed = chart.number(next(r.id for r in chart.table.rows if r.label == zone), track)
    lost = sum(position.land.radar_zones[hex] == zone for hex in position.state.destroyed_sites)
    return max(printed - (lost // SITES_A_BOX if track == "sam" else 0), 0)


def standing_sites(position: Position, side: str) -> list[Hex]:
    sites = position.land.sites("sam_site") if side == ARAB and position.plays("air") else ()
    return [hex for hex in sites if hex not in position.state.destroyed_sites]


def overrun_site(play: Play, hex: Hex, side: str) -> None:
    if hex in standing_sites(play, other(side)):
        destroy_site(play, hex)


def destroy_site(play: Play, hex: Hex) -> None:
    zone = play.land.radar_zones[hex]
    before, track = highest(play, zone, "sam"), play.state.tracks[zone]
    play.state.destroyed_sites = [*play.state.destroyed_sites, hex]
    track.sam = max(track.sam - before + highest(play, zone, "sam"), 0)
    detail = f"{zone} SAM Value {track.sam}"
    play.log(
        f"The SAM site in {hex} is destroyed",
        "18.2.3",
        ISRAELI,
        hexes=[hex],
        detail=detail,
        loss="Destroyed",
    )


def targets(position: Position, side: str) -> list[str]:
    """What this side could strike off the map."""
    enemy, tracks = other(side), position.state.tracks
    found = [
        f"{track}:{zone}"
        for track in ("sam", "radar")
        for zone in zones(position, enemy)
        if getattr(tracks[zone], track)
    ]
    return found + [DISPLAY] * bool(fleet.in_box(position, enemy, *fleet.READY, "flown"))


def label(target: str) -> str:
    track, _, zone = target.partition(":")
    return f"the {zone} {'SAM' if track == 'sam' else 'Radar'} Track" if zone else "the airfields"


async def hit(play: Play, side: str, target: str, hits: int) -> None:
    name, _, zone = target.partition(":")
    if zone:
        track = play.state.tracks[zone]
        setattr(track, name, max(getattr(track, name) - hits, 0))
        play.log(f"T{label(target)[1:]} falls to {getattr(track, name)}", "18.2.3", side)
        return
    for number in range(1, hits + 1):
        chooser = other(side) if number % 2 else side
        parked = fleet.in_box(play, other(side), *fleet.READY, "flown")
        parked.sort(key=lambda air: fleet.rating(play, air, "combat"), reverse=chooser == side)
        options = [Option("casualty", a.id, label=play.air_name(a), manner="pick") for a in parked]
        if options:
            prompt, routine = "Allot a hit on the airfields", "Hits on the Air Display"
            choice = await choose(chooser, "air_hit", prompt, "18.7.2", options, routine=routine)
            fleet.damage(play, play.state.air[choice.piece or ""], 1, "18.7.2")
