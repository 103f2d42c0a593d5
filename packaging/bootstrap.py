"""Install sinaiwar into .venv, with the system libraries that Qt needs, and then use it.

python3 packaging/bootstrap.py            opens the window
python3 packaging/bootstrap.py test ...   runs the tests; what follows goes to pytest
python3 packaging/bootstrap.py install    only installs, with the test and lint tools
python3 packaging/bootstrap.py COMMAND    runs a sinaiwar command
"""

import ctypes
import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LEAST_PYTHON = (3, 11)

# Debian packages, each with a library that it provides. Asking the loader, rather than dpkg,
# also serves distributions that name their packages differently.
FOR_QT = {
    "libegl1": "libEGL.so.1",
    "libgl1": "libGL.so.1",
    "libglib2.0-0": "libglib-2.0.so.0",
    "libdbus-1-3": "libdbus-1.so.3",
    "libfontconfig1": "libfontconfig.so.1",
    "libxkbcommon0": "libxkbcommon.so.0",
    "libx11-6": "libX11.so.6",
}
FOR_A_SCREEN = {
    "libx11-xcb1": "libX11-xcb.so.1",
    "libxkbcommon-x11-0": "libxkbcommon-x11.so.0",
    "libxcb-cursor0": "libxcb-cursor.so.0",
    "libxcb-icccm4": "libxcb-icccm.so.4",
    "libxcb-image0": "libxcb-image.so.0",
    "libxcb-keysyms1": "libxcb-keysyms.so.1",
    "libxcb-randr0": "libxcb-randr.so.0",
    "libxcb-render0": "libxcb-render.so.0",
    "libxcb-render-util0": "libxcb-render-util.so.0",
    "libxcb-shape0": "libxcb-shape.so.0",
    "libxcb-shm0": "libxcb-shm.so.0",
    "libxcb-sync1": "libxcb-sync.so.1",
    "libxcb-util1": "libxcb-util.so.1",
    "libxcb-xfixes0": "libxcb-xfixes.so.0",
    "libxcb-xkb1": "libxcb-xkb.so.1",
}


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages(*, screen: bool) -> list[str]:
    if sys.platform != "linux":
        return []
    wanted = FOR_QT | (FOR_A_SCREEN if screen else {})
    missing = [package for package, library in wanted.items() if not loads(library)]
    if importlib.util.find_spec("ensurepip") is None:
        missing.append(f"python3.{sys.version_info.minor}-venv")
    return missing


def install_packages(packages: list[str]) -> None:
    """Install them if that needs no password. Otherwise stop, with the command to run."""
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "-n", "apt-get"]
    install = ["install", "-y", "--no-install-recommends", *packages]
    if shutil.which("apt-get") and shutil.which(apt[0]):
        print("Installing", *packages, flush=True)
        subprocess.run([*apt, "update", "-qq"], check=False)
        if subprocess.run([*apt, *install], check=False).returncode == 0:
            return
    sys.exit(
        "Some system libraries are missing. On Debian or Ubuntu, run this and try again:\n\n"
        f"    sudo apt-get update && sudo apt-get {' '.join(install)}\n"
    )


def install(extras: list[str]) -> None:
    """Run pip only when the project's requirements, or its folder, have changed."""
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamps = [VENV / f"installed-{part}-{recipe[:16]}" for part in ["core", *extras]]
    if PYTHON.exists() and all(stamp.exists() for stamp in stamps):
        return
    target = f".[{','.join(extras)}]" if extras else "."
    for command in (
        [sys.executable, "-m", "venv", str(VENV)],
        [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "-e", target],
    ):
        if subprocess.run(command, cwd=ROOT, check=False, stdout=sys.stderr).returncode:
            sys.exit(f"The installation failed at: {' '.join(command)}")
    for stamp in stamps:
        stamp.touch()


def main(arguments: list[str]) -> int:
    if sys.version_info < LEAST_PYTHON:
        sys.exit(f"sinaiwar needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    command = arguments[0] if arguments else "play"
    if missing := missing_packages(screen=command == "play"):
        install_packages(missing)
    install({"test": ["test"], "install": ["test", "lint"]}.get(command, []))
    if command == "install":
        return 0
    if command == "test":
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-m", "sinaiwar", *arguments])


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
