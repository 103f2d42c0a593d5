"""Whether a Formation acts, digs in or rests, and which goes first."""

from math import sqrt

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.valley.activation.phases import isolation_loss
from sinaiwar.games.valley.basics import command, marches
from sinaiwar.games.valley.doctrine import crossing, headquarters, missions
from sinaiwar.games.valley.doctrine.outlook import Outlook
from sinaiwar.games.valley.ground import MP
from sinaiwar.games.valley.position import where
from sinaiwar.games.valley.state import EXHAUSTED, ISRAELI, Formation
from sinaiwar.hexes import Hex

_QUIET, _HOT = 0.15, 0.55
"""Of `Outlook.contact`."""
_AT_HAND, _BOUND = 3, 10
"""In hexes, how near a post its garrison must be to dig in there, and how far an HQ may go."""
_FORGONE = 2.0
"""What digging in costs for each hex that a free Formation could also go for."""


def answer(decision: Decision, verb: str, reason: str, piece: str | None = None) -> Advice | None:
    """None if it is not on offer."""
    offered = (o for o in decision.options if o.verb == verb and piece in (None, o.piece))
    return next((Advice((option,), reason) for option in offered), None)


def _in_place(outlook: Outlook, formation: Formation) -> bool:
    hex, start = missions.mission(outlook, formation).hex, missions.base(outlook, formation)
    return outlook.grid.distance(start, hex) <= command.radius(outlook.position, formation)


def _can_wait(outlook: Outlook, formation: Formation) -> bool:
    """With the end far off, a Formation that is in place keeps fresh for the crossing battle."""
    if outlook.invaders or not crossing.is_early(outlook):
        return False
    return _in_place(outlook, formation) or formation.id in missions.crossers(outlook)


def wants_rest(outlook: Outlook, formation: Formation) -> bool:
    if formation.fatigue <= 0 or not outlook.days_left:
        return False
    crosses = formation.id in missions.crossers(outlook)
    if crosses and (outlook.needs_bridgehead or crossing.hangs_on_the_ferry(outlook)):
        return formation.fatigue >= EXHAUSTED - (outlook.days_left > 1)
    contact, attack = outlook.contact(formation), missions.mission(outlook, formation).attack
    if not attack and contact < _QUIET and _in_place(outlook, formation):
        return True
    pressed = contact > _HOT or outlook.days_left == 1
    if _can_wait(outlook, formation):
        return formation.fatigue > pressed
    bearable = (1 if formation.side == ISRAELI and not attack else 2) + pressed
    return formation.fatigue > bearable


def _makes_a_stand(outlook: Outlook, formation: Formation) -> bool:
    """Dug in, a garrison need not retreat (BCS 5.5d), but its Formation has only one OBJ."""
    position, hq = outlook.position, missions.base(outlook, formation)
    near = set(outlook.grid.within(hq, command.radius(position, formation)))
    troops = {where(unit) for unit in position.troops(formation)}
    saved = sum(
        missions.urgency(outlook, hex)
        for hex in near.intersection(outlook.stakes)
        if outlook.holds(hex) and not troops.isdisjoint(outlook.grid.within(hex, _AT_HAND))
    )
    lost = [hex for hex in outlook.stakes if not (outlook.holds(hex) or outlook.land.is_key(hex))]
    army = position.in_play(outlook.front, outlook.side)
    waiting = [missions.base(outlook, f) for f in army if not outlook.is_spent(f)]
    far, apart = command.radius(position, formation) + _BOUND, outlook.grid.distance
    winnable = [h for h in lost if apart(hq, h) <= min([far, *(apart(at, h) for at in waiting)])]
    forgone = len(winnable) - (not near.isdisjoint(winnable))
    return saved > _QUIET + _FORGONE * forgone


def wants_defense(outlook: Outlook, formation: Formation) -> bool:
    """Prepared Defense halves its moves, so it is for infantry with ground to hold."""
    position = outlook.position
    if missions.is_egyptian_infantry(outlook, formation.id):
        return missions.base(outlook, formation) not in outlook.land.arab_side
    coming_on = any(piece.place == "waiting" for piece in position.members(formation))
    if coming_on and not formation.prepared_defense:
        return False
    if outlook.last_stand:
        return _makes_a_stand(outlook, formation)
    if position.printed(formation).type == "armor" or not _in_place(outlook, formation):
        return False
    threatened = formation.prepared_defense or outlook.contact(formation) > _QUIET
    return threatened and not missions.mission(outlook, formation).attack


def prepare(outlook: Outlook, decision: Decision) -> Advice:
    formation = outlook.position.active
    if wants_defense(outlook, formation):
        advice = answer(decision, "prepare", "It has ground to hold, and is stronger dug in.")
    else:
        advice = answer(decision, "leave_defense", "It has to move, and is too slow when dug in.")
    if not advice and wants_rest(outlook, formation):
        reason = (
            f"Fatigue {formation.fatigue} spoils every SNAFU roll, and a rest takes off a level."
        )
        advice = answer(decision, "recover", reason)
    aim = missions.wording(outlook, missions.mission(outlook, formation))
    return advice or Advice(decision.options[:1], f"Its mission is to {aim}.")


