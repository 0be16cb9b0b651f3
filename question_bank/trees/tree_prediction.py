"""Follow three records down a drawn regression tree."""

from dataclasses import dataclass
from itertools import pairwise, permutations
from random import Random
from typing import Literal

from quizgen.questions import Count, Fraction, Mistake, Option, Work, require, same_length, show
from quizgen.questions.figures import Figure

from ._drawing import tree_figure
from ._settings import NUMERIC_VARIABLES, PORTFOLIOS, require_profile
from ._tree import (
    Rules,
    Split,
    grow,
    leaf_reached,
    leaf_risks,
    leaves_under,
    profile_in,
    require_factor_cuts,
    require_tree,
    rules_of,
    turns,
)

ABOUT = {"title": "Reading a tree", "kind": "plot", "reading": "ISLR 8.1.1", "difficulty": 1}

REVERSED = Mistake("branches-reversed", "You went right where a condition holds. Go left.", minor=True)
BOUNDARY = Mistake(
    "boundary", "You went left with a value equal to the cutpoint. It is not below it, so go right.", minor=True
)
LAST_TURN = Mistake("last-turn", "You took the wrong branch at the last split. Check that condition again.", minor=True)
LOW_TO_HIGH = Mistake("low-to-high", "That order runs from the lowest prediction to the highest.")

SETTINGS = PORTFOLIOS

PROMPT = """
The regression tree shown predicts {{ setting.response }}. At each split, a {{ setting.record }} goes left if the
condition holds. Three {{ setting.records }} have these values.

{{ grid([setting.record | capitalize] + setting.names, rows) }}
"""

HINT = "Start at the top and answer one condition at a time. Predictors that are not on the path play no part."

SOLUTION = """
Start at the root, and go left for yes and right for no until you reach a leaf. A value that equals a cutpoint is not
below it.

{{ grid([setting.record | capitalize, "Path", "Prediction"], paths()) }}

From the highest prediction to the lowest, the order is {{ commas(order) }}.
"""

NAMES = "XYZ"


@dataclass(frozen=True)
class Given:
    splits: list[Split]
    leaf_values: list[Fraction]  # from left to right
    profiles: list[list[Count]]
    asked: Literal["prediction", "ranking"] = "prediction"  # in the exam form
    setting: str = "motor"

    def __post_init__(self) -> None:
        require_tree(self.splits)
        require_factor_cuts(rules_of(self.splits).values(), "splits")
        require(len(self.leaf_values) == len(self.splits) + 1, "leaf_values needs one more entry than splits")
        same_length(self, "profiles", least=3, most=3)
        for profile in self.profiles:
            require_profile(profile, "profiles")


def draw(rng: Random) -> Given:
    setting = rng.choice(list(SETTINGS))
    portfolio = SETTINGS[setting]
    splits = grow(rng, portfolio.variables, rng.randint(6, 7))
    rules, base = rules_of(splits), rng.uniform(300, 900)
    values = [round(base * 1.35**risk) for risk in leaf_risks(rng, splits, portfolio.variables)]
    require(all(high - low > 4 for low, high in pairwise(sorted(values))), "two leaves are nearly alike")

    profiles = [profile_in(rng, rules, leaf, portfolio.variables) for leaf in rng.sample(leaves_under(rules), 3)]
    return Given(splits, list(map(Fraction, values)), profiles, rng.choice(["prediction", "ranking"]), setting)


def _leaf(work: Work, rules: Rules, profile: list[int]) -> int:
    def goes_left(variable: int, cut: int) -> bool:
        at_cut = profile[variable] == cut and variable < NUMERIC_VARIABLES
        return (profile[variable] < cut or (at_cut and work.slips(BOUNDARY))) != work.slips(REVERSED)

    leaf = leaf_reached(rules, profile, goes_left)
    return leaf_reached(rules, profile, start=leaf ^ 1) if work.slips(LAST_TURN) else leaf


def solve(given: Given, work: Work) -> None:
    portfolio, rules = SETTINGS[given.setting], rules_of(given.splits)
    value_of = dict(zip(leaves_under(rules), given.leaf_values, strict=True))
    leaves = {name: _leaf(work, rules, profile) for name, profile in zip(NAMES, given.profiles, strict=True)}
    values = {name: value_of[leaf] for name, leaf in leaves.items()}
    prompt = f"Determine the prediction for {portfolio.record} X."
    work.ask("prediction", values["X"], prompt, among=given.leaf_values, exam=given.asked == "prediction")

    # A wrong turn may put two records in one leaf, and its prediction is still worth naming.
    require(work.slip is not None or len(set(values.values())) == 3, "two profiles get the same prediction")
    order = sorted(NAMES, key=values.__getitem__, reverse=not work.slips(LOW_TO_HIGH))
    why = "Trace each of the three from the root again, and compare the leaves that they reach."
    options = [Option("".join(each), ", ".join(each), why) for each in permutations(NAMES)]
    prompt = f"Rank the three {portfolio.records} from the highest prediction to the lowest."
    work.choose("ranking", "".join(order), prompt, options, exam=given.asked == "ranking")

    def paths() -> list[list[object]]:
        conditions = _conditions(given)
        return [
            [
                name,
                "; ".join(f"{conditions[node]}: {'yes' if left else 'no'}" for node, left in turns(leaf)),
                values[name],
            ]
            for name, leaf in leaves.items()
        ]

    rows = [[name, *portfolio.shown(profile)] for name, profile in zip(NAMES, given.profiles, strict=True)]
    work.note(rows=rows, paths=paths, order=order)


def _conditions(given: Given) -> dict[int, str]:
    variables = SETTINGS[given.setting].variables
    return {node: variables[variable].condition(cut) for node, variable, cut in given.splits}


def figure(given: Given) -> Figure:
    return tree_figure(_conditions(given), [show(value) for value in given.leaf_values])
