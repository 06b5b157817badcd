"""Finding the slip in a puzzle that has several solutions or none."""

import json
from dataclasses import dataclass
from typing import Any

from . import _native
from ._result import Verdict
from ._vocabulary import BoxLike, Candidate, Cell, Puzzle, Rules, candidate, cells


@dataclass(frozen=True)
class Fix:
    """An edit that leaves one solution. Hold it against the printed puzzle. It prints as its text.

    Attributes:
        kind: `add`, `change`, `move`, `remove` or `total`.
        cell: Where to write `digit`; for `remove`, that to blank; for `total`, the rule's first.
        digit: The clue to write, or None.
        erase: The given to erase first, or None.
        text: Such as `add 5 in r6c3`.
        puzzle: The mended puzzle, as a plain line; or as JSON, if it has rules or needs marks.
        rule: The rule whose total changes, or None.
        total: Its new total, or None.
    """

    kind: str
    cell: Cell
    digit: int | None
    erase: Candidate | None
    text: str
    puzzle: str
    rule: str | None = None
    total: int | None = None

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Diagnosis(Verdict):
    """What `check` found.

    It also has `puzzle`, `box`, `status`, `message`, `rules` and `rules_text`.

    A list that does not apply to the status is empty.

    Attributes:
        complete: Whether the timeout cut nothing short.
        count: The number of solutions, up to the limit.
        exact: Whether it is proved that there are no more.
        clues: The number of givens.
        symmetry: That of their pattern.
        conflicts: Every pair of givens that clash.
        suspects: Each given whose removal makes the puzzle solvable, likeliest first.
        suspect_marks: The cells whose pencil marks may lack the right digit.
        core: With no solution and no fix, givens that cannot all stand.
        undecided: Every cell in which two solutions differ.
        redundant: With one solution, the givens that could each go.
        fixes: The added clues, then the changed and moved ones; each likeliest first.
        removals: The fixes that only erase a clue.
        likeliest: The fix that outweighs all the others together, or None.
        broken_rules: Each rule of a variant that givens break.
        suspect_rules: Each rule whose removal makes the puzzle solvable, likeliest first.
        core_rules: Rules that cannot all stand with the givens of `core`.
        redundant_rules: With one solution, the rules that could each go.
        candidates: If they were asked for, by cell: the digits that it has in some solution.
        candidate_counts: The number of solutions for each of those, if `count` is exact.
    """

    complete: bool
    count: int
    exact: bool
    clues: int
    symmetry: str
    conflicts: tuple[tuple[Cell, ...], ...]
    suspects: tuple[Cell, ...]
    suspect_marks: tuple[Cell, ...]
    core: tuple[Cell, ...]
    undecided: tuple[Cell, ...]
    redundant: tuple[Cell, ...]
    fixes: tuple[Fix, ...]
    removals: tuple[Fix, ...]
    likeliest: Fix | None
    broken_rules: tuple[str, ...] = ()
    suspect_rules: tuple[str, ...] = ()
    core_rules: tuple[str, ...] = ()
    redundant_rules: tuple[str, ...] = ()
    candidates: tuple[tuple[int, ...], ...] | None = None
    candidate_counts: tuple[tuple[int, ...], ...] | None = None

    def _repr_html_(self) -> str:
        lists = {
            "suspects": self.suspects + self.suspect_marks,
            "givens that cannot all stand": self.core,
            "undecided cells": self.undecided,
        }
        name, marked = next(((name, it) for name, it in lists.items() if it), (None, ()))
        caption = self._caption(name and f"with the {name} marked")
        fixes = map(str, self.fixes + self.removals)
        return self._draw(caption, marked=marked, notes=fixes)


def check(
    puzzle: Puzzle,
    *,
    limit: int = 10_000,
    candidates: bool = False,
    timeout: float | None = None,
    box: BoxLike = None,
    rules: Rules = None,
) -> Diagnosis:
    """Finds what is wrong with `puzzle`, if anything is. Solutions are counted up to `limit`."""
    verdict, answer, fixed = _native.check(puzzle, limit, bool(candidates), timeout, (box, rules))
    data, mended = json.loads(answer), dict(fixed)

    def fix(it: dict[str, Any]) -> Fix:
        erase = it["erase"] and candidate((it["erase"]["cell"], it["erase"]["digit"]))
        return Fix(
            it["kind"],
            cells([it["cell"]])[0],
            it["digit"],
            erase,
            it["text"],
            mended[it["text"]],
            it.get("rule"),
            it.get("total"),
        )

    fields = {
        **{key: data[key] for key in ("complete", "count", "exact", "clues", "symmetry")},
        **{key: cells(data[key]) for key in _LISTS_OF_CELLS},
        **{key: tuple(map(fix, data[key])) for key in ("fixes", "removals")},
        **{key: tuple(data.get(key, ())) for key in _LISTS_OF_RULES},
        **{key: tuple(map(tuple, data[key])) for key in _BY_CELL if data.get(key)},
        "broken_rules": tuple(it["rule"] for it in data.get("broken_rules", ())),
        "conflicts": tuple(map(cells, data["conflicts"])),
        "likeliest": data["likeliest"] and fix(data["likeliest"]),
    }
    return Diagnosis._of(verdict, **fields)


_BY_CELL = ("candidates", "candidate_counts")
_LISTS_OF_CELLS = ("suspects", "suspect_marks", "core", "undecided", "redundant")
_LISTS_OF_RULES = ("suspect_rules", "core_rules", "redundant_rules")
