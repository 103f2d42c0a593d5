"""What every game shares: decisions, dice, the log, undo, views and their descriptions."""
