"""Fill the blanks in the summary of a linear model, as R prints it."""

from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Literal, NamedTuple, get_args

from quizgen.formulas.distributions import f_upper_tail, t_upper_tail
from quizgen.formulas.regression import f_ratio, r_squared_from_f
from quizgen.formulas.selection import adjusted_r_squared
from quizgen.questions import (
    Fraction,
    Mistake,
    OpenProbability,
    Positive,
    Size,
    Work,
    require,
    same_length,
    sqrt,
    stated,
)
from quizgen.questions.printouts import as_given, coefficient_table, p_value, printout

ABOUT = {"title": "Reading a linear model's summary", "kind": "output", "reading": "ISLR 3.2, 3.6", "difficulty": 2}

INVERTED = Mistake("t-inverted", "You took the t value as standard error over estimate. It is estimate over error.")
AS_VARIANCE = Mistake("variance-for-error", "You squared the standard error in the t value. It enters unsquared.")
ERROR_ROOTED = Mistake("error-rooted", "You treated the Std. Error column as a variance. It is already a root.")
DF_AS_N = Mistake("df-as-n", "You took the residual degrees of freedom as $n$. Add one for each coefficient.")
NO_INTERCEPT = Mistake("intercept-not-counted", "You did not count the intercept. It uses a degree of freedom too.")
ADJUSTED = Mistake("adjusted-for-plain", "You used the adjusted $R^2$. The formula needs the multiple $R^2$.")
NO_DF = Mistake("ratio-without-df", "That is explained over unexplained. Divide each by its degrees of freedom first.")
INTERCEPT_TESTED = Mistake(
    "intercept-tested", "You counted the intercept in the numerator's degrees of freedom. Only the slopes are tested."
)
OVER_TOTAL = Mistake("unexplained-omitted", "You left $1 - R^2$ out of the denominator of the F statistic.")


class Predictor(NamedTuple):
    name: str
    mean: float
    sd: float
    sign: int


MODELS = {
    "claims": [
        Predictor("value", 22, 7, 1),
        Predictor("age", 6, 3, -1),
        Predictor("urban", 0.5, 0.5, 1),
        Predictor("speed", 35, 9, 1),
    ],
    "lapses": [
        Predictor("increase", 6, 3, 1),
        Predictor("duration", 8, 4, -1),
        Predictor("online", 0.4, 0.5, 1),
        Predictor("age", 45, 8, -1),
    ],
    "disability": [
        Predictor("age", 44, 9, 1),
        Predictor("severity", 5, 2, 1),
        Predictor("manual", 0.5, 0.5, 1),
        Predictor("rehab", 6, 3, -1),
    ],
}
MOST_COEFFICIENTS = 5

SETTINGS = {
    "claims": {"y": "repair cost in hundreds", "records": "collision claims"},
    "lapses": {"y": "lapses per 1,000 policies", "records": "blocks of business"},
    "disability": {"y": "days off work", "records": "disability claims"},
}

PROMPT = """
An actuary fits a linear model of {{ setting.y }} to a sample of {{ setting.records }}. Some entries of R's summary
have been replaced by question marks.

{{ summary() }}
"""

HINT = "Each t value comes from the two entries before it. Every coefficient uses one degree of freedom."

SOLUTION = r"""
{% set b, se = estimates[row], standard_errors[row] %}
A t value is the estimate divided by its standard error. So for `{{ name }}`,

{% if blank == "t_value" %}
$$ t = \frac{ {{ b }} }{ {{ se }} } {{ equals(entry, fraction=false) }} $$
{% elif blank == "estimate" %}
$$ \text{estimate} = t \times se = {{ t }} \times {{ se }} {{ equals(entry, fraction=false) }} $$
{% else %}
$$ se = \frac{\text{estimate} }{t} = \frac{ {{ b }} }{ {{ t }} } {{ equals(entry, fraction=false) }} $$
{% endif %}

The residual degrees of freedom are $n - k - 1$, with $k = {{ k }}$ slopes, so
$n = {{ residual_df }} + {{ k }} + 1 = {{ n }}$.

The F statistic compares the explained and unexplained shares, each per degree of freedom:

$$ F = \frac{R^2 / k}{(1 - R^2) / (n - k - 1)}
= \frac{ {{ r_squared }} / {{ k }} }{ {{ 1 - r_squared }} / {{ residual_df }} }
{{ equals(f_statistic, fraction=false) }} $$
"""

Column = Literal["estimate", "standard_error", "t_value"]
COLUMNS: tuple[Column, ...] = get_args(Column)


@dataclass(frozen=True)
class Given:
    estimates: list[Fraction]
    standard_errors: list[Positive]
    residual_sd: Positive
    residual_df: Size
    r_squared: OpenProbability
    row: Size = 1
    blank: Column = "t_value"
    focus: Literal["entry", "n", "f_statistic"] = "f_statistic"
    setting: str = "claims"

    def __post_init__(self) -> None:
        same_length(self, "estimates", "standard_errors", least=2, most=MOST_COEFFICIENTS)
        require(self.row < len(self.estimates), "row must be the number of one of the slopes")
        require(_printed_t(self) != 0, "estimates and standard_errors must give the blanked row a t value other than 0")
        require(self.residual_df <= 10_000, "residual_df must be at most 10,000")


