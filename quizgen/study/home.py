"""Where a student's own files are kept."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    folder = Path(os.environ.get("QUIZGEN_HOME") or platformdirs.user_data_dir("quizgen", appauthor=False))
    folder = folder.expanduser().resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder
