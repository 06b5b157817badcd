"""Solves and rates a partitioned table with Dask.

python dask_table.py 'puzzles/*.csv' 'solved/*.csv' [SCHEDULER]
"""

import sys

import dask.dataframe as dd
import pandas as pd
from distributed import Client

import ninefold


def solve_and_rate(part: pd.DataFrame) -> pd.DataFrame:
    """The rows of `part`, each with the verdict on its `puzzle`."""
    # Dask gives each core a task, so a task keeps to one thread.
    outcomes = ninefold.solve_batch(part["puzzle"], threads=1)
    ratings = ninefold.rate_batch(part["puzzle"], threads=1)
    return part.assign(
        ninefold_status=pd.array(outcomes.status, dtype="string"),
        ninefold_solution=pd.array(outcomes.solution, dtype="string"),
        ninefold_rating=ratings.rating,
    )


def solve_files(pattern: str) -> dd.DataFrame:
    # As numbers, puzzles would lose their leading zeros. A word such as NA or None is a word.
    table = dd.read_csv(pattern, dtype="string", keep_default_na=False)
    columns = solve_and_rate(table.head(0))
    solved: dd.DataFrame = table.map_partitions(solve_and_rate, meta=columns)
    return solved


if __name__ == "__main__":
    with Client(*sys.argv[3:4]):
        solve_files(sys.argv[1]).to_csv(sys.argv[2], index=False)
