"""What a dogfight is likely to be worth, by the tables behind its forecast."""

from functools import cached_property

from msgspec.structs import replace

from sinaiwar.engine.reasons import total
from sinaiwar.games.elusive.combat import dogfight, engagement, shooting
from sinaiwar.games.elusive.data.scenario import Group
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.flights import sheets
from sinaiwar.games.elusive.flights.tasks import BOMBERS, SUPPRESSORS
from sinaiwar.games.elusive.geometry import DECK, Arc, distance, off_nose
from sinaiwar.games.elusive.guide import guesses
from sinaiwar.games.elusive.movement import launch
from sinaiwar.games.elusive.planning import loadout, muster
from sinaiwar.games.elusive.position import log_of
from sinaiwar.games.elusive.state import ARAB, DAMAGED, ISRAELI, SOUND, Flight

RAID = {ISRAELI: 9, ARAB: 4}
"""What a side's bombers earn between them if they are left alone. The IAF's carry far more."""
SPOILER = 1.5
"""For tying up a flight on a scoring errand."""
GETS_THROUGH = 0.6
"""The chance that a fighter which is left alone near friendly bombers makes some jettison."""
FLEEING = 0.6
"""The chance that a mauled flight has aborted, and so will disengage."""
POUNCED_ON = 0.08
"""The chance that one of them shoots an aircraft down."""
JAMMING_ODDS = 4
"""10.24: how much likelier a bomber is than a fighter to be heard jamming, and the reverse."""
_SCORING_ERRANDS = ("errand", "low_pass", "recon_points")


def is_a_helicopter(outlook: Outlook, enemy: Flight) -> bool:
    raids = outlook.position.force(enemy.side).raids
    ferried = any("transport" in group.tasks for raid in raids for group in raid.flights)
    return ferried and enemy.speed <= 1 and enemy.band == DECK and not enemy.stage


def is_inbound(outlook: Outlook, enemy: Flight) -> bool:
    return any(
        off_nose(enemy.spot, enemy.heading, hex) <= 60 or distance(enemy.spot, hex) <= 2
        for hex in outlook.stakes
    )


def _has_broken_off(outlook: Outlook, enemy: Flight) -> bool:
    """A known flight that has turned its back on everything is likely to be disordered."""
    spots = [*outlook.stakes, *(each.spot for each in outlook.position.aloft(outlook.side))]
    ahead = (spot for spot in spots if off_nose(enemy.spot, enemy.heading, spot) < 75)
    known = bool(enemy.seen and enemy.seen.type and not enemy.seen.laden)
    return known and not any(0 < distance(enemy.spot, spot) <= 12 for spot in ahead)


def _groups(outlook: Outlook) -> list[Group]:
    """The enemy's order of battle."""
    return outlook.position.force(outlook.enemy).groups


def _is_loaded(outlook: Outlook, group: Group) -> bool:
    """A suppression flight is taken to have Shrikes in place of bombs, if there are any."""
    shrikes = "shrike" in outlook.position.force(outlook.enemy).ordnance
    unarmed = shrikes and group.ordnance in (None, "shrike")
    return group.tasks[0] in BOMBERS or (group.tasks[0] in SUPPRESSORS and not unarmed)


def mission_kill(outlook: Outlook) -> float:
    """For making one of the enemy's bombers jettison, as any fight does."""
    flights = sum(group.count for group in _groups(outlook) if _is_loaded(outlook, group))
    raids = len(outlook.position.force(outlook.enemy).raids) or 1
    return RAID[outlook.enemy] * raids / max(flights, 3)


def share_of_bombers(outlook: Outlook) -> float:
    """Among the enemy's real flights that have yet to be identified."""
    position, force = outlook.position, outlook.position.force(outlook.enemy)
    groups = [group for group in _groups(outlook) if group.tasks[0] != "jamming"]
    bombers = sum(group.count for group in groups if _is_loaded(outlook, group))
    others = sum(group.count for group in groups) - bombers + bool(force.purchase)
    for enemy in position.flights(outlook.enemy):
        if enemy.seen and enemy.seen.type:
            interceptor = "strike_cap" in position.cards.aircraft[enemy.seen.type].capabilities
            fighter = interceptor and not enemy.seen.laden
            bombers, others = bombers - (not fighter), others - fighter
    return max(bombers, 0) / (max(bombers, 0) + max(others, 1))


