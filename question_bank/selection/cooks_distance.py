"""Cook's distance from a standardized residual and a leverage."""

from dataclasses import dataclass
from random import Random

from quizgen.questions import Count, Fraction, Mistake, Probability, Work, decimal, require, stated

from ._settings import STUDIES

ABOUT = {"title": "Cook's distance", "kind": "numeric", "reading": "Frees 5.4.2", "difficulty": 2}

NO_INTERCEPT = Mistake("k-for-k-plus-1", "You divided by $k$. Divide by the number of coefficients, $k + 1$.")
UNSQUARED = Mistake("residual-not-squared", "You did not square the standardized residual.")
TWICE = Mistake(
    "complement-squared",
    "You divided by $(1 - h)^2$. That goes with $e/s$: the standardized residual already holds one factor of $1 - h$.",
)
INVERTED = Mistake("ratio-inverted", "You used $(1 - h)/h$. Influence grows with leverage: use $h/(1 - h)$.")
BARE_LEVERAGE = Mistake("complement-omitted", "You multiplied by $h$ alone. The leverage enters as $h/(1 - h)$.")

SETTINGS = STUDIES

PROMPT = r"""
An actuary regresses {{ setting.response }} on {{ predictors }} predictor{{ "s" if predictors != 1 }} and an intercept.
One {{ setting.record }} has leverage $h = {{ leverage }}$, and its standardized residual is
$e / (s \sqrt{1 - h}) = {{ standardized_residual }}$.
"""

HINT = "Cook's distance is a product: one factor for how unusual the response is, and one for the predictors."

SOLUTION = r"""
Cook's distance measures how far the fitted values move when the observation is left out. It combines the standardized
residual $r$ with the leverage, per coefficient. With the intercept, $k + 1 = {{ predictors + 1 }}$.

$$ D = \frac{r^2}{k + 1} \cdot \frac{h}{1 - h}
= \frac{ {{ bracketed(standardized_residual) }}^2 }{ {{ predictors + 1 }} } \cdot
\frac{ {{ leverage }} }{ {{ 1 - leverage }} } {{ equals(cooks_distance, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    standardized_residual: Fraction
    leverage: Probability
    predictors: Count
    setting: str = "claims"

    def __post_init__(self) -> None:
        require(self.leverage < 1, "leverage must be below 1")


def draw(rng: Random) -> Given:
    return Given(
        standardized_residual=stated(rng.choice([-1, 1]) * decimal(rng, 1.2, 3.4, 2), 2),
        leverage=decimal(rng, 0.08, 0.44, 2),
        predictors=rng.randint(1, 6),
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    size = abs(given.standardized_residual) ** (1 if work.slips(UNSQUARED) else 2)
    outlying = work.step("residual_factor", size / (given.predictors + (0 if work.slips(NO_INTERCEPT) else 1)))
    exponent = 2 if work.slips(TWICE) else 0 if work.slips(BARE_LEVERAGE) else 1
    odds = given.leverage / (1 - given.leverage) ** exponent
    odds = work.step("leverage_factor", 1 / odds if work.slips(INVERTED) else odds)
    work.ask("cooks_distance", outlying * odds, "Calculate Cook's distance for this observation.", least=0)
