"""Puzzles for the tests."""

import numpy as np

# From Wikipedia's article on Sudoku.
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
# By Arto Inkala, 2012.
HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
# It has 26 solutions, because the 5 in r6c3 is left out.
MISTYPED = "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58"
IMPOSSIBLE = "531" + PUZZLE[3:]
CLASH = "55" + PUZZLE[2:]
BLANK = "." * 81


def numbers(line):
    return [0 if cell == "." else int(cell, 36) for cell in line]


def rows(cells, side=9):
    return [cells[start : start + side] for start in range(0, len(cells), side)]


def array(*lines, dtype=np.uint8):
    return np.array([numbers(line) for line in lines], dtype=dtype)
