"""The standard error of a slope, from the residual sum of squares and the spread of the predictor."""

from dataclasses import dataclass
from random import Random

from quizgen.questions import Fraction, Mistake, Positive, Work, decimal, sqrt

from ._intervals import LineSize
from ._settings import SIMPLE

ABOUT = {"title": "Standard error of a slope", "kind": "numeric", "reading": "Frees 2.4", "difficulty": 2}

DF = Mistake("df-n-minus-1", "You divided the residual sum of squares by $n - 1$. A line leaves $n - 2$.")
S_SQUARED = Mistake("s-squared-for-s", "You used the mean squared error, $s^2$, as $s$. Take its square root.")
X_SD = Mistake("x-sd-alone", r"You divided $s$ by $s_x$ alone. Divide by $s_x \sqrt{n - 1}$, the root of $S_{xx}$.")
NO_ROOT = Mistake("root-omitted", "That is the variance of the slope. Take its square root.")
N_IN_SXX = Mistake("n-in-sxx", "You took $S_{xx}$ as $n s_x^2$. The sample variance has divisor $n - 1$.")

SETTINGS = SIMPLE

PROMPT = """
An actuary fits a simple linear regression of {{ setting.y }} on {{ setting.x }} ($x$), using {{ n }}
{{ setting.records }}. The residual sum of squares is {{ rss }}. The sample standard deviation of $x$ (divisor $n - 1$)
is {{ x_sd }}.
"""

HINT = "A slope is better determined when the errors are small and the values of $x$ are spread out."

SOLUTION = r"""
Fitting a line uses two degrees of freedom, so the residual standard deviation is

$$ s = \sqrt{\frac{\text{RSS} }{n - 2} } = \sqrt{\frac{ {{ rss }} }{ {{ n - 2 }} } }
{{ equals(residual_sd, fraction=false) }} $$

The slope's standard error sets that against the spread of $x$:

$$ se(b_1) = \frac{s}{s_x \sqrt{n - 1} } = \frac{ {{ residual_sd }} }{ {{ x_sd }} \sqrt{ {{ n - 1 }} } }
{{ equals(standard_error, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    n: LineSize
    rss: Positive
    x_sd: Positive
    setting: str = "claims"


def draw(rng: Random) -> Given:
    n = rng.randint(7, 20)
    rss = Fraction(round((n - 2) * rng.uniform(2, 7) ** 2))
    return Given(n, rss, decimal(rng, 1.8, 5.5, places=1), rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    variance = work.step("mse", given.rss / (given.n - (1 if work.slips(DF) else 2)))
    s = variance if work.slips(S_SQUARED) else sqrt(variance)
    s = work.ask("residual_sd", s, "Calculate the residual standard deviation, $s$.", least=0)
    count = 1 if work.slips(X_SD) else given.n - 1 + work.slips(N_IN_SXX)
    error = s / work.step("root_sxx", given.x_sd * work.step("root_count", sqrt(count)))
    if work.slips(NO_ROOT):
        error *= error
    work.ask("standard_error", error, "Calculate the standard error of the estimated slope.", least=0)
