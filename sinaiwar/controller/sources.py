"""Where a modifier or a roll comes from: its rule, and its place on the charts."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from sinaiwar.content.charts import Chart, ChartCell, Row
from sinaiwar.content.provenance import MEANING, OWNER
from sinaiwar.content.rules_help import RuleHelp, find_rules, rules_help
from sinaiwar.engine.explainer import Reason
from sinaiwar.engine.reasons import Modifier
from sinaiwar.engine.ruleset import Ruleset


class Sources:
    def __init__(self, rules: Ruleset[Any]) -> None:
        self._rules = rules

    @cached_property
    def _help(self) -> list[RuleHelp]:
        return rules_help(self._rules.game.name)

    @cached_property
    def _charts(self) -> Mapping[str, Chart]:
        return self._rules.charts()

    def quote(self, number: str) -> list[Reason]:
        """The rule as the help sums it up."""
        found = find_rules(self._help, number.split(",")[0])[:1] if number else []
        return [Reason(rule.title, rule.summary, rule.number) for rule in found]

    def row_of(self, modifier: Modifier) -> tuple[Chart, Row] | None:
        """A rule may add to the row's label, as in saying whose the modifier is."""
        reason = modifier.reason.lower()
        rows = (
            (chart, row)
            for chart in self._charts.values()
            for row in chart.table.rows
            if row.rule and row.rule == modifier.rule and row.label.lower() in reason
        )
        return max(rows, key=lambda found: len(found[1].label), default=None)

    def origin(self, modifier: Modifier) -> list[Reason]:
        if (found := self.row_of(modifier)) is None:
            return []
        chart, row = found
        provenance = chart.table.provenance_of(row, chart.table.columns[0].id)
        tag = "the owner’s" if provenance == OWNER else f"{provenance}: {MEANING[provenance]}"
        text = f"Its row gives {row.cells[0]}. That figure is {tag}"
        return [Reason(chart.table.title, text)]

    def reading(self, cells: tuple[ChartCell, ...]) -> Iterator[Reason]:
        """A save may name a cell that today's charts lack."""
        for cell in cells:
            table = self._charts[cell.chart].table if cell.chart in self._charts else None
            if table is None:
                continue
            row = next((row for row in table.rows if row.id == cell.row), None)
            place = next((n for n, c in enumerate(table.columns) if c.id == cell.column), None)
            parts = [f"Row “{row.label}”"] if row else []
            if place is not None:
                parts.append(f"{'column' if row else 'Column'} “{table.columns[place].label}”")
            read = f": {row.cells[place]}" if row and place is not None else ""
            read += " (the owner’s value)" * bool(row and cell.column in row.owned)
            yield Reason(table.title, ", ".join(parts) + read, table.rule)
