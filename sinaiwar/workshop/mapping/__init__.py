"""Editing a map: what is on it, the brushes, their strokes and the checks."""
