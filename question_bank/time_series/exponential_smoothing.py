"""Smooth a series exponentially, and measure the fit by its one-step errors."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from quizgen.formulas.descriptive import differences, sum_of_squares
from quizgen.questions import Fraction, Mistake, Probability, Work, same_length

from ._series import STEADY as SETTINGS
from ._smoothing import smooth, weight_on_past

ABOUT = {"title": "Exponential smoothing", "kind": "numeric", "reading": "Frees 9.2", "difficulty": 2}

ONE_SHORT = Mistake("one-update-short", "You stopped one period early. The last observation counts too.", minor=True)
RAW_PREVIOUS = Mistake(
    "previous-observation",
    "You blended each observation with the previous observation. Blend it with the previous smoothed value.",
    minor=True,
)
START_IGNORED = Mistake(
    "start-ignored", "You started from the first observation. Use the starting value that is given.", minor=True
)
SAME_PERIOD = Mistake(
    "same-period-error",
    "You compared each value with its own period's smoothed value. The forecast of it is the one before.",
)
AVERAGED = Mistake("errors-averaged", "That is the mean of the squared errors. This asks for their sum.")

PROMPT = r"""
An actuary applies exponential smoothing to these data on {{ setting.series }}:

{{ table(setting.period | capitalize, {"Value": series}) }}

The smoothing parameter, which is the weight on the past, is $w = {{ weight }}$. The starting value is
$\hat{s}_0 = {{ start }}$.
"""

HINT = "Update the smoothed value once for each observation. It is also the forecast of what comes next."

SOLUTION = r"""
Each smoothed value blends the new observation with the previous smoothed value:

$$ \hat{s}_t = (1 - w) y_t + w \hat{s}_{t-1} = {{ 1 - weight }} y_t + {{ weight }} \hat{s}_{t-1} $$

The forecast of $y_t$ is $\hat{s}_{t-1}$, the smoothed value before $y_t$ is seen.

{{ columns({"Value": series, "Forecast": smoothed[:-1], "Error": errors, "Smoothed": smoothed[1:]},
setting.period | capitalize) }}

The forecast for every later period is the last smoothed value, {{ forecast }}. The sum of squared one-step errors is

$$ SS(w) = {{ squares(errors) }} {{ equals(sum_of_squared_errors) }} $$
"""


@dataclass(frozen=True)
class Given:
    series: list[Fraction]
    weight: Probability
    start: Fraction
    asked: Literal["forecast", "errors"] = "errors"  # in the five-option form
    setting: str = "losses"

    def __post_init__(self) -> None:
        same_length(self, "series")


def draw(rng: Random) -> Given:
    level = rng.randint(30, 75)
    return Given(
        series=[Fraction(level + rng.randint(-12, 12)) for _ in range(rng.randint(3, 4))],
        weight=Fraction(rng.choice([3, 4, 6, 7, 7, 8, 8, 9]), 10),
        start=Fraction(level + rng.randint(-4, 4)),
        asked=rng.choice(["forecast", "errors"]),
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    weight = weight_on_past(work, given.weight)
    series = given.series[:-1] if work.slips(ONE_SHORT) else given.series
    start = series[0] if work.slips(START_IGNORED) else given.start
    smoothed = smooth(work, "smoothed", start, series, weight)
    if work.slips(RAW_PREVIOUS):
        pairs = zip(series, [start, *series], strict=False)
        smoothed = [start, *((1 - weight) * now + weight * before for now, before in pairs)]
    prompt = f"Calculate the forecast for {SETTINGS[given.setting]['period']} {len(given.series) + 1}."
    work.ask("forecast", smoothed[-1], prompt, exam=given.asked == "forecast")

    errors = work.steps("errors", differences(series, smoothed[1:] if work.slips(SAME_PERIOD) else smoothed[:-1]))
    result = sum_of_squares(errors) / (len(errors) if len(errors) > 1 and work.slips(AVERAGED) else 1)
    prompt = "Calculate the sum of squared one-step prediction errors over all the observations."
    work.ask("sum_of_squared_errors", result, prompt, least=0)
