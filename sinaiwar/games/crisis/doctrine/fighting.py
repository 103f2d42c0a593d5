"""Ground combat: which attacks to make and in what order, and where to go afterwards."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.reasons import Chance
from sinaiwar.games.crisis.basics import commanders, stacking
from sinaiwar.games.crisis.combat import obligations, odds, proposal, support
from sinaiwar.games.crisis.doctrine import teams
from sinaiwar.games.crisis.doctrine.appraisal import Appraisal, Wing, wing_in_place
from sinaiwar.games.crisis.doctrine.outlook import Outlook
from sinaiwar.games.crisis.guide import forecasts
from sinaiwar.games.crisis.position import Position
from sinaiwar.games.crisis.state import ARAB, Battle, Force, Piece
from sinaiwar.hexes import Hex
from sinaiwar.tactics.choosing import Bid, best, expected


def _wings(outlook: Outlook, units: Sequence[Piece]) -> list[Wing]:
    position, found = outlook.position, []
    for hex, stack in odds.by_hex(units).items():
        leaders = [p for p in position.at(hex, outlook.side) if position.arm(p) == "commander"]
        heads = {piece.id: piece for piece in (*map(position.head, stack), *leaders)}
        team = teams.team_of(position, "line", list(heads.values()), ready=False)
        found.append(wing_in_place(outlook, team))
    return found


def _for_the_attacker(chance: Chance) -> float:
    return {"good": 1, "bad": -1}.get(chance.tone, 0)


class _Way(NamedTuple):
    units: list[Piece]
    hexes: list[Hex]
    left: Sequence[Piece] = ()
    """Those who will then have to attack another hex."""


def _ways(outlook: Outlook, battle: Battle) -> Iterator[_Way]:
    """The attack that the game proposes. Where that leaves a weak unit to attack a second stack,
    also one attack by all on both, and one that leaves a whole stack for the second."""
    position, hex = outlook.position, battle.hexes[0]
    units = position.pieces(battle.attack.units)
    bound = [p for p in obligations.attackers(position, outlook.side, hex) if p.owes]
    rest = [piece for piece in bound if piece not in units]
    troops = [p for p in units if position.arm(p) != "engineer" or p.owes]
    if obligations.refuse(position, troops, battle.hexes) and any(p.owes for p in units):
        troops = units
    yield _Way(troops, battle.hexes, rest)
    others = [h for p in rest[:1] for h in obligations.dues(position, p) if h not in battle.hexes]
    if others:
        yield _Way(units + rest, [*battle.hexes, others[0]])
        apart = [piece for piece in bound if piece.hex == rest[0].hex]
        yield _Way([piece for piece in units if piece not in apart], battle.hexes, apart)


def _edits(position: Position, battle: Battle, way: _Way) -> list[Option]:
    """The game holds back the guns that the top counter does not call for. Those beneath it, and
    the enemy's own guns, usually do."""
    ids = [piece.id for piece in way.units]
    changed = [
        id for id in (*battle.attack.units, *ids) if (id in ids) != (id in battle.attack.units)
    ]
    offered, full = (Battle(battle.side, way.hexes, Force(ids)) for _ in range(2))
    proposal.suggest_support(position, offered)
    support.suggest(position, full, battle.side)
    return [
        *(Option("unit", id) for id in changed),
        *(Option("target", None, hex) for hex in way.hexes if hex not in battle.hexes),
        *(Option("gun", id) for id in full.attack.guns if id not in offered.attack.guns),
    ]


def _ways_to_attack(appraisal: Appraisal, hex: Hex) -> Iterator[tuple[float, list[Option]]]:
    outlook, position = appraisal.outlook, appraisal.position
    battle = proposal.propose(position, outlook.side, hex)
    for way in _ways(outlook, battle):
        if not obligations.refuse(position, way.units, way.hexes):
            worth = appraisal.worth(_wings(outlook, way.units), hex, way.hexes)
            dues = (h for p in way.left[:1] for h in obligations.dues(position, p))
            for second in [h for h in dues if h not in way.hexes][:1]:
                able = obligations.attackers(position, outlook.side, second)
                free = [piece for piece in able if piece not in way.units]
                worth += appraisal.worth(_wings(outlook, free), second, ())
            yield worth, _edits(position, battle, way)


def attack(outlook: Outlook, decision: Decision) -> Advice:
    """The best attack goes first, and so has first call on the guns."""
    position, appraisal, first = outlook.position, Appraisal(outlook), decision.options[0]
    owed = obligations.owed_hexes(position, outlook.side)
    owed += [
        h
        for p in obligations.debtors(position, outlook.side)
        for h in obligations.dues(position, p)
    ]
    ways = [
        (worth, option, edits)
        for option in decision.options
        if option.hex in outlook.picture.foes
        for worth, edits in _ways_to_attack(appraisal, option.hex)
        if option.hex in owed or worth + outlook.daring > 0.5
    ]
    for worth, option, edits in sorted(ways, key=lambda way: -way[0]):
        forecast = forecasts.forecast(position, option)
        if option.hex in owed or (forecast and expected(forecast, _for_the_attacker) > 0):
            why = "is the best attack left" if worth > 0 else "has to be attacked (9.0)"
            figures = f" ({forecast.summary})" if forecast and not edits else ""
            return Advice((option, *edits, Option("declare")), f"{option.hex} {why}{figures}.")
    return Advice((first,), "No attack is left that would cost the enemy more than us.")


