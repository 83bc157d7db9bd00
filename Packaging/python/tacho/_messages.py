"""Turns the command's messages into Python's errors and warnings, in the caller's terms."""

from __future__ import annotations

import json
import keyword
import logging
import re
import sys
import warnings
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._frames import Table


class _Problem(Exception):
    def __init__(self, message: str, place: str | None = None, hint: str | None = None) -> None:
        super().__init__(message, place, hint)
        self.message = message
        self.place = place
        self.hint = hint
        self._others: list[str] = []

    def __str__(self) -> str:
        first = f"{self.place}: {self.message}" if self.place else self.message
        return "\n".join([first, *([f"  hint: {self.hint}"] if self.hint else []), *self._others])


class Error(_Problem):
    """A fault, with its `message`, and its `place` and `hint` or None. Its text lists any further faults too."""

    __module__ = "tacho"


class Warning(_Problem, UserWarning):
    """Something may not be as it was meant. It has a `message`, `place` and `hint`, as an `Error` has."""

    __module__ = "tacho"


@dataclass(frozen=True)
class Wording:
    """What the caller wrote: the keywords by their keys in lower case, and any frame with the file it was put in."""

    keywords: Mapping[str, str]
    table_file: str | None
    table: Table | None

    def parts(self, found: Mapping[str, Any]) -> tuple[str, str | None, str | None]:
        """The message, place and hint of one line of `--messages json`."""
        place, key = found["place"], found["key"]
        where = place and self._place(**place)
        # An option or a column that is named after its key says it already.
        if where and key and key.split(".")[-1].lower() in (where.replace("_", ""), str(place["column"]).lower()):
            key = None
        row = f" (for {self._place(**found['row'])})" if found["row"] else ""
        return (
            self._text(found["message"], found) + row,
            ": ".join(filter(None, [where, key and self._key(key)])) or None,
            found["hint"] and self._text(found["hint"], found),
        )

    def _place(self, source: str, line: int | None, column: str | None) -> str:
        # Keywords and dicts have no lines. The key says where the fault is.
        if source in ("--set", "<stdin>"):
            return ""
        if source.startswith("--") and line is None:
            return "path" if source == "--output" else _keyword(source)
        cell = column and f'column "{column}"'
        if source == self.table_file:
            return ", ".join(filter(None, ["data", self._row(line or 0), cell]))
        return ": ".join(filter(None, [f"{source}:{line}" if line else source, cell]))

    def _row(self, line: int) -> str:
        return f"row {self.table.row(line)}" if self.table and line > 1 else ""

    def _key(self, key: str) -> str:
        """The path of a key, beginning with the keyword as the caller spelled it."""
        found = re.fullmatch(r"(?:data\.)?(\w+)(.*)", key)
        return self.keywords[found[1].lower()] + found[2] if found and found[1].lower() in self.keywords else key

    def _text(self, text: str, found: Mapping[str, Any]) -> str:
        if self.table_file:
            text = text.replace(self.table_file, "data")
        if self.table_file in [place["source"] for place in (found["place"], found["row"]) if place]:
            # What stands in quotes is the caller's own text.
            text = re.sub(
                r'"[^"]*"|(?<=on )line (\d+)', lambda line: line[1] and self._row(int(line[1])) or line[0], text
            )
        for flag in sorted(found["flags"], key=lambda flag: -len(flag["text"])):
            text = text.replace(flag["text"], _argument(flag["text"], flag["key"]))
        return text


def _keyword(name: str) -> str:
    """The keyword for a flag such as `--date-order`, or for a key such as `dateOrder`."""
    word = re.sub("[A-Z]", lambda found: "_" + found[0].lower(), name.lstrip("-")).replace("-", "_")
    return word + "_" if keyword.iskeyword(word) else word


def _argument(flag: str, key: str | None) -> str:
    """`--decimal point` is `decimal="point"`, and `--map value=COLUMN` is `map={"value": "COLUMN"}`."""
    name, _, value = flag.partition(" ")
    if not name.startswith("--"):
        return f"the path {value}" if name == "-o" else flag
    word = _keyword(name if key is None or name == "--data" else key.removeprefix("data.").partition(".")[0])
    if not value or value.startswith('"') or " or " in value:
        return f"{word}={value}"
    entry, is_entry, text = value.strip("'").partition("=")
    return f"{word}={json.dumps({entry: text} if is_entry and word != 'where' else value, ensure_ascii=False)}"


def tell(printed: bytes, status: int, wording: Wording) -> None:
    """Raises the errors of a run that failed. Before that, warns of its warnings and logs its notes."""
    errors: list[Error] = []
    strays: list[str] = []
    for line in printed.splitlines():
        try:
            found = json.loads(line)
            level = found["level"]
        except (ValueError, TypeError, KeyError):
            # The system or a library wrote it.
            strays.append(line.decode(errors="replace"))
            continue
        if level == "error":
            errors.append(Error(*wording.parts(found)))
        elif level == "warning":
            warnings.warn(Warning(*wording.parts(found)), stacklevel=_caller_level())
        else:
            # A note is seen by default, but is no warning, which a filter could turn into an error.
            logging.getLogger("tacho").warning("note: %s", _Problem(*wording.parts(found)))
    if errors:
        errors[0]._others = [*map(str, errors[1:]), *strays]
        raise errors[0]
    if status != 0:
        ending = f"was ended by signal {-status}" if status < 0 else f"failed with status {status}"
        raise Error("\n".join([f"the command {ending}", *strays]))
    for stray in strays:
        logging.getLogger("tacho").warning("%s", stray)


def _caller_level() -> int:
    """The `stacklevel` at which this function's caller finds the nearest line outside the package."""
    level = 1
    while sys._getframe(level).f_globals.get("__package__") == __package__:
        level += 1
    return level
