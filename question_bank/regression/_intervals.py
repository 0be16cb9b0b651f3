"""What the questions on t intervals share."""

from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal

from quizgen.questions import Fraction, Limits, Mistake, Positive, Work, decimal, show, sqrt, stated
from quizgen.questions.text import percent

from ._settings import simple_setting

Confidence = Annotated[Fraction, Limits(Fraction(1, 100), 1 - Fraction(1, 10**6))]
LineSize = Annotated[int, Limits(3, 10**7)]
Limit = Literal["lower", "upper"]
LIMITS: tuple[Limit, ...] = ("lower", "upper")

ONE_TAIL = Mistake(
    "one-tailed", "You used a one-tailed table value. An interval leaves half of the remaining area in each tail."
)
NORMAL = Mistake("normal-for-t", "You used the normal table. The variance is estimated, so use the t table.")
DF = Mistake(
    "df-n-minus-1", "You used $n - 1$ degrees of freedom. A line has two coefficients, leaving $n - 2$.", minor=True
)
NO_DISTANCE = Mistake(
    "distance-dropped",
    r"You left out the term in $(x^* - \bar{x})^2$. The fitted line is less certain away from the mean of $x$.",
)
X_VARIANCE = Mistake("x-variance-for-sxx", "You divided the squared distance by $s_x^2$. Divide it by $(n - 1) s_x^2$.")

LINE_PROMPT = r"""
An actuary regresses {{ setting.y }} ($y$) on {{ setting.x }} ($x$), using {{ n }} {{ setting.records }}. The fitted
line is $\hat{y} = {{ intercept }} {{ signed(slope) }}x$, and the residual standard deviation is {{ residual_sd }}.
The values of $x$ have mean {{ x_mean }} and sample standard deviation {{ x_sd }} (divisor $n - 1$).
"""

LINE_SOLUTION = r"""
The interval is centered on the fitted value at $x^* = {{ x_new }}$:

$$ \hat{y} = {{ intercept }} {{ signed(slope) }}({{ x_new }}) {{ equals(prediction, fraction=false) }} $$

The line is least certain far from the mean of $x$, which the distance term measures:

$$ \frac{(x^* - \bar{x})^2}{(n - 1) s_x^2}
= \frac{({{ x_new }} - {{ bracketed(x_mean) }})^2}{ {{ n - 1 }}({{ x_sd }})^2 }
{{ equals(distance, fraction=false) }} $$
"""

LIMITS_SOLUTION = r"""
With $n - 2 = {{ df }}$ degrees of freedom and {{ tail }} in each tail, the t table gives
{{ fixed(critical_value, 3) }}, or {{ fixed(critical_value, 4) }} to one more place. The margin is that many standard
errors, {{ margin }}, so the interval runs from {{ lower }} to {{ upper }}.
"""


@dataclass(frozen=True)
class LineGiven:
    intercept: Fraction
    slope: Fraction
    residual_sd: Positive
    n: LineSize
    x_mean: Fraction
    x_sd: Positive
    x_new: Fraction
    confidence: Confidence
    limit: Limit = "upper"
    setting: str = "claims"


def draw_confidence(rng: Random) -> Fraction:
    return Fraction(rng.choice([90, 95, 95, 99]), 100)


def draw_line(rng: Random) -> LineGiven:
    setting, sign = simple_setting(rng)
    x_mean, x_sd = rng.randint(10, 14), decimal(rng, 2, 4, places=1)
    x_new = round(x_mean + rng.choice([-1, 1]) * x_sd * decimal(rng, 1.6, 2.2, places=1))
    slope = stated(sign * decimal(rng, 1.2, 3.6, places=1), 1)
    intercept = stated(decimal(rng, 12, 30, places=1) + (0 if sign > 0 else -24 * slope), 1)
    return LineGiven(
        intercept=intercept,
        slope=slope,
        residual_sd=stated((intercept + slope * x_new) * decimal(rng, 0.1, 0.15, places=3), 1),
        n=rng.randint(8, 15),
        x_mean=Fraction(x_mean),
        x_sd=x_sd,
        x_new=Fraction(x_new),
        confidence=draw_confidence(rng),
        limit=rng.choice(LIMITS),
        setting=setting,
    )


def t_multiplier(work: Work, n: int, confidence: Fraction) -> Fraction:
    """The table value for an interval from a fitted line."""
    tail = work.step("tail", (1 - confidence) / (1 if work.slips(ONE_TAIL) else 2))
    df = work.step("df", n - (1 if work.slips(DF) else 2))
    return work.normal_quantile(1 - tail) if work.slips(NORMAL) else work.t_quantile(1 - tail, df)


def ask_limits(
    work: Work, centre: Fraction, margin: Fraction, confidence: Fraction, interval: str, exam: Limit
) -> None:
    margin = work.step("margin", margin)
    interval = f"{percent(confidence)} {interval}"
    for name, value in (("lower", centre - margin), ("upper", centre + margin)):
        work.ask(name, value, f"Calculate the {name} limit of the {interval}.", exam=name == exam)


def line_variance(given: LineGiven, work: Work) -> Fraction:
    """The variance of the fitted value, in units of the error variance."""
    spread = given.x_sd**2 * (1 if work.slips(X_VARIANCE) else given.n - 1)
    distance = work.step("distance", (given.x_new - given.x_mean) ** 2 / spread)
    return work.step("one_over_n", Fraction(1, given.n)) + (0 if work.slips(NO_DISTANCE) else distance)


def ask_line_interval(given: LineGiven, work: Work, variance: Fraction, error_name: str, interval: str) -> None:
    """`variance` is in units of the error variance."""
    at = f"at $x = {show(given.x_new)}$"
    centre = work.ask("prediction", given.intercept + given.slope * given.x_new, f"Calculate the fitted value {at}.")
    error = given.residual_sd * work.step("root", sqrt(work.step("factor", variance)))
    error = work.ask("standard_error", error, f"Calculate the {error_name} {at}.", least=0)
    multiplier = work.step("critical_value", t_multiplier(work, given.n, given.confidence))
    ask_limits(work, centre, multiplier * error, given.confidence, f"{interval} {at}", given.limit)
