"""Read off a plot how many principal components reach a target share of the variance."""

from dataclasses import dataclass
from itertools import accumulate
from random import Random
from typing import Annotated

from quizgen.questions import Limits, Mistake, Work, require, same_length
from quizgen.questions.figures import Axis, Figure, Line, Panel

ABOUT = {"title": "Scree plot", "kind": "plot", "reading": "ISLR 12.2.3", "difficulty": 1}

SHORT = Mistake("stopped-short", "That many components stay below the target. Go on until the total reaches it.")
EXTRA = Mistake("one-too-many", "That reaches the target, but is not the fewest components that do.")

PROMPT = """
The plot shows the percentage of variance explained by each principal component of {{ shares | length }} variables.
"""

HINT = "Keep a running total of the shares."

SOLUTION = """
Add the shares from the left until the total reaches {{ target }}%.

{{ table("Component", {"Share (%)": shares, "Total (%)": totals}) }}

It first does so at component {{ components }}.
"""


@dataclass(frozen=True)
class Given:
    shares: list[Annotated[int, Limits(0, 100)]]
    target: Annotated[int, Limits(1, 100)]

    def __post_init__(self) -> None:
        same_length(self, "shares", least=2, most=12)
        require(sum(self.shares) == 100, "shares must add up to 100")


def draw(rng: Random) -> Given:
    cuts = sorted(rng.sample(range(2, 100, 2), rng.randint(6, 7)))
    shares = sorted((high - low for low, high in zip([0, *cuts], [*cuts, 100], strict=True)), reverse=True)
    needed = rng.randint(1, 5)
    return Given(shares, sum(shares[:needed]) - shares[needed - 1] // 2)


def solve(given: Given, work: Work) -> None:
    totals = list(accumulate(given.shares))
    work.prefer(all(abs(total - given.target) >= 4 for total in totals), "a total is too near the target to read")
    needed = next(number for number, total in enumerate(totals, 1) if total >= given.target)
    needed += work.slips(EXTRA) - (needed > 1 and work.slips(SHORT))
    work.note(totals=totals)
    prompt = f"Find the fewest components that explain at least {given.target}% of the variance."
    work.ask("components", needed, prompt, count=True, among=range(1, len(totals) + 1))


def figure(given: Given) -> Figure:
    numbers = list(range(1, len(given.shares) + 1))
    panel = Panel(
        [Line(numbers, given.shares, marker="dot")],
        x=Axis("Principal component", ticks=numbers),
        y=Axis("Variance explained (%)", limits=(0, given.shares[0] + 4), grid=True),
    )
    return Figure([panel], alt="The percentage of variance explained, by principal component")
