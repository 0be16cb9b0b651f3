"""What the questions on combining the losses of folds share."""

from collections.abc import Sequence
from random import Random

from quizgen.formulas.descriptive import mean, weighted_mean
from quizgen.questions import Fraction, Mistake, Number, Work, decimal

SETTINGS = {
    "claims": {"model": "a claim severity model", "records": "Claims", "loss": "Mean squared error"},
    "lapses": {"model": "a model of months until lapse", "records": "Policies", "loss": "Mean absolute error"},
    "mortality": {"model": "a model of pension plan deaths", "records": "Plans", "loss": "Mean deviance"},
    "pricing": {"model": "a pure premium model", "records": "Rating cells", "loss": "Mean squared error"},
}

PLAIN_MEAN = Mistake(
    "plain-mean", "That is the plain mean of the folds. This asks for loss per record: weight each fold by its size."
)
TRAINING_WEIGHTS = Mistake(
    "training-weights",
    "You weighted by the training sizes. A fold's loss is measured on the fold, so weight it by the fold's own size.",
)
PER_FOLD = Mistake("per-fold", "You divided the total loss by the number of folds. Divide it by the number of records.")
DEGREES_OF_FREEDOM = Mistake(
    "degrees-of-freedom",
    "You divided the total loss by $n - K$, as in a pooled variance. Held-out losses use up no degrees of freedom: "
    "divide by $n$.",
    minor=True,
)


def draw_folds(rng: Random, *, nearly_equal: bool = False) -> tuple[list[int], list[Fraction]]:
    """Sizes and mean losses of folds, such that weighting by size makes a visible difference."""
    count = rng.randint(3, 5 if nearly_equal else 6)
    smallest = rng.randint(3, 5)
    while True:
        sizes = [smallest + rng.randrange(2) if nearly_equal else rng.randint(4, 24) for _ in range(count)]
        losses = [decimal(rng, 1, 9.9, places=1) for _ in sizes]
        if abs(weighted_mean(losses, sizes) / mean(losses) - 1) >= Fraction(3, 100):
            return sizes, losses


def fold_weights(sizes: Sequence[int], work: Work) -> Sequence[Number]:
    n = sum(sizes)
    return [n - size for size in sizes] if work.slips(TRAINING_WEIGHTS) else sizes
