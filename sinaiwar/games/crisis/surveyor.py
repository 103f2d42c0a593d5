"""Range and the order of battle, from one view of Crisis: Sinai 1973. It has no line of sight."""

from collections import defaultdict
from collections.abc import Sequence

from sinaiwar.engine.ruleset import SIDES
from sinaiwar.engine.surveyor import Element, Measure, Surveyor, Viewpoint, groups
from sinaiwar.games.crisis import calendar
from sinaiwar.games.crisis.air import fleet
from sinaiwar.games.crisis.display.common import last_turn
from sinaiwar.games.crisis.display.faces import air_counter, counter
from sinaiwar.games.crisis.position import NATIONS, Position, Theatre
from sinaiwar.games.crisis.state import Air, Piece, State

_ARMIES = {
    "port_said": "Port Said Force", "second": "Second Army", "third": "Third Army",
    "ghq": "General Headquarters", "allies": "Allies",
}  # fmt: skip
_PLACES = {
    "ghq": "GHQ Reserve", "standby": "Waits for an HQ to cross", "lift": "Air Transport box",
    "breakdown": "Broken down", "built": "Built into a bridge", "eliminated": "Eliminated",
    "gone": "Out of the game",
}  # fmt: skip
_AIR_BOXES = {
    "ready1": "Ready 1", "ready2": "Ready 2", "flown": "Flown", "golan": "Golan Front",
    "eliminated": "Eliminated",
}  # fmt: skip
_MARKERS = {
    "OOS": "Out of Supply", "OOC": "Out of Command", "FIRED": "Fired", "BKTH": "Breakthru",
    "HASTY": "Hasty Attack", "ABOARD": "carried", "TOWED": "towed",
}  # fmt: skip


class CrisisSurveyor(Surveyor):
    MOVES = frozenset(("6.0", "9.3.1", "9.3.2", "14.1", "14.1.1"))

    def __init__(self, theatre: Theatre, state: State) -> None:
        self._position = Position(theatre, state)

    def measure(self, start: Viewpoint, end: Viewpoint) -> Measure:
        position = self._position
        distance, notes = position.land.map.grid.distance(start.place, end.place), []
        for piece in (piece for side in SIDES for piece in position.at(start.place, side)):
            if reach := position.kind(piece).range:
                verb = "reaches it" if distance <= reach else "falls short"
                notes.append(f"{position.name(piece)} {verb}, with a Range of {reach} (10.1)")
        verdict = "This game has no line of sight: only range counts (2.2.2)"
        return Measure(distance, None, verdict, tuple(notes))

    def order_of_battle(self) -> Sequence[Element]:
        return [Element(NATIONS[side], parts=tuple(self._army(side))) for side in SIDES]

    def _army(self, side: str) -> list[Element]:
        position, last = self._position, last_turn(self._position)
        members: dict[str, list[Piece]] = defaultdict(list)
        for piece in position.state.pieces.values():
            if piece.side == side and (piece.place != "due" or piece.due <= last):
                members[position.unit(piece).formation].append(piece)
        armies: dict[str, list[Element]] = defaultdict(list)
        for id, formation in position.roster.formations.items():
            if id in members:
                listed = self._formation(formation.name, members[id])
                armies[_ARMIES.get(formation.army or "", "")].append(listed)
        air = [a for a in position.state.air.values() if a.side == side and a.due <= last]
        rest = {
            "Breakdown counters": [*map(self._unit, members[""])],
            "Aircraft": [*map(self._air_unit, air)],
        }
        return armies.pop("", []) + groups(armies | rest)

    def _formation(self, name: str, pieces: list[Piece]) -> Element:
        hq = next((p.hex for p in pieces if p.hex and self._position.arm(p) == "hq"), None)
        hexes = [piece.hex for piece in pieces if piece.hex]
        seen = "seen" if pieces[0].side in self._position.state.unseen else "on the map"
        return Element(
            name,
            f"{len(hexes)} {seen}" * bool(hexes),
            f"HQ in {hq}" if hq else "",
            hq or next(iter(hexes), None),
            parts=tuple(map(self._unit, pieces)),
        )

    def _unit(self, piece: Piece) -> Element:
        shown, full = counter(self._position, piece), self._position.kind(piece).steps
        state = [f"{piece.steps} of {full} steps"] * (full > 1 and piece.steps > 0)
        state += [_MARKERS[badge.text] for badge in shown.badges if badge.text in _MARKERS]
        where = piece.hex or _PLACES.get(piece.place) or self._due(piece.due)
        return Element(shown.name, ", ".join(state), where, piece.hex, shown)

    def _air_unit(self, air: Air) -> Element:
        shown, damaged = air_counter(self._position, air), fleet.is_damaged(self._position, air)
        where = _AIR_BOXES.get(air.box) or self._due(air.due)
        return Element(shown.name, "damaged" * damaged, where, counter=shown)

    def _due(self, turn: int) -> str:
        return f"Due {calendar.turn_name(turn)}" if turn > self._position.state.turn else "Due now"
