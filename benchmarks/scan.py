"""Panning over an owner's scan of 10,000 x 7,000 pixels: `python benchmarks/scan.py [--png]`.

It gives frames as ratios to a full-window blit, and the peak memory of each process. Linux only.
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import probe

HERE = Path(__file__).resolve().parent
WIDTH, HEIGHT = 10_000, 7_000
SCENARIO, FRAMES, STEP = "valley/duel-for-the-golan", 240, 12
"""The step is in pixels a frame, at sixty frames a second."""


def make_scan(image: Path) -> None:
    """Paper grain and lines, lying over the Golan with a slight turn."""
    import numpy as np
    from PySide6.QtGui import QImage

    from sinaiwar import games
    from sinaiwar.content.folders import components_folder
    from sinaiwar.workshop.scans.album import Album, Pin, Scan

    patch = np.random.default_rng(1).integers(205, 235, (250, 250, 3), dtype=np.uint8)
    patch[::50], patch[:, ::83] = 60, 90
    pixels = np.tile(patch, (HEIGHT // 250, WIDTH // 250, 1))
    image.parent.mkdir(parents=True)
    QImage(pixels.data, WIDTH, HEIGHT, QImage.Format.Format_RGB888).save(str(image), quality=88)
    hex_map = games.game_box("valley").components().hex_map("golan")
    left, top, right, bottom = hex_map.grid.bounds
    middle, scale = complex(left + right, top + bottom) / 2, 170 * 1j**1.02
    pins = []
    for hex in ("5.05", "58.30", "5.30"):
        at = (complex(*hex_map.grid.centre(hex)) - middle) * scale + complex(WIDTH, HEIGHT) / 2
        pins.append(Pin(hex, round(at.real, 1), round(at.imag, 1)))
    Album(components_folder() / "valley", hex_map).change((Scan(image.name, points=tuple(pins)),))


def blit_seconds() -> float:
    done = subprocess.run(
        [sys.executable, HERE / "blit.py"], input="\n", capture_output=True, text=True, check=True
    )
    return float(done.stdout)


def pan(window) -> None:
    from PySide6.QtCore import QEventLoop, QTimer

    from sinaiwar.ui.aids.tools.own_art import OwnArt
    from sinaiwar.ui.map_art.ink import spot_of

    def idle(milliseconds: int) -> None:
        QTimer.singleShot(milliseconds, (loop := QEventLoop()).quit)
        loop.exec()

    window.showNormal()
    window.resize(*probe.SIZE)
    probe.wait_for_map(window)
    view, mosaics = window.playing.map, window.playing.aids.find(OwnArt).mosaics
    assert not any(each.empty for each in mosaics.values()) and mosaics, "the scan is not shown"
    view.open_at("45.18", 100)
    idle(300)
    frames, way = [], STEP * 1j
    while len(frames) < FRAMES:
        began, before = time.perf_counter(), view.visible_area.center()
        view.look_at(spot_of(before) + way)
        if view.visible_area.center() == before:  # the edge of the map, where no frame would come
            way *= 1j
            continue
        probe.wait_for_paint(view)
        frames.append(time.perf_counter() - began)
        idle(max(round(1000 * (1 / 60 - frames[-1])), 0))
    blit, peak = blit_seconds(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    frames.sort()
    for name, seconds in (("median", median(frames)), ("95th percentile", frames[-FRAMES // 20])):
        print(f"pan frame, {name}: {1000 * seconds:.1f} ms, {seconds / blit:.1f} blits")
    print(f"window: peak {peak:.0f} MB", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SINAIWAR_HOME=home, SINAIWAR_STILL="1")
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        image = Path(
            home, "components/valley/art/maps", "scan.png" if "--png" in sys.argv else "scan.jpg"
        )
        subprocess.run([sys.executable, __file__, "make", image], check=True)
        subprocess.run([sys.executable, __file__, "cut", image], check=True)
        subprocess.run([sys.executable, __file__, "pan"], check=True)


def cut(image: str) -> None:
    from sinaiwar.ui.scans import cutter

    cutter.fulfil(cutter.Order(os.fsencode(image)), lambda _: None)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"cutting, once: {time.process_time():.1f} s of CPU, peak {peak:.0f} MB", flush=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["make"]:
        make_scan(Path(sys.argv[2]))
    elif sys.argv[1:2] == ["cut"]:
        cut(sys.argv[2])
    elif sys.argv[1:2] == ["pan"]:
        probe.in_sinaiwar(["play", SCENARIO, "--solo"], pan)
    else:
        main()
