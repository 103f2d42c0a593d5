"""A raid's targets: rolled for, or chosen (28.1, 29.32)."""

from collections.abc import Collection, Sequence
from itertools import chain, combinations, repeat

from sinaiwar.content.charts import band
from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.attack import targets
from sinaiwar.games.elusive.data.scenario import Aim, Profile, Rolled
from sinaiwar.games.elusive.geometry import distance
from sinaiwar.games.elusive.options import Variant
from sinaiwar.games.elusive.position import ARMY, Play, Position, d10, pick
from sinaiwar.games.elusive.state import DESTROYED, Raid, Target
from sinaiwar.hexes import Hex


def _enter(position: Position, raid: Raid, target: Target) -> None:
    """A campaign's target keeps its damage from raid to raid."""
    position.state.targets.setdefault(target.id, target)
    raid.targets.append(target.id)


def aim_at(position: Position, side: str, raid: Raid, aim: Aim) -> None:
    parts: list[tuple[str, Profile]] = [("", aim.profile)]
    if aim.kind in ("runway", "airfield"):
        parts = [("runway", "B")]
    if aim.kind == "airfield":
        hardened = position.date.year >= targets.YEAR_OF_SHELTERS
        parts += [("shelters", "A") if hardened else ("revetments", "B"), ("tower", "C")]
    for (part, profile), damage in zip(parts, chain(aim.damage, repeat(0)), strict=False):
        target = Target(
            f"{side}-{aim.hex}-{part or aim.kind}", side, f"{aim.name} {part}".strip(), aim.hex,
            "runway" if part == "runway" else "structure", profile, aim.major,
        )  # fmt: skip
        if aim.kind in ("site", "point"):
            target.kind = "site" if aim.kind == "site" else "point"
        target.damage = damage
        if damage and part == "runway" and target.id not in position.state.targets:
            position.state.closed[aim.hex] = damage
        _enter(position, raid, target)


def bind_sites(position: Position, side: str) -> None:
    """Once the enemy has deployed, a target that is a unit learns which."""
    for target in position.state.targets.values():
        units = [s for s in position.sites(other(side), "sam", "ewr", *ARMY) if s.shown != "hidden"]
        site = next((unit for unit in units if unit.hex == target.hex), None)
        if target.side == side and target.kind == "site" and site and not target.site:
            target.site, target.profile = site.id, targets.site_profile(position, site)


async def roll_for(play: Play, side: str, raid: Raid) -> None:
    """28.1: the row of the raid's table, and its targets unless they are to be picked."""
    order = play.force(side).raids[raid.order]
    row = order.targets[0]
    if len(order.targets) > 1:
        dice = await d10(secret=not order.open_target)
        row = next(row for row in order.targets if dice[0] in (band(row.rolls) or ()))
        names = ", ".join(aim.name for aim in row.aims) or "units of your choice"
        play.log(f"The target: {names}", "28.1", side, dice=dice, secret=not order.open_target)
    raid.row = order.targets.index(row)
    for aim in () if row.choose else row.aims:
        aim_at(play, side, raid, aim)


def _selections(hexes: Collection[Hex], row: Rolled) -> list[set[Hex]]:
    """The largest sets from which they may be picked, being close enough together."""
    if all(distance(a, b) <= row.spread for a, b in combinations(hexes, 2)):
        return [set(hexes)]
    for size in range(row.count, 0, -1):
        if found := [
            set(each)
            for each in combinations(hexes, size)
            if all(distance(a, b) <= row.spread for a, b in combinations(each, 2))
        ]:
            return found
    return []


def _at(position: Position, side: str, hex: Hex) -> list[Target]:
    return [t for t in position.state.targets.values() if t.side == side and t.hex == hex]


def _best_first(
    position: Position, side: str, hexes: Sequence[Hex], chosen: Sequence[Hex]
) -> list[Hex]:
    """Fresh targets before old ones, and those that lie together before strays."""

    def cost(hex: Hex) -> tuple[int, int]:
        earlier = _at(position, side, hex)
        staleness = bool(earlier) + any(target.struck for target in earlier)
        return staleness, sum(distance(hex, each) for each in chosen[-1:] or hexes)

    return sorted(hexes, key=cost)


async def _draw(play: Play, side: str, names: dict[Hex, str]) -> Hex:
    """29.32. A target that is known to be destroyed is passed over."""

    def is_ruined(hex: Hex) -> bool:
        parts = _at(play, side, hex)
        return bool(parts) and all(t.assessed and t.damage == DESTROYED for t in parts)

    standing = [hex for hex in names if not is_ruined(hex)] or list(names)
    hex = standing[await pick(len(standing))]
    play.log(f"The target: {names[hex]}", "29.32", side, spots=[hex], secret=True)
    return hex


async def _pick_hexes(play: Play, side: str, row: Rolled, names: dict[Hex, str]) -> list[Hex]:
    drawn = row.aims and play.scenario.campaign and not play.uses(Variant.CHOSEN_TARGETS)
    selections = _selections(names, row)
    chosen: list[Hex] = []
    while len(chosen) < row.count:
        left = [
            hex
            for hex in names
            if hex not in chosen and any({*chosen, hex} <= each for each in selections)
        ]
        if len(left) <= row.count - len(chosen):
            return chosen + left
        if drawn:
            chosen.append(await _draw(play, side, {hex: names[hex] for hex in left}))
            continue
        options = [
            Option("target", hex=hex, label=names[hex], manner="pick")
            for hex in _best_first(play, side, left, chosen)
        ]
        which = f"target {len(chosen) + 1} of {row.count}" if row.count > 1 else "the target"
        choice = await choose(
            side, "target", f"Choose {which}", "28.1", options, hexes=left, secret=True
        )
        chosen.append(choice.hex or "")
    return chosen


async def pick_targets(play: Play, side: str, raid: Raid) -> None:
    """Where the raid's row of the table leaves them open."""
    row = play.force(side).raids[raid.order].targets[raid.row]
    if row.choose == "aims":
        aims = {aim.hex: aim for aim in row.aims}
        for hex in await _pick_hexes(play, side, row, {h: aim.name for h, aim in aims.items()}):
            aim_at(play, side, raid, aims[hex])
    elif row.choose:
        sites = play.sites(other(side), *(ARMY if row.choose == "army" else ["sam"]))
        units = {site.hex: site for site in sites if site.shown == "located"}
        names = {hex: play.name(site) for hex, site in units.items()}
        for hex in await _pick_hexes(play, side, row, names):
            id, profile = units[hex].id, targets.site_profile(play, units[hex])
            target = Target(f"{side}-{id}", side, names[hex], hex, "site", profile, True, id)
            _enter(play, raid, target)
