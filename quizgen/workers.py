"""Spread work over the machine's cores."""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")


def in_parallel(function: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    """Results in order. Jobs and results cross between processes, so they must be plain data."""
    workers = min(len(jobs), os.cpu_count() or 1, 16)
    if workers < 2:
        yield from map(function, jobs)
        return
    from concurrent.futures import ProcessPoolExecutor

    # Ctrl-C is for the parent alone to answer.
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(function, jobs)
    finally:
        pool.shutdown(cancel_futures=True)
