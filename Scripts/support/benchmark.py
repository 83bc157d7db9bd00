"""Times Tacho and its peers on the same work, and prints Markdown tables. Run it through Scripts/benchmark."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import peers
from peers import Row

TACHO = sys.argv[1]
IS_QUICK = "--quick" in sys.argv[2:]
SHARE = 10 if IS_QUICK else 1
RUNS = 3
CLASSIC = ["gauge", "--style", "classic", "--decimals", "1"]


@dataclass(frozen=True)
class Result:
    """The time and the bytes written, for each gauge."""

    milliseconds: float
    size: float

    def __str__(self) -> str:
        return f"{self.milliseconds:.3g} ms, {self.size:,.0f} B"


def make_rows(count: int, own_bands: bool = False) -> list[Row]:
    """No two rows have the same value, or with own_bands the same edges."""
    places = [index * 7919 % count / count for index in range(count)]
    if not own_bands:
        return [Row(round(place * 100, 4)) for place in places]
    return [Row(round(p * 100, 4), (0, round(10 + 15 * p, 4), 40, 60, round(92 - 17 * p, 4), 100)) for p in places]


def write_table(rows: list[Row], own_bands: bool = False, labels: bool = False) -> str:
    def line(index: int, row: Row) -> str:
        low, high = row.edges[1], row.edges[4]
        bands = f",0:{low}:#b30000|{low}:{high}:#008000|{high}:100:#b30000" if own_bands else ""
        return f"{row.value}{bands}" + (f",Sensor {index}" if labels else "")

    header = "value" + (",bands" if own_bands else "") + (",label" if labels else "")
    Path("rows.csv").write_text("\n".join([header] + [line(index, row) for index, row in enumerate(rows)]) + "\n")
    return "rows.csv"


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


def peer(write: peers.Writer, rows: list[Row], pixels: int, runs: int) -> Result:
    write(rows[:1], pixels, Path("."))
    return measure(lambda folder: write(rows, pixels, folder), len(rows), runs)


def peak_memory(arguments: list[str]) -> tuple[float, float]:
    """Seconds, and megabytes resident."""
    os.sync()
    subprocess.run(["/usr/bin/time", "-f", "%e %M", "-o", "usage", TACHO, *arguments], check=True)
    seconds, kilobytes = Path("usage").read_text().split()
    return float(seconds), int(kilobytes) * 1024 / 1e6


def report(*cells: object, is_met: bool | None = None) -> None:
    verdict = [] if is_met is None else ["met" if is_met else "**missed**"]
    print("| " + " | ".join(map(str, [*cells, *verdict])) + " |", flush=True)


def race(name: str, count: int, pixels: int, speed: float, size: float | None, own_bands: bool = False) -> Result:
    """Tacho against the faster peer, whose result it returns. No pixels means one PDF."""
    rows = make_rows(count // SHARE, own_bands)
    arguments = [*CLASSIC, "--data", write_table(rows, own_bands), "--jobs", "1"]
    if pixels:
        ours = tacho([*arguments, "--size", str(pixels)], "{row}.png", len(rows))
    else:
        ours = tacho([*arguments, "--columns", "3"], "all.pdf", len(rows))
    writers = peers.PNG_PEERS if pixels else peers.PDF_PEERS
    results = {label: peer(write, rows, pixels, 1 if pixels else RUNS) for label, write in writers.items()}
    best = min(results, key=lambda label: results[label].milliseconds)
    faster, larger = results[best].milliseconds / ours.milliseconds, ours.size / results[best].size
    target = f"{speed:g}× as fast" + (f", {size:g}× the size" if size else "")
    outcome = f"{faster:.1f}× as fast, {larger:.2f}× the size"
    report(name, ours, f"{best}: {results[best]}", outcome, target, is_met=faster >= speed and larger <= (size or 9))
    return results[best]


def cold_start() -> None:
    one = [*CLASSIC, "33", "--size", "512"]
    subprocess.run([TACHO, *one, "-o", "one.svg"], check=True)
    ours = tacho(one, "one.png", 1, runs=41)
    convert = ["rsvg-convert", "one.svg", "-o"]
    other = measure(lambda folder: subprocess.run([*convert, folder / "one.png"], check=True), 1, runs=41)
    ratio = other.milliseconds / ours.milliseconds
    report("One gauge, cold process", ours, f"rsvg-convert: {other}", f"{ratio:.1f}× as fast", "1×", is_met=ratio >= 1)


def scaling() -> None:
    count = 2000 // SHARE
    arguments = [*CLASSIC, "--size", "512", "--data", write_table(make_rows(count))]
    # The runs are short and the machine's speed drifts, so they take turns, and the middle pair counts.
    pairs = [[tacho(arguments + jobs, "{row}.png", count, runs=1) for jobs in (["--jobs", "1"], [])] for _ in range(7)]
    single, every = sorted(pairs, key=lambda pair: pair[0].milliseconds / pair[1].milliseconds)[len(pairs) // 2]
    ratio = single.milliseconds / every.milliseconds
    name = f"All {os.cpu_count()} cores"
    report(name, every, f"`--jobs 1`: {single}", f"{ratio:.2f}× as fast", "1.6× on two", is_met=ratio >= 1.6)

    seconds, memory = peak_memory([*CLASSIC, "33", "--size", "33000", "-o", "huge.png"])
    report("One PNG 33,000 px square", f"{seconds:.1f} s", "", f"{memory:.0f} MB", "200 MB", is_met=memory <= 200)

    usage = []
    for rows in (10_000 // SHARE, 100_000 // SHARE):
        usage.append(peak_memory([*CLASSIC, "--data", write_table(make_rows(rows)), "-o", f"{rows}/{{row}}.png"]))
    longer, more = usage[1][0] / usage[0][0], usage[1][1] - usage[0][1]
    many, few = (f"{seconds:.1f} s, {memory:.0f} MB" for seconds, memory in reversed(usage))
    outcome = f"{longer:.1f}× the time, {more:+.0f} MB"
    name = "100,000 rows, a file each"
    report(name, many, f"10,000 rows: {few}", outcome, "11×, +30 MB", is_met=longer <= 11 and more <= 30)


def other_work(best: Result) -> None:
    def show(name: str, result: Result) -> None:
        report(name, result, f"{best.milliseconds / result.milliseconds:.1f}×")

    rows = make_rows(2000 // SHARE)
    for name, arguments, labels in [
        ("`dial`", ["gauge", "--decimals", "1"], False),
        ("`studio`", ["knob", "--style", "studio", "--max", "100", "--decimals", "1"], False),
        ("`classic`, a different label on every row", CLASSIC, True),
    ]:
        table = ["--data", write_table(rows, labels=labels), "--size", "512", "--jobs", "1"]
        show(name, tacho([*arguments, *table], "{row}.png", len(rows)))
    few = rows[: len(rows) // 10]
    table = ["--data", write_table(few), "--size", "512", "--jobs", "1", "--compression", "smallest"]
    show("`classic`, `--compression smallest`", tacho([*CLASSIC, *table], "{row}.png", len(few), runs=1))
    show("pycairo with Pillow at level 1 (a peer)", peer(peers.tuned_cairo_pngs, few, 512, 1))


def main() -> None:
    print("Times and sizes are for each gauge. Tacho's time is the whole process, from a CSV to files on disk.")
    print("The peers run on one core at their default PNG settings, timed after imports and one warm-up.")
    print("This quick run does a tenth of the work, so start-up weighs more.\n" if IS_QUICK else "")
    report("Work", "Tacho", "Against", "Result", "Target", "")
    report(*["---"] * 6)
    best = race("2,000 PNGs of 512 px, `--jobs 1`", 2000, 512, 20, 1.1)
    race("The same, every row with its own bands", 2000, 512, 8, None, own_bands=True)
    race("200 PNGs of 2048 px, `--jobs 1`", 200, 2048, 15, 1.35)
    race("6,000 gauges in one PDF, `--jobs 1`", 6000, 0, 2, 0.5)
    cold_start()
    scaling()
    print()
    report("PNGs of 512 px, one thread", "Each", "Speed against the faster peer's classic gauge")
    report(*["---"] * 3)
    other_work(best)


if __name__ == "__main__":
    # Nothing is deleted until the end: ext4 makes new files slowly just after many were removed.
    scratch = tempfile.mkdtemp(prefix="tacho-benchmark-")
    os.chdir(scratch)
    try:
        main()
    finally:
        shutil.rmtree(scratch)
