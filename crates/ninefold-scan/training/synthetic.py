"""Made-up cells: drawn as papers and apps draw them, and then spoiled as cameras spoil them."""

from __future__ import annotations

from pathlib import Path
from random import Random
from typing import NamedTuple

import cv2
import glyphs
import numpy as np
from patches import CELL, SIZE, SYMBOLS, Pixels, normalised

#: Cells are drawn at twice the size of a patch.
WIDE, INNER, EDGE = 2 * SIZE, 2 * CELL, SIZE - CELL
#: These cannot be told from an upright digit when they stand on their heads.
REVERSIBLE = ("1", "6", "8", "9", "0", "11")


class Label(NamedTuple):
    symbol: int
    is_handwritten: bool = False
    is_turned: bool = False
    is_caged: bool = False


class Cells:
    def __init__(self, fonts: Path, mnist: Path, seed: int) -> None:
        self.random, self.noise = Random(seed), np.random.default_rng(seed)
        self.families, self.hand = glyphs.of_fonts(fonts), glyphs.Handwriting(mnist)

    def make(self) -> tuple[Pixels, Label]:
        random = self.random
        kind = random.choices(["blank", "print", "other symbol", "hand"], [26, 32, 12, 30])[0]
        symbol = {"blank": 0, "other symbol": random.randrange(10, len(SYMBOLS))}.get(
            kind, random.randint(1, 9)
        )
        is_hand, is_caged = kind == "hand", random.random() < 0.05
        is_screen = not is_hand and random.random() < 0.4
        font = random.choice(random.choice(self.families))
        ink = self.lines()
        if is_hand:
            pressure = np.clip(
                1 + self.waves(random.choice([4, 8, 20])) * random.uniform(0, 0.3), 0.25, 1.2
            )
            written = self.placed(
                self.hand.glyph(symbol, random), random.uniform(0.42, 0.92), self.near(0.07), 1
            )
            ink = np.maximum(ink, written * pressure * random.uniform(0.35, 1.1))
        elif symbol:
            height = (
                random.uniform(0.34, 0.56)
                if len(SYMBOLS[symbol]) > 1
                else random.triangular(0.34, 0.88, 0.54)
            )
            ink = np.maximum(
                ink, self.placed(font[symbol], height, self.near(0.035)) * random.uniform(0.6, 1)
            )
        if is_caged:
            ink = np.maximum(ink, self.cage(font))
        if random.random() < {"blank": 0.45, "hand": 0.12}.get(kind, 0):
            ink = np.maximum(ink, self.marks(font) if is_screen else self.notes(3 if symbol else 4))
        ink = self.highlighted(ink) if is_screen else self.soiled(ink, font)
        turns = random.randint(1, 3) if symbol and random.random() < 0.14 else 0
        turns = 0 if turns == 2 and SYMBOLS[symbol] in REVERSIBLE else turns
        patch = self.photographed(
            np.ascontiguousarray(np.rot90(ink, turns)), is_screen, is_hand or is_caged
        )
        return patch, Label(symbol, is_hand, turns > 0, is_caged)

    def near(self, spread: float, x: float = 0.5, y: float = 0.5) -> tuple[float, float]:
        return self.random.gauss(x, spread), self.random.gauss(y, spread)

    def waves(self, count: int) -> Pixels:
        coarse = self.noise.standard_normal((count, count), np.float32)
        return np.asarray(
            cv2.resize(coarse, (WIDE, WIDE), interpolation=cv2.INTER_CUBIC), np.float32
        )

    def placed(
        self, glyph: Pixels, height: float, centre: tuple[float, float], wobble: float = 0.1
    ) -> Pixels:
        """`height` and `centre` are in cells."""
        random, scale = self.random, height * INNER / glyphs.HEIGHT
        if scale < 0.45:
            glyph = np.asarray(cv2.blur(glyph, (3, 3)), np.float32)
        slant, turn = random.gauss(-0.08, 0.16) * wobble, random.gauss(0, 0.09) * wobble
        width = random.uniform(0.8 - 0.15 * wobble, 1.15)
        linear = scale * np.array([[width, slant - turn], [turn, 1]])
        shift = EDGE + INNER * np.array(centre) - linear @ np.full(2, glyphs.BOX / 2)
        return np.asarray(
            cv2.warpAffine(glyph, np.column_stack([linear, shift]), (WIDE, WIDE)), np.float32
        )

    def lines(self) -> Pixels:
        """The cell's edges, and now and then the diagonal of a Sudoku X."""
        random, ink = self.random, np.zeros((WIDE, WIDE), np.float32)
        thin, thick = random.uniform(0.1, 1), random.uniform(0.5, 1.2)
        for side in range(4):
            is_thick = random.random() < 0.35
            width = random.randint(2, 7) if is_thick else random.randint(1, 2)
            first = max(EDGE - width // 2, 0) if random.random() > 0.04 else 0
            strip = np.rot90(ink, side)[first : EDGE + (width + 1) // 2]
            np.maximum(strip, thick if is_thick else thin, out=strip)
        if random.random() < 0.025:
            for x in random.choice([[0], [WIDE], [0], [WIDE], [0, WIDE]]):
                cv2.line(ink, (x, 0), (WIDE - x, WIDE), (thin * 0.7,), random.randint(1, 2))
        return ink

    def cage(self, font: list[Pixels]) -> Pixels:
        random, ink = self.random, np.zeros((WIDE, WIDE), np.float32)
        inset, dash, width = EDGE + random.randint(4, 7), random.randint(2, 5), random.randint(1, 2)
        for side in random.sample(range(4), random.randint(2, 3)):
            dashes = (np.arange(WIDE - 2 * inset) + random.randrange(9)) // dash % 2
            np.rot90(ink, side)[inset : inset + width, inset:-inset] = dashes
        if random.random() < 0.4:
            ink[:22, :26] = 0
            total = font[random.choice([*range(3, 10), *range(18, 25)])]
            ink = np.maximum(
                ink, self.placed(total, random.uniform(0.14, 0.24), self.near(0.02, 0.22, 0.18))
            )
        return ink * random.uniform(0.5, 1)

    def marks(self, font: list[Pixels]) -> Pixels:
        """An app's pencil marks: each in its own place, or side by side."""
        random = self.random
        digits = sorted(random.sample(range(1, 10), random.choice([1, 1, 2, 2, 3, 3, 4, 5, 7, 9])))
        height, pitch = random.uniform(0.13, 0.27), random.uniform(0.25, 0.33)
        places = [
            (0.5 + ((it - 1) % 3 - 1) * pitch, 0.5 + ((it - 1) // 3 - 1) * pitch) for it in digits
        ]
        if len(digits) < 5 and random.random() < 0.3:
            y = random.choice([0.2, 0.5])
            places = [
                (0.5 + (at - len(digits) / 2 + 0.5) * height * 0.8, y) for at in range(len(digits))
            ]
        drawn = [
            self.placed(font[digit], height, place)
            for digit, place in zip(digits, places, strict=True)
        ]
        return np.asarray(np.max(drawn, 0) * random.uniform(0.4, 1), np.float32)

    def notes(self, most: int) -> Pixels:
        """Small handwritten digits along the edges."""
        random = self.random
        places = [(x, y) for x in (0.2, 0.5, 0.8) for y in (0.2, 0.2, 0.8)]
        drawn = [
            self.placed(
                self.hand.glyph(random.randint(1, 9), random),
                random.uniform(0.16, 0.33),
                self.near(0.03, *it),
                1,
            )
            for it in set(random.sample(places, random.randint(1, most)))
        ]
        return np.asarray(np.max(drawn, 0) * random.uniform(0.4, 1.1), np.float32)

    def highlighted(self, ink: Pixels) -> Pixels:
        random, under = self.random, np.zeros((WIDE, WIDE), np.float32)
        for side in range(4):
            np.rot90(under, side)[:EDGE] = random.uniform(-0.5, 0.4) if random.random() < 0.2 else 0
        shape, tone, inset = random.random(), random.uniform(0.15, 1), EDGE + random.randint(0, 4)
        if shape < 0.08:
            cv2.rectangle(
                under, (inset, inset), (WIDE - inset, WIDE - inset), (tone,), random.randint(1, 4)
            )
        elif shape < 0.13:
            cv2.circle(under, (SIZE, SIZE), SIZE - inset, (tone,), random.randint(1, 2))
        elif shape < 0.2:
            under[:] = random.uniform(-1, 1)
            cv2.circle(under, (SIZE, SIZE), SIZE - inset, (0,), -1)
        return under + ink * (1 - under)

    def soiled(self, ink: Pixels, font: list[Pixels]) -> Pixels:
        """With print that shows through from the back, stains, specks and a crease."""
        random = self.random
        if random.random() < 0.4:
            behind = self.placed(
                random.choice(font[1:]), random.uniform(0.3, 1.2), self.near(0.25)
            )[:, ::-1]
            ink = ink + cv2.blur(behind, (3, 3)) * random.uniform(0.02, 0.14)
        for _ in range(random.choice([0, 0, 0, 0, 1, 2])):
            spot = (random.randrange(WIDE), random.randrange(WIDE))
            cv2.circle(ink, spot, random.randint(0, 2), (random.uniform(0.2, 0.9),), -1)
        if random.random() < 0.1:
            crease, (top, foot) = np.zeros_like(ink), self.noise.integers(0, WIDE, 2).tolist()
            cv2.line(
                crease, (top, 0), (foot, WIDE), (random.uniform(-0.2, 0.2),), random.randint(1, 6)
            )
            ink = ink + np.rot90(crease, random.randrange(2))
        return ink + self.waves(random.choice([2, 3, 6])) * random.uniform(0, 0.05)

    def shadow(self, size: int) -> Pixels:
        """The light on a cell that a shadow's edge crosses."""
        random, (y, x) = self.random, np.mgrid[:size, :size] / size - 0.5
        angle = random.uniform(0, 2 * np.pi)
        across = x * np.cos(angle) + y * np.sin(angle) + random.uniform(-0.4, 0.4)
        edge = np.tanh(across / random.choice([0.05, 0.1, 0.2, 0.5]))
        return np.asarray(1 - random.uniform(0.05, 0.3) * (1 + edge), np.float32)

    def photographed(self, ink: Pixels, is_screen: bool, is_fine: bool) -> Pixels:
        random = self.random
        move = cv2.getRotationMatrix2D((SIZE, SIZE), random.gauss(0, 1.5), random.gauss(1, 0.03))
        move[:, 2] += self.noise.normal(0, 1.0 if is_screen else 1.8, 2)
        image = cv2.warpAffine(ink, move, (WIDE, WIDE), borderMode=cv2.BORDER_REPLICATE)
        blur = (
            random.uniform(0.3, 1)
            if is_screen
            else random.triangular(0.4, 2.2 if is_fine else 4, 0.8)
        )
        image = cv2.GaussianBlur(
            image,
            (0, 0),
            blur * random.uniform(0.75, 1.25),
            sigmaY=blur * random.uniform(0.75, 1.25),
        )
        strength = random.uniform(40, 200)
        # Blur fades all the digits of a grid alike.
        typical = strength * min(1, 1.6 / blur) * random.uniform(0.75, 1.4)
        pixels = random.randint(22 if is_fine else 16, WIDE)
        image = 220 - strength * cv2.resize(image, (pixels, pixels), interpolation=cv2.INTER_AREA)
        image = image + self.noise.standard_normal(
            image.shape, np.float32
        ) * typical * random.uniform(0, 0.02 if is_screen else 0.07)
        if not is_screen and random.random() < 0.14:
            image = image * self.shadow(pixels)
        if random.random() < 0.25:
            image = image + (image - cv2.GaussianBlur(image, (0, 0), 1.5)) * random.uniform(0, 1)
        if random.random() < 0.3:
            _, file = cv2.imencode(
                ".jpg",
                np.clip(image, 0, 255).astype(np.uint8),
                [cv2.IMWRITE_JPEG_QUALITY, random.randint(35, 90)],
            )
            image = np.asarray(cv2.imdecode(file, cv2.IMREAD_GRAYSCALE), np.float32)
        image = cv2.resize(
            image, (SIZE, SIZE), interpolation=cv2.INTER_AREA if pixels > SIZE else cv2.INTER_LINEAR
        )
        return normalised(
            np.asarray(255 - image if is_screen and random.random() < 0.3 else image, np.float32),
            typical,
        )
