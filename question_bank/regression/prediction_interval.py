"""A prediction interval for one new response."""

from quizgen.questions import Fraction, Mistake, Work

from . import _intervals as shared
from ._settings import SIMPLE

ABOUT = {"title": "Prediction interval", "kind": "numeric", "reading": "Frees 2.5.3", "difficulty": 3}

MEAN_INTERVAL = Mistake(
    "mean-interval", "That is for the mean response. A new observation has its own error too: add 1 under the root."
)
S_ALONE = Mistake(
    "s-alone", "You took $s$ as the standard error. It must also allow for the uncertainty in the fitted line."
)

SETTINGS = SIMPLE
PROMPT = shared.LINE_PROMPT
HINT = "A new observation misses the fitted line for two reasons: the line is estimated, and it has its own error."

SOLUTION = (
    shared.LINE_SOLUTION
    + r"""
A new observation also has an error of its own, which is the 1 under the root:

$$ se = s \sqrt{1 + \frac{1}{n} + \text{distance} }
= {{ residual_sd }} \sqrt{1 + \frac{1}{ {{ n }} } + {{ distance }} } {{ equals(standard_error, fraction=false) }} $$
"""
    + shared.LIMITS_SOLUTION
)

Given = shared.LineGiven
draw = shared.draw_line


def solve(given: Given, work: Work) -> None:
    variance = shared.line_variance(given, work) + (0 if work.slips(MEAN_INTERVAL) else 1)
    if work.slips(S_ALONE):
        variance = Fraction(1)
    error_name = "standard error of prediction for a new observation"
    shared.ask_line_interval(given, work, variance, error_name, "prediction interval for a new observation")
