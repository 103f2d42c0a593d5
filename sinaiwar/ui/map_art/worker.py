"""The process that paints finished tiles.

It reads pickled maps and tiles from its parent, and answers each tile with a length and a JPEG.
It ends when its input does, which happens however the parent ends.
"""

import os
import pickle
import sys
from typing import BinaryIO

from PySide6.QtGui import QGuiApplication

from sinaiwar.content.maps import HexMap
from sinaiwar.ui.map_art import store
from sinaiwar.ui.map_art.finished.artist import finished_tile
from sinaiwar.ui.map_art.memory import give_back_freed_memory

_TILES_BETWEEN_TRIMS = 200


def serve(orders: BinaryIO, answers: BinaryIO) -> None:
    maps: dict[str, HexMap] = {}
    painted = 0
    while True:
        order = pickle.load(orders)
        if isinstance(order, HexMap):
            maps[order.digest] = order
            continue
        data = store.encode(finished_tile(maps[order.digest], order))
        store.save(order, data)
        answers.write(len(data).to_bytes(4, "big") + data)
        answers.flush()
        give_back_freed_memory()
        if painted % _TILES_BETWEEN_TRIMS == 0:
            store.trim()
        painted += 1


def _give_way_to_the_window() -> None:
    if sys.platform == "win32":
        import ctypes

        below_normal = 0x4000
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), below_normal)
    else:
        os.nice(5)


def main() -> None:
    _give_way_to_the_window()
    _fonts_need_this = QGuiApplication(["sinaiwar", "-platform", "offscreen"])
    try:
        serve(sys.stdin.buffer, sys.stdout.buffer)
    except (EOFError, OSError, pickle.UnpicklingError, KeyboardInterrupt):
        # An ordinary exit would flush the broken pipe, and complain.
        os._exit(0)


if __name__ == "__main__":
    main()
