"""Searches."""

from random import Random

from sinaiwar.hexes.search import choke_points, downhill, flood

ROADS = {"a": "bc", "b": "ad", "c": "ad", "d": "bce", "e": "d", "z": ""}


def test_a_flood_counts_from_the_nearest_start_up_to_its_limit():
    assert flood("a", ROADS.get) == {"a": 0, "b": 1, "c": 1, "d": 2, "e": 3}
    assert flood("ae", ROADS.get, 1) == {"a": 0, "e": 0, "b": 1, "c": 1, "d": 1}
    assert flood("a", ROADS.get, 0) == {"a": 0}


def test_downhill_breaks_a_tie_by_name():
    steps = flood("a", ROADS.get)
    assert downhill("e", steps, lambda hex: reversed(ROADS[hex])) == list("edba")


def test_choke_points_are_those_whose_loss_cuts_every_route():
    random, names, tried = Random(1), "abcdefghij", 0
    for _ in range(300):
        roads = {name: [] for name in names}
        for a, b in (random.sample(names, 2) for _ in range(12)):
            roads[a].append(b)
            roads[b].append(a)
        goals = set(random.sample(names[1:], 2))
        steps = flood(sorted(goals), roads.get)
        if "a" not in steps:
            continue
        tried += 1
        path = downhill("a", steps, roads.get)
        cuts = [hex for hex in path if goals.isdisjoint(reached_without(roads, hex))]
        assert choke_points(path, roads.get, goals) == cuts
    assert tried > 100


def reached_without(roads, lost):
    return flood({"a"} - {lost}, lambda hex: [near for near in roads[hex] if near != lost])
