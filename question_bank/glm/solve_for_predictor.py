"""Find the value of one predictor at which a GLM's mean reaches a target."""

from dataclasses import dataclass, field
from random import Random
from typing import Literal

from quizgen.formulas.glm import linear_predictor, log10, logit, odds
from quizgen.questions import Fraction, Mistake, Positive, Work, decimal, ln, require, same_length, stated

from ._models import BINARY_MODELS, COUNT_MODELS, GENERAL, NO_INTERCEPT, Model, intercept_for, written_out

ABOUT = {"title": "Solving for a predictor", "kind": "numeric", "reading": "Frees 11.2.4, 13.2.2", "difficulty": 2}

NO_LINK = Mistake(
    "link-not-applied", "You set the linear predictor equal to the mean. Apply the link to the mean first."
)
BASE_10 = Mistake("base-10", "You took a base-10 logarithm. The link uses the natural logarithm.")
LOG_FOR_LOGIT = Mistake("log-for-logit", "You took the logarithm of the probability. The logit is that of the odds.")
NO_INTERACTION = Mistake(
    "interaction-omitted", "You left out the interaction. It involves $x$ too, so it changes the slope on $x$."
)
NO_OTHERS = Mistake(
    "other-terms-omitted", "You allowed for the intercept alone. Subtract the other predictors' terms too.", minor=True
)

SETTINGS = {**BINARY_MODELS, **COUNT_MODELS, GENERAL: Model("record", "a response")}

PROMPT = """
{% set names = setting.names(other_values | length + 1) %}
An actuary models {{ setting.response }}, using a GLM with the {{ link }} link. The table gives the fitted coefficients
and the values of the predictors for one {{ setting.subject }}. One value, $x$, is missing.

{{ grid(["Term", "Coefficient", "This " ~ setting.subject],
    [("Intercept", intercept, ""), (names[0], coefficient, "$x$")]
    + zip(names[1:], other_coefficients, other_values) | list
    + ([(names[0] ~ " × " ~ names[-1].removesuffix(" (1 if yes)"), interaction, "")] if interaction else [])) }}

The model predicts a {{ "probability" if link == "logit" else "mean" }} of {{ target_mean }} for this
{{ setting.subject }}.
"""

HINT = "Move the prediction to the scale of the linear predictor. What remains is a linear equation."

SOLUTION = r"""
The coefficients act on the scale of the link, so apply the link to the prediction:

{% if link == "logit" %}
$$ \eta = \ln \frac{ {{ target_mean }} }{ 1 - {{ target_mean }} } {{ equals(eta) }} $$
{% else %}
$$ \eta = \ln {{ target_mean }} {{ equals(eta) }} $$
{% endif %}

The terms that don't involve $x$ come to ${{ working }} {{ equals(known) }}$.
{% if interaction %}
The interaction involves $x$, so the slope on $x$ is
${{ coefficient }} {{ signed(interaction) }}({{ other_values[-1] }}) {{ equals(slope) }}$.
{% endif %}
Solving ${{ known }} {{ signed(slope) }} x = {{ eta }}$ gives

$$ x = \frac{ {{ eta }} - {{ bracketed(known) }} }{ {{ slope }} } {{ equals(predictor_value, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    link: Literal["log", "logit"]
    target_mean: Positive
    intercept: Fraction
    coefficient: Fraction
    other_coefficients: list[Fraction] = field(default_factory=list)
    other_values: list[Fraction] = field(default_factory=list)
    interaction: Fraction = Fraction(0)  # the coefficient of x times the last of the other predictors
    setting: str = GENERAL

    def __post_init__(self) -> None:
        same_length(self, "other_coefficients", "other_values", least=0)
        require(self.link == "log" or self.target_mean < 1, "target_mean must be below 1 with the logit link")
        require(bool(self.other_values) or not self.interaction, "interaction needs an entry in other_values")


def draw(rng: Random) -> Given:
    link: Literal["log", "logit"] = rng.choice(["log", "logit"])
    setting, model = rng.choice(list((COUNT_MODELS if link == "log" else BINARY_MODELS).items()))
    (slope, *others), (x, *values) = model.draw_slopes(rng), model.draw_values(rng)
    interaction = Fraction(0)
    if values[-1] and rng.random() < 0.7:
        interaction = stated(slope * rng.choice([-1, 1]) * rng.uniform(0.15, 0.35), 3)
    target = decimal(rng, *model.means, places=2)
    eta = ln(target) if link == "log" else logit(target)
    intercept = intercept_for(eta, [slope + interaction, *others], [x + decimal(rng, -0.5, 0.5, 1), *values])
    return Given(link, target, intercept, slope, others, values, interaction, setting)


def solve(given: Given, work: Work) -> None:
    eta = given.target_mean
    if given.link == "logit" and not work.slips(LOG_FOR_LOGIT):
        eta = work.step("odds", odds(eta))
    eta = log10(eta) if eta != 1 and work.slips(BASE_10) else ln(eta)
    prompt = "Calculate the value that the linear predictor must take."
    eta = work.ask("eta", given.target_mean if work.slips(NO_LINK) else eta, prompt)

    intercept = 0 if given.intercept and work.slips(NO_INTERCEPT) else given.intercept
    known = linear_predictor(intercept, given.other_coefficients, given.other_values)
    known = work.step("known", intercept if work.slips(NO_OTHERS) else known)
    slope = given.coefficient
    if given.interaction and not work.slips(NO_INTERACTION):
        slope += given.interaction * given.other_values[-1]
    require(slope != 0, "coefficient and interaction leave x with no effect on the mean")
    work.ask("predictor_value", work.step("gap", eta - known) / work.step("slope", slope), "Calculate $x$.")
    work.note(working=written_out(given.intercept, given.other_coefficients, given.other_values))
