"""Identify a series from plots of it and its differences, or judge its stability from control charts."""

from dataclasses import dataclass
from random import Random
from typing import Literal, get_args

from quizgen.questions import Mistake, Option, Work
from quizgen.questions.figures import Axis, Figure, Line, Panel, Rule

from ._simulated import (
    BASE_GROUPS,
    GROUP_SIZE,
    GROUPS,
    LENGTH,
    control_limits,
    differenced,
    group_summaries,
    monthly_series,
)

ABOUT = {"title": "Identifying a series from plots", "kind": "plot", "reading": "Frees 7.2-7.5", "difficulty": 2}

WALK_AS_TREND = Mistake(
    "walk-read-as-trend", "A linear trend keeps returning to one straight line. Check whether this series does."
)
OVER_DIFFERENCED = Mistake(
    "stationary-differenced", "Differencing suits a series that wanders. Check whether this one keeps to a level."
)
LOGS_SKIPPED = Mistake("logs-skipped", "Plain differences must have a steady spread. Compare the early and late ones.")
CHARTS_SWAPPED = Mistake(
    "charts-swapped", "You read each chart as the other. An Xbar chart plots group averages; an R chart, group ranges."
)

Pattern = Literal[
    "white-noise",
    "random-walk",
    "linear-trend",
    "seasonal",
    "geometric-walk",
    "stable",
    "mean-moves",
    "spread-rises",
    "spread-falls",
    "both-change",
]


@dataclass(frozen=True)
class Model:
    name: str
    filter: str
    sign: str  # how it shows in the plots


MODELS = {
    "white-noise": Model(
        "White noise about a fixed mean",
        "Leave the series as it is",
        "scatters about one level with a steady spread, with no runs and no cycle",
    ),
    "random-walk": Model(
        "A random walk",
        "Take differences of the series",
        "wanders in long, irregular swings, while its differences have a steady level and spread and no pattern",
    ),
    "linear-trend": Model(
        "A linear trend in time plus noise",
        "Subtract a fitted straight line",
        "keeps close to one sloping straight line, and its differences zigzag as each error is undone",
    ),
    "seasonal": Model(
        "Fixed seasonal effects plus noise",
        "Subtract each calendar month's mean",
        "repeats the same rise and fall every 12 months about a steady level",
    ),
    "geometric-walk": Model(
        "Growth, with a random walk in logs",
        "Take differences of the logarithms",
        "grows by proportions, so that its differences fan out as its level rises",
    ),
}

# For control charts: the option, whether the mean moves, and what the standard deviation is multiplied by.
PROCESSES = {
    "stable": ("The mean is stable and the variability is stable", False, 1.0),
    "mean-moves": ("The mean changes and the variability is stable", True, 1.0),
    "spread-rises": ("The mean is stable and the variability rises", False, 2.2),
    "spread-falls": ("The mean is stable and the variability falls", False, 0.18),
    "both-change": ("The mean changes and the variability rises", True, 2.2),
}

# By the true pattern and the one chosen.
CONFUSIONS = {
    ("random-walk", "linear-trend"): WALK_AS_TREND,
    ("white-noise", "random-walk"): OVER_DIFFERENCED,
    ("geometric-walk", "random-walk"): LOGS_SKIPPED,
    ("mean-moves", "spread-rises"): CHARTS_SWAPPED,
    ("spread-rises", "mean-moves"): CHARTS_SWAPPED,
    ("spread-falls", "mean-moves"): CHARTS_SWAPPED,
}

SETTINGS = {
    "claims": {"series": "an insurer's claim payments"},
    "premiums": {"series": "an agency's new premiums"},
    "surrenders": {"series": "a life insurer's surrender payments"},
}

PROMPT = """
{% if model %}
The plots show {{ length }} months of {{ setting.series }} (in thousands), and the first differences of that series.
{% else %}
An actuary splits daily data on {{ setting.series }} (in thousands) into {{ groups }} successive groups of
{{ group_size }} days, and draws these control charts. The center lines and the dashed control limits, three standard
deviations to each side, come from the first {{ base_groups }} points of each chart.
{% endif %}
"""

HINT = "Look at the level and at the spread separately, and compare the early part of each plot with the late part."

