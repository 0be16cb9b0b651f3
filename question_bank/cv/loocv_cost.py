"""What leave-one-out costs, beside K-fold."""

from dataclasses import dataclass
from random import Random

from quizgen.formulas.folds import smallest_training
from quizgen.questions import Fraction, Mistake, Positive, Size, Work

from ._folds import SETTINGS, FoldCount, require_enough_records

ABOUT = {"title": "Cost of leave-one-out", "kind": "numeric", "reading": "ISLR 5.1.2", "difficulty": 1, "beyond": True}

TRAINS_ON_ALL = Mistake("trains-on-all", "That is the whole data set. Each fit leaves out the record that it predicts.")
HOLDS_OUT_FOLD = Mistake("holds-out-fold", "That is a training size for $K$-fold. Leave-one-out holds out one record.")
ONE_FIT_SHORT = Mistake(
    "n-minus-one-fits", "You counted $n - 1$ fits. That is the training size; each of the $n$ records has its own fit."
)
ONE_FIT = Mistake("one-fit", "You counted one fit for leave-one-out. With no shortcut, each record needs its own fit.")
K_FOLD_SHORT = Mistake("k-minus-one-fits", "You counted $K - 1$ fits for $K$-fold. It has one fit for each fold.")
NOT_SUBTRACTED = Mistake("not-subtracted", "That is the whole time for leave-one-out. Subtract the time for $K$-fold.")
K_FOLD_TIME = Mistake(
    "k-fold-time", "That is the time for $K$-fold itself. Subtract it from the time for leave-one-out."
)

PROMPT = """
An actuary has {{ n }} {{ setting.records }} on which to assess {{ setting.model }}, and is weighing leave-one-out
against {{ k }}-fold cross-validation. Each fit takes {{ fit_seconds }} seconds, and the fits run one after another. The
model has no shortcut for leave-one-out, and no final fit is needed.
"""

HINT = "Leave-one-out is $K$-fold cross-validation with a particular $K$."

SOLUTION = r"""
Leave-one-out makes each record a fold of its own. Each fit trains on the other $n - 1 = {{ training }}$, and there are
$n$ fits:

$$ {{ n }} \times {{ fit_seconds }} = {{ loocv_seconds }} \text{ seconds} $$

With {{ k }} folds there are {{ k }} fits, which take ${{ k }} \times {{ fit_seconds }} = {{ k_fold_seconds }}$ seconds.
The extra time is

$$ {{ loocv_seconds }} - {{ k_fold_seconds }} = {{ extra_seconds }} \text{ seconds} $$
"""


@dataclass(frozen=True)
class Given:
    n: Size
    k: FoldCount
    fit_seconds: Positive
    setting: str = "claims"

    def __post_init__(self) -> None:
        require_enough_records(self.n, self.k)


def draw(rng: Random) -> Given:
    k = rng.choice((4, 5, 5, 6, 8, 10, 10))
    return Given(rng.randint(3 * k, 150), k, Fraction(rng.randint(3, 25)), rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    n, k = given.n, given.k
    training = smallest_training(n, k if work.slips(HOLDS_OUT_FOLD) else n) + work.slips(TRAINS_ON_ALL)
    work.ask("training", training, "How many records does each leave-one-out fit train on?", count=True)
    fits = 1 if work.slips(ONE_FIT) else n - work.slips(ONE_FIT_SHORT)
    prompt = "How many seconds of fitting does leave-one-out take?"
    loocv = work.ask("loocv_seconds", fits * given.fit_seconds, prompt, unit="seconds", least=0)
    k_fold = work.step("k_fold_seconds", (k - work.slips(K_FOLD_SHORT)) * given.fit_seconds)
    extra = loocv if work.slips(NOT_SUBTRACTED) else k_fold if work.slips(K_FOLD_TIME) else loocv - k_fold
    prompt = f"How many more seconds of fitting does leave-one-out take than {k}-fold cross-validation?"
    work.ask("extra_seconds", extra, prompt, unit="seconds", least=0)
