import copy
import json
import re

import numpy as np
import pandas as pd
import pytest
from puzzles import BLANK, CLASH, HARD, IMPOSSIBLE, MISTYPED, PUZZLE, SOLUTION, numbers, rows

import ninefold


@pytest.mark.parametrize(
    "text",
    [
        PUZZLE,
        PUZZLE.replace(".", "0") + "\n",
        "Monday\n" + "\r\n".join(" ".join(row) for row in rows(PUZZLE)),
        json.dumps({"board": rows(list(PUZZLE))}),
        str(np.array(rows(numbers(PUZZLE)))),
        f"id,quiz\n7,{PUZZLE}\n",
        PUZZLE.encode(),
        PUZZLE.encode("utf-16"),
        np.str_(PUZZLE),
    ],
)
def test_text_in_any_format_gives_the_canonical_line(text):
    outcome = ninefold.solve(text)
    assert (outcome.status, outcome.solution, outcome.puzzle) == ("unique", SOLUTION, PUZZLE)


@pytest.mark.parametrize(
    "form", [numbers, list, rows, lambda it: rows(numbers(it)), lambda it: rows(list(it))]
)
def test_lists_give_lists_of_the_same_layout(form):
    outcome = ninefold.solve(form(PUZZLE))
    assert (outcome.solution, outcome.solution_line) == (form(SOLUTION), SOLUTION)


@pytest.mark.parametrize(
    "form",
    [
        lambda cells: tuple(map(tuple, rows(cells))),
        lambda cells: rows([cell or None for cell in cells]),
        lambda cells: list(np.array(rows(cells))),
        lambda cells: list(np.array(cells)),
        lambda cells: np.array(rows(cells), dtype=float),
        lambda cells: np.array(rows(cells)).T.copy().T,
        lambda cells: np.ma.array([cell or 9 for cell in cells], mask=[not it for it in cells]),
        lambda cells: pd.DataFrame(rows(cells)),
    ],
)
def test_other_containers_are_read_too(form):
    assert ninefold.solve(form(numbers(PUZZLE))).solution_line == SOLUTION


@pytest.mark.parametrize("shape", [(81,), (9, 9)])
def test_an_array_gives_an_array_of_its_shape(shape):
    solution = ninefold.solve(np.reshape(numbers(PUZZLE), shape)).solution
    assert (solution.shape, solution.ravel().tolist()) == (shape, numbers(SOLUTION))


@pytest.mark.parametrize("dtype", ["u1", "i1", "i2", "u2", "i4", "i8", ">i8", "f4", "O"])
@pytest.mark.parametrize("order", "CF")
def test_an_array_is_read_alike_in_any_type_and_order(dtype, order):
    array = np.array(rows(numbers(PUZZLE)), dtype, order=order)
    assert ninefold.solve(array).solution.tolist() == rows(numbers(SOLUTION))


def test_each_verdict():
    outcomes = [ninefold.solve(puzzle) for puzzle in (MISTYPED, IMPOSSIBLE, CLASH)]
    assert [it.status for it in outcomes] == ["multiple", "none", "invalid"]
    assert [it.solution is None for it in outcomes] == [False, True, True]
    assert outcomes[2].message == "r1c1 and r1c2 both hold 5 in box 1"
    assert ninefold.solve(MISTYPED, first=True).status == "solved"


