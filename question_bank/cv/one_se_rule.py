"""Apply the one-standard-error rule to a table of cross-validation errors."""

from dataclasses import dataclass
from random import Random

from quizgen.questions import Mistake, NonNegative, Work, same_length

from ._one_se import MINIMUM, MOST_COMPLEX, OWN_ERROR, Curve, draw_curve

ABOUT = {"title": "One-standard-error rule", "kind": "numeric", "reading": "ISLR 6.1.3", "difficulty": 2}

TWO_ERRORS = Mistake(
    "two-standard-errors", "You allowed two standard errors, as for a 95% interval. The rule allows one."
)
SUBTRACTS = Mistake(
    "subtracts", "You subtracted the standard error. The rule tolerates a little more error than the lowest, so add it."
)

SETTINGS = {
    "claims": "polynomial models of claim severity",
    "lapses": "regression trees for months until lapse",
    "mortality": "models of pension plan deaths",
    "pricing": "nested models of pure premium",
}

PROMPT = """
An actuary compares {{ means | length }} {{ setting }} by cross-validation, and will choose one by the
one-standard-error rule. They are numbered from the simplest to the most flexible.

{{ columns({"CV error": means, "Standard error": standard_errors}, "Model") }}
"""

HINT = "Start from the model with the lowest error. Which models are about as good?"

SOLUTION = r"""
The rule takes the simplest model whose error is within one standard error of the lowest. Model {{ best }} has the
lowest error, so its standard error sets the threshold for all of them:

$$ {{ means[best - 1] }} + {{ standard_errors[best - 1] }} = {{ threshold }} $$

{% if within | length == 1 %}
No other model has an error that low, so the rule keeps model {{ model }}.
{% else %}
Models {{ listed(within) }} have errors no higher than that. The simplest of them is model {{ model }}.
{% endif %}
"""


@dataclass(frozen=True)
class Given:
    means: list[NonNegative]
    standard_errors: list[NonNegative]
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "means", "standard_errors", least=2)


def draw(rng: Random) -> Given:
    curve = draw_curve(rng, rng.randint(7, 9))
    return Given(curve.means, curve.errors, rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    curve = Curve(given.means, given.standard_errors)
    best = curve.best
    # Where mistakes lead to the same model, the one that is tested first gets the blame.
    takes_minimum, uses_own_error, takes_last = map(work.slips, (MINIMUM, OWN_ERROR, MOST_COMPLEX))
    multiple = 2 if work.slips(TWO_ERRORS) else -1 if work.slips(SUBTRACTS) else 1
    prompt = "Calculate the rule's threshold: the highest CV error that it would accept."
    threshold = work.ask("threshold", curve.means[best] + multiple * curve.errors[best], prompt, least=0)
    within = curve.within(threshold) or curve.within(curve.threshold)
    work.note(best=best + 1, within=[model + 1 for model in within])
    pick = within[-1] if takes_last else within[0]
    if takes_minimum:
        pick = best
    if uses_own_error:
        pick = curve.simplest_within_own_error()
    numbers = range(1, len(curve.means) + 1)
    work.ask(
        "model", pick + 1, "Which model does the rule choose? Give its number.", count=True, least=1, among=numbers
    )
