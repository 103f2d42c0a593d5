"""Reinforcements, replacements and breakdown (11.0 to 13.0)."""
