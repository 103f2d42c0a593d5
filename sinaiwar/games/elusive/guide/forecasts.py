"""The chances behind an option, as far as the viewer can know them."""

from collections.abc import Callable

from sinaiwar.engine.asking import count
from sinaiwar.engine.decisions import Option
from sinaiwar.engine.reasons import Forecast
from sinaiwar.games.elusive.data.scenario import UNLIMITED
from sinaiwar.games.elusive.display.briefing_board import group_line
from sinaiwar.games.elusive.guide import air_forecasts, ground_forecasts, sam_forecasts
from sinaiwar.games.elusive.position import Position
from sinaiwar.games.elusive.state import ISRAELI, Flight, Move

_OF_THE_MOVER: dict[str, Callable[[Position, Move, Flight, Option], Forecast | None]] = {
    "engage": air_forecasts.engage,
    "slash": air_forecasts.engage,
    "double": air_forecasts.double,
    "bvr": air_forecasts.beyond_visual_range,
    "run": ground_forecasts.run,
    "attack": ground_forecasts.attack,
    "press": ground_forecasts.attack,
    "shrike": ground_forecasts.anti_radiation,
}


def _raid(position: Position, line: int) -> Forecast:
    """No roll, but what a campaign's kind of raid brings with it."""
    order = position.force(ISRAELI).raids[line]
    row, left = order.targets[0], order.most - position.state.orders_used.count(line)
    if row.choose in ("sam", "army"):
        aim = f"Up to {count(row.count, 'located SAM' if row.choose == 'sam' else 'army unit')}"
    else:
        aim = "A target from the campaign’s list"
    flights = sum(group.count for group in order.flights)
    notes = [": ".join(group_line(position, group)) for group in order.flights]
    notes += [f"You may fly {left} more of this kind."] * (order.most < UNLIMITED)
    return Forecast(
        order.name, "29.32", f"{aim}; {count(flights, 'flight')}", (), notes=tuple(notes)
    )


def forecast(position: Position, option: Option) -> Forecast | None:
    state, verb, word = position.state, option.verb, option.word or ""
    if verb in _OF_THE_MOVER:
        flight = state.flights.get(option.piece or "")
        if not (state.move and flight and flight.sheet):
            return None
        return _OF_THE_MOVER[verb](position, state.move, flight, option)
    if verb == "raid":
        return _raid(position, int(word))
    if verb in position.cards.weapons and word:
        return air_forecasts.shot(position, option)
    if verb not in ("acquire", "designate", "fire", "salvo"):
        return None
    by, _, at = (option.piece, "", word) if option.piece else word.partition(" ")
    site, target = state.sites.get(by), state.flights.get(at)
    if not (site and target) or site.kind != "sam" or site.side in state.unseen:
        return None
    if verb in ("fire", "salvo"):
        return sam_forecasts.fire(position, site, target, salvo=verb == "salvo")
    return sam_forecasts.acquire(position, site, target)
