"""Forecast an AR(1) process by the chain rule, with the forecast's standard error."""

from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal

from quizgen.questions import Fraction, Limits, Mistake, Positive, Work, decimal, sqrt, stated, total

from ._series import AUTOCORRELATED as SETTINGS
from ._series import counted, setting_for

ABOUT = {"title": "AR(1) forecast", "kind": "numeric", "reading": "Frees 8.4", "difficulty": 2}

ONE_STEP = Mistake("one-step", "That is for one period ahead. Carry on to the lead time asked for.")
STEP_SHORT = Mistake("step-short", "You stopped one period early. Count the periods from the last value.", minor=True)
INTERCEPT_ONCE = Mistake("intercept-once", "You added the intercept only once. It enters at every step.")
LONG_RUN = Mistake(
    "long-run", "That is the long-run value, which is reached only in the limit. Work forward step by step.", minor=True
)
RANDOM_WALK = Mistake(
    "random-walk-error", "You multiplied $s$ by the root of the lead, as for a random walk. Here earlier errors fade."
)
NOT_SQUARED = Mistake(
    "powers-not-squared", "You summed the powers of the slope. In a variance each of them is squared.", minor=True
)
VARIANCE = Mistake("variance-reported", "That is the variance of the forecast error. Take its square root.")

PROMPT = r"""
An actuary fits an AR(1) model to {{ setting.period }}ly data on {{ setting.series }}:

$$ \hat{y}_t = {{ intercept }} {{ signed(slope) }} y_{t-1} $$

The residual standard deviation is $s = {{ residual_sd }}$, and the latest value is $y_T = {{ last_value }}$. Treat the
estimates as exact.
"""

HINT = "Work forward one period at a time, and follow what becomes of each new error."

SOLUTION = r"""
By the chain rule, each forecast stands in for the unknown value in the next step:

{% for forecast in path %}
$$ \hat{y}_{T+{{ loop.index }} } = {{ intercept }} {{ signed(slope) }}({{ loop.previtem | default(last_value) }})
{{ equals(forecast, fraction=false) }} $$

{% endfor %}
An error made $j$ periods before the time being forecast reaches it multiplied by $(b_1)^j$, where $b_1$ is the slope.
The errors are independent, so the standard error at lead $l$ is $s \sqrt{1 + b_1^2 + \cdots + b_1^{2(l-1)}}$.
With $l = {{ steps }}$:

$$ {{ residual_sd }} \sqrt{ {{ terms(weights) }} } {{ equals(standard_error) }} $$
"""


@dataclass(frozen=True)
class Given:
    intercept: Fraction
    slope: Annotated[Fraction, Limits(-1, 1, strict=True)]
    last_value: Fraction
    residual_sd: Positive
    steps: Annotated[int, Limits(1, 24)]
    asked: Literal["forecast", "standard_error"] = "forecast"  # in the five-option form
    setting: str = "losses"


def draw(rng: Random) -> Given:
    slope = decimal(rng, *rng.choice([(0.5, 0.9), (0.5, 0.9), (0.5, 0.9), (-0.7, -0.5)]), places=1)
    level, spread = rng.uniform(30, 65), decimal(rng, 2.5, 6, places=1)
    return Given(
        intercept=stated(level * (1 - slope), places=1),
        slope=slope,
        last_value=Fraction(round(level + rng.choice([-1, 1]) * rng.uniform(2, 3) * spread)),
        residual_sd=spread,
        steps=rng.choice([2, 3, 3, 4]),
        asked=rng.choice(["forecast", "standard_error"]),
        setting=setting_for(rng, slope),
    )


def solve(given: Given, work: Work) -> None:
    slope, steps = given.slope, given.steps
    ahead = f"{counted(steps, SETTINGS[given.setting]['period'])} ahead"
    if steps > 1 and work.slips(ONE_STEP):
        steps = 1
    if steps > 2 and work.slips(STEP_SHORT):
        steps -= 1
    path = [given.last_value]
    for lead in range(1, steps + 1):
        path.append(work.step(f"forecast_{lead}", given.intercept + slope * path[-1]))
    forecast = given.intercept / (1 - slope) if work.slips(LONG_RUN) else path[-1]
    if steps > 1 and work.slips(INTERCEPT_ONCE):
        forecast = given.intercept + slope**steps * given.last_value
    work.ask("forecast", forecast, f"Calculate the forecast for {ahead}.", exam=given.asked == "forecast")

    ratio = slope if work.slips(NOT_SQUARED) else slope**2
    factor = total(work.steps("weights", (ratio**earlier for earlier in range(steps))))
    if steps > 1 and work.slips(RANDOM_WALK):
        factor = Fraction(steps)
    if work.slips(LONG_RUN):
        factor = 1 / (1 - ratio)
    error = given.residual_sd * work.step("root", sqrt(factor))
    prompt = f"Calculate the standard error of the forecast for {ahead}."
    work.ask("standard_error", error**2 if work.slips(VARIANCE) else error, prompt, least=0)
    work.note(path=path[1:])
