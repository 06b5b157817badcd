"""A logical move, and what to highlight to show it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from ._vocabulary import Candidate, Cell


class UnitRole(NamedTuple):
    """A `row`, `column` or `box` of a pattern. They are numbered from 1."""

    kind: str
    number: int
    role: str


class CellRole(NamedTuple):
    """A cell of a pattern."""

    cell: Cell
    role: str


class CandidateRole(NamedTuple):
    """A pencil mark of a pattern."""

    cell: Cell
    digit: int
    role: str


class Link(NamedTuple):
    """An arrow of a chain. If it is `strong`, one end is true; if not, one end is false."""

    from_: Candidate
    to: Candidate
    strong: bool


@dataclass(frozen=True)
class Step:
    """A logical move, or as much of one as a hint's level tells. It prints as its text.

    The attributes from `placements` on are empty below level 3. A role is `base`, `cover`,
    `pivot`, `fin`, `on` or `off`.

    Attributes:
        text: What to do, and why.
        region: In a lesson, where to look, such as `("box 2",)`.
        technique: Its name, from level 2.
        placements: The digits that it writes.
        eliminations: The candidates that it strikes out.
        needs: The earlier steps that it rests on, by their places in the lesson, from 0.
        key: In a lesson, whether it is more than a single.
        units: The rows, columns and boxes that matter.
        cells: The cells that matter.
        candidates: The pencil marks that matter.
        links: The arrows of its chains, in order.
    """

    text: str
    region: tuple[str, ...]
    technique: str | None
    placements: tuple[Candidate, ...]
    eliminations: tuple[Candidate, ...]
    needs: tuple[int, ...] = ()
    key: bool = False
    units: tuple[UnitRole, ...] = ()
    cells: tuple[CellRole, ...] = ()
    candidates: tuple[CandidateRole, ...] = ()
    links: tuple[Link, ...] = ()

    def __str__(self) -> str:
        return self.text


def lesson_of(told: tuple[bytes, list[list[str]]]) -> tuple[dict[str, Any], tuple[Step, ...]]:
    """The command's JSON for a lesson, and its steps."""
    data = json.loads(told[0])
    return data, tuple(map(step_of, data["steps"], told[1]))


def step_of(data: dict[str, Any], region: Iterable[str] = ()) -> Step:
    return Step(
        text=data["text"],
        region=tuple(region),
        technique=data.get("technique"),
        placements=tuple(map(_candidate, data.get("placements", ()))),
        eliminations=tuple(map(_candidate, data.get("eliminations", ()))),
        needs=tuple(data.get("needs", ())),
        key=data.get("key", False),
        units=tuple(UnitRole(**it) for it in data.get("units", ())),
        cells=tuple(CellRole(Cell(it["cell"]), it["role"]) for it in data.get("cells", ())),
        candidates=tuple(
            CandidateRole(*_candidate(it), it["role"]) for it in data.get("candidates", ())
        ),
        links=tuple(
            Link(_candidate(it["from"]), _candidate(it["to"]), it["strong"])
            for it in data.get("links", ())
        ),
    )


def _candidate(data: dict[str, Any]) -> Candidate:
    return Candidate(Cell(data["cell"]), data["digit"])
