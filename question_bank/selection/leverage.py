"""Leverages in a simple regression, and how many pass a cutoff."""

from dataclasses import dataclass
from random import Random

from quizgen.formulas.descriptive import mean, sum_of_squares
from quizgen.questions import Fraction, Mistake, Positive, Size, Work, require, same_length, show

from ._settings import LINES

ABOUT = {"title": "Leverage", "kind": "numeric", "reading": "Frees 2.6, 5.4.1; ISLR 3.3.3", "difficulty": 2}

NO_BASE = Mistake("base-omitted", "You left out $1/n$, the leverage that even a point at the mean of $x$ has.")
DOUBLE_BASE = Mistake(
    "base-doubled", "You began each leverage with $2/n$. That is the average leverage; the formula begins with $1/n$."
)
UNCENTRED = Mistake("not-centred", "You squared the values of $x$ themselves. Square their deviations from the mean.")
VARIANCE = Mistake(
    "variance-for-sxx", "You divided by the sample variance of $x$. Divide by the whole sum of squared deviations."
)
UNSQUARED = Mistake("not-squared", "You did not square the distance from the mean in the numerator.", minor=True)
AVERAGE = Mistake(
    "average-k-over-n", "You took the average leverage as $k/n$. The intercept counts too, so it is $(k + 1)/n$."
)

SETTINGS = LINES

PROMPT = """
An actuary fits a simple linear regression, with an intercept, of {{ setting.y }} on {{ setting.x }}, $x$. The values
of $x$ for the {{ x | length }} {{ setting.records }} are:

{{ commas(x) }}
"""

HINT = "Leverage depends only on how far an observation's $x$ is from the mean, compared with all the others."

SOLUTION = r"""
Leverage measures how unusual an observation's $x$ is; the response plays no part. Here $n = {{ x | length }}$, the mean
is $\bar{x} {{ equals(x_mean) }}$, and the deviations from it are {{ commas(deviations) }}. Their squares add to
$S_{xx} {{ equals(sxx) }}$.

$$ h = \frac{1}{n} + \frac{(x - \bar{x})^2}{S_{xx}}
= \frac{1}{ {{ x | length }} } + \frac{ {{ bracketed(deviations[observation - 1]) }}^2 }{ {{ sxx }} }
{{ equals(leverage, fraction=false) }} $$

The leverages add to the number of coefficients, 2, so their average is $2/n$ and the cutoff is
${{ multiple }} \times 2 / {{ x | length }} {{ equals(cutoff, fraction=false) }}$. The same formula gives the largest
leverages as {{ listed(largest) }}, so the number flagged is {{ flagged }}.
"""


@dataclass(frozen=True)
class Given:
    x: list[Fraction]
    observation: Size
    multiple: Positive
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "x", least=3)
        require(len(set(self.x)) > 1, "the values of x must not all be equal")
        require(self.observation <= len(self.x), "observation must be the position of one of the values of x")


def draw(rng: Random) -> Given:
    n = rng.randint(7, 10)
    far, low, high = rng.choice([([], 2, 16), ([rng.randint(18, 27)], 7, 14), ([1, rng.randint(19, 21)], 9, 13)])
    x = sorted([*far, *(rng.randint(low, high) for _ in range(n - len(far)))])
    x[-1] += -sum(x) % n  # a whole mean
    away = [position for position, value in enumerate(x, 1) if abs(value - sum(x) // n) > 1]
    require(bool(away), "the values of x are too alike")
    multiple = 2 if len(far) == 2 else rng.choice([2, 3])  # two points can't both pass three times the average
    return Given(list(map(Fraction, x)), rng.choice(away), Fraction(multiple), rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    n, at = len(given.x), given.observation - 1
    centre = work.step("x_mean", 0 if work.slips(UNCENTRED) else mean(given.x))
    deviations = [value - centre for value in given.x]
    sxx = work.step("sxx", sum_of_squares(deviations) / (n - 1 if work.slips(VARIANCE) else 1))
    base = work.step("base", Fraction(0 if work.slips(NO_BASE) else 2 if work.slips(DOUBLE_BASE) else 1, n))
    exponent = 1 if work.slips(UNSQUARED) else 2
    distances = work.steps("distance", (abs(deviation) ** exponent / sxx for deviation in deviations))
    leverages = [base + distance for distance in distances]
    prompt = f"Calculate the leverage of an observation with $x = {show(given.x[at])}$."
    leverages[at] = work.ask("leverage", leverages[at], prompt, least=0, most=1, exam=True)

    average = Fraction(1 if work.slips(AVERAGE) else 2, n)
    rule = f"more than {show(given.multiple)} times the average leverage"
    prompt = f"An observation is flagged when its leverage is {rule}. Calculate this cutoff."
    cutoff = work.ask("cutoff", given.multiple * average, prompt, least=0)
    work.prefer(cutoff < 1, "no leverage could pass the cutoff")
    work.prefer(all(abs(h - cutoff) > cutoff / 50 for h in leverages), "a leverage is too near the cutoff")
    prompt = f"Count the observations whose leverage is {rule}."
    work.ask("flagged", sum(h > cutoff for h in leverages), prompt, count=True, most=n)
    work.note(deviations=deviations, largest=sorted(leverages, reverse=True)[: max(3, int(work.values["flagged"]) + 1)])
