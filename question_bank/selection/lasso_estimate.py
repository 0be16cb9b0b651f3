"""The lasso on one predictor: soft thresholding."""

from random import Random

from quizgen.formulas.regression import cross_variation
from quizgen.questions import Fraction, Mistake, Work

from ._settings import LINES
from ._shrunken_line import DATA, INTERCEPT, SUMS, UNPENALIZED, Given, ask_line, draw_data, sums

ABOUT = {"title": "Lasso estimate", "kind": "numeric", "reading": "ISLR 6.2.2", "difficulty": 3}

WHOLE_LAMBDA = Mistake(
    "lambda-not-halved",
    r"You moved $S_{xy}$ by $\lambda$. The derivative of the RSS has a factor of 2, so move it by $\lambda/2$.",
)
PAST_ZERO = Mistake(
    "past-zero", "You shrank the slope through zero and out the other side. Shrinking never flips a sign."
)
RIDGE = Mistake("ridge-formula", r"You added $\lambda$ to $S_{xx}$, as ridge does. The lasso acts on $S_{xy}$.")
OUTWARD = Mistake("pushed-outward", "You moved the slope away from zero. Whatever its sign, the penalty pulls it in.")

SETTINGS = LINES

PROMPT = (
    DATA
    + r"""The data are not standardized. With $\lambda = {{ penalty }}$, the lasso estimates minimize

$$ \sum (y_i - \beta_0 - \beta_1 x_i)^2 + \lambda |\beta_1| $$
"""
)

HINT = (
    "Center both variables. Differentiate on the side of zero where the least squares slope lies, and check the sign."
)

SOLUTION = (
    SUMS
    + r"""The derivative of the objective in $\beta_1$ is $-2 S_{xy} + 2 \beta_1 S_{xx} \pm \lambda$, with the sign of
$\beta_1$. So the lasso moves $S_{xy}$ toward zero by $\lambda/2 = {{ threshold }}$, and stops if it gets there.
{% if slope %}

$$ \hat{\beta}_1 = \frac{ {{ sxy }} {{ "-" if sxy > 0 else "+" }} {{ threshold }} }{ {{ sxx }} }
{{ equals(slope, fraction=false) }} $$
{% else %}
Here $|S_{xy}|$ is no more than {{ threshold }}, so $\hat{\beta}_1 = 0$.
{% endif %}"""
    + INTERCEPT
)


def draw(rng: Random) -> Given:
    x, y, setting = draw_data(rng)
    share = rng.uniform(1.1, 1.6) if rng.random() < 0.15 else rng.uniform(0.15, 0.7)
    return Given(x, y, Fraction(2 * max(1, round(share * abs(cross_variation(x, y))))), setting)


def solve(given: Given, work: Work) -> None:
    sxx, sxy = sums(given, work)
    threshold = work.step("threshold", given.penalty / 2)
    if threshold < abs(sxy) and work.slips(WHOLE_LAMBDA):
        threshold *= 2
    size = abs(sxy) + (threshold if work.slips(OUTWARD) else 0 if work.slips(UNPENALIZED) else -threshold)
    if size < 0 and not (given.penalty / 2 > abs(sxy) and work.slips(PAST_ZERO)):
        size = Fraction(0)
    slope = sxy / (sxx + given.penalty) if work.slips(RIDGE) else (size if sxy > 0 else -size) / sxx
    ask_line(given, work, slope, sxy / sxx)
