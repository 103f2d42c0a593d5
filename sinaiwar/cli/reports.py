"""The commands that describe scenarios and saved games."""

import sys
from argparse import Namespace

from sinaiwar import games
from sinaiwar.cli import window
from sinaiwar.cli.output import print_json, print_table
from sinaiwar.content.errors import FileError
from sinaiwar.engine.log import EVERYTHING
from sinaiwar.engine.ruleset import PieceReport
from sinaiwar.saves.game import load, scenario_rules


def list_scenarios(arguments: Namespace) -> int:
    listings, own = games.listings(), []
    for id, path in games.own_scenarios().items():
        try:
            own.append(games.own_listing(id, path, vouched=True))
        except FileError as error:
            print(f"{id} cannot be played: {error}", file=sys.stderr)
    if arguments.json:
        found = [*listings, *own]
        print_json(
            [{"id": s.id, "game": s.game, "title": s.title, "turns": s.turns} for s in found]
        )
    else:
        numbered = [*((s, s.number) for s in listings), *((s, "own") for s in own)]
        print_table([(s.id, number, s.title, s.dates, s.length) for s, number in numbered])
    return 0


def _print_pieces(pieces: list[PieceReport]) -> None:
    on_map = [piece for piece in pieces if piece.hex]
    print_table([(p.map or "", p.hex or "", p.side, p.name or "(unseen)", p.kind) for p in on_map])
    print(f"{len(on_map)} pieces on the map, {len(pieces) - len(on_map)} off it")


def setup(arguments: Namespace) -> int:
    rules = scenario_rules(arguments.scenario)
    pictures = arguments.png or arguments.pdf
    if pictures:
        window.export(rules, arguments.png, arguments.pdf)
    if arguments.json:
        print_json({"pieces": rules.pieces(rules.laid_out())})
    elif not pictures:
        print(f"{rules.listing.title}: {rules.listing.dates}, {rules.listing.length}")
        _print_pieces(rules.pieces(rules.laid_out()))
    return 0


def show(arguments: Namespace) -> int:
    game = load(arguments.save)
    for notice in game.notices:
        print(notice, file=sys.stderr)
    view = game.view(arguments.side or EVERYTHING)
    pieces, log = game.rules.pieces(view.state), [str(entry) for entry in view.log]
    if arguments.json:
        print_json(
            {
                "scenario": game.rules.listing.id,
                "turn": game.turn,
                "finished": game.outcome is not None,
                "winner": game.winner,
                "decisions": game.account.decisions,
                "pieces": pieces,
                "log": log,
            }
        )
        return 0
    print(f"{game.rules.listing.title}, turn {game.turn}, after {game.account.decisions} decisions")
    _print_pieces(pieces)
    print("", *log, sep="\n")
    if game.outcome:
        print(f"Result: {game.outcome.winner}. {game.outcome.reason}")
    elif game.decision:
        print(f"To decide: {game.decision.side}")
    return 0
