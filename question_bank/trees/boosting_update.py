"""Carry out the first round of boosting."""

from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal

from quizgen.formulas.descriptive import mean
from quizgen.questions import Fraction, Limits, Mistake, Size, Work, decimal, require, same_length

ABOUT = {"title": "One round of boosting", "kind": "numeric", "reading": "ISLR 8.2.3", "difficulty": 2}

UNSHRUNK = Mistake("no-shrinkage", r"You used the tree's whole output. Multiply it by $\lambda$ first.")
FROM_MEAN = Mistake("started-at-mean", "You started the model at the mean response. It starts at 0.", minor=True)
REVERSED = Mistake("branches-reversed", "You used the wrong leaf. Compare the record's $x$ with the cutpoint again.")
SWAPPED = Mistake(
    "swapped", "You swapped the two. The prediction is the shrunken tree; the residual is what it leaves of $y$."
)
ADDED = Mistake("added", "You added the shrunken tree to the residual. It is added to the model, so subtract it.")
SHRUNK_RESIDUAL = Mistake(
    "residual-shrunk", r"You multiplied the tree's error by $\lambda$. Shrink only its output.", minor=True
)

SETTINGS = {
    "motor": {"response": "claim cost", "predictor": "annual mileage in thousands"},
    "health": {"response": "monthly drug cost", "predictor": "years enrolled"},
    "home": {"response": "annual storm loss", "predictor": "the age of the roof"},
}

PROMPT = r"""
A boosted model predicts $y$, {{ setting.response }}, from $x$, {{ setting.predictor }}. It starts from
$\hat{f}(x) = 0$ and has shrinkage parameter $\lambda = {{ shrinkage }}$. The first tree has one split: it outputs
{{ left_value }} if $x < {{ cutpoint }}$, and {{ right_value }} otherwise. The training data include these records.

{{ columns({"$x$": x, "$y$": y}, numbered="Record") }}
"""

HINT = "Only a fraction of the tree is added to the model. The next tree is fitted to whatever is still unexplained."

SOLUTION = r"""
The model starts at 0, so the residuals start at $y$. Each round adds $\lambda$ times the new tree to the model, and
takes the same amount off the residuals.

{{ columns({"Tree output": outputs, "Prediction": predictions, "Residual": residuals}, numbered="Record") }}

Record {{ record }} has $x = {{ x[record - 1] }}$, so the tree outputs {{ outputs[record - 1] }}:

$$ \hat{f} = 0 + {{ shrinkage }}({{ outputs[record - 1] }}) {{ equals(predictions[record - 1], fraction=false) }} $$

$$ r = {{ y[record - 1] }} - {{ bracketed(predictions[record - 1]) }}
{{ equals(residuals[record - 1], fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    x: list[Fraction]
    y: list[Fraction]
    cutpoint: Fraction
    left_value: Fraction
    right_value: Fraction
    shrinkage: Annotated[Fraction, Limits(0, 1)]
    record: Size = 1
    asked: Literal["prediction", "residual"] = "residual"  # in the exam form
    setting: str = "motor"

    def __post_init__(self) -> None:
        same_length(self, "x", "y")
        require(self.record <= len(self.x), "record must number one of the entries of x")


def draw(rng: Random) -> Given:
    cutpoint = rng.randint(9, 18) + Fraction(1, 2)
    outputs = decimal(rng, 90, 180, places=1), decimal(rng, 240, 420, places=1)
    sides = rng.sample([0, 1, rng.randint(0, 1)], 3)
    return Given(
        x=[cutpoint + (rng.randint(0, 6) + Fraction(1, 2)) * (1 if side else -1) for side in sides],
        y=[Fraction(round(outputs[side] * rng.uniform(0.7, 1.45))) for side in sides],
        cutpoint=cutpoint,
        left_value=outputs[0],
        right_value=outputs[1],
        shrinkage=Fraction(rng.choice([4, 5, 6, 8, 10, 12, 15, 20, 25]), 100),
        record=rng.randint(1, 3),
        asked=rng.choice(["prediction", "residual", "residual"]),
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    shrinkage = 1 if work.slips(UNSHRUNK) else given.shrinkage
    start = mean(given.y) if work.slips(FROM_MEAN) else 0
    outputs, predictions, residuals = [], [], []
    for record, (x, y) in enumerate(zip(given.x, given.y, strict=True), 1):

        def keep(name: str, value: Fraction, prompt: str, record: int = record) -> Fraction:
            if record != given.record:
                return work.step(f"{name}_{record}", value)
            return work.ask(f"{name}_{record}", value, prompt, exam=name == given.asked)

        output = given.left_value if (x < given.cutpoint) != work.slips(REVERSED) else given.right_value
        prediction = y - shrinkage * output if work.slips(SWAPPED) else start + shrinkage * output
        prompt = f"Calculate the boosted model's prediction for record {record} after the first tree."
        prediction = keep("prediction", prediction, prompt)
        residual = y + prediction if work.slips(ADDED) else y - prediction
        if work.slips(SHRUNK_RESIDUAL):
            residual = shrinkage * (y - output)
        prompt = f"Calculate the value for record {record} to which the second tree is fitted."
        residuals.append(keep("residual", residual, prompt))
        outputs.append(output)
        predictions.append(prediction)
    work.note(outputs=outputs, predictions=predictions, residuals=residuals)
