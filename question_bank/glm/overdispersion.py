"""Estimate the dispersion of a Poisson regression and adjust a standard error for it."""

from dataclasses import dataclass
from random import Random

from quizgen.questions import Fraction, Mistake, Positive, Size, Work, decimal, require, sqrt, stated

ABOUT = {"title": "Overdispersion", "kind": "numeric", "reading": "Frees 12.3", "difficulty": 2}

BY_N = Mistake(
    "divided-by-n", "You divided the Pearson statistic by $n$. Divide by its degrees of freedom, $n - k - 1$."
)
NO_INTERCEPT = Mistake(
    "intercept-not-counted", "You used $n - k$ degrees of freedom. The intercept costs one too.", minor=True
)
NO_ROOT = Mistake(
    "root-omitted", "You multiplied the standard error by the dispersion. That scales the variance: use its root."
)
DIVIDED = Mistake("divided-by-root", "You divided the standard error by the root of the dispersion. Multiply by it.")
UNADJUSTED = Mistake("not-adjusted", "You kept the Poisson standard error. Scale it by the root of the dispersion.")

SETTINGS = {
    "auto": {"response": "claim counts", "records": "rating cells", "predictor": "the urban indicator"},
    "mortality": {"response": "deaths", "records": "pension plans", "predictor": "the manual-work indicator"},
    "health": {"response": "hospital admissions", "records": "employer groups", "predictor": "the retiree indicator"},
}

PROMPT = r"""
Using {{ n }} {{ setting.records }}, an actuary fits a Poisson regression for {{ setting.response }}, with an
intercept and {{ predictors }} other coefficient{{ "s" if predictors != 1 }}. The Pearson chi-square statistic is
{{ pearson }}. The coefficient of {{ setting.predictor }} is {{ estimate }}, with standard error {{ standard_error }}.

The actuary then allows the variance to be $\phi$ times the mean, and estimates $\phi$ from the Pearson statistic.
"""

HINT = "The coefficients stay as they are. The dispersion scales their variances."

SOLUTION = r"""
The dispersion is estimated by the Pearson statistic per residual degree of freedom:

$$ \hat{\phi} = \frac{\chi^2}{n - k - 1} = \frac{ {{ pearson }} }{ {{ n }} - {{ predictors }} - 1 }
{{ equals(dispersion, fraction=false) }} $$

Each coefficient's variance is multiplied by $\hat{\phi}$, so its standard error is multiplied by the root:

$$ {{ standard_error }} \sqrt{ {{ dispersion }} } {{ equals(adjusted_error, fraction=false) }} $$

The estimate itself does not change, so the statistic for testing it against zero is

$$ \frac{ {{ estimate }} }{ {{ adjusted_error }} } {{ equals(statistic, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    pearson: Positive
    n: Size
    predictors: Size
    estimate: Fraction
    standard_error: Positive
    setting: str = "auto"

    def __post_init__(self) -> None:
        require(self.n > self.predictors + 1, "n must exceed predictors + 1")


def draw(rng: Random) -> Given:
    predictors, df, error = rng.randint(3, 8), rng.randint(16, 45), decimal(rng, 0.04, 0.16, 3)
    return Given(
        pearson=stated(df * rng.uniform(1.6, 3.8), 1),
        n=df + predictors + 1,
        predictors=predictors,
        estimate=stated(error * rng.uniform(2, 5), 3),
        standard_error=error,
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    df = given.n if work.slips(BY_N) else given.n - given.predictors - 1 + work.slips(NO_INTERCEPT)
    dispersion = work.ask("dispersion", given.pearson / df, r"Calculate the estimate of $\phi$.", least=0)
    scale = work.step("scale", dispersion if work.slips(NO_ROOT) else sqrt(dispersion))
    error = given.standard_error * (1 / scale if work.slips(DIVIDED) else 1 if work.slips(UNADJUSTED) else scale)
    prompt = "Calculate the coefficient's adjusted standard error."
    error = work.ask("adjusted_error", error, prompt, least=0, exam=True)
    prompt = "Calculate the adjusted Wald statistic ($t$-ratio) for testing that the coefficient is zero."
    work.ask("statistic", given.estimate / error, prompt, exam=True)
