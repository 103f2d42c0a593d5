"""What the About page says."""

import platform
from collections.abc import Callable, Iterable
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from sinaiwar.content.folders import RESOURCES, cache_folder, settings_folder, user_folder

LICENCES = RESOURCES / "licences"
LIBRARIES = ("msgspec", "numpy", "platformdirs", "PyYAML", "shapely")
"""Each carries its own licence. PySide carries none, so Qt's is among the resources."""
_QT = """\
The window is made with Qt and Qt for Python (PySide6), copyright The Qt Company Ltd and other \
contributors, under the GNU Lesser General Public License, version 3. They are unmodified, and are \
separate files that you may replace. Their source is at https://download.qt.io/official_releases/ \
and the notices of the code that Qt includes are at https://doc.qt.io/qt-6/licenses-used-in-qt.html
"""


class Topic(NamedTuple):
    title: str
    text: Callable[[], str]
    markdown: bool = False


def version_of(distribution: str) -> str:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _headed(title: str, text: str) -> str:
    return f"{title}\n{'=' * len(title)}\n\n{text.strip()}\n\n\n"


def _quoted(paths: Iterable[Path]) -> str:
    return "".join(_headed(path.stem, path.read_text("utf-8", "replace")) for path in sorted(paths))


def _fonts() -> str:
    notices = _quoted((RESOURCES / "fonts").glob("*-LICENCE.txt"))
    return notices + _quoted([LICENCES / "Apache-2.0.txt"])


def _libraries() -> str:
    return "".join(
        _headed(f"{name} {version_of(name)}: {file.name}", file.read_text("utf-8"))
        for name in LIBRARIES
        for file in sorted(metadata.files(name) or (), key=lambda file: len(file.parts))
        if file.parts[0].endswith(".dist-info") and file.name.startswith(("LICEN", "COPYING"))
    )


def _installation() -> str:
    places = {"Autosaves": user_folder() / "autosaves", "Settings": settings_folder()}
    places |= {"Painted maps, which may be deleted": cache_folder()}
    versions = [f"{name} {version_of(name)}" for name in ("PySide6-Essentials", *LIBRARIES)]
    versions = [platform.platform(), f"Python {platform.python_version()}", *versions]
    folders = "".join(_headed(title, str(path)) for title, path in places.items())
    return folders + _headed("Running on", "\n".join(versions))


def topics() -> list[Topic]:
    listed = [
        Topic("Credits", partial((LICENCES / "CREDITS.md").read_text, "utf-8"), markdown=True),
        Topic("Your folders", _installation),
        Topic("Font licences", _fonts),
        Topic("Qt’s licence", lambda: f"{_QT}\n\n{_quoted(LICENCES.glob('*GPL-*.txt'))}"),
        Topic("Library licences", _libraries),
    ]
    if (bundled := LICENCES / "bundled").is_dir():  # only in the standalone application
        listed.append(Topic("Python and system", lambda: _quoted(bundled.iterdir())))
    return listed
