"""Turns Python's values into a document's, and into the command's arguments."""

from __future__ import annotations

import datetime
import decimal
import enum
import json
import math
import numbers
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ._messages import Error

# JSON allows these as they are, but the command reads a flag's value as YAML, which does not.
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def key(keyword: str) -> str:
    """`show_readout` is `showReadout`, and `from_` is `from`."""
    return re.sub("_+(.?)", lambda found: found[1].upper(), keyword)


def is_from(library: str, kind: str, value: object) -> bool:
    """Whether the value is of a library's class. A library that is not yet imported cannot have made it."""
    return isinstance(value, getattr(sys.modules.get(library), kind, ()))


def scalar(value: Any) -> Any:
    """Python's own counterpart of a value from NumPy or pandas, and None for each of their ways to say "missing"."""
    if isinstance(value, enum.Enum):
        value = value.value
    if is_from("numpy", "ndarray", value) and value.ndim == 0:
        value = value[()]
    if is_from("numpy.ma.core", "MaskedConstant", value):
        return None
    if is_from("numpy", "floating", value):
        # By way of its text, a 32-bit 0.1 stays 0.1.
        value = float(str(value))
    elif is_from("numpy", "generic", value):
        # In nanoseconds, a time would come out as a bare number.
        value = (value.astype(f"{value.dtype.kind}8[us]") if value.dtype.kind in "mM" else value).item()
    elif is_from("pandas", "Period", value):
        value = value.start_time
    elif isinstance(value, (decimal.Decimal, numbers.Real)) and not isinstance(value, (int, float)):
        value = float(value)
    is_missing = any(value is getattr(sys.modules.get("pandas"), name, None) for name in ("NA", "NaT"))
    return None if is_missing or (isinstance(value, float) and math.isnan(value)) else value


def in_seconds(value: object) -> object:
    """A duration as a number, and anything else as it is."""
    simple = scalar(value)
    return simple.total_seconds() if isinstance(simple, datetime.timedelta) else value


def duration(seconds: float) -> str:
    """ISO 8601, which the command reads wherever it takes a length of time."""
    return f"PT{seconds:.6f}".rstrip("0").rstrip(".") + "S"


def json_text(value: object, place: str) -> str:
    """`place` is the keyword that the value was given for, or empty for a whole document."""
    text = json.dumps(_plain(value, place), ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _plain(given: object, place: str, depth: int = 0) -> object:
    value = scalar(given)
    if isinstance(value, os.PathLike):
        value = path(value, place)
    if isinstance(value, str):
        if re.search("[\ud800-\udfff]", value):
            raise Error(f"{value!r} is not valid Unicode", place)
        return value
    if value is None or isinstance(value, (int, float)):
        # JSON has no infinity. As text, it is refused with its place.
        return str(value) if value in (math.inf, -math.inf) else value
    if isinstance(value, (datetime.date, datetime.time)):
        return value.isoformat()
    if isinstance(value, datetime.timedelta):
        return duration(value.total_seconds())
    if isinstance(value, datetime.tzinfo):
        return str(value)
    if depth > 100:
        raise Error("it is nested too deeply, or holds itself", re.split(r"[.\[]", place)[0])
    if isinstance(value, Mapping):
        return {str(name): _plain(item, f"{place}.{name}".lstrip("."), depth + 1) for name, item in value.items()}
    if is_from("pandas", "DataFrame", value) or is_from("polars", "DataFrame", value):
        raise Error("a frame cannot stand here", place, "pass it as data=")
    if is_from("pandas", "Series", value):
        is_timed = value.index.dtype.kind == "M" or is_from("pandas", "PeriodIndex", value.index)
        # Iterating over the series itself would widen 32-bit numbers.
        value = (
            [{"time": time, "value": item} for time, item in zip(value.index, value.array)] if is_timed else value.array
        )
    if isinstance(value, Iterable) and not isinstance(value, (bytes, bytearray)):
        return [_plain(item, f"{place}[{index}]", depth + 1) for index, item in enumerate(value)]
    raise Error(f"expected a number, text, list or dict, not {type(given).__name__}", place)


def path(value: object, place: str, expected: str = "a path") -> str:
    """A file's name, which is never the command's `-` for a stream."""
    if not isinstance(value, (str, os.PathLike)):
        raise Error(f"expected {expected}, not {type(value).__name__}", place)
    name = _argument(os.path.expanduser(os.fsdecode(value)), place)
    return "./-" if name == "-" else name


def flags(options: Mapping[str, object]) -> Iterator[str]:
    """`pixel_ratio=2` is `--pixel-ratio=2`, and `strict=True` is `--strict`. None and False are left out."""
    for name, option in options.items():
        flag = "--" + re.sub("[A-Z]", lambda found: "-" + found[0].lower(), key(name))
        value = _plain(option, name)
        if isinstance(value, (list, dict)):
            hint = 'write it as the command takes it, like size="512x256"'
            raise Error(f"expected a number or text, not {type(option).__name__}", name, hint)
        if value is True:
            yield flag
        elif value is not None and value is not False:
            yield _argument(f"{flag}={value}", name)


def _argument(text: str, place: str) -> str:
    if "\0" in text:
        raise Error("it holds a null character", place)
    return text
