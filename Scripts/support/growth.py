"""Work that is done at two sizes, to show that time and memory grow no faster than the job."""

from collections.abc import Callable

import work
from timing import SHARE, peak_memory, report
from work import Work

MOST_GROWTH = 12

# Each case's name, its work at a given size, and its smaller size.
CASES: list[tuple[str, Callable[[int], Work], int]] = [
    ("1,000 tiles as one PNG", lambda count: work.tiles(count, "png"), 1000),
    ("1,000 tiles as one SVG", lambda count: work.tiles(count, "svg"), 1000),
    ("10 images of 4000 × 3000 in a PDF", work.images, 10),
    ("1,000 nested bands in `print`", work.nested_bands, 1000),
    ("1,000 bands with alarms", work.alarm_bands, 1000),
    ("The median of 1,000,000 rows", lambda count: work.log(count).adding("--reduce", "median"), 1_000_000),
    ("1,000 JSON Lines with a new key on each", work.new_keys, 1000),
    ("A log of three rows and 1,000 columns", work.many_columns, 1000),
    ("200 tiles with long names that share a start", work.long_names, 200),
]


def run() -> None:
    for name, make, small in CASES:
        usage = [peak_memory(make(count // SHARE)) for count in (small, small * 10)]
        growth = usage[1][0] / max(usage[0][0], 0.01)
        few, many = (f"{seconds:.2f} s, {memory:.0f} MB" for seconds, memory in usage)
        report(name, few, many, f"{growth:.1f}× the time", f"{MOST_GROWTH}×", is_met=growth <= MOST_GROWTH)