SOLUTION = """
{% if model %}
Look at the level, the spread and any repetition, in the series and then in its differences. This series
{{ model.sign }}. That is the mark of **{{ model.name | lower }}**.

A filter removes the pattern and leaves white noise. Here: **{{ model.filter | lower }}**.
{% else %}
The Xbar chart plots each group's average, so it follows the mean.
{% if mean_moves %}
Its later points run beyond a control limit, all on one side, so the mean has changed.
{% else %}
Its points stay inside the limits and around the center line, so it shows no change in the mean.
{% if spread_factor != 1 %}
The later ones scatter {{ "more" if spread_factor > 1 else "less" }} widely, but that reflects the variability.
{% endif %}
{% endif %}

The R chart plots each group's range, so it follows the variability.
{% if spread_factor == 1 %}
Its points stay inside the limits, so it shows no change in the variability.
{% else %}
Its later points run {{ "above the upper" if spread_factor > 1 else "below the lower" }} limit, so the variability has
{{ "risen" if spread_factor > 1 else "fallen" }}.
{% endif %}

A stationary series needs both to be stable, so this one
{{ "is consistent with stationarity" if pattern == "stable" else "is not stationary" }}.
{% endif %}
"""


@dataclass(frozen=True)
class Given:
    pattern: Pattern
    data_seed: int = 0
    asked: Literal["model", "filter"] = "model"  # in the five-option form, unless the plots are control charts
    setting: str = "claims"


def draw(rng: Random) -> Given:
    pattern: Pattern = rng.choice(get_args(Pattern))
    return Given(pattern, rng.randrange(10**9), rng.choice(["model", "filter"]), rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    work.note(model=MODELS.get(given.pattern))
    if given.pattern in MODELS:
        _identify(given, work)
    else:
        _read_charts(given, work)


def _identify(given: Given, work: Work) -> None:
    def why(key: str) -> str | Mistake:
        return CONFUSIONS.get((given.pattern, key), f"That suits a series that {MODELS[key].sign}.")

    options = [Option(key, model.name, why(key)) for key, model in MODELS.items()]
    prompt = "Determine the simplest model that suits the series."
    chosen = work.choose("model", given.pattern, prompt, options, exam=given.asked == "model")
    options = [Option(key, model.filter, why(key)) for key, model in MODELS.items()]
    work.choose("filter", chosen, "Determine the simplest way to get white noise from the series.", options)
    work.note(length=LENGTH)


def _read_charts(given: Given, work: Work) -> None:
    _, mean_moves, spread_factor = PROCESSES[given.pattern]
    options = []
    for key, (text, moves, _) in PROCESSES.items():
        chart, subject = ("Xbar", "mean") if moves != mean_moves else ("R", "variability")
        why = f"The {chart} chart follows the {subject}. Compare its later points with its limits."
        options.append(Option(key, text, CONFUSIONS.get((given.pattern, key), why)))
    work.choose("process", given.pattern, "Determine what the charts indicate about the series.", options)
    work.note(mean_moves=mean_moves, spread_factor=spread_factor)
    work.note(groups=GROUPS, group_size=GROUP_SIZE, base_groups=BASE_GROUPS)


def figure(given: Given) -> Figure:
    rng = Random(given.data_seed)
    if given.pattern in MODELS:
        series = monthly_series(given.pattern, rng)
        panels = [_time_plot("Series", series), _time_plot("Differences", differenced(series))]
        return Figure(panels, alt="A monthly series and its first differences, against time", height=3.4)
    _, mean_moves, spread_factor = PROCESSES[given.pattern]
    means, ranges = group_summaries(mean_moves, spread_factor, rng)
    panels = [_control_chart("Xbar", means), _control_chart("R", ranges)]
    return Figure(panels, alt="An Xbar chart and an R chart, each with its control limits", height=3.4)


def _time_plot(label: str, values: list[float]) -> Panel:
    months = list(range(LENGTH + 1 - len(values), LENGTH + 1))
    across = Axis("Month", limits=(0, LENGTH + 1), ticks=list(range(0, LENGTH + 1, 12)))
    return Panel([Line(months, [round(value, 2) for value in values])], x=across, y=Axis(label))


def _control_chart(label: str, values: list[float]) -> Panel:
    lower, centre, upper = (round(line, 2) for line in control_limits(values))
    points = Line(list(range(1, GROUPS + 1)), [round(value, 2) for value in values], marker="dot")
    low, high = min(lower, *values), max(upper, *values)
    room = (high - low) / 12
    marks = (Rule("y", lower), Rule("y", centre, "solid"), Rule("y", upper), points)
    return Panel(marks, x=Axis("Group"), y=Axis(label, limits=(max(0, low - room), high + room)))
