import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["SINAIWAR_PLAIN_MAP"] = os.environ["SINAIWAR_STILL"] = "1"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the user's own autosaves, settings and cache."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SINAIWAR_HOME", str(folder))
    return folder
