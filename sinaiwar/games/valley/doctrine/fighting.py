"""Choosing among the shots, attacks and barrages on offer."""

from collections.abc import Iterable

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.reasons import total
from sinaiwar.games.valley.activation.activities import AIR, ARTY
from sinaiwar.games.valley.combat import attack, attack_odds, barrage
from sinaiwar.games.valley.doctrine import posts, worth
from sinaiwar.games.valley.doctrine.appraisal import Appraiser
from sinaiwar.games.valley.doctrine.outlook import Outlook, considered
from sinaiwar.games.valley.guide.forecasts import forecast
from sinaiwar.games.valley.movement.effort import fire_events_left
from sinaiwar.games.valley.position import Position, where
from sinaiwar.games.valley.state import Assault, Piece
from sinaiwar.hexes import Hex

FIRE_EVENTS = ("engage", "fire", "shock", "recon")
WORTH_DOING = 0.1
_DESERTION = 0.7
"""The chance that an attack takes a unit out of its post for good."""
_ARTY_POINT, _AIR_POINT = 0.2, 0.7
"""What each could do elsewhere."""
_DEEDS = {
    "engage": "Engage",
    "fire": "Fire on",
    "shock": "Overrun",
    "attack": "Attack",
    "barrage": "Shell",
    "air_strike": "Bomb",
    "recon": "Scout for an OBJ on",
}


def _attack_drm(position: Position, attacker: Piece, hex: Hex, *, shock: bool) -> int:
    """With the Assist and Suppression that could be added."""
    assault = Assault(attacker.id, hex, shock)
    helpers = [] if shock else attack.assists(position, attacker, hex)
    assault.assist = helpers[0].id if helpers else None
    salvos = attack.salvos(position, assault) or [attack_odds.NO_SALVO]
    return total(attack_odds.modifiers(position, assault, salvos[0]))


def strike_worth(outlook: Outlook, appraiser: Appraiser, option: Option) -> float:
    position, hex = outlook.position, option.hex or ""
    if option.verb in ("barrage", "air_strike"):
        return _barrage_worth(outlook, appraiser, hex, ARTY if option.verb == "barrage" else AIR)
    piece = position.state.pieces[option.piece or ""]
    if option.verb == "engage":
        return appraiser.engagement(piece, hex)
    if option.verb == "fire":
        return appraiser.shelling(hex, 1, "fire")
    if option.verb == "recon":
        free = hex not in outlook.zones.defended and fire_events_left(position, piece) > 1
        return appraiser.prize(hex) * position.values(piece).ar / 6 * free
    if appraiser.defense(hex) is None:
        return 0.0
    drm = _attack_drm(position, piece, hex, shock=option.verb == "shock")
    rouses = outlook.keeps_to_its_side and hex in outlook.land.arab_side  # by its advance
    drawback = rouses * worth.VICTORY_HEX + _desertion(outlook, piece)
    return appraiser.attack(piece, hex, drm) - drawback


def _desertion(outlook: Outlook, piece: Piece) -> float:
    """An attacker who wins must advance, and so may leave a victory hex empty."""
    if not outlook.plan.keeps_posts or piece.hex is None:
        return 0.0
    return _DESERTION * posts.worth_to(outlook, piece, piece.hex)


@considered
def _barrage_worth(outlook: Outlook, appraiser: Appraiser, hex: Hex, salvo: barrage.Salvo) -> float:
    """It counts for more on the enemy who is at grips with us than on his rear."""
    position = outlook.position
    troops = (where(piece) for piece in position.on_map(outlook.front, outlook.side))
    gap = min((outlook.grid.distance(hex, friend) for friend in troops), default=0)
    weight = 0.5 + 2 / (3 + gap)
    if outlook.plan.keeps_posts:  # and for most on or beside a victory hex
        off = min((outlook.grid.distance(hex, stake) for stake in outlook.stakes), default=0)
        weight *= 0.5 + 2 / (1 + off)
    return appraiser.shelling(hex, barrage.dice_for(position, hex, salvo)) * weight


def best_strike(
    outlook: Outlook, appraiser: Appraiser, options: Iterable[Option], least: float = WORTH_DOING
) -> Advice | None:
    bids = [(strike_worth(outlook, appraiser, option), option) for option in options]
    found, option = max(bids, key=lambda bid: bid[0], default=(least, None))
    if option is None or found <= least:
        return None
    odds = forecast(outlook.position, option)
    deed = f"{_DEEDS[option.verb]} {outlook.name(option.hex or '')}"
    bare = ", before any Assist or Suppression" * (option.verb == "attack")
    summary = odds.summary + bare if odds else ""
    return Advice((option,), f"{deed}, the best target on offer ({summary}).")


def air_to_spare(outlook: Outlook) -> bool:
    """Points are kept for the Suppression of each Formation that has yet to fight today."""
    position = outlook.position
    forces = position.forces(outlook.front, outlook.side)
    waiting = [f for f in position.in_play(outlook.front, outlook.side) if f.status == "unused"]
    fighting = sum(outlook.contact(formation) > 0 for formation in waiting)
    kept = min(2 * fighting, 4) if outlook.days_left else 4 * fighting
    return (forces.air_points or 0) + (forces.outside_air_points or 0) > kept


def _net(position: Position, option: Option) -> int:
    odds = forecast(position, option)
    return odds.net.value if odds and odds.net else 0


def assist(outlook: Outlook, decision: Decision) -> Advice:
    """One that is stacked with the attacker can advance with him; one with an arrow could lead."""
    position = outlook.position
    assault = position.activation.assault
    attacker = position.state.pieces[assault.attacker if assault else ""]

    def merit(option: Option) -> tuple[bool, ...]:
        piece = position.state.pieces[option.piece or ""]
        spent = bool(piece.effort and piece.effort.began)
        return spent, piece.hex == attacker.hex, not position.values(piece).arrow

    if helpers := [option for option in decision.options if option.verb == "assist"]:
        return Advice((max(helpers, key=merit),), "An Assist adds 1, and takes no losses.")
    return Advice(decision.options[:1], "No unit is placed to Assist.")


def attack_barrage(outlook: Outlook, decision: Decision) -> Advice:
    position, appraiser = outlook.position, Appraiser(outlook)
    assault = position.activation.assault
    assert assault, "a Barrage is chosen only within an attack"
    attacker, hex = position.state.pieces[assault.attacker], assault.hex
    bare = total(attack_odds.modifiers(position, assault))

    def gain(option: Option) -> float:
        salvo = attack.salvo_of(option)
        price = salvo.arty * _ARTY_POINT + salvo.air * _AIR_POINT
        if option.verb == "destroy":
            shelling = appraiser.shelling(hex, barrage.dice_for(position, hex, salvo))
            return appraiser.attack(attacker, hex, bare) + shelling - price
        return appraiser.attack(attacker, hex, _net(position, option)) - price

    option = max(decision.options, key=gain)
    reasons = {
        "suppress": "Suppression betters the attack by more than the point could do elsewhere.",
        "destroy": "These defenders will lose more to shells than to a better attack.",
    }
    return Advice((option,), reasons.get(option.verb, "No Barrage is worth its points here."))


def has_assist(position: Position, option: Option) -> bool:
    return bool(
        attack.assists(position, position.state.pieces[option.piece or ""], option.hex or "")
    )
