"""Forecast a trending series by single and double exponential smoothing."""

from dataclasses import dataclass, field
from random import Random

from quizgen.questions import Fraction, Mistake, Probability, Work, decimal, require, same_length, stated

from ._series import DRIFTING as SETTINGS
from ._series import Lead
from ._smoothing import smooth, weight_on_past

ABOUT = {"title": "Double exponential smoothing", "kind": "numeric", "reading": "Frees 9.2", "difficulty": 3}

INVERTED = Mistake("trend-factor-inverted", "You used $w/(1 - w)$ in the trend. The factor is $(1 - w)/w$.")
LEVEL = Mistake(
    "level-not-adjusted",
    "You started from the smoothed value, which lags a trend. The level is twice it, less the doubly smoothed value.",
)
TREND_ONCE = Mistake("lead-ignored", "You added the trend once. Add it for each period ahead.")
NO_TREND = Mistake("trend-omitted", "That is the level now. Add the trend for each period ahead.")
SECOND_SMOOTH = Mistake(
    "doubly-smoothed-value", "That is the doubly smoothed value. Use it to find a level and a trend, then project."
)

PROMPT = r"""
An actuary forecasts {{ setting.series }} by exponential smoothing. The smoothing parameter, which is the weight on
the past, is $w = {{ weight }}$. In {{ setting.period }} 0 the smoothed value is {{ smoothed_start }} and the doubly
smoothed value is {{ double_smoothed_start }}.
{% if observations %}
The observations since then are:

{{ table(setting.period | capitalize, {"Value": observations}) }}

Do not round the smoothed values.
{% endif %}
"""

HINT = "Smooth the observations, then smooth the result. The gap between the two measures the trend."

SOLUTION = r"""
Smooth the observations, then smooth the smoothed series in the same way:

$$ s_t^{(1)} = {{ 1 - weight }} y_t + {{ weight }} s_{t-1}^{(1)} $$

$$ s_t^{(2)} = {{ 1 - weight }} s_t^{(1)} + {{ weight }} s_{t-1}^{(2)} $$

{{ columns({setting.period | capitalize: range(smoothed | length), "Value": [""] + observations, "Smoothed": smoothed,
"Doubly smoothed": double_smoothed}) }}

Single smoothing forecasts every future value by the latest smoothed value, {{ single_forecast }}. Double smoothing
corrects for the way that smoothing lags a trend, with a level and a slope:

$$ b_0 = 2s^{(1)} - s^{(2)} = 2({{ smoothed[-1] }}) - {{ bracketed(double_smoothed[-1]) }} {{ equals(level) }} $$

$$ b_1 = \frac{1 - w}{w}(s^{(1)} - s^{(2)}) = \frac{ {{ 1 - weight }} }{ {{ weight }} }({{ gap }})
{{ equals(trend, fraction=false) }} $$

With lead $l = {{ steps }}$, the forecast is

$$ b_0 + b_1 l = {{ level }} + {{ steps }}({{ trend }}) {{ equals(double_forecast, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    weight: Probability
    smoothed_start: Fraction
    double_smoothed_start: Fraction
    steps: Lead
    observations: list[Fraction] = field(default_factory=list)
    setting: str = "surplus"

    def __post_init__(self) -> None:
        same_length(self, "observations", least=0)
        require(self.weight > 0, "weight must be above 0")


def draw(rng: Random) -> Given:
    weight = Fraction(rng.choice([6, 7, 8, 8]), 10)
    smoothed, slope = decimal(rng, 45, 160, places=1), rng.uniform(*rng.choice([(1.5, 3.5), (1.5, 3.5), (-2.5, -1.5)]))
    lag = slope * weight / (1 - weight)  # how far smoothing trails a steady trend
    times = range(1, rng.choice([2, 2, 3]) + 1)
    return Given(
        weight=weight,
        smoothed_start=smoothed,
        double_smoothed_start=stated(smoothed - lag * rng.uniform(0.8, 1.2), places=1),
        steps=rng.randint(2, 5),
        observations=[Fraction(round(smoothed + lag + slope * time + rng.uniform(-2, 2))) for time in times],
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    target = f"{SETTINGS[given.setting]['period']} {len(given.observations) + given.steps}"
    weight = weight_on_past(work, given.weight)
    smoothed = smooth(work, "smoothed", given.smoothed_start, given.observations, weight)
    single = smoothed[-1]
    work.ask("single_forecast", single, f"Calculate the single smoothing forecast for {target}.", places=1)
    double = smooth(work, "double_smoothed", given.double_smoothed_start, smoothed[1:], weight)[-1]

    factor = weight / (1 - weight) if 2 * weight != 1 and work.slips(INVERTED) else (1 - weight) / weight
    trend = factor * work.step("gap", single - double)
    trend = work.ask("trend", trend, "Calculate the latest trend per period that double smoothing estimates.", places=2)
    work.prefer(1 not in (factor * given.steps, factor * (given.steps - 1)), "two mistakes give the same forecast")
    level = work.step("level", single if work.slips(LEVEL) else 2 * single - double)
    steps = 0 if work.slips(NO_TREND) else 1 if given.steps > 1 and work.slips(TREND_ONCE) else given.steps
    forecast = double if work.slips(SECOND_SMOOTH) else level + steps * trend
    work.ask("double_forecast", forecast, f"Calculate the double smoothing forecast for {target}.", places=1)
