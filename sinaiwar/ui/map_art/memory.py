"""Keeping the window and the painter small. Only glibc needs telling."""

import sys
from functools import cache

_MMAP_THRESHOLD = -3
"""Its number for `mallopt`."""
_LARGE = 2**19
"""Bytes, a little under those of a tile."""


@cache
def _c_library() -> object:
    if sys.platform != "linux":
        return None
    import ctypes

    return ctypes.CDLL(None)


def give_back_freed_memory() -> None:
    """glibc holds on to it, though the other process may need it."""
    if trim := getattr(_c_library(), "malloc_trim", None):
        trim(0)


def keep_pictures_off_the_heap() -> None:
    """So that each is given back when it is freed, and leaves no hole."""
    if set_option := getattr(_c_library(), "mallopt", None):
        set_option(_MMAP_THRESHOLD, _LARGE)