def bomb_chance(outlook: Outlook, enemy: Flight) -> float:
    """That it carries bombs, judged by its order of battle, speed, heading and jamming."""
    share = outlook.once(share_of_bombers)
    if enemy.speed > launch.FASTEST_WITH_BOMBS or enemy.maneuver:
        return 0
    if enemy.seen and enemy.seen.type:
        return enemy.seen.laden and any(_is_loaded(outlook, each) for each in _groups(outlook))
    if enemy.seen and enemy.detected and outlook.position.force(enemy.side).pods:
        odds = JAMMING_ODDS if enemy.seen.jamming else 1 / JAMMING_ODDS
        share = share * odds / (share * odds + 1 - share)
    return share * (1 if is_inbound(outlook, enemy) else 0.2)


def usual_bomber(outlook: Outlook) -> str:
    """The type of the enemy's most numerous flights, on a middling roll if it is rolled for."""
    position = outlook.position
    groups = sorted(_groups(outlook), key=lambda group: (_is_loaded(outlook, group), group.count))
    others = (id for id, card in position.cards.aircraft.items() if card.side == outlook.enemy)
    type = groups[-1].type if groups else next(others)
    return type if type in position.cards.aircraft else position.look_up("type-rolls", 5, type)


def likely(outlook: Outlook, enemy: Flight) -> Flight:
    """The enemy counter with the log sheet that it probably has."""
    position, seen, groups = outlook.position, enemy.seen, _groups(outlook)
    guess = guesses.stand_in(position, enemy)
    sheet = replace(log_of(guess), strength=0)
    if is_a_helicopter(outlook, enemy):
        sheet.type = next(group.type for group in groups if "transport" in group.tasks)
    elif not (seen and seen.type) and bomb_chance(outlook, enemy) > 0.5:
        sheet.type = usual_bomber(outlook)
        sheet.quality = muster.quality_of(position, enemy.side, position.cards.aircraft[sheet.type])
    own = [group for group in groups if group.type == sheet.type]
    size = full = own[0].size if own else max((group.size for group in groups), default=3)
    if seen and seen.aircraft:
        size = seen.aircraft - seen.damaged - seen.crippled
    mauled = bool(seen and seen.aircraft and (size < full or seen.damaged or seen.crippled))
    leaving = mauled and bool(outlook.stakes) and not is_inbound(outlook, enemy)
    leaving = leaving or _has_broken_off(outlook, enemy)
    sheet.aircraft = [SOUND] * size + [DAMAGED] * (seen.damaged + seen.crippled if seen else 0)
    sheet.disordered = enemy.maneuver or enemy.fought or leaving
    sheet.aborted = mauled
    sheet.quality = (own and own[0].quality) or sheet.quality
    sheet.weapons = loadout.weapon_sets(position, position.cards.aircraft[sheet.type])[0]
    return replace(guess, sheet=sheet)


