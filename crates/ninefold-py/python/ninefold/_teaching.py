"""Hints and explanations."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from . import _native
from ._result import Verdict
from ._steps import Step, lesson_of
from ._vocabulary import BoxLike, Cell, Puzzle, Rules


@dataclass(frozen=True)
class Mistake:
    """Something wrong in what a player has written. It prints as its text.

    Attributes:
        cell: The cell to mend.
        kind: `clash`, `wrong` or `struck-out`.
        text: A sentence that does not give the cell's answer away.
    """

    cell: Cell
    kind: str
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Lesson(Verdict):
    """What `hint` or `explain` has to say.

    It also has `puzzle`, `box`, `status`, `message`, `rules` and `rules_text`.

    Only a puzzle with one solution is taught. A lesson prints as its sentences.

    Attributes:
        mistakes: The cells of the player's mistakes. If there are any, there are no steps.
        mistake_details: What is wrong with each.
        steps: In order.
        solved: Whether `grid` is full and right.
        grid: The givens and the entries; after `explain`, with the digits of its steps too.
    """

    mistakes: tuple[Cell, ...]
    mistake_details: tuple[Mistake, ...]
    steps: tuple[Step, ...]
    solved: bool
    grid: str

    @property
    def tally(self) -> dict[str, int]:
        """How many of the steps each technique has, in order of first use."""
        return dict(Counter(step.technique for step in self.steps if step.technique))

    def __str__(self) -> str:
        return "\n".join(self._sentences()) or self._summary()

    def _repr_html_(self) -> str:
        # A path touches every cell, so only a lone step is marked.
        lone = self.steps if len(self.steps) == 1 else ()
        targets = [it.cell for step in lone for it in step.placements + step.eliminations]
        marked = {*self.mistakes, *targets}
        return self._draw(self._summary(), self.grid, marked, self._sentences())

    def _sentences(self) -> list[str]:
        return [str(part) for part in (*self.mistake_details, *self.steps)]

    def _summary(self) -> str:
        is_stuck = self.status == "unique" and not (self.solved or self._sentences())
        return self._caption("solved" if self.solved else "no step" if is_stuck else None)


def hint(
    puzzle: Puzzle,
    entries: Puzzle | None = None,
    *,
    level: int | None = None,
    all: bool = False,
    technique: str | None = None,
    logic: str = "all",
    uniqueness: bool = True,
    timeout: float | None = None,
    box: BoxLike = None,
    rules: Rules = None,
) -> Lesson:
    """The player's mistakes, or else the way to the next digit.

    Args:
        entries: The player's digits. The grid may repeat the givens or leave them blank.
        level: 1 says where to look, 2 names the technique too, and 3 gives the whole steps,
            of which the last writes the digit. It is 1 by default, or 3 with `all` or `technique`.
        all: Every step that can be made now, easiest first.
        technique: Keeps to this one, such as `"x-wing"`, whether or not an easier step exists.
        logic: The techniques to use: `none`, `singles`, `basic` or `all`.
        uniqueness: Whether techniques may argue from there being one solution.
    """
    return _lesson(
        *_native.hint(
            puzzle,
            entries,
            level,
            bool(all),
            technique,
            logic,
            bool(uniqueness),
            timeout,
            (box, rules),
        )
    )


def explain(
    puzzle: Puzzle,
    entries: Puzzle | None = None,
    *,
    logic: str = "all",
    uniqueness: bool = True,
    timeout: float | None = None,
    box: BoxLike = None,
    rules: Rules = None,
) -> Lesson:
    """A short path to the solution, with no step to spare. The options are those of `hint`.

    If `logic` runs out, `solved` is False and `grid` shows where it stands.
    """
    return _lesson(
        *_native.explain(puzzle, entries, logic, bool(uniqueness), timeout, (box, rules))
    )


def _lesson(verdict: tuple[Any, ...], told: tuple[bytes, list[list[str]]], grid: str) -> Lesson:
    data, steps = lesson_of(told)
    details = [Mistake(Cell(it["cell"]), it["kind"], it["text"]) for it in data["mistake_details"]]
    cells = tuple(mistake.cell for mistake in details)
    return Lesson._of(verdict, cells, tuple(details), steps, data["solved"], grid)
