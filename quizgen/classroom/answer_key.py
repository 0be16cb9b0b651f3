"""keys/answers.csv: the right answers, in the shape that `quizgen grade` reads."""

import csv
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from quizgen.classroom.records import Sheet, in_column_order


def write_answer_key(path: Path, sheets: Sequence[Sheet], answers: Iterable[dict[str, str]], scratch: Path) -> set[str]:
    """Returns the parts' columns. These can differ between variants, so the rows wait on disk until all are known."""
    columns: set[str] = set()
    with (scratch / "answers").open("w+", encoding="utf-8") as waiting:
        for row in answers:
            columns.update(row)
            waiting.write(json.dumps(row) + "\n")
        waiting.seek(0)
        # Excel needs the byte order mark to read accents.
        encoding = "utf-8" if all(sheet.name.isascii() for sheet in sheets) else "utf-8-sig"
        with path.open("w", encoding=encoding, newline="") as file:
            writer = csv.DictWriter(file, ["sheet", "name", *in_column_order(columns)])
            writer.writeheader()
            for sheet, line in zip(sheets, waiting, strict=True):
                writer.writerow({"sheet": sheet.code, "name": sheet.name and _as_text(sheet.name), **json.loads(line)})
    return columns


def _as_text(name: str) -> str:
    from quizgen.classroom.spreadsheets import spreadsheet_text  # a set without names has no use for that module

    return spreadsheet_text(name)
