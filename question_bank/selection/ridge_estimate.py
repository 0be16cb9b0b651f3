"""Ridge regression on one predictor."""

from random import Random

from quizgen.formulas.descriptive import dot, sum_of_squares, variation
from quizgen.questions import Fraction, Mistake, Work

from ._settings import LINES
from ._shrunken_line import DATA, INTERCEPT, SUMS, UNPENALIZED, Given, ask_line, draw_data, sums

ABOUT = {"title": "Ridge estimate", "kind": "numeric", "reading": "ISLR 6.2.1", "difficulty": 3}

UNIT_SXX = Mistake(
    "over-one-plus-lambda",
    r"You divided the least squares slope by $1 + \lambda$. That holds only when $S_{xx} = 1$.",
)
HALVED = Mistake("lambda-halved", r"You used $\lambda/2$. Both terms are squares, so the 2 in the derivative cancels.")
SUBTRACTED = Mistake("lambda-subtracted", r"You subtracted $\lambda$ from $S_{xx}$. To shrink the slope, add it.")
UNCENTRED = Mistake(
    "not-centred", "You used raw sums in the slope. With a free intercept, take sums about the means.", minor=True
)
TIMES_N = Mistake("lambda-times-n", r"You multiplied $\lambda$ by $n$. The objective has the RSS itself, not its mean.")

SETTINGS = LINES

PROMPT = (
    DATA
    + r"""The data are not standardized. With $\lambda = {{ penalty }}$, the ridge estimates minimize

$$ \sum (y_i - \beta_0 - \beta_1 x_i)^2 + \lambda \beta_1^2 $$
"""
)

HINT = "Center both variables, then set the derivative with respect to the slope to zero."

SOLUTION = (
    SUMS
    + r"""The derivative of the objective in $\beta_1$ is $-2 S_{xy} + 2 \beta_1 S_{xx} + 2 \lambda \beta_1$.
It is zero at

$$ \hat{\beta}_1 = \frac{S_{xy}}{S_{xx} + \lambda} = \frac{ {{ sxy }} }{ {{ sxx }} + {{ penalty }} }
{{ equals(slope, fraction=false) }} $$"""
    + INTERCEPT
)


def draw(rng: Random) -> Given:
    x, y, setting = draw_data(rng)
    return Given(x, y, Fraction(rng.randint(2, int(variation(x) * Fraction(3, 4)))), setting)


def solve(given: Given, work: Work) -> None:
    sxx, sxy = sums(given, work)
    if work.slips(UNCENTRED):
        sxx, sxy = sum_of_squares(given.x), dot(given.x, given.y)
    added = given.penalty
    for mistake, factor in (
        (UNIT_SXX, sxx),
        (HALVED, Fraction(1, 2)),
        (SUBTRACTED, -1),
        (UNPENALIZED, 0),
        (TIMES_N, len(given.x)),
    ):
        if work.slips(mistake):
            added *= factor
    ask_line(given, work, sxy / (sxx + added), sxy / sxx)
