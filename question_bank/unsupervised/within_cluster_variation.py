"""Work out the total within-cluster variation that K-means tries to minimize."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from quizgen.formulas.descriptive import squared_distance
from quizgen.formulas.unsupervised import Point, centroid, distance, members
from quizgen.questions import Fraction, Mistake, Work, total

from ._clusters import ClusterNumber, as_points, coordinate_columns, require_partition, written
from ._settings import CLUSTERINGS, draw_setting

ABOUT = {"title": "Within-cluster variation", "kind": "numeric", "reading": "ISLR 12.4.1", "difficulty": 2}

HALF = Mistake(
    "factor-two-omitted",
    "That counts each pair once, which gives the sum of squares about the centroid. The definition counts it twice.",
)
NOT_SQUARED = Mistake("not-squared", "You added Euclidean distances. The variation adds their squares.")
NOT_DIVIDED = Mistake("not-divided", "You didn't divide each cluster's sum over pairs by the size of the cluster.")
OVERALL = Mistake(
    "overall-centroid", "You measured from the centroid of all the data. Use each cluster's own centroid."
)
DIVIDED_TWICE = Mistake(
    "divided-twice",
    "You divided the squares about the centroid by the cluster's size. Only the sum over pairs is divided by it.",
    minor=True,
)

SETTINGS = CLUSTERINGS

PROMPT = r"""
An actuary groups {{ setting.records }} by their {{ setting.measures }}, using $K$-means clustering. At one stage the
clusters are:

{{ columns(data, numbered=setting.record | capitalize) }}

The variation within a cluster is the sum of the squared Euclidean distances over all ordered pairs of its members,
divided by the number of members.
"""

HINT = "Ordered pairs count each pair twice. There is a shortcut through the cluster's centroid."

SOLUTION = r"""
The sum over ordered pairs, divided by the cluster's size, equals twice the sum of squared distances from the centroid:

$$ W_k = \frac{1}{n_k} \sum_{i, i' \in C_k} d(x_i, x_{i'})^2 = 2 \sum_{i \in C_k} d(x_i, \bar{x}_k)^2 $$

{% for center, distances, within in working %}
Cluster {{ loop.index }} has centroid {{ center }}. Its members' squared distances from there give

$$ W_{ {{ loop.index }} } = 2({{ terms(distances) }}) {{ equals(within, fraction=false) }} $$

{% endfor %}
The total is ${{ terms(working | map("last") | list) }} {{ equals(variation, fraction=false) }}$.
"""


@dataclass(frozen=True)
class Given:
    points: list[list[Fraction]]
    clusters: list[ClusterNumber]
    setting: str = "territories"

    def __post_init__(self) -> None:
        require_partition(self.points, self.clusters)


def draw(rng: Random) -> Given:
    sizes = rng.choice(([3, 2], [3, 3], [4, 2], [3, 4], [4, 3], [3, 2, 2]))
    corners = rng.sample([(0, 0), (0, 3), (3, 0), (3, 3)], len(sizes))
    clusters = [number for number, size in enumerate(sizes, 1) for _ in range(size)]
    rng.shuffle(clusters)
    points: list[list[int]] = []
    while len(points) < len(clusters):
        point = [start + rng.randint(0, 6) for start in corners[clusters[len(points)] - 1]]
        if point not in points:
            points.append(point)
    return Given(as_points(points), clusters, draw_setting(rng, SETTINGS))


def _within(cluster: Sequence[Point], distances: Sequence[Fraction], work: Work) -> Fraction:
    if work.slips(NOT_SQUARED):
        return 2 * total(distance(*pair) for pair in combinations(cluster, 2)) / len(cluster)
    within = total(distances) * (1 if work.slips(HALF) else 2)
    if work.slips(NOT_DIVIDED):
        return within * len(cluster)
    return within / len(cluster) if work.slips(DIVIDED_TWICE) else within


def solve(given: Given, work: Work) -> None:
    working, count = [], max(given.clusters)
    for number in range(1, count + 1):
        cluster = members(given.points, given.clusters, number)
        center = centroid(given.points if count > 1 and work.slips(OVERALL) else cluster)
        distances = work.steps(f"squared_distance_{number}", (squared_distance(point, center) for point in cluster))
        within = _within(cluster, distances, work)
        if number == 1:
            within = work.ask("within_1", within, "Calculate the variation within cluster 1.", least=0)
        else:
            within = work.step(f"within_{number}", within)
        working.append((written(center), distances, within))
    prompt = "Calculate the total within-cluster variation, summed over the clusters."
    work.ask("variation", total(within for _, _, within in working), prompt, least=0)
    work.note(data={**coordinate_columns(given.points), "Cluster": given.clusters}, working=working)
