"""Score a split of a classification tree by the impurity of its children, and compare it with a rival."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from quizgen.formulas.descriptive import weighted_mean
from quizgen.formulas.trees import misclassified, pooled
from quizgen.questions import Count, Fraction, Mistake, Work, argmin, require, total

from ._impurity import MEASURE_NAMES, MEASURES, Measure, impurity, require_nodes, written_out
from ._settings import CLASSIFICATIONS

ABOUT = {"title": "Impurity of a split", "kind": "numeric", "reading": "ISLR 8.1.2", "difficulty": 2}

UNWEIGHTED = Mistake(
    "unweighted", "You took the plain mean of the two children. Weight each by its share of the records.", minor=True
)
SWAPPED = Mistake("weights-swapped", "You gave each child the other's weight. Weight it by its own size.", minor=True)
SUMMED = Mistake("children-summed", "You added the two children's values. Average them, weighted by size.")
CORRECT = Mistake("correct-counted", "You counted each child's most common class. Count the records outside it.")
LARGER = Mistake("larger-preferred", "You took the split with the larger value. A split should leave little impurity.")

SETTINGS = CLASSIFICATIONS

PROMPT = """
A classification tree predicts {{ setting.outcome }}. The table counts the training {{ setting.records }} in each child
of {{ "two candidate splits of the same node" if rival_left else "a candidate split" }}.

{{ grid(["Child"] + setting.names(left_counts | length), rows) }}

The impurity of a split is the average over its children, weighted by their sizes.
"""

HINT = "Work out each child on its own, from its own class proportions, before combining the two."

SOLUTION = r"""
Each child predicts its most common class and misclassifies the rest, so {{ split }} misclassifies
${{ terms(errors) }} = {{ misclassified }}$ {{ setting.records }}.

{% for name, symbol, formula, children, whole in [
    ("gini", "G", "\\sum p(1 - p)", gini_child, gini), ("entropy", "D", "-\\sum p \\ln p", entropy_child, entropy)] %}
The {{ names[name] }} of a child is ${{ symbol }} = {{ formula }}$. Find it for each child, then weight by size:

$$ {{ symbol }}_L = {{ written_out(name, left_counts) }} {{ equals(children[0], fraction=false) }} $$

$$ {{ symbol }}_R = {{ written_out(name, right_counts) }} {{ equals(children[1], fraction=false) }} $$

$$ {{ symbol }} = \frac{ {{ products(sizes, children) }} }{ {{ sizes | sum }} } {{ equals(whole, fraction=false) }} $$

{% endfor %}
{% if rival_left %}
In the same way, the weighted {{ names[measure] }} of Split 2 is

$$ \frac{ {{ products(rival_sizes, rival_child) }} }{ {{ sizes | sum }} } {{ equals(rival, fraction=false) }} $$

The split that leaves less impurity is chosen: Split {{ 1 if first_chosen else 2 }}.
{% endif %}
"""


@dataclass(frozen=True)
class Given:
    left_counts: list[Count]
    right_counts: list[Count]
    rival_left: list[Count] = field(default_factory=list)  # the left child of a second split of the same node
    measure: Measure = "gini"
    setting: str = "renewals"

    def __post_init__(self) -> None:
        require_nodes([self.left_counts, self.right_counts], "left_counts and right_counts")
        if self.rival_left:
            require(len(self.rival_left) == len(self.left_counts), "rival_left needs a count for each class")
            require(min(self.rival_right) >= 0, "rival_left has more of a class than the node does")
            require_nodes([self.rival_left, self.rival_right], "rival_left")

    @property
    def rival_right(self) -> list[int]:
        return pooled([self.left_counts, self.right_counts, [-count for count in self.rival_left]])


def draw(rng: Random) -> Given:
    classes = rng.choice([2, 2, 3])
    # A large child that is nearly pure and a small one that is mixed, so that the weights matter.
    large = [rng.randint(40, 75), *(rng.randint(2, 10) for _ in range(classes - 1))]
    small = [rng.randint(4, 12), *(rng.randint(8, 18) for _ in range(classes - 1))]
    if rng.random() < 0.4:
        large = [rng.randint(30, 45), *(rng.randint(14, 28) for _ in range(classes - 1))]
        small = [rng.randint(1, 4), rng.randint(16, 30), rng.randint(1, 3)][:classes]
    left, right = rng.sample([large, small], 2)
    rival = []
    if rng.random() < 0.3:
        first, *others = pooled([left, right])
        rival = [round(first * rng.uniform(0.7, 0.95)), *(round(n * rng.uniform(0.15, 0.5)) for n in others)]
    return Given(left, right, rival, rng.choice(MEASURES), rng.choice(list(SETTINGS)))


def _weighted(work: Work, measure: Measure, children: Sequence[list[int]], name: str) -> Fraction:
    sides = zip(children, ("left", "right"), strict=True)
    values = work.steps(f"{name}_child", [impurity(work, measure, counts, f"{name}_{side}") for counts, side in sides])
    sizes = [sum(counts) for counts in children]
    if work.slips(UNWEIGHTED):
        sizes = [1, 1]
    if work.slips(SWAPPED):
        sizes.reverse()
    return total(values) if work.slips(SUMMED) else weighted_mean(values, sizes)


def solve(given: Given, work: Work) -> None:
    children = [given.left_counts, given.right_counts]
    split = "Split 1" if given.rival_left else "the split"
    errors = [max(counts) if work.slips(CORRECT) else misclassified(counts) for counts in children]
    work.ask("misclassified", sum(errors), f"Count the training records that {split} misclassifies.", count=True)

    scores = {}
    for measure in MEASURES:
        logarithms = ", using natural logarithms" if measure == "entropy" else ""
        scores[measure] = work.ask(
            measure,
            _weighted(work, measure, children, measure),
            f"Calculate the weighted {MEASURE_NAMES[measure]} of {split}{logarithms}.",
            least=0,
            most=1 if measure == "gini" else None,
            exam=measure == given.measure,
            paired="first_chosen" if given.rival_left and measure == given.measure else None,
        )

    labels = ["Left", "Right"]
    if given.rival_left:
        rivals = [given.rival_left, given.rival_right]
        rival = work.step("rival", _weighted(work, given.measure, rivals, "rival"))
        work.prefer(abs(rival - scores[given.measure]) > rival / 40, "the two splits are too close")
        first = argmin([scores[given.measure], rival], "impurity between left_counts and rival_left") == 0
        prompt = f"State which split the {MEASURE_NAMES[given.measure]} prefers."
        work.decide("first_chosen", first != work.slips(LARGER), prompt, "Split 1", "Split 2")
        work.note(rival_sizes=[sum(counts) for counts in rivals])
        labels = [f"Split {number}, {side}" for number in (1, 2) for side in ("left", "right")]
        children += rivals
    work.note(
        rows=[[label, *counts] for label, counts in zip(labels, children, strict=True)],
        sizes=[sum(counts) for counts in children[:2]],
        errors=errors,
        split=split,
        names=MEASURE_NAMES,
        written_out=written_out,
    )
