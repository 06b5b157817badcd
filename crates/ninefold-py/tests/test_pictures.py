"""Photos and screenshots."""

from pathlib import Path

import pytest
from puzzles import PUZZLE, SOLUTION

import ninefold

PHOTO = Path(__file__).parents[3] / "docs/images/photo.jpg"
SMUDGED = Path(__file__).parents[2] / "ninefold-web/browser-tests/pictures/smudged.png"


def test_a_picture_is_a_puzzle_as_a_path_or_as_bytes():
    assert ninefold.solve(PHOTO).solution == SOLUTION
    assert ninefold.hint(PHOTO.read_bytes()).puzzle == PUZZLE
    assert list(ninefold.solve_batch([PHOTO, PUZZLE]).solution) == [SOLUTION] * 2
    [record] = ninefold.read(PHOTO)
    assert (record.puzzle, record.doubtful) == (PUZZLE, ())


def test_a_doubt_is_told():
    [record] = ninefold.read(SMUDGED)
    assert record.doubtful == ("r1c2",)
    with pytest.warns(UserWarning, match="r1c2"):
        ninefold.solve(SMUDGED)


def test_a_damaged_picture_is_an_error():
    with pytest.raises(ValueError, match="the picture is damaged"):
        ninefold.solve(PHOTO.read_bytes()[:200])
