"""Rebuilding past positions in any order."""

import random

from sinaiwar.engine.history import Cursor, Entry, History, difference, encode, parts_of, patch

LENGTH = 1300


def lines():
    for n in range(LENGTH):
        if n % 700 == 0:
            yield encode(Entry(position={"n": n, "inner": {"tens": n // 10, "fixed": 1}}))
        else:
            yield encode(Entry(changed={"n": n} | ({} if n % 10 else {"inner": {"tens": n // 10}})))


def test_every_order_of_visits_gives_the_same_positions_with_or_without_key_frames():
    past = History(lines())
    past.compress()
    assert list(past) == list(lines())
    cursor, order = Cursor(past), random.Random(1)
    for _ in range(2):
        for n in [*order.sample(range(LENGTH), 30), 249, 250, 251, 251, 699, 700, LENGTH - 1]:
            assert cursor.after(n) == {"n": n, "inner": {"tens": n // 10, "fixed": 1}}
        cursor.keep_key_frames()


def test_a_difference_keeps_the_order_of_a_collection():
    position = {"flights": {"b": {"n": 1}, "d": {"n": 2}, "c": {"n": 3}}}
    after = {"flights": {"a": {"n": 0}, "c": {"n": 3}, "d": {"n": 4}}}
    patch(position, difference(parts_of(position), parts_of(after)))
    assert list(position["flights"].items()) == list(after["flights"].items())
