"""Where the computer has got to in Valley of Tears, beside the published set-ups of later dates.

Losses are the steps by which the units of a set-up fall short of their full strength. The same
units are counted in the computer's game, on the morning of the same day.
"""

import argparse
from collections import Counter

import sinaiwar
from sinaiwar.engine.ruleset import SIDES
from sinaiwar.games.valley import victory
from sinaiwar.games.valley.position import Position
from sinaiwar.games.valley.state import ISRAELI
from sinaiwar.players.match import COMPUTER, Match

SET_UPS = ("aryeh-dov", "iraqi-intervention", "stouthearted-men", "africa")
_ABSENT = ("due", "gone")


def position_of(game):
    return Position(game.rules.theatre, game.runner.state)


def account(position, front, ids, area):
    """Steps lost, victory hexes held, and Israeli units over the canal or the Purple Line."""
    lost = Counter()
    for piece in map(position.state.pieces.get, ids):
        lost[piece.side] += position.unit(piece).steps - piece.steps
    control, land = position.state.fronts[front].control, position.lands[front]
    held = Counter(
        site.side
        for site in land.map.sites("victory")
        if site.hex in area and control.get(site.hex) == site.side
    )
    troops = [p for p in position.on_map(front, ISRAELI) if position.role(p) == "combat"]
    across = sum(piece.hex in land.arab_side for piece in troops)
    sides = "; ".join(f"{side} lost {lost[side]}, holds {held[side]}" for side in SIDES)
    return f"{sides}; {across} Israeli units across"


def compare(played, published):
    (front,) = published.state.fronts
    if front not in played.state.fronts:
        return
    ours = played.state.pieces
    ids = [
        id
        for id, piece in published.state.pieces.items()
        if published.role(piece) == "combat" and id in ours
        if piece.place not in _ABSENT and ours[id].place not in _ABSENT
    ]
    print(f"{published.scenario.number} {published.scenario.title}, {published.state.day}")
    for name, position in (("published", published), ("computer", played)):
        print(f"  {name:9} {account(position, front, ids, published.grid(front))}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="campaign", help="or golan, or sinai")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    published = [position_of(sinaiwar.new_game(f"valley/{name}")) for name in SET_UPS]
    due = {position.state.day: position for position in published}
    game = sinaiwar.new_game(f"valley/{args.scenario}", seed=args.seed)
    match = Match(game, dict.fromkeys(SIDES, COMPUTER), args.seed)
    for _ in match.play():
        if game.runner.state.day in due:
            compare(position_of(game), due.pop(game.runner.state.day))
    print(
        f"Winner on {game.runner.state.day}: {game.winner}. {victory.standing(position_of(game))}"
    )
    print(f"Fall-backs: {len(match.guard.fallbacks)}")


if __name__ == "__main__":
    main()
