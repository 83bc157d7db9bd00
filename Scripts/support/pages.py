"""Reads the manual's pages: their fenced blocks, their links and their anchors."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
FENCED = re.compile(r"^```(\S*) *(.*)\n((?s:.*?))^```$", re.MULTILINE)
LINK = re.compile(r'\]\(([^)\s]+)\)|\b(?:src|href)="([^"]+)"')


@dataclass
class Block:
    place: str
    language: str
    # The file that it is saved as, if that follows the language.
    name: str
    text: str


def place(page: Path, text: str, offset: int) -> str:
    return f"{page.relative_to(ROOT)}:{len(text[: offset + 1].splitlines())}"


def blocks(page: Path) -> list[Block]:
    text = page.read_text()
    return [Block(place(page, text, found.start()), *found.groups()) for found in FENCED.finditer(text)]


def prose(page: Path) -> str:
    """The page with its blocks blanked out, so that lines keep their numbers."""
    return FENCED.sub(lambda found: "\n" * found[0].count("\n"), page.read_text())


def links(page: Path) -> Iterator[tuple[str, str]]:
    """The place and the target of each link and picture that stays inside the project."""
    text = re.sub(r"`[^`\n]+`", "", prose(page))
    for found in LINK.finditer(text):
        target = found[1] or found[2]
        if not re.match(r"\w+:", target):
            yield place(page, text, found.start()), target


def anchors(page: Path) -> set[str]:
    """The anchors that GitHub gives a page: one for each heading, numbered if it recurs, and those written as HTML."""
    text = prose(page)
    headings = re.findall(r"^#+ (.+)", text, re.MULTILINE)
    counts = Counter(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings)
    numbered = {f"{name}-{index}" for name, count in counts.items() for index in range(1, count)}
    return {*counts, *numbered, *re.findall(r'<a (?:id|name)="([^"]+)"', text)}
