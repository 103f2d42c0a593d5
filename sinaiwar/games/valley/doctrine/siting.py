"""What each hex is worth to one unit, as the end of its move."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from math import sqrt

from msgspec import structs

from sinaiwar.engine.reasons import total
from sinaiwar.engine.ruleset import other
from sinaiwar.games.valley import victory
from sinaiwar.games.valley.basics import command, supply
from sinaiwar.games.valley.basics.blobs import blobs_entered
from sinaiwar.games.valley.basics.control import HOMELAND
from sinaiwar.games.valley.basics.safe_paths import EXTRA_LENGTH
from sinaiwar.games.valley.basics.support import support_for
from sinaiwar.games.valley.basics.zones import VISIBILITY, Zoc
from sinaiwar.games.valley.combat.objectives import in_double_objective_zone, objective_zone
from sinaiwar.games.valley.doctrine import crossing, missions, posts, worth
from sinaiwar.games.valley.doctrine.appraisal import Appraiser
from sinaiwar.games.valley.doctrine.corridor import chokes, corridor
from sinaiwar.games.valley.doctrine.outlook import CONTACT, Outlook
from sinaiwar.games.valley.movement.bridges import can_tow
from sinaiwar.games.valley.movement.effort import fire_events_left
from sinaiwar.games.valley.position import STACKING_LIMIT, where
from sinaiwar.games.valley.state import ARAB, ISRAELI, Piece
from sinaiwar.hexes import Hex
from sinaiwar.hexes.search import flood

_CHOICES = 6
_PULL = 0.17
"""Of each hex gained toward the unit's aim."""
_SCREENING_DISTANCE = 4
"""A unit on the defensive is content this near to what it guards."""
_GARRISON, _JUMP, _SAM_CONTROL, _ENEMY_MSR, _DUG_IN = 3.0, 2.0, 1.5, 0.6, 0.3
_JUMPED_AGAIN = 0.2
"""The share of a Jump's worth that is left when its markers are already there."""
_WORTH_A_DETOUR, _COMPANY = 1.2, 3.0
"""What a post must be worth to draw a unit from its aim, and the strength of a tank company."""
_LAST_DAY_CARE = 0.3
"""In a last stand, what is made of the risk to a unit that will never be needed again."""
_BRIDGEHEAD, _PICKET, _ENOUGH = 3.0, 1.5, 8.0
_CHOKE, _LAST_CHOKE = 0.4, 2
"""In victory hexes, cutting the road to the crossing, and doing so when it decides the game."""
_OWN_MISSION = 1.4
"""How much a unit prefers its Formation's mission to a lesser aim."""
_UNPREPARED, _DEPLOYED, _LONG_GUNS, _SHORT_GUNS, _UNARMED = 5.0, 0.6, 0.9, 1.5, 2.2
"""The steps that a unit may expect to lose in the enemy's midst."""
_QUIET_FRONT, _URGENT_FRONT, _IN_COVER, _OUTRANGED = 0.08, 0.25, 0.7, 0.3
"""The shares of that risk: anywhere, near a pressed aim, in cover, and under longer guns."""
_SECOND_SHOT, _SHOCK, _SHELTERED, _ASSIST = 0.6, 0.7, 0.7, 0.4
"""What is counted of a second shot, a Shock and an attack over a hexside; an Assist's worth."""
_TOW, _IN_THE_WAY = 6.0, 5.0
"""Of going to a bridge that has no tank unit, and of filling the hex where it is to be laid."""
_OVERSTACKED, _STACKED, _MIXED, _ISOLATED, _BEYOND_THE_SAMS = 20.0, 0.25, 0.6, 0.4, 0.5


def _exposure(outlook: Outlook, piece: Piece) -> float:
    """On the side that it shows."""
    values = outlook.position.values(piece)
    if values.unprepared:
        return _UNPREPARED
    if piece.face == "deployed":
        return _DEPLOYED
    return _LONG_GUNS if values.range > 1 else _SHORT_GUNS if values.av else _UNARMED


