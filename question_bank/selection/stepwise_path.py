"""Follow forward or backward selection through the RSS of every subset of four predictors."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from random import Random
from typing import Literal

from quizgen.questions import Fraction, Mistake, Number, Option, Positive, Work, argmin, require, same_length, show

from ._settings import STUDIES, VARIABLES

ABOUT = {"title": "Stepwise selection", "kind": "numeric", "reading": "ISLR 6.1.2", "difficulty": 2}

BEST_SUBSET = Mistake(
    "best-subset",
    "You took the lowest RSS of that size. A stepwise search can only move one predictor from its current model.",
    minor=True,
)
OPPOSITE = Mistake(
    "opposite-direction",
    "You searched in the other direction. Forward starts with no predictors, and backward with all of them.",
    minor=True,
)
SINGLY = Mistake(
    "ranked-singly",
    "You ranked the predictors by how well each fits alone. Judge each by its effect on the current model.",
    minor=True,
)
WORST = Mistake(
    "most-useful-dropped",
    "You removed the predictor whose loss raises the RSS most. Remove the one that is missed least.",
    minor=True,
)

SETTINGS = STUDIES

PROMPT = """
An actuary uses {{ direction }} stepwise selection for a linear model of {{ setting.response }}, with four candidate
predictors. Every model has an intercept. The table gives the residual sum of squares (RSS) of each possible model.

{{ grid(["Predictors", "RSS", "", "Predictors (continued)", "RSS"], rows) }}
"""

HINT = "At each step, look only at the models that differ from the current one by a single predictor."

SOLUTION = """
{% if direction == "forward" %}
Forward selection starts with no predictors. Each step adds the one that gives the lowest RSS, and never takes one out.
{% else %}
Backward selection starts with all four. Each step removes the one whose loss leaves the lowest RSS, and never puts one
back.
{% endif %}

{% for tried, kept, lowest in stages %}
{{ loop.index }}. {{ "Adding" if direction == "forward" else "Removing" }} each predictor in turn gives these RSS:
   {{ tried }}. The lowest is {{ lowest }}, so the model is now **{{ kept }}**.
{% endfor %}
"""

Subset = frozenset[int]
PREDICTORS = range(4)
SUBSETS = [frozenset(subset) for size in range(5) for subset in combinations(PREDICTORS, size)]


@dataclass(frozen=True)
class Given:
    rss: list[Positive]  # in the order of SUBSETS
    direction: Literal["forward", "backward"]
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "rss", least=len(SUBSETS), most=len(SUBSETS))
        rss = dict(zip(SUBSETS, self.rss, strict=True))
        falls = all(rss[subset] <= rss[subset - {j}] for subset in SUBSETS for j in subset)
        require(falls, "rss must not rise when a predictor is added")


def _simulated_rss(rng: Random) -> list[int]:
    """From a random matrix of sums of products, so that some data set has exactly this table."""
    vectors = [[rng.gauss(0, 1) for _ in range(5)] for _ in range(5)]  # the last is the response
    swept = {SUBSETS[0]: [[sum(map(float.__mul__, u, v)) for v in vectors] for u in vectors]}
    for subset in SUBSETS[1:]:
        j = max(subset)
        before = swept[subset - {j}]
        swept[subset] = [[a - row[j] * b / before[j][j] for a, b in zip(row, before[j], strict=True)] for row in before]
    scale, noise = rng.randint(300, 650) / swept[SUBSETS[0]][4][4], rng.randint(120, 340)
    return [round(noise + scale * swept[subset][4][4]) for subset in SUBSETS]


def draw(rng: Random) -> Given:
    direction: Literal["forward", "backward"] = rng.choice(["forward", "backward"])
    misses_best_pair = rng.random() < 0.7
    while True:
        rss = dict(zip(SUBSETS, _simulated_rss(rng), strict=True))
        if len(set(rss.values())) == len(SUBSETS):
            missed = _path(rss, direction == "forward")[2] != _best(rss, _of_size(2))
            if missed == misses_best_pair:
                return Given(list(map(Fraction, rss.values())), direction, rng.choice(list(SETTINGS)))


def _of_size(size: int) -> list[Subset]:
    return [subset for subset in SUBSETS if len(subset) == size]


def _best(rss: Mapping[Subset, Number], models: list[Subset]) -> Subset:
    return models[argmin([rss[model] for model in models], "rss")]


def _moves(model: Subset, forward: bool) -> list[Subset]:
    return [model ^ {j} for j in PREDICTORS if (j in model) != forward]


def _path(rss: Mapping[Subset, Number], forward: bool) -> list[Subset]:
    """The five models in the order that the search reaches them."""
    path = [SUBSETS[0 if forward else -1]]
    for _ in PREDICTORS:
        path.append(_best(rss, _moves(path[-1], forward)))
    return path


def solve(given: Given, work: Work) -> None:
    rss, forward = dict(zip(SUBSETS, given.rss, strict=True)), given.direction == "forward"
    path = _path(rss, forward)
    if work.slips(BEST_SUBSET):
        path = [_best(rss, _of_size(len(model))) for model in path]
    if work.slips(OPPOSITE):
        path = _path(rss, not forward)[::-1]
    if work.slips(SINGLY):
        ranked = sorted(PREDICTORS, key=lambda j: rss[frozenset({j})])
        path = [frozenset(ranked[: len(model)]) for model in path]
    if not forward and work.slips(WORST):
        path = _path({model: -value for model, value in rss.items()}, forward)

    names = VARIABLES[given.setting]

    def named(model: Subset) -> str:
        return ", ".join(names[j] for j in sorted(model)) or "none"

    def key(model: Subset) -> str:
        return "".join(str(j + 1) for j in sorted(model))

    why = "At each step, keep the lowest RSS among the models one predictor away from the current one."
    options = [Option(key(pair), named(pair), why) for pair in _of_size(2)]
    chosen = work.choose("pair", key(path[2]), "Determine the two-predictor model that is reached.", options, exam=True)
    third = path[3]
    if chosen != key(path[2]):
        third = _best(rss, _moves(frozenset(int(digit) - 1 for digit in chosen), forward))
    prompt = f"Find the RSS of the {'three' if forward else 'one'}-predictor model that is reached."
    work.ask("third_rss", rss[third], prompt, least=0)

    def tried(model: Subset) -> str:
        return ", ".join(f"{named(move ^ model)} {show(rss[move])}" for move in _moves(model, forward))

    cells = [(named(model) if len(model) < 4 else "all four", rss[model]) for model in SUBSETS]
    work.note(
        rows=[(*left, "", *right) for left, right in zip(cells[:8], cells[8:], strict=True)],
        stages=[(tried(path[at]), named(path[at + 1]), rss[path[at + 1]]) for at in range(3)],
    )
