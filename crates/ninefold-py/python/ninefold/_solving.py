"""Solving, counting and rating one puzzle."""

from dataclasses import dataclass, field
from typing import Any

from . import _native
from ._result import Verdict
from ._searching import Stats, runs_of
from ._vocabulary import BoxLike, Puzzle, Rules


@dataclass(frozen=True)
class Outcome(Verdict):
    """What `solve` found.

    It also has `puzzle`, `box`, `status`, `message`, `rules` and `rules_text`.

    Attributes:
        solution: The solution, or one of several, or None. For text it is the plain line. For
            lists it is lists of the same layout, and for an array of numbers, one of `uint8`.
        solution_line: The same as a plain line, whatever the form of the puzzle.
        stats: The work of a step-by-step method, or None for the fast one.
    """

    solution: Any = field(compare=False)
    solution_line: str | None = field(repr=False)
    stats: Stats | None = field(default=None, repr=False)

    def _repr_html_(self) -> str:
        return self._draw(self._caption(), self.solution_line)


@dataclass(frozen=True)
class Count(Verdict):
    """What `count` found.

    It also has `puzzle`, `box`, `status`, `message`, `rules` and `rules_text`.

    Attributes:
        count: The number of solutions, up to the limit.
        exact: Whether it is proved that there are no more.
    """

    count: int
    exact: bool

    def _repr_html_(self) -> str:
        total = f"solutions: {'' if self.exact else 'at least '}{self.count:,}"
        return self._draw(self._caption(total))


@dataclass(frozen=True)
class Rating(Verdict):
    """What `rate` found.

    It also has `puzzle`, `box`, `status`, `message`, `rules` and `rules_text`.

    Attributes:
        rating: On the scale of Sudoku Explainer 1.2.1. Only a `unique` classic puzzle has one.
        difficulty: That of any `unique` puzzle: `easy`, `medium`, `hard`, `expert` or `extreme`.
        technique: That of the hardest step.
    """

    rating: float | None
    difficulty: str | None
    technique: str | None

    def _repr_html_(self) -> str:
        caption = self._caption(self.rating, self.difficulty, self.technique)
        return self._draw(caption)


def solve(
    puzzle: Puzzle,
    *,
    first: bool = False,
    method: str = "fast",
    logic: str | None = None,
    seed: int | None = None,
    max_guesses: int | None = None,
    timeout: float | None = None,
    box: BoxLike = None,
    rules: Rules = None,
) -> Outcome:
    """Solves `puzzle`, and proves whether the solution is unique.

    With `first` it stops at the first solution, and the status is `solved`. So does any `method`
    but `fast`. Those are the methods of `trace`, and take its `logic`, `seed` and `max_guesses`.
    """
    if method != "fast":
        tuning = (logic, seed, max_guesses, timeout)
        (verdict, solution, line), runs = _native.search(puzzle, method, tuning, (box, rules))
        [run] = runs_of(runs).values()
        return Outcome._of(verdict, solution, line, run.stats)
    if logic is not None or seed is not None or max_guesses is not None:
        raise ValueError('logic, seed and max_guesses need a step-by-step method, such as "tree"')
    verdict, solution, line = _native.solve(puzzle, bool(first), timeout, (box, rules))
    return Outcome._of(verdict, solution, line)


def count(
    puzzle: Puzzle,
    *,
    limit: int = 1_000_000,
    timeout: float | None = None,
    box: BoxLike = None,
    rules: Rules = None,
) -> Count:
    """Counts the solutions of `puzzle`, up to `limit`. One whose givens clash has none."""
    verdict, found, exact = _native.count(puzzle, limit, timeout, (box, rules))
    return Count._of(verdict, found, exact)


def rate(
    puzzle: Puzzle, *, timeout: float | None = None, box: BoxLike = None, rules: Rules = None
) -> Rating:
    """Rates `puzzle`. The hardest known take minutes, unless there is a `timeout`."""
    verdict, grade = _native.rate(puzzle, timeout, (box, rules))
    return Rating._of(verdict, *grade)


def fill_board(
    board: Any, *, timeout: float | None = None, box: BoxLike = None, rules: Rules = None
) -> str:
    """Fills a list of lists in place, as LeetCode's "Sudoku Solver" asks. An array will do too.

    Cells are strings such as `"5"` and `"."`, or numbers with 0 for blank, and stay so. It returns
    the status: `unique`, or `multiple` if it wrote one solution of several.

    Raises:
        ValueError: If the board is unreadable or no solution is found. It is then untouched.
    """
    _require_writable(board)
    outcome = solve(board, timeout=timeout, box=box, rules=rules)
    if outcome.solution is None:
        causes = {"invalid": "the givens clash", "unknown": "the time ran out"}
        cause = causes.get(outcome.status, "the puzzle has no solution")
        raise ValueError(f"{cause}: {outcome.message}" if outcome.message else cause)
    solution = outcome.solution
    for row, digits in zip(board, getattr(solution, "tolist", solution.copy)(), strict=True):
        row[:] = digits
    return outcome.status


def _require_writable(board: Any) -> None:
    def is_writable(array: Any, dimensions: int) -> bool:
        flags = getattr(array, "flags", None)
        return bool(getattr(flags, "writeable", False)) and array.ndim == dimensions

    if is_writable(board, 2):
        return
    is_rows = isinstance(board, list | tuple)
    if not is_rows or not all(isinstance(row, list) or is_writable(row, 1) for row in board):
        raise ValueError("expected a list of lists, or a writable array with two dimensions")
    if len({id(row) for row in board}) < len(board):
        raise ValueError("two rows are the same list, as after [row] * 9; make a list for each")
