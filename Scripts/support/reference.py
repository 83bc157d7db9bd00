"""Writes the reference pages from the command's schema, its list of styles and its manual page.

Usage: reference.py TACHO FOLDER

Only the order of the tables, and the sentence that introduces each, are written here. A key that the schema has and no
table shows is an error, and so is one with no description.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

from schema_tables import Keys, Schema, Section, Writer, alternatives, escaped, every_key, maps, table

KEYS, PARTS, FLAGS = "keys.md", "parts.md", "flags.md"
NOTICE = "<!-- Scripts/write-reference writes this page from the declarations in Sources. Edit those, not this. -->"
VALUES = {
    "number": "number",
    "color": "colour",
    "placeholder": "placeholder",
    "length": "length",
    "place": "place",
    "box": "box",
    "stroke": "stroke",
    "form": "form",
}


def output(*arguments: str) -> str:
    return subprocess.run([sys.argv[1], *arguments], check=True, capture_output=True, text=True).stdout


def map_of(schema: Schema, *path: str) -> Schema:
    """The first map that a value may be, or the one that the keys of `path` lead to from there."""
    found = next(maps(schema))
    return map_of(found["properties"][path[0]], *path[1:]) if path else found


def section(page: str, title: str, introduction: str, schema: Schema, *bases: Section) -> Section:
    found = map_of(schema)
    return Section(page, title, introduction, found["properties"], list(bases), found.get("required", []))


def chosen(keys: Keys, *names: str) -> Keys:
    return {name: keys[name] for name in names}


def tile_of(dashboard: Schema, name: str) -> Schema:
    """The map of the tile that has `name` as its required key, or else as its type."""
    return next(
        tile
        for tile in maps(dashboard["properties"]["tiles"])
        if tile["required"] == [name]
        or tile["required"] == ["type"]
        and name in next(alternatives(tile["properties"]["type"]))["enum"]
    )


def key_sections(schema: Schema) -> list[Section]:
    single, dashboard = schema["anyOf"]
    tile_keys = schema["$defs"]["instrumentTile"]["properties"]
    own = {name: value for name, value in tile_keys.items() if name in single["properties"]}
    asking = chosen(own, "query", "overrides", "step", "points")
    document = Section(
        KEYS,
        "Document",
        "Any document takes these keys, beside those of an [instrument](#instrument) or a [dashboard](#dashboard).",
        chosen(single["properties"], "$schema", "version", "data", "variables"),
    )
    instrument = Section(
        KEYS,
        "Instrument",
        "A gauge or a knob takes these keys, as a document or as a tile. As a document, it also takes a "
        "[dashboard's](#dashboard) keys for titles and layout.",
        {name: value for name, value in own.items() if name not in asking},
    )
    tile = Section(
        KEYS,
        "Tile",
        "An item of `tiles` is an [instrument](#instrument) with these further keys, or one of the kinds below.",
        {name: value for name, value in tile_keys.items() if name not in own},
    )
    query = Section(
        KEYS,
        "Query",
        "An instrument, a chart or a table takes these keys to ask a Prometheus server for its readings.",
        {name: value for name, value in asking.items() if name != "overrides"},
        [instrument],
    )
    overrides = Section(
        KEYS, "Overrides", "A tile with a `query` takes this key.", chosen(asking, "overrides"), [instrument]
    )

    def inside(title: str, introduction: str, *path: str) -> Section:
        return section(KEYS, title, introduction, map_of(single, *path))

    def kind(title: str, name: str, introduction: str = "") -> Section:
        found = section(KEYS, title, introduction, tile_of(dashboard, name), tile, instrument)
        found.keys = {key: value for key, value in found.keys.items() if key not in asking}
        return found

    tiles = dashboard["properties"]["tiles"] | {"items": {"$ref": "#/$defs/instrumentTile"}}

    return [
        document,
        instrument,
        inside("Bands", "Each item of `bands` takes these keys.", "bands"),
        inside("Ticks", "These keys stand under `ticks`.", "ticks"),
        inside("Scale", "A map under `scale` has exactly one of these keys.", "scale"),
        inside("Needles", "Each item of `needles` is a number, or has these keys.", "needles"),
        inside("Mappings", "Each item of `mappings` takes these keys.", "mappings"),
        inside("Labels", "Each of the four `labels` is a text, or has these keys.", "labels", "label"),
        inside("Theme", "These keys stand under `theme`, as in `theme: {name: dark, accent: teal}`.", "theme"),
        Section(
            KEYS,
            "Dashboard",
            "A dashboard is tiles under a title.",
            dashboard["properties"] | {"tiles": tiles},
            [document],
        ),
        inside("Page", "These keys stand under `page`.", "page"),
        tile,
        *(kind(f"{name.capitalize()} tile", name) for name in ("heading", "text", "image", "alarms", "signature")),
        kind(
            "Chart",
            "chart",
            "A chart draws series over time. It may have a [query](#query) and [overrides](#overrides), which "
            "also take the keys of an item of `series`.",
        ),
        kind(
            "Table",
            "table",
            "A table runs over pages under its header, and no row is ever left out. A narrow one is folded into "
            "blocks side by side. A wide one wraps its text, and then shrinks, with a note. It may have a "
            "[query](#query) and [overrides](#overrides), which also take the keys of an item of `columns`.",
        ),
        section(
            KEYS,
            "Figures",
            "Each item of a table's `figures` or a chart's `legend` is a name, or has these keys.",
            map_of(tile_of(dashboard, "table"), "figures"),
            instrument,
        ),
        section(
            KEYS,
            "Data",
            "These keys stand under `data`. Most have a [flag](flags.md#tables).",
            map_of(single, "data"),
            instrument,
        ),
        inside("While", "A map under `while` has exactly one of these keys.", "while"),
        query,
        overrides,
        inside("Variables", "Each entry of `variables` is its value, or has these keys.", "variables"),
        inside(
            "Words",
            "These keys stand under `words`. A phrase may use the slots in braces that its English has.",
            "words",
        ),
    ]


def style_sections(schema: Schema) -> list[Section]:
    """The schema and `tacho styles` list the built-in styles in one order."""
    styles = [style for style in maps(schema["$defs"]["style"]) if "description" in style]
    introduction = (
        "Set a property under `style`, as in `style: {name: dial, needleColor: red}`, or with `--set "
        "style.needleColor=red`. The [gallery](../gallery.md) shows each style."
    )
    sections = [
        Section(
            KEYS,
            "Built-in styles",
            introduction,
            {"name": {"description": styles[0]["properties"]["name"]["description"]}},
        )
    ]
    for style, listing in zip(styles, output("styles").split("\n\n")[:-1], strict=True):
        name, kind = re.findall(r"^(\w+) \((?:the default )?(\w+)\)", listing)[0]
        keys = {key: value for key, value in style["properties"].items() if key != "name"}
        defaults = dict(re.findall(r"^  (\w+) = (.+?)  ", listing, re.MULTILINE))
        title = f"{'Knob style' if kind == 'knob' else 'Style'} `{name}`"
        sections.append(Section(KEYS, title, escaped(style["description"]), keys, defaults=defaults, level=3))
    return sections


def part_sections(definitions: Keys) -> list[Section]:
    kinds = map_of(definitions["part"])["properties"]
    own, extending = (
        next(each for each in maps(definitions["style"]) if each.get("required") == [key])["properties"]
        for key in ("parts", "extends")
    )
    keys = [map_of(kind)["properties"] for kind in kinds.values()]
    shared = {name: value for name, value in keys[0].items() if all(each.get(name) == value for each in keys)}
    common = Section(
        PARTS,
        "Any part",
        "An item of `parts` is a kind's name with its keys, as in `needle: {length: 94, tail: 16}`. Every "
        "kind takes these.",
        shared,
    )
    lettering = Section(
        PARTS,
        "Lettering",
        "Groups, and the parts that write text, take these keys.",
        chosen(map_of(kinds["text"])["properties"], "font", "italic", "letterSpacing", "grouping"),
    )
    return [
        Section(
            PARTS,
            "Style",
            "These keys stand under `style`, or at the top of a style file.",
            chosen(extending, "extends") | own,
        ),
        Section(
            PARTS,
            "Tracks",
            "A track is an `arc` or a `line`. It has the instrument's scale, unless these keys give it its own.",
            list(maps(definitions["tracks"]))[-1]["properties"],
        ),
        common,
        section(PARTS, "When", "These keys stand under a part's `when`.", definitions["when"]),
        section(PARTS, "Paints", escaped(definitions["paint"]["description"]), definitions["paint"]),
        lettering,
        *(
            section(PARTS, f"`{name}`", escaped(kind["description"]), kind, lettering, common)
            for name, kind in kinds.items()
        ),
    ]


def schema_pages() -> dict[str, str]:
    schema = json.loads(output("schema"))
    definitions = schema["$defs"]
    # These are only a key's choices, so they are shown in its row.
    text = json.dumps(schema)
    for name in ("partReading", "shadow"):
        text = text.replace(f'"$ref": "#/$defs/{name}"', json.dumps(definitions[name])[1:-1])
    schema = json.loads(text)
    definitions = schema["$defs"]
    values = Section(
        KEYS,
        "Values",
        "The tables use these words for what a key takes.",
        {word: definitions[name] for name, word in VALUES.items()},
    )
    sections = [*key_sections(schema), *style_sections(schema), values, *part_sections(definitions)]
    titled = {each.title: each for each in sections}
    links = {name: (word, values) for name, word in VALUES.items() if name != "placeholder"} | {
        "style": ("style", titled["Built-in styles"]),
        "instrumentTile": ("tile", titled["Tile"]),
        "part": ("part", titled["Any part"]),
        "tracks": ("tracks", titled["Tracks"]),
        "paint": ("paint", titled["Paints"]),
        "when": ("map", titled["When"]),
    }
    writer = Writer(sections, links)
    introductions = {
        KEYS: "# Keys\n\n"
        + escaped(schema["description"])
        + (
            " A name with a dot, like `logo.alt`, is a key inside another, or inside each of its items. The keys "
            "of a style of your own are under [Parts](parts.md)."
        ),
        PARTS: (
            "# Parts\n\nA style is a size, some named tracks, and a list of parts that are painted in order. [An "
            "instrument of your own](../own-instrument.md) shows how to write one."
        ),
    }
    pages = {}
    for page, introduction in introductions.items():
        own = [each for each in sections if each.page == page]
        contents = " · ".join(each.link(page) for each in own if each.level == 2)
        pages[page] = "\n\n".join([introduction, contents, *map(writer.section, own)])
    written = "".join(pages.values())
    if missing := {name for name, meaning in every_key(schema) if not meaning or escaped(meaning) not in written}:
        sys.exit(f"These keys have no description, or no table shows them: {', '.join(sorted(missing))}")
    return pages


def flags_page() -> str:
    """Made from the manual page, in which an item is `.TP`, a bold term and a line of text."""
    page = re.sub(r"\\f[BR]", "`", output("manpage"))
    for escape, sign in (("\\-", "-"), ("\\(aq", "'"), ("\\(de", "°"), ("\\e", "\\")):
        page = page.replace(escape, sign)
    blocks = ["# Commands and flags"]
    for title, body in re.findall(r"^\.S[HS] (.+)\n((?:(?!\.S[HS] ).*\n?)*)", page, re.MULTILINE):
        if title in ("NAME", "SYNOPSIS", "EXAMPLES"):
            continue
        rows = [[escaped(f"`{term}`"), escaped(text)] for term, text in re.findall(r"\.TP\n\.B (.+)\n(.+)", body)]
        header = ["Command", "Does"] if title == "COMMANDS" else ["Flag", "Meaning"]
        blocks += [
            f"{'##' if title.isupper() else '###'} {title.capitalize()}",
            table(header, rows) if rows else escaped(body.strip()),
        ]
    return "\n\n".join(blocks)


def main() -> None:
    for name, text in (schema_pages() | {FLAGS: flags_page()}).items():
        (Path(sys.argv[2]) / name).write_text(f"{NOTICE}\n\n{text}\n")


main()
