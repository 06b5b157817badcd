"""The setter's and the publisher's tools."""

import math
import re

import pytest
from puzzles import HARD, IMPOSSIBLE, MISTYPED, PUZZLE, SOLUTION

import ninefold


def test_true_candidates_and_their_counts():
    found = ninefold.check(MISTYPED, candidates=True)
    assert sum(len(digits) > 1 for digits in found.candidates) == len(found.undecided)
    assert {sum(counts) for counts in found.candidate_counts} == {26}
    cut = ninefold.check(MISTYPED, candidates=True, limit=2)
    assert (cut.candidates, cut.candidate_counts) == (found.candidates, None)
    assert ninefold.check(MISTYPED).candidates is None


def test_a_pattern_a_draft_and_minimize(tmp_path):
    pattern = re.sub(r"\d", "x", PUZZLE)
    assert re.sub(r"\d", "x", ninefold.generate(pattern=pattern).puzzle) == pattern
    (tmp_path / "a.txt").write_text(pattern)
    assert ninefold.generate(pattern=tmp_path / "a.txt").clues == pattern.count("x")
    assert ninefold.generate(
        pattern=ninefold.generate(box=(3, 2), clues=14, seed=1), seed=1
    ).box == (3, 2)
    assert ninefold.generate(from_draft=MISTYPED, seed=1).clues == 81 - MISTYPED.count(".") + 1
    minimal = ninefold.minimize(SOLUTION)
    assert (minimal.solution, ninefold.check(minimal).redundant) == (SOLUTION, ())
    assert ninefold.minimize("1234341243212143", rules="odd r1c1").rules
    with pytest.raises(ValueError, match="one solution"):
        ninefold.minimize(MISTYPED)


def test_a_draft_keeps_the_marks_that_it_needs():
    made = ninefold.generate(from_draft="1..." + "1234" * 14 + "12..", seed=1)
    assert ninefold.solve(made).status == "unique"
    assert ninefold.solve(made).solution == made.solution
    assert "<table" in made._repr_html_()


def test_difficulties_take_turns():
    made = ninefold.generate_batch(4, difficulty=["easy", "medium"], seed=1)
    assert made.difficulty.tolist() == ["easy", "medium"] * 2
    assert ninefold.generate(difficulty="easy, medium", seed=1, index=3) == made[3]


def test_the_share_of_cells_right():
    nearly = SOLUTION[:2] + "11" + SOLUTION[4:]
    answers = [SOLUTION, nearly, PUZZLE, "No idea", SOLUTION, SOLUTION]
    shares = ninefold.verify([PUZZLE] * 4 + [IMPOSSIBLE, "oops"], answers).cell_accuracy
    assert shares.tolist() == pytest.approx([1, 49 / 51, 0, 0, math.nan, math.nan], nan_ok=True)


def test_a_booklet_names_its_puzzles_and_its_repeats():
    records = ninefold.read(f"name,puzzle\nMonday,{PUZZLE}\nTuesday,{PUZZLE}\n")
    with pytest.warns(UserWarning, match="Puzzle 2 of the input is the same as puzzle 1"):
        svg = ninefold.booklet(records, format="svg", book=True, paper="6x9in").decode()
    assert all(it in svg for it in ('width="432pt"', "2. Tuesday", "Solution on page 4"))
    assert ninefold.booklet(PUZZLE, solutions_per_page=4).startswith(b"%PDF")
    with pytest.raises(ValueError, match="paper='b5': expected"):
        ninefold.booklet([HARD], paper="b5")
