"""Build the standalone application for this system into dist/, check it, and pack it.

python3 packaging/build.py
"""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

from bootstrap import ROOT, install_packages, missing_packages
from check_install import check_program, make_environment

BUILD, DIST = ROOT / "build", ROOT / "dist"
PROGRAMS = {"win32": "sinaiwar/sinaiwar-cli.exe", "darwin": "sinaiwar.app/Contents/MacOS/sinaiwar"}


def pack() -> Path:
    """A zip would lose the links and permissions that Linux and macOS need."""
    name = f"sinaiwar-{platform.system()}-{platform.machine()}".lower().replace("darwin", "macos")
    folder = "sinaiwar.app" if sys.platform == "darwin" else "sinaiwar"
    kind = "zip" if os.name == "nt" else "gztar"
    return Path(shutil.make_archive(str(DIST / name), kind, DIST, folder))


def main() -> None:
    if missing := missing_packages(screen=True):  # what is missing here cannot be taken along
        install_packages(missing)
    python = make_environment(BUILD / "venv")
    subprocess.run([python, "-m", "pip", "install", f"{ROOT}[build]"], check=True)
    freeze = [python, "-P", "-m", "PyInstaller", "--noconfirm", "--distpath", DIST]
    subprocess.run([*freeze, "--workpath", BUILD, ROOT / "packaging/sinaiwar.spec"], check=True)
    check_program(DIST / PROGRAMS.get(sys.platform, "sinaiwar/sinaiwar"))
    print("Built", pack())


if __name__ == "__main__":
    main()
