import json
import re

import numpy as np
import pandas as pd
import pytest
from puzzles import BLANK, CLASH, IMPOSSIBLE, MISTYPED, PUZZLE, SOLUTION, array, numbers, rows

import ninefold

MIXED = [PUZZLE, MISTYPED, IMPOSSIBLE, CLASH]
STATUSES = ["unique", "multiple", "none", "invalid"]
INTEGERS = [f"{order}{kind}{size}" for order in "<>" for kind in "iu" for size in (1, 2, 4, 8)]


def unaligned(cells):
    return np.frombuffer(b"\0" + cells.tobytes(), cells.dtype, offset=1).reshape(cells.shape)


LAYOUTS = [
    np.ascontiguousarray,
    np.asfortranarray,
    lambda cells: np.repeat(cells, 2, axis=-1)[..., ::2],
    lambda cells: cells[::-1].copy()[::-1],
    unaligned,
]


@pytest.mark.parametrize("dtype", [*INTEGERS, "f2", "f4", "f8"])
def test_any_type_shape_and_memory_order(dtype):
    expected = array(SOLUTION, ninefold.solve(MISTYPED).solution, BLANK, BLANK)
    for shape in ((4, 81), (4, 9, 9)):
        for layout in LAYOUTS:
            puzzles = layout(array(*MIXED, dtype=dtype).reshape(shape))
            batch = ninefold.solve_batch(puzzles)
            assert batch.status.tolist() == STATUSES
            assert np.array_equal(batch.solution, expected.reshape(shape))
            assert np.array_equal(puzzles, array(*MIXED).reshape(shape))


@pytest.mark.parametrize(
    ("dtype", "value"),
    [("u1", 10), ("i1", -1), ("i2", 260), ("i8", -252), ("u8", 2**63 + 4), ("f8", 4.5)],
)
def test_a_value_out_of_range_spoils_only_its_row(dtype, value):
    puzzles = array(PUZZLE, PUZZLE, PUZZLE, dtype=dtype)
    puzzles[1, 2] = value
    batch = ninefold.solve_batch(puzzles)
    assert batch.status.tolist() == ["unique", "unreadable", "unique"]
    assert batch.messages == {1: f"r1c3 holds {value}; expected 1 to 9, or 0 for blank"}
    assert np.array_equal(batch.solution, array(SOLUTION, BLANK, SOLUTION))


@pytest.mark.parametrize(
    "column",
    [
        list,
        tuple,
        iter,
        np.array,
        lambda lines: np.array(lines, dtype="S"),
        lambda lines: pd.Series(lines, index=[7, 5, 3, 1]),
        lambda lines: pd.Series(lines, dtype="category"),
        lambda lines: pd.DataFrame({"puzzle": lines}),
        lambda lines: [rows(numbers(line)) for line in lines],
    ],
)
def test_any_sequence_gives_lines(column):
    batch = ninefold.solve_batch(column(MIXED))
    assert batch.status.tolist() == STATUSES
    assert batch.solution.tolist() == [SOLUTION, ninefold.solve(MISTYPED).solution, None, None]
    assert batch.messages == {3: "r1c1 and r1c2 both hold 5 in box 1"}


def test_a_bad_row_loses_no_others():
    bad = ["", "oops", PUZZLE[1:], None, float("nan"), pd.NA, 53, f"{PUZZLE}\n{PUZZLE}", "\ud800"]
    batch = ninefold.solve_batch([it for row in bad for it in (row, PUZZLE)])
    assert batch.status.tolist() == ["unreadable", "unique"] * len(bad)
    assert list(batch.messages) == list(range(0, 2 * len(bad), 2))


@pytest.mark.parametrize("threads", [1, 2, 7])
def test_rows_keep_their_places_across_jobs(threads):
    lines = [[*MIXED, "oops"][index % 5] for index in range(1105)]
    batch = ninefold.solve_batch(lines, threads=threads)
    assert batch.status.tolist() == [*STATUSES, "unreadable"] * 221
    assert list(batch.messages) == [row for row in range(1105) if row % 5 > 2]
    cells = ninefold.solve_batch(array(*MIXED * 270), threads=threads).solution
    assert np.array_equal(cells[::4], array(SOLUTION).repeat(270, axis=0))


@pytest.mark.parametrize("empty", [[], np.zeros((0, 81), int), np.zeros((0, 9, 9)), pd.Series([])])
def test_an_empty_batch(empty):
    for call in (ninefold.solve_batch, ninefold.count_batch, ninefold.rate_batch):
        assert len(call(empty)) == 0
    assert ninefold.to_array(empty).shape == (0, 9, 9)


def test_other_sizes():
    assert ninefold.count_batch(np.zeros((2, 4, 4), int)).count.tolist() == [288, 288]
    assert ninefold.solve_batch(np.zeros((1, 36), int), box=(3, 2)).solution.all()
    assert [len(it) for it in ninefold.solve_batch(["." * 16, PUZZLE]).solution] == [16, 81]


