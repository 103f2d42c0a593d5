"""The counters of a scenario that is being designed, in the tray and on the map."""

from collections.abc import Iterator
from functools import partial

from sinaiwar.engine.design_forms import Act
from sinaiwar.engine.designer import FLIP, REMOVE, Placed, step_acts, stranger
from sinaiwar.engine.scene import Badge, Counter
from sinaiwar.games.valley.data.roster import Roster, Unit, hq_id, trains_id
from sinaiwar.games.valley.data.scenario import FormationSetUp, Placement
from sinaiwar.games.valley.display.faces import printed_counter
from sinaiwar.games.valley.display.printing import unit_face
from sinaiwar.games.valley.workshop.designer.order import Order, Post


def tray_order(roster: Roster, unit: Unit) -> tuple[object, ...]:
    place = list(roster.formations).index(unit.formation) if unit.formation else len(roster.units)
    return unit.side != "israeli", place


def placed(order: Order) -> Iterator[Placed]:
    posts = [post for post in order.posts() if post.at.at != "dead"]
    yield from (_unit(order, post, post.at.at) for post in posts if post.at.at != "support")
    for front, set_up in order.scenario.fronts.items():
        for id, start in set_up.formations.items():
            yield from _staff(order, front, id, start)
            ours = (post for post in posts if post.formation == id and post.at.at == "support")
            yield from (_unit(order, post, start.hq) for post in ours)


def _staff(order: Order, front: str, id: str, start: FormationSetUp) -> Iterator[Placed]:
    def flip(role: str) -> None:
        if role == "hq":
            start.status = "done" if start.status == "unused" else "unused"
        else:
            start.ghost = not start.ghost

    def disband() -> None:
        order.disband(front, id)

    for role, piece in (("hq", hq_id(id)), ("trains", trains_id(id))):
        known = piece in order.components.roster.units
        turned = start.status != "unused" if role == "hq" else start.ghost
        counter = (
            printed_counter(order.components, piece, id, turned=turned)
            if known
            else stranger(piece, id)
        )
        acts = Act("Flip", partial(flip, role), FLIP), Act("Remove Formation", disband, REMOVE)
        path, move = ("fronts", front, "formations", id, role), partial(setattr, start, role)
        yield Placed(counter, front, getattr(start, role), path, move, acts)


def _side_up(order: Order, unit: Unit, at: Placement) -> str:
    wanted: str = at.face or ("deployed" if unit.id in order.deployed else "move")
    wanted = "support" if at.at == "support" else wanted
    return wanted if wanted in unit.faces else next(iter(unit.faces))


def _set_steps(unit: Unit, at: Placement, steps: int) -> None:
    at.steps = None if steps == unit.steps else steps


def _unit(order: Order, post: Post, hex: str) -> Placed:
    def remove() -> None:
        order.lift(post.id)

    unit, at, acts = order.components.roster.units.get(post.id), post.at, []
    if unit is None:
        counter, move = stranger(post.id, post.id), partial(setattr, at, "at")
        return Placed(counter, post.front, hex, post.path, move, [Act("Remove", remove, REMOVE)])
    side_up, steps = _side_up(order, unit, at), at.steps or unit.steps
    if side_up != "support" and {"deployed", "move"} <= unit.faces.keys():
        other = "move" if side_up == "deployed" else "deployed"
        acts.append(Act("Flip", partial(setattr, at, "face", other), FLIP))
    acts += step_acts(min(steps, unit.steps), unit.steps, partial(_set_steps, unit, at))
    badges = [Badge(str(steps), "bad", "right")] * (steps < unit.steps)
    badges += [Badge("SCREEN", "info")] * at.screen + [Badge("DROPPED", "bad")] * at.dropped
    owner = post.formation if post.formation in order.components.roster.formations else None
    emplaced = at.across and unit.role == "bridge"
    face = unit_face(order.components, unit.id, "emplaced" if emplaced else side_up, owner)
    counter = Counter(unit.id, unit.side, face, unit.name, None, tuple(badges), (), unit.provenance)
    acts.append(Act("Remove", remove, REMOVE))
    return Placed(counter, post.front, hex, post.path, partial(order.put, unit), acts)
