"""Predict a response from its K nearest neighbors."""

from dataclasses import dataclass
from random import Random

from quizgen.formulas.descriptive import mean, median
from quizgen.questions import Fraction, Mistake, Size, Work, require, same_length, sqrt

from ._neighbors import (
    ONE_MORE,
    coordinates,
    distances_to,
    draw_points,
    located,
    nearest,
    prefer_no_tie,
    require_one_shape,
)

ABOUT = {"title": "KNN regression", "kind": "numeric", "reading": "ISLR 3.5", "difficulty": 1}

NEAREST_ONLY = Mistake("nearest-only", "You used the single nearest point. Use all $K$ neighbors.", minor=True)
MEDIAN = Mistake(
    "median", "You took the median of the neighbors' responses. KNN regression takes their mean.", minor=True
)
EVERYONE = Mistake("overall-mean", "You averaged every response. Average only the $K$ nearest.", minor=True)
SQUARED = Mistake("squared-distance", "That is the squared distance. Take its square root.", minor=True)

SETTINGS = {
    "claims": {"y": "claim cost in thousands", "record": "Claim"},
    "lapses": {"y": "months until lapse", "record": "Policy"},
    "health": {"y": "days of disability", "record": "Member"},
}

PROMPT = """
An actuary predicts {{ setting.y }}, $y$, by $K$-nearest neighbors regression with $K = {{ k }}$. Distance is
Euclidean, on the predictor values as shown. The training data are:

{{ columns(data, numbered=setting.record) }}

A new observation has {{ place }}.
"""

HINT = "Rank the training points by distance from the new one. Squared distances give the same order."

SOLUTION = r"""
KNN regression averages the responses of the $K$ training points nearest to the new one. Squared distances are enough to
rank them:

{{ columns({"Squared distance": distances, "$y$": responses}, numbered=setting.record) }}

The neighborhood is made up of row{{ "s" if k > 1 }} {{ listed(neighbors) }} of the table. Its farthest point is at
distance $\sqrt{ {{ farthest }} } {{ equals(radius) }}$.

$$ \hat{y} = \frac{ {{ terms(nearby) }} }{ {{ k }} } {{ equals(prediction, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    points: list[list[Fraction]]
    responses: list[Fraction]
    new_point: list[Fraction]
    k: Size
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "points", "responses", most=100)
        require_one_shape([*self.points, self.new_point], "points and new_point")
        require(self.k <= len(self.points), "k must not exceed the number of points")


def draw(rng: Random) -> Given:
    points = draw_points(rng, rng.randint(7, 9), rng.choice([1, 2, 2, 2]))
    new_point = points.pop(rng.randrange(1, len(points) - 1))
    slope = rng.uniform(0.5, 1.5) * len(new_point)
    responses = [Fraction(round(slope * sum(point)) + rng.randint(3, 24)) for point in points]
    return Given(points, responses, new_point, rng.choice([2, 3, 3, 4]), rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    distances = distances_to(given.new_point, given.points, work)
    prefer_no_tie(distances, given.k, work)
    k = 1 if work.slips(NEAREST_ONLY) else given.k + work.slips(ONE_MORE)
    neighbors = nearest(distances, k, given.responses)
    farthest = distances[neighbors[-1]]
    prompt = "Calculate the distance from the new observation to the farthest of its $K$ nearest neighbors."
    work.ask("radius", farthest if work.slips(SQUARED) else sqrt(farthest), prompt, least=0)
    nearby = given.responses if work.slips(EVERYONE) else [given.responses[at] for at in neighbors]
    prediction = (median if work.slips(MEDIAN) else mean)(nearby)
    work.ask("prediction", prediction, "Calculate the predicted response of the new observation.")
    work.note(
        data={**coordinates(given.points), "$y$": given.responses},
        place=located(given.new_point),
        distances=distances,
        neighbors=[at + 1 for at in neighbors],
        farthest=farthest,
        nearby=nearby,
    )
