"""Sorts a decision's buttons between the prompt bar and the cards over the map."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from sinaiwar.controller import cues
from sinaiwar.controller.controller import Controller
from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.ui.controls import Choice

MOST_IN_BAR = 3
Do = Callable[[Callable[[], object]], None]
"""Carries out a gesture and then redraws the screen."""


@dataclass
class Offers:
    bar: list[Choice] = field(default_factory=list)
    listed: list[Choice] = field(default_factory=list)
    piece: list[Choice] = field(default_factory=list)
    aim: list[Choice] = field(default_factory=list)

    def for_key(self, key: str) -> Choice | None:
        choices = (*self.aim, *self.piece, *self.listed, *self.bar)
        return next((choice for choice in choices if choice.key == key), None)


def offers(controller: Controller, do: Do) -> Offers:
    decision = controller.table.decision
    if decision is None:
        return Offers()
    if doubted := controller.doubted:
        go_on = Choice(f"Yes: {doubted.label}", partial(do, partial(controller.take, doubted)), "Y")
        return Offers([go_on, Choice("Not yet", partial(do, controller.cancel), "Esc", gold=True)])
    return _Sorter(controller, decision, do).offers()


@dataclass
class _Sorter:
    controller: Controller
    decision: Decision
    do: Do

    def choice(self, option: Option, key: str = "", *, explain: bool = False) -> Choice:
        controller = self.controller
        guide, veiled = controller.table.own.guide, cues.is_veiled(controller, option)
        odds = guide.forecast(option) if explain and not veiled else None
        main = option == (controller.aim[0] if controller.aim else controller.menu.default)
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
        made = Offers(aim=self.numbered(controller.aim) + self.ruled_out())
        general = menu.buttons(None)
        if menu.default and menu.default not in general:  # it is otherwise taken on the map
            general.insert(0, menu.default)
        if len(general) <= MOST_IN_BAR:
            made.bar = [self.choice(o) for o in sorted(general, key=lambda o: o == menu.default)]
        else:
            made.bar = [self.choice(o) for o in general if o == menu.default and o.plan]
            made.listed = self.numbered([o for o in general if not (o == menu.default and o.plan)])
        if any(menu.of(piece, "step") for piece in menu.pieces):
            made.bar.insert(0, Choice("Next unit", partial(self.do, controller.select_next), "Tab"))
            if menu.default is None:
                why = partial(self.do, controller.confirm)
                made.bar.append(Choice("Why can’t I finish?", why, "Enter"))
        for option in menu.of(controller.selected, "button", "pick") if controller.selected else ():
            if option.hex is None:
                letter = option.label[:1].upper()
                made.piece.append(self.choice(option, "" if made.for_key(letter) else letter))
        return made

    def ruled_out(self) -> list[Choice]:
        controller = self.controller
        hex = controller.aim[0].hex if controller.aim else None
        if hex is None or controller.selected is None:
            return []
        refused = controller.table.own.guide.ruled_out(controller.selected, hex)
        return [Choice(label, None, why.rule, why.reason) for label, why in refused]
