"""All that comes before the first turn (3.1, 8, 28)."""
