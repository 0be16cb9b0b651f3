"""Measure how mixed one node of a classification tree is."""

from dataclasses import dataclass
from random import Random

from quizgen.formulas.trees import log_likelihood, misclassified, shares
from quizgen.questions import Count, Mistake, Work

from ._impurity import MEASURES, Measure, impurity, require_nodes, written_out
from ._settings import CLASSIFICATIONS

ABOUT = {"title": "Impurity of a node", "kind": "numeric", "reading": "ISLR 8.1.2", "difficulty": 1}

MAJORITY = Mistake("majority-share", "That is the share that the node gets right. The error rate is the rest.")
DOUBLED = Mistake(
    "doubled", r"You doubled the sum. The shortcut $2p(1 - p)$ for two classes already is the whole sum over classes."
)
BARE_LOGS = Mistake("unweighted-logs", "You added the logarithms as they are. Multiply each by its proportion first.")

TWO_CLASSES = Mistake(
    "classes-merged", "You merged all but the most common class into one. Each class has its own term.", minor=True
)
OTHER_MEASURE = Mistake(
    "other-measure", "That is another of the three measures of impurity. Check which one is asked for.", minor=True
)

SETTINGS = CLASSIFICATIONS

PROMPT = """
A classification tree predicts {{ setting.outcome }}. The table counts the training {{ setting.records }} in one node.

{{ table("Class", {"Count": class_counts}, setting.names(class_counts | length)) }}
"""

HINT = "Turn the counts into proportions. All three measures are 0 for a node that holds a single class."

SOLUTION = r"""
Each measure depends only on the class proportions $p_k$. The node holds {{ n }} {{ setting.records }} and predicts its
most common class, so the error rate is the share outside that class:

$$ E = 1 - \max_k p_k = 1 - \frac{ {{ class_counts | max }} }{ {{ n }} } {{ equals(error_rate, fraction=false) }} $$

The Gini index is $G = \sum_k p_k (1 - p_k)$, with a term for every class:

$$ G = {{ written_out("gini", class_counts) }} {{ equals(gini, fraction=false) }} $$

The entropy is $D = -\sum_k p_k \ln p_k$:

$$ D = {{ written_out("entropy", class_counts) }} {{ equals(entropy, fraction=false) }} $$
"""


@dataclass(frozen=True)
class Given:
    class_counts: list[Count]
    measure: Measure = "gini"  # the one that the exam form asks for
    setting: str = "renewals"

    def __post_init__(self) -> None:
        require_nodes([self.class_counts], "class_counts")


def draw(rng: Random) -> Given:
    counts = [rng.randint(28, 70), *(rng.randint(3, 24) for _ in range(rng.choice([1, 2, 2, 3])))]
    rng.shuffle(counts)
    return Given(counts, rng.choice(MEASURES), rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    counts = given.class_counts
    n = work.step("n", sum(counts))
    wrong = max(counts) if work.slips(MAJORITY) else misclassified(counts)
    work.ask("error_rate", wrong / n, "Calculate the node's classification error rate.", probability=True)

    if len(counts) > 2 and work.slips(TWO_CLASSES):
        counts = [max(counts), misclassified(counts)]
    gini = impurity(work, "gini", counts, "class") * (2 if work.slips(DOUBLED) else 1)
    entropy = impurity(work, "entropy", counts, "class")
    if work.slips(BARE_LOGS):
        entropy = -log_likelihood([1] * len(counts), shares(counts))
    if work.slips(OTHER_MEASURE):
        gini, entropy = wrong / n, gini
    work.ask("gini", gini, "Calculate the node's Gini index.", least=0, most=1, exam=given.measure == "gini")
    work.ask("entropy", entropy, "Calculate the node's entropy, using natural logarithms.", least=0)
    work.note(written_out=written_out)
