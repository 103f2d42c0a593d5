"""Seeing, detecting and jamming (10, 19, 22)."""
