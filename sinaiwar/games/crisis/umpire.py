"""What the umpire may change in Crisis: Sinai 1973."""

from collections.abc import Iterator
from functools import partial

from sinaiwar.engine import umpire
from sinaiwar.engine.log import Clerk
from sinaiwar.engine.ruleset import SIDES, Outcome
from sinaiwar.engine.umpire import Entries, Fields, Members, Refused, Setting, Subject, act
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.movement import phase as movement
from sinaiwar.games.crisis.position import NATIONS, SIDE_NAMES, Play, Position
from sinaiwar.games.crisis.state import Air, Bridge, Bridgehead, Piece, Wreck
from sinaiwar.games.crisis.victory import places, politics
from sinaiwar.hexes import Hex

_PLACES = {
    "due": "the reinforcements",
    "ghq": "the GHQ Reserve",
    "standby": "standby",
    "lift": "the Air Transport box",
    "breakdown": "the Breakdown box",
    "built": "the Canal",
    "eliminated": "the eliminated units",
    "gone": "the box",
}
_BOXES = {"ready1": "Ready 1", "ready2": "Ready 2", "flown": "Flown", "golan": "Golan Front"}
_MARKERS = {
    "hasty": "Hasty Attack",
    "fired": "Fired",
    "committed": "Committed",
    "exploits": "Breakthru",
}
_DEEDS = {"owes": "Must attack", "fought": "Has fought in this phase"}
_MOST = 99
_MOST_WRECKS = 12


