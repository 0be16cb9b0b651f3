"""Read significance, a Wald statistic and a confidence limit from the summary of a GLM."""

from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import combinations
from math import erfc, sqrt
from random import Random
from statistics import NormalDist
from typing import Annotated, Literal

from quizgen.questions import Fraction, Limits, Mistake, Option, Work, exp, require, same_length, stated
from quizgen.questions.printouts import coefficient_table, printout
from quizgen.questions.text import listed, percent

from ._nested_test import Level, draw_level

ABOUT = {"title": "Reading a GLM summary", "kind": "output", "reading": "Frees 11.3.2, 11.4, 12.1.4", "difficulty": 2}

LARGE_P = Mistake("large-p-significant", "Those have the large p-values. A small p-value is what shows significance.")
BY_SIZE = Mistake(
    "judged-by-size", "Those have the largest coefficients, but size depends on the units. Go by the p-values."
)
POSITIVE = Mistake("judged-by-sign", "You left out negative coefficients. A two-sided test counts either direction.")
HIDDEN_ROW = Mistake(
    "hidden-row-misjudged", "Check the row with hidden entries too. Compare its z value with the normal table."
)
BY_VARIANCE = Mistake("divided-by-variance", "You divided by the square of the standard error. Divide by the error.")
NOT_EXPONENTIATED = Mistake("not-exponentiated", "That is a limit for the coefficient. Exponentiate it.")
MARGIN_OUTSIDE = Mistake(
    "margin-after-exponentiating",
    "You exponentiated the estimate and then applied the margin. Find the coefficient's limit first.",
    minor=True,
)
NO_MULTIPLIER = Mistake("multiplier-omitted", "You went one standard error. Multiply it by the normal quantile.")
OTHER_END = Mistake("other-limit", "That is the other end of the interval.")
ONE_TAIL = Mistake("one-tailed", "You used a one-tailed quantile. The interval leaves half in each tail.", minor=True)


@dataclass(frozen=True)
class Setting:
    """`terms` gives each predictor's usual standard error, signed as its effect. The last two are indicators."""

    model: str
    response: str
    family: str
    ratio: str
    terms: dict[str, float]


SETTINGS = {
    "lapses": Setting(
        "a logistic regression for whether a policy lapses",
        "lapse",
        "binomial",
        "odds ratio",
        {"age": -0.006, "tenure": -0.02, "increase": 0.03, "monthly": 0.2, "bundled": -0.22},
    ),
    "frequency": Setting(
        "a Poisson regression for a driver's claims in a year",
        "claims",
        "poisson",
        "ratio of expected claims",
        {"age": -0.005, "mileage": 0.012, "points": 0.05, "urban": 0.17, "garaged": -0.19},
    ),
    "admissions": Setting(
        "a logistic regression for whether a member is admitted to a hospital",
        "admitted",
        "binomial",
        "odds ratio",
        {"age": 0.007, "income": -0.004, "visits": 0.04, "smoker": 0.24, "active": -0.2},
    ),
}
TERMS = 5

PROMPT = """
An actuary fits {{ setting.model }}. Part of the R output follows, with two entries hidden. The predictor `{{ name }}`
is a 0/1 indicator.

{{ summary() }}
"""

HINT = "Each test compares an estimate with its own standard error. The coefficients are on a logarithmic scale."

SOLUTION = r"""
The Wald statistic for `{{ name }}` is its estimate over its standard error:

$$ z = \frac{ {{ estimates[focus] }} }{ {{ standard_errors[focus] }} } {{ equals(z, fraction=false) }} $$

At the {{ percent(alpha) }} level, a predictor is significant if its p-value is below {{ alpha }}, or equally if $|z|$
exceeds {{ fixed(critical_value, 3) }}. The size of a coefficient does not decide it. The significant predictors are:
{{ significant }}.

With that table value to one more place, the {{ percent(1 - alpha) }} interval for the coefficient of
`{{ name }}` has the {{ end }} limit

$$ {{ estimates[focus] }} {{ "+" if end == "upper" else "-" }}
{{ fixed(critical_value, 4) }}({{ standard_errors[focus] }}) {{ equals(coefficient_limit, fraction=false) }} $$

The {{ setting.ratio }} is the exponential of the coefficient, so its {{ end }} limit is

$$ \exp({{ coefficient_limit }}) {{ equals(limit) }} $$
"""


@dataclass(frozen=True)
class Given:
    estimates: list[Annotated[Fraction, Limits(-20, 20)]]  # the intercept first
    standard_errors: list[Annotated[Fraction, Limits(0, 5, strict=True)]]
    focus: Annotated[int, Limits(TERMS - 1, TERMS)] = TERMS
    alpha: Level = Fraction(1, 20)
    end: Literal["lower", "upper"] = "upper"
    setting: str = "lapses"

    def __post_init__(self) -> None:
        same_length(self, "estimates", "standard_errors", least=TERMS + 1, most=TERMS + 1)


def two_sided_p(z: float) -> float:
    return erfc(abs(z) / sqrt(2))


