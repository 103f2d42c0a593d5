"""Orders on the map and in the roster (BCS 2.4)."""

from collections.abc import Iterator

from sinaiwar.engine.scene import Badge, Mark, Overlay
from sinaiwar.games.valley.basics.marches import route_ahead
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import Formation, Order


def open_order(position: Position, formation: Formation | None) -> Order | None:
    """The Formation's Order, if it may stand on the screen.

    The map is drawn from the view of the player to decide, while the other may be watching.
    So what the view knows is shown only when it is being carried out, or written in secret.
    """
    state = position.state
    if formation is None or not position.uses(Variant.ORDERS):
        return None
    if state.activation:
        return formation.order if state.activation.formation == formation.id else None
    writing = any((task.name, task.side) == ("orders", formation.side) for task in state.agenda[:1])
    return formation.order if writing else None


def order_badge(order: Order) -> Badge:
    if order.route:
        return Badge("MARCH", "special", "top")
    words = ["DEFEND"] * order.defend + ["REST"] * order.recover
    return Badge("+".join(words), "special", "top") if words else Badge("STAY", "plain", "top")


def _marching(position: Position) -> Iterator[tuple[Formation, Order]]:
    if position.uses(Variant.ORDERS):
        for front in position.lands:
            for formation in position.in_play(front):
                if (order := open_order(position, formation)) and order.route:
                    yield formation, order


def march_objectives(position: Position) -> Iterator[Mark]:
    for formation, order in _marching(position):
        text = f"MARCH OBJ: {position.title(formation)}"
        yield Mark(formation.front, order.route[-1], "target", text, "special")


def march_routes(position: Position) -> Iterator[Overlay]:
    for formation, _ in _marching(position):
        if len(route := route_ahead(position, formation)) > 1:
            title = f"March of {position.title(formation)}"
            yield Overlay(title, formation.front, route, "route", "special")
