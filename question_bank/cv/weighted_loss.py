"""Combine the mean losses of unequal folds into the loss per observation."""

from dataclasses import dataclass
from random import Random

from quizgen.formulas.descriptive import dot
from quizgen.questions import Fraction, Mistake, NonNegative, Size, Work, decimal, same_length, total

ABOUT = {"title": "Weighted CV loss", "kind": "numeric", "reading": "ISLR 5.1.3", "difficulty": 2}

PLAIN_MEAN = Mistake(
    "plain-mean", "That is the plain mean of the folds. This asks for loss per record: weight each fold by its size."
)
TRAINING_WEIGHTS = Mistake(
    "training-weights",
    "You weighted by the training sizes. A fold's loss is measured on the fold, so weight by $m_k$, not $n - m_k$.",
)
PER_FOLD = Mistake("per-fold", "You divided the total loss by the number of folds. Divide it by the number of records.")
MEANS_OVER_N = Mistake(
    "means-over-n", "You divided the sum of the fold means by $n$. First turn each mean into its fold's total loss."
)

SETTINGS = {
    "claims": {"model": "a claim severity model", "records": "Claims", "loss": "Mean squared error"},
    "lapses": {"model": "a model of months until lapse", "records": "Policies", "loss": "Mean absolute error"},
    "mortality": {"model": "a model of deaths by pension plan", "records": "Plans", "loss": "Mean deviance"},
    "pricing": {"model": "a pure premium model", "records": "Rating cells", "loss": "Mean squared error"},
}

PROMPT = """
An actuary assesses {{ setting.model }} by {{ sizes | length }}-fold cross-validation. The table gives the size of
each held-out fold and the loss on it.

{{ table("Fold", {setting.records: sizes, setting.loss: losses}) }}
"""

HINT = "Every record should count once. Turn each fold's mean loss back into a total."

SOLUTION = r"""
A fold's total loss is its size $m_k$ times its mean loss $\bar{L}_k$. The estimate is the sum of those totals, per
record. There are $n = {{ terms(sizes) }} = {{ n }}$ records.

$$ \sum_k m_k \bar{L}_k = {{ products(sizes, losses) }} = {{ total }} $$

$$ \text{CV} = \frac{1}{n} \sum_k m_k \bar{L}_k = \frac{ {{ total }} }{ {{ n }} }
{{ equals(estimate, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    sizes: list[Size]
    losses: list[NonNegative]
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "sizes", "losses", least=2)


def draw(rng: Random) -> Given:
    folds = range(rng.randint(3, 6))
    return Given(
        sizes=[rng.randint(4, 24) for _ in folds],
        losses=[decimal(rng, 1, 9.9, places=1) for _ in folds],
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    n = work.step("n", sum(given.sizes))
    weights = given.sizes
    if work.slips(PLAIN_MEAN) or work.slips(MEANS_OVER_N):
        weights = [1] * len(weights)
    if work.slips(TRAINING_WEIGHTS):
        weights = [int(n) - size for size in weights]
    total_loss = work.step("total", dot(weights, given.losses))
    divisor = total(weights)
    if work.slips(PER_FOLD):
        divisor = Fraction(len(weights))
    if work.slips(MEANS_OVER_N):
        divisor = n
    work.ask(
        "estimate",
        total_loss / divisor,
        "Calculate the cross-validation estimate of the loss, giving every observation the same weight.",
        least=0,
    )
