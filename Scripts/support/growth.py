"""Work that is done at two sizes, to show that time and memory grow no faster than the job."""

import json
from collections.abc import Callable
from pathlib import Path

from PIL import Image
from timing import SHARE, peak_memory, report

MOST_GROWTH = 12


def tiles(count: int) -> list[str]:
    Path("tiles.csv").write_text("label,value\n" + "".join(f"Tile {n},{n * 37 % 1000 / 10}\n" for n in range(count)))
    return ["render", "tiles.csv"]


def images(count: int) -> list[str]:
    for index in range(count):
        if not Path(f"photo{index}.png").exists():
            Image.new("RGB", (4000, 3000), (index, 90, 200)).save(f"photo{index}.png", compress_level=1)
    Path("photos.json").write_text(json.dumps({"tiles": [{"image": f"photo{index}.png"} for index in range(count)]}))
    return ["render", "photos.json"]


def bands(count: int) -> list[str]:
    nested = [{"from": n / count * 49, "to": 100 - n / count * 49, "color": f"#{n:06x}"} for n in range(count)]
    Path("bands.json").write_text(json.dumps({"value": 50, "theme": "print", "bands": nested}))
    return ["render", "bands.json"]


def new_keys(count: int) -> list[str]:
    Path("keys.jsonl").write_text("".join(json.dumps({"value": n % 100, f"key{n}": n}) + "\n" for n in range(count)))
    return ["render", "keys.jsonl"]


def compare(name: str, make: Callable[[int], list[str]], small: int, output: str) -> None:
    usage = [peak_memory([*make(count), "--jobs", "1", "-o", output]) for count in (small, small * 10)]
    growth = usage[1][0] / max(usage[0][0], 0.01)
    few, many = (f"{seconds:.2f} s, {memory:.0f} MB" for seconds, memory in usage)
    report(name, few, many, f"{growth:.1f}× the time", f"{MOST_GROWTH}×", is_met=growth <= MOST_GROWTH)
    Path(output).unlink()


def run() -> None:
    compare("1,000 tiles as one PNG", tiles, 1000 // SHARE, "tiles.png")
    compare("1,000 tiles as one SVG", tiles, 1000 // SHARE, "tiles.svg")
    compare("10 images of 4000 × 3000 in a PDF", images, 10 // SHARE, "photos.pdf")
    compare("1,000 nested bands in `print`", bands, 1000 // SHARE, "bands.png")
    compare("1,000 JSON Lines with a new key on each", new_keys, 1000 // SHARE, "keys.pdf")
