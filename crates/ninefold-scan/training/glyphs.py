"""Symbols as ink from 0 to 1, each in the middle of a square, with a digit `HEIGHT` pixels tall."""

from __future__ import annotations

from pathlib import Path
from random import Random

import cv2
import numpy as np
from patches import SYMBOLS, Pixels
from PIL import Image, ImageDraw, ImageFont
from skimage.morphology import skeletonize

BOX = 96
HEIGHT = 48
UNFIT = (
    "italic",
    "oblique",
    "thin",
    "hairline",
    "extralight",
    "chorus",
    "math",
    "ocrb",
    "it.",
    "i.ttf",
)

#: Forms that MNIST's American writers seldom use. A stroke is the x and y of some points, from 0
#: to 10.
STROKES = {
    1: [
        "2 4 6 0 | 6 0 5 10",
        "1 6 4 3 6 0 | 6 0 6 10",
        "3 2 5 0 | 5 0 5 10 | 2 10 8 10",
        "5 0 5 10",
    ],
    2: ["2 2 5 0 8 2 6 6 2 10 | 2 10 5 9 9 10", "2 3 5 0 8 3 5 8 2 10 2 8 5 9 9 10"],
    3: ["2 1 5 0 7 2 4 5 | 4 5 8 7 6 10 2 9", "2 0 8 0 | 8 0 4 4 | 4 4 8 6 6 10 2 9"],
    4: [
        "4 0 1 6 | 1 6 9 6 | 7 3 6 10",
        "2 0 2 4 4 6 8 5 | 8 0 7 10",
        "6 0 1 7 | 1 7 9 7 | 6 0 6 10",
    ],
    5: ["3 0 8 0 | 3 0 2 4 | 2 4 6 4 8 7 5 10 2 9", "9 0 4 1 3 4 6 5 7 8 4 10 2 9"],
    6: ["7 0 4 2 2 7 4 10 7 9 7 6 4 6 2 8", "6 0 3 4 3 9 6 10 8 7 6 5 4 8"],
    7: [
        "2 0 8 0 | 8 0 4 10 | 3 5 9 5",
        "2 1 4 0 6 1 8 0 | 8 0 5 10 | 3 6 9 5",
        "2 2 2 0 | 2 0 8 0 | 8 0 5 10",
    ],
    8: ["7 1 5 0 3 2 5 5 8 8 5 10 2 8 5 5 8 1", "5 4 3 2 5 0 7 2 5 4 2 7 5 10 8 7 5 4"],
    9: ["7 1 4 0 2 3 4 5 7 3 7 1 | 7 1 8 6 6 10 2 9", "8 1 5 0 2 2 4 5 7 3 8 1 | 8 1 6 10"],
}


def of_fonts(folder: Path) -> list[list[list[Pixels]]]:
    """By family, by font and by symbol. Each folder in `folder` is a family."""
    families = []
    for family in sorted(folder.iterdir()):
        files = sorted(it for it in family.rglob("*.[ot]tf") if it.exists())
        fit = [it for it in files if not any(word in it.name.lower() for word in UNFIT)]
        families.append([_of_font(file) for file in fit])
    return [fonts for fonts in families if fonts]


def _of_font(file: Path) -> list[Pixels]:
    _, top, _, bottom = ImageFont.truetype(file, 100).getbbox("8")
    font = ImageFont.truetype(file, 100 * HEIGHT / (bottom - top))
    glyphs = []
    for symbol in SYMBOLS:
        image = Image.new("L", (BOX, BOX))
        left, top, right, bottom = font.getbbox(symbol)
        ImageDraw.Draw(image).text(
            ((BOX - left - right) / 2, (BOX - top - bottom) / 2), symbol, 255, font
        )
        glyphs.append((np.asarray(image, np.float32) / 255).astype(np.float32))
    return glyphs


class Handwriting:
    """MNIST's digits, as they are or redrawn with a fine pen, and digits made of `STROKES`."""

    def __init__(self, folder: Path) -> None:
        images = np.fromfile(folder / "train-images-idx3-ubyte", np.uint8, offset=16).reshape(
            -1, 28, 28
        )
        labels = np.fromfile(folder / "train-labels-idx1-ubyte", np.uint8, offset=8)
        self.images = [images[labels == digit] for digit in range(10)]

    def glyph(self, digit: int, random: Random) -> Pixels:
        kind, pen = random.random(), random.choice([2, 3, 3, 4, 4, 5, 6])
        if kind < 0.35:
            return _stroked(random.choice(STROKES[digit]), pen, random)
        image = self.images[digit][random.randrange(len(self.images[digit]))]
        ink = np.pad(cv2.resize(image, (68, 68), interpolation=cv2.INTER_CUBIC), 14)
        if kind > 0.5:
            line = skeletonize(ink > 110).astype(np.uint8) * 255
            ink = cv2.dilate(line, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (pen, pen)))
        return (np.asarray(ink, np.float32) / 255).astype(np.float32)


def _stroked(strokes: str, pen: int, random: Random) -> Pixels:
    ink = np.zeros((BOX, BOX), np.uint8)
    moved: dict[tuple[int, int], list[float]] = {}
    for stroke in strokes.split("|"):
        numbers = list(map(int, stroke.split()))
        places = zip(numbers[::2], numbers[1::2], strict=True)
        points = np.array(
            [moved.setdefault(it, [random.gauss(axis, 0.5) for axis in it]) for it in places]
        )
        if len(points) == 2:
            points = np.insert(
                points, 1, np.add(points.mean(0), [random.gauss(0, 0.35) for _ in "xy"]), 0
            )
        # Cutting its corners again and again makes a curve of it.
        for _ in range(3):
            cuts = np.stack(
                [0.8 * points[:-1] + 0.2 * points[1:], 0.2 * points[:-1] + 0.8 * points[1:]], 1
            )
            points = np.concatenate([points[:1], cuts.reshape(-1, 2), points[-1:]])
        pixels = ((points - 5) * HEIGHT / 10 + BOX / 2) * 16
        cv2.polylines(
            ink, [pixels.astype(np.int32)], False, (255,), max(pen - 1, 1), cv2.LINE_AA, 4
        )
    return (np.asarray(ink, np.float32) / 255).astype(np.float32)
