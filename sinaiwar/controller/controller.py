"""Turns clicks, drags and keys into choices."""

from collections.abc import Iterable, Sequence
from itertools import filterfalse
from typing import TYPE_CHECKING, Literal

from sinaiwar.controller import drafting, seating
from sinaiwar.controller.menu import Menu
from sinaiwar.controller.table import Table
from sinaiwar.engine.actions import SUGGESTED, Action, StandingOrder
from sinaiwar.engine.decisions import Decision, IllegalChoice, Option
from sinaiwar.engine.game import RuleFault
from sinaiwar.engine.interventions import Intervention
from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import Reach
from sinaiwar.hexes import Hex

if TYPE_CHECKING:
    from sinaiwar.controller.suggesting import Suggestion

Ordinary = Literal["move", "select", "spread"]
"""What a click on a hex does when there is nothing in it to strike."""
Grouping = Literal["alone", "stack", "formation"]


class Controller:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.pointer: Hex | None = None
        self.dragging = False
        self.remember = False
        """The next answer becomes a standing order."""
        self.selected: str | None = None
        self.company: list[str] = []
        """The other pieces that move with the selected one."""
        self.stepped = False
        """A step has been taken by key or button, and may have led out of view."""
        self.fault = ""
        """A failure of the rules that the players have yet to be told of."""
        self.paused = False
        """The umpire has the table, and the pending decision waits."""
        self.computer_paused = False
        self.computer_said = ("", "")
        """The `Table.decider` for whom it last acted, and its reason."""
        self._selections: dict[tuple[str, str], str | None] = {}
        self.reset()

    def reset(self) -> None:
        """Take up the decision that is now pending."""
        table = self.table
        decision = None if table.curtain or self.paused else table.decision
        self.menu, self.lit = Menu((), None, None), list[str]()
        if decision:
            self.menu = Menu(self._showable(decision.options), decision.default, table.plan)
            self.lit = self._worth_lighting()
        self.remember = False
        # A unit stays selected through a question put to the other player.
        earlier = self._selections.get((decision.side, decision.topic)) if decision else None
        kept = earlier and self.menu.of(earlier) and not self.menu.sole_pick(earlier)
        piece = earlier if kept else decision.piece if decision else None
        self.select(piece, "stack" if self.company or not kept else "alone")

    def _showable(self, options: Iterable[Option]) -> Iterable[Option]:
        table = self.table
        return filterfalse(table.own.guide.is_private, options) if table.discreet else options

    def _worth_lighting(self) -> list[str]:
        """Where some pieces can move, those that can only be adjusted are left unlit."""
        menu, counters = self.menu, self.table.own.counters
        moving = any(menu.of(id, "step") for id in menu.pieces)
        fresh = (id for id in menu.pieces if id in counters and not counters[id].spent)
        shortcut = self.table.own.guide.shortcut
        return [
            id for id in fresh if not moving or menu.can_act(id) or any(map(shortcut, menu.of(id)))
        ]

    def companions(self, piece: str | None, grouping: Grouping) -> list[str]:
        guide = self.table.own.guide
        if piece is None or grouping == "alone" or not self.menu.of(piece, "step"):
            return []
        return list(guide.stack_with(piece) if grouping == "stack" else guide.formation_with(piece))

    def toggle_companion(self, piece: str) -> None:
        """Add a piece to those that move with the selected one, or leave it out."""
        groups = (self.companions(self.selected, each) for each in ("stack", "formation"))
        stacked = piece in self.offered_at(self.table.own.hexes.get(self.selected or ""))
        if piece == self.selected or not any(groups) or not self.menu.of(piece, "step"):
            self.click_piece(piece)
        elif piece in self.company:
            self.company.remove(piece)
        elif stacked or not self.waypoints:
            self.company.append(piece)
        self._find_reach()

    def select(self, piece: str | None, grouping: Grouping = "alone") -> None:
        self.selected, self.company = piece, self.companions(piece, grouping)
        self.waypoints: list[Hex] = []
        self.aim: list[Option] = []
        """The acts possible against the hex just clicked; the first is taken on confirming."""
        self.doubted: Option | None = None
        """An option that waits for the player to say that he means it."""
        self._doubted_route: Sequence[Option] = ()
        """The move that begins with it, if a click on the map chose it."""
        self.suggestion: Suggestion | None = None
        self.fan: Hex | None = None
        self.folder = ""
        """The one whose buttons are out."""
        self.refusal: Refusal | None = None
        self.refused_at: Hex | None = None
        self.passed_over: tuple[list[str], list[Hex], Hex] | None = None
        """The pieces and waypoints given up by a click that could have moved them, and its hex."""
        if piece and self.menu.of(piece):
            self._fill_in(piece)
        self._find_reach()
        if (decision := self.table.decision) and not self.paused:
            self._selections[decision.side, decision.topic] = piece

    def _fill_in(self, piece: str) -> None:
        assert self.table.game
        try:
            self.menu.fill_in(piece, self._showable(self.table.game.options_of(piece)))
        except RuleFault as error:  # it can still move
            self.fault = self.table.report(error)

    def _find_reach(self) -> None:
        piece, guide = self.selected, self.table.own.guide
        self.reach: Reach | None = None
        if piece and self.menu.of(piece, "step"):
            self.reach = guide.reach_together([piece, *self.company], self.waypoints)

    def offered_at(self, hex: Hex | None) -> list[str]:
        """The pieces in a hex that can be pointed at, those that can still act first."""
        here = [counter for counter in self.table.own.at(hex) if counter.id in self.menu.pieces]
        return [c.id for c in sorted(here, key=lambda c: (c.spent, not self.menu.can_act(c.id)))]

    def moves_to(self, hex: Hex | None, *, insist: bool = False) -> bool:
        """Whether a click here moves the selected piece, rather than selecting another."""
        within = self.reach is not None and hex in self.reach.costs
        others = any(id in self.lit for id in self.offered_at(hex))
        return within and (insist or self.dragging or not others)

    @property
    def instead(self) -> list[Ordinary]:
        """What else the click on the aimed hex could mean. The first is taken on confirming."""
        hex = self.aim[0].hex if self.aim and self.aim[0].manner == "strike" else None
        here = self.offered_at(hex)
        if self.selected in here:
            return ["spread"] if len(self.table.own.at(hex)) > 1 else []
        uses: list[Ordinary] = ["select"] if here else []
        if self.moves_to(hex, insist=True):
            uses.insert(0 if self.moves_to(hex) else 1, "move")
        return uses

    def do_instead(self, use: Ordinary) -> None:
        hex, self.aim = self.aim[0].hex, []
        assert hex
        if use == "move":
            self._act_on(hex, insist=True)
        else:
            self._click_stack(hex, self.offered_at(hex))

    def click(
        self, hex: Hex, counter: str | None = None, *, waypoint: bool = False, insist: bool = False
    ) -> None:
        self.refusal = self.doubted = self.suggestion = None
        aimed, self.aim = self.aim, []
        here = self.offered_at(hex)
        counter = None if insist and not self.fan else counter
        if counter and waypoint:
            self.toggle_companion(counter)
        elif counter:
            self.click_piece(counter)
        elif aimed and aimed[0].hex == hex:
            self.aim = aimed
            # A hasty click must not spend what the selected unit has no part in.
            if self.instead or aimed[0].piece == self.selected:
                self.confirm()
        elif waypoint and self.reach and hex in self.reach.costs and hex not in self.reach.stops:
            self.waypoints.append(hex)
            self._find_reach()
        elif self.selected not in here and self._act_on(hex, insist=insist):
            pass
        elif self.selected in here and (picks := self.menu.at(self.selected, hex, "pick")):
            self.take(picks[0])
        elif self.selected in here and (strikes := self.menu.at(self.selected, hex, "strike")):
            self.aim, self.fan = strikes, None
        elif here:
            self._select_another(hex, here)
        else:
            self._refuse_click(hex)

    def _select_another(self, hex: Hex, here: list[str]) -> None:
        piece, company, waypoints = self.selected, self.company, self.waypoints
        could_join, decision = self.moves_to(hex, insist=True), self.table.decision
        self._click_stack(hex, here)
        if piece and piece not in here and could_join and self.table.decision is decision:
            self.passed_over = [piece, *company], waypoints, hex

    def join(self) -> None:
        """Make the move that the last click was perhaps meant for."""
        assert self.passed_over
        (piece, *company), waypoints, hex = self.passed_over
        self.select(piece)
        self.company, self.waypoints = company, waypoints
        self._find_reach()
        self._act_on(hex, insist=True)

    def _act_on(self, hex: Hex, *, insist: bool) -> bool:
        picks = self.menu.at(self.selected, hex, "pick")
        strikes = self.menu.at(self.selected, hex, "strike")
        if len(picks) > 1:
            self.aim = picks
        elif picks:
            self.take(picks[0])
        elif self.reach and self.moves_to(hex, insist=insist) and (insist or not strikes):
            self._move(self.reach.route(hex).options)
        elif strikes:
            self.aim, self.fan = strikes, None
        else:
            return False
        return True

    def _move(self, options: Sequence[Option]) -> None:
        """A piece whose route was only plotted is put down, or a stray click would plot another."""
        if not options:
            why = "None of them can get any nearer" if self.company else "It cannot go there"
            self.refusal = Refusal(why)
            return
        piece, before, first = self.selected, self.table.decision, options[0]
        if before and first.manner != "step" and self._needs_second_thought(before, first):
            self.doubted, self._doubted_route = first, options
            return
        start = self.table.own.hexes.get(piece or "")
        self._follow(options)
        after = self.table.decision
        plotting = before and after and before.secret and before.topic == after.topic
        if plotting and not self.refusal and self.table.own.hexes.get(piece or "") == start:
            self.select(after.piece if after else None)

    def _click_stack(self, hex: Hex, here: list[str]) -> None:
        none_moves = not any(self.menu.of(id, "step", "strike") for id in here)
        crowded = len(self.table.own.at(hex)) > 1
        if self.selected in here:
            if crowded:
                self.toggle_fan(hex)
            else:
                self.cancel()
        elif none_moves and len(here) > 1:
            self.toggle_fan(hex)
        else:
            self.click_piece(here[0], "stack")

    def _refuse_click(self, hex: Hex) -> None:
        stack = self.table.own.at(hex)
        self.fan = None
        if self.selected or not stack:
            self.refuse(self.selected, hex)
        else:
            self.refuse(stack[0].id, None)
        self.refused_at = hex

    def refuse(self, piece: str | None, hex: Hex | None) -> None:
        decision, self.refused_at = self.table.decision, None
        if self.table.waiting and not self.paused:
            self.refusal = Refusal("It is the computer’s go. To take over, pause it first")
            return
        if decision and (self.paused or decision.roll):
            first = "Close the umpire’s tools" if self.paused else "Roll the dice"
            self.refusal = Refusal(f"{first} first")
            return
        self.refusal = self.table.own.guide.why_not(decision, piece, hex) if decision else None
        if decision and self.refusal and (piece or hex) and self.refusal.reason == decision.prompt:
            self.refusal = Refusal("That is no part of this decision", self.refusal.rule)

    def click_piece(self, piece: str, grouping: Grouping = "alone") -> None:
        """A click on a counter, wherever it is drawn."""
        decision, plan, fan = self.table.decision, self.table.plan, self.fan
        self.suggestion = None
        if piece not in self.menu.pieces:
            self.refuse(piece, None)
        elif plan and decision and decision.draft and not decision.draft.on_board:
            self._flip_in_draft(piece)
        elif option := self.menu.sole_pick(piece):
            self.take(option)
            after = self.table.decision
            if decision and after and after.topic == decision.topic and self.offered_at(fan):
                self.fan = fan  # the next click is likely to be in the same stack
        else:
            self.select(piece, grouping)

    def _flip_in_draft(self, piece: str) -> None:
        assert self.table.game and self.table.plan
        plan = drafting.sent_on(self.table.plan, piece)
        self.refusal = next(iter(self.table.game.check(plan)), None)
        if self.refusal is None:
            self.table.edit(plan)

    def put_in_box(self, piece: str | None, box: str, before: str | None = None) -> None:
        plan = self.table.plan
        if plan is None and piece is None:
            return  # the display is only being read
        if plan is None or piece is None or piece not in self.menu.drafted:
            self.refuse(piece, None)
        elif box not in dict(plan):
            self.refusal = Refusal("It goes in one of the lit boxes")
        else:
            self.table.edit(drafting.moved(plan, piece, box, before))
            self.select(None)

    def toggle_fan(self, hex: Hex) -> None:
        self.fan = hex if self.fan != hex and len(self.table.own.at(hex)) > 1 else None

    def toggle_folder(self, folder: str) -> None:
        self.folder = folder if self.folder != folder else ""

    def start_drag(self, hex: Hex, counter: str | None) -> None:
        here = self.offered_at(hex)
        piece = counter or (self.selected if self.selected in here else next(iter(here), None))
        self.dragging = piece in here and piece not in self.menu.drafted
        if self.dragging and piece != self.selected and not (counter and piece in self.company):
            self.select(piece, "alone" if counter else "stack")
        self.fan = None

    def lift_from_tray(self) -> None:
        self.dragging = self.selected is not None

    def drop(self, hex: Hex | None) -> None:
        if self.dragging and hex and hex != self.table.own.hexes.get(self.selected or ""):
            self.refusal = self.doubted = None
            if not self._act_on(hex, insist=True):
                self._refuse_click(hex)
        self.dragging = False

    def take(self, option: Option) -> None:
        decision, plan = self.table.decision, self.table.plan
        if option == self.doubted and self._doubted_route:
            self._move(self._doubted_route)
            return
        if decision and self._needs_second_thought(decision, option):
            self.doubted, self._doubted_route, self.aim = option, (), []
            return
        if decision and decision.draft and plan and option.plan:
            if option.verb != "commit":
                self.table.edit(option.plan)  # a preset, which can still be edited
                return
            option = decision.draft.commit(plan)
        self.stepped = option.manner == "step"
        self._follow([option])

    def _needs_second_thought(self, decision: Decision, option: Option) -> bool:
        assert self.table.game
        unwarned, subject = (
            self.table.game.seating.unwarned,
            f"{self.table.decider} {decision.topic}",
        )
        if option == self.doubted:
            unwarned += [subject] * self.remember
            self.remember = False
            return False
        return subject not in unwarned and bool(self.table.own.guide.caution(decision, option))

    def _follow(self, options: Sequence[Option]) -> None:
        decision, first, order = self.table.decision, options[0], None
        put_off = self.remember and self.table.own.guide.is_setting(first)
        if decision and decision.routine and self.remember and not put_off:
            general = first.piece is None and first.hex is None
            answer = first.label if general else "as suggested"
            order = StandingOrder(
                decision.side,
                decision.topic,
                first.verb if general else SUGGESTED,
                f"{decision.routine}: {answer}",
            )
        self.command(Action(tuple(options), order))
        self.remember |= put_off

    def command(self, action: Action) -> None:
        game, first = self.table.game, next(iter(action.options), None)
        if game and first and first.plan and (faults := game.check(first.plan)):
            self.refusal = faults[0]
            return
        try:
            self.table.act(action)
        except IllegalChoice as error:
            self.refusal = Refusal(str(error))
            return
        except RuleFault as error:
            self.fault = self.table.report(error, action)
        self.reset()

    def intervene(self, what: Intervention) -> str:
        """Why it cannot be done; or nothing, if it is done."""
        try:
            self.table.intervene(what)
        except IllegalChoice as error:
            return str(error)
        except RuleFault as error:
            return self.table.report(error, Action(intervention=what))
        self.reset()
        return ""

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self.table.lend_to(None)
        self.reset()

    def hand_over(self, seat: seating.Seat, *, to_computer: bool) -> None:
        assert self.table.game
        self.table.reseat(seating.handed(self.table.game.seating, seat, to_computer=to_computer))
        self.computer_paused &= bool(self.table.computer)
        self.computer_said = ("", "")
        self.reset()

    def suggest(self, suggestion: "Suggestion") -> None:
        """A plan is laid out as a draft, so that it can be seen and altered."""
        if plan := next((option.plan for option in suggestion.options[:1]), None):
            self.table.edit(plan)
            self.reset()
        piece = suggestion.piece
        usable = piece and self.menu.of(piece) and not self.menu.sole_pick(piece)
        self.select(piece if usable else self.selected)
        self.company = [id for id in suggestion.company if self.menu.of(id, "step")]
        self._find_reach()
        self.suggestion = suggestion

    def confirm(self) -> None:
        """Take the act that is aimed, or else the suggested answer."""
        if self.doubted:
            return
        if self.suggestion:
            if self.suggestion.options:
                self.command(Action(self.suggestion.options))
        elif uses := self.instead:
            self.do_instead(uses[0])
        elif self.aim:
            self.take(self.aim[0])
        elif self.menu.default:
            self.take(self.menu.default)
        else:
            self.refuse(None, None)

    def cancel(self) -> bool:
        """Back out of the innermost thing under way. False if there was nothing."""
        decision = self.table.decision
        subject = decision.piece if decision else None
        if self.suggestion:
            if any(option.plan for option in self.suggestion.options[:1]):
                self.undo()
            self.select(subject)
        elif self.aim or self.fan or self.refusal or self.doubted or self.folder:
            self.aim, self.fan, self.refusal, self.doubted, self.folder = [], None, None, None, ""
        elif self.waypoints:
            self.waypoints.pop()
            self._find_reach()
        elif self.selected != subject:
            self.select(subject)
        else:
            return False
        return True

    def select_next(self, step: int = 1) -> None:
        """Go round the stacks that have yet to move, or failing those, what can act at all."""
        menu = self.menu
        movers = [id for id in menu.pieces if menu.of(id, "step")]
        able = (
            [id for id in movers if id in self.lit] or movers or list(filter(menu.of, menu.pieces))
        )
        stacks: list[list[str]] = []
        for id in able:
            if not any(id in stack for stack in stacks):
                stacks.append([id, *self.companions(id, "stack")])
        if stacks:
            now = (n for n, stack in enumerate(stacks) if self.selected in stack)
            place = next(now, -1 if step > 0 else 0)
            self.select(stacks[(place + step) % len(stacks)][0], "stack")

    def undo(self) -> None:
        game = self.table.game
        if self.table.undo():
            self.reset()
        elif game:
            self.refusal, self.refused_at = Refusal(f"No undo: {game.why_no_undo}"), None

    def redo(self) -> None:
        if self.table.redo():
            self.reset()
        else:
            self.refusal, self.refused_at = Refusal("There is nothing to redo"), None

    def toggle_peek(self) -> None:
        aimed = self.aim[0].hex if self.aim else None
        self.table.toggle_peek()
        self.reset()
        self.aim = self.menu.at(self.selected, aimed, "strike")

    def lift_curtain(self) -> None:
        self.table.lift_curtain()
        self.reset()
