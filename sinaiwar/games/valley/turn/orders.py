"""The Orders Phase, and changing an Order (BCS 2.4)."""

from collections.abc import Iterator

from sinaiwar.engine.decisions import Decision, Option, ask
from sinaiwar.games.valley.basics import marches
from sinaiwar.games.valley.basics.marches import order_of
from sinaiwar.games.valley.options import Variant
from sinaiwar.games.valley.position import Play, Position, where
from sinaiwar.games.valley.state import Formation, Order, Task
from sinaiwar.hexes import Hex


def wording(order: Order) -> str:
    if order.route:
        return f"HQ Move to {order.route[-1]}"
    parts = ["Prepared Defense"] * order.defend + ["Fatigue Recovery"] * order.recover
    return " and ".join(parts) or "No Orders"


def _must_stay_dug_in(position: Position, formation: Formation) -> bool:
    """BCS 2.4d: one that is set up in Prepared Defense keeps it through the first turn."""
    return position.state.turn == 1 and formation.prepared_defense


def _may_march(position: Position, formation: Formation) -> bool:
    return bool(position.hq(formation).hex) and not _must_stay_dug_in(position, formation)


def _options(position: Position, formation: Formation) -> Iterator[Option]:
    hq, order = position.hq(formation).id, order_of(formation)
    if _may_march(position, formation):
        yield Option("march", hq, label="HQ Move", manner="step")
    if not _must_stay_dug_in(position, formation):
        yield Option("defend", hq, label="Cancel " * order.defend + "Prepared Defense")
        if order != Order():
            yield Option("no_orders", hq, label="No Orders")
    yield Option("rest", hq, label="Cancel " * order.recover + "Fatigue Recovery")


async def write_orders(play: Play, task: Task) -> bool:
    formations = play.in_play(task.front, task.side)
    if not formations:
        return True
    done = Option("done", label="Orders are written")
    decision = Decision(
        task.side,
        "orders",
        f"Write the Orders for the {task.front.title()} Front.",
        "BCS 2.4a",
        (done, *(option for formation in formations for option in _options(play, formation))),
        "Click an HQ, then the road hex that it is to make for. Shift+click adds a waypoint.",
        done,
        hexes=tuple(filter(None, (play.hq(formation).hex for formation in formations))),
        secret=True,
    )
    choice = await ask(decision)
    formation = play.formation_of(play.state.pieces[choice.piece]) if choice.piece else None
    if formation is None:
        for each in formations:
            each.may_reroute = not each.route
        play.clerk.cite("VoT 1.2h")
        return True
    was = order_of(formation)
    if choice.verb == "march":
        order = await _plot(play, formation, secret=True) or was
    elif choice.verb == "no_orders":
        order = Order()
    else:  # BCS 2.4e: these two go together
        order = Order(
            defend=was.defend != (choice.verb == "defend"),
            recover=was.recover != (choice.verb == "rest"),
        )
    formation.order = order
    text, thread = f"{play.title(formation)}: {wording(order)}", f"order {formation.id}"
    play.log(text, "BCS 2.4f", formation.side, play.hq(formation).hex, secret=True, thread=thread)
    return False


async def _plot(play: Play, formation: Formation, *, secret: bool) -> Order | None:
    """BCS 2.4b: each leg is the quickest way to the next waypoint."""
    hq = play.hq(formation)
    route: tuple[Hex, ...] = (where(hq),)
    play.state.plotting = formation.id
    while True:
        ways = marches.ways_on(play, formation, route)
        steps = (
            Option(verb, hq.id, hex, manner="step")
            for verb in ("goal", "via")
            for hex in ways.goals
        )
        decision = Decision(
            formation.side,
            "route",
            f"Where is {play.name(hq)} to make for?",
            "BCS 2.4b",
            (Option("cancel", label="Keep the old Order"), *steps),
            "Click a road hex. Shift+click adds a waypoint.",
            piece=hq.id,
            hexes=route[:1],
            secret=secret,
        )
        choice = await ask(decision)
        route = ways.to(choice.hex) if choice.hex else route
        if choice.verb != "via":
            play.state.plotting = None
            return Order(route) if choice.hex else None


def note_cut_msrs(position: Position) -> None:
    """BCS 2.4f. An HQ in mid-move may be between roads, and that is no cut."""
    if not position.uses(Variant.ORDERS):
        return
    state = position.state
    mover = state.activation.mover if state.activation else None
    for formation in state.formations.values():
        if not (formation.route or formation.may_reroute or position.hq(formation).id == mover):
            formation.may_reroute = True


def may_reroute(position: Position) -> bool:
    """BCS 2.4f, for the active Formation."""
    formation = position.active
    cut = position.uses(Variant.ORDERS) and formation.may_reroute
    return cut and position.activation.kind != "tempo" and _may_march(position, formation)


async def reroute(play: Play) -> None:
    formation = play.active
    if order := await _plot(play, formation, secret=False):
        formation.order = order
        text = f"{play.title(formation)} takes a new Order: {wording(order)}"
        play.log(text, "BCS 2.4f", formation.side, order.route[-1], detail="its MSR was cut")
        if play.activation.stage == "activities":
            play.activation.march_route = marches.march_route(play, formation)


def show_order(play: Play, formation: Formation) -> None:
    """As the Formation activates. BCS 2.4g: the March OBJ is placed."""
    if play.uses(Variant.ORDERS):
        order = order_of(formation)
        rule = "BCS 2.4d" if order.defend else "BCS 2.4e" if order.recover else "BCS 2.4c"
        play.clerk.reveal()
        text = f"Its Order: {wording(order)}"
        play.log(text, "BCS 2.4g" if order.route else rule, formation.side, *order.route[-1:])
