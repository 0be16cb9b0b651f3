"""Read what R's `randomForest` and `gbm` packages print."""

from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal, NamedTuple

from quizgen.questions import Count, Limits, Mistake, Option, Work, decimal, fixed, require, stated, total
from quizgen.questions.printouts import aligned, as_given, printout

from ._claims import Point, boosting_points, forest_points
from ._settings import NUMERIC_VARIABLES, PORTFOLIOS, VARIABLES

ABOUT = {"title": "R output for an ensemble", "kind": "output", "reading": "ISLR 8.3.3, 8.3.4", "difficulty": 2}

EXPLAINED = Mistake("share-explained", "You divided by the share explained. The residuals are the share that is left.")
MULTIPLIED = Mistake(
    "multiplied", "You multiplied by the share left unexplained. The residuals are that share: divide."
)
SPLITS = Mistake("splits-for-leaves", "That is the number of splits. A tree has one more leaf than it has splits.")
LEVELS = Mistake("depth-as-levels", "You took interaction.depth as levels of a full tree. In gbm it counts splits.")

SETTINGS = PORTFOLIOS

PROMPT = """
An actuary uses R to model {{ setting.response }} from five predictors, with {{ records }} {{ setting.records }}.

{{ output }}
"""

HINT = "Match each argument of the call to its part in the algorithm, and ask what each column measures."

SOLUTION = r"""
{% if package == "randomForest" %}
The share not explained is the out-of-bag mean squared error over the variance of the response. So that variance is

$$ \frac{ {{ mse }} }{ 1 - {{ explained / 100 }} } {{ equals(variance, fraction=false) }} $$

With {{ size }} of the 5 predictors tried at each split, this is {{ "bagging" if size == 5 else "not bagging" }}. The
first importance column measures the rise in out-of-bag error when a predictor is permuted, and the second the total
fall in training RSS at its splits. Neither has a direction.
{% else %}
In gbm, interaction.depth is the number of splits in each tree. Each split adds one leaf, so a tree has at most
${{ size }} + 1 = {{ leaves }}$ leaves.

The trees are fitted in sequence to the residuals, and each is multiplied by the shrinkage. Relative influence shares
out the total fall in squared error among the predictors, and has no direction.
{% endif %}

{{ evidence }}
So the statement that holds is: {{ right }}
"""


@dataclass(frozen=True)
class Given:
    package: Literal["randomForest", "gbm"]
    size: Annotated[int, Limits(2, VARIABLES)]  # mtry, or interaction.depth
    data_seed: Count
    setting: str = "motor"

    def __post_init__(self) -> None:
        require(self.package != "gbm" or self.size < VARIABLES, f"size must be below {VARIABLES} for gbm")


class Fit(NamedTuple):
    output: str
    points: dict[str, Point]


def draw(rng: Random) -> Given:
    seed, setting = rng.randrange(10**6), rng.choice(list(SETTINGS))
    if rng.random() < 0.6:
        return Given("randomForest", rng.choice([2, 3, VARIABLES, VARIABLES]), seed, setting)
    return Given("gbm", rng.randint(2, VARIABLES - 1), seed, setting)


def _strengths(rng: Random) -> list[float]:
    """Shares of the signal, largest first and well apart."""
    weights = [rng.uniform(0.9, 1.1) * 0.62**rank for rank in range(VARIABLES)]
    return [weight / sum(weights) for weight in weights]


def _forest(given: Given, work: Work, rng: Random, records: int) -> Fit:
    portfolio = SETTINGS[given.setting]
    variance, explained = rng.uniform(4000, 9900), decimal(rng, 55, 80, 2)
    mse = stated(variance * (1 - explained / 100), 3)
    left = work.step("unexplained", explained / 100 if work.slips(EXPLAINED) else 1 - explained / 100)
    prompt = "Calculate the variance of the response (with divisor $n$) that the output implies."
    work.ask("variance", mse * left if work.slips(MULTIPLIED) else mse / left, prompt, least=0)
    work.note(mse=mse, explained=explained)
    # Node purity favors a numeric predictor, so the two columns disagree about the first place.
    numeric = rng.choice(portfolio.names[:NUMERIC_VARIABLES])
    first, *others = rng.sample([name for name in portfolio.names if name != numeric], VARIABLES - 1)
    permuted = dict(zip([first, numeric, *others], _strengths(rng), strict=True))
    purity = dict(zip([numeric, first, *others], _strengths(rng), strict=True))
    removed = 0.88 * records * variance
    rows = [[name, f"{90 * permuted[name]:.6f}", f"{removed * purity[name]:.1f}"] for name in portfolio.names]
    trees = rng.choice([300, 500, 800, 1000])
    output = printout(
        "> fit\n\nCall:",
        f" randomForest(formula = {portfolio.column} ~ ., data = train,",
        f"     mtry = {given.size}, ntree = {trees}, importance = TRUE)",
        "               Type of random forest: regression",
        f"                     Number of trees: {trees}",
        f"No. of variables tried at each split: {given.size}\n",
        f"          Mean of squared residuals: {as_given(mse)}",
        f"                    % Var explained: {as_given(explained)}",
        "> importance(fit)",
        aligned([["", "%IncMSE", "IncNodePurity"], *rows]),
    )
    return Fit(output, forest_points(given.size, VARIABLES, first, numeric, numeric))


def _boosting(given: Given, work: Work, rng: Random) -> Fit:
    portfolio = SETTINGS[given.setting]
    leaves = 2**given.size if work.slips(LEVELS) else given.size + (not work.slips(SPLITS))
    work.ask("leaves", leaves, "Determine the greatest number of leaves that one tree can have.", count=True)

    names = rng.sample(portfolio.names, VARIABLES)
    influences = [stated(100 * share, 6) for share in _strengths(rng)]
    influences[-1] = stated(100 - total(influences[:-1]), 6)
    trees, shrinkage = rng.choice([1000, 2000, 5000]), rng.choice(["0.005", "0.01", "0.02", "0.05", "0.1"])
    rows = [[name, name, as_given(value)] for name, value in zip(names, influences, strict=True)]
    output = printout(
        "> fit",
        f'gbm(formula = {portfolio.column} ~ ., distribution = "gaussian",',
        f"    data = train, n.trees = {trees}, interaction.depth = {given.size},",
        f"    shrinkage = {shrinkage})",
        "A gradient boosted model with gaussian loss function.",
        f"{trees} iterations were performed.",
        f"There were {VARIABLES} predictors of which {VARIABLES} had non-zero influence.",
        "> summary(fit)",
        aligned([["", "var", "rel.inf"], *rows]),
    )
    numeric = next(name for name in names if name in portfolio.names[:NUMERIC_VARIABLES])
    return Fit(output, boosting_points(given.size, shrinkage, names[0], fixed(influences[0], 0), numeric))


def solve(given: Given, work: Work) -> None:
    rng = Random(given.data_seed)
    records = rng.randrange(300, 1000, 50)
    output, points = (
        _forest(given, work, rng, records) if given.package == "randomForest" else _boosting(given, work, rng)
    )
    # The two columns' points settle each other, so only one of them is offered.
    spare = rng.choice(["permuting", "purity"])
    offered = [key for key in points if key != spare]
    right = rng.choice(offered)
    options = [
        Option(key, points[key].true if key == right else points[key].false, points[key].mistake) for key in offered
    ]
    work.choose("statement", right, "Determine which statement about this model is correct.", options, exam=True)
    work.note(output=output, records=records, right=points[right].true, evidence=points[right].evidence)
