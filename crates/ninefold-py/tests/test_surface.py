"""What is public stays so, and what the docs show is true."""

import dataclasses
import doctest
import inspect
import os
from pathlib import Path

import ninefold

SNAPSHOT = Path(__file__).with_name("surface.txt")
MANUAL = Path(__file__).parents[3] / "docs" / "python.md"
METHODS = {"__bool__", "__getitem__", "__iter__", "__len__", "_repr_html_"}


def surface():
    for name in ninefold.__all__:
        item = getattr(ninefold, name)
        yield name
        if inspect.isfunction(item):
            for place, parameter in enumerate(inspect.signature(item).parameters.values()):
                where = "" if parameter.kind is parameter.KEYWORD_ONLY else f" at {place}"
                yield f"{name}({parameter.replace(annotation=parameter.empty)}){where}"
        elif inspect.isclass(item):
            ours = [it for it in item.__mro__ if it.__module__.startswith("ninefold")]
            yield from (f"{name} is {it.__name__}" for it in item.__bases__ if it not in ours)
            for member in {key for it in ours for key in (*vars(it), *inspect.get_annotations(it))}:
                if member in METHODS or not member.startswith("_"):
                    yield f"{name}.{member}"


def test_the_surface_is_as_recorded():
    now = sorted(surface())
    if os.environ.get("UPDATE_SURFACE"):
        SNAPSHOT.write_text("\n".join(now) + "\n")
    recorded = set(SNAPSHOT.read_text().splitlines())
    assert not recorded - set(now), "these are gone, which breaks users' programs"
    assert not set(now) - recorded, "these are new; accept them with UPDATE_SURFACE=1"


def test_each_name_and_field_is_documented():
    for name in ninefold.__all__:
        item = getattr(ninefold, name)
        assert f"`{name}" in MANUAL.read_text(encoding="utf-8")
        if dataclasses.is_dataclass(item) and name != "GeneratedBatch":
            assert not [it for it in dataclasses.fields(item) if it.name not in item.__doc__]
        elif callable(item):
            assert item.__doc__


def test_the_examples_in_the_docs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for page, least in ((MANUAL, 25), (MANUAL.parents[1] / "README.md", 2)):
        text = page.read_text(encoding="utf-8").replace("```", "")
        examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
        results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
        assert (results.failed, results.attempted >= least) == (0, True)
    assert doctest.testmod(ninefold) == (0, 3)
