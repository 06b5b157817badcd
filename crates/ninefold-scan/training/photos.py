"""Cells cut from the newspaper photos, by their labelled corners."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from patches import CELL, SIZE, Pixels, contrast, normalised
from synthetic import Label

COPIES = 6


def is_held_out(digits: str) -> bool:
    """By puzzle, since many are in several photos. `tests/photos.rs` has the same rule."""
    return sum(place * int(digit) for place, digit in enumerate(digits) if digit != ".") % 4 == 0


def fit_labels(patches: list[Pixels], digits: str) -> bool:
    """Some photos' corners are wrong. Then the ink is not where the digits are."""
    inks = [float(patch[10:22, 10:22].std()) for patch in patches]
    return bool(np.corrcoef(inks, [digit != "." for digit in digits])[0, 1] > 0.8)


def cells(folder: Path) -> Iterator[tuple[Pixels, Label]]:
    noise, margin = np.random.default_rng(1), (SIZE - CELL) // 2
    square = (np.array([[0, 0], [9, 0], [9, 9], [0, 9]]) * CELL + margin).astype(np.float32)
    with (folder / "EXPECTED.tsv").open() as table:
        rows = [
            row
            for row in csv.DictReader(table, delimiter="\t")
            if row["file"].startswith("newspapers/image")
        ]
    for row in rows:
        if row["corners"] == "-" or is_held_out(row["digits"]):
            continue
        photo = cv2.imread(
            str(folder / row["file"]), cv2.IMREAD_GRAYSCALE | cv2.IMREAD_IGNORE_ORIENTATION
        )
        corners = np.array(row["corners"].split(), np.float32).reshape(4, 2)
        width = float(np.linalg.norm(corners[0] - corners[1]))
        smooth = cv2.GaussianBlur(np.asarray(photo, np.float32), (0, 0), 0.35 * width / (9 * CELL))
        for copy in range(COPIES):
            moved = square + noise.normal(0, 1.2, (4, 2)).astype(np.float32)
            grid = cv2.warpPerspective(
                smooth, cv2.getPerspectiveTransform(corners, moved), (9 * CELL + 2 * margin,) * 2
            )
            starts = range(0, 9 * CELL, CELL)
            patches = [
                np.asarray(grid[y : y + SIZE, x : x + SIZE], np.float32)
                for y in starts
                for x in starts
            ]
            if not fit_labels(patches, row["digits"]):
                break
            typical = sorted(abs(contrast(it)[1]) for it in patches)[81 * 7 // 8]
            for patch, digit in zip(patches, row["digits"], strict=True):
                turns = int(noise.integers(1, 4)) if copy == 0 and digit in "23457" else 0
                label = Label(0 if digit == "." else int(digit), is_turned=turns > 0)
                if digit != "." or copy < COPIES // 2:
                    yield np.rot90(normalised(patch, typical), turns), label
