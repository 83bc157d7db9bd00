"""Runs the command, measures it, and prints rows of a Markdown table."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

TACHO = sys.argv[1]
IS_QUICK = "--quick" in sys.argv[2:]
SHARE = 10 if IS_QUICK else 1
RUNS = 3
SAMPLES = Path(__file__).resolve().parents[2] / "Samples"
CLASSIC = ["gauge", "--style", "classic", "--decimals", "1"]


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


def tacho(arguments: list[str], output: str, count: int, runs: int = RUNS) -> Result:
    return measure(lambda folder: subprocess.run([TACHO, *arguments, "-o", folder / output], check=True), count, runs)


def peak_memory(arguments: list[str]) -> tuple[float, float]:
    """Seconds, and megabytes resident."""
    os.sync()
    subprocess.run(["/usr/bin/time", "-f", "%e %M", "-o", "usage", TACHO, *arguments], check=True)
    seconds, kilobytes = Path("usage").read_text().split()
    return float(seconds), int(kilobytes) * 1024 / 1e6


def report(*cells: object, is_met: bool | None = None) -> None:
    verdict = [] if is_met is None else ["met" if is_met else "**missed**"]
    print("| " + " | ".join(map(str, [*cells, *verdict])) + " |", flush=True)


def heading(*columns: str) -> None:
    print()
    report(*columns)
    report(*["---"] * len(columns))
