"""Fill the gaps in two loading vectors from their unit length and orthogonality."""

from dataclasses import dataclass
from functools import cache
from itertools import combinations, permutations, product
from math import isqrt
from operator import mul
from random import Random
from typing import Literal

from quizgen.formulas.descriptive import dot, sum_of_squares
from quizgen.questions import Fraction, Mistake, Size, Work, require, same_length, sqrt, stated, total

from ._loadings import Loading
from ._settings import GENERAL, LIKE_UNITS, draw_setting

ABOUT = {"title": "Missing loadings", "kind": "numeric", "reading": "ISLR 12.2.1", "difficulty": 2}

SUM_TO_ONE = Mistake(
    "sum-to-one", "You made the first component's loadings add up to 1. It is their squares that do.", minor=True
)
NO_ROOT = Mistake("root-omitted", "You used $a^2$ for $a$. Take the square root, and give it the stated sign.")
WRONG_ROOT = Mistake(
    "wrong-root", "You took the root of $a^2$ with the wrong sign. The question states the sign of $a$."
)
SIGN_LOST = Mistake(
    "sign-lost", "The size is right but the sign is not. The products of matching loadings must add up to 0."
)
NOT_DIVIDED = Mistake("not-divided", "That is $b$ times the matching loading of the first component. Divide by it.")
SUM_TO_ZERO = Mistake(
    "sum-to-zero",
    "You made the second component's loadings add up to 0. It is their products with the first's that do.",
    minor=True,
)

SETTINGS = LIKE_UNITS

PROMPT = """
An actuary finds the principal components of {{ setting.measures }} for a sample of {{ setting.records }}. The table
gives the loadings of the first two components on all of the variables. Two loadings, $a$ and $b$, are missing, and $a$
is {{ sign }}.

{{ columns({"Variable": names, "PC1": first_column, "PC2": second_column}) }}
"""

HINT = "What is the length of a loading vector, and what is the angle between two of them?"

SOLUTION = r"""
A loading vector has length 1, so its squares add up to 1. The known loadings of PC1 give

$$ {{ squares(first) }} = {{ known_squares }} $$

So $a^2 = 1 - {{ known_squares }} = {{ remainder }}$. Since $a$ is {{ sign }}, $a {{ equals(a, fraction=false) }}$.

Unit length would give only the size of $b$. Its sign comes from orthogonality: the products of matching loadings add up
to 0. The variables other than {{ names[second_gap - 1] }} contribute

$$ {{ products(matching, second) }} {{ equals(known_products, fraction=false) }} $$

So ${{ known_products }} {{ signed(partner) }} b = 0$, and $b {{ equals(b, fraction=false) }}$.
"""

_VARIABLES = 4
_UNITS = 50  # drawn loadings are whole fiftieths


@dataclass(frozen=True)
class Given:
    first: list[Loading]  # each list skips its missing loading
    second: list[Loading]
    first_gap: Size
    second_gap: Size
    sign: Literal["positive", "negative"]
    setting: str = GENERAL

    def __post_init__(self) -> None:
        same_length(self, "first", "second", most=11)
        last = len(self.first) + 1
        require(max(self.first_gap, self.second_gap) <= last, f"first_gap and second_gap must be at most {last}")
        require(sum_of_squares(self.first) < 1, "the squares of first must add up to less than 1")


def _unit_vectors() -> list[tuple[int, ...]]:
    """Exact ones, so that a student who finds the size of b from unit length gets just the same number."""
    found = []
    for small in combinations(range(4, 36), _VARIABLES - 1):
        rest = _UNITS**2 - sum(entry**2 for entry in small)
        if rest > small[-1] ** 2 and isqrt(rest) ** 2 == rest:
            found.append((*small, isqrt(rest)))
    return found


@cache
def _pairs() -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    """Orthogonal ones, not made of the same numbers: otherwise a gap could be filled by looking across."""
    found = []
    for first, sizes in combinations(_unit_vectors(), 2):
        for shuffled, signs in product(permutations(sizes), product((1,), *[(-1, 1)] * (_VARIABLES - 1))):
            second = tuple(map(mul, shuffled, signs))
            if sum(map(mul, first, second)) == 0:
                found.append((first, second))
    return found


def _without(vector: list[int], gap: int) -> list[Fraction]:
    return [stated(Fraction(entry, _UNITS), 2) for at, entry in enumerate(vector) if at != gap]


def draw(rng: Random) -> Given:
    vectors = rng.sample(rng.choice(_pairs()), 2)
    # The variables rise together, so the first component's loadings share a sign.
    signs = [1 if entry > 0 else -1 for entry in vectors[0]]
    order, sides = rng.sample(range(_VARIABLES), _VARIABLES), rng.choices((-1, 1), k=2)
    first, second = (
        [side * signs[at] * vector[at] for at in order] for side, vector in zip(sides, vectors, strict=True)
    )
    first_gap, second_gap = rng.sample(sorted(range(_VARIABLES), key=lambda at: abs(first[at]))[1:], 2)
    return Given(
        first=_without(first, first_gap),
        second=_without(second, second_gap),
        first_gap=first_gap + 1,
        second_gap=second_gap + 1,
        sign="positive" if first[first_gap] > 0 else "negative",
        setting=draw_setting(rng, SETTINGS),
    )


def solve(given: Given, work: Work) -> None:
    i, j = given.first_gap - 1, given.second_gap - 1
    remainder = work.step("remainder", 1 - work.step("known_squares", sum_of_squares(given.first)))
    a = remainder if work.slips(NO_ROOT) else sqrt(remainder)
    if (given.sign == "negative") != work.slips(WRONG_ROOT):
        a = -a
    if work.slips(SUM_TO_ONE):
        a = 1 - total(given.first)
    a = work.ask("a", a, "Calculate $a$.", least=-1, most=1)

    matching = [*given.first[:i], a, *given.first[i:]]
    partner = matching.pop(j)
    require(partner != 0, "orthogonality can't settle b, because first has a 0 at second_gap")
    known = work.step("known_products", dot(matching, given.second))
    b = -known if work.slips(NOT_DIVIDED) else -known / partner
    if work.slips(SIGN_LOST):
        b = -b
    if work.slips(SUM_TO_ZERO):
        b = -total(given.second)
    if work.slip is None and not work.carried:
        fits = abs(b) <= 1 and abs(sum_of_squares([*given.second, b]) - 1) <= Fraction(1, 20)
        require(fits, "no value of b gives second unit length and makes it orthogonal to first")
    # To two places, or the answer would be the only round number among the options.
    work.ask("b", b, "Calculate $b$.", least=-1, most=1, places=2)
    work.note(
        names=SETTINGS[given.setting].names(len(given.first) + 1),
        first_column=[*given.first[:i], "$a$", *given.first[i:]],
        second_column=[*given.second[:j], "$b$", *given.second[j:]],
        matching=matching,
        partner=partner,
    )
