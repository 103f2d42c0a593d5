"""Sorts a decision's buttons between the prompt bar and the cards over the map."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from sinaiwar.controller.controller import Controller
from sinaiwar.engine.decisions import Option
from sinaiwar.ui.controls import Choice

MOST_IN_BAR = 3


@dataclass
class Offers:
    bar: list[Choice] = field(default_factory=list)
    listed: list[Choice] = field(default_factory=list)
    piece: list[Choice] = field(default_factory=list)
    aim: list[Choice] = field(default_factory=list)

    def for_key(self, key: str) -> Choice | None:
        return next((c for c in (*self.aim, *self.piece, *self.listed) if c.key == key), None)


def offers(controller: Controller, do: Callable[[Callable[[], object]], None]) -> Offers:
    """`do` carries out a gesture and then redraws the screen."""
    decision, menu, guide = controller.table.decision, controller.menu, controller.table.own.guide
    if decision is None:
        return Offers()
    main = controller.aim[0] if controller.aim else decision.default

    def choice(option: Option, key: str = "", *, explain: bool = False) -> Choice:
        odds = guide.forecast(option) if explain else None
        detail = odds.summary + " (estimate)" * odds.estimate if odds else ""
        action = partial(do, partial(controller.take, option))
        return Choice(
            option.label, action, "Enter" if option == main else key, detail, option == main, option
        )

    def numbered(options: list[Option]) -> list[Choice]:
        return [choice(o, str(n) if n < 10 else "", explain=True) for n, o in enumerate(options, 1)]

    made = Offers(aim=numbered(controller.aim))
    general = menu.buttons(None)
    if decision.default and decision.default not in general:  # it is otherwise taken on the map
        general.insert(0, decision.default)
    in_bar = (
        general if len(general) <= MOST_IN_BAR else [o for o in general if o == decision.default]
    )
    made.bar = [choice(option) for option in sorted(in_bar, key=lambda o: o == decision.default)]
    if len(general) > MOST_IN_BAR:
        made.listed = numbered(
            [option for option in general if not (option.plan and option in in_bar)]
        )
    if any(menu.of(piece, "step") for piece in menu.pieces):
        made.bar.insert(0, Choice("Next unit", partial(do, controller.select_next), "Tab"))
    for option in menu.buttons(controller.selected) if controller.selected else ():
        letter = option.label[:1].upper()
        made.piece.append(choice(option, "" if made.for_key(letter) else letter))
    return made
