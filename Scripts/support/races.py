"""The work that other tools do too. In each race, all sides take turns and keep their best time."""

import csv
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

import img2pdf
import peers
import summarize
import work
from timing import OPTIONS, SHARE, TACHO, Side, command, report, take_turns
from work import ONE_CORE, Row, Work, make_rows

# A peer's pace is steady, so in a turn it draws only as many PNGs as have this many pixels.
PEER_PIXELS = 25_000_000
COLD_TURNS = 41


def race(ours: dict[str, Side], theirs: dict[str, Side], least: float, turns: int = 3) -> None:
    """Reports each of our sides against the fastest of theirs."""
    results = take_turns(ours | theirs, turns)
    best = min(theirs, key=lambda name: results[name].milliseconds)
    for name in ours:
        faster = results[best].milliseconds / results[name].milliseconds
        report(name, results[name], f"{best}: {results[best]}", f"{faster:.3g}×", f"{least:g}×", is_met=faster >= least)


def drawing(writers: dict[str, peers.Writer], rows: list[Row], pixels: int) -> dict[str, Side]:
    """Each peer's side, once it has warmed up."""
    for write in writers.values():
        write(rows[:1], pixels, Path("."))
    return {name: Side(partial(write, rows, pixels), len(rows)) for name, write in writers.items()}


def png_peers(pixels: int, own_bands: bool = False) -> dict[str, Side]:
    return drawing(peers.PNG_PEERS, make_rows(max(PEER_PIXELS // pixels**2 // SHARE, 1), own_bands), pixels)


def pngs(name: str, count: int, pixels: int, least: float, own_bands: bool = False) -> None:
    task = work.classic_pngs(count // SHARE, pixels, own_bands).adding(*ONE_CORE)
    race({name: command(task)}, png_peers(pixels, own_bands), least)


def styles(names: str, least: float) -> None:
    tasks = {f"`{name}`": work.style(name, 1000 // SHARE) for name in names.split()}
    race({name: command(task) for name, task in tasks.items()}, png_peers(512), least)


def one_pdf() -> None:
    rows = make_rows(6000 // SHARE)
    ours = {"6,000 gauges in one tagged PDF": command(work.one_pdf(len(rows)))}
    race(ours, drawing(peers.PDF_PEERS, rows, 0), 6)


def scorecards() -> None:
    with open(work.SAMPLES / "customers.csv") as file:
        rows = list(csv.DictReader(file))

    def draw(folder: Path) -> None:
        for index, row in enumerate(rows):
            peers.cairo_scorecard(row, folder / f"{index}.pdf")

    race({"500 scorecards, a tagged PDF each": command(work.scorecards())}, {"pycairo": Side(draw, len(rows))}, 1)


def logs() -> None:
    one = work.log(1_000_000 // SHARE)
    two = Work(["render", "log.csv", "--jobs", "2"], one.output)
    for name, task, threads, least in [
        ("A log of 1,000,000 rows, to a PDF", one, 1, 1.25),
        ("The same on two cores", two, 2, 1.8),
    ]:
        theirs = {tool: timed([sys.executable, summarize.__file__, tool, str(threads)]) for tool in summarize.TOOLS}
        race({name: command(task)}, theirs, least)


def timed(arguments: list[str], count: int = 1) -> Side:
    """A program that leaves its start out of its time, and prints the seconds."""
    return Side(lambda _: float(subprocess.run(arguments, check=True, stdout=subprocess.PIPE).stdout), count)


def photographs() -> None:
    task = work.photographs(10 // SHARE)

    def convert(folder: Path) -> None:
        with open(folder / "photographs.pdf", "wb") as file:
            img2pdf.convert(sorted(Path(".").glob("photograph*.png")), outputstream=file)

    race({"Ten PNG photographs in a PDF": command(task)}, {"img2pdf": Side(convert)}, 0.5)


def live_frame() -> None:
    count = 1000 // SHARE
    sides = {kind: timed([OPTIONS.frames, kind, str(count)], count) for kind in ("pixels", "png")}
    race({"A frame of `steel` by `pixels()`": sides["pixels"]}, {"Its PNG": sides["png"]}, 1)


def cold_start() -> None:
    one = work.one_gauge(512)
    subprocess.run([TACHO, *one.arguments, "-o", "one.svg"], check=True)
    convert = Side(lambda folder: subprocess.run(["rsvg-convert", "one.svg", "-o", folder / "one.png"], check=True))
    race({"One gauge, in a new process": command(one.adding(*ONE_CORE))}, {"rsvg-convert": convert}, 1.2, COLD_TURNS)


RACES: dict[str, Callable[[], None]] = {
    "scorecards": scorecards,
    "logs": logs,
    "one PDF": one_pdf,
    "classic": partial(pngs, "2,000 `classic` PNGs", 2000, 512, 35),
    "2048 px": partial(pngs, "200 of 2048 px", 200, 2048, 40),
    "own bands": partial(pngs, "2,000, each with its own bands", 2000, 512, 11, own_bands=True),
    "flat styles": partial(styles, work.FLAT_STYLES, 18),
    "shaded styles": partial(styles, work.SHADED_STYLES, 6),
    "live frame": live_frame,
    "photographs": photographs,
    "cold start": cold_start,
}
