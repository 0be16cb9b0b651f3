"""keys/answers.csv: the right answers, in the shape that `quizgen grade` reads."""

import csv
import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from quizgen.classroom.records import Sheet


def spreadsheet_text(text: str) -> str:
    """Text that a spreadsheet won't run as a formula."""
    return "'" * text.lstrip().startswith(("=", "+", "-", "@")) + text


def write_answer_key(path: Path, sheets: Sequence[Sheet], answers: Iterable[dict[str, str]], scratch: Path) -> None:
    """A type's parts can differ between variants, so the rows wait on disk until all the columns are known."""
    columns: set[str] = set()
    with (scratch / "answers").open("w+", encoding="utf-8") as waiting:
        for row in answers:
            columns.update(row)
            waiting.write(json.dumps(row) + "\n")
        waiting.seek(0)
        # Excel needs the byte order mark to read accents.
        encoding = "utf-8" if all(sheet.name.isascii() for sheet in sheets) else "utf-8-sig"
        with path.open("w", encoding=encoding, newline="") as file:
            writer = csv.DictWriter(file, ["sheet", "name", *sorted(columns, key=_in_order)])
            writer.writeheader()
            for sheet, line in zip(sheets, waiting, strict=True):
                writer.writerow({"sheet": sheet.code, "name": spreadsheet_text(sheet.name), **json.loads(line)})


def _in_order(column: str) -> tuple[int, str]:
    return int(re.sub(r"\D", "", column)), column
