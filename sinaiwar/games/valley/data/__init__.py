"""The files of Valley of Tears: counters, charts, maps and scenarios."""
