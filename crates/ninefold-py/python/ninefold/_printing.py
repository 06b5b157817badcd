"""Puzzles on paper."""

import warnings

from . import _native
from ._batches import _is_one_puzzle
from ._vocabulary import BoxLike, Puzzle, Puzzles, Rules


def booklet(
    puzzles: Puzzles | Puzzle,
    *,
    format: str = "pdf",
    book: bool = False,
    title: str | None = None,
    paper: str = "a4",
    margin: str | None = None,
    gutter: str | None = None,
    per_page: int | None = None,
    rating: bool = True,
    solutions: bool = False,
    solutions_per_page: int | None = None,
    solution_color: str | None = None,
    timeout: float | None = None,
    threads: int | None = None,
    box: BoxLike = None,
    rules: Rules = None,
) -> bytes:
    """The PDF or SVG that `ninefold print` makes, with the same options. The timeout is 10 s.

    Repeated puzzles, and those without one solution, are printed, and give a `UserWarning`.

    Raises:
        ValueError: If a puzzle is unreadable, or there are too many.
    """
    request = {
        "format": format,
        "book": bool(book),
        "title": title,
        "paper": paper,
        "margin": margin,
        "gutter": gutter,
        "per_page": per_page,
        "rating": bool(rating),
        "solutions": bool(solutions),
        "solutions_per_page": solutions_per_page,
        "solution_color": solution_color,
    }
    is_one = _is_one_puzzle(puzzles) or hasattr(puzzles, "__fspath__")
    each = [puzzles] if is_one else list(puzzles)  # type: ignore[arg-type]
    named = [
        (it, getattr(it, "name", None) or "" if hasattr(it, "_as_text") else "") for it in each
    ]
    file, notes = _native.booklet(named, request, timeout, threads, (box, rules))
    if notes:
        warnings.warn(" ".join(notes), stacklevel=2)
    return file
