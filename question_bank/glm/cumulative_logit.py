"""Find one category's probability under a proportional odds model."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from random import Random
from typing import Annotated, Literal

from quizgen.formulas.descriptive import dot
from quizgen.formulas.glm import logistic, probability_from_odds
from quizgen.questions import Fraction, Limits, Mistake, Work, exp, require, same_length, stated

from ._models import GENERAL, Model, Predictor, require_moderate

ABOUT = {"title": "Cumulative logit", "kind": "numeric", "reading": "Frees 11.6.1", "difficulty": 3}

CUMULATIVE = Mistake(
    "cumulative-reported", "That is the probability of this category or a lower one. Subtract the lower ones."
)
BELOW = Mistake("lower-categories-reported", "That is the probability of the categories below this one.", minor=True)
SIGN = Mistake("slope-sign-reversed", "You gave the predictors' terms the opposite sign. Follow the model as stated.")
NEIGHBOR = Mistake(
    "wrong-cut-points",
    r"That is a neighboring category. Category $j$ lies between the cut-points $\alpha_{j-1}$ and $\alpha_j$.",
    minor=True,
)
LOGITS_FIRST = Mistake(
    "logits-differenced", "You subtracted the logits and then converted. Convert each to a probability, then subtract."
)
NO_PREDICTORS = Mistake(
    "predictors-omitted", "You used the cut-points alone. Each logit includes the predictors' terms.", minor=True
)

SETTINGS = {
    "injuries": Model(
        "claimant",
        "the severity of a claimant's injury",
        (Predictor("Age", (0.01, 0.03), (25, 65)), Predictor("Highway accident", (0.3, 0.9))),
        levels=("Minor", "Moderate", "Serious", "Severe"),
    ),
    "underwriting": Model(
        "applicant",
        "the underwriting class of a life insurance applicant who has diabetes",
        (Predictor("Body mass index", (0.04, 0.08), (21, 34)), Predictor("Uses insulin", (0.5, 1.2))),
        levels=("Standard", "Mildly rated", "Moderately rated", "Heavily rated", "Declined"),
    ),
    "care": Model(
        "resident",
        "the level of care that a resident needs",
        (Predictor("Years over age 65", (0.04, 0.09), (8, 25)), Predictor("Has had a stroke", (0.4, 1))),
        levels=("Low", "Medium", "High", "Intensive"),
    ),
    GENERAL: Model("record", "an ordinal response"),
}

PROMPT = r"""
An actuary models $Y$, {{ setting.response }}, with the cumulative logit model

$$ \ln \frac{\Pr(Y \le j)}{\Pr(Y > j)} = \alpha_j {{ "+" if convention == "plus" else "-" }} \sum_i \beta_i x_i $$

The tables give the ordered categories with their fitted cut-points, then the fitted coefficients and the values of the
predictors for one {{ setting.subject }}.

{{ columns({"Category": levels, "Cut-point, $\\alpha_j$": cut_points + [""]}, numbered="$j$") }}

{{ setting.table(none, coefficients, values) }}
"""

HINT = "The model gives cumulative probabilities. A single category is what lies between two of them."

SOLUTION = r"""
The predictors' terms are the same at every cut-point: $\sum_i \beta_i x_i = {{ products(coefficients, values) }}
{{ equals(effect) }}$. A logit $z$ converts to the probability $e^z / (1 + e^z)$.

{% for j, z, odds, p in cumulatives %}
At cut-point {{ j }}, $z = {{ cut_points[j - 1] }} {{ "+" if convention == "plus" else "-" }} {{ bracketed(effect) }}
{{ equals(z) }}$, so

$$ \Pr(Y \le {{ j }}) = \frac{ {{ odds }} }{ 1 + {{ odds }} } {{ equals(p) }} $$

{% endfor %}
{% if category > cut_points | length %}
{{ levels[-1] }} is the top category, so it has all the probability that is left:
{% else %}
{{ levels[category - 1] }} is category {{ category }}, so its probability is the difference:
{% endif %}

$$ \Pr(Y = {{ category }}) = {{ up_to }} - {{ below }} {{ equals(probability) }} $$
"""


@dataclass(frozen=True)
class Given:
    cut_points: list[Fraction]
    coefficients: list[Fraction]
    values: list[Fraction]
    category: Annotated[int, Limits(2)]
    convention: Literal["plus", "minus"] = "plus"
    setting: str = GENERAL

    def __post_init__(self) -> None:
        same_length(self, "coefficients", "values")
        same_length(self, "cut_points", least=2, most=8)
        require(all(low < high for low, high in pairwise(self.cut_points)), "cut_points must increase")
        require(self.category <= len(self.cut_points) + 1, "category must be at most the number of cut_points plus 1")
        require_moderate(0, self.coefficients, self.values, "coefficients and values")
        require(all(abs(cut) <= 30 for cut in self.cut_points), "cut_points must lie between -30 and 30")


def draw(rng: Random) -> Given:
    setting = rng.choice([name for name in SETTINGS if name != GENERAL])
    model = SETTINGS[setting]
    slopes, values = model.draw_slopes(rng), model.draw_values(rng)
    first = dot(slopes, values) + rng.uniform(-2, -0.9)
    cut_points = accumulate((rng.uniform(0.8, 1.5) for _ in model.levels[2:]), initial=first)
    convention: Literal["plus", "minus"] = rng.choice(["plus", "plus", "minus"])
    # Either way the predictors push toward the higher categories.
    coefficients = slopes if convention == "minus" else [stated(-slope, 2) for slope in slopes]
    category = rng.choice([2, 3, 3, 4 if len(model.levels) > 4 else 2, len(model.levels)])
    return Given([stated(cut, 2) for cut in cut_points], coefficients, values, category, convention, setting)


def solve(given: Given, work: Work) -> None:
    levels = SETTINGS[given.setting].level_names(len(given.cut_points) + 1)
    effect = work.step("effect", 0 if work.slips(NO_PREDICTORS) else dot(given.coefficients, given.values))
    if (given.convention == "minus") != work.slips(SIGN):
        effect = -effect
    logits = work.steps("logit", (cut + effect for cut in given.cut_points))
    odds = work.steps("odds", map(exp, logits))
    cumulative = [Fraction(0), *work.steps("cumulative", map(probability_from_odds, odds)), Fraction(1)]

    j, is_top = given.category, given.category == len(levels)
    below = work.ask("below", cumulative[j - 1], rf"Calculate $\Pr(Y \le {j - 1})$.", probability=True)
    probability = work.step("up_to", cumulative[j]) - below
    if not is_top and work.slips(CUMULATIVE):
        probability = cumulative[j]
    if not is_top and work.slips(LOGITS_FIRST):
        probability = logistic(logits[j - 1] - logits[j - 2])
    if work.slips(NEIGHBOR):
        probability = below - cumulative[j - 2] if is_top else cumulative[j + 1] - cumulative[j]
    if work.slips(BELOW):
        probability = below
    work.ask("probability", probability, f"Calculate the probability that $Y$ is {levels[j - 1]}.", probability=True)
    used = [j - 1] if is_top else [j - 1, j]
    work.note(levels=levels, cumulatives=[(k, logits[k - 1], odds[k - 1], cumulative[k]) for k in used])
