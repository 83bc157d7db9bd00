"""Gauges, knobs and printed dashboards, as PNG, PDF and SVG.

    tacho.gauge(72, max=120, label="Boiler", unit="°C").save("boiler.png")

Keyword arguments are the keys of a Tacho document, in snake case or as written. `tacho schema` lists them.
"""

from __future__ import annotations

import datetime as _datetime
import os as _os
from collections import abc as _abc
from typing import Any as _Any

from . import _values
from ._command import Call as _Call
from ._frames import Data as _Data
from ._messages import Error, Warning
from ._picture import Picture

__all__ = ["Error", "Picture", "Warning", "gauge", "knob", "render", "report"]


def gauge(value: object = None, *, data: _Data | None = None, **keys: object) -> Picture:
    """One value on a scale, or with `data`, a gauge for each of its rows or series. None and NaN are no data."""
    return _instrument("gauge", data, {"value": value, **keys})


def knob(value: object = None, *, data: _Data | None = None, **keys: object) -> Picture:
    """Like `gauge`, in a knob's style."""
    return _instrument("knob", data, {"value": value, **keys})


def report(data: _Data, **keys: object) -> Picture:
    """A page of all that is in a pandas or polars frame or series, in a file, or in a list of files."""
    return Picture(_Call("gauge", keys, data=data))


def render(
    document: _abc.Mapping[str, _Any] | str | _os.PathLike[str], *, data: _Data | None = None, **keys: object
) -> Picture:
    """A document, as a dict or a file. `data` takes the place of its own, and the keys are set over its own."""
    return Picture(_Call("render", keys, data=data, document=document))


def _instrument(kind: str, data: _Data | None, keys: dict[str, object]) -> Picture:
    if isinstance(_values.scalar(keys["value"]), _datetime.timedelta):
        keys = {"number_format": "duration", **{name: _values.in_seconds(value) for name, value in keys.items()}}
    if data is not None:
        return Picture(_Call(kind, keys, data=data))
    # A document has room for a long history, which a command line has not.
    document = {"type": kind, **{_values.key(name): value for name, value in keys.items() if value is not None}}
    return Picture(_Call("render", {}, document=document, keywords=keys))
