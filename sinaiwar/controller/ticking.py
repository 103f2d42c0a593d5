"""Which options are ticked for a game that has yet to start."""

from collections.abc import Sequence

from sinaiwar.engine.rule_options import RuleOption


class Ticks:
    def __init__(self, offered: Sequence[RuleOption]) -> None:
        self.offered = offered
        self.ticked: list[RuleOption] = []
        self.displaced: list[RuleOption] = []
        """Those that the last tick took off."""

    def against(self, option: RuleOption) -> list[RuleOption]:
        return [other for other in self.ticked if other.clashes_with(option)]

    def toggle(self, option: RuleOption) -> None:
        self.displaced = self.against(option)
        kept = [other for other in self.ticked if other != option and other not in self.displaced]
        self.ticked = kept if option in self.ticked else [*kept, option]

    def clear(self) -> None:
        self.ticked, self.displaced = [], []

    @property
    def summary(self) -> str:
        if self.displaced:
            return f"Unticked {named(self.displaced)}: not with {named(self.ticked[-1:])}."
        count = len(self.ticked)
        return f"{count} option{'s' * (count > 1)} ticked" if count else "The standard rules"


def named(options: Sequence[RuleOption]) -> str:
    return " and ".join(f"“{option.title}”" for option in options)
