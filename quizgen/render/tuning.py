"""Spare WeasyPrint's import and layout some work that the interpreter would do for nothing."""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

Result = TypeVar("Result")


def _call_in_a_large_frame(function: Callable[[], Result]) -> Result:
    return function()


# CPython keeps frames in 16 kB blocks, and maps and unmaps one each time that a call crosses the end of the last.
# Layout recurses across it thousands of times a page. A frame just over 256 kB gets a block with as much to spare.
_call_in_a_large_frame.__code__ = _call_in_a_large_frame.__code__.replace(co_stacksize=33_000)


def run_unhindered(function: Callable[[], Result]) -> Result:
    """For deep recursion that makes many objects which all stay in use, so that looking for garbage is waste."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        return _call_in_a_large_frame(function)
    finally:
        if was_on:
            gc.enable()


@contextmanager
def compilers_hidden() -> Iterator[None]:
    """WeasyPrint tries each library's Windows names first, and on Linux ctypes runs gcc and ld to look for each."""
    path = os.environ.get("PATH")
    if sys.platform != "linux" or path is None:
        yield
        return
    os.environ["PATH"] = os.devnull  # an empty one would mean the current folder
    try:
        yield
    finally:
        os.environ["PATH"] = path