@pytest.mark.parametrize(
    ("puzzles", "cause"),
    [
        (PUZZLE, "found one"),
        (numbers(PUZZLE), "found one"),
        (rows(PUZZLE), "found one"),
        (array(PUZZLE).reshape(9, 9), "found one"),
        (array(PUZZLE)[0], "found one"),
        (np.zeros((3, 80), int), "found 80"),
        (np.zeros((3, 0), int), "found 0"),
        (np.zeros((3, 3, 27), int), "found (3, 3, 27)"),
        ({"a": PUZZLE}, "found dict"),
        (None, "found NoneType"),
    ],
)
def test_what_is_no_batch_is_refused(puzzles, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        ninefold.solve_batch(puzzles)


def test_counts_and_ratings_agree_with_single_calls():
    counts, ratings = ninefold.count_batch([*MIXED, ""]), ninefold.rate_batch([*MIXED, ""])
    assert counts.status.tolist() == ratings.status.tolist() == [*STATUSES, "unreadable"]
    assert (counts.count.tolist(), counts.exact.tolist()) == ([1, 26, 0, 0, 0], [1, 1, 1, 1, 0])
    assert np.array_equal(ratings.rating, [1.2, *[np.nan] * 4], equal_nan=True)
    assert ratings.difficulty.tolist() == ["easy", *[None] * 4]
    assert ratings.technique[0] == ninefold.rate(PUZZLE).technique


def test_any_solution_of_several_is_right():
    one = ninefold.solve(MISTYPED).solution
    others = {ninefold.solve(fix.puzzle).solution for fix in ninefold.check(MISTYPED).fixes}
    answers = [it for it in others - {one} if keeps(it)]
    assert answers
    assert ninefold.verify([MISTYPED] * (len(answers) + 1), [one, *answers]).correct.all()


def keeps(answer):
    return all(given in (".", digit) for given, digit in zip(MISTYPED, answer, strict=True))


def test_each_kind_of_wrong_answer_is_told():
    latin = "".join(str((index // 9 + index) % 9 + 1) for index in range(81))
    cases = [
        (PUZZLE, SOLUTION, "right", None),
        (PUZZLE, PUZZLE, "wrong", "r1c3 is blank"),
        (MISTYPED, SOLUTION, "wrong", "r2c2 holds 7, where the puzzle gives 2"),
        (BLANK, latin, "wrong", "r1c2 and r2c1 both hold 2 in box 1"),
        (PUZZLE, "I cannot say", "unreadable", "the answer is unreadable"),
        (PUZZLE, None, "unreadable", "the answer is unreadable"),
        (PUZZLE, "1234341221434321", "wrong", "its boxes are 2×2"),
        ("oops", SOLUTION, "unreadable", "line 1"),
    ]
    puzzles, answers, statuses, causes = zip(*cases, strict=True)
    result = ninefold.verify(puzzles, answers)
    assert result.status.tolist() == list(statuses)
    assert result.correct.tolist() == [status == "right" for status in statuses]
    assert list(result.messages) == list(range(1, len(cases)))
    assert all(result.messages[row].startswith(causes[row]) for row in result.messages)
    assert not result


def test_a_right_answer_is_right_however_it_is_worded():
    nested = rows(numbers(SOLUTION))
    answers = [
        {"solution": SOLUTION},
        {"answer": np.array(nested)},
        json.dumps({"answer": nested}),
        f"The answer is {SOLUTION}.",
        f"The answer is {SOLUTION}.".encode(),
        f"{PUZZLE}\n{SOLUTION}",
    ]
    assert ninefold.verify([PUZZLE] * 6, answers).status.tolist() == ["right"] * 6
    assert all(ninefold.verify(PUZZLE, answer) for answer in answers)
    assert ninefold.verify(MISTYPED, answers[3]).status.tolist() == ["wrong"]


def test_a_batch_makes_a_table():
    puzzles = [PUZZLE, "oops"]
    table = pd.DataFrame(ninefold.solve_batch(puzzles))
    assert table.columns.tolist() == ["status", "solution", "message"]
    assert (table["solution"][0], table["message"][1][:6]) == (SOLUTION, "line 1")
    assert pd.DataFrame(ninefold.rate_batch(puzzles))["rating"][0] == 1.2
    assert pd.DataFrame(ninefold.count_batch(puzzles))["count"][0] == 1
    assert pd.DataFrame(ninefold.solve_batch(array(PUZZLE)))["status"].tolist() == ["unique"]
    assert pd.DataFrame(ninefold.verify(PUZZLE, SOLUTION))["correct"].tolist() == [True]


def test_answers_may_have_another_form_than_the_puzzles():
    answers = array(SOLUTION, SOLUTION, dtype=int).reshape(2, 9, 9)
    answers[1, 0, 2] += 256
    assert ninefold.verify([PUZZLE] * 2, answers).correct.tolist() == [True, False]
    with pytest.raises(ValueError, match="as many answers as puzzles, 3, found 2"):
        ninefold.verify([PUZZLE] * 3, answers)


def test_a_lone_answer_is_a_batch_of_one():
    assert ninefold.verify(PUZZLE, rows(numbers(SOLUTION)))
    assert not ninefold.verify(array(PUZZLE).reshape(9, 9), PUZZLE)
    made = ninefold.generate(seed=1, box=(3, 2))
    assert ninefold.verify(made, made.solution)


def test_lines_become_an_array():
    assert np.array_equal(ninefold.to_array(MIXED), array(*MIXED).reshape(4, 9, 9))
    for second, cause in (("oops", "row 1: line 1"), ("." * 16, "row 1: it is 4×4")):
        with pytest.raises(ValueError, match=cause):
            ninefold.to_array([PUZZLE, second])
