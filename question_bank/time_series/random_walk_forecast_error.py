"""The error of a random walk's forecast several periods ahead."""

from dataclasses import dataclass
from random import Random

from quizgen.questions import Fraction, Mistake, Size, Work, decimal, same_length, total

from ._random_walk import forecast_of
from ._series import DRIFTING as SETTINGS

ABOUT = {"title": "Random walk forecast error", "kind": "numeric", "reading": "Frees 7.4", "difficulty": 1}

SIGN = Mistake("sign-reversed", "You took the actual value from the forecast. The error is actual less forecast.")
LAST_STEP = Mistake(
    "last-step-only",
    "That is the error of the last step alone. The forecast was made earlier, so every later change counts.",
    minor=True,
)
LEAD_SHORT = Mistake("lead-short", "You added the mean change one time too few. Count the periods ahead again.")

PROMPT = r"""
An actuary models {{ setting.series }} as a random walk, $y_t = y_{t-1} + c_t$. Up to {{ setting.period }}
{{ periods }} the mean of the observed changes $c_t$ is {{ mean_change }}, and $y_{ {{ periods }} } = {{ last_value }}$.
The actuary then forecasts the series. The changes that follow turn out to be:

{{ table(setting.period | capitalize, {"Change": later_changes}, range(periods + 1, time + 1)) }}

A forecast error is the actual value less the forecast.
"""

HINT = "The forecast can use only what was known when it was made."

SOLUTION = r"""
Each future change is forecast by the mean of the past ones, so add that mean to the last value once for each period
ahead:

$$ \hat{y}_{ {{ time }} } = {{ last_value }} + {{ later_changes | length }}({{ mean_change }}) {{ equals(forecast) }} $$

The actual value is the last value plus the changes that occurred:

$$ y_{ {{ time }} } = {{ last_value }} + ({{ terms(later_changes) }}) {{ equals(actual) }} $$

The error is ${{ actual }} - {{ bracketed(forecast) }} {{ equals(error) }}$.
"""


@dataclass(frozen=True)
class Given:
    last_value: Fraction
    mean_change: Fraction
    later_changes: list[Fraction]
    periods: Size = 10
    setting: str = "surplus"

    def __post_init__(self) -> None:
        same_length(self, "later_changes")


def draw(rng: Random) -> Given:
    mean_change = decimal(rng, *rng.choice([(0.8, 4.5), (0.8, 4.5), (-3, -0.8)]), places=1)
    return Given(
        last_value=Fraction(rng.randint(70, 240)),
        mean_change=mean_change,
        later_changes=[Fraction(round(mean_change) + rng.randint(-5, 5)) for _ in range(rng.randint(4, 8))],
        periods=rng.choice([10, 20, 30, 40]),
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    steps = len(given.later_changes)
    time = given.periods + steps
    which = f"the forecast of $y_{{{time}}}$ made in {SETTINGS[given.setting]['period']} {given.periods}"
    forecast = forecast_of(work, given.last_value, given.mean_change, steps)
    if given.mean_change and steps > 2 and work.slips(LEAD_SHORT):
        forecast -= given.mean_change
    forecast = work.ask("forecast", forecast, f"Calculate {which}.", places=1)
    error = work.step("actual", given.last_value + total(given.later_changes)) - forecast
    if error and work.slips(SIGN):
        error = -error
    if work.slips(LAST_STEP):
        error = given.later_changes[-1] - given.mean_change
    work.ask("error", error, f"Calculate the error of {which}.")
    work.note(time=time)
