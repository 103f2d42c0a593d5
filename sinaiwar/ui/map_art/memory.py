"""Keeping the window and the painter small."""

import sys


def give_back_freed_memory() -> None:
    """glibc holds on to it, though the other process may need it."""
    if sys.platform == "linux":
        import ctypes

        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)
