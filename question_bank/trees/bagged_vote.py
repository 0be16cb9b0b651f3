"""Combine bagged classification trees by majority vote and by average probability."""

from dataclasses import dataclass
from random import Random

from quizgen.formulas.descriptive import mean, median
from quizgen.questions import Fraction, Mistake, Probability, Work, decimal, require, same_length, stated, total

ABOUT = {"title": "Combining bagged trees", "kind": "numeric", "reading": "ISLR 8.2.1", "difficulty": 1}

SWAPPED = Mistake(
    "rules-swapped", "You swapped the rules. A vote counts trees above 0.5; the other compares their average with 0.5."
)
VOTE_SHARE = Mistake(
    "vote-share", "You used the share of trees that vote yes. Average the probabilities themselves.", minor=True
)
MEDIAN = Mistake("median", "You used the median of the probabilities. Use their mean.", minor=True)
WINNERS = Mistake("winners-only", "You averaged only the trees on the winning side of the vote. Average all of them.")
OTHER_CLASS = Mistake(
    "other-class", "You worked with the other class. Use the probabilities as they are given.", minor=True
)

SETTINGS = {
    "fraud": {"event": "a claim is fraudulent", "yes": "Fraud", "no": "Valid"},
    "lapses": {"event": "a policy will lapse", "yes": "Lapse", "no": "Renew"},
    "litigation": {"event": "a claim will go to trial", "yes": "Trial", "no": "Settle"},
}

PROMPT = """
An actuary bags {{ probabilities | length }} classification trees to predict whether {{ setting.event }} (class
{{ setting.yes }}) or not (class {{ setting.no }}). For one new case, the trees estimate the probability of
{{ setting.yes }} as:

{{ commas(probabilities) }}

Each tree votes for the class that it finds more likely.
"""

HINT = "A vote ignores how sure each tree is. An average does not."

SOLUTION = r"""
A tree votes for {{ setting.yes }} when its probability is above 0.5. That is so for {{ votes_for }} of the
{{ probabilities | length }} trees, so the majority vote predicts {{ setting.yes if majority_class else setting.no }}.

The other rule averages the probabilities first:

$$ \bar{p} = \frac{ {{ sum }} }{ {{ probabilities | length }} } {{ equals(average_probability, fraction=false) }} $$

This is {{ "above" if average_class else "below" }} 0.5, so it predicts
{{ setting.yes if average_class else setting.no }}.
{% if majority_class != average_class %}
The rules disagree because the trees in the minority are, on average, farther from 0.5 than those in the majority.
{% endif %}
"""

HALF = Fraction(1, 2)


@dataclass(frozen=True)
class Given:
    probabilities: list[Probability]
    setting: str = "fraud"

    def __post_init__(self) -> None:
        same_length(self, "probabilities", most=200)
        require(HALF not in self.probabilities, "one of the probabilities is 0.5, so that tree has no vote")
        votes = sum(p > HALF for p in self.probabilities)
        require(2 * votes != len(self.probabilities), "the probabilities give a tied vote")
        require(mean(self.probabilities) != HALF, "the probabilities average 0.5, which favors neither class")


def draw(rng: Random) -> Given:
    trees = rng.randint(7, 10)
    majority = trees // 2 + rng.choice([1, 1, 2])
    # A lukewarm majority against a confident minority makes the two rules disagree.
    reaches = [(0.02, 0.14), (0.22, 0.46)] if rng.random() < 0.65 else [(0.04, 0.45), (0.03, 0.3)]
    side = rng.choice([-1, 1])
    leads = [
        decimal(rng, *reaches[tree >= majority], 2) * (side if tree < majority else -side) for tree in range(trees)
    ]
    return Given([stated(HALF + lead, 2) for lead in rng.sample(leads, trees)], rng.choice(list(SETTINGS)))


def solve(given: Given, work: Work) -> None:
    setting, trees = SETTINGS[given.setting], len(given.probabilities)
    disagree = (median(given.probabilities) > HALF) != (mean(given.probabilities) > HALF)
    swapped = disagree and work.slips(SWAPPED)
    probabilities = [1 - p for p in given.probabilities] if work.slips(OTHER_CLASS) else given.probabilities
    prompt = f"Count the trees that vote for {setting['yes']}."
    votes = work.ask("votes_for", sum(p > HALF for p in probabilities), prompt, count=True, most=trees)
    by_vote = 2 * votes > trees

    average = work.step("sum", total(probabilities)) / trees
    work.prefer(abs(average - HALF) >= Fraction(1, 100), "the average is too near 0.5")
    if work.slips(VOTE_SHARE):
        average = votes / trees
    if work.slips(MEDIAN):
        average = median(probabilities)
    if work.slips(WINNERS):
        average = mean([p for p in probabilities if (p > HALF) == by_vote])

    classes = setting["yes"], setting["no"]
    work.decide("majority_class", by_vote != swapped, "State the class predicted by majority vote.", *classes)
    prompt = f"Calculate the average probability of {setting['yes']}."
    average = work.ask("average_probability", average, prompt, probability=True, paired="majority_class")
    prompt = "State the class predicted by the average probability."
    work.decide("average_class", (average > HALF) != swapped, prompt, *classes)
