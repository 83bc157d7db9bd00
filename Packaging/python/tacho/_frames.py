"""Writes the frames and series of pandas and polars as CSV. Neither library is needed unless its frame is given."""

from __future__ import annotations

import csv
import datetime
import io
import math
import os
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Union

from . import _values
from ._messages import Error


class Frame(Protocol):
    """A DataFrame or Series of pandas or polars."""

    @property
    def shape(self) -> tuple[int, ...]: ...


Data = Union[Frame, str, "os.PathLike[str]", Sequence[Union[str, "os.PathLike[str]"]], Mapping[str, Any]]

# The name for a series that has none. One called "value" would get a gauge for each of its numbers.
_UNNAMED = "Readings"


@dataclass(frozen=True)
class Table:
    """A frame as text, and the name of its times' zone, which their offsets do not tell."""

    csv: bytes
    zone: str | None

    def settings(self, document: object) -> dict[str, object]:
        """The keys that leave the command nothing to guess about the text. A document's own zone is kept."""
        own = document.get("data") if isinstance(document, Mapping) else None
        zone = None if isinstance(own, Mapping) and "zone" in own else self.zone
        form = {"inputFormat": "csv", "encoding": "utf-8", "delimiter": ",", "decimal": "point", "skipRows": 0}
        return {f"data.{name}": value for name, value in {**form, "zone": zone}.items()}

    def row(self, line: int) -> int:
        """The position, from 0, of the row that is on a line."""
        # A line break is inside a cell if an odd number of quotes came before it.
        position, quotes = -1, 0
        for text in self.csv.split(b"\n", line - 1)[:-1]:
            quotes += text.count(b'"')
            position += quotes % 2 == 0
        return position


def table(data: Any) -> Table | None:
    """None if the data is no frame."""
    for library, write in [("pandas", _from_pandas), ("polars", _from_polars)]:
        if _values.is_from(library, "DataFrame", data) or _values.is_from(library, "Series", data):
            return write(sys.modules[library], data)
    return None


def _from_pandas(pandas: Any, data: Any) -> Table:
    is_series = isinstance(data, pandas.Series)
    columns = _index_columns(pandas, data.index, taken=[] if is_series else list(data.columns))
    if is_series:
        has_labels = bool(columns) and not any(_is_time(pandas, column) for _, column in columns)
        columns.append(("value" if has_labels else _UNNAMED if data.name is None else data.name, data))
    else:
        columns += data.items()
    cells = [_pandas_cells(pandas, column.reset_index(drop=True)) for _, column in columns]
    rows = pandas.DataFrame(dict(enumerate(cells))).to_csv(header=False, index=False, lineterminator="\r\n")
    zones = (getattr(column.dt, "tz", None) for column in cells if column.dtype.kind == "M")
    # The name is `key` in zoneinfo and `zone` in pytz. A fixed offset has none, and needs none.
    return _table([name for name, _ in columns], rows, (getattr(z, "key", getattr(z, "zone", None)) for z in zones))


def _index_columns(pandas: Any, index: Any, taken: list[object]) -> list[tuple[object, Any]]:
    """The levels of an index as columns, but for one that only numbers the rows or is a column already."""
    columns: list[tuple[object, Any]] = []
    for level, name in enumerate(index.names):
        column = pandas.Series(index.get_level_values(level))
        if name in taken or (name is None and index.nlevels == 1 and column.dtype.kind in "iu"):
            continue
        if column.dtype.kind == "m":
            column = column.dt.total_seconds()
        if name is None:
            name = "time" if _is_time(pandas, column) else "label"
            if name in [str(other).lower() for other in [*taken, *index.names, *dict(columns)]]:
                name = f"index {level}"
        columns.append((name, column))
    return columns


def _is_time(pandas: Any, column: Any) -> bool:
    """Whether a level of an index holds dates, or seconds since the start."""
    return pandas.api.types.infer_dtype(column) in ("datetime64", "datetime", "date", "time", "period", "floating")


def _pandas_cells(pandas: Any, column: Any) -> Any:
    if isinstance(column.dtype, pandas.CategoricalDtype):
        column = column.astype(object)
    if isinstance(column.dtype, pandas.PeriodDtype):
        return column.dt.start_time
    if column.dtype.kind == "b":
        return column.astype("boolean").astype("Int8")
    if column.dtype.kind == "m":
        return pandas.Series(_durations(column.dt.total_seconds().astype(float)), dtype=object)
    if column.dtype == object and pandas.api.types.infer_dtype(column) != "string":
        return pandas.Series(map(_cell, column), dtype=object)
    return column


def _cell(given: object) -> object:
    value = _values.scalar(given)
    if isinstance(value, datetime.timedelta):
        return _durations([value.total_seconds()])[0]
    return int(value) if isinstance(value, bool) else value


def _from_polars(polars: Any, data: Any) -> Table:
    columns = [data.alias(data.name or _UNNAMED)] if isinstance(data, polars.Series) else data.get_columns()
    frame = polars.DataFrame([_polars_cells(polars, column) for column in columns])
    rows = frame.write_csv(include_header=False) if columns else ""
    return _table(frame.columns, rows, (getattr(column.dtype, "time_zone", None) for column in columns))


def _polars_cells(polars: Any, column: Any) -> Any:
    if column.dtype == polars.Boolean:
        return column.cast(polars.Int8)
    if column.dtype == polars.Duration:
        seconds = (column.dt.total_microseconds() / 1e6).fill_null(math.nan)
        return polars.Series(column.name, _durations(seconds), dtype=polars.String)
    if column.dtype.is_nested() or column.dtype in (polars.Object, polars.Binary):
        place = f'data, column "{column.name}"'
        raise Error(f"expected numbers, text or times, not {column.dtype}", place, "leave the column out")
    return column


def _durations(column: Iterable[float]) -> list[str | None]:
    """The command knows no negative duration, so a column that has one is written as numbers with a unit."""
    seconds = list(column)
    write = "{} s".format if any(length < 0 for length in seconds) else _values.duration
    return [None if math.isnan(length) else write(length) for length in seconds]


def _table(names: Iterable[object], rows: str, zones: Iterable[str | None]) -> Table:
    titles = [" ".join(map(str, name)).strip() if isinstance(name, tuple) else str(name) for name in names]
    # A header of nothing but numbers would be taken for the first row.
    if not any(character.isalpha() for title in titles for character in title):
        titles = [f"Column {title}" for title in titles]
    header = io.StringIO()
    csv.writer(header).writerow(titles)
    return Table((header.getvalue() + rows).encode(errors="replace"), next(filter(None, zones), None))
