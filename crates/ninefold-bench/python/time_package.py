"""Prints the mean nanoseconds a puzzle for one way to call the Python package, on one thread.

python time_package.py WAY PUZZLES.txt
"""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

import ninefold


def one_by_one(puzzles: Any) -> None:
    for puzzle in puzzles:
        ninefold.solve(puzzle)


def as_batch(puzzles: Any) -> object:
    return ninefold.solve_batch(puzzles, threads=1)


# Each way's call, and the form that it gives the lines beforehand.
WAYS: dict[str, tuple[Callable[[Any], object], Callable[[list[str]], Any]]] = {
    "batch-uint8": (as_batch, ninefold.to_array),
    "batch-int64": (as_batch, lambda lines: ninefold.to_array(lines).astype(np.int64)),
    "batch-strings": (as_batch, list),
    "one-string": (one_by_one, list),
    "one-array": (one_by_one, lambda lines: list(ninefold.to_array(lines[:50_000]))),
    "one-lists": (one_by_one, lambda lines: ninefold.to_array(lines[:50_000]).tolist()),
}

if __name__ == "__main__":
    call, form = WAYS[sys.argv[1]]
    puzzles = form(Path(sys.argv[2]).read_text().split())
    start = time.perf_counter_ns()
    result = call(puzzles)
    print((time.perf_counter_ns() - start) / len(puzzles))
