"""Victory points, Sudden Death and the verdict (VoT 4.1, and each scenario's conditions)."""

from datetime import date
from typing import NamedTuple

from sinaiwar.engine.asking import count
from sinaiwar.engine.reasons import Modifier, total
from sinaiwar.engine.ruleset import DRAW, Outcome
from sinaiwar.games.valley.basics.supply import supply
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import SIDE_NAMES, Position
from sinaiwar.games.valley.state import ARAB, ISRAELI, Formation, Piece
from sinaiwar.games.valley.turn import seats


class Breakout(NamedTuple):
    """VoT 4.1e: divisions that win at once by leaving the map."""

    side: str
    front: str
    exits: list[str]
    last_day: date
    types: tuple[str, ...]
    divisions: int
    units: int
    armor_only: bool = False


_ANY_TYPE = ("armor", "mech", "infantry")
BREAKOUTS = (
    Breakout(ISRAELI, "golan", ["O"], date(1973, 10, 12), _ANY_TYPE, 1, 6, armor_only=True),
    Breakout(ARAB, "sinai", ["A", "B", "C"], date(1973, 10, 14), ("armor", "mech"), 2, 8),
    Breakout(ARAB, "golan", ["J", "K"], date(1973, 10, 8), ("armor",), 2, 8),
)
CROSSING_LAST_DAY, CROSSING_BRIDGES, CROSSING_ARMOR = date(1973, 10, 9), 3, 6


def is_armor(position: Position, piece: Piece) -> bool:
    kind = position.unit(piece).kind
    return kind == "armor" or (kind == "armored_cavalry" and position.has(piece, "hard"))


def breakout_for(position: Position, formation: Formation) -> Breakout | None:
    """The Sudden Death condition that this Formation could still help to meet."""
    printed = position.printed(formation)
    if not position.scenario.victory.sudden_death or printed.size != "division":
        return None
    return next(
        (
            breakout
            for breakout in BREAKOUTS
            if (breakout.side, breakout.front) == (formation.side, formation.front)
            and printed.type in breakout.types
            and position.state.day <= breakout.last_day
        ),
        None,
    )


def units_out(position: Position, formation: Formation, breakout: Breakout) -> int:
    """Those that have left the map, and the Support that leaves with the HQ."""
    return sum(
        piece.place in ("exited", "support")
        and position.role(piece) == "combat"
        and (is_armor(position, piece) or not breakout.armor_only)
        for piece in position.members(formation)
    )


def sudden_death(position: Position) -> str | None:
    """The side that meets a Sudden Death condition at this moment."""
    met = _condition_met(position)
    return met.side if met else None


class _Feat(NamedTuple):
    side: str
    front: str
    deed: str


def _condition_met(position: Position) -> _Feat | None:
    state = position.state
    gone = [f for f in state.formations.values() if f.status == "exited"]
    for breakout in BREAKOUTS if gone else ():
        out = [position.title(f) for f in gone if (f.side, f.front) == breakout[:2]]
        if len(out) >= breakout.divisions:
            return _Feat(breakout.side, breakout.front, f"{' and '.join(out)} broke out of the map")
    sinai = state.fronts.get("sinai")
    if sinai and position.scenario.victory.sudden_death and state.day <= CROSSING_LAST_DAY:
        bridges = sum(holder == ISRAELI for holder in sinai.bridge_control.values())
        if bridges >= CROSSING_BRIDGES and (across := _divisions_across(position, CROSSING_ARMOR)):
            deed = f"they hold {bridges} bridges, and {position.title(across[0])} is over the canal"
            return _Feat(ISRAELI, "sinai", deed)
    return None


def _divisions_across(position: Position, armor: int) -> list[Formation]:
    west = position.lands["sinai"].arab_side
    return [
        formation
        for formation in position.in_play("sinai", ISRAELI)
        if position.printed(formation).size == "division"
        and position.hq(formation).hex in west
        and sum(p.hex in west and is_armor(position, p) for p in position.troops(formation))
        >= armor
    ]


def has_bridgehead(position: Position) -> bool:
    across = _divisions_across(position, position.scenario.victory.bridgehead_armor)
    return any(supply(position, formation).complete for formation in across)


def hexes_held(position: Position, front: str, side: str) -> list[Modifier]:
    control = position.state.fronts[front].control
    return [
        Modifier(1, f"{site.name} ({site.hex})", "VoT 4.1a")
        for site in position.lands[front].map.sites("victory")
        if site.side == side and control.get(site.hex) == side
    ]


