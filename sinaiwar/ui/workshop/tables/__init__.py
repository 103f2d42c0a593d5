"""The benches at which charts and counters are edited."""

from sinaiwar.ui.workshop.tables.charts import ChartBench
from sinaiwar.ui.workshop.tables.counters import CounterBench

__all__ = ["ChartBench", "CounterBench"]
