"""The command that makes a reported fault happen again."""

import os
import tempfile
import traceback
from argparse import Namespace

from sinaiwar.cli import window
from sinaiwar.engine.decisions import IllegalChoice
from sinaiwar.engine.game import RuleFault
from sinaiwar.saves import faults


def reproduce(arguments: Namespace) -> int:
    """The status is 1 if the fault comes again."""
    game, fault, action = faults.read(arguments.report)
    print(f"{game.rules.listing.id}, turn {game.turn}; reported by {fault.release}")
    error: BaseException | None = None
    if action or not fault.gesture:
        try:
            if action:
                game.perform(action)
            _ = game.decision
        except RuleFault as again:
            error = again
        except IllegalChoice as refusal:
            print(f"The action is now refused: {refusal}")
    else:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            os.environ["SINAIWAR_HOME"] = home  # the player's own autosaves are left alone
            error = window.reproduce(game, fault.gesture)
    if error is None:
        print(f"The fault did not come again. It was:\n{fault.trace}", end="")
        return 0
    print("The fault came again:", "".join(traceback.format_exception(error)), sep="\n", end="")
    return 1
