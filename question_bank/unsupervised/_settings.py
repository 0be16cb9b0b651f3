"""The studies that the topic's questions are set in."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

# The default for pinned givens, whose numbers could be anything. It is never drawn.
GENERAL = "general"


class Variable(NamedTuple):
    name: str
    mean: int
    standard_deviation: int


class Study(NamedTuple):
    records: str
    record: str
    measures: str = "several variables"
    variables: Sequence[Variable] = ()

    def names(self, count: int) -> list[str]:
        if count > len(self.variables):
            return [f"X{number}" for number in range(1, count + 1)]
        return [variable.name for variable in self.variables[:count]]


def _alike(names: str, mean: int, standard_deviation: int) -> list[Variable]:
    return [Variable(name, mean, standard_deviation) for name in names.split()]


def _unlike(**variables: tuple[int, int]) -> list[Variable]:
    return [Variable(name, *spread) for name, spread in variables.items()]


_ANY = {GENERAL: Study("observations", "observation")}

# The first variable of each has by far the largest variance.
UNLIKE_UNITS = _ANY | {
    "drivers": Study(
        "auto policyholders",
        "policyholder",
        variables=_unlike(Premium=(900, 200), Age=(48, 10), Tenure=(12, 4), Commute=(20, 6)),
    ),
    "health": Study(
        "health plan members",
        "member",
        variables=_unlike(Cost=(2400, 500), Age=(50, 10), BMI=(28, 4), Visits=(9, 3)),
    ),
    "agencies": Study(
        "life insurance agencies",
        "agency",
        variables=_unlike(Policies=(1200, 250), Lapses=(60, 15), Staff=(18, 4), Complaints=(24, 6)),
    ),
}

LIKE_UNITS = _ANY | {
    "loss-ratios": Study(
        "insurers",
        "insurer",
        "the percentage loss ratios of several lines of business",
        _alike("Auto Home Marine Cyber Crop Surety", 65, 6),
    ),
    "lapses": Study(
        "agencies",
        "agency",
        "the percentage lapse rates of several products",
        _alike("Term Whole Dental Vision Travel Pet", 18, 3),
    ),
    "health": Study(
        "employer health plans",
        "plan",
        "the monthly costs per member of several benefits",
        _alike("Drugs Dental Labs Rehab Scans Vision", 40, 5),
    ),
}

CLUSTERINGS = {
    "territories": Study("rating territories", "territory", "risk scores"),
    "agencies": Study("agencies", "agency", "sales and retention scores"),
    "providers": Study("medical providers", "provider", "billing scores"),
    "claims": Study("open claims", "claim", "complexity scores"),
}


def draw_setting(rng: Random, settings: dict[str, Study]) -> str:
    return rng.choice([name for name in settings if name != GENERAL])
