"""What lies in a hex and on its sides, in words, with where each thing comes from."""

from collections import defaultdict

from sinaiwar.content.map_features import Feature, Layer
from sinaiwar.content.provenance import OWNER
from sinaiwar.hexes import Hex
from sinaiwar.workshop.mapping.brushes import title_of
from sinaiwar.workshop.mapping.draft import Draft


def _words(draft: Draft, layer: Layer, feature: Feature, hex: Hex) -> str:
    title = title_of(draft, feature)
    if layer == "places":
        return f"“{feature.name}”"
    words = [title, feature.label, f"“{feature.name}”" * bool(feature.name)]
    words.append(draft.desk.box.side_names.get(feature.side or "", ""))
    words.append(f"across to {feature.across}" * bool(feature.across))
    words.append(f"from {feature.opens}" * bool(feature.opens))
    words.append(("up" if feature.low == hex else "down") * bool(feature.low))
    return " ".join(filter(None, words))


def describe(draft: Draft, hex: Hex) -> list[str]:
    toward: dict[tuple[str, str], list[Hex]] = defaultdict(list)
    if not draft.at("terrain", hex):
        toward["No terrain", OWNER if ("terrain", hex) in draft.owned else ""] = []
    for layer, where in draft.spots_of(hex):
        others, here = [each for each in where.split("|") if each != hex], draft.at(layer, where)
        for feature in here:
            source: str = draft.provenance(layer, where, feature)
            toward[_words(draft, layer, feature, hex), source] += others
        for gone in (each for each in draft.shipped[layer].get(where, ()) if each not in here):
            toward[_words(draft, layer, gone, hex), "gone"] += others
    lines = []
    for (words, source), hexes in toward.items():
        words += f" to {', '.join(hexes)}" * bool(hexes)
        told = {OWNER: f"◆ {words} (yours)", "gone": f"◆ Taken away: {words}", "": words}
        lines.append(told.get(source, f"{words} ({source})"))
    return lines
