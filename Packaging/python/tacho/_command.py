"""Runs the command."""

from __future__ import annotations

import errno
import functools
import os
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from . import _frames, _values
from ._messages import Error, Wording, tell


class Call:
    """A call of the command that lacks only its output. It keeps copies, so its arguments may change afterwards."""

    def __init__(
        self,
        command: str,
        keys: Mapping[str, object],
        *,
        data: object = None,
        document: object = None,
        keywords: Iterable[str] = (),
    ) -> None:
        """`keywords` are those that were written into `document`, by which messages should name its keys."""
        self._command = command
        self._keywords = {_values.key(name).lower(): name for name in [*keys, *keywords]}
        self._operand: list[str] = []
        self._input = b""
        if isinstance(document, Mapping):
            self._operand = ["--input-format=json", "--", "-"]
            self._input = _values.json_text(document, "").encode()
        elif command == "render":
            self._operand = ["--", _values.path(document, "document")]

        self._table = _frames.table(data)
        self._files: list[str] = []
        settings: dict[str, object] = {}
        if self._table:
            settings = self._table.settings(document)
        elif isinstance(data, Mapping) and "file" in data:
            settings = {"data": data}
        elif data is not None or command != "render":
            files = data if isinstance(data, (list, tuple)) and data else [data]
            self._files = [_values.path(file, "data", "a path, or a pandas or polars frame") for file in files]
        self._flags = [
            f"--set={_values.key(name)}:={_values.json_text(value, name)}"
            for name, value in [*settings.items(), *keys.items()]
            if value is not None
        ]

    def run(self, options: Mapping[str, object], output: str = "-") -> bytes:
        """Returns what the command printed, once its messages have become warnings or an error."""
        flags = [*self._flags, *_values.flags(options), f"--output={output}", "--messages=json"]
        with self._table_file() as table_file:
            data = [f"--data={file}" for file in ([table_file] if table_file else self._files)]
            words = [_executable(), self._command, *flags, *data, *self._operand]
            try:
                result = subprocess.run(words, input=self._input, capture_output=True, check=False)
            except OSError as error:
                hint = "put long values into the document" if error.errno == errno.E2BIG else None
                raise Error(f"the command could not be started: {error.strerror}", hint=hint) from error
        tell(result.stderr, result.returncode, Wording(self._keywords, table_file, self._table))
        return result.stdout

    @contextmanager
    def _table_file(self) -> Iterator[str | None]:
        if not self._table:
            yield None
            return
        with tempfile.TemporaryDirectory(prefix="tacho-") as folder:
            # A report's footer shows this name.
            file = Path(folder, "Data")
            file.write_bytes(self._table.csv)
            yield str(file)


@functools.cache
def _executable() -> str:
    """Installers put the wheel's command at the top of the environment that the module is in."""
    for folder in Path(os.path.abspath(__file__)).parents:
        if (folder / "libexec/tacho").is_dir():
            return str(folder / "bin/tacho")
    raise Error("the command is missing from this installation", hint="install the wheel again")
