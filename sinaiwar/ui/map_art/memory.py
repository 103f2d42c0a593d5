"""Keeping the window and the painter small."""

import sys
from collections.abc import Callable
from functools import cache


@cache
def _malloc_trim() -> Callable[[int], object] | None:
    if sys.platform != "linux":
        return None
    import ctypes

    return getattr(ctypes.CDLL(None), "malloc_trim", None)


def give_back_freed_memory() -> None:
    """glibc holds on to it, though the other process may need it."""
    if trim := _malloc_trim():
        trim(0)
