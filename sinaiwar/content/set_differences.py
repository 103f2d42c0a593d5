"""How one set of components differs from another, in words."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sinaiwar.content.charts import ChartFile
from sinaiwar.content.component_set import CHARTS, MAPS
from sinaiwar.content.components import Components
from sinaiwar.content.keyed import keyed
from sinaiwar.content.map_features import LAYERS, Feature, features_of
from sinaiwar.content.maps import MapFile
from sinaiwar.content.overlay import respelled


class Difference(NamedTuple):
    component: str
    """Its title."""
    place: str
    before: str
    after: str
    """Either is empty where there is nothing."""

    def __str__(self) -> str:
        if self.before and self.after:
            return f"{self.place}: {self.before} becomes {self.after}"
        return (
            f"{self.place}: {self.after or self.before} is {'added' if self.after else 'removed'}"
        )


def differences(old: Components[Any], new: Components[Any]) -> list[Difference]:
    found = []
    for part in new.own.parts:
        if old.own.text(part) != new.own.text(part):
            (_, before), (title, after) = _values(old, part), _values(new, part)
            found += [
                Difference(title, place, before.get(place, ""), after.get(place, ""))
                for place in before | after
                if before.get(place, "") != after.get(place, "")
            ]
    return found


def _values(components: Components[Any], part: str) -> tuple[str, dict[str, str]]:
    """A part's title, and each of its values under the name of its place."""
    if part.startswith(CHARTS):
        table = components.chart(part.removeprefix(CHARTS)).table
        return table.title, dict(_of_chart(table))
    if part.startswith(MAPS):
        file = components.hex_map(part.removeprefix(MAPS)).features
        return file.title, dict(_of_map(file))
    own = components.own
    data = keyed(respelled(own.document(part).data, own.shipped(part).data))
    return part.capitalize(), dict(_leaves(data, ()))


def _of_chart(table: ChartFile) -> Iterator[tuple[str, str]]:
    for row in table.rows:
        for column, cell in zip(table.columns, row.cells, strict=True):
            yield f"{row.label}, {column.label}", cell


def _of_map(file: MapFile) -> Iterator[tuple[str, str]]:
    features = features_of(file)
    for layer in LAYERS:
        for where, here in features[layer].items():
            yield f"{where}, {layer}", " and ".join(sorted(map(_named, here)))


def _named(feature: Feature) -> str:
    words = (feature.kind.replace("_", " "), feature.name, feature.side, feature.label)
    more = (feature.across, feature.opens, feature.low and f"rising from {feature.low}")
    return " ".join(str(word) for word in (*words, *more) if word)


def _leaves(node: Any, path: tuple[str, ...]) -> Iterator[tuple[str, str]]:
    if isinstance(node, dict):
        for key, value in node.items():
            yield from _leaves(value, (*path, key))
    elif node is not None:
        text = ", ".join(map(str, node)) if isinstance(node, list) else node
        yield " ".join(path[1:] or path), text
