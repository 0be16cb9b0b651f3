"""Estimate the test error of bagged trees from the records that each tree did not see."""

from dataclasses import dataclass
from itertools import pairwise
from random import Random

from quizgen.formulas.descriptive import mean, sum_of_squares
from quizgen.formulas.trees import either_side, split_rss
from quizgen.questions import Fraction, Mistake, Size, Work, require, same_length, sqrt
from quizgen.questions.text import commas

from ._settings import REGRESSIONS

ABOUT = {"title": "Out-of-bag error", "kind": "numeric", "reading": "ISLR 8.2.1", "difficulty": 3}

ALL_TREES = Mistake("all-trees", "You averaged every tree. Use only those whose sample leaves the record out.")
IN_BAG = Mistake("in-bag", "You used the trees whose sample contains the record. Use the others.", minor=True)
SQUARED_FIRST = Mistake(
    "squared-first",
    "You squared each tree's error. Average a record's out-of-bag predictions first, then square that one error.",
    minor=True,
)
SUMMED = Mistake("sum-reported", "That is the sum of the squared errors. Divide by the number of records.")
ROOT = Mistake("root-taken", "That is the root of the mean squared error. Leave it squared.", minor=True)

SETTINGS = REGRESSIONS

PROMPT = """
Using {{ responses | length }} records, an actuary bags {{ bootstrap_samples | length }} regression trees to predict
{{ setting.response }}. The bootstrap samples are:

{{ columns({"Records in its sample": bootstrap_samples | map("commas") | list}, numbered="Tree") }}

The next table gives each record's response and each tree's prediction for it.

{{ table("Record", predictions) }}
{% if rows | length < responses | length %}

A record that is in every sample is left out of the out-of-bag error.
{% endif %}
"""

HINT = "For each record, first list the trees that never saw it."

SOLUTION = r"""
A record is out of bag for the trees whose samples leave it out. Its out-of-bag prediction is the average of those
trees alone.

{{ grid(["Record", "Out of bag for trees", "Their predictions", "Average", "Error"], rows) }}

So record {{ record }} has the out-of-bag prediction {{ prediction }}. Each record gives one error, its response less
that average:

$$ \text{MSE} = \frac{ {{ squares(error) }} }{ {{ error | length }} } {{ equals(oob_mse, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    responses: list[Fraction]
    bootstrap_samples: list[list[Size]]
    tree_predictions: list[list[Fraction]]
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "responses", least=2)
        same_length(self, "bootstrap_samples", "tree_predictions")
        n = len(self.responses)
        require(all(len(row) == n for row in self.tree_predictions), "tree_predictions needs one per response")
        listed = all(sample and max(sample) <= n for sample in self.bootstrap_samples)
        require(listed, f"bootstrap_samples must list record numbers from 1 to {n}")
        require(any(len(set(sample)) < n for sample in self.bootstrap_samples), "bootstrap_samples leave nothing out")


def _stump(x: list[int], y: list[int], sample: list[int]) -> list[Fraction]:
    """Every record's prediction from the best single split of this sample."""
    own_x, own_y = ([values[record - 1] for record in sample] for values in (x, y))
    cuts = [Fraction(low + high, 2) for low, high in pairwise(sorted(set(own_x)))]
    cut = min(cuts, key=lambda cut: split_rss(own_x, own_y, cut))
    left, right = map(mean, either_side(own_x, own_y, cut))
    return [left if value < cut else right for value in x]


def draw(rng: Random) -> Given:
    n, trees = rng.randint(4, 5), 4
    records = range(1, n + 1)
    while True:
        samples = [sorted(rng.choices(records, k=n)) for _ in range(trees)]
        left_out = {sum(record not in sample for sample in samples) for record in records}
        if left_out == {1, 2} and all(len(set(sample)) > 1 for sample in samples):
            break
    # Multiples of 3 keep the means of leaves short. The predictor, which is never shown, loosely follows the response.
    responses = rng.sample(range(6, 37, 3), n)
    x = [10 * (y + rng.randint(-6, 6)) + at for at, y in enumerate(responses)]
    predictions = [_stump(x, responses, sample) for sample in samples]
    return Given([Fraction(y) for y in responses], samples, predictions, rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    trees = range(len(given.bootstrap_samples))
    unseen = {
        record: out
        for record in range(1, len(given.responses) + 1)
        if (out := [tree for tree in trees if record not in given.bootstrap_samples[tree]])
    }
    asked = max(unseen, key=lambda record: len(unseen[record]))
    errors, tree_errors, rows = [], [], []
    for record, used in unseen.items():
        if work.slips(ALL_TREES):
            used = list(trees)
        if work.slips(IN_BAG):
            used = [tree for tree in trees if tree not in used]
        y, predictions = given.responses[record - 1], [given.tree_predictions[tree][record - 1] for tree in used]
        if record == asked:
            prompt = f"Calculate the out-of-bag prediction for record {record}."
            average = work.ask("prediction", mean(predictions), prompt)
        else:
            average = work.step(f"average_{record}", mean(predictions))
        errors.append(y - average)
        tree_errors += [y - prediction for prediction in predictions]
        rows.append([record, commas(tree + 1 for tree in used), commas(predictions), average, y - average])

    errors = work.steps("error", tree_errors if work.slips(SQUARED_FIRST) else errors)
    mse = sum_of_squares(errors) / (1 if work.slips(SUMMED) else len(errors))
    work.ask("oob_mse", sqrt(mse) if work.slips(ROOT) else mse, "Calculate the out-of-bag mean squared error.", least=0)
    by_tree = {f"Tree {tree + 1}": given.tree_predictions[tree] for tree in trees}
    work.note(record=asked, rows=rows, predictions={"Response": given.responses, **by_tree})
