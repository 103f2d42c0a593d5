"""What Elusive Victory answers when asked why."""

import pytest

from sinaiwar.games.elusive.geometry import DECK
from tests.games.asking import said
from tests.games.elusive.bench import Bench


def explainer(bench, viewer="all"):
    return bench.rules.explainer(bench.game.known_to(viewer))


@pytest.mark.rule("4.22", "13.11")
def test_only_its_owner_is_told_that_a_flight_is_disordered():
    bench = Bench()
    flight = bench.flight("f4e", "3020", disordered=True)
    bench.fly(flight, "c3")
    assert said(explainer(bench, "israeli").standing(flight.id))["Disordered"].rule == "13.11"
    assert "Disordered" not in said(explainer(bench, "arab").standing(flight.id))


@pytest.mark.rule("6.31", "11.21")
def test_a_flight_is_told_why_it_cannot_stop_dive_or_engage():
    bench = Bench()
    flight = bench.flight("f4e", "3020", band=DECK)
    bench.flight("mig21mf", "3120", band=DECK, detected=False)
    bench.fly(flight, "c3")
    bench.steps("ahead")
    found = said(explainer(bench).withheld(bench.decision, flight.id))
    assert found["End the move"].text == "It has 2 MP still to fly"
    assert found["Go lower"].text == "It is on the Deck"
    assert found["Engage"].text == "The enemy is undetected"
    assert "Climb" not in found


@pytest.mark.rule("6.31", "6.32")
def test_each_route_is_priced_as_the_map_shows_it():
    bench = Bench()
    flight = bench.flight("f4e", "3020")
    bench.fly(flight, "c4")
    reach, ask, rules = bench.guide().reach(flight.id), explainer(bench), set()
    for hex, cost in reach.costs.items():
        parts = list(ask.cost([flight.id], reach.route(hex)))
        assert sum(int(part.lead.removesuffix(" MP")) for part in parts) == int(cost)
        rules |= {part.rule for part in parts}
    assert rules == {"6.31", "6.32"}


@pytest.mark.rule("15.31", "14.31")
def test_a_sam_says_why_it_holds_fire_and_hidden_flak_stays_hidden():
    bench = Bench()
    flight, sam = bench.flight("f4e", "3020"), bench.site("sa2", "3520")
    bench.site("aaa", "3525", density="heavy")
    bench.site("aaa", "3530", shown="hidden", on=False)
    bench.fly(flight, "c3")
    ask = explainer(bench, "israeli")
    assert said(ask.standing(sam.id))["It cannot fire"].text == "It has acquired no flight"
    assert "14.31" in {reason.rule for reason in ask.ground("3526", "israeli")}
    assert "14.31" not in {reason.rule for reason in ask.ground("3530", "israeli")}


@pytest.mark.rule("14.61", "14.62", "15.22", "28.51")
def test_each_kind_of_ground_unit_is_told_its_own_rule():
    bench = Bench()
    sam, radar = bench.site("sa2", "3520", on=False), bench.site("ewr", "3522", shown="hidden")
    foot, tanks = bench.site("infantry", "3524"), bench.site("armor", "3526")
    bench.fly(bench.flight("f4e", "3020"), "c3")
    ask = explainer(bench).standing
    assert said(ask(sam.id))["Radar off"].rule == "15.22"
    assert said(ask(radar.id))["Hidden"].rule == "28.51"
    assert "small arms" in said(ask(foot.id))["An army unit"].text
    assert "light flak" in said(ask(tanks.id))["An army unit"].text
