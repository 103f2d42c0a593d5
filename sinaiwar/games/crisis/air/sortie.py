"""A mission in the air: what being hit does to it (18.4.4), and air combat (18.6)."""

from math import ceil

from msgspec import Struct

from sinaiwar.engine.asking import confirm
from sinaiwar.engine.dice import roll
from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.games.crisis.air import fleet
from sinaiwar.games.crisis.basics import losses
from sinaiwar.games.crisis.position import Play, Position
from sinaiwar.games.crisis.state import Air, Mission, Piece

WORDS = {
    "-": "no effect",
    "X": "shot down",
    "D": "damaged",
    "A": "aborted",
    "DA": "damaged and aborted",
    "+1": "harried, +1",
    "+2": "harried, +2",
}


class Sortie(Struct):
    play: Play
    mission: Mission
    aboard: dict[str, list[Piece]] = {}
    """For each carrier, a passenger for every step that it lifts."""
    penalties: dict[str, int] = {}
    turned_back: list[Piece] = []

    def flying(self, ids: list[str]) -> list[Air]:
        return [air for air in fleet.units(self.play, ids) if air.box in fleet.READY]

    async def suffer(self, air: Air, result: str, rule: str) -> None:
        play, on_mission = self.play, air.id in self.mission.units
        play.clerk.cite(*["18.4.4"] * (result != "-"))
        if result.startswith("+"):
            self.penalties[air.id] = self.penalties.get(air.id, 0) + int(result)
        attacking = on_mission and self.mission.kind != "transport" and air.box in fleet.READY
        if result == "A" and attacking and air.steps > 1:
            prompt, answers = f"{play.air_name(air)} is driven off", ("Press on, damaged", "Abort")
            if await confirm(
                air.side, "press_on", prompt, "18.4.4", answers,
                suggest=False, routine="Pressing on",
            ):  # fmt: skip
                result = "D"
        if result in ("X", "D", "DA"):
            fleet.damage(play, air, air.steps if result == "X" else 1, rule)
            await self._lose_passengers(air)
        if "A" in result and air.steps:
            air.box = "flown"
            self.turned_back += self.aboard.get(air.id, [])

    async def _lose_passengers(self, air: Air) -> None:
        seats = self.aboard.get(air.id, [])
        for _ in range(ceil(len(seats) / 2) if air.steps else len(seats)):
            riders = list({piece.id: piece for piece in seats}.values())
            piece = riders[0]
            if air.steps:
                prompt = f"Who is lost from {self.play.air_name(air)}?"
                piece = await losses.pick_casualty(self.play, air.side, riders, prompt, "18.4.4")
            seats.remove(piece)
            losses.lose_steps(self.play, piece, 1, "18.4.4", " in the air")


def shot_modifiers(position: Position, mission: Mission, firer: Air) -> list[Modifier]:
    found = [Modifier(position.air_type(firer).pilot, "Pilot Rating", "18.6.2")]
    if firer.id in mission.units and mission.kind != "transport":
        found.append(position.modifier(f"laden_{mission.kind}"))
    return found


async def _shoot(sortie: Sortie, firer: Air, target: Air) -> str:
    play, chart = sortie.play, sortie.play.charts["air-combat"]
    edge = int(fleet.rating(play, firer, "combat") - fleet.rating(play, target, "combat"))
    found, dice = shot_modifiers(play, sortie.mission, firer), await roll(2)
    cell = chart.rolled(sum(dice) + total(found), chart.column_for(edge).id)
    result, detail = chart.read(cell), f"column {edge:+d}"
    text = f"{play.air_name(firer)} fires at {play.air_name(target)}: {WORDS[result]}"
    play.log(text, "18.6.2", firer.side, dice=dice, modifiers=found, detail=detail, cells=[cell])
    return result


async def _volley(sortie: Sortie, duels: list[tuple[Air, Air]]) -> None:
    """Each firer and its target. All fire before any result is applied."""
    for target, result in [(duel[1], await _shoot(sortie, *duel)) for duel in duels]:
        if target.steps:
            await sortie.suffer(target, result, "18.6.2")


def _opposite(space: int, enemies: list[Air]) -> Air:
    return enemies[min(space, len(enemies) - 1)]


async def air_combat(sortie: Sortie) -> None:
    """18.6.1."""
    play, mission = sortie.play, sortie.mission
    hunters, escorts, prey = (
        fleet.units(play, ids) for ids in (mission.interceptors, mission.escorts, mission.units)
    )
    play.clerk.cite("18.6", "18.6.1")
    duels = [(air, _opposite(n, escorts)) for n, air in enumerate(hunters) if escorts]
    duels += [(air, _opposite(n, hunters)) for n, air in enumerate(escorts)]
    speeds = {air.id: fleet.rating(play, air, "combat") for air, _ in duels}
    for speed in sorted(set(speeds.values()), reverse=True):
        now = [
            d for d in duels if speeds[d[0].id] == speed and all(a.box in fleet.READY for a in d)
        ]
        await _volley(sortie, now)
    attacks = [
        (air, _opposite(space, prey))
        for space, air in enumerate(hunters)
        if air.box in fleet.READY
        and not (space < len(escorts) and escorts[space].box in fleet.READY)
    ]
    await _volley(sortie, attacks)
    for air in sortie.flying(mission.units):
        attackers = [hunter for hunter, target in attacks if target is air]
        if attackers and not play.air_type(air).defends_only:
            await _volley(sortie, [(air, attackers[0])])
