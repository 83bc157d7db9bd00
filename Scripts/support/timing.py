"""Runs the command, measures it, and prints rows of a Markdown table."""

import argparse
import os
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
parser.add_argument("frames", help=argparse.SUPPRESS)
parser.add_argument("bundle", help=argparse.SUPPRESS)
parser.add_argument("--quick", action="store_true", help="do a tenth of the work")
parser.add_argument("--against", metavar="COMMIT", help="compare with this commit's command, and not with the peers")
parser.add_argument("--only", metavar="TEXT", default="", help="only the work that has this in its name")
OPTIONS = parser.parse_args()

TACHO: str = OPTIONS.tacho
SHARE = 10 if OPTIONS.quick else 1


@dataclass(frozen=True)
class Result:
    """The time and the bytes written, for each gauge."""

    milliseconds: float
    size: float

    def __str__(self) -> str:
        time = f"{self.milliseconds:.3g} ms" if self.milliseconds < 100 else f"{self.milliseconds:,.0f} ms"
        return time + (f", {self.size:,.0f} B" if self.size else "")


@dataclass(frozen=True)
class Side:
    """Work that writes into the folder that it is given, and how many gauges or files it makes.

    Work that returns a float has timed itself, and that is its seconds.
    """

    run: Callable[[Path], object]
    count: int = 1


def command(task: Work, program: str = TACHO) -> Side:
    return Side(
        lambda folder: subprocess.run([program, *task.arguments, "-o", folder / task.output], check=True), task.count
    )


def run_side(side: Side) -> Result:
    folder = Path(tempfile.mkdtemp(dir="."))
    os.sync()
    start = time.perf_counter()
    own = side.run(folder)
    seconds = own if isinstance(own, float) else time.perf_counter() - start
    return Result(1000 * seconds / side.count, sum(path.stat().st_size for path in folder.iterdir()) / side.count)


def take_turns(sides: dict[str, Side], turns: int = 3) -> dict[str, Result]:
    """Each side's best run. They take turns, so that the machine's drift falls on all alike."""
    runs = [{name: run_side(side) for name, side in sides.items()} for _ in range(turns)]
    return {name: min((run[name] for run in runs), key=lambda result: result.milliseconds) for name in sides}


def is_wanted(name: str) -> bool:
    return OPTIONS.only.lower() in name.lower()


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
