"""The SAMs: which flight each is to acquire, and whether a shot is worth its missile."""

from sinaiwar.engine.decisions import Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.elusive.defences import missiles
from sinaiwar.games.elusive.doctrine import duels, hunters, patrols
from sinaiwar.games.elusive.doctrine.outlook import Outlook
from sinaiwar.games.elusive.geometry import LOW, distance, off_nose
from sinaiwar.games.elusive.position import log_of
from sinaiwar.games.elusive.state import Flight, Site
from sinaiwar.tactics.choosing import expected

THRIFT = 0.7
"""The share of its best shot that a site can count on later, while it has targets to spare."""
_LOCKS = {"good": 1.0, "mixed": 0.6}
"""The worth of a Full and a Partial Acquisition, by their tone in the forecast."""


def _nearest(outlook: Outlook, site: Site, enemy: Flight) -> int:
    """How near it will come in its next move, if it flies straight on."""
    spots = (patrols.ahead_of(outlook.position, enemy, n) for n in range(max(enemy.speed, 3) + 1))
    return min(distance(site.hex, spot) for spot in spots)


def _shot(outlook: Outlook, site: Site, enemy: Flight, lock: str, *, far: bool = False) -> float:
    mission = outlook.once(duels.mission_kill) * duels.bomb_chance(outlook, enemy)
    type = log_of(duels.likely(outlook, enemy)).type
    return outlook.reckoner.launch(site.type, enemy.band, lock, type, mission, far)


def fire_order(outlook: Outlook, site: Site, prey: Flight) -> tuple[str, str]:
    """The standing order, and its words. A Full Acquisition kills four times as often."""
    known, closing = prey.detected or site.full, off_nose(prey.spot, prey.heading, site.hex) <= 60
    far = _nearest(outlook, site, prey) >= outlook.position.system(site).attack_range
    worth = _shot(outlook, site, prey, "full" if site.full else "partial", far=far)
    others = sum(duels.is_inbound(outlook, each) for each in outlook.bogeys if each is not prey)
    type = log_of(duels.likely(outlook, prey)).type
    best = outlook.reckoner.launch(site.type, LOW, "full", type, 0, False)
    later = THRIFT * best * min((others + closing) / max(site.shots, 1), 1)
    if worth * (1 if known else hunters.REAL) < later:
        return "hold", "only when it has a better shot"
    return (
        ("best", "only at a good moment") if known and closing else ("first", "as soon as it can")
    )


def _promise(outlook: Outlook, site: Site, enemy: Flight) -> float:
    """Of a lock on it, if it comes within range, is real, and can be fired at."""
    position = outlook.position
    others = (each for each in position.sites(site.side, "sam") if each is not site)
    held = sum(each.lock == enemy.id for each in others)
    short = _nearest(outlook, site, enemy) - position.system(site).attack_range
    closing = off_nose(enemy.spot, enemy.heading, site.hex) <= 45
    # A radar that has yet to be heard gives itself away only for a shot in a turn or two.
    soon = 1 if short <= 0 else 0.7 if closing and short <= 3 else 0.2 * (site.shown != "hidden")
    worth = soon * _shot(outlook, site, enemy, "full")
    return worth / (1 + max(held - 1, 0)) / (1 + missiles.is_masked(position, site, enemy))


def acquire(outlook: Outlook) -> Advice | None:
    """Each SAM keeps the target that is marked for it, unless another is clearly better."""
    position, bogeys = outlook.position, {enemy.id: enemy for enemy in outlook.bogeys}
    tries = [*outlook.offered("acquire"), *outlook.offered("designate")]
    for site in position.sites(outlook.side, "sam"):
        options = {o.word or "": o for o in tries if o.piece == site.id and o.word in bogeys}
        if not options or not (site.shots or site.dummy) or list(options) == [site.aim]:
            continue
        promise = {id: _promise(outlook, site, bogeys[id]) for id in options}
        likeliest = sorted(options, key=lambda id: -promise[id] * (1 + bogeys[id].detected))[:2]
        worth = {
            id: promise[id] * _chance(outlook, options[id])
            for id in dict.fromkeys((*likeliest, site.aim))
            if id in options
        }
        best = max(worth, key=worth.__getitem__)
        if worth[best] > 1.25 * worth.get(site.aim, 0) + 0.03:
            why = f"{position.name(site)} has its best chance at {position.name(bogeys[best])}."
            return Advice((options[best],), why)
    return outlook.advise("done", None, None, "The other SAMs keep the targets marked for them.")


def _chance(outlook: Outlook, option: Option) -> float:
    forecast = outlook.guide.forecast(option)
    return expected(forecast, lambda chance: _LOCKS.get(chance.tone, 0)) if forecast else 0
