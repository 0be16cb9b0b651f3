"""How mixed a node of a tree is, and how much a split leaves unexplained."""

from collections.abc import Sequence
from fractions import Fraction

from quizgen.formulas.descriptive import variation
from quizgen.formulas.exact import Number, ln, total


def shares(counts: Sequence[int]) -> list[Fraction]:
    return [Fraction(count, sum(counts)) for count in counts]


def gini(proportions: Sequence[Number]) -> Fraction:
    return total(p * (1 - p) for p in proportions)


def entropy(proportions: Sequence[Number]) -> Fraction:
    """In natural logarithms, with 0 ln 0 taken as 0."""
    return -total(p * ln(p) for p in proportions if p)


def misclassified(counts: Sequence[int]) -> int:
    """The records outside a node's most common class."""
    return sum(counts) - max(counts)


def class_deviance(counts: Sequence[int]) -> Fraction:
    """Minus twice the sum of count times ln(share)."""
    return 2 * sum(counts) * entropy(shares(counts))


def pooled(nodes: Sequence[Sequence[int]]) -> list[int]:
    """The class counts of several nodes taken together."""
    return [sum(counts) for counts in zip(*nodes, strict=True)]


def either_side(x: Sequence[Number], y: Sequence[Number], cutpoint: Number) -> list[list[Number]]:
    """The responses whose predictor is below the cutpoint, and then the rest."""
    return [[b for a, b in zip(x, y, strict=True) if (a < cutpoint) == below] for below in (True, False)]


def split_rss(x: Sequence[Number], y: Sequence[Number], cutpoint: Number) -> Fraction:
    return total(map(variation, either_side(x, y, cutpoint)))
