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
    def company(self) -> list[str]:
        """The other pieces that it names."""
        named = dict.fromkeys(option.piece for option in self.options)
        return [id for id in named if id and id != self.piece]

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return (*map(_hex_of, self.path), *(self.arrow or ()), *filter(None, [self.beacon]))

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
    if first.plan:
        return Suggestion(advice.gist or "this plan", advice.reason, options)
    name = own.counters[piece].name if piece in own.counters else ""
    start, home = own.place_of(piece), own.hexes.get(piece or "")
    made = Suggestion(advice.gist, advice.reason, options, piece, beacon=first.hex or home)
    moving = first.manner == "step" or bool(rest and not first.hex)
    if way := advice.path or tuple(each.hex for each in options if each.hex and moving):
        end, more = _hex_of(way[-1]), len(made.company)
        words = f"move {name or 'it'}{f' and {more} more' * bool(more)} to {way[-1]}"
        path = (*filter(None, [start]), *way)
        return replace(made, words=advice.gist or words, path=path, beacon=end)
    if first.manner == "strike" and home and first.hex and first.hex != home:
        made = replace(made, arrow=(home, first.hex))
    if advice.gist:
        return made
    # A bare name or hex means nothing without the question, whose place the suggestion takes.
    if str(first) in name or (decision.piece and first.hex and not first.piece):
        made = replace(made, reason=f"{decision.prompt}  ·  {advice.reason}")
    return replace(made, words=_wording(first, name if first.piece else ""))


def _wording(option: Option, name: str) -> str:
    words = str(option)
    named = name in words or words in name
    if option.hex and option.hex not in words:
        words += f" at {option.hex}"
    return words if named else f"{words} ({name})"


def _hex_of(place: str) -> Hex:
    return place.partition("/")[0]
