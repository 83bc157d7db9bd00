"""Times Tacho and its peers on the same work, and prints Markdown tables. Run it through Scripts/benchmark."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import against
import growth
import jobs
import peers
import work
from timing import OPTIONS, RUNS, SHARE, TACHO, Result, heading, measure, peak_memory, report, tacho
from work import ONE_CORE, Row, make_rows


def peer(write: peers.Writer, rows: list[Row], pixels: int, runs: int) -> Result:
    write(rows[:1], pixels, Path("."))
    return measure(lambda folder: write(rows, pixels, folder), len(rows), runs)


def fastest(writers: dict[str, peers.Writer], rows: list[Row], pixels: int, runs: int) -> tuple[str, Result]:
    results = {label: peer(write, rows, pixels, runs) for label, write in writers.items()}
    return min(results.items(), key=lambda item: item[1].milliseconds)


def compare(name: str, ours: Result, best: tuple[str, Result], speed: float, size: float | None = None) -> None:
    label, theirs = best
    faster, larger = theirs.milliseconds / ours.milliseconds, ours.size / theirs.size
    target = f"{speed:g}× as fast" + (f", {size:g}× the size" if size else "")
    outcome = f"{faster:.1f}× as fast, {larger:.2f}× the size"
    is_met = faster >= speed and (size is None or larger <= size)
    report(name, ours, f"{label}: {theirs}", outcome, target, is_met=is_met)


def race(name: str, count: int, pixels: int, speed: float, size: float | None, own_bands: bool = False) -> Result:
    """PNGs against the faster peer, whose result it returns. A peer's pace is steady, so it draws a quarter."""
    rows = make_rows(count // SHARE, own_bands)
    ours = tacho(work.classic_pngs(len(rows), pixels, own_bands).adding(*ONE_CORE))
    best = fastest(peers.PNG_PEERS, rows[: len(rows) // 4], pixels, 1)
    compare(name, ours, best, speed, size)
    return best[1]


def one_pdf() -> None:
    rows = make_rows(6000 // SHARE)
    task = work.one_pdf(len(rows))
    best = fastest(peers.PDF_PEERS, rows, 0, RUNS)
    compare("6,000 gauges in one PDF, untagged", tacho(task.adding("--untagged")), best, 5)
    compare("The same, tagged", tacho(task), best, 2)


def svg() -> None:
    png = tacho(work.dials(2000 // SHARE, "png"))
    for name, text, size in [("A dial as SVG", "outlines", 12_000), ("The same, with live text", "live", 6000)]:
        ours = tacho(work.dials(2000 // SHARE, "svg").adding("--svg-text", text))
        share = ours.milliseconds / png.milliseconds
        is_met = share <= 0.5 and ours.size <= size
        report(name, ours, f"Its PNG: {png}", f"{share:.2f}× the time", f"0.5× the time, {size:,} B", is_met=is_met)


def smallest() -> None:
    task = work.classic_pngs(500 // SHARE, 512).adding(*ONE_CORE)
    fast = tacho(task)
    small = tacho(task.adding("--compression", "smallest"), runs=1)
    slower = small.milliseconds / fast.milliseconds
    outcome = f"{slower:.0f}× the time, {small.size / fast.size:.2f}× the size"
    report("`--compression smallest`", small, f"`fast`: {fast}", outcome, "30× the time", is_met=slower <= 30)


def cold_start() -> None:
    one = work.one_gauge(512)
    subprocess.run([TACHO, *one.arguments, "-o", "one.svg"], check=True)
    ours = tacho(one, runs=41)
    convert = ["rsvg-convert", "one.svg", "-o"]
    other = measure(lambda folder: subprocess.run([*convert, folder / "one.png"], check=True), 1, runs=41)
    share = ours.milliseconds / other.milliseconds
    outcome = f"{share:.2f}× the time"
    report("One gauge, cold process", ours, f"rsvg-convert: {other}", outcome, "0.9×", is_met=share <= 0.9)


def scaling() -> None:
    task = work.classic_pngs(2000 // SHARE, 512)
    # The runs are short and the machine's speed drifts, so they take turns, and the middle pair counts.
    pairs = [[tacho(task.adding(*jobs), runs=1) for jobs in (ONE_CORE, [])] for _ in range(7)]
    single, every = sorted(pairs, key=lambda pair: pair[0].milliseconds / pair[1].milliseconds)[len(pairs) // 2]
    ratio = single.milliseconds / every.milliseconds
    name = f"All {os.cpu_count()} cores"
    report(name, every, f"`--jobs 1`: {single}", f"{ratio:.2f}× as fast", "1.6× on two", is_met=ratio >= 1.6)

    seconds, memory = peak_memory(work.one_gauge(33000))
    report("One PNG 33,000 px square", f"{seconds:.1f} s", "", f"{memory:.0f} MB", "200 MB", is_met=memory <= 200)

    usage = [peak_memory(work.classic_pngs(rows // SHARE, 256)) for rows in (10_000, 100_000)]
    longer, more = usage[1][0] / usage[0][0], usage[1][1] - usage[0][1]
    many, few = (f"{seconds:.1f} s, {memory:.0f} MB" for seconds, memory in reversed(usage))
    outcome = f"{longer:.1f}× the time, {more:+.0f} MB"
    name = "100,000 rows, a file each"
    report(name, many, f"10,000 rows: {few}", outcome, "11×, +30 MB", is_met=longer <= 11 and more <= 30)


def styles(best: Result) -> None:
    for kind, names, target in work.STYLES:
        for name in names.split():
            result = tacho(work.style(kind, name, 1000 // SHARE))
            faster = best.milliseconds / result.milliseconds
            label = f"`{name}` knob" if kind == "knob" else f"`{name}`"
            report(label, result, f"{faster:.1f}×", f"{target}×", is_met=faster >= target)


def main() -> None:
    print("Times and sizes are for each gauge or file. Tacho's time is the whole process, from a CSV to files on disk.")
    print("All work is on one core unless a row says otherwise. Peers are timed after imports and one warm-up.")
    if OPTIONS.quick:
        print("This quick run does a tenth of the work, so start-up weighs more.")
    heading("Work", "Tacho", "Against", "Result", "Target", "")
    best = race("2,000 PNGs of 512 px", 2000, 512, 50, 1)
    race("The same, every row with its own bands", 2000, 512, 18, None, own_bands=True)
    race("200 PNGs of 2048 px", 200, 2048, 50, 1.1)
    one_pdf()
    svg()
    smallest()
    cold_start()
    jobs.logs()
    jobs.week()
    jobs.scorecards()
    jobs.overlay()
    jobs.queries()
    scaling()
    heading("PNGs of 512 px, a label on each row", "Each", "Against the faster peer's classic gauge", "Target", "")
    styles(best)
    heading("Growth", "Small", "Ten times the size", "Result", "Target", "")
    growth.run()


if __name__ == "__main__":
    # Nothing is deleted until the end: ext4 makes new files slowly just after many were removed.
    scratch = tempfile.mkdtemp(prefix="tacho-benchmark-")
    os.chdir(scratch)
    try:
        against.run() if OPTIONS.against else main()
    finally:
        shutil.rmtree(scratch)
