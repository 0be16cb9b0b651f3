"""Judge a random walk by its one-step forecasts of held-out values."""

from dataclasses import dataclass
from itertools import accumulate
from random import Random
from typing import Annotated, Literal, get_args

from quizgen.formulas.descriptive import differences, mean
from quizgen.formulas.time_series import changes
from quizgen.questions import Fraction, Limits, Mistake, Work, require, same_length, total

from ._series import DRIFTING as SETTINGS

ABOUT = {"title": "Out-of-sample forecast errors", "kind": "numeric", "reading": "Frees 7.6", "difficulty": 3}

MULTI_STEP = Mistake(
    "multi-step", "You forecast everything from the end of the fitting sample. Start each from the value just before."
)
DRIFT_IGNORED = Mistake("drift-ignored", "You forecast no change. Add the mean change to the previous value.")
DRIFT_DIVISOR = Mistake(
    "drift-divisor", "You divided the total change by the number of values. There is one change fewer.", minor=True
)
ALL_DATA = Mistake(
    "drift-from-all-data", "You estimated the mean change from all the data. Use the fitting sample alone.", minor=True
)
SIGN = Mistake("sign-reversed", "You took each actual value from its forecast. An error is actual less forecast.")
OF_FORECAST = Mistake(
    "percent-of-forecast", "You divided each error by the forecast. Divide by the actual value.", minor=True
)
SIGNS_KEPT = Mistake("signs-kept", "You let errors of opposite sign cancel. Take absolute values first.", minor=True)
SUMMED = Mistake("not-averaged", "That is the total. Divide by the number of held-out values.")

Statistic = Literal["ME", "MSE", "MAE", "MPE", "MAPE"]

# Each statistic's name, and the term that it averages.
STATISTICS = {
    "ME": ("mean_error", "e_t"),
    "MSE": ("mean_squared_error", "e_t^2"),
    "MAE": ("mean_absolute_error", "|e_t|"),
    "MPE": ("mean_percentage_error", "100 e_t / y_t"),
    "MAPE": ("mean_absolute_percentage_error", "100 |e_t / y_t|"),
}

PROMPT = """
An actuary has these data on {{ setting.series }}:

{{ table(setting.period | capitalize, {"Value": series}) }}

A random walk with drift is fitted to the first {{ training_size }} values, and is not refitted. It is then judged by
its one-step-ahead forecasts of the rest. A forecast error is the actual value less the forecast.
"""

HINT = "When a value is forecast one step ahead, the value just before it is already known."

SOLUTION = r"""
The drift is the mean of the changes within the fitting sample, which is the total change over the number of changes:

$$ \bar{c} = \frac{ {{ series[training_size - 1] }} - {{ bracketed(series[0]) }} }{ {{ training_size - 1 }} }
{{ equals(mean_change) }} $$

Each forecast is the previous actual value plus the drift, and $e_t$ is the actual value $y_t$ less that forecast.

{{ table(setting.period | capitalize, {"Actual": series[training_size:], "Forecast": forecasts, "Error": errors},
range(training_size + 1, series | length + 1)) }}

The {{ statistic }} is the mean of ${{ term }}$ over the held-out values{{ ", in percent" if "P" in statistic }}:

$$ \text{ {{- statistic -}} } = \frac{ {{ terms(scores) }} }{ {{ scores | length }} } {{ equals(answer) }} $$
"""


@dataclass(frozen=True)
class Given:
    series: list[Fraction]
    training_size: Annotated[int, Limits(2)]
    statistic: Statistic = "MSE"
    setting: str = "surplus"

    def __post_init__(self) -> None:
        same_length(self, "series", least=3, most=100)
        require(self.training_size < len(self.series), "training_size must leave some of the series to forecast")
        require(
            "P" not in self.statistic or all(self.series[self.training_size :]),
            "a percentage error needs held-out values of series that are not 0",
        )


def draw(rng: Random) -> Given:
    training_size, drift = rng.randint(5, 6), rng.randint(2, 5)
    moves = [drift + rng.randint(-4, 4) for _ in range(training_size + 2)]
    return Given(
        series=[Fraction(level) for level in accumulate(moves, initial=rng.randint(15, 60))],
        training_size=training_size,
        statistic=rng.choice(get_args(Statistic)),
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    fitting, actuals = given.series[: given.training_size], given.series[given.training_size :]
    moves = changes(given.series if work.slips(ALL_DATA) else fitting)
    drift = total(moves) / (len(moves) + work.slips(DRIFT_DIVISOR))
    drift = work.ask("mean_change", drift, "Estimate the drift per period.")
    if drift and work.slips(DRIFT_IGNORED):
        drift = Fraction(0)
    forecasts = [previous + drift for previous in given.series[given.training_size - 1 : -1]]
    if len(actuals) > 1 and work.slips(MULTI_STEP):
        forecasts = [fitting[-1] + lead * drift for lead in range(1, len(actuals) + 1)]
    forecasts = work.steps("forecasts", forecasts)
    errors = differences(actuals, forecasts)
    signed = given.statistic in ("ME", "MPE")
    errors = work.steps("errors", [-error for error in errors] if signed and work.slips(SIGN) else errors)

    bases = forecasts if "P" in given.statistic and work.slips(OF_FORECAST) else actuals
    every_score = _scores(errors, bases)
    for statistic, scores in every_score.items():
        work.step(STATISTICS[statistic][0], mean(scores))
    scores = every_score[given.statistic]
    if "A" in given.statistic and work.slips(SIGNS_KEPT):
        scores = every_score[given.statistic.replace("A", "")]
    scores = work.steps("scores", scores)
    work.prefer(3 * abs(total(scores)) >= total(map(abs, scores)), "the errors all but cancel")

    name, term = STATISTICS[given.statistic]
    answer = total(scores) if len(scores) > 1 and work.slips(SUMMED) else mean(scores)
    prompt = f"Calculate the {name.replace('_', ' ')} ({given.statistic}) of the forecasts."
    work.ask(name, answer, prompt, least=None if signed else 0, unit="percent" if "P" in given.statistic else "")
    work.note(term=term, answer=answer)


def _scores(errors: list[Fraction], bases: list[Fraction]) -> dict[str, list[Fraction]]:
    """The terms that each statistic averages. Percentages exist only where no base is 0."""
    scores = {"ME": errors, "MSE": [error**2 for error in errors], "MAE": [abs(error) for error in errors]}
    if all(bases):
        scores["MPE"] = [100 * error / base for error, base in zip(errors, bases, strict=True)]
        scores["MAPE"] = [abs(score) for score in scores["MPE"]]
    return scores
