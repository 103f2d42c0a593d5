"""Tasks, and what is plotted for a raid."""

import pytest

import sinaiwar
from sinaiwar.games.elusive.attack import targets
from sinaiwar.games.elusive.flights import sheets, tasks
from sinaiwar.games.elusive.geometry import distance
from sinaiwar.games.elusive.planning import muster, paths
from sinaiwar.games.elusive.state import DAMAGED, SOUND
from sinaiwar.games.elusive.turn import admin
from tests.games.dice import two_dice
from tests.games.elusive.bench import Bench
from tests.games.elusive.sorties import BOMBS, bench_with, flying, verbs


@pytest.mark.rule("8.2")
@pytest.mark.parametrize(
    ("task", "families"),
    [
        ("strike_cap", {"F-4 Phantom", "Mirage", "MiG-21"}),
        ("jamming", {"Vautour", "C-97"}),
        ("transport", {"Helicopter"}),
    ],
)
def test_tasks_for_certain_types(task, families):
    cards = Bench().position.cards.aircraft.values()
    assert {card.family for card in cards if tasks.may_fly(card, task)} == families


@pytest.mark.rule("8.2")
def test_armed_escort_is_israeli_and_recon_needs_cameras():
    cards = Bench().position.cards.aircraft
    assert [tasks.may_fly(cards[t], "armed_escort") for t in ("f4e", "mig21mf")] == [True, False]
    assert [tasks.may_fly(cards[t], "recon") for t in ("rf4e", "f4e")] == [True, False]


@pytest.mark.rule("8.2")
@pytest.mark.parametrize(
    ("task", "fights", "attacks"),
    [
        ("cap", True, set()),
        ("close_escort", True, set()),
        ("recon", False, set()),
        ("jamming", False, set()),
        ("bombing", False, {"4020", "4021"}),
        ("strike_cap", False, {"4020", "4021"}),
        ("sead", False, {"4021", "4025"}),
        ("armed_escort", False, {"4021", "4025"}),
    ],
)
def test_what_each_task_may_attack(task, fights, attacks):
    bench = Bench()
    bench.raid("4020")
    bench.site("aaa", "4021", on=False)
    bench.site("aaa", "4025", on=False)
    flight = bench.flight("f4e", "5020", task=task, raid=0, load=BOMBS if attacks else ())
    bench.flight("mig17f", "5022", detected=True, moved=True)
    assert {prey.hex for prey in targets.of_flight(bench.position, flight)} == attacks
    bench.fly(flight, "c3").do("ahead")
    assert ("engage" in verbs(bench)) == fights


@pytest.mark.rule("8.2")
@pytest.mark.parametrize(
    ("task", "after"),
    [
        ("bombing", ("bombing", True)),
        ("sead", ("sead", True)),
        ("armed_escort", ("cap", False)),
        ("strike_cap", ("cap", False)),
    ],
)
def test_what_becomes_of_a_flight_that_jettisons(task, after):
    bench, flight = flying("f4e", "c3", task=task, load=BOMBS)
    bench.do("jettison")
    assert (flight.sheet.task, flight.sheet.aborted) == after


@pytest.mark.rule("8.2", "8.4")
@pytest.mark.parametrize(
    "fields",
    [
        {"task": "cap", "weapons": []},
        {"task": "close_escort", "weapons": []},
        {"task": "jamming", "aircraft": [SOUND, DAMAGED]},
    ],
)
def test_a_flight_that_cannot_do_its_job_aborts(fields):
    bench = Bench()
    flight = bench.flight("f4e", "4020", **fields)
    sheets.review_task(bench.position, flight)
    assert flight.sheet.aborted


@pytest.mark.rule("4", "4.2", "8.1", "8.31")
def test_a_raid_is_mustered_as_missions_of_small_flights_with_one_path():
    game = sinaiwar.new_game("elusive/bridges", 1)
    while not game.runner.state.turn:
        game.choose(game.decision.options[0])
    state = game.runner.state
    logs = [f.sheet for f in state.flights.values() if f.side == "israeli" and not f.sheet.dummy]
    assert all(1 <= len(log.aircraft) <= 4 and log.aggression is not None for log in logs)
    assert len({log.name for log in logs}) == len(logs)
    strike = {log.mission for log in logs if log.task == "bombing"}
    others = {log.mission for log in logs if log.task in ("sead", "jamming")}
    assert len(strike) == 1 and len(others) == 2 and strike.isdisjoint(others)
    (raid,) = state.commands["israeli"].raids
    assert [raid.path[n].kind for n in (0, -1)] == ["ingress", "egress"]
    assert state.targets[raid.targets[0]].hex in [point.hex for point in raid.path]


