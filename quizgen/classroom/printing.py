"""The second step in writing a set: turn drafts into a file for each sheet and key, and join them for the printer."""

import atexit
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Literal

from msgspec import Struct

from quizgen.classroom.drafting import draft_path, read_draft
from quizgen.render.pages import Paper, browser_page
from quizgen.render.pdf import Printer, joined

Format = Literal["pdf", "html"]

SHEETS_IN_A_PRINT_FILE = 500
_BYTES_IN_A_PRINT_FILE = 40_000_000  # joining holds a file in memory several times over

_printer = lru_cache(1)(Printer)
atexit.register(_printer.cache_clear)  # WeasyPrint can't tidy its fonts away once Python is shutting down


class Press(Struct, frozen=True):
    """Where a set's drafts are, and what they become."""

    folder: Path
    scratch: Path
    file_format: Format
    paper: Paper

    def path(self, kind: str, code: str) -> Path:
        return self.folder / kind / file_name(kind, code, self.file_format)


def file_name(kind: str, code: str, file_format: Format) -> str:
    return f"{code}{'-key' * (kind == 'keys')}.{file_format}"


def print_one(task: tuple[Press, str, str]) -> None:
    press, kind, code = task
    draft = read_draft(press.scratch, kind, code)
    if press.file_format == "pdf":
        content = _printer(press.paper, press.scratch).pdf(draft)
    else:
        content = browser_page([draft], press.paper).encode()
    press.path(kind, code).write_bytes(content)


def join_for_printer(press: Press, kind: str, codes: Sequence[str]) -> None:
    batches = list(_batches(press, kind, codes))
    for number, batch in enumerate(batches, 1):
        if press.file_format == "pdf":
            content = joined((press.path(kind, code).read_bytes() for code in batch), fresh_leaves=True)
        else:
            content = browser_page((read_draft(press.scratch, kind, code) for code in batch), press.paper).encode()
        suffix = f"-{number:0{len(str(len(batches)))}}" * (len(batches) > 1)
        (press.folder / "print" / f"{kind}{suffix}.{press.file_format}").write_bytes(content)


def _batches(press: Press, kind: str, codes: Sequence[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for code in codes:
        if len(batch) == SHEETS_IN_A_PRINT_FILE or size > _BYTES_IN_A_PRINT_FILE:
            yield batch
            batch, size = [], 0
        batch.append(code)
        if press.file_format == "pdf":
            size += press.path(kind, code).stat().st_size
        else:
            size += 4 * draft_path(press.scratch, kind, code).stat().st_size  # as a string with maths in it
    yield batch
