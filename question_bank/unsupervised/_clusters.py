"""Points and clusters for questions on clustering."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Annotated

from quizgen.formulas.unsupervised import Point
from quizgen.questions import Fraction, Limits, Mistake, Option, require, show

MOST_POINTS = 60
MOST_DIMENSIONS = 10

ClusterNumber = Annotated[int, Limits(1, 12)]

LINKAGE_RULES = {"single": "the smallest", "complete": "the largest", "average": "the mean"}

_MEASURES = {
    **{linkage: f"{rule} dissimilarity between the two clusters' members" for linkage, rule in LINKAGE_RULES.items()},
    "centroid": "the distance between the two clusters' centroids",
}
WRONG_LINKAGE = {
    name: Mistake(f"{name}-linkage", f"That uses {measure}, which is {name} linkage. Use the one stated.", minor=True)
    for name, measure in _MEASURES.items()
}


def as_points(rows: Iterable[Iterable[int]]) -> list[list[Fraction]]:
    return [list(map(Fraction, row)) for row in rows]


def require_points(points: Sequence[Point], name: str) -> None:
    require(len(points) <= MOST_POINTS, f"{name} must hold at most {MOST_POINTS} points")
    require(len(set(map(len, points))) == 1, f"every point of {name} needs the same number of coordinates")
    require(1 <= len(points[0]) <= MOST_DIMENSIONS, f"the points of {name} need 1 to {MOST_DIMENSIONS} coordinates")


def require_partition(points: Sequence[Point], clusters: Sequence[int]) -> None:
    require_points(points, "points")
    require(len(points) == len(clusters), "points and clusters need the same number of entries")
    require(len(set(clusters)) == max(clusters), "clusters must be numbered from 1, with none skipped")


def written(point: Point) -> str:
    return f"({', '.join(map(show, point))})"


def coordinate_columns(points: Sequence[Point]) -> dict[str, Sequence[object]]:
    return {f"X{number}": column for number, column in enumerate(zip(*points, strict=True), 1)}


def pairs_of(count: int) -> dict[str, tuple[int, int]]:
    """The positions of every pair of records, by a name such as "1 and 3"."""
    return {f"{i + 1} and {j + 1}": (i, j) for i, j in combinations(range(count), 2)}


def pair_options(pairs: Iterable[str], why: str) -> list[Option]:
    return [Option(pair, pair, why) for pair in pairs]
