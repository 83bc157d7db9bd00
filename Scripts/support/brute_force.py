"""The figures of docs/figures.md, worked out in the plainest way, with no thought for time or memory."""

import math
import statistics
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple
from zoneinfo import ZoneInfo

ZONE = ZoneInfo("Europe/Berlin")
HALF_HOUR = 1800

# A span holds its start and not its end.
Span = tuple[float, float]


class Schedule(NamedTuple):
    """Its text, the days on which it opens, from 0 for Monday, and its hours. An end past 24 is on the next day."""

    text: str
    days: range
    start: float
    end: float

    def holds(self, time: float) -> bool:
        clock = datetime.fromtimestamp(time, ZONE)
        hour = clock.hour + clock.minute / 60
        return any((clock.weekday() - n) % 7 in self.days and self.start <= hour + 24 * n < self.end for n in (0, 1))


def counted(span: Span, schedule: Schedule | None) -> list[Span]:
    """The parts of span that are in the schedule, found by looking at the clock every half hour."""
    if schedule is None:
        return [span]
    parts: list[Span] = []
    for time in range(int(span[0] // HALF_HOUR * HALF_HOUR), math.ceil(span[1]), HALF_HOUR):
        start, end = max(time, span[0]), min(time + HALF_HOUR, span[1])
        if schedule.holds(time):
            parts.append((parts.pop()[0] if parts and parts[-1][1] == start else start, end))
    return parts


class Stretch(NamedTuple):
    """The time for which a reading stands, and the reading that it runs up to; None before a gap."""

    start: float
    end: float
    value: float
    following: float | None


class Band(NamedTuple):
    level: str
    low: float
    high: float
    is_exclusive: bool = False
    hysteresis: float = 0
    least_seconds: float = 0
    schedule: Schedule | None = None

    def holds(self, value: float) -> bool:
        return self.low < value < self.high if self.is_exclusive else self.low <= value <= self.high


@dataclass
class Episode:
    band: Band
    start: float
    end: float
    values: list[tuple[Span, float]] = field(default_factory=list)


def overlap(start: float, end: float, span: Span) -> Span | None:
    """An instant overlaps the span that holds it."""
    if span[0] <= start < span[1] or start < span[0] < end:
        return max(start, span[0]), min(end, span[1])
    return None


@dataclass
class Series:
    kind: str
    # In the order of time. None is a cell of no data.
    cells: list[tuple[float, float | None]]
    is_held: bool = False

    @cached_property
    def readings(self) -> list[tuple[float, float]]:
        return [(time, value) for time, value in self.cells if value is not None]

    @cached_property
    def intervals(self) -> list[float]:
        return sorted([after[0] - before[0] for before, after in pairwise(self.readings)][:1000])

    @cached_property
    def step(self) -> float:
        return statistics.median(self.intervals)

    @cached_property
    def is_steady(self) -> bool:
        return len(self.intervals) >= 4 and self.intervals[(len(self.intervals) - 1) * 4 // 5] <= 1.5 * self.step

    @cached_property
    def stretches(self) -> list[Stretch]:
        stretches: list[Stretch] = []
        for index, (time, value) in enumerate(self.cells[:-1]):
            if value is None:
                continue
            ahead = (self.cells[later] for later in range(index + 1, len(self.cells)))
            next_time, next_value = next(cell for cell in ahead if cell[1] is not None)
            is_gap = self.cells[index + 1][1] is None
            if self.is_steady and not self.is_held:
                is_gap = next_time - time > self.step * (1.5 if is_gap else 3.5)
            end = next_time if not is_gap else self.cells[index + 1][0] if self.is_held else time
            stretches.append(Stretch(time, end, value, None if is_gap else next_value))
        return [*stretches, Stretch(self.readings[-1][0], self.readings[-1][0], self.readings[-1][1], None)]

    def standing(self, spans: list[Span]) -> list[tuple[Span, Stretch]]:
        """Each part of a stretch that lies in spans."""
        near = [one for one in self.stretches if spans and one.end >= spans[0][0] and one.start < spans[-1][1]]
        return [(part, one) for one in near for span in spans if (part := overlap(one.start, one.end, span))]

    def taken(self, spans: list[Span]) -> list[float]:
        near = [one for one in self.readings if spans and spans[0][0] <= one[0] < spans[-1][1]]
        return [value for time, value in near if any(start <= time < end for start, end in spans)]

    def values(self, spans: list[Span]) -> list[float]:
        return [one.value for _, one in self.standing(spans)] if self.is_held else self.taken(spans)

    def extremes(self, spans: list[Span]) -> tuple[float | None, float | None]:
        values = sorted(self.values(spans))
        if not values:
            return None, None
        if self.kind != "direction":
            return values[0], values[-1]
        arcs = [(values[0], values[-1]), *((after, before) for before, after in pairwise(values) if after > before)]
        return min(arcs, key=lambda arc: round((arc[1] - arc[0]) % 360, 6))

    def mean(self, spans: list[Span]) -> float | None:
        values = self.values(spans)
        if not values:
            return None
        if self.kind == "direction":
            angles = [math.radians(value) for value in values]
            return round(math.degrees(math.atan2(sum(map(math.sin, angles)), sum(map(math.cos, angles)))), 9) % 360
        seconds = [end - start for (start, end), _ in self.standing(spans)] if self.is_held else []
        return statistics.fmean(values, seconds if sum(seconds) > 0 else None)

    def percentile(self, rank: int, spans: list[Span]) -> float | None:
        values = self.values(spans)
        if len(values) < 2:
            return values[0] if values else None
        if not self.is_held:
            return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]
        weighed = sorted((one.value, end - start) for (start, end), one in self.standing(spans) if end > start)
        wanted, passed = sum(seconds for _, seconds in weighed) * rank / 100, 0.0
        for value, seconds in weighed:
            passed += seconds
            if passed >= wanted:
                return value
        return None

    def increase(self, spans: list[Span], minds_resets: bool) -> float | None:
        rises = [
            after if minds_resets and after < 0.9 * before else after - before
            for (_, before), (time, after) in pairwise(self.readings)
            if spans and spans[0][0] < time <= spans[-1][1] and any(start < time <= end for start, end in spans)
        ]
        return math.fsum(rises) if rises or self.standing(spans) else None

    def change(self, spans: list[Span]) -> float | None:
        if self.kind == "counter" or self.is_held:
            return self.increase(spans, minds_resets=False)
        values = self.taken(spans)
        return values[-1] - values[0] if values else None

    def total(self, spans: list[Span]) -> float | None:
        if self.kind == "counter":
            return self.increase(spans, minds_resets=True)
        if self.kind == "amount":
            return math.fsum(values) if (values := self.taken(spans)) else None
        if self.kind == "state":
            return self.time(spans, 1, 1, is_inside=True)
        if self.kind != "rate" or not (parts := self.standing(spans)):
            return None

        def height(time: float, one: Stretch) -> float:
            if self.is_held or one.following is None:
                return one.value
            return one.value + (one.following - one.value) * (time - one.start) / (one.end - one.start)

        return math.fsum((height(a, one) + height(b, one)) / 2 * (b - a) for (a, b), one in parts) / 3600

    def time(self, spans: list[Span], low: float, high: float, is_inside: bool) -> float | None:
        parts = self.standing(spans)
        return sum(b - a for (a, b), one in parts if (low <= one.value <= high) == is_inside) if parts else None

    def coverage(self, spans: list[Span]) -> float | None:
        seconds, length = 0.0, sum(end - start for start, end in spans)
        for one, resumption in zip(self.stretches, [*(t for t, _ in self.readings[1:]), math.inf], strict=True):
            end = one.end if one.following is not None or self.is_held else min(one.end + self.step, resumption)
            if spans and end > spans[0][0] and one.start < spans[-1][1]:
                seconds += sum(max(min(end, span[1]) - max(one.start, span[0]), 0) for span in spans)
        return 100 * seconds / length if length else None

    def episodes(self, bands: list[Band], schedule: Schedule | None) -> list[Episode]:
        """Over the whole log. The bands do not overlap, and a reading is in at most one."""
        episodes: list[Episode] = []
        current: Episode | None = None
        for one in self.stretches:
            cuts = range(int(one.start // HALF_HOUR + 1) * HALF_HOUR, math.ceil(one.end), HALF_HOUR)
            for start, end in pairwise([one.start, *cuts, one.end]):
                active = [band for band in bands if all(s is None or s.holds(start) for s in (schedule, band.schedule))]
                band = next((band for band in active if band.holds(one.value)), None)
                if current and current.band in active and (band is None or band.level > current.band.level):
                    # "warning" sorts after "critical", so only a less grave band gives way to the hysteresis.
                    old = current.band
                    if round(old.low - old.hysteresis, 6) < one.value < round(old.high + old.hysteresis, 6):
                        band = old
                if current is None or band != current.band:
                    current = Episode(band, start, end) if band else None
                    episodes += [current] if current else []
                if current:
                    current.end = end
                    current.values.append(((start, end), one.value))
            current = None if one.following is None else current
        return [episode for episode in episodes if episode.end - episode.start >= episode.band.least_seconds]

    def gaps(self) -> list[Span]:
        return [(one.end, after.start) for one, after in pairwise(self.stretches) if one.following is None]
