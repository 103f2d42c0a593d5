"""The order of work within an Activation.

Nothing is remembered from one action to the next. The units are always taken in the same order,
so the last of them that has acted shows how far the work has got.
"""

from collections import defaultdict
from collections.abc import Iterator

from sinaiwar.engine.decisions import Decision, Option
from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.valley.activation.activities import unsettled
from sinaiwar.games.valley.doctrine import crossing, fighting, headquarters, manoeuvre
from sinaiwar.games.valley.doctrine.appraisal import Appraiser
from sinaiwar.games.valley.doctrine.corridor import corridor
from sinaiwar.games.valley.doctrine.outlook import Outlook
from sinaiwar.games.valley.movement import tether
from sinaiwar.games.valley.movement.effort import effort
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import Piece
from sinaiwar.hexes import Hex

_FEW_STEPS = 2
_SURE_THING = 1.0
"""An attack that is worth this is made at once, so that others can use the gap."""


def _order_of_march(position: Position) -> list[Piece]:
    """Tanks first, to clear the way; then the infantry, the best leading."""

    def turn(piece: Piece) -> tuple[bool, int, str]:
        faces = position.unit(piece).faces
        values = faces.get("deployed") or faces["move"]
        return values.av is None, -(values.av or 0) - values.ar, piece.id

    members = position.members(position.active)
    return sorted((p for p in members if p.effort and position.role(p) == "combat"), key=turn)


class _Work:
    def __init__(self, outlook: Outlook, decision: Decision) -> None:
        self.outlook, self.position, self.decision = outlook, outlook.position, decision
        self.appraiser = Appraiser(outlook)
        self.of_piece = defaultdict[str | None, list[Option]](list)
        self.of_verb = defaultdict[str, list[Option]](list)
        for option in decision.options:
            self.of_piece[option.piece].append(option)
            self.of_verb[option.verb].append(option)

    def strike(self, options: list[Option], least: float = fighting.WORTH_DOING) -> Advice | None:
        return fighting.best_strike(self.outlook, self.appraiser, options, least)

    def shoot(self, piece: Piece) -> Advice | None:
        return self.strike([o for o in self.of_piece[piece.id] if o.verb in fighting.FIRE_EVENTS])

    def move(self, piece: Piece) -> Advice | None:
        offered = self.of_piece[piece.id]
        if not any(option.verb in ("move", "enter", "flip") for option in offered):
            return None
        return manoeuvre.best_move(self.outlook, self.appraiser, piece, offered)

    def assaults(self, *, assisted: bool) -> list[Option]:
        attacks = self.of_verb["attack"]
        return [o for o in attacks if not assisted or fighting.has_assist(self.position, o)]

    def softening(self) -> list[Option]:
        """The air strikes that may well empty a hex that we want, before anyone moves."""

        def is_ripe(hex: Hex) -> bool:
            wanted = hex in corridor(self.outlook).blockers or (
                hex in self.position.activation.objectives and self.appraiser.prize(hex) > 0
            )
            defense = self.appraiser.defense(hex) if wanted else None
            if defense is None or self.position.has(defense.leader, "hard"):
                return False
            return defense.steps <= _FEW_STEPS

        return [o for o in self.of_verb["air_strike"] if not o.piece and is_ripe(o.hex or "")]

    def steps(self) -> Iterator[Advice | None]:
        outlook, position, decision = self.outlook, self.position, self.decision
        for option in self.of_verb["revive"]:
            yield Advice((option,), "A lost tank company comes back, at no cost.")
        mover = position.state.pieces.get(position.activation.mover or "")
        if mover and mover.effort and position.role(mover) == "combat":
            if outlook.plan.sorties and mover.effort.fired:  # another shot would STOP it here
                yield self.move(mover)
            yield self.shoot(mover)
            if mover.effort.fired or tether.must_move(position, mover):
                yield self.move(mover)
            yield manoeuvre.screen(outlook, mover, self.of_piece[mover.id])
        elif mover and position.role(mover) == "hq":
            yield headquarters.move_hq(outlook, decision, units_follow=True)
        for option in self.of_verb["halt"]:
            yield Advice((option,), "This unit has done all that it usefully can.")
        troops = [p for p in _order_of_march(position) if not crossing.is_tower(outlook, p)]
        acted = [n for n, p in enumerate(troops) if effort(p).began or effort(p).flipped]
        hq = position.hq(position.active)
        if not acted and not position.activation.attacked and headquarters.leads_off(outlook):
            yield headquarters.move_hq(outlook, decision, units_follow=True)
        if not position.active.route or (hq.effort and hq.effort.moved):
            yield headquarters.move_trains(outlook, decision)
        yield crossing.engineer(outlook, decision, only_to_the_bank=True)
        if not acted:
            yield self.strike(self.softening())
        yield self.strike(self.assaults(assisted=True), _SURE_THING)
        for piece in troops[max(acted, default=0) :]:
            if not effort(piece).began:
                yield manoeuvre.screen(outlook, piece, self.of_piece[piece.id])
                yield self.move(piece) or self.shoot(piece)
        yield self.strike(self.of_verb["attack"])
        yield crossing.engineer(outlook, decision, only_to_the_bank=False)
        yield self.strike(_spotted_by_the_stopped(position, self.of_verb["barrage"]), 0)
        if self.of_verb["air_strike"] and fighting.air_to_spare(outlook):
            yield self.strike(_spotted_by_the_stopped(position, self.of_verb["air_strike"]), 0)
        yield headquarters.move_hq(outlook, decision, units_follow=False)
        yield headquarters.break_out(outlook, decision)
        for piece in unsettled(position):
            if position.role(piece) == "combat":
                yield self.move(piece)
        yield headquarters.move_trains(outlook, decision)


def _spotted_by_the_stopped(position: Position, options: list[Option]) -> list[Option]:
    """Spotting STOPs a unit (BCS 5.4e), so the HQ, which may yet move, is spared it."""
    hq = position.hq(position.active).id
    return sorted(
        (o for o in options if o.piece != hq), key=lambda option: option.piece is not None
    )


def act(outlook: Outlook, decision: Decision) -> Advice:
    if advice := next(filter(None, _Work(outlook, decision).steps()), None):
        return advice
    if decision.options[0].verb == "finish":
        return Advice(decision.options[:1], "Nothing more is worth doing in this Activation.")
    return _settle(outlook, decision)


def _settle(outlook: Outlook, decision: Decision) -> Advice:
    """A step toward the HQ, for a piece that the rules will not let stay where it is."""
    position, first = outlook.position, decision.options[0]
    steps = [o for o in decision.options if o.piece == first.piece and o.verb == "move"]
    hq = position.hq(position.active).hex
    if steps and hq:
        first = min(steps, key=lambda option: outlook.grid.distance(option.hex or hq, hq))
    return Advice((first,), "This piece must end its move where it is in command.")
