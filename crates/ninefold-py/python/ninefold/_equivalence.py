"""Puzzles that are the same but for their look."""

import secrets
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._batches import Verdicts, _rows, _verdicts
from ._vocabulary import BoxLike, Puzzle, Puzzles, Rules

_FATES = np.array(["kept", "repeated", "leaked"], dtype=object)


@dataclass(frozen=True, eq=False)
class MinlexBatch(Verdicts):
    """What `minlex_batch` found. It also has `messages`, and `status`: `read` or `unreadable`.

    Attributes:
        minlex: Plain lines, with None for a row that is no classic 9×9 puzzle.
    """

    minlex: NDArray[np.object_]


@dataclass(frozen=True, eq=False)
class Deduplication(Verdicts):
    """What `dedupe` found. It also has `messages`.

    Its `status` is `kept`; `repeated` if an earlier row is equivalent; `leaked` if one of `against`
    is; or `unreadable`.

    Attributes:
        keep: Whether each row is neither repeated nor leaked.
        exact: Whether it was compared exactly, and not by equivalence, since it is not classic.
    """

    keep: NDArray[np.bool_]
    exact: NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Shuffled:
    """What `shuffle` made. The copies of a puzzle stand together.

    Attributes:
        puzzle: For an array of numbers, a `uint8` array with rows of that shape. Otherwise text.
        solution: Likewise, or None if none were given.
        row: The row that each came from, to look its other columns up by.
        seed: What repeats it.
    """

    puzzle: NDArray[Any]
    solution: NDArray[Any] | None
    row: NDArray[np.intp]
    seed: int


def minlex(puzzle: Puzzle) -> str:
    """The least plain line among the puzzles that are equivalent to this one, with blanks lowest.

    Raises:
        ValueError: If it is no classic 9×9 puzzle.
    """
    batch = minlex_batch([puzzle], threads=1)
    if batch.messages:
        raise ValueError(batch.messages[0])
    return str(batch.minlex[0])


def minlex_batch(puzzles: Puzzles, *, threads: int | None = None) -> MinlexBatch:
    """`minlex` for many puzzles, given as to `solve_batch`."""
    verdicts, lines = _native.minlex_batch(_rows(puzzles)[0], threads)
    status, messages = _verdicts(*verdicts)
    forms = np.array(lines, dtype=object)
    forms[list(messages)] = None
    return MinlexBatch(status, messages, forms)


def dedupe(
    puzzles: Puzzles, *, against: Puzzles = (), box: BoxLike = None, rules: Rules = None
) -> Deduplication:
    """Finds the first of each set of equivalent puzzles, less those that `against` has too.

    Raises:
        ValueError: If a row of `against` is unreadable, since its puzzle could leak.
    """
    (fates, exact), faults = _native.dedupe(_rows(puzzles)[0], _rows(against)[0], (box, rules))
    codes, messages = np.frombuffer(fates, dtype=np.uint8), dict(faults)
    status = _FATES.take(codes)
    status[list(messages)] = "unreadable"
    return Deduplication(status, messages, codes == 0, np.array(exact, dtype=bool))


def shuffle(
    puzzles: Puzzles,
    solutions: Puzzles | None = None,
    *,
    copies: int = 1,
    seed: int | None = None,
    box: BoxLike = None,
) -> Shuffled:
    """Random equivalent puzzles, with their solutions. They are those that the command makes.

    Raises:
        ValueError: If a row is unreadable, or a variant.
    """
    seed = secrets.randbits(64) if seed is None else seed
    asked, shape = _rows(puzzles)
    solved, solved_shape = (None, None) if solutions is None else _rows(solutions)
    moved, moved_solutions = _native.shuffle(asked, solved, seed, copies, (box, None))
    return Shuffled(
        _like(shape, *moved),
        None if solutions is None else _like(solved_shape, *moved_solutions),
        np.arange(len(asked)).repeat(copies),
        int(seed),
    )


def _like(shape: tuple[int, ...] | None, cells: bytes, texts: list[str]) -> NDArray[Any]:
    if shape is None:
        return np.array(texts, dtype=object)
    return np.frombuffer(cells, dtype=np.uint8).reshape(-1, *shape[1:]).copy()
