"""The rules help: each numbered rule, summarised in our own words."""

import string
from typing import Literal

from sinaiwar.content.folders import RESOURCES
from sinaiwar.content.reader import Record, read


class RuleHelp(Record):
    number: str
    title: str
    summary: str
    status: Literal["enforced", "descriptive", "missing"]
    ruling: str = ""


class RulesFile(Record):
    rules: list[RuleHelp]


def rules_help(game: str) -> list[RuleHelp]:
    return read(RESOURCES / game / "rules.yaml").convert(RulesFile).rules


def find_rules(rules: list[RuleHelp], number: str) -> list[RuleHelp]:
    """The rule with this number, or else the lettered parts of a section. `BCS` may be left out."""
    wanted = number.lower().split()

    def matching(trim: str) -> list[RuleHelp]:
        numbers = (rule.number.lower().rstrip(trim).split() for rule in rules)
        return [rule for rule, n in zip(rules, numbers, strict=True) if wanted in (n, n[-1:])]

    return matching("") or matching(string.ascii_lowercase)
