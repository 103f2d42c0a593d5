"""A tiny game with one of everything that the engine offers.

The Israeli plans two boxes, then walks a scout along a lane. At the gate the Arab is asked
whether to challenge him, and at the mine, which only the Arab knows of, something is revealed.
"""

from functools import partial
from types import SimpleNamespace

from msgspec import Struct

from sinaiwar.engine.decisions import Decision, Draft, Option, ask
from sinaiwar.engine.dice import roll
from sinaiwar.engine.game import Account, Game
from sinaiwar.engine.log import LogEntry
from sinaiwar.engine.reasons import Refusal
from sinaiwar.engine.ruleset import Outcome, Ruleset

GATE, MINE, GOAL = 3, 6, 8
PROPOSAL = (("left", ("a",)), ("right", ("b",)))
DRAFT = Draft(PROPOSAL, "Go")


class State(Struct, omit_defaults=True):
    planned: bool = False
    left: tuple[str, ...] = ()
    at: int = 0
    mine: int | None = MINE
    coins: list[str] = []
    dice: list[int] = []
    secret_dice: list[int] = []
    turn: int = 1
    cursed: bool = False


def step_to(place):
    return Option("step", "scout", str(place), label=f"To {place}", manner="step")


def plan_faults(plan):
    if sorted(id for _, ids in plan for id in ids) != ["a", "b"]:
        return [Refusal("Each piece goes in one box", "1.1")]
    return []


class Toy(Ruleset[State]):
    state_type = State
    game = SimpleNamespace(side_names={"israeli": "Israeli", "arab": "Arab"})
    pieces = faults = guide = vary_secrets = None

    def start(self, options=()):
        return State()

    async def step(self, state, clerk):
        if not state.planned:
            options = (DRAFT.commit(PROPOSAL),)
            decision = Decision("israeli", "plan", "Plan.", "1.1", options, draft=DRAFT)
            state.left = dict((await ask(decision, check=plan_faults)).plan).get("left", ())
            state.planned = True
            return
        decision = Decision("israeli", "act", "Act.", "2.0", default=step_to(state.at + 1))
        choice = await ask(decision, offers=partial(self.offers, state))
        await getattr(self, f"do_{choice.verb}")(state, clerk)

    def offers(self, state, piece):
        if state.cursed:
            raise KeyError("the curse")
        yield step_to(state.at + 1)
        if piece is None:
            acts = (name.removeprefix("do_") for name in vars(Toy) if name.startswith("do_"))
            yield from (Option(verb) for verb in acts if verb != "step")

    async def do_step(self, state, clerk):
        state.at += 1
        clerk.write(LogEntry(f"The scout reaches {state.at}", "2.1", "israeli", thread="walk"))
        if state.at == state.mine:
            clerk.reveal()
            state.mine = None
        if state.at == GATE:
            options = (Option("ignore"), Option("challenge"))
            asked = Decision(
                "arab", "gate", "?", "2.2", options, default=options[0], routine="Gate"
            )
            clerk.write(LogEntry((await ask(asked)).verb, "2.2", "arab"))

    async def do_toss(self, state, clerk):
        """Two routine questions in one step."""
        options = (Option("heads"), Option("tails"))
        asked = Decision("israeli", "coin", "?", "3.1", options, default=options[1], routine="Coin")
        for _ in range(2):
            state.coins.append((await ask(asked)).verb)
            clerk.write(LogEntry(state.coins[-1], "3.1"))

    async def do_roll(self, state, clerk):
        state.dice += await roll(2)
        clerk.write(LogEntry("Dice", "4.1", dice=tuple(state.dice[-2:])))
        await self.do_toss(state, clerk)

    async def do_roll_secretly(self, state, clerk):
        state.secret_dice += await roll(2, secret=True)

    async def do_whisper(self, state, clerk):
        clerk.write(LogEntry("A secret", side="israeli", secret=True))

    async def do_mutter(self, state, clerk):
        clerk.write(LogEntry("A secret", "5.1", "israeli", "More", secret=True, cover="Something"))

    async def do_nod(self, state, clerk, *, secret=False, always=False):
        await ask(
            Decision("israeli", "nod", "?", "6.1", (Option("yes"),), secret=secret), always=always
        )

    async def do_nod_secretly(self, state, clerk):
        await self.do_nod(state, clerk, secret=True)

    async def do_nod_slowly(self, state, clerk):
        await self.do_nod(state, clerk, always=True)

    async def do_sleep(self, state, clerk):
        state.turn += 1

    async def do_nag(self, state, clerk):
        options = (Option("again"), Option("stop"))
        while (
            await ask(Decision("israeli", "nag", "?", "7.1", options, routine="Nag"))
        ).verb == "again":
            pass

    async def do_crash(self, state, clerk, error=ZeroDivisionError):
        state.dice += await roll()
        clerk.write(LogEntry("The scout trips", "8.1", "israeli", thread="walk"))
        raise error

    async def do_interrupt(self, state, clerk):
        await self.do_crash(state, clerk, KeyboardInterrupt)

    async def do_curse(self, state, clerk):
        state.cursed = True

    async def do_ask_nothing(self, state, clerk):
        await ask(Decision("israeli", "void", "?", "8.2"))

    async def do_offer_nothing(self, state, clerk):
        await ask(Decision("israeli", "void", "?", "8.2"), offers=lambda piece: ())

    async def do_spin(self, state, clerk):
        while True:
            await self.do_nod(state, clerk)

    def redact(self, state, viewer):
        if viewer != "arab":
            state.mine = None
        return state

    def outcome(self, state):
        return Outcome("israeli", "The scout is through.") if state.at == GOAL else None

    def score(self, state):
        return state.at

    def turn(self, state):
        return state.turn


def unplanned(seed=1):
    return Game(Game.first_runner(Toy(), seed), Account(), [])


def toy(*verbs, seed=1):
    """A game past its draft, with these options taken one by one."""
    game = unplanned(seed)
    game.choose(game.decision.options[0])
    game.close_undo("the test begins here")
    return play(game, *verbs)


def play(game, *verbs):
    for verb in verbs:
        game.choose(next(option for option in game.decision.options if option.verb == verb))
    return game


def everything(game):
    """All that an action could change."""
    runner, clerk = game.runner, game.clerk
    kept = game.account, list(game.history), dict(clerk.rules_used), list(clerk.entries)
    return game.view(), game.decision, runner.digest(), list(runner.tail), kept
