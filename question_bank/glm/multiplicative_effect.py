"""Read a logit or log-link coefficient as a factor on the odds or the mean."""

from dataclasses import dataclass
from random import Random

from quizgen.formulas.glm import odds, probability_from_odds
from quizgen.questions import Fraction, Mistake, Positive, Work, decimal, exp, require, show, stated

from ._models import LARGEST_LINEAR_PREDICTOR

ABOUT = {"title": "Odds ratios and relativities", "kind": "numeric", "reading": "Frees 11.2.4, 12.1.2", "difficulty": 2}

NOT_EXPONENTIATED = Mistake(
    "not-exponentiated", "You used the change in the linear predictor as the factor. Exponentiate it.", minor=True
)
LINEAR = Mistake(
    "linear-effect", "You took the factor as 1 plus the change in the linear predictor. Exponentiate that change."
)
TIMES_CHANGE = Mistake(
    "change-times-factor", "You multiplied $e^b$ by the change in $x$. The change belongs in the exponent."
)
RECIPROCAL = Mistake("reciprocal", "You compared the two the wrong way around. Use the new value of $x$ less the old.")
ONE_UNIT = Mistake("change-ignored", "You used $e^b$, the factor for a rise of one unit. Allow for the whole change.")
ON_PROBABILITY = Mistake(
    "factor-on-probability",
    "You multiplied the probability by the odds ratio. Multiply the odds, then convert back.",
    minor=True,
)
ODDS_REPORTED = Mistake("odds-reported", "Those are the new odds. Convert them to a probability.")


@dataclass(frozen=True)
class Setting:
    model: str
    mean: str
    predictor: str
    subject: str
    sign: int
    baselines: tuple[float, float, int]
    logit: bool = False


SETTINGS = {
    "lapses": Setting(
        "logistic regression",
        "probability of lapse",
        "the premium increase, in percent",
        "policy",
        1,
        (0.15, 0.4, 2),
        logit=True,
    ),
    "recovery": Setting(
        "logistic regression", "probability of recovery", "age, in years", "claimant", -1, (0.3, 0.65, 2), logit=True
    ),
    "frequency": Setting(
        "Poisson regression with a log link", "claim frequency", "years licensed", "driver", -1, (0.1, 0.3, 3)
    ),
    "severity": Setting(
        "gamma GLM with a log link", "average claim size", "vehicle value, in thousands", "vehicle", 1, (1500, 6000, 0)
    ),
}

PROMPT = """
An actuary models the {{ setting.mean }}, using a {{ setting.model }}. The predictor $x$ is
{{ setting.predictor }}. Its fitted coefficient is {{ coefficient }}, and it appears in no other term.

For {{ setting.subject }} B, $x$ is {{ distance }} {{ "lower" if change < 0 else "higher" }} than for
{{ setting.subject }} A. Their other predictors are the same.
"""

HINT = "The two linear predictors differ in one term. What does adding to a logarithm do to the quantity itself?"

SOLUTION = r"""
{% set quantity = "odds" if setting.logit else "mean" %}
The linear predictor is the logarithm of the {{ quantity }}. Going from A to B adds $b \Delta x$ to it, which multiplies
the {{ quantity }} by

$$ e^{b \Delta x} = \exp[ {{ coefficient }}({{ change }}) ] = \exp({{ shift }}) {{ equals(factor) }} $$

{% if setting.logit %}
The factor applies to the odds, not to the probability. A's odds are
${{ baseline }} / {{ 1 - baseline }} {{ equals(old_odds, fraction=false) }}$, so B's are
${{ old_odds }}({{ factor }}) {{ equals(new_odds, fraction=false) }}$. B's probability is

$$ \frac{ {{ new_odds }} }{ 1 + {{ new_odds }} } {{ equals(prediction, fraction=false) }} $$
{% else %}
B's predicted {{ setting.mean }} is A's times this factor:

$$ {{ baseline }}({{ factor }}) {{ equals(prediction) }} $$
{% endif %}
"""


@dataclass(frozen=True)
class Given:
    coefficient: Fraction
    change: Fraction
    baseline: Positive = Fraction(1, 5)
    setting: str = "lapses"

    def __post_init__(self) -> None:
        require(abs(self.coefficient * self.change) <= LARGEST_LINEAR_PREDICTOR, "coefficient * change is too large")


def draw(rng: Random) -> Given:
    name, setting = rng.choice(list(SETTINGS.items()))
    size = rng.randint(5, 15)
    return Given(
        coefficient=stated(setting.sign * rng.uniform(0.35, 0.9) / size, 3),
        change=Fraction(rng.choice([size, size, -size])),
        baseline=decimal(rng, *setting.baselines),
        setting=name,
    )


def solve(given: Given, work: Work) -> None:
    setting = SETTINGS[given.setting]
    what = "odds" if setting.logit else setting.mean
    prompt = f"Calculate the ratio of B's predicted {what} to A's."
    factor = work.ask("factor", factor_for(given, work), prompt, least=0, exam=True)

    prediction = given.baseline * factor
    if setting.logit:
        require(given.baseline < 1, "baseline is a probability in this setting, so it must be below 1")
        new_odds = work.step("new_odds", work.step("old_odds", odds(given.baseline)) * factor)
        if not work.slips(ON_PROBABILITY):
            prediction = new_odds if work.slips(ODDS_REPORTED) else probability_from_odds(new_odds)
    prompt = f"The predicted {setting.mean} for A is {show(given.baseline)}. Calculate the prediction for B."
    work.ask("prediction", prediction, prompt, least=0, probability=setting.logit, exam=True)
    work.note(distance=abs(given.change))


def factor_for(given: Given, work: Work) -> Fraction:
    shift = work.step("shift", given.coefficient * given.change)
    if shift > 0 and work.slips(NOT_EXPONENTIATED):
        return shift
    if shift > -1 and work.slips(LINEAR):
        return 1 + shift
    if given.change > 1 and work.slips(TIMES_CHANGE):
        return given.change * exp(given.coefficient)
    if given.change != 1 and work.slips(ONE_UNIT):
        return exp(given.coefficient)
    return exp(-shift if work.slips(RECIPROCAL) else shift)
