"""Test a factor by the likelihood ratio of two nested models."""

from dataclasses import dataclass
from random import Random
from typing import Annotated

from quizgen.questions import Fraction, Limits, Mistake, Work, decimal, require, stated

from ._nested_test import Level, ask_critical_value, draw_level, draw_statistic

ABOUT = {"title": "Likelihood ratio test", "kind": "numeric", "reading": "Frees 11.3.2, 12.1.4", "difficulty": 2}

NOT_DOUBLED = Mistake("not-doubled", "You used the gain in log-likelihood as it stands. The statistic is twice that.")
AGAINST_NULL = Mistake(
    "against-intercept-only",
    "You compared the largest model with the intercept alone, which tests every predictor. Drop only the factor.",
)
OTHER_PAIR = Mistake(
    "wrong-pair", "You compared the two smaller models. Compare the two that differ only by the factor being tested."
)
FULL_DF = Mistake(
    "df-of-full-model", "You counted all the larger model's coefficients. The degrees of freedom are the extra ones."
)
LEVELS_DF = Mistake(
    "df-is-levels", "You took a degree of freedom for every level. The baseline level has no coefficient.", minor=True
)

SETTINGS = {
    "frequency": {"models": "Poisson regressions for claim counts", "factor": "territory"},
    "lapses": {"models": "logistic regressions for lapse", "factor": "sales channel"},
    "disability": {"models": "probit regressions for disability", "factor": "occupation class"},
    "visits": {"models": "Poisson regressions for clinic visits", "factor": "plan type"},
}

PROMPT = """
{% set shared = shared_predictors ~ " numeric predictor" ~ ("s" if shared_predictors != 1 else "") %}
An actuary fits nested {{ setting.models }} to the same data. Each has an intercept.

{{ grid(["Predictors", "Maximized log-likelihood"],
    ([("None", log_likelihood_null)] if log_likelihood_null is not none else [])
    + [(shared, log_likelihood_reduced), ("The same, and " ~ setting.factor, log_likelihood_full)]) }}

{{ setting.factor | capitalize }} is a factor with {{ extra_parameters + 1 }} levels. The actuary uses a likelihood
ratio test at the {{ percent(alpha) }} level. The null hypothesis $H_0$ is that {{ setting.factor }} has no effect,
once the numeric predictors are allowed for.
"""

HINT = "Find the two models that differ only by the factor, and count the coefficients that it adds."

SOLUTION = r"""
Compare the model that has {{ setting.factor }} with the one that lacks only that. The statistic is twice the gain in
log-likelihood:

$$ 2 [ {{ log_likelihood_full }} - {{ bracketed(log_likelihood_reduced) }} ] {{ equals(statistic) }} $$

One level of the factor is the baseline, so it adds {{ df }} coefficient{{ "s" if df != 1 }}, and that is the number of
degrees of freedom. The chi-square value with {{ percent(alpha) }} above it is {{ fixed(critical_value, 3) }}
({{ fixed(critical_value, 4) }} to one more place). The
statistic {{ "exceeds" if reject else "does not exceed" }} this, so $H_0$ is
{{ "rejected" if reject else "not rejected" }}.
"""


@dataclass(frozen=True)
class Given:
    log_likelihood_full: Fraction
    log_likelihood_reduced: Fraction
    extra_parameters: Annotated[int, Limits(1, 1000)]
    alpha: Level = Fraction(1, 20)
    shared_predictors: Annotated[int, Limits(0, 1000)] = 2
    log_likelihood_null: Fraction | None = None
    setting: str = "frequency"

    def __post_init__(self) -> None:
        full, reduced, null = self.log_likelihood_full, self.log_likelihood_reduced, self.log_likelihood_null
        require(full >= reduced, "log_likelihood_full must be at least log_likelihood_reduced")
        require(null is None or null <= reduced, "log_likelihood_null must be at most log_likelihood_reduced")


def draw(rng: Random) -> Given:
    extra, alpha, reduced = rng.randint(2, 6), draw_level(rng), decimal(rng, -1900, -150, 2)
    gain = draw_statistic(rng, alpha, extra) / 2
    earlier_gain = gain * rng.choice([rng.uniform(0.6, 0.9), rng.uniform(1.2, 2.5)])
    return Given(
        log_likelihood_full=stated(reduced + gain, 2),
        log_likelihood_reduced=reduced,
        extra_parameters=extra,
        alpha=alpha,
        shared_predictors=rng.randint(2, 4),
        log_likelihood_null=stated(reduced - earlier_gain, 2),
        setting=rng.choice(list(SETTINGS)),
    )


def solve(given: Given, work: Work) -> None:
    larger, smaller = given.log_likelihood_full, given.log_likelihood_reduced
    if given.log_likelihood_null is not None:
        if work.slips(AGAINST_NULL):
            smaller = given.log_likelihood_null
        if work.slips(OTHER_PAIR):
            larger, smaller = smaller, given.log_likelihood_null
    statistic = (larger - smaller) * (1 if work.slips(NOT_DOUBLED) else 2)
    statistic = work.ask("statistic", statistic, "Calculate the test statistic.", least=0, paired="reject")

    df = given.extra_parameters + work.slips(LEVELS_DF) + (given.shared_predictors + 1) * work.slips(FULL_DF)
    critical = ask_critical_value(work, given.alpha, work.step("df", df))
    work.decide("reject", statistic > critical, "State the decision.", "Reject $H_0$", "Do not reject $H_0$")
