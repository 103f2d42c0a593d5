"""Victory Points and the verdict (28.8, 29.6)."""

from collections.abc import Iterator
from math import ceil

from sinaiwar.engine.reasons import signed
from sinaiwar.engine.ruleset import SIDES, Outcome, other
from sinaiwar.games.elusive.position import ARMY, Position
from sinaiwar.games.elusive.state import ARAB, DESTROYED, ISRAELI, Score, Site, Target


def _rule(position: Position, side: str) -> str:
    return "29.61" if position.scenario.campaign else "28.81" if side == ISRAELI else "28.82"


def target_points(position: Position, target: Target) -> int:
    site = position.state.sites.get(target.site)
    damage = max(target.damage, site.damage if site and site.kind in ARMY else 0)
    if not damage or _is_a_dummy(position, target):
        return 0
    return position.worth(f"{'major' if target.major else 'target'}_{damage}")


def is_a_sam(position: Position, target: Target) -> bool:
    site = position.state.sites.get(target.site)
    return site is not None and site.kind == "sam"


def _is_a_dummy(position: Position, target: Target) -> bool:
    site = position.state.sites.get(target.site)
    return site is not None and bool(site.dummy)


def sam_points(position: Position, site: Site) -> int:
    if site.kind != "sam" or site.dummy or not site.damage:
        return 0
    points = position.worth("sam_destroyed" if site.damage == DESTROYED else "sam_damaged")
    aimed_at = any(target.site == site.id for target in position.state.targets.values())
    if aimed_at and (rule := position.special("sam_targets")):
        return points * rule.value
    return points * (not position.special("targets_only", other(site.side)))


def sam_scores(position: Position) -> Iterator[Score]:
    for site in position.state.sites.values():
        if points := sam_points(position, site):
            fate = "destroyed" if site.damage == DESTROYED else "damaged"
            side = other(site.side)
            yield Score(side, points, f"{position.name(site)} {fate}", _rule(position, side))


def _target_scores(position: Position, side: str) -> Iterator[Score]:
    state, rule = position.state, _rule(position, side)
    if position.scenario.campaign:
        fixed = [t for t in state.targets.values() if t.side == side and not is_a_sam(position, t)]
        groups = [
            ([t for t in fixed if t.hex == h], False) for h in dict.fromkeys(t.hex for t in fixed)
        ]
    else:
        orders = position.force(side).raids
        groups = [
            ([state.targets[id] for id in raid.targets], orders[raid.order].summed)
            for raid in state.commands[side].raids
        ]
    for targets, summed in groups:
        if position.special("targets_only", side):
            targets = [t for t in targets if not _is_a_dummy(position, t)]
        points = sum(target_points(position, target) for target in targets)
        if points:
            names = ", ".join(target.name for target in targets)
            averaged = len(targets) > 1 and not summed
            points = ceil(points / len(targets)) if averaged else points
            yield Score(side, points, f"Damage to {names}" + ", averaged" * averaged, rule)


def account(position: Position) -> list[Score]:
    """On a view, only what that viewer knows of."""
    state = position.state
    lines = [line for side in SIDES for line in _target_scores(position, side)]
    return [*lines, *sam_scores(position), *state.scores, *state.secret_scores]


def margin(position: Position) -> int:
    lines = account(position)
    points = sum(line.points * (1 if line.side == ISRAELI else -1) for line in lines)
    return points + position.scenario.handicap


def level(position: Position) -> tuple[str, str]:
    """Its name, and who wins by it."""
    chart, points = position.charts["victory-levels"], margin(position)
    row = chart.row_for(points)
    if levels := position.scenario.own_levels:
        rows = chart.table.rows
        row = rows[min(sum(points >= least for least in levels), len(rows) - 1)]
    return chart.cell(row.id, "level"), chart.cell(row.id, "winner")


def verdict(position: Position) -> Outcome:
    name, winner = level(position)
    lines, handicap = account(position), position.scenario.handicap
    ours, theirs = (sum(s.points for s in lines if s.side == side) for side in (ISRAELI, ARAB))
    reason = f"For the IAF, {name}: {ours} points to {theirs}"
    reason += f", with a handicap of {signed(handicap)}" * bool(handicap)
    return Outcome(winner, reason + ".", "29.62" if position.scenario.campaign else "28.83")