class Duel:
    """One of the side's fighters against one enemy counter, at the enemy's altitude."""

    def __init__(
        self, outlook: Outlook, flight: Flight, enemy: Flight, *, alone: bool = False
    ) -> None:
        """`alone` is for one of the two fights of a multiple attack (11.51)."""
        self._position, self._reckoner, self._alone = outlook.position, outlook.reckoner, alone
        self._outlook, self._counter, self.enemy = outlook, enemy, likely(outlook, enemy)
        clean = replace(log_of(flight), strength=0, tanks=None)
        self._laden = replace(flight, band=enemy.band)
        self._flight = replace(self._laden, sheet=clean)
        self._fleeing = FLEEING * log_of(self.enemy).aborted

    @cached_property
    def _outcomes(self) -> tuple[float, float]:
        """Of its attack, if the enemy sees it coming and if he does not."""
        outlook, enemy = self._outlook, self._counter
        prize = self._prize(outlook, enemy) - self._aftermath(outlook, enemy)
        bombs = bomb_chance(outlook, enemy)  # one that is warned jettisons, aborts and runs
        even = prize + self._exchange(0, 0, max(bombs, self._fleeing))
        ours, theirs = (self._position.modifier(id).value for id in ("surprise", "disadvantage"))
        burden = round(bombs * self._burden())
        bounce = prize + self._exchange(ours + burden, theirs - burden, self._fleeing)
        return even, even if enemy.wheel else bounce

    def _burden(self) -> int:
        """What a load takes from the enemy's rating, if he is surprised and cannot jettison."""
        laden = replace(self.enemy, sheet=replace(log_of(self.enemy), strength=1))
        return sheets.rating(self._position, self.enemy) - sheets.rating(self._position, laden)

    def _prize(self, outlook: Outlook, enemy: Flight) -> float:
        position, bombs = self._position, bomb_chance(outlook, enemy)
        if is_a_helicopter(outlook, enemy):
            return SPOILER
        threatens = any(
            sheets.has_bombs(log_of(friend)) and distance(friend.spot, enemy.spot) <= 10
            for friend in position.aloft(outlook.side)
        )
        # A fight that is not begun may well be begun by the enemy, and with surprise.
        fresh = bool(sheets.sound(log_of(self.enemy))) and not log_of(self.enemy).disordered
        ambush = self._volley(self.enemy, self._flight, 2, attacking=True)
        spared = GETS_THROUGH * RAID[outlook.side] / 4 * threatens
        averted = fresh * (ambush * (0.6 if threatens else 0.2) + spared)
        scoring = any(
            rule.rule in _SCORING_ERRANDS and rule.side == enemy.side
            for rule in position.scenario.special
        )
        return bombs * outlook.once(mission_kill) + (1 - bombs) * (averted + SPOILER * scoring)

    def _aftermath(self, outlook: Outlook, enemy: Flight) -> float:
        """A fight leaves it disordered, and at the mercy of any other fighters that are near."""
        others = (
            (1 - bomb_chance(outlook, each)) * (1 + each.detected) / 2
            for each in outlook.bogeys
            if each is not enemy and not each.maneuver and distance(each.spot, enemy.spot) <= 5
            if not is_a_helicopter(outlook, each)
        )
        return POUNCED_ON * min(sum(others), 2) * self._reckoner.aircraft(log_of(self._flight).type)

    def _spirit(self, flight: Flight) -> int:
        sheet = log_of(flight)
        known = sheet.aggression
        return self._reckoner.aggression(sheet.quality) if known is None else known

    def _exchange(self, ours: int, theirs: int, fleeing: float) -> float:
        dealt = self._volley(self._flight, self.enemy, ours, attacking=True)
        fought = dealt - self._volley(self.enemy, self._flight, theirs, attacking=False)
        if not fleeing:
            return fought
        ours += self._position.modifier("disengaging").value
        chased = self._volley(self._flight, self.enemy, ours, attacking=True)
        return fleeing * chased + (1 - fleeing) * fought

    def standing(self, *, surprised: bool) -> float:
        """11.41: what it gains by fighting back when attacked, and not disengaging."""
        ours, theirs, running = (
            self._position.modifier(id).value for id in ("disadvantage", "surprise", "disengaging")
        )
        dealt = self._volley(self._flight, self.enemy, ours * surprised, attacking=False)
        taken, fleeing = (
            self._volley(self.enemy, self._flight, theirs * surprised + shift, attacking=True)
            for shift in (0, running)
        )
        return dealt - taken + fleeing

    def _volley(self, firer: Flight, target: Flight, shift: int, *, attacking: bool) -> float:
        position, reckoner, prey = self._position, self._reckoner, log_of(target)
        column = dogfight.column_for(
            position, firer, attacking=attacking, alone=attacking and self._alone
        )
        aims = [shooting.shot_modifiers(position, firer, target, w) for w in log_of(firer).weapons]
        if not (column and aims):
            return 0
        shift += total(dogfight.maneuver_modifiers(position, firer, target, self._spirit(firer)))
        toll = reckoner.shots(column, shift) * reckoner.shot(max(map(total, aims)), prey.type)
        return min(toll, 0.8 * reckoner.aircraft(prey.type) * max(sheets.flying(prey), 1))

    def _finds(self, flight: Flight, enemy: Flight, arcs: set[Arc]) -> float:
        terms = engagement.modifiers(self._position, flight, enemy, arcs, self._spirit(flight))
        return self._reckoner.at_least(
            engagement.needs(self._position, flight, enemy) - total(terms)
        )

    def worth(self, band: int, arcs: set[Arc]) -> float:
        """Of trying to engage from this band, and from these arcs of the enemy's."""
        flight = replace(self._flight, band=band)
        engages = self._finds(flight, replace(self.enemy, detected=True), {"forward"})
        seen = self._finds(self.enemy, flight, arcs)
        even, with_surprise = self._outcomes
        return engages * (seen * even + (1 - seen) * with_surprise)

    def ambushed(self, mission: float) -> float:
        """What the enemy's try from astern would cost it. Any fight spoils the `mission`."""
        enemy = replace(self.enemy, sheet=replace(log_of(self.enemy), disordered=False, strength=0))
        ours, theirs, running = (
            self._position.modifier(id).value for id in ("disadvantage", "surprise", "disengaging")
        )

        def toll(flight: Flight, *, surprised: bool) -> float:
            taken, fleeing = (
                self._volley(enemy, flight, theirs * surprised + shift, attacking=True)
                for shift in (0, running)
            )
            dealt = self._volley(flight, enemy, ours * surprised, attacking=False)
            return min(taken - dealt, fleeing)

        engages = self._finds(enemy, replace(self._flight, detected=True), {"forward"})
        seen = self._finds(self._flight, enemy, {"rear beam"})
        even, bounced = toll(self._flight, surprised=False), toll(self._laden, surprised=True)
        return engages * (seen * even + (1 - seen) * bounced + mission)
