"""Python and the command give the same values under the same names."""

import json
import os
import subprocess

import pytest
from puzzles import CLASH, IMPOSSIBLE, MISTYPED, PUZZLE

import ninefold

pytestmark = pytest.mark.skipif("NINEFOLD" not in os.environ, reason="NINEFOLD names no command")

# These are worded for their own front end.
UNLIKE = {"message", "region"}


def command(*arguments):
    finished = subprocess.run(
        [os.environ["NINEFOLD"], *arguments, "--format=json"], capture_output=True, text=True
    )
    return json.loads(finished.stdout)


def assert_same(ours, theirs):
    """Compares each key of the JSON that Python has too."""
    if isinstance(theirs, dict) and not isinstance(ours, dict):
        shared = [key for key in theirs.keys() - UNLIKE if hasattr(ours, key)]
        assert shared
        for key in shared:
            assert_same(getattr(ours, key), theirs[key])
    elif isinstance(theirs, list):
        for one, other in zip(ours, theirs, strict=True):
            assert_same(one, other)
    else:
        assert ours == theirs


@pytest.mark.parametrize("name", ["solve", "count", "rate", "hint", "explain", "check"])
def test_each_command(name):
    for puzzle in (PUZZLE, MISTYPED, IMPOSSIBLE, CLASH):
        assert_same(getattr(ninefold, name)(puzzle), command(name, puzzle))


def test_a_seed_gives_the_same_puzzle():
    made = ninefold.generate(seed=7, index=3, difficulty="medium", symmetry="mirror")
    options = ["--seed=7", "--start=3", "--difficulty=medium", "--symmetry=mirror"]
    assert_same(made, command("generate", *options))
