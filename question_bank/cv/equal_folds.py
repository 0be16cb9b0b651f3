"""Count the fits, and the records on each side of a split, when K divides n."""

from dataclasses import dataclass
from random import Random

from quizgen.questions import Fraction, Mistake, Size, Work, require

from ._folds import FIT_PER_RECORD, FOLD_OF_K, ONE_FIT_SHORT, SETTINGS, FoldCount, require_enough_records

ABOUT = {"title": "Equal folds", "kind": "numeric", "reading": "ISLR 5.1.3", "difficulty": 1}

SWAPPED = Mistake(
    "swapped-sizes",
    "You swapped the two sets. One fold is held out for validation, and all the others train the model.",
)
LEAVES_ONE_OUT = Mistake(
    "holds-out-one", "You held out a single record, as in leave-one-out. Each fit here holds out a whole fold."
)
TRAINS_ON_ALL = Mistake(
    "trains-on-all", "That is the whole data set. A fit never trains on the fold that is used to validate it."
)
TWO_FOLDS_OUT = Mistake(
    "holds-out-two-folds", "You set aside two folds. There is no separate test fold: each fit leaves out just one."
)

PROMPT = """
An actuary assesses {{ setting.model }} by {{ k }}-fold cross-validation on {{ n }} {{ setting.records }}. The folds
are of equal size.
"""

HINT = "Picture one round: which folds does the model learn from, and which is it scored on?"

SOLUTION = r"""
Each fold is held out once, and the model is fitted afresh each time, so there are $K = {{ fits }}$ fits.

A fit is validated on the one fold that it did not see:

$$ \text{validation size} = \frac{n}{K} = \frac{ {{ n }} }{ {{ k }} } = {{ validation }} $$

It is trained on all the other records:

$$ \text{training size} = n - \frac{n}{K} = {{ n }} - {{ validation }} = {{ training }} $$
"""


@dataclass(frozen=True)
class Given:
    n: Size
    k: FoldCount
    setting: str = "claims"

    def __post_init__(self) -> None:
        require_enough_records(self.n, self.k)
        require(self.n % self.k == 0, "k must divide n for the folds to be equal; cv/uneven-folds takes any other k")


def draw(rng: Random) -> Given:
    k = rng.choice((3, 4, 5, 5, 6, 7, 8, 9, 10, 10, 12, 15, 20))
    return Given(n=k * rng.randint(k + 1, 120), k=k, setting=rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    n, k = given.n, given.k
    fits = n if work.slips(FIT_PER_RECORD) else k - work.slips(ONE_FIT_SHORT)
    prompt = "How many times does the cross-validation fit the model? Leave out any final fit on all the records."
    work.ask("fits", fits, prompt, count=True, least=1)

    fold = Fraction(n, k)
    if work.slips(SWAPPED):
        fold = n - fold
    if work.slips(FOLD_OF_K):
        fold = Fraction(k)
    if work.slips(LEAVES_ONE_OUT):
        fold = Fraction(1)
    held_out = work.ask("validation", fold, "How many records are in each validation set?", count=True, least=1, most=n)

    if work.slips(TRAINS_ON_ALL):
        held_out = Fraction(0)
    if k > 3 and work.slips(TWO_FOLDS_OUT):
        held_out *= 2
    work.ask("training", n - held_out, "How many records are in each training set?", count=True, least=1, most=n)
