"""The sum and the mean of squared prediction errors."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from quizgen.formulas.descriptive import differences, manhattan_distance, variation
from quizgen.questions import Fraction, Mistake, Work, same_length, total

ABOUT = {"title": "Squared prediction error", "kind": "numeric", "reading": "ISLR 2.2.1", "difficulty": 1}

NOT_SQUARED = Mistake("errors-not-squared", "You added the errors with their signs, so they cancel. Square each first.")
ABSOLUTE = Mistake("absolute-errors", "You added the absolute errors. Square each error instead.")
SQUARED_LAST = Mistake("sum-then-squared", "You added the errors, then squared. Square each before adding.", minor=True)
ABOUT_MEAN = Mistake(
    "about-the-mean", "You measured the observations from their mean. Measure each from its own prediction."
)
SUM_FOR_MEAN = Mistake("sum-for-mean", "That is the sum of the squared errors. Divide it by the number of records.")
MEAN_FOR_SUM = Mistake("mean-for-sum", "That is the mean of the squared errors. This asks for their sum.")
N_MINUS_ONE = Mistake("divided-by-n-minus-1", "You divided by $n - 1$. A mean squared error divides by $n$.")

SETTINGS = {
    "claims": {"y": "claim cost in thousands", "record": "Claim"},
    "lapses": {"y": "the number of lapses in a month", "record": "Branch"},
    "mortality": {"y": "the number of deaths in a year", "record": "Pension plan"},
    "disability": {"y": "weeks off work", "record": "Claim"},
}

PROMPT = """
An actuary's model predicts {{ setting.y }}. The table shows its results on a test set.

{{ table(setting.record, {"Observed": observed, "Predicted": predicted}) }}
"""

HINT = "Find each record's error first. Errors of opposite signs must not cancel."

SOLUTION = r"""
Each error is the observed value less the predicted one. Squaring stops errors of opposite signs from canceling.

{{ table(setting.record, {"Error": errors, "Squared error": squared_errors}) }}

The squared errors add up to {{ sse }}, and their mean is

$$ \text{MSE} = \frac{1}{n} \sum (y_i - \hat{y}_i)^2 = \frac{ {{ sse }} }{ {{ errors | length }} }
{{ equals(mse, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    observed: list[Fraction]
    predicted: list[Fraction]
    focus: Literal["sse", "mse"] = "sse"
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "observed", "predicted", most=200)


def draw(rng: Random) -> Given:
    observed = [Fraction(rng.randint(8, 30)) for _ in range(rng.randint(4, 7))]
    errors = [rng.randint(1, 6), -rng.randint(1, 5), *(rng.randint(-4, 6) for _ in observed[2:])]
    rng.shuffle(errors)
    return Given(observed, differences(observed, errors), rng.choice(["sse", "mse"]), rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    errors, n = differences(given.observed, given.predicted), len(given.observed)
    work.note(errors=errors)
    sse = total(work.steps("squared_errors", [error**2 for error in errors]))
    if work.slips(NOT_SQUARED):
        sse = total(errors)
    if work.slips(ABSOLUTE):
        sse = manhattan_distance(given.observed, given.predicted)
    if work.slips(SQUARED_LAST):
        sse = total(errors) ** 2
    if work.slips(ABOUT_MEAN):
        sse = variation(given.observed)
    if work.slips(MEAN_FOR_SUM):
        sse /= n
    sse = work.ask("sse", sse, "Calculate the sum of squared errors.", least=0, exam=given.focus == "sse")
    divisor = 1 if work.slips(SUM_FOR_MEAN) or work.slips(MEAN_FOR_SUM) else n - (n > 1 and work.slips(N_MINUS_ONE))
    work.ask("mse", sse / divisor, "Calculate the test mean squared error.", least=0)
