"""Whole jobs as people run them: a long log, a scorecard for each customer, and an overlay for a film."""

import csv
import subprocess
from pathlib import Path

import numpy
import pandas
import peers
from timing import SAMPLES, SHARE, TACHO, measure, peak_memory, report, tacho

SENSORS = 10
BLOCK_ROWS = 100_000


def write_log(name: str, rows: int) -> None:
    """A reading a second from each sensor. The numbers of one block of rows recur, under ever later times."""
    walks = 50 + numpy.random.default_rng(1).normal(0, 0.05, (BLOCK_ROWS, SENSORS)).cumsum(axis=0)
    cells = [",".join(f"{value:.2f}" for value in row) for row in walks]
    with open(name, "w") as file:
        file.write("time," + ",".join(f"Sensor {index}" for index in range(SENSORS)) + "\n")
        for start in range(0, rows, BLOCK_ROWS):
            times = (numpy.datetime64("2031-01-01T00:00:00") + numpy.arange(start, start + BLOCK_ROWS)).astype(str)
            file.writelines(f"{time},{line}\n" for time, line in zip(times, cells, strict=True))


def logs() -> None:
    write_log("log.csv", 1_000_000 // SHARE)
    ours = tacho(["render", "log.csv", "--jobs", "1"], "log.pdf", 1, runs=5).milliseconds
    summary = ["min", "max", "mean"]
    theirs = measure(lambda _: pandas.read_csv("log.csv").select_dtypes("number").agg(summary), 1, runs=5).milliseconds
    against = f"pandas, reading it and finding min, max and mean: {theirs:.0f} ms"
    name = "A log of 1,000,000 rows and 10 sensors, to a PDF"
    report(name, f"{ours:.0f} ms", against, f"{ours / theirs:.2f}× the time", "1×", is_met=ours <= theirs)

    write_log("log.csv", 10_000_000 // SHARE)
    seconds, memory = peak_memory(["render", "log.csv", "--jobs", "1", "-o", "log.pdf"])
    report("The same with 10,000,000 rows", f"{seconds:.1f} s", "", f"{memory:.0f} MB", "100 MB", is_met=memory < 100)
    Path("log.csv").unlink()


def scorecards() -> None:
    with open(SAMPLES / "customers.csv") as file:
        rows = list(csv.DictReader(file))

    def draw(folder: Path) -> None:
        for index, row in enumerate(rows):
            peers.cairo_scorecard(row, folder / f"{index}.pdf")

    theirs = measure(draw, len(rows))
    for name, flags in [("500 scorecards, a PDF each, untagged", ["--untagged"]), ("The same, tagged", [])]:
        ours = tacho(["render", str(SAMPLES / "scorecard.yaml"), "--jobs", "1", *flags], "{row}.pdf", len(rows))
        faster = theirs.milliseconds / ours.milliseconds
        report(name, ours, f"pycairo, a like page: {theirs}", f"{faster:.2f}× as fast", "1×", is_met=faster >= 1)


def overlay() -> None:
    def film(folder: Path) -> None:
        frames = '"$0" render "$1" --replay --size 640 --background none --format frames -j1 -o -'
        encode = 'ffmpeg -loglevel error -f image2pipe -r 30 -i - -c:v qtrle "$2"'
        files = [TACHO, str(SAMPLES / "overlay.yaml"), str(folder / "overlay.mov")]
        subprocess.run(["taskset", "1", "bash", "-o", "pipefail", "-c", f"{frames} | {encode}", *files], check=True)

    seconds = measure(film, 1, runs=1).milliseconds / 1000
    name = "A minute's overlay at 30 fps, with ffmpeg on the same core"
    report(name, f"{seconds:.1f} s", "Real time: 60 s", f"{60 / seconds:.1f}× as fast", "1×", is_met=seconds < 60)
