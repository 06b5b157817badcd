"""What every result can do: be pickled, and draw itself."""

import dataclasses
import pickle
import pickletools
from xml.etree import ElementTree

import numpy as np
import pytest
from puzzles import CLASH, MISTYPED, PUZZLE, SOLUTION, array

import ninefold

NAME = "<script>alert(1)</script> & co"

RESULTS = [
    ninefold.solve(PUZZLE),
    ninefold.solve(array(PUZZLE)[0]),
    ninefold.solve(CLASH),
    ninefold.count(MISTYPED),
    ninefold.rate(PUZZLE),
    ninefold.hint(PUZZLE, level=3),
    ninefold.hint(PUZZLE, "..1".ljust(81, ".")),
    ninefold.explain(PUZZLE),
    ninefold.check(MISTYPED),
    ninefold.check(CLASH),
    ninefold.generate(seed=1),
    ninefold.read(f"name,puzzle\n{NAME},{PUZZLE}\n")[0],
]
BATCHES = [
    ninefold.solve_batch(array(PUZZLE, CLASH)),
    ninefold.solve_batch([PUZZLE, "oops"]),
    ninefold.count_batch([PUZZLE, "oops"]),
    ninefold.rate_batch([PUZZLE, "oops"]),
    ninefold.verify([PUZZLE, PUZZLE], [SOLUTION, PUZZLE]),
    ninefold.generate_batch(2, seed=1),
]


def drawn(result):
    page = ElementTree.fromstring(result._repr_html_())
    return page, list(page.iter("td"))


@pytest.mark.parametrize("result", RESULTS + BATCHES, ids=lambda it: type(it).__name__)
def test_a_pickle_opens_whole_and_names_no_private_module(result):
    stored = pickle.dumps(result)
    opened = pickle.loads(stored)
    assert type(opened) is type(result)
    np.testing.assert_equal(dataclasses.asdict(opened), dataclasses.asdict(result))
    assert not [it for _, it, _ in pickletools.genops(stored) if "ninefold._" in str(it)]


def test_a_pickle_from_the_first_release_opens():
    stored = (
        "ccopy_reg\n_reconstructor\n(cninefold\nOutcome\nc__builtin__\nobject\nNtR(d"
        f"Vpuzzle\nV{PUZZLE}\nsVbox\n(I3\nI3\ntsVstatus\nVunique\nsVmessage\nNs"
        f"Vsolution\nV{SOLUTION}\nsVsolution_line\nV{SOLUTION}\nsb."
    )
    assert pickle.loads(stored.encode()) == ninefold.solve(PUZZLE)


@pytest.mark.parametrize("result", RESULTS, ids=lambda it: type(it).__name__)
def test_a_result_draws_its_givens_in_bold(result):
    _, cells = drawn(result)
    bold = [cell.text if "font-weight:700" in cell.get("style") else "." for cell in cells]
    assert "".join(bold) == result.puzzle


def test_a_solution_is_drawn_at_any_size():
    assert "".join(drawn(ninefold.solve(PUZZLE))[0].find("table").itertext()) == SOLUTION
    outcome = ninefold.solve(np.zeros((36, 36), int), first=True)
    shown = drawn(outcome)[0].find("table").itertext()
    assert [int(text) for text in shown] == outcome.solution.ravel().tolist()


def test_found_digits_are_red_and_borders_are_not():
    page, cells = drawn(ninefold.solve(PUZZLE))
    assert not [cell for cell in cells if "color:" in cell.get("style")]
    assert sum("color:" in it.get("style") for it in page.iter("span")) == PUZZLE.count(".")


def test_a_name_stays_text():
    assert drawn(RESULTS[-1])[0].find("p").text == NAME


def test_a_low_hint_marks_no_cell():
    def marked(level):
        return sum(
            "background" in it.get("style") for it in drawn(ninefold.hint(PUZZLE, level=level))[1]
        )

    assert [marked(level) for level in (1, 2, 3)] == [0, 0, 1]