def account(position: Position, front: str, side: str) -> list[Modifier]:
    """A side's victory points on a Front, as they would be if the game ended now."""
    state, lines = position.state, hexes_held(position, front, side)
    awarded = Modifier(state.fronts[front].awarded.get(side, 0), "Awarded by the umpire", "")
    if side == ISRAELI:
        released = state.fronts[front].reserves_released
        lines.append(Modifier(released, "Arab Strategic Reserve Groups released", "VoT 3.3c"))
        return [line for line in (*lines, awarded) if line.value]
    best = state.fronts[front].arab_best_turn
    if front == "golan":
        if position.scenario.victory.kind != "arab_points_at_end" and best > len(lines):
            lines = [Modifier(best, "Victory hexes held on the best turn", "VoT 4.1b")]
        lines.append(Modifier(int(state.homeland), "The Homeland triggered", "VoT 4.1c"))
    else:
        lines += [
            Modifier(1, f"{position.title(formation)} supplied east of the canal", "VoT 4.1c")
            for formation in position.in_play(front, ARAB)
            if (position.printed(formation).type, position.printed(formation).size)
            == ("infantry", "division")
            and position.hq(formation).hex not in position.lands[front].arab_side
            and supply(position, formation).complete
        ]
    downed = sum(
        u.side == ISRAELI and not u.steps and u.lost_on == front for u in state.air.values()
    )
    lines.append(Modifier(downed, "Israeli Air Units in the Dead Pile", "VoT 4.1c"))
    lines.append(
        Modifier(position.scenario.fronts[front].arab_bonus, "Held from the start", "VoT 4.1c")
    )
    return [line for line in (*lines, awarded) if line.value]


def _points(position: Position, side: str, front: str | None = None) -> int:
    fronts = [front] if front else position.state.fronts
    return sum(total(account(position, each, side)) for each in fronts)


def _margin(position: Position, front: str | None = None) -> int:
    return _points(position, ISRAELI, front) - _points(position, ARAB, front)


def _forts_held(position: Position) -> int:
    return sum(bool(position.combat_units(hex, ISRAELI)) for hex in position.scenario.victory.forts)


def israeli_points_count(position: Position) -> bool:
    return position.scenario.victory.kind in ("points", "points_and_bridgehead")


def score(position: Position) -> int:
    """A win that the points do not show, such as Sudden Death, is a margin of at least one."""
    margin, outcome = _scenario_margin(position), position.state.outcome
    winner = outcome.winner if outcome else None
    return max(margin, 1) if winner == ISRAELI else min(margin, -1) if winner == ARAB else margin


def _scenario_margin(position: Position) -> int:
    victory = position.scenario.victory
    if victory.kind == "arab_points_at_end":
        arab = _points(position, ARAB)
        return max(victory.israeli_win + 1 - arab, 0) - max(arab + 1 - victory.arab_win, 0)
    if victory.kind == "forts_and_bridgehead":
        lacking = max(victory.forts_needed - _forts_held(position), 0) + (
            not has_bridgehead(position)
        )
        return -lacking or 1
    if position.uses(Variant.SPLIT_ISRAELIS):
        return _margin(position, "sinai") - _margin(position, "golan")
    return _margin(position)


def standing(position: Position) -> str:
    """The score, in a few words."""
    victory = position.scenario.victory
    if victory.kind == "arab_points_at_end":
        return f"Arab VPs: {_points(position, ARAB)} ({victory.arab_win} to win)"
    if victory.kind == "forts_and_bridgehead":
        return f"Israeli forts: {_forts_held(position)} ({victory.forts_needed} needed)"
    return " · ".join(
        f"{front.title()} VPs: Israel {_points(position, ISRAELI, front)}, "
        f"Arabs {_points(position, ARAB, front)}"
        for front in position.state.fronts
    )


def _winner(margin: int) -> str:
    return ISRAELI if margin > 0 else ARAB if margin < 0 else DRAW


def _split_verdict(position: Position) -> Outcome:
    """VoT 5.2. The winner is named by the side that he has in the Sinai."""
    if met := _condition_met(position):
        winner, front = seats.seat(position.state, met.side, met.front), met.front.title()
        reason = (
            f"The {SIDE_NAMES[met.side]}s win by Sudden Death on the {front} Front: {met.deed}."
        )
    else:
        winner, reason = _winner(_scenario_margin(position)), f"{standing(position)}."
    return Outcome(winner, reason, "VoT 5.2", seats.PLAYERS.get(winner, ""))


def verdict(position: Position) -> Outcome:
    if position.uses(Variant.SPLIT_ISRAELIS):
        return _split_verdict(position)
    if side := position.state.sudden_death:
        how = f": {met.deed}" if (met := _condition_met(position)) else ""
        return Outcome(side, f"The {SIDE_NAMES[side]}s win by Sudden Death{how}.", "VoT 4.1e")
    kind = position.scenario.victory.kind
    if kind == "arab_points_at_end":
        reason = f"The Arabs end with {count(_points(position, ARAB), 'VP')}."
        return Outcome(_winner(_scenario_margin(position)), reason, "VoT 4.1c")
    if kind != "points" and not has_bridgehead(position):
        return Outcome(ARAB, "Israel has no supplied division west of the canal.", "VoT 4.2")
    if kind == "forts_and_bridgehead":
        return Outcome(_winner(_scenario_margin(position)), f"{standing(position)}.", "VoT 4.2")
    winners = [_winner(_margin(position, front)) for front in position.state.fronts]
    winner = winners[0] if len(set(winners)) == 1 else DRAW  # the war needs both Fronts
    return Outcome(winner, f"{standing(position)}.", "VoT 4.1b")
