"""Where the shipped files and the user's files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package. A checkout keeps it beside the package.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

RESOURCES = _ROOT / "resources"
SCENARIOS = _ROOT / "scenarios"
COMPONENTS = "SINAIWAR_COMPONENTS"
"""The variable that `--components` sets, so that it holds in every process that is started."""


def user_folder() -> Path:
    """Autosaves and the list of recent games. The folder may not exist yet."""
    home = os.environ.get("SINAIWAR_HOME")
    return Path(home) if home else platformdirs.user_data_path("sinaiwar", appauthor=False)


def components_folder() -> Path:
    """The owner's own components, in a folder for each game. It may not exist yet."""
    return Path(os.environ.get(COMPONENTS) or user_folder() / "components")


def cache_folder() -> Path:
    """Painted map tiles, and whatever else can be made again."""
    home = os.environ.get("SINAIWAR_HOME")
    return Path(home, "cache") if home else platformdirs.user_cache_path("sinaiwar", False)


def settings_folder() -> Path:
    """Linux keeps settings apart from data. Elsewhere this is the user's folder."""
    home = os.environ.get("SINAIWAR_HOME")
    return Path(home) if home else platformdirs.user_config_path("sinaiwar", appauthor=False)
