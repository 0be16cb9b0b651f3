"""Read R squared, s and the overall F statistic from an incomplete ANOVA table."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from quizgen.formulas.regression import error_df
from quizgen.questions import Fraction, Mistake, NonNegative, Positive, Size, Work, decimal, sqrt

from ._settings import MULTIPLE, require_error_df

ABOUT = {
    "title": "Measures of fit from an ANOVA table",
    "kind": "numeric",
    "reading": "Frees 2.3, 3.3",
    "difficulty": 2,
}

UNEXPLAINED = Mistake("error-over-total", "That is the unexplained share. Put the regression sum of squares on top.")
DF = Mistake("error-df-n-minus-k", "You used $n - k$ error degrees of freedom. The intercept costs one more.")
NO_DF = Mistake("ratio-without-df", "You divided the sums of squares. First divide each by its degrees of freedom.")
NO_ROOT = Mistake("s-squared-for-s", "That is the mean squared error, $s^2$. Take its square root.")
INTERCEPT_COUNTED = Mistake(
    "intercept-counted",
    "You gave the regression $k + 1$ degrees of freedom. The intercept is not tested, so it has $k$.",
)
TOTAL_FOR_ERROR = Mistake(
    "total-for-error", "You used the total mean square, which is the variance of $y$. Use the error mean square."
)

SETTINGS = MULTIPLE

PROMPT = """
An actuary regresses {{ setting.y }} on {{ predictors }} predictor{{ "s" if predictors > 1 }} and an intercept, using
{{ n }} {{ setting.records }}. Part of the ANOVA table follows.

{{ columns({"Source": ["Regression", "Error", "Total"], "Sum of squares": shown_ss}) }}
"""

HINT = "Complete the table: the missing sum of squares, then each row's degrees of freedom and mean square."

SOLUTION = r"""
The regression and error sums of squares add up to the total:
{{ regression_ss }} + {{ error_ss }} = {{ total_ss }}. A mean square (MS) is a sum of squares (SS) over its degrees of
freedom, which are $k$ for the regression and $n - k - 1$ for the error.

{{ grid(["Source", "SS", "df", "MS"],
[["Regression", regression_ss, predictors, regression_ms], ["Error", error_ss, df, error_ms]]) }}

$$ R^2 = \frac{\text{Regression SS} }{\text{Total SS} } = \frac{ {{ regression_ss }} }{ {{ total_ss }} }
{{ equals(r_squared, fraction=false) }} $$

$$ s = \sqrt{\text{Error MS} } = \sqrt{ {{ error_ms }} } {{ equals(residual_sd, fraction=false) }} $$

$$ F = \frac{\text{Regression MS} }{\text{Error MS} } = \frac{ {{ regression_ms }} }{ {{ error_ms }} }
{{ equals(f_statistic, fraction=false) }} $$
"""

Source = Literal["regression", "error", "total"]
SOURCES: tuple[Source, ...] = ("regression", "error", "total")


@dataclass(frozen=True)
class Given:
    n: Size
    predictors: Size
    regression_ss: NonNegative
    error_ss: Positive
    blank: Source = "total"
    setting: str = "claims"

    def __post_init__(self) -> None:
        require_error_df(self.n, self.predictors)


def draw(rng: Random) -> Given:
    predictors, error_ss = rng.randint(1, 5), rng.randint(120, 2400)
    return Given(
        n=rng.randint(10, 28) + predictors + 1,
        predictors=predictors,
        regression_ss=Fraction(round(error_ss * decimal(rng, 0.3, 3.5, places=2))),
        error_ss=Fraction(error_ss),
        blank=rng.choice(SOURCES),
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    total_ss = work.step("total_ss", given.regression_ss + given.error_ss)
    sums = zip(SOURCES, (given.regression_ss, given.error_ss, total_ss), strict=True)
    work.note(shown_ss=["?" if source == given.blank else value for source, value in sums])
    explained = given.error_ss if work.slips(UNEXPLAINED) else given.regression_ss
    work.ask("r_squared", explained / total_ss, "Calculate $R^2$.", probability=True)

    df = work.step("df", error_df(given.n, given.predictors) + work.slips(DF))
    error_ms = work.step("error_ms", total_ss / (given.n - 1) if work.slips(TOTAL_FOR_ERROR) else given.error_ss / df)
    s = error_ms if work.slips(NO_ROOT) else sqrt(error_ms)
    work.ask("residual_sd", s, "Calculate the residual standard deviation, $s$.", least=0)

    regression_ms = work.step("regression_ms", given.regression_ss / (given.predictors + work.slips(INTERCEPT_COUNTED)))
    f = given.regression_ss / given.error_ss if work.slips(NO_DF) else regression_ms / error_ms
    slopes = "every slope" if given.predictors > 1 else "the slope"
    work.ask("f_statistic", f, f"Calculate the F statistic for testing that {slopes} is zero.", least=0)
