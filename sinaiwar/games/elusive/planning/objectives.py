"""A raid's targets: rolled for, or chosen (28.1, 29.32)."""

from collections.abc import Iterator

from sinaiwar.content.charts import band
from sinaiwar.engine.asking import choose
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.ruleset import other
from sinaiwar.games.elusive.attack import targets
from sinaiwar.games.elusive.data.scenario import Aim, Profile, Rolled
from sinaiwar.games.elusive.geometry import distance
from sinaiwar.games.elusive.position import ARMY, Play, Position, d10
from sinaiwar.games.elusive.state import Raid, Site, Target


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
    for part, profile in parts:
        target = Target(
            f"{side}-{aim.hex}-{part or aim.kind}", side, f"{aim.name} {part}".strip(), aim.hex,
            "runway" if part == "runway" else "structure", profile, aim.major,
        )  # fmt: skip
        if aim.kind in ("site", "point"):
            target.kind = "site" if aim.kind == "site" else "point"
        _enter(position, raid, target)


def bind_sites(position: Position, side: str) -> None:
    """Once the enemy has deployed, a target that is a unit learns which."""
    for target in position.state.targets.values():
        units = position.sites(other(side), "sam", "ewr", *ARMY)
        site = next((unit for unit in units if unit.hex == target.hex), None)
        if target.side == side and target.kind == "site" and site and not target.site:
            target.site, target.profile = site.id, targets.site_profile(position, site)


async def roll_for(play: Play, side: str, raid: Raid) -> Rolled:
    order = play.force(side).raids[raid.order]
    if len(order.targets) == 1:
        return order.targets[0]
    dice = await d10(secret=not order.open_target)
    row = next(row for row in order.targets if dice[0] in (band(row.rolls) or ()))
    names = ", ".join(aim.name for aim in row.aims) or "units of your choice"
    play.log(f"The target: {names}", "28.1", side, dice=dice, secret=not order.open_target)
    return row


def _units(position: Position, side: str, raid: Raid, row: Rolled) -> Iterator[Site]:
    chosen = [position.state.targets[id] for id in raid.targets]
    for site in position.sites(other(side), *(ARMY if row.choose == "army" else ["sam"])):
        close = all(distance(site.hex, target.hex) <= row.spread for target in chosen)
        if site.shown == "located" and close and all(t.site != site.id for t in chosen):
            yield site


async def choose_targets(play: Play, side: str, raid: Raid, row: Rolled) -> None:
    aims = {aim.hex: aim for aim in row.aims}
    for number in range(1, row.count + 1):
        units = {site.hex: site for site in _units(play, side, raid, row) if not aims}
        names = {hex: play.name(site) for hex, site in units.items()}
        names |= {hex: aim.name for hex, aim in aims.items()}
        if not names:
            return
        last = play.state.targets[raid.targets[-1]].hex if raid.targets else ""

        def cost(hex: str, last: str = last, names: dict[str, str] = names) -> tuple[int, int]:
            struck = any(t.hex == hex and t.struck for t in play.state.targets.values())
            planned = any(t.hex == hex for t in play.state.targets.values())
            crowd = sum(distance(hex, other_hex) for other_hex in names)
            return struck + planned, distance(hex, last) if last else crowd

        options = [
            Option("target", hex=h, label=names[h], manner="pick") for h in sorted(names, key=cost)
        ]
        hex = options[0].hex or ""
        if len(options) > row.count - number + 1:
            prompt = (
                f"Choose target {number} of {row.count}" if row.count > 1 else "Choose the target"
            )
            choice = await choose(
                side, "target", prompt, "28.1", options, hexes=list(names), secret=True
            )
            hex = choice.hex or ""
        if hex in aims:
            aim_at(play, side, raid, aims.pop(hex))
        else:
            site = units[hex]
            profile = targets.site_profile(play, site)
            _enter(
                play,
                raid,
                Target(f"{side}-{site.id}", side, names[hex], hex, "site", profile, True, site.id),
            )
