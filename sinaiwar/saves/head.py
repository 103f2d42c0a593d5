"""Writes the head of a save: all but its log and history."""

from typing import Any

import msgspec
import yaml

from sinaiwar.saves.format import SaveFile


class _Dumper(getattr(yaml, "CSafeDumper", yaml.SafeDumper)):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> Any:
        """A scenario inside a save keeps its lines."""
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def head_text(save: SaveFile) -> str:
    text: str = yaml.dump(
        msgspec.to_builtins(save),
        Dumper=_Dumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=200,
    )
    return text
