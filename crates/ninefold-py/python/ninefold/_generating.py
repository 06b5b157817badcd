"""New puzzles."""

import json
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._drawing import draw
from ._vocabulary import Box, BoxLike, Puzzle, Rules, as_text

RatingRange: TypeAlias = float | tuple[float | None, float | None] | None
ClueRange: TypeAlias = int | tuple[int | None, int | None] | None


@dataclass(frozen=True)
class Generated:
    """A puzzle from `generate`. Every function takes it as a puzzle.

    Attributes:
        puzzle: The clues, as a plain line; or as JSON, if it needs the pencil marks of its draft.
        solution: Its one solution, likewise.
        box: The rows and columns of a box.
        seed: That of its series.
        index: Its number in the series, from 0.
        clues: How many clues it has.
        rating: Its rating, if it is classic and a rating or a difficulty was asked for.
        difficulty: Its difficulty, likewise.
        rules: Those of a variant.
    """

    puzzle: str
    solution: str
    box: Box
    seed: int
    index: int
    clues: int
    rating: float | None
    difficulty: str | None
    rules: tuple[str, ...] = field(default=(), repr=False)

    def _as_text(self) -> str:
        if self.puzzle.startswith("{"):
            return self.puzzle
        return as_text(self.puzzle, self.box, rules=self.rules or None)

    def _repr_html_(self) -> str:
        grade = "".join(f", {it}" for it in (self.rating, self.difficulty) if it)
        line = json.loads(self.puzzle)["puzzle"] if self.puzzle.startswith("{") else self.puzzle
        return draw(line, self.box, f"{self.clues} clues{grade}", rules=self.rules)


@dataclass(frozen=True, eq=False)
class GeneratedBatch:
    """The puzzles from `generate_batch`: the fields of `Generated`, as arrays with a row for each.

    `box` and `seed` are those of all. A missing rating is NaN, and `rules` is None unless they are
    variants. Iterating gives each `Generated`.
    """

    puzzle: NDArray[np.object_]
    solution: NDArray[np.object_]
    box: Box
    seed: int
    index: NDArray[np.uint64]
    clues: NDArray[np.int64]
    rating: NDArray[np.float64]
    difficulty: NDArray[np.object_]
    rules: NDArray[np.object_] | None = None

    def __len__(self) -> int:
        return len(self.puzzle)

    def __getitem__(self, row: int) -> Generated:
        return Generated(
            self.puzzle[row],
            self.solution[row],
            self.box,
            self.seed,
            int(self.index[row]),
            int(self.clues[row]),
            None if np.isnan(self.rating[row]) else float(self.rating[row]),
            self.difficulty[row],
            () if self.rules is None else tuple(self.rules[row]),
        )

    def __iter__(self) -> Iterator[Generated]:
        return (self[row] for row in range(len(self)))


class GaveUpError(ValueError):
    """The tries for a puzzle ran out.

    Attributes:
        made: The puzzles before that one.
    """

    made: GeneratedBatch


