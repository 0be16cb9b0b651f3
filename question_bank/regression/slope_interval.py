"""A confidence interval for the slope of a line."""

from dataclasses import dataclass
from random import Random

from quizgen.questions import Fraction, Mistake, Positive, Work, decimal, sqrt, stated
from quizgen.questions.text import percent

from ._intervals import LIMITS, LIMITS_SOLUTION, Confidence, Limit, LineSize, ask_limits, draw_confidence, t_multiplier
from ._settings import SIMPLE, simple_setting

ABOUT = {"title": "Confidence interval for a slope", "kind": "numeric", "reading": "Frees 2.5.2", "difficulty": 1}

NO_MULTIPLIER = Mistake(
    "multiplier-omitted", "You went just one standard error from the estimate. Multiply it by the table value first."
)
ROOT_N = Mistake(
    "error-over-root-n", r"You divided the standard error by $\sqrt{n}$. It already allows for the sample size."
)

SETTINGS = SIMPLE

PROMPT = """
An actuary fits a simple linear regression of {{ setting.y }} on {{ setting.x }}, using {{ n }} {{ setting.records }}.
The estimated slope is {{ estimate }}, with standard error {{ standard_error }}.
"""

HINT = "Go the same number of standard errors to each side of the estimate. How many degrees of freedom are left?"

SOLUTION = (
    r"""
The interval reaches a table value's worth of standard errors to each side of the estimate:

$$ b_1 \pm t \cdot se(b_1) = {{ estimate }} \pm t({{ standard_error }}) $$
"""
    + LIMITS_SOLUTION
)


@dataclass(frozen=True)
class Given:
    estimate: Fraction
    standard_error: Positive
    n: LineSize
    confidence: Confidence
    limit: Limit = "upper"
    setting: str = "claims"


def draw(rng: Random) -> Given:
    setting, sign = simple_setting(rng)
    error, confidence = decimal(rng, 0.25, 1.2, places=2), draw_confidence(rng)
    # The estimate is well inside or well outside the margin, so that no limit is a sliver from zero.
    ratio = decimal(rng, 0.6, 1.1, places=2) if rng.random() < 0.25 else decimal(rng, 3.4, 5.5, places=2)
    if confidence > Fraction(95, 100):
        ratio *= Fraction(3, 2)
    return Given(stated(sign * ratio * error, 2), error, rng.randint(8, 22), confidence, rng.choice(LIMITS), setting)


def solve(given: Given, work: Work) -> None:
    prompt = f"Find the table value that a {percent(given.confidence)} confidence interval for the slope needs."
    multiplier = work.ask("critical_value", t_multiplier(work, given.n, given.confidence), prompt, least=0)
    margin = given.standard_error * (1 if work.slips(NO_MULTIPLIER) else multiplier)
    if work.slips(ROOT_N):
        margin /= sqrt(given.n)
    ask_limits(work, given.estimate, margin, given.confidence, "confidence interval for the slope", given.limit)
