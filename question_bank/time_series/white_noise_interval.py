"""A forecast interval for a white noise process."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from quizgen.formulas.descriptive import mean, sum_of_squares
from quizgen.questions import Fraction, Mistake, Work, same_length, sqrt
from quizgen.questions.text import percent

from ._series import STEADY as SETTINGS
from ._series import Confidence, Lead, autoregressive

ABOUT = {"title": "White noise forecast interval", "kind": "numeric", "reading": "Frees 7.3", "difficulty": 2}

FOR_THE_MEAN = Mistake(
    "interval-for-mean", "That is the interval for the mean. A future value varies too: use $1 + 1/T$ under the root."
)
MEAN_KNOWN = Mistake(
    "mean-taken-as-known", "You left out $1/T$ under the root. It allows for estimating the mean.", minor=True
)
ROOT_LEAD = Mistake(
    "widened-by-lead", "You multiplied by the root of the lead, as for a random walk. White noise needs no widening."
)
NORMAL = Mistake("normal-for-t", "You used the normal table. The variance is estimated, so use $t$.", minor=True)
ONE_TAIL = Mistake("one-tail", "You put all the excluded probability in one tail. Put half in each.", minor=True)
DIVISOR = Mistake("population-divisor", "You divided the sum of squares by $T$. Divide by $T - 1$.", minor=True)
VARIANCE = Mistake("variance-for-sd", "You used the variance. Take its square root first.", minor=True)

PROMPT = """
An actuary models {{ setting.series }} as normally distributed white noise. The data are:

{{ table(setting.period | capitalize, {"Value": series}) }}

Forecast intervals use the $t$ distribution, and allow for the error in estimating the mean.
"""

HINT = "The values are independent, so a future one is just another draw from the same distribution."

SOLUTION = r"""
For white noise the forecast is the sample mean, and the interval is the same at every lead time:

$$ \bar{y} \pm t_{T-1} \, s_y \sqrt{1 + 1/T} $$

Here $T = {{ series | length }}$ and $\bar{y} {{ equals(forecast) }}$. The deviations from the mean are
{{ commas(deviations) }}, and their squares add up to {{ variation }}, so

$$ s_y = \sqrt{ {{ variation }} / {{ df }} } {{ equals(standard_deviation) }} $$

With {{ df }} degree{{ "s" if df > 1 }} of freedom and {{ tail }} in each tail, the table gives
{{ fixed(quantile, 3) }}, or {{ fixed(quantile, 4) }} to one more place. The half-width is

$$ {{ fixed(quantile, 4) }}({{ standard_deviation }})\sqrt{1 + 1/{{ series | length }} } {{ equals(margin) }} $$

The {{ side }} limit is ${{ forecast }} {{ "+" if side == "upper" else "-" }} {{ margin }} {{ equals(limit) }}$.
"""


@dataclass(frozen=True)
class Given:
    series: list[Fraction]
    confidence: Confidence
    steps: Lead = 1
    side: Literal["lower", "upper"] = "upper"
    setting: str = "losses"

    def __post_init__(self) -> None:
        same_length(self, "series", least=2)


def draw(rng: Random) -> Given:
    return Given(
        series=[Fraction(value) for value in autoregressive(rng, rng.randint(5, 8), slope=0)],
        confidence=Fraction(rng.choice([90, 95, 95, 99]), 100),
        steps=rng.randint(2, 5),
        side=rng.choice(["lower", "upper"]),
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    count = len(given.series)
    forecast = work.step("forecast", mean(given.series))
    deviations = [value - forecast for value in given.series]
    variation = work.step("variation", sum_of_squares(deviations))
    variance = work.step("variance", variation / (count if work.slips(DIVISOR) else count - 1))
    work.prefer(variance >= 4, "the series barely varies")
    spread = variance if work.slips(VARIANCE) else sqrt(variance)
    spread = work.ask("standard_deviation", spread, "Calculate the sample standard deviation of the series.", least=0)

    tail = work.step("tail", (1 - given.confidence) / (1 if work.slips(ONE_TAIL) else 2))
    df = work.step("df", count - 1)
    quantile = work.normal_quantile(1 - tail) if work.slips(NORMAL) else work.t_quantile(1 - tail, df)
    factor = (0 if work.slips(FOR_THE_MEAN) else 1) + (0 if work.slips(MEAN_KNOWN) else Fraction(1, count))
    if given.steps > 1 and work.slips(ROOT_LEAD):
        factor *= given.steps
    margin = work.step("margin", quantile * spread * work.step("root", sqrt(factor)))
    prompt = (
        f"Calculate the {given.side} limit of the {percent(given.confidence)} forecast interval for the value in "
        f"{SETTINGS[given.setting]['period']} {count + given.steps}."
    )
    work.ask("limit", forecast + margin if given.side == "upper" else forecast - margin, prompt)
    work.note(deviations=deviations, quantile=quantile)
