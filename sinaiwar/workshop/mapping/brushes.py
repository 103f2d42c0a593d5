"""The palette, which is made from a map's legend and from what the map has of each kind."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from sinaiwar.content.map_features import LAYERS, LINES, Feature, Layer, Where
from sinaiwar.hexes import Hex
from sinaiwar.workshop.mapping.draft import Draft

LAYER_TITLES: dict[Layer, str] = {
    "terrain": "Terrain",
    "hexsides": "Hexsides",
    "roads": "Roads",
    "boundaries": "Boundaries",
    "sites": "Symbols",
    "places": "Names",
    "regions": "Regions",
}
_BUILT = ("city", "village", "fort")
_BESIDE_ROADS = ("railway", "great_river")
"""Styles that may share their hexes with a road."""


@dataclass(frozen=True)
class Brush:
    layer: Layer
    kind: str
    title: str
    style: str = ""
    region: str = ""
    """The name of the region that it paints."""
    needs: tuple[str, ...] = ()
    """The fields of a `Feature` that the owner gives it."""
    rivals: frozenset[str] = frozenset()
    """The kinds that it replaces."""


def title_of(draft: Draft, feature: Feature) -> str:
    entry = draft.map.features.legend.get(feature.kind)
    return entry.label.partition(",")[0] if entry else feature.kind.replace("_", " ").capitalize()


def _rivals(draft: Draft, layer: Layer, kind: str, kinds: list[str]) -> frozenset[str]:
    legend, here = draft.map.features.legend, draft.shipped[layer].values()
    if layer == "terrain" and any(len({each.kind for each in found}) > 1 for found in here):
        built = legend[kind].style in _BUILT  # a village stands on a hill
        return frozenset(each for each in kinds if (legend[each].style in _BUILT) == built)
    if layer == "roads" and legend[kind].style not in _BESIDE_ROADS:
        return frozenset(each for each in kinds if legend[each].style not in _BESIDE_ROADS)
    return frozenset(kinds if layer == "terrain" else [kind])


def _needs(layer: Layer, style: str, examples: list[Feature]) -> tuple[str, ...]:
    if layer == "sites":
        fields = ("name", "side", "label", "opens", "across")
        return tuple(name for name in fields if any(getattr(each, name) for each in examples))
    return ("name",) if layer in ("roads", "places") else ("low",) * (style == "slope")


def palette(draft: Draft) -> Iterator[Brush]:
    """A kind that the legend has and the map lacks is taken for terrain."""
    legend, seen = draft.map.features.legend, set()
    examples: dict[Layer, dict[str, list[Feature]]] = {each: defaultdict(list) for each in LAYERS}
    for features in (draft.shipped, draft.features):
        for layer in LAYERS:
            for each in dict.fromkeys(f for here in features[layer].values() for f in here):
                examples[layer][each.kind].append(each)
                seen.add(each.kind)
    examples["terrain"] |= {kind: [] for kind in legend if kind not in seen}
    for layer, found in examples.items():
        drawn = layer not in ("places", "regions")
        kinds = [kind for kind in legend if kind in found] if drawn else list(found)
        for kind in kinds:
            title, style = title_of(draft, Feature(kind)), legend[kind].style if drawn else ""
            if layer == "regions":
                yield from _region_brushes(draft, kind, title, found[kind])
            else:
                needs, rivals = (
                    _needs(layer, style, found[kind]),
                    _rivals(draft, layer, kind, kinds),
                )
                yield Brush(layer, kind, title, style, needs=needs, rivals=rivals)


def _region_brushes(draft: Draft, kind: str, title: str, found: list[Feature]) -> Iterator[Brush]:
    """Regions of a kind that share out the whole map replace one another."""
    held = sum(each.kind == kind for here in draft.shipped["regions"].values() for each in here)
    rivals = frozenset([kind] * (held == len(draft.map.grid.axial)))
    for name in dict.fromkeys(each.name for each in found):
        yield Brush("regions", kind, f"{title}: {name}", region=name, rivals=rivals)


def _is_like(brush: Brush, wanted: Feature, other: Feature) -> bool:
    """A road that is painted over without a name keeps its own."""
    unnamed = brush.layer in LINES and not wanted.name
    return other.kind == wanted.kind if unnamed else other == wanted


def paint(draft: Draft, brush: Brush, where: Where, wanted: Feature, *, add: bool = False) -> None:
    """With `add`, other kinds stay."""
    here, shipped = draft.at(brush.layer, where), draft.shipped[brush.layer].get(where, ())
    if brush.layer == "sites" and "name" in brush.needs and not wanted.name:
        wanted = replace(wanted, name=_name_for(draft, where, brush))

    def stays(other: Feature) -> bool:
        if other.kind != brush.kind:
            return add or other.kind not in brush.rivals
        # A hex may count for the victory of both sides.
        shared = brush.layer == "sites" and "label" not in brush.needs and other.side != wanted.side
        return shared or not brush.rivals or other.across != wanted.across

    alike = [each for each in here if _is_like(brush, wanted, each)]
    alike = alike or [each for each in shipped if _is_like(brush, wanted, each)] or [wanted]
    draft.put(brush.layer, where, dict.fromkeys([*filter(stays, here), *alike]))


def _name_for(draft: Draft, hex: Hex, brush: Brush) -> str:
    named = [each for each in draft.at("sites", hex) if each.kind == brush.kind]
    named += [each for each in draft.shipped["sites"].get(hex, ()) if each.kind == brush.kind]
    return next((each.name for each in (*named, *draft.at("places", hex))), f"{brush.title} {hex}")


def erase(draft: Draft, brush: Brush, where: Where) -> None:
    """Symbols and regions go one kind at a time, and the other layers wholly."""

    def stays(other: Feature) -> bool:
        named = brush.layer == "regions" and other.name != brush.region
        return brush.layer in ("sites", "regions") and (other.kind != brush.kind or named)

    draft.put(brush.layer, where, filter(stays, draft.at(brush.layer, where)))
    for near in draft.map.grid.neighbours[where] if "across" in brush.needs else ():
        others = draft.at("sites", near)
        draft.put("sites", near, (f for f in others if stays(f) or f.across != where))
