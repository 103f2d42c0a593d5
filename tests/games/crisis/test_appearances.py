import pytest

from tests.games.crisis.bench import Bench


@pytest.mark.parametrize(
    ("company", "front_line", "pauses"),
    [((), "3020", False), (("Tank1",), "3020", True), (("Tank1",), "0222", False)],
)
def test_bombardment_pauses_only_if_a_gun_could_lie_within_range(company, front_line, pauses):
    bench = Bench()
    bench.stack("0121", "ArtE7", *company)
    bench.unit("Tank25", front_line)
    bench.unit("T113", "3221")
    bench.play("arab", "bombardment")
    assert (bench.decision.topic == "pause") == pauses
