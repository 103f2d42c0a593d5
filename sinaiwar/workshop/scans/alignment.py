"""Where a picture lies on the map, worked out from a few hexes that were clicked in it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sinaiwar.workshop.scans.album import POINTS_NEEDED, TOLERANCE, Model

Matrix = NDArray[np.float64]

_CLOSE = 0.05
"""Hexes: the error of a careful click. A freer fit that gains less would only follow the hand."""
_LEAST_BREADTH = 0.08
"""Points whose spread across is a smaller share of their spread along lie in a line."""


@dataclass(frozen=True, eq=False)
class Fit:
    model: Model
    matrix: Matrix
    """From pixels of the picture to `Grid.centre`, in homogeneous coordinates."""
    misses: tuple[float, ...]
    """For each point, in hexes."""
    stray: int | None = None
    """The point that was left out, because all the others agree without it."""

    @property
    def _counted(self) -> list[float]:
        return [miss for index, miss in enumerate(self.misses) if index != self.stray]

    @property
    def error(self) -> float:
        """The root mean square of the misses."""
        return float(np.sqrt(np.mean(np.square(self._counted))))

    @property
    def worst(self) -> float:
        return max(self._counted)

    @property
    def spare(self) -> int:
        """The points beyond those needed. With none, any clicks fit perfectly."""
        return len(self._counted) - POINTS_NEEDED[self.model]

    def on_map(self, pixel: complex) -> complex:
        return complex(_through(self.matrix, np.array([pixel]))[0])


def _rows(points: NDArray[np.complex128]) -> Matrix:
    return np.column_stack([points.real, points.imag, np.ones(len(points))])


def _through(matrix: Matrix, points: NDArray[np.complex128]) -> NDArray[np.complex128]:
    x, y, w = matrix @ _rows(points).T
    return np.asarray((x + 1j * y) / w)


def _similarity(scale: complex, shift: complex) -> Matrix:
    a, b = scale.real, scale.imag
    return np.array([[a, -b, shift.real], [b, a, shift.imag], [0, 0, 1]])


def _normaliser(points: NDArray[np.complex128]) -> Matrix:
    return _similarity(1 / points.std(), -points.mean() / points.std())


def _in_line(points: NDArray[np.complex128]) -> bool:
    along, across = np.linalg.svd(_rows(points - points.mean())[:, :2], compute_uv=False)
    return bool(across < _LEAST_BREADTH * along)


def _solved(
    model: Model, pixels: NDArray[np.complex128], centres: NDArray[np.complex128]
) -> Matrix | None:
    if len(pixels) < POINTS_NEEDED[model] or pixels.std() < 1 or centres.std() < 0.1:
        return None
    if model == "similarity":
        terms = np.column_stack([pixels, np.ones(len(pixels))])
        return _similarity(*np.linalg.lstsq(terms, centres, rcond=None)[0])
    if _in_line(pixels) or _in_line(centres):
        return None
    into, out_of = _normaliser(pixels), _normaliser(centres)
    source, (x, y, _) = _rows(pixels) @ into.T, out_of @ _rows(centres).T
    terms = np.block([[source, 0 * source], [0 * source, source]])
    if model == "perspective":
        terms = np.hstack([terms, -np.vstack([source[:, :2] * at[:, None] for at in (x, y)])])
    values, _, _, strengths = np.linalg.lstsq(terms, np.concatenate([x, y]), rcond=None)
    if strengths[-1] < 0.01 * strengths[0]:  # all but one of the points lie in a line
        return None
    matrix = np.concatenate([values, np.zeros(8 - len(values)), [1]]).reshape(3, 3)
    return np.asarray(np.linalg.inv(out_of) @ matrix @ into)


def _fits(
    model: Model, pairs: NDArray[np.complex128], size: complex, strays: Sequence[int | None]
) -> Iterator[Fit]:
    corners = _rows(np.array([0, size.real, size, size.imag * 1j]))
    for stray in strays:
        kept = pairs if stray is None else np.delete(pairs, stray, axis=0)
        matrix = _solved(model, kept[:, 0], kept[:, 1])
        # No picture of a map is mirrored, or has the horizon in it.
        if matrix is not None and np.linalg.det(matrix) > 0 and min(corners @ matrix[2]) > 0:
            misses = np.abs(_through(matrix, pairs[:, 0]) - pairs[:, 1])
            yield Fit(model, matrix, tuple(map(float, misses)), stray)


def align(
    points: Sequence[tuple[complex, complex]], size: complex, model: Model | None = None
) -> Fit | None:
    """`points` are pixels of a picture of `size`, each with the centre of its hex.

    Unless a model is given, it takes the simplest that the points bear out. None if they are too
    few, or lie in a line.
    """
    if len(points) < 2:
        return None
    pairs = np.array(points, dtype=complex)
    models = [model] if model else list(POINTS_NEEDED)
    whole = [fit for each in models for fit in _fits(each, pairs, size, [None])]
    less_one = [
        fit
        for each in models
        for fit in _fits(each, pairs, size, range(len(points)))
        if fit.spare and fit.misses[fit.stray or 0] > 3 * TOLERANCE
    ]

    def freedom(fit: Fit) -> tuple[int, bool, float]:
        return -fit.spare, fit.stray is not None, fit.error

    checked = sorted((fit for fit in (*whole, *less_one) if fit.spare), key=freedom)
    for tolerance in (_CLOSE, TOLERANCE):
        if found := next((fit for fit in checked if fit.worst <= tolerance), None):
            return found
    # Nothing agrees. A fit with a point to spare at least shows that.
    return min(whole, key=lambda fit: (not fit.spare, fit.error), default=None)
