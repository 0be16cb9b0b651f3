"""Read a dendrogram: the clusters at a cut, the height at which a pair fuses, and which pair is most alike."""

from dataclasses import dataclass
from itertools import combinations, pairwise
from random import Random
from typing import Annotated

from quizgen.questions import Fraction, Limits, Mistake, Option, Positive, Size, Work, argmin, require, show
from quizgen.questions.figures import Axis, Figure, Panel, Segments

from ._settings import CLUSTERINGS, draw_setting

ABOUT = {"title": "Reading a dendrogram", "kind": "plot", "reading": "ISLR 12.4.2", "difficulty": 1}

FUSIONS_ABOVE = Mistake("fusions-above", "You counted the fusions above the cut. Count the branches that it crosses.")
FUSIONS_BELOW = Mistake(
    "fusions-below", "You counted the fusions below the cut. Count the branches that it crosses.", minor=True
)
NO_SINGLETONS = Mistake(
    "singletons-missed", "You left out the leaves that are still alone at the cut. Each is a cluster too.", minor=True
)
FIRST_JOIN = Mistake(
    "first-join", "That is where one of the two first joins anything. Follow both up until they meet.", minor=True
)
STOPPED_BELOW = Mistake(
    "stopped-below", "At that height the two are still on different branches. Go on up until they meet.", minor=True
)
WENT_PAST = Mistake(
    "went-past", "The two are together at that height, but they first meet at a lower fusion.", minor=True
)
ADJACENT = Mistake(
    "adjacent-leaves", "Those leaves are side by side, but that means nothing. Compare the heights at which pairs meet."
)

SETTINGS = CLUSTERINGS

PROMPT = """
An actuary groups {{ leaves | length }} {{ setting.records }} by hierarchical clustering of their
{{ setting.measures }}, and obtains this dendrogram.
"""

HINT = "Only heights carry information. The left-to-right order of the leaves is largely arbitrary."

SOLUTION = """
A horizontal cut leaves one cluster for each vertical branch that it crosses, even if the branch holds a single leaf. At
height {{ cut }} that gives {{ listed(groups) }}, so the count is {{ clusters }}.

Two leaves first share a cluster at the fusion where their branches meet. Following {{ pair[0] }} and {{ pair[1] }}
upward, that is at height {{ height }}.

The lower the height at which two leaves meet, the more similar they are, however far apart they are drawn:

{{ table("Pair", {"Meet at height": meetings}, heads=names) }}

The most similar of these pairs is {{ closest }}.
"""

Pair = tuple[Size, Size]
_TALLEST = 14


@dataclass(frozen=True)
class Given:
    leaves: list[Size]  # from left to right
    heights: list[Annotated[int, Limits(1, 25)]]  # where each leaf meets the next, which settles the whole tree
    cut: Positive
    pair: Pair
    candidates: list[Pair]  # for the most similar pair
    setting: str = "territories"

    def __post_init__(self) -> None:
        require(4 <= len(set(self.leaves)) == len(self.leaves) <= 20, "leaves must be 4 to 20 different numbers")
        require(len(self.heights) == len(self.leaves) - 1, "heights needs one entry fewer than leaves")
        require(len(set(self.heights)) == len(self.heights), "heights must all differ")
        require(self.cut not in self.heights, "cut must not be at one of the heights")
        require(
            len(set(map(frozenset, self.candidates))) == len(self.candidates) == 5,
            "candidates must be 5 different pairs",
        )
        for name, pairs in (("pair", [self.pair]), ("candidates", self.candidates)):
            require(all(len({*pair} & {*self.leaves}) == 2 for pair in pairs), f"{name} must pair two different leaves")

    def meeting(self, pair: tuple[int, int]) -> int:
        left, right = sorted(map(self.leaves.index, pair))
        return max(self.heights[left:right])


