"""Gives Tacho seeded random logs, and compares every figure and every episode with brute_force.py.

Usage: figures.py TACHO [COUNT [FIRST_SEED]]
"""

import json
import math
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import chdir
from datetime import datetime, timedelta
from itertools import pairwise
from pathlib import Path
from typing import Any

from brute_force import ZONE, Band, Schedule, Series, Span, counted, overlap

# Each column's title, the name of its series, and the kind that Tacho should find.
COLUMNS = [
    ("Room (°C)", "Room", "level"),
    ("Power (kW)", "Power", "rate"),
    ("Meter (kWh)", "Meter", "counter"),
    ("Rain (mm)", "Rain", "amount"),
    ("Pump", "Pump", "state"),
    ("Wind direction (°)", "Wind direction", "direction"),
    ("Held room (°C)", "Held room", "level"),
    ("Held power (kW)", "Held power", "rate"),
]
SCHEDULES = [
    Schedule("mon-fri 08:00-18:00", range(5), 8, 18),
    Schedule("fri-sat 22:00-06:00", range(4, 6), 22, 30),
    Schedule("01:30-02:30", range(7), 1.5, 2.5),
]
CLOCK_CHANGES = [datetime(2031, 3, 30, tzinfo=ZONE), datetime(2031, 10, 26, tzinfo=ZONE)]

Figure = Callable[[Series, list[Span]], float | None]


