"""Minlex forms, repeats and shuffles."""

import pytest
from puzzles import HARD, PUZZLE, SOLUTION, array

import ninefold

SMALL = "1..............."


def test_shuffles_keep_their_form_and_their_solutions():
    made = ninefold.shuffle([PUZZLE, HARD], [SOLUTION, ninefold.solve(HARD).solution], copies=3)
    assert (len(set(made.puzzle)), made.row.tolist()) == (6, [0, 0, 0, 1, 1, 1])
    assert ninefold.verify(made.puzzle, made.solution)
    forms = [ninefold.minlex(PUZZLE)] * 3 + [ninefold.minlex(HARD)] * 3
    assert ninefold.minlex_batch(made.puzzle).minlex.tolist() == forms
    squares = ninefold.shuffle(array(PUZZLE, HARD).reshape(2, 9, 9), copies=3, seed=made.seed)
    assert squares.solution is None
    assert (squares.puzzle == ninefold.to_array(made.puzzle)).all()


def test_a_shuffle_keeps_unusual_boxes():
    made = ninefold.generate(box=(3, 2), seed=1)
    moved = ninefold.shuffle([made], [made.solution], seed=1)
    assert ninefold.solve(moved.puzzle[0]).solution == moved.solution[0]


def test_what_cannot_be_taken_is_named():
    batch = ninefold.minlex_batch([SMALL, "oops", PUZZLE])
    assert batch.status.tolist() == ["unreadable", "unreadable", "read"]
    assert (batch.minlex[:2].tolist(), list(batch.messages)) == ([None, None], [0, 1])
    for call, cause in [
        (lambda: ninefold.minlex(SMALL), "classic"),
        (lambda: ninefold.shuffle([ninefold.generate(rules="diagonal", size=4)]), "row 0: a shuf"),
        (lambda: ninefold.shuffle([PUZZLE], []), "as many solutions"),
        (lambda: ninefold.dedupe([PUZZLE], against=[HARD, "oops"]), "against: row 1"),
    ]:
        with pytest.raises(ValueError, match=cause):
            call()


def test_each_row_has_its_fate():
    copies = ninefold.shuffle([PUZZLE, HARD], seed=1).puzzle
    found = ninefold.dedupe([PUZZLE, HARD, copies[0], "oops", SMALL, SMALL], against=copies[1:])
    assert found.status.tolist() == ["kept", "leaked", "repeated", "unreadable", "kept", "repeated"]
    assert found.keep.tolist() == [True, False, False, True, True, False]
    assert (found.exact.nonzero()[0].tolist(), list(found.messages)) == ([4, 5], [3])
