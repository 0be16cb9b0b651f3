"""The Gini index and entropy of one node, worked by hand."""

from collections.abc import Sequence
from typing import Literal

from quizgen.formulas.trees import entropy, gini, shares
from quizgen.questions import Fraction, Mistake, Work, ln, require

Measure = Literal["gini", "entropy"]
MEASURES: tuple[Measure, ...] = ("gini", "entropy")
MEASURE_NAMES = {"gini": "Gini index", "entropy": "entropy"}

ONE_TERM = Mistake("one-term", "You kept the term for a node's most common class alone. Add a term for every class.")
SQUARES = Mistake(
    "sum-of-squares",
    r"You summed the squared proportions, which measures purity. The Gini index is $\sum p(1 - p)$.",
    minor=True,
)
BASE_TWO = Mistake("base-2", "You took logarithms to base 2. Use natural logarithms.")
BASE_TEN = Mistake("base-10", "You took logarithms to base 10. Use natural logarithms, the ln key.")


def in_base_used(work: Work, value: Fraction) -> Fraction:
    """A sum of natural logarithms, converted to the base that this run takes them in."""
    return value / ln(2) if work.slips(BASE_TWO) else value / ln(10) if work.slips(BASE_TEN) else value


def impurity(work: Work, measure: Measure, counts: Sequence[int], node: str) -> Fraction:
    proportions = work.steps(f"{node}_share", shares(counts))
    if work.slips(ONE_TERM):
        proportions = [max(proportions)]
    if measure == "entropy":
        return in_base_used(work, entropy(proportions))
    return 1 - gini(proportions) if work.slips(SQUARES) else gini(proportions)


def written_out(measure: Measure, counts: Sequence[int]) -> str:
    """A node's impurity in LaTeX, with its numbers in."""
    n = sum(counts)
    if measure == "gini":
        return " + ".join(rf"\frac{{{count}}}{{{n}}} \cdot \frac{{{n - count}}}{{{n}}}" for count in counts)
    return " ".join(rf"- \frac{{{count}}}{{{n}}} \ln \frac{{{count}}}{{{n}}}" for count in counts if count)


def require_nodes(nodes: Sequence[Sequence[int]], name: str) -> None:
    require(len({len(counts) for counts in nodes}) == 1, f"{name} must count the same classes throughout")
    require(2 <= len(nodes[0]) <= 12, f"{name} must count 2 to 12 classes")
    require(all(map(sum, nodes)), f"{name} must not leave a node with no records")
