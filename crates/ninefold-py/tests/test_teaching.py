import json

import pytest
from puzzles import CLASH, IMPOSSIBLE, MISTYPED, PUZZLE, SOLUTION, numbers, rows

import ninefold


def test_each_level_of_hint_tells_more():
    where, how, what = (ninefold.hint(PUZZLE, level=level).steps[0] for level in (1, 2, 3))
    assert ninefold.hint(PUZZLE).steps == (where,)
    assert where == ninefold.Step("Look at box 2.", ("box 2",), None, (), ())
    assert (how.technique, how.placements) == ("hidden-single", ())
    assert (str(what), what.placements) == ("In box 2, only r1c6 can hold 8.", (("r1c6", 8),))
    assert (what.placements[0].cell.row, what.placements[0].cell.column) == (0, 5)


def test_all_hints_and_those_of_one_technique():
    steps = ninefold.hint(PUZZLE, all=True, logic="basic").steps
    assert {"hidden-single", "naked-single", "pointing"} <= {step.technique for step in steps}
    regions = [
        step.region for step in ninefold.hint(PUZZLE, all=True, level=1, logic="basic").steps
    ]
    assert len(set(regions)) == len(regions) < len(steps)
    (step,) = ninefold.hint(PUZZLE, technique="Naked Single", logic="none").steps
    assert step.technique == "naked-single"


@pytest.mark.parametrize("form", [str, lambda line: rows(numbers(line))])
def test_mistakes_come_first(form):
    lesson = ninefold.hint(form(PUZZLE), form("..1....3".ljust(81, ".")))
    assert (lesson.mistakes, lesson.steps) == (("r1c3", "r1c8"), ())
    assert [mistake.kind for mistake in lesson.mistake_details] == ["wrong", "clash"]
    assert ninefold.hint(form(PUZZLE), form(SOLUTION)).solved


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"entries": "1".ljust(81, ".")}, "cannot enter 1 in r1c1, where the puzzle gives 5"),
        ({"entries": PUZZLE[1:]}, "entries: line 1, column 81"),
        ({"technique": "swordfsih"}, "the nearest is swordfish"),
        ({"technique": "bug", "uniqueness": False}, "needs uniqueness=True"),
        ({"logic": "some"}, "choose from none, singles, basic, all"),
        ({"level": 4}, "from 1 to 3"),
    ],
)
def test_bad_options(options, cause):
    with pytest.raises(ValueError, match=cause):
        ninefold.hint(PUZZLE, **options)


def test_an_explanation_leads_to_the_solution():
    lesson, grid = ninefold.explain(PUZZLE), rows(list(PUZZLE))
    for cell, digit in (it for step in lesson.steps for it in step.placements):
        grid[cell.row][cell.column] = str(digit)
    assert (grid, lesson.grid, lesson.solved) == (rows(list(SOLUTION)), SOLUTION, True)
    assert sum(lesson.tally.values()) == len(str(lesson).splitlines()) == PUZZLE.count(".")


def test_a_lesson_with_no_step_says_why():
    assert str(ninefold.explain(PUZZLE, logic="none")) == "unique, no step"
    assert str(ninefold.explain(MISTYPED)) == "multiple"
    assert str(ninefold.hint(CLASH)) == "invalid, r1c1 and r1c2 both hold 5 in box 1"


def test_a_dropped_clue_is_among_the_fixes():
    diagnosis = ninefold.check(MISTYPED)
    assert (diagnosis.status, diagnosis.count, diagnosis.complete) == ("multiple", 26, True)
    assert ("r6c3", 5) in [(fix.cell, fix.digit) for fix in diagnosis.fixes]
    assert "r6c3" in diagnosis.undecided
    assert set(ninefold.solve_batch([fix.puzzle for fix in diagnosis.fixes]).status) == {"unique"}


def test_a_fix_keeps_the_marks_that_the_puzzle_needs():
    # The first two rows may begin 1, 3 or 3, 1.
    marks = [[1, 3], [2], [1, 3], [4], [1, 3], [4], [1, 3], [2]] + [[int(it)] for it in "21434321"]
    fixes = ninefold.check(json.dumps({"puzzle": "." * 16, "marks": marks})).fixes
    outcomes = [ninefold.solve(fix.puzzle) for fix in fixes]
    assert {it.status for it in outcomes} == {"unique"}
    assert {it.solution for it in outcomes} == {"1234341221434321", "3214143221434321"}


def test_a_stray_clue_is_a_suspect():
    diagnosis = ninefold.check(IMPOSSIBLE)
    (removal,) = diagnosis.removals
    assert (diagnosis.suspects, removal.erase, removal.puzzle) == (("r1c3",), ("r1c3", 1), PUZZLE)
    assert ("r1c1", "r1c2") in ninefold.check(CLASH).conflicts
    assert (ninefold.check(PUZZLE).clues, ninefold.check(PUZZLE).symmetry) == (30, "rotate180")


def test_a_batch_has_each_lesson_with_its_pictures():
    chains = ".32....9......9.4.5.4.3....7.956.....2.....5.....149.2....9.5.3.7.8......4....68."
    batch = ninefold.explain_batch([chains, "nonsense", "." * 81])
    assert batch.status.tolist() == ["unique", "unreadable", "multiple"]
    assert batch.solved.tolist() == [True, False, False]
    assert batch.steps.tolist() == [ninefold.explain(chains).steps, (), ()]
    assert batch.grid.tolist() == [ninefold.solve(chains).solution, None, "." * 81]
    place, chain = next((i, it) for i, it in enumerate(batch.steps[0]) if it.technique == "aic")
    assert chain.key
    assert chain.links[0].strong
    assert (*chain.links[0].from_, "off") in chain.candidates
    assert any(place in step.needs for step in batch.steps[0])
    assert len(ninefold.explain_batch([])) == 0
