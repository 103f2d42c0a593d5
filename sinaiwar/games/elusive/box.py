"""Elusive Victory, as the engine sees it."""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from sinaiwar.content.component_set import ComponentSet
from sinaiwar.content.reader import Document
from sinaiwar.engine.dice import Dice
from sinaiwar.engine.game_box import GameBox
from sinaiwar.engine.log import Clerk
from sinaiwar.engine.rule_options import RuleOption, chosen
from sinaiwar.engine.ruleset import Guide, Listing, Outcome, PieceReport, Ruleset
from sinaiwar.engine.runner import Runner
from sinaiwar.games.elusive import fog, geometry, invariants, secrets, sequence
from sinaiwar.games.elusive.data.components import MAP, Components
from sinaiwar.games.elusive.data.scenario import Scenario
from sinaiwar.games.elusive.data.scenario_reader import read_outline, read_scenario
from sinaiwar.games.elusive.geometry import hexes_of
from sinaiwar.games.elusive.guide.guide import ElusiveGuide
from sinaiwar.games.elusive.options import OPTIONS, Variant
from sinaiwar.games.elusive.planning import vetting
from sinaiwar.games.elusive.position import SIDE_NAMES, Play, Position, Theatre
from sinaiwar.games.elusive.state import ARAB, ISRAELI, State
from sinaiwar.games.elusive.victory import score

if TYPE_CHECKING:
    from sinaiwar.engine.counter_tables import CounterTables
    from sinaiwar.engine.designer import Designer
    from sinaiwar.engine.doctrine import Doctrine
    from sinaiwar.engine.explainer import Explainer
    from sinaiwar.engine.surveyor import Surveyor
    from sinaiwar.engine.tally import Measure
    from sinaiwar.engine.umpire import Umpire


def _listing(scenario: Scenario) -> Listing:
    campaign = scenario.campaign
    raids = len(campaign.days) * campaign.raids_a_day if campaign else 1
    return Listing(
        id=scenario.scenario,
        game=ElusiveVictory.name,
        title=scenario.title,
        number=scenario.number,
        description=scenario.description,
        first_day=campaign.days[0] if campaign else scenario.date,
        last_day=campaign.days[-1] if campaign else scenario.date,
        turns=scenario.turns * raids,
    )


def _options(scenario: Scenario) -> list[RuleOption]:
    groups = [group for raid in scenario.israeli.raids for group in raid.flights]
    tasks = {task for group in groups + scenario.israeli.flights for task in group.tasks}
    tasks |= {
        task for raid in scenario.arab.raids for group in raid.flights for task in group.tasks
    }
    matters = {
        Variant.CORRIDORS: any(rule.rule == "corridors" for rule in scenario.special),
        Variant.WARNING_JAMMING: "jamming" in tasks,
        Variant.PRE_RAID: any(group.wave == "pre" for group in groups),
        Variant.CHOSEN_TARGETS: scenario.campaign,
        Variant.SIDE_CAMERAS: "recon" in tasks,
        Variant.DESIGNATE_FIRST: scenario.arab.sams or scenario.israeli.sams,
        Variant.HIDDEN_AIRFIELDS: scenario.arab.open or scenario.israeli.open,
    }
    return [o for o in OPTIONS if o.id not in scenario.options and matters.get(Variant(o.id), True)]


