"""Search the cutpoints of one predictor for the split with the least RSS."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from quizgen.formulas.descriptive import mean, sum_of_squares, variation
from quizgen.formulas.trees import either_side, split_rss
from quizgen.questions import Fraction, Mistake, Work, argmin, require, same_length, total
from quizgen.questions.text import commas

from ._settings import REGRESSIONS

ABOUT = {"title": "Best regression split", "kind": "numeric", "reading": "ISLR 8.1.1", "difficulty": 2}

MIDDLE = Mistake(
    "middle-split", "You split the records in the middle. Try every cutpoint, and keep the least RSS.", minor=True
)
UNSORTED = Mistake(
    "not-sorted", "You split the records in the order listed. Sort them by $x$ first, each with its $y$.", minor=True
)
VARIANCES = Mistake("variances-summed", "You added the children's mean squared errors. RSS is not divided by size.")
REDUCTION = Mistake("reduction", "That is the fall in RSS. Give the RSS that remains after the split.")
ONE_CHILD = Mistake("one-child", "That is the RSS of one child. Add the other's.", minor=True)
ABSOLUTE = Mistake("not-squared", "You added the absolute residuals. Square each one.", minor=True)

SETTINGS = REGRESSIONS

PROMPT = """
A regression tree with a single split predicts $y$, {{ setting.response }}, from $x$, {{ setting.predictor }}. It is
fitted to these {{ setting.records }}.

{{ table("Record", {"$x$": x, "$y$": y}) }}

The candidate cutpoints lie midway between neighboring values of $x$.
"""

HINT = "Sort by $x$. For each cutpoint, measure every response from the mean on its own side."

SOLUTION = r"""
Sort the records by $x$. Each child predicts its mean, so a cutpoint's RSS is the sum of squares about the mean on the
left plus that on the right.

{{ grid(["Cutpoint", "Left $y$", "Right $y$", "RSS"], candidates()) }}

The RSS is least at the cutpoint {{ cutpoint }}. There the means are {{ listed(child_mean) }}:

$$ \text{RSS}_L = {{ squares(residuals[0]) }} {{ equals(child_rss[0], fraction=false) }} $$

$$ \text{RSS}_R = {{ squares(residuals[1]) }} {{ equals(child_rss[1], fraction=false) }} $$

$$ \text{RSS} = {{ terms(child_rss) }} {{ equals(rss, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    x: list[Fraction]
    y: list[Fraction]
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "x", "y", least=2)
        require(len(set(self.x)) > 1, "x needs two different values")


def draw(rng: Random) -> Given:
    n = rng.randint(5, 6)
    left = rng.choice([1, 2, 2, 3, n - 2, n - 2, n - 1])
    low = rng.randint(5, 14)
    levels = rng.sample([low, low + rng.randint(5, 9)], 2)
    x = sorted(rng.sample(range(1, 16), n))
    y = [levels[place >= left] + rng.randint(-4, 4) for place in range(n)]
    order = rng.sample(range(n), n)
    return Given([Fraction(x[i]) for i in order], [Fraction(y[i]) for i in order], rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    x, y = zip(*sorted(zip(given.x, given.y, strict=True)), strict=True)
    if work.slips(UNSORTED):
        y = tuple(given.y)
    cuts = [(low + high) / 2 for low, high in pairwise(sorted(set(x)))]
    scores = [split_rss(x, y, cut) for cut in cuts]
    work.prefer(min(scores) > 2 and sum(score < min(scores) + 1 for score in scores) == 1, "two cuts are too close")
    best = len(cuts) // 2 if work.slips(MIDDLE) else argmin(scores, "the RSS of the cutpoints of x and y")
    cutpoint = work.ask("cutpoint", cuts[best], "Determine the cutpoint that the tree uses.")

    children = either_side(x, y, cutpoint)
    means = work.steps("child_mean", map(mean, children))
    residuals = [[value - centre for value in child] for child, centre in zip(children, means, strict=True)]
    sums = [total(map(abs, child)) if work.slips(ABSOLUTE) else sum_of_squares(child) for child in residuals]
    if work.slips(VARIANCES):
        sums = [value / len(child) for value, child in zip(sums, children, strict=True)]
    sums = work.steps("child_rss", sums)
    rss = max(sums) if work.slips(ONE_CHILD) else total(sums)
    if work.slips(REDUCTION):
        rss = variation(y) - rss
    work.ask("rss", rss, "Calculate the residual sum of squares of the best split.", least=0)

    def candidates() -> list[list[object]]:
        return [[cut, *map(commas, either_side(x, y, cut)), score] for cut, score in zip(cuts, scores, strict=True)]

    work.note(candidates=candidates, residuals=residuals)
