"""A Movement Phase: first the attacks, then the line, and then all that serves it."""

from collections.abc import Iterator

from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.doctrine import Advice
from sinaiwar.games.crisis.basics.stacking import STAFF
from sinaiwar.games.crisis.canal import bridges
from sinaiwar.games.crisis.doctrine import chores, lifting, mopping, teams
from sinaiwar.games.crisis.doctrine.assault import Assaults
from sinaiwar.games.crisis.doctrine.clock import is_last_turn
from sinaiwar.games.crisis.doctrine.line import Line
from sinaiwar.games.crisis.doctrine.marching import March
from sinaiwar.games.crisis.doctrine.outlook import Outlook
from sinaiwar.games.crisis.doctrine.rear import Rear
from sinaiwar.games.crisis.doctrine.teams import Team
from sinaiwar.games.crisis.movement import party
from sinaiwar.tactics.choosing import Bid

INERTIA, SECOND_THOUGHTS = 0.8, 2.5
"""What a move must gain: in a team's turn, and once its turn has passed."""


def _best(bids: list[Bid]) -> Advice | None:
    return max(bids, key=lambda bid: bid[0])[1] if bids else None


class Manoeuvre:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.position = outlook, outlook.position
        self.assaults, self.rear = Assaults(outlook), Rear(outlook)
        self.line = Line(outlook, self.assaults)

    def place(self, team: Team, inertia: float) -> Advice | None:
        if team.role == "line":
            return self.line.place(team, inertia)
        rear = self.rear
        posts = rear.open_posts(team)
        if team.hex in posts:
            return None
        if posts and (advice := rear.picket(team, posts)):
            return advice
        ways = {"guns": rear.guns, "staff": rear.staff, "bridge": rear.bridge, "train": rear.train}
        return ways.get(team.role, rear.sappers)(team, inertia + 0.4)

    def _entering(self, team: Team) -> Team:
        """As much of it as may come onto the map together."""
        heads = list(team.heads[:1])
        for piece in team.heads[1:]:
            heads += [piece] * party.may_join(self.position, heads, piece)
        return teams.part_of(self.position, team, heads)

    def _over_the_bridge(self, team: Team) -> Advice | None:
        """A team that is too big for Israel's bridges sends what they will take (15.3)."""
        position, heads = self.position, list(team.heads)
        near = [b for b in self.outlook.bridges if position.grid.distance(team.hex, b.east) <= 6]
        room = max((len(bridges.costs_left(position, bridge)) for bridge in near), default=0)
        spare = sorted((p for p in heads if position.arm(p) not in STAFF), key=position.combat)
        while len(spare) > 1 and sum(bridges.weight(position, head) for head in heads) > room:
            heads.remove(spare.pop(0))
        if room < 3 or len(heads) == len(team.heads):
            return None
        advice = self.place(teams.part_of(position, team, heads), INERTIA)
        crosses = advice and any(option.hex in position.land.west for option in advice.options)
        return advice if crosses else None

    def _take_turn(self, team: Team, inertia: float) -> Advice | None:
        if lifting.waits_for_dark(self.outlook, team):
            return None
        if not team.hex:
            return self.place(self._entering(team), inertia)
        queues = self.outlook.crossing and team.attack and team.hex not in self.position.land.west
        return (self._over_the_bridge(team) if queues else None) or self.place(team, inertia)

    def _reached(self) -> tuple[int, str] | None:
        """How far down the order of moving the phase has got. The attackers went out of turn, and
        so did those sent for the last prizes."""
        picture, dry = self.outlook.picture, self.outlook.country.dry
        moved = (
            team.turn
            for team in self.outlook.teams
            if team.chief.effort and team.chief.effort.hexes and team.chief.effort.spent
            if team.chief.landed_on != self.position.state.turn
            if picture.foes.keys().isdisjoint(dry(team.hex))
            if not (self.outlook.has_last_word and team.hex in self.outlook.aims.prizes)
            if not (is_last_turn(self.position) and team.hex in self.outlook.aims.objectives)
        )
        return max(moved, default=None)

    def thoughts(self, decision: Decision) -> Iterator[Advice | None]:
        """Nothing is remembered between moves, so teams whose turn has passed are asked last."""
        outlook, reached = self.outlook, self._reached()
        ready = [team for team in outlook.teams if team.ready]
        may_attack = self.position.movement.mode in ("normal", "exploitation")
        yield _best(chores.preparations(outlook, decision.options))
        yield _best(lifting.flights(outlook, decision.options))
        if is_last_turn(self.position):
            yield mopping.take_an_objective(outlook)
        if outlook.has_last_word and may_attack:
            yield mopping.take_a_prize(outlook)
        if reached is None and may_attack:
            yield self.assaults.next_move()
        yield _best(chores.refits(outlook, decision.options))
        for team in ready:
            if reached is None or team.turn > reached:
                yield self._take_turn(team, INERTIA)
        for team in ready:
            if reached and team.turn <= reached:
                yield self._take_turn(team, SECOND_THOUGHTS)


def move(outlook: Outlook, decision: Decision) -> Advice:
    last = decision.options[0]
    why = (
        "Nobody gains by moving further."
        if last.verb == "done"
        else "The rules demand these moves."
    )
    return next(filter(None, Manoeuvre(outlook).thoughts(decision)), Advice((last,), why))


def go_on(outlook: Outlook, decision: Decision) -> Advice:
    """A move that something has interrupted, or that a person began."""
    position, plan = outlook.position, Manoeuvre(outlook)
    heads = party.members(position)
    roles = [teams.role_of(position, head) for head in heads]
    role = "bridge" if "bridge" in roles else "line" if "line" in roles else roles[0]
    team, advice = teams.team_of(position, role, heads, ready=True), None
    outlook.teams = [t for t in outlook.teams if not any(p in heads for p in t.heads)] + [team]
    if role == "line" and team.attack and team.hex and position.movement.mode == "normal":
        advice = plan.assaults.next_move(team)
    if advice is None and position.movement.mode != "combat":
        advice = plan.place(team, INERTIA)
    return advice or Advice(decision.options[:1], "It has gone far enough.")


def send_reserve(outlook: Outlook, decision: Decision) -> Advice:
    """8.1: the strongest unit that can get into the hex under attack."""
    position, battle = outlook.position, outlook.position.state.battle
    offered = position.pieces(o.piece or "" for o in decision.options if o.verb == "lead")
    fit = [
        p for p in offered if teams.role_of(position, p) == "line" and teams.is_ready(position, p)
    ]
    for piece in sorted(fit, key=lambda p: -position.combat(p) - position.antitank(p)):
        march = March(outlook, teams.team_of(position, "line", [piece], ready=True))
        for hex in battle.hexes if battle else ():
            if hex in march.range and (orders := march.orders(hex)):
                return Advice(
                    orders, f"{position.name(piece)} goes to stiffen the defence of {hex}."
                )
    return Advice(decision.options[:1], "No reserve can reach the fight.")
