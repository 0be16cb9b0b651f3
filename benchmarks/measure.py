"""What a whole process costs. Needs Linux or macOS."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

QUIZGEN = (sys.executable, "-m", "quizgen")
# Users' Pythons keep their bytecode.
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


class Cost(NamedTuple):
    wall: float
    cpu: float  # of the process and its workers
    megabytes: float  # of the largest of them


def cost_of(command: Sequence[object], typed: str = "", until: str = "", **variables: str) -> Cost:
    """With `until`, the wall time is to the first line of output that holds it."""
    words = list(map(str, command))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    start = time.perf_counter()
    with subprocess.Popen(words, env=ENVIRONMENT | variables, encoding="utf-8", errors="replace", **pipes) as process:
        process.stdin.write(typed)
        process.stdin.close()
        reached, last = None, ""
        for last in process.stdout:
            if until and reached is None and until in last:
                reached = time.perf_counter()
        _, status, usage = os.wait4(process.pid, 0)
        wall = (reached or time.perf_counter()) - start
    if status:
        sys.exit(f"{' '.join(words)} failed: {last}")
    return Cost(
        wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    )


def run(*arguments: object) -> Cost:
    return cost_of((*QUIZGEN, *arguments))


def typical(costs: Iterable[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))
