"""Compares two dumps of the public Swift API, as a program that imports each module sees it.

Usage: api.py BEFORE AFTER MODULE...

Each folder holds MODULE.json from swift-api-digester, and MODULE.exports with the modules that it hands on. A type that
moved to another module has not been removed, so long as an import that used to bring it still does.
"""

import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

Node = dict[str, Any]

OWN_MODULE = re.compile(r"\bTacho[A-Za-z]*\.(?=[A-Z])")
FOR_ONE_CLASS = re.compile(r"<Self where Self : (\w+)>")
TYPE_KINDS = {"TypeNominal", "TypeFunc", "TypeNameAlias"}


class Surface(NamedTuple):
    """What a program can rely on, and what it has to provide or handle."""

    promises: set[str]
    demands: set[str]
    types: set[str]


def signature(node: Node, owner: str) -> str:
    types = [child["printedName"] for child in node.get("children", []) if child["kind"] in TYPE_KINDS]
    traits = [trait for trait in ("static", "throwing") if node.get(trait)]
    if node.get("funcSelfKind") == "Mutating":
        traits.append("mutating")
    return " ".join([*traits, f"{owner}{node['printedName']}", f"[{', '.join(types)}]"])


def declarations(node: Node, owner: str = "") -> Iterator[tuple[Node, str]]:
    for child in node.get("children", []):
        # The dump also holds what is only shared within the package.
        is_shown = "declKind" in child and child["kind"] != "Import" and not child.get("isInternal")
        # No program can name what the compiler derives for a conformance.
        if is_shown and not child["name"].startswith("__derived"):
            yield child, owner
            # What a protocol's extension gives to one class is used as a member of that class.
            generics = [each.get("genericSig", "") for each in (child, *child.get("accessors", []))]
            if match := next(filter(None, map(FOR_ONE_CLASS.fullmatch, generics)), None):
                yield child, f"{match[1]}."
            yield from declarations(child, f"{owner}{child['name']}.")


def promises(node: Node, owner: str) -> Iterator[str]:
    if node["kind"] == "TypeDecl":
        yield f"{owner}{node['name']}"
        for protocol in node.get("conformances", []):
            yield f"{owner}{node['name']} conforms to {protocol['name']}"
        return
    name = signature(node, owner)
    yield name
    if any(part["accessorKind"] == "set" and not part.get("isInternal") for part in node.get("accessors", [])):
        yield f"the setter of {name}"
    for index, parameter in enumerate(node.get("children", [])):
        if parameter.get("hasDefaultArg"):
            yield f"the default of argument {index} of {name}"


def visible_modules(folder: Path, module: str) -> set[str]:
    exports = folder / f"{module}.exports"
    if not exports.exists():
        return set()
    return {module}.union(*(visible_modules(folder, other) for other in exports.read_text().split()))


def surface(folder: Path, module: str) -> Surface:
    found: list[tuple[Node, str]] = []
    hidden: set[str] = set()
    for name in visible_modules(folder, module):
        root = json.loads(OWN_MODULE.sub("", (folder / f"{name}.json").read_text()))["ABIRoot"]
        found += declarations(root)
        hidden |= {child["name"] for child in root.get("children", []) if child.get("isInternal")}
    # A type from elsewhere is listed only for the sake of the members that were added to it.
    kept = {
        promise
        for node, owner in found
        if not node.get("isExternal") or node["kind"] != "TypeDecl"
        for promise in promises(node, owner)
        if promise.rpartition(" conforms to ")[2] not in hidden
    }
    defaults = {f"{owner}{node['printedName']}" for node, owner in found if node.get("isFromExtension")}
    demands = {
        f"{owner}{node['printedName']}"
        for node, owner in found
        if node["declKind"] == "EnumElement" or node.get("protocolReq")
    }
    types = {f"{owner}{node['name']}" for node, owner in found if node["kind"] == "TypeDecl"}
    return Surface(kept, demands - defaults, types)


def breaks(before: Surface, after: Surface) -> Iterator[str]:
    for promise in sorted(before.promises - after.promises):
        yield f"{promise} has been removed or changed"
    for demand in sorted(after.demands - before.demands):
        if demand.partition("(")[0].rpartition(".")[0] in before.types:
            yield f"{demand} is a new case, or a new requirement with no default"


def main() -> None:
    before, after = Path(sys.argv[1]), Path(sys.argv[2])
    said: set[str] = set()
    for module in sys.argv[3:]:
        for problem in breaks(surface(before, module), surface(after, module)):
            if problem not in said:
                said.add(problem)
                print(f"{module}: {problem}")


if __name__ == "__main__":
    main()
