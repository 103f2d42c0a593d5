"""How one set of components differs from another, in words."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sinaiwar.content.charts import LABEL, ChartFile
from sinaiwar.content.component_set import CHARTS, MAPS
from sinaiwar.content.components import Components
from sinaiwar.content.keyed import keyed
from sinaiwar.content.map_features import Feature, features_of
from sinaiwar.content.maps import MapFile
from sinaiwar.content.overlay import respelled

Values = dict[str, "tuple[str, str | Values]"]
"""By id: what each is called, and its text or the values within it."""


class Difference(NamedTuple):
    component: str
    """Its title."""
    words: str

    def __str__(self) -> str:
        return self.words


def differences(old: Components[Any], new: Components[Any]) -> list[Difference]:
    found = []
    for part in new.own.parts:
        if old.own.text(part) != new.own.text(part):
            (_, before), (title, after) = _values(old, part), _values(new, part)
            found += [Difference(title, words) for words in _compared(before, after, "")]
    return found


def _compared(before: Values, after: Values, within: str) -> Iterator[str]:
    for id, (name, _) in (after | before).items():
        old, new = (values[id][1] if id in values else None for values in (before, after))
        place = f"{within} {name}".strip()
        if old == new:
            continue
        if isinstance(old, dict) and isinstance(new, dict):
            yield from _compared(old, new, place)
        elif isinstance(old, dict) or isinstance(new, dict):
            fate = "added" if old is None else "removed" if new is None else "changed"
            yield f"{place} is {fate}"
        elif old is None or new is None:
            yield f"{place} {'gains' if old is None else 'loses'} {old or new or 'nothing'}"
        else:
            yield f"{place} goes from {old or 'nothing'} to {new or 'nothing'}"


def _values(components: Components[Any], part: str) -> tuple[str, Values]:
    """With the part's title."""
    if part.startswith(CHARTS):
        table = components.chart(part.removeprefix(CHARTS)).table
        return table.title, _of_chart(table)
    if part.startswith(MAPS):
        file = components.hex_map(part.removeprefix(MAPS)).features
        return file.title, _of_map(file)
    own = components.own
    data = keyed(respelled(own.document(part).data, own.shipped(part).data))
    return part.capitalize(), _of_records(data)


def _of_chart(table: ChartFile) -> Values:
    found: Values = {
        f"column {c.id}": (f"column {c.label}", {LABEL: ("label", c.label)}) for c in table.columns
    }
    for row in table.rows:
        pairs = zip(table.columns, row.cells, strict=True)
        cells: Values = {column.id: (f"under {column.label}", cell) for column, cell in pairs}
        found[row.id] = f"row {row.label}", cells | {LABEL: ("label", row.label)}
    return found


def _of_map(file: MapFile) -> Values:
    return {
        f"{layer} {where}": (f"{where} ({layer})", " and ".join(sorted(map(_named, here))))
        for layer, places in features_of(file).items()
        for where, here in places.items()
    }


def _named(feature: Feature) -> str:
    words = (feature.kind.replace("_", " "), feature.name, feature.side, feature.label)
    more = (feature.across, feature.opens, feature.low and f"rising from {feature.low}")
    return " ".join(str(word) for word in (*words, *more) if word)


def _of_records(node: dict[str, Any]) -> Values:
    def text(value: Any) -> str:
        return f"[{', '.join(map(text, value))}]" if isinstance(value, list) else str(value or "")

    return {
        key: (key, _of_records(value) if isinstance(value, dict) else text(value))
        for key, value in node.items()
    }
