"""Install sinaiwar as a user would, and play it from a folder outside the checkout.

python packaging/check_install.py wheel     builds a wheel; borrows this Python's dependencies
python packaging/check_install.py git       pip install git+file://…, of the last commit
python packaging/check_install.py PROGRAM   a program that is installed or frozen already
"""

import json
import os
import subprocess
import sys
import sysconfig
import tempfile
import venv
import zipfile
from pathlib import Path

from bootstrap import ROOT

SHORT_GAME, OPENS_ON_THE_MAP = "valley/aryeh-dov", "valley/duel-for-the-golan"
PIP = ("-m", "pip", "--quiet", "--disable-pip-version-check")


def require(holds: object, complaint: str) -> None:
    if not holds:
        sys.exit(f"check_install: {complaint}")


def make_environment(folder: Path, *, with_pip: bool = True) -> Path:
    """Returns its Python."""
    venv.create(folder, with_pip=with_pip, symlinks=os.name != "nt")
    return folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def check_program(program: Path) -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        ours = ("PYTHON", "SINAIWAR")
        environment = {key: value for key, value in os.environ.items() if not key.startswith(ours)}
        environment |= {"SINAIWAR_HOME": folder, "QT_QPA_PLATFORM": "offscreen"}

        def run(command: str) -> bytes:
            done = subprocess.run(
                [program, *command.split()], cwd=folder, env=environment, capture_output=True
            )
            said = done.stderr.decode(errors="replace")
            require(done.returncode == 0 and "Traceback" not in said, f"{command} failed:\n{said}")
            return done.stdout

        listed = json.loads(run("list --json"))
        shipped = len(list(ROOT.glob("scenarios/*/*.yaml")))
        require(len(listed) == shipped, f"{len(listed)} of {shipped} scenarios are installed")
        for game, scenario in {each["game"]: each["id"] for each in listed}.items():
            run(f"selfplay {scenario} --stop-after 20 --save {game}.yaml")
            run(f"check {game}.yaml")
        games = run(f"selfplay {SHORT_GAME} --games 2 --json").splitlines()
        require([json.loads(line)["finished"] for line in games] == [True] * 2, "a game stalled")
        run(f"play {OPENS_ON_THE_MAP} --solo --screenshot window.png")
        require(Path(folder, "window.png").stat().st_size > 50_000, "the window is blank")
        require(any(Path(folder).glob("cache/tiles/*/*.jpg")), "the map's painter did not run")
        print(run("--version").decode().strip(), "plays from", program)


def require_every_file(wheel: Path) -> None:
    with zipfile.ZipFile(wheel) as archive:
        packed = {name.removeprefix("sinaiwar/_data/") for name in archive.namelist()}
    files = (*ROOT.glob("sinaiwar/**/*.py"), *ROOT.glob("resources/**/*.*"))
    missing = {path.relative_to(ROOT).as_posix() for path in files} - packed
    require(not missing, f"the wheel lacks {sorted(missing)}")


def install_wheel(folder: Path) -> Path:
    subprocess.run([sys.executable, *PIP, "wheel", "--no-deps", "-w", folder, ROOT], check=True)
    wheel = next(folder.glob("*.whl"))
    require_every_file(wheel)
    python = make_environment(folder / "venv", with_pip=False)
    install = [sys.executable, *PIP, "--python", python, "install", "--no-deps", "--no-compile"]
    subprocess.run([*install, wheel], check=True)
    # Python reads no .pth file in a folder added thus, so the checkout stays out of reach.
    packages = next(folder.glob("venv/**/site-packages"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("platlib"), "utf-8")
    return python


def install_from_git(folder: Path) -> Path:
    python = make_environment(folder / "venv")
    subprocess.run([python, *PIP, "install", f"git+{ROOT.as_uri()}"], check=True)
    return python


def main(arguments: list[str]) -> None:
    require(len(arguments) == 1, f"give one argument.\n\n{__doc__}")
    if install := {"wheel": install_wheel, "git": install_from_git}.get(arguments[0]):
        with tempfile.TemporaryDirectory() as folder:
            check_program(install(Path(folder)).with_stem("sinaiwar"))
    else:
        check_program(Path(arguments[0]).absolute())


if __name__ == "__main__":
    main(sys.argv[1:])
