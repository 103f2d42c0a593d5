"""A decision's options, sorted by what the player must point at to take them."""

from collections import defaultdict
from collections.abc import Iterable

from sinaiwar.engine.decisions import Manner, Option, Plan
from sinaiwar.hexes import Hex


class Menu:
    def __init__(
        self, options: Iterable[Option], default: Option | None, plan: Plan | None
    ) -> None:
        self._by_piece: dict[str | None, list[Option]] = defaultdict(list)
        for option in options:
            self._by_piece[option.piece].append(option)
        self.default = default if default and default in self.of(default.piece) else None
        self.drafted = [id for _, ids in plan or () for id in ids]
        self.pieces = [id for id in self._by_piece if id] + self.drafted
        """Those that can be pointed at, in the game's order."""

    def fill_in(self, piece: str, options: Iterable[Option]) -> None:
        """Put all of a piece's options in the place of those that an outline gave."""
        self._by_piece[piece] = list(options)

    def of(self, piece: str | None, *manners: Manner) -> list[Option]:
        return [o for o in self._by_piece.get(piece, ()) if not manners or o.manner in manners]

    def at(self, piece: str | None, hex: Hex | None, manner: Manner) -> list[Option]:
        """What a piece can do to a hex, and what can be done to it without a piece."""
        owners = (piece, None) if piece else (None,)
        return [o for owner in owners for o in self.of(owner, manner) if hex and o.hex == hex]

    def buttons(self, piece: str | None) -> list[Option]:
        return [o for o in self.of(piece, "button", "pick") if o.hex is None]

    def sole_pick(self, piece: str) -> Option | None:
        """The option that a click on the piece takes at once."""
        options = self.of(piece)
        only = options[0] if len(options) == 1 else None
        return only if only and only.manner == "pick" and only.hex is None else None

    def can_act(self, piece: str) -> bool:
        """Whether it can move or fight, rather than merely be adjusted."""
        return bool(self.of(piece, "step", "strike", "pick")) or piece in self.drafted
