"""Killers and other variants."""

import pickle

import numpy as np
import pytest

import ninefold

KILLER = """\
abbcdd
aeccfg
heicfg
hjikll
jjmkkn
oommnn
a=5 b=8 c=13 d=10 e=8 f=5 g=8 h=8 i=3 j=11 k=12 l=7 m=15 n=8 o=5
"""
ANSWER = "153264426135561423342516615342234651"


def test_a_killer_is_solved_and_its_result_has_the_rules():
    outcome = ninefold.solve(KILLER)
    assert (outcome.status, outcome.solution, outcome.rules[0]) == (
        "unique",
        ANSWER,
        "cage 5 r1c1 r2c1",
    )
    assert pickle.loads(pickle.dumps(outcome)).rules == outcome.rules
    assert ninefold.solve(ninefold.read(KILLER)[0]).solution == ANSWER
    assert ninefold.solve(np.zeros((6, 6), int), rules=outcome.rules).solution_line == ANSWER


def test_rules_are_added_to_any_form():
    assert ninefold.count("1" + "." * 15, rules="diagonal").count == 12
    assert list(ninefold.count_batch(np.zeros((2, 16), int), rules=["diagonal"]).count) == [48, 48]
    with pytest.raises(ValueError, match="knightmare"):
        ninefold.solve("." * 16, rules="knightmare")


def test_verify_holds_an_answer_against_the_rules():
    swapped = ANSWER.translate(str.maketrans("12", "21"))
    verification = ninefold.verify([KILLER, KILLER], [ANSWER, swapped])
    assert list(verification.status) == ["right", "wrong"]
    assert "cage" in verification.messages[1]


def test_check_mends_a_total():
    [fix] = ninefold.check(KILLER.replace("e=8", "e=6")).fixes
    assert (fix.kind, fix.rule, fix.total) == ("total", "cage 6 r2c2 r3c2", 8)
    assert ninefold.solve(fix.puzzle).solution == ANSWER


def test_convert_keeps_the_rules_or_refuses():
    for format in ("json", "iss", "sudokupad"):
        assert ninefold.solve(ninefold.convert(KILLER, format)).solution == ANSWER
    with pytest.raises(ValueError, match="cannot hold this puzzle's rules"):
        ninefold.convert(KILLER, "line")


def test_rules_in_words_leave_no_verdict():
    [record] = ninefold.read('{"puzzle": "1...............", "rules_text": "No twins."}')
    outcome = ninefold.solve(record)
    assert (outcome.status, outcome.rules_text) == ("unknown", "No twins.")
    assert "not interpreted" in outcome.message


def test_a_killer_is_explained_and_graded():
    assert ninefold.explain(KILLER).steps[0].technique == "cage-combination"
    rating = ninefold.rate(KILLER)
    assert (rating.rating, rating.difficulty, rating.technique) == (None, "medium", "innies-outies")
    assert list(ninefold.rate_batch([KILLER]).difficulty) == ["medium"]


def test_generated_variants_keep_their_rules():
    made = ninefold.generate(rules="killer", difficulty="easy", seed=1)
    assert (made.clues, ninefold.rate(made).difficulty) == (0, "easy")
    batch = ninefold.generate_batch(3, rules=["jigsaw", "diagonal"], seed=1)
    assert [ninefold.solve(it).solution for it in batch] == list(batch.solution)
    small = ninefold.generate(rules="jigsaw", size=5, seed=1)
    assert ninefold.solve(small).solution == small.solution
