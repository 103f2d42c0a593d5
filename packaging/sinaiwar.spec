"""PyInstaller's recipe. It freezes the sinaiwar that is installed beside it: see build.py."""

import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

import sinaiwar
from sinaiwar.content.folders import RESOURCES

PACKAGE = Path(sinaiwar.__file__).parent
ICON = str(RESOURCES / "icons" / "sinaiwar.png")
BUNDLED_LICENCES = "sinaiwar/_data/resources/licences/bundled"
UNUSED_PLUGINS = (
    "egldeviceintegrations",
    "generic",
    "libqeglfs",
    "libqgtk3",
    "libqlinuxfb",
    "libqminimalegl",
    "libqvkkhrdisplay",
    "libqvnc",
)
"""For embedded screens; and GTK's theme, which would mix the user's GTK with our own GLib."""


def modules():
    """All of them, since the games and the public names are imported by name."""
    for path in PACKAGE.rglob("*.py"):
        name = ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)
        yield name.removesuffix(".__init__")


def is_wanted(entry):
    return not {part.split(".")[0] for part in Path(entry[0]).parts}.intersection(UNUSED_PLUGINS)


def licences(binaries):
    """Python's, and on Debian and Ubuntu those of the system libraries that were taken along."""
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (path := Path(folder, "LICENSE.txt")).exists():
            yield "Python", path
            break
    if shutil.which("dpkg-query"):
        sources = [Path(source) for _, source, _ in binaries]
        names = [f"*/{path.name}" for path in sources if path.is_relative_to("/usr/lib")]
        names += [f"*/{path.name}" for path in sources if path.is_relative_to("/lib")]
        found = subprocess.run(["dpkg-query", "-S", *names], capture_output=True, text=True)
        for package in {line.partition(":")[0] for line in found.stdout.splitlines()}:
            if (path := Path("/usr/share/doc", package, "copyright")).exists():
                yield package, path.resolve()
        for path in sorted(Path("/usr/share/doc").glob("libicu[0-9]*/copyright"))[-1:]:
            yield "ICU", path.resolve()  # PySide brings its own build of it, without the notice
        for name in ("GPL-2", "LGPL-2", "LGPL-2.1"):  # which those refer to
            yield name, Path("/usr/share/common-licenses", name)


analysis = Analysis(
    [str(Path(SPECPATH, "standalone.py"))],
    hiddenimports=sorted(modules()),
    datas=collect_data_files("sinaiwar") + copy_metadata("sinaiwar", recursive=True),
    excludes=["PIL", "PySide6.QtNetwork", "readline", "setuptools", "tkinter"],
)
binaries = list(filter(is_wanted, analysis.binaries))
# pip's note of where the package came from names a folder of the builder's.
datas = [entry for entry in analysis.datas if is_wanted(entry) and "direct_url" not in entry[0]]
datas += [(f"{BUNDLED_LICENCES}/{name}.txt", str(at), "DATA") for name, at in licences(binaries)]
archive = PYZ(analysis.pure)


def program(name, *, console):
    return EXE(
        archive,
        analysis.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else ICON,
        upx=False,
    )


programs = [program("sinaiwar", console=False)]
if sys.platform == "win32":  # where a program with a window cannot print
    programs.append(program("sinaiwar-cli", console=True))
folder = COLLECT(*programs, binaries, datas, name="sinaiwar", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="sinaiwar.app",
        icon=ICON,
        bundle_identifier="sinaiwar.sinaiwar",
        version=version("sinaiwar"),
        info_plist={
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": name,
                    "CFBundleTypeExtensions": extensions,
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": rank,
                }
                for name, extensions, rank in (
                    ("sinaiwar saved game", ["sinaiwar"], "Owner"),
                    ("YAML saved game or scenario", ["yaml", "yml"], "Alternate"),
                )
            ],
        },
    )
