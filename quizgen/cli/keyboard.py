"""Lines from the student, at a terminal or down a pipe."""

import sys
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from prompt_toolkit import PromptSession


@cache
def _session() -> "PromptSession[str]":
    from prompt_toolkit import PromptSession

    return PromptSession()


def read_line(prompt: str) -> str:
    """Raises EOFError at the end of input."""
    if sys.stdin.isatty() and sys.stdout.isatty():
        return _session().prompt(prompt)
    line = input(prompt)
    if not sys.stdin.isatty():
        # Echoed, so that a transcript reads as the screen would.
        print("".join(filter(str.isprintable, line[:200])))
    return line
