"""The rules help: each numbered rule, summarised in our own words."""

import re
import string
from typing import Literal

from sinaiwar.content.folders import RESOURCES
from sinaiwar.content.reader import Document, Record, read, read_bytes


class RuleHelp(Record):
    number: str
    title: str
    summary: str
    status: Literal["enforced", "descriptive", "missing"]
    ruling: str = ""


class RulesFile(Record):
    rules: list[RuleHelp]


def rules_help(game: str) -> list[RuleHelp]:
    return read_rules_help(read(RESOURCES / game / "rules.yaml"))


def rule_numbers(game: str) -> list[str]:
    """Those of `rules_help`, picked out without parsing it, since every launch needs them."""
    text = read_bytes(RESOURCES / game / "rules.yaml").decode(errors="replace")
    return re.findall(r"""\n *- number: ["']?([^"'\r\n]+)""", text)


def read_rules_help(document: Document) -> list[RuleHelp]:
    rules, seen = document.convert(RulesFile).rules, set()
    for index, rule in enumerate(rules):
        if rule.number in seen:
            raise document.error(f"the rule {rule.number} is given twice", "rules", index)
        seen.add(rule.number)
    return rules


def find_rules(rules: list[RuleHelp], number: str) -> list[RuleHelp]:
    """The rule with this number, or else the lettered parts of a section. `BCS` may be left out."""
    wanted = number.lower().split()

    def matching(trim: str) -> list[RuleHelp]:
        numbers = (rule.number.lower().rstrip(trim).split() for rule in rules)
        return [rule for rule, n in zip(rules, numbers, strict=True) if wanted in (n, n[-1:])]

    return matching("") or matching(string.ascii_lowercase)
