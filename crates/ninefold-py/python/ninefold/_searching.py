"""The step-by-step methods: `backtrack`, `random`, `tree` and `guided`."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from . import _native
from ._result import Verdict
from ._steps import Step, step_of
from ._vocabulary import BoxLike, Cell, Puzzle, Rules


@dataclass(frozen=True)
class Stats:
    """The work of a search.

    Attributes:
        logic_steps: Logical steps, including those that were later taken back.
        guesses: Digits written on trial.
        backtracks: Guesses taken back one at a time.
        restarts: Times that `random` started again.
        max_depth: The most guesses that stood at once.
        peak_nodes: The most tree nodes alive at once.
    """

    logic_steps: int
    guesses: int
    backtracks: int
    restarts: int
    max_depth: int
    peak_nodes: int


@dataclass(frozen=True)
class Event:
    """Something that a search does. It prints as its text.

    Attributes:
        event: `deduce`, `guess`, `dead-end`, `backtrack`, `restart` or `solved`.
        cell: Where a digit is written or taken back, or the cell that has none left; or None.
        digit: That digit, or the one that has no place left; or None.
        depth: The guesses that stand.
        text: The sentence.
        step: For `deduce`, the logical move.
    """

    event: str
    cell: Cell | None
    digit: int | None
    depth: int
    text: str
    step: Step | None

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Run:
    """How one method fared.

    Attributes:
        status: `solved`, `none`, `invalid` or `unknown`.
        stats: Its work.
        seconds: The time that it took.
        limit: `timeout` or `max-guesses`, if that ended it.
    """

    status: str
    stats: Stats
    seconds: float
    limit: str | None


@dataclass(frozen=True)
class Comparison(Verdict):
    """What `compare` found.

    It also has `puzzle`, `box`, `status`, `message`, `rules` and `rules_text`.

    Attributes:
        methods: Each run, by the name of its method.
    """

    methods: dict[str, Run]


def trace(
    puzzle: Puzzle,
    *,
    method: str = "tree",
    logic: str = "basic",
    seed: int = 0,
    max_guesses: int | None = None,
    timeout: float | None = None,
    box: BoxLike = None,
    rules: Rules = None,
) -> Iterator[Event]:
    """Each event of a search, made as it is asked for. The last is `solved` if it finds a solution.

    Args:
        method: `backtrack`, `random`, `tree` or `guided`.
        logic: The steps to make before each guess: `none`, `singles`, `basic` or `all`.
        seed: For `random`.
        max_guesses: Ends the search rather than guess more often. `random` has 100,000 by default.
    """
    tracer = _native.Tracer(puzzle, method, (logic, seed, max_guesses, timeout), (box, rules))
    lines = (line for lines in iter(tracer.more, b"") for line in lines.splitlines())
    return (_event(json.loads(line)) for line in lines)


def compare(
    puzzle: Puzzle,
    *,
    method: str | Iterable[str] | None = None,
    logic: str = "basic",
    seed: int = 0,
    max_guesses: int | None = None,
    timeout: float | None = None,
    box: BoxLike = None,
    rules: Rules = None,
) -> Comparison:
    """Runs some methods, or all four. The options are those of `trace`.

    With no `max_guesses` or `timeout`, each method gets a few seconds' worth of guesses.
    """
    if isinstance(method, str):
        method = method.split(",")
    methods = None if method is None else list(method)
    verdict, runs = _native.compare(
        puzzle, methods, (logic, seed, max_guesses, timeout), (box, rules)
    )
    return Comparison._of(verdict, runs_of(runs))


def runs_of(text: bytes) -> dict[str, Run]:
    runs = json.loads(text).items()
    return {name: Run(**{**run, "stats": Stats(**run["stats"])}) for name, run in runs}


def _event(data: dict[str, Any]) -> Event:
    cell = Cell(data["cell"]) if data["cell"] else None
    step = step_of(data["step"]) if "step" in data else None
    return Event(data["event"], cell, data["digit"], data["depth"], data["text"], step)
