"""What the module's functions return."""

from __future__ import annotations

import os
import struct

from . import _values
from ._command import Call


class Picture:
    """Something to draw. It is drawn, and its files are read, each time that it is saved, asked for or shown.

    The options of its methods are the command's flags, in snake case: `size="80mm"`, `pixel_ratio=2`, `strict=True`.
    """

    __module__ = "tacho"

    def __init__(self, call: Call) -> None:
        self._call = call

    def save(self, path: str | os.PathLike[str], **options: object) -> None:
        """Writes a file in the format of its extension. A name like `out/{label}.png` writes one for each row."""
        self._call.run(options, _values.path(path, "path"))

    def png(self, **options: object) -> bytes:
        """The bytes of a PNG file."""
        return self._call.run({**options, "format": "png"})

    def pdf(self, **options: object) -> bytes:
        """The bytes of a PDF file."""
        return self._call.run({**options, "format": "pdf"})

    def svg(self, **options: object) -> str:
        """The text of an SVG file."""
        return self._call.run({**options, "format": "svg"}).decode()

    def __repr__(self) -> str:
        return "<tacho.Picture>"

    def _repr_png_(self) -> tuple[bytes, dict[str, object]]:
        """What a notebook shows: sharp on a dense screen, and on a light ground, which the default theme needs."""
        png = self.png(pixel_ratio=2)
        (width,) = struct.unpack_from(">I", png, 16)
        return png, {"width": width // 2, "needs_background": "light"}