def draw(rng: Random) -> Given:
    count = rng.randint(9, 11)
    leaves = rng.sample(range(1, count + 1), count)
    heights = rng.sample(range(1, _TALLEST + 1), count - 1)
    ordered = sorted(heights)
    clusters = rng.randint(2, 7)
    cut = rng.randrange(ordered[-clusters], ordered[1 - clusters]) + Fraction(1, 2)
    spans: dict[int, list[tuple[int, int]]] = {height: [] for height in ordered}
    for left, right in combinations(range(count), 2):
        spans[max(heights[left:right])].append((left, right))

    def pair_at(height: int, adjacent: bool) -> tuple[int, int]:
        fitting = [(left, right) for left, right in spans[height] if (right == left + 1) == adjacent]
        first, second = sorted(leaves[at] for at in rng.choice(fitting or spans[height]))
        return first, second

    lowest, *others = sorted(rng.sample(ordered[2:], 5))
    candidates = [pair_at(lowest, rng.random() < 0.2), *(pair_at(height, rng.random() < 0.55) for height in others)]
    return Given(
        leaves=leaves,
        heights=heights,
        cut=cut,
        pair=pair_at(rng.choice(ordered[3:]), rng.random() < 0.3),
        candidates=sorted(candidates),
        setting=draw_setting(rng, SETTINGS),
    )


def _ask_clusters(given: Given, work: Work) -> None:
    breaks = [at for at, height in enumerate(given.heights, 1) if height > given.cut]
    groups = [given.leaves[start:end] for start, end in pairwise([0, *breaks, len(given.leaves)])]
    count = len(groups) - work.slips(FUSIONS_ABOVE)
    if work.slips(NO_SINGLETONS):
        count = sum(len(group) > 1 for group in groups)
    if work.slips(FUSIONS_BELOW):
        count = len(given.heights) - len(breaks)
    prompt = f"Find the number of clusters when the dendrogram is cut at height {show(given.cut)}."
    most = len(given.leaves)
    work.ask("clusters", count, prompt, count=True, least=1, most=most, among=range(1, most + 1), exam=True)
    work.note(groups=["{" + ", ".join(map(str, group)) + "}" for group in groups])


def _ask_height(given: Given, work: Work) -> None:
    height = given.meeting(given.pair)
    # The heights of the fusions above each of the two leaves.
    paths = [{given.meeting((leaf, other)) for other in given.leaves if other != leaf} for leaf in given.pair]
    passed = paths[0] | paths[1]
    if work.slips(FIRST_JOIN):
        height = min(passed)
    if work.slips(STOPPED_BELOW):
        height = max((other for other in passed if other < height), default=height)
    if work.slips(WENT_PAST):
        height = min((other for other in passed if other > height), default=height)
    records = SETTINGS[given.setting].records
    prompt = f"Find the height at which {records} {given.pair[0]} and {given.pair[1]} first belong to the same cluster."
    work.ask("height", height, prompt, least=0, among=given.heights, exam=True)


def _ask_similar(given: Given, work: Work) -> None:
    names = [f"{first} and {second}" for first, second in given.candidates]
    meetings = list(map(given.meeting, given.candidates))
    adjacent = set(map(frozenset, pairwise(given.leaves)))
    options = [
        Option(name, name, ADJACENT if frozenset(pair) in adjacent else "Another of the pairs meets lower down.")
        for name, pair in zip(names, given.candidates, strict=True)
    ]
    closest = names[argmin(meetings, "the heights at which the candidates meet")]
    prompt = f"According to the dendrogram, which of these pairs of {SETTINGS[given.setting].records} is most similar?"
    work.choose("similar", closest, prompt, options, exam=True)
    work.note(names=names, meetings=meetings, closest=closest)


def solve(given: Given, work: Work) -> None:
    work.prefer(given.pair not in given.candidates, "one pair is asked about twice")
    _ask_clusters(given, work)
    _ask_height(given, work)
    _ask_similar(given, work)


def figure(given: Given) -> Figure:
    lines: list[tuple[float, float, float, float]] = []

    def branch(left: int, right: int) -> tuple[float, float]:
        """Draw the subtree over these leaves, and return its top."""
        if left == right:
            return left, 0
        height = max(given.heights[left:right])
        split = given.heights.index(height)
        (x0, y0), (x1, y1) = branch(left, split), branch(split + 1, right)
        lines.extend([(x0, y0, x0, height), (x0, height, x1, height), (x1, y1, x1, height)])
        return (x0 + x1) / 2, height

    count, top = len(given.leaves), max(given.heights)
    branch(0, count - 1)
    name = SETTINGS[given.setting].record.capitalize()
    panel = Panel(
        [Segments(lines)],
        x=Axis(name, (-0.6, count - 0.4), ticks=list(range(count)), tick_labels=list(map(str, given.leaves))),
        y=Axis("Height", (0, top + 0.5), ticks=list(range(top + 1)), grid=True),
    )
    return Figure([panel], alt=f"A dendrogram with {count} numbered leaves", height=3.1)
