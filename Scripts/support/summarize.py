"""Reads log.csv with one tool, finds each column's min, max and mean, and prints the seconds that this took.

Usage: summarize.py TOOL THREADS. It is a program of its own because polars fixes its threads when it is imported.
"""

import os
import sys
import time
from collections.abc import Callable

Summary = Callable[[], object]


def with_pandas(threads: int) -> Summary:
    import pandas

    return lambda: pandas.read_csv("log.csv").select_dtypes("number").agg(["min", "max", "mean"])


def with_polars(threads: int) -> Summary:
    os.environ["POLARS_MAX_THREADS"] = str(threads)
    import polars

    numbers = polars.selectors.numeric()
    figures = [getattr(numbers, name)().name.suffix(name) for name in ("min", "max", "mean")]
    return lambda: polars.scan_csv("log.csv").select(figures).collect(engine="streaming")


def with_duckdb(threads: int) -> Summary:
    import duckdb

    database = duckdb.connect(config={"threads": threads})
    figures = ", ".join(f"{name}(COLUMNS(* EXCLUDE (time)))" for name in ("min", "max", "avg"))
    return lambda: database.sql(f"SELECT {figures} FROM 'log.csv'").fetchall()


TOOLS: dict[str, Callable[[int], Summary]] = {"pandas": with_pandas, "polars": with_polars, "DuckDB": with_duckdb}

if __name__ == "__main__":
    summarize = TOOLS[sys.argv[1]](int(sys.argv[2]))
    summarize()
    start = time.perf_counter()
    summarize()
    print(time.perf_counter() - start)