def make_times(chance: random.Random) -> list[int]:
    """Steady, jittered or uneven, with pauses, and with a change of the clocks in the middle."""
    count, step = chance.choice([(60, 10_800), (500, 1800), (2500, 600), (9000, 120), (20_000, 60)])
    spacing = chance.choice(["steady", "steady", "jittered", "uneven"])
    times = [0]
    for _ in range(count):
        factor = {"steady": 1, "jittered": chance.uniform(0.9, 1.1), "uneven": chance.expovariate(1)}[spacing]
        pause = chance.choice([2, 3, 4, 30, 2 * 86_400 // step]) if chance.random() < 4 / count else 1
        times.append(times[-1] + max(round(step * factor * pause), 1))
    start = int(chance.choice(CLOCK_CHANGES).timestamp()) - times[count // 2] // step * step
    return [start + time for time in times]


def make_log(chance: random.Random) -> dict[str, Series]:
    times = make_times(chance)
    rooms, meter, pump = [22.0, 22.0], 5000.0, 0
    rows: list[list[float | None]] = []
    for index in range(len(times)):
        rooms = [round(room + (22 - room) / 20 + chance.gauss(0, 0.7), 1) for room in rooms]
        is_reset = index % 50 == 49 and chance.random() < 100 / len(times)
        meter = round((0.1 if is_reset else meter) + chance.uniform(0, 3), 2)
        pump = 1 - pump if index == 5 or chance.random() < 0.1 else pump
        rain = chance.choice([0, 0, 0.2, 1.4])
        power, wind = round(chance.uniform(0, 9), 3), round(chance.gauss(350, 25) % 360, 1) % 360
        row = [rooms[0], power, meter, rain, pump, wind, rooms[1], round(chance.uniform(0, 9), 1)]
        may_lack = 10 < index < len(times) - 1
        rows.append([None if may_lack and chance.random() < 3 / len(times) else value for value in row])
    return {
        name: Series(kind, [(time, row[n]) for time, row in zip(times, rows, strict=True)], name.startswith("Held"))
        for n, (_, name, kind) in enumerate(COLUMNS)
    }


def write_log(log: dict[str, Series], chance: random.Random) -> list[str]:
    """One file or three, in any order. Only a log that is in order may leave out the offsets of its times."""
    order = chance.choice(["forward", "local", "backward", "shuffled"])
    lines = []
    for cells in zip(*(series.cells for series in log.values()), strict=True):
        time = datetime.fromtimestamp(cells[0][0], ZONE)
        is_local = order == "local" and log["Room"].is_steady and log["Room"].step <= 600
        stamp = f"{time:%Y-%m-%d %H:%M:%S}" if is_local else time.isoformat()
        lines.append(",".join([stamp, *("NaN" if value is None else str(value) for _, value in cells)]))
    cuts = chance.choice([[0, len(lines)], [0, len(lines) // 4, len(lines) * 3 // 4, len(lines)]])
    names = []
    for start, end in pairwise(cuts):
        part = lines[start:end][:: -1 if order == "backward" else 1]
        if order == "shuffled":
            chance.shuffle(part)
        names.append(f"{start}.csv")
        Path(names[-1]).write_text("\n".join([",".join(["time", *(column[0] for column in COLUMNS)]), *part, ""]))
    chance.shuffle(names)
    return names


def tacho(*arguments: str) -> Any:
    common = ["--json", "--quiet", "--zone", str(ZONE), "--held", "Held*", "--date", "2040-01-01"]
    return json.loads(subprocess.run([sys.argv[1], *arguments, *common], check=True, stdout=subprocess.PIPE).stdout)


def seconds(text: str) -> float:
    return datetime.fromisoformat(text).timestamp()


def require(found: float | None, expected: float | None, what: object) -> None:
    is_same = found is None and expected is None
    if found is not None and expected is not None:
        is_same = math.isclose(found, expected, rel_tol=1e-8, abs_tol=1e-6)
    if not is_same:
        raise SystemExit(f"{what}: expected {expected}, and found {found}")


def figures(log: dict[str, Series], schedule: Schedule | None) -> dict[str, Figure]:
    def outside(series: Series, spans: list[Span]) -> float | None:
        return series.time(spans, 20, 24, is_inside=False)

    def share(series: Series, spans: list[Span]) -> float | None:
        length = sum(end - start for (start, end), _ in series.standing(spans))
        return 100 * (outside(series, spans) or 0) / length if length else None

    # A reading is taken as 1 if it is outside, so that its episodes are those of one band.
    starts = {}
    for series in log.values():
        cells = [(time, None if value is None else float(not 20 <= value <= 24)) for time, value in series.cells]
        episodes = Series("level", cells, series.is_held).episodes([Band("warning", 1, 1)], schedule)
        starts[id(series)] = [episode.start for episode in episodes]

    def episodes_begun(series: Series, spans: list[Span]) -> float | None:
        return sum(spans[0][0] <= t < spans[-1][1] for t in starts[id(series)]) if series.standing(spans) else None

    return {
        "median": lambda series, spans: series.percentile(50, spans),
        "p95": lambda series, spans: series.percentile(95, spans),
        "change": Series.change,
        "coverage": Series.coverage,
        "time": outside,
        "share": share,
        "episodes": episodes_begun,
    }


def check_figures(log: dict[str, Series], call: list[str], days: list[Span], schedule: Schedule | None) -> None:
    spans = [counted(day, schedule) for day in [(days[0][0], days[-1][1]), *days]]
    for entry in tacho("series", *call, "--per", "day"):
        series, name = log[entry["name"]], entry["name"]
        assert entry["kind"] == series.kind, f"{name} is taken for a {entry['kind']}"
        assert [(seconds(day["from"]), seconds(day["to"])) for day in entry["periods"]] == days
        for found, part in zip([entry, *entry["periods"]], spans, strict=True):
            lowest, highest = series.extremes(part)
            expected = {"count": len(series.taken(part)), "min": lowest, "max": highest}
            for key, value in (expected | {"mean": series.mean(part), "total": series.total(part)}).items():
                require(found[key], value, (name, key, found["from"]))
        if series.kind == "counter" and entry["total"] is not None:
            require(sum(day["total"] or 0 for day in entry["periods"]), entry["total"], "the sum of the days")
    for reduction, figure in figures(log, schedule).items():
        condition = ["--while", "outside 20 24"] if reduction in ("time", "share", "episodes") else []
        chosen = ["--series", "*room", "--series", "Meter"]
        for entry in tacho("series", *call, *chosen, "--per", "day", "--reduce", reduction, *condition):
            for found, part in zip([entry, *entry["periods"]], spans, strict=True):
                require(found["value"], figure(log[entry["name"]], part), (entry["name"], reduction, found["from"]))


def check_alarms(
    log: dict[str, Series], call: list[str], period: Span, schedule: Schedule | None, chance: random.Random
) -> None:
    def band(level: str, low: float, high: float) -> Band:
        least = chance.choice([0, 0, round(log["Room"].step * 2.5)])
        return Band(level, low, high, chance.random() < 0.5, chance.choice([0, 0.5]), least, chance.choice(schedules))

    # The edge between the two upper bands lies between any two readings, so that no value is in both.
    schedules = [None, None, *SCHEDULES]
    bands = [band("critical", -math.inf, 19), band("warning", 24, 26.05), band("critical", 26.05, math.inf)]
    keys = [
        {
            "color": one.level,
            "from": one.low if one.low > 0 else None,
            "to": one.high if one.high < 99 else None,
            "exclusive": one.is_exclusive,
            "hysteresis": one.hysteresis,
            "for": f"{one.least_seconds}s" if one.least_seconds else None,
            "during": one.schedule and one.schedule.text,
        }
        for one in bands
    ]
    found = tacho("alarms", *call, "--series", "*room", "--set", "bands=" + json.dumps(keys))
    assert [seconds(one["from"]) for one in found] == sorted(seconds(one["from"]) for one in found)
    for name in ("Room", "Held room"):
        expected: list[tuple[Span, str, float | None]] = []
        for episode in log[name].episodes(bands, schedule):
            values = [value for (start, end), value in episode.values if overlap(start, end, period)]
            if values:
                span = max(episode.start, period[0]), min(episode.end, period[1])
                expected.append((span, episode.band.level, min(values) if episode.band.high < 20 else max(values)))
        for start, end in log[name].gaps():
            if start < period[1] and end > period[0]:
                inside = counted((max(start, period[0]), min(end, period[1])), schedule)
                expected += [(span, "silent", None) for span in inside]
        own = [one for one in found if one["series"] == name]
        listed = [((seconds(one["from"]), seconds(one["to"])), one["level"], one["peak"]) for one in own]
        if sorted(listed) != sorted(expected):
            raise SystemExit(
                f"{name}, {keys}: missed {set(expected) - set(listed)}, made up {set(listed) - set(expected)}"
            )
        for one in own:
            require(one["seconds"], seconds(one["to"]) - seconds(one["from"]), (name, one))


def check(seed: int) -> None:
    chance = random.Random(seed)
    log = make_log(chance)
    # The whole days within the log, which leaves readings before and after the period.
    first, last = (datetime.fromtimestamp(log["Room"].cells[n][0], ZONE).date() for n in (0, -1))
    dates = [first + timedelta(n) for n in range(1, (last - first).days + 1)]
    days = list(pairwise(datetime(date.year, date.month, date.day, tzinfo=ZONE).timestamp() for date in dates))
    schedule = chance.choice([None, None, None, *SCHEDULES])
    call = [*write_log(log, chance), "--from", str(dates[0]), "--to", str(dates[-2])]
    call += ["--during", schedule.text] if schedule else []
    print(f"seed {seed}: {len(log['Room'].cells)} rows, {' '.join(call)}", flush=True)
    check_figures(log, call, days, schedule)
    check_alarms(log, call, (days[0][0], days[-1][1]), schedule, chance)


if __name__ == "__main__":
    count, first_seed = (int(word) for word in [*sys.argv[2:], *["40", "0"][len(sys.argv) - 2 :]])
    for number in range(first_seed, first_seed + count):
        with tempfile.TemporaryDirectory() as folder, chdir(folder):
            check(number)
