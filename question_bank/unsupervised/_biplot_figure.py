"""Lay out a biplot: scores on the bottom and left axes, loadings on the top and right."""

from collections.abc import Mapping, Sequence
from math import copysign

from quizgen.questions.figures import Axis, Figure, Mark, Panel, Points, Rule, Segments, Text

Spot = tuple[float, float]

SCALE = 5  # score units to one unit of loading
EDGE = 5.0
_TICK = 0.1


def label_spot(tip: Spot) -> Spot:
    """About where the middle of an arrow's label falls."""
    return tip[0], tip[1] + copysign(0.35, tip[1])


def _loading_axes() -> list[Mark]:
    ticks = (-4, -2, 0, 2, 4)
    lines = [(-EDGE, EDGE, EDGE, EDGE), (EDGE, -EDGE, EDGE, EDGE)]
    marks: list[Mark] = []
    for tick in ticks:
        text = f"{tick / SCALE:g}".replace("-", "−")
        lines += [(tick, EDGE, tick, EDGE - _TICK), (EDGE, tick, EDGE - _TICK, tick)]
        marks += [Text(tick, EDGE, text, "above"), Text(EDGE, tick, text, "right")]
    return [Segments(lines), *marks]


def biplot(loadings: Mapping[str, Sequence[float]], scores: Mapping[str, Sequence[float]]) -> Figure:
    tips = {name: (SCALE * x, SCALE * y) for name, (x, y) in loadings.items()}
    marks: list[Mark] = [
        Rule("x", 0, "dotted"),
        Rule("y", 0, "dotted"),
        *_loading_axes(),
        Segments([(0, 0, *tip) for tip in tips.values()], arrows=True),
        *(Text(x, y, name, "above" if y >= 0 else "below") for name, (x, y) in tips.items()),
        Points([x for x, _ in scores.values()], [y for _, y in scores.values()], "circle"),
        *(Text(x, y, name, "right") for name, (x, y) in scores.items()),
    ]
    x, y = (
        Axis(f"{order} principal component", (-EDGE, EDGE + 0.02), ticks=[-4, -2, 0, 2, 4], grid=True)
        for order in ("First", "Second")
    )
    alt = "A biplot, with an arrow for each variable and a lettered point for each observation"
    return Figure([Panel(marks, x, y, square=True)], alt=alt, width=4.2, height=3.9)
