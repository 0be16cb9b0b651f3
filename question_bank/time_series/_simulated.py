"""Simulated series whose pattern is plain to see. A sample that happens to hide its pattern is drawn again."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from math import cos, exp, fsum, pi, sqrt
from random import Random
from statistics import correlation, fmean, linear_regression

LENGTH = 96
GROUPS, BASE_GROUPS, GROUP_SIZE = 30, 15, 10
_SETTLED = 20  # the group by which a change is complete
_LONGEST_RUN = 4

Limits = tuple[float, float, float]


def differenced(series: Sequence[float]) -> list[float]:
    return [now - before for before, now in pairwise(series)]


def _sd(values: Sequence[float]) -> float:
    centre = fmean(values)
    return sqrt(fsum((value - centre) ** 2 for value in values) / (len(values) - 1))


def _persistence(values: Sequence[float], lag: int = 1) -> float:
    return correlation(values[:-lag], values[lag:])


def _spread_growth(values: Sequence[float]) -> float:
    return _sd(values[-LENGTH // 3 :]) / _sd(values[: LENGTH // 3])


def _noise(rng: Random) -> list[float]:
    while True:
        noise = [rng.gauss() for _ in range(LENGTH)]
        if max(map(abs, noise)) < 2.9 and abs(_persistence(noise)) < 0.12 and 0.8 < _spread_growth(noise) < 1.25:
            return noise


def _white_noise(rng: Random) -> list[float]:
    while True:
        noise = _noise(rng)
        if abs(correlation(range(LENGTH), noise)) < 0.1 and _persistence(noise, 12) < 0.15:
            return noise


def _random_walk(rng: Random) -> list[float]:
    while True:
        walk = list(accumulate(_noise(rng)))
        slope, intercept = linear_regression(range(LENGTH), walk)
        about_line = [value - intercept - slope * time for time, value in enumerate(walk)]
        # It must stray far from any straight line, or a trend in time would do as well.
        if _sd(about_line) > max(2.4, 0.65 * _sd(walk)):
            return walk


def _linear_trend(rng: Random) -> list[float]:
    slope = rng.choice([-1, 1, 1]) * rng.uniform(0.1, 0.2)
    return [slope * time + error for time, error in enumerate(_white_noise(rng))]


def _seasonal(rng: Random) -> list[float]:
    height, peak = rng.uniform(3, 4.5), rng.randrange(12)
    return [height * cos(2 * pi * (time - peak) / 12) + error for time, error in enumerate(_noise(rng))]


def _geometric_walk(rng: Random) -> list[float]:
    while True:
        growth = rng.uniform(0.024, 0.032)
        series = [exp(level) for level in accumulate(growth + 0.06 * error for error in _noise(rng))]
        if _spread_growth(differenced(series)) > 4.5:
            return series


_SHAPES: dict[str, Callable[[Random], list[float]]] = {
    "white-noise": _white_noise,
    "random-walk": _random_walk,
    "linear-trend": _linear_trend,
    "seasonal": _seasonal,
}


def monthly_series(pattern: str, rng: Random) -> list[float]:
    level = rng.uniform(80, 200)
    if pattern == "geometric-walk":
        return [level / 4 * value for value in _geometric_walk(rng)]
    scale = level * rng.uniform(0.012, 0.02)
    return [level + scale * value for value in _SHAPES[pattern](rng)]


def control_limits(values: Sequence[float]) -> Limits:
    """The lower limit, centre line and upper limit, from the base period."""
    centre, spread = fmean(values[:BASE_GROUPS]), _sd(values[:BASE_GROUPS])
    return centre - 3 * spread, centre, centre + 3 * spread


def _in_control(points: Sequence[float], limits: Limits) -> bool:
    """Whether the last point is well inside the limits, and ends no long run on one side of the centre line."""
    _, centre, upper = limits
    sides = {point > centre for point in points[-_LONGEST_RUN - 1 :]}
    return abs(points[-1] - centre) < 0.8 * (upper - centre) and (len(sides) == 2 or len(points) <= _LONGEST_RUN)


def group_summaries(mean_moves: bool, spread_factor: float, rng: Random) -> tuple[list[float], list[float]]:
    """The means and ranges of successive groups. What changes leaves its limits; what doesn't stays well inside."""
    level, scale = rng.uniform(80, 200), rng.uniform(3, 8)
    shift = rng.choice([-1, 1]) * rng.uniform(2, 2.6) * max(1, spread_factor / 1.5) * scale if mean_moves else 0

    def group(progress: float) -> tuple[float, float]:
        spread = scale * (1 + progress * (spread_factor - 1))
        values = [rng.gauss(level + progress * shift, spread) for _ in range(GROUP_SIZE)]
        return fmean(values), max(values) - min(values)

    while True:
        base = [group(0) for _ in range(BASE_GROUPS)]
        means, ranges = [mean for mean, _ in base], [width for _, width in base]
        mean_limits, range_limits = control_limits(means), control_limits(ranges)
        # The base period must be typical of the process, or its limits would mislead.
        typical = abs(mean_limits[1] - level) < 0.08 * scale and 0.27 < _sd(means) / scale < 0.42
        typical &= abs(range_limits[1] / scale - 3.08) < 0.2 and 0.75 < range_limits[0] / scale < 1.3
        if typical and all(
            _in_control(means[:count], mean_limits) and _in_control(ranges[:count], range_limits)
            for count in range(1, BASE_GROUPS + 1)
        ):
            break
    while len(means) < GROUPS:
        progress = min(1, (len(means) + 1 - BASE_GROUPS) / (_SETTLED - BASE_GROUPS))
        mean, width = group(progress)
        charts = (([*means, mean], mean_limits, mean_moves), ([*ranges, width], range_limits, spread_factor != 1))
        if all(
            (progress < 1 or not limits[0] <= points[-1] <= limits[2]) if moves else _in_control(points, limits)
            for points, limits, moves in charts
        ):
            means.append(mean)
            ranges.append(width)
    return means, ranges
