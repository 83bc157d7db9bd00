"""Runs the command, measures it, and prints rows of a Markdown table."""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from work import Work

parser = argparse.ArgumentParser(prog="Scripts/benchmark")
parser.add_argument("tacho", help=argparse.SUPPRESS)
parser.add_argument("--quick", action="store_true", help="do a tenth of the work")
parser.add_argument("--against", metavar="COMMIT", help="compare with this commit's command, and not with the peers")
parser.add_argument("--only", metavar="TEXT", default="", help="with --against, the rows that have this in their names")
OPTIONS = parser.parse_args()

TACHO: str = OPTIONS.tacho
SHARE = 10 if OPTIONS.quick else 1
RUNS = 3


@dataclass(frozen=True)
class Result:
    """The time and the bytes written, for each gauge."""

    milliseconds: float
    size: float

    def __str__(self) -> str:
        return f"{self.milliseconds:.3g} ms, {self.size:,.0f} B"


def measure(work: Callable[[Path], object], count: int, runs: int = RUNS) -> Result:
    """The median of several runs, each into a new folder."""
    times, size = [], 0
    for _ in range(runs):
        folder = Path(tempfile.mkdtemp(dir="."))
        os.sync()
        start = time.perf_counter()
        work(folder)
        times.append(time.perf_counter() - start)
        size = sum(path.stat().st_size for path in folder.iterdir())
    return Result(1000 * statistics.median(times) / count, size / count)


def tacho(task: Work, runs: int = RUNS) -> Result:
    def run(folder: Path) -> None:
        subprocess.run([TACHO, *task.arguments, "-o", folder / task.output], check=True)

    return measure(run, task.count, runs)


class Usage(NamedTuple):
    """The time of one run, and its peak resident memory."""

    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.3g} s, {self.megabytes:.0f} MB"


def run_once(command: str, task: Work, parent: str = ".") -> Usage:
    """Writes into a new folder in parent."""
    output = Path(tempfile.mkdtemp(dir=parent)) / task.output
    os.sync()
    start = time.perf_counter()
    subprocess.run(["/usr/bin/time", "-f", "%M", "-o", "usage", command, *task.arguments, "-o", output], check=True)
    return Usage(time.perf_counter() - start, int(Path("usage").read_text()) * 1024 / 1e6)


def peak_memory(task: Work) -> Usage:
    return run_once(TACHO, task)


def report(*cells: object, is_met: bool | None = None) -> None:
    verdict = [] if is_met is None else ["met" if is_met else "**missed**"]
    print("| " + " | ".join(map(str, [*cells, *verdict])) + " |", flush=True)


def heading(*columns: str) -> None:
    print()
    report(*columns)
    report(*["---"] * len(columns))
