"""Puzzles from a file, in any format."""

import io
import json
import os
import re
import warnings
from dataclasses import dataclass, field
from typing import IO, Any

from . import _native
from ._drawing import draw, paragraph
from ._vocabulary import Box, BoxLike, Cell, Rules, as_text

_REMARKS = {"rules_text": None, "unread_drawings": False, "stored_solution": None}


@dataclass(frozen=True)
class Record:
    """A puzzle from `read`, or text that stands where one should.

    Every function takes it as a puzzle, with its boxes, rules, entries and marks.

    Attributes:
        line: Where it starts in the input, from 1.
        name: Its name or id, as written.
        message: If it is unreadable, the place and the cause. All that follows is then None.
        puzzle: The givens, as a plain line.
        box: The rows and columns of a box.
        solution: The grid in a table's solution column, right or wrong.
        entries: A plain line of only the player's digits.
        marks: The candidates of each cell in reading order, unless the digits imply them.
        notes: The digits that the player has noted in each cell, if any. They rule nothing out.
        rules: Those of a variant, such as `cage 17 r1c1 r1c2`.
        rules_text: The rules in the setter's words, which are not interpreted.
        unread_drawings: Whether its file draws something that was not read as a rule.
        stored_solution: The solution in a variant's file, right or wrong.
        doubtful: If it is from a picture, the cells that may have been misread.
    """

    line: int
    name: str | None
    message: str | None
    puzzle: str | None = None
    box: Box | None = None
    solution: str | None = None
    entries: str | None = None
    marks: tuple[tuple[int, ...], ...] | None = None
    notes: tuple[tuple[int, ...], ...] | None = None
    rules: tuple[str, ...] = field(default=(), repr=False)
    rules_text: str | None = field(default=None, repr=False)
    unread_drawings: bool = field(default=False, repr=False)
    stored_solution: str | None = field(default=None, repr=False)
    doubtful: tuple[Cell, ...] | None = field(default=None, repr=False)

    def _as_text(self) -> str:
        if self.puzzle is None or self.box is None:
            raise ValueError(self.message)
        state = {
            key: getattr(self, key) or None for key in ("entries", "marks", "rules", *_REMARKS)
        }
        return as_text(self.puzzle, self.box, **state)

    def _repr_html_(self) -> str:
        if self.puzzle is None or self.box is None:
            return paragraph(f"unreadable: {self.message}")
        return draw(self.puzzle, self.box, self.name or "", self.entries, rules=self.rules)


def read(
    source: str | bytes | os.PathLike[str] | IO[Any],
    *,
    format: str | None = None,
    column: str | int | None = None,
    box: BoxLike = None,
    rules: Rules = None,
    encoding: str | None = None,
) -> list[Record]:
    """Every puzzle in `source`, in order. A damaged one is a record with a `message`.

    Args:
        source: A `pathlib.Path`, an open file, or the content as bytes or text. A `str` is always
            content, and is never opened. The content may be a JPEG, PNG or WebP picture.
        format: `line`, `grid`, `pencil-marks`, `table`, `json` or `opensudoku`. By default it is
            told from the content.
        column: A table's column of puzzles, by name or by number from 1; or a key in JSON.
        encoding: That of bytes with no byte order mark, such as `windows-1252`. By default it is
            UTF-8, and other bytes give a `UnicodeWarning`.

    Raises:
        ValueError: If reading cannot go on: the input is binary, past a limit or ambiguous.
        OSError: If the file cannot be read.
    """
    records: list[Record] = []

    def keep(line: int, name: str | None, message: str | None, puzzle: Any) -> None:
        records.append(Record(line, name, message, *(_fields(*puzzle) if puzzle else ())))

    def read_from(file: IO[bytes], is_text: bool = False) -> list[Record]:
        name = None if column is None else str(column)
        if _native.read(file.read, keep, format, name, (box, rules), None if is_text else encoding):
            advice = 'name the encoding, as in encoding="windows-1252"'
            warnings.warn(f"some bytes are not UTF-8; {advice}", UnicodeWarning, stacklevel=3)
        return records

    if isinstance(source, os.PathLike):
        with open(source, "rb") as file:
            return read_from(file)
    if isinstance(source, str | bytes | bytearray | memoryview):
        content = source.encode() if isinstance(source, str) else source
        read_from(io.BytesIO(content), isinstance(source, str))
        if isinstance(source, str) and _seems_a_path(source, records):
            shown = source[:200]
            raise ValueError(f"{shown!r} holds no puzzle; to read a file, give Path({shown!r})")
        return records
    if not hasattr(source, "read"):
        raise ValueError(f"expected a path, a file, bytes or text, found {type(source).__name__}")
    is_text = isinstance(source.read(0), str)
    return read_from(io.BytesIO(source.read().encode()) if is_text else source, is_text)


def _fields(puzzle: str, box: Box, solution: str | None, state: str | None) -> tuple[Any, ...]:
    keys = json.loads(state) if state else {}
    marks, notes = (
        tuple(map(tuple, keys[key])) if key in keys else None for key in ("marks", "notes")
    )
    doubtful = tuple(map(Cell, keys["doubtful"])) if "doubtful" in keys else None
    remarks = (keys.get(key, default) for key, default in _REMARKS.items())
    return (
        puzzle,
        box,
        solution,
        keys.get("entries"),
        marks,
        notes,
        tuple(keys.get("rules", ())),
        *remarks,
        doubtful,
    )


def _seems_a_path(text: str, records: list[Record]) -> bool:
    """Whether `text` is one line with no puzzle, and no run of cells that was meant as one."""
    has_cells = re.search(r"[\d.]{15}", text) or any(record.puzzle for record in records)
    is_variant = "://" in text or any("rule" in (record.message or "") for record in records)
    return text != "" and "\n" not in text and not (has_cells or is_variant)