def draw(rng: Random) -> Given:
    name, setting = rng.choice(list(SETTINGS.items()))
    alpha, focus = draw_level(rng), rng.randint(TERMS - 1, TERMS)
    significant = rng.sample([term for term in range(TERMS) if term != focus - 1], rng.choice([1, 2, 2, 3]))
    if rng.random() < 0.5:
        significant.append(focus - 1)
    critical = NormalDist().inv_cdf(1 - float(alpha) / 2)
    estimates, errors = [rng.uniform(-2.8, -1.2)], [rng.uniform(0.3, 0.5)]
    for term, usual in enumerate(setting.terms.values()):
        z = critical + (rng.uniform(0.12, 1.5) if term in significant else -rng.uniform(0.12, 1.3))
        error = usual * rng.uniform(0.7, 1.3)
        estimates.append(z * error)
        errors.append(abs(error))
    return Given(
        estimates=[stated(estimate, 4) for estimate in estimates],
        standard_errors=[stated(error, 4) for error in errors],
        focus=focus,
        alpha=alpha,
        end=rng.choice(["lower", "upper"]),
        setting=name,
    )


def solve(given: Given, work: Work) -> None:
    setting = SETTINGS[given.setting]
    name = list(setting.terms)[given.focus - 1]
    estimate, error = given.estimates[given.focus], given.standard_errors[given.focus]
    work.ask("z", estimate / error ** (2 if work.slips(BY_VARIANCE) else 1), f"Calculate the z value for `{name}`.")
    ask_significant(given, work, name)

    tail = given.alpha if work.slips(ONE_TAIL) else given.alpha / 2
    critical = work.step("critical_value", work.normal_quantile(1 - tail))
    margin = work.step("margin", error * (1 if work.slips(NO_MULTIPLIER) else critical))
    if (given.end == "lower") != work.slips(OTHER_END):
        margin = -margin
    limit = work.step("coefficient_limit", estimate + margin)
    if not work.slips(NOT_EXPONENTIATED):
        limit = exp(estimate) + margin if work.slips(MARGIN_OUTSIDE) else exp(limit)
    prompt = (
        f"Using the normal table, calculate the {given.end} limit of the {percent(1 - given.alpha)} Wald confidence "
        f"interval for the {setting.ratio}, comparing `{name}` = 1 with `{name}` = 0."
    )
    work.ask("limit", limit, prompt, least=0, exam=True)
    work.note(name=name, summary=partial(summary, given))


def ask_significant(given: Given, work: Work, hidden: str) -> None:
    rows = zip(SETTINGS[given.setting].terms, given.estimates[1:], given.standard_errors[1:], strict=True)
    printed = tuple((name, float(estimate), float(error)) for name, estimate, error in rows)
    options = significance_options(printed, hidden, float(given.alpha))
    prompt = f"Which predictors are significant at the {percent(given.alpha)} level, each in its own two-sided test?"
    work.choose("significant", options[0].key, prompt, options, exam=True)
    work.note(significant=options[0].text)


@lru_cache(1)  # the same in every run of one variant
def significance_options(rows: tuple[tuple[str, float, float], ...], hidden: str, alpha: float) -> tuple[Option, ...]:
    """The right set first. It and one wrong set come both with and without the hidden predictor."""
    estimates = {name: estimate for name, estimate, _ in rows}
    p_values = {name: two_sided_p(estimate / error) for name, estimate, error in rows}
    require(all(abs(p - alpha) > 1e-4 for p in p_values.values()), "a printed p-value would equal alpha")
    right = frozenset(name for name, p in p_values.items() if p < alpha)
    largest = frozenset(sorted(estimates, key=lambda name: -abs(estimates[name]))[: len(right)])
    positive = frozenset(name for name in right if estimates[name] > 0)
    reasons = {positive: POSITIVE, largest: BY_SIZE, frozenset(estimates) - right: LARGE_P}

    # Wrong sets take as many of the printed rows as right ones are drawn to, so that length is no clue.
    rng, shown = Random(rows[0][1]), [name for name in estimates if name != hidden]
    pool = [frozenset(chosen) for size in (1, 2, 3) for chosen in combinations(shown, size)]
    named = [chosen for chosen in reasons if chosen - {hidden} in pool]
    wrong: list[frozenset[str]] = []
    for chosen in (*rng.sample(named, len(named)), *rng.sample(pool, len(pool))):
        if all(chosen - {hidden} != other - {hidden} for other in (right, *wrong)):
            wrong.append(chosen)
    reasons.setdefault(right ^ {hidden}, HIDDEN_ROW)

    def option(chosen: frozenset[str]) -> Option:
        ordered = [name for name in estimates if name in chosen]
        text = listed(f"`{name}`" for name in ordered) if ordered else "None"
        why = reasons.get(chosen, "Compare each predictor's own p-value with the level.")
        return Option("+".join(ordered) or "none", text, why)

    return tuple(map(option, (right, right ^ {hidden}, wrong[0], wrong[0] ^ {hidden}, wrong[1])))


def summary(given: Given) -> str:
    setting = SETTINGS[given.setting]
    call = f"glm(formula = {setting.response} ~ {' + '.join(setting.terms)},\n    family = {setting.family})"
    table = coefficient_table(
        ["(Intercept)", *setting.terms],
        given.estimates,
        given.standard_errors,
        two_sided_p,
        statistic="z",
        blanks=[(given.focus, 2), (given.focus, 3)],
        starred=False,
    )
    dispersion = f"(Dispersion parameter for {setting.family} family taken to be 1)"
    return printout("Call:", call, "", "Coefficients:", table, "", dispersion)