class CrisisUmpire(umpire.Umpire):
    HIGH_IS_GOOD = frozenset(("9.2.6", "13.2.2", "18.1.2", "18.2.4", "21.1.1"))
    LOW_IS_GOOD = frozenset((
        "9.2.2", "9.5", "10.2.2", "12.2.3", "15.6", "17.2", "18.4.1", "18.4.3", "18.6.2", "18.7.1",
        "18.9.3",
    ))  # fmt: skip

    def __init__(self, position: Position) -> None:
        """In mid-procedure it must be given the rules' own `Play`, whose index it keeps up."""
        if not isinstance(position, Play):
            position = Play(position.theatre, position.state, Clerk())
        self.play, self.state = position, position.state

    def subjects(self) -> Iterator[Subject]:
        state, play = self.state, self.play
        yield Subject(umpire.GAME, "The game", self._game)
        for side in SIDES:
            name = f"{SIDE_NAMES[side]} tracks and score"
            yield Subject(side, name, partial(self._army, side), side)
        if play.plays("air"):
            yield Subject("air_defence", "Radar and SAM Tracks", self._air_defence)
        for piece in state.pieces.values():
            bridge = state.bridges.get(piece.id)
            hex = bridge.west if bridge else piece.hex
            settings = partial(self._bridge, bridge) if bridge else partial(self._piece, piece)
            where = hex or _PLACES[piece.place]
            yield Subject(piece.id, play.name(piece), settings, piece.side, where, hex)
        for air in state.air.values():
            where = _BOXES.get(air.box) or _PLACES[air.box]
            yield Subject(air.id, play.air_name(air), partial(self._air, air), air.side, where)

    def hex_subject(self, hex: Hex) -> Subject | None:
        if hex not in self.play.grid:
            return None
        return Subject(umpire.HEX + hex, f"Hex {hex}", partial(self._hex, hex), hex=hex)

    def settle(self) -> None:
        self.play.forget()
        if (moving := self.state.movement) and not moving.path:
            moving.party = []  # it has not set out, and may have lost the right to
        outcome = self.state.outcome
        if outcome and outcome.rule == (on_points := politics.verdict(self.play)).rule:
            self.state.outcome = on_points

    def _game(self) -> Iterator[Setting]:
        state, fields = self.state, Fields(self.state)
        if state.battle or state.barrage or state.mission:
            told = "drops the combat or mission under way"
            yield act("call_off", "Call off the combat", told, self._call_off, breaks_off=True)
        if not state.outcome:
            yield umpire.skip(state, state.phase or "the set-up", self._stop_everything)
        first, last = self.play.opening.set_up.turn, self.play.scenario.last_turn
        yield fields.number("turn", "Turn", first, last)
        yield fields.choice("first_player", "First player", SIDE_NAMES)
        yield fields.number("breakthroughs", "Breakthroughs in this player-turn", 0, _MOST)
        yield fields.switch("israel_crossed", "Israel has crossed the Canal")
        if self.play.scenario.ceasefire != "none":
            yield fields.number("ceasefire", "Turn of the Ceasefire (0 for none)", 0, last + 2)
            yield fields.number("violations", "Violations", 0, politics.MOST_VIOLATIONS)
        yield umpire.verdict(state.outcome, SIDE_NAMES, self._end)

    def _call_off(self) -> None:
        state = self.state
        if battle := state.battle:  # or the same attack would be owed again
            state.spent = [*dict.fromkeys((*state.spent, *battle.hexes))]
            state.owed = [hex for hex in state.owed if hex not in battle.hexes]
            for piece in self.play.pieces(battle.attack.units + battle.defence.units):
                piece.owes, piece.fought = False, True
        state.battle = state.barrage = state.mission = None

    def _stop_everything(self) -> None:
        self._call_off()
        if self.state.movement:
            movement.close(self.play)
        self.state.redrawing, self.state.at_stake = False, ""

    def _end(self, outcome: Outcome) -> None:
        self._stop_everything()
        self.state.outcome = outcome

    def _army(self, side: str) -> Iterator[Setting]:
        army, most = self.state.armies[side], umpire.MOST_AWARDED
        points, stock = Fields(Entries(army.points, 0)), Fields(Entries(army.replacements, None))
        yield points.number(umpire.AWARDED, "VPs awarded by the umpire", -most, most, "score")
        kinds = (self.play.kind(p) for p in self.state.pieces.values() if p.side == side)
        for pool in sorted({*army.replacements, *(kind.pool for kind in kinds if kind.pool)}):
            label = f"{pool.replace('_', ' ').capitalize()} Replacements"
            yield stock.number(pool, label, 0, _MOST, f"replacements {pool}")
        yield Fields(army).number("unit_losses", "Ground losses, in VPs", 0, most)
        yield Fields(army).number("air_losses", "Air steps lost", 0, most)
        yield Fields(army).number("airlift", "Turn of the Airlift (0 for none)", 0, _MOST)

    def _air_defence(self) -> Iterator[Setting]:
        chart = self.play.charts["air-defence"]
        for row in chart.table.rows:
            fields = Fields(self.state.tracks[row.label])
            for name, word in (("radar", "Radar"), ("sam", "SAMs")):
                most = chart.number(row.id, name)
                yield fields.number(name, f"{row.label} {word}", 0, most, f"{name} {row.id}")

    def _hex(self, hex: Hex) -> Iterator[Setting]:
        state, play = self.state, self.play
        passed = Fields(Entries(state.passed, play.first_owners[hex]))
        yield passed.choice(hex, "Last entered by", NATIONS, "passed")
        for prize in places.prizes(play):
            if hex in prize.hexes:
                holders = Fields(Entries(state.holders, play.first_owners[prize.hexes[0]]))
                yield holders.choice(prize.id, f"{prize.name} scored by", NATIONS, prize.id)
        if any(site.hex == hex for site in play.land.map.features.sites):
            yield Fields(Members(state.destroyed_sites)).switch(hex, "Site destroyed", "destroyed")
        yield from (self._wrecks(hex, side) for side in SIDES)
        if banks := play.land.far_banks.get(hex):
            head = state.bridgeheads.get(hex)
            choices = {"": "None"} | {
                f"{side} {bank}": f"{SIDE_NAMES[side]}, to {bank}"
                for side in SIDES
                for bank in banks
            }
            put, value = partial(self._set_bridgehead, hex), head and f"{head.side} {head.towards}"
            yield Setting("bridgehead", "Bridgehead", "choice", put, value or "", choices)
        if hex in state.owed:
            yield Fields(Members(state.owed)).switch(hex, "Must be attacked", "owed")

    def _wrecks(self, hex: Hex, side: str) -> Setting:
        return umpire.pile(
            f"wrecks {side}", f"{SIDE_NAMES[side]} wrecks", self.state.wrecks,
            lambda wreck: (wreck.hex, wreck.side) == (hex, side),
            partial(self._new_wreck, hex, side), _MOST_WRECKS,
        )  # fmt: skip

    def _new_wreck(self, hex: Hex, side: str) -> Wreck:
        kinds = (self.play.kind(p) for p in self.state.pieces.values() if p.side == side)
        pool = next((kind.pool for kind in kinds if kind.arm == "tank" and kind.pool), None)
        if pool is None:
            raise Refused(f"{NATIONS[side]} has no tanks in this scenario")
        return Wreck(side, hex, pool)

    def _set_bridgehead(self, hex: Hex, value: str) -> None:
        self.state.bridgeheads.pop(hex, None)
        if value:
            self.state.bridgeheads[hex] = Bridgehead(*value.split())

    def _piece(self, piece: Piece) -> Iterator[Setting]:
        play, remove = self.play, partial(self._remove, piece)
        full = play.full_steps(piece)
        yield umpire.move(piece.hex, partial(self._put, piece), back=not piece.steps)
        if not piece.steps:
            return
        # A counter's back is its weaker side, and a Remnant counter has the last two of four.
        other_side = piece.steps + (1 if (full - piece.steps) % 2 else -1)
        if other_side:
            flip = partial(setattr, piece, "steps", other_side)
            yield act("flip", "Flip", f"is flipped, to {other_side} of {full} steps", flip)
        yield from umpire.steps(piece, full, remove)
        yield umpire.remove(remove)
        if piece.hex is None:
            if piece.place == "due":
                yield Fields(piece).number("due", "Due on turn", 0, play.scenario.last_turn)
            return
        if play.arm(piece) == "bridging" and play.kind(piece).bridge:
            for bank in play.land.far_banks.get(piece.hex, ()):
                span, told = partial(self._span, piece, bank), f"spans the Canal to {bank}"
                yield act(f"span {bank}", f"Bridge to {bank}", told, span)
        yield from (Fields(piece).switch(*each) for each in _MARKERS.items())
        yield from (Fields(piece, secret=True).switch(*each) for each in _DEEDS.items())
        if piece.effort or piece.moved:
            again = partial(self._give_back_move, piece)
            yield act("unmove", "Let it move again", "may move again", again, secret=True)

    def _put(self, piece: Piece, hex: Hex) -> None:
        play = self.play
        if hex not in play.grid:
            raise Refused(f"{hex} is not in the playing area")
        if hex in play.land.water:
            raise Refused(f"{hex} is under water")
        if any(hex in play.stacks[side] for side in SIDES if side != piece.side):
            raise Refused(f"The enemy is in {hex}")
        riders = play.load(piece)
        piece.steps, piece.carrier, piece.towed_by = piece.steps or 1, "", ""
        for each in (piece, *riders):
            self._part(each)
            each.entries, each.inside = [], False
            play.put(each, hex)

    def _remove(self, piece: Piece) -> None:
        for rider in self.play.load(piece):
            rider.carrier = ""
        self._part(piece)
        if (barrage := self.state.barrage) and piece.id in barrage.guns:
            self.state.barrage = None  # it was only being planned
        for_good = self.play.arm(piece) in ("commander", "garrison", "hq")
        self.play.remove(piece, "gone" if for_good else "eliminated")
        piece.steps, piece.carrier, piece.towed_by, piece.effort = 0, "", "", None

    def _part(self, piece: Piece) -> None:
        """From its bridge works, its claim to command, and the stack in motion."""
        state = self.state
        piece.works = None
        state.claims = {id: c for id, c in state.claims.items() if piece.id not in (id, c.hq)}
        if state.movement and piece.id in state.movement.party:
            state.movement.party.remove(piece.id)
            if not state.movement.party:
                state.movement.path = []

    def _give_back_move(self, piece: Piece) -> None:
        self._part(piece)
        piece.effort, piece.moved = None, False

    def _span(self, piece: Piece, bank: Hex) -> None:
        assert piece.hex
        if bridges.between(self.play, piece.hex, bank):
            raise Refused("There is a bridge there already")
        self._part(piece)
        bridges.span(self.play, piece, piece.hex, bank)

    def _bridge(self, bridge: Bridge) -> Iterator[Setting]:
        fields = Fields(bridge)
        yield umpire.move(None, partial(self._take_up, bridge))
        yield umpire.remove(partial(self._take_up, bridge, None))
        yield fields.choice("side", "Held by", NATIONS)
        yield fields.number("hits", "Hits", 0, 2)
        yield fields.number("traffic", "Traffic", 0, len(bridges.marker(self.play, bridge)))

    def _take_up(self, bridge: Bridge, hex: Hex | None) -> None:
        piece = self.state.pieces[bridge.id]
        del self.state.bridges[bridge.id]
        if hex is None:
            self._remove(piece)
        else:
            self._put(piece, hex)

    def _air(self, air: Air) -> Iterator[Setting]:
        def remove() -> None:
            air.steps, air.box = 0, "eliminated"

        def restore() -> None:
            air.steps, air.box = 1, "flown"

        if not air.steps:
            yield act("restore", "Restore", "is restored, with 1 step", restore)
            return
        yield from umpire.steps(air, self.play.air_type(air).steps, remove)
        yield umpire.remove(remove)
        due = {"due": "Not yet arrived"} if air.box == "due" else {}
        yield Fields(air).choice("box", "Box", due | _BOXES)
