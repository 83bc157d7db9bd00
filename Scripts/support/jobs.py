"""Whole jobs as people run them: a long log, a scorecard for each customer, and an overlay for a film."""

import csv
import subprocess
from pathlib import Path

import pandas
import peers
import work
from timing import SHARE, TACHO, measure, peak_memory, report, tacho


def logs() -> None:
    ours = tacho(work.log(1_000_000 // SHARE), runs=5).milliseconds
    summary = ["min", "max", "mean"]
    theirs = measure(lambda _: pandas.read_csv("log.csv").select_dtypes("number").agg(summary), 1, runs=5).milliseconds
    against = f"pandas, reading it and finding min, max and mean: {theirs:.0f} ms"
    name = "A log of 1,000,000 rows and 10 sensors, to a PDF"
    report(name, f"{ours:.0f} ms", against, f"{ours / theirs:.2f}× the time", "1×", is_met=ours <= theirs)

    rows = 10_000_000 // SHARE
    for order, is_shuffled in [("shuffled", True), ("in order", False)]:
        seconds, memory = peak_memory(work.daily_alarms(rows, is_shuffled))
        name = f"10,000,000 rows {order}, with bands and a figure for each day"
        report(name, f"{seconds:.1f} s", "", f"{memory:.0f} MB", "100 MB", is_met=memory < 100)

    whole = work.Work(["render", "log.csv", *work.ONE_CORE], "log.pdf")
    mean, median = (peak_memory(whole.adding("--reduce", figure)) for figure in ("mean", "median"))
    each = (median.megabytes - mean.megabytes) * 1e6 / rows
    outcome = f"{each:.1f} B for each reading of a series"
    report("Their medians", median, f"Their means: {mean}", outcome, "16 B", is_met=each <= 16)
    Path("log.csv").unlink()


def scorecards() -> None:
    with open(work.SAMPLES / "customers.csv") as file:
        rows = list(csv.DictReader(file))

    def draw(folder: Path) -> None:
        for index, row in enumerate(rows):
            peers.cairo_scorecard(row, folder / f"{index}.pdf")

    theirs = measure(draw, len(rows))
    for name, flags in [("500 scorecards, a PDF each, untagged", ["--untagged"]), ("The same, tagged", [])]:
        ours = tacho(work.scorecards().adding(*flags))
        faster = theirs.milliseconds / ours.milliseconds
        report(name, ours, f"pycairo, a like page: {theirs}", f"{faster:.2f}× as fast", "1×", is_met=faster >= 1)


def overlay() -> None:
    def film(folder: Path) -> None:
        pipe = '"${@:2}" -o - | ffmpeg -loglevel error -f image2pipe -r 30 -i - -c:v qtrle "$1"'
        arguments = [str(folder / "overlay.mov"), TACHO, *work.overlay().arguments]
        subprocess.run(["taskset", "1", "bash", "-o", "pipefail", "-c", pipe, "bash", *arguments], check=True)

    seconds = measure(film, 1, runs=1).milliseconds / 1000
    name = "A minute's overlay at 30 fps, with ffmpeg on the same core"
    report(name, f"{seconds:.1f} s", "Real time: 60 s", f"{60 / seconds:.1f}× as fast", "1×", is_met=seconds < 60)
