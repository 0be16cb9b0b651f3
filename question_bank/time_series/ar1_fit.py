"""Fit an AR(1) model from the lag 1 autocorrelation, and estimate its error variance."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from quizgen.formulas.descriptive import centred, mean, sample_variance, sum_of_squares
from quizgen.formulas.regression import least_squares_line
from quizgen.formulas.time_series import autocorrelation, lagged_products
from quizgen.questions import Fraction, Mistake, Work, require, same_length, sqrt, total

from ._series import AUTOCORRELATED, autoregressive, setting_for

ABOUT = {"title": "Fitting an AR(1) model", "kind": "numeric", "reading": "Frees 8.3", "difficulty": 3}

EXACT = Mistake(
    "exact-least-squares",
    "You ran the full regression on the lagged values. This asks for the approximation, with $r_1$ as the slope.",
    minor=True,
)
MEAN_AS_INTERCEPT = Mistake("mean-as-intercept", "You took the mean as the intercept. Multiply it by $1 - b_1$.")
NOT_CENTRED = Mistake(
    "residuals-not-centred", "These residuals don't average 0. Subtract their mean before squaring.", minor=True
)
PER_RESIDUAL = Mistake(
    "divisor-t-minus-1", "You divided by the number of residuals, $T - 1$. Take off 2 more for the coefficients."
)
AS_REGRESSION = Mistake(
    "divisor-t-minus-2", "You divided by $T - 2$. There are only $T - 1$ residuals, and the coefficients cost 2 more."
)
OF_SERIES = Mistake("variance-of-series", "That is the variance of the series. Use the residuals.", minor=True)
ROOT = Mistake("sd-reported", "That is $s$. The question asks for its square.", minor=True)

SETTINGS = AUTOCORRELATED

PROMPT = r"""
An actuary fits the model $y_t = \beta_0 + \beta_1 y_{t-1} + \varepsilon_t$ to these data on {{ setting.series }}:

{{ table(setting.period | capitalize, {"Value": series}) }}

In place of exact conditional least squares, the actuary uses its usual approximation, which finds both coefficients
from the sample mean and the lag 1 sample autocorrelation.
"""

HINT = "Start from the deviations about the mean. The first value has no residual."

SOLUTION = r"""
The approximation takes $b_1 = r_1$, and chooses $b_0$ so that the fitted model has the sample mean, {{ mean }}.
The deviations from that mean are {{ commas(deviations) }}. The products of neighboring deviations add up to
{{ numerator }}, and the squares of all of them to {{ denominator }}:

$$ b_1 = r_1 = \frac{ {{ numerator }} }{ {{ denominator }} } {{ equals(slope, fraction=false) }} $$

$$ b_0 = \bar{y}(1 - r_1) = {{ mean }}(1 - {{ bracketed(slope) }}) {{ equals(intercept, fraction=false) }} $$

The residuals $e_t = y_t - b_0 - b_1 y_{t-1}$ start at $t = 2$. They need not average 0, so center them at their mean,
{{ mean_residual }}.

{{ columns({setting.period | capitalize: range(2, series | length + 1), "Residual": residuals, "Centered": spreads}) }}

There are $T - 1$ residuals and 2 coefficients, which leaves $T - 3$ degrees of freedom:

$$ s^2 = \frac{\sum (e_t - \bar{e})^2}{T - 3} = \frac{ {{ variation }} }{ {{ series | length - 3 }} }
{{ equals(error_variance, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    series: list[Fraction]
    setting: str = "losses"

    def __post_init__(self) -> None:
        same_length(self, "series", least=4, most=100)
        require(len(set(self.series)) > 1, "series must not be constant")


def draw(rng: Random) -> Given:
    length, sign = rng.randint(6, 7), rng.choice([-1, 1, 1])
    while True:
        series = autoregressive(rng, length, slope=0.9 if sign > 0 else -0.5)
        if 0.15 <= sign * autocorrelation(series, 1) <= 0.75:
            return Given([Fraction(value) for value in series], setting_for(rng, sign))


def solve(given: Given, work: Work) -> None:
    series, deviations = given.series, centred(given.series)
    centre = work.step("mean", mean(series))
    numerator, denominator = total(lagged_products(deviations, 1)), sum_of_squares(deviations)
    work.note(deviations=deviations, numerator=numerator, denominator=denominator)
    line = least_squares_line(series[:-1], series[1:]) if work.slips(EXACT) else None
    slope = work.ask("slope", line[1] if line else numerator / denominator, r"Estimate $\beta_1$.")
    intercept = centre if work.slips(MEAN_AS_INTERCEPT) else centre * (1 - slope)
    intercept = work.ask("intercept", line[0] if line else intercept, r"Estimate $\beta_0$.")

    residuals = work.steps("residuals", (now - intercept - slope * before for before, now in pairwise(series)))
    offset = work.step("mean_residual", 0 if work.slips(NOT_CENTRED) else mean(residuals))
    spreads = work.steps("spreads", (residual - offset for residual in residuals))
    lost = 1 if work.slips(PER_RESIDUAL) else 2 if work.slips(AS_REGRESSION) else 3
    variance = work.step("variation", sum_of_squares(spreads)) / (len(series) - lost)
    if work.slips(OF_SERIES):
        variance = sample_variance(series)
    prompt = (
        r"Calculate the mean square error $s^2 = \sum (e_t - \bar{e})^2 / (T - 3)$, where the residuals $e_t$ have "
        r"mean $\bar{e}$ and the series has $T$ values."
    )
    work.ask("error_variance", sqrt(variance) if work.slips(ROOT) else variance, prompt, least=0)
