"""Split a method's error at one point into squared bias, variance and noise."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from quizgen.formulas.descriptive import mean, sum_of_squares
from quizgen.questions import Fraction, Mistake, NonNegative, Work, decimal, same_length

from . import _decomposition as shared

ABOUT = {"title": "Bias and variance from fitted values", "kind": "numeric", "reading": "ISLR 2.2.2", "difficulty": 2}

ABOUT_TRUTH = Mistake(
    "spread-about-truth", "You measured the spread about the true mean. Variance is about the mean of the predictions."
)
NOISE_IN_VARIANCE = Mistake(
    "noise-in-variance", "You added the error term's variance to the variance of the prediction. It is a separate term."
)
N_MINUS_ONE = Mistake(
    "sample-variance", "You divided by $n - 1$. These are all of the equally likely values, so divide by their number."
)
NOT_AVERAGED = Mistake("not-averaged", "You added up the squared deviations. The variance is their mean.")

SETTINGS = shared.SETTINGS

PROMPT = """
An actuary studies a method of predicting {{ setting.y }} for {{ setting.case }}. The true mean response is
{{ true_value }}, and the error term has variance {{ noise_variance }}. Depending on the training set, the method's
prediction is {{ fits | listed("or") }}, each with the same probability.
"""

HINT = "Start from the mean prediction. Bias looks from there to the truth; variance looks at the spread around it."

SOLUTION = r"""
The mean prediction is {{ mean_fit }}. The bias is its distance from the true mean:

$$ \text{Bias}^2 = ({{ mean_fit }} - {{ bracketed(true_value) }})^2 {{ equals(squared_bias, fraction=false) }} $$

The variance is the mean squared deviation of the predictions from their own mean:

$$ \text{Variance} = \frac{ {{ squares(deviations) }} }{ {{ fits | length }} } {{ equals(variance, fraction=false) }} $$

The expected test MSE adds these to the irreducible error:

$$ {{ terms([squared_bias, variance, noise_variance]) }} {{ equals(expected_mse, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    true_value: Fraction
    fits: list[Fraction]
    noise_variance: NonNegative
    focus: Literal["variance", "expected_mse"] = "expected_mse"
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "fits", least=2)


def draw(rng: Random) -> Given:
    centre = rng.randint(12, 28)
    fits = sorted(rng.sample(range(centre - 5, centre + 6), rng.randint(4, 5)))
    return Given(
        true_value=Fraction(round(mean(fits)) + rng.choice([-3, -2, 2, 3])),
        fits=list(map(Fraction, fits)),
        noise_variance=decimal(rng, 2, 9, places=1),
        focus=rng.choice(["variance", "expected_mse"]),
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    mean_fit = work.step("mean_fit", mean(given.fits))
    squared_bias = abs(mean_fit - given.true_value) ** (1 if work.slips(shared.BIAS_NOT_SQUARED) else 2)
    squared_bias = work.ask("squared_bias", squared_bias, "Calculate the squared bias of the prediction.", least=0)

    centre = given.true_value if work.slips(ABOUT_TRUTH) else mean_fit
    deviations = work.steps("deviations", [fit - centre for fit in given.fits])
    divisor = 1 if work.slips(NOT_AVERAGED) else len(deviations) - work.slips(N_MINUS_ONE)
    variance = sum_of_squares(deviations) / divisor + (given.noise_variance if work.slips(NOISE_IN_VARIANCE) else 0)
    prompt = "Calculate the variance of the prediction."
    variance = work.ask("variance", variance, prompt, least=0, exam=given.focus == "variance")

    noise = 0 if work.slips(shared.NO_NOISE) else given.noise_variance
    work.ask("expected_mse", squared_bias + variance + noise, "Calculate the expected test MSE.", least=0)
