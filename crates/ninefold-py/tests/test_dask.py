"""The examples give on two worker processes what one process gives."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest
from puzzles import CLASH, MISTYPED

import ninefold

ROOT = Path(__file__).parents[3]

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module", autouse=True)
def scheduler():
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(host="127.0.0.1", processes=True, **options) as cluster,
        distributed.Client(cluster) as client,
    ):
        assert len({os.getpid(), *client.run(os.getpid).values()}) == 3
        yield cluster.scheduler_address


def test_a_partitioned_table_is_solved_and_rated(tmp_path):
    import dask_table

    made = ninefold.generate_batch(40, seed=3, clues=34)
    puzzles = [it.replace(".", "0") for it in [*made.puzzle, MISTYPED, CLASH, "oops", ""]]
    for part in range(4):
        rows = slice(11 * part, 11 * part + 11)
        table = pd.DataFrame({"id": range(44)[rows], "puzzle": puzzles[rows]})
        table.to_csv(tmp_path / f"{part}.csv", index=False)

    partitioned = dask_table.solve_files(str(tmp_path / "*.csv"))
    table = partitioned.compute()

    assert (partitioned.npartitions, table["id"].tolist()) == (4, [str(it) for it in range(44)])
    assert table["ninefold_status"].tolist() == ninefold.solve_batch(puzzles).status.tolist()
    assert table["ninefold_solution"][:40].tolist() == made.solution.tolist()
    assert table["ninefold_rating"].tolist() == pytest.approx(
        ninefold.rate_batch(puzzles).rating, nan_ok=True
    )


def test_words_in_other_columns_are_kept(tmp_path):
    import dask_table

    (tmp_path / "0.csv").write_text(f"puzzle,country\n{CLASH},NA\n{CLASH},None\n{CLASH},\n")
    table = dask_table.solve_files(str(tmp_path / "*.csv")).compute()
    assert table["country"].tolist() == ["NA", "None", ""]


def test_the_first_of_each_class_is_kept_across_partitions(tmp_path):
    import dask_dedupe

    made = ninefold.generate_batch(10, seed=3).puzzle
    puzzles = [*made[:5], "oops", *ninefold.shuffle(made, copies=3, seed=1).puzzle[::-1]]
    for part in range(4):
        rows = slice(9 * part, 9 * part + 9)
        table = pd.DataFrame({"id": range(36)[rows], "puzzle": puzzles[rows]})
        table.to_csv(tmp_path / f"{part}.csv", index=False)

    kept = dask_dedupe.dedupe_files(str(tmp_path / "*.csv")).compute()

    assert list(kept) == ["id", "puzzle"]
    assert kept["id"].astype(int).tolist() == ninefold.dedupe(puzzles).keep.nonzero()[0].tolist()


def test_shards_join_to_one_series():
    import dask_generate

    sharded = dask_generate.generate(50, seed=7, shard_size=12)
    table, whole = sharded.compute(), ninefold.generate_batch(50, seed=7)
    assert (sharded.npartitions, table.index.tolist()) == (5, list(range(50)))
    assert table["puzzle"].tolist() == whole.puzzle.tolist()
    assert table["solution"].tolist() == whole.solution.tolist()


def test_the_documented_commands(scheduler, tmp_path):
    manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8").replace("1000000", "5")
    folder = shlex.quote(tmp_path.as_posix())
    for line in manual.splitlines():
        if line.startswith("python crates/"):
            arguments = shlex.split(line.replace(" '", f" {folder}/'"))[1:]
            subprocess.run([sys.executable, *arguments, scheduler], cwd=ROOT, check=True)
    table = pd.read_csv(tmp_path / "solved" / "0.csv", dtype=str)
    assert table["ninefold_solution"].tolist() == table["solution"].tolist()
    assert table["puzzle"].tolist() == ninefold.generate_batch(5, seed=7).puzzle.tolist()
