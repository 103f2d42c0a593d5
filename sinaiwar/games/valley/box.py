"""Valley of Tears, as the engine sees it."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import TYPE_CHECKING, Any

from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.reader import Document
from sinaiwar.engine.game_box import GameBox
from sinaiwar.engine.history import Parts
from sinaiwar.engine.log import EVERYTHING, Clerk
from sinaiwar.engine.rule_options import still_open
from sinaiwar.engine.ruleset import Guide, Listing, Outcome, PieceReport, Ruleset
from sinaiwar.games.valley import fog, invariants, secrets, sequence, victory
from sinaiwar.games.valley.basics import safe_paths
from sinaiwar.games.valley.combat import retreat
from sinaiwar.games.valley.data.components import FRONTS, Components
from sinaiwar.games.valley.data.scenario import Scenario
from sinaiwar.games.valley.data.scenario_reader import read_scenario
from sinaiwar.games.valley.data.state_names import dangling_names
from sinaiwar.games.valley.guide.guide import ValleyGuide
from sinaiwar.games.valley.options import OPTIONS, options_for
from sinaiwar.games.valley.packing import Packer
from sinaiwar.games.valley.position import SIDE_NAMES, Play, Position, Theatre
from sinaiwar.games.valley.set_up import first_state
from sinaiwar.games.valley.state import ARAB, ISRAELI, State
from sinaiwar.games.valley.turn import seats
from sinaiwar.games.valley.viewing import Viewing

if TYPE_CHECKING:
    from sinaiwar.engine.counter_tables import CounterTables
    from sinaiwar.engine.designer import Designer
    from sinaiwar.engine.doctrine import Doctrine
    from sinaiwar.engine.explainer import Explainer
    from sinaiwar.engine.surveyor import Surveyor
    from sinaiwar.engine.tally import Measure
    from sinaiwar.engine.umpire import Umpire

LAST_LIKELY_DAY = date(1973, 10, 27)
"""VoT 4.2: by then a Ceasefire is all but certain."""


def _listing(scenario: Scenario) -> Listing:
    last_day = scenario.last_day or max(LAST_LIKELY_DAY, scenario.first_day)
    return Listing(
        id=scenario.scenario,
        game=ValleyOfTears.name,
        title=scenario.title,
        number=scenario.number,
        description=scenario.description,
        first_day=scenario.first_day,
        last_day=scenario.last_day,
        turns=(last_day - scenario.first_day).days + 1,
    )


class ValleyRules(Ruleset[State]):
    state_type = State

    def __init__(self, game: GameBox, source: Document, theatre: Theatre) -> None:
        self.game, self.source, self.theatre = game, source, theatre
        self.own = theatre.components.own
        self.listing = _listing(theatre.scenario)
        self.maps = {front: land.map for front, land in theatre.lands.items()}
        self.options = still_open(options_for(theatre.scenario), theatre.scenario.options)
        self._packer: Packer | None = None
        self._viewing = Viewing(theatre)
        self._play: Play | None = None
        """Kept from step to step, with all that it has worked out."""

    def start(self, options: Sequence[str] = ()) -> State:
        return first_state(self.theatre, options)

    def pack(self, state: State) -> Parts:
        if self._packer is None or not self._packer.serves(state):
            self._packer = Packer(state)
        return self._packer.pack()

    def options_in(self, state: State) -> Sequence[str]:
        return state.options

    def seat(self, state: State, side: str) -> str:
        return seats.seat(state, side, seats.front_in_play(state))

    def player(self, state: State, side: str) -> str:
        return seats.player(state, side)

    async def step(self, state: State, clerk: Clerk) -> None:
        if self._play is None or self._play.state is not state or self._play.clerk is not clerk:
            self._play = Play(self.theatre, state, clerk)
        self._play.known.clear()  # the last step may have changed a list or mapping in place
        await sequence.step(self._play)

    def redact(self, state: State, viewer: str) -> State:
        return fog.redact(Position(self.theatre, state), viewer)

    def vary_secrets(self, state: State, viewer: str, random: Random) -> bool:
        return secrets.vary(Position(self.theatre, state), viewer, random)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def score(self, state: State) -> int:
        return victory.score(Position(self.theatre, state))

    def turn(self, state: State) -> int:
        return state.turn

    def pieces(self, state: State) -> list[PieceReport]:
        position = Position(self.theatre, state)
        ground = [
            PieceReport(
                None if piece.hidden else piece.id,
                None if piece.hidden else position.name(piece),
                piece.side,
                position.unit(piece).kind,
                piece.front,
                piece.hex,
            )
            for piece in state.pieces.values()
        ]
        air = [PieceReport(u.id, u.type, u.side, "air", u.front, None) for u in state.air.values()]
        return ground + air

    def faults(self, state: State) -> list[str]:
        position = Position(self.theatre, state)
        return dangling_names(position) or invariants.faults(position)

    def guide(self, state: State) -> Guide:
        live = self._play if self._play and self._play.state is state else None
        return ValleyGuide(live or Position(self.theatre, state))

    def guide_for(self, state: State, viewer: str) -> Guide:
        return self._viewing.guide(self.pack(state), None if viewer == EVERYTHING else viewer)

    def forget(self) -> None:
        self.theatre.forget()
        safe_paths.terrain_allows.cache_clear()
        retreat.dry_ways.cache_clear()

    def umpire(self, state: State) -> "Umpire":
        from sinaiwar.games.valley.umpire import ValleyUmpire

        return ValleyUmpire(self.theatre, state)

    def doctrine(self) -> "Doctrine":
        from sinaiwar.games.valley.doctrine import ValleyDoctrine

        return ValleyDoctrine(self.theatre)

    def tally(self, state: State) -> "Sequence[Measure]":
        from sinaiwar.games.valley.tally import tally

        return list(tally(Position(self.theatre, state)))

    def surveyor(self, state: State) -> "Surveyor":
        from sinaiwar.games.valley.surveyor import ValleySurveyor

        return ValleySurveyor(self.theatre, state)

    def explainer(self, state: State) -> "Explainer":
        from sinaiwar.games.valley.explainer import ValleyExplainer

        return ValleyExplainer(self.theatre, state)


class ValleyOfTears(GameBox):
    name = "valley"
    title = "Valley of Tears"
    side_names = SIDE_NAMES
    side_colours = {ISRAELI: "#b3d3ea", ARAB: "#c98b4a"}
    map_names = FRONTS
    options = OPTIONS

    def components(self, own: ComponentSet | None = None) -> Components:
        return Components.of(own)

    def counter_tables(self) -> "CounterTables":
        from sinaiwar.games.valley.workshop.tables import ValleyTables

        return ValleyTables()

    def listing(self, scenario: Document) -> Listing:
        return _listing(scenario.convert(Scenario))

    def designer(self, own: ComponentSet) -> "Designer[Any]":
        from sinaiwar.games.valley.workshop.designer import ValleyDesigner

        return ValleyDesigner(Components.of(own))

    def set_out(self, scenario: Document, own: ComponentSet) -> Ruleset[Any]:
        components = Components.of(own)
        return ValleyRules(self, scenario, Theatre(components, read_scenario(scenario, components)))
