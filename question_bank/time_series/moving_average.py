"""Forecast by single and double moving averages."""

from dataclasses import dataclass
from random import Random
from typing import Annotated

from quizgen.formulas.descriptive import mean
from quizgen.formulas.time_series import moving_averages
from quizgen.questions import Fraction, Limits, Mistake, Work, require, same_length

from ._series import DRIFTING as SETTINGS
from ._series import Lead
from ._smoothing import projected

ABOUT = {"title": "Moving average forecasts", "kind": "numeric", "reading": "Frees 9.1", "difficulty": 2}

WINDOW_LONG = Mistake(
    "window-too-long", "You averaged $k + 1$ values. The window holds $k$, counting the current one.", minor=True
)
WINDOW_EARLY = Mistake(
    "window-ends-early", "Your windows stop one period early. Each includes the value at its own time.", minor=True
)
DIVISOR = Mistake("trend-divisor", "You divided by $k$ in the trend. The divisor is $k - 1$.")
HALVED = Mistake(
    "trend-halved", "You left out the 2 in the trend. An average lags the series by $(k - 1)/2$ periods.", minor=True
)
LEVEL = Mistake("level-not-adjusted", "You started from the smoothed value, which lags. Start from the level $b_0$.")

PROMPT = r"""
An actuary smooths these data on {{ setting.series }} with moving averages of length $k = {{ window }}$:

{{ table(setting.period | capitalize, {"Value": series}) }}

Let $s^{(1)}$ and $s^{(2)}$ be the latest smoothed and doubly smoothed values. Double smoothing forecasts $l$ periods
ahead by $b_0 + b_1 l$, where the level is $b_0 = 2s^{(1)} - s^{(2)}$ and $b_1$ is the estimated trend.
"""

HINT = "Smooth the series, then smooth the result. The gap between the two shows how fast the series is moving."

SOLUTION = r"""
Each smoothed value is the mean of the {{ window }} values that end at its time. The last {{ window }} are needed:

{{ table(setting.period | capitalize, {"Smoothed": smoothed},
range(series | length - window + 1, series | length + 1)) }}

Single smoothing forecasts every future value by the latest of these, $s^{(1)} {{ equals(single_forecast) }}$. Their
mean is the doubly smoothed value, $s^{(2)} {{ equals(double_smoothed) }}$. Each smoothing lags a trend by $(k - 1)/2$
periods, so

$$ b_1 = \frac{2(s^{(1)} - s^{(2)})}{k - 1}
= \frac{2({{ single_forecast }} - {{ bracketed(double_smoothed) }})}{ {{ window - 1 }} }
{{ equals(trend, fraction=false) }} $$

$$ b_0 = 2({{ single_forecast }}) - {{ bracketed(double_smoothed) }} {{ equals(level, fraction=false) }} $$

With $l = {{ steps }}$, the forecast is
${{ level }} + {{ steps }}({{ trend }}) {{ equals(double_forecast, fraction=false) }}$.
"""


@dataclass(frozen=True)
class Given:
    series: list[Fraction]
    window: Annotated[int, Limits(2)]
    steps: Lead = 1
    setting: str = "surplus"

    def __post_init__(self) -> None:
        same_length(self, "series", least=3, most=100)
        require(len(self.series) >= 2 * self.window - 1, "series needs at least 2 × window − 1 values")


def draw(rng: Random) -> Given:
    window, slope, start = rng.choice([3, 3, 4]), rng.uniform(3, 6), rng.randint(12, 38)
    line = [start + slope * time for time in range(rng.randint(2 * window, 2 * window + 1))]
    return Given(
        series=[Fraction(round(value + rng.uniform(-3, 3))) for value in line],
        window=window,
        steps=rng.randint(4, 5),  # at shorter leads, different mistakes give the same forecast
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    target = f"{SETTINGS[given.setting]['period']} {len(given.series) + given.steps}"
    window = given.window + work.slips(WINDOW_LONG)
    series = given.series[:-1] if work.slips(WINDOW_EARLY) else given.series
    smoothed = work.steps("smoothed", moving_averages(series, window)[-window:])
    single = work.ask("single_forecast", smoothed[-1], f"Calculate the single smoothing forecast for {target}.")
    double = work.step("double_smoothed", mean([*smoothed[:-1], single]))

    divisor = given.window if work.slips(DIVISOR) else given.window - 1
    trend = (1 if work.slips(HALVED) else 2) * (single - double) / divisor
    trend = work.ask("trend", trend, "Calculate the trend $b_1$ that double smoothing estimates.")
    level = work.step("level", single if work.slips(LEVEL) else 2 * single - double)
    forecast = projected(work, level, trend, given.steps)
    work.ask("double_forecast", forecast, f"Calculate the double smoothing forecast for {target}.")
