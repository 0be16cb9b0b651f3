"""How mixed a node of a tree is, and how much a split leaves unexplained."""

from collections.abc import Sequence
from fractions import Fraction

from quizgen.formulas.descriptive import variation
from quizgen.formulas.exact import Number, ln, total


def shares(counts: Sequence[int]) -> list[Fraction]:
    return [Fraction(count, sum(counts)) for count in counts]


def gini(proportions: Sequence[Number]) -> Fraction:
    return total(p * (1 - p) for p in proportions)


def weighted_log(weight: Number, p: Number) -> Fraction:
    """The weight times ln p, taken as 0 for a class with no records."""
    return weight * ln(p) if p else Fraction(0)


def entropy(proportions: Sequence[Number]) -> Fraction:
    """In natural logarithms."""
    return -total(weighted_log(p, p) for p in proportions)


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
