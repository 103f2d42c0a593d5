"""The computer's advice to a person, in words and on the map."""

from msgspec import Struct
from msgspec.structs import replace

from sinaiwar.controller.highlights import Highlights
from sinaiwar.controller.sight import Sight
from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.hexes import Hex


class Suggestion(Struct, frozen=True):
    """With no options, it is yet to come."""

    words: str
    reason: str = ""
    options: tuple[Option, ...] = ()
    piece: str | None = None
    path: tuple[Hex, ...] = ()
    arrow: tuple[Hex, Hex] | None = None
    beacon: Hex | None = None

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return (*self.path, *(self.arrow or ()), *filter(None, [self.beacon]))

    def drawn_on(self, highlights: Highlights) -> Highlights:
        if not self.options:
            return highlights
        path = tuple((hex, "") for hex in self.path)
        arrow = self.arrow or highlights.arrow
        return replace(highlights, path=path, arrow=arrow, beacon=self.beacon, tip=None)


def suggestion_of(advice: Advice, decision: Decision, own: Sight) -> Suggestion:
    wanted, *rest = advice.options
    first = next((each for each in decision.options if each.answer == wanted.answer), wanted)
    options, piece = (first, *rest), first.piece or decision.piece
    name = own.counters[piece].name if piece in own.counters else ""
    start, hexes = own.place_of(piece), [each.hex for each in options if each.hex]
    made = Suggestion(str(first), advice.reason, options, piece, beacon=first.hex or start)
    if first.plan:
        return replace(made, words="this plan", piece=None, beacon=None)
    if hexes and (rest or first.manner == "step") and first.manner != "strike":
        path = (*filter(None, [start]), *hexes)
        words = f"move {name or 'it'} to {hexes[-1]}"
        return replace(made, words=words, path=path, beacon=hexes[-1])
    if first.hex and first.hex not in made.words:
        made = replace(made, words=f"{made.words}, {first.hex}")
    if first.piece and name and name not in made.words:
        made = replace(made, words=f"{made.words} ({name})")
    home = own.hexes.get(piece or "")
    if first.manner == "strike" and home and first.hex and first.hex != home:
        return replace(made, arrow=(home, first.hex))
    return made
