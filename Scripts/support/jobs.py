"""Whole jobs as people run them: a long log, a scorecard for each customer, a film's overlay, and a server's report."""

import csv
import json
import subprocess
import sys
import time
from pathlib import Path

import pandas
import peers
import prometheus
import work
from matplotlib.figure import Figure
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


def week() -> None:
    """Both sides read the sample, and write a page with a plot for each of its 24 series."""

    def plot(folder: Path) -> None:
        frame = pandas.read_csv(work.SAMPLES / "week.csv", index_col=0, parse_dates=True)
        page = Figure(figsize=(8.27, 11.69))
        for axes, name in zip(page.subplots(8, 3).flat, frame, strict=True):
            buckets = frame[name].resample("2h").agg(["min", "mean", "max"])
            axes.fill_between(buckets.index, buckets["min"], buckets["max"], alpha=0.3)
            axes.plot(buckets["mean"])
            axes.set_title(name)
        page.savefig(folder / "week.pdf")

    plot(Path("."))
    ours, theirs = tacho(work.week(), runs=5).milliseconds, measure(plot, 1).milliseconds
    against, share = f"matplotlib, 24 like plots: {theirs:.0f} ms", ours / theirs
    report("A week's automatic page", f"{ours:.0f} ms", against, f"{share:.2f}× the time", "0.2×", is_met=share <= 0.2)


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


def queries() -> None:
    """A day of 120 charts with two queries each, which is about the size of the best-known dashboard for a host."""
    own = f'instance="{prometheus.HOSTS[0]}"'
    shapes = [
        f"avg by (mode) (rate(node_cpu_seconds_total{{{own}}}[135s]))",
        f"rate(node_network_receive_bytes_total{{{own}}}[135s])",
        f"node_memory_MemAvailable_bytes{{{own}}}",
        f"node_filesystem_avail_bytes{{{own}}}",
    ]
    texts = [f"{shapes[index % len(shapes)]} * {index + 1}" for index in range(240 // SHARE)]
    pairs = [
        [{"query": text, "label": "{mode}{device}{mountpoint}"} for text in pair]
        for pair in zip(texts[::2], texts[1::2])
    ]
    tiles = [{"type": "chart", "label": "Chart", "query": pair, "legend": ["mean", "max"]} for pair in pairs]
    start = prometheus.END - prometheus.DAY
    day = time.strftime("%Y-%m-%d", time.gmtime(start))
    Path("server.json").write_text(json.dumps({"data": {"period": day}, "tiles": tiles}))
    forms = [{"query": text, "start": start, "end": prometheus.END, "step": 120} for text in texts]
    Path("forms.json").write_text(json.dumps(forms))
    Path("prometheus").mkdir()
    with prometheus.running(Path("prometheus")) as url:
        task = work.Work(["render", "server.json", "--prometheus", url], "server.pdf")
        fetch = [sys.executable, str(Path(__file__).with_name("fetch.py")), url, "forms.json"]
        memory = peak_memory(task).megabytes
        ours = tacho(task, runs=5).milliseconds
        theirs = measure(lambda _: subprocess.run(fetch, check=True), 1, runs=5).milliseconds
    name = "120 charts from 240 queries, on all cores beside Prometheus"
    against = f"Python, fetching and parsing the replies in turn: {theirs:.0f} ms"
    is_met = ours <= 2 * theirs and memory < 200
    outcome = f"{ours / theirs:.2f}× the time"
    report(name, f"{ours:.0f} ms, {memory:.0f} MB", against, outcome, "2×, 200 MB", is_met=is_met)
