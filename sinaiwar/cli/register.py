"""The command that puts the program in the desktop's menu, and has it open saved games."""

import contextlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs

from sinaiwar.content.errors import FileError
from sinaiwar.content.folders import RESOURCES
from sinaiwar.saves.files import unwritable, write_atomically

_WINDOWS_TYPE = "sinaiwar.save"


def _launcher() -> list[str]:
    """What starts this very installation, whatever the PATH, and with no console."""
    program, frozen = Path(sys.executable), getattr(sys, "frozen", False)
    if sys.platform == "win32":
        program = program.with_name("sinaiwar.exe" if frozen else "pythonw.exe")
    return [str(program)] if frozen else [str(program), "-P", "-m", "sinaiwar"]


def _exec_word(word: str) -> str:
    """A desktop entry escapes twice: once as an argument, and again as a string."""
    if not re.fullmatch(r"[\w/.+-]+", word):
        word = '"' + re.sub(r'["`$\\]', r"\\\g<0>", word) + '"'
    return word.replace("\\", "\\\\").replace("%", "%%")


def _in_linux(*, remove: bool) -> None:
    share = platformdirs.user_data_path()
    entry = (RESOURCES / "desktop" / "sinaiwar.desktop").read_text("utf-8")
    entry = entry.replace("Exec=sinaiwar", "Exec=" + " ".join(map(_exec_word, _launcher())))
    files = {
        "applications/sinaiwar.desktop": os.fsencode(entry),
        "mime/packages/sinaiwar.xml": (RESOURCES / "desktop" / "sinaiwar.xml").read_bytes(),
        "icons/hicolor/256x256/apps/sinaiwar.png": (RESOURCES / "icons/sinaiwar.png").read_bytes(),
        "icons/hicolor/scalable/apps/sinaiwar.svg": (RESOURCES / "icons/sinaiwar.svg").read_bytes(),
    }
    for name, content in files.items():
        path = share / name
        try:
            if remove:
                path.unlink(missing_ok=True)
            else:
                path.parent.mkdir(parents=True, exist_ok=True)
                write_atomically(path, content)
        except OSError as error:
            raise unwritable(path, error) from None
        print("Removed" if remove else "Wrote", path)
    _refresh("update-mime-database", share / "mime")
    _refresh("update-desktop-database", share / "applications")


def _refresh(tool: str, folder: Path) -> None:
    if not folder.is_dir():
        return
    if not shutil.which(tool):
        print(f"Saves may not open by a double click until {tool} is installed.", file=sys.stderr)
        return
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):  # the system's tool must not load our libraries
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    done = subprocess.run([tool, folder], env=environment, capture_output=True, check=False)
    if done.returncode:
        raise FileError(folder, f"{tool} failed: {done.stderr.decode(errors='replace').strip()}")


def _in_windows(*, remove: bool) -> None:
    """It takes `.sinaiwar` files, and is only offered under "Open with" for YAML."""
    if sys.platform != "win32":  # so that mypy reads on only for Windows
        return
    import ctypes
    import winreg

    user, classes = winreg.HKEY_CURRENT_USER, "Software\\Classes\\"
    offer = classes + ".yaml\\OpenWithProgids"
    keys = {
        ".sinaiwar": _WINDOWS_TYPE,
        _WINDOWS_TYPE: "sinaiwar saved game",
        f"{_WINDOWS_TYPE}\\shell": "open",
        f"{_WINDOWS_TYPE}\\shell\\open": "Open",
        f"{_WINDOWS_TYPE}\\shell\\open\\command": (
            f'{subprocess.list2cmdline(_launcher())} open "%1"'
        ),
    }
    try:
        with winreg.CreateKey(user, offer) as offers:
            if remove:
                with contextlib.suppress(FileNotFoundError):
                    winreg.DeleteValue(offers, _WINDOWS_TYPE)
                for key in reversed(keys):
                    with contextlib.suppress(FileNotFoundError):
                        winreg.DeleteKey(user, classes + key)
            else:
                winreg.SetValueEx(offers, _WINDOWS_TYPE, 0, winreg.REG_SZ, "")
                for key, value in keys.items():
                    winreg.SetValue(user, classes + key, winreg.REG_SZ, value)
    except OSError as error:
        raise FileError("the registry", f"cannot be written: {error.strerror}") from None
    associations_changed = 0x08000000
    ctypes.windll.shell32.SHChangeNotify(associations_changed, 0, None, None)
    print("Removed the association." if remove else "Saved games now open with sinaiwar.")


def register(*, remove: bool) -> None:
    if sys.platform == "win32":
        _in_windows(remove=remove)
    elif sys.platform == "darwin":
        print("Nothing to do: macOS registers sinaiwar.app when it is put in Applications.")
    else:
        _in_linux(remove=remove)
