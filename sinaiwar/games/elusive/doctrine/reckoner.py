"""The forecasts' arithmetic turned into Victory Points, and kept, since it never changes."""

from functools import cache, partial

from sinaiwar.engine.dice import outcomes
from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.games.elusive.defences import flak
from sinaiwar.games.elusive.geometry import DECK, LOW
from sinaiwar.games.elusive.guide import ground_forecasts, odds
from sinaiwar.games.elusive.position import Position, Theatre
from sinaiwar.games.elusive.sensing.detection import SIGHTING_RANGE
from sinaiwar.games.elusive.state import ISRAELI, State


class Reckoner:
    """It reads only the charts and the cards, so it holds no secret."""

    def __init__(self, theatre: Theatre) -> None:
        self.blank = Position(theatre, State())
        self.on_chart = cache(partial(odds.on_chart, self.blank))
        self.passes = cache(partial(odds.passes, self.blank))
        self.at_least = cache(odds.at_least)
        self.aircraft, self.toll = cache(self._aircraft), cache(self._toll)
        self.flak, self.missile = cache(self._flak), cache(self._missile)
        self.launch = cache(self._launch)
        self.damage, self.aggression = cache(self._damage), cache(self._aggression)
        self.shots, self.shot = cache(self._shots), cache(self._shot)
        self.detection, self.sighting = cache(self._detection), cache(self._sighting)

    def _aircraft(self, type: str) -> float:
        """What the enemy scores for one. About half of all Israeli crews are killed or taken."""
        card, worth = self.blank.cards.aircraft[type], self.blank.worth
        crew = card.crew * (worth("killed") + worth("captured")) / 4
        return worth(f"{card.side}_aircraft") + crew * (card.side == ISRAELI)

    def _toll(self, hits: str, type: str, mission: float = 0) -> float:
        """Of a result. Any hit may also spoil the `mission`."""
        cripple = self.blank.modifier("recover_crippled").value
        shares = {"K": 1, "C": 1 - self.passes("recovery", cripple), "D": 0.1}
        lost = sum(shares.get(hit, 0) for hit in hits)
        return lost * self.aircraft(type) + bool(lost) * mission / 2

    def _flak(self, column: str, band: int, shift: int, type: str, mission: float) -> float:
        """What one shot from a column of the AAA Table is likely to cost."""
        least = flak.needs(self.blank, column, band)
        table = column if column in ("fire_can", "gun_dish") else "barrage"
        results = self.on_chart("flak-damage", shift, table).items()
        toll = sum(chance * self.toll(hits, type, mission) for hits, chance in results)
        return self.at_least(least) * toll if least else 0

    def _missile(self, sam: str, band: int, column: str, type: str, mission: float) -> float:
        """What a SAM's try at acquisition, and the shot that may follow, are likely to cost."""
        system = self.blank.cards.sams[sam]
        height = {DECK: system.deck, LOW: system.low}.get(band, 0)
        locks = self.on_chart("acquisition", system.acquire + height, column)
        return sum(
            locks.get(lock.title(), 0) * self.launch(sam, band, lock, type, mission, False)
            for lock in ("full", "partial")
        )

    def _launch(
        self, sam: str, band: int, lock: str, type: str, mission: float, far: bool
    ) -> float:
        """Of one missile. 15.33: even one that misses may make a bomber jettison."""
        position, system = self.blank, self.blank.cards.sams[sam]
        shift = system.attack + system.deck * (band == DECK) + position.modifier(lock).value
        shift += position.modifier("extreme_range", far).value
        tolls = (self.toll(position.look_up("sam-damage", n + 1, lock), type) for n in range(10))
        defence = self.on_chart("sam-defense", 0, "plain")
        harm = defence.get("-", 0) * self.passes("sam_hit", shift) * sum(tolls) / 10
        return harm + defence.get("Avoid", 0) * mission

    def _damage(self, column: str, shift: int, shots: int) -> dict[int, float]:
        """The chance of each level of damage from an attack on the ground."""
        successes = ground_forecasts.successes_of(self.blank, column, [Modifier(shift, "", "")])
        return odds.worst_of(ground_forecasts.damage_from(self.blank, successes, weak=False), shots)

    def _aggression(self, quality: str) -> int:
        """The likeliest."""
        found = outcomes(2, lambda roll: int(self.blank.look_up("quality", roll, quality)), 10)
        return max(found, key=found.__getitem__)

    def _shots(self, column: int, shift: int) -> float:
        found = self.on_chart("maneuver", shift, str(column))
        return sum(int(shots) * chance for shots, chance in found.items())

    def _shot(self, shift: int, type: str) -> float:
        found = self.on_chart("shots", shift, None)
        return sum(chance * self.toll(hits, type) for hits, chance in found.items())

    def _detection(self, level: str, band: int) -> float:
        """The chance that the radar network finds a flight in one turn."""
        row = ("detect_deck", "detect_low", "", "detect_high")[band]
        shift = self.blank.modifier(row).value if row else 0
        return self.at_least(self.blank.charts["detection"].number(level.lower()) - shift)

    def _sighting(self, gap: int, band: int, behind: bool) -> float:
        """10.21: the chance that a flight is seen by day."""
        terms = self.blank.modifiers(
            sight_close=gap <= 1, sight_3=gap == 3, sight_4=gap == 4, sight_deck=band == DECK,
            sight_behind=behind,
        )  # fmt: skip
        least = self.blank.charts["detection"].number("visual") - total(terms)
        return self.at_least(least) * (gap <= SIGHTING_RANGE)
