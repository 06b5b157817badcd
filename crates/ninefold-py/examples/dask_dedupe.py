"""Keeps the first of each set of equivalent puzzles in a partitioned table, with Dask.

python dask_dedupe.py 'puzzles/*.csv' 'distinct/*.csv' [SCHEDULER]
"""

import sys

import dask.dataframe as dd
import numpy as np
import pandas as pd
from distributed import Client

import ninefold

KEY, PLACE = "ninefold_key", "ninefold_place"
ROOM = 2**32  # For the rows of one partition.


def with_keys(part: pd.DataFrame, partition_info: dict[str, int] | None = None) -> pd.DataFrame:
    """A puzzle that has no minlex form is its own key, and so is compared exactly."""
    forms = pd.array(ninefold.minlex_batch(part["puzzle"], threads=1).minlex, dtype="string")
    keys = pd.Series(forms, index=part.index).fillna(part["puzzle"])
    first = (partition_info or {}).get("number", 0) * ROOM
    return part.assign(**{KEY: keys}).assign(**{PLACE: first + np.arange(len(part))})


def firsts(part: pd.DataFrame) -> pd.DataFrame:
    return part.sort_values(PLACE).drop_duplicates(KEY)


def dedupe_files(pattern: str) -> dd.DataFrame:
    # As numbers, puzzles would lose their leading zeros. A word such as NA or None is a word.
    table = dd.read_csv(pattern, dtype="string", keep_default_na=False)
    keyed = table.map_partitions(with_keys, meta=with_keys(table.head(0)))
    # This brings equal keys to one partition, in any order.
    kept = keyed.shuffle(KEY).map_partitions(firsts).drop(columns=KEY)
    # And this takes each row back to where it was.
    bounds = [number * ROOM for number in range(table.npartitions + 1)]
    distinct: dd.DataFrame = kept.set_index(PLACE, divisions=bounds)
    return distinct


if __name__ == "__main__":
    with Client(*sys.argv[3:4]):
        dedupe_files(sys.argv[1]).to_csv(sys.argv[2], index=False)
