"""What the network sees of a cell. `src/patch.rs` does the same, and the two must agree."""

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.float32]

SYMBOLS = ["", *"1234567890ABCDEFG", *map(str, range(10, 17))]
SIZE = 32
#: The cell itself is this wide, in the middle of its patch.
CELL = 28


def contrast(patch: Pixels) -> tuple[float, float]:
    """The paper's brightness, and how much darker the ink is. Light ink is negative."""
    paper = float(np.sort(patch[4:28, 4:28], axis=None)[288])
    middle = np.sort(patch[6:26, 6:26], axis=None)
    dark, light = paper - float(middle[12]), float(middle[-13]) - paper
    return paper, -light if light > 1.3 * dark else dark


def normalised(patch: Pixels, typical: float) -> Pixels:
    """Paper is 0 and ink is 1, unless it is far fainter than the grid's `typical` digit."""
    paper, ink = contrast(patch)
    scale = float(np.copysign(max(abs(ink), 0.4 * typical, 5.0), ink))
    return np.clip((paper - patch) / scale, -1.0, 1.5).astype(np.float32)
