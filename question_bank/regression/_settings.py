"""Settings that the regression questions share."""

from random import Random

from quizgen.questions import require

# One predictor, from about 1 to 25, and a response from about 10 to 150.
SIMPLE = {
    "claims": {"y": "repair cost in hundreds", "x": "vehicle value in thousands", "records": "collision claims"},
    "expenses": {"y": "annual expenses in millions", "x": "the number of branch offices", "records": "insurers"},
    "disability": {"y": "days off work", "x": "an injury severity score", "records": "disability claims"},
    "lapses": {"y": "lapses per 1,000 policies", "x": "years since issue", "records": "blocks of business"},
    "safety": {"y": "injuries per 1,000 workers", "x": "hours of safety training", "records": "employers"},
}
_FALLING = ("lapses", "safety")

# Several predictors, of which one may be named.
MULTIPLE = {
    "claims": {"y": "claim cost", "x": "vehicle age", "records": "claims"},
    "lapses": {"y": "the lapse rate", "x": "the size of the premium increase", "records": "branches"},
    "expenses": {"y": "annual expenses", "x": "policy count", "records": "insurers"},
    "mortality": {"y": "deaths per 1,000 members", "x": "the share of manual workers", "records": "pension plans"},
}


def simple_setting(rng: Random) -> tuple[str, int]:
    """One of SIMPLE, and the sign that its slope should have."""
    name = rng.choice(list(SIMPLE))
    return name, -1 if name in _FALLING else 1


def require_error_df(n: int, predictors: int, name: str = "predictors") -> None:
    require(n > predictors + 1, f"n must exceed {name} + 1")
