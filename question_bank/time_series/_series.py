"""Settings and short series that the time series questions share."""

from random import Random
from typing import Annotated

from quizgen.questions import Limits

Lead = Annotated[int, Limits(1, 1000)]

# Series that hover about a level.
STEADY = {
    "losses": {"series": "a motor portfolio's loss ratio (in percent)", "period": "quarter"},
    "claims": {"series": "the average pharmacy claim", "period": "month"},
    "lapses": {"series": "the number of lapses per 1,000 term policies", "period": "year"},
    "reports": {"series": "the number of new disability claims per 10,000 insured lives", "period": "month"},
}

# Series that wander or grow.
DRIFTING = {
    "surplus": {"series": "an insurer's surplus (in millions)", "period": "quarter"},
    "fund": {"series": "the unit price of a pension fund", "period": "month"},
    "reserves": {"series": "a liability insurer's claim reserve (in millions)", "period": "year"},
    "policies": {"series": "the number of policies in force (in thousands)", "period": "quarter"},
}


def with_whole_mean(rng: Random, values: list[int]) -> list[int]:
    """The values, with 1 added to just enough of them to make their mean a whole number."""
    raised = rng.sample(range(len(values)), -sum(values) % len(values))
    return [value + (at in raised) for at, value in enumerate(values)]


def autoregressive(rng: Random, length: int, slope: float) -> list[int]:
    """A short series with a whole mean, whose neighbouring values tend to be correlated by `slope`."""
    level, deviation, values = rng.randint(45, 72), rng.uniform(-8, 8), []
    for _ in range(length):
        values.append(level + round(deviation))
        deviation = slope * deviation + rng.uniform(-7, 7)
    return with_whole_mean(rng, values)
