"""Turn the standard deviations of principal components into proportions of variance explained."""

from dataclasses import dataclass
from random import Random

from quizgen.questions import Fraction, Mistake, NonNegative, Size, Work, require, same_length, stated, total

from ._settings import GENERAL, STEADY_RATES, draw_setting

ABOUT = {"title": "Variance explained", "kind": "numeric", "reading": "ISLR 12.2.3", "difficulty": 1}

NOT_SQUARED = Mistake("not-squared", "You worked with the standard deviations. Square them first, to get variances.")
COUNT_AS_TOTAL = Mistake(
    "count-as-total",
    "You took the number of components as the total variance. That holds only for standardized variables.",
    minor=True,
)
CUMULATIVE = Mistake("cumulative-for-single", "That includes the earlier components. Take this component alone.")
SINGLE = Mistake("single-for-cumulative", "That is one component's share. Add those of the components before it.")
UNEXPLAINED = Mistake("unexplained", "That is the share left to the other components, not the share explained.")
KEPT_ONLY = Mistake(
    "total-cut-short", "Your total leaves out the last component. Every component's variance belongs in it.", minor=True
)

SETTINGS = STEADY_RATES

PROMPT = """
An actuary finds the principal components of {{ setting.measures }} for a sample of {{ setting.records }}. The variables
are centered but not scaled. The table gives the standard deviation of the scores on every component.

{{ table("Component", {"Standard deviation": standard_deviations}) }}
"""

HINT = "Variances add up across components. Standard deviations don't."

SOLUTION = r"""
The components split the total variance of the data among them, so each explains its own variance over that total.
Square the standard deviations:

{{ table("Component", {"Variance": variance}) }}

The total variance is the sum of this row, {{ total_variance }}. Component {{ component }} explains

$$ \frac{ {{ variance[component - 1] }} }{ {{ total_variance }} } {{ equals(proportion, fraction=false) }} $$

The cumulative proportion counts every component up to and including it:

$$ \frac{ {{ terms(variance[:component]) }} }{ {{ total_variance }} } {{ equals(cumulative, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    standard_deviations: list[NonNegative]
    component: Size
    setting: str = GENERAL

    def __post_init__(self) -> None:
        same_length(self, "standard_deviations")
        deviations = self.standard_deviations
        require(deviations == sorted(deviations, reverse=True), "standard_deviations must run from largest to smallest")
        require(deviations[0] > 0, "standard_deviations can't all be 0")
        require(self.component <= len(deviations), "component can't exceed the number of standard_deviations")


def draw(rng: Random) -> Given:
    count = rng.randint(4, 6)
    tenths = sorted(rng.sample(range(4, rng.choice((18, 26, 45))), count), reverse=True)
    return Given(
        standard_deviations=[stated(Fraction(value, 10), 1) for value in tenths],
        component=rng.randint(2, count - 2),
        setting=draw_setting(rng, SETTINGS),
    )


def solve(given: Given, work: Work) -> None:
    m = given.component
    exponent = 1 if work.slips(NOT_SQUARED) else 2
    variances = work.steps("variance", (deviation**exponent for deviation in given.standard_deviations))
    whole = total(variances[:-1] if work.slips(KEPT_ONLY) else variances)
    if work.slips(COUNT_AS_TOTAL):
        whole = Fraction(len(variances))
    whole = work.ask("total_variance", whole, "Calculate the total variance of the variables.", least=0)
    shares = work.steps("share", (variance / whole for variance in variances[:m]))

    alone = total(shares) if m > 1 and work.slips(CUMULATIVE) else variances[m - 1] / whole
    prompt = f"Calculate the proportion of variance explained by component {m} alone."
    work.ask("proportion", alone, prompt, probability=True, exam=True)

    together = shares[-1] if m > 1 and work.slips(SINGLE) else total(shares)
    if work.slips(UNEXPLAINED):
        together = 1 - together
    first = f"the first {m} components" if m > 1 else "the first component"
    prompt = f"Calculate the cumulative proportion of variance explained by {first}."
    work.ask("cumulative", together, prompt, probability=True, exam=True)
