"""The process in which the computer thinks for the window.

It reads a pickled `Commission` and then `Query`s, and answers each with a length and a pickle.
It ends as soon as its input does, even in mid-thought, which happens however the window ends.
"""

import gc
import os
import pickle
import sys
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

from msgspec import Struct, msgpack

from sinaiwar.engine.decisions import Decision
from sinaiwar.engine.doctrine import Advice
from sinaiwar.engine.game import Game
from sinaiwar.players.computer import Computer, temper
from sinaiwar.saves.recipe import Recipe

MODULE = "sinaiwar.players.worker"


class Commission(Struct, frozen=True):
    """What lies open to both players before the game begins."""

    recipe: Recipe
    temper: int


class Query(Struct, frozen=True):
    view: bytes
    decision: Decision
    turn: int
    player: str


def commission_for(game: Game[Any]) -> Commission:
    return Commission(Recipe.of(game.rules), temper(game.seed))


def query_for(game: Game[Any]) -> Query:
    decision = game.decision
    assert decision, "the game is over"
    view = msgpack.encode(game.known_to(decision.side))
    return Query(view, decision, game.turn, game.player(decision.side))


class Mind:
    def __init__(self, commission: Commission) -> None:
        self._rules = commission.recipe.open()
        self._computer = Computer(self._rules, commission.temper)

    def answer(self, query: Query) -> Advice:
        guide = self._rules.guide(msgpack.decode(query.view, type=self._rules.state_type))
        return self._computer.think(guide, query.decision, query.turn, query.player)


def _listen(source: BinaryIO, received: "SimpleQueue[Any]") -> None:
    try:
        while True:
            received.put(pickle.load(source))
    finally:
        os._exit(0)


def serve(source: BinaryIO, answers: BinaryIO) -> None:
    received: SimpleQueue[Any] = SimpleQueue()
    Thread(target=_listen, args=(source, received), daemon=True).start()
    mind = Mind(received.get())
    while True:
        query = received.get()
        try:
            data = pickle.dumps(mind.answer(query))
        except Exception as error:
            data = pickle.dumps(repr(error))
        answers.write(len(data).to_bytes(4, "big") + data)
        answers.flush()


def main() -> None:
    gc.set_threshold(20_000)  # as the command does
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    try:
        serve(sys.stdin.buffer, answers)
    finally:
        os._exit(1)  # an ordinary exit would wait for the listener's hold on the input


if __name__ == "__main__":
    main()
