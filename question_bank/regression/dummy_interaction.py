"""Use a fitted equation that has a three-level factor and its interaction with a numeric predictor."""

from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal

from quizgen.questions import Fraction, Limits, Mistake, Work, decimal, same_length, show, stated

ABOUT = {
    "title": "Dummy variables and interactions",
    "kind": "numeric",
    "reading": "ISLR 3.3.1, 3.3.2",
    "difficulty": 2,
}

NO_INTERACTION = Mistake("interaction-ignored", "You left out the interaction. It changes the slope for its level.")
NO_COMMON_SLOPE = Mistake(
    "interaction-as-slope", "You took the interaction as the level's whole slope. It is added to the baseline slope."
)
NO_MAIN_EFFECT = Mistake("main-effect-dropped", "You left out the level's own coefficient. It shifts the intercept.")
WRONG_BASELINE = Mistake(
    "wrong-baseline", "You treated the second case as the baseline level. The baseline is the level with no terms."
)
INTERCEPT_KEPT = Mistake("intercept-kept", "You counted the intercept for one case only. In a difference it cancels.")

SETTINGS = {
    "auto": {
        "y": "annual premium",
        "x": "Value",
        "x_means": "vehicle value in thousands",
        "factor": "territory",
        "levels": ["Rural", "Suburban", "Urban"],
    },
    "health": {
        "y": "monthly claim cost",
        "x": "Years",
        "x_means": "years of membership",
        "factor": "plan",
        "levels": ["Bronze", "Silver", "Gold"],
    },
    "property": {
        "y": "annual loss cost",
        "x": "Age",
        "x_means": "building age in years",
        "factor": "construction",
        "levels": ["Steel", "Brick", "Wood"],
    },
}

PROMPT = """
{% set x, levels = setting.x, setting.levels %}
An actuary fits a linear model of {{ setting.y }} on {{ setting.x_means }} ({{ x }}), on {{ setting.factor }}
({{ levels | sort | listed("or") }}) and on their interaction. A term named after a level is 1 for that level and 0
otherwise.

{{ columns({"Term": ["Intercept", x, levels[1], levels[2], x ~ " × " ~ levels[1], x ~ " × " ~ levels[2]],
"Estimate": [intercept, slope] + level_effects + interactions}) }}
"""

HINT = "Write out a separate intercept and slope for each level."

SOLUTION = r"""
Each level has a line of its own. {{ setting.levels[0] }} has no terms, so it is the baseline. Another level adds its
own coefficient to the baseline's intercept, and its interaction to the baseline's slope.

{{ columns({"Level": setting.levels, "Intercept": intercepts, "Slope": slopes}) }}

{% set first, second = setting.levels[first_level - 1], setting.levels[second_level - 1] %}
{% set a, b, second_slope = intercepts[first_level - 1], intercepts[second_level - 1], slopes[second_level - 1] %}
So a unit of {{ setting.x }} changes the prediction for {{ first }} by {{ marginal_effect }}. The two predictions are:

- {{ first }}: {{ a }} {{ signed(marginal_effect) }}({{ first_x }}) = {{ prediction }}
- {{ second }}: {{ b }} {{ signed(second_slope) }}({{ second_x }}) = {{ second_prediction }}

The first less the second is {{ difference }}.
"""

Level = Annotated[int, Limits(1, 3)]  # 1 is the baseline


@dataclass(frozen=True)
class Given:
    intercept: Fraction
    slope: Fraction
    level_effects: list[Fraction]
    interactions: list[Fraction]
    first_level: Level
    first_x: Fraction
    second_level: Level
    second_x: Fraction
    focus: Literal["prediction", "difference"] = "difference"
    setting: str = "auto"

    def __post_init__(self) -> None:
        same_length(self, "level_effects", "interactions", least=2, most=2)


def draw(rng: Random) -> Given:
    first_level = rng.randint(2, 3)
    first_x, second_x = rng.sample(range(5, 31), 2)
    return Given(
        intercept=Fraction(rng.randint(80, 220)),
        slope=decimal(rng, 4, 9, places=1),
        level_effects=[Fraction(effect) for effect in sorted(rng.sample(range(15, 95), 2))],
        interactions=[stated(rng.choice([-1, 1, 1]) * decimal(rng, 0.8, 3.2, places=1), 1) for _ in range(2)],
        first_level=first_level,
        first_x=Fraction(first_x),
        second_level=rng.choice([1, 5 - first_level, 5 - first_level]),
        second_x=Fraction(second_x),
        focus=rng.choice(["prediction", "difference", "difference"]),
        setting=rng.choice(list(SETTINGS)),
    )


def _lines(given: Given, work: Work) -> tuple[list[Fraction], list[Fraction]]:
    """Each level's intercept and slope."""
    effects = [0, 0] if work.slips(NO_MAIN_EFFECT) else given.level_effects
    interactions = [0, 0] if work.slips(NO_INTERACTION) else given.interactions
    common_slope = Fraction(0) if work.slips(NO_COMMON_SLOPE) else given.slope
    intercepts = [given.intercept, *(given.intercept + effect for effect in effects)]
    slopes = [given.slope, *(common_slope + interaction for interaction in interactions)]
    work.note(intercepts=intercepts, slopes=slopes)
    return intercepts, slopes


def solve(given: Given, work: Work) -> None:
    setting, (intercepts, slopes) = SETTINGS[given.setting], _lines(given, work)
    first, second = given.first_level - 1, given.second_level - 1
    x, y, level = setting["x"], setting["y"], setting["levels"][first]
    first_case = f"{level} with {x} = {show(given.first_x)}"
    second_case = f"{setting['levels'][second]} with {x} = {show(given.second_x)}"

    prompt = f"For {level}, calculate the change in predicted {y} when {x} rises by 1."
    slope = work.ask("marginal_effect", slopes[first], prompt)
    prompt = f"Calculate the predicted {y} for {first_case}."
    prediction = work.ask(
        "prediction", intercepts[first] + slope * given.first_x, prompt, exam=given.focus == "prediction"
    )

    if second and work.slips(WRONG_BASELINE):
        second = 0
    other = (
        intercepts[second] + slopes[second] * given.second_x - (given.intercept if work.slips(INTERCEPT_KEPT) else 0)
    )
    difference = prediction - work.step("second_prediction", other)
    work.prefer(abs(difference) >= 25, "the two predictions are nearly equal")
    work.ask("difference", difference, f"Calculate the predicted {y} for {first_case}, minus that for {second_case}.")
