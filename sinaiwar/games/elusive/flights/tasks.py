"""What each task allows (8.2)."""

from sinaiwar.games.elusive.data.cards import Card
from sinaiwar.games.elusive.data.scenario import Task

TASK_NAMES: dict[Task, str] = {
    "bombing": "Bombing", "sead": "SEAD", "cap": "CAP", "armed_escort": "Armed Escort",
    "close_escort": "Close Escort", "recon": "Recon", "jamming": "Jamming",
    "strike_cap": "Strike/CAP", "transport": "Transport",
}  # fmt: skip
BOMBERS = ("bombing", "strike_cap")
SUPPRESSORS = ("sead", "armed_escort")
FIGHTERS = ("cap", "close_escort")
ON_THE_PATH = (*BOMBERS, "recon")


def may_fly(card: Card, task: Task) -> bool:
    able = card.capabilities
    if "helicopter" in able or task == "transport":
        return "helicopter" in able and task == "transport"
    return {
        "armed_escort": card.side == "israeli" and card.bombs[0] > 0,
        "strike_cap": "strike_cap" in able,
        "recon": "recon" in able,
        "jamming": "standoff_jamming" in able,
        "bombing": card.bombs[0] > 0,
        "sead": card.bombs[0] > 0,
    }.get(task, bool(card.weapons))
