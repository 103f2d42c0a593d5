"""What the window should light up and explain, given the selection and the pointer."""

from collections.abc import Container

from msgspec import Struct

from sinaiwar.controller.controller import Controller
from sinaiwar.controller.discretion import guarded
from sinaiwar.controller.highlights import Highlights
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Forecast
from sinaiwar.engine.ruleset import Route
from sinaiwar.engine.scene import Counter, Overlay
from sinaiwar.hexes import Hex

_MOST_TRAILS = 16
"""More slow a pan. The recap and the trails tool show the rest."""


class Inspection(Struct, frozen=True):
    """What the stack panel shows."""

    title: str
    note: str = ""
    counters: tuple[Counter, ...] = ()


def route(controller: Controller) -> Route | None:
    hex = controller.aim[0].hex if controller.aim else controller.pointer
    moving = "move" in controller.instead if controller.aim else controller.moves_to(hex)
    return controller.reach.route(hex) if controller.reach and hex and moving else None


def _pointed_option(controller: Controller) -> Option | None:
    if controller.aim:
        return controller.aim[0]
    menu, hex = controller.menu, controller.pointer
    picks = (menu.sole_pick(piece) for piece in controller.offered_at(hex))
    acts = (*menu.at(controller.selected, hex, "strike"), *picks, *menu.at(None, hex, "pick"))
    return next(filter(None, acts), None)


def is_veiled(controller: Controller, option: Option) -> bool:
    """Whether naming the option's piece could show an onlooker what lies in a stack."""
    table, hex = controller.table, controller.table.own.hexes.get(option.piece or "")
    picked_blind = option.manner == "pick" and option.piece != controller.selected
    if not (table.discreet and picked_blind and len(table.own.at(hex)) > 1):
        return False
    rivals = [id for id in controller.offered_at(hex) if id != option.piece]
    concealed = any(counter.face.layout == "blank" for counter in table.shared.at(hex))
    return concealed and (
        option == controller.menu.default
        or bool(rivals)
        or option.piece not in table.shared.counters
    )


def forecast(controller: Controller, hovered: Option | None = None) -> Forecast | None:
    """For the button or hex under the pointer; else for the suggested answer."""
    table, guide = controller.table, controller.table.own.guide
    suggested = controller.suggestion.options[:1] if controller.suggestion else ()
    if suggested and (suggested[0].manner == "step" or suggested[0].plan):
        return None
    option = hovered or controller.doubted or next(iter(suggested), None)
    if option is None and not controller.instead:
        option = _pointed_option(controller)
    if option is None and controller.selected and (way := route(controller)):
        return guide.forecast_route(controller.selected, way)
    if not (controller.aim or any(entry.kind == "combat" for entry in table.results)):
        option = option or controller.menu.default
    return table.own.forecast(option) if option and not is_veiled(controller, option) else None


def amended_forecast(controller: Controller) -> Forecast | None:
    """For the suggested answer, while the pointer is on a piece that could be added or dropped."""
    default, option = controller.menu.default, _pointed_option(controller)
    amending = option and option.manner == "pick" and not (controller.aim or controller.doubted)
    if amending and default and default.piece is None and default.hex is None:
        return controller.table.own.forecast(default)
    return None


def _tip(
    controller: Controller, way: Route | None, odds: Forecast | None
) -> tuple[Hex, str, str] | None:
    hex, refusal = controller.pointer, controller.refusal
    if refusal and controller.refused_at:
        reference = f"{refusal.rule} · R opens the rule" if refusal.rule else ""
        return controller.refused_at, refusal.reason, reference
    if hex is None or controller.aim or controller.fan:
        return None
    strikes = controller.menu.at(controller.selected, hex, "strike")
    if way and strikes and not controller.dragging:
        return hex, f"Move here, or {strikes[0].label}", "Click to choose; drag to move"
    if way and odds and not strikes:
        return hex, odds.title, " · ".join(filter(None, (odds.summary, way.warning)))
    if way:
        return (hex, way.warning[0].upper() + way.warning[1:], "") if way.warning else None
    if odds and (option := _pointed_option(controller)):
        return hex, option.label, odds.summary
    picks = controller.menu.at(controller.selected, hex, "pick")
    if len(picks) == 1 and picks[0].label:
        return hex, picks[0].label, ""
    if controller.reach and hex in controller.reach.costs:
        return hex, "Ctrl+click or drag to move here", "A plain click selects this stack"
    return None


