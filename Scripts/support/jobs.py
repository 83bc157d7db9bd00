"""Whole jobs as people run them: a very long log, a week's page, a film's overlay, and a server's report."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pandas
import prometheus
import work
from matplotlib.figure import Figure
from timing import SHARE, TACHO, Side, command, peak_memory, report, run_side, take_turns


def long_logs() -> None:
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
    ours, theirs = (
        best.milliseconds for best in take_turns({"ours": command(work.week()), "theirs": Side(plot)}).values()
    )
    against, share = f"matplotlib, 24 like plots: {theirs:.0f} ms", ours / theirs
    report("A week's automatic page", f"{ours:.0f} ms", against, f"{share:.2f}× the time", "0.2×", is_met=share <= 0.2)


def overlay() -> None:
    def film(folder: Path) -> None:
        pipe = '"${@:2}" -o - | ffmpeg -loglevel error -f image2pipe -r 30 -i - -c:v qtrle "$1"'
        arguments = [str(folder / "overlay.mov"), TACHO, *work.overlay().arguments]
        subprocess.run(["taskset", "1", "bash", "-o", "pipefail", "-c", pipe, "bash", *arguments], check=True)

    seconds = run_side(Side(film)).milliseconds / 1000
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
        sides = {"ours": command(task), "theirs": Side(lambda _: subprocess.run(fetch, check=True))}
        ours, theirs = (best.milliseconds for best in take_turns(sides).values())
    name = "120 charts from 240 queries, on all cores beside Prometheus"
    against = f"Python, fetching and parsing the replies in turn: {theirs:.0f} ms"
    is_met = ours <= 2 * theirs and memory < 200
    outcome = f"{ours / theirs:.2f}× the time"
    report(name, f"{ours:.0f} ms, {memory:.0f} MB", against, outcome, "2×, 200 MB", is_met=is_met)
