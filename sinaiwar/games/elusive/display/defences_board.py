"""The SAM and AAA logs (14.1, 15.1), with the data of the missile systems."""

from sinaiwar.engine.boards import Board, Box, Cell, Table
from sinaiwar.engine.layout import (
    BROWN,
    GREY,
    LEFT,
    SIDE_COLOURS,
    TOP,
    WIDTH,
    board,
    chart_box,
    foot,
    prose_box,
    table_box,
    text_box,
    tray,
)
from sinaiwar.engine.reasons import signed
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.elusive.asking import ORDERS, order
from sinaiwar.games.elusive.attack import shrike
from sinaiwar.games.elusive.display.aircraft_board import provenance
from sinaiwar.games.elusive.display.faces import DAMAGE_NAMES, site_counter
from sinaiwar.games.elusive.display.turn_board import now
from sinaiwar.games.elusive.position import ARMY, SIDE_NAMES, Position
from sinaiwar.games.elusive.state import ARAB, DESTROYED, Site

_SHOWN = {"hidden": "Hidden", "warning": "Heard", "located": "Located"}
_SUBJECTS = {"sam": "sam", "aaa": "aaa", "fire_can": "gun", "gun_dish": "dish"}


def defences(position: Position) -> Board:
    boxes: list[Box] = []
    for side in sorted(SIDES, key=lambda side: side != position.defender):
        sites = [site for site in position.state.sites.values() if site.side == side]
        for add in (_sams, _guns):
            add(position, side, sites, boxes)
    if not boxes:
        boxes.append(text_box("none", "Defences", (LEFT, TOP, WIDTH), GREY, ["None is known."]))
    _systems(position, boxes)
    boxes.append(chart_box(position.charts["aaa"], (LEFT, foot(boxes), WIDTH)))
    return board("defences", "SAM and AAA", "SAM and AAA logs", now(position), boxes)


def _state(site: Site) -> str:
    if site.damage == DESTROYED:
        return DAMAGE_NAMES[site.damage]
    words = ("active", "inactive") if site.kind == "aaa" else ("radar on", "radar off")
    parts = [_SHOWN[site.shown], *[words[not site.on]] * (site.kind not in ARMY)]
    parts += ["shut down"] * site.shut_down + ["revetted"] * site.revetted + ["fired"] * site.fired
    parts += [DAMAGE_NAMES[site.damage].lower()] * bool(site.damage)
    return ", ".join(parts + [f"suppression {site.suppression}"] * bool(site.suppression))


def _orders(position: Position, site: Site) -> str:
    if site.side in position.state.unseen:
        return "?"
    fires = site.kind in _SUBJECTS and not site.dummy and not (site.kind == "aaa" and site.on)
    subjects = [_SUBJECTS[site.kind]] if fires else []
    if site.side == ARAB and site.dummy != "site":
        subjects += ["loal"] * (fires and site.kind == "sam" and position.advanced)
        subjects += ["shrike"] * shrike.may_take_cover(position, site)
    orders = (f"{ORDERS[s].title}: {ORDERS[s].presets[order(position, site, s)]}" for s in subjects)
    return ". ".join(() if site.damage else orders) or "–"


def _sam(position: Position, site: Site) -> tuple[str, ...]:
    prey, known = position.state.flights.get(site.lock), site.side not in position.state.unseen
    shots = f"{site.shots} of {position.system(site).shots}" if known else "?"
    lock = f"{position.name(prey)}, {'Full' if site.full else 'Partial'}" if prey else "–"
    shots = f"Dummy {site.dummy}" if site.dummy else shots
    return position.name(site), site.hex, _state(site), shots, lock, _orders(position, site)


def _add(
    position: Position, id: str, title: str, sites: list[Site], table: Table, boxes: list[Box]
) -> None:
    side = sites[0].side
    if side in position.state.unseen:
        table = Table(table.header[:-1], tuple(row[:-1] for row in table.rows))
    note = "only what is known" * (side in position.state.unseen)
    cells = [Cell((site_counter(position, site),), site.hex) for site in sites]
    name, colour = f"{SIDE_NAMES[side]} {title}", SIDE_COLOURS[side]
    boxes.append(tray(f"{id}/{side}", name, (LEFT, foot(boxes), WIDTH), colour, cells, note))
    corner = (LEFT, foot(boxes), WIDTH)
    boxes.append(table_box(f"{id}/{side}/log", f"{name}: the log", corner, colour, table))


def _sams(position: Position, side: str, sites: list[Site], boxes: list[Box]) -> None:
    if sams := sorted((site for site in sites if site.kind == "sam"), key=position.name):
        header = ("Site", "Hex", "State", "Shots", "Acquired", "Orders")
        table = Table(header, tuple(_sam(position, site) for site in sams))
        _add(position, "sams", "missiles", sams, table, boxes)


def _guns(position: Position, side: str, sites: list[Site], boxes: list[Box]) -> None:
    """Printed AAA is listed only once something has happened to it."""
    guns = [
        site
        for site in sorted(sites, key=lambda site: (site.kind in ARMY, site.kind, site.hex))
        if site.kind != "sam"
        and (not site.printed or site.on or site.suppression or site.density != "light")
    ]
    if guns:
        rows = tuple((position.name(s), _state(s), _orders(position, s)) for s in guns)
        table = Table(("Unit", "State", "Orders"), rows)
        _add(position, "guns", "guns, radars and troops", guns, table, boxes)


def _systems(position: Position, boxes: list[Box]) -> None:
    types = dict.fromkeys(line.type for side in SIDES for line in position.force(side).sams)
    if not (systems := [position.cards.sams[type] for type in types]):
        return
    header = ("System", "Acquires at", "Fires at", "Shots", "Acquisition", "Attack", "Deck", "Low")
    rows = tuple(
        (
            s.name + ", mobile" * s.mobile, str(s.acquisition_range),
            f"{s.min_range + 1}–{s.attack_range}", str(s.shots),
            *map(signed, (s.acquire, s.attack, s.deck, s.low)),
        )
        for s in systems
    )  # fmt: skip
    corner = (LEFT, foot(boxes), WIDTH)
    boxes.append(
        table_box("systems", "Missile systems", corner, BROWN, Table(header, rows), "15.1")
    )
    sources = Table((), tuple((s.short, provenance(s)) for s in systems), first_width=125)
    boxes.append(prose_box("sources", "Provenance", (LEFT, foot(boxes), WIDTH), BROWN, sources))
