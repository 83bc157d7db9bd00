"""The work that the benchmark gives to Tacho. Each function writes its input into the current folder."""

import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import numpy
from PIL import Image

SAMPLES = Path(__file__).resolve().parents[2] / "Samples"
CLASSIC = ["gauge", "--style", "classic", "--decimals", "1"]
ONE_CORE = ["--jobs", "1"]
SENSORS = 10
BLOCK_ROWS = 100_000

FLAT_STYLES = "dial arc ring meter linear bullet thermometer"
SHADED_STYLES = "chrome steel glow knob:metal"
OTHER_STYLES = (
    "stat classic speedometer face dot ladder tank vu knob:line knob:arc knob:selector knob:fader knob:studio"
)


class Row(NamedTuple):
    """One gauge: its value, and the five segments' six edges, all from 0 to 100."""

    value: float
    edges: tuple[float, ...] = (0, 20, 40, 60, 80, 100)


@dataclass(frozen=True)
class Work:
    """A call of the command but for its output, that output's name, and how many gauges or files it makes."""

    arguments: list[str]
    output: str
    count: int = 1

    def adding(self, *arguments: str) -> "Work":
        return replace(self, arguments=[*self.arguments, *arguments])


def make_rows(count: int, own_bands: bool = False) -> list[Row]:
    """No two rows have the same value, or with own_bands the same edges."""
    places = [index * 7919 % count / count for index in range(count)]
    if not own_bands:
        return [Row(round(place * 100, 4)) for place in places]
    return [Row(round(p * 100, 4), (0, round(10 + 15 * p, 4), 40, 60, round(92 - 17 * p, 4), 100)) for p in places]


def table(count: int, own_bands: bool = False, labels: bool = False) -> list[str]:
    def line(index: int, row: Row) -> str:
        low, high = row.edges[1], row.edges[4]
        bands = f",0:{low}:#b30000|{low}:{high}:#008000|{high}:100:#b30000" if own_bands else ""
        return f"{row.value}{bands}" + (f",Sensor {index}" if labels else "")

    header = "value" + (",bands" if own_bands else "") + (",label" if labels else "")
    lines = [line(index, row) for index, row in enumerate(make_rows(count, own_bands))]
    Path("rows.csv").write_text("\n".join([header, *lines]) + "\n")
    return ["--data", "rows.csv"]


def classic_pngs(count: int, pixels: int, own_bands: bool = False) -> Work:
    """On all cores, unless ONE_CORE is added."""
    return Work([*CLASSIC, *table(count, own_bands), "--size", str(pixels)], "{row}.png", count)


def one_pdf(count: int) -> Work:
    return Work([*CLASSIC, *table(count), *ONE_CORE, "--columns", "3", "--quiet"], "all.pdf", count)


def dials(count: int, extension: str) -> Work:
    return Work(["gauge", "--decimals", "1", *table(count), "--size", "512", *ONE_CORE], "{row}." + extension, count)


def one_gauge(pixels: int) -> Work:
    return Work([*CLASSIC, "33", "--size", str(pixels)], "one.png")


def style(name: str, count: int) -> Work:
    """A knob's style is named as `knob:metal`."""
    kind, _, name = name.rpartition(":")
    settings = ["--max", "100", "--decimals", "1", "--size", "512", *ONE_CORE, "--quiet"]
    return Work([kind or "gauge", "--style", name, *table(count, labels=True), *settings], "{row}.png", count)


def log(rows: int, is_shuffled: bool = False) -> Work:
    """A reading a second from each sensor. The numbers of one block of rows recur, under ever later times."""
    walks = 50 + numpy.random.default_rng(1).normal(0, 0.05, (BLOCK_ROWS, SENSORS)).cumsum(axis=0)
    cells = [",".join(f"{value:.2f}" for value in row) for row in walks]
    with open("log.csv", "w") as file:
        file.write("time," + ",".join(f"Sensor {index}" for index in range(SENSORS)) + "\n")
        seconds = numpy.random.default_rng(2).permutation(rows) if is_shuffled else numpy.arange(rows)
        for start in range(0, rows, BLOCK_ROWS):
            times = (numpy.datetime64("2031-01-01T00:00:00") + seconds[start : start + BLOCK_ROWS]).astype(str)
            file.writelines(f"{time},{line}\n" for time, line in zip(times, cells, strict=True))
    return Work(["render", "log.csv", *ONE_CORE], "log.pdf")