def activate(outlook: Outlook, decision: Decision) -> Advice:
    """Whoever shoots first shoots at more. It serves for Extreme Tempo too."""
    position = outlook.position

    def claim(option: Option) -> float:
        formation = position.formation_of(position.state.pieces[option.piece or ""])
        if formation is None or formation.side != outlook.side:
            return -1
        if last_word:
            crosses = formation.id in missions.crossers(outlook)
            return 1 / (1 + outlook.strength(formation)) / (1 + 9 * crosses)
        return (outlook.contact(formation) + 0.05) * sqrt(outlook.strength(formation))

    last_word = not outlook.days_left and decision.topic == "activate"
    option = max((option for option in decision.options if option.piece), key=claim)
    if last_word:
        return Advice(
            (option,), "On the last day the strongest go last, so that their gains stand."
        )
    return Advice(
        (option,), "This Formation is the most heavily engaged, so it should strike first."
    )


def _starves(outlook: Outlook, formation: Formation) -> bool:
    """Every Activation costs isolated units steps, and worsens an MSR Blocked (BCS 2.5e)."""
    position = outlook.position
    if formation.side == ISRAELI or not outlook.days_left:
        return False
    lost = sum(min(isolation_loss(position, p)[0], p.steps) for p in position.troops(formation))
    return lost > 1 or not formation.route


def second(outlook: Outlook, decision: Decision) -> Advice:
    formation = outlook.position.active
    busy = missions.mission(outlook, formation).attack or not _in_place(outlook, formation)
    busy |= outlook.contact(formation) > _QUIET
    busy &= formation.fatigue <= 0 or not _can_wait(outlook, formation)
    spent = formation.fatigue >= EXHAUSTED - 1 and outlook.days_left > 0
    if spent and (advice := answer(decision, "no", "It is too tired to risk more Fatigue.")):
        return advice
    if _starves(outlook, formation) and (
        advice := answer(
            decision, "no", "It is cut off, and another Activation would cost it more."
        )
    ):
        return advice
    if not busy and (
        advice := answer(decision, "no", "It has nothing to do that is worth Fatigue.")
    ):
        return advice
    return Advice(decision.options[:1], "It has more to do today, and is fit enough.")


def failure_flip(outlook: Outlook, decision: Decision) -> Advice:
    fit = not wants_rest(outlook, outlook.position.active)
    reason = "It needs no rest, and can still flip, call on air and try for a Second Activation."
    if fit and (advice := answer(decision, "no", reason)):
        return advice
    return Advice(decision.options[:1], "It can neither move nor fight, so it may as well rest.")


def _march_goal(outlook: Outlook, formation: Formation) -> Hex:
    position = outlook.position
    hq = position.hq(formation)
    ways, most = marches.ways_on(position, formation, [where(hq)]), position.values(hq).ma * MP
    goals = [where(hq), *(hex for hex in ways.goals if ways.costs[hex] <= most)]
    zones = outlook.zones
    barred = zones.defended.union(zones.zoc, zones.engagement)

    def is_clear(goal: Hex) -> bool:
        return barred.isdisjoint(ways.to(goal)[1:])

    goal = headquarters.post(outlook, formation, goals, units_follow=True, allowed=is_clear)
    return goal or where(hq)


def orders(outlook: Outlook, decision: Decision) -> Advice:
    """BCS 2.4: mend the first Order that is not what the Formation would choose if it were free."""
    position = outlook.position
    for formation in position.in_play(outlook.front, outlook.side):
        hq, order = position.hq(formation), marches.order_of(formation)
        rests = wants_rest(outlook, formation)
        march = answer(decision, "march", "", hq.id)
        if march and not rests and (goal := _march_goal(outlook, formation)) != hq.hex:
            if order.route[:1] + order.route[-1:] == (hq.hex, goal):
                continue
            aim = missions.wording(outlook, missions.mission(outlook, formation))
            return Advice(
                (*march.options, Option("goal", hq.id, goal)), f"The HQ must move to {aim}."
            )
        changes = (
            ("no_orders", bool(order.route), "Its HQ is where it should be."),
            (
                "defend",
                order.defend != wants_defense(outlook, formation),
                "It digs in only while it has ground to hold.",
            ),
            ("rest", order.recover != rests, "It rests when it is tired and can be spared."),
        )
        for verb, wanted, reason in changes:
            if wanted and (advice := answer(decision, verb, reason, hq.id)):
                return advice
    return Advice(decision.options[:1], "Every Formation has the Order that it needs.")


def route(outlook: Outlook, decision: Decision) -> Advice:
    formation = outlook.position.state.formations[outlook.position.state.plotting or ""]
    goal = _march_goal(outlook, formation)
    option = next((o for o in decision.options if o.hex == goal), decision.options[0])
    return Advice((option,), "This is the best post for the HQ that a day's march can reach.")
