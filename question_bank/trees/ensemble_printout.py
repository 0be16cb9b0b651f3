"""Read what R's `randomForest` and `gbm` packages print."""

from dataclasses import dataclass
from random import Random
from typing import Annotated, Literal, NamedTuple

from quizgen.questions import Count, Limits, Mistake, Option, Work, fixed, require, sqrt, stated, total
from quizgen.questions.printouts import aligned, as_given, printout

from ._claims import Point, boosting_points, forest_points
from ._settings import NUMERIC_VARIABLES, PORTFOLIOS, VARIABLES

ABOUT = {"title": "R output for an ensemble", "kind": "output", "reading": "ISLR 8.3.3, 8.3.4", "difficulty": 2}

UNEXPLAINED = Mistake("share-unexplained", "That is the share of the variance that is left. Take it from 100%.")
ROOTS = Mistake("roots-compared", "You compared standard deviations. Compare the squared error with the variance.")
SPLITS = Mistake("splits-for-leaves", "That is the number of splits. A tree has one more leaf than it has splits.")
LEVELS = Mistake("depth-as-levels", "You took interaction.depth as levels of a full tree. In gbm it counts splits.")

SETTINGS = PORTFOLIOS

PROMPT = """
An actuary uses R to model {{ setting.response }} from five predictors, with {{ records }} {{ setting.records }}.
{% if package == "randomForest" %}
The variance of the response, with divisor $n$, is {{ variance }}. One figure in the output is hidden.
{% endif %}

{{ output }}
"""

HINT = "Match each argument of the call to its part in the algorithm, and ask what each column measures."

SOLUTION = r"""
{% if package == "randomForest" %}
The percentage of variance explained compares the out-of-bag mean squared error with the variance of the response:

$$ 100 \left( 1 - \frac{ {{ mse }} }{ {{ variance }} } \right) {{ equals(explained, fraction=false) }} $$

With {{ size }} of the 5 predictors tried at each split, this is {{ "bagging" if size == 5 else "not bagging" }}. The
first importance column is the rise in out-of-bag error when a predictor is permuted, and the second is the total fall
in training RSS at its splits. Neither has a direction.
{% else %}
In gbm, interaction.depth is the number of splits in each tree. Each split adds one leaf, so a tree has at most
${{ size }} + 1 = {{ leaves }}$ leaves.

The trees are fitted in sequence to the residuals, and each is multiplied by the shrinkage. Relative influence shares
out the total fall in squared error among the predictors, and has no direction.
{% endif %}

The statement that holds is: {{ right }}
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
    variance = rng.randrange(4000, 9900, 10)
    mse = stated(variance * rng.uniform(0.2, 0.7), 3)
    left = sqrt(mse / variance) if work.slips(ROOTS) else mse / variance
    prompt = "Calculate the hidden percentage of variance explained."
    explained = 100 * (left if work.slips(UNEXPLAINED) else 1 - left)
    work.ask("explained", explained, prompt, unit="percent", least=0, most=100)
    work.note(mse=mse, variance=variance)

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
        "                    % Var explained: ?",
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
    work.note(output=output, records=records, right=points[right].true)
