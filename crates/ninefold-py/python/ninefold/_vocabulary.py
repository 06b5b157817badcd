"""The types that every part shares."""

import json
import os
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias


class SupportsArray(Protocol):
    def __array__(self) -> Any: ...


class Textual(Protocol):
    """A result that stands for its puzzle. The compiled module asks it for text to read."""

    def _as_text(self) -> str: ...


Box: TypeAlias = tuple[int, int]
BoxLike: TypeAlias = Box | str | None
Puzzle: TypeAlias = str | bytes | os.PathLike[str] | Sequence[Any] | SupportsArray | Textual
Rules: TypeAlias = str | Sequence[str] | None
Puzzles: TypeAlias = Iterable[Any] | SupportsArray


class Cell(str):
    """A cell's name, such as `"r1c3"`. It is a `str`."""

    __slots__ = ()

    @property
    def row(self) -> int:
        """The row, from 0."""
        return int(self[1 : self.index("c")]) - 1

    @property
    def column(self) -> int:
        """The column, from 0."""
        return int(self[self.index("c") + 1 :]) - 1


class Candidate(NamedTuple):
    """A digit in a cell."""

    cell: Cell
    digit: int


def candidate(mark: tuple[str, int]) -> Candidate:
    return Candidate(Cell(mark[0]), mark[1])


def cells(names: Iterable[str]) -> tuple[Cell, ...]:
    return tuple(map(Cell, names))


def as_text(puzzle: str, box: Box, **state: object) -> str:
    """Text that reads back as `puzzle` with these boxes, and any rules, entries and marks."""
    state = {key: value for key, value in state.items() if value is not None}
    if box == (3, 3) and not state:
        return puzzle
    boxes = {"box": f"{box[0]}x{box[1]}"} if box[0] > 1 else {}
    return json.dumps({"puzzle": puzzle, **boxes, **state})
