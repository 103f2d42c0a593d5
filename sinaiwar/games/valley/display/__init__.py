"""Describes a view of Valley of Tears for the window."""
