import pytest

from tests.games.crisis.bench import Bench

HEX = "3120"


def seen(bench, viewer="arab"):
    return {p.id for p in bench.game.known_to(viewer).pieces.values() if p.hex == HEX}


def task_force():
    bench = Bench()
    bench.unit("T126", HEX, steps=3)
    bench.stack(HEX, "T113", "M86", "HQ-217", "Nir")
    return bench


@pytest.mark.rule("1.2")
def test_c58_the_enemy_sees_the_strongest_unit_and_nothing_of_the_rest():
    stack, alone = task_force(), Bench()
    alone.unit("T113", HEX)
    for bench in (stack, alone):
        bench.play("israeli", "movement")
    assert seen(stack) == seen(stack, "public") == {"T113"}
    assert len(seen(stack, "israeli")) == 5
    assert stack.game.view("arab").state.pieces == alone.game.view("arab").state.pieces
    assert stack.game.view("arab").log == alone.game.view("arab").log


@pytest.mark.rule("1.2")
def test_an_hq_or_commander_on_top_does_not_hide_the_strongest_unit():
    bench = task_force().play("israeli", "movement")
    for id in ("HQ-217", "Nir"):
        bench.do("top", bench.state.pieces[id])
    assert seen(bench) == {"HQ-217", "Nir", "T113"}
    bench.do("top", bench.state.pieces["Nir"])
    assert seen(bench) == {"HQ-217", "T113"}


@pytest.mark.rule("1.2")
def test_the_owner_chooses_only_among_his_strongest():
    bench = task_force()
    equal = bench.unit("T142", HEX)
    bench.play("israeli", "movement")
    assert not bench.offered("top", bench.state.pieces["T126"])
    bench.do("top", equal)
    assert seen(bench) == {"T142"}


@pytest.mark.rule("1.2")
def test_a_moving_stack_shows_only_its_top_unit():
    bench = task_force().play("israeli", "movement")
    bench.lead(*(bench.state.pieces[id] for id in ("M86", "T113")))
    bench.do("move", hex="3121")
    view = bench.game.view("arab")
    assert "M86" not in repr(view)
    assert bench.position.name(bench.state.pieces["M86"]) not in repr(view)
    assert {p.id: p.hex for p in view.state.pieces.values()} == {"T113": "3121", "T126": HEX}


@pytest.mark.rule("1.2")
def test_an_attack_is_secret_until_declared_and_its_target_until_the_snafu_check():
    bench = task_force()
    bench.stack("3020", "Tank1", "AT654")
    bench.unit("ArtE7", "2919")  # so that the defence pauses
    bench.play("israeli", "combat").do("attack")
    assert bench.game.known_to("arab").battle is None
    bench.do("declare")
    assert seen(bench) >= {"T113", "T126", "M86"}
    assert "AT654" not in repr(bench.game.view("israeli"))


@pytest.mark.rule("1.2")
def test_what_lies_off_the_map_is_open():
    bench = Bench(air=True)
    bench.unit("Para182", place="lift")
    known = bench.run().game.known_to("israeli")
    assert (known.pieces["Para182"].place, known.air) == ("lift", bench.state.air)