def daily_alarms(rows: int, is_shuffled: bool) -> Work:
    """The same log with bands, a list of alarms, and a mean for each day."""
    log(rows, is_shuffled)
    bands = [{"to": 40, "color": "warning"}, {"from": 60, "color": "critical", "hysteresis": 1}]
    tiles = ["alarms", {"series": "*", "per": "day", "reduce": "mean", "bands": bands}]
    Path("daily.json").write_text(json.dumps({"data": "log.csv", "tiles": tiles}))
    return Work(["render", "daily.json", *ONE_CORE], "daily.pdf")


def alarm_bands(count: int) -> Work:
    """A series that passes through every band."""
    bands = [{"from": n, "to": n + 1, "color": ["warning", "critical"][n % 2]} for n in range(count - 1)]
    Path("ramp.csv").write_text("time,ramp\n" + "".join(f"{1_930_000_000 + n},{n + 0.5}\n" for n in range(count)))
    tiles = ["alarms", {"series": "ramp", "bands": bands}]
    Path("ramp.json").write_text(json.dumps({"data": "ramp.csv", "tiles": tiles}))
    return Work(["render", "ramp.json", *ONE_CORE], "ramp.pdf")


def week() -> Work:
    return Work(["render", str(SAMPLES / "week.csv"), *ONE_CORE], "week.pdf")


def scorecards() -> Work:
    count = len((SAMPLES / "customers.csv").read_text().splitlines()) - 1
    return Work(["render", str(SAMPLES / "scorecard.yaml"), *ONE_CORE], "{row}.pdf", count)


def overlay() -> Work:
    frames = ["--replay", "--size", "640", "--background", "none", "--format", "frames"]
    return Work(["render", str(SAMPLES / "overlay.yaml"), *frames, *ONE_CORE], "frames")


def tiles(count: int, extension: str) -> Work:
    Path("tiles.csv").write_text("label,value\n" + "".join(f"Tile {n},{n * 37 % 1000 / 10}\n" for n in range(count)))
    return Work(["render", "tiles.csv", *ONE_CORE], "tiles." + extension)


def long_names(count: int) -> Work:
    start = "node_filesystem_avail_bytes{cluster=production-eu-west-1,job=node-exporter,mountpoint=/var/lib/pods"
    rows = (f'"{start},instance=web-{n}}}",{n % 100}\n' for n in range(count))
    Path("names.csv").write_text("label,value\n" + "".join(rows))
    return Work(["render", "names.csv", *ONE_CORE, "--quiet"], "names.pdf")


def images(count: int) -> Work:
    for index in range(count):
        if not Path(f"photo{index}.png").exists():
            Image.new("RGB", (4000, 3000), (index, 90, 200)).save(f"photo{index}.png", compress_level=1)
    Path("photos.json").write_text(json.dumps({"tiles": [{"image": f"photo{index}.png"} for index in range(count)]}))
    return Work(["render", "photos.json", *ONE_CORE], "photos.pdf")


def photographs(count: int) -> Work:
    """Soft shapes under a sensor's noise, which compress to half, as a photograph does."""
    random = numpy.random.default_rng(3)
    shapes = Image.fromarray(random.integers(8, 240, (30, 40, 3), numpy.uint8)).resize((4000, 3000), Image.BICUBIC)
    pixels = numpy.asarray(shapes).clip(0, 247) + random.integers(0, 8, (3000, 4000, 3), numpy.uint8)
    for index in range(count):
        Image.fromarray(numpy.roll(pixels, 100 * index, 1)).save(f"photograph{index}.png", compress_level=1)
    tiles = [{"image": f"photograph{index}.png"} for index in range(count)]
    Path("photographs.json").write_text(json.dumps({"tiles": tiles}))
    return Work(["render", "photographs.json", *ONE_CORE], "photographs.pdf")


def nested_bands(count: int) -> Work:
    nested = [{"from": n / count * 49, "to": 100 - n / count * 49, "color": f"#{n:06x}"} for n in range(count)]
    Path("bands.json").write_text(json.dumps({"value": 50, "theme": "print", "bands": nested}))
    return Work(["render", "bands.json", *ONE_CORE], "bands.png")


def new_keys(count: int) -> Work:
    Path("keys.jsonl").write_text("".join(json.dumps({"value": n % 100, f"key{n}": n}) + "\n" for n in range(count)))
    return Work(["render", "keys.jsonl", *ONE_CORE], "keys.pdf")


def many_columns(count: int) -> Work:
    rows = [f"2031-03-04 0{hour}:00," + ",".join(f"{n}.{hour}" for n in range(count)) for hour in range(3)]
    Path("wide.csv").write_text("\n".join(["time," + ",".join(f"Sensor {n}" for n in range(count)), *rows]) + "\n")
    return Work(["render", "wide.csv", *ONE_CORE], "wide.pdf")
