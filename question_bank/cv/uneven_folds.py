"""Share n records among K balanced folds when K does not divide n."""

from dataclasses import dataclass
from random import Random

from quizgen.formulas.folds import largest_fold, smallest_fold
from quizgen.questions import Fraction, Mistake, Size, Work, require

from ._folds import (
    FOLD_OF_K,
    REMAINDER_IN_ONE,
    SETTINGS,
    SMALLER_FOLD,
    FoldCount,
    require_enough_records,
    uneven_count,
)

ABOUT = {"title": "Uneven folds", "kind": "numeric", "reading": "ISLR 5.1.3", "difficulty": 1}

ROUNDS_DOWN = Mistake(
    "rounds-down",
    "You rounded $n/K$ down for every fold, which leaves some records in no fold. Share out the remainder too.",
)
SWAPPED_COUNTS = Mistake(
    "swapped-counts", "You swapped the two counts. The remainder of $n/K$ is the number of folds with an extra record."
)
ALL_LARGE = Mistake(
    "all-folds-large",
    "You gave each of the $K - 1$ training folds the larger size, but only some have it. "
    "Subtract the held-out fold from $n$.",
)
HELD_OUT_SIZE = Mistake(
    "held-out-size", "That is the size of a held-out fold. The training set is all the records outside that fold."
)

PROMPT = """
An actuary assesses {{ setting.model }} by {{ k }}-fold cross-validation on {{ n }} {{ setting.records }}. Every record
goes into one fold, and the folds are balanced: their sizes are as nearly equal as possible.
"""

HINT = "Deal the records out like cards, one to each fold in turn. What happens in the last round?"

SOLUTION = r"""
Balanced folds differ in size by at most one record. Divide $n$ by $K$, and keep the remainder:

$$ {{ n }} = {{ k }} \times {{ small_size }} + {{ large_count }} $$

Every fold gets {{ small_size }}, and each record left over goes to a different fold.

{{ grid(["Folds", "Size", "How many", "Training size"], [
    ["Larger", large_size, large_count, smallest_training], ["Smaller", small_size, small_count, n - small_size]]) }}

As a check, ${{ products([large_count, small_count], [large_size, small_size]) }} = {{ n }}$.

A fit trains on all the records outside its fold, so the largest fold leaves the smallest training set:

$$ {{ n }} - {{ large_size }} = {{ smallest_training }} $$
"""


@dataclass(frozen=True)
class Given:
    n: Size
    k: FoldCount
    setting: str = "claims"

    def __post_init__(self) -> None:
        require_enough_records(self.n, self.k)
        require(self.n % self.k != 0, "k divides n, so the folds are all one size; cv/equal-folds works that case")


def draw(rng: Random) -> Given:
    k = rng.choice((4, 5, 5, 6, 7, 8, 9, 10, 10, 12))
    return Given(n=uneven_count(rng, k, (6, 45)), k=k, setting=rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    n, k = given.n, given.k
    small, large, larger_folds = smallest_fold(n, k), largest_fold(n, k), n % k
    work.step("small_size", small)
    subtracts_smaller = work.slips(SMALLER_FOLD)
    if work.slips(ROUNDS_DOWN):
        large, larger_folds = small, 0
    if n % k > 1 and work.slips(REMAINDER_IN_ONE):
        large, larger_folds = small + n % k, 1
    if 2 * (n % k) != k and work.slips(SWAPPED_COUNTS):
        larger_folds = k - larger_folds

    held_out = work.ask("large_size", large, "How many records are in the largest fold?", count=True, least=1, most=n)
    prompt = "The folds come in two sizes. How many folds have the {} size?"
    large_count = work.ask("large_count", larger_folds, prompt.format("larger"), count=True, most=k)
    work.ask("small_count", k - large_count, prompt.format("smaller"), count=True, most=k)

    if subtracts_smaller:
        held_out = Fraction(small)
    if k != large and work.slips(FOLD_OF_K):
        held_out = Fraction(k)
    training = n - held_out
    if work.slips(ALL_LARGE):
        training = (k - 1) * held_out
    if work.slips(HELD_OUT_SIZE):
        training = held_out
    prompt = "How many records are in the smallest training set?"
    work.ask("smallest_training", training, prompt, count=True, least=1, most=n)
