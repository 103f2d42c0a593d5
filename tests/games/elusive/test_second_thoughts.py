"""A warning comes before a phase or a move is ended with something useful undone."""

from tests.games.elusive.bench import Bench


def caution(bench, verb):
    return bench.guide(bench.decision.side).caution(bench.decision, bench.offered(verb)[0])


def test_a_fighter_that_ends_its_move_behind_an_enemy():
    bench = Bench()
    fighter = bench.flight("mirage_iiicj", "4017")
    bench.flight("mig21mf", "4021", detected=True)
    bench.fly(fighter, "c3").steps("ahead ahead ahead")
    assert "engage" in caution(bench, "end")


def test_leaving_every_radar_off():
    bench = Bench()
    bench.site("sa2", "4020", on=False)
    assert "Every radar" in caution(bench.run(("admin", "arab")), "leave")
    bench.site("sa2", "4022")
    assert caution(bench.run(("admin", "arab")), "leave") == ""
