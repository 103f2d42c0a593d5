"""Writes YAML for people to read and edit."""

import re
from typing import Any

import yaml

_PLAIN_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}")


def as_text(node: Any) -> Any:
    """A copy with every scalar as the reader would give it."""
    if isinstance(node, dict):
        return {as_text(key): as_text(value) for key, value in node.items()}
    if isinstance(node, list | tuple):
        return list(map(as_text, node))
    if isinstance(node, bool):
        return str(node).lower()
    return None if node is None else str(node)


def _typed(node: Any) -> Any:
    """Whole numbers and truth need no quotes. `21.10` keeps them, for the sake of other tools."""
    if isinstance(node, dict):
        return {key: _typed(value) for key, value in node.items()}
    if isinstance(node, list):
        return list(map(_typed, node))
    if isinstance(node, str) and _PLAIN_NUMBER.fullmatch(node):
        return int(node)
    return {"true": True, "false": False}.get(node, node)


def yaml_text(data: dict[str, Any]) -> str:
    """The top level has a line for each key, and so has whatever holds more than scalars."""
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return "".join(
        yaml.dump(
            {key: _typed(value)},
            Dumper=dumper,
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None if isinstance(value, dict | list) else False,
            width=100,
        )
        for key, value in data.items()
    )
