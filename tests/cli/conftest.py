import json

import pytest

from sinaiwar.cli import main


class Command:
    """Runs `sinaiwar` in this process."""

    def __init__(self, capfd):
        self._capfd = capfd

    def __call__(self, *arguments):
        status = main([str(argument) for argument in arguments])
        return (status, *self._capfd.readouterr())

    def text(self, *arguments):
        status, out, err = self(*arguments)
        assert status == 0, err
        return out

    def json(self, *arguments):
        return json.loads(self.text(*arguments, "--json"))

    def refusal(self, *arguments):
        """The one message of a command that must fail as bad input."""
        status, out, err = self(*arguments)
        assert (status, out, len(err.splitlines())) == (2, "", 1), err
        return err


@pytest.fixture
def run(capfd, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Command(capfd)
