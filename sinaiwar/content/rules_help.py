"""The rules help: each numbered rule, summarised in our own words."""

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