def with_cell(value):
    return rows([value if index == 2 else cell for index, cell in enumerate(numbers(PUZZLE))])


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (PUZZLE[:-1], "line 1, column 81: expected 81 cells, found 80"),
        ("", "expected a puzzle, found none"),
        (f"{PUZZLE}\n{PUZZLE}", "line 2, column 1: expected one puzzle, found a second"),
        ("\ud800", "surrogate"),
        (None, "found None"),
        (int(SOLUTION), "dtype=str"),
        ({"puzzle": PUZZLE}, "expected a puzzle as text"),
        ([], "found 0"),
        ([[]], "row 1: expected 1 cells"),
        ([[0] * 7] * 7, "not prime, found 49"),
        (rows(numbers(PUZZLE[:-1])), "row 9: expected 9 cells, one for each row, found 8"),
        ([*rows(numbers(PUZZLE))[:8], 7], "expected a row like the first, found 7"),
        (np.zeros((3, 81), int), "expected one puzzle"),
        (np.zeros((9, 9, 9), int), "expected one puzzle"),
        (np.zeros((1000, 81), int), "expected one puzzle"),
        (np.array(3), "expected a puzzle"),
        *[(np.array(with_cell(value)), f"r1c3 holds {value};") for value in (10, -1, 255, 260)],
        *[
            (with_cell(value), f"r1c3 holds {value!r}; expected 1 to 9")
            for value in (10, -1, 260, 2**64 + 4, 4.5, float("nan"), True, "four", "\x1b")
        ],
    ],
)
def test_what_is_no_puzzle_is_a_value_error_with_its_cause(puzzle, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        ninefold.solve(puzzle)


def test_a_list_that_holds_itself_is_refused():
    endless = []
    endless.append(endless)
    with pytest.raises(ValueError, match="expected one puzzle"):
        ninefold.solve(endless)


@pytest.mark.parametrize(
    "options",
    [{"timeout": it} for it in (0, -1, float("nan"), "1s")]
    + [{"limit": it} for it in (0, -1, 2**64, 1.5, True)]
    + [{"box": it} for it in ((1, 9), (3,), 3, "three", (-3, -3))],
)
def test_a_bad_option_is_a_value_error_that_names_it(options):
    with pytest.raises(ValueError, match=f"^{next(iter(options))}="):
        ninefold.count(PUZZLE, **options)


def test_boxes_can_be_told_and_are_suggested():
    puzzle = "1.......1".ljust(36, ".")
    assert ninefold.solve(puzzle).message.endswith("try box=(3, 2)")
    for form in (puzzle, numbers(puzzle)):
        for box in ((3, 2), "3x2"):
            outcome = ninefold.solve(form, box=box)
            assert (outcome.status, outcome.box) == ("multiple", (3, 2))


def test_a_large_board_keeps_its_own_symbols():
    made = ninefold.generate(seed=1, size=16, clues=200)
    from_zero = str.maketrans("123456789ABCDEFG", "0123456789ABCDEF")
    for spell in (list, lambda it: list(it.translate(from_zero)), numbers):
        assert ninefold.solve(rows(spell(made.puzzle), 16)).solution == rows(
            spell(made.solution), 16
        )


def test_counts():
    counts = [ninefold.count(it, limit=100) for it in (PUZZLE, MISTYPED, BLANK, CLASH, IMPOSSIBLE)]
    assert [(it.count, it.exact, it.status) for it in counts] == [
        (1, True, "unique"),
        (26, True, "multiple"),
        (100, False, "multiple"),
        (0, True, "invalid"),
        (0, True, "none"),
    ]


@pytest.mark.parametrize("timeout", [0.001, 0.05])
def test_a_timeout_ends_an_endless_count(timeout):
    count = ninefold.count(BLANK, limit=2**62, timeout=timeout)
    assert (count.status, count.exact) == ("unknown", False)


def test_ratings():
    rating = ninefold.rate(PUZZLE)
    assert (rating.rating, rating.difficulty, rating.technique) == (1.2, "easy", "hidden-single")
    assert (ninefold.rate(MISTYPED).status, ninefold.rate(MISTYPED).rating) == ("multiple", None)
    small = ninefold.rate("1.....2..3.....4")
    assert (small.status, small.rating, small.difficulty) == ("unique", None, "easy")
    assert ninefold.rate(HARD, timeout=0.001).status == "unknown"


@pytest.mark.parametrize(
    "form",
    [
        lambda it: rows(list(it)),
        lambda it: rows(numbers(it)),
        lambda it: np.array(rows(numbers(it))),
        lambda it: np.array(rows(list(it))),
        lambda it: list(np.array(rows(numbers(it)))),
    ],
)
def test_a_board_is_filled_in_place(form):
    board = form(PUZZLE)
    first_row = board[0]
    assert ninefold.fill_board(board) == "unique"
    assert np.array_equal(board, form(SOLUTION))
    assert np.array_equal(first_row, form(SOLUTION)[0])


@pytest.mark.parametrize(
    ("board", "cause"),
    [
        (rows(list(CLASH)), "the givens clash: r1c1 and r1c2"),
        (rows(list(IMPOSSIBLE)), "no solution"),
        (with_cell(12), "r1c3 holds 12"),
        ([*rows(list(PUZZLE))[:8], tuple(PUZZLE[72:])], "a list of lists"),
        (rows(PUZZLE), "a list of lists"),
        ([["."] * 9] * 9, "the same list"),
    ],
)
def test_a_board_that_cannot_be_filled_is_untouched(board, cause):
    before = copy.deepcopy(board)
    with pytest.raises(ValueError, match=cause):
        ninefold.fill_board(board)
    assert board == before
