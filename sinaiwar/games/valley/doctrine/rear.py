"""The business between Activations: arrivals, Repls, assignments, reserves and the Ceasefire."""

from math import inf

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.valley import victory
from sinaiwar.games.valley.basics import command, supply
from sinaiwar.games.valley.basics.support import support_units
from sinaiwar.games.valley.doctrine import crossing, headquarters, missions, worth
from sinaiwar.games.valley.doctrine.outlook import Outlook
from sinaiwar.games.valley.doctrine.staff import answer
from sinaiwar.games.valley.movement.moves import can_show
from sinaiwar.games.valley.position import STACKING_LIMIT, where
from sinaiwar.games.valley.state import ARAB, ISRAELI, Formation, Piece
from sinaiwar.hexes import Hex

_OUTMATCHED = 0.8
"""Reserves are worth a VP once the invader has this share of the strength that faces him."""
_POCKET = 1.5
"""An Israeli HQ that is Jumped would go a dozen hexes further to keep its MSR."""


def _piece(outlook: Outlook, option: Option) -> Piece:
    return outlook.position.state.pieces[option.piece or ""]


def _owner(outlook: Outlook, option: Option) -> Formation:
    formations = outlook.position.state.formations
    return formations[option.word or _piece(outlook, option).formation or ""]


def sides(outlook: Outlook, decision: Decision) -> Advice:
    position, draft = outlook.position, decision.draft
    assert draft, "the sides are chosen in a draft"

    def face(id: str) -> str:
        piece = position.state.pieces[id]
        wanted = "deployed" if outlook.threat(where(piece)) or piece.side == ISRAELI else "move"
        return wanted if can_show(position, piece, wanted) else piece.face

    faces = {id: face(id) for _, ids in draft.proposal for id in ids}
    plan = tuple((box, tuple(id for id in faces if faces[id] == box)) for box, _ in draft.proposal)
    return Advice((draft.commit(plan),), "Units that may soon have to fight start Deployed.")


def replacements(outlook: Outlook, decision: Decision) -> Advice:
    def gain(option: Option) -> float:
        piece = _piece(outlook, option)
        return worth.step(outlook.position, piece) * (1.3 if piece.place == "dead" else 1)

    option = max((o for o in decision.options if o.piece), key=gain, default=decision.options[0])
    return Advice((option,), "A step is worth most in the best unit.")


def assignment(outlook: Outlook, decision: Decision) -> Advice:
    position = outlook.position

    def need(option: Option) -> float:
        formation = _owner(outlook, option)
        engaged = outlook.strength(formation) * (0.3 + outlook.contact(formation))
        return engaged / (command.arty_points(position, formation) + 1)

    def gap(option: Option) -> tuple[int, float]:
        hex, hq = _piece(outlook, option).hex, missions.base(outlook, _owner(outlook, option))
        if position.role(_piece(outlook, option)) == "bridge":
            return _owner(outlook, option).id not in missions.crossers(outlook), -need(option)
        return outlook.grid.distance(hex, hq) if hex else 0, -need(option)

    if guns := [option for option in decision.options if option.verb == "add_arty"]:
        return Advice((max(guns, key=need),), "Artillery goes where there is most fighting for it.")
    if joiners := [option for option in decision.options if option.verb == "assign"]:
        return Advice((min(joiners, key=gap),), "A unit can act only as part of a Formation.")
    for option in decision.options:
        if option.verb == "enter_support" and _lacks_support(outlook, _owner(outlook, option)):
            return Advice((option,), "In Support, these tanks stiffen every infantry unit.")
    return Advice(decision.options[:1], "No other change would help.")


def _lacks_support(outlook: Outlook, formation: Formation) -> bool:
    position = outlook.position
    faces = (position.unit(piece).faces.get("deployed") for piece in position.troops(formation))
    hosts = sum(face is not None and face.arrow and face.av is None for face in faces)
    return hosts > 1 and not support_units(position, formation.id)


def reserves(outlook: Outlook, decision: Decision) -> Advice:
    position, home = outlook.position, outlook.land.arab_side
    guards = sum(
        worth.strength(position, piece)
        for formation in position.in_play(outlook.front, ARAB)
        for piece in position.members(formation)
        if position.role(piece) == "combat" and (piece.hex in home or piece.place == "arriving")
    )
    if not victory.israeli_points_count(position):
        advice = answer(decision, "release", "It costs nothing in this scenario.")
    elif outlook.days_left > 1 and outlook.invaders > _OUTMATCHED * guards:
        advice = answer(decision, "release", "Without it, more than its 1 VP will be lost.")
    else:
        advice = None
    return advice or Advice(
        decision.options[:1], "The Group is not yet worth the VP that it costs."
    )