def declare(outlook: Outlook, decision: Decision) -> Advice:
    """An attack that is being drawn up. One that a person has edited stands, if it is legal."""
    position, battle = outlook.position, outlook.position.state.battle
    assert battle
    edits: list[Option] = []
    worthy = battle.hexes and battle.hexes[0] in outlook.picture.foes
    if worthy and battle == proposal.propose(position, outlook.side, battle.hexes[0]):
        ways = _ways_to_attack(Appraisal(outlook), battle.hexes[0])
        edits = max(ways, key=lambda way: way[0], default=(0, edits))[1]
    if edits:
        return Advice((*edits, Option("declare")), "The attack is better made with these changes.")
    legal = decision.options[0].verb == "declare"
    why = "This is the strongest attack here." if legal else "This attack is not allowed as it is."
    return Advice(decision.options[:1], why)


def _prospect(appraisal: Appraisal, team: teams.Team, hex: Hex) -> float:
    """Of standing in a hex, where a ZOC will compel another attack or a withdrawal."""
    outlook = appraisal.outlook
    stack, hardship = [team, *outlook.others(team, hex)], outlook.hardship(team, hex)
    stack = stack if hex != team.hex else [team]
    worth = (
        outlook.sealed(team, hex)
        + (outlook.at_stake(hex) if hex == team.hex else outlook.stake(team, hex))
        - outlook.danger(stack, hex)
        - hardship
        - outlook.encirclement(team, hex)
    )
    if outlook.position.state.phase != "Exploitation":
        for foe in outlook.picture.zoc.get(hex, ())[:1]:
            worth += appraisal.worth([Wing(team, hex, False, hardship)], foe)
    return worth


def _goes_forward(position: Position, piece: Piece) -> bool:
    """Engineers and the higher staffs stay behind, unless an Egyptian HQ would be left alone."""
    of_a_brigade = position.kind(piece).level == "brigade"
    of_a_brigade = of_a_brigade or commanders.is_brigade_commander(position, piece)
    return of_a_brigade or teams.role_of(position, piece) == "line"


def advance(outlook: Outlook, decision: Decision) -> Advice:
    position, appraisal, bids = outlook.position, Appraisal(outlook), list[Bid]()
    for option in (option for option in decision.options if option.verb == "all"):
        origin, _, to = (option.word or "").partition(">")
        ids = {o.piece for o in decision.options if o.verb == "advance" and o.hex == to}
        able = [piece for piece in position.at(origin, outlook.side) if piece.id in ids]
        heads = [piece for piece in able if _goes_forward(position, piece)]
        if not heads:
            continue
        staying = (p for p in position.at(origin, outlook.side) if p not in heads and not p.carrier)
        if outlook.side == ARAB and all(position.arm(p) in stacking.STAFF for p in staying):
            heads += [p for p in able if p not in heads and position.arm(p) in stacking.STAFF]
        singly = [
            next(o for o in decision.options if o.piece == piece.id and o.hex == to)
            for piece in sorted(heads, key=lambda piece: -position.combat(piece))
        ]
        staff = [p for p in position.at(origin, outlook.side) if position.arm(p) in stacking.STAFF]
        whole = len(heads) == len(able) and all(
            piece in heads or _goes_forward(position, piece) for piece in staff
        )
        team = teams.team_of(position, "line", heads, ready=False)
        if team.attack:
            prize = outlook.aims.bounty.get(to, 0) * (to not in outlook.aims.objectives)
            prize += 2 * bool(outlook.crossing) + 0.3
            prize *= to not in outlook.stacks
            gain = prize + _prospect(appraisal, team, to) - _prospect(appraisal, team, origin)
            why = f"Take {to}, now that the enemy has left it."
            bids.append((gain, Advice((option,) if whole else tuple(singly), why)))
    stay = next(option for option in decision.options if option.verb == "done")
    return best(bids, Advice((stay,), "The ground is not worth the risk of advancing."))


def retreat(outlook: Outlook, decision: Decision) -> Advice:
    position, start = outlook.position, decision.hexes[0]
    own = position.at(start, outlook.side)
    if not own:
        return Advice(decision.options[:1], "Drive the enemy where he is worst off.")
    team = teams.team_of(position, "line", [p for p in own if not p.carrier], ready=False)

    def peril(option: Option) -> float:
        hex = option.hex or ""
        crowded = not stacking.fits(position, own, hex)
        risk = outlook.danger([team, *outlook.others(team, hex)], hex) + outlook.hardship(team, hex)
        return risk + 2 * crowded - 0.3 * outlook.picture.gap(hex)

    option = min((option for option in decision.options if option.hex), key=peril)
    return Advice((option,), f"{option.hex} is the safest way back towards our own lines.")


def casualty(outlook: Outlook, decision: Decision) -> Advice:
    """The game's own suggestion, whoever is to lose the step."""
    piece = outlook.position.state.pieces.get(decision.options[0].piece or "")
    if piece and piece.side == outlook.side:
        return Advice(decision.options[:1], "This is the step that we will miss least.")
    return Advice(decision.options[:1], "This is the step that the enemy will miss most.")
