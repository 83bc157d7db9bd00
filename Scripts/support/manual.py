"""Follows the manual as a reader would. Run it through Scripts/check-manual or Scripts/draw-docs."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import prometheus
from pages import PAGES, ROOT, Block, anchors, blocks, links

# Scripts/check-package runs these pages' examples, since it has the packages that they install.
PACKAGING = {"install", "python"}
# These pages' commands build or time the whole project, so they are only parsed.
DEVELOPMENT = {"contributing", "performance"}
# Scripts/check-manual compiles the Swift, and Scripts/check-package runs the Python. Text is a diagram or a message.
NOT_FOR_THE_SHELL = {"swift", "python", "text"}
EXAMPLE_SERVER = "http://localhost:9090"


def check_links() -> None:
    faults = []
    reached = {PAGES[0]}
    for page in PAGES:
        for place, target in links(page):
            name, _, anchor = target.partition("#")
            file = (page.parent / name).resolve() if name else page
            if not file.exists():
                faults.append(f"{place}: there is no {name}")
            elif anchor and anchor not in anchors(file):
                faults.append(f"{place}: {file.name} has no #{anchor}")
            if file != page:
                reached.add(file)
    files = {*PAGES, *(ROOT / "docs/images").iterdir()}
    faults += [f"no page leads to {file.relative_to(ROOT)}" for file in sorted(files - reached)]
    if faults:
        raise SystemExit("\n".join(faults))


def save(text: str, name: str, appends: bool = False) -> str:
    return f"printf %s {shlex.quote(text)} {'>>' if appends else '>'}{shlex.quote(name)}"


def save_and_draw(document: str) -> str:
    """A document's first line may name its file, or the file that it continues."""
    named = re.match(r"# (At the end of )?(\S+\.yaml)\n", document)
    name = named[2] if named else "unnamed.yaml"
    is_style = re.search(r"^parts:", document, re.MULTILINE)
    draw = f"gauge 50 --style ./{name}" if is_style else f"render {name}"
    saving = save(document, name, appends=bool(named and named[1]))
    return f"{saving}\nTACHO_PROMETHEUS={EXAMPLE_SERVER} tacho {draw} -o drawn.pdf"


def compare_output(session: str) -> str:
    """Each command of a session must print the lines under it, whatever its exit status."""
    steps = re.findall(r"^\$ (.+)\n((?:(?!\$ ).*\n)*)", session, re.MULTILINE)
    return "\n".join(f"{save(lines, 'expected')}\ndiff expected <({command} 2>&1) >&2" for command, lines in steps)


def as_shell(block: Block) -> str:
    match block.language:
        case "sh":
            return block.text
        case "console":
            return compare_output(block.text)
        case "crontab":
            return block.text.split(maxsplit=5)[5].replace(r"\%", "%").replace("/usr/local/bin/", "")
        case "csv":
            return save(block.text, block.name or "unnamed.csv")
        case "yaml":
            return save_and_draw(block.text)
        case language if language in NOT_FOR_THE_SHELL:
            return ""
    raise SystemExit(f'{block.place}: nothing checks a block in "{block.language}"')


def prepare(folder: Path, tacho: Path) -> None:
    """Gives a folder the samples, and the README's two scripts. CI runs the tests by themselves."""
    shutil.copytree(ROOT / "Samples", folder / "Samples", ignore=shutil.ignore_patterns("ExampleApp"))
    (folder / "Scripts").mkdir()
    (folder / "Scripts/run").symlink_to(tacho)
    (folder / "Scripts/test").symlink_to("/bin/true")
    (folder / "bin").mkdir()
    (folder / "bin/tacho").symlink_to(tacho)


def follow(page: Path, folder: Path, server: str) -> None:
    """Runs a page's blocks in one shell, so that each finds the files and variables of those before it."""
    steps = [f"echo '== {block.place}' >&2\n{as_shell(block)}" for block in blocks(page)]
    (folder / "page.sh").write_text("\n".join(steps).replace(EXAMPLE_SERVER, server))
    environment = {"PATH": f"{folder}/bin:{os.defpath}", "HOME": str(folder)}
    shell = ["bash", "-n" if page.stem in DEVELOPMENT else "-e", "-o", "pipefail", "page.sh"]
    result = subprocess.run(shell, cwd=folder, env=environment, input=b"", capture_output=True, check=False)
    messages = result.stderr.decode(errors="replace")
    if result.returncode or "warning: " in messages:
        raise SystemExit(f"{messages}An example in {page.name} failed, or drew a warning.")


def run_examples(tacho: Path, scratch: Path) -> None:
    """Each page gets a folder of its name, since it must need no file from another page."""
    with prometheus.running(scratch) as server:
        for page in PAGES:
            if page.stem not in PACKAGING:
                prepare(scratch / page.stem, tacho)
                follow(page, scratch / page.stem, server)


def write_programs(sources: Path) -> None:
    """The Swift of each page is one program."""
    for page in PAGES:
        if code := [block.text for block in blocks(page) if block.language == "swift"]:
            folder = sources / ("Page_" + page.stem.replace("-", "_"))
            folder.mkdir()
            (folder / "main.swift").write_text("\n".join(code))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["links"]:
            check_links()
        case ["run", tacho, scratch]:
            run_examples(Path(tacho).resolve(), Path(scratch))
        case ["swift", sources]:
            write_programs(Path(sources))
        case _:
            raise SystemExit("usage: manual.py links | run TACHO FOLDER | swift FOLDER")
