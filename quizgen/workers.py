"""Spread work over the machine's cores. Jobs and results cross between processes, so they must be plain data."""

import os
import signal
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_MOST_WORKERS = 16


def in_parallel(function: Callable[[Job], Result], jobs: Sequence[Job]) -> Generator[Result]:
    """Results in order. Nothing starts until the first is asked for, and a lone job runs in this process."""
    if len(jobs) < 2:
        yield from map(function, jobs)
        return
    with under_way(function, jobs) as results:
        yield from results


@contextmanager
def under_way(function: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Iterator[Result]]:
    """Starts the jobs at once, in other processes unless there is only one core. Leaving the block stops them."""
    cores = os.cpu_count() or 1
    if cores < 2 or not jobs:
        yield map(function, jobs)
        return
    from concurrent.futures import ProcessPoolExecutor

    workers = min(len(jobs), cores, _MOST_WORKERS)
    # Ctrl-C is for the parent alone to answer.
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    try:
        yield pool.map(function, jobs)
    finally:
        pool.shutdown(cancel_futures=True)
