"""Loading Qt, which is a third of a launch, with the least delay."""

import builtins
import ctypes
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from threading import Thread
from typing import Any

_LIBRARIES = (
    *("QtWidgets.abi3.so", "QtGui.abi3.so", "QtCore.abi3.so"),
    "Qt/plugins/imageformats/libqjpeg.so",
)


def preload_qt() -> None:
    """Have another core load its libraries. The import that follows reports whatever is wrong."""
    package = find_spec("PySide6") if sys.platform == "linux" else None
    if package and package.origin:
        Thread(target=_load, args=[Path(package.origin).parent], daemon=True).start()


def _load(folder: Path) -> None:
    # Unlike an import or `CDLL`, a call through ctypes lets other threads run.
    with suppress(OSError, AttributeError):
        for name in _LIBRARIES:
            ctypes.CDLL(None).dlopen(os.fsencode(folder / name), os.RTLD_NOW)
        ctypes.CDLL("libfontconfig.so.1").FcInit()  # the list of the system's fonts


class _PatternToBe:
    """Passes for a compiled pattern, even with `re` itself, and is compiled when first used."""

    __class__ = re.Pattern  # type: ignore[assignment]

    def __init__(self, compile: Callable[[], re.Pattern[Any]]) -> None:
        self._compile = compile

    def __getattr__(self, name: str) -> object:
        if callable(getattr(re.Pattern, name)):  # PySide takes a method long before it calls it
            return lambda *given, **named: getattr(self._compile(), name)(*given, **named)
        return getattr(self._compile(), name)


@contextmanager
def without_pysides_extras() -> Iterator[None]:
    """Round the first import of PySide.

    It compiles some huge patterns that serve only to write its stubs and word its errors. It also
    slows every later import to watch for `__feature__`, which is not used here.
    """
    plain_import, plain_compile = builtins.__import__, re.compile

    def compile(*arguments: Any, **named: Any) -> object:
        now = partial(plain_compile, *arguments, **named)
        caller = sys._getframe(1).f_globals.get("__name__", "")
        return _PatternToBe(now) if caller.startswith("shibokensupport.") else now()

    re.compile = compile  # type: ignore[assignment]
    try:
        yield
    finally:
        builtins.__import__, re.compile = plain_import, plain_compile
