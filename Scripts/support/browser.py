"""Opens a page of inlined SVGs in Chromium, and compares it with Tacho's PNGs. Run it through Scripts/check-readers."""

import html
import json
import re
import subprocess
import sys
from pathlib import Path

from PIL import Image, ImageChops

TACHO = sys.argv[1]
FOLDER = Path(sys.argv[2])
SIDE = 300
HOSTILE_LABEL = "</svg><script>document.title='ran'</script>"
BANDS = ["--band", "60:80:warning", "--band", "80::critical"]
GAUGES = [
    ["gauge", "72", "--style", "dial", "--label", "Boiler", *BANDS],
    ["gauge", "35", "--style", "arc", "--label", "Pump", *BANDS],
    ["gauge", "90", "--style", "ring", "--label", "Tank"],
    ["gauge", "15", "--style", "dial", "--label", "Kettle", "--svg-text", "live"],
    ["gauge", "50", "--style", "linear", "--label", HOSTILE_LABEL, "--svg-text", "live"],
]
REPORT = """<script>
const found = text => { getSelection().removeAllRanges(); return window.find(text); };
const facts = {
    svgs: document.querySelectorAll("body > svg").length, scripts: document.scripts.length, title: document.title,
    findsLive: found("Kettle"), findsHostile: found("</svg><" + "script>"),
};
getSelection().removeAllRanges();
document.body.dataset.facts = JSON.stringify(facts);
</script>"""


def draw(arguments: list[str], *more: str) -> bytes:
    command = [TACHO, *arguments, "--size", f"{SIDE}x{SIDE}", *more, "-o", "-"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def chromium(page: Path, is_dark: bool, action: str) -> str:
    """The page is a local file, and no host's name can be resolved."""
    command = [
        *("chromium", "--headless", "--no-sandbox", "--disable-gpu", "--hide-scrollbars", "--disable-lcd-text"),
        *("--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"),
        f"--user-data-dir={FOLDER / 'profile'}",
        f"--window-size={SIDE * len(GAUGES) + 50},{SIDE + 300}",
        f"--blink-settings=preferredColorScheme={0 if is_dark else 1}",
    ]
    return subprocess.run(
        [*command, action, page.as_uri()], check=True, capture_output=True, text=True, timeout=120
    ).stdout


def share_that_differs(first: Image.Image, second: Image.Image) -> float:
    difference = ImageChops.difference(first.convert("RGB"), second.convert("RGB")).convert("L")
    return float(sum(difference.histogram()[64:])) / SIDE**2


def compare(page: Path, theme: str, ground: str) -> None:
    shot = FOLDER / f"{theme}.png"
    chromium(page, theme == "dark", f"--screenshot={shot}")
    for index, arguments in enumerate(GAUGES):
        own = FOLDER / "own.png"
        own.write_bytes(draw(arguments, "--theme", theme, "--background", ground, "--format", "png"))
        share = share_that_differs(Image.open(shot).crop((index * SIDE, 0, (index + 1) * SIDE, SIDE)), Image.open(own))
        print(f"{theme} {arguments[3]}: {share:.2%} of the pixels differ")
        # A browser sets live text in its own way.
        assert share < (0.01 if "live" in arguments else 0.001)


def main() -> None:
    svgs = [draw(arguments, "--theme", "auto", "--format", "svg").decode() for arguments in GAUGES]
    style = "body{margin:0;display:flex;background:#fff}@media (prefers-color-scheme:dark){body{background:#14181f}}"
    page = FOLDER / "page.html"
    page.write_text(
        f"<!doctype html><meta charset=utf-8><title>page</title><style>{style}</style>{''.join(svgs)}{REPORT}"
    )
    compare(page, "light", "white")
    compare(page, "dark", "#14181f")
    report = re.search(r'data-facts="([^"]*)"', chromium(page, False, "--dump-dom"))
    assert report, "the page's script did not run"
    facts = json.loads(html.unescape(report[1]))
    print(facts)
    assert facts == {"svgs": len(GAUGES), "scripts": 1, "title": "page", "findsLive": True, "findsHostile": True}


main()
