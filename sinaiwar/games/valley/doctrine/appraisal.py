"""What a shot, an attack or a barrage is worth, by the same odds that the forecasts show."""

from typing import NamedTuple

from sinaiwar.engine.dice import outcomes
from sinaiwar.engine.reasons import total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley.basics.command import uses_prepared_defense
from sinaiwar.games.valley.combat import attack_odds, barrage, engagement, strongest
from sinaiwar.games.valley.combat.objectives import objective_zone
from sinaiwar.games.valley.doctrine import missions, worth
from sinaiwar.games.valley.doctrine.corridor import corridor
from sinaiwar.games.valley.doctrine.outlook import Outlook
from sinaiwar.games.valley.position import where
from sinaiwar.games.valley.state import ARAB, ISRAELI, Assault, Piece
from sinaiwar.hexes import Hex
from sinaiwar.tactics.choosing import expected

_RESOLVE = {ARAB: 0.85, ISRAELI: 0.9}
"""What a Formation on the attack makes of its own losses."""
_SPEARHEAD = 10.0
"""The strength that would come up to help keep a hex."""
_LAST_STAND_CARE, _LAST_STAND_PRIZE = 0.5, 2.0
"""In a last stand, units will never be needed again and only the victory hexes count."""
_OPENED = 0.4
"""In a counterattack, the share of a hex that is won by driving off its tanks or its Support."""
_UNGUARDED = 0.6
"""The least haste for an empty victory hex, in a plan that seizes them."""
_DROP, _FAIR_CHANCE, _PROWLER = 0.3, 0.6, 1.2


class Defense(NamedTuple):
    leader: Piece
    rating: int
    step: float
    steps: int
    units: int
    stands: bool
    """It pays a step rather than make a Situational Retreat (BCS 5.5d)."""
    rooted: bool


