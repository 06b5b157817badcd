"""Many puzzles at a time, on all cores."""

import json
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._steps import lesson_of
from ._vocabulary import BoxLike, Puzzle, Puzzles, Rules

_STATUSES = np.array(_native.STATUSES, dtype=object)


@dataclass(frozen=True, eq=False)
class Verdicts:
    """The verdict on each row of a batch.

    Iterating gives each row as a dictionary, so `pandas.DataFrame` makes a table of it.

    Attributes:
        status: An array of strings. A row that is no puzzle is `unreadable`.
        messages: By row, from 0, what the status alone does not tell.
    """

    status: NDArray[np.object_]
    messages: dict[int, str]

    def __len__(self) -> int:
        return len(self.status)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        names = [
            it.name
            for it in fields(self)
            if it.name != "messages" and getattr(self, it.name) is not None
        ]
        for row, values in enumerate(zip(*(getattr(self, name) for name in names), strict=True)):
            yield dict(zip(names, values, strict=True), message=self.messages.get(row))


@dataclass(frozen=True, eq=False)
class OutcomeBatch(Verdicts):
    """What `solve_batch` found. It also has `status` and `messages`.

    Attributes:
        solution: For an array of numbers, a `uint8` array of the same shape, with zeros where there
            is no solution. Otherwise an array of plain lines, with None there.
    """

    solution: NDArray[Any]


@dataclass(frozen=True, eq=False)
class CountBatch(Verdicts):
    """What `count_batch` found. It also has `status` and `messages`.

    Attributes:
        count: The number of solutions, up to the limit.
        exact: Whether it is proved that there are no more. It is False for an unreadable row.
    """

    count: NDArray[np.int64]
    exact: NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class RatingBatch(Verdicts):
    """What `rate_batch` found. It also has `status` and `messages`.

    Attributes:
        rating: NaN where there is none.
        difficulty: The band of the rating, or None.
        technique: That of the hardest step, or None.
    """

    rating: NDArray[np.float64]
    difficulty: NDArray[np.object_]
    technique: NDArray[np.object_]


@dataclass(frozen=True, eq=False)
class LessonBatch(Verdicts):
    """What `explain_batch` found. It also has `status` and `messages`.

    Attributes:
        steps: For each row, a tuple of its `Step`s.
        solved: Whether the steps fill the grid.
        grid: The digits after the steps, as a plain line. It is None for an unreadable row.
    """

    steps: NDArray[np.object_]
    solved: NDArray[np.bool_]
    grid: NDArray[np.object_]


@dataclass(frozen=True, eq=False)
class Verification(Verdicts):
    """What `verify` found. It is true if every answer is right.

    Its `status` is `right`, `wrong`, or `unreadable` if the puzzle or the answer is. `messages`
    has the first fault of each row that is not right.

    Attributes:
        correct: Whether each answer is right.
        cell_accuracy: The share of its puzzle's blank cells that each answer has right. It is 0 for
            an unreadable answer, and NaN if the puzzle is unreadable or has no solution.
    """

    correct: NDArray[np.bool_]
    cell_accuracy: NDArray[np.float64] = None  # type: ignore[assignment]

    def __bool__(self) -> bool:
        return bool(self.correct.all())


def solve_batch(
    puzzles: Puzzles,
    *,
    first: bool = False,
    timeout: float | None = None,
    threads: int | None = None,
    box: BoxLike = None,
    rules: Rules = None,
) -> OutcomeBatch:
    """`solve` for many puzzles.

    Args:
        puzzles: An array of numbers, such as (N, 81) or (N, 9, 9), with 0 for blank; or a sequence
            of anything that `solve` takes, such as a column of strings.
    """
    rows, shape = _rows(puzzles)
    verdicts, solution = _native.solve_batch(rows, bool(first), timeout, threads, (box, rules))
    solution = solution.reshape(shape) if shape else np.array(solution, dtype=object)
    return OutcomeBatch(*_verdicts(*verdicts), solution)


def count_batch(
    puzzles: Puzzles,
    *,
    limit: int = 1_000_000,
    timeout: float | None = None,
    threads: int | None = None,
    box: BoxLike = None,
    rules: Rules = None,
) -> CountBatch:
    """`count` for many puzzles, given as to `solve_batch`."""
    verdicts, (count, exact) = _native.count_batch(
        _rows(puzzles)[0], limit, timeout, threads, (box, rules)
    )
    status, messages = _verdicts(*verdicts)
    return CountBatch(status, messages, count, exact & (status != "unreadable"))


def rate_batch(
    puzzles: Puzzles,
    *,
    timeout: float | None = None,
    threads: int | None = None,
    box: BoxLike = None,
    rules: Rules = None,
) -> RatingBatch:
    """`rate` for many puzzles, given as to `solve_batch`."""
    verdicts, grades = _native.rate_batch(_rows(puzzles)[0], timeout, threads, (box, rules))
    rating, difficulty, technique = np.array(grades, dtype=object).reshape(-1, 3).T.copy()
    return RatingBatch(*_verdicts(*verdicts), rating.astype(np.float64), difficulty, technique)


