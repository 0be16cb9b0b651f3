"""Turn the linear predictor of a binary regression into a probability."""

from dataclasses import dataclass, field
from math import log
from random import Random
from statistics import NormalDist
from typing import Literal

from quizgen.formulas.glm import linear_predictor, logistic, probability_from_odds
from quizgen.questions import Fraction, Mistake, Work, exp, same_length

from ._models import BINARY_MODELS, GENERAL, NO_INTERCEPT, Model, intercept_for, require_moderate, written_out

ABOUT = {"title": "Probability from a binary regression", "kind": "numeric", "reading": "Frees 11.2.1", "difficulty": 1}

COMPLEMENT = Mistake("complement", "That is the probability that the event does not happen. Subtract it from 1.")
EXPONENTIAL = Mistake(
    "odds-reported", r"You stopped at $e^{\eta}$, which is not yet a probability. Finish inverting the link."
)
USED_LOGIT = Mistake("logit-used", "You inverted the logit link. This model has a different link.")
USED_PROBIT = Mistake(
    "probit-used", "You used the normal distribution function, which belongs to the probit link.", minor=True
)
LOG_LOG = Mistake(
    "log-log-used", r"You used $\exp(-e^{-\eta})$. The complementary log-log link gives $1 - \exp(-e^{\eta})$."
)
NO_INDICATOR = Mistake(
    "last-term-omitted", "You left the last predictor out of the linear predictor. Include every term.", minor=True
)

SETTINGS = {**BINARY_MODELS, GENERAL: Model("record", "the probability of an event")}

PROMPT = """
An actuary models {{ setting.response }}, using a binary regression with the
{{ "complementary log-log" if link == "cloglog" else link }} link. The table gives the fitted coefficients and the
values of the predictors for one {{ setting.subject }}.

{{ setting.table(intercept, coefficients, values) }}
"""

HINT = "The coefficients give the link function of the probability. Work that out, then undo the link."

SOLUTION = r"""
The linear predictor is the intercept plus each coefficient times its value:

$$ \eta = {{ working }} {{ equals(eta) }} $$

{% if link == "logit" %}
The logit link says that $\eta = \ln[\pi / (1 - \pi)]$, so the odds are $e^{\eta} {{ equals(exponential) }}$ and

$$ \pi = \frac{e^{\eta}}{1 + e^{\eta}} = \frac{ {{ exponential }} }{ 1 + {{ exponential }} }
{{ equals(probability) }} $$
{% elif link == "probit" %}
The probit link says that $\eta = \Phi^{-1}(\pi)$, where $\Phi$ is the standard normal distribution function, so

$$ \pi = \Phi({{ eta }}) {{ equals(probability) }} $$
{% else %}
The complementary log-log link says that $\eta = \ln[-\ln(1 - \pi)]$. Here $e^{\eta} {{ equals(exponential) }}$, so

$$ \pi = 1 - \exp(-e^{\eta}) = 1 - \exp(-{{ exponential }}) {{ equals(probability) }} $$
{% endif %}
"""

Link = Literal["logit", "probit", "cloglog"]


@dataclass(frozen=True)
class Given:
    link: Link
    intercept: Fraction
    coefficients: list[Fraction] = field(default_factory=list)
    values: list[Fraction] = field(default_factory=list)
    setting: str = GENERAL

    def __post_init__(self) -> None:
        same_length(self, "coefficients", "values", least=0)
        require_moderate(self.intercept, self.coefficients, self.values, "intercept, coefficients and values")


def draw(rng: Random) -> Given:
    link: Link = rng.choice(["logit", "logit", "probit", "cloglog"])
    setting, model = rng.choice(list(BINARY_MODELS.items()))
    coefficients, values, p = model.draw_slopes(rng), model.draw_values(rng), rng.uniform(*model.means)
    eta = {"logit": log(p / (1 - p)), "probit": NormalDist().inv_cdf(p), "cloglog": log(-log(1 - p))}[link]
    return Given(link, intercept_for(eta, coefficients, values), coefficients, values, setting)


def solve(given: Given, work: Work) -> None:
    intercept = 0 if given.intercept and work.slips(NO_INTERCEPT) else given.intercept
    values = given.values
    if values and values[-1] and work.slips(NO_INDICATOR):
        values = [*values[:-1], Fraction(0)]
    eta = work.ask("eta", linear_predictor(intercept, given.coefficients, values), "Calculate the linear predictor.")
    probability = invert_link(given.link, eta, work)
    if work.slips(COMPLEMENT):
        probability = 1 - probability
    work.ask("probability", probability, "Calculate the predicted probability.", probability=True)
    work.note(working=written_out(given.intercept, given.coefficients, given.values))


def invert_link(link: Link, eta: Fraction, work: Work) -> Fraction:
    if link != "logit" and work.slips(USED_LOGIT):
        return logistic(eta)
    if link == "probit" or work.slips(USED_PROBIT):
        return work.normal_cdf(eta)
    exponential = work.step("exponential", exp(eta))
    if work.slips(EXPONENTIAL):
        return exponential
    if link == "logit":
        return probability_from_odds(exponential)
    if work.slips(LOG_LOG):
        return exp(-1 / exponential)
    # Beyond this the probability is 1 to forty digits.
    return 1 - exp(-min(exponential, Fraction(100)))
