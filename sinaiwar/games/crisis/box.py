"""Crisis: Sinai 1973, as the engine sees it."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.reader import Document
from sinaiwar.engine.game_box import GameBox
from sinaiwar.engine.log import Clerk
from sinaiwar.engine.rule_options import still_open
from sinaiwar.engine.ruleset import Guide, Listing, Outcome, PieceReport, Ruleset
from sinaiwar.games.crisis import calendar, fog, invariants, secrets, sequence
from sinaiwar.games.crisis.basics import points, supply
from sinaiwar.games.crisis.data.components import MAP, Components
from sinaiwar.games.crisis.data.scenario import Scenario
from sinaiwar.games.crisis.data.scenario_reader import read_outline, read_scenario
from sinaiwar.games.crisis.guide.guide import CrisisGuide
from sinaiwar.games.crisis.options import OPTIONS, options_for
from sinaiwar.games.crisis.position import SIDE_NAMES, Play, Position, Theatre
from sinaiwar.games.crisis.set_up import first_state
from sinaiwar.games.crisis.state import ARAB, ISRAELI, State
from sinaiwar.games.crisis.victory.politics import MOST_VIOLATIONS
from sinaiwar.games.crisis.viewing import Viewing

if TYPE_CHECKING:
    from sinaiwar.engine.counter_tables import CounterTables
    from sinaiwar.engine.designer import Designer
    from sinaiwar.engine.doctrine import Doctrine
    from sinaiwar.engine.explainer import Explainer
    from sinaiwar.engine.surveyor import Surveyor
    from sinaiwar.engine.tally import Measure
    from sinaiwar.engine.umpire import Umpire


def _listing(scenario: Scenario) -> Listing:
    assert scenario.set_up
    first, open_ended = scenario.set_up.turn, scenario.ceasefire != "none"
    last = scenario.last_turn + MOST_VIOLATIONS * (scenario.ceasefire == "fixed")
    return Listing(
        id=scenario.scenario,
        game=Crisis.name,
        title=scenario.title,
        number=scenario.number,
        description=scenario.description,
        first_day=calendar.day_of(first),
        last_day=None if open_ended else calendar.day_of(last),
        turns=last - first + 1,
    )


class CrisisRules(Ruleset[State]):
    state_type = State

    def __init__(self, game: GameBox, source: Document, theatre: Theatre) -> None:
        self.game, self.source, self.theatre = game, source, theatre
        self.own = theatre.components.own
        self.listing = _listing(theatre.scenario)
        self.options = still_open(options_for(theatre.scenario), theatre.scenario.options)
        self.maps = {MAP: theatre.land.map}
        self._play: Play | None = None
        """Kept from step to step, with all that it has worked out."""
        self._viewing = Viewing(theatre)

    def start(self, options: Sequence[str] = ()) -> State:
        return first_state(self.theatre, options)

    def options_in(self, state: State) -> Sequence[str]:
        return state.options

    def _position(self, state: State) -> Position:
        live = self._play if self._play and self._play.state is state else None
        return live or Position(self.theatre, state)

    async def step(self, state: State, clerk: Clerk) -> None:
        if self._play is None or self._play.state is not state or self._play.clerk is not clerk:
            self._play = Play(self.theatre, state, clerk)
        await sequence.step(self._play)

    def redact(self, state: State, viewer: str) -> State:
        return state if state.outcome else fog.redact(Position(self.theatre, state), viewer, state)

    def vary_secrets(self, state: State, viewer: str, random: Random) -> bool:
        return secrets.vary(Position(self.theatre, state), viewer, random)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def score(self, state: State) -> int:
        return points.total(self._position(state)) - self.theatre.scenario.victory.par

    def turn(self, state: State) -> int:
        return state.turn - self.theatre.opening(state.set_up).set_up.turn + 1

    def printed_turn(self, state: State) -> int:
        return state.turn

    def pieces(self, state: State) -> list[PieceReport]:
        position = self._position(state)
        ground = [
            PieceReport(p.id, position.name(p), p.side, position.arm(p), MAP, p.hex)
            for p in state.pieces.values()
        ]
        air = (
            PieceReport(a.id, position.air_name(a), a.side, "air", MAP, None)
            for a in state.air.values()
        )
        return [*ground, *air]

    def faults(self, state: State) -> list[str]:
        dangling = list(invariants.dangling_names(self.theatre, state))
        return dangling or list(invariants.faults(Position(self.theatre, state)))

    def guide(self, state: State) -> Guide:
        return CrisisGuide(self._position(state))

    def guide_for(self, state: State, viewer: str) -> Guide:
        return CrisisGuide(self._viewing.view(state, viewer))

    def forget(self) -> None:
        self.theatre.land.forget()
        supply.forget()
        self._viewing = Viewing(self.theatre)

    def umpire(self, state: State) -> "Umpire":
        from sinaiwar.games.crisis.umpire import CrisisUmpire

        return CrisisUmpire(self._position(state))

    def doctrine(self) -> "Doctrine":
        from sinaiwar.games.crisis.doctrine import CrisisDoctrine

        return CrisisDoctrine(self.theatre)

    def tally(self, state: State) -> "Sequence[Measure]":
        from sinaiwar.games.crisis.tally import tally

        return list(tally(Position(self.theatre, state)))

    def surveyor(self, state: State) -> "Surveyor":
        from sinaiwar.games.crisis.surveyor import CrisisSurveyor

        return CrisisSurveyor(self.theatre, state)

    def explainer(self, state: State) -> "Explainer":
        from sinaiwar.games.crisis.explainer import CrisisExplainer

        return CrisisExplainer(self.theatre, state)


class Crisis(GameBox):
    name = "crisis"
    title = "Crisis: Sinai 1973"
    caveat = "Most of this game's dice tables are our reconstruction, not the published ones."
    side_names = SIDE_NAMES
    side_colours = {ISRAELI: "#b3d3ea", ARAB: "#d9b36a"}
    map_names = (MAP,)
    options = OPTIONS

    def components(self, own: ComponentSet | None = None) -> Components:
        return Components.of(own)

    def counter_tables(self) -> "CounterTables":
        from sinaiwar.games.crisis.workshop.tables import CrisisTables

        return CrisisTables()

    def listing(self, scenario: Document) -> Listing:
        return _listing(read_outline(scenario))

    def designer(self, own: ComponentSet) -> "Designer[Any]":
        from sinaiwar.games.crisis.workshop.designer import CrisisDesigner

        return CrisisDesigner(Components.of(own))

    def set_out(self, scenario: Document, own: ComponentSet) -> Ruleset[Any]:
        components = Components.of(own)
        theatre = Theatre(components, *read_scenario(scenario, components), scenario)
        return CrisisRules(self, scenario, theatre)
