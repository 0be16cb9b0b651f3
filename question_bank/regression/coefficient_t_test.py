"""Test one regression coefficient against a stated value."""

from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal

from quizgen.formulas.regression import error_df
from quizgen.questions import Fraction, Limits, Mistake, Positive, Size, Work, decimal, stated

from ._settings import MULTIPLE, require_error_df

ABOUT = {"title": "t-test for a coefficient", "kind": "numeric", "reading": "Frees 2.5.1, 3.4.1", "difficulty": 2}

NULL_IGNORED = Mistake("null-ignored", "You tested against zero. Subtract the value that $H_0$ states, then divide.")
NULL_ADDED = Mistake("null-added", "You added the hypothesized value to the estimate. Subtract it.")
VARIANCE = Mistake(
    "divided-by-variance", "You divided by the square of the standard error. Divide by the error itself."
)
REVERSED = Mistake("difference-reversed", "Your sign is reversed. Subtract the hypothesized value from the estimate.")
TAILS = Mistake(
    "wrong-tails", r"You used the wrong number of tails. A one-sided test puts all of $\alpha$ in one; two-sided, half."
)
DF = Mistake(
    "df-n-minus-1", "You used $n - 1$ degrees of freedom. Each coefficient costs one: $n - k - 1$.", minor=True
)
NORMAL = Mistake("normal-for-t", "You used the normal table. The variance is estimated, so use $t$.", minor=True)

SETTINGS = MULTIPLE

PROMPT = r"""
An actuary regresses {{ setting.y }} on {{ predictors }} predictor{{ "s" if predictors > 1 }} and an intercept,
using {{ n }} {{ setting.records }}. The coefficient of {{ setting.x }} is estimated as {{ estimate }}, with
standard error {{ standard_error }}. The actuary tests $H_0: \beta = {{ null_value }}$ against
$H_1: \beta {{ relation }} {{ null_value }}$ at the {{ percent(alpha) }} level.
"""

HINT = "Measure the distance from the hypothesized value in standard errors, then count the tails."

SOLUTION = r"""
The statistic is the distance from the hypothesized value $d$, in standard errors:

$$ t = \frac{b - d}{se(b)} = \frac{ {{ estimate }} - {{ bracketed(null_value) }} }{ {{ standard_error }} }
{{ equals(t_statistic, fraction=false) }} $$

It has $n - k - 1 = {{ n }} - {{ predictors }} - 1 = {{ df }}$ degrees of freedom. The test is
{{ "two" if alternative == "two-sided" else "one" }}-sided, so the table is read with {{ tail }} in the upper tail,
giving $c = {{ fixed(critical_value, 3) }}$ ({{ fixed(critical_value, 4) }} to one more place).
The rule is to reject when ${{ rule }}$, so $H_0$ is
{{ "rejected" if reject else "not rejected" }}.
"""

RELATIONS = {"two-sided": (r"\ne", "|t| > c"), "greater": (">", "t > c"), "less": ("<", "t < -c")}


@dataclass(frozen=True)
class Given:
    estimate: Fraction
    standard_error: Positive
    null_value: Fraction
    n: Size
    predictors: Size
    alpha: Annotated[Fraction, Limits(Fraction(1, 10**6), Fraction(1, 2))]
    alternative: Literal["two-sided", "greater", "less"] = "two-sided"
    setting: str = "claims"

    def __post_init__(self) -> None:
        require_error_df(self.n, self.predictors)


def draw(rng: Random) -> Given:
    alternative: Literal["two-sided", "greater", "less"] = rng.choice(["two-sided", "two-sided", "greater", "less"])
    sign = {"greater": 1, "less": -1}.get(alternative) or rng.choice([-1, 1])
    null_value, error = decimal(rng, 0.5, 4, places=1), decimal(rng, 0.15, 1.6, places=2)
    predictors = rng.randint(1, 5)
    return Given(
        estimate=stated(null_value + sign * error * decimal(rng, 0.9, 3.4, places=2), places=2),
        standard_error=error,
        null_value=null_value,
        n=rng.randint(6, 26) + predictors + 1,
        predictors=predictors,
        alpha=Fraction(rng.choice([1, 5, 5, 10]), 100),
        alternative=alternative,
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    null_value = given.null_value
    if null_value and work.slips(NULL_IGNORED):
        null_value = Fraction(0)
    if null_value and work.slips(NULL_ADDED):
        null_value = -null_value
    error = given.standard_error ** (2 if work.slips(VARIANCE) else 1)
    if work.slips(REVERSED):
        error = -error
    t = work.ask("t_statistic", (given.estimate - null_value) / error, "Calculate the test statistic.", paired="reject")

    two_sided = (given.alternative == "two-sided") != work.slips(TAILS)
    tail = work.step("tail", given.alpha / (2 if two_sided else 1))
    df = work.step("df", given.n - 1 if work.slips(DF) else error_df(given.n, given.predictors))
    quantile = work.normal_quantile(1 - tail) if work.slips(NORMAL) else work.t_quantile(1 - tail, df)
    critical = work.ask("critical_value", quantile, "Find the critical value, as a positive number.", least=0)

    evidence = {"two-sided": abs(t), "greater": t, "less": -t}[given.alternative]
    work.decide("reject", evidence > critical, "State the decision.", "Reject $H_0$", "Do not reject $H_0$")
    relation, rule = RELATIONS[given.alternative]
    work.note(relation=relation, rule=rule)
