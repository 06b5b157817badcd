"""Generates puzzles in shards with Dask. They are those that one process would make.

python dask_generate.py COUNT SEED 'puzzles/*.csv' [SCHEDULER]
"""

import sys

import dask.dataframe as dd
import pandas as pd
from distributed import Client

import ninefold


def shard(indices: range, seed: int) -> pd.DataFrame:
    """A puzzle depends only on the seed and its index, so shards need no coordination."""
    made = ninefold.generate_batch(len(indices), seed=seed, start=indices.start, threads=1)
    columns = {"puzzle": made.puzzle, "solution": made.solution}
    return pd.DataFrame(columns, index=made.index, dtype="string")


def generate(count: int, seed: int, shard_size: int = 100_000) -> dd.DataFrame:
    shards = [range(count)[start : start + shard_size] for start in range(0, count, shard_size)]
    table: dd.DataFrame = dd.from_map(shard, shards, seed=seed, meta=shard(range(0), seed))
    return table


if __name__ == "__main__":
    with Client(*sys.argv[4:5]):
        generate(int(sys.argv[1]), int(sys.argv[2])).to_csv(sys.argv[3], index=False)
