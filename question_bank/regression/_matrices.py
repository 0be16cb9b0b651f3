"""What the questions on regression in matrix form share."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from quizgen.formulas.descriptive import dot
from quizgen.questions import Fraction, decimal, require, stated

MAX_COEFFICIENTS = 12


def require_square(rows: Sequence[Sequence[Fraction]], name: str) -> None:
    """Require the shape and the diagonal of a covariance matrix."""
    require(2 <= len(rows) <= MAX_COEFFICIENTS, f"{name} must have 2 to {MAX_COEFFICIENTS} rows")
    require(all(len(row) == len(rows) for row in rows), f"{name} must be square")
    require(all(row[j] > 0 for j, row in enumerate(rows)), f"the diagonal of {name} must be positive")


def draw_inverse(rng: Random, n: int, means: Sequence[int], places: int) -> list[list[Fraction]]:
    """The inverse of X'X for up to three predictors with these means, if 1/n is a short decimal."""
    indices = range(len(means))
    # The slopes' block is positive definite, because its diagonal outweighs the rest of each row.
    block = [[decimal(rng, 0.05, 0.16, places) if i == j else Fraction(0) for j in indices] for i in indices]
    for i, j in combinations(indices, 2):
        block[i][j] = block[j][i] = rng.choice([-1, 1]) * decimal(rng, 0.01, 0.02, places)
    edge = [-dot(row, means) for row in block]
    rows = [
        [Fraction(1, n) - dot(edge, means), *edge],
        *([first, *row] for first, row in zip(edge, block, strict=True)),
    ]
    return [[stated(entry, places) for entry in row] for row in rows]
