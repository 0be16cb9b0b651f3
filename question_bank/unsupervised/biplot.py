"""Read a biplot: the weights of the variables, their correlations, and where an observation stands."""

from cmath import phase, rect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, permutations
from math import degrees, pi, radians
from random import Random
from typing import Annotated

from quizgen.formulas.descriptive import dot, squared_distance, sum_of_squares
from quizgen.questions import Fraction, Limits, Mistake, Option, Work, argmax, fixed, require, same_length, stated
from quizgen.questions.figures import Figure

from ._biplot_figure import SCALE, biplot, label_spot
from ._loadings import Loading, orthonormal
from ._settings import GENERAL, MIXES, draw_setting

ABOUT = {"title": "Reading a biplot", "kind": "plot", "reading": "ISLR 12.2.1", "difficulty": 2}

SWAPPED = Mistake(
    "components-swapped", "You read the other component. The first runs across the plot, and the second runs up it."
)
SCORE_AXIS = Mistake("score-axis", "You read an arrow against the score axes. Loadings are on the top and right axes.")
OPPOSITE_UNRELATED = Mistake(
    "opposite-as-unrelated",
    "Those arrows make the smallest angle, but correlation can be negative too. Look for arrows along one line.",
)
AGAINST_ARROW = Mistake(
    "against-arrow", "That point lies farthest against the arrow. A variable rises along its arrow."
)

SETTINGS = MIXES

PROMPT = """
An actuary finds the principal components of {{ setting.measures }} for a sample of {{ setting.records }}. The variables
are centered, and the first two components explain nearly all of the variance. The biplot shows the scores of five of
the {{ setting.records }} as lettered points (bottom and left axes) and the loadings as arrows (top and right axes).
"""

HINT = "The tip of an arrow gives a variable's two loadings, and the variable increases in the arrow's direction."

SOLUTION = """
The tip of each arrow gives a variable's loadings: PC1 on the top axis and PC2 on the right axis. They are about:

{{ grid(["Variable", "PC1", "PC2"], rows) }}

A variable's weight in a component is the size of its loading, whatever the sign. In PC{{ component }} the largest is
that of {{ dominant }}. The loading of {{ name }} on PC{{ component }} is about {{ loading }}.

As the two components explain nearly all of the variance, arrows along one line mark strongly correlated variables:
positively if they point the same way, and negatively if they point opposite ways.
The arrows nearest to one line are those of {{ related }}, whose correlation is {{ direction }}.

A centered value is about the sum of each score times the variable's loading, so it is highest for the point that lies
farthest in the direction of the arrow. For {{ name }}:

{{ table("Point", {"Centered value": values}, heads=letters) }}

The highest is {{ setting.record }} {{ highest }}.
"""

Score = Annotated[Fraction, Limits(-5, 5)]
_LETTERS = "PQRST"
_COUNT = len(_LETTERS)


@dataclass(frozen=True)
class Given:
    loadings: list[tuple[Loading, Loading]]
    scores: list[tuple[Score, Score]]
    component: Annotated[int, Limits(1, 2)]
    variable: Annotated[int, Limits(1, _COUNT)]
    setting: str = GENERAL

    def __post_init__(self) -> None:
        same_length(self, "loadings", "scores", least=_COUNT, most=_COUNT)
        require(all(map(any, self.loadings)), "no variable may have both of its loadings 0")


def _off_line(first: complex, second: complex) -> float:
    """The angle in degrees between the lines that two arrows lie on."""
    angle = abs(degrees(phase(first / second)))
    return min(angle, 180 - angle)


def _from_shaft(spot: complex, tip: complex) -> float:
    return abs(spot - tip * min(1, max(0, (spot / tip).real)))


def _label(tip: complex) -> complex:
    return complex(*label_spot((tip.real, tip.imag)))


