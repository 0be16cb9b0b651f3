"""Measure a GLM's fit by the pseudo or the max-scaled R squared."""

from dataclasses import dataclass
from math import log
from random import Random
from typing import Annotated, Literal

from quizgen.questions import Fraction, Limits, Mistake, Size, Work, exp, require, stated

ABOUT = {"title": "Pseudo and max-scaled R²", "kind": "numeric", "reading": "Frees 11.3.2", "difficulty": 2}

COMPLEMENT = Mistake("complement", "That is the share left unexplained. Subtract it from 1.")
SATURATED_ZERO = Mistake(
    "saturated-as-zero", "You took the saturated log-likelihood as 0. That holds for 0/1 outcomes, but not for counts."
)
OVER_REMAINDER = Mistake(
    "over-remaining-gap", "You divided by the gap that the fitted model leaves. Measure the whole gap, from $L_0$."
)
GAIN_DOUBLED = Mistake("gain-doubled", "You doubled the gain but not the largest possible gain. Double neither.")
NOT_SCALED = Mistake("not-scaled", "You stopped at $R^2$. Divide it by the largest value that it can take.")
MULTIPLIED = Mistake("multiplied-by-maximum", "You multiplied $R^2$ by its largest value. Divide by it.")
NO_TWO = Mistake("factor-2-omitted", "You left the factor 2 out of the exponent of $R^2$.")
MAXIMUM_NO_TWO = Mistake("factor-2-omitted-in-maximum", "You left the factor 2 out of the exponent of the maximum.")

SETTINGS = {
    "auto": {"binary": "whether a driver has a claim", "count": "a driver's claim count", "records": "drivers"},
    "health": {"binary": "hospital admission", "count": "the number of clinic visits", "records": "members"},
    "home": {"binary": "whether a policy lapses", "count": "the number of water claims", "records": "policies"},
}

PROMPT = r"""
{% if measure == "pseudo" %}
Using {{ n }} {{ setting.records }}, an actuary fits a Poisson regression for {{ setting.count }}.

{{ columns({"Model": ["Intercept only", "Fitted", "Saturated"], "Log-likelihood": [null, fitted, saturated]}) }}

The pseudo-$R^2$ is the fitted model's gain in log-likelihood over the intercept-only model, as a share of the largest
gain that any model could make.
{% else %}
Using $n = {{ n }}$ {{ setting.records }}, an actuary fits a logistic regression for {{ setting.binary }}. Its
log-likelihood is $L = {{ fitted }}$, and that of the intercept-only model is $L_0 = {{ null }}$. Define

$$ R^2 = 1 - \exp[ 2 (L_0 - L) / n ] $$

The max-scaled $R^2$ is $R^2 / R^2_{\text{max}}$, where $R^2_{\text{max}}$ is the $R^2$ of a model that fits every
outcome perfectly.
{% endif %}
"""

HINT = "Start from the log-likelihood of the best fit possible. How far toward it has the fitted model come?"

SOLUTION = r"""
{% if measure == "pseudo" %}
No model can beat the saturated one. With $L_0$ for the intercept-only model, $L$ for the fitted one and
$L_{\text{max}}$ for the saturated one, the largest possible gain is

$$ L_{\text{max}} - L_0 = {{ saturated }} - {{ bracketed(null) }} {{ equals(largest_gain) }} $$

The fitted model gains $L - L_0 = {{ fitted }} - {{ bracketed(null) }} {{ equals(gain) }}$, so the pseudo-$R^2$ is

$$ \frac{L - L_0}{L_{\text{max}} - L_0} = \frac{ {{ gain }} }{ {{ largest_gain }} }
{{ equals(r_squared, fraction=false) }} $$
{% else %}
The fitted model gains $L - L_0 {{ equals(gain) }}$ in log-likelihood, so

$$ R^2 = 1 - \exp[ -2({{ gain }}) / {{ n }} ] {{ equals(unscaled) }} $$

A perfect fit gives every 0/1 outcome probability 1, so it has $L = 0$. The largest possible value is

$$ R^2_{\text{max}} = 1 - \exp[ 2({{ null }}) / {{ n }} ] {{ equals(maximum) }} $$

The max-scaled $R^2$ is the ratio:

$$ \frac{ {{ unscaled }} }{ {{ maximum }} } {{ equals(r_squared) }} $$
{% endif %}
"""

LogLikelihood = Annotated[Fraction, Limits(most=0)]


@dataclass(frozen=True)
class Given:
    null: LogLikelihood
    fitted: LogLikelihood
    n: Size
    saturated: LogLikelihood = Fraction(0)
    measure: Literal["pseudo", "max-scaled"] = "pseudo"
    setting: str = "auto"

    def __post_init__(self) -> None:
        require(self.null <= self.fitted <= self.saturated, "fitted must lie between null and saturated")
        require(self.null < self.saturated, "null must be below saturated")
        require(self.measure == "pseudo" or not self.saturated, "saturated is 0 for the max-scaled measure")


def draw(rng: Random) -> Given:
    n, setting = 10 * rng.randint(15, 120), rng.choice(list(SETTINGS))
    if rng.random() < 0.5:
        null = n * rng.uniform(-1.1, -0.7)
        saturated = null * rng.uniform(0.3, 0.48)
        fitted = null + (saturated - null) * rng.uniform(0.1, 0.42)
        return Given(stated(null, 1), stated(fitted, 1), n, stated(saturated, 1), "pseudo", setting)
    share = rng.randint(n // 6, 2 * n // 5) / n
    null = n * (share * log(share) + (1 - share) * log(1 - share))
    return Given(stated(null, 1), stated(null * rng.uniform(0.68, 0.85), 1), n, measure="max-scaled", setting=setting)


def solve(given: Given, work: Work) -> None:
    gain = work.step("gain", given.fitted - given.null)
    share = pseudo(given, gain, work) if given.measure == "pseudo" else max_scaled(given, gain, work)
    name = "pseudo-$R^2$" if given.measure == "pseudo" else "max-scaled $R^2$"
    work.ask("r_squared", 1 - share if work.slips(COMPLEMENT) else share, f"Calculate the {name}.", least=0, most=1)


def pseudo(given: Given, gain: Fraction, work: Work) -> Fraction:
    best = 0 if given.saturated and work.slips(SATURATED_ZERO) else given.saturated
    largest = best - (given.fitted if work.slips(OVER_REMAINDER) else given.null)
    largest = work.ask("largest_gain", largest, "Calculate the largest possible gain in log-likelihood.", least=0)
    return gain * (2 if work.slips(GAIN_DOUBLED) else 1) / largest


def max_scaled(given: Given, gain: Fraction, work: Work) -> Fraction:
    exponent = work.step("exponent", -gain * (1 if work.slips(NO_TWO) else 2) / given.n)
    ratio = work.step("likelihood_ratio", exp(exponent))
    unscaled = work.ask("unscaled", 1 - ratio, "Calculate $R^2$, before it is scaled.", least=0, most=1)
    exponent = work.step("null_exponent", given.null * (1 if work.slips(MAXIMUM_NO_TWO) else 2) / given.n)
    prompt = "Calculate the value of $R^2$ for a perfect fit."
    maximum = work.ask("maximum", 1 - exp(exponent), prompt, least=0, most=1)
    if work.slips(NOT_SCALED):
        return unscaled
    return unscaled * maximum if work.slips(MULTIPLIED) else unscaled / maximum
