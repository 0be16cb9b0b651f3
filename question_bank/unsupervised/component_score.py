"""Score one observation on a principal component of standardized variables."""

from dataclasses import dataclass
from random import Random

from quizgen.questions import Fraction, Mistake, Positive, Work, same_length, stated, total

from ._loadings import SIGNS, Loading, draw_vectors
from ._settings import GENERAL, UNLIKE_UNITS, draw_setting

ABOUT = {"title": "Principal component score", "kind": "numeric", "reading": "ISLR 12.2.1", "difficulty": 1}

NOT_CENTERED = Mistake("not-centered", "You divided by the standard deviations without subtracting the means first.")
NOT_SCALED = Mistake("not-scaled", "You centered the values but didn't divide them by their standard deviations.")
VARIANCES = Mistake("divided-by-variances", "You divided by the variances. Standardize with the standard deviations.")
SQUARED = Mistake("loadings-squared", "You squared the loadings. A score uses them as they are, with their signs.")
BACKWARDS = Mistake(
    "mean-minus-value", "You took each mean minus the value. Center by taking the value minus its mean."
)

SETTINGS = UNLIKE_UNITS

PROMPT = """
An actuary standardizes each variable in a data set of {{ setting.records }} and then finds the principal components.
The table gives the loadings of the first component, and the original values for one {{ setting.record }}.

{{ columns({"Variable": names, "Mean": means, "Standard deviation": standard_deviations, "Loading": loadings,
            "Value": observation}) }}
"""

HINT = "The loadings apply to the variables as they went into the analysis."

SOLUTION = r"""
The components were found from standardized variables, so standardize the {{ setting.record }}'s values in the same way.
The score is the sum of those values, each times its loading $\phi_{j1}$:

$$ z_1 = \sum_j \phi_{j1} \frac{x_j - \bar{x}_j}{s_j} $$

{{ columns({"Variable": names, "Value − mean": deviations, "Standardized": standardized, "Times loading": term}) }}

The last column adds up to the score: $z_1 {{ equals(score, fraction=false) }}$.
"""


@dataclass(frozen=True)
class Given:
    observation: list[Fraction]
    means: list[Fraction]
    standard_deviations: list[Positive]
    loadings: list[Loading]
    setting: str = GENERAL

    def __post_init__(self) -> None:
        same_length(self, "observation", "means", "standard_deviations", "loadings")


def draw(rng: Random) -> Given:
    setting = draw_setting(rng, SETTINGS)
    variables = SETTINGS[setting].variables[: rng.randint(3, 4)]
    means = [round(variable.mean * rng.uniform(0.9, 1.15)) for variable in variables]
    deviations = [round(variable.standard_deviation * rng.choice((0.8, 1, 1.2))) for variable in variables]
    loadings = draw_vectors(rng, 1, [variable.direction for variable in variables])[0]
    # Most terms pull the same way, so that the score isn't a small difference of rounded numbers.
    side, contrary = rng.choice((-1, 1)), rng.randrange(len(variables))
    z = [
        side * (1 if loading > 0 else -1) * (rng.uniform(-0.8, -0.3) if at == contrary else rng.uniform(0.6, 2.1))
        for at, loading in enumerate(loadings)
    ]
    return Given(
        observation=[stated(mean + s * value, 0) for mean, s, value in zip(means, deviations, z, strict=True)],
        means=list(map(Fraction, means)),
        standard_deviations=list(map(Fraction, deviations)),
        loadings=[stated(loading, 2) for loading in loadings],
        setting=setting,
    )


def solve(given: Given, work: Work) -> None:
    deviations = [value - mean for value, mean in zip(given.observation, given.means, strict=True)]
    if work.slips(NOT_CENTERED):
        deviations = given.observation
    if work.slips(BACKWARDS):
        deviations = [-deviation for deviation in deviations]
    exponent = 0 if work.slips(NOT_SCALED) else 2 if work.slips(VARIANCES) else 1
    standardized = work.steps(
        "standardized", (value / s**exponent for value, s in zip(deviations, given.standard_deviations, strict=True))
    )
    loadings = given.loadings
    if work.slips(SQUARED):
        loadings = [loading**2 for loading in loadings]
    if work.slips(SIGNS):
        loadings = [abs(loading) for loading in loadings]
    terms = work.steps("term", (loading * value for loading, value in zip(loadings, standardized, strict=True)))
    work.prefer(2 * abs(total(terms)) >= total(map(abs, terms)), "the terms nearly cancel")
    study = SETTINGS[given.setting]
    work.ask("score", total(terms), f"Calculate this {study.record}'s score on the first principal component.")
    work.note(names=study.names(len(loadings)), deviations=deviations)
