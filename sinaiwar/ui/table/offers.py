"""Sorts a decision's buttons between the prompt bar and the cards over the map."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct, structs

from sinaiwar.controller import cues
from sinaiwar.controller.controller import Controller, Grouping, Ordinary
from sinaiwar.engine.actions import Action
from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.ui.controls import Choice

MOST_IN_BAR = 3
_MOST_PIECES = 7
_MOST_STRIKES = 7
"""A second column would cover the piece. A click on the target finds the rest."""
_TAKEN_KEYS = "MDCROPW"
"""These turn pages and work the top bar."""
_ORDINARY: dict[Ordinary, str] = {
    "move": "Move here",
    "select": "Select the unit here",
    "spread": "Spread the stack",
}
_GROUPINGS: dict[Grouping, tuple[str, str]] = {
    "alone": ("Alone", "A"),
    "stack": ("With its stack", "S"),
    "formation": ("With its formation", "F"),
}
Do = Callable[[Callable[[], object]], None]
"""Carries out a gesture and then redraws the screen."""


class Offers(Struct):
    bar: list[Choice] = []
    listed: list[Choice] = []
    piece: list[Choice] = []
    aim: list[Choice] = []

    def for_key(self, key: str) -> Choice | None:
        choices = (*self.aim, *self.piece, *self.listed, *self.bar)
        return next((choice for choice in choices if choice.key == key), None)


def offers(controller: Controller, do: Do, show_rule: Callable[[str], object]) -> Offers:
    decision = controller.table.decision
    if decision is None or controller.table.waiting:
        return Offers()
    if suggestion := controller.suggestion:
        accept = Choice("Do it", partial(do, controller.confirm), "Enter", gold=True)
        decline = Choice("Not now", partial(do, controller.cancel), "Esc")
        return Offers([decline, accept] if suggestion.options else [decline])
    if doubted := controller.doubted:
        go_on = Choice(f"Yes: {doubted.label}", partial(do, partial(controller.take, doubted)), "Y")
        return Offers([go_on, Choice("Not yet", partial(do, controller.cancel), "Esc", gold=True)])
    return _Sorter(controller, decision, do, show_rule).offers()


class _Sorter(Struct):
    controller: Controller
    decision: Decision
    do: Do
    show_rule: Callable[[str], object]

    def choice(self, option: Option, key: str = "", *, explain: bool = False) -> Choice:
        controller = self.controller
        guide, veiled = controller.table.own.guide, cues.is_veiled(controller, option)
        odds = controller.table.own.forecast(option) if explain and not veiled else None
        main = option == (controller.aim[0] if controller.aim else controller.menu.default)
        main = main and not controller.instead
        return Choice(
            "The best-placed unit" if veiled else option.label,
            partial(self.do, partial(controller.take, option)),
            "Enter" if main else key,
            odds.summary + " (estimate)" * odds.estimate if odds else "",
            gold=main and not guide.caution(self.decision, option),
            subject=option,
        )

    def numbered(self, options: list[Option]) -> list[Choice]:
        numbered = enumerate(options, 1)
        return [self.choice(o, str(n) if n < 10 else "", explain=True) for n, o in numbered]

    def offers(self) -> Offers:
        controller, menu = self.controller, self.controller.menu
        made = Offers(aim=self.instead() + self.numbered(controller.aim) + self.ruled_out())
        folder = controller.table.own.guide.folder
        general = [o for o in menu.buttons(None) if not folder(o)] or self.few_picks()
        if menu.default and menu.default not in general:  # it is otherwise taken on the map
            general.insert(0, menu.default)
        if len(general) <= MOST_IN_BAR:
            made.bar = [self.choice(o) for o in sorted(general, key=lambda o: o == menu.default)]
        else:
            made.bar = [self.choice(o) for o in general if o == menu.default and o.plan]
            made.listed = self.numbered([o for o in general if not (o == menu.default and o.plan)])
        for label in dict.fromkeys(filter(None, map(folder, menu.buttons(None)))):
            toggle = partial(controller.toggle_folder, label)
            made.bar.insert(0, Choice(label, partial(self.do, toggle)))
            if label == controller.folder:
                made.listed = self.numbered([o for o in menu.buttons(None) if folder(o) == label])
        if not self.decision.piece and any(menu.of(piece, "step") for piece in menu.pieces):
            made.bar.insert(0, Choice("Next unit", partial(self.do, controller.select_next), "Tab"))
            if menu.default is None:
                why = partial(self.do, controller.confirm)
                made.bar.append(Choice("Why can’t I finish?", why, "Enter"))
        if controller.passed_over:
            name = controller.table.own.counters[controller.passed_over[0][0]].name
            made.piece.append(Choice(f"Move {name} here", partial(self.do, controller.join), "J"))
        made.piece += self.groupings()
        if controller.selected:
            self.add_own(made, menu.of(controller.selected))
            self.add_batches(made, controller.selected)
        return made

    def add_own(self, made: Offers, options: list[Option]) -> None:
        """The selected piece's buttons, and its steps and strikes that have shortcuts."""
        shortcut, strikes = self.controller.table.own.guide.shortcut, []
        for option in options:
            named = shortcut(option)
            if option.manner == "strike":
                strikes += [option] * (named is not None)
            elif named is not None or (option.hex is None and option.manner != "step"):
                wanted = filter(str.isalpha, option.label.upper()) if named is None else named
                free = (key for key in wanted if key not in _TAKEN_KEYS and not made.for_key(key))
                choice = self.choice(option, key := next(free, ""))
                # The suggested answer is in the bar as well, so here it keeps its own key.
                made.piece.append(structs.replace(choice, key=key) if named else choice)
        if strikes and not self.controller.folder:
            made.listed = self.numbered([*strikes[:_MOST_STRIKES]])

    def add_batches(self, made: Offers, piece: str) -> None:
        for batch in self.controller.table.own.guide.batches(self.decision, piece):
            take = partial(self.controller.command, Action(batch.options))
            key = "" if made.for_key(batch.key) else batch.key
            made.piece.append(Choice(batch.label, partial(self.do, take), key))

    def groupings(self) -> list[Choice]:
        """The other sets of pieces that could move with the selected one."""
        controller, piece = self.controller, self.controller.selected
        seen, choices = [set(controller.company)], []
        for grouping, (text, key) in _GROUPINGS.items() if not self.decision.piece else ():
            company = set(controller.companions(piece, grouping))
            if company not in seen and (company or grouping == "alone"):
                seen.append(company)
                select = partial(controller.select, piece, grouping)
                choices.append(Choice(text, partial(self.do, select), key))
        return choices

    def few_picks(self) -> list[Option]:
        """A choice among a few pieces or hexes, which may lie far apart, gets buttons."""
        menu = self.controller.menu
        picks = [option for option in map(menu.sole_pick, menu.pieces) if option and option.label]
        most = _MOST_PIECES if picks else MOST_IN_BAR
        picks = picks or [o for o in menu.of(self.decision.piece, "pick") if o.hex and o.label]
        if len({option.label for option in picks}) != len(self.decision.options):
            return []
        few = len(picks) <= most
        return picks if few and not any(cues.is_veiled(self.controller, o) for o in picks) else []

    def instead(self) -> list[Choice]:
        controller, way = self.controller, cues.route(self.controller)
        warning = way.warning[:1].upper() + way.warning[1:] if way else ""
        return [
            Choice(
                _ORDINARY[use],
                partial(self.do, partial(controller.do_instead, use)),
                "Enter" if not index else "Ctrl+click" if use == "move" else "",
                warning if use == "move" else "",
                gold=not index,
            )
            for index, use in enumerate(controller.instead)
        ]

    def ruled_out(self) -> list[Choice]:
        controller = self.controller
        hex = controller.aim[0].hex if controller.aim else None
        hostile = any(c.side != self.decision.side for c in controller.table.own.at(hex))
        if hex is None or controller.selected is None or not hostile:
            return []
        refused = controller.table.own.guide.ruled_out(controller.selected, hex)
        return [
            Choice(label, partial(self.show_rule, why.rule), why.rule, why.reason, barred=True)
            for label, why in refused
        ]
