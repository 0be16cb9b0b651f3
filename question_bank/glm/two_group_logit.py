"""Fit a logistic regression on one indicator from a two-by-two table."""

from dataclasses import dataclass
from random import Random

from quizgen.formulas.glm import probability_from_odds
from quizgen.questions import Fraction, Mistake, Size, Work, decimal, ln, same_length

ABOUT = {"title": "Logit fit from a 2 × 2 table", "kind": "numeric", "reading": "Frees 11.2.4, 11.3.1", "difficulty": 2}

PROPORTIONS = Mistake(
    "risk-ratio", "You took logarithms of proportions. Use the odds: divide events by non-events, not by the total."
)
NO_LOG = Mistake("log-omitted", "You stopped at the odds or the odds ratio. The coefficients are their logarithms.")
SWAPPED = Mistake("baseline-swapped", "You took the wrong group as the baseline. The intercept belongs to $x = 0$.")
LINEAR = Mistake(
    "difference-of-proportions", "You fitted the proportions themselves, as a linear model would. Use the log odds."
)
NOT_DIFFERENCED = Mistake(
    "baseline-not-subtracted", "That is the log odds at $x = 1$, which is $b_0 + b_1$. Subtract $b_0$.", minor=True
)


@dataclass(frozen=True)
class Setting:
    event: str
    outcomes: tuple[str, str]
    groups: tuple[str, str]
    raises_odds: bool


SETTINGS = {
    "lapses": Setting("a policy lapses", ("Lapsed", "In force"), ("Pays yearly", "Pays monthly"), True),
    "claims": Setting("a driver has a claim", ("Claim", "No claim"), ("No telematics", "Telematics"), False),
    "attorneys": Setting("a claimant hires an attorney", ("Attorney", "None"), ("Sprain", "Fracture"), True),
    "readmission": Setting("a patient is readmitted", ("Readmitted", "Not"), ("No follow-up", "Follow-up"), False),
}

PROMPT = r"""
Let $\pi$ be the probability that {{ setting.event }}. An actuary fits the model
$\ln[\pi / (1 - \pi)] = \beta_0 + \beta_1 x$ to these counts by maximum likelihood.

{{ columns({"Group": setting.groups, "$x$": [0, 1], setting.outcomes[0]: events, setting.outcomes[1]: non_events}) }}
"""

HINT = "With two parameters and two groups, the fit reproduces each group's observed proportion."

SOLUTION = r"""
The model has a parameter for each group, so each group's fitted odds are its observed odds: events over non-events.
At $x = 0$ the log odds are the intercept:

$$ b_0 = \ln \frac{ {{ events[0] }} }{ {{ non_events[0] }} } {{ equals(intercept) }} $$

At $x = 1$ they are

$$ b_0 + b_1 = \ln \frac{ {{ events[1] }} }{ {{ non_events[1] }} } {{ equals(log_odds) }} $$

The slope is the difference, which is the logarithm of the odds ratio:

$$ b_1 = {{ log_odds }} - {{ bracketed(intercept) }} {{ equals(slope) }} $$
"""


@dataclass(frozen=True)
class Given:
    events: list[Size]
    non_events: list[Size]
    setting: str = "lapses"

    def __post_init__(self) -> None:
        same_length(self, "events", "non_events", least=2, most=2)


def draw(rng: Random) -> Given:
    name, setting = rng.choice(list(SETTINGS.items()))
    lower = decimal(rng, 0.12, 0.3, 2)
    both = sorted([lower, lower * decimal(rng, 1.9, 3.2, 1)], reverse=not setting.raises_odds)
    sizes = [10 * rng.randint(8, 40) for _ in both]
    events = [round(size * probability_from_odds(odds)) for size, odds in zip(sizes, both, strict=True)]
    return Given(events, [size - count for size, count in zip(sizes, events, strict=True)], name)


def solve(given: Given, work: Work) -> None:
    ratios = [Fraction(*counts) for counts in zip(given.events, given.non_events, strict=True)]
    if work.slips(SWAPPED):
        ratios.reverse()
    if work.slips(PROPORTIONS) or work.slips(LINEAR):
        ratios = [probability_from_odds(ratio) for ratio in ratios]
    base, other = work.steps("odds", ratios)
    if not (work.slips(NO_LOG) or work.slips(LINEAR)):
        base, other = ln(base), ln(other)
    intercept = work.ask("intercept", base, r"Calculate the estimate of $\beta_0$.")
    other = work.step("log_odds", other)
    slope = other / intercept if work.slips(NO_LOG) else other - intercept
    work.ask("slope", other if work.slips(NOT_DIFFERENCED) else slope, r"Calculate the estimate of $\beta_1$.")
