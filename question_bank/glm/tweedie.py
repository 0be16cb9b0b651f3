"""Describe the Tweedie distribution that a Poisson sum of gamma claims has."""

from dataclasses import dataclass
from random import Random
from typing import Annotated

from quizgen.questions import Fraction, Limits, Mistake, Work, decimal, exp

ABOUT = {"title": "Tweedie distribution", "kind": "numeric", "reading": "Frees 13.6", "difficulty": 2}

ZERO_FROM_MEAN = Mistake(
    "zero-from-overall-mean", "You put the mean total loss in the exponent. Use the mean number of claims.", minor=True
)
COMPLEMENT = Mistake("complement", "That is the probability of some loss. Subtract it from 1.")
ONE_CLAIM = Mistake("one-claim", "That is the probability of exactly one claim. The total is 0 when there are none.")
AS_SCALE = Mistake(
    "rate-as-scale", r"You treated $\gamma$ as a scale. It is a rate: a claim has mean $\alpha / \gamma$."
)
PER_CLAIM = Mistake("frequency-omitted", r"You worked with a single claim. Multiply its moment by $\lambda$.")
SEVERITY_ONLY = Mistake(
    "severity-variance-only", "You allowed only for the variance of the claim sizes. The number of claims varies too."
)
FREQUENCY_ONLY = Mistake(
    "frequency-variance-only", "You allowed only for the variance of the number of claims. Their sizes vary too."
)
MEAN_SQUARE_ADDED = Mistake("second-moment", "That is the second moment of $S$. Subtract the square of its mean.")
POWER_SHIFTED = Mistake(
    "power-off-by-one", r"You used $(\alpha + 1) / \alpha$. Add 1 to both the numerator and the denominator."
)

SETTINGS = {
    "auto": "a commercial auto policy",
    "health": "a family health policy",
    "property": "a policy on an apartment building",
}

PROMPT = r"""
The total loss $S$ in a year on {{ setting }}, in thousands, has a Tweedie distribution. The number of claims is Poisson
with mean $\lambda = {{ frequency }}$. Claim sizes are independent of it and of each other, and are gamma with shape
$\alpha = {{ shape }}$ and rate $\gamma = {{ rate }}$: their density is proportional to $x^{\alpha - 1} e^{-\gamma x}$.
"""

HINT = "Condition on the number of claims. Both that number and the sizes vary."

SOLUTION = r"""
Claim sizes are positive, so the total is zero only when there are no claims:

$$ \Pr(S = 0) = e^{-\lambda} = e^{-{{ frequency }}} {{ equals(zero_probability) }} $$

A claim $X$ has mean $\alpha / \gamma {{ equals(claim_mean, fraction=false) }}$ and variance
$\alpha / \gamma^2 {{ equals(claim_variance, fraction=false) }}$. For a Poisson sum,

$$ E[S] = \lambda E[X] = {{ frequency }}({{ claim_mean }}) {{ equals(mean, fraction=false) }} $$

$$ \text{Var}(S) = \lambda E[X^2] = {{ frequency }}({{ claim_variance }} + {{ claim_mean }}^2)
{{ equals(variance, fraction=false) }} $$

The power in the Tweedie variance function depends on the shape alone:

$$ p = \frac{\alpha + 2}{\alpha + 1} = \frac{ {{ shape + 2 }} }{ {{ shape + 1 }} }
{{ equals(power, fraction=false) }} $$
"""

Moderate = Annotated[Fraction, Limits(Fraction(1, 10**6), 10**4)]


@dataclass(frozen=True)
class Given:
    frequency: Annotated[Fraction, Limits(Fraction(1, 10**4), 50)]
    shape: Moderate
    rate: Moderate
    setting: str = "auto"


def draw(rng: Random) -> Given:
    return Given(
        frequency=decimal(rng, 0.15, 0.6, 2) if rng.random() < 0.5 else decimal(rng, 1.2, 2.4, 1),
        shape=Fraction(rng.randint(3, 10), 2),
        rate=Fraction(rng.choice([20, 25, 40, 50, 80, 125, 200, 250]), 100),
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    scale = given.rate if work.slips(AS_SCALE) else 1 / given.rate
    claim_mean = work.step("claim_mean", given.shape * scale)
    claim_variance = work.step("claim_variance", given.shape * scale**2)

    zero = exp(-given.frequency * (claim_mean if work.slips(ZERO_FROM_MEAN) else 1))
    zero = 1 - zero if work.slips(COMPLEMENT) else given.frequency * zero if work.slips(ONE_CLAIM) else zero
    work.ask("zero_probability", zero, r"Calculate $\Pr(S = 0)$.", probability=True, exam=True)

    frequency = 1 if work.slips(PER_CLAIM) else given.frequency
    mean = work.ask("mean", frequency * claim_mean, "Calculate the mean of $S$.", least=0)
    from_sizes = 0 if work.slips(FREQUENCY_ONLY) else claim_variance
    from_number = 0 if work.slips(SEVERITY_ONLY) else claim_mean**2
    variance = frequency * work.step("claim_second_moment", from_sizes + from_number)
    if work.slips(MEAN_SQUARE_ADDED):
        variance += mean**2
    work.ask("variance", variance, "Calculate the variance of $S$.", least=0, exam=True)

    shape = given.shape - work.slips(POWER_SHIFTED)
    prompt = r"In a Tweedie GLM with this shape, the variance is $\phi \mu^p$, where $\mu$ is the mean. Calculate $p$."
    work.ask("power", (shape + 2) / (shape + 1), prompt, least=1, most=2)
