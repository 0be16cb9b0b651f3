"""The standard error of a random walk's forecast, from the observed levels."""

from dataclasses import dataclass
from itertools import accumulate
from random import Random

from quizgen.formulas.descriptive import mean, sum_of_squares
from quizgen.formulas.time_series import changes
from quizgen.questions import Fraction, Mistake, Work, same_length, sqrt

from ._random_walk import standard_error_of
from ._series import DRIFTING as SETTINGS
from ._series import Lead, with_whole_mean

ABOUT = {"title": "Random walk standard error", "kind": "numeric", "reading": "Frees 7.4", "difficulty": 2}

LEVELS = Mistake("sd-of-levels", "You used the spread of the series itself. Use that of its changes.")
DIVISOR = Mistake("population-divisor", "You divided by the number of changes. Divide by one fewer.")
NOT_CENTRED = Mistake("not-centred", "You squared the changes themselves. Subtract their mean first.", minor=True)
VARIANCE = Mistake("variance-reported", "That is the variance of the forecast error. Take its square root.", minor=True)

PROMPT = """
An actuary models {{ setting.series }} as a random walk whose changes have an unknown mean and variance. The data are:

{{ table(setting.period | capitalize, {"Value": series}, range(series | length)) }}
"""

HINT = "A forecast error is a sum of independent future changes."

SOLUTION = r"""
The changes of a random walk are white noise, so work with them. Their mean is {{ mean_change }}.

{{ table(setting.period | capitalize, {"Change": changes, "Less the mean": deviations}) }}

The squared deviations add up to {{ variation }}, and there are {{ changes | length }} changes:

$$ s_c = \sqrt{\frac{ {{ variation }} }{ {{ changes | length }} - 1 }} {{ equals(sd_change) }} $$

The error $l$ periods ahead is the sum of $l$ independent surprises, so its variance is $l s_c^2$. With
$l = {{ steps }}$, the standard error is

$$ s_c \sqrt{l} = {{ sd_change }} \sqrt{ {{ steps }} } {{ equals(standard_error) }} $$
"""


@dataclass(frozen=True)
class Given:
    series: list[Fraction]
    steps: Lead
    setting: str = "surplus"

    def __post_init__(self) -> None:
        same_length(self, "series", least=3, most=100)


def draw(rng: Random) -> Given:
    drift = rng.randint(1, 4)
    moves = with_whole_mean(rng, [drift + rng.randint(-4, 4) for _ in range(rng.randint(5, 8))])
    return Given(
        series=[Fraction(level) for level in accumulate(moves, initial=rng.randint(25, 140))],
        steps=rng.randint(2, 12),
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    moves = work.steps("changes", given.series if work.slips(LEVELS) else changes(given.series))
    centre = work.step("mean_change", 0 if work.slips(NOT_CENTRED) else mean(moves))
    variation = work.step("variation", sum_of_squares(work.steps("deviations", (move - centre for move in moves))))
    variance = work.step("variance", variation / (len(moves) - (0 if work.slips(DIVISOR) else 1)))
    prompt = "Estimate the standard deviation of the white noise that drives the random walk."
    error = standard_error_of(work, work.ask("sd_change", sqrt(variance), prompt, least=0), given.steps)

    target = f"{SETTINGS[given.setting]['period']} {len(moves) + given.steps}"
    prompt = f"Calculate the standard error of the forecast for {target}, treating the estimated mean change as exact."
    work.ask("standard_error", error**2 if work.slips(VARIANCE) else error, prompt, least=0)
