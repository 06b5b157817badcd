"""The step-by-step methods."""

import itertools
import pickle

import pytest

import ninefold

CHAINS = ".32....9......9.4.5.4.3....7.956.....2.....5.....149.2....9.5.3.7.8......4....68."
METHODS = ["backtrack", "random", "tree", "guided"]


@pytest.mark.parametrize("method", METHODS)
def test_solve_trace_and_compare_agree(method):
    outcome = ninefold.solve(CHAINS, method=method, seed=3)
    assert (outcome.status, outcome.solution) == ("solved", ninefold.solve(CHAINS).solution)
    events = list(ninefold.trace(CHAINS, method=method, seed=3))
    assert events[-1].event == "solved"
    assert sum(it.event == "guess" for it in events) == outcome.stats.guesses > 0
    assert sum(it.step is not None for it in events) == outcome.stats.logic_steps
    comparison = ninefold.compare(CHAINS, seed=3)
    assert list(comparison.methods) == METHODS
    assert comparison.methods[method].stats == outcome.stats
    assert pickle.loads(pickle.dumps((events[:9], comparison))) == (events[:9], comparison)


def test_a_trace_is_made_as_it_is_read():
    endless = ninefold.trace("." * 1296, method="backtrack")
    first, second = itertools.islice(endless, 2)
    assert (first.cell.row, first.digit, second.depth, str(first)) == (0, 1, 2, "Guess 1 in r1c1.")


def test_a_limit_gives_unknown():
    assert ninefold.solve(CHAINS, method="backtrack", max_guesses=5).status == "unknown"
    runs = ninefold.compare(CHAINS, method=["tree"], logic="none", max_guesses=5).methods
    assert [(name, run.limit) for name, run in runs.items()] == [("tree", "max-guesses")]


def test_bad_options_are_named_at_once():
    with pytest.raises(ValueError, match=r"method='fast'.*backtrack"):
        ninefold.trace(CHAINS, method="fast")
    with pytest.raises(ValueError, match="step-by-step"):
        ninefold.solve(CHAINS, seed=1)
    with pytest.raises(ValueError, match="max_guesses=-1"):
        ninefold.compare(CHAINS, max_guesses=-1)
