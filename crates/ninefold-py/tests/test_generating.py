import pickle

import pytest

import ninefold


def test_a_puzzle_depends_only_on_its_seed_and_index():
    whole = list(ninefold.generate_batch(40, seed=7, threads=1))
    shards = [ninefold.generate_batch(20, seed=7, start=start, threads=3) for start in (0, 20)]
    assert [*shards[0], *shards[1]] == whole
    assert ninefold.generate(seed=7, index=33) == whole[33]
    assert ninefold.solve_batch(whole).solution.tolist() == [it.solution for it in whole]


def test_a_fresh_seed_is_told():
    made = ninefold.generate()
    assert made.seed != ninefold.generate().seed
    assert ninefold.generate(seed=made.seed) == made


def test_the_last_seed_and_index():
    made = ninefold.generate(seed=2**64 - 1, index=2**64 - 2)
    assert (made.seed, made.index) == (2**64 - 1, 2**64 - 2)
    assert len(ninefold.generate_batch(0)) == 0


def test_each_option_is_heeded():
    made = ninefold.generate(seed=1, difficulty="easy", clues=(32, 36), symmetry="rotate180")
    assert (made.difficulty, made.rating) == ("easy", ninefold.rate(made).rating)
    assert (ninefold.check(made).symmetry, 32 <= made.clues <= 36) == ("rotate180", True)
    assert ninefold.generate(seed=1, rating=2.0).rating == 2.0
    assert ninefold.generate(seed=1, clues=(None, 30), size=6).box == (2, 3)
    assert "pointing" in ninefold.explain(ninefold.generate(seed=1, technique="pointing")).tally
    assert ninefold.solve(ninefold.generate(seed=1, box=(3, 2))).status == "unique"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"clues": 16}, "at least 17 clues"),
        ({"clues": -1}, "clues=-1"),
        ({"rating": float("nan")}, "rating=nan"),
        ({"rating": "4.0-4.4"}, "a pair"),
        ({"difficulty": "fiendish"}, "choose from easy"),
        ({"size": 7}, "must be a jigsaw"),
        ({"size": 9, "box": (2, 3)}, "that is for size 6, not 9"),
        ({"seed": -1}, "seed=-1"),
    ],
)
def test_a_request_that_cannot_be_met_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        ninefold.generate(**options)


def test_giving_up_keeps_the_puzzles_before():
    options = {"seed": 1, "clues": 24}
    with pytest.raises(ninefold.GaveUpError, match="gave up") as caught:
        ninefold.generate_batch(100, max_tries=4, **options)
    made = pickle.loads(pickle.dumps(caught.value)).made
    assert list(made) == list(ninefold.generate_batch(len(made), **options)) != []