def _draw_tips(rng: Random, component: int) -> list[complex]:
    """Two arrows are opposite, no others are near one line, and one plainly leads in the component."""
    while True:
        start = rng.uniform(0, 2 * pi)
        angles = [
            0,
            180 + rng.uniform(-3, 3),
            *(at + rng.uniform(-8, 8) + rng.choice((0, 180)) for at in (50, 90, 130)),
        ]
        arrows = [rect(rng.uniform(0.6, 1), start + radians(angle)) for angle in angles]
        across, up = orthonormal([[arrow.real for arrow in arrows], [arrow.imag for arrow in arrows]])
        second, first = sorted(map(abs, (across, up)[component - 1]))[-2:]
        tips = [SCALE * complex(x, y) for x, y in zip(across, up, strict=True)]
        if (
            first - second >= 0.12
            and all(2.2 < abs(tip) < 4.1 for tip in tips)
            and sorted(_off_line(*pair) for pair in combinations(tips, 2))[1] >= 32
            and all(_from_shaft(_label(tip), other) > 0.95 for tip, other in permutations(tips, 2))
            and all(abs(_label(tip) - _label(other)) > 1.5 for tip, other in combinations(tips, 2))
        ):
            return rng.sample(tips, len(tips))


def _draw_points(rng: Random, tips: Sequence[complex], arrow: complex) -> list[complex]:
    """Clear of the arrows, the labels and each other, with one plainly farthest along `arrow`."""
    while True:
        points: list[complex] = []
        for _ in range(60):
            point = complex(rng.randint(-42, 42), rng.randint(-32, 32)) / 10
            middle = point + 0.2  # between the point and its letter
            clear = all(_from_shaft(middle, tip) > 0.6 and abs(middle - _label(tip)) > 1.2 for tip in tips)
            if clear and all(abs(point - other) > 1.3 for other in points):
                points.append(point)
            if len(points) == _COUNT:
                second, first = sorted((point / arrow).real * abs(arrow) for point in points)[-2:]
                if first - second >= 1.2 and first >= 2:
                    return points
                break


def _askable(tips: Sequence[complex], component: int, larger: bool) -> list[int]:
    """The arrows whose loading on the component is plainly their larger one, or plainly their smaller."""
    sizes = [(abs(tip.real), abs(tip.imag))[:: 1 if component == 1 else -1] for tip in tips]
    return [
        at
        for at, (own, other) in enumerate(sizes)
        # Well off both axes and both diagonals, so that the two loadings and their signs can't be confused.
        if min(own, other) >= 0.8
        and (own - other if larger else other - own) >= 1.1
        and (own, other) != max(sizes)  # naming the leader would give away the first part
    ]


def draw(rng: Random) -> Given:
    component, larger = rng.randint(1, 2), rng.random() < 0.5
    while not (askable := _askable(tips := _draw_tips(rng, component), component, larger)):
        pass
    at = rng.choice(askable)
    return Given(
        loadings=[(stated(tip.real / SCALE, 2), stated(tip.imag / SCALE, 2)) for tip in tips],
        scores=[(stated(point.real, 1), stated(point.imag, 1)) for point in _draw_points(rng, tips, tips[at])],
        component=component,
        variable=at + 1,
        setting=draw_setting(rng, SETTINGS),
    )


def _ask_dominant(given: Given, names: list[str], work: Work) -> None:
    own, other = ([abs(row[m]) for row in given.loadings] for m in (given.component - 1, 2 - given.component))
    why = "Another arrow reaches farther from 0 along this component's axis, in one direction or the other."
    options = [
        Option(name, name, SWAPPED if size == max(other) else why) for name, size in zip(names, other, strict=True)
    ]
    dominant = names[argmax(own, "the sizes of the loadings")]
    prompt = f"Which variable has the largest loading, in absolute value, on principal component {given.component}?"
    work.choose("dominant", dominant, prompt, options, exam=True)
    work.note(dominant=dominant)


