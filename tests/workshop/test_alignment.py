import cmath
import random

import pytest

from sinaiwar.workshop.scans.alignment import align

SIZE = 4000 + 3000j
CENTRES = [2 + 2j, 38 + 27j, 37 + 3j, 3 + 26j, 15 + 12j, 28 + 19j]
PICTURES = {
    "similarity": lambda z: z * cmath.rect(90, 0.03) + 150,
    "affine": lambda z: complex(92 * z.real + z.imag, 89 * z.imag) + 100j,
    "perspective": lambda z: (95 * z + 100 + 100j) / (1 + 0.004 * z.imag + 0.001 * z.real),
}


def clicked(picture, centres):
    """Each click is up to two pixels out."""
    hand = random.Random(1)
    return [(picture(z) + complex(hand.uniform(-2, 2), hand.uniform(-2, 2)), z) for z in centres]


@pytest.mark.parametrize("model", PICTURES)
def test_the_simplest_fit_that_the_points_bear_out_is_good_to_a_tenth_of_a_hex(model):
    fit = align(clicked(PICTURES[model], CENTRES), SIZE)
    assert (fit.model, fit.stray) == (model, None)
    everywhere = [complex(x, y) for x in range(0, 41, 5) for y in range(0, 31, 5)]
    assert max(abs(fit.on_map(PICTURES[model](z)) - z) for z in everywhere) < 0.1


@pytest.mark.parametrize("model", PICTURES)
@pytest.mark.parametrize("wrong", [0, 4])
def test_a_misnumbered_hex_is_named_and_left_out(model, wrong):
    points = clicked(PICTURES[model], [*CENTRES, 20 + 25j])
    points[wrong] = points[wrong][0], points[wrong][1] + 1j
    fit = align(points, SIZE)
    assert (fit.model, fit.stray) == (model, wrong)
    assert fit.misses[wrong] == pytest.approx(1, abs=0.1)


def test_points_that_settle_nothing_give_no_fit():
    in_line = clicked(PICTURES["similarity"], [0, 10 + 5j, 20 + 10j, 30 + 15j])
    assert align(in_line, SIZE).model == "similarity"
    assert align(in_line, SIZE, "affine") is None
    assert align([(5j, 0), (5j, 9)], SIZE) is None
