"""Find how much a split lowers the RSS, from the sizes and means of its children alone."""

from dataclasses import dataclass
from random import Random

from quizgen.formulas.descriptive import dot, mean, weighted_mean
from quizgen.questions import Fraction, Mistake, Size, Work, decimal, same_length, stated

from ._settings import REGRESSIONS

ABOUT = {"title": "RSS removed by a split", "kind": "numeric", "reading": "ISLR 8.1.1", "difficulty": 3}

PLAIN_MEAN = Mistake("plain-mean", "You took the parent's mean as the midpoint of the two means. Weight them by size.")
NO_SIZES = Mistake("sizes-ignored", "You counted each child's squared distance once. It counts once per record.")
NOT_SQUARED = Mistake("not-squared", "You left the distances from the parent's mean unsquared. Square them.")
WHOLE_GAP = Mistake(
    "whole-gap", "You measured each child's mean from the other child's. Measure it from the parent's mean."
)
SWAPPED = Mistake("sizes-swapped", "You multiplied each squared distance by the other child's size. Use its own.")

SETTINGS = REGRESSIONS

PROMPT = """
A regression tree predicts {{ setting.response }}. One node is split in two, with this result.

{{ table("Child", {"Number of " ~ setting.records: sizes, "Mean response": means}, ["Left", "Right"]) }}
"""

HINT = "The sum of squares about the parent's mean is a part within the children plus a part between them."

SOLUTION = r"""
Before the split, the node predicts the mean of all its records:

$$ \bar{y} = \frac{ {{ products(sizes, means) }} }{ {{ sizes | sum }} } {{ equals(parent_mean, fraction=false) }} $$

The parent's RSS is the children's RSS plus the sum of squares between the children. The split removes just that
second part, so the individual responses are not needed:

$$ \text{Fall} = n_L (\bar{y}_L - \bar{y})^2 + n_R (\bar{y}_R - \bar{y})^2 $$

$$ \text{Fall} = {{ sizes[0] }}({{ distance[0] }})^2 + {{ sizes[1] }}({{ distance[1] }})^2
{{ equals(fall, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    sizes: list[Size]
    means: list[Fraction]
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "sizes", "means", least=2, most=2)


def draw(rng: Random) -> Given:
    small, low = rng.randint(4, 20), decimal(rng, 4, 20, places=1)
    sizes = rng.sample([small, round(small * rng.uniform(1.6, 4))], 2)
    means = rng.sample([low, stated(low + decimal(rng, 3, 12, places=1), 1)], 2)
    return Given(sizes, means, rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    sizes, means = given.sizes, given.means
    parent = mean(means) if work.slips(PLAIN_MEAN) else weighted_mean(means, sizes)
    parent = work.ask("parent_mean", parent, "Calculate the node's fitted value before the split.")
    centres = means[::-1] if work.slips(WHOLE_GAP) else [parent, parent]
    distances = work.steps("distance", [own - centre for own, centre in zip(means, centres, strict=True)])
    weights = [1, 1] if work.slips(NO_SIZES) else sizes[::-1] if work.slips(SWAPPED) else sizes
    fall = dot(weights, [abs(distance) if work.slips(NOT_SQUARED) else distance**2 for distance in distances])
    work.ask("fall", fall, "Calculate the amount by which the split lowers the residual sum of squares.", least=0)
