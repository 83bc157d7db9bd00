"""The steps of Scripts/check-docc that read or write JSON and Swift.

Usage: docc.py merge GRAPHS FILE | topics SITE | examples SOURCES FOLDER
"""

import json
import re
import sys
import textwrap
from collections import defaultdict
from pathlib import Path
from typing import Any

Symbol = dict[str, Any]

# The files and types that are there only so that code written for UIKit compiles.
UIKIT_FILES = re.compile(r"/Porting/|/CanvasView\+")
UIKIT_TYPES = {"ParagraphStyle", "CanvasView"}
# The modules that `import Tacho` does not bring.
DOCUMENT_MODULES = {"TachoDocuments", "TachoTables"}
EXAMPLE = re.compile(r"^ *(?:/// )?```swift\n(.*?)^ *(?:/// )?```$", re.MULTILINE | re.DOTALL)


def is_for_uikit(symbol: Symbol) -> bool:
    return symbol["pathComponents"][0] in UIKIT_TYPES or bool(UIKIT_FILES.search(symbol["location"]["uri"]))


def merge(graphs: Path, merged: Path) -> None:
    """Makes one module of all, as an app sees them, without the names for UIKit and what the compiler derives."""
    symbols: dict[str, Symbol] = {}
    relationships: list[dict[str, Any]] = []
    for path in sorted(graphs.glob("*.json")):
        graph = json.loads(path.read_text())
        relationships += graph["relationships"]
        for symbol in graph["symbols"]:
            if "location" not in symbol or is_for_uikit(symbol):
                continue
            symbols[symbol["identifier"]["precise"]] = symbol
            comment = symbol.setdefault("docComment", {"lines": []})
            comment["module"] = "Tacho"
            symbol["needsImport"] = graph["module"]["name"] in DOCUMENT_MODULES
    types = {symbol["pathComponents"][0]: symbol for symbol in symbols.values() if len(symbol["pathComponents"]) == 1}
    symbols = {name: symbol for name, symbol in symbols.items() if symbol["pathComponents"][0] in types}
    for symbol in symbols.values():
        owner = types[symbol["pathComponents"][0]]
        if symbol["needsImport"] and (symbol is owner or not owner["needsImport"]):
            symbol["docComment"]["lines"] += [{"text": ""}, {"text": "It comes with `import TachoDocuments`."}]
        if "swiftExtension" in symbol:
            symbol["swiftExtension"]["extendedModule"] = "Tacho"
    graph["module"]["name"] = "Tacho"
    graph["symbols"] = list(symbols.values())
    graph["relationships"] = [
        each
        for each in relationships
        if each["source"] in symbols and (each["target"] in symbols or each["target"].startswith(("s:s", "s:S")))
    ]
    merged.write_text(json.dumps(graph))


def check_topics(site: Path) -> None:
    """DocC puts whatever no topic lists into sections of its own, with no warning."""
    page = json.loads((site / "data/documentation/tacho.json").read_text())
    strays = [
        name.rpartition("/")[2]
        for topic in page["topicSections"]
        if topic.get("generated")
        for name in topic["identifiers"]
    ]
    if strays:
        sys.exit(f"List these under a topic in Sources/Tacho/Tacho.docc: {', '.join(strays)}")


def write_examples(sources: Path, folder: Path) -> None:
    """Makes a function of each example, in a file that imports only what a reader of it would."""
    functions: dict[str, list[str]] = defaultdict(list)
    calls: list[str] = []
    for path in sorted([*sources.rglob("*.swift"), *sources.rglob("*.md")]):
        text = path.read_text()
        for match in EXAMPLE.finditer(text):
            body = textwrap.dedent(re.sub(r"^ */// ?", "", match[1], flags=re.MULTILINE))
            stated = re.match(r"import (\w+)", body)
            usual = "TachoDocuments" if path.relative_to(sources).parts[0] in DOCUMENT_MODULES else "Tacho"
            name, line = f"example{len(calls)}", text.count("\n", 0, match.start(1)) + 1
            functions[stated[1] if stated else usual].append(
                f'func {name}() async throws {{\n#sourceLocation(file: "{path}", line: {line})\n'
                f"{body[stated.end() if stated else 0 :]}#sourceLocation()\n}}\n"
            )
            calls.append(f"try await {name}()\n")
    for module, texts in functions.items():
        (folder / f"{module}Examples.swift").write_text(f"import {module}\n" + "".join(texts))
    (folder / "main.swift").write_text("".join(calls))
    print(f"There are {len(calls)}.")


match sys.argv[1:]:
    case ["merge", graphs, merged]:
        merge(Path(graphs), Path(merged))
    case ["topics", site]:
        check_topics(Path(site))
    case ["examples", sources, folder]:
        write_examples(Path(sources), Path(folder))
    case _:
        sys.exit(__doc__)