class ElusiveRules(Ruleset[State]):
    state_type = State

    def __init__(self, game: GameBox, source: Document, theatre: Theatre) -> None:
        self.game, self.source, self.theatre = game, source, theatre
        self.own = theatre.components.own
        self.listing, self.options = _listing(theatre.scenario), _options(theatre.scenario)
        self.maps = {MAP: theatre.components.sky.map}

    def start(self, options: Sequence[str] = ()) -> State:
        return sequence.first_state(Position(self.theatre, State(chosen(self.options, options))))

    def laid_out(self) -> State:
        """One of the many ways in which both sides might plan."""
        runner = Runner(self, self.start(), Dice(0), Clerk())
        runner.run()
        while (
            runner.question and runner.question.decision.topic != "radars" and not runner.state.turn
        ):
            runner.run(runner.question.listed().options[0])
        return runner.state

    def options_in(self, state: State) -> Sequence[str]:
        return state.options

    async def step(self, state: State, clerk: Clerk) -> None:
        await sequence.step(Play(self.theatre, state, clerk))

    def redact(self, state: State, viewer: str) -> State:
        return fog.redact(Position(self.theatre, state), viewer)

    def vary_secrets(self, state: State, viewer: str, random: Random) -> bool:
        return secrets.vary(Position(self.theatre, state), viewer, random)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def score(self, state: State) -> int:
        return score.margin(Position(self.theatre, state))

    def turn(self, state: State) -> int:
        return max(state.turns_flown + state.turn, 1)

    def pieces(self, state: State) -> list[PieceReport]:
        position = Position(self.theatre, state)
        flights = [
            PieceReport(
                f.id, position.name(f), f.side, "flight", MAP,
                hexes_of(f.spot)[0] if f.place in ("air", "ground") else None,
            )
            for f in state.flights.values()
        ]  # fmt: skip
        sites = (
            PieceReport(s.id, position.name(s), s.side, s.kind, MAP, s.hex)
            for s in state.sites.values()
        )
        return [*flights, *sites]

    def faults(self, state: State) -> list[str]:
        return list(invariants.faults(Position(self.theatre, state)))

    def guide(self, state: State) -> Guide:
        return ElusiveGuide(Position(self.theatre, state))

    def forget(self) -> None:
        geometry.forget()
        self.theatre.sky.forget()

    def umpire(self, state: State) -> "Umpire":
        from sinaiwar.games.elusive.umpire import ElusiveUmpire

        return ElusiveUmpire(self.theatre, state)

    def doctrine(self) -> "Doctrine":
        from sinaiwar.games.elusive.doctrine import ElusiveDoctrine

        return ElusiveDoctrine(self.theatre)

    def tally(self, state: State) -> "Sequence[Measure]":
        from sinaiwar.games.elusive.tally import tally

        return list(tally(Position(self.theatre, state)))

    def surveyor(self, state: State) -> "Surveyor":
        from sinaiwar.games.elusive.surveyor import ElusiveSurveyor

        return ElusiveSurveyor(self.theatre, state)

    def explainer(self, state: State) -> "Explainer":
        from sinaiwar.games.elusive.explainer import ElusiveExplainer

        return ElusiveExplainer(self.theatre, state)


class ElusiveVictory(GameBox):
    name = "elusive"
    title = "Elusive Victory"
    caveat = (
        "Most of this game's dice tables, its aircraft cards and its scenarios are our "
        "reconstruction."
    )
    side_names = SIDE_NAMES
    side_colours = {ISRAELI: "#b3d3ea", ARAB: "#d9b36a"}
    map_names = (MAP,)
    options = OPTIONS

    def components(self, own: ComponentSet | None = None) -> Components:
        return Components.of(own)

    def counter_tables(self) -> "CounterTables":
        from sinaiwar.games.elusive.workshop.tables import ElusiveTables

        return ElusiveTables()

    def listing(self, scenario: Document) -> Listing:
        return _listing(read_outline(scenario))

    def designer(self, own: ComponentSet) -> "Designer[Any]":
        from sinaiwar.games.elusive.workshop.designer import ElusiveDesigner

        return ElusiveDesigner(Components.of(own))

    def set_out(self, scenario: Document, own: ComponentSet) -> Ruleset[Any]:
        components = Components.of(own)
        theatre = Theatre(components, read_scenario(scenario, components))
        vetting.check_zones(scenario, Position(theatre, State()))
        return ElusiveRules(self, scenario, theatre)
