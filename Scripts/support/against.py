"""Runs an earlier commit's command and today's in turn on the benchmark's work, so that the machine's drift cancels."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial

import growth
import work
from timing import OPTIONS, SHARE, Usage, heading, is_wanted, report, run_once
from work import ONE_CORE, Work

LEAST_TURNS = 3
# Short work goes on taking turns for this many seconds, since a single run of it says little.
LEAST_SECONDS = 6
# A row that takes more than this share of the earlier time is marked as slower.
MOST_SHARE = 1.05
# Outputs go to memory, because a disk's time varies by more than the two commands differ.
MEMORY = "/dev/shm"


def rows() -> Iterator[tuple[str, Callable[[], Work]]]:
    """Each row's name, and what prepares its work."""
    batch = 2000 // SHARE
    yield "2,000 PNGs of 512 px", lambda: work.classic_pngs(batch, 512).adding(*ONE_CORE)
    yield "2,000 PNGs, each with its own bands", lambda: work.classic_pngs(batch, 512, True).adding(*ONE_CORE)
    yield "200 PNGs of 2048 px", lambda: work.classic_pngs(200 // SHARE, 2048).adding(*ONE_CORE)
    yield "6,000 gauges in one PDF, untagged", lambda: work.one_pdf(6000 // SHARE).adding("--untagged")
    yield "6,000 gauges in one PDF, tagged", lambda: work.one_pdf(6000 // SHARE)
    yield "2,000 dials as SVG", lambda: work.dials(batch, "svg")
    yield "2,000 dials as SVG, with live text", lambda: work.dials(batch, "svg").adding("--svg-text", "live")
    smallest = ["--compression", "smallest", *ONE_CORE]
    yield "`--compression smallest`", lambda: work.classic_pngs(100 // SHARE, 512).adding(*smallest)
    yield "One gauge, cold process", lambda: work.one_gauge(512)
    yield "A log of 1,000,000 rows", lambda: work.log(1_000_000 // SHARE)
    yield "500 scorecards, untagged", lambda: work.scorecards().adding("--untagged")
    yield "500 scorecards, tagged", work.scorecards
    yield "A minute's overlay, without ffmpeg", work.overlay
    yield "2,000 PNGs on all cores", lambda: work.classic_pngs(batch, 512)
    yield "One PNG 33,000 px square", lambda: work.one_gauge(33000)
    yield "10,000 rows, a file each", lambda: work.classic_pngs(10_000 // SHARE, 256)
    for name in f"{work.FLAT_STYLES} {work.SHADED_STYLES} {work.OTHER_STYLES}".split():
        yield f"500 PNGs of `{name}`", partial(work.style, name, 500 // SHARE)
    for name, make, small in growth.CASES:
        yield name, partial(make, small // SHARE)


def alternate(task: Work) -> tuple[Usage, Usage]:
    """The best time and the least peak memory of the earlier command, and of today's."""
    runs: dict[int, list[Usage]] = {0: [], 1: []}
    commands = [OPTIONS.against, OPTIONS.tacho]
    while len(runs[0]) < LEAST_TURNS or sum(usage.seconds for usage in runs[0] + runs[1]) < LEAST_SECONDS:
        # Each goes first in every other turn.
        for side in (0, 1) if len(runs[0]) % 2 == 0 else (1, 0):
            with tempfile.TemporaryDirectory(dir=MEMORY) as folder:
                runs[side].append(run_once(commands[side], task, folder))

    def best(usages: list[Usage]) -> Usage:
        return Usage(min(usage.seconds for usage in usages), min(usage.megabytes for usage in usages))

    return best(runs[0]), best(runs[1])


def run() -> None:
    heading("Work", "Earlier", "Today", "Share of the time", "")
    for name, prepare in rows():
        if is_wanted(name):
            before, after = alternate(prepare())
            share = after.seconds / before.seconds
            report(name, before, after, f"{share:.2f}", "**slower**" if share > MOST_SHARE else "")
