"""Run hierarchical clustering by hand on a dissimilarity matrix."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import Literal, NamedTuple

from quizgen.formulas.descriptive import mean
from quizgen.formulas.unsupervised import LINKAGES
from quizgen.questions import Fraction, Mistake, NonNegative, Work, require, same_length, show

from ._clusters import LINKAGE_RULES, WRONG_LINKAGE, as_points
from ._settings import CLUSTERINGS, draw_setting

ABOUT = {"title": "Fusion heights", "kind": "numeric", "reading": "ISLR 12.4.2", "difficulty": 2}

NOT_UPDATED = Mistake(
    "not-updated",
    "You took the entries of the table in increasing order. After each fusion, find the new cluster's dissimilarities.",
    minor=True,
)
SIZES_IGNORED = Mistake(
    "sizes-ignored",
    "You averaged two earlier averages as if their clusters were the same size. Average over all pairs of members.",
    minor=True,
)
LARGEST_FUSED = Mistake(
    "largest-fused",
    "You fused the most dissimilar clusters. Whatever the linkage, the least dissimilar pair fuses next.",
    minor=True,
)

SETTINGS = CLUSTERINGS

PROMPT = """
An actuary groups {{ dissimilarities | length }} {{ setting.records }} by agglomerative hierarchical clustering with
{{ linkage }} linkage. The table gives the dissimilarity between each pair.
{% if tied %}
Where pairs of clusters tie, the pair with the lowest-numbered members fuses first.
{% endif %}

{{ grid([setting.record | capitalize] + numbers, rows) }}
"""

HINT = "Fuse the least dissimilar pair of clusters, work out the new cluster's dissimilarity to the rest, and repeat."

SOLUTION = """
At each stage the two least dissimilar clusters fuse, at a height equal to their dissimilarity. With {{ linkage }}
linkage, that is {{ rule }} of the dissimilarities between a member of one and a member of the other.

{% for fusion in fusions %}
{{ loop.index }}. {{ fusion.names[0] }} and {{ fusion.names[1] }} fuse at height {{ fusion.height }}
{{- ", %s of %s" % (rule, listed(fusion.between)) if fusion.between | length > 1 }}.
{% if fusion.onward %}
   The new cluster's dissimilarity is {{ listed(fusion.onward) }}.
{% endif %}
{% endfor %}
"""

Cluster = tuple[int, ...]
_PARTS = 3  # the last fusions are the ones asked about


class Fusion(NamedTuple):
    names: list[str]
    height: Fraction
    between: list[Fraction]
    onward: list[str]
    tied: bool


@dataclass(frozen=True)
class Given:
    dissimilarities: list[list[NonNegative]]
    linkage: Literal["single", "complete", "average"]
    setting: str = "territories"

    def __post_init__(self) -> None:
        same_length(self, "dissimilarities", least=2, most=15)
        rows = self.dissimilarities
        require(all(len(row) == len(rows) for row in rows), "dissimilarities must be a square matrix")
        require(rows == [list(column) for column in zip(*rows, strict=True)], "dissimilarities must be symmetric")
        require(not any(row[at] for at, row in enumerate(rows)), "dissimilarities must have 0 on the diagonal")


def draw(rng: Random) -> Given:
    size = 5
    rows = [[0] * size for _ in range(size)]
    pairs = list(combinations(range(size), 2))
    for (i, j), value in zip(pairs, rng.sample(range(8, 41), len(pairs)), strict=True):
        rows[i][j] = rows[j][i] = value
    return Given(as_points(rows), rng.choice(("single", "complete", "average")), draw_setting(rng, SETTINGS))


def _name(cluster: Cluster) -> str:
    return "{" + ", ".join(str(member + 1) for member in cluster) + "}"


def _fusions(rows: Sequence[Sequence[Fraction]], linkage: str, work: Work) -> Iterator[Fusion]:
    def between(first: Cluster, second: Cluster) -> list[Fraction]:
        return [rows[i][j] for i in first for j in second]

    sizes_ignored = linkage == "average" and work.slips(SIZES_IGNORED)
    pick = max if linkage == "complete" and work.slips(LARGEST_FUSED) else min
    clusters: list[Cluster] = [(at,) for at in range(len(rows))]
    apart = {frozenset((a, b)): rows[a[0]][b[0]] for a, b in combinations(clusters, 2)}
    while len(clusters) > 1:
        candidates = {pair: apart[frozenset(pair)] for pair in combinations(sorted(clusters), 2)}
        a, b = pick(candidates, key=candidates.__getitem__)
        fused = tuple(sorted(a + b))
        clusters = [cluster for cluster in clusters if cluster not in (a, b)]
        for other in clusters:
            apart[frozenset((fused, other))] = (
                mean([apart[frozenset((part, other))] for part in (a, b)])
                if sizes_ignored
                else LINKAGES[linkage](between(fused, other))
            )
        onward = [f"{show(apart[frozenset((fused, other))])} to {_name(other)}" for other in clusters]
        height = candidates[a, b]
        yield Fusion([_name(a), _name(b)], height, between(a, b), onward, list(candidates.values()).count(height) > 1)
        clusters.append(fused)


def solve(given: Given, work: Work) -> None:
    rows, last = given.dissimilarities, len(given.dissimilarities) - 1
    slips = [name for name in LINKAGES if name != given.linkage and work.slips(WRONG_LINKAGE[name])]
    fusions = list(_fusions(rows, slips[0] if slips else given.linkage, work))
    tied = any(fusion.tied for fusion in fusions)
    work.prefer(not tied, "two fusions tie")
    entries = sorted(row[j] for i, row in enumerate(rows) for j in range(i))
    heights = entries[:last] if work.slips(NOT_UPDATED) else [fusion.height for fusion in fusions]
    for number, height in enumerate(heights, 1):
        if number <= last - _PARTS:
            work.step(f"height_{number}", height)
            continue
        work.ask(
            f"height_{number}",
            height,
            f"Calculate the height of fusion number {number} of the {last}, counting from the lowest.",
            least=0,
            # The last fusion under complete linkage is just the largest entry, which takes no working.
            exam=given.linkage == "complete" and number == last - 1,
            among=() if given.linkage == "average" else entries,
        )
    work.note(
        fusions=fusions,
        tied=tied,
        rule=LINKAGE_RULES[given.linkage],
        numbers=list(range(1, last + 2)),
        rows=[[f"**{number}**", *row] for number, row in enumerate(rows, 1)],
    )