def _duel(controller: Controller) -> tuple[Hex, Hex] | None:
    """The attacker's hex and the target's, for an act that is aimed or under way."""
    own, decision = controller.table.own, controller.table.decision
    if controller.aim:
        start, target = own.hexes.get(controller.aim[0].piece or ""), controller.aim[0].hex
        return (start, target) if start and target and not controller.instead else None
    hexes = own.scene.combat or (decision.hexes[:2] if decision and own.scene.initiative else ())
    sides = {counter.side for hex in hexes for counter in own.at(hex)[:1]}
    return (hexes[0], hexes[1]) if len(sides) == 2 else None


def overlay_subject(controller: Controller, elsewhere: Counter | None = None) -> str | None:
    """The selected piece; or else a counter of the roster that is pointed at, on or off the map."""
    if controller.selected:
        return controller.selected
    own = controller.table.own
    listed = {line.counter.id for line in own.scene.roster}
    pointed = (elsewhere,) if elsewhere else own.at(controller.pointer)
    ids = (counter.id for counter in pointed if counter.id in listed)
    return next((id for id in ids if _in_plain_sight(controller, id)), None)


def _in_plain_sight(controller: Controller, piece: str) -> bool:
    table, hex = controller.table, controller.table.own.hexes.get(piece)
    alone = len(table.own.at(hex)) < 2
    return alone or _is_open(controller, hex) or piece in table.shared.counters


def _is_open(controller: Controller, hex: Hex | None) -> bool:
    """Whether a stack is spread to show more than both players know.

    One that the player may use opens to him. So, in his own go, does one that is drawn short.
    """
    table = controller.table
    if hex is None or hex != controller.fan:
        return False
    short = any(counter.id in table.outward.buried for counter in table.own.at(hex))
    return bool(controller.offered_at(hex)) or (short and not table.replying)


def overlays(
    controller: Controller, subject: str | None = None, only: Container[str] | None = None
) -> list[Overlay]:
    return list(controller.table.own.guide.overlays(subject or controller.selected, only))


def place_of(controller: Controller, option: Option | None) -> Hex | None:
    """The hex that a button names."""
    if option is None or option.manner == "strike":
        return None
    maps = controller.table.rules.maps.values()
    named = any(option.word in hex_map.grid for hex_map in maps if option.word)
    return option.word if named else option.hex


def _trails(controller: Controller) -> tuple[Overlay, ...]:
    """While the briefing is open, a line for each of the other player's latest moves."""
    table = controller.table
    moves = [entry.hexes for entry in table.briefing if entry.thread and len(set(entry.hexes)) == 2]
    return tuple(
        Overlay("Move", id, hexes, "route", "bad")
        for hexes in moves[-_MOST_TRAILS:]
        for id, hex_map in table.rules.maps.items()
        if hexes[0] in hex_map.grid
    )


def _company(controller: Controller) -> tuple[Overlay, ...]:
    """The other stacks that are selected."""
    own = controller.table.own
    hexes = {own.hexes.get(id) for id in controller.company}
    others = tuple(sorted(filter(None, hexes - {own.hexes.get(controller.selected or "")})))
    return (Overlay("Selected", own.scene.map, others, "wash", "mixed"),) * bool(others)


def _chosen(controller: Controller) -> Counter | None:
    """The selected counter. To pick up a lone one opens it, as spreading does a stack."""
    table, piece = controller.table, controller.selected or ""
    counter, home = table.own.counters.get(piece), table.own.hexes.get(piece)
    closed = table.discreet and len(table.own.at(home)) > 1 and home != controller.fan
    return guarded(counter) if counter and closed else counter