def _ask_loading(given: Given, name: str, work: Work) -> None:
    row = given.loadings[given.variable - 1]
    own, other = row[given.component - 1], row[2 - given.component]
    # Either value may be the one that comes with both signs, or that would point to the answer.
    mirrored = (
        (-own, "Check the sign: see which side of 0 the arrow's tip is on.")
        if given.variable % 2
        else (-other, "Check which axis belongs to this component, and which side of 0 the arrow's tip is on.")
    )
    readings: list[tuple[Fraction, str | Mistake]] = [
        (own, ""),
        (other, SWAPPED),
        (SCALE * own, SCORE_AXIS),
        (SCALE * other, SCORE_AXIS),
        mirrored,
    ]
    options = {fixed(value, 1): why for value, why in reversed(readings)}
    apart = all(abs(value - own) >= Fraction(1, 5) for value, _ in readings[1:])
    work.prefer(apart and len(options) == len(readings), "two readings of the loading are too close")
    prompt = f"Which of these is closest to the loading of {name} on principal component {given.component}?"
    choices = [Option(text, text, why) for text, why in options.items()]
    work.choose("loading", fixed(own, 1), prompt, choices, exam=True)
    work.note(loading=fixed(own, 1))


def _ask_related(given: Given, names: list[str], work: Work) -> None:
    # Squared cosines that keep their sign, which rank the pairs as the angles do.
    cosines = {
        f"{first} and {second}": dot(a, b) * abs(dot(a, b)) / (sum_of_squares(a) * sum_of_squares(b))
        for (first, a), (second, b) in combinations(zip(names, given.loadings, strict=True), 2)
    }
    related = list(cosines)[argmax(list(map(abs, cosines.values())), "the angles between the loadings")]
    narrowest = max(cosines, key=cosines.__getitem__)
    why = "Those arrows are well off a common line, so another pair is more strongly correlated."
    options = [Option(pair, pair, OPPOSITE_UNRELATED if pair == narrowest else why) for pair in cosines]
    prompt = "Which of these pairs of variables is most strongly correlated, whether positively or negatively?"
    work.choose("related", related, prompt, options, exam=True)
    work.note(related=related, direction="positive" if cosines[related] > 0 else "negative")


def _ask_highest(given: Given, name: str, work: Work) -> None:
    arrow, record = given.loadings[given.variable - 1], SETTINGS[given.setting].record
    values = [dot(point, arrow) for point in given.scores]
    from_tip = [squared_distance(point, [SCALE * loading for loading in arrow]) for point in given.scores]
    options = []
    for letter, value, gap in zip(_LETTERS, values, from_tip, strict=True):
        why = "Another point lies farther in the direction of the arrow."
        if gap == min(from_tip):
            why = f"Being nearest to the arrow's tip doesn't settle it. {why}"
        options.append(
            Option(letter, f"{record.capitalize()} {letter}", AGAINST_ARROW if value == min(values) else why)
        )
    highest = _LETTERS[argmax(values, "the values that the scores give")]
    prompt = f"Which {record} does the biplot suggest has the highest value of {name}?"
    work.choose("highest", highest, prompt, options, ordered=True, exam=True)
    work.note(values=[stated(value, 1) for value in values], letters=list(_LETTERS), highest=highest)


def solve(given: Given, work: Work) -> None:
    names = SETTINGS[given.setting].names(_COUNT)
    name = names[given.variable - 1]
    _ask_dominant(given, names, work)
    _ask_loading(given, name, work)
    _ask_related(given, names, work)
    _ask_highest(given, name, work)
    work.note(name=name, rows=[[each, *row] for each, row in zip(names, given.loadings, strict=True)])


def figure(given: Given) -> Figure:
    names = SETTINGS[given.setting].names(_COUNT)
    return biplot(
        {name: list(map(float, row)) for name, row in zip(names, given.loadings, strict=True)},
        {letter: list(map(float, row)) for letter, row in zip(_LETTERS, given.scores, strict=True)},
    )
