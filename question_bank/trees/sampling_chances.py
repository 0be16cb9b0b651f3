"""Find the chance that a random forest passes over a predictor, or that a bootstrap sample misses a record."""

from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal

from quizgen.questions import Fraction, Limits, Mistake, Size, Work, exp, require

from ._settings import PORTFOLIOS

ABOUT = {"title": "Sampling in a random forest", "kind": "numeric", "reading": "ISLR 8.2.1, 8.2.2", "difficulty": 2}

COMPLEMENT = Mistake("complement", "You used the chance of being drawn. Use the chance of being left out.")
REPLACEMENT = Mistake(
    "with-replacement", "You drew the predictors with replacement. A split's candidates are all different.", minor=True
)
ONCE = Mistake("once-per-tree", "You drew the candidates once for the tree. They are drawn afresh at every split.")
SOME_SPLIT = Mistake(
    "at-some-split", "That is the chance of being left out at least once. It must be left out every time.", minor=True
)
THIRD = Mistake("one-third", "One third is only a rule of thumb. Work out the chance for this sample size.", minor=True)
LIMIT = Mistake("large-sample", "You used the limit $1/e$. Work out the chance for this sample size.", minor=True)
ONE_DRAW = Mistake("one-draw", "You allowed for a single draw. The record must be missed by every one of the draws.")
EXPECTED_ONCE = Mistake("one-in-n", "You used $1/n$, the chance that one draw picks the record. All draws must miss.")

SETTINGS = PORTFOLIOS

PROMPT = """
{% if sampled == "predictors" %}
A random forest predicts {{ setting.response }} from {{ predictors }} predictors, and considers {{ candidates }} of them
at each split. One of the predictors is {{ setting.names[0] }}.
{% else %}
To test new software, an actuary fits a random forest of {{ trees }} trees to a toy data set of {{ n }}
{{ setting.records }}. Each tree is grown on its own bootstrap sample of {{ n }} draws from them. Use exact
probabilities, not large-sample approximations.
{% endif %}
"""

HINT = "Ask whether the draws are made with replacement, and how often they are made afresh."

SOLUTION = r"""
{% if sampled == "predictors" %}
A split draws $m$ of the $p$ predictors without replacement, so it leaves out any one of them with probability

$$ \frac{p - m}{p} = \frac{ {{ predictors }} - {{ candidates }} }{ {{ predictors }} }
{{ equals(chance, fraction=false) }} $$

Every split makes a fresh, independent draw. The probability that each of the {{ splits }} leaves it out is

$$ \left( \frac{ {{ predictors - candidates }} }{ {{ predictors }} } \right)^{ {{ splits }} }
{{ equals(every_split, fraction=false) }} $$
{% else %}
A bootstrap sample is $n$ independent draws with replacement, each of which misses a given record with probability
$1 - 1/n$. The record is out of bag if all of them miss it:

$$ \left( 1 - \frac{1}{ {{ n }} } \right)^{ {{ n }} } {{ equals(chance, fraction=false) }} $$

Each tree has this same chance, so the expected number of trees is

$$ {{ trees }}({{ chance }}) {{ equals(expected_trees, fraction=false) }} $$
{% endif %}
"""


@dataclass(frozen=True)
class Given:
    sampled: Literal["predictors", "records"] = "predictors"
    predictors: Annotated[int, Limits(2, 1000)] = 9
    candidates: Size = 3
    splits: Annotated[int, Limits(2, 20)] = 3
    n: Annotated[int, Limits(2, 500)] = 10
    trees: Annotated[int, Limits(2, 10**5)] = 500
    setting: str = "motor"

    def __post_init__(self) -> None:
        require(self.candidates <= self.predictors, "candidates can't exceed predictors")


def draw(rng: Random) -> Given:
    setting = rng.choice(list(SETTINGS))
    if rng.random() < 0.4:
        return Given("records", n=rng.randint(4, 16), trees=rng.randrange(100, 1001, 25), setting=setting)
    predictors = rng.randint(7, 40)
    candidates = rng.randint(max(2, predictors // 7), (predictors - 1) * 9 // 20)
    return Given("predictors", predictors, candidates, rng.randint(2, 5), setting=setting)


def solve(given: Given, work: Work) -> None:
    (_predictors if given.sampled == "predictors" else _records)(given, work)


def _predictors(given: Given, work: Work) -> None:
    p, m, name = given.predictors, given.candidates, SETTINGS[given.setting].names[0]
    chance = Fraction(p - 1, p) ** m if work.slips(REPLACEMENT) else Fraction(m if work.slips(COMPLEMENT) else p - m, p)
    prompt = f"Calculate the probability that {name} is not considered at a given split."
    chance = work.ask("chance", chance, prompt, probability=True)
    every = 1 - (1 - chance) ** given.splits if work.slips(SOME_SPLIT) else chance**given.splits
    prompt = f"Calculate the probability that {name} is never considered in the first {given.splits} splits of a tree."
    work.ask("every_split", chance if work.slips(ONCE) else every, prompt, probability=True)


def _records(given: Given, work: Work) -> None:
    record = SETTINGS[given.setting].record
    chance = work.step("one_draw", 1 - Fraction(1, given.n)) ** (1 if work.slips(ONE_DRAW) else given.n)
    if work.slips(COMPLEMENT):
        chance = 1 - chance
    if work.slips(THIRD):
        chance = Fraction(1, 3)
    if work.slips(LIMIT):
        chance = exp(-1)
    if work.slips(EXPECTED_ONCE):
        chance = Fraction(1, given.n)
    prompt = f"Calculate the probability that a given {record} is out of bag for a given tree."
    chance = work.ask("chance", chance, prompt, probability=True)
    prompt = f"Calculate the expected number of trees for which a given {record} is out of bag."
    work.ask("expected_trees", given.trees * chance, prompt, least=0, most=given.trees)
