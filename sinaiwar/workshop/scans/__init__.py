"""The owner's pictures of a map, and where each lies on the grid."""

from pathlib import Path


def album_path(set_folder: Path, map_id: str) -> Path:
    return set_folder / "art" / "maps" / f"{map_id}.yaml"
