"""The cross-validation estimate and its standard error, from equal folds."""

from dataclasses import dataclass
from random import Random

from quizgen.formulas.descriptive import mean, sum_of_squares
from quizgen.questions import Fraction, Mistake, NonNegative, Work, decimal, same_length, sqrt, stated, total

from ._losses import SETTINGS

ABOUT = {"title": "Standard error of CV", "kind": "numeric", "reading": "ISLR 6.1.3", "difficulty": 2}

STANDARD_DEVIATION = Mistake(
    "standard-deviation", "That is the standard deviation of the folds' losses. Divide it by the square root of $K$."
)
DIVISOR_K = Mistake("divisor-k", "You divided the squared deviations by $K$. A sample variance divides by $K - 1$.")
NO_ROOT = Mistake("divides-by-k", "You divided the standard deviation by $K$. Divide it by the square root of $K$.")
VARIANCE = Mistake("variance", "That is the square of the standard error. Take its square root.", minor=True)
ONE_FEWER = Mistake(
    "root-of-k-minus-one", "You divided the sample standard deviation by the root of $K - 1$. Use the root of $K$."
)

PROMPT = """
An actuary assesses {{ setting.model }} by cross-validation with $K = {{ losses | length }}$ folds of equal size.

{{ table("Fold", {setting.loss: losses}) }}

Take the standard error of the estimate to be the sample standard deviation of the folds' losses, divided by the square
root of $K$.
"""

HINT = "Treat the folds' losses as a small sample. Mind the divisor in a sample variance."

SOLUTION = r"""
The folds are equal, so the estimate is the plain mean of their losses:

$$ \text{CV} = \frac{ {{ losses | sum }} }{ {{ losses | length }} } {{ equals(mean, fraction=false) }} $$

{{ columns({"Loss": losses, "Deviation": deviations, "Squared": squared}, "Fold") }}

The sample variance divides the sum of the squared deviations by $K - 1$:

$$ s^2 = \frac{ {{ variation }} }{ {{ losses | length - 1 }} } {{ equals(variance, fraction=false) }},
\qquad s {{ equals(deviation, fraction=false) }} $$

$$ \text{SE} = \frac{s}{\sqrt{K} } = \frac{ {{ deviation }} }{\sqrt{ {{ losses | length }} } }
{{ equals(standard_error, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    losses: list[NonNegative]
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "losses", least=2)


def draw(rng: Random) -> Given:
    centre, spread = decimal(rng, 8, 30, places=1), rng.randint(2, 3)
    # Deviations that total 0 give a mean with one decimal place.
    while True:
        gaps = [decimal(rng, -spread, spread, places=1) for _ in range(rng.choice((3, 4, 4, 4, 5)))]
        if abs(total(gaps)) <= spread:
            return Given([stated(centre + gap, 1) for gap in (*gaps, -total(gaps))], rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    k = len(given.losses)
    centre = work.ask("mean", mean(given.losses), "Calculate the cross-validation estimate of the loss.", least=0)
    deviations = [loss - centre for loss in given.losses]
    work.note(deviations=deviations, squared=[gap**2 for gap in deviations])
    variation = work.step("variation", sum_of_squares(deviations))
    variance = work.step("variance", variation / (k if work.slips(DIVISOR_K) else k - 1))
    deviation = work.step("deviation", sqrt(variance))
    divisor = work.step("root_k", sqrt(k - work.slips(ONE_FEWER)))
    if work.slips(STANDARD_DEVIATION):
        divisor = Fraction(1)
    if work.slips(NO_ROOT):
        divisor = Fraction(k)
    error = variance / k if work.slips(VARIANCE) else deviation / divisor
    work.ask("standard_error", error, "Calculate the standard error of the cross-validation estimate.", least=0)
