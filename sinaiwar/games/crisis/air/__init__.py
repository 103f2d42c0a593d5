"""Airpower (18.0)."""