def _targets(controller: Controller) -> list[Option]:
    menu = controller.menu
    if controller.selected:
        return menu.of(controller.selected, "strike")
    return controller.aim if menu.pieces else menu.of(None, "strike")


def highlights(
    controller: Controller, odds: Forecast | None, shown: tuple[Overlay, ...], beacon: Hex | None
) -> Highlights:
    table, menu, reach = controller.table, controller.menu, controller.reach
    own, way, selected = table.own, route(controller), controller.selected
    start = own.place_of(selected)
    aimed = controller.aim[0] if controller.aim else None
    picks = menu.of(None, "pick") + (menu.of(selected, "pick") if selected else [])
    fanned = table.shared if controller.fan and not _is_open(controller, controller.fan) else own
    fan, unlit = fanned.stacks.get(controller.fan or ""), table.unlit
    choices = frozenset(option.hex for option in picks if option.hex)
    side = table.decision.side if table.decision else None
    held = choices & own.stacks.keys()
    hostile = {hex for hex in held if all(c.side not in (side, None) for c in own.at(hex))}
    waypoints = (
        reach.route(controller.waypoints[-1])
        if reach and controller.waypoints and controller.waypoints[-1] in reach.costs
        else None
    )
    shown_way = way or waypoints
    targets = (own.astride.get(o.word or "", o.hex) for o in _targets(controller) if o.hex)
    made = Highlights(
        may_act=frozenset(
            filter(None, (own.place_of(id) for id in controller.lit if id not in unlit))
        ),
        selected=start,
        lifted=_chosen(controller),
        reach=reach.costs if reach and not aimed else {},
        stops=reach.stops if reach and not aimed else frozenset(),
        choices=choices,
        targets=frozenset(targets) | hostile,
        path=shown_way.path if shown_way else (),
        arrow=_duel(controller),
        tip=_tip(controller, way, odds),
        overlays=shown + _trails(controller) + _company(controller),
        fan=fan if fan and len(fan.counters) > 1 else None,
        beacon=beacon or (menu.default.hex if menu.default else None),
    )
    return controller.suggestion.drawn_on(made) if controller.suggestion else made


def inspection(controller: Controller, elsewhere: Counter | None = None) -> Inspection:
    """The stack under the pointer, with the selected unit beside an enemy; else its own stack."""
    table, own = controller.table, controller.table.own
    if elsewhere:
        return Inspection(elsewhere.name or "Counter", "", (elsewhere,))
    chosen, home = _chosen(controller), own.hexes.get(controller.selected or "")
    hex = controller.aim[0].hex if controller.aim else controller.pointer
    stack = own.at(hex)
    if stack and hex != home:
        if stack[0].side == table.seat and not _is_open(controller, hex):
            stack = table.openly_at(hex)
        if chosen and chosen.side != stack[0].side:
            return Inspection(f"Stack in {hex}", "and the selected unit", (*stack, chosen))
        return Inspection(f"Stack in {hex}", "", stack)
    if chosen:
        company = own.at(home)
        if len(company) > 1 and home != controller.fan:
            company = table.openly_at(home)
        others = [counter for counter in company if counter.id != chosen.id]
        if len(others) == len(company):  # it is itself one of the face-down counters
            blanks = [counter for counter in others if counter.face.layout == "blank"]
            others = [counter for counter in others if counter not in blanks[:1]]
        return Inspection(f"Selected, in {home}" if home else "Selected", "", (chosen, *others))
    if duel := _duel(controller):
        fighting = (*table.openly_at(duel[0]), *table.openly_at(duel[1]))
        return Inspection(f"{duel[0]} against {duel[1]}", "", fighting)
    return Inspection("Counters", "point at a stack")


def off_map(controller: Controller) -> list[Counter]:
    """The counters off the map that the decision is about, unless a display shows them."""
    decision, own = controller.table.decision, controller.table.own
    if decision is None or decision.board:
        return []
    return [
        own.counters[id]
        for id in controller.menu.pieces
        if id in own.counters and id not in own.hexes
    ]
