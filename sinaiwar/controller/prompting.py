"""What the prompt line says."""

from dataclasses import dataclass

from sinaiwar.controller.controller import Controller
from sinaiwar.controller.table import Table
from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.reasons import Refusal


@dataclass(frozen=True)
class Prompt:
    side: str | None
    tag: str
    text: str
    hint: str
    rule: str = ""
    complaint: Refusal | None = None
    """Why the last click did nothing, or what is wrong with the draft."""
    may_remember: bool = False


def verdict(table: Table) -> str:
    name = table.rules.game.side_names.get(table.game.winner or "") if table.game else None
    return f"{name} victory" if name else "A draw"


def prompt(controller: Controller) -> Prompt:
    table = controller.table
    game, decision = table.game, table.decision
    if game is None:
        hint = "Right-click a stack to spread it. See Displays for forces, arrivals and victory."
        return Prompt(None, "Set-up", table.rules.listing.title, hint)
    if decision is None:
        assert game.outcome
        winner, reason, rule = game.outcome.winner, game.outcome.reason, game.outcome.rule
        return Prompt(winner, "Result", verdict(table), reason, rule, controller.refusal)
    tag = table.rules.game.side_names[decision.side]
    if controller.doubted:
        caution = table.own.guide.caution(decision, controller.doubted)
        return Prompt(decision.side, tag, "Are you sure?", caution, decision.rule, None, True)
    faults = game.check(table.plan) if table.plan else ()
    complaint = controller.refusal or next(iter(faults), None)
    hint, routine = _hint(controller, decision), bool(decision.routine)
    return Prompt(decision.side, tag, decision.prompt, hint, decision.rule, complaint, routine)


def _hint(controller: Controller, decision: Decision) -> str:
    table, menu = controller.table, controller.menu
    parts = [decision.hint]
    if any(menu.of(piece, "step", "strike") for piece in menu.pieces):
        parts.append(table.own.scene.progress)
    if stock := table.own.guide.private_stock(decision):
        name, amount = stock
        parts.append(f"Peek (P) to use {name}" if table.discreet else f"{name}: {amount}")
    return "  ·  ".join(filter(None, parts))