def ceasefire(outlook: Outlook, decision: Decision) -> Advice:
    lead = victory.score(outlook.position) * (1 if outlook.side == ISRAELI else -1)
    advice = answer(decision, "violate", "To stop now would not win.") if lead <= 0 else None
    return advice or Advice(decision.options[:1], "We are ahead, so let it end.")


def _to_the_front(outlook: Outlook, hex: Hex) -> float:
    """How far a hex is from where help is wanted."""
    return min(
        (
            outlook.grid.distance(hex, stake) + 20 * (1 - missions.urgency(outlook, stake))
            for stake in outlook.stakes
            if outlook.holds(stake)
        ),
        default=0,
    )


def _welcome(outlook: Outlook, option: Option) -> float:
    """The bridges stay together, with a strong division that has a weak stretch of canal near."""
    formation, piece = _owner(outlook, option), _piece(outlook, option)
    if outlook.position.role(piece) != "bridge":
        return outlook.strength(formation) * (0.3 + outlook.contact(formation))
    if crossing.bridging_train(outlook, formation):
        return inf
    start = missions.base(outlook, formation)
    return outlook.strength(formation) / 2 - crossing.best_banks(outlook, [start])[0]


def arrivals(outlook: Outlook, decision: Decision) -> Advice:
    """Raiders pick their landing. Others come on best as their Formation activates."""
    position = outlook.position
    landings = [
        option
        for option in decision.options
        if option.hex in outlook.stakes
        and option.hex
        and command.is_raiding(position, _piece(outlook, option))
        and not outlook.holds(option.hex)
    ]
    if landings:
        option = min(landings, key=lambda option: outlook.threat(option.hex or ""))
        return Advice((option,), "A raider takes an empty victory hex just by landing in it.")
    if joiners := [option for option in decision.options if option.verb == "place" and option.word]:
        first = [option for option in joiners if option.piece == joiners[0].piece]
        option = max(first, key=lambda option: _welcome(outlook, option))
        return Advice((option,), "This Formation can make the best use of it.")
    return Advice(decision.options[:1], "They can best be placed when their Formation activates.")


def enter_hq(outlook: Outlook, decision: Decision) -> Advice:
    """By road, or by air."""
    position, piece = outlook.position, outlook.position.state.pieces[decision.piece or ""]
    if position.role(piece) != "hq":
        return Advice(decision.options[:1], "It lands beside its HQ.")

    def drawback(option: Option) -> float:
        return _to_the_front(outlook, option.hex or "") + 40 * outlook.danger(option.hex or "")

    return Advice(
        (min(decision.options, key=drawback),), "This is the nearest safe way to the front."
    )


def place_trains(outlook: Outlook, decision: Decision) -> Advice:
    position = outlook.position
    formation = position.formation_of(position.state.pieces[decision.piece or ""])
    places = {option.hex: option for option in decision.options if option.hex}
    hex = (
        formation and position.hq(formation).hex and headquarters.depot(outlook, formation, places)
    )
    reason = "The Combat Trains help SNAFU most from a safe hex 5 to 15 road steps behind the HQ."
    return Advice((places[hex] if hex else decision.options[0],), reason)


def _pocket_cost(outlook: Outlook, piece: Piece, hex: Hex) -> float:
    """An HQ may stay among its units, with no MSR (BCS 4.7f). That spares Arab ones Isolation."""
    position = outlook.position
    if position.role(piece) != "hq":
        return 0.0
    if supply.network(position, outlook.front, outlook.side).reaches_hq(hex):
        return 0.0
    if piece.formation == position.activation.formation:  # it retreats only to get its MSR back
        return inf
    return _POCKET if piece.side == ISRAELI else 0.0


def retreat(outlook: Outlook, decision: Decision) -> Advice:
    """The rules list the hexes nearest the HQ first."""
    position, piece = outlook.position, outlook.position.state.pieces[decision.piece or ""]
    stack = len(position.combat_units(where(piece), piece.side)) * (position.role(piece) != "hq")

    def drawback(numbered: tuple[int, Option]) -> float:
        number, hex = numbered[0], numbered[1].hex
        if hex is None:
            return 9
        crowd = len(position.combat_units(hex, piece.side)) + stack > STACKING_LIMIT
        guards = hex in outlook.stakes and outlook.holds(hex) and bool(stack)
        astray = number / 20 if stack else outlook.grid.distance(hex, where(piece)) / 8
        astray += _pocket_cost(outlook, piece, hex)
        return astray + outlook.danger(hex) + crowd + (hex in outlook.zones.zoc) - guards / 2

    option = min(enumerate(decision.options), key=drawback)[1]
    return Advice((option,), "This hex is the safest that keeps it near its Formation.")
