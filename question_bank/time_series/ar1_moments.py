"""The mean, variance and autocorrelations of a stationary AR(1) process."""

from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal, get_args

from quizgen.questions import Fraction, Limits, Mistake, Positive, Work, decimal, stated

from ._series import AUTOCORRELATED, setting_for

ABOUT = {"title": "Moments of an AR(1) process", "kind": "numeric", "reading": "Frees 8.2, 8.3", "difficulty": 2}

INTERCEPT_AS_MEAN = Mistake(
    "intercept-as-mean", r"That is the intercept. The mean $\mu$ solves $\mu = \beta_0 + \beta_1 \mu$."
)
MEAN_SIGN = Mistake("mean-sign", r"You divided by $1 + \beta_1$. Moving $\beta_1 \mu$ across changes its sign.")
MEAN_SQUARED = Mistake(
    "slope-squared-in-mean", r"You divided by $1 - \beta_1^2$, as for the variance. For the mean, don't square."
)
NOISE_VARIANCE = Mistake(
    "noise-variance", "That is the variance of the errors. The series also inherits variance from its previous value."
)
NOT_SQUARED = Mistake("slope-not-squared", r"You divided by $1 - \beta_1$. In a variance the slope is squared.")
WHOLE_SQUARED = Mistake("bracket-squared", r"You divided by $(1 - \beta_1)^2$. Square the slope alone.", minor=True)
MULTIPLIED = Mistake("multiplied", r"You multiplied the error variance by $1 - \beta_1^2$. Divide by it.")
TIMES_LAG = Mistake("lag-times-slope", "You multiplied the slope by the lag. Raise it to that power.")
LAG_ONE = Mistake("lag-ignored", "That is the lag 1 autocorrelation. Each further lag multiplies it by the slope.")
POWER_SHORT = Mistake("power-short", "Your power is one too small. It equals the lag.")
POWER_DOUBLED = Mistake("power-doubled", "You squared the slope first, as for a variance. Use the slope itself.")
COVARIANCE = Mistake("covariance", "That is the autocovariance. Divide by the variance of the series.", minor=True)

Moment = Literal["mean", "variance", "correlation"]

SETTINGS = AUTOCORRELATED

PROMPT = r"""
An actuary models {{ setting.series }} by the stationary process

$$ y_t = {{ intercept }} {{ signed(slope) }} y_{t-1} + \varepsilon_t $$

The errors $\varepsilon_t$ are white noise with mean 0 and variance {{ error_variance }}.
"""

HINT = "Stationarity means that $y_t$ and $y_{t-1}$ have the same mean and the same variance."

SOLUTION = r"""
By stationarity, $y_t$ and $y_{t-1}$ have the same mean and variance. Taking means of both sides gives
$\mu = \beta_0 + \beta_1 \mu$, so

$$ \mu = \frac{\beta_0}{1 - \beta_1} = \frac{ {{ intercept }} }{1 - {{ bracketed(slope) }} }
{{ equals(mean, fraction=false) }} $$

The error is uncorrelated with the past, so taking variances gives $\sigma_y^2 = \beta_1^2 \sigma_y^2 + \sigma^2$:

$$ \sigma_y^2 = \frac{\sigma^2}{1 - \beta_1^2} = \frac{ {{ error_variance }} }{1 - {{ bracketed(slope) }}^2}
{{ equals(variance, fraction=false) }} $$

Each extra period apart multiplies the correlation by the slope, so $\rho_k = \beta_1^k$:

$$ \rho_{ {{ lag }} } = {{ bracketed(slope) }}^{ {{ lag }} } {{ equals(correlation, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    intercept: Fraction
    slope: Annotated[Fraction, Limits(-1, 1, strict=True)]
    error_variance: Positive
    lag: Annotated[int, Limits(1, 24)] = 2
    asked: Moment = "variance"  # in the five-option form
    setting: str = "losses"


def draw(rng: Random) -> Given:
    slope = decimal(rng, *rng.choice([(0.4, 0.88), (0.4, 0.88), (-0.65, -0.35)]), places=2)
    return Given(
        intercept=stated(rng.uniform(35, 80) * (1 - slope), places=1),
        slope=slope,
        error_variance=Fraction(rng.randint(3, 20)),
        lag=rng.randint(2, 4),
        asked=rng.choice(get_args(Moment)),
        setting=setting_for(rng, slope),
    )


def solve(given: Given, work: Work) -> None:
    slope, lag = given.slope, given.lag
    divisor = 1 + slope if work.slips(MEAN_SIGN) else 1 - slope**2 if work.slips(MEAN_SQUARED) else 1 - slope
    mean = given.intercept if work.slips(INTERCEPT_AS_MEAN) else given.intercept / divisor
    work.ask("mean", mean, "Calculate the mean of $y_t$.", exam=given.asked == "mean")

    divisor = 1 - slope if work.slips(NOT_SQUARED) else (1 - slope) ** 2 if work.slips(WHOLE_SQUARED) else 1 - slope**2
    divisor = work.step("divisor", 1 if work.slips(NOISE_VARIANCE) else divisor)
    variance = given.error_variance * divisor if work.slips(MULTIPLIED) else given.error_variance / divisor
    work.ask("variance", variance, "Calculate the variance of $y_t$.", least=0, exam=given.asked == "variance")

    correlation = slope ** (2 * lag if work.slips(POWER_DOUBLED) else lag)
    if lag > 1 and work.slips(TIMES_LAG):
        correlation = lag * slope
    if lag > 1 and work.slips(LAG_ONE):
        correlation = slope
    if lag > 2 and work.slips(POWER_SHORT):
        correlation = slope ** (lag - 1)
    if work.slips(COVARIANCE):
        correlation *= variance
    prompt = f"Calculate the correlation between $y_t$ and $y_{{t-{lag}}}$."
    work.ask("correlation", correlation, prompt, least=-1, most=1, exam=given.asked == "correlation")
