"""One puzzle in another format."""

import warnings

from . import _native
from ._vocabulary import BoxLike, Puzzle, Rules


def convert(puzzle: Puzzle, format: str, *, box: BoxLike = None, rules: Rules = None) -> str:
    """`puzzle` as text in one of the formats of `ninefold convert`, with no line end after it.

    Only `json`, `iss` and `sudokupad` hold a variant's rules. Anything else that the format cannot
    hold, such as the player's entries, gives a `UserWarning`.

    Raises:
        ValueError: If the format cannot hold the puzzle's size or its rules.
    """
    text, losses = _native.convert(puzzle, format, (box, rules))
    if losses:
        warnings.warn(f"{format} cannot hold the puzzle's {', '.join(losses)}", stacklevel=2)
    return text.removesuffix("\n")
