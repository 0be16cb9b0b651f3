"""Class boundaries and partitions of the square, some of which a tree can make and some of which it can't."""

from collections.abc import Callable, Sequence
from math import cos, hypot, pi, sin
from random import Random
from typing import NamedTuple

from quizgen.questions.figures import Line, Mark, Points

from ._drawing import SIDE, cut_lines
from ._tree import bounds, draw_shape

Point = tuple[float, float]
Path = Sequence[Point]


class Boundary(NamedTuple):
    paths: Sequence[Path]
    depth: Callable[[float, float], float]  # roughly the distance from the boundary, positive in one class


def _arc(x: float, y: float, radius: float, turn: float) -> Path:
    return [(x + radius * cos(turn * step / 40), y + radius * sin(turn * step / 40)) for step in range(41)]


def boundary(shape: str, rng: Random) -> Boundary:
    low, high, a, b = rng.uniform(18, 32), rng.uniform(68, 82), rng.uniform(40, 60), rng.uniform(40, 60)
    if shape == "slanted":
        start, end = low - 12, high + 12
        return Boundary([[(0, start), (SIDE, end)]], lambda x, y: 0.8 * (y - start - (end - start) * x / SIDE))
    if shape == "upright":
        return Boundary([[(a, 0), (a, SIDE)]], lambda x, y: x - a)
    if shape == "corner":
        return Boundary([[(a, SIDE), (a, b - 10), (SIDE, b - 10)]], lambda x, y: min(x - a, y - b + 10))
    if shape == "band":
        return Boundary([[(low, 0), (low, SIDE)], [(high, 0), (high, SIDE)]], lambda x, y: min(x - low, high - x))
    if shape == "steps":
        path = [(0, low), (a, low), (a, high), (SIDE, high)]
        return Boundary([path], lambda x, y: min(y - low, max(a - x, y - high)))
    if shape == "circle":
        return Boundary([_arc(a, b, 33, 2 * pi)], lambda x, y: 33 - hypot(x - a, y - b))
    if shape == "curve":
        return Boundary([_arc(0, 0, high, pi / 2)], lambda x, y: high - hypot(x, y))
    if shape == "wedge":
        return Boundary(
            [[(0, 0), (a, high), (SIDE, 0)]], lambda x, y: 0.6 * (high * min(x / a, (SIDE - x) / (SIDE - a)) - y)
        )
    if shape == "ramp":
        path = [(0, low), (35, low), (SIDE, high + 10)]
        return Boundary([path], lambda x, y: 0.8 * (y - low - max(0, x - 35) * (high + 10 - low) / (SIDE - 35)))
    raise ValueError(shape)


def partition(shape: str, rng: Random) -> list[Path]:
    left, bottom, right, top = (rng.uniform(*span) for span in ((22, 38), (22, 38), (62, 78), (62, 78)))
    if shape == "nested":
        return _nested(rng)
    if shape == "pinwheel":
        return [
            [(0, top), (right, top)],
            [(right, SIDE), (right, bottom)],
            [(SIDE, bottom), (left, bottom)],
            [(left, 0), (left, top)],
        ]
    # The rest are sound but for one region, to the right of an upright cut.
    inner: dict[str, Path] = {
        "slanted-cut": [(left, bottom), (SIDE, top + 10)],
        "notch": [(right, 0), (right, top - 15), (SIDE, top - 15)],
        "island": [(52, bottom), (85, bottom), (85, top), (52, top), (52, bottom)],
        "curved-cut": _arc(left, 0, right - 22, pi / 2),
    }
    return [[(left, 0), (left, SIDE)], [(0, top), (left, top)], [(0, bottom - 5), (left, bottom - 5)], inner[shape]]


def _nested(rng: Random) -> list[Path]:
    rules: dict[int, tuple[int, int]] = {}
    for node in draw_shape(rng, rng.randint(5, 6)):
        variable = 1 - rules[node // 2][0] if node > 1 else 0
        low, high = bounds(rules, node, variable, 0, SIDE)
        rules[node] = variable, round(low + (high - low) * rng.uniform(0.33, 0.67))
    return [[(x0, y0), (x1, y1)] for x0, y0, x1, y1 in cut_lines(rules)]


def drawn(paths: Sequence[Path], rng: Random, depth: Callable[[float, float], float] | None = None) -> list[Mark]:
    """The paths, turned or mirrored at random, and points of both classes if `depth` tells them apart."""
    mirror_x, mirror_y, swap = (rng.random() < 0.5 for _ in range(3))

    def turned(points: Path) -> tuple[list[float], list[float]]:
        xs = [round(SIDE - x if mirror_x else x, 1) for x, _ in points]
        ys = [round(SIDE - y if mirror_y else y, 1) for _, y in points]
        return (ys, xs) if swap else (xs, ys)

    marks: list[Mark] = [Line(*turned(path)) for path in paths]
    if depth:
        spots = [(x + rng.uniform(-4, 4), y + rng.uniform(-4, 4)) for x in range(8, 96, 12) for y in range(8, 96, 12)]
        marks.append(Points(*turned([spot for spot in spots if depth(*spot) > 3.5]), marker="dot"))
        marks.append(Points(*turned([spot for spot in spots if depth(*spot) < -3.5]), marker="circle"))
    return marks
