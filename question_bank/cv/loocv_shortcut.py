"""The leave-one-out MSE of a least squares fit, from its residuals and leverages."""

from dataclasses import dataclass
from random import Random

from quizgen.formulas.descriptive import centred, variation
from quizgen.formulas.regression import least_squares_line
from quizgen.questions import Fraction, Mistake, Probability, Work, require, same_length, stated, total

ABOUT = {"title": "Leave-one-out from one fit", "kind": "numeric", "reading": "ISLR 5.1.2", "difficulty": 2}

IGNORES_LEVERAGE = Mistake(
    "ignores-leverage", "That is the training MSE. Use each leverage to turn the residual into a held-out error first."
)
NOT_SQUARED = Mistake(
    "factor-not-squared", "You divided $e_i^2$ by $1 - h_i$. Divide $e_i$ by $1 - h_i$, and square the whole ratio."
)
MULTIPLIES = Mistake(
    "multiplies", "You multiplied by $1 - h_i$. A held-out error is larger than the residual, so divide by it."
)
OVER_LEVERAGE = Mistake(
    "divides-by-leverage", "You divided each residual by $h_i$. Divide it by $1 - h_i$.", minor=True
)
NO_DIVISION = Mistake("no-division", "That is the sum of the squared held-out errors. Divide it by $n$.")

SETTINGS = {
    "claims": {"fit": "claim cost on vehicle value", "record": "Claim"},
    "lapses": {"fit": "lapse rate on the size of a premium increase", "record": "Product"},
    "mortality": {"fit": "deaths per thousand on average age", "record": "Plan"},
    "pricing": {"fit": "loss ratio on traffic density", "record": "Territory"},
}

PROMPT = """
An actuary fits a least squares regression of {{ setting.fit }} to {{ residuals | length }} observations. The table
gives the residuals and leverages of that fit, rounded.

{{ table(setting.record, {"Residual": residuals, "Leverage": leverages}) }}
"""

HINT = "Least squares needs no refitting. Leverage measures how hard a point pulls the fit toward itself."

SOLUTION = r"""
For least squares, the error on a held-out observation is its ordinary residual $e_i$ divided by $1 - h_i$, where $h_i$
is its leverage. So one fit gives all the held-out errors.

{{ columns({"Residual": residuals, "1 − leverage": factors, "Held-out error": error, "Squared": squared_error}) }}

$$ \text{CV}_{(n)} = \frac{1}{n} \sum_i \left( \frac{e_i}{1 - h_i} \right)^2
= \frac{ {{ total }} }{ {{ residuals | length }} } {{ equals(estimate, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    residuals: list[Fraction]
    leverages: list[Probability]
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "residuals", "leverages")
        require(max(self.leverages) < 1, "leverages must be below 1")


def draw(rng: Random) -> Given:
    # From a real line, so that the residuals total 0 and the leverages 2, but for rounding.
    x = rng.sample(range(1, 11), rng.randint(5, 6))
    y = [rng.randint(-6, 6) for _ in x]
    intercept, slope = least_squares_line(x, y)
    residuals = [stated(actual - intercept - slope * value, 1) for value, actual in zip(x, y, strict=True)]
    spread = variation(x)
    leverages = [stated(Fraction(1, len(x)) + gap**2 / spread, 2) for gap in centred(x)]
    return Given(residuals, leverages, rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    work.prefer(max(given.leverages) <= Fraction(4, 5), "one observation would swamp the rest")
    factors = [1 - leverage for leverage in given.leverages]
    if work.slips(IGNORES_LEVERAGE):
        factors = [Fraction(1)] * len(factors)
    if work.slips(MULTIPLIES):
        factors = [1 / factor for factor in factors]
    if work.slips(OVER_LEVERAGE):
        factors = given.leverages
    errors = work.steps("error", (residual / factor for residual, factor in zip(given.residuals, factors, strict=True)))
    partners = given.residuals if work.slips(NOT_SQUARED) else errors
    squared = work.steps("squared_error", (a * b for a, b in zip(errors, partners, strict=True)))
    work.note(factors=factors)
    divisor = 1 if work.slips(NO_DIVISION) else len(errors)
    prompt = "Calculate the leave-one-out cross-validation estimate of the test MSE."
    work.ask("estimate", work.step("total", total(squared)) / divisor, prompt, least=0)