def _printed_t(given: Given) -> Fraction:
    return stated(given.estimates[given.row] / given.standard_errors[given.row], 3)


def _printed_adjusted(given: Given) -> Fraction:
    k = len(given.estimates) - 1
    return stated(adjusted_r_squared(given.r_squared, given.residual_df + k + 1, k), 4)


def draw(rng: Random) -> Given:
    """The numbers are those of nearly uncorrelated predictors, so that they agree with each other."""
    setting, k, df, s = rng.choice(list(SETTINGS)), rng.randint(2, 4), rng.randint(20, 60), rng.uniform(5, 12)
    predictors, n = MODELS[setting][:k], df + k + 1
    errors = [s * rng.uniform(0.85, 1.15) / (predictor.sd * n**0.5) for predictor in predictors]
    ratios = [predictor.sign * rng.uniform(1.2, 4.8) for predictor in predictors]
    levers = [predictor.mean * error for predictor, error in zip(predictors, errors, strict=True)]
    intercept = rng.uniform(45, 70) - sum(t * lever for t, lever in zip(ratios, levers, strict=True))
    intercept_error = (s**2 / n + sum(lever**2 for lever in levers)) ** 0.5
    f = Fraction(sum(t**2 for t in ratios) / k * rng.uniform(1, 1.1))
    return Given(
        estimates=[stated(b, 4) for b in (intercept, *(t * error for t, error in zip(ratios, errors, strict=True)))],
        standard_errors=[stated(error, 4) for error in (intercept_error, *errors)],
        residual_sd=stated(s, 3 if s < 10 else 2),
        residual_df=df,
        r_squared=stated(r_squared_from_f(f, k, df), 4),
        row=rng.randint(1, k),
        blank=rng.choice(COLUMNS),
        focus=rng.choice(["entry", "entry", "n", "f_statistic", "f_statistic"]),
        setting=setting,
    )


def _summary(given: Given) -> str:
    k, df = len(given.estimates) - 1, given.residual_df
    names = ["(Intercept)", *(predictor.name for predictor in MODELS[given.setting][:k])]
    blanks = [(given.row, COLUMNS.index(given.blank))]
    p = f_upper_tail(float(f_ratio(given.r_squared, k, 1 - given.r_squared, df)), k, df)
    return printout(
        "Coefficients:",
        coefficient_table(
            names,
            given.estimates,
            given.standard_errors,
            lambda t: 2 * t_upper_tail(t, df),
            blanks=blanks,
            starred=False,
        ),
        "",
        f"Residual standard error: {as_given(given.residual_sd)} on {df} degrees of freedom",
        f"Multiple R-squared: {as_given(given.r_squared)}, Adjusted R-squared: {as_given(_printed_adjusted(given))}",
        f"F-statistic: ? on {k} and {df} DF, p-value: {p_value(p)}",
    )


def _blanked_entry(given: Given, work: Work) -> Fraction:
    estimate, error, t = given.estimates[given.row], given.standard_errors[given.row], _printed_t(given)
    work.note(t=t)
    if given.blank == "standard_error":
        error = estimate * t if work.slips(INVERTED) else estimate / t
        return error**2 if work.slips(ERROR_ROOTED) else sqrt(error) if work.slips(AS_VARIANCE) else error
    error = sqrt(error) if work.slips(ERROR_ROOTED) else error**2 if work.slips(AS_VARIANCE) else error
    if given.blank == "estimate":
        return error / t if work.slips(INVERTED) else t * error
    return error / estimate if work.slips(INVERTED) else estimate / error


def solve(given: Given, work: Work) -> None:
    k, df, name = len(given.estimates) - 1, given.residual_df, MODELS[given.setting][given.row - 1].name
    # The p-values are slow, so the printout is made only for the prompt, and not on every run.
    work.note(summary=partial(_summary, given), k=k, name=name)
    prompt = f"Calculate the missing {given.blank.replace('_', ' ')} for the coefficient of `{name}`."
    least = 0 if given.blank == "standard_error" else None
    work.ask("entry", _blanked_entry(given, work), prompt, least=least, exam=given.focus == "entry")

    n = df if work.slips(DF_AS_N) else df + k + 1 - work.slips(NO_INTERCEPT)
    prompt = "Determine the number of observations."
    work.ask("n", n, prompt, count=True, exam=given.focus == "n", among=range(max(1, df - k - 2), df + k + 6))

    r_squared = _printed_adjusted(given) if work.slips(ADJUSTED) else given.r_squared
    explained = work.step("explained", r_squared / (k + work.slips(INTERCEPT_TESTED)))
    unexplained = work.step("unexplained", (Fraction(1) if work.slips(OVER_TOTAL) else 1 - r_squared) / df)
    f = r_squared / (1 - r_squared) if work.slips(NO_DF) else explained / unexplained
    work.ask("f_statistic", f, "Calculate the missing F statistic.", least=0)
