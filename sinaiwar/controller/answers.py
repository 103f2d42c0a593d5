"""Answers "why?" about a piece, a hex, a roll, a modifier or the decision in hand.

The explainer has only what the viewer knows. Reach and refusals are those that the map shows.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec import Struct

from sinaiwar.controller import cues
from sinaiwar.controller.controller import Controller
from sinaiwar.controller.sources import Sources
from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.explainer import Explainer, Reason, barred
from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.reasons import Forecast, Modifier, Refusal, signed
from sinaiwar.engine.ruleset import Reach
from sinaiwar.engine.scene import Counter
from sinaiwar.hexes import Hex

Subject = Counter | Hex | LogEntry | Forecast | Modifier | None
"""None is the decision in hand."""

_PEEK = Reason("Peek (P) tells more", "This is only what both players know", tone="info")


class Answer(Struct, frozen=True):
    title: str
    sections: dict[str, list[Reason]]
    further: list[tuple[str, Subject]] = []
    """What can be asked next."""
    on_chart: LogEntry | None = None
    """What a chart could show of it."""

    def __str__(self) -> str:
        reasons = (reason for reasons in self.sections.values() for reason in reasons)
        return "\n".join([self.title, *(f"{r.lead}. {r.text} [{r.rule}]" for r in reasons)])


def _filled(sections: dict[str, Iterable[Reason]]) -> dict[str, list[Reason]]:
    return {heading: found for heading, each in sections.items() if (found := list(each))}


def _named(modifier: Modifier) -> str:
    return f"{signed(modifier.value)}  {modifier.reason}"


class Inquiry:
    """Good until the next gesture."""

    def __init__(self, controller: Controller, sources: Sources) -> None:
        self._controller, self._table, self._sources = controller, controller.table, sources

    @cached_property
    def _explainer(self) -> Explainer:
        table = self._table
        state = table.game.known_to(table.viewer) if table.game else table.rules.laid_out()
        return table.rules.explainer(state)

    @property
    def _decision(self) -> Decision | None:
        """One that the rules have put, and that is open to an answer."""
        decision = self._table.whole_decision
        held = self._controller.paused or self._table.waiting
        return None if decision is None or decision.roll or held else decision

    def at(self, hex: Hex, counter: str | None = None) -> Subject:
        """What a click there asks about: a piece, unless another is selected to act on the hex."""
        controller, table = self._controller, self._table
        stack, home = table.own.at(hex), table.own.hexes.get(controller.selected or "")
        if counter and (fanned := next((c for c in stack if c.id == counter), None)):
            return fanned
        if hex == home:
            return table.own.counters[controller.selected or ""]
        seen = () if controller.selected else table.openly_at(hex)
        return seen[0] if seen else hex

    def answer(self, subject: Subject) -> Answer:
        match subject:
            case Counter():
                return self._about_piece(subject)
            case str():
                return self._about_hex(subject)
            case LogEntry():
                return self._about_entry(subject)
            case Forecast():
                return self._about_forecast(subject)
            case Modifier():
                return self._about_modifier(subject)
        return self._about_decision()

    def _refusal(self, act: str, why: Refusal) -> list[Reason]:
        return [barred(act, why), *self._sources.quote(why.rule)]

    def _why_not(self, decision: Decision, piece: str, hex: Hex | None) -> Refusal:
        """Where a game can only repeat its prompt, that is said plainly."""
        why = self._table.own.guide.why_not(decision, piece, hex)
        if why.reason.endswith((decision.prompt, decision.hint or decision.prompt)):
            return Refusal(f"That is no part of this decision: {decision.prompt}", why.rule)
        return why

    def invitation(self) -> Answer:
        """Kept short, since the player is about to click on what lies beneath it."""
        hint = Reason("", "Click any counter, hex, modifier, button or line of the log.")
        further = [
            ("This decision, and what is not offered", None),
            *self._about_decision().further,
        ]
        return Answer("Ask why", {"": [hint]}, further)

    def _about_decision(self) -> Answer:
        controller, table, decision = self._controller, self._table, self._decision
        sections: dict[str, Iterable[Reason]] = {}
        further: list[tuple[str, Subject]] = []
        if controller.refusal:
            sections["Your last click"] = self._refusal("Refused", controller.refusal)
        if decision:
            sections["Not offered"] = [*self._explainer.withheld(decision, None), *self._no_undo()]
            sections["This decision"] = self._sources.quote(decision.rule)
            sections[""] = [_PEEK] * table.discreet
        elif table.game and (outcome := table.game.outcome):
            sections["The result"] = [
                Reason("The game is over", outcome.reason),
                *self._sources.quote(outcome.rule),
            ]
        if chosen := table.own.counters.get(controller.selected or ""):
            further.append((chosen.name, chosen))
        if odds := cues.forecast(controller):
            further.append((f"The forecast: {odds.title}", odds))
        if roll := next((entry for entry in reversed(table.log) if entry.dice), None):
            further.append((f"The last roll: {roll.text}", roll))
        return Answer(decision.prompt if decision else "The table", _filled(sections), further)

    def _no_undo(self) -> list[Reason]:
        game = self._table.game
        if game is None or self._table.can_undo:
            return []
        return [barred("Undo", Refusal(game.why_no_undo[:1].upper() + game.why_no_undo[1:]))]

    def _about_piece(self, counter: Counter) -> Answer:
        controller, table, decision = self._controller, self._table, self._decision
        hex, own = table.own.hexes.get(counter.id), bool(decision and counter.side == decision.side)
        printed = () if table.discreet else [Reason(note) for note in counter.notes]
        missing: list[Reason] = []
        if decision and own:
            missing += self._explainer.withheld(decision, counter.id)
            if not missing and counter.id not in controller.menu.pieces:
                why = self._why_not(decision, counter.id, None)
                missing = self._refusal("Not lit", why)
        elif decision and hex and counter.side:
            missing += self._explainer.against(decision, controller.selected, hex)
        sections: dict[str, Iterable[Reason]] = {
            "How it stands": list(self._explainer.standing(counter.id)) or printed,
            "Not offered" if own else "Not offered against it": missing,
            "": [_PEEK] * (own and table.discreet),
        }
        further = [*self._pieces_in(hex, but=counter.id), *[(f"Hex {hex}", hex)] * bool(hex)]
        further += [("The decision in hand", None)] * bool(decision)
        return Answer(counter.name or counter.face.title, _filled(sections), further)

    def _pieces_in(self, hex: Hex | None, but: str = "") -> list[tuple[str, Subject]]:
        seen = (c for c in self._table.openly_at(hex) if c.face.layout != "blank" and c.id != but)
        return [(counter.name or counter.face.title, counter) for counter in seen]

    def _about_hex(self, hex: Hex) -> Answer:
        controller, table, decision = self._controller, self._table, self._decision
        chosen, reach = table.own.counters.get(controller.selected or ""), controller.reach
        sections: dict[str, Iterable[Reason]] = {}
        further = self._pieces_in(hex)
        if decision:
            acts = controller.menu.at(controller.selected, hex, "strike")
            acts += controller.menu.at(controller.selected, hex, "pick")
            acts = [each for each in acts if not cues.is_veiled(controller, each)]
            missing = list(self._explainer.against(decision, controller.selected, hex))
            if reach and hex in reach.costs:
                cost = f": {reach.costs[hex]}" * bool(reach.costs[hex])
                sections[f"In reach{cost}"] = self._cost(reach, hex)
            elif chosen and not acts and hex != table.own.hexes.get(chosen.id):
                why = self._why_not(decision, chosen.id, hex)
                if all(each.text != why.reason for each in missing):
                    foes = any(c.side not in (chosen.side, None) for c in table.own.at(hex))
                    act = "No move or attack there" if foes else "It cannot go there"
                    sections["Out of reach"] = self._refusal(act, why)
            sections["On offer"] = [Reason(act.label, tone="good") for act in acts if act.label]
            sections["Not offered"] = missing
            for each in acts:
                if odds := table.own.forecast(each):
                    further.append((f"The chances: {each.label or odds.title}", odds))
        sections["The hex"] = self._explainer.ground(hex, decision.side if decision else None)
        sections[""] = [_PEEK] * bool(chosen and table.discreet)
        further += [(chosen.name, chosen)] if chosen else []
        title = f"Hex {hex}" + (f", for {chosen.name}" if chosen else "")
        return Answer(title, _filled(sections), further)

    def _cost(self, reach: Reach, hex: Hex) -> Iterator[Reason]:
        controller, route = self._controller, reach.route(hex)
        if reach.costs[hex] and controller.selected:
            yield from self._explainer.cost([controller.selected, *controller.company], route)
        if route.warning:
            yield Reason(route.warning[0].upper() + route.warning[1:], tone="mixed")

    def _about_forecast(self, odds: Forecast) -> Answer:
        terms = [Reason(odds.summary), *(Reason("", note) for note in odds.notes)]
        if odds.estimate:
            terms.append(Reason("An estimate", "Something unseen could change these figures"))
        sections: dict[str, Iterable[Reason]] = {
            "The chances": terms,
            "The rule": self._sources.quote(odds.rule),
        }
        modifiers = (*odds.modifiers, *filter(None, [odds.net]))
        return Answer(odds.title, _filled(sections), [(_named(each), each) for each in modifiers])

    def _about_entry(self, entry: LogEntry) -> Answer:
        rolled = [Reason(f"Rolled {', '.join(map(str, entry.dice))}")] if entry.dice else []
        rolled += [Reason("", entry.detail)] * bool(entry.detail)
        sections: dict[str, Iterable[Reason]] = {
            "What happened": [*rolled, *self._sources.reading(entry.cells)],
            "The rule": self._sources.quote(entry.rule),
        }
        further: list[tuple[str, Subject]] = [(_named(each), each) for each in entry.modifiers]
        return Answer(entry.text, _filled(sections), further, entry if entry.cells else None)

    def _about_modifier(self, modifier: Modifier) -> Answer:
        sections: dict[str, Iterable[Reason]] = {
            "The rule": self._sources.quote(modifier.rule),
            "The figure": self._sources.origin(modifier),
        }
        found = self._sources.row_of(modifier)
        row = LogEntry(_named(modifier), cells=(found[0].at(found[1].id),)) if found else None
        return Answer(_named(modifier), _filled(sections), on_chart=row)