def explain_batch(
    puzzles: Puzzles,
    *,
    logic: str = "all",
    uniqueness: bool = True,
    timeout: float | None = None,
    threads: int | None = None,
    box: BoxLike = None,
    rules: Rules = None,
) -> LessonBatch:
    """`explain` for many puzzles, given as to `solve_batch`."""
    rows = _rows(puzzles)[0]
    verdicts, lessons = _native.explain_batch(
        rows, logic, bool(uniqueness), timeout, threads, (box, rules)
    )
    status, messages = _verdicts(*verdicts)
    steps, grid = np.full((2, len(status)), None)
    solved = np.zeros(len(status), dtype=bool)
    for row, (told, line) in enumerate(lessons):
        steps[row] = ()
        if status[row] != "unreadable":
            data, steps[row] = lesson_of(told)
            solved[row], grid[row] = data["solved"], line
    return LessonBatch(status, messages, steps, solved, grid)


def verify(
    puzzles: Puzzles | Puzzle,
    answers: Puzzles | Puzzle | Mapping[str, Any],
    *,
    threads: int | None = None,
    box: BoxLike = None,
    rules: Rules = None,
) -> Verification:
    """Grades each answer by the rules: it must be full, keep the givens, and have no clash.

    So any solution of a puzzle with several is right. The two are given as to `solve_batch`, each
    in a form of its own. One puzzle and its answer are taken as batches of one.

    An answer may also be a dictionary, or text with more than the grid in it, such as a sentence
    or the puzzle again. Of several grids, the last full one called a solution or an answer counts.
    """
    asked = _rows([puzzles] if _is_one_puzzle(puzzles) else puzzles)[0]
    is_one = _is_one_puzzle(answers) or isinstance(answers, Mapping)
    given = _rows([answers] if is_one else answers)[0]
    if isinstance(given, list):
        given = [it if type(it) is str else _as_answer(it) for it in given]
    verdicts, shares = _native.verify(asked, given, threads, (box, rules))
    status, messages = _verdicts(*verdicts)
    return Verification(status, messages, status == "right", np.array(shares, dtype=np.float64))


def to_array(grids: Puzzles) -> NDArray[np.uint8]:
    """Puzzles or solutions of one size, as an array such as (N, 9, 9), with 0 for blank.

    Raises:
        ValueError: If one is unreadable, or of another size than the first.
    """
    return _native.to_array(_rows(grids)[0])


def _as_answer(answer: Any) -> Any:
    """Text, for the forms in which the grid has to be looked for."""
    if isinstance(answer, bytes):
        return answer.decode(errors="replace")
    if isinstance(answer, Mapping):
        members = {str(key): value for key, value in answer.items()}
        return json.dumps(members, default=lambda it: getattr(it, "tolist", it.__str__)())
    return answer


def _verdicts(
    codes: NDArray[np.uint8], messages: list[tuple[int, str]]
) -> tuple[NDArray[np.object_], dict[int, str]]:
    return _STATUSES.take(codes), dict(sorted(dict(messages).items()))


def _rows(puzzles: Any) -> tuple[NDArray[Any] | list[Any], tuple[int, ...] | None]:
    """The batch as the compiled module takes it; and its shape, if it is an array of numbers."""
    if hasattr(puzzles, "__array__"):
        puzzles = np.asanyarray(puzzles)
    if _is_one_puzzle(puzzles):
        raise ValueError("expected several puzzles, found one; put it in a list")
    if isinstance(puzzles, np.ndarray) and puzzles.ndim > 0:
        if puzzles.dtype.kind in "iuf" and puzzles.ndim > 1:
            return _numbers(puzzles), puzzles.shape
        is_column = puzzles.ndim == 2 and puzzles.shape[1] == 1
        return (puzzles[:, 0] if is_column else puzzles).tolist(), None
    if isinstance(puzzles, Mapping | Set | np.ndarray) or not hasattr(puzzles, "__iter__"):
        found = type(puzzles).__name__
        raise ValueError(f"expected an array or a sequence of puzzles, found {found}")
    return list(puzzles), None


def _numbers(array: NDArray[Any]) -> NDArray[Any]:
    """A row for each puzzle, in C order and the machine's byte order. It copies only if it must."""
    is_square = array.ndim == 3 and array.shape[1] == array.shape[2]
    if array.ndim != 2 and not is_square:
        raise ValueError(f"expected a shape such as (N, 81) or (N, 9, 9), found {array.shape}")
    is_odd_float = array.dtype.kind == "f" and array.dtype.itemsize not in (4, 8)
    dtype = np.float64 if is_odd_float else array.dtype.newbyteorder("=")
    rows = np.require(np.ma.filled(array, 0), dtype, ["C", "A", "E"])
    return rows.reshape(len(rows), np.prod(rows.shape[1:]))


def _is_one_puzzle(value: Any) -> bool:
    """Whether `value` can be nothing but a lone puzzle."""
    if isinstance(value, str | bytes) or hasattr(value, "_as_text"):
        return True
    is_flat_enough = isinstance(value, np.ndarray) and value.ndim in (1, 2)
    if not (is_flat_enough or isinstance(value, list | tuple)) or len(value) < 4:
        return False
    first = value[0]
    if _is_cell(first):
        return len(value) >= 16 and all(map(_is_cell, value))
    # Sixteen rows of sixteen cells may as well be sixteen puzzles of 4×4.
    is_row = isinstance(first, str | list | tuple | np.ndarray) and len(first) == len(value)
    return is_row and len(value) < 64 and len(value) not in (16, 36) and _is_cell(first[0])


def _is_cell(value: Any) -> bool:
    return len(value) <= 2 if isinstance(value, str) else isinstance(value, int | np.integer)
