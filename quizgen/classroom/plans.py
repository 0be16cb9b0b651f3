"""What the sheets of a set ask, and drawing one sheet's questions."""

from collections.abc import Collection, Sequence
from decimal import Decimal
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

from msgspec import Struct

from quizgen.classroom.codes import sheet_codes
from quizgen.classroom.records import Sheet
from quizgen.errors import UserError
from quizgen.limits import MAX_QUESTIONS, MAX_SHEETS, MAX_TITLE_CHARACTERS
from quizgen.questions.dealing import choose_types, draw_new, fingerprint
from quizgen.questions.packs import select
from quizgen.questions.question import Question
from quizgen.questions.syllabus import SYLLABUS_TOPIC_OF
from quizgen.questions.template import template_at
from quizgen.questions.variants import generate


class Item(Struct, frozen=True):
    """One question of every sheet. A seed or givens pin it, so that all sheets have the same numbers for it."""

    template: Path  # `Template.path`, which can cross between processes
    points: Decimal = Decimal(1)
    choices: bool = False
    seed: int | None = None
    given: dict[str, Any] | None = None

    @property
    def pinned(self) -> bool:
        return self.seed is not None or self.given is not None


class Plan(Struct, frozen=True):
    title: str
    seed: int
    items: list[Item]

    def __post_init__(self) -> None:
        if not 0 < len(self.items) <= MAX_QUESTIONS:
            raise UserError(f"A sheet holds from 1 to {MAX_QUESTIONS:,} questions, not {len(self.items):,}.")
        if len(self.title) > MAX_TITLE_CHARACTERS:
            raise UserError(f"A title can have at most {MAX_TITLE_CHARACTERS} characters.")


def secret_seed() -> int:
    """Too large for a student to find by trying each one."""
    return SystemRandom().randrange(10**15)


def choose_items(
    whats: Sequence[str], count: int, seed: int, *, choices: bool = False, difficulties: Collection[int] = ()
) -> list[Item]:
    types = choose_types(select(whats, difficulties), count, Random(seed), by_weight=not whats)
    return [Item(template.path, choices=choices) for template in types]


def default_title(items: Sequence[Item]) -> str:
    """Names no topic, since that can hint at the method."""
    from_the_bank = all(template_at(item.template).topic in SYLLABUS_TOPIC_OF for item in items)
    return "Exam SRM practice" if from_the_bank else "Worksheet"


def sheets_for(names: Sequence[str], seed: int) -> list[Sheet]:
    """A sheet for each name. An empty name leaves a line to write on."""
    if not 0 < len(names) <= MAX_SHEETS:
        raise UserError(f"A set holds from 1 to {MAX_SHEETS:,} sheets, not {len(names):,}.")
    return list(map(Sheet, sheet_codes(seed, len(names)), names))


def draw_sheet(plan: Plan, code: str, attempt: int = 0) -> list[Question]:
    """The questions hang on these arguments alone, so any process may draw them."""
    rng = Random(f"{plan.seed}:{code}:{attempt}")
    pinned = {
        at: generate(template_at(item.template), item.seed, item.given)
        for at, item in enumerate(plan.items)
        if item.pinned
    }
    seen = set(map(fingerprint, pinned.values()))
    return [pinned.get(at) or draw_new(template_at(item.template), rng, seen) for at, item in enumerate(plan.items)]
