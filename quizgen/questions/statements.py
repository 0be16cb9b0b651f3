"""The one template behind every statement pool: three statements, and the exam's I-II-III choices."""

import tomllib
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from pathlib import Path
from random import Random
from typing import Literal

import msgspec

from quizgen.errors import AuthorError, did_you_mean
from quizgen.questions.definition import Definition
from quizgen.questions.givens import same_length
from quizgen.questions.text import listed
from quizgen.questions.work import Mistake, Option, Work, require

_NUMERALS = ("I", "II", "III")
_ChoiceSet = Literal["pairs", "singles"]
# Options A to D, each as the positions that it calls true. E is right for every other pattern.
_CHOICE_SETS: dict[_ChoiceSet, list[tuple[int, ...]]] = {
    "pairs": [(), (0, 1), (0, 2), (1, 2)],
    "singles": [(0,), (1,), (2,), (0, 1, 2)],
}
_PATTERNS = [pattern for size in range(4) for pattern in combinations(range(3), size)]
_NONE_OF_THESE = "None of A to D is right"

_PROMPT = """
Consider these statements about {{ subject }}.

{% for numeral, statement in shown %}
**{{ numeral }}.** {{ statement.text }}

{% endfor %}
"""

_SOLUTION = """
{% for numeral, statement in shown %}
**{{ numeral }} is {{ "true" if statement.true else "false" }}.** {{ statement.reason }}
{{- " (" ~ statement.reading ~ ")" if statement.reading }}

{% endfor %}
{{ conclusion }}
"""


class Statement(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    text: str
    true: bool
    reason: str
    reading: str = ""
    groups: frozenset[str] = frozenset()  # statements that share one settle each other
    beyond: bool = False


class Pool(msgspec.Struct, frozen=True):
    subject: str
    hint: str
    statements: list[Statement]


@dataclass(frozen=True)
class Given:
    statements: list[str]
    choice_set: _ChoiceSet = "pairs"

    def __post_init__(self) -> None:
        same_length(self, "statements", least=3, most=3)
        require(len(set(self.statements)) == 3, "statements must be three different ones")


def load_pool(path: Path) -> Pool:
    return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8-sig")), Pool)


def read_pool(path: Path) -> Definition:
    pool = load_pool(path)
    by_id = {statement.id: statement for statement in pool.statements}
    for statement in pool.statements:
        if by_id[statement.id] is not statement:
            raise AuthorError(f"{path}: two statements have the id {statement.id}")
    if not 3 <= sum(statement.true for statement in pool.statements) <= len(by_id) - 3:
        raise AuthorError(f"{path}: a pool needs at least three true statements and three false ones")
    return Definition(Given, partial(_draw, pool), partial(_solve, pool.subject, by_id), _PROMPT, _SOLUTION, pool.hint)


def _draw(pool: Pool, rng: Random) -> Given:
    """The right letter comes first, so that each is as likely as any other."""
    choice_set = rng.choice(list(_CHOICE_SETS))
    listed_patterns = _CHOICE_SETS[choice_set]
    unlisted = [pattern for pattern in _PATTERNS if pattern not in listed_patterns]
    pattern = rng.choice([*listed_patterns, rng.choice(unlisted)])
    chosen: list[Statement] = []
    for position in range(3):
        free = [
            statement
            for statement in pool.statements
            if statement.true == (position in pattern)
            and not any(statement is other or statement.groups & other.groups for other in chosen)
        ]
        require(bool(free), "the pool's groups leave too few statements")
        chosen.append(rng.choice(free))
    return Given([statement.id for statement in chosen], choice_set)


def _wording(pattern: tuple[int, ...]) -> str:
    numerals = listed(_NUMERALS[position] for position in pattern) if pattern else "None"
    return f"{numerals} only" if len(pattern) in (1, 2) else numerals


def _option(pattern: tuple[int, ...], shown: list[Statement]) -> Option:
    misjudged = [position for position, statement in enumerate(shown) if statement.true != (position in pattern)]
    if not misjudged:
        return Option(_wording(pattern), _wording(pattern))
    # Saying which statement, or how many, would give the answer away.
    mistake = Mistake(shown[misjudged[0]].id, "That choice misjudges at least one statement. Test each on its own.")
    explanation = f"Misjudges {listed(_NUMERALS[position] for position in misjudged)}."
    return Option(_wording(pattern), _wording(pattern), mistake, explanation)


def _solve(subject: str, by_id: dict[str, Statement], given: Given, work: Work) -> None:
    for name in given.statements:
        require(name in by_id, f"statements has {name}, which is not in the pool.{did_you_mean(name, by_id)}")
    shown = [by_id[name] for name in given.statements]
    truth = tuple(position for position, statement in enumerate(shown) if statement.true)
    patterns = _CHOICE_SETS[given.choice_set]
    key = _wording(truth) if truth in patterns else _NONE_OF_THESE
    options = [_option(pattern, shown) for pattern in patterns]
    options.append(Option(_NONE_OF_THESE, _NONE_OF_THESE, "At least one statement is misjudged. Test each on its own."))
    summary = f"True: {_wording(truth)}" if truth else "None of the three is true"
    conclusion = f"{summary}." if truth in patterns else f"{summary}, which A to D do not offer."
    work.note(subject=subject, shown=list(zip(_NUMERALS, shown, strict=True)), conclusion=conclusion)
    work.beyond_readings = any(statement.beyond for statement in shown)
    work.choose("true", key, "Which of the statements are true?", options, ordered=True)
