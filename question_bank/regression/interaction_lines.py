"""Read the dummy and interaction coefficients off a plot of two fitted lines."""

from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal

from quizgen.questions import Fraction, Limits, Mistake, Work, require, same_length
from quizgen.questions.figures import Axis, Figure, Line, Panel

ABOUT = {"title": "Fitted lines for two groups", "kind": "plot", "reading": "ISLR 3.3.2", "difficulty": 2}

SWAPPED = Mistake("baseline-swapped", "You took the wrong group as the baseline. The baseline is the one with $z = 0$.")
OWN_LINE = Mistake(
    "own-line-read", "You read the line for $z = 1$ alone. This coefficient is its difference from the baseline's line."
)
BASELINE_LINE = Mistake(
    "baseline-line-read", "That belongs to the baseline's line. This coefficient is a difference between the lines."
)
FAR_GAP = Mistake(
    "gap-away-from-zero",
    "You worked from the gap at the right-hand edge alone. It mixes the gap at $x = 0$ with the difference in slopes.",
)

SETTINGS = {
    "auto": {"y": "Repair cost (hundreds)", "x": "Vehicle age (years)", "groups": ["Cars", "Vans"]},
    "lapses": {"y": "Lapses per 1,000 policies", "x": "Years since issue", "groups": ["Agent", "Online"]},
    "disability": {"y": "Days off work", "x": "Years of service", "groups": ["Factory", "Warehouse"]},
}

PROMPT = r"""
An actuary fits $\hat{y} = b_0 + b_1 x + b_2 z + b_3 xz$, where $z$ is 1 for the {{ setting.groups[coded_group - 1] }}
group and 0 for the {{ setting.groups[2 - coded_group] }} group. The plot shows the fitted line for each group. Both
lines start and end where gridlines cross.
"""

HINT = "Write the equation once with $z = 0$ and once with $z = 1$. Compare the intercepts and the slopes."

SOLUTION = r"""
With $z = 0$ the line has intercept $b_0$ and slope $b_1$. With $z = 1$ it has intercept $b_0 + b_2$ and slope
$b_1 + b_3$. Each slope is the line's rise divided by {{ x_end }}.

{% set coded, base = coded_group - 1, 2 - coded_group %}
{{ grid(["Group", "z", "At x = 0", "At x = " ~ x_end, "Slope"],
[[setting.groups[base], 0, starts[base], ends[base], slopes[base]],
[setting.groups[coded], 1, starts[coded], ends[coded], slopes[coded]]]) }}

$$ b_2 = {{ starts[coded] }} - {{ starts[base] }} = {{ dummy_effect }} $$

$$ b_3 = {{ slopes[coded] }} - {{ bracketed(slopes[base]) }} {{ equals(interaction, fraction=false) }} $$
"""

GRID_STEP, TOP = 10, 90
Height = Annotated[int, Limits(0, TOP)]


@dataclass(frozen=True)
class Given:
    starts: list[Height]
    ends: list[Height]
    x_end: Annotated[int, Limits(1, 20)]
    coded_group: Annotated[int, Limits(1, 2)] = 2
    focus: Literal["dummy_effect", "interaction"] = "interaction"
    setting: str = "auto"

    def __post_init__(self) -> None:
        same_length(self, "starts", "ends", least=2, most=2)
        on_grid = all(height % GRID_STEP == 0 for height in self.starts + self.ends)
        require(on_grid, f"starts and ends must be multiples of {GRID_STEP}")


def draw(rng: Random) -> Given:
    heights = range(GRID_STEP, TOP, GRID_STEP)
    return Given(
        starts=rng.sample(heights, 2),
        ends=rng.sample(heights, 2),
        x_end=rng.choice([4, 5, 8, 10, 20]),
        coded_group=rng.randint(1, 2),
        focus=rng.choice(["dummy_effect", "interaction", "interaction"]),
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    slopes = [Fraction(end - start, given.x_end) for start, end in zip(given.starts, given.ends, strict=True)]
    work.note(slopes=slopes)
    coded = 2 - given.coded_group if work.slips(SWAPPED) else given.coded_group - 1
    base = 1 - coded
    gap, interaction = given.starts[coded] - given.starts[base], slopes[coded] - slopes[base]
    if work.slips(OWN_LINE):
        gap, interaction = given.starts[coded], slopes[coded]
    if work.slips(BASELINE_LINE):
        gap, interaction = given.starts[base], slopes[base]
    if work.slips(FAR_GAP):
        gap = given.ends[coded] - given.ends[base]
        interaction = Fraction(gap, given.x_end)
    work.ask("dummy_effect", gap, "Determine $b_2$.", exam=given.focus == "dummy_effect")
    work.ask("interaction", interaction, "Determine $b_3$.")


def figure(given: Given) -> Figure:
    setting, x = SETTINGS[given.setting], [0, given.x_end]
    first, second = setting["groups"]
    panel = Panel(
        [
            Line(x, [given.starts[0], given.ends[0]], marker="dot", label=first),
            Line(x, [given.starts[1], given.ends[1]], dash="dashed", marker="square", label=second),
        ],
        x=Axis(f"x: {setting['x']}", ticks=list(range(0, given.x_end + 1, 2 if given.x_end == 20 else 1)), grid=True),
        y=Axis(str(setting["y"]), limits=(0, TOP), ticks=list(range(0, TOP + 1, GRID_STEP)), grid=True),
    )
    return Figure([panel], alt="A fitted line for each of two groups, on a grid", height=3.0)
