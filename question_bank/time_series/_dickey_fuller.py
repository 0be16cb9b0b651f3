"""A simulated series, and the Dickey-Fuller regression on it."""

from collections.abc import Sequence
from math import fsum, sqrt
from operator import mul
from random import Random
from statistics import fmean

from ._simulated import differenced


def reverting_series(rng: Random, n: int, phi: float, has_trend: bool) -> list[float]:
    """Values at times 0 to n that stray from a level, or from a rising line, as an AR(1) process with slope `phi`."""
    level, sd = rng.uniform(80, 200), rng.uniform(2, 5)
    slope = rng.uniform(0.3, 0.9) if has_trend else 0
    deviation, series = rng.gauss(0, sd), []
    for time in range(n + 1):
        series.append(level + slope * time + deviation)
        deviation = phi * deviation + rng.gauss(0, sd)
    return series


def _dot(first: Sequence[float], second: Sequence[float]) -> float:
    return fsum(map(mul, first, second))


def regress_changes(series: Sequence[float], has_trend: bool) -> tuple[list[float], list[float]]:
    """The estimates and standard errors of the intercept, the lagged value and, with a trend, time."""
    n = len(series) - 1
    columns = [differenced(series), series[:-1], range(1, n + 1)][: 2 + has_trend]
    mean_change, *means = centres = [fmean(column) for column in columns]
    changes, *predictors = ([value - centre for value in row] for row, centre in zip(columns, centres, strict=True))
    if has_trend:
        lagged, times = predictors
        a, b, d = _dot(lagged, lagged), _dot(lagged, times), _dot(times, times)
        inverse = [[entry / (a * d - b * b) for entry in row] for row in ((d, -b), (-b, a))]
    else:
        inverse = [[1 / _dot(predictors[0], predictors[0])]]
    products = [_dot(predictor, changes) for predictor in predictors]
    slopes = [_dot(row, products) for row in inverse]
    variance = (_dot(changes, changes) - _dot(slopes, products)) / (n - len(slopes) - 1)
    diagonal = [1 / n + _dot(means, [_dot(row, means) for row in inverse]), *(row[j] for j, row in enumerate(inverse))]
    return [mean_change - _dot(slopes, means), *slopes], [sqrt(variance * entry) for entry in diagonal]
