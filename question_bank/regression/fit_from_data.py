"""Fit a least squares line to a few points."""

from dataclasses import dataclass
from random import Random

from quizgen.formulas.descriptive import centred, correlation, dot, mean, sum_of_squares, variation
from quizgen.formulas.regression import cross_variation
from quizgen.questions import Fraction, Mistake, Work, require, same_length, show

from ._settings import SIMPLE, simple_setting

ABOUT = {"title": "Least squares line from data", "kind": "numeric", "reading": "Frees 2.1", "difficulty": 1}

X_ON_Y = Mistake("x-on-y", "Your slope regresses $x$ on $y$. Divide by the sum of squares of $x$, not that of $y$.")
UNCENTRED = Mistake("sums-not-centred", "Your slope uses raw sums. Subtract the means before you multiply and square.")
CORRELATION = Mistake("correlation-as-slope", "You took the correlation as the slope. The slope is $S_{xy} / S_{xx}$.")
SIGN = Mistake("intercept-sign", r"For the intercept you added $b_1 \bar{x}$ to $\bar{y}$. Subtract it.")
NO_INTERCEPT = Mistake("intercept-omitted", "You multiplied the slope by $x$ and stopped. Add the intercept.")

SETTINGS = SIMPLE

PROMPT = """
An actuary fits a line by least squares to predict {{ setting.y }} ($y$) from {{ setting.x }} ($x$), using these
{{ x | length }} {{ setting.records }}.

{{ table("Observation", {"x": x, "y": y}) }}
"""

HINT = "Work with deviations from the two means. The line passes through the point of means."

SOLUTION = r"""
The slope compares how $x$ and $y$ vary together with how $x$ varies alone. The means are {{ x_mean }} for $x$ and
{{ y_mean }} for $y$.

{{ table("Observation", {"x − mean": x_deviations, "y − mean": y_deviations}) }}

The products of the two rows add up to $S_{xy}$, and the squares of the first row to $S_{xx}$:

$$ b_1 = \frac{S_{xy} }{S_{xx} } = \frac{ {{ sxy }} }{ {{ sxx }} } {{ equals(slope, fraction=false) }} $$

The line passes through the point of means, so

$$ b_0 = \bar{y} - b_1 \bar{x} = {{ y_mean }} {{ signed(-slope) }}({{ x_mean }})
{{ equals(intercept, fraction=false) }} $$
{% if x_new is not none %}

$$ \hat{y} = b_0 + b_1 x = {{ intercept }} {{ signed(slope) }}({{ x_new }}) {{ equals(fitted, fraction=false) }} $$
{% endif %}
"""


@dataclass(frozen=True)
class Given:
    x: list[Fraction]
    y: list[Fraction]
    x_new: Fraction | None = None
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "x", "y", least=2, most=200)
        require(len(set(self.x)) > 1, "x needs at least two different values")


def draw(rng: Random) -> Given:
    setting, sign = simple_setting(rng)
    n = rng.randint(4, 6)
    x = sorted(rng.sample(range(1, 12), n))
    x[-1] += -sum(x) % n  # whole means keep the deviations easy
    slope = sign * rng.uniform(1.6, 3.6)
    intercept = rng.uniform(20, 34) + max(0, -12 * slope)
    y = [round(intercept + slope * value + rng.uniform(-4, 4)) for value in x]
    y[rng.randrange(n)] += -sum(y) % n
    unseen = [value for value in range(1, x[-1] + 2) if value not in x and abs(value - mean(x)) >= 2]
    x_new = Fraction(rng.choice(unseen)) if rng.random() < 0.6 else None
    return Given(list(map(Fraction, x)), list(map(Fraction, y)), x_new, setting)


def solve(given: Given, work: Work) -> None:
    x, y = given.x, given.y
    x_mean, y_mean = work.step("x_mean", mean(x)), work.step("y_mean", mean(y))
    work.note(x_deviations=centred(x), y_deviations=centred(y))
    slope = work.step("sxy", cross_variation(x, y)) / work.step("sxx", variation(y if work.slips(X_ON_Y) else x))
    if work.slips(UNCENTRED):
        slope = dot(x, y) / sum_of_squares(x)
    if work.slips(CORRELATION):
        slope = correlation(x, y)
    slope = work.ask("slope", slope, "Calculate the slope of the fitted line.")

    shift = work.step("shift", slope * x_mean)
    intercept = y_mean + shift if work.slips(SIGN) else y_mean - shift
    intercept = work.ask("intercept", intercept, "Calculate the intercept of the fitted line.")
    if given.x_new is not None:
        fitted = slope * given.x_new + (0 if work.slips(NO_INTERCEPT) else intercept)
        work.ask("fitted", fitted, f"Calculate the fitted value at $x = {show(given.x_new)}$.")
