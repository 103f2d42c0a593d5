"""The lines of an order of battle as counters. One that players will site stands in its zone."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from msgspec import structs

from sinaiwar.engine.design_forms import Act, Path
from sinaiwar.engine.designer import FLIP, REDUCE, REMOVE, RESTORE, Placed, step_acts, stranger
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.scene import Badge, Counter
from sinaiwar.games.elusive.data.components import MAP
from sinaiwar.games.elusive.data.scenario import (
    BANDS,
    Aim,
    ArmyOrder,
    Emplacement,
    Group,
    SamOrder,
    Zone,
)
from sinaiwar.games.elusive.display import printing
from sinaiwar.games.elusive.display.faces import BAND_TONES
from sinaiwar.games.elusive.flights.tasks import TASK_NAMES
from sinaiwar.games.elusive.planning.garrison import DENSITIES
from sinaiwar.games.elusive.position import SITE_NAMES
from sinaiwar.games.elusive.workshop.designer.order import Line, Order
from sinaiwar.hexes import Hex

_MOST_AIRCRAFT = 4
_ROOM_FOR_SEVERAL = 3
_TO_BE_SITED, _TO_ENTER, _DAMAGED = (
    Badge("ZONE", "info"),
    Badge("ENTERS", "info"),
    Badge("HIT", "bad"),
)


def id_of(path: Path) -> str:
    return "/".join(map(str, path))


def flight(order: Order, side: str, group: Group, id: str) -> Counter:
    if (card := order.card(group.type)) is None:
        return stranger(id, group.type)
    task = TASK_NAMES[group.tasks[0]] if group.tasks else "No task"
    face = printing.flight_face(
        side, task.split()[-1], card.family, card.picture, group.size, "", group.type
    )
    badges = [Badge(f"×{group.count}")] * (group.count > 1)
    if group.start == "air" and group.bands:
        band = BANDS.index(group.bands[0])
        badges.append(Badge(BANDS[band][0].upper(), BAND_TONES[band], "right"))
    badges += [Badge(group.start.upper(), "good")] * (group.start in ("ready", "unready"))
    badges += [_DAMAGED] * bool(group.damaged or group.crippled)
    name, facing = order.types(side).get(group.type, card.name), group.heading
    return Counter(id, side, face, name, None, tuple(badges), (), "reconstructed", False, facing)


def site(
    side: str, kind: str, title: str, id: str, *, hidden: bool = False, count: int = 1
) -> Counter:
    model = {"sam": title.removesuffix(" dummy"), "aaa": title.split()[0].lower()}.get(kind, "")
    face = printing.site_face(side, kind, title, "hidden" if hidden else "", model)
    return Counter(id, side, face, title, badges=(Badge(f"×{count}"),) * (count > 1))


def sam_title(order: Order, sam: SamOrder) -> str:
    system = order.cards.sams.get(sam.type)
    return f"{system.short if system else sam.type}{' dummy' * bool(sam.dummy)}"


def emplacement_title(unit: Emplacement) -> str:
    return f"{unit.density.title()} AAA" if unit.kind == "aaa" else SITE_NAMES[unit.kind]


def target(side: str, name: str, id: str) -> Counter:
    return Counter(id, side, printing.marker_face(side, "target", ""), name)


def station(order: Order, side: str, group: Group, hex: Hex) -> None:
    """On one of its side's airfields it is ready on the ground, and elsewhere in the air."""
    force, at_a_field = order.scenario.force(side), hex in order.sky.airfields
    if not (at_a_field and hex in order.position.held_by(side)) or group.start == "air":
        group.start = "air"
    else:
        group.start, group.heading = "unready" if group.start == "unready" else "ready", None
        force.open += [hex] * (hex not in force.open)
    for raid in (raid for raid in force.raids if raid.flights and raid.flights[0] is group):
        # A raid that starts in the air plots its path from where its first flight is.
        if raid.ingress in ([], [Zone(group.zone[0].near[:1])] if group.zone else []):
            aloft = all(each.start in ("air", "off_map") for each in raid.flights)
            raid.ingress = [Zone([hex])] * aloft
    _shift(group.zone, 1, hex)


def _shift(zones: list[Zone], count: int, hex: Hex) -> None:
    if _centre(zones):
        zones[0].near[0] = hex
    else:
        zones[:] = [Zone([hex], within=_ROOM_FOR_SEVERAL * (count > 1))]


def _badged(counter: Counter, *badges: Badge) -> Counter:
    return structs.replace(counter, badges=(*counter.badges, *badges))


def _centre(zones: list[Zone]) -> Hex | None:
    return zones[0].near[0] if zones and zones[0].near else None


def _remove(among: list[Any], path: Path, tidy: Callable[[], object] | None = None) -> Act:
    def remove() -> None:
        del among[int(path[-1])]
        if tidy:
            tidy()

    return Act("Remove", remove, REMOVE)


def placed(order: Order) -> Iterator[Placed]:
    for side in SIDES:
        yield from _flights(order, side)
    for side in SIDES:
        yield from _targets(order, side)
    for side in SIDES:
        yield from _ground(order, side)


