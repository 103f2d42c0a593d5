"""What the window remembers from one evening to the next."""

from typing import TypeVar

from PySide6.QtCore import QByteArray, QSettings

from sinaiwar.content.folders import settings_folder

T = TypeVar("T", bool, int, str, QByteArray)


def _store() -> QSettings:
    return QSettings(str(settings_folder() / "settings.ini"), QSettings.Format.IniFormat)


def setting(key: str, default: T) -> T:
    """A value that is missing or of another kind gives the default. It reads the disk."""
    value = _store().value(key, default)
    if isinstance(value, str) and type(default) is bool:
        value = {"true": True, "false": False}.get(value.lower())
    elif isinstance(value, str) and type(default) is int:
        value = int(value) if value.removeprefix("-").isdecimal() else None
    return value if isinstance(value, type(default)) else default


def remember(key: str, value: bool | int | str | QByteArray) -> None:
    _store().setValue(key, value)
