"""Carry out one iteration of K-means: find the centroids, then reassign every point."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from quizgen.formulas.descriptive import manhattan_distance, squared_distance
from quizgen.formulas.unsupervised import Point, centroids, members
from quizgen.questions import Fraction, Mistake, Work, argmin, require, total

from ._clusters import ClusterNumber, as_points, coordinate_columns, require_partition, written
from ._settings import CLUSTERINGS, draw_setting

ABOUT = {"title": "One K-means iteration", "kind": "numeric", "reading": "ISLR 12.4.1", "difficulty": 2}

MANHATTAN = Mistake(
    "manhattan", "You reassigned by the sum of absolute differences. Use Euclidean distance.", minor=True
)
KEPT_GOING = Mistake("kept-going", "You went on to further iterations. Reassign the points once only.", minor=True)
MID_PASS = Mistake(
    "moved-mid-pass",
    "You updated the centroids after each move. Hold them fixed until every point has been reassigned.",
    minor=True,
)
NOT_REASSIGNED = Mistake("not-reassigned", "You kept the initial clusters. Move each point to its nearest centroid.")
NONE_LEAVE = Mistake(
    "leavers-kept", "You added the points that join the cluster, but kept those that leave it.", minor=True
)
NONE_JOIN = Mistake(
    "joiners-missed", "You removed the points that leave the cluster, but missed those that join it.", minor=True
)
OLD_SIZE = Mistake("old-size", "You divided by the cluster's initial size. Divide by its new size.", minor=True)

SETTINGS = CLUSTERINGS

PROMPT = """
An actuary groups {{ setting.records }} by their {{ setting.measures }}, using $K$-means clustering with
$K = {{ clusters | max }}$ and Euclidean distance on the values as shown. The table gives the initial clusters.

{{ columns(data, numbered=setting.record | capitalize) }}

One iteration finds the centroid of every cluster, and then reassigns every {{ setting.record }}.
"""

HINT = "Hold the centroids fixed while you reassign. Squared distances are enough to see which is nearest."

SOLUTION = r"""
A centroid is the mean of its cluster's points, coordinate by coordinate. The initial centroids are:

{% for center in centers %}
- cluster {{ loop.index }}: {{ center }}
{% endfor %}

Each point then goes to the nearest of these. The table gives the squared distances to each centroid.

{{ columns(working, numbered=setting.record | capitalize) }}

The size of cluster {{ cluster }} is now {{ new_values | length }}.
{% if new_values %}
The X1 coordinate of its new centroid is

$$ \frac{ {{ terms(new_values) }} }{ {{ new_values | length }} } {{ equals(new_centroid) }} $$
{% endif %}
"""

_TIE = "the distances from one of the points to the centroids of the clusters"
_MOST_ITERATIONS = 10


@dataclass(frozen=True)
class Given:
    points: list[list[Fraction]]
    clusters: list[ClusterNumber]
    cluster: ClusterNumber = 1  # the one asked about
    setting: str = "territories"

    def __post_init__(self) -> None:
        require_partition(self.points, self.clusters)
        require(self.cluster <= max(self.clusters), "cluster must be one of the clusters")


def _draw_cluster(rng: Random, size: int) -> list[tuple[int, int]]:
    """Points with a whole-number centroid, which keeps the distances easy to work by hand."""

    def coordinates() -> list[int]:
        while sum(values := rng.choices(range(13), k=size)) % size:
            pass
        return values

    return list(zip(coordinates(), coordinates(), strict=True))


def _is_instructive(points: Sequence[tuple[int, int]], clusters: Sequence[int], cluster: int) -> bool:
    """Whether no distances tie, no cluster empties, and the cluster asked about both gains and loses points."""
    centers = [(int(x), int(y)) for x, y in centroids(points, clusters).values()]
    rows = [[(x - a) ** 2 + (y - b) ** 2 for a, b in centers] for x, y in points]
    moved = [row.index(min(row)) + 1 for row in rows]
    changes = {(old == cluster, new == cluster) for old, new in zip(clusters, moved, strict=True)}
    return all(row.count(min(row)) == 1 for row in rows) and set(moved) == set(clusters) and len(changes) == 4


def draw(rng: Random) -> Given:
    sizes = rng.choice(([3, 4], [4, 3], [4, 4], [3, 2, 2], [2, 2, 3], [2, 3, 2]))
    clusters = [number for number, size in enumerate(sizes, 1) for _ in range(size)]
    cluster = rng.randint(1, len(sizes))
    while True:
        points = [point for size in sizes for point in _draw_cluster(rng, size)]
        if len(set(points)) == len(points) and _is_instructive(points, clusters, cluster):
            return Given(as_points(points), clusters, cluster, draw_setting(rng, SETTINGS))


def _nearest(point: Point, centers: Mapping[int, Point]) -> int:
    return list(centers)[argmin([squared_distance(point, center) for center in centers.values()], _TIE)]


def _converged(points: Sequence[Point], clusters: list[int]) -> list[int]:
    for _ in range(_MOST_ITERATIONS):
        centers, before = centroids(points, clusters), clusters
        if (clusters := [_nearest(point, centers) for point in points]) == before:
            break
    return clusters


def _moved_one_at_a_time(points: Sequence[Point], initial: list[int]) -> list[int]:
    clusters, centers = list(initial), centroids(points, initial)
    for at, point in enumerate(points):
        clusters[at] = _nearest(point, centers)
        if clusters[at] != initial[at]:
            centers = centroids(points, clusters)
    return clusters


def _reassigned(given: Given, centers: Mapping[int, Point], work: Work) -> list[int]:
    if work.slips(NOT_REASSIGNED):
        return given.clusters
    if work.slips(MID_PASS):
        return _moved_one_at_a_time(given.points, given.clusters)
    measure = manhattan_distance if work.slips(MANHATTAN) else squared_distance
    distances = [[measure(point, center) for center in centers.values()] for point in given.points]
    moved = [argmin(row, _TIE) + 1 for row in distances]
    to_each = {f"To {number}": column for number, column in enumerate(zip(*distances, strict=True), 1)}
    work.note(working={**to_each, "New cluster": moved})
    changes = list(zip(given.clusters, moved, strict=True))
    if work.slips(NONE_LEAVE):
        return [old if old == given.cluster else new for old, new in changes]
    if work.slips(NONE_JOIN):
        return [old if new == given.cluster else new for old, new in changes]
    return _converged(given.points, moved) if work.slips(KEPT_GOING) else moved


def solve(given: Given, work: Work) -> None:
    k = given.cluster
    exact = centroids(given.points, given.clusters)
    centers = {number: work.steps(f"centroid_{number}", center) for number, center in exact.items()}
    prompt = f"Calculate the X1 coordinate of the initial centroid of cluster {k}."
    centers[k] = [work.ask("initial_centroid", exact[k][0], prompt), *centers[k][1:]]

    moved = _reassigned(given, centers, work)
    work.steps("size", map(moved.count, centers))
    prompt = f"Find the number of {SETTINGS[given.setting].records} in cluster {k} after one iteration."
    work.ask("new_size", moved.count(k), prompt, count=True, most=len(moved))
    new_values = [point[0] for point in members(given.points, moved, k)]
    if new_values:
        divisor = given.clusters.count(k) if work.slips(OLD_SIZE) else len(new_values)
        prompt = f"Calculate the X1 coordinate of the centroid of cluster {k}, using its members after one iteration."
        work.ask("new_centroid", total(new_values) / divisor, prompt)
    work.note(
        data={**coordinate_columns(given.points), "Initial cluster": given.clusters},
        centers=list(map(written, centers.values())),
        new_values=new_values,
    )
