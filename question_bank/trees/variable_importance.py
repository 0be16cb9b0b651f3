"""Rank predictors by the fall in RSS that their splits bring, over several trees."""

from dataclasses import dataclass
from random import Random

from quizgen.questions import Fraction, Mistake, Option, Positive, Work, argmax, require, same_length, total
from quizgen.questions.text import commas

from ._settings import NUMERIC_VARIABLES, PORTFOLIOS, VARIABLES, VariableNumber

ABOUT = {"title": "Variable importance", "kind": "numeric", "reading": "ISLR 8.2.1", "difficulty": 2}

COUNTED = Mistake("splits-counted", "You counted the splits. Add up how much each one lowers the RSS.", minor=True)
PER_SPLIT = Mistake(
    "per-split", "You averaged over a predictor's splits. Total them, and divide by the number of trees.", minor=True
)
OF_TOTAL = Mistake("scaled-to-total", "You scaled the importances to add up to 100. Scale the largest to 100.")
ROOTS = Mistake("roots-only", "You used only the first split of each tree. Every split counts.", minor=True)
LARGEST = Mistake("largest-split", "You used each predictor's largest fall alone. Every split counts.", minor=True)

SETTINGS = PORTFOLIOS

PROMPT = """
An actuary bags {{ variables | length }} regression trees to predict {{ setting.response }}. The table lists every
split, with the predictor used and the fall in the residual sum of squares (RSS). Importance is measured by the fall in
RSS.

{{ grid(["Tree", "Split", "Predictor", "Fall in RSS"], rows) }}
"""

HINT = "Gather the splits by predictor, wherever in the trees they are."

SOLUTION = r"""
A predictor's importance is the total fall in RSS over all the splits that use it, averaged over the trees.

{{ grid(["Predictor", "Falls in RSS", "Total", "Per tree"], summary()) }}

The most important is {{ setting.names[top] }}. Relative to it, {{ setting.names[target] }} scores

$$ 100 \times \frac{ {{ importance[target] }} }{ {{ importance[top] }} } {{ equals(relative, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    variables: list[list[VariableNumber]]  # by tree, with the root first
    decreases: list[list[Positive]]
    target: VariableNumber
    setting: str = "motor"

    def __post_init__(self) -> None:
        same_length(self, "variables", "decreases", least=2, most=10)
        sizes = [len(tree) for tree in self.variables]
        require(sizes == [len(tree) for tree in self.decreases], "variables and decreases must list the same splits")
        require(min(sizes) > 0 and max(sizes) <= 20, "variables must list 1 to 20 splits for each tree")
        used = {variable for tree in self.variables for variable in tree}
        require(len(used) > 1 and self.target in used, "variables must include target and another predictor")


def draw(rng: Random) -> Given:
    used = rng.sample(range(VARIABLES), rng.randint(3, 4))
    # A factor with two levels can't be split on again below itself.
    variables = [
        [root, *rng.sample([other for other in used if other != root or root < NUMERIC_VARIABLES], 2)]
        for root in rng.sample([used[0], used[1], rng.choice(used)], 3)
    ]
    decreases = [[Fraction(rng.randint(*span)) for span in ((70, 160), (25, 65), (8, 45))] for _ in variables]
    totals = [total(falls) for falls in _by_variable(variables, decreases)]
    others = [variable for variable in used if max(totals) / 5 < totals[variable] < max(totals)]
    require(bool(others), "no predictor is a fair second")
    return Given(variables, decreases, rng.choice(others), rng.choice(list(SETTINGS)))


def _by_variable(variables: list[list[int]], decreases: list[list[Fraction]]) -> list[list[Fraction]]:
    splits = [split for tree in zip(variables, decreases, strict=True) for split in zip(*tree, strict=True)]
    return [[fall for used, fall in splits if used == variable] for variable in range(VARIABLES)]


def solve(given: Given, work: Work) -> None:
    names, trees = SETTINGS[given.setting].names, len(given.variables)
    kept = slice(1 if work.slips(ROOTS) else None)
    falls = _by_variable([tree[kept] for tree in given.variables], [tree[kept] for tree in given.decreases])
    if work.slips(COUNTED):
        falls = [[Fraction(1)] * len(own) for own in falls]
    if work.slips(LARGEST):
        falls = [sorted(own)[-1:] for own in falls]
    divisors = [max(1, len(own)) if work.slips(PER_SPLIT) else trees for own in falls]
    importances = work.steps("importance", [total(own) / n for own, n in zip(falls, divisors, strict=True)])

    used = sorted({variable for tree in given.variables for variable in tree})
    options = [
        Option(names[variable], names[variable], "Another predictor lowers the RSS by more.") for variable in used
    ]
    best = names[argmax(importances, "the totals of decreases")]
    top = names.index(work.choose("most_important", best, "Determine the most important predictor.", options))
    scale = total(importances) if work.slips(OF_TOTAL) else importances[top]
    prompt = f"Calculate the importance of {names[given.target]} on a scale where the most important predictor has 100."
    work.ask("relative", 100 * importances[given.target] / scale, prompt, least=0, most=100)

    def summary() -> list[list[object]]:
        return [[names[at], commas(falls[at]), total(falls[at]), importances[at]] for at in used]

    rows = [
        [tree, split, names[variable], fall]
        for tree, splits in enumerate(zip(given.variables, given.decreases, strict=True), 1)
        for split, (variable, fall) in enumerate(zip(*splits, strict=True), 1)
    ]
    work.note(rows=rows, summary=summary, top=top)
