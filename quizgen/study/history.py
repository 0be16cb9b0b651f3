"""The student's history: one SQLite file, which the terminal and the web page may use at once."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import msgspec

from quizgen.errors import UserError
from quizgen.study.home import home

SCHEMA_VERSION = 1
_APPLICATION_ID = 0x517A476E  # "QzGn"

# `attempts`, `answers`, `rounds`, `exams` and `settings` are the record. The other tables are running totals, so that
# neither choosing a question nor showing progress reads the whole of it.
_SCHEMA = f"""
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY, type_id TEXT NOT NULL, topic TEXT NOT NULL, title TEXT NOT NULL, reason TEXT NOT NULL,
    choices INTEGER NOT NULL, started_at REAL NOT NULL, finished_at REAL, hinted INTEGER NOT NULL DEFAULT 0,
    first_try INTEGER, round_id INTEGER REFERENCES rounds, exam_id INTEGER REFERENCES exams,
    flagged INTEGER NOT NULL DEFAULT 0, seconds REAL NOT NULL DEFAULT 0, question TEXT NOT NULL
);
CREATE INDEX attempts_scored ON attempts (topic, finished_at, first_try) WHERE first_try IS NOT NULL;
CREATE INDEX attempts_in_exam ON attempts (exam_id) WHERE exam_id IS NOT NULL;
CREATE INDEX attempts_in_round ON attempts (round_id) WHERE round_id IS NOT NULL;
CREATE INDEX attempts_missed ON attempts (id) WHERE first_try = 0;
CREATE TABLE answers (
    id INTEGER PRIMARY KEY, attempt_id INTEGER NOT NULL REFERENCES attempts, part TEXT NOT NULL, typed TEXT NOT NULL,
    at REAL NOT NULL, verdict TEXT
);
CREATE INDEX answers_to_attempt ON answers (attempt_id);
CREATE TABLE rounds (
    id INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE, seed INTEGER NOT NULL, size INTEGER NOT NULL,
    choices INTEGER NOT NULL, adaptive INTEGER NOT NULL, reason TEXT NOT NULL, ended INTEGER NOT NULL DEFAULT 0,
    types TEXT NOT NULL, seen TEXT NOT NULL
);
CREATE TABLE exams (
    id INTEGER PRIMARY KEY, seed INTEGER NOT NULL, size INTEGER NOT NULL, started_at REAL NOT NULL,
    position INTEGER NOT NULL DEFAULT 0, ticked_at REAL, finished_at REAL, score INTEGER
);
CREATE INDEX exams_unfinished ON exams (id) WHERE finished_at IS NULL;
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
CREATE TABLE types (
    type_id TEXT PRIMARY KEY, topic TEXT NOT NULL, card TEXT NOT NULL, last_at REAL NOT NULL, due_at REAL NOT NULL,
    missed INTEGER NOT NULL, scored INTEGER NOT NULL, first_tries INTEGER NOT NULL
);
CREATE TABLE mistakes (
    type_id TEXT NOT NULL, mistake TEXT NOT NULL, count INTEGER NOT NULL, last_at REAL NOT NULL,
    attempt_id INTEGER NOT NULL, PRIMARY KEY (type_id, mistake)
);
CREATE TABLE days (day TEXT PRIMARY KEY, scored INTEGER NOT NULL, first_tries INTEGER NOT NULL);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {SCHEMA_VERSION}
"""


class Missing(UserError):
    """The history has nothing of that number."""


class Unusable(UserError):
    """The history file is damaged, too new, or can't be opened."""


class History:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._connection, self.path = connection, path
        self._stamp = path.with_suffix(".checked")
        connection.row_factory = sqlite3.Row
        self._prepare()

    def run(self, sql: str, *values: object) -> sqlite3.Cursor:
        return self._connection.execute(sql, values)

    def one(self, sql: str, *values: object) -> Any:
        """The first row, or None."""
        with closing(self.run(sql, *values)) as cursor:
            return cursor.fetchone()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk by the time it ends. One inside another is part of it."""
        if self._connection.in_transaction:
            yield
            return
        self.run("BEGIN IMMEDIATE")
        with self._connection:
            self._verify()
            yield
        self._note_sound()

    def _prepare(self) -> None:
        if not self.one("SELECT count(*) FROM sqlite_master")[0]:
            with self.transaction():
                # Another process may have got here first.
                for statement in () if self.one("PRAGMA user_version")[0] else _SCHEMA.split(";"):
                    self.run(statement)
        if self.one("PRAGMA application_id")[0] != _APPLICATION_ID:
            raise sqlite3.DatabaseError("it is not a quizgen history")
        if (version := self.one("PRAGMA user_version")[0]) != SCHEMA_VERSION:
            raise Unusable(
                f"{self.path} was written by a newer quizgen (format {version}; this one reads {SCHEMA_VERSION}). "
                "It has been left as it is. Upgrade quizgen to use it."
            )
        self._verify()

    def _verify(self) -> None:
        """Look for damage before adding to it. That reads the whole file, so only if something else has changed it."""
        with suppress(OSError):
            if self._stamp.read_text(encoding="ascii", errors="replace") == self._state():
                return
        if (finding := self.one("PRAGMA quick_check(1)")[0]) != "ok":
            raise sqlite3.DatabaseError(finding.splitlines()[-1])
        self._note_sound()

    def _note_sound(self) -> None:
        with suppress(OSError):  # without the note, the next use only checks again
            self._stamp.write_text(self._state(), encoding="ascii")

    def _state(self) -> str:
        status = self.path.stat()
        return f"{status.st_size} {status.st_mtime_ns}"


@contextmanager
def open_history() -> Iterator[History]:
    path = home() / "history.sqlite3"
    try:
        with closing(sqlite3.connect(path, timeout=20, isolation_level=None)) as connection:
            yield History(connection, path)
    except (sqlite3.DatabaseError, msgspec.DecodeError) as error:
        if getattr(error, "sqlite_errorname", "").startswith(_NOT_DAMAGE):
            raise Unusable(f"{path} can't be used just now: {error}.") from None
        raise Unusable(
            f"{path} is damaged ({error}). It has been left as it is. "
            "Restore it from a backup, or move it away to start a new history."
        ) from None


_NOT_DAMAGE = ("SQLITE_BUSY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR", "SQLITE_PERM", "SQLITE_READONLY")
