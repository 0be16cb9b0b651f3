"""The first step in writing a set: draw each sheet, record it, and draft its pages."""

import hashlib
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from quizgen.classroom.plans import Plan, draw_sheet
from quizgen.classroom.records import Asked, Sheet, SheetData, column_name, write_sheet_data
from quizgen.errors import UserError
from quizgen.questions.dealing import fingerprint
from quizgen.render.pages import Cover, Draft, drafts

KINDS = ("sheets", "keys")  # the folders of a set that hold a file for each sheet

_TRIES_FOR_A_NEW_SHEET = 200


class Drafting(Struct, frozen=True):
    plan: Plan
    sheet: Sheet
    folder: Path
    scratch: Path
    attempt: int = 0


class Drafted(Struct, frozen=True):
    fingerprint: bytes
    answers: dict[str, str]  # by column, in ASCII


def draft_sheet(task: Drafting) -> Drafted:
    plan, sheet = task.plan, task.sheet
    drawn = list(zip(draw_sheet(plan, sheet.code, task.attempt), plan.items, strict=True))
    asked = [Asked(question.to_data(), item.points, item.choices) for question, item in drawn]
    write_sheet_data(task.folder, SheetData(sheet.code, asked))

    questions = [question.as_choices() if item.choices else question for question, item in drawn]
    pages = drafts(Cover(plan.title, sheet.code, sheet.name), questions, [item.points for item in plan.items])
    for kind, draft in zip(KINDS, pages, strict=True):
        draft_path(task.scratch, kind, sheet.code).write_bytes(msgspec.msgpack.encode(draft))

    answers = {
        column_name(number, question, name): part.printed.replace("−", "-").replace(",", "")
        for number, question in enumerate(questions, 1)
        for name, part in question.parts.items()
    }
    return Drafted(hashlib.sha256(repr(sorted(map(fingerprint, questions))).encode()).digest(), answers)


def all_different(tasks: list[Drafting], results: Iterable[Drafted]) -> Iterator[Drafted]:
    """Drafts again any sheet that has the same questions as an earlier one, unless the plan pins them all."""
    seen: set[bytes] = set()
    for task, drafted in zip(tasks, results, strict=True):
        attempts = count(1)
        while drafted.fingerprint in seen and not all(item.pinned for item in task.plan.items):
            if (attempt := next(attempts)) > _TRIES_FOR_A_NEW_SHEET:
                raise UserError(
                    f"These questions ran out of different sheets after {len(seen):,}. "
                    "Ask for fewer sheets, or more questions on each."
                )
            drafted = draft_sheet(replace(task, attempt=attempt))
        seen.add(drafted.fingerprint)
        yield drafted


def draft_path(scratch: Path, kind: str, code: str) -> Path:
    return scratch / f"{kind}-{code}"


def read_draft(scratch: Path, kind: str, code: str) -> Draft:
    return msgspec.msgpack.decode(draft_path(scratch, kind, code).read_bytes(), type=Draft)
