from collections.abc import Callable
from typing import Any, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

__all__ = [
    "SIMD_NAME",
    "STATUSES",
    "VERSION",
    "Tracer",
    "booklet",
    "borders",
    "check",
    "compare",
    "convert",
    "count",
    "count_batch",
    "dedupe",
    "explain",
    "explain_batch",
    "generate",
    "hint",
    "minimize",
    "minlex_batch",
    "rate",
    "rate_batch",
    "read",
    "search",
    "shuffle",
    "solve",
    "solve_batch",
    "to_array",
    "verify",
]

_Verdict: TypeAlias = tuple[str, tuple[int, int], str, str | None, bytes | None]
_Reading: TypeAlias = tuple[object, object]
_Grade: TypeAlias = tuple[float | None, str | None, str | None]
_Told: TypeAlias = tuple[bytes, list[list[str]]]
_Tuning: TypeAlias = tuple[object, object, object, object]
_Rows: TypeAlias = NDArray[Any] | list[Any]
_Verdicts: TypeAlias = tuple[NDArray[np.uint8], list[tuple[int, str]]]

VERSION: str
SIMD_NAME: str
STATUSES: list[str]

def solve(
    puzzle: object, first: bool, timeout: object, reading: _Reading
) -> tuple[_Verdict, Any, str | None]: ...
def count(
    puzzle: object, limit: object, timeout: object, reading: _Reading
) -> tuple[_Verdict, int, bool]: ...
def convert(puzzle: object, format: object, reading: _Reading) -> tuple[str, list[str]]: ...
def rate(puzzle: object, timeout: object, reading: _Reading) -> tuple[_Verdict, _Grade]: ...
def check(
    puzzle: object, limit: object, candidates: bool, timeout: object, reading: _Reading
) -> tuple[_Verdict, bytes, list[tuple[str, str]]]: ...
def hint(
    puzzle: object,
    entries: object,
    level: object,
    all: bool,
    technique: object,
    logic: object,
    uniqueness: bool,
    timeout: object,
    reading: _Reading,
) -> tuple[_Verdict, _Told, str]: ...
def explain(
    puzzle: object,
    entries: object,
    logic: object,
    uniqueness: bool,
    timeout: object,
    reading: _Reading,
) -> tuple[_Verdict, _Told, str]: ...
def generate(
    request: dict[str, Any], start: object, count: object, threads: object
) -> dict[str, Any]: ...
def read(
    read: Callable[[int], bytes],
    keep: Callable[[int, str | None, str | None, Any], None],
    format: object,
    column: str | None,
    reading: _Reading,
    encoding: str | None,
) -> bool: ...
def solve_batch(
    puzzles: _Rows, first: bool, timeout: object, threads: object, reading: _Reading
) -> tuple[_Verdicts, Any]: ...
def count_batch(
    puzzles: _Rows, limit: object, timeout: object, threads: object, reading: _Reading
) -> tuple[_Verdicts, tuple[NDArray[np.int64], NDArray[np.bool_]]]: ...
def rate_batch(
    puzzles: _Rows, timeout: object, threads: object, reading: _Reading
) -> tuple[_Verdicts, list[_Grade]]: ...
def verify(
    puzzles: _Rows, answers: _Rows, threads: object, reading: _Reading
) -> tuple[_Verdicts, list[float]]: ...
def minimize(puzzle: object, request: dict[str, Any], reading: _Reading) -> dict[str, Any]: ...
def minlex_batch(puzzles: _Rows, threads: object) -> tuple[_Verdicts, list[str | None]]: ...
def dedupe(
    puzzles: _Rows, against: _Rows, reading: _Reading
) -> tuple[tuple[bytes, list[bool]], list[tuple[int, str]]]: ...
def shuffle(
    puzzles: _Rows, solutions: _Rows | None, seed: object, copies: object, reading: _Reading
) -> list[tuple[bytes, list[str]]]: ...
def booklet(
    puzzles: list[tuple[Any, str]],
    request: dict[str, Any],
    timeout: object,
    threads: object,
    reading: _Reading,
) -> tuple[bytes, list[str]]: ...
def borders(reading: _Reading) -> list[tuple[bool, bool]]: ...
def to_array(grids: _Rows) -> NDArray[np.uint8]: ...
def explain_batch(
    puzzles: _Rows,
    logic: object,
    uniqueness: bool,
    timeout: object,
    threads: object,
    reading: _Reading,
) -> tuple[_Verdicts, list[tuple[_Told, str]]]: ...
def search(
    puzzle: object, method: object, options: _Tuning, reading: _Reading
) -> tuple[tuple[_Verdict, Any, str | None], bytes]: ...
def compare(
    puzzle: object, methods: list[str] | None, options: _Tuning, reading: _Reading
) -> tuple[_Verdict, bytes]: ...

@final
class Tracer:
    def __new__(
        cls, puzzle: object, method: object, options: _Tuning, reading: _Reading
    ) -> Tracer: ...
    def more(self) -> bytes: ...