class Appraiser:
    """For the active Formation."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._position = outlook, outlook.position
        self._aims = missions.aims(outlook, outlook.position.active.id)
        # With the end far off, a step kept is worth more than ground that may not be.
        resolve = _RESOLVE[outlook.side] if self._aims[0].attack else 1.0
        self._care = _LAST_STAND_CARE if outlook.last_stand else resolve + outlook.leisure
        self._prizes: dict[Hex, float] = {}
        self._defenses: dict[Hex, Defense | None] = {}
        self._targets: dict[Hex, engagement.Target | None] = {}

    def ground(self, hex: Hex) -> float:
        """Of driving the enemy out of a hex: more, the nearer it lies to what we want."""
        outlook = self._outlook
        gap = min(outlook.grid.distance(hex, aim.hex) for aim in self._aims[:3])
        on_road = hex in outlook.ground.supply_roads
        found, way = (0.3 + 0.6 * on_road + 1.2 / (1 + gap / 3)), corridor(outlook)
        found *= (1 - outlook.leisure) * outlook.bearing(hex)
        if hex in way.blockers:
            vital = outlook.needs_bridgehead and not outlook.days_left
            return found + worth.VICTORY_HEX * (2 if vital else 0.6)
        return found + _PROWLER * (hex in way.prowlers)

    def prize(self, hex: Hex) -> float:
        """Of entering a hex."""
        outlook = self._outlook
        if hex not in outlook.stakes or outlook.holds(hex):
            return 0.0
        # Only what is held at the end counts, so there is less hurry before the last day.
        if hex not in self._prizes:
            ours, theirs = outlook.backing(hex) + _SPEARHEAD, outlook.threat(hex)
            kept = min(2 * ours / (ours + theirs), 1) if outlook.days_left else 1
            haste = outlook.haste
            if outlook.plan.seizes_empty_hexes and hex not in outlook.zones.defended:
                haste = max(haste, _UNGUARDED)
            self._prizes[hex] = worth.VICTORY_HEX * outlook.stakes[hex] * haste * kept
            self._prizes[hex] *= _LAST_STAND_PRIZE if outlook.last_stand else 1
        return self._prizes[hex]

    def target(self, hex: Hex) -> engagement.Target | None:
        """The one that the defender is likely to name."""
        if hex not in self._targets:
            position = self._position

            def might(pair: strongest.Armed) -> tuple[bool, int]:
                unit, guns = pair
                return unit is guns, (position.values(guns).av or 0) + position.values(unit).ar

            armed = strongest.armed(position, position.combat_units(hex, other(self._outlook.side)))
            self._targets[hex] = engagement.Target(*max(armed, key=might)) if armed else None
        return self._targets[hex]

    def engagement(self, firer: Piece, hex: Hex) -> float:
        """`firer` may be a copy that stands where the unit could go."""
        position, target = self._position, self.target(hex)
        if target is None:
            return -_DROP  # it lies beneath the top of the stack
        drm = engagement.net(position, engagement.modifiers(position, firer, target)).value
        guns, gap = position.values(target.guns), self._outlook.grid.distance(where(firer), hex)
        shot = (drm, gap, guns.range, guns.av_type, target.unit is target.guns, target.unit.screen)
        key = (*shot, position.has(firer, "hard"), *position.state.options)
        if key not in self._outlook.tables:
            self._outlook.tables[key] = outcomes(
                2, lambda dice: engagement.result(position, firer, target, dice + drm)
            )
        effects = {
            "retreat": self.ground(hex) / 3 + self.prize(hex) / 3,
            "drop": _DROP if hex in objective_zone(position) else 0.0,
        }
        if self._outlook.counterattacks and hex in position.activation.objectives:
            effects = {name: each + _OPENED * self.prize(hex) for name, each in effects.items()}
        ours, theirs = self._care * worth.step(position, firer), worth.step(position, target.guns)
        theirs *= self._outlook.bearing(hex)
        chances: dict[engagement.Result, float] = self._outlook.tables[key]
        return sum(
            chance
            * (each.target_loss * theirs - each.firer_loss * ours + effects.get(each.effect, 0))
            for each, chance in chances.items()
        )

    def defense(self, hex: Hex) -> Defense | None:
        if hex not in self._defenses:
            self._defenses[hex] = self._defense(hex)
        return self._defenses[hex]

    def _defense(self, hex: Hex) -> Defense | None:
        position, assault = self._position, Assault("", hex)
        seen = attack_odds.stoutest(position, assault)
        if not seen:
            return None
        leader, units = seen[0], attack_odds.defenders(position, hex)
        return Defense(
            leader,
            total(attack_odds.defense_total(position, assault, leader)),
            worth.step(position, leader) * self._outlook.bearing(hex),
            sum(2 if unit.hidden else unit.steps for unit in units),
            len(units),
            self._outlook.land.is_key(hex) or uses_prepared_defense(position, leader),
            not position.values(leader).ma,
        )

    def attack(self, attacker: Piece, hex: Hex, drm: int) -> float:
        """A Regular or Shock Attack at this net modifier."""
        position, defense = self._position, self.defense(hex)
        if defense is None:
            return 0.0
        key = ("attack", drm, uses_prepared_defense(position, defense.leader))
        if key not in self._outlook.tables:
            assault = Assault("", hex, defender=defense.leader.id)
            self._outlook.tables[key] = outcomes(
                2, lambda dice: attack_odds.result(position, assault, dice + drm)
            )
        ours, won = self._care * worth.step(position, attacker), self.ground(hex) + self.prize(hex)
        chances: dict[attack_odds.Result, float] = self._outlook.tables[key]
        blood = success = 0.0
        for result, chance in chances.items():
            lost, beaten = result.defender_loss, result.retreat != "none"
            if result.retreat == "situational" and result.attacker_loss >= attacker.steps:
                beaten = False
            elif result.retreat == "situational" and defense.stands:
                lost, beaten = defense.units, defense.units >= defense.steps
            lost = defense.steps if beaten and defense.rooted else min(lost, defense.steps)
            blood += chance * (lost * defense.step - result.attacker_loss * ours)
            success += chance * (1 if beaten else lost / defense.steps / 2)
        # A long shot is better left to a stronger attack, while there is time for one.
        patience = min(success / _FAIR_CHANCE, 1) if self._outlook.days_left else 1
        return blood + success * patience * won

    def shelling(self, hex: Hex, dice: int, column: str = "barrage") -> float:
        position = self._position
        victims = barrage.victims(position, hex)
        seen = [unit for unit in victims if not unit.hidden]
        if not seen:
            return 0.0
        forecast = barrage.forecast(position, hex, 1, column)
        hits = dice * expected(forecast, lambda chance: chance.tone == "good") / len(seen)
        harm = sum(min(hits, unit.steps) * worth.step(position, unit) for unit in seen)
        harm *= self._outlook.bearing(hex)
        cleared = min(hits / sum(unit.steps for unit in seen), 1)
        return harm * len(victims) / len(seen) + cleared * (self.ground(hex) + self.prize(hex)) / 3
