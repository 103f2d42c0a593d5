"""Remake resources/icons/sinaiwar.png from the SVG beside it."""

from pathlib import Path

from PySide6.QtGui import QGuiApplication, QImageReader

ICONS = Path(__file__).resolve().parent.parent / "resources" / "icons"

if __name__ == "__main__":
    application = QGuiApplication(["draw_icon", "-platform", "offscreen"])
    if not QImageReader(str(ICONS / "sinaiwar.svg")).read().save(str(ICONS / "sinaiwar.png")):
        raise SystemExit("The icon could not be drawn.")
