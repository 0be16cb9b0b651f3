"""Least squares."""

from collections.abc import Sequence
from fractions import Fraction

from quizgen.formulas.descriptive import centred, dot, mean, variation
from quizgen.formulas.exact import Number


def cross_variation(x: Sequence[Number], y: Sequence[Number]) -> Fraction:
    """The sum of products about the means, S_xy."""
    return dot(centred(x), centred(y))


def least_squares_line(x: Sequence[Number], y: Sequence[Number]) -> tuple[Fraction, Fraction]:
    """The intercept and the slope."""
    slope = cross_variation(x, y) / variation(x)
    return mean(y) - slope * mean(x), slope
