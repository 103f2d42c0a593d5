"""The owner's file for a map. It goes hex by hex, so that our corrections reach all the rest."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import msgspec

from sinaiwar.content.errors import suggestion
from sinaiwar.content.map_features import (
    BETWEEN_HEXES,
    LAYERS,
    Changes,
    Feature,
    Layer,
    Where,
    changed,
    is_slope,
)
from sinaiwar.content.maps import HexMap, read_map
from sinaiwar.content.reader import Document, Key
from sinaiwar.content.spelling import plain
from sinaiwar.hexes.sides import between

_WORD = re.compile("(?!null$)[a-z_]+")
_KEYS: dict[Layer, tuple[str, ...]] = {
    "terrain": (),
    "hexsides": ("low",),
    "sites": ("name", "side", "label", "across", "opens"),
}
"""What a feature may have besides its kind. In the other layers, a name."""


@dataclass
class _Merged(Document):
    """Its faults are the overlay's, since the shipped map has none."""

    overlay: Document
    changes: dict[Layer, Changes] = field(default_factory=dict)

    def line(self, *path: Key) -> int:
        given = self.overlay.data.get(self.overlay.key(str(path[0]))) if path else None
        if isinstance(given, dict) and path[0] in ("sites", "places") and path[1:]:
            return self.overlay.line(path[0], self.data[path[0]][path[1]]["hex"])
        return self.overlay.line(*path)


def laid_over(shipped: Document, overlay: Document) -> Document:
    """A layer that is written as a list, as in a whole map file, replaces the shipped one."""
    if not isinstance(overlay.data, dict):
        raise overlay.error("a map's file must be a mapping, with keys such as 'terrain'")
    data, by_hex = dict(shipped.data), []
    for spelled, value in overlay.data.items():
        key = plain(spelled)
        if key in LAYERS and not isinstance(value, list):
            by_hex += [layer for layer in LAYERS if layer == key and value]
        elif isinstance(value, dict) and isinstance(data.get(key), dict):
            data[key] = data[key] | value
        else:
            data[key] = value
    merged = _Merged(overlay.file, f"{overlay.text}\n{shipped.text}", data, overlay)
    if by_hex:
        base = read_map(merged)
        merged.changes = {layer: _Reader(overlay, base, layer).read() for layer in by_hex}
        file = changed(base, merged.changes)
        data.update({layer: msgspec.to_builtins(getattr(file, layer)) for layer in by_hex})
    return merged


def stated(document: Document) -> set[tuple[Layer, Where]]:
    """The hexes and hexsides that the owner's file gives, in a map that it is laid over."""
    changes = document.changes if isinstance(document, _Merged) else {}
    return {(layer, where) for layer, places in changes.items() for where in places}


def written(changes: Mapping[Layer, Changes]) -> str:
    """As `laid_over` reads them, with a line for each hex or hexside."""

    def value(text: object) -> str:
        return str(text) if _WORD.fullmatch(str(text)) else json.dumps(text, ensure_ascii=False)

    def spelled(feature: Feature) -> str:
        fields = [f"{key}: {value(text)}" for key, text in msgspec.to_builtins(feature).items()]
        return f"{{{', '.join(fields)}}}" if fields[1:] else value(feature.kind)

    lines = []
    for layer in (layer for layer in LAYERS if changes.get(layer)):
        lines.append(f"{layer}:\n")
        for where, features in sorted(changes[layer].items()):
            lines.append(f'  "{where}": [{", ".join(map(spelled, features))}]\n')
    return "".join(lines)


@dataclass
class _Reader:
    overlay: Document
    map: HexMap
    layer: Layer

    def read(self) -> Changes:
        changes: dict[Where, tuple[Feature, ...]] = {}
        for key, value in self.overlay.convert(dict[str, Any], self.layer).items():
            for where in self._places(key):
                if where in changes:
                    raise self.overlay.error(f"{where} is given twice", self.layer, key)
                features = (self._checked(each, where, key) for each in self._listed(key, value))
                changes[where] = tuple(dict.fromkeys(features))
        return changes

    def _hex(self, text: str, key: str) -> str:
        if (hex := self.map.find(text)) is None:
            cause = f"'{text.strip()}' is not a hex of this map{self.map.hint(text)}"
            raise self.overlay.error(cause, self.layer, key)
        return hex

    def _neighbour(self, of: str, text: str, key: str) -> str:
        if (hex := self._hex(text, key)) not in self.map.grid.neighbours[of]:
            raise self.overlay.error(f"{of} and {hex} are not neighbours", self.layer, key)
        return hex

    def _places(self, key: str) -> list[Where]:
        if self.layer not in BETWEEN_HEXES:
            return self.map.find_run(key) or [self._hex(key, key)]
        if key.count("|") != 1:
            cause = f"'{key}' must be two hexes with '|' between them"
            raise self.overlay.error(cause, self.layer, key)
        first, second = key.split("|")
        hex = self._hex(first, key)
        return [between(hex, self._neighbour(hex, second, key))]

    def _listed(self, key: str, value: Any) -> list[Feature]:
        if isinstance(value, dict):
            return [self.overlay.convert(Feature, self.layer, key)]
        if not isinstance(value, list):
            return [Feature(kind) for kind in str(value or "").split(",") if kind.strip()]
        return [
            Feature(each)
            if isinstance(each, str)
            else self.overlay.convert(Feature, self.layer, key, index)
            for index, each in enumerate(value)
        ]

    def _checked(self, feature: Feature, where: Where, key: str) -> Feature:
        file, path = self.map.features, (self.layer, key)
        kind = feature.kind if feature.kind in file.legend else plain(feature.kind.strip())
        if kind not in file.legend and self.layer not in ("places", "regions"):
            cause = f"'{kind}' is not in the legend{suggestion(kind, file.legend)}"
            raise self.overlay.error(cause, *path)
        for name in msgspec.to_builtins(feature):
            if name not in ("kind", *_KEYS.get(self.layer, ("name",))):
                raise self.overlay.error(f"'{name}' has no meaning in {self.layer}", *path)
        low = feature.low and self._hex(feature.low, key)
        if low and not (low in where.split("|") and is_slope(file, kind)):
            raise self.overlay.error("'low' must be one of the two hexes of a slope", *path)
        across = feature.across and self._neighbour(where, feature.across, key)
        return msgspec.structs.replace(feature, kind=kind, low=low, across=across)
