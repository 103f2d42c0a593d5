"""What can be put on the map at a scenario's date. Each counter makes a new line."""

from collections.abc import Iterator
from functools import partial
from typing import get_args

from msgspec import structs

from sinaiwar.engine.designer import Stock
from sinaiwar.games.elusive.data.components import MAP
from sinaiwar.games.elusive.data.scenario import (
    Aim,
    Arm,
    ArmyOrder,
    Emplacement,
    Group,
    Rolled,
    SamOrder,
    Task,
    Zone,
)
from sinaiwar.games.elusive.flights.tasks import TASK_NAMES, may_fly
from sinaiwar.games.elusive.planning.garrison import DENSITIES
from sinaiwar.games.elusive.position import SIDE_NAMES, SITE_NAMES
from sinaiwar.games.elusive.workshop.designer import counters
from sinaiwar.games.elusive.workshop.designer.counters import id_of
from sinaiwar.games.elusive.workshop.designer.order import Order
from sinaiwar.hexes import Hex

_TASKS: tuple[Task, ...] = ("cap", "bombing", "recon", "jamming", "transport")
_IN_A_RAID = ("bombing", "recon", "transport")
_EMPLACED = (
    *(Emplacement("aaa", "", density) for density in DENSITIES),
    Emplacement("fire_can", ""),
    Emplacement("gun_dish", ""),
    Emplacement("ewr", ""),
)


def stock(order: Order) -> Iterator[Stock]:
    day = order.scenario.date
    for side, name in SIDE_NAMES.items():
        cards = {
            id: c for id, c in order.cards.aircraft.items() if c.side == side and c.serves(day)
        }
        for task in _TASKS:
            for type in (id for id, card in cards.items() if may_fly(card, task)):
                group = _group(type, task)
                counter = counters.flight(order, side, group, f"{type}/{task}")
                yield Stock(
                    f"{name}: {TASK_NAMES[task]}", counter, partial(_fly, order, side, group), MAP
                )
        aim = counters.target(side, f"{name} target", f"{side}/target")
        yield Stock(f"{name}: targets", aim, partial(_aim, order, side), MAP)
        yield from _ground(order, side, f"{name}: ground units")


def _group(type: str, task: Task) -> Group:
    return Group(type, [task], size={"cap": 2, "bombing": 4}.get(task, 1))


def _ground(order: Order, side: str, group: str) -> Iterator[Stock]:
    for type, system in order.cards.sams.items():
        if system.side == side and system.serves(order.scenario.date):
            counter = counters.site(side, "sam", system.short, f"{side}/{type}")
            yield Stock(group, counter, partial(_site_sam, order, side, type), MAP)
    for unit in (unit for unit in _EMPLACED if side == "arab" or unit.kind in ("aaa", "ewr")):
        title = counters.emplacement_title(unit)
        counter = counters.site(side, unit.kind, title, f"{side}/{title}")
        yield Stock(group, counter, partial(_emplace, order, side, unit), MAP)
    for arm in get_args(Arm):
        counter = counters.site(side, arm, SITE_NAMES[arm], f"{side}/{arm}")
        yield Stock(group, counter, partial(_deploy, order, side, arm), MAP)


def _fly(order: Order, side: str, like: Group, hex: Hex) -> str:
    group = structs.replace(like, tasks=list(like.tasks), zone=[], bands=[])
    in_a_raid = group.tasks[0] in _IN_A_RAID
    (order.raid(side).flights if in_a_raid else order.scenario.force(side).flights).append(group)
    counters.station(order, side, group, hex)
    return next(id_of(line.path) for line in order.lines(side) if line.group is group)


def _aim(order: Order, side: str, hex: Hex) -> str:
    rows, field = order.raid(side).targets, order.sky.airfields.get(hex)
    rows += [Rolled()] * (not rows)
    towns = (place.name for place in order.sky.map.features.places if place.hex == hex)
    aim = Aim(field.name, hex, "airfield") if field else Aim(next(towns, f"Target {hex}"), hex)
    rows[-1].aims.append(aim)
    raid = len(order.scenario.force(side).raids) - 1
    return id_of((side, "raids", raid, "targets", len(rows) - 1, "aims", len(rows[-1].aims) - 1))


def _site_sam(order: Order, side: str, type: str, hex: Hex) -> str:
    sams = order.scenario.force(side).sams
    sams.append(SamOrder(type, located=1, zone=[Zone([hex])]))
    return id_of((side, "sams", len(sams) - 1))


def _emplace(order: Order, side: str, like: Emplacement, hex: Hex) -> str:
    emplaced = order.scenario.force(side).emplaced
    emplaced.append(structs.replace(like, hex=hex, located=True))
    return id_of((side, "emplaced", len(emplaced) - 1))


def _deploy(order: Order, side: str, arm: Arm, hex: Hex) -> str:
    army = order.scenario.force(side).army
    army.append(ArmyOrder(arm, [Zone([hex])]))
    return id_of((side, "army", len(army) - 1))