def plotted(bench, side="israeli", path=("4052", "4020", "7820")):
    bench.raid("4020", *path, side=side)
    return bench.state.commands[side].raids[0]


@pytest.mark.rule("8.31")
def test_b6_a_path_takes_six_waypoints():
    bench = Bench()
    raid, spare = plotted(bench), paths.marker_id(0, paths.SPARE)
    paths.edit(bench.position, "israeli", "lift", spare, "4515")
    assert [point.hex for point in raid.path] == ["4052", "4020", "4515", "7820"]
    for hex in ("5025", "5515", "6025", "6515", "7025"):
        paths.edit(bench.position, "israeli", "lift", spare, hex)
    assert not list(paths.faults(bench.position, "israeli", raid))
    paths.edit(bench.position, "israeli", "lift", spare, "3040")
    assert [fault.rule for fault in paths.faults(bench.position, "israeli", raid)] == ["8.31"]


@pytest.mark.rule("8.11")
def test_the_iaf_comes_and_goes_by_the_north_and_east_edges():
    bench = Bench()
    raid = plotted(bench)
    ways_in = paths.ingress_hexes(bench.position, "israeli", raid, "7820")
    for hexes in (ways_in, paths.egress_hexes(bench.position, "israeli", raid)):
        assert {"7801", "0152"} <= set(hexes)
        assert all(hex[:2] == "78" or hex[2:] == "52" for hex in hexes)


@pytest.mark.rule("8.11")
@pytest.mark.parametrize(("row", "rolls"), [("45", 0), ("46", 1)])
def test_leaving_more_than_five_hexes_from_the_egress_hex_needs_a_roll(row, rolls):
    bench = Bench()
    plotted(bench, path=("4052", "4020", "4052"))
    flight = bench.flight("f4e", f"{row}52", size=1, raid=0)
    bench.fly(flight, "c4", "fuel").roll(*two_dice(12))
    bench.do("ahead")
    assert sum(entry.rule == "20.2" for entry in bench.clerk.entries) == rolls


@pytest.mark.rule("8.12")
def test_an_eaf_raid_starts_on_dry_egyptian_land_within_six_hexes_of_its_airfield():
    bench = bench_with("arab", open=["3535"])
    raid, sky = plotted(bench, "arab"), bench.position.sky
    hexes = paths.ingress_hexes(bench.position, "arab", raid, "3535")
    assert max(distance(hex, "3535") for hex in hexes) == 6
    assert (sky.water | sky.sinai).isdisjoint(hexes)
    assert paths.egress_hexes(bench.position, "arab", raid) == ["3535"]


@pytest.mark.rule("8.51")
def test_a_rally_point_is_a_landmark_or_airfield_ten_hexes_from_the_target():
    bench = bench_with("israeli", open=["4049"])
    hexes = paths.rally_hexes(bench.position, "israeli", plotted(bench))
    assert min(distance(hex, "4020") for hex in hexes) == 10
    assert {"4049", "3010"} <= set(hexes) <= bench.position.sky.landmarks | {"4049"}


@pytest.mark.rule("8.51", "8.52")
@pytest.mark.parametrize(("task", "points"), [("cap", [("4427", 4)]), ("bombing", [])])
def test_only_cap_rallies_at_an_airfield_near_the_target(task, points):
    bench = bench_with("arab", open=["4427"])
    plotted(bench, "arab")
    flight = bench.flight("mig17f", "4020", task=task, raid=0)
    assert list(admin.rally_points(bench.position, flight)) == points


@pytest.mark.rule("8.52")
def test_airborne_cap_starts_within_three_hexes_of_an_open_airfield():
    bench = bench_with("arab", open=["3814"])
    hexes = muster.places(bench.position, bench.flight("mig17f", "3814"))
    assert set(hexes) == set(bench.position.grid.within("3814", 3))
