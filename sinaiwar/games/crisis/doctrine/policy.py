"""Bridges to build or blow, the ceasefire, and the other questions that come seldom."""

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import points
from sinaiwar.games.crisis.doctrine.outlook import Outlook
from sinaiwar.games.crisis.state import ARAB
from sinaiwar.games.crisis.victory import places

_LIKELIEST_CHITS = ("losses", "across", "cut_off", "forts", "heavy_losses", "air", "bridge")


def _first(decision: Decision, verb: str) -> Option | None:
    return next((option for option in decision.options if option.verb == verb), None)


def build(outlook: Outlook, decision: Decision) -> Advice:
    """Onto a road, which supply needs, and where one raid cannot take two bridges."""
    land, spans = outlook.land, outlook.position.state.bridges.values()
    taken = {hex for bridge in spans for hex in (bridge.west, bridge.east)}

    def drawbacks(option: Option) -> tuple[bool, ...]:
        hex = option.hex
        return hex in land.region("no_set_up"), hex not in land.roads, hex in taken

    starts = [option for option in decision.options if option.verb in ("build", "launch")]
    why = "A bridge scores VPs, and carries tanks and supply over the Canal."
    return Advice((min(starts, key=drawbacks),), why)


def enemy_bridge(outlook: Outlook, decision: Decision) -> Advice:
    position, demolish = outlook.position, _first(decision, "demolish")
    bridge = position.state.bridges[position.state.at_stake]
    unguarded = outlook.picture.foes.keys().isdisjoint((bridge.west, bridge.east))
    safe = outlook.side != ARAB and min(map(outlook.picture.gap, (bridge.west, bridge.east))) > 3
    if demolish is None or (unguarded and safe):
        return Advice(decision.options[:1], "Keep the bridge, which we can hold and use.")
    return Advice((demolish,), "A demolished bridge scores, and the enemy cannot take it back.")


def ceasefire(outlook: Outlook, decision: Decision) -> Advice:
    position, side = outlook.position, outlook.side

    def starving(who: str) -> int:
        size = "brigade" if who == ARAB else "battalion"
        return sum(position.kind(piece).size == size for piece in places.cut_off(position, who))

    # Only the top of an enemy stack shows that it is cut off, and others lie beneath.
    cut_off = 1.4 * starving(other(side)) - starving(side)
    gain = cut_off * points.worth(position, "unsupplied", side)
    strong = [team.hex for team in outlook.teams if team.hex and team.attack >= 6]
    for hex, worth in outlook.aims.bounty.items():
        if worth >= 10 and any(position.grid.distance(hex, each) <= 3 for each in strong):
            gain += worth / 5
    verb = "yes" if gain > points.worth(position, "violation", other(side)) else "no"
    why = f"Another turn promises about {max(gain, 0):.0f} VPs, which is "
    why += "more than the violation costs." if verb == "yes" else "less than a violation costs."
    return Advice((_first(decision, verb) or decision.options[0],), why)


def chit(outlook: Outlook, decision: Decision) -> Advice:
    offered = {option.word: option for option in decision.options}
    option = next((offered[id] for id in _LIKELIEST_CHITS if id in offered), decision.options[0])
    return Advice((option,), "Of those left, this aim is the likeliest to be met.")


def solidarity(outlook: Outlook, decision: Decision) -> Advice:
    return Advice(decision.options[-1:], "Egypt must then attack our line, or give us the chit.")


def new_hq(outlook: Outlook, decision: Decision) -> Advice:
    east = [t.hex for t in outlook.teams if t.hex and t.weight and t.hex not in outlook.land.west]

    def merit(option: Option) -> float:
        hex = option.hex or ""
        near = sum(outlook.land.grid.distance(hex, each) < 10 for each in east)
        return near + 3 * min(outlook.picture.gap(hex), 4)

    return Advice((max(decision.options, key=merit),), "It is safe there, and near the most units.")
