"""Optional rules and house rules, which are chosen when a game starts."""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations

from msgspec import Struct

from sinaiwar.content.errors import suggestion


class RuleOption(Struct, frozen=True):
    id: str
    title: str
    rule: str
    summary: str
    group: str
    """The heading that it is listed under."""
    house: bool = False
    """It departs from the printed rules."""
    excludes: tuple[str, ...] = ()
    """Options that cannot be used with it. One of the two naming the other is enough."""

    def clashes_with(self, other: "RuleOption") -> bool:
        return other.id in self.excludes or self.id in other.excludes


def still_open(offered: Sequence[RuleOption], in_force: Sequence[str]) -> list[RuleOption]:
    """Those that the players may add to the options that a scenario always has."""
    fixed = [option for option in offered if option.id in in_force]
    return [o for o in offered if o not in fixed and not any(map(o.clashes_with, fixed))]


def chosen(offered: Sequence[RuleOption], names: Iterable[str]) -> list[str]:
    """The ids that `names` stand for, in the order offered. A bad choice raises `ValueError`."""
    ids, wanted = [option.id for option in offered], set()
    for name in [names] if isinstance(names, str) else names:
        id = re.sub(r"[\s_]+", "-", str(name).strip().lower())
        if id not in ids:
            hint = suggestion(id, ids) or f" (it has: {', '.join(ids) or 'none'})"
            raise ValueError(f"this scenario has no option '{name}'{hint}")
        wanted.add(id)
    picked = [option for option in offered if option.id in wanted]
    for one, other in combinations(picked, 2):
        if one.clashes_with(other):
            raise ValueError(f"the options '{one.id}' and '{other.id}' cannot be used together")
    return [option.id for option in picked]
