"""Times Tacho and its peers on the same work, and prints Markdown tables. Run it through Scripts/benchmark."""

import os
import shutil
import tempfile
from collections.abc import Callable

import against
import growth
import jobs
import races
import work
from timing import OPTIONS, SHARE, TACHO, command, heading, is_wanted, peak_memory, report, take_turns
from work import ONE_CORE


def svg() -> None:
    dials = work.dials(2000 // SHARE, "svg")
    sides = {"png": work.dials(2000 // SHARE, "png"), "outlines": dials, "live": dials.adding("--svg-text", "live")}
    results = take_turns({name: command(task) for name, task in sides.items()})
    for name, text, size in [("A dial as SVG", "outlines", 12_000), ("The same, with live text", "live", 6000)]:
        ours, png = results[text], results["png"]
        share = ours.milliseconds / png.milliseconds
        is_met = share <= 0.5 and ours.size <= size
        report(name, ours, f"Its PNG: {png}", f"{share:.2f}× the time", f"0.5× the time, {size:,} B", is_met=is_met)


def smallest() -> None:
    task = work.classic_pngs(500 // SHARE, 512).adding(*ONE_CORE)
    sides = {"fast": command(task), "smallest": command(task.adding("--compression", "smallest"))}
    fast, small = take_turns(sides, turns=1).values()
    slower = small.milliseconds / fast.milliseconds
    outcome = f"{slower:.0f}× the time, {small.size / fast.size:.2f}× the size"
    report("`--compression smallest`", small, f"`fast`: {fast}", outcome, "30× the time", is_met=slower <= 30)


def bundled_start() -> None:
    # How a file came into memory changes its start by a tenth, so both are copied in the same way.
    shutil.copytree(OPTIONS.bundle, "bundle")
    shutil.copy(TACHO, "plain")
    sides = {program: command(work.one_gauge(512), program) for program in ("bundle/bin/tacho", "./plain")}
    bundled, plain = (best.milliseconds for best in take_turns(sides, races.COLD_TURNS).values())
    against, share = f"The plain command: {plain:.3g} ms", bundled / plain
    report(
        "One gauge, from the archive",
        f"{bundled:.3g} ms",
        against,
        f"{share:.2f}× the time",
        "1.1×",
        is_met=share <= 1.1,
    )


def scaling() -> None:
    task = work.classic_pngs(2000 // SHARE, 512)
    single, every = take_turns({"one": command(task.adding(*ONE_CORE)), "all": command(task)}, turns=7).values()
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


OTHER_WORK: dict[str, Callable[[], None]] = {
    "SVG": svg,
    "smallest": smallest,
    "archive": bundled_start,
    "long logs": jobs.long_logs,
    "week": jobs.week,
    "overlay": jobs.overlay,
    "queries": jobs.queries,
    "scaling": scaling,
}

# Each table's columns, and the work that fills it.
TABLES: list[tuple[list[str], dict[str, Callable[[], None]]]] = [
    (["Races", "Tacho", "Against", "Times as fast"], races.RACES),
    (["Other work", "Tacho", "Against", "Result"], OTHER_WORK),
    (["Growth", "Small", "Ten times the size", "Result"], {"growth": growth.run}),
]


def main() -> None:
    print("Times and sizes are for each gauge or file. Tacho's time is the whole process, from a CSV to files on disk.")
    print("All work is on one core unless a row says otherwise. Peers are timed after imports and one warm-up.")
    if OPTIONS.quick:
        print("This quick run does a tenth of the work, so start-up weighs more.")
    for columns, table in TABLES:
        wanted = [run for name, run in table.items() if is_wanted(f"{columns[0]}: {name}")]
        if wanted:
            heading(*columns, "Target", "")
        for run in wanted:
            run()


if __name__ == "__main__":
    # Nothing is deleted until the end: ext4 makes new files slowly just after many were removed.
    scratch = tempfile.mkdtemp(prefix="tacho-benchmark-")
    os.chdir(scratch)
    try:
        against.run() if OPTIONS.against else main()
    finally:
        shutil.rmtree(scratch)