def _drop_empty_raids(order: Order, side: str) -> None:
    raids = order.scenario.force(side).raids
    for raid in raids:
        raid.targets[:] = [row for row in raid.targets if row.aims or row.choose]
    raids[:] = [raid for raid in raids if raid.flights or raid.targets]


def _flight_acts(order: Order, side: str, line: Line) -> Iterator[Act]:
    group = line.group

    if group.start == "air":
        heading = 0 if group.heading is None else (group.heading + 30) % 360
        yield Act("Turn", partial(setattr, group, "heading", heading), FLIP)
    yield from step_acts(group.size, _MOST_AIRCRAFT, partial(setattr, group, "size"), "aircraft")
    yield _remove(line.among, line.path, partial(_drop_empty_raids, order, side))


def _awaits(order: Order, side: str, group: Group) -> tuple[Hex, Badge]:
    """Where to show a flight that has no hex of its own."""
    force, position = order.scenario.force(side), order.position
    edge = position.sky.on_edges(force.edges[-1:])
    if edge and (group.start == "off_map" or (group.start, side) == ("enter", "israeli")):
        return edge[len(edge) // 2], _TO_ENTER
    zone = order.hexes(side, group.zone)
    fields = [hex for hex in force.open if hex in (zone or position.grid)]
    if fields and not (zone and group.start == "air"):
        return fields[0], _TO_BE_SITED
    return order.middle(side, group.zone, on_land=not group.zone), _TO_BE_SITED


def _flights(order: Order, side: str) -> Iterator[Placed]:
    for line in order.lines(side):
        counter = flight(order, side, line.group, id_of(line.path))
        if not (hex := _centre(line.group.zone)):
            hex, badge = _awaits(order, side, line.group)
            counter = _badged(counter, badge)
        move, acts = partial(station, order, side, line.group), _flight_acts(order, side, line)
        yield Placed(counter, MAP, hex, line.path, move, list(acts))


def aim_at(order: Order, aim: Aim, hex: Hex) -> None:
    if aim.kind in ("runway", "airfield") and hex not in order.sky.airfields:
        aim.kind = "structure"
    aim.hex = hex


def _targets(order: Order, side: str) -> Iterator[Placed]:
    for i, raid in enumerate(order.scenario.force(side).raids):
        for j, row in enumerate(raid.targets):
            for k, aim in enumerate(row.aims):
                path = (side, "raids", i, "targets", j, "aims", k)
                remove = _remove(row.aims, path, partial(_drop_empty_raids, order, side))
                counter, move = target(side, aim.name, id_of(path)), partial(aim_at, order, aim)
                counter = _badged(counter, *[_DAMAGED] * any(aim.damage))
                yield Placed(counter, MAP, aim.hex, path, move, [remove])


def _sited(
    order: Order, side: str, line: SamOrder | ArmyOrder, counter: Counter, path: Path, *acts: Act
) -> Placed:
    centre = _centre(line.zone)
    hex = centre or order.middle(side, line.zone, on_land=True)
    counter = _badged(counter, *[_TO_BE_SITED] * (not centre), *[_DAMAGED] * bool(line.damage))
    return Placed(counter, MAP, hex, path, partial(_shift, line.zone, line.count), acts)


def _ground(order: Order, side: str) -> Iterator[Placed]:
    force = order.scenario.force(side)
    path: Path
    for i, sam in enumerate(force.sams):
        path, title = (side, "sams", i), sam_title(order, sam)
        hidden = not sam.located and side != "israeli" and sam.dummy != "site"
        counter = site(side, "sam", title, id_of(path), hidden=hidden, count=sam.count)
        flip = Act("Flip", partial(setattr, sam, "located", 0 if sam.located else sam.count), FLIP)
        yield _sited(order, side, sam, counter, path, flip, _remove(force.sams, path))
    for i, army in enumerate(force.army):
        path = (side, "army", i)
        counter = site(side, army.arm, SITE_NAMES[army.arm], id_of(path), count=army.count)
        yield _sited(order, side, army, counter, path, _remove(force.army, path))
    for i, unit in enumerate(force.emplaced):
        path, level = (side, "emplaced", i), DENSITIES.index(unit.density)
        counter = site(
            side, unit.kind, emplacement_title(unit), id_of(path), hidden=not unit.located
        )
        counter = _badged(counter, *[_DAMAGED] * bool(unit.damage))
        acts = [Act("Flip", partial(setattr, unit, "located", not unit.located), FLIP)]
        for label, to, key in (("Lighter", level - 1, REDUCE), ("Heavier", level + 1, RESTORE)):
            if unit.kind == "aaa" and 0 <= to < len(DENSITIES):
                acts.append(Act(label, partial(setattr, unit, "density", DENSITIES[to]), key))
        acts.append(_remove(force.emplaced, path))
        yield Placed(counter, MAP, unit.hex, path, partial(setattr, unit, "hex"), acts)
