"""Taking up play again from an entry of the history, which may stand in mid-procedure."""

from collections.abc import Sequence
from typing import Any

import msgspec

from sinaiwar.engine import history
from sinaiwar.engine.history import Footing, Parts
from sinaiwar.engine.log import Clerk
from sinaiwar.engine.ruleset import Ruleset, S
from sinaiwar.engine.runner import RestPoint, Runner, TailError


class NoFooting(Exception):
    """Play cannot be taken up from this entry. The message is for the player."""


def footing_of(runner: Runner[S], position: Parts, decisions: int) -> Footing:
    """`position` is the runner's state, packed."""
    point, rules = runner.rest_point, runner.rules
    rest = point.state
    if isinstance(rest, bytes):
        rest = rules.pack(msgspec.msgpack.decode(rest, type=rules.state_type))
    back = history.difference(position, rest)
    rolls = point.open_rolls, point.secret_rolls
    tail, own = tuple(runner.tail), (point.own_dice, point.roller)
    return Footing(decisions, *rolls, point.log_length, back, tail, *own)


def account_after(past: Sequence[str], index: int) -> dict[str, Any]:
    """The engine's account as plain data. Its count of decisions may be an earlier one."""
    written = (history.skim(past[earlier]).account for earlier in range(index, -1, -1))
    return next((each for each in written if each is not None), {})


def runner_after(
    rules: Ruleset[S], seed: int, past: Sequence[str], index: int, clerk: Clerk
) -> Runner[S]:
    """It writes no log."""
    footing = history.decode(past[index]).footing
    if footing is None:
        raise NoFooting("The save does not record how to play on from this point.")
    position = history.position_after(past, index)
    history.patch(position, footing.back)
    try:
        state = msgspec.convert(position, rules.state_type, str_keys=True)
        if faults := rules.faults(state):
            raise NoFooting(f"The history has an impossible position at this point: {faults[0]}.")
        rolls = footing.open_rolls, footing.secret_rolls
        own = footing.own_dice, footing.roller
        point = RestPoint(msgspec.msgpack.encode(state), *rolls, footing.log_length, *own)
        return Runner.resume(rules, seed, point, footing.tail, clerk)
    except (TailError, msgspec.ValidationError) as error:
        raise NoFooting(f"The rules have changed since this point was played: {error}.") from None
