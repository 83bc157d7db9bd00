"""Reads pictures, and draws with the command what the module should draw too."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import tacho


def command(*words: str) -> bytes:
    """The PNG that the command draws."""
    return subprocess.check_output([Path(sys.executable).with_name("tacho"), *words, "--format", "png", "-o", "-"])


def spoken(picture: tacho.Picture) -> str:
    """All that a screen reader could say of the picture."""
    root = ElementTree.fromstring(picture.svg())
    return "\n".join([*root.itertext(), *(element.get("aria-label", "") for element in root.iter())])


def printed(picture: tacho.Picture) -> str:
    """The text of its PDF."""
    return subprocess.check_output(["pdftotext", "-", "-"], input=picture.pdf()).decode()
