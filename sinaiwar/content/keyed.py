"""Components with every row, cell and record under a name, so that one can be changed alone."""

from typing import Any

from sinaiwar.content.reader import Key
from sinaiwar.content.spelling import plain

_NAMED_BY = {
    "rows": "id",
    "columns": "id",
    "formations": "id",
    "units": "id",
    "ghq": "box",
    "arrivals": "units",
    "on_crossing": "units",
}
"""For each list of records, the field that tells one from another. Of a list, its first item."""
UNNAMED = "(unnamed)"


class Records(dict[str, Any]):
    """What was a list of records."""


class Cells(dict[str, Any]):
    """What was a row's list of cells, by column."""


def spelled(name: str, mapping: dict[str, Any]) -> str:
    """The key of `mapping` that `name` means, or `name` itself."""
    if name in mapping:
        return name
    wanted = plain(name)
    return next((key for key in mapping if plain(key) == wanted), name)


def record_names(section: str, records: Any) -> list[str] | None:
    """None unless it is a list of records."""
    field = naming_field(section)
    if not field or not isinstance(records, list):
        return None
    names, seen = [], dict[str, int]()
    for record in records:
        if not isinstance(record, dict):
            return None
        value = record.get(spelled(field, record))
        name = value[0] if isinstance(value, list) and value else value
        name = name if isinstance(name, str) else UNNAMED
        seen[name] = seen.get(name, 0) + 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return names


def naming_field(section: str) -> str:
    return _NAMED_BY.get(plain(section), "")


def keyed(data: dict[str, Any]) -> dict[str, Any]:
    """A copy. What is malformed stays as it is, for the reader to refuse."""
    found: dict[str, Any] = _keyed(data, "")
    columns, rows = (found.get(spelled(key, found)) for key in ("columns", "rows"))
    if isinstance(columns, Records) and isinstance(rows, Records):
        for row in rows.values():
            cells = row.get(key := spelled("cells", row))
            if isinstance(cells, list) and len(cells) == len(columns):
                row[key] = Cells(zip(columns, cells, strict=True))
    return found


def _keyed(node: Any, section: str) -> Any:
    if isinstance(node, dict):
        return {key: _keyed(value, key) for key, value in node.items()}
    if not isinstance(node, list):
        return node
    items, names = [_keyed(item, "") for item in node], record_names(section, node)
    # An empty list of units may be one of names.
    if names is None or (not names and section == "units"):
        return items
    return Records(zip(names, items, strict=True))


def unkeyed(data: dict[str, Any]) -> dict[str, Any]:
    """A copy in the shape of a shipped file."""
    columns = data.get("columns")

    def restored(node: Any) -> Any:
        if isinstance(node, Cells) and isinstance(columns, Records):
            return [node.get(column, "") for column in columns]
        if isinstance(node, Records | Cells):
            return list(map(restored, node.values()))
        if isinstance(node, dict):
            return {key: restored(value) for key, value in node.items()}
        return list(map(restored, node)) if isinstance(node, list) else node

    return {key: restored(value) for key, value in data.items()}


def keyed_path(data: dict[str, Any], path: tuple[Key, ...]) -> tuple[Key, ...]:
    """In `data`, which is keyed, as much as there is of a path into its unkeyed form."""
    node: Any = data
    found: list[Key] = []
    for step in path:
        if isinstance(step, str):
            step = spelled(step, node) if isinstance(node, dict) else step
        elif isinstance(node, Records | Cells):
            columns = data.get("columns")
            names = list(columns if isinstance(node, Cells) and isinstance(columns, dict) else node)
            step = names[step] if step < len(names) else ""
        found.append(step)
        node = value_at(node, (step,))
    return tuple(found)


def value_at(node: Any, path: tuple[Key, ...]) -> Any:
    """None where there is none."""
    for step in path:
        if isinstance(node, dict):
            node = node.get(step)
        elif isinstance(node, list) and isinstance(step, int) and step < len(node):
            node = node[step]
        else:
            return None
    return node
