"""What the prompt line says."""

from msgspec import Struct
from msgspec.structs import replace

from sinaiwar.controller.controller import Controller
from sinaiwar.controller.table import Table
from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.log import EVERYTHING
from sinaiwar.engine.reasons import Refusal

_LOOK_AWAY = "The other player looks away."
_JOINING = "Click a numbered hex. Ctrl+click or drag to join a lit stack."


class Prompt(Struct, frozen=True):
    side: str | None
    tag: str
    text: str
    hint: str
    rule: str = ""
    complaint: Refusal | None = None
    """Why the last click did nothing, or what is wrong with the draft."""
    may_remember: bool = False
    player: str = ""
    """Who has the side just now, if the players change sides."""


def verdict(table: Table) -> Prompt:
    """Its side is None unless the winner played one side throughout."""
    game = table.game
    assert game and game.outcome
    outcome, name = game.outcome, table.rules.game.side_names.get(game.outcome.winner)
    victor, reason = outcome.victor, outcome.reason
    text = f"Victory for {victor}" if victor else f"{name} victory" if name else "A draw"
    return Prompt(None if victor else outcome.winner, "Result", text, reason, outcome.rule)


def title_of(table: Table, side: str) -> str:
    """What follows "the" in naming whoever plays a side just now."""
    player = table.game.player(side) if table.game else ""
    return f"player with {player}" if player else f"{table.rules.game.side_names[side]} player"


def curtain(table: Table, side: str) -> tuple[str, str]:
    """Its title and its text."""
    name = table.rules.game.side_names[side]
    if table.game and (player := table.game.player(side)):
        return player, f"Your next decision, for the {name} side, is secret. {_LOOK_AWAY}"
    return f"{name} player only", f"The next decision is secret. {_LOOK_AWAY}"


def prompt(controller: Controller) -> Prompt:
    table = controller.table
    game, decision = table.game, table.decision
    if game is None:
        hint = "Right-click a stack to spread it. See Displays for forces, arrivals and victory."
        return Prompt(None, "Set-up", table.rules.listing.title, hint)
    if decision is None:
        return replace(verdict(table), complaint=controller.refusal)
    if controller.paused:
        hint = "Click a piece or a hex to change it, or drag a piece. Esc goes back to the game."
        return Prompt(None, "Umpire", "Play waits for the umpire", hint, "", controller.refusal)
    if decision.roll:
        hint = "Click the faces that came up, or type them."
        return Prompt(None, "Dice", decision.prompt, hint, "", controller.refusal)
    side, rule = decision.side, decision.rule
    tag, player = table.rules.game.side_names[side], game.player(side)
    if table.waiting:
        text = f"The computer is {'paused' if controller.computer_paused else 'playing'}"
        return Prompt(side, tag, text, _doings(controller), "", controller.refusal, False, player)
    if suggestion := controller.suggestion:
        text = "Suggested: " * bool(suggestion.options) + suggestion.words
        return Prompt(side, tag, text, suggestion.reason, rule, controller.refusal, False, player)
    if controller.doubted:
        caution = table.own.guide.caution(decision, controller.doubted)
        return Prompt(side, tag, "Are you sure?", caution, rule, None, True, player)
    faults = game.check(table.plan) if table.plan else ()
    complaint = controller.refusal or next(iter(faults), None)
    hint, routine = _hint(controller, decision), bool(decision.routine)
    return Prompt(side, tag, decision.prompt, hint, rule, complaint, routine, player)


def _doings(controller: Controller) -> str:
    """What the computer is deciding, and why it last acted, where the viewer may know."""
    table, (player, reason) = controller.table, controller.computer_said
    decision = table.game.pending if table.game else None
    assert table.game and decision
    # An open question may still name a piece that lies unseen in a stack.
    in_sight = not decision.piece or decision.piece in table.shared.counters
    known = table.viewer in (EVERYTHING, decision.side) or (in_sight and not decision.secret)
    parts = [f"Its decision: “{decision.prompt}”" if known else "Its decision is secret"]
    if reason and (table.game.player(table.viewer) or table.viewer) in (EVERYTHING, player):
        parts.append(f"Its last move: {reason}")
    return "  ·  ".join(parts)


def _hint(controller: Controller, decision: Decision) -> str:
    table, menu = controller.table, controller.menu
    places = any(option.hex for option in menu.of(decision.piece, "pick"))
    advice = controller.selected and table.own.guide.advice(decision, controller.selected)
    parts = [advice or decision.hint or "Click a lit hex." * places]
    hexes, reach = table.own.hexes, controller.reach
    if reach and not advice:
        home = hexes.get(controller.selected or "")
        if any(hexes.get(id) in reach.costs and hexes[id] != home for id in controller.lit):
            parts = [decision.hint * bool(decision.piece), _JOINING]
    if table.unlit and any(id in hexes for id in menu.pieces):
        parts.append("Peek (P) shows more")
    if any(menu.of(piece, "step", "strike") for piece in menu.pieces):
        parts.append(table.own.scene.progress)
    if stock := table.own.guide.private_stock(decision):
        name, amount = stock
        parts.append(f"Peek (P) to use {name}" if table.discreet else f"{name}: {amount}")
    return "  ·  ".join(filter(None, parts))
