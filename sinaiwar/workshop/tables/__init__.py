"""Charts and counters as tables of text that an owner edits."""
