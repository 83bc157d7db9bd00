"""Turns the maps of Tacho's JSON Schema into Markdown tables, with a row for each key."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

Schema = dict[str, Any]
Keys = dict[str, Schema]

# More names than this, such as those of the colours, are not listed.
MOST_CHOICES = 30
TYPE_WORDS = {"string": "text", "number": "number", "integer": "whole number", "boolean": "true or false"}


@dataclass
class Section:
    """One table of a page. Keys that are the same in one of its `bases` are named, and not described again."""

    page: str
    title: str
    introduction: str
    keys: Keys
    bases: list["Section"] = field(default_factory=list)
    required: list[str] = field(default_factory=list)
    defaults: dict[str, str] = field(default_factory=dict)
    level: int = 2

    def link(self, page: str) -> str:
        anchor = re.sub(r"[^\w -]", "", self.title.lower()).replace(" ", "-")
        return f"[{self.title}]({'' if page == self.page else self.page}#{anchor})"


def escaped(text: str) -> str:
    """Text with backquotes round its code, as a table's cell."""
    pieces = text.split("`")
    pieces[::2] = [re.sub(r"([*_<$])", r"\\\1", piece) for piece in pieces[::2]]
    return "`".join(pieces).replace("|", "\\|")


def table(header: list[str], rows: list[list[str]]) -> str:
    return "\n".join(
        ["| " + " | ".join(header) + " |", "|---" * len(header) + "|"] + [f"| {' | '.join(row)} |" for row in rows]
    )


def code(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def collection(kind: str, items: str) -> str:
    """Items that are collections themselves are left to the key's description."""
    if re.search(r"\b(list|pair)\b", items):
        return kind
    return f"{kind} ({items})" if " or " in items else f"{kind} of {items}"


def alternatives(schema: Schema) -> Iterator[Schema]:
    for choice in schema.get("anyOf", []):
        yield from alternatives(choice)
    if "anyOf" not in schema:
        yield schema


def maps(schema: Schema) -> Iterator[Schema]:
    """The maps of keys that a value may be, or may hold as its items."""
    for choice in alternatives(schema):
        if "properties" in choice:
            yield choice
        for inner in (choice.get("items"), choice.get("additionalProperties")):
            if isinstance(inner, dict):
                yield from maps(inner)


def every_key(schema: object) -> Iterator[tuple[str, str]]:
    """The name and description of each key, however deep it lies."""
    if isinstance(schema, dict):
        for name, value in schema.get("properties", {}).items():
            if isinstance(value, dict):
                yield name, value.get("description", "")
        schema = list(schema.values())
    if isinstance(schema, list):
        for item in schema:
            yield from every_key(item)


class Writer:
    """Writes sections, and links a value to the section that has its keys."""

    def __init__(self, sections: list[Section], links: dict[str, tuple[str, Section]]) -> None:
        """`links` has the word for each of the schema's definitions, and the section that explains it."""
        self.links = links
        self.homes = {json.dumps(section.keys): section for section in reversed(sections)}

    def section(self, section: Section) -> str:
        rows, borrowed = self.rows(section.keys, section.required, section)
        header = ["Key", "Takes", "Default", "Meaning"] if section.defaults else ["Key", "Takes", "Meaning"]
        blocks = [
            f"{'#' * section.level} {section.title}",
            section.introduction,
            table(header, rows) if rows else "",
            borrowed and f"It also takes {borrowed}.",
        ]
        return "\n\n".join(filter(None, blocks))

    def rows(self, keys: Keys, required: list[str], section: Section, prefix: str = "") -> tuple[list[list[str]], str]:
        """A row for each key and for the keys inside it, and a phrase that names those of the section's bases."""
        own, borrowed = dict(keys), []
        for base in section.bases:
            names = [name for name in own if own[name] == base.keys.get(name)]
            if names:
                which = "every key" if len(names) == len(base.keys) else code(names)
                borrowed.append(f"{which} from {base.link(section.page)}")
                own = {name: value for name, value in own.items() if name not in names}
        rows = []
        for name, value in own.items():
            inner = next((each for each in maps(value) if json.dumps(each["properties"]) not in self.homes), {})
            inside, others = self.rows(
                inner.get("properties", {}), inner.get("required", []), section, f"{prefix}{name}."
            )
            meaning = [
                escaped(value.get("description", "")),
                others and f"A map also takes {others}.",
                "It is required." * (name in required),
            ]
            default = [section.defaults.get(prefix + name, "")] if section.defaults else []
            rows += [
                [f"`{prefix}{name}`", self.takes(value, section.page), *default, " ".join(filter(None, meaning))],
                *inside,
            ]
        return rows, ", and ".join(borrowed)

    def takes(self, schema: Schema, page: str) -> str:
        choices = list(alternatives(schema))
        if any(choice.get("type") == "boolean" for choice in choices):
            # The other spellings of true and false would only crowd the table.
            choices = [
                choice for choice in choices if "true" not in choice.get("enum", []) and choice.get("maximum") != 1
            ]
        words = list(dict.fromkeys(word for choice in choices for word in self.words(choice, page)))
        if words[1:] and words[-1] == collection("list", " or ".join(words[:-1])):
            return " or ".join(words[:-1]) + ", or a list"
        return " or ".join(words) or "text"

    def words(self, choice: Schema, page: str) -> list[str]:
        """What to call one form of a value. Patterns and placeholders are only further spellings, and have no word."""
        kind = choice.get("type")
        if "$ref" in choice:
            word, section = self.links.get(choice["$ref"].rpartition("/")[2], ("", None))
            return [section.link(page).replace(section.title, word, 1)] if section else []
        if len(choice.get("enum", [])) > MOST_CHOICES:
            return ["name"]
        if "enum" in choice or "const" in choice:
            return [code(choice.get("enum") or [choice["const"]])]
        if "properties" in choice:
            home = self.homes.get(json.dumps(choice["properties"]))
            return [home.link(page).replace(home.title, "map", 1) if home else "map"]
        if kind == "array":
            items = self.takes(choice["items"], page)
            return [collection("pair" if choice.get("maxItems") == 2 else "list", items)]
        if kind == "object":
            return ["map of names"]
        if "maximum" in choice and choice["maximum"] < 2**32:
            return [f"{choice['minimum']:,} to {choice['maximum']:,}"]
        if kind is None or "pattern" in choice:
            return []
        kinds = [kind] if isinstance(kind, str) else kind
        return (
            ["text"]
            if "boolean" in kinds and "string" in kinds
            else [TYPE_WORDS[each] for each in kinds if each != "null"]
        )
