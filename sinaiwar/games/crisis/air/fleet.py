"""The air units on the Air Display (18.1), and their losses."""

from collections.abc import Iterable, Sequence

from sinaiwar.engine.ruleset import other
from sinaiwar.games.crisis.basics import points
from sinaiwar.games.crisis.position import NATIONS, Play, Position
from sinaiwar.games.crisis.state import Air

READY = ("ready1", "ready2")


def in_box(position: Position, side: str, *boxes: str) -> list[Air]:
    return [air for air in position.state.air.values() if air.side == side and air.box in boxes]


def units(position: Position, ids: Iterable[str]) -> list[Air]:
    return [position.state.air[id] for id in ids]


def names(position: Position, fleet: Sequence[Air]) -> str:
    return ", ".join(map(position.air_name, fleet))


def rating(position: Position, air: Air, name: str) -> float:
    """`combat`, `cas`, `strike` or `lift`, on the side that is up. 0 if it has none."""
    figures: Sequence[float] = getattr(position.air_type(air), name)
    return figures[-air.steps] if figures else 0


def is_damaged(position: Position, air: Air) -> bool:
    return 0 < air.steps < position.air_type(air).steps


def fighters(position: Position, side: str) -> list[Air]:
    """18.3: those that could escort or intercept. The best come first, and Ready 2 before 1."""
    able = [
        air for air in in_box(position, side, *READY) if not position.air_type(air).defends_only
    ]
    return sorted(
        [] if position.night else able,
        key=lambda air: (
            bool(position.air_type(air).strike),
            -rating(position, air, "combat"),
            position.air_type(air).pilot,
        ),
    )


def damage(play: Play, air: Air, steps: int, rule: str) -> None:
    steps, enemy, army = min(steps, air.steps), other(air.side), play.state.armies[air.side]
    air.steps -= steps
    if play.air_type(air).lift:
        army.lift_losses += steps
    else:
        army.air_losses += steps
    scored = sum(points.score(play, enemy, "air") for _ in range(steps))
    air.box = air.box if air.steps else "eliminated"
    text = f"{play.air_name(air)} is {'damaged' if air.steps else 'eliminated'}"
    over = play.state.mission.hex if play.state.mission else None
    detail, loss = f"{scored} VP to {NATIONS[enemy]}", "Damaged" if air.steps else "Shot down"
    play.log(text, rule, air.side, hexes=[over], detail=detail, loss=loss * bool(over))
    play.clerk.cite("19.1.4")
