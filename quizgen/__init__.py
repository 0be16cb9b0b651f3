"""Fresh practice questions for Exam SRM, solved exactly and graded with the mistake named."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from quizgen.api import Question, Unreadable, Verdict, generate, grade, question_ids, read_number

__all__ = ["Question", "Unreadable", "Verdict", "generate", "grade", "question_ids", "read_number"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that `quizgen --help` doesn't pay for the engine.
    if name not in __all__:
        raise AttributeError(f"module 'quizgen' has no attribute {name!r}")
    from quizgen import api

    return getattr(api, name)
