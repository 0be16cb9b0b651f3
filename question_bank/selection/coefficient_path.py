"""Read the coefficient paths of ridge regression or the lasso.

The paths are the exact ones for uncorrelated predictors, each with its own scale.
"""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import hypot, sqrt
from random import Random
from typing import Annotated, Literal, get_args

from quizgen.questions import Fraction, Limits, Mistake, Option, Work, argmax, decimal, require, same_length, stated
from quizgen.questions.figures import Axis, Dash, Figure, Line, Mark, Panel, Rule, Text

from ._settings import EFFECTS, STUDIES, VARIABLES

ABOUT = {"title": "Coefficient paths", "kind": "plot", "reading": "ISLR 6.2.1, 6.2.2", "difficulty": 2}

NEAR_ZERO = Mistake(
    "near-zero-as-zero", "You took small coefficients for zero. See whether each path meets zero or only draws near it."
)
COUNTED_ZEROS = Mistake("counted-zeros", "You counted the paths that are at zero there. Count those that are not.")
REVERSED = Mistake(
    "axis-reversed",
    "That one goes first, not last. The penalty is heaviest at the end where the paths are drawn to zero.",
)
LARGEST = Mistake(
    "largest-coefficient", "That has the largest coefficient under a light penalty. Look at where each path meets zero."
)

SETTINGS = STUDIES

PROMPT = r"""
An actuary models {{ setting.response }} on five predictors,
{{ "by the lasso" if asks == "order" else "by either ridge regression or the lasso" }}. The plot shows the coefficient
estimates against
{% if axis == "lambda" %}
the tuning parameter $\lambda$, on a log scale.
{% else %}
their norm, as a share of the norm of the least squares estimates.
{% endif %}
"""

HINT = "Find the end of the plot where the penalty is heaviest, and look at how each path behaves on the way there."

SOLUTION = r"""
{% if axis == "lambda" %}
The penalty is heavier to the right, where $\lambda$ is large.
{% else %}
The penalty is heavier to the left, where the norm is small.
{% endif %}
{% if asks == "order" %}
A predictor leaves the lasso model where its path meets zero. As the penalty grows, they leave in the order
{{ listed(leaving) }}. The last to remain is **{{ leaving[-1] }}**.
{% elif method == "lasso" %}
The paths meet zero one at a time and stay there, which is the mark of the lasso: ridge paths only approach zero. At the
vertical line, only {{ listed(leaving[5 - active:]) }} {{ "is" if active == 1 else "are" }} still away from zero.
So it is the **lasso, with {{ active }} nonzero**.
{% else %}
The paths shrink smoothly together, and none meets zero before the others, as lasso paths would. Ridge regression
makes coefficients small but keeps every predictor. So it is **ridge, with 5 nonzero**.
{% endif %}
"""

COUNT = 5
LAMBDAS = (0.2, 400.0)  # the ends of the axis


@dataclass(frozen=True)
class Given:
    least_squares: list[Fraction]
    knots: list[Annotated[Fraction, Limits(2, 350)]]  # the lambda at which the lasso drops each predictor
    marked: Annotated[Fraction, Limits(1, 400)]  # the lambda at the vertical line
    method: Literal["ridge", "lasso"] = "lasso"
    axis: Literal["lambda", "norm"] = "lambda"
    asks: Literal["active", "order"] = "active"
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "least_squares", "knots", least=COUNT, most=COUNT)
        require(all(self.least_squares), "least_squares must have no zeros")
        require(min(self.knots) < self.marked < max(self.knots), "marked must lie among the knots")
        require(self.method == "lasso" or self.asks == "active", "with the ridge method, asks must be active")


def draw(rng: Random) -> Given:
    setting = rng.choice(list(SETTINGS))
    signs = list(EFFECTS[setting].values())[:COUNT]
    sizes = rng.sample([3.2, 4.6, 6, 7.4, 8.8], COUNT)
    least_squares = [sign * decimal(rng, size - 0.1, size + 0.1, 1) for sign, size in zip(signs, sizes, strict=True)]
    knots = [decimal(rng, 0.93 * knot, 1.07 * knot, 1) for knot in (7, 17, 42, 100, 250)]
    after = rng.randrange(COUNT - 1)
    marked = stated(float(knots[after]) ** 0.6 * float(knots[after + 1]) ** 0.4, 1)
    rng.shuffle(knots)
    axis: Literal["lambda", "norm"] = rng.choice(["lambda", "lambda", "norm"])
    if rng.random() < 0.3:
        return Given(least_squares, knots, marked, "lasso", axis, "order", setting)
    # Ridge's count is one option in five, so it can't be right much more often than this without being a good guess.
    method: Literal["ridge", "lasso"] = "ridge" if rng.random() < 0.25 else "lasso"
    given = Given(least_squares, knots, marked, method, axis, "active", setting)
    # Only the knots' order is redrawn, or the answers with many paths at the line would become rare.
    orders = (replace(given, knots=rng.sample(knots, COUNT)) for _ in range(30))
    return next(filter(_apart_at_the_line, orders), given)


def _apart_at_the_line(given: Given) -> bool:
    heights = sorted([0, *filter(None, _estimates(given, float(given.marked)))])
    return all(upper - lower > 0.7 for lower, upper in pairwise(heights))


def _ask_active(given: Given, work: Work) -> None:
    above = sum(knot > given.marked for knot in given.knots)
    work.prefer(_apart_at_the_line(given), "a path hides another at the line")
    if given.axis == "norm" and given.method == "lasso":
        gaps = (_position(given, float(knot)) - _position(given, float(given.marked)) for knot in given.knots)
        work.prefer(min(map(abs, gaps)) > 0.04, "the line is too near the point where a path meets zero")
    active = above if given.method == "lasso" else COUNT

    def why(count: int) -> str | Mistake:
        if given.method == "ridge":
            return NEAR_ZERO
        if count == COUNT:
            return "That counts every path. At least one has met zero by the line, and stays there."
        return COUNTED_ZEROS if count == COUNT - above else "Count the paths that are away from zero at the line."

    work.decide("lasso", given.method == "lasso", "Determine the method.", "The lasso", "Ridge regression")
    # The options name no method: four of the five counts are the lasso's, which would hint at it.
    options = [
        Option(f"{'ridge' if count == COUNT else 'lasso'}-{count}", f"{count} nonzero", why(count))
        for count in range(1, COUNT + 1)
    ]
    prompt = "Determine the number of nonzero coefficients at the vertical line."
    work.choose("model", f"{given.method}-{active}", prompt, options, ordered=True, exam=True)
    work.note(active=active)


def _ask_order(given: Given, work: Work) -> None:
    last, largest = argmax(given.knots, "knots"), max(given.least_squares, key=abs)

    def why(at: int) -> str | Mistake:
        if given.knots[at] == min(given.knots):
            return REVERSED
        return LARGEST if given.least_squares[at] == largest else "Another path is still away from zero after that one."

    names = VARIABLES[given.setting]
    options = [Option(names[at], names[at], why(at)) for at in range(COUNT)]
    work.choose(
        "last", names[last], "Determine the last predictor to remain in the model as the penalty grows.", options
    )


def solve(given: Given, work: Work) -> None:
    (_ask_order if given.asks == "order" else _ask_active)(given, work)
    work.note(leaving=[name for _, name in sorted(zip(given.knots, VARIABLES[given.setting], strict=False))])


def _estimates(given: Given, penalty: float) -> list[float]:
    pairs = zip(map(float, given.least_squares), map(float, given.knots), strict=True)
    if given.method == "lasso":
        return [b * max(0, 1 - penalty / knot) for b, knot in pairs]
    return [b / (1 + penalty / (10 * sqrt(knot))) for b, knot in pairs]


def _position(given: Given, penalty: float) -> float:
    if given.axis == "lambda":
        return penalty
    now, start = _estimates(given, penalty), _estimates(given, 0)
    return hypot(*now) / hypot(*start) if given.method == "ridge" else sum(map(abs, now)) / sum(map(abs, start))


def figure(given: Given) -> Figure:
    low, high = LAMBDAS
    penalties = sorted([*(low * (high / low) ** (step / 60) for step in range(61)), *map(float, given.knots)])
    if given.axis == "norm":
        penalties = [0, *penalties, 2 * high, 5 * high, 1e6]
    x = [_position(given, penalty) for penalty in penalties]
    paths = zip(*(_estimates(given, penalty) for penalty in penalties), strict=True)
    marks: list[Mark] = [Rule("y", 0, "solid")]
    for name, path, dash in zip(VARIABLES[given.setting], paths, get_args(Dash), strict=False):
        # A path stops where it meets zero, or five dashes would be piled on the axis.
        end = path.index(0) + 1 if 0 in path else len(path)
        side: Literal["left", "right"] = "left" if given.axis == "lambda" else "right"
        marks += [Line(x[:end], path[:end], dash), Text(x[0], path[0], name, side)]
    if given.asks == "active":
        marks.append(Rule("x", _position(given, float(given.marked)), "solid"))
    if given.axis == "lambda":
        x_axis = Axis("λ", limits=(0.04, high), ticks=[1, 10, 100], tick_labels=["1", "10", "100"], log=True)
    else:
        x_axis = Axis("Norm, as a share of least squares", limits=(0, 1.2), ticks=[0, 0.2, 0.4, 0.6, 0.8, 1])
    return Figure([Panel(marks, x_axis, Axis("Coefficient"))], alt="The paths of five coefficients", height=3.3)
