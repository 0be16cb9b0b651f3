"""A KNN classifier's estimate of a class probability, or its training error rate."""

from dataclasses import dataclass, field
from random import Random

from quizgen.formulas.descriptive import mean, squared_distance
from quizgen.questions import Fraction, Mistake, Size, Work, require, same_length

from ._neighbors import (
    ONE_MORE,
    Point,
    coordinates,
    distances_to,
    draw_points,
    located,
    nearest,
    prefer_no_tie,
    require_one_shape,
)

ABOUT = {"title": "KNN classification", "kind": "numeric", "reading": "ISLR 2.2.3", "difficulty": 2}

OTHER_CLASS = Mistake("other-class", "That is the share of the other class among the neighbors.", minor=True)
ONE_FEWER = Mistake("one-too-few", "You took one neighbor too few. Use exactly $K$.", minor=True)
OVERALL = Mistake("overall-share", "That is the share in all the data. Count only the $K$ nearest points.", minor=True)
LEFT_OUT = Mistake(
    "not-own-neighbour",
    "You left each point out of its own neighborhood. For training error, it is its own nearest neighbor.",
    minor=True,
)
ACCURACY = Mistake("accuracy", "That is the share classified correctly. Count the errors instead.", minor=True)
ONE_CLASS = Mistake(
    "majority-class", "You predicted the more common class everywhere. Take a vote in each neighborhood.", minor=True
)

SETTINGS = {
    "fraud": {"event": "a claim is fraudulent", "record": "Claim", "column": "Fraud"},
    "lapses": {"event": "a policy lapses", "record": "Policy", "column": "Lapse"},
    "attorneys": {"event": "a claimant hires an attorney", "record": "Claim", "column": "Attorney"},
}

PROMPT = """
An actuary uses a $K$-nearest neighbors classifier, with $K = {{ k }}$, to predict whether {{ setting.event }}.
Distance is Euclidean, on the predictor values as shown. The classifier is trained on all of these data:

{{ columns(data, numbered=setting.record) }}
"""

HINT = "Find the $K$ training points nearest to the point being classified, and count their classes."

SOLUTION = r"""
{% if new_point %}
KNN estimates a class's probability by its share of the $K$ nearest training points. Squared distances from the new
point are enough to rank them:

{{ columns({"Squared distance": distances, setting.column: words}, numbered=setting.record) }}

The neighborhood holds number{{ "s" if k > 1 }} {{ listed(neighbors) }}. The count of Yes among them is {{ votes }},
so the estimate is ${{ votes }}/{{ k }} {{ equals(probability, fraction=false) }}$.
{% else %}
Training error applies the classifier to the points that it was trained on, so each point is one of its own $K$
neighbors. The prediction is the majority class among them.

{{ columns({"Neighbors": neighborhoods, "Predicted": predicted, "Actual": words}, numbered=setting.record) }}

The number misclassified is {{ errors }}, so the rate is
${{ errors }}/{{ points | length }} {{ equals(error_rate, fraction=false) }}$.
{% endif %}
"""


@dataclass(frozen=True)
class Given:
    points: list[list[Fraction]]
    labels: list[bool]
    k: Size
    new_point: list[Fraction] = field(default_factory=list)  # without one, the training error is asked
    setting: str = "fraud"

    def __post_init__(self) -> None:
        same_length(self, "points", "labels", least=2)
        require_one_shape([*self.points, self.new_point or self.points[0]], "points and new_point")
        require(self.k <= len(self.points), "k must not exceed the number of points")
        require(bool(self.new_point) or self.k % 2 == 1, "k must be odd, so that no vote ties")


def _untied_line(rng: Random, count: int) -> list[Point]:
    """Points on a line, none with two others equally far away."""
    while True:
        x = sorted(rng.sample(range(1, 50), count))
        if all(
            len({abs(a - b) for b in x[max(0, at - 3) : at + 4]}) == len(x[max(0, at - 3) : at + 4])
            for at, a in enumerate(x)
        ):
            return [[Fraction(value)] for value in x]


def draw(rng: Random) -> Given:
    setting = rng.choice(list(SETTINGS))
    if rng.random() < 0.4:
        points = _untied_line(rng, rng.randint(7, 8))
        return Given(points, rng.sample([True, False] * 5, len(points)), 3, setting=setting)
    new_point, *points = draw_points(rng, rng.randint(9, 11), 2)
    return Given(points, rng.sample([True, False] * 7, len(points)), rng.choice([3, 5, 5, 5]), new_point, setting)


def _word(label: bool) -> str:
    return "Yes" if label else "No"


def _probability(given: Given, work: Work) -> None:
    distances = distances_to(given.new_point, given.points, work)
    prefer_no_tie(distances, given.k, work)
    neighbors = nearest(distances, given.k + work.slips(ONE_MORE) - work.slips(ONE_FEWER), given.labels)
    labels = given.labels if work.slips(OVERALL) else [given.labels[at] for at in neighbors]
    share = 1 - mean(labels) if work.slips(OTHER_CLASS) else mean(labels)
    sizes = (given.k, len(given.points))
    possible = sorted({Fraction(votes, size) for size in sizes for votes in range(size + 1)})
    event = SETTINGS[given.setting]["event"]
    prompt = f"Calculate the estimated probability that {event} when {located(given.new_point)}."
    work.ask("probability", share, prompt, probability=True, among=possible)
    work.note(distances=distances, neighbors=[at + 1 for at in neighbors], votes=sum(labels))


def _training_error(given: Given, work: Work) -> None:
    n, skipped = len(given.points), int(work.slips(LEFT_OUT))
    groups = []
    for point in given.points:
        distances = [squared_distance(point, other) for other in given.points]
        groups.append(nearest(distances, given.k + skipped, given.labels)[skipped:])
    voters = [list(range(n))] * n if work.slips(ONE_CLASS) else groups
    predicted = [2 * sum(given.labels[at] for at in group) > len(group) for group in voters]
    errors = sum(guess != label for guess, label in zip(predicted, given.labels, strict=True))
    rate = Fraction(n - errors if work.slips(ACCURACY) else errors, n)
    possible = [Fraction(count, n) for count in range(n + 1)]
    work.ask("error_rate", rate, "Calculate the training error rate.", probability=True, among=possible)
    work.note(
        errors=errors,
        predicted=list(map(_word, predicted)),
        neighborhoods=[", ".join(str(at + 1) for at in sorted(group)) for group in groups],
    )


def solve(given: Given, work: Work) -> None:
    work.prefer(len(set(given.labels)) == 2, "the data hold only one class")
    (_probability if given.new_point else _training_error)(given, work)
    words = list(map(_word, given.labels))
    work.note(words=words, data={**coordinates(given.points), SETTINGS[given.setting]["column"]: words})
