"""Choose among least squares models by AIC or BIC."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from quizgen.formulas.selection import charged_error
from quizgen.questions import (
    Count,
    Fraction,
    Mistake,
    Option,
    Positive,
    Size,
    Work,
    argmax,
    argmin,
    ln,
    require,
    same_length,
    sqrt,
)

from ._settings import STUDIES

ABOUT = {"title": "Choosing by AIC or BIC", "kind": "numeric", "reading": "ISLR 6.1.3", "difficulty": 2}

OWN_VARIANCE = Mistake(
    "own-variance", "You estimated the variance afresh for each model. Use the full model's for all.", minor=True
)
INTERCEPT = Mistake("intercept-counted", "You counted the intercept in $d$. Here $d$ is the number of predictors.")
SWAPPED = Mistake("penalties-swapped", r"You used the other criterion's penalty. AIC has 2 where BIC has $\ln n$.")
SD = Mistake("sd-for-variance", r"You put $\hat{\sigma}$ in the penalty. It takes the variance, $\hat{\sigma}^2$.")
OVER_N = Mistake(
    "variance-over-n", "You divided the full model's RSS by $n$. Divide by its residual degrees of freedom.", minor=True
)
LARGEST = Mistake("largest-chosen", "You took the largest value. The criterion estimates error, so smaller is better.")

SETTINGS = STUDIES

PROMPT = r"""
An actuary fits {{ rss | length }} linear models for {{ setting.response }} to the same {{ n }} {{ setting.records }}.
Each has an intercept, and Model {{ full + 1 }} is the full model.

{{ columns({"Predictors, $d$": predictors, "RSS": rss}, numbered="Model") }}

The models are compared by

$$ \text{ {{- criterion -}} } = \frac{1}{n} (\text{RSS} + {{ charge_text }} \, d \, \hat{\sigma}^2) $$

where $\hat{\sigma}^2$ is the unbiased estimate of the error variance from the full model.
"""

HINT = "Estimate the error variance once, and charge every model the same amount for each predictor."

SOLUTION = r"""
RSS always favors the full model, so {{ criterion }} adds a charge for each predictor. The full model gives the
variance:

$$ \hat{\sigma}^2 = \frac{ {{ rss[full] }} }{ {{ n }} - {{ predictors[full] }} - 1 }
{{ equals(variance, fraction=false) }} $$

Each predictor then costs ${{ charge_text }} \, \hat{\sigma}^2 {{ equals(cost, fraction=false) }}$. Add $d$ times that
to each RSS, and divide by {{ n }}:

{{ columns({"RSS": rss, "Penalty": penalties(), criterion: scores}, numbered="Model") }}

Model {{ best_model }} has the smallest {{ criterion }}, {{ best_value }}.
"""


@dataclass(frozen=True)
class Given:
    n: Size
    rss: list[Positive]
    predictors: list[Count]
    criterion: Literal["AIC", "BIC"] = "AIC"
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "rss", "predictors", least=2)
        require(self.n > max(self.predictors) + 1, "n must exceed the full model's predictors + 1")


def draw(rng: Random) -> Given:
    n, predictors = rng.randint(22, 60), sorted(rng.sample(range(1, 8), rng.randint(3, 5)))
    criterion: Literal["AIC", "BIC"] = rng.choice(["AIC", "BIC"])
    charge, variance = 2 if criterion == "AIC" else float(ln(n)), rng.uniform(8, 90)
    best = rng.choice(predictors)
    rss = [variance * (n - predictors[-1] - 1)]
    for smaller, larger in zip(predictors[-2::-1], predictors[:0:-1], strict=True):
        worth = rng.uniform(1.4, 3.5) if larger <= best else rng.uniform(0.1, 0.7)
        rss.insert(0, rss[0] + (larger - smaller) * variance * charge * worth)
    return Given(n, [Fraction(round(value)) for value in rss], predictors, criterion, rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    n, models = given.n, list(zip(given.rss, given.predictors, strict=True))
    full = max(reversed(range(len(models))), key=given.predictors.__getitem__)
    df = n if work.slips(OVER_N) else n - given.predictors[full] - 1
    variance = work.ask("variance", given.rss[full] / df, r"Calculate $\hat{\sigma}^2$.", least=0)
    if work.slips(SD):
        variance = sqrt(variance)
    charge = work.step("charge", 2 if (given.criterion == "AIC") != work.slips(SWAPPED) else ln(n))
    own, extra = work.slips(OWN_VARIANCE), work.slips(INTERCEPT)
    exact = [charged_error(rss, d + extra, rss / (n - d - 1) if own else variance, n, charge) for rss, d in models]
    scores = work.steps("scores", exact)
    best = (argmax if work.slips(LARGEST) else argmin)(exact, "the criterion for these rss")
    work.prefer(sorted(scores)[1] > min(scores) * Fraction(101, 100), "two models are too close")
    work.step("best_model", best + 1)
    why = f"Another model has a smaller {given.criterion}, once each RSS is charged for its predictors."
    options = [Option(str(number), f"Model {number}", why) for number in range(1, len(models) + 1)]
    prompt = f"Determine the model that {given.criterion} selects."
    best = int(work.choose("model", str(best + 1), prompt, options, ordered=True)) - 1
    prompt = f"Calculate the {given.criterion} of the model that this criterion selects."
    work.ask("best_value", exact[best], prompt, least=0)
    cost = charge * variance
    charge_text = "2" if given.criterion == "AIC" else r"\ln(n)"
    work.note(full=full, charge_text=charge_text, cost=cost, penalties=lambda: [cost * d for d in given.predictors])
