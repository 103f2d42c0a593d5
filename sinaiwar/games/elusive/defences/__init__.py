"""Flak and missiles (14, 15)."""
