"""The page of a scenario's victory conditions."""

from collections.abc import Iterator

from sinaiwar.engine.asking import count
from sinaiwar.engine.design_forms import Field, Form, Item, heading
from sinaiwar.games.valley.data.scenario import Victory
from sinaiwar.games.valley.position import SIDE_NAMES
from sinaiwar.games.valley.workshop.designer.order import Order

_CONTROL = {
    "border": "The side of the border that it is on",
    "occupier_then_border": "Its occupier, or else by the border",
    "occupier_then_nearest": "Its occupier, or else the nearest unit",
}
_KINDS = {
    "points": "More victory points",
    "arab_points_at_end": "Arab points at the end",
    "forts_and_bridgehead": "Forts and a bridgehead",
    "points_and_bridgehead": "Points and a bridgehead",
}
_OWN_HEXES = "Each scores 1 VP while it is held. Any that you give replace all those of the map."


def wording(victory: Victory) -> list[str]:
    bridgehead = (
        "Israel loses unless it has a supplied division west of the canal, with at least "
        f"{count(victory.bridgehead_armor, 'tank unit')}."
    )
    points = "The side with more victory points wins."
    at_end = (
        f"The Arabs win if they end with at least {count(victory.arab_win, 'VP')}, and the "
        f"Israelis if the Arabs have at most {victory.israeli_win}."
    )
    forts = f"It must also hold {victory.forts_needed} of these: {', '.join(victory.forts)}."
    return {
        "points": [points],
        "arab_points_at_end": [at_end],
        "forts_and_bridgehead": [bridgehead, forts],
        "points_and_bridgehead": [bridgehead, points],
    }[victory.kind]


def _reworded(field: Field, victory: Victory) -> Field:
    """So that the players are never told of conditions which no longer hold."""
    put = field.set

    def put_and_reword(value: object) -> None:
        ours = victory.text == wording(victory) or field.kind == "choice"
        put(value)
        if ours:
            victory.text = wording(victory)

    field.set = put_and_reword
    return field


def _terms(form: Form) -> Iterator[Field]:
    victory: Victory = form.record
    yield form("kind", "It is won by", choices=_KINDS)
    if victory.kind == "arab_points_at_end":
        yield form("arab_win", "The Arabs win with at least")
        yield form("israeli_win", "The Israelis win if the Arabs have at most")
    if victory.kind == "forts_and_bridgehead" or victory.forts or victory.forts_needed:
        yield form("forts", "Forts", "hexes")
        yield form("forts_needed", "Forts needed")
    if victory.kind.endswith("bridgehead"):
        yield form("bridgehead_armor", "Tank units west of the canal")


def page(order: Order) -> Iterator[Item]:
    victory, first = order.scenario.victory, next(iter(order.scenario.fronts))
    form = Form(victory, ("victory",), order.components.map(first))
    yield from (_reworded(field, victory) for field in _terms(form))
    yield form("sudden_death", "Sudden Death applies")
    yield form("text", "What the players are told")
    for front in order.scenario.fronts:
        yield from _front(order.front_form(front), front)


def _front(form: Form, front: str) -> Iterator[Item]:
    yield heading(f"{front.title()} Front")
    for (side, name), hint in zip(SIDE_NAMES.items(), ("", _OWN_HEXES), strict=True):
        label = f"{name} victory hexes"
        yield form.entry("victory_hexes", side, label, "hexes", [], none="The map’s", hint=hint)
    yield form("control", "At the start, a victory hex is held by", choices=_CONTROL)
    for side, name in SIDE_NAMES.items():
        yield form.entry("held", side, f"But these are {name}", "hexes", [])
    yield form("arab_bonus", "Arab points in hand")
    if front == "golan":
        yield form("arab_best_turn", "Arab hexes on their best turn")
    else:
        yield form("crossings_taken", "Egyptian bridges that Israel holds", "hexes")
    yield form("sam_controls_destroyed", "SAM Controls destroyed", "hexes")