def generate(
    *,
    seed: int | None = None,
    index: int = 0,
    difficulty: str | Sequence[str] | None = None,
    rating: RatingRange = None,
    technique: str | None = None,
    clues: ClueRange = None,
    symmetry: str | None = None,
    size: int | None = None,
    box: BoxLike = None,
    rules: Rules = None,
    pattern: Puzzle | None = None,
    from_draft: Puzzle | None = None,
    max_tries: int | None = None,
) -> Generated:
    """A puzzle with one solution. With no options it is 9×9 and minimal: no clue can go.

    It depends only on the seed, the index and the options, and is the one that the command makes.

    Args:
        seed: From 0 to 2**64 - 1. By default a fresh one is drawn, which the result has.
        index: The puzzle's number in the seed's series.
        difficulty: `easy`, `medium`, `hard`, `expert` or `extreme`. Several take turns.
        rating: A rating, or a pair such as `(4.0, 4.4)` or `(9, None)`.
        technique: One that the explanation must use, such as `"x-wing"`.
        clues: A number of clues, or a pair such as `(28, 32)`.
        symmetry: The pattern of the clues, such as `"rotate180"`.
        size: The side of the grid, from 4 to 25.
        rules: The kinds of variant, such as `"killer"` or `["jigsaw", "diagonal"]`.
        pattern: Text with `x` where the clues are to stand, or a puzzle whose clues do.
        from_draft: A puzzle whose clues are kept. Few are added, until it has one solution.
        max_tries: When to give up; 250,000 by default.

    Raises:
        ValueError: If it is known that no puzzle can meet the request.
        GaveUpError: If the tries run out.
    """
    return generate_batch(
        1,
        seed=seed,
        start=index,
        difficulty=difficulty,
        rating=rating,
        technique=technique,
        clues=clues,
        symmetry=symmetry,
        size=size,
        box=box,
        rules=rules,
        pattern=pattern,
        from_draft=from_draft,
        max_tries=max_tries,
        threads=1,
    )[0]


def generate_batch(
    n: int,
    *,
    seed: int | None = None,
    start: int = 0,
    difficulty: str | Sequence[str] | None = None,
    rating: RatingRange = None,
    technique: str | None = None,
    clues: ClueRange = None,
    symmetry: str | None = None,
    size: int | None = None,
    box: BoxLike = None,
    rules: Rules = None,
    pattern: Puzzle | None = None,
    from_draft: Puzzle | None = None,
    max_tries: int | None = None,
    threads: int | None = None,
) -> GeneratedBatch:
    """What `generate` gives for each of `n` indices from `start`, and several times as fast."""
    request: dict[str, Any] = {
        "seed": secrets.randbits(64) if seed is None else seed,
        "difficulty": difficulty,
        "rating": rating,
        "technique": technique,
        "clues": clues,
        "symmetry": symmetry,
        "size": size,
        "box": box,
        "rules": rules,
        "pattern": pattern,
        "from_draft": from_draft,
        "max_tries": max_tries,
    }
    return _batch(_native.generate(request, start, n, threads), request["seed"], start)


def minimize(
    puzzle: Puzzle,
    *,
    seed: int = 0,
    difficulty: str | None = None,
    rating: RatingRange = None,
    symmetry: str | None = None,
    box: BoxLike = None,
    rules: Rules = None,
    max_tries: int | None = None,
) -> Generated:
    """`puzzle` without its redundant givens, which go in an order that `seed` decides.

    They go by the groups of any `symmetry`, and only as far as any `difficulty` or `rating` allows.

    Raises:
        ValueError: If it lacks one solution, or cannot have what is asked for.
        GaveUpError: If the tries run out.
    """
    request: dict[str, Any] = {
        **dict.fromkeys(("technique", "clues", "size", "box", "rules", "pattern", "from_draft")),
        "seed": seed,
        "difficulty": difficulty,
        "rating": rating,
        "symmetry": symmetry,
        "max_tries": max_tries,
    }
    return _batch(_native.minimize(puzzle, request, (box, rules)), seed, 0)[0]


def _batch(series: dict[str, Any], seed: int, start: int) -> GeneratedBatch:
    rows = np.array(series["made"], dtype=object).reshape(-1, 6)
    batch = GeneratedBatch(
        puzzle=rows[:, 0].copy(),
        solution=rows[:, 1].copy(),
        box=series["box"],
        seed=int(seed),
        index=np.arange(len(rows), dtype=np.uint64) + np.uint64(start),
        clues=rows[:, 2].astype(np.int64),
        rating=rows[:, 3].astype(np.float64),
        difficulty=rows[:, 4].copy(),
        rules=rows[:, 5].copy() if any(rows[:, 5]) else None,
    )
    if series["failure"]:
        error = GaveUpError(series["failure"])
        error.made = batch
        raise error
    return batch
