"""Recover R squared from the overall F statistic."""

from dataclasses import dataclass
from random import Random

from quizgen.formulas.regression import error_df, f_ratio
from quizgen.questions import Mistake, NonNegative, Size, Work, decimal, stated

from ._settings import MULTIPLE, require_error_df

ABOUT = {"title": "R squared from the F statistic", "kind": "numeric", "reading": "ISLR 3.2.2", "difficulty": 2}

UNEXPLAINED = Mistake("unexplained-share", "That is the share left unexplained, $1 - R^2$.")
OVER_ERROR = Mistake(
    "explained-over-residual", "That is explained over unexplained variation. $R^2$ is explained over total variation."
)
INTERCEPT_COUNTED = Mistake(
    "intercept-counted",
    "You gave the numerator $k + 1$ degrees of freedom. The intercept is not tested, so it has $k$.",
)
N_FOR_DF = Mistake("n-for-error-df", "You used $n$ as the error degrees of freedom. Use $n - k - 1$.")
NO_K = Mistake("k-omitted", "You left out the numerator's degrees of freedom. Multiply $F$ by $k$.")

SETTINGS = MULTIPLE

PROMPT = """
An actuary regresses {{ setting.y }} on {{ predictors }} predictor{{ "s" if predictors > 1 }} and an intercept, using
{{ n }} {{ setting.records }}. The F statistic for testing that {{ "every" if predictors > 1 else "the" }} slope is
zero is {{ f_statistic }}.
"""

HINT = "Write F in terms of the sums of squares. Only their ratio matters."

SOLUTION = r"""
F is the ratio of two mean squares, with $k = {{ predictors }}$ and $n - k - 1 = {{ df }}$ degrees of freedom. Undoing
those divisions leaves the ratio of the sums of squares:

$$ \frac{\text{Regression SS} }{\text{Error SS} } = \frac{kF}{n - k - 1}
= \frac{ {{ predictors }}({{ f_statistic }}) }{ {{ df }} } {{ equals(ratio, fraction=false) }} $$

In units of the error sum of squares, the total is 1 more than this, so

$$ R^2 = \frac{ {{ ratio }} }{1 + {{ ratio }} } {{ equals(r_squared, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    n: Size
    predictors: Size
    f_statistic: NonNegative
    setting: str = "claims"

    def __post_init__(self) -> None:
        require_error_df(self.n, self.predictors)


def draw(rng: Random) -> Given:
    predictors, df, r_squared = rng.randint(2, 6), rng.randint(15, 60), decimal(rng, 0.2, 0.72, places=2)
    f = stated(f_ratio(r_squared, predictors, 1 - r_squared, df), 1)
    return Given(df + predictors + 1, predictors, f, rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    df = work.step("df", given.n if work.slips(N_FOR_DF) else error_df(given.n, given.predictors))
    k = 1 if work.slips(NO_K) else given.predictors + work.slips(INTERCEPT_COUNTED)
    prompt = "Calculate the ratio of the regression sum of squares to the error sum of squares."
    ratio = work.ask("ratio", k * given.f_statistic / df, prompt, least=0)
    r_squared = ratio / (1 + ratio)
    if work.slips(UNEXPLAINED):
        r_squared = 1 - r_squared
    if ratio < 1 and work.slips(OVER_ERROR):
        r_squared = ratio
    work.ask("r_squared", r_squared, "Calculate $R^2$.", probability=True)
