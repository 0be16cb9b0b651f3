"""The range of K that a least training size and a time budget leave open."""

from dataclasses import dataclass
from math import ceil, floor
from random import Random

from quizgen.formulas.folds import fewest_folds
from quizgen.questions import Count, Fraction, Mistake, Positive, Size, Work, require

from ._folds import SETTINGS
from ._least_k import WORKING, least_k

ABOUT = {"title": "Feasible range of K", "kind": "numeric", "reading": "ISLR 5.1.3", "difficulty": 3, "beyond": True}

ROUNDS_BUDGET_UP = Mistake(
    "rounds-budget-up", "You rounded the number of fits up, so the last fit would overrun the budget. Round it down."
)
ONE_FIT_SHORT = Mistake(
    "k-minus-one-fits", "You allowed for only $K - 1$ fits. There is a fit for each of the $K$ folds."
)
END_LEFT_OUT = Mistake(
    "end-left-out", "You subtracted the smallest $K$ from the largest. Both ends are allowed, so add 1."
)

PROMPT = """
An actuary will cross-validate {{ setting.model }} on {{ n }} {{ setting.records }}, with $K$ folds as nearly equal in
size as possible. Every training set must have at least {{ min_training }} records. Each fit takes {{ fit_seconds }}
seconds, the fits run one after another, and no final fit is needed. The budget for fitting is {{ budget_seconds }}
seconds.
"""

HINT = "One limit pushes $K$ up and the other holds it down. How large can a held-out fold be?"

SOLUTION = (
    "The training size sets the lower limit on $K$."
    + WORKING
    + r"""
The budget sets the upper limit, since $K$ folds need $K$ fits:

$$ K \le \frac{ {{ budget_seconds }} }{ {{ fit_seconds }} }
{{ equals(budget_seconds / fit_seconds, fraction=false) }} $$

$K$ is a whole number from 2 to $n$, so the smallest with enough training records is {{ smallest_k }}, and the largest
within budget is {{ largest_k }}.
{% if smallest_k > largest_k %}
No $K$ meets both limits, so the count is 0.
{% else %}
Both ends are allowed, so the number of values that meet both limits is

$$ {{ largest_k }} - {{ smallest_k }} + 1 = {{ feasible_count }} $$
{% endif %}
"""
)


@dataclass(frozen=True)
class Given:
    n: Size
    fit_seconds: Positive
    budget_seconds: Positive
    min_training: Count
    setting: str = "claims"

    def __post_init__(self) -> None:
        require(self.n >= 2, "n must be at least 2")
        require(self.min_training < self.n, "min_training must be less than n, since every fit holds out a record")
        require(self.budget_seconds >= 2 * self.fit_seconds, "budget_seconds must cover two fits of fit_seconds")


def draw(rng: Random) -> Given:
    room, fit = rng.randint(4, 12), rng.randint(6, 35)
    n = rng.randint(6 * room, 20 * room)
    affordable = fewest_folds(n, n - room) + rng.randint(2, 12)
    budget = affordable * fit if rng.random() < 0.15 else 10 * ceil(affordable * fit / 10)
    return Given(n, Fraction(fit), Fraction(budget), n - room, rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    prompt = "Find the smallest $K$ for which every training set is large enough."
    smallest = work.ask("smallest_k", least_k(given.n, given.min_training, work), prompt, count=True, least=2)
    fits = given.budget_seconds / given.fit_seconds
    affordable = ceil(fits) if fits.denominator != 1 and work.slips(ROUNDS_BUDGET_UP) else floor(fits)
    affordable += work.slips(ONE_FIT_SHORT)
    prompt = "Find the largest $K$ that the budget allows."
    largest = work.ask("largest_k", min(affordable, given.n), prompt, count=True, least=2)
    count = max(0, int(largest - smallest) + 1 - work.slips(END_LEFT_OUT))
    work.ask("feasible_count", count, "How many values of $K$ meet both limits?", count=True)
