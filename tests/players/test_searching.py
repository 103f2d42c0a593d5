"""The best-first search that doctrines share."""

from sinaiwar.tactics.searching import best_first

TREE = {
    "root": [(5, False, "showy"), (3, False, "sound"), (1, True, "at hand")],
    "showy": [(2, True, "hollow")],
    "sound": [(4, True, "best")],
}


def search(least, most, tree=TREE):
    return best_first([(0, False, "root")], tree.__getitem__, least, most)


def test_it_follows_leads_while_they_promise_more_than_it_has():
    assert search(0, 9) == "best"


def test_it_settles_for_what_it_has_when_its_effort_is_spent():
    assert (search(0, 1), search(0, 2)) == ("at hand", "hollow")


def test_it_looks_a_little_further_if_asked_to():
    modest = TREE | {"root": [(1, False, "sound"), (2, True, "at hand")]}
    assert (search(0, 9, modest), search(2, 9, modest)) == ("at hand", "best")


def test_it_gives_up_on_a_way_that_never_ends():
    assert search(0, 3, {"root": [(0, False, "root")]}) is None