class Siting:
    """`piece` is the unit on the side that it would show."""

    def __init__(self, outlook: Outlook, appraiser: Appraiser, piece: Piece) -> None:
        self._outlook, self._position, self._appraiser = outlook, outlook.position, appraiser
        self._piece, self._values = piece, outlook.position.values(piece)
        self._step = worth.step(outlook.position, piece)
        self._missed = 1.0
        """How much the battle would miss it, counted in tank companies."""
        if outlook.plan.keeps_posts:
            self._missed = max(worth.strength(outlook.position, piece) / _COMPANY, 1)
        self.aim = self._pick_aim()
        self.gains: dict[Hex, tuple[float, str]] = {}
        """What can be won or done in a hex, and in what words."""
        self.long_shots: dict[Hex, tuple[float, Hex]] = {}
        """The best Engagement from each hex that is clear of every EZOC, with its target."""

    def _friends(self, hex: Hex) -> list[Piece]:
        units = self._position.combat_units(hex, self._outlook.side)
        return [unit for unit in units if unit.id != self._piece.id]

    def _pick_aim(self) -> missions.Aim:
        outlook, start = self._outlook, where(self._piece)
        first, *lesser = missions.aims(outlook, self._position.active.id)

        def appeal(aim: missions.Aim) -> float:
            gap = outlook.grid.distance(start, aim.hex)
            near = outlook.atlas.around(aim.hex, min(max(gap - 1, 0), _SCREENING_DISTANCE))
            ahead = sum(each for unit, each in outlook.friends if unit.hex in near and gap)
            crowd = ahead / (_ENOUGH + 2 * outlook.threat(aim.hex, CONTACT))
            return (
                aim.weight
                * (_OWN_MISSION if aim is first else 1.0)
                / (1 + gap / 5)
                / (1 + crowd**2)
            )

        return max([first, *lesser[:_CHOICES]], key=appeal)

    def hopes(self, ends: Collection[Hex]) -> dict[Hex, float]:
        outlook, values, land = self._outlook, self._values, self._outlook.land
        distance = crossing.field(outlook, self.aim.hex, self._going())
        slack = 0 if self.aim.attack else _SCREENING_DISTANCE
        risk, danger = self._step * _exposure(outlook, self._piece), outlook.danger
        risk *= _LAST_DAY_CARE if outlook.last_stand else 1 + outlook.leisure
        # Tanks strike from well beyond contact, so no hex near the front is quite safe.
        readiness = -risk * (_QUIET_FRONT + _URGENT_FRONT * missions.urgency(outlook, self.aim.hex))
        readiness += _DUG_IN * command.uses_prepared_defense(self._position, self._piece)
        hopes, over = {}, _BRIDGEHEAD * self._wanted_over_the_canal()
        if missions.bridgehead(outlook, self._position.active.id) and not outlook.invaders:
            over = -_BRIDGEHEAD / 4
        pull = _PULL * (2 if outlook.counterattacks and self.aim.attack else 1)
        gains = [*self._posts()]
        detours = self._detours(gains, min((distance[hex] for hex in ends), default=0))
        for hex in ends:
            way = min(distance[hex], detours[hex]) if hex in detours else distance[hex]
            hope = readiness - pull * max(way, slack) + over * (hex in land.arab_side)
            if felt := danger(hex):
                covered = hex in land.map.terrain and land.cover(hex) != "open"
                hope -= risk * felt * (_IN_COVER if covered else 1.0)
                if values.unprepared or (values.av and values.range == 1):
                    hope -= _OUTRANGED * self._step * (hex in outlook.zones.engagement)
            hopes[hex] = hope
        for hex, gain, words in (*gains, *self._fights(hopes)):
            if hex in hopes:
                hopes[hex] += gain
                self.gains[hex] = max(self.gains.get(hex, (0.0, "")), (gain, words))
        return hopes

    def _detours(self, gains: list[posts.Gain], nearest: float) -> dict[Hex, float]:
        """How far from the aim each post that needs it counts as lying, however far it is.

        That is further for a strong unit, which would be missed in the battle.
        """
        outlook = self._outlook
        if not outlook.plan.keeps_posts:
            return {}
        way = nearest + _SCREENING_DISTANCE * (1 if outlook.last_stand else self._missed)
        needy = (hex for hex, gain, _ in gains if gain > _WORTH_A_DETOUR)
        return {hex: way for hex in needy if hex in posts.held(outlook)}

    def _wanted_over_the_canal(self) -> bool:
        """As one of the tank units that the victory conditions ask for, or one to spare."""
        outlook, position, west = self._outlook, self._position, self._outlook.land.arab_side
        if not (outlook.needs_bridgehead and victory.is_armor(position, self._piece)):
            return False
        others = (unit for unit in position.troops(position.active) if unit.id != self._piece.id)
        over = sum(unit.hex in west and victory.is_armor(position, unit) for unit in others)
        hq_goes = position.active.id in missions.crossers(outlook)
        return hq_goes and over <= position.scenario.victory.bridgehead_armor

    def _going(self) -> str:
        """Both sides of a unit are measured alike: on foot, if it can walk."""
        position, piece = self._position, self._piece
        modes = {
            position.mode(piece, face)
            for face in ("deployed", "move")
            if face in position.unit(piece).faces
        }
        return "leg" if "leg" in modes else min(modes)

    def _garrisons(self) -> Iterator[posts.Gain]:
        """Where there is ground to trade, by the enemy's nearness alone."""
        outlook, position = self._outlook, self._position
        for hex, points in outlook.stakes.items():
            if not outlook.holds(hex):
                continue
            if not any(position.values(unit).ma for unit in self._friends(hex)):
                need = points * missions.urgency(outlook, hex)
                if outlook.outnumbered:  # whatever is left empty will be lost
                    need = 2 * points * sqrt(missions.urgency(outlook, hex))
                need *= 1 if outlook.days_left else 2
                yield hex, _GARRISON * need, f"garrisons {outlook.name(hex)}"
            elif not outlook.days_left and len(self._friends(hex)) < STACKING_LIMIT:
                need = points * missions.urgency(outlook, hex)
                yield hex, _GARRISON * need, f"doubles the garrison of {outlook.name(hex)}"

    def _posts(self) -> Iterator[posts.Gain]:
        outlook, position, piece = self._outlook, self._position, self._piece
        if self._values.unprepared:
            return
        for hex in (hex for hex in outlook.stakes if not outlook.holds(hex)):
            yield hex, self._appraiser.prize(hex), f"takes {outlook.name(hex)}"
        if outlook.plan.keeps_posts:
            yield from posts.garrisons(outlook, piece)
        else:
            yield from self._garrisons()
        if outlook.last_stand:
            yield from posts.outposts(outlook, piece)
            yield from posts.lifelines(outlook)
        yield from posts.bridgeheads(outlook)
        for hex in sorted(outlook.zones.staff):
            yield hex, _JUMP * self._jolt(hex), "Jumps an enemy HQ or its Trains"
        foes = position.in_play(outlook.front, other(piece.side))
        for hex in sorted({hex for foe in foes for hex in supply.supply(position, foe).route}):
            yield hex, _ENEMY_MSR, "cuts an enemy supply route"
        vital = position.scenario.victory.kind.endswith("bridgehead") and not outlook.days_left
        for hex in sorted(chokes(outlook)):
            yield (
                hex,
                worth.VICTORY_HEX * (_LAST_CHOKE if vital else _CHOKE),
                "cuts the road to the crossing",
            )
        if pickets := corridor(outlook).pickets:
            others = (where(unit) for unit, _ in outlook.friends if unit.id != piece.id)
            watched = {near for hex in others for near in outlook.grid.within(hex, 1)}
            for hex in sorted(pickets - watched):
                yield hex, _PICKET * outlook.danger(hex), "guards the road to the crossing"
        if (hq := position.hq(position.active).hex) and not self._friends(hq):
            yield (
                hq,
                (missions.urgency(outlook, hq) + outlook.danger(hq)) / self._missed,
                "guards its HQ",
            )
        if piece.side == ARAB and not position.state.homeland:
            yield from ((hex, worth.VICTORY_HEX, "reaches the Homeland") for hex in HOMELAND)
        if piece.side == ISRAELI and self._values.av is not None:
            destroyed = position.state.fronts[outlook.front].sam_controls_destroyed
            working = (hex for hex in outlook.land.sites("sam_control") if hex not in destroyed)
            yield from ((hex, _SAM_CONTROL, "destroys a SAM Control") for hex in working)
        if can_tow(position, piece):
            for hex in crossing.awaiting_a_tow(outlook, position.active, piece.id):
                yield hex, _TOW, "joins a bridge, to tow it"

    def _jolt(self, hex: Hex) -> float:
        """A Jump leaves markers (BCS 4.7e, 4.7h), and a second adds nothing to them."""
        position = self._position
        for piece in position.at(hex):
            if piece.side == self._piece.side or not (foe := position.formation_of(piece)):
                continue
            shaken = foe.ghost and (foe.coordination or position.role(piece) != "hq")
            if not shaken:
                return 1.0
        return _JUMPED_AGAIN

    def _fights(self, ends: dict[Hex, float]) -> Iterator[tuple[Hex, float, str]]:
        """The best that could be done from each hex."""
        outlook, values = self._outlook, self._values
        if values.unprepared or self._position.activation.snafu == "fail":
            return
        shots, assaults = (
            defaultdict[Hex, list[tuple[float, Hex]]](list),
            dict[Hex, tuple[float, Hex]](),
        )
        forced: dict[Hex, float] = {}
        for target in sorted(outlook.zones.defended):
            beside = [hex for hex in outlook.ground.beside(target) if hex in ends]
            for hexes, gain in self._shots(target, beside, ends):
                for hex in hexes:
                    shots[hex].append((gain, target))
                    if hex in beside and self._must_fire(hex, target):
                        forced[hex] = min(forced.get(hex, gain), gain)
            for hex, gain in self._assaults(target, beside):
                assaults[hex] = max(assaults.get(hex, (0.0, target)), (gain, target))
        twice = fire_events_left(self._position, self._piece) > 1
        for hex, gains in shots.items():
            gain, target = max(gains)
            if gain > 0 and hex not in outlook.zones.zoc:
                self.long_shots[hex] = gain, target
            first = forced.get(hex, max(gain, 0))
            yield (
                hex,
                first + _SECOND_SHOT * twice * max(gain, 0),
                f"closes on the enemy near {outlook.name(target)}",
            )
        for hex, (gain, target) in assaults.items():
            yield hex, gain, f"closes to attack {outlook.name(target)}"

    def _must_fire(self, hex: Hex, target: Hex) -> bool:
        """BCS 4.4a."""
        moves = hex != self._position.state.pieces[self._piece.id].hex
        duel = self._outlook.zones.zoc.get(hex, 0) >= Zoc.STAND_OFF_SUPPORT
        return moves and duel and self._appraiser.target(target) is not None

    def _shots(
        self, target: Hex, beside: list[Hex], ends: dict[Hex, float]
    ) -> Iterator[tuple[list[Hex], float]]:
        outlook, position, piece, values = self._outlook, self._position, self._piece, self._values
        if values.av is None or fire_events_left(position, piece) <= 0:
            return
        answer = self._appraiser.target(target)
        if answer is None:
            if beside and target in objective_zone(position) and not position.has(piece, "atgm"):
                yield beside, max(self._appraiser.shelling(target, 1, "fire"), self._shock(target))
            return
        if values.av_type == "light":
            return
        bands = [beside]
        in_the_open = outlook.land.cover(target) == "open"
        if (
            values.range > 1
            and in_the_open
            and not command.uses_prepared_defense(position, answer.unit)
        ):
            reach, sees = min(values.range, VISIBILITY), outlook.ground.sees
            bands.append(
                [h for h in outlook.grid.ring(target, reach) if h in ends and sees(h, target)]
            )
        for hexes in filter(None, bands):
            yield hexes, self._appraiser.engagement(structs.replace(piece, hex=hexes[0]), target)

    def _rating(self, target: Hex) -> int:
        position = self._position
        ar = self._values.ar + total(command.off_plan(position, self._piece, target))
        return ar + in_double_objective_zone(position, target) - position.active.prepared_defense

    def _shock(self, target: Hex) -> float:
        defense = self._appraiser.defense(target)
        if defense is None or self._values.av_type == "limited" or self._closed(target):
            return 0.0
        bonus = self._position.has(self._piece, "hard") + bool(self._position.activation.arty)
        return _SHOCK * self._appraiser.attack(
            self._piece, target, self._rating(target) + bonus - defense.rating
        )

    def _closed(self, target: Hex) -> bool:
        enemys = self._outlook.control.get(target, self._piece.side) != self._piece.side
        return enemys and target not in self._position.activation.objectives

    def _assaults(self, target: Hex, beside: list[Hex]) -> Iterator[tuple[Hex, float]]:
        """As the unit that leads a Regular Attack, or as its Assist."""
        outlook, position, activation = self._outlook, self._position, self._position.activation
        if not beside or target not in objective_zone(position) or target in activation.attacked:
            return
        if self._closed(target) or (defense := self._appraiser.defense(target)) is None:
            return
        team = [
            unit
            for hex in outlook.ground.beside(target)
            for unit in self._friends(hex)
            if unit.effort and not unit.effort.finished and not position.values(unit).unprepared
        ]
        leads = self._values.arrow and not any(
            position.values(unit).arrow and position.values(unit).ar >= self._values.ar
            for unit in team
        )
        suppression = 2 * bool(activation.arty and target not in activation.barraged)
        backed = self._values.dual or bool(support_for(position, self._piece))
        drm = self._rating(target) + backed + suppression + 1 - defense.rating
        gain = self._appraiser.attack(self._piece, target, drm) if leads else 0.0
        unaided = len(team) == 1 and position.values(team[0]).arrow
        for hex in beside:
            if leads and target in outlook.ground.exits(hex, position.mode(self._piece)):
                yield hex, gain * (_SHELTERED if outlook.land.shelters(hex, target) else 1.0)
            elif unaided and outlook.grid.distance(hex, where(team[0])) <= 1:
                yield hex, _ASSIST + self._appraiser.prize(target) / 6

    def cost(self, hex: Hex) -> float:
        """The drawbacks that are slow to work out."""
        outlook, position, piece = self._outlook, self._position, self._piece
        friends = len(self._friends(hex))
        cost = _OVERSTACKED if friends >= STACKING_LIMIT else _STACKED * friends
        if friends and hex == crossing.berth(outlook):
            cost += _IN_THE_WAY
        if piece.side == ARAB:
            cost += _MIXED * bool(blobs_entered(position, piece, hex))
            cost += (_ISOLATED + self._step) * self._cut_off(hex)
            if command.is_egyptian(position, piece) and not outlook.land.inside_sam(hex):
                cost += _BEYOND_THE_SAMS * self._step
        return cost

    def _cut_off(self, hex: Hex) -> bool:
        """Whether it would have no Safe Path, and so lose steps to Isolation (BCS 3.6)."""
        outlook, position = self._outlook, self._position
        hq, zones, mode = (
            position.hq(position.active).hex,
            outlook.zones,
            position.mode(self._piece),
        )
        limit = command.radius(position, position.active) + EXTRA_LENGTH - 1
        if hq is None:
            return False
        key = ("ways clear of the enemy", hq, mode, limit)
        if key not in zones.memo:
            barred = zones.defended | {at for at in zones.zoc if zones.hurts(at, mode)}
            zones.memo[key] = flood(
                [hq],
                lambda at: [to for to in zones.ground.exits(at, mode) if to not in barred],
                limit,
            )
        return not any(at in zones.memo[key] for at in (hex, *zones.ground.exits(hex, mode)))
